// Interleaved fields are read, summed and written where they lie.

#ifndef RECOMBINE_RULES_FIELDS_FIELDS_H
#define RECOMBINE_RULES_FIELDS_FIELDS_H

#include "Core/Rule.h"

namespace recombine {

extern const Rule FieldRead;
extern const Rule FieldLoad;
extern const Rule FieldWrite;
extern const Rule FieldChannels;
extern const Rule FieldCompute;
extern const Rule FieldNarrow;
extern const Rule FieldClamp;
extern const Rule FieldShuffle;
extern const Rule FieldVectorize;

/// A block with none of these has no fields to find.
constexpr OpSet FieldMoves = {Op::Shuffle, Op::Build,        Op::Insert,
                              Op::Concat,  Op::Deinterleave, Op::Interleave};

} // namespace recombine

#endif // RECOMBINE_RULES_FIELDS_FIELDS_H
