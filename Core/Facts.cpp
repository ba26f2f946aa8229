#include "Core/Facts.h"
#include "Core/Graph.h"
#include "Core/Target.h"
#include "llvm/IR/Instruction.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;
using namespace recombine;

static constexpr unsigned MaxDepth = 16;

/// Operations whose lanes are all copies of lanes of their operands.
static constexpr OpSet CopyingOps = {
    Op::Build,  Op::Splat,      Op::Concat,      Op::Subvector,
    Op::Stride, Op::Interleave, Op::Deinterleave};

static bool onlyCopies(Node *N) {
  return N->isAny(CopyingOps) || (N->is(Op::Extract) && N->constantLane()) ||
         (N->is(Op::Shuffle) && !is_contained(N->Mask, -1));
}

std::optional<ConstantRange>
recombine::rangeOfBinary(Op Opcode, const ConstantRange &A,
                         const ConstantRange &Second) {
  // A shift's amount may have a width of its own.
  ConstantRange B = Second.zextOrTrunc(A.getBitWidth());
  switch (Opcode) {
  case Op::Add:
    return A.add(B);
  case Op::Sub:
    return A.sub(B);
  case Op::Mul:
    return A.multiply(B);
  case Op::And:
    return A.binaryAnd(B);
  case Op::Or:
    return A.binaryOr(B);
  case Op::Xor:
    return A.binaryXor(B);
  case Op::Shl:
    if (const APInt *By = B.getSingleElement(); By && By->ult(A.getBitWidth()))
      return A.multiply(APInt(A.getBitWidth(), 1) << *By);
    return A.shl(B);
  case Op::LShr:
    return A.lshr(B);
  case Op::AShr:
    return A.ashr(B);
  case Op::UDiv:
    return A.udiv(B);
  case Op::SDiv:
    return A.sdiv(B);
  case Op::SMin:
    return A.smin(B);
  case Op::SMax:
    return A.smax(B);
  case Op::UMin:
    return A.umin(B);
  case Op::UMax:
    return A.umax(B);
  default:
    return std::nullopt;
  }
}

/// The terms of a sum, if it has only a few.
static void findTerms(Node *Sum, SmallVectorImpl<Node *> &Terms,
                      unsigned Depth = 2) {
  if (!Depth || !Sum->is(Op::Add))
    return Terms.push_back(Sum);
  for (Node *Each : Sum->operands())
    findTerms(Each, Terms, Depth - 1);
}

/// M, if Rest is M - Share and Share is a zero extension from the bits of M.
static std::optional<APInt> wholeOf(Node *Share, Node *Rest) {
  if (!Share->is(Op::ZExt))
    return std::nullopt;
  Node *Narrow = Share->operand(0);
  APInt Whole = APInt::getLowBitsSet(Share->bits(), Narrow->bits());
  const APInt *Mask = Rest->is(Op::Xor) && Rest->operand(0) == Share
                          ? Rest->constantOperand(1)
                          : nullptr;
  if ((Mask && *Mask == Whole) ||
      (Rest->is(Op::ZExt) && Rest->operand(0)->complemented() == Narrow))
    return Whole;
  return std::nullopt;
}

namespace recombine {

struct Facts {
  static ConstantRange range(Node *N, unsigned Depth) {
    auto &Ranges = N->graph().Ranges;
    if (auto Known = Ranges.find(N); Known != Ranges.end())
      return Known->second;
    if (Depth == MaxDepth || !N->Ty.isInt())
      return ConstantRange::getFull(N->bits());
    ConstantRange Range = computeRange(N, Depth + 1);
    if (Range.isEmptySet())
      Range = ConstantRange::getFull(N->bits());
    return Ranges.try_emplace(N, Range).first->second;
  }

  static ConstantRange unionOf(ArrayRef<Node *> Nodes, unsigned Depth) {
    ConstantRange All = ConstantRange::getEmpty(Nodes[0]->bits());
    for (Node *N : Nodes)
      if (All = All.unionWith(range(N, Depth)); All.isFullSet())
        break;
    return All;
  }

  /// a * s + b * (M - s) lies between a * M and b * M, as in alpha blending.
  static std::optional<ConstantRange> rangeOfBlend(Node *A, Node *B,
                                                   unsigned Depth) {
    if (!A->is(Op::Mul) || !B->is(Op::Mul))
      return std::nullopt;
    for (unsigned I : {0, 1})
      for (unsigned J : {0, 1})
        if (auto Whole = wholeOf(A->operand(I), B->operand(J))) {
          ConstantRange Either =
              unionOf({A->operand(1 - I), B->operand(1 - J)}, Depth);
          bool Overflows = false;
          APInt Most = Either.getUnsignedMax().umul_ov(*Whole, Overflows);
          if (!Overflows)
            return ConstantRange::getNonEmpty(APInt(A->bits(), 0), Most + 1);
        }
    return std::nullopt;
  }

