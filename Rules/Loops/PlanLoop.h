// Finds out whether a loop suits a plan, and says why not.

#ifndef RECOMBINE_RULES_LOOPS_PLANLOOP_H
#define RECOMBINE_RULES_LOOPS_PLANLOOP_H

#include "Core/Referee.h"
#include "Rules/Loops/Skeleton.h"
#include "llvm/IR/PassManager.h"

namespace recombine {

/// This bounds the time that one loop can take.
constexpr unsigned MostInstructions = 1200;

/// The instructions that are likely to stay in a scalar iteration.
int workOf(const BlockOrder &Blocks);

/// A quick look at a loop, before any analysis. Null if it is worth
/// more.
const char *objectionTo(const llvm::Loop &L);

/// L must have passed that, and be innermost and in simplified form. G reads
/// its function. Hoisted gets new instructions ahead of L, which only the plan
/// needs.
llvm::Expected<LoopPlan>
planLoop(llvm::Loop &L, Graph &G, llvm::PredicatedScalarEvolution &Evolution,
         llvm::FunctionAnalysisManager &Analyses, const Settings &Options,
         Decisions &Log, SmallVectorImpl<llvm::WeakTrackingVH> &Hoisted);

} // namespace recombine

#endif // RECOMBINE_RULES_LOOPS_PLANLOOP_H
