// Recognizes a vector as several others, interleaved.

#ifndef RECOMBINE_RULES_FIELDS_INTERLEAVING_H
#define RECOMBINE_RULES_FIELDS_INTERLEAVING_H

#include "Rules/Fields/Field.h"

namespace recombine {

/// The operations that may end an interleave.
constexpr OpSet InterleaveEnds = {Op::Shuffle, Op::Build, Op::Concat,
                                  Op::Trunc};

/// For each number of fields that Root can be read as having: the vectors that
/// hold them. Each is a whole value, a constant or a field of other words.
SmallVector<SmallVector<Node *, 4>, 1> matchInterleavings(Node *Root,
                                                          const Target &T);

/// Whether N is, or is only moved into, a shuffle whose last quarter is
/// undefined. That is how a selector pads three interleaved vectors.
bool endsInTriples(Node *N, unsigned Depth = 4);

/// The three vectors of bytes that Root interleaves in that way, or none.
SmallVector<Node *, 4> matchPaddedTriples(Node *Root, const Target &T);

} // namespace recombine

#endif // RECOMBINE_RULES_FIELDS_INTERLEAVING_H
