// Multiplies an expression out, and sorts its terms by the words that they
// read.

#ifndef RECOMBINE_RULES_FIELDS_POLYNOMIAL_H
#define RECOMBINE_RULES_FIELDS_POLYNOMIAL_H

#include "Rules/Fields/Field.h"

namespace recombine {

constexpr OpSet SumOps = {Op::Add, Op::Sub, Op::Or, Op::Mul, Op::Shl};

/// Fields read as signed or as unsigned, whichever they are. Flipping the top
/// bit changes one kind into the other and shifts every value alike.
struct Reading {
  Node *Fields;
  bool IsSigned;
  /// What must be added to the weighted sum of Fields.
  int64_t Correction;
};

/// Whether Bits hold each of the Weights.
bool allFit(ArrayRef<int64_t> Weights, unsigned Bits, bool Signed);

/// The sum of Weights[k] * field k, which is a multiple of 2^Shift, over that.
struct WeightedFields {
  ExtendedField Words;
  SmallVector<int64_t, 4> Weights;
  unsigned Shift = 0;

  unsigned terms() const { return Weights.size() - llvm::count(Weights, 0); }
  Reading read(bool AsSigned) const;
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

/// Weight times Value, which is first resized to the sum's width by Extension.
struct Term {
  Node *Value;
  Op Extension;
  uint64_t Weight;
};

template <typename Sum> struct Group {
  Sum Fields;
  SmallVector<Term, 4> Terms;
};

/// An expression as a constant and weighted terms, modulo its width.
class Polynomial {
public:
  Polynomial(Node *Root, const Target &T);

  SmallVector<Group<WeightedFields>, 2> Weighted;
  SmallVector<Group<FieldProducts>, 2> Products;
  SmallVector<Term> Others;
  uint64_t Constant = 0;

private:
  /// The bits Mask of an unsigned field, shifted right by Shift, or left if
  /// that is negative.
  struct Slice {
    Field From;
    uint64_t Mask;
    int Shift;
    Term Whole;
  };

  std::optional<ExtendedField> asField(Node *N, Op Extension) const;
  std::optional<ExtendedField> asFactor(Node *N, Op Extension) const;
  std::optional<ExtendedField> asDistance(Node *N) const;
  std::optional<ExtendedField> asFlag(Node *N, Op Extension) const;
  std::optional<Slice> asSlice(const Term &Whole) const;
  void add(const Term &Whole, bool IsRoot = false);
  void addWeighted(const ExtendedField &From, const Term &Whole);
  bool addProduct(const Term &Whole);
  void addSlices(ArrayRef<Slice> OfOneWord);
  bool split(const Term &Whole);

  const Target &T;
  const unsigned Bits;
  unsigned TermsLeft = 64;
  SmallVector<Slice, 4> Slices;
};

} // namespace recombine

#endif // RECOMBINE_RULES_FIELDS_POLYNOMIAL_H
