// Poison flags are never trusted: a lane that the program leaves out by a
// branch is computed here too, and must stay within its range.

#include "Rules/FixedPoint/Lift.h"
#include "Core/Facts.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Intrinsics.h"

using namespace llvm;
using namespace recombine;

static constexpr ValueType Float32{ValueType::Float, false, 32};

/// M - s must be seen as such for the range of a blend, and a shifted factor
/// for its width. An extension may hide either.
static bool showsMore(Node *N) {
  return N->is(Op::ZExt) || N->leftShift() ||
         (N->is(Op::Sub) && N->constantOperand(0)) ||
         (N->is(Op::Xor) && N->constantOperand(1));
}

void Lifter::noteUse(Node *N) {
  if (Uses[N]++ || isInvariant(N))
    return;
  for (Node *From : N->operands()) {
    noteUse(From);
    if (!N->isAny({Op::Mul, Op::LShr, Op::AShr}) || !isInvariant(From))
      continue;
    while (showsMore(From))
      From = From->operand(From->is(Op::Sub));
    Weights.insert(From);
  }
}

bool Lifter::isInvariant(Node *N) {
  // What could trap is not computed ahead of the loop.
  constexpr OpSet Harmless = {Op::Constant, Op::Load,   Op::Memory,
                              Op::Bitcast,  Op::Freeze, Op::FDiv};
  if (N->exists() || !(N->isAny(Harmless) || N->isLanewise()))
    return N->exists();
  if (auto Known = Invariant.find(N); Known != Invariant.end())
    return Known->second;
  bool Result =
      all_of(N->operands(), [&](Node *From) { return isInvariant(From); });
  return Invariant[N] = Result;
}

const Expr *Lifter::lift(Node *N) {
  if (auto Known = Lifted.find(N); Known != Lifted.end())
    return Known->second;
  const Expr *E = compute(N);
  return Lifted[N] = E;
}

const Expr *Lifter::exactly(Node *N, bool Signed) {
  const Expr *E = lift(N);
  if (!E || (N->bits() == 64 && !Signed && E->Range.Lo < 0))
    return nullptr;
  return A.wrap(E, N->bits(), Signed);
}

const Expr *Lifter::input(Node *N) {
  Graph &G = N->graph();
  ConstantRange Known = rangeOf(N);
  bool Signed = N->bits() == 64 || N->bits() == 1 ||
                Known.getMinSignedBits() <= Known.getActiveBits();
  Interval Range =
      Signed ? Interval{Known.getSignedMin().getSExtValue(),
                        Known.getSignedMax().getSExtValue()}
             : Interval{
                   static_cast<int64_t>(Known.getUnsignedMin().getZExtValue()),
                   static_cast<int64_t>(Known.getUnsignedMax().getZExtValue())};
  Node *Wide = G.resize(G.freeze(G.bitcast(N, ValueType::integer(N->bits()))),
                        64, Signed ? Op::SExt : Op::ZExt);
  // Frozen poison could be anything.
  if (!isWellDefined(N) && !Known.isFullSet())
    Wide = G.binary(Op::SMin, G.binary(Op::SMax, Wide, Range.Lo), Range.Hi);
  if (Interval Usual = Range.clamped(Assumed);
      N->Ty.isInt() && !Range.fits(8, true) && !Range.isWithin(Assumed) &&
      Usual.Lo < Usual.Hi && Weights.contains(N)) {
    Node *Fits = G.compare(CmpInst::ICMP_ULE, G.binary(Op::Sub, Wide, Usual.Lo),
                           G.constant(Wide->Ty, Usual.Hi - Usual.Lo));
    Guard = Guard ? G.binary(Op::And, Guard, Fits) : Fits;
    Range = Usual;
  }
  return A.input(Wide, Range);
}

const Expr *Lifter::linear(Node *N) {
  Linear Parts;
  for (auto [I, From] : enumerate(N->operands())) {
    int64_t Weight = I && N->is(Op::Sub) ? -1 : 1;
    if (Uses.lookup(From) > 1)
      Parts.add(lift(From), Weight);
    else
      Parts.addTermsOf(lift(From), Weight);
  }
  return A.sum(Parts);
}

