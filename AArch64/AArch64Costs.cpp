// Roughly the number of instructions that LLVM's lowering takes.

#include "AArch64/AArch64Target.h"
#include "AArch64/SVEOps.h"
#include "Core/Facts.h"
#include "Core/LaneTrace.h"
#include "Rules/Address/Address.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/IntrinsicsAArch64.h"

#include "llvm/ADT/SetVector.h"

using namespace llvm;
using namespace recombine;

/// NEON has no smaller vectors; LLVM spreads them out, often lane by lane.
static constexpr unsigned LeastVectorBits = 64;

/// Between a vector register and a general one.
static constexpr Cost TransferCost = 1.5;
static constexpr Cost LastElementCost = 2;
static constexpr Cost DivisionCost = 4;

static bool isUndersized(ValueType Ty) {
  return Ty.isFixedVector() && Ty.Bits > 1 && Ty.totalBits() < LeastVectorBits;
}

/// A widening multiplication narrows its factors again. Beside the high half of
/// a register it does so with a uzp1 that suits little-endian lanes only.
static bool mayNarrowFactor(Node *N) {
  return N->is(Op::Mul) && N->Ty.isVector() &&
         none_of(N->operands(), [](Node *V) { return V->is(Op::Constant); });
}

/// The big-endian faults below also arise where LLVM merges a new step into the
/// program's own narrowing or shuffles.
bool AArch64Target::isSafeToReplace(Node *Old) const {
  if (!machine().BigEndian)
    return true;
  constexpr unsigned MaxReached = 64;
  SmallSetVector<Node *, 16> Reached;
  Reached.insert(Old);
  for (unsigned I = 0; I != Reached.size(); ++I) {
    if (I == MaxReached)
      return false;
    for (Node *User : Reached[I]->users()) {
      if (User->Ty.isVector() &&
          (isShuffle(User) || User->isAny({Op::Trunc, Op::Insert}) ||
           mayNarrowFactor(User)))
        return false;
      if (User->isAny(LanewiseOps |
                      OpSet{Op::Bitcast, Op::Freeze, Op::Extract}))
        Reached.insert(User);
    }
  }
  return true;
}

bool AArch64Target::isSafeToBuild(Node *N) const {
  auto Any = [&](function_ref<bool(ValueType)> Test) {
    return Test(N->Ty) ||
           any_of(N->operands(), [&](Node *From) { return Test(From->Ty); });
  };
  // Without NEON, LLVM converts a scalar by way of SVE, and saturates it at a
  // width that it reads from an operand that is not there.
  if (!machine().VectorBits && !N->Ty.isVector() &&
      N->isAny(ConvertOps | OpSet{Op::FPToSISat, Op::FPToUISat}))
    return false;
  // A whole register is more than the program's loads are aligned for.
  if (N->is(Op::Reload) && NeedsAlignment)
    return false;
  // GlobalISel mislays the lanes of such vectors, where it selects them at all.
  if (machine().GlobalISel && Any(isUndersized))
    return false;
  if (!machine().BigEndian || !Any([](ValueType Ty) { return Ty.isVector(); }))
    return true;
  if (mayNarrowFactor(N) &&
      any_of(N->operands(), [](Node *V) { return V->isAny(ExtendOps); }))
    return false;
  // LLVM's lowering of shuffles, of narrowing and of SVE often assumes
  // little-endian lanes. It may narrow any value that fills several registers.
  return !Any([](ValueType Ty) {
    return Ty.Scalable || isUndersized(Ty) || Ty.totalBits() > 128;
  }) && !N->isAny({Op::Shuffle, Op::Trunc, Op::FPToSI, Op::FPToUI,
                   Op::FPTrunc});
}

