// Recognizes a vector as several others, interleaved.

#ifndef RECOMBINE_RULES_FIELDS_INTERLEAVING_H
#define RECOMBINE_RULES_FIELDS_INTERLEAVING_H

#include "Rules/Fields/Field.h"

namespace recombine {

/// The operations that may end an interleave.
constexpr OpSet InterleaveEnds = {Op::Shuffle, Op::Build,  Op::Concat,
                                  Op::Trunc,   Op::FPToSI, Op::FPToUI};

struct Interleaving {
  /// Each is a whole value, a constant or a field of other words.
  SmallVector<Node *, 4> Fields;
  /// Whether the first word holds the last lanes, as in a loop that goes down.
  bool IsReversed = false;

  /// The matched vector, given one that holds Fields in turn.
  Node *fromWords(Node *Words) const {
    return IsReversed ? reverseWords(Words, Fields.size()) : Words;
  }
};

/// One for each number of fields that Root can be read as having.
SmallVector<Interleaving, 1> matchInterleavings(Node *Root, const Target &T);

} // namespace recombine

#endif // RECOMBINE_RULES_FIELDS_INTERLEAVING_H
