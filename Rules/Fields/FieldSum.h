// Sums over the fields of each word, for targets that add within words.

#ifndef RECOMBINE_RULES_FIELDS_FIELDSUM_H
#define RECOMBINE_RULES_FIELDS_FIELDSUM_H

#include "Rules/Fields/Polynomial.h"

namespace recombine {

/// A sum, as Value extended by Extension, plus Correction. With AnyExt it is
/// right only in the bits that Value has.
struct PartialSum {
  Node *Value;
  Op Extension;
  int64_t Correction = 0;

  bool holds(unsigned Bits) const {
    return Value && (Extension != Op::AnyExt || Value->bits() >= Bits);
  }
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