bool AArch64Target::isImmediate(Node *Constant) const {
  const APInt *Value = Constant->splatValue();
  if (!Value)
    return false;
  if (Constant->Ty.Scalable)
    return Value->isShiftedMask() || (~*Value).isShiftedMask() ||
           Value->isSignedIntN(8);
  // movi and mvni make one byte of any value, or any set of whole bytes.
  unsigned NotZero = 0, NotOnes = 0, Mixed = 0;
  for (unsigned Bit = 0; Bit + 8 <= Value->getBitWidth(); Bit += 8) {
    uint64_t Byte = Value->extractBitsAsZExtValue(8, Bit);
    NotZero += Byte != 0;
    NotOnes += Byte != 0xFF;
    Mixed += Byte != 0 && Byte != 0xFF;
  }
  return !Mixed || (Constant->bits() < 64 && std::min(NotZero, NotOnes) == 1);
}

/// uaddl, umull, ushll and their kin.
static bool widensOperand(Node *User, Node *Extend) {
  ValueType From = Extend->operand(0)->Ty;
  // LLVM narrows the program's own arithmetic until one doubling is left.
  bool Doubles = 2 * From.Bits == User->bits() || Extend->exists();
  // Without SVE2's bottom and top forms, only dot products widen scalable
  // vectors.
  bool FeedsDot = User->is(Op::Reduce) || any_of(User->users(), [](Node *Next) {
                    return Next->is(Op::Reduce);
                  });
  if (!Doubles || (From.Scalable && !FeedsDot) || From.Bits == 1 ||
      isUndersized(From))
    return false;
  if (User->is(Op::Reduce))
    return true;
  if (User->is(Op::Mul))
    return any_of(ArrayRef{false, true}, [&](bool Signed) {
      return all_of(User->operands(), [&](Node *Factor) {
        return fitsIn(Factor, User->bits() / 2, Signed);
      });
    });
  return User->isAny({Op::Add, Op::Sub}) ||
         (User->is(Op::Shl) && User->shiftAmount());
}

/// (a & m) | (b & ~m), with m a constant or not.
static bool isBitSelect(Node *N) {
  if (!N->is(Op::Or) ||
      !all_of(N->operands(), [](Node *Side) { return Side->is(Op::And); }))
    return false;
  for (Node *A : N->operand(0)->operands())
    for (Node *B : N->operand(1)->operands())
      if (A->complemented() == B || B->complemented() == A ||
          (A->splatValue() && B->splatValue() &&
           *A->splatValue() == ~*B->splatValue()))
        return true;
  return false;
}

/// The register operands of scalar instructions and of accesses.
static bool absorbsScalar(Node *User, Node *Operand, const Machine &Host) {
  constexpr OpSet Sums = {Op::Add, Op::Sub, Op::PtrAdd, Op::Indexed};
  std::optional<int64_t> Offset = plainOffsetOf(Operand);
  if (User->isAny(AccessOps))
    return Operand == User->operand(0) || !Operand->exists()
               ? (Offset ? Host.isLegalOffset(User, *Offset)
                         : Operand->isAny({Op::Add, Op::PtrAdd, Op::Indexed}))
               : false;
  if (Operand->bits() == 1)
    return Operand->complemented();
  if (User->is(Op::Select)) // csinc, csinv and csneg
    return Offset == 1 || Operand->complemented() ||
           (Operand->is(Op::Sub) && Operand->constantOperand(0) &&
            Operand->constantOperand(0)->isZero());
  if (Operand->isAny({Op::ZExt, Op::SExt}) && Operand->operand(0)->bits() == 1)
    return User->is(Op::Add) && Operand->is(Op::ZExt); // cinc
  if (plainOffsetOf(User))
    return false;
  if (Operand->isAny({Op::ZExt, Op::SExt}))
    return User->isAny(Sums) || User->leftShift();
  return (Operand->shiftAmount() || Operand->leftShift()) &&
         User->isAny(Sums | LogicOps) &&
         !User->constantOperand(User->operands().size() - 1);
}

