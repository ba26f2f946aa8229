#include "Core/SelectionDAG/DAGEmitter.h"
#include "Core/Facts.h"
#include "Core/Graph.h"
#include "Core/SelectionDAG/DAGProgram.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/CodeGen/Analysis.h"
#include "llvm/CodeGen/SelectionDAGTargetInfo.h"
#include "llvm/CodeGen/TargetLowering.h"

using namespace llvm;
using namespace recombine;

static unsigned opcodeFor(Op Opcode) {
  switch (Opcode) {
#define PLAIN_OP(Name, DAG, MIR)                                               \
  case Op::Name:                                                               \
    return ISD::DAG;
#include "Core/Ops.def"
  default:
    reportFatalInternalError("Recombine: no SelectionDAG node for a step");
  }
}

/// Backend headers are not installed, and opcode numbers change between builds.
static unsigned findTargetOpcode(const SelectionDAG &DAG, StringRef Name) {
  const SelectionDAGTargetInfo &Info = DAG.getSelectionDAGInfo();
  // Only targets with generated node descriptions have such steps.
  struct Access : SelectionDAGGenTargetInfo {
    using SelectionDAGGenTargetInfo::GenNodeInfo;
  };
  const SDNodeInfo &Nodes = static_cast<const Access &>(Info).GenNodeInfo;
  for (unsigned Opcode = ISD::BUILTIN_OP_END; Nodes.hasDesc(Opcode); ++Opcode)
    if (Nodes.getName(Opcode) == Name)
      return Opcode;
  reportFatalInternalError("Recombine: this LLVM has no node " + Name);
}

EVT DAGEmitter::typeOf(ValueType Ty) const {
  EVT Element = EVT::getIntegerVT(*DAG.getContext(), Ty.Bits);
  if (!Ty.isInt())
    Element = Ty.Element == ValueType::BFloat
                  ? MVT::bf16
                  : MVT::getFloatingPointVT(Ty.Bits);
  if (!Ty.isVector())
    return Element;
  return EVT::getVectorVT(*DAG.getContext(), Element, Ty.Lanes, Ty.Scalable);
}

SDValue DAGEmitter::emit(const Replacement &Change) {
  DL = SDLoc(valueOf(Change.place()->origin()));
  return value(Change.New);
}

SDValue DAGEmitter::value(Node *N) {
  if (N->exists())
    return valueOf(N->origin());
  if (SDValue Known = Values.lookup(N))
    return Known;
  SDValue V = build(N);
  Emitted.push_back(V);
  return Values[N] = V;
}

SDValue DAGEmitter::buildConstant(Node *N) {
  EVT VT = typeOf(N->Ty);
  auto Make = [&](const APInt &Bits, EVT As) {
    if (N->Ty.isInt())
      return DAG.getConstant(Bits, DL, As);
    return DAG.getConstantFP(APFloat(As.getFltSemantics(), Bits), DL, As);
  };
  if (const APInt *Value = N->splatValue())
    return Make(*Value, VT);
  return DAG.getBuildVector(VT, DL,
                            map_to_vector(N->Values, [&](const APInt &Bits) {
                              return Make(Bits, VT.getScalarType());
                            }));
}

/// A VECTOR_SHUFFLE has as many lanes as its operands; a recipe's need not.
SDValue DAGEmitter::buildShuffle(Node *N, ArrayRef<SDValue> Sources) {
  int Given = static_cast<int>(N->operand(0)->lanes());
  int Lanes = std::max(Given, static_cast<int>(N->lanes()));
  EVT VT = typeOf(N->Ty.withLanes(Lanes));
  SDValue Padded[] = {DAG.getUNDEF(VT), DAG.getUNDEF(VT)};
  for (auto [Into, Source] : zip(Padded, Sources))
    Into =
        Lanes == Given ? Source : DAG.getInsertSubvector(DL, Into, Source, 0);
  SmallVector<int, 64> Mask(Lanes, -1);
  for (auto [Into, Lane] : zip(Mask, N->Mask))
    Into = Lane < Given ? Lane : Lane - Given + Lanes;
  SDValue Full = DAG.getVectorShuffle(VT, DL, Padded[0], Padded[1], Mask);
  return DAG.getExtractSubvector(DL, typeOf(N->Ty), Full, 0);
}

SDValue DAGEmitter::buildReload(Node *N) {
  Graph &G = N->graph();
  SmallVector<Node *> Covered = G.loadsOverlapping(N);
  Node *Model = Covered.front();
  auto NodeOf = [](Node *Load) {
    return static_cast<SDNode *>(Load->origin().first);
  };
  auto *Plain = dyn_cast<LoadSDNode>(NodeOf(Model));
  int64_t Distance = G.distanceTo(N, Model);
  SDValue Base = value(Model->operand(0));
  SDValue Address = DAG.getMemBasePlusOffset(
      Base, DAG.getSignedConstant(Distance, DL, Base.getValueType()), DL);
  // The new load spans several old ones, so it keeps none's aliasing facts.
  SDValue Load = DAG.getLoad(
      typeOf(N->Ty), DL, NodeOf(Model)->getOperand(0), Address,
      MachinePointerInfo(Model->Imm),
      Plain ? commonAlignment(Plain->getAlign(), Distance) : Align());
  for (Node *Each : Covered) {
    SDNode *Replaced = NodeOf(Each);
    CoveredLoads.push_back(Replaced);
    DAG.makeEquivalentMemoryOrdering(
        SDValue(Replaced, Replaced->getNumValues() - 1), Load.getValue(1));
  }
  return Load;
}