const Expr *Lifter::shift(Node *N) {
  if (!isPowerOf2_32(N->bits()) && !N->shiftAmount())
    return nullptr;
  // A larger amount gives poison, so any result will do for it.
  const Expr *Amount =
      N->shiftAmount()
          ? A.constant(*N->shiftAmount())
          : A.wrap(lift(N->operand(1)), std::max(Log2_32(N->bits()), 1U),
                   /*Signed=*/false);
  if (N->is(Op::Shl))
    return A.shl(lift(N->operand(0)), Amount);
  if (const Expr *Value = exactly(N->operand(0), N->is(Op::AShr)))
    return A.shr(Value, Amount);
  if (!N->shiftAmount())
    return native({Op::LShr, N->Ty}, {N->Ty, N->Ty},
                  {lift(N->operand(0)), Amount});
  return A.wrap(A.shr(lift(N->operand(0)), Amount), 64 - *N->shiftAmount(),
                /*Signed=*/false);
}

/// Something that is ordered as N is. It is N itself unless Signed is false and
/// N has 64 bits.
const Expr *Lifter::ordered(Node *N, bool Signed) {
  return N->bits() == 64 && !Signed ? A.plus(lift(N), INT64_MIN)
                                    : exactly(N, Signed);
}

const Expr *Lifter::compare(Node *N) {
  auto Predicate = static_cast<CmpInst::Predicate>(N->Imm);
  Node *Left = N->operand(0), *Right = N->operand(1);
  if (CmpInst::isFPPredicate(Predicate))
    return native(*N, {Left->Ty, Right->Ty}, {lift(Left), lift(Right)});
  bool Signed = ICmpInst::isEquality(Predicate)
                    ? lift(Left)->Range.Lo < 0 || Left->bits() == 64
                    : CmpInst::isSigned(Predicate);
  const Expr *X = exactly(Left, Signed), *Y = exactly(Right, Signed);
  if (!X || !Y)
    std::tie(X, Y) = std::pair(ordered(Left, Signed), ordered(Right, Signed));
  if (ICmpInst::isEquality(Predicate))
    return Predicate == CmpInst::ICMP_EQ ? A.equal(X, Y)
                                         : A.complement(A.equal(X, Y));
  if (ICmpInst::isLT(Predicate) || ICmpInst::isGE(Predicate))
    std::swap(X, Y);
  return CmpInst::isStrictPredicate(Predicate) ? A.greater(X, Y)
                                               : A.complement(A.greater(X, Y));
}

const Expr *Lifter::native(const Step &What, ArrayRef<ValueType> Types,
                           ArrayRef<const Expr *> Operands) {
  Graph &G = Index->graph();
  auto IsLane = [](ValueType Ty) {
    return Ty.Bits >= 8 && isPowerOf2_32(Ty.Bits) &&
           Ty.Element != ValueType::Pointer;
  };
  if (!all_of(Types, IsLane) ||
      (!IsLane(What.Ty) && What.Opcode != Op::Compare))
    return nullptr;
  // Flags that could make poison stay behind.
  constexpr uint32_t Kept = FloatFlags & ~PoisonFlags;
  return A.native(
      G.make({What.Opcode, What.Ty, What.Flags & Kept, What.Imm},
             map_to_vector(Types, [&](ValueType Ty) { return G.undef(Ty); })),
      Operands);
}

