// Recipes that move a field into a lane of its own, and lanes into fields.

#ifndef RECOMBINE_RULES_FIELDS_FIELDPLANS_H
#define RECOMBINE_RULES_FIELDS_FIELDPLANS_H

#include "Rules/Fields/Field.h"

namespace recombine {

/// How to bring a field to the bottom of its word.
enum class Isolate : uint8_t {
  ShiftAndMask,
  TwoShifts,
  Shuffle,
  /// By shifts and masks, after extending the words to the width of the result.
  InWiderWords,
};
/// How to drop half of the fields of each word: the other half of the word, by
/// the first two; or every second field.
enum class Halve : uint8_t { Truncate, Shuffle, Alternate };

struct ReadStyle {
  Isolate Isolation = Isolate::ShiftAndMask;
  Halve Halving = Halve::Truncate;
  /// Words are halved while they are wider than this.
  unsigned WordBits = ValueType::MaxBits;
  /// Whether to prefer the target's own instructions. No rule looks into these.
  bool IsTargetsOwn = false;
};

/// Shuffles equally long vectors by a mask that stays within each word. Index
/// gets a lane's number and the number of lanes in a piece.
Node *shuffleInWords(Context &Ctx, Node *A, Node *B, unsigned WordBits,
                     llvm::function_ref<unsigned(unsigned, unsigned)> Index);

/// Words whose field K is field Sources[K] of Packed's, or zero.
Node *reorderFields(Context &Ctx, Node *Packed,
                    ArrayRef<std::optional<unsigned>> Sources);

/// The styles that give different recipes for this read.
SmallVector<ReadStyle> readStyles(const Field &From, unsigned Bits);

/// The field in integer lanes of Bits, which are no fewer than it has.
Node *readField(Context &Ctx, const Field &From, unsigned Bits, Op Extension,
                ReadStyle Style);
/// The same, in the style that is cheapest for this read alone.
Node *readField(Context &Ctx, const Field &From, unsigned Bits, Op Extension);

/// Words that have the low Bits of Low's lanes below the low Bits of High's, in
/// the cheapest way. What lies above those two is left open.
Node *mergeFields(Context &Ctx, Node *Low, Node *High, unsigned Bits);

} // namespace recombine

#endif // RECOMBINE_RULES_FIELDS_FIELDPLANS_H