/// Whether N is the subtraction that one subs makes along with a comparison.
static bool isComparedAnyway(Node *N) {
  return N->is(Op::Sub) && any_of(N->operand(0)->users(), [&](Node *User) {
           return User->is(Op::Compare) && User->operands() == N->operands();
         });
}

bool AArch64Target::absorbs(Node *User, Node *Operand) const {
  if (!Operand->Ty.isVector() && absorbsScalar(User, Operand, machine()))
    return true;
  if (User->is(Op::Extract))
    return Operand->is(Op::Load) && isPowerOf2_32(Operand->lanes());
  if (Operand->is(Op::Constant))
    return User->shiftAmount() || User->complemented() ||
           (User->Ty.Scalable && User->isAny(LogicOps) && isImmediate(Operand));
  if (Operand->complemented())
    return User->isAny({Op::And, Op::Or});
  bool Adds = User->isAny({Op::Add, Op::Sub});
  if (Operand->is(Op::Mul))
    return Adds &&
           User->operand(1)->is(Op::Mul) == (User->operand(1) == Operand);
  if (!Operand->Ty.isVector())
    return false;

  if (Operand->is(Op::And))
    return (HasSVE2 || !User->Ty.Scalable) && isBitSelect(User);
  if (Operand->isAny({Op::ZExt, Op::SExt}))
    return widensOperand(User, Operand);
  if (Operand->isAny({Op::LShr, Op::AShr}) && Operand->shiftAmount())
    return User->is(Op::Add) && !User->Ty.Scalable;
  // The widening instructions come in a second form, for the upper half.
  return Operand->is(Op::Subvector) && User->isAny(ExtendOps) &&
         !isUndersized(Operand->Ty);
}

bool AArch64Target::hasArithmeticOn(ValueType Float) const {
  return Float.Element != ValueType::BFloat &&
         (Float.Bits > 16 || HasFullFP16 || Float.Scalable);
}

std::optional<Cost> AArch64Target::scalarCost(Node *N) const {
  if (N->is(Op::Extract)) {
    Node *Vector = N->operand(0);
    std::optional<unsigned> Lane = N->constantLane();
    if (Vector->is(Op::Load))
      return 1;
    if (N->operand(1)->is(Op::LastActive) && Vector->Ty.Scalable)
      return LastElementCost;
    if (!Lane)
      return Vector->Ty.Scalable ? 1 + LastElementCost
                                 : 3 + registersFor(Vector->Ty);

    if (N->Ty.isInt())
      return TransferCost;
    return *Lane * N->bits() % 128 != 0;
  }
  if (N->isAny({Op::Trunc, Op::AnyExt}))
    return 0;
  if (N->isAny(ExtendOps))
    return N->operand(0)->isAny({Op::Extract, Op::Load}) ? 0 : 1;
  // GlobalISel does not join the two.
  if (isComparedAnyway(N) && !machine().GlobalISel)
    return 0;
  if (N->is(Op::LastActive))
    return N->operand(0)->Ty.Scalable ? 0 : 6;
  if (N->is(Op::Intrinsic)) {
    bool Divides =
        N->Imm == Intrinsic::aarch64_sdiv || N->Imm == Intrinsic::aarch64_udiv;
    bool HasFallback = N->operands().size() == 3;
    return Divides ? DivisionCost : LastElementCost + HasFallback;
  }
  if (N->Ty.Element == ValueType::BFloat &&
      N->isAny(FloatOps | OpSet{Op::FDiv}))
    return 4;
  // Bytes and halves must be extended before their upper bits count.
  constexpr OpSet SeeUpperBits =
      MinMaxOps | DivisionOps | OpSet{Op::LShr, Op::AShr, Op::Abs};
  Cost Extends = N->Ty.isInt() && N->bits() < 32 && N->isAny(SeeUpperBits) &&
                 !N->shiftAmount();
  if (N->isAny(DivisionOps | OpSet{Op::FDiv, Op::FSqrt}))
    return DivisionCost + Extends;
  if (N->isAny(MinMaxOps | OpSet{Op::Abs}))
    return (HasCSSC ? 1 : 2) + Extends;
  if (N->isAny({Op::FPToSISat, Op::FPToUISat}) && N->bits() < 32)
    return 5;
  return N->isAny(SaturatingOps) ? 4 : 1 + Extends;
}

