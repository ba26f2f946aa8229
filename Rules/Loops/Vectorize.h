// field-vectorize: plans each innermost loop as a whole, and builds its vector
// loops ahead of LLVM's own vectorizer.

#ifndef RECOMBINE_RULES_LOOPS_VECTORIZE_H
#define RECOMBINE_RULES_LOOPS_VECTORIZE_H

#include "Core/Backend.h"
#include "Rules/Loops/PlanLoop.h"

namespace recombine {

/// Calls Visit on each loop that may get a plan, with the loop of the program
/// that it stands for. If Visit returns true, the loops within that one are
/// left out. Finish is called last. Returns whether F may have changed.
bool visitCandidates(llvm::Function &F, llvm::FunctionAnalysisManager &Analyses,
                     llvm::function_ref<bool()> HasVectors,
                     llvm::function_ref<bool(llvm::Loop &, llvm::Loop &)> Visit,
                     llvm::function_ref<void()> Finish);

/// Returns whether F may have changed. Try is the trial of one loop, whose copy
/// is planned with the same Log.
bool vectorizeLoops(llvm::Function &F, llvm::FunctionAnalysisManager &Analyses,
                    llvm::function_ref<const Backend &()> Host,
                    llvm::function_ref<LoopVerdicts(llvm::Loop &)> Try,
                    Decisions &Log);

} // namespace recombine

#endif // RECOMBINE_RULES_LOOPS_VECTORIZE_H
