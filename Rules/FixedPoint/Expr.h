// Scalar arithmetic without types. Every value is a signed 64-bit integer with
// a known range, so C's promotions and casts vanish, and each operation can be
// done in whichever lanes hold it. A float is its bits.

#ifndef RECOMBINE_RULES_FIXEDPOINT_EXPR_H
#define RECOMBINE_RULES_FIXEDPOINT_EXPR_H

#include "Core/Node.h"
#include "Rules/FixedPoint/Interval.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/Support/Allocator.h"

namespace recombine {

/// Unlike LLVM's own hashes, the same from run to run.
inline uint64_t mixHash(uint64_t Hash, uint64_t With) {
  Hash = (Hash ^ Hash >> 29) * 0x9E3779B97F4A7C15 + With + 1;
  return (Hash ^ Hash >> 31) * 0xD6E8FEB86659FD93 >> 1;
}

/// Immutable. Equal expressions are one object.
struct Expr : llvm::FoldingSetNode {
  enum Kind : uint8_t {
    Constant,
    /// Model, which is the same in every iteration.
    Input,
    /// The number of the iteration.
    Index,
    /// How many iterations follow in the same vector iteration, of value().
    Countdown,
    /// Unsigned and little-endian.
    Load,
    /// value() + the sum of weight(I) * operand I.
    Sum,
    Mul,
    And,
    Or,
    Xor,
    /// By a variable amount. A constant one is a weight.
    Shl,
    /// Rounds down.
    Shr,
    /// The low bits() of its operand, read as isSigned() says.
    Wrap,
    /// The nearest value in Range.
    Clamp,
    Min,
    Max,
    Abs,
    /// These give a mask: -1 for true and 0 for false.
    Greater,
    Equal,
    /// By a mask.
    Select,
    /// Of a byte in Numbers. An index past their end gives any byte.
    Lookup,
    /// What Model does, at Model's own types.
    Native,
  };

  Kind Is;
  ArrayRef<const Expr *> Operands;
  ArrayRef<int64_t> Numbers;
  recombine::Node *Model = nullptr;

  Interval Range;
  uint64_t MayBeSet = UINT64_MAX;
  bool IsInvariant = true;
  unsigned Depth = 0;
  /// The widest lanes, in bits, that any step towards it is likely to want.
  unsigned Widest = 8;
  /// Equal for expressions that differ only in constants and addresses.
  uint64_t Form = 0;
  /// The same for the same expression in another Algebra.
  uint64_t Hash = 0;
  /// Orders expressions by the first byte that they load, and then by depth.
  /// Like sums so have their terms in the same order.
  std::tuple<int64_t, int64_t, unsigned, uint64_t, uint64_t> Order;

  bool is(Kind K) const { return Is == K; }
  bool isMask() const { return Range.isWithin({-1, 0}); }
  bool equals(int64_t Number) const {
    return is(Constant) && value() == Number;
  }
  const Expr *operand(unsigned I) const { return Operands[I]; }

  int64_t value() const { return Numbers[0]; }
  int64_t weight(unsigned I) const { return Numbers[I + 1]; }
  unsigned bits() const { return Numbers[0]; }
  bool isSigned() const { return Numbers[1]; }
  int stream() const { return static_cast<int>(Numbers[0]); }
  int offset() const { return static_cast<int>(Numbers[1]); }
  unsigned bytes() const { return Numbers[2]; }

  /// Whether this is a Sum whose parts share no bit, as the fields of a word.
  bool isAssembled() const;

  // NOLINTNEXTLINE(readability-identifier-naming): FoldingSet's spelling.
  void Profile(llvm::FoldingSetNodeID &ID) const;
};

/// A sum that is being put together. It wraps at 64 bits.
struct Linear {
  struct Term {
    const Expr *Value;
    int64_t Weight;
  };
  SmallVector<Term, 4> Terms;
  int64_t Constant = 0;

  Linear() = default;
  explicit Linear(const Expr *E) { addTermsOf(E); }

  /// A sum of several terms stays whole, so that its other users can share it.
  Linear &add(const Expr *E, int64_t Weight = 1);
  Linear &addTermsOf(const Expr *E, int64_t Weight = 1);
  /// Factor must be positive, and divide all its numbers.
  Linear &divide(int64_t Factor);
};

/// Makes expressions, in their simplest form.
class Algebra {
public:
  const Expr *constant(int64_t Value);
  const Expr *input(Node *Value, Interval Range);
  const Expr *index();
  const Expr *countdown(int Iterations);
  const Expr *load(int Stream, int Offset, unsigned Bytes);
  const Expr *sum(Linear Parts);
  const Expr *plus(const Expr *A, int64_t B);
  const Expr *times(const Expr *A, int64_t B);
  const Expr *minus(const Expr *A, const Expr *B);
  const Expr *mul(const Expr *A, const Expr *B);
  /// As times(), but A stays whole, so that it can be a factor in narrow lanes.
  const Expr *scale(const Expr *A, int64_t B);
  /// And, Or or Xor.
  const Expr *logic(Expr::Kind Which, const Expr *A, const Expr *B);
  const Expr *complement(const Expr *A);
  /// Amounts must lie in [0, 63].
  const Expr *shl(const Expr *A, const Expr *Amount);
  const Expr *shr(const Expr *A, const Expr *Amount);
  const Expr *shr(const Expr *A, unsigned Amount);
  const Expr *wrap(const Expr *A, unsigned Bits, bool Signed);
  const Expr *clamp(const Expr *A, Interval Bounds);
  /// Min or Max.
  const Expr *extreme(Expr::Kind Which, const Expr *A, const Expr *B);
  const Expr *abs(const Expr *A);
  const Expr *greater(const Expr *A, const Expr *B);
  const Expr *equal(const Expr *A, const Expr *B);
  const Expr *select(const Expr *Mask, const Expr *On, const Expr *Off);
  const Expr *lookup(ArrayRef<int64_t> Bytes, const Expr *Index);
  const Expr *native(Node *Model, ArrayRef<const Expr *> Operands);

  /// Anything whose low Count bits are those of A from First on.
  const Expr *slice(const Expr *A, unsigned First, unsigned Count);
  /// E's operation on other operands.
  const Expr *remake(const Expr *E, ArrayRef<const Expr *> Operands);

private:
  const Expr *make(Expr::Kind Is, ArrayRef<const Expr *> Operands,
                   ArrayRef<int64_t> Numbers = {}, Node *Model = nullptr);
  const Expr *commutative(Expr::Kind Is, const Expr *A, const Expr *B);
  const Expr *computeSlice(const Expr *A, unsigned First, unsigned Count);
  const Expr *sliceSum(const Expr *A, unsigned First, unsigned Count);

  llvm::BumpPtrAllocator Arena;
  llvm::FoldingSet<Expr> All;
  llvm::DenseMap<std::tuple<const Expr *, unsigned, unsigned>, const Expr *>
      Slices;
  unsigned Inputs = 0;
};

/// Fills in Range and MayBeSet.
void inferValues(Expr &E);

} // namespace recombine

#endif // RECOMBINE_RULES_FIXEDPOINT_EXPR_H
