// field-vectorize: plans each innermost loop as a whole, and builds its vector
// loops ahead of LLVM's own vectorizer.

#ifndef RECOMBINE_RULES_LOOPS_VECTORIZE_H
#define RECOMBINE_RULES_LOOPS_VECTORIZE_H

#include "Core/Backend.h"
#include "Rules/Loops/Skeleton.h"
#include "llvm/IR/PassManager.h"

namespace recombine {

/// A quick look at an innermost loop, before any analysis. Null if it is worth
/// more.
const char *objectionTo(const llvm::Loop &L);

/// L must have passed that, and be in simplified form. G reads its function.
/// Hoisted gets new instructions ahead of L, which only the plan needs.
llvm::Expected<LoopPlan> planLoop(llvm::Loop &L, Graph &G,
                                  llvm::PredicatedScalarEvolution &Evolution,
                                  llvm::FunctionAnalysisManager &Analyses,
                                  const Settings &Options, Decisions &Log,
    SmallVectorImpl<llvm::WeakTrackingVH> &Hoisted);

/// Returns whether F may have changed. Try is the trial of one loop, whose copy
/// is planned with the same Log.
bool vectorizeLoops(llvm::Function &F, llvm::FunctionAnalysisManager &Analyses,
                    llvm::function_ref<const Backend &()> Host,
                    llvm::function_ref<Verdict(llvm::Loop &)> Try,
                    Decisions &Log);

} // namespace recombine

#endif // RECOMBINE_RULES_LOOPS_VECTORIZE_H
