#include "Core/SelectionDAG/DAGCombine.h"
#include "Core/Planner.h"
#include "Core/SelectionDAG/DAGEmitter.h"
#include "Core/SelectionDAG/DAGProgram.h"
#include <deque>

using namespace llvm;
using namespace recombine;

/// Blocks get their successors as they are built, so a branch to one that has
/// some goes back.
static bool closesLoop(const SelectionDAG &DAG) {
  return any_of(DAG.allnodes(), [](const SDNode &N) {
    const auto *Label = dyn_cast<BasicBlockSDNode>(&N);
    return Label && !Label->getBasicBlock()->succ_empty();
  });
}

namespace {

/// Offers each node of a DAG to the rules, users before their operands.
class Sweep {
public:
  Sweep(TargetLowering::DAGCombinerInfo &DCI, const Backend &Host,
        Referee &Judge, OpSet Present)
      : DCI(DCI), Host(Host), Code(DCI.DAG, *Host.T),
        Plans(Code, *Host.T, Judge, Host.Rules, Present, closesLoop(DCI.DAG)) {}

  bool run(OpSet Roots) {
    for (SDNode &N : DCI.DAG.allnodes())
      if (Roots.contains(opForDAG(N.getOpcode())))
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
    for (const Rule *R : Host.Rules)
      if (R->Roots.contains(Opcode))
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
    std::deque<HandleSDNode> Olds, News;
    for (const Replacement &Each : Chosen.Steps) {
      Olds.emplace_back(valueOf(Each.Old->origin()));
      News.emplace_back(Emitter.emit(Each));
    }
    for (SDValue Step : Emitter.emitted()) {
      Makers[Step.getNode()] = Chosen.Makers;
      Pending.push_back(Step.getNode());
      DCI.AddToWorklist(Step.getNode());
    }
    for (; !Olds.empty(); News.pop_front()) {
      SDValue Old = Olds.front().getValue();
      Olds.pop_front();
      // A step can turn out to be the old value itself.
      if (!is_contained(Emitter.emitted(), Old))
        replace(Old, News.front().getValue());
    }
    Plans.programChanged(Chosen.Steps);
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
  if (MF.getFunction().hasOptNone())
    return {};

  OpSet Present;
  for (const SDNode &Each : DCI.DAG.allnodes())
    Present.insert(opForDAG(Each.getOpcode()));
  OpSet Roots = Host.rootsGiven(Present);
  if (!Roots.intersects(Present))
    return {};

  if (!Judge || FunctionNumber != MF.getFunctionNumber()) {
    Judge.emplace(MF.getFunction(), Host.Options);
    FunctionNumber = MF.getFunctionNumber();
  }
  if (!Sweep(DCI, Host, *Judge, Present).run(Roots))
    return {};
  // Returning N tells the combiner that N is dealt with, alive or not.
  if (N->getOpcode() != ISD::DELETED_NODE)
    DCI.AddToWorklist(N);
  return {N, 0};
}
