// The SLP vectorizer shuffles the branches of a scalar tree into the lanes of
// one vector. This finds the scalar tree again.

#ifndef RECOMBINE_RULES_LANES_UNSHUFFLE_H
#define RECOMBINE_RULES_LANES_UNSHUFFLE_H

#include "Core/Node.h"

namespace recombine {

/// Scalar, with each extract from arithmetic on shuffled vectors replaced by
/// arithmetic on extracts. Scalar itself, if it has none.
Node *unshuffle(Node *Scalar);

} // namespace recombine

#endif // RECOMBINE_RULES_LANES_UNSHUFFLE_H