/// By way of 32 signed bits, which every target can convert.
const Expr *Lifter::convert(Node *N) {
  constexpr ValueType Word{ValueType::Int, false, 32};
  Node *From = N->operand(0);
  if (N->isAny(IntToFloatOps))
    if (const Expr *Value = exactly(From, N->is(Op::SIToFP));
        Value && Value->Range.fits(32, /*Signed=*/true))
      return native({Op::SIToFP, N->Ty}, Word, Value);
  // What does not fit is poison, and may as well saturate.
  if (N->isAny({Op::FPToSI, Op::FPToUI}) && N->bits() < 32)
    if (const Expr *Value = native({Op::FPToSI, Word}, From->Ty, lift(From)))
      return A.clamp(Value, Interval::ofLane(N->bits(), N->is(Op::FPToSI)));
  return native(*N, From->Ty, lift(From));
}

/// Rounds toward zero. Any result will do for a Divisor of 0.
const Expr *Lifter::divide(const Expr *Dividend, const Expr *Divisor) {
  if (!Divisor->is(Expr::Constant)) {
    // A float's quotient of these is never rounded up to a whole number.
    if (!Dividend->Range.fits(23, true) || !Divisor->Range.fits(23, true))
      return nullptr;
    ValueType Word = ValueType::integer(32);
    auto AsFloat = [&](const Expr *E) {
      return native({Op::SIToFP, Float32}, Word, E);
    };
    return native({Op::FPToSI, Word}, Float32,
                  native({Op::FDiv, Float32}, {Float32, Float32},
                         {AsFloat(Dividend), AsFloat(Divisor)}));
  }
  int64_t By = Divisor->value();
  if (By < 0 && By != INT64_MIN) {
    const Expr *Opposite = divide(Dividend, A.constant(-By));
    return Opposite ? A.times(Opposite, -1) : nullptr;
  }
  if (By <= 0 || !isUInt<32>(By) || !Dividend->Range.fits(33, true))
    return nullptr;
  const Expr *IsNegative = A.greater(A.constant(0), Dividend);
  if (isPowerOf2_64(By))
    return A.shr(A.sum(Linear().add(Dividend).add(
                     A.logic(Expr::And, IsNegative, A.constant(By - 1)))),
                 Log2_64(By));
  // Times a fraction that is rounded up by too little to show.
  const Expr *Value = Dividend;
  int64_t Factor = 1;
  if (Value->is(Expr::Sum) && Value->Operands.size() == 1 && !Value->value() &&
      isUInt<16>(Value->weight(0)) && Value->Range.Lo >= 0)
    std::tie(Value, Factor) = std::pair(Value->operand(0), Value->weight(0));
  int64_t Most = std::max<int64_t>({-Value->Range.Lo, Value->Range.Hi, 1});
  for (unsigned Shift = 0; Shift != 47; ++Shift) {
    int64_t Unit = int64_t{1} << Shift, Fraction = Unit * Factor / By + 1;
    if (Fraction * By - Unit * Factor > (Unit - 1) / Most)
      continue;
    const Expr *Product = A.scale(Value, Fraction);
    return Product->Range.isFull() ? nullptr
                                   : A.minus(A.shr(Product, Shift), IsNegative);
  }
  return nullptr;
}

const Expr *Lifter::intrinsic(Node *N) {
  unsigned Bits = N->bits();
  auto Field = [&](unsigned Operand, unsigned First, unsigned Count) {
    return A.wrap(A.slice(lift(N->operand(Operand)), First, Count), Count,
                  /*Signed=*/false);
  };
  auto Place = [](unsigned Bit) {
    return static_cast<int64_t>(uint64_t{1} << Bit);
  };
  Linear Parts;
  if (N->Imm == Intrinsic::bswap) {
    for (unsigned Bit = 0; Bit != Bits; Bit += 8)
      Parts.add(Field(0, Bit, 8), Place(Bits - 8 - Bit));
    return A.sum(Parts);
  }
  if (N->Imm == Intrinsic::fshl && N->constantOperand(2))
    if (unsigned By = N->constantOperand(2)->urem(Bits))
      return A.sum(Parts.add(Field(0, 0, Bits - By), Place(By))
                       .add(Field(1, Bits - By, By)));
  static constexpr Intrinsic::ID Lanewise[] = {
      Intrinsic::fmuladd,   Intrinsic::copysign,  Intrinsic::floor,
      Intrinsic::ceil,      Intrinsic::trunc,     Intrinsic::rint,
      Intrinsic::nearbyint, Intrinsic::round,     Intrinsic::roundeven,
      Intrinsic::ctpop,     Intrinsic::bitreverse};
  if (!is_contained(Lanewise, N->Imm))
    return nullptr;
  return native(
      *N, SmallVector<ValueType>(N->operands().size(), N->Ty),
      map_to_vector(N->operands(), [&](Node *From) { return lift(From); }));
}