/// An SVE operation has twice the latency of a scalar one, and often needs a
/// predicate or a movprfx besides.
std::optional<Cost> AArch64Target::scalableCost(Node *N) const {
  std::optional<SVEOperation> Predicated = matchSVEOperation(N);
  Op Opcode = Predicated ? Predicated->Opcode : N->Opcode;
  if (DivisionOps.contains(Opcode))
    return 2 * DivisionCost * std::max(32 / N->bits(), 1U);
  if (Opcode == Op::FDiv || Opcode == Op::FSqrt)
    return 2 * DivisionCost;
  if (N->Ty.Element == ValueType::BFloat && FloatOps.contains(Opcode))
    return machine().has("sve-b16b16") ? 1.5 : 8;
  if (Predicated && Predicated->Operands.size() == 3)
    return 2.5;
  return N->isAny({Op::Container, Op::Concat, Op::Subvector, Op::Bitcast}) ? 0
         : N->is(Op::Insert) ? 4
                             : 1.5;
}

Cost AArch64Target::resizeCost(ValueType Narrow, ValueType Wide,
                               bool Extends) const {
  if (Narrow.Bits == 1)
    return 2 * registersFor(Wide);
  Cost Sum = Extends && isUndersized(Narrow);
  for (unsigned Bits = Wide.Bits; Bits > Narrow.Bits; Bits /= 2)
    Sum += registersFor(Wide.withBits(Extends ? Bits : Bits / 2));
  return Sum;
}

std::optional<Cost> AArch64Target::costPerRegister(Node *N) const {
  bool OnlyNeon = !machine().HasScalableVectors || machine().GlobalISel;
  if (N->Ty.Scalable && !N->isAny({Op::Load, Op::Reload}))
    return scalableCost(N);
  if (N->isAny(FloatOps))
    return hasArithmeticOn(N->Ty) ? std::optional<Cost>(1) : std::nullopt;
  if (N->isAny(MinMaxOps))
    return N->bits() == 64 ? 2 : 1;
  // By a constant, through a high product.
  if (N->isAny(DivisionOps))
    return N->bits() == 64 ? 10 : 4;
  switch (N->Opcode) {
  case Op::Mul: {
    auto IsNarrow = [](Node *Factor) { return fitsIn(Factor, 32, false); };
    if (N->bits() < 64 || all_of(N->operands(), [](Node *Factor) {
          return Factor->isAny(ExtendOps | OpSet{Op::Constant});
        }))
      return 1;
    return !OnlyNeon ? 2 : all_of(N->operands(), IsNarrow) ? 3 : 8;
  }
  case Op::LShr:
  case Op::AShr:
    // NEON shifts right by a negated amount, which a subtraction can take up.
    return N->operand(1)->isAny({Op::Constant, Op::Sub}) ? 1 : 2;
  case Op::Load:
    if (N->has(Deinterleaving))
      return N->lanes() > 2 * N->users()[0]->lanes() ? 1.75 : 1.5;
    // LLVM loads the end of a trimmed vector piece by piece, and then moves its
    // lanes one at a time.
    if (!isPowerOf2_32(N->lanes()) && N->Ty.totalBits() % 128)
      return 1 + 8 / registersFor(N->Ty);
    [[fallthrough]];
  case Op::Reload:
    return 0.5;
  case Op::Bitcast:
    // Big-endian lanes are reversed when their width changes.
    return !N->operand(0)->Ty.isVector() ||
           (machine().BigEndian && N->bits() != N->operand(0)->bits());
  case Op::Subvector:
    return 0;
  case Op::Intrinsic:
    // A dot product starts from a register of zeros.
    return N->operands().size() == 3 ? 1.5 : 1;
  case Op::Insert:
    return 7;
  default:
    return 1;
  }
}

