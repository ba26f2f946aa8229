// What a vector loop carries from one iteration to the next.

#ifndef RECOMBINE_RULES_LOOPS_REDUCTIONS_H
#define RECOMBINE_RULES_LOOPS_REDUCTIONS_H

#include "Rules/Loops/Partials.h"

namespace recombine {

struct Accumulator {
  /// A placeholder.
  Node *Running;
  /// May be a reduction's Running, as its result before the loop.
  Node *Start;
  Node *Next;
};

struct ReductionPlan {
  SmallVector<Accumulator, 2> Accumulators;
  /// Each reduction's result after the loop. It is made of the Accumulators, of
  /// the results before the loop, and of Index as the number of iterations.
  SmallVector<Node *, 2> Results;
};

/// Totals has one for each of the body's reductions that is not ordered, and
/// Feeds an expression, or null, for each of the body's.
std::optional<ReductionPlan> planReductions(ArrayRef<Total> Totals,
                                            ArrayRef<const Expr *> Feeds,
                                            PackSelector &Selector);

} // namespace recombine

#endif // RECOMBINE_RULES_LOOPS_REDUCTIONS_H