/// One lookup for each byte of the table's entries.
const Expr *Lifter::lookup(Node *N) {
  Node *Table = N->operand(0);
  const Expr *At = lift(N->operand(1));
  if (!At || !Table->is(Op::Constant))
    return nullptr;
  // An index past the end is never used.
  At = A.wrap(At, 8, /*Signed=*/false);
  Linear Entry;
  for (unsigned Bit = 0; Bit != N->bits(); Bit += 8) {
    auto Bytes =
        map_to_vector(seq(std::min<unsigned>(Table->lanes(), At->Range.Hi + 1)),
                      [&](unsigned I) {
                        return static_cast<int64_t>(
                            Table->laneValue(I).extractBitsAsZExtValue(8, Bit));
                      });
    Entry.add(all_equal(Bytes) ? A.constant(Bytes[0]) : A.lookup(Bytes, At),
              int64_t{1} << Bit);
  }
  return A.sum(Entry);
}

/// x > hi ? hi : (x < lo ? lo : x), with the first test made on the second
/// choice instead. Each choice is then a minimum or a maximum of floats.
static Node *chainFloatClamp(Node *Outer) {
  auto BoundOf = [](Node *N) -> std::optional<APFloat> {
    if (!N->is(Op::Select) || !N->operand(0)->is(Op::Compare) ||
        !is_contained({CmpInst::FCMP_OLT, CmpInst::FCMP_OGT},
                      N->operand(0)->Imm) ||
        N->operand(0)->operand(1) != N->operand(1) || !N->constantOperand(1) ||
        N->bits() < 32)
      return std::nullopt;
    return APFloat(N->bits() == 32 ? APFloat::IEEEsingle()
                                   : APFloat::IEEEdouble(),
                   *N->constantOperand(1));
  };
  std::optional<APFloat> First = BoundOf(Outer),
                         Second = First ? BoundOf(Outer->operand(2)) : First;
  if (!Second)
    return Outer;
  Node *Test = Outer->operand(0), *Inner = Outer->operand(2),
       *X = Test->operand(0);
  if (Inner->operand(0)->operand(0) != X || Inner->operand(2) != X ||
      Inner->operand(0)->Imm == Test->Imm ||
      !(Test->Imm == CmpInst::FCMP_OGT ? *Second <= *First : *First <= *Second))
    return Outer;
  Graph &G = Outer->graph();
  return G.select(G.make(*Test, {Inner, Outer->operand(1)}), Outer->operand(1),
                  Inner);
}

