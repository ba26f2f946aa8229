// Reductions in vectors. The order of their lanes is free, so sums use whatever
// adds neighbouring lanes, and stay narrow for as long as they cannot overflow.

#ifndef RECOMBINE_RULES_LOOPS_REDUCTIONS_H
#define RECOMBINE_RULES_LOOPS_REDUCTIONS_H

#include "Rules/Loops/PackSelector.h"

namespace recombine {

/// A register that starts with Opcode's identity, and takes in one Operand in
/// each vector iteration.
struct Accumulator {
  Op Opcode;
  /// A placeholder.
  Node *Running;
  Node *Operand;
};

struct ReductionPlan {
  SmallVector<Accumulator, 2> Accumulators;
  /// Each reduction's result after the loop. It is made of the Accumulators, of
  /// the result before the loop, and of Index as the number of iterations.
  SmallVector<Node *, 2> Results;
};

/// Operands has those of Code's reductions, exact where they are compared.
std::optional<ReductionPlan> planReductions(const Body &Code,
                                            ArrayRef<const Expr *> Operands,
                                            PackSelector &Selector);

} // namespace recombine

#endif // RECOMBINE_RULES_LOOPS_REDUCTIONS_H