  static std::optional<ConstantRange> rangeWithBlend(Node *Sum,
                                                     unsigned Depth) {
    SmallVector<Node *, 4> Terms;
    findTerms(Sum, Terms);
    for (auto [I, A] : enumerate(Terms))
      for (auto [J, B] : enumerate(Terms))
        if (auto Total = I == J ? std::nullopt : rangeOfBlend(A, B, Depth)) {
          for (auto [K, Other] : enumerate(Terms))
            if (K != I && K != J)
              Total = Total->add(range(Other, Depth));
          return Total;
        }
    return std::nullopt;
  }

  static ConstantRange computeRange(Node *N, unsigned Depth) {
    unsigned Bits = N->bits();
    auto Operand = [&](unsigned I) { return range(N->operand(I), Depth); };
    switch (N->Opcode) {
    case Op::Opaque:
      return N->exists() ? N->graph().program().range(N->origin())
                         : ConstantRange::getFull(Bits);
    case Op::Constant: {
      ConstantRange All = ConstantRange::getEmpty(Bits);
      for (const APInt &Value : N->Values)
        All = All.unionWith(Value);
      return All;
    }
    case Op::ZExt:
      return Operand(0).zeroExtend(Bits);
    case Op::SExt:
      return Operand(0).signExtend(Bits);
    case Op::Trunc:
      return Operand(0).truncate(Bits);
    case Op::Abs:
      return Operand(0).abs();
    case Op::Extract:
      return Operand(0);
    case Op::Intrinsic:
      return N->graph().program().T.rangeOfIntrinsic(
          N, [&](Node *From) { return range(From, Depth); });
    case Op::Select:
      return unionOf(N->operands().drop_front(), Depth);
    default:
      break;
    }
    if (N->is(Op::Add) && N->Ty.isVector())
      if (auto Range = rangeWithBlend(N, Depth))
        return *Range;
    if (onlyCopies(N))
      return unionOf(N->operands(), Depth);
    if (N->isAny(ModularOps | ShiftOps | MinMaxOps) ||
        (N->isAny(DivisionOps) && N->isLanewise()))
      if (auto Range = rangeOfBinary(N->Opcode, Operand(0), Operand(1)))
        return *Range;
    return ConstantRange::getFull(Bits);
  }

  static bool isWellDefined(Node *N, unsigned Depth) {
    if (N->isAny(
            {Op::Constant, Op::Immediate, Op::Freeze, Op::Load, Op::Reload}))
      return true;
    if (N->is(Op::Opaque))
      return !N->exists() || N->graph().program().isWellDefined(N->origin());
    auto &WellDefined = N->graph().WellDefined;
    if (auto Known = WellDefined.find(N); Known != WellDefined.end())
      return Known->second;
    if (Depth == MaxDepth)
      return false;
    bool Result = !createsPoison(N) && all_of(N->operands(), [&](Node *From) {
      return isWellDefined(From, Depth + 1);
    });
    return WellDefined[N] = Result;
  }

  static bool createsPoison(Node *N) {
    if (N->Flags & PoisonFlags)
      return true;
    if (N->isAny(ShiftOps))
      return !N->shiftAmount();
    if (N->isAny({Op::FPToSI, Op::FPToUI}))
      return true;
    return !N->isAny(LanewiseOps |
                     OpSet{Op::Bitcast, Op::Intrinsic, Op::TargetNode}) &&
           !onlyCopies(N);
  }
};

} // namespace recombine

ConstantRange recombine::rangeOf(Node *N) { return Facts::range(N, 0); }

bool recombine::isWellDefined(Node *N) { return Facts::isWellDefined(N, 0); }

static bool isUniform(Node *N, unsigned &Budget) {
  if (N->is(Op::Constant))
    return true;
  if (N->exists())
    return N->graph().program().isUniform(N->origin());
  if (!Budget)
    return false;
  --Budget;
  return all_of(N->operands(),
                [&](Node *From) { return isUniform(From, Budget); });
}

bool recombine::isUniform(Node *N) {
  unsigned Budget = 64;
  return ::isUniform(N, Budget);
}

bool recombine::cannotWrap(Node *N, bool Signed) {
  if (N->is(Op::Shl) ? !N->shiftAmount()
                     : !N->isAny({Op::Add, Op::Sub, Op::Mul}))
    return false;
  return isExact(N->Opcode, rangeOf(N->operand(0)), Signed,
                 rangeOf(N->operand(1)), Signed);
}

bool recombine::isExact(Op Opcode, const ConstantRange &A, bool ASigned,
                        const ConstantRange &B, bool BSigned) {
  // Twice the width holds every exact result.
  unsigned Bits = A.getBitWidth(), Wide = 2 * Bits + 1;
  auto Widen = [&](const ConstantRange &Range, bool Signed) {
    return Signed ? Range.sextOrTrunc(Wide) : Range.zextOrTrunc(Wide);
  };
  std::optional<ConstantRange> Result = rangeOfBinary(
      Opcode, Widen(A, ASigned), Widen(B, BSigned && Opcode != Op::Shl));
  return Result && (ASigned ? Result->getMinSignedBits()
                            : Result->getActiveBits()) <= Bits;
}
