// Computes the values of fields in the lanes of the words that they go into.

#ifndef RECOMBINE_RULES_FIELDS_WORDRESHAPER_H
#define RECOMBINE_RULES_FIELDS_WORDRESHAPER_H

#include "Rules/Common/Reshaper.h"
#include "Rules/Fields/Field.h"

namespace recombine {

class WordReshaper final : public Reshaper {
public:
  /// Whether to go on through values that are as wide as a word already.
  enum class Reach : uint8_t { OtherWidths, Everything };

  WordReshaper(Context &Ctx, ValueType Words, Reach Depth = Reach::OtherWidths)
      : Reshaper(Ctx.G, Words, Words.Bits), Ctx(Ctx), Depth(Depth) {}

private:
  static constexpr unsigned MaxOperations = 96;

  bool isLeaf(Node *N, unsigned Bits) override;
  Node *leaf(Node *N, unsigned Bits, Op Extension) override;
  Node *readRepeated(Node *Move, unsigned Bits, Op Extension);

  Context &Ctx;
  const Reach Depth;
  unsigned Operations = 0;
};

/// Root's shape, with Fields as the lanes of each word in turn. Each has one
/// lane for each word.
SmallVector<Node *, 2> packFields(Context &Ctx, ValueType Ty,
                                  ArrayRef<Node *> Fields);

/// The same for four fields or more, in two steps: each half of a word is
/// packed in lanes of its own width, and the halves are interleaved.
SmallVector<Node *, 4> packInHalves(Context &Ctx, ValueType Ty,
                                    ArrayRef<Node *> Fields);

} // namespace recombine

#endif // RECOMBINE_RULES_FIELDS_WORDRESHAPER_H
