// Roughly the number of micro-operations that LLVM's lowering takes.

#include "Core/Facts.h"
#include "Core/LaneTrace.h"
#include "Rules/Address/Address.h"
#include "X86/Packs.h"
#include "X86/X86Target.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;
using namespace recombine;

bool X86Target::isImmediate(Node *Constant) const {
  const APInt *Value = Constant->splatValue();
  return Value && (Value->isZero() || Value->isAllOnes());
}

/// base + index * scale + offset, in an access or an lea.
static bool isPartOfAddress(Node *User, Node *Operand, const Machine &Host) {
  constexpr OpSet Sums = {Op::Add, Op::PtrAdd, Op::Indexed};
  std::optional<int64_t> Offset = plainOffsetOf(Operand);
  if (User->isAny(AccessOps))
    return Offset ? Host.isLegalOffset(User, *Offset) : Operand->isAny(Sums);
  if (plainOffsetOf(User))
    return Operand->isAny(Sums) && !Offset;
  return User->isAny(Sums) && Operand->leftShift().value_or(4) <= 3;
}

/// adc and sbb take in an unsigned comparison, or one with zero.
static bool isCarry(Node *User, Node *Bit) {
  if (!User->isAny({Op::Add, Op::Sub}) || !Bit->is(Op::ZExt))
    return false;
  Node *Test = Bit->operand(0);
  Test = Test->complemented() ? Test->complemented() : Test;
  if (!Test->is(Op::Compare))
    return false;
  auto Predicate = static_cast<CmpInst::Predicate>(Test->Imm);
  const APInt *Bound = Test->constantOperand(1);
  return CmpInst::isUnsigned(Predicate) ||
         (ICmpInst::isEquality(Predicate) && Bound && Bound->isZero());
}

/// Whether Side is one side of a clamp that a signed pack, or packuswb, does.
static bool isPackedClamp(Node *User, Node *Side) {
  Node *End = User->isAny(MinMaxOps) && User->exists() && User->hasOneUse()
                  ? User->users()[0]
                  : User;
  if (!End->is(Op::Trunc) || Side->bits() > 32 || End->bits() < 8)
    return false;
  Node *Clamp = End->operand(0);
  return any_of(ArrayRef{true, End->bits() != 8}, [&](bool Signed) {
    Node *Bare = beforeClamp(Clamp, End->bits(), Signed);
    return Bare && Bare != Clamp && Bare != Side;
  });
}

bool X86Target::absorbs(Node *User, Node *Operand) const {
  if (!Operand->Ty.isVector() &&
      (isPartOfAddress(User, Operand, machine()) || isCarry(User, Operand) ||
       (Operand->bits() == 1 && Operand->complemented())))
    return true;
  if (Operand->Ty.isVector() && Operand->isAny(MinMaxOps) && !HasAVX512 &&
      isPackedClamp(User, Operand))
    return true;
  if (isShuffle(Operand) && addsPairs(User))
    return true;
  if (Operand->is(Op::Constant))
    return User->shiftAmount().has_value() && User->bits() > 8;
  if (User->is(Op::Extract))
    return Operand->is(Op::Load) && isPowerOf2_32(Operand->lanes());
  if (Operand->complemented())
    return User->is(Op::And) && (User->Ty.isVector() || HasBMI);
  // pmuldq and pmuludq extend their factors.
  if (User->is(Op::Mul) && User->bits() == 64 && User->Ty.isVector() &&
      (!HasAVX2 || User->Ty.totalBits() <= BlockBits) &&
      Operand->isAny(ExtendOps) && Operand->operand(0)->bits() == 32)
    return Operand->is(Op::ZExt) || HasSSE41;
  // One pshufb both gathers and zeroes.
  return User->is(Op::ZExt) && HasSSSE3 && User->Ty.isVector() &&
         User->Ty.totalBits() <= BlockBits && isShuffle(Operand) &&
         trace({Operand}).isInVector() &&
         trace({Operand}).Source->Ty.totalBits() <= BlockBits;
}