/// LLVM knew the sign bits of the arithmetic that the intrinsic replaces.
SDValue DAGEmitter::withSignBits(Node *Intrinsic, SDValue Built) {
  ConstantRange Range = rangeOf(Intrinsic);
  unsigned Bits = Range.getMinSignedBits();
  if (Bits == Intrinsic->bits() || Range.isAllNonNegative())
    return Built;
  return DAG.getNode(ISD::AssertSext, DL, Built.getValueType(), Built,
                     DAG.getValueType(typeOf(ValueType::integer(Bits))));
}

SDValue DAGEmitter::build(Node *N) {
  if (N->is(Op::Reload))
    return buildReload(N);
  EVT VT = typeOf(N->Ty);
  auto Operands =
      map_to_vector<4>(N->operands(), [&](Node *From) { return value(From); });
  SDNodeFlags Flags;
  for (auto [Ours, Theirs] : dagFlagNames())
    if (N->has(Ours))
      Flags |= Theirs;

  const TargetLowering &TLI = DAG.getTargetLoweringInfo();
  switch (N->Opcode) {
  case Op::Constant:
    return buildConstant(N);
  case Op::Immediate:
    return DAG.getTargetConstant(N->Imm, DL, VT);
  case Op::Shuffle:
    return buildShuffle(N, Operands);
  case Op::Subvector:
    return DAG.getExtractSubvector(DL, VT, Operands[0], N->Imm);
  case Op::PtrAdd:
    return DAG.getMemBasePlusOffset(Operands[0], Operands[1], DL, Flags);
  case Op::Fence:
    return DAG.getNode(ISD::ARITH_FENCE, DL, VT, Operands);
  case Op::AnyActive:
    return DAG.getNode(ISD::VECREDUCE_OR, DL, VT, Operands);
  case Op::FPToSISat:
  case Op::FPToUISat:
    return DAG.getNode(N->is(Op::FPToSISat) ? ISD::FP_TO_SINT_SAT
                                            : ISD::FP_TO_UINT_SAT,
                       DL, VT, Operands[0], DAG.getValueType(VT));
  case Op::AddCarry:
  case Op::SubBorrow:
    return DAG.getNode(N->is(Op::AddCarry) ? ISD::UADDO_CARRY
                                           : ISD::USUBO_CARRY,
                       DL, DAG.getVTList(VT, MVT::i1), Operands);
  case Op::CarryOut:
    return Operands[0].getValue(1);
  case Op::Container:
    return DAG.getInsertSubvector(DL, DAG.getUNDEF(VT), Operands[0], 0);
  case Op::Splat:
    return DAG.getSplat(VT, DL, Operands[0]);
  case Op::Select:
    return DAG.getSelect(DL, VT, Operands[0], Operands[1], Operands[2], Flags);
  case Op::Compare: {
    auto Predicate = static_cast<CmpInst::Predicate>(N->Imm);
    Operands.push_back(DAG.getCondCode(CmpInst::isIntPredicate(Predicate)
                                           ? getICmpCondCode(Predicate)
                                           : getFCmpCondCode(Predicate)));
    return DAG.getNode(ISD::SETCC, DL, VT, Operands, Flags);
  }
  case Op::Intrinsic:
    Operands.insert(Operands.begin(),
                    DAG.getTargetConstant(
                        N->Imm, DL, TLI.getPointerTy(DAG.getDataLayout())));
    return withSignBits(
        N, DAG.getNode(ISD::INTRINSIC_WO_CHAIN, DL, VT, Operands, Flags));
  case Op::TargetNode:
    return DAG.getNode(findTargetOpcode(DAG, N->Name), DL, VT, Operands);
  case Op::Extract:
  case Op::Insert:
    Operands.back() = DAG.getZExtOrTrunc(
        Operands.back(), DL, TLI.getVectorIdxTy(DAG.getDataLayout()));
    break;
  case Op::Shl:
  case Op::LShr:
  case Op::AShr:
    Operands[1] = DAG.getShiftAmountOperand(VT, Operands[1]);
    break;
  case Op::FPTrunc:
    Operands.push_back(DAG.getIntPtrConstant(0, DL, /*isTarget=*/true));
    break;
  default:
    break;
  }
  return DAG.getNode(opcodeFor(N->Opcode), DL, VT, Operands, Flags);
}