const Expr *Lifter::compute(Node *N) {
  if (N->Ty.isVector() || N->Ty.Element == ValueType::Other ||
      N->Ty.Element == ValueType::Pointer)
    return nullptr;
  if (N->isAny({Op::Constant, Op::Undef})) {
    APInt Bits = N->is(Op::Undef) ? APInt(N->bits(), 0) : *N->splatValue();
    return A.constant(N->Ty.isInt() ? Bits.getSExtValue()
                                    : Bits.zext(64).getSExtValue());
  }
  if (isInvariant(N) && !showsMore(N))
    return input(N);
  if (N->is(Op::Reload))
    return A.load(static_cast<int>(N->operand(0)->Imm),
                  static_cast<int>(N->Imm), N->Ty.bytes());
  if (N->is(Op::Extract))
    return lookup(N);
  if (N == Index)
    return A.index();
  auto All =
      map_to_vector(N->operands(), [&](Node *From) { return lift(From); });
  if (All.empty() || is_contained(All, nullptr))
    return nullptr;

  const Expr *X = All.front(), *Y = All.back();
  auto SignBit = static_cast<int64_t>(uint64_t{1} << (N->bits() - 1));
  bool Signed = N->isAny({Op::SMin, Op::SMax, Op::SAddSat, Op::SSubSat,
                          Op::SDiv, Op::SRem, Op::SExt, Op::Abs});
  auto Exact = [&](unsigned I) { return exactly(N->operand(I), Signed); };
  auto AsItIs = [&] {
    return native(
        *N, map_to_vector(N->operands(), [](Node *From) { return From->Ty; }),
        All);
  };
  switch (N->Opcode) {
  case Op::Trunc:
  case Op::Bitcast:
  case Op::Freeze:
    return X;
  case Op::ZExt:
    Signed = N->has(NonNegative) && X->Range.fits(N->operand(0)->bits(), true);
    [[fallthrough]];
  case Op::SExt:
    return Exact(0);
  case Op::Add:
  case Op::Sub:
    return linear(N);
  case Op::Mul:
    return A.mul(X, Y);
  case Op::And:
    // A mask of the top bits is no negative number.
    if (Y->is(Expr::Constant) && !X->isMask() && N->bits() < 64 &&
        Y->value() % 256 == 0)
      Y = A.wrap(Y, N->bits(), /*Signed=*/false);
    return A.logic(Expr::And, X, Y);
  case Op::Or:
    return A.logic(Expr::Or, X, Y);
  case Op::Xor:
    // All of its own bits, not all 64.
    if (Y->equals(-1) && N->bits() > 1 && X->Range.fits(N->bits(), false))
      Y = A.wrap(Y, N->bits(), /*Signed=*/false);
    return A.logic(Expr::Xor, X, Y);
  case Op::FNeg:
    return A.logic(Expr::Xor, X, A.constant(SignBit));
  case Op::FAbs:
    return A.logic(Expr::And, X, A.constant(~SignBit));
  case Op::Shl:
  case Op::LShr:
  case Op::AShr:
    return shift(N);
  case Op::Abs:
    return A.abs(Exact(0));
  case Op::SMin:
  case Op::UMin:
  case Op::SMax:
  case Op::UMax:
    if (!Exact(0) || !Exact(1))
      return AsItIs();
    return A.extreme(N->isAny({Op::SMin, Op::UMin}) ? Expr::Min : Expr::Max,
                     Exact(0), Exact(1));
  case Op::SAddSat:
  case Op::UAddSat:
  case Op::SSubSat:
  case Op::USubSat:
    if (N->bits() > 62)
      return AsItIs();
    return A.clamp(
        A.sum(Linear().add(Exact(0)).add(
            Exact(1), N->isAny({Op::SAddSat, Op::UAddSat}) ? 1 : -1)),
        Interval::ofLane(N->bits(), Signed));
  case Op::SDiv:
  case Op::UDiv:
  case Op::SRem:
  case Op::URem: {
    const Expr *Quotient =
        Exact(0) && Exact(1) ? divide(Exact(0), Exact(1)) : nullptr;
    if (!Quotient)
      return nullptr;
    return N->isAny({Op::SDiv, Op::UDiv})
               ? Quotient
               : A.minus(Exact(0), A.mul(Quotient, Exact(1)));
  }
  case Op::Compare:
    return compare(N);
  case Op::Select:
    if (Node *Chained = chainFloatClamp(N); Chained != N)
      return lift(Chained);
    return simplifyChoice(A, exactly(N->operand(0), /*Signed=*/true), All[1], Y,
                          N->bits());
  case Op::Intrinsic:
    return intrinsic(N);
  default:
    if (N->isAny(ConvertOps))
      return convert(N);
    return N->isAny(FloatOps |
                    OpSet{Op::FDiv, Op::FSqrt, Op::FPToSISat, Op::FPToUISat})
               ? AsItIs()
               : nullptr;
  }
}
