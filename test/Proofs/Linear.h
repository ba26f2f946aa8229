// A solver is slow to see that two weighted sums are one. This multiplies both
// out, down to single bits.

#ifndef RECOMBINE_TEST_PROOFS_LINEAR_H
#define RECOMBINE_TEST_PROOFS_LINEAR_H

#include <z3++.h>

namespace recombine {

/// True only if A and B are always equal.
bool areSameSum(const z3::expr &A, const z3::expr &B);

} // namespace recombine

#endif // RECOMBINE_TEST_PROOFS_LINEAR_H
