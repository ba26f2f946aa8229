// From IR values to recipe steps.

#include "Core/IR/IRProgram.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Operator.h"

using namespace llvm;
using namespace recombine;

/// The steps that extract.last.active stands for, as SelectionDAG has them.
enum LastActivePart : uint8_t { Result, AnyLane, Element, LaneNumber };

static Op opForIntrinsic(Intrinsic::ID ID) {
  switch (ID) {
#define IR_INTRINSIC(Name, Which)                                              \
  case Intrinsic::Which:                                                       \
    return Op::Name;
#include "Core/IR/IROps.def"
  default:
    return Op::Intrinsic;
  }
}

Op recombine::opForIR(const Value *V) {
  if (const auto *Call = dyn_cast<IntrinsicInst>(V))
    return opForIntrinsic(Call->getIntrinsicID());
  const auto *I = dyn_cast<Instruction>(V);
  switch (I ? I->getOpcode() : 0) {
#define IR_OPCODE(Name, Opcode)                                                \
  case Instruction::Opcode:                                                    \
    return Op::Name;
#include "Core/IR/IROps.def"
  case Instruction::FCmp:
    return Op::Compare;
  default:
    return Op::Opaque;
  }
}

static uint32_t flagsOf(const Instruction &I) {
  uint32_t Flags = 0;
  auto Set = [&](Flag Which, bool On) { Flags |= On ? Which : 0U; };
  if (isa<OverflowingBinaryOperator, TruncInst>(I)) {
    Set(NoUnsignedWrap, I.hasNoUnsignedWrap());
    Set(NoSignedWrap, I.hasNoSignedWrap());
  } else if (isa<FPMathOperator>(I)) {
    Set(NoNaNs, I.hasNoNaNs());
    Set(NoInfs, I.hasNoInfs());
    Set(NoSignedZeros, I.hasNoSignedZeros());
    Set(AllowReciprocal, I.hasAllowReciprocal());
    Set(AllowContract, I.hasAllowContract());
    Set(ApproxFunc, I.hasApproxFunc());
    Set(AllowReassoc, I.hasAllowReassoc());
  } else if (I.hasPoisonGeneratingFlags()) {
    Set(Exact, isa<PossiblyExactOperator>(I));
    Set(Disjoint, isa<PossiblyDisjointInst>(I));
    Set(NonNegative, isa<PossiblyNonNegInst>(I));
    Set(SameSign, isa<ICmpInst>(I));
    Set(InBounds, isa<GetElementPtrInst>(I));
  }
  return Flags;
}

static bool describeConstant(Constant *C, Description &Into) {
  auto Take = [&](Constant *Lane) {
    if (auto *Int = dyn_cast_if_present<ConstantInt>(Lane))
      Into.ValueStorage.push_back(Int->getValue());
    else if (auto *Float = dyn_cast_if_present<ConstantFP>(Lane))
      Into.ValueStorage.push_back(Float->getValue().bitcastToAPInt());
    else
      return false;
    return true;
  };
  if (!Into.Ty.isFixedVector())
    return Take(Into.Ty.Scalable ? C->getSplatValue() : C);
  return all_of(seq(Into.Ty.Lanes),
                [&](unsigned I) { return Take(C->getAggregateElement(I)); });
}

ValueType IRProgram::valueTypeOf(Type *Ty) const {
  if (Ty->isPointerTy()) {
    const DataLayout &Layout = F.getDataLayout();
    unsigned Bits = Layout.getPointerTypeSizeInBits(Ty);
    bool IsPlain = Bits <= ValueType::MaxBits &&
                   !Layout.isNonIntegralPointerType(Ty) &&
                   Bits == Layout.getIndexTypeSizeInBits(Ty);
    return IsPlain ? ValueType{ValueType::Pointer, false, Bits} : ValueType();
  }
  if (!Ty->isIntOrIntVectorTy() && !Ty->isFPOrFPVectorTy())
    return {};
  auto *Vector = dyn_cast<VectorType>(Ty);
  ValueType Result{Ty->isIntOrIntVectorTy()            ? ValueType::Int
                   : Ty->getScalarType()->isBFloatTy() ? ValueType::BFloat
                                                       : ValueType::Float,
                   Ty->isScalableTy(), Ty->getScalarSizeInBits(),
                   Vector ? Vector->getElementCount().getKnownMinValue() : 0};
  return Result.isReadable() ? Result : ValueType();
}

bool IRProgram::describeAddress(GetElementPtrInst &GEP,
                                Description &Into) const {
  SmallMapVector<Value *, APInt, 4> Scaled;
  APInt Offset(Into.Ty.Bits, 0);
  if (!GEP.collectOffset(F.getDataLayout(), Into.Ty.Bits, Scaled, Offset))
    return false;
  Into.Imm = Offset.getSExtValue();
  Into.Operands.push_back(handleOf(GEP.getPointerOperand()));
  for (const auto &[Index, Scale] : Scaled) {
    if (!Scale.isSignedIntN(32) ||
        Index->getType()->getScalarSizeInBits() > Into.Ty.Bits)
      return false;
    Into.Operands.push_back(handleOf(Index));
    Into.MaskStorage.push_back(static_cast<int>(Scale.getSExtValue()));
  }
  return true;
}

