#include "Core/SelectionDAG/DAGCombine.h"
#include "Core/Planner.h"
#include "Core/SelectionDAG/DAGEmitter.h"
#include "Core/SelectionDAG/DAGProgram.h"
#include "llvm/CodeGen/FunctionLoweringInfo.h"
#include "llvm/IR/CFG.h"
#include <deque>

using namespace llvm;
using namespace recombine;

// A SelectionDAG keeps its block to itself. An explicit instantiation is the
// one place where C++ lets a private member be named.
static const BasicBlock *blockOf(const SelectionDAG &DAG);
template <FunctionLoweringInfo *SelectionDAG::*Info> struct BlockAccess {
  friend const BasicBlock *blockOf(const SelectionDAG &DAG) {
    return (DAG.*Info)->MBB->getBasicBlock();
  }
};
template struct BlockAccess<&SelectionDAG::FLI>;

static bool leadsTo(const BasicBlock *From, const BasicBlock *To,
                    unsigned Steps) {
  return From == To ||
         (Steps && From->getTerminator()->getNumSuccessors() <= 2 &&
          any_of(successors(From), [&](const BasicBlock *Next) {
            return leadsTo(Next, To, Steps - 1);
          }));
}

/// Whether the block ends a loop, or is one of the few copies of an unrolled
/// vector loop.
static bool isInLoop(const SelectionDAG &DAG, bool HasVectors) {
  constexpr unsigned MostCopies = 4;
  return any_of(DAG.allnodes(), [&](const SDNode &N) {
    const auto *Label = dyn_cast<BasicBlockSDNode>(&N);
    if (!Label)
      return false;
    // Blocks get their successors as they are built, so this branch goes back.
    if (!Label->getBasicBlock()->succ_empty())
      return true;
    const BasicBlock *Next = Label->getBasicBlock()->getBasicBlock();
    return HasVectors && Next && Next->getSinglePredecessor() &&
           leadsTo(Next, Next->getSinglePredecessor(), MostCopies - 1);
  });
}

/// A big-endian vector on the stack arrives as an f128. LLVM cannot select what
/// it makes of that when it takes a vector operation apart.
static bool hasVectorAsFloat(const SelectionDAG &DAG) {
  return DAG.getDataLayout().isBigEndian() &&
         any_of(DAG.allnodes(), [](const SDNode &N) {
           return N.getOpcode() == ISD::LOAD && N.getValueType(0) == MVT::f128;
         });
}

/// Most accesses are a few bytes into something unknown. They are not worth
/// reading into the graph.
static bool isPlainAccess(const SDNode &N) {
  const auto *Access = dyn_cast<LSBaseSDNode>(&N);
  if (!Access)
    return false;
  SDValue Base = Access->getBasePtr();
  if (Base->isAnyAdd())
    if (auto *Offset = dyn_cast<ConstantSDNode>(Base.getOperand(1));
        Offset && isUInt<8>(Offset->getZExtValue()))
      Base = Base.getOperand(0);
  return isa<MemSDNode>(Base) || opForDAG(Base.getOpcode()) == Op::Opaque;
}

namespace {

/// Offers each node of a DAG to the rules, users before their operands.
class Sweep {
public:
  Sweep(TargetLowering::DAGCombinerInfo &DCI, const Backend &Host,
        Referee &Judge, OpSet Present)
      : DCI(DCI), Host(Host), Code(DCI.DAG, *Host.T),
        Plans(
            Code, *Host.T, Judge, Host.Rules, Present,
            isInLoop(DCI.DAG, Present.intersects({Op::Shuffle, Op::Deinterleave,
                                                  Op::Interleave}))) {}

  bool run(Stage Which) {
    OpSet Roots = Host.rootsGiven(Plans.present(), Which);
    if (!Roots.intersects(Plans.present()))
      return false;
    Current = Host.Rules;
    erase_if(Current, [&](const Rule *R) { return R->When != Which; });
    for (SDNode &N : DCI.DAG.allnodes())
      if (Roots.contains(opForDAG(N.getOpcode())) && !isPlainAccess(N))
        Pending.push_back(&N);
    bool Changed = false;
    // A deleted node keeps an opcode that no rule wants, until it is reused.
    while (!Pending.empty())
      Changed |= visit(Pending.pop_back_val());
    return Changed;
  }

private:
  bool visit(SDNode *N) {
    Op Opcode = opForDAG(N->getOpcode());
    if (Opcode == Op::Opaque || N->use_empty())
      return false;
    for (const Rule *R : Current)
      if (R->Roots.contains(Opcode) && R->Needs.intersects(Plans.present()))
        if (auto Chosen =
                Plans.attempt(*R, {N, 0}, Makers.lookup(N), N->getDebugLoc())) {
          apply(*Chosen);
          return true;
        }
    return false;
  }