/// LLVM does such a sum in lanes of Bits, and drops its truncation.
static bool addsExtensions(Node *N, unsigned Bits) {
  return N && N->isAny({Op::Add, Op::Sub}) &&
         all_of(N->operands(), [&](Node *Term) {
           return Term->isAny(ExtendOps) && Term->operand(0)->bits() == Bits;
         });
}

Cost X86Target::costOfHiding(Node *Extension) const {
  // An average needs no extension, and one permute separates each field for it.
  auto IsAveraged = [&](Node *Sum) {
    return addsExtensions(Sum, Sum->bits() / 2) && Sum->hasOneUse() &&
           isAverage(Sum->users()[0], Sum->bits() / 2);
  };
  if (HasAVX512 && any_of(Extension->users(), IsAveraged))
    return 2 * registersFor(Extension->Ty);
  // Without pmulld, only a product of two sign extensions becomes a pmaddwd.
  auto IsFactor = [](Node *N) {
    return N->is(Op::SExt) && N->bits() == 32 && N->operand(0)->bits() == 16;
  };
  if (HasSSE41 || !IsFactor(Extension))
    return 0;
  return 3.0 * registersFor(Extension->Ty) *
         count_if(Extension->users(), [&](Node *User) {
           return User->is(Op::Mul) && all_of(User->operands(), IsFactor);
         });
}

bool X86Target::hasArithmeticOn(ValueType Float) const {
  return Float.Element == ValueType::Float && (Float.Bits > 16 || HasFP16);
}

Cost X86Target::extractCost(Node *N) const {
  Node *Vector = N->operand(0);
  if (Vector->is(Op::Load))
    return 1;
  std::optional<unsigned> Lane = N->constantLane();
  // A store and a load, and the wait for one to reach the other.
  if (!Lane)
    return 3 + registersFor(Vector->Ty);
  unsigned Bit = *Lane * N->bits() % std::max(machine().VectorBits, BlockBits);
  Cost Transfer = !N->Ty.isInt() ? 0 : N->bits() == 8 && !HasSSE41 ? 2 : 1;
  return Transfer + (Bit >= BlockBits) + (Bit % BlockBits != 0);
}

std::optional<Cost> X86Target::scalarCost(Node *N) const {
  if (N->is(Op::Extract))
    return extractCost(N);
  if (N->isAny({Op::Trunc, Op::AnyExt}))
    return 0;
  if (N->is(Op::ZExt) && (N->operand(0)->bits() == 32 ||
                          N->operand(0)->isAny({Op::Extract, Op::Load})))
    return 0;
  // LLVM may turn a cmov into a branch, which would leak the condition.
  if (N->is(Op::Select) && !N->exists())
    return std::nullopt;
  if (N->isAny(MinMaxOps | OpSet{Op::Abs}) ||
      (N->isAny(ExtendOps) && N->operand(0)->bits() == 1))
    return 2;
  if (N->isAny(FloatMinMaxOps))
    return 3;
  if (N->is(Op::Select) && !N->Ty.isInt())
    return 2;
  return N->isAny(SaturatingOps | OpSet{Op::Reduce}) ? 3 : 1;
}

Cost X86Target::multiplyCost(Node *N) const {
  auto BothFit = [&](unsigned Bits, bool Signed = false) {
    return all_of(N->operands(),
                  [&](Node *Factor) { return fitsIn(Factor, Bits, Signed); });
  };
  switch (N->bits()) {
  case 8:
    return 6;
  case 16:
    return 1;
  case 32:
    // pmaddwd, where the high half of one factor is zero.
    if (BothFit(16, true) && any_of(N->operands(), [](Node *Factor) {
          return fitsIn(Factor, 15, /*Signed=*/false);
        }))
      return 1;
    // Without pmulld: by pmaddwd, by pmullw and pmulhuw, or by two pmuludq.
    // field-madd sees to the first for a new product.
    if (HasSSE41 || (BothFit(16, true) &&
                     (!N->exists() || N->operand(1)->is(Op::Constant))))
      return 2;
    return BothFit(16) ? 3 : BothFit(16, true) ? (N->lanes() < 4 ? 2 : 5) : 7;
  default:
    return BothFit(32) ? 1 : HasAVX512 ? 3 : 8;
  }
}

