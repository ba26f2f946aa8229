// Chooses the vector iterations for a loop's body.

#ifndef RECOMBINE_RULES_LOOPS_PLAN_H
#define RECOMBINE_RULES_LOOPS_PLAN_H

#include "Rules/Loops/Reductions.h"

namespace recombine {

/// One vector iteration. Its Reloads and Writes count from the records of the
/// first iteration that it replaces, whose number is the body's Index.
struct VectorBody : ReductionPlan {
  /// Must hold for it to run, unless it is null.
  Node *Guard = nullptr;
  int Iterations = 0;
  recombine::Writes Writes;
  Cost Price = 0;
  /// Whether no shorter one follows under the same Guard.
  bool IsLast = false;
};

/// Vector loops to run one after the other, each on what the last one leaves.
/// None does more than MostIterations at a time.
llvm::Expected<SmallVector<VectorBody, 2>>
planVectorLoops(const Body &Code, const Target &T, int64_t MostIterations,
                Decisions &Log);

} // namespace recombine

#endif // RECOMBINE_RULES_LOOPS_PLAN_H