std::optional<Cost> AArch64Target::operationCost(Node *N) const {
  if (!N->Ty.isVector())
    return scalarCost(N);
  if (N->isAny({Op::Deinterleave, Op::Interleave})) {
    unsigned Factor = N->operands().size();
    return 1.5 * Factor * Log2_32_Ceil(Factor) *
           registersFor(N->operand(0)->Ty);
  }
  if (N->is(Op::Compare)) {
    ValueType Compared = N->operand(0)->Ty;
    auto Predicate = static_cast<CmpInst::Predicate>(N->Imm);
    bool IsFloat = CmpInst::isFPPredicate(Predicate);
    if (IsFloat && !hasArithmeticOn(Compared))
      return std::nullopt;
    return registersFor(Compared) * (1 + IsFloat + 2 * isUndersized(Compared));
  }
  if (N->bits() == 1 && N->Ty.Scalable)
    return N->is(Op::And) ? 0 : 1;
  if (N->bits() == 1 && !N->isAny(LogicOps))
    return std::nullopt;

  if (N->isAny(ResizeOps | ConvertOps)) {
    ValueType From = N->operand(0)->Ty, To = N->Ty;
    bool Converts = N->isAny(ConvertOps);
    if (Converts && !hasArithmeticOn(N->isAny(IntToFloatOps) ? To : From))
      return std::nullopt;
    if (N->is(Op::FPTrunc) && (From.Bits > 2 * To.Bits || !hasArithmeticOn(To)))
      return std::nullopt;
    // Going through a wider float would round twice, so LLVM goes by lanes.
    if (N->isAny(IntToFloatOps) && From.Bits > To.Bits && From.Bits == 64)
      return std::nullopt;
    Cost Steps = From.Bits < To.Bits ? resizeCost(From, To, true)
                                     : resizeCost(To, From, false);
    return Steps + Converts * (To.Scalable ? 1.5 : 1) *
                       std::max(registersFor(From), registersFor(To));
  }

  std::optional<Cost> Each = costPerRegister(N);
  if (!Each)
    return std::nullopt;
  return *Each * registersFor(N->Ty) + 2 * isUndersized(N->Ty);
}

/// Whether one uzp, zip, trn, ext or dup does it.
static bool isOnePermute(const RegisterFill &Fill) {
  unsigned Count = Fill.Mask.size();
  int First = *find_if(Fill.Mask, [](int Lane) { return Lane >= 0; });
  return Fill.isBroadcast() || Fill.hasStride(1) || Fill.hasStride(2) ||
         Fill.follows([&](unsigned I) { return First + 2 * I % Count; }) ||
         Fill.follows([&](unsigned I) { return First + I / 2; }) ||
         Fill.follows([&](unsigned I) { return First + I / 2 * 2; });
}

Target::FillCost AArch64Target::fillCost(const RegisterFill &Whole) const {
  Cost Inserts = TransferCost * Whole.Scalars;
  if (!Whole.SourceRegisters)
    return {Inserts};
  if (Whole.Mask.size() * Whole.LaneBits < LeastVectorBits)
    return {Inserts + 2 * static_cast<Cost>(Whole.Mask.size())};
  RegisterFill Fill = Whole.widened();
  unsigned Ways = Fill.SourceRegisters + Fill.HasConstants;
  if (Ways == 1 && Fill.keepsPositions())
    return {Inserts};
  if (Ways <= 2 &&
      ((isOnePermute(Fill) && !Fill.HasConstants) || Fill.Capacity == 2))
    return {Inserts + 1};
  // tbl makes zeros for free, and constants are mostly that.
  return {Inserts + 0.5 * Fill.SourceRegisters + 0.75, true};
}
