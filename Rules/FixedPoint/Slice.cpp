// Leaves out of an expression what some of its bits do not depend on. That
// takes a word apart into the fields that it was put together from.

#include "Rules/FixedPoint/Expr.h"

using namespace llvm;
using namespace recombine;

const Expr *Algebra::slice(const Expr *A, unsigned First, unsigned Count) {
  if (!First && Count == 64)
    return A;
  if (const Expr *Known = Slices.lookup({A, First, Count}))
    return Known;
  const Expr *Part = computeSlice(A, First, Count);
  return Slices[{A, First, Count}] = Part;
}

const Expr *Algebra::sliceSum(const Expr *A, unsigned First, unsigned Count) {
  unsigned End = First + Count;
  // Parts that start at First or above carry nothing into it from below.
  Linear Above, Below;
  bool IsAssembled = A->isAssembled();
  for (auto [Value, Weight] : Linear(A).Terms) {
    unsigned Start = countr_zero<uint64_t>(Weight);
    if (Start >= End)
      continue;
    if (Start >= First)
      Above.add(slice(Value, 0, End - Start), Weight >> First);
    else if (IsAssembled)
      Above.add(slice(Value, First - Start, Count));
    else
      Below.add(Value, Weight);
  }
  // Rounding keeps its constant, where the instructions for it expect one.
  if (Below.Terms.empty())
    return plus(sum(Above), (A->value() >> First));
  Below.Constant = A->value();
  const Expr *Rest = sum(Below);
  return sum(Above.add(Rest->is(Expr::Sum) ? shr(Rest, First)
                                           : slice(Rest, First, Count)));
}

const Expr *Algebra::computeSlice(const Expr *A, unsigned First,
                                  unsigned Count) {
  unsigned End = First + Count;
  uint64_t Wanted = maskTrailingOnes<uint64_t>(Count) << First;
  auto Part = [&](unsigned I) { return slice(A->operand(I), First, Count); };
  if (!(A->MayBeSet & Wanted))
    return constant(0);
  if (A->isMask())
    return A;
  switch (A->Is) {
  case Expr::Load:
    if (First % 8 == 0 && Count % 8 == 0)
      return load(A->stream(), A->offset() + static_cast<int>(First / 8),
                  std::min(Count / 8, A->bytes() - First / 8));
    break;
  case Expr::Sum:
    return sliceSum(A, First, Count);
  case Expr::And:
    if (A->operand(1)->is(Expr::Constant) &&
        !(Wanted & ~A->operand(1)->value()))
      return Part(0);
    [[fallthrough]];
  case Expr::Or:
  case Expr::Xor:
    // x ^ 128 is how LLVM writes x - 128 in a byte.
    if (uint64_t Top = uint64_t{1} << (End - 1);
        A->is(Expr::Xor) && A->operand(1)->is(Expr::Constant) && Count <= 16 &&
        (A->operand(1)->value() & Wanted) == Top)
      return plus(Part(0), -static_cast<int64_t>(Top >> First));
    return logic(A->Is, Part(0), Part(1));
  case Expr::Select:
    return select(A->operand(0), Part(1), Part(2));
  case Expr::Shr:
    // Only the fields of a word are worth a new shift.
    if (const Expr *Word = A->operand(0), *By = A->operand(1);
        By->is(Expr::Constant) && End + By->value() <= 64) {
      if (Word->is(Expr::Load) || Word->isAssembled())
        return slice(Word, First + By->value(), Count);
      if (Word->is(Expr::Wrap) && End + By->value() <= Word->bits())
        return slice(shr(Word->operand(0), By), First, Count);
    }
    break;
  case Expr::Wrap:
    if (End <= A->bits())
      return Part(0);
    break;
  default:
    break;
  }
  return First ? make(Expr::Shr, {A, constant(First)}) : A;
}