  void apply(const Decision &Chosen) {
    DAGEmitter Emitter(DCI.DAG);
    // Replacing one value can merge or delete the nodes of the next.
    std::deque<HandleSDNode> Olds, News, Places;
    for (const Replacement &Each : Chosen.Steps) {
      Olds.emplace_back(valueOf(Each.Old->origin()));
      Places.emplace_back(valueOf(Each.place()->origin()));
      News.emplace_back(Emitter.emit(Each));
    }
    for (SDValue Step : Emitter.emitted()) {
      Makers[Step.getNode()] = Chosen.Makers;
      Pending.push_back(Step.getNode());
      DCI.AddToWorklist(Step.getNode());
    }
    for (const Replacement &Each : Chosen.Steps) {
      SDValue Old = Olds.front().getValue(), Place = Places.front().getValue();
      Olds.pop_front();
      Places.pop_front();
      if (Each.User)
        redirect(Place.getNode(), Old, News.front().getValue());
      // A step can turn out to be the old value itself.
      else if (!is_contained(Emitter.emitted(), Old))
        replace(Old, News.front().getValue());
      News.pop_front();
    }
    for (SDNode *Load : Emitter.coveredLoads())
      unchainIfDead(Load);
    Plans.programChanged(Chosen.Steps);
  }

  /// The combiner would keep a dead ld4, and even fold an increment into it.
  void unchainIfDead(SDNode *Load) {
    if (Load->getOpcode() != ISD::INTRINSIC_W_CHAIN)
      return;
    SDValue Chain(Load, Load->getNumValues() - 1);
    if (all_of(Load->uses(), [&](const SDUse &Use) { return Use == Chain; }))
      replace(Chain, Load->getOperand(0));
  }

  void redirect(SDNode *User, SDValue Old, SDValue New) {
    SmallVector<SDValue, 8> Operands(User->op_values());
    std::replace(Operands.begin(), Operands.end(), Old, New);
    // If an equal node exists already, User is left as it was.
    SDNode *Updated = DCI.DAG.UpdateNodeOperands(User, Operands);
    if (Updated != User) {
      SmallVector<SDValue, 2> Results;
      for (unsigned I = 0; I != User->getNumValues(); ++I)
        Results.emplace_back(Updated, I);
      DCI.CombineTo(User, Results);
    }
    if (Old->getOpcode() != ISD::DELETED_NODE)
      DCI.recursivelyDeleteUnusedNodes(Old.getNode());
  }

  void replace(SDValue Old, SDValue New) {
    // Unlike DCI.CombineTo, this takes one result of a node that has several,
    // and at once deletes all that dies, which keeps use counts true.
    TargetLowering::TargetLoweringOpt Change(DCI.DAG, /*LT=*/false,
                                             /*LO=*/false);
    Change.CombineTo(Old, New);
    DCI.CommitTargetLoweringOpt(Change);
  }

  TargetLowering::DAGCombinerInfo &DCI;
  const Backend &Host;
  DAGProgram Code;
  Planner Plans;
  SmallVector<const Rule *> Current;
  SmallVector<SDNode *, 64> Pending;
  DenseMap<SDNode *, Ancestry> Makers;
};

} // namespace

ArrayRef<ISD::NodeType> DAGCombine::opcodes() {
  // Every DAG has an EntryToken, and the combiner starts at one of the others
  // or at a target node, for which it always calls.
  static constexpr ISD::NodeType Opcodes[] = {ISD::EntryToken, ISD::TokenFactor,
                                              ISD::CopyToReg,  ISD::STORE,
                                              ISD::BR,         ISD::BRCOND};
  return Opcodes;
}

SDValue DAGCombine::combineFreshDAG(SDNode *N,
                                    TargetLowering::DAGCombinerInfo &DCI) {
  const MachineFunction &MF = DCI.DAG.getMachineFunction();
  if (MF.getFunction().hasOptNone() || hasVectorAsFloat(DCI.DAG))
    return {};

  OpSet Present;
  for (const SDNode &Each : DCI.DAG.allnodes()) {
    Present.insert(opForDAG(Each.getOpcode()));
    // Several vectors and a chain: a load that deinterleaves.
    if (Each.getOpcode() == ISD::INTRINSIC_W_CHAIN && Each.getNumValues() > 2)
      Present.insert(Op::Deinterleave);
  }
  if (!Present.intersects(Host.rootsGiven(Present, Stage::InBlock) |
                          Host.rootsGiven(Present, Stage::AfterOthers)))
    return {};

  if (!Judge || FunctionNumber != MF.getFunctionNumber()) {
    Judge.emplace(MF.getFunction(), Host);
    FunctionNumber = MF.getFunctionNumber();
  }
  Judge->moveTo(blockOf(DCI.DAG));
  Sweep Block(DCI, Host, *Judge, Present);
  bool Changed = Block.run(Stage::InBlock);
  Changed |= Block.run(Stage::AfterOthers);
  if (!Changed)
    return {};
  // Returning N tells the combiner that N is dealt with, alive or not.
  if (N->getOpcode() != ISD::DELETED_NODE)
    DCI.AddToWorklist(N);
  return {N, 0};
}
