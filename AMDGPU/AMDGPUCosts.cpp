// Roughly the number of instructions that LLVM's lowering takes.

#include "AMDGPU/AMDGPUTarget.h"
#include "Core/Facts.h"
#include "Core/LaneTrace.h"
#include "Rules/Address/Address.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;
using namespace recombine;

bool AMDGPUTarget::isImmediate(Node * /*Constant*/) const { return true; }

bool AMDGPUTarget::foldsOffset(Node *Access, Node *Address) const {
  std::optional<int64_t> Offset = plainOffsetOf(Address);
  if (!Offset || !machine().isLegalOffset(Access, *Offset))
    return false;
  // The hardware looks at the base alone to tell a flat address's aperture, and
  // before gfx12 wants a scratch base that is not negative. LLVM checks both.
  if (Address->is(Op::Or) || Access->has(BoundsChecked))
    return true;
  if (Access->Imm == AMDGPUAS::FLAT_ADDRESS)
    return Address->has(InBounds);
  return Access->Imm != AMDGPUAS::PRIVATE_ADDRESS || Address->exists() ||
         Address->has(NoUnsignedWrap);
}

/// A global access takes a uniform base and a 32-bit offset for each thread.
static bool isScalarBaseForm(Node *N) {
  return N->is(Op::PtrAdd) && N->bits() == 64 && N->operand(1)->is(Op::ZExt) &&
         N->operand(1)->operand(0)->bits() == 32 && isUniform(N->operand(0));
}

bool AMDGPUTarget::absorbs(Node *User, Node *Operand) const {
  if (User->isAny(AccessOps))
    return foldsOffset(User, Operand) || isScalarBaseForm(Operand);
  if ((plainOffsetOf(User) && isScalarBaseForm(Operand)) ||
      (isScalarBaseForm(User) && Operand->is(Op::ZExt)))
    return true;
  // Lanes that are extended one by one need not be brought together first.
  if (User->isAny(ExtendOps | ConvertOps) && User->Ty.isVector() &&
      User->bits() >= RegisterBits && isShuffle(Operand))
    return true;
  // SDWA extends a byte or a half as part of the next operation.
  if (HasSubwordOperands && User->Ty.isVector() && Operand->isAny(ExtendOps) &&
      Operand->bits() == RegisterBits && Operand->operand(0)->bits() >= 8)
    return User->isAny(LanewiseOps);
  // v_addc takes a condition, and v_lshl_add a shift.
  if (Operand->bits() == 1)
    return Operand->complemented();
  if (User->isAny({Op::Add, Op::Sub, Op::PtrAdd}) &&
      User->bits() == RegisterBits && !User->Ty.isVector() &&
      !plainOffsetOf(User))
    return (Operand->is(Op::ZExt) && Operand->operand(0)->bits() == 1) ||
           (Operand->leftShift() && !User->is(Op::Sub));
  if (User->is(Op::Extract))
    return Operand->is(Op::Load);
  if (Operand->is(Op::Constant))
    return true;
  // v_bfi takes a whole bit select, v_and_or and v_lshl_or two operations.
  if (Operand->complemented())
    return User->is(Op::And);
  if (User->is(Op::Or) && User->bits() == RegisterBits)
    return Operand->isAny({Op::And, Op::Shl}) &&
           (Operand == User->operand(0) ||
            !User->operand(0)->isAny({Op::And, Op::Shl}));
  // v_bfe shifts and masks.
  return User->bits() == RegisterBits && Operand->shiftAmount() &&
         ((User->is(Op::And) && User->constantOperand(1) &&
           Operand->is(Op::LShr)) ||
          (User->shiftAmount() && !User->is(Op::Shl) && Operand->is(Op::Shl)));
}

Cost AMDGPUTarget::extractCost(Node *N) const {
  ValueType Vector = N->operand(0)->Ty;
  if (N->operand(0)->is(Op::Load))
    return 1;
  // LLVM computes a constant lane alone; a new vector operation would keep its
  // neighbours alive.
  if (N->constantLane() && N->bits() < RegisterBits &&
      !N->operand(0)->exists() && N->operand(0)->isAny(LanewiseOps))
    return Vector.Lanes;
  // Instructions can often take part of a register as an operand.
  if (std::optional<unsigned> Lane = N->constantLane())
    return *Lane * N->bits() % RegisterBits ? 0.5 : 0;
  if (N->bits() < RegisterBits && Vector.totalBits() <= 64)
    return N->operand(0)->isAny(LanewiseOps) ? 2 + Vector.Lanes : 1.5;
  // A select for each lane. Reads of the same lane share the compares.
  return (Vector.Lanes - 1) * divideCeil(N->bits(), RegisterBits);
}

std::optional<Cost> AMDGPUTarget::operationCost(Node *N) const {
  if (N->is(Op::Extract))
    return extractCost(N);
  unsigned Lanes = N->Ty.count(), Registers = divideCeil(N->Ty.totalBits(), 32);
  // LLVM merges and widens loads itself, and unpacks what it knows better.
  if (N->is(Op::Reload))
    return std::nullopt;
  if (N->is(Op::Load))
    return divideCeil(Registers, 4);
  // Bytes live in a register each, and are packed or unpacked here.
  if (N->is(Op::Bitcast)) {
    Node *From = N->operand(0);
    bool Packs = From->bits() == 8 && From->Ty.isVector() &&
                 !From->isAny({Op::Load, Op::Reload, Op::Freeze, Op::Bitcast,
                               Op::Concat, Op::Subvector, Op::Constant});
    return Packs ? From->lanes() - Registers : 0;
  }
  if (N->isAny({Op::Trunc, Op::AnyExt}) && N->bits() != 16)
    return 0;
  if (N->isAny(ResizeOps) && N->Ty.isVector())
    return (N->is(Op::Trunc) ? 0 : Lanes) + (N->bits() == 16 ? Registers : 0);
  if (N->isAny({Op::Trunc, Op::CarryOut}))
    return 0;
  if (N->is(Op::ZExt) && N->operand(0)->bits() > 1)
    return 1;
  if (N->is(Op::Deinterleave) || (N->is(Op::Insert) && !isShuffle(N)))
    return N->bits() < RegisterBits ? Lanes : 2 * Registers;

  if (N->Ty.isVector() && N->bits() == 16) {
    constexpr OpSet Packed =
        ModularOps | ShiftOps | MinMaxOps | SaturatingOps | FloatOps;
    bool IsPacked = HasPackedMath && N->isAny(Packed) &&
                    N->Ty.Element != ValueType::BFloat && !isUniform(N);
    return IsPacked || N->isAny(LogicOps) ? Registers : Lanes + 2 * Registers;
  }
  Cost Each = N->bits() > RegisterBits ? 2 : 1;
  if (N->is(Op::Indexed))
    return Each * (1 + count_if(N->Mask, [](int Scale) { return Scale != 1; }));
  if (N->is(Op::Mul) && N->bits() >= RegisterBits && !N->leftShift())
    Each *= 4;
  return Each * Lanes;
}

Target::FillCost AMDGPUTarget::fillCost(const RegisterFill &Fill) const {
  unsigned Ways = Fill.SourceRegisters + Fill.Scalars + Fill.HasConstants;
  if (Fill.LaneBits >= RegisterBits || (Ways <= 1 && Fill.keepsPositions()))
    return {0};
  return {Fill.LaneBits == 16 ? 1 : static_cast<Cost>(Fill.Mask.size()) - 1};
}