bool IRProgram::describeCall(CallInst &Call, unsigned Part,
                             Description &Into) const {
  Intrinsic::ID ID = Call.getIntrinsicID();
  auto Argument = [&](unsigned I) { return handleOf(Call.getArgOperand(I)); };
  if (ID == Intrinsic::experimental_vector_extract_last_active) {
    constexpr Op Opcodes[] = {Op::Select, Op::AnyActive, Op::Extract,
                              Op::LastActive};
    Into.Opcode = Opcodes[Part];
    if (Part == Result)
      Into.Operands = {{&Call, AnyLane}, {&Call, Element}, Argument(2)};
    else if (Part == Element)
      Into.Operands = {Argument(0), {&Call, LaneNumber}};
    else
      Into.Operands = {Argument(1)};
    if (Part == AnyLane || Part == LaneNumber)
      Into.Ty = ValueType::integer(Part == AnyLane ? 1 : 64);
    return true;
  }

  for (unsigned I = 0; I != (Into.Opcode == Op::Abs ? 1 : Call.arg_size()); ++I)
    Into.Operands.push_back(Argument(I));
  if (auto *Parts = dyn_cast<StructType>(Call.getType())) {
    bool Loads = T.deinterleavingLoadFactor(ID);
    if (Loads && Call.arg_size() == 2) {
      auto *Predicate = dyn_cast<Constant>(Call.getArgOperand(0));
      if (!Predicate || !Predicate->isAllOnesValue())
        return false;
      Into.Operands = {Argument(1)};
    }
    Into.Opcode = Loads ? Op::Load : Op::Deinterleave;
    Into.Flags = Loads ? Deinterleaving : 0U;
    Into.Ty = valueTypeOf(Parts->getElementType(0));
    Into.Ty.Lanes *= Parts->getNumElements();
    return Loads || getDeinterleaveIntrinsicFactor(ID);
  }
  if (getInterleaveIntrinsicFactor(ID))
    Into.Opcode = Op::Interleave;
  else if (Into.Opcode == Op::Intrinsic)
    Into.Imm = ID;
  return Call.doesNotAccessMemory() && !Call.isStrictFP() &&
         (Into.Opcode != Op::AnyActive || Into.Ty.Bits == 1);
}

bool IRProgram::describeInstruction(Instruction &I, Description &Into) const {
  switch (Into.Opcode) {
  case Op::Indexed:
    return describeAddress(cast<GetElementPtrInst>(I), Into);
  case Op::Load:
  case Op::Store:
    Into.Ty = valueTypeOf(getLoadStoreType(&I));
    Into.Imm = getLoadStoreAddressSpace(&I);
    if (I.isVolatile() || I.isAtomic() ||
        I.hasMetadata(LLVMContext::MD_nontemporal))
      Into.Flags = SpecialAccess;
    for (Value *Operand : reverse(I.operand_values()))
      Into.Operands.push_back(handleOf(Operand));
    return true;
  case Op::Stride: {
    auto *Whole = dyn_cast<CallInst>(I.getOperand(0));
    Description Parts;
    if (!Whole || !Whole->getIntrinsicID() || !describeCall(*Whole, 0, Parts))
      return false;
    Into.Imm = cast<ExtractValueInst>(I).getIndices()[0];
    break;
  }
  case Op::Shuffle:
    if (Into.Ty.Scalable) {
      Value *Scalar = getSplatValue(&I);
      Into.Opcode = Op::Splat;
      Into.Operands.push_back(handleOf(Scalar));
      return Scalar;
    }
    append_range(Into.MaskStorage, cast<ShuffleVectorInst>(I).getShuffleMask());
    break;
  case Op::Compare:
    Into.Imm = cast<CmpInst>(I).getPredicate();
    break;
  case Op::Select:
    if (I.getOperand(0)->getType()->isVectorTy() != Into.Ty.isVector())
      return false;
    break;
  default:
    break;
  }
  for (Value *Operand : I.operand_values())
    Into.Operands.push_back(handleOf(Operand));
  return true;
}

void IRProgram::describe(Handle Value, Description &Into) {
  llvm::Value *V = irValueOf(Value);
  ValueType Own = Into.Ty = valueTypeOf(V->getType());
  bool IsRead = false;
  if (auto *I = dyn_cast<Instruction>(V)) {
    Into.Opcode = opForIR(I);
    Into.Flags = flagsOf(*I);
    auto *Call = dyn_cast<CallInst>(I);
    // Unreachable code may use itself.
    IsRead =
        Into.Opcode != Op::Opaque &&
        (Call ? describeCall(*Call, Value.second, Into)
              : describeInstruction(*I, Into)) &&
        (Into.Opcode == Op::Stride || all_of(Into.Operands, [&](Handle From) {
           return valueTypeOf(irValueOf(From)->getType()).Element !=
                  ValueType::Other;
         }));
  } else if (auto *C = dyn_cast<Constant>(V);
             C && Own.Element != ValueType::Other) {
    Into.Opcode = isa<UndefValue>(C) ? Op::Undef : Op::Constant;
    IsRead = isa<UndefValue>(C) || describeConstant(C, Into);
  }
  if (!IsRead || Into.Ty.Element == ValueType::Other) {
    Into = {};
    Into.Ty = Own;
  }
}
