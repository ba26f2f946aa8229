// What is known of an expression's value, from what is known of its operands.

#include "Rules/FixedPoint/Expr.h"

using namespace llvm;
using namespace recombine;

/// The bits that a Sum may have, if no two of its parts share one.
static std::optional<uint64_t> assembledBits(const Expr &Sum) {
  uint64_t Taken = Sum.value();
  for (auto [I, Term] : enumerate(Sum.Operands)) {
    uint64_t Weight = Sum.weight(I), Bits = Term->MayBeSet * Weight;
    if (!isPowerOf2_64(Weight) || (Taken & Bits))
      return std::nullopt;
    Taken |= Bits;
  }
  return Taken;
}

bool Expr::isAssembled() const { return is(Sum) && assembledBits(*this); }

/// a * s + b * (M - s) lies between a * M and b * M, as in alpha blending.
static std::optional<Interval> rangeOfBlend(const Expr *A, const Expr *B) {
  if (!A->is(Expr::Mul) || !B->is(Expr::Mul))
    return std::nullopt;
  for (unsigned I : {0, 1})
    for (unsigned J : {0, 1}) {
      const Expr *Share = A->operand(I), *Rest = B->operand(J);
      if (!Share->Range.fits(32, false) || !Rest->Range.fits(32, false))
        continue;
      Linear Whole = Linear(Share).addTermsOf(Rest);
      if (Whole.Terms.empty())
        return A->operand(1 - I)->Range.hull(B->operand(1 - J)->Range) *
               Whole.Constant;
    }
  return std::nullopt;
}

/// Of two weighted terms together, where that is less than that of each.
static std::optional<Interval> rangeOfPair(Linear::Term A, Linear::Term B) {
  if (A.Weight == B.Weight)
    if (std::optional<Interval> Blend = rangeOfBlend(A.Value, B.Value))
      return *Blend * A.Weight;
  // s * a + s * c, which LLVM makes of a blend with a constant.
  if (!A.Value->is(Expr::Mul) ||
      (B.Value->is(Expr::Mul) && B.Value->Depth > A.Value->Depth))
    std::swap(A, B);
  if (!A.Value->is(Expr::Mul) || !is_contained(A.Value->Operands, B.Value))
    return std::nullopt;
  const Expr *Other = A.Value->operand(A.Value->operand(0) == B.Value);
  return B.Value->Range *
         (Other->Range * A.Weight + Interval{B.Weight, B.Weight});
}

static Interval rangeOfSum(const Expr &Sum) {
  Interval Total{Sum.value(), Sum.value()};
  unsigned Count = Sum.Operands.size();
  SmallVector<bool> Paired(Count);
  for (unsigned I = 0; I != Count; ++I) {
    if (Paired[I])
      continue;
    std::optional<Interval> Pair;
    for (unsigned J = I + 1; J != Count && !Pair; ++J)
      if (!Paired[J]) {
        Pair = rangeOfPair({Sum.operand(I), Sum.weight(I)},
                           {Sum.operand(J), Sum.weight(J)});
        Paired[J] = Pair.has_value();
      }
    Total = Total + Pair.value_or(Sum.operand(I)->Range * Sum.weight(I));
  }
  return Total;
}

static Interval rangeOfLogic(const Expr &E) {
  const Expr *A = E.operand(0), *B = E.operand(1);
  if (E.is(Expr::And) && (A->isMask() || B->isMask()))
    return (A->isMask() ? B : A)->Range.hull({0, 0});
  Interval Both = A->Range.hull(B->Range);
  auto Magnitude = static_cast<uint64_t>(std::max(~Both.Lo, Both.Hi));
  return Interval::ofLane(bit_width(Magnitude) + 1, /*Signed=*/true);
}

static Interval rangeOfNative(Node *Model) {
  if (Model->is(Op::Compare))
    return {-1, 0};
  return Interval::ofLane(Model->bits(),
                          Model->Ty.isInt() || Model->bits() == 64);
}

