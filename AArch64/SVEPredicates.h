// What is known of an SVE predicate, at the width of its own lanes.

#ifndef RECOMBINE_AARCH64_SVEPREDICATES_H
#define RECOMBINE_AARCH64_SVEPREDICATES_H

#include "Core/Node.h"

namespace recombine {

/// How many lanes, from the first on, are active in a predicate that has no
/// others; AllLanes if all are, whatever the vector length.
std::optional<unsigned> leadingActiveLanes(Node *Predicate);
constexpr unsigned AllLanes = ~0U;

bool isSamePredicate(Node *A, Node *B);

/// Whether a branch on the way to At has found an active lane in Predicate.
bool isGuardedNonEmpty(Node *Predicate, Node *At);

/// The pattern operand of ptrue that activates the first Count lanes.
unsigned ptruePatternFor(unsigned Count);

} // namespace recombine

#endif // RECOMBINE_AARCH64_SVEPREDICATES_H