Cost X86Target::shiftCost(Node *N) const {
  bool LacksSign =
      N->is(Op::AShr) && (N->bits() == 8 || (N->bits() == 64 && !HasAVX512));
  Cost Fixup = (N->bits() == 8) + (N->bits() == 8 ? 2
                                   : HasSSE41     ? 3
                                                  : 5) *
                                      LacksSign;
  if (N->shiftAmount())
    return 1 + Fixup;
  bool PerLane = N->bits() >= 32 ? HasAVX2 : N->bits() == 16 && HasAVX512;
  return PerLane ? 1 + Fixup : 14;
}

Cost X86Target::compareCost(Node *N) const {
  auto Predicate = static_cast<CmpInst::Predicate>(N->Imm);
  if (HasAVX512)
    return 1;
  if (CmpInst::isFPPredicate(Predicate))
    return HasAVX ? 1 : 2;
  if (N->operand(0)->bits() == 64 && !HasSSE42)
    return 8;
  if (CmpInst::isUnsigned(Predicate))
    return 3;
  return Predicate == CmpInst::ICMP_EQ || CmpInst::isStrictPredicate(Predicate)
             ? 1
             : 2;
}

Cost X86Target::extendCost(Node *N) const {
  Node *From = N->operand(0);
  unsigned Registers = registersFor(N->Ty);
  if (From->bits() == 1)
    return 2 * Registers;
  // LLVM joins this pair into shifts, and has no such shift of 64 bits.
  if (N->is(Op::SExt) && N->bits() == 64 && !HasAVX512 && From->is(Op::Trunc))
    return 5 * Registers;
  if (HasSSE41)
    return From->isLoaded() ? Registers
                            : 2 * Registers - registersFor(From->Ty);
  // No shift keeps the sign of 64 bits, so a comparison makes it.
  Cost Sum = N->is(Op::SExt) ? Registers * (N->bits() == 64 ? 2.5 : 1) : 0;
  for (unsigned Bits = N->bits(); Bits > From->bits(); Bits /= 2)
    Sum += registersFor(N->Ty.withBits(Bits));
  return Sum;
}

Cost X86Target::truncateCost(Node *N) const {
  Node *From = N->operand(0);
  if (N->exists() && addsExtensions(trace({From}).Source, N->bits()))
    return registersFor(N->Ty);
  unsigned Registers = registersFor(From->Ty);
  // field-pack sees to it that a new truncation is permuted only once.
  bool IsPacked = !N->exists() && N->Ty.totalBits() >= BlockBits;
  if (HasAVX512 && !(IsPacked && Registers > 1))
    return 3 * Registers - registersFor(N->Ty);
  // Packs saturate, so their input must be in range.
  Cost Sum = 0;
  bool SignedOnly = !HasSSE41 && N->bits() == 16;
  ConstantRange Known =
      N->exists() ? N->graph().program().range(From->origin()) : rangeOf(From);
  if (N->bits() != 32 && Known.getMinSignedBits() > N->bits() &&
      Known.getActiveBits() > N->bits() - SignedOnly &&
      !(From->is(Op::LShr) && From->shiftAmount() == N->bits()))
    Sum += Registers * (1 + (SignedOnly && !IsPacked));
  for (unsigned Bits = From->bits() / 2; Bits >= N->bits(); Bits /= 2) {
    ValueType Step = N->Ty.withBits(Bits);
    bool Permutes = HasAVX2 && Step.totalBits() >= BlockBits &&
                    (!IsPacked || Bits == N->bits());
    Sum += registersFor(Step) * (1 + Permutes);
  }
  return Sum;
}

