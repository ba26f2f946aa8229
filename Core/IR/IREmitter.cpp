#include "Core/IR/IREmitter.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Analysis/VectorUtils.h"

using namespace llvm;
using namespace recombine;

Type *recombine::typeOf(ValueType Ty, LLVMContext &Context) {
  IRBuilder<> B(Context);
  Type *Element = Ty.isInt()                        ? B.getIntNTy(Ty.Bits)
                  : Ty.Element == ValueType::BFloat ? B.getBFloatTy()
                  : Ty.Bits == 16                   ? B.getHalfTy()
                  : Ty.Bits == 32                   ? B.getFloatTy()
                                                    : B.getDoubleTy();
  return Ty.isVector() ? VectorType::get(Element, Ty.Lanes, Ty.Scalable)
                       : Element;
}

Value *IREmitter::emit(const Replacement &Change) {
  B.SetInsertPoint(cast<Instruction>(irValueOf(Change.place()->origin())));
  return value(Change.New);
}

Value *IREmitter::value(Node *N) {
  if (N->exists())
    return irValueOf(N->origin());
  Value *Known = Values.lookup(N);
  if (Known && Code.dominators().dominates(Known, &*B.GetInsertPoint()))
    return Known;
  Value *Built = buildStep(
      B, N,
      map_to_vector<4>(N->operands(), [&](Node *From) { return value(From); }));
  return Values[N] = Built;
}

static FastMathFlags fastMathFlagsOf(Node *N) {
  FastMathFlags Flags;
  Flags.setNoNaNs(N->has(NoNaNs));
  Flags.setNoInfs(N->has(NoInfs));
  Flags.setNoSignedZeros(N->has(NoSignedZeros));
  Flags.setAllowReciprocal(N->has(AllowReciprocal));
  Flags.setAllowContract(N->has(AllowContract));
  Flags.setApproxFunc(N->has(ApproxFunc));
  Flags.setAllowReassoc(N->has(AllowReassoc));
  return Flags;
}

static unsigned opcodeFor(Op Opcode) {
  switch (Opcode) {
#define IR_OPCODE(Name, Which)                                                 \
  case Op::Name:                                                               \
    return Instruction::Which;
#include "Core/IR/IROps.def"
  case Op::AnyExt:
    return Instruction::ZExt;
  default:
    return 0;
  }
}

static Intrinsic::ID intrinsicFor(Node *N) {
  switch (N->Opcode) {
#define IR_INTRINSIC(Name, ID)                                                 \
  case Op::Name:                                                               \
    return Intrinsic::ID;
#include "Core/IR/IROps.def"
  case Op::Intrinsic:
    return N->Imm;
  default:
    reportFatalInternalError("Recombine: no IR for a step");
  }
}

static Value *buildOperation(IRBuilderBase &B, Node *N,
                             ArrayRef<Value *> Operands) {
  Type *Ty = typeOf(N->Ty, B.getContext());
  unsigned Opcode = opcodeFor(N->Opcode);
  if (Instruction::isCast(Opcode))
    return B.CreateCast(static_cast<Instruction::CastOps>(Opcode), Operands[0],
                        Ty);
  if (!Opcode)
    return B.CreateIntrinsic(Ty, intrinsicFor(N), Operands);
  Value *Result = B.CreateNAryOp(Opcode, Operands);
  if (auto *I = dyn_cast<Instruction>(Result); I && N->has(Exact))
    I->setIsExact();
  return Result;
}

static Value *buildConstant(IRBuilderBase &B, Node *N) {
  Type *Ty = typeOf(N->Ty, B.getContext());
  Type *Bits = Ty->getWithNewType(B.getIntNTy(N->bits()));
  Constant *Lanes = N->splatValue()
                        ? ConstantInt::get(Bits, *N->splatValue())
                        : ConstantVector::get(map_to_vector(
                              N->Values, [&](const APInt &Lane) -> Constant * {
                                return B.getInt(Lane);
                              }));
  return B.CreateBitCast(Lanes, Ty);
}

/// Inserts each different scalar once, and shuffles those into place.
static Value *buildVector(IRBuilderBase &B, ArrayRef<Value *> Lanes) {
  SmallVector<Value *> Different;
  SmallVector<int, 64> Mask;
  for (Value *Each : Lanes) {
    Mask.push_back(static_cast<int>(find(Different, Each) - Different.begin()));
    if (!is_contained(Different, Each))
      Different.push_back(Each);
  }
  Value *Few =
      PoisonValue::get(FixedVectorType::get(Lanes[0]->getType(), Lanes.size()));
  for (auto [I, Each] : enumerate(Different))
    Few = B.CreateInsertElement(Few, Each, I);
  return B.CreateShuffleVector(Few, Mask);
}

Value *recombine::buildStep(IRBuilderBase &B, Node *N,
                            ArrayRef<Value *> Operands) {
  B.setFastMathFlags(fastMathFlagsOf(N));
  switch (N->Opcode) {
  case Op::Constant:
    return buildConstant(B, N);
  case Op::Undef:
    return PoisonValue::get(typeOf(N->Ty, B.getContext()));
  case Op::Splat:
    return B.CreateVectorSplat(N->lanes(), Operands[0]);
  case Op::Build:
    return buildVector(B, Operands);
  case Op::Concat:
    return concatenateVectors(B, Operands);
  case Op::Shuffle:
    return Operands.size() == 1
               ? B.CreateShuffleVector(Operands[0], N->Mask)
               : B.CreateShuffleVector(Operands[0], Operands[1], N->Mask);
  case Op::Subvector:
    return B.CreateShuffleVector(Operands[0],
                                 createSequentialMask(N->Imm, N->lanes(), 0));
  case Op::Stride:
    return B.CreateShuffleVector(
        Operands[0],
        createStrideMask(N->Imm, N->operand(0)->lanes() / N->lanes(),
                         N->lanes()));
  case Op::Interleave:
    return B.CreateShuffleVector(
        concatenateVectors(B, Operands),
        createInterleaveMask(N->operand(0)->lanes(), Operands.size()));
  case Op::Compare:
    return B.CreateCmp(static_cast<CmpInst::Predicate>(N->Imm), Operands[0],
                       Operands[1]);
  case Op::PtrAdd: {
    GEPNoWrapFlags Flags =
        N->has(InBounds) ? GEPNoWrapFlags::inBounds() : GEPNoWrapFlags::none();
    if (N->has(NoUnsignedWrap))
      Flags |= GEPNoWrapFlags::noUnsignedWrap();
    return B.CreatePtrAdd(Operands[0], Operands[1], "", Flags);
  }
  case Op::Freeze:
    return B.CreateFreeze(Operands[0]);
  case Op::Select:
    return B.CreateSelect(Operands[0], Operands[1], Operands[2]);
  case Op::Extract:
    return B.CreateExtractElement(Operands[0], Operands[1]);
  case Op::Abs:
    return buildOperation(B, N, {Operands[0], B.getFalse()});
  default:
    return buildOperation(B, N, Operands);
  }
}
