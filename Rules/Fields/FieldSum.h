// Sums over the fields of each word, for targets that add within words.

#ifndef RECOMBINE_RULES_FIELDS_FIELDSUM_H
#define RECOMBINE_RULES_FIELDS_FIELDSUM_H

#include "Rules/Fields/Field.h"

namespace recombine {

constexpr OpSet SumOps = {Op::Add, Op::Sub, Op::Or, Op::Mul, Op::Shl};

/// The sum of Weights[k] * field k.
struct WeightedFields {
  ExtendedField Words;
  SmallVector<int64_t, 4> Weights;

  unsigned terms() const { return Weights.size() - llvm::count(Weights, 0); }
};

/// The sum of Signs[k] * field k of Left * field Partners[k] of Right.
struct FieldProducts {
  ExtendedField Left;
  ExtendedField Right;
  SmallVector<unsigned, 4> Partners;
  /// -1, 0 or 1.
  SmallVector<int64_t, 4> Signs;

  /// Right's words, with each partner in the place of its field of Left.
  Node *alignedRight() const;
};

/// A sum, as Value extended by Extension, plus Correction. With AnyExt it is
/// right only in the bits that Value has.
struct PartialSum {
  Node *Value;
  Op Extension;
  int64_t Correction = 0;
};

/// The ways that a target has to compute sums. Bits of the result are needed.
class SumInstructions {
public:
  virtual ~SumInstructions() = default;
  virtual SmallVector<PartialSum> weigh(const WeightedFields &Sum,
                                        unsigned Bits) const = 0;
  virtual SmallVector<PartialSum> multiply(const FieldProducts &Sum,
                                           unsigned Bits) const = 0;
};

/// Multiplies Root out, and has Instructions add up the terms that share words.
void planFieldSum(Node *Root, Context &Ctx,
                  const SumInstructions &Instructions);

} // namespace recombine

#endif // RECOMBINE_RULES_FIELDS_FIELDSUM_H