std::optional<Cost> X86Target::convertCost(Node *N) const {
  ValueType From = N->operand(0)->Ty, To = N->Ty;
  Cost Registers = std::max(registersFor(From), registersFor(To));
  if (N->isAny({Op::FPExt, Op::FPTrunc}))
    return hasArithmeticOn(From) && hasArithmeticOn(To)
               ? std::optional(2 * Registers)
               : std::nullopt;
  auto [Int, Float] = To.isInt() ? std::pair(To, From) : std::pair(From, To);
  if (!hasArithmeticOn(Float) || (Int.Bits == 64 && !HasAVX512))
    return std::nullopt;
  if (Int.Bits < 32)
    return (HasSSE41 ? 2 : 3) * Registers;
  if (N->isAny({Op::UIToFP, Op::FPToUI}) && !HasAVX512)
    return 6 * Registers;
  return Int.Bits == Float.Bits ? Registers : 1.5 * Registers;
}

std::optional<Cost> X86Target::costPerRegister(Node *N) const {
  if (N->isAny(FloatOps)) {
    if (!hasArithmeticOn(N->Ty) || (N->is(Op::FMA) && !HasFMA))
      return std::nullopt;
    if (N->isAny({Op::FMinimum, Op::FMaximum}))
      return 8;
    return N->isAny(FloatMinMaxOps) ? (HasSSE41 ? 3 : 5) : 1;
  }
  if (N->isAny(ShiftOps))
    return shiftCost(N);
  if (N->isAny(MinMaxOps | OpSet{Op::Abs})) {
    if (N->bits() == 64)
      return HasAVX512 ? 1 : HasSSE42 ? 5 : 12;
    bool InSSE2 = N->bits() == 8
                      ? N->isAny({Op::UMin, Op::UMax})
                      : N->bits() == 16 && N->isAny({Op::SMin, Op::SMax});
    return HasSSE41 || InSSE2 ? 1 : 5;
  }
  if (N->isAny(SaturatingOps))
    return N->bits() <= 16 ? 1 : 8;
  // It rounds toward zero by two shifts and an addition.
  if (const APInt *By = N->is(Op::SDiv) ? N->constantOperand(1) : nullptr;
      By && By->isPowerOf2() && N->bits() == 32)
    return 4;
  // By a constant, through a high product.
  if (N->isAny(DivisionOps))
    return N->bits() == 16 ? 3 : N->bits() == 64 ? 24 : 8;
  switch (N->Opcode) {
  case Op::Mul:
    return multiplyCost(N);
  case Op::Select:
    return HasAVX512 ? 1 : HasSSE41 ? 2 : 3;
  case Op::Load:
  case Op::Reload:
    // The end of a trimmed vector is loaded and inserted piece by piece.
    return 0.5 +
           2.0 * popcount<unsigned>(N->Ty.bytes() % 16 & (N->Ty.bytes() - 1)) /
               registersFor(N->Ty);
  case Op::Bitcast:
    return !N->operand(0)->Ty.isVector();
  case Op::Insert:
    // LLVM compares lane numbers where it has mask registers.
    return HasAVX512 ? 3 : 8;
  case Op::Deinterleave:
    return 3 * Log2_32_Ceil(N->operands().size());
  default:
    return 1;
  }
}

std::optional<Cost> X86Target::operationCost(Node *N) const {
  if (!N->Ty.isVector())
    return scalarCost(N);
  if (N->is(Op::Compare)) {
    ValueType Compared = N->operand(0)->Ty;
    if (!Compared.isInt() && !hasArithmeticOn(Compared))
      return std::nullopt;
    return compareCost(N) * registersFor(Compared);
  }
  if (N->bits() == 1 && !N->isAny(LogicOps | OpSet{Op::Select}))
    return std::nullopt;
  if (N->isAny(ExtendOps))
    return extendCost(N);
  if (N->is(Op::Trunc))
    return truncateCost(N);
  if (N->isAny(ConvertOps))
    return convertCost(N);
  std::optional<Cost> Each = costPerRegister(N);
  return Each ? std::optional(*Each * registersFor(N->Ty)) : std::nullopt;
}