static Interval inferRange(const Expr &E) {
  Interval A = E.Operands.empty() ? Interval() : E.Operands.front()->Range,
           B = E.Operands.empty() ? Interval() : E.Operands.back()->Range;
  switch (E.Is) {
  case Expr::Constant:
    return {E.value(), E.value()};
  case Expr::Input:
  case Expr::Clamp:
    return {E.Numbers[0], E.Numbers[1]};
  case Expr::Index:
    return {};
  case Expr::Countdown:
    return {0, E.value() - 1};
  case Expr::Load:
    return Interval::ofLane(8 * E.bytes(), E.bytes() == 8);
  case Expr::Sum:
    return rangeOfSum(E);
  case Expr::Mul: {
    Interval Product = A * B;
    if (E.operand(0) == E.operand(1) && !Product.isFull())
      Product.Lo = std::max<int64_t>(Product.Lo, 0);
    return Product;
  }
  case Expr::And:
  case Expr::Or:
  case Expr::Xor:
    return rangeOfLogic(E);
  case Expr::Shl:
    return B.Hi < 63 ? A * Interval{int64_t{1} << B.Lo, int64_t{1} << B.Hi}
                     : Interval();
  case Expr::Shr:
    return Interval{A.Lo >> B.Lo, A.Hi >> B.Lo}.hull(
        {A.Lo >> B.Hi, A.Hi >> B.Hi});
  case Expr::Wrap:
    return Interval::ofLane(E.bits(), E.isSigned());
  case Expr::Min:
    return {std::min(A.Lo, B.Lo), std::min(A.Hi, B.Hi)};
  case Expr::Max:
    return {std::max(A.Lo, B.Lo), std::max(A.Hi, B.Hi)};
  case Expr::Abs:
    return A.Lo == INT64_MIN ? Interval() : Interval{0, std::max(-A.Lo, A.Hi)};
  case Expr::Greater:
  case Expr::Equal:
    return {-1, 0};
  case Expr::Select:
    return E.operand(1)->Range.hull(B);
  case Expr::Lookup:
    return {0, A.isWithin({0, static_cast<int64_t>(E.Numbers.size() - 1)})
                   ? *max_element(E.Numbers)
                   : UINT8_MAX};
  case Expr::Native:
    return rangeOfNative(E.Model);
  }
  llvm_unreachable("all kinds are listed");
}

static uint64_t bitsOf(const Expr &E) {
  auto Bits = [&](unsigned I) { return E.operand(I)->MayBeSet; };
  switch (E.Is) {
  case Expr::Constant:
    return E.value();
  case Expr::Sum:
    return assembledBits(E).value_or(UINT64_MAX);
  case Expr::And:
    return Bits(0) & Bits(1);
  case Expr::Or:
  case Expr::Xor:
    return Bits(0) | Bits(1);
  case Expr::Select:
    return Bits(1) | Bits(2);
  case Expr::Shr:
    return E.operand(1)->is(Expr::Constant)
               ? static_cast<int64_t>(Bits(0)) >> E.operand(1)->value()
               : UINT64_MAX;
  case Expr::Wrap:
    return E.isSigned() ? SignExtend64(Bits(0), E.bits()) : Bits(0);
  default:
    return UINT64_MAX;
  }
}

void recombine::inferValues(Expr &E) {
  E.Range = inferRange(E);
  E.MayBeSet = bitsOf(E);
  if (E.Range.Lo >= 0)
    E.MayBeSet &= maskTrailingOnes<uint64_t>(bit_width<uint64_t>(E.Range.Hi));
  // A full range is what tells that a sum may have wrapped.
  if (auto Most = static_cast<int64_t>(E.MayBeSet);
      Most >= 0 && !(E.is(Expr::Sum) && E.Range.isFull()))
    E.Range = E.Range.clamped({0, Most});
}
