#include "Core/GlobalISel/MIREmitter.h"

#include "Core/Graph.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/CodeGen/TargetLowering.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"

using namespace llvm;
using namespace recombine;

static unsigned opcodeFor(Op Opcode) {
  switch (Opcode) {
#define PLAIN_OP(Name, DAG, MIR)                                               \
  case Op::Name:                                                               \
    return TargetOpcode::MIR;
#include "Core/Ops.def"
  default:
    reportFatalInternalError("Recombine: no generic instruction for a step");
  }
}

/// Backend headers are not installed, and opcode numbers change between builds.
static unsigned findTargetOpcode(const MCInstrInfo &Info, StringRef Name) {
  for (unsigned Opcode = 0; Opcode != Info.getNumOpcodes(); ++Opcode)
    if (Info.get(Opcode).isPreISelOpcode() && Info.getName(Opcode) == Name)
      return Opcode;
  reportFatalInternalError("Recombine: this LLVM has no instruction " + Name);
}

static LLT typeOf(ValueType Ty) {
  return Ty.isVector() ? LLT::fixed_vector(Ty.Lanes, Ty.Bits)
                       : LLT::scalar(Ty.Bits);
}

Register MIREmitter::emit(const Replacement &Change) {
  B.setInstrAndDebugLoc(instructionOf(Change.place()->origin()));
  return value(Change.New);
}

Register MIREmitter::value(Node *N) {
  if (N->exists())
    return registerOf(N->origin());
  if (Register Known = Values.lookup(N))
    return Known;
  Register Reg = build(N);
  Emitted.push_back(Reg);
  return Values[N] = Reg;
}

Register MIREmitter::buildConstant(Node *N) {
  LLT Type = typeOf(N->Ty);
  if (const APInt *Value = N->splatValue())
    return B.buildConstant(Type, *Value).getReg(0);
  return B.buildBuildVectorConstant(Type, N->Values).getReg(0);
}

Register MIREmitter::buildReload(Node *N) {
  Graph &G = N->graph();
  SmallVector<Node *> Covered = G.loadsOverlapping(N);
  // The first of the old loads precedes every use of any of them.
  Node *First = *min_element(Covered, [&](Node *A, Node *B) {
    return Code.positionOf(A->origin()) < Code.positionOf(B->origin());
  });
  auto &Old = cast<GLoad>(instructionOf(First->origin()));
  int64_t Distance = G.distanceTo(N, First);

  MachineIRBuilder Early(Old);
  Register Address = Old.getPointerReg();
  LLT Pointer = MRI.getType(Address);
  Register Offset =
      Early.buildConstant(LLT::scalar(Pointer.getSizeInBits()), Distance)
          .getReg(0);
  return Early
      .buildLoad(typeOf(N->Ty), Early.buildPtrAdd(Pointer, Address, Offset),
                 MachinePointerInfo(Pointer.getAddressSpace()),
                 commonAlignment(Old.getAlign(), Distance))
      .getReg(0);
}

Register MIREmitter::build(Node *N) {
  if (N->is(Op::Reload))
    return buildReload(N);
  LLT Type = typeOf(N->Ty);
  auto Operands = map_to_vector<4>(N->operands(), [&](Node *From) {
    return From->is(Op::Immediate) ? Register() : value(From);
  });
  unsigned Flags = 0;
  for (auto [Ours, Theirs] : mirFlagNames())
    if (N->has(Ours))
      Flags |= Theirs;

  switch (N->Opcode) {
  case Op::Constant:
    return buildConstant(N);
  case Op::Splat:
    return B.buildSplatBuildVector(Type, Operands[0]).getReg(0);
  case Op::Shuffle:
    if (Operands.size() == 1)
      Operands.push_back(B.buildUndef(MRI.getType(Operands[0])).getReg(0));
    return B.buildShuffleVector(Type, Operands[0], Operands[1], N->Mask)
        .getReg(0);
  case Op::Subvector:
    if (N->operand(0)->lanes() % N->lanes() == 0)
      return B.buildUnmerge(Type, Operands[0]).getReg(N->Imm / N->lanes());
    return B
        .buildShuffleVector(Type, Operands[0], Operands[0],
                            to_vector(seq<int>(N->Imm, N->Imm + N->lanes())))
        .getReg(0);
  case Op::Compare: {
    auto Predicate = static_cast<CmpInst::Predicate>(N->Imm);
    return (CmpInst::isIntPredicate(Predicate)
                ? B.buildICmp(Predicate, Type, Operands[0], Operands[1])
                : B.buildFCmp(Predicate, Type, Operands[0], Operands[1], Flags))
        .getReg(0);
  }
  case Op::Intrinsic: {
    MachineInstrBuilder Call = B.buildIntrinsic(N->Imm, DstOp(Type));
    for (auto [From, Operand] : zip(N->operands(), Operands))
      Call.add(Operand ? MachineOperand::CreateReg(Operand, /*isDef=*/false)
                       : MachineOperand::CreateImm(From->Imm));
    return Call.getReg(0);
  }
  case Op::AddCarry:
  case Op::SubBorrow:
    return B
        .buildInstr(N->is(Op::AddCarry) ? TargetOpcode::G_UADDE
                                        : TargetOpcode::G_USUBE,
                    {Type, LLT::scalar(1)}, to_vector_of<SrcOp>(Operands))
        .getReg(0);
  case Op::CarryOut:
    return MRI.getVRegDef(Operands[0])->getOperand(1).getReg();
  case Op::TargetNode:
    return B
        .buildInstr(findTargetOpcode(B.getTII(), N->Name), {Type},
                    to_vector_of<SrcOp>(Operands))
        .getReg(0);
  case Op::Extract:
  case Op::Insert: {
    const TargetLowering &TLI = *B.getMF().getSubtarget().getTargetLowering();
    LLT Index = TLI.getVectorIdxLLT(B.getDataLayout());
    if (std::optional<unsigned> Lane = N->constantLane())
      Operands.back() = B.buildConstant(Index, *Lane).getReg(0);
    else if (MRI.getType(Operands.back()) != Index)
      Operands.back() = B.buildZExtOrTrunc(Index, Operands.back()).getReg(0);
    break;
  }
  case Op::PtrAdd:
    Type = MRI.getType(Operands[0]);
    break;
  default:
    break;
  }
  return B
      .buildInstr(opcodeFor(N->Opcode), {Type}, to_vector_of<SrcOp>(Operands),
                  Flags)
      .getReg(0);
}