Target::FillCost X86Target::permuteCost(const RegisterFill &Fill) const {
  unsigned Sources = Fill.SourceRegisters, Bits = Fill.LaneBits;
  if (Fill.keepsPositions()) {
    Cost Blend = HasAVX512 || (HasSSE41 && Bits > 8) ? 1 : HasSSE41 ? 2 : 3;
    return {(Sources - 1) * Blend + Fill.HasConstants,
            Sources > 1 && Bits == 8};
  }
  bool Crosses = Fill.crosses(BlockBits);
  int First = *find_if(Fill.Mask, [](int Lane) { return Lane >= 0; });
  unsigned Ways = Sources + Fill.HasConstants;
  Cost Merges = std::max(Ways - 1, 1U);
  Cost Fixup = Ways > 1 && Crosses && !HasAVX512;
  if (Fill.follows([&](unsigned I) { return First + I / Ways; }))
    // Four vectors of 16-bit lanes are interleaved block by block.
    return {std::max(Log2_32_Ceil(Ways), 1U) +
            Fixup * (Ways > 2 && Bits == 16 ? 6 : 1)};
  // Each lane twice is an unpack of a register with itself.
  if (Ways == 1 && Fill.follows([&](unsigned I) { return First + I / 2; }))
    return {1 + 0.5 * Crosses};
  if (HasAVX2 && Ways > 1 && Bits < 32 &&
      Fill.follows([&](unsigned I) { return First - I / Ways; }))
    return {Log2_32_Ceil(Ways) + 2 + Fixup, true};
  if (Bits >= 32 && HasAVX512 && Sources == 2)
    return {1, Crosses};
  if (Bits >= 32)
    return {Merges + Fixup, Bits == 32 && Crosses && !Fill.isBroadcast()};
  // Without pshufb, LLVM packs every second byte well and little else.
  bool IsStrided = isPowerOf2_32(Sources) && Fill.hasStride(Sources);
  if (!HasSSSE3 && Bits == 8 && !IsStrided)
    return {12.0 * Sources};
  if (!HasSSSE3)
    return {(Bits == 16 || Sources > 1 ? 2.0 : 4.0) * Sources + Ways - 1};
  if (Fill.isBroadcast())
    return {1.0 + Crosses, First != 0};
  if (Crosses && (HasVBMI || (HasAVX512 && Bits == 16)))
    return {1.5 * Merges, true};
  // Whole blocks are put side by side first.
  if (Fill.SourceBits <= BlockBits && Sources > 1 &&
      Sources * BlockBits <= Fill.Mask.size() * Bits)
    return {static_cast<Cost>(Sources), true};
  // LLVM takes three fields apart by blends and pshufb, block by block.
  if (Fill.hasStride(3)) {
    auto Blocks =
        static_cast<Cost>(divideCeil(3 * Fill.Mask.size() * Bits, BlockBits));
    return {Bits == 8 ? 2 * Blocks - 1 : Blocks, true};
  }
  // Unless a pack will do, each source is brought across on its own.
  if (Crosses && !Fill.hasStride(2))
    return {3.0 * Sources + (Sources > 2), true};
  // pshufb makes zeros for free, and constants are mostly that.
  return {2.0 * Sources - 1 + Crosses, true};
}

Target::FillCost X86Target::fillCost(const RegisterFill &Fill) const {
  FillCost Total =
      Fill.SourceRegisters ? permuteCost(Fill.widened()) : FillCost{0};
  // LLVM takes one field out of a vector of odd length well. For anything else
  // it cuts the vector up, often down to single lanes.
  if (Fill.SourceRegisters && !isPowerOf2_32(Fill.SourceBits) &&
      none_of(seq(1U, 5U), [&](unsigned N) { return Fill.hasStride(N); }))
    Total.Instructions *= 4;
  // The first goes in by a plain move, the others by a move and a shuffle.
  bool OnlyFirst = Fill.Scalars && all_of(drop_begin(Fill.Mask), [](int Lane) {
                     return Lane == RegisterFill::Undefined;
                   });
  Total.Instructions += 2 * Fill.Scalars - OnlyFirst;
  // movd and movq load straight into a vector register.
  if (Fill.LaneBits >= 32 && !OnlyFirst)
    Total.Instructions -= Fill.LoadedScalars;
  return Total;
}
