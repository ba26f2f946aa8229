// The target DAG combine.

#ifndef RECOMBINE_CORE_SELECTIONDAG_DAGCOMBINE_H
#define RECOMBINE_CORE_SELECTIONDAG_DAGCOMBINE_H

#include "Core/Backend.h"
#include "llvm/CodeGen/TargetLowering.h"

namespace recombine {

class DAGCombine {
public:
  explicit DAGCombine(const Backend &Host) : Host(Host) {}

  /// The generic opcodes for which combine() must be called.
  static ArrayRef<llvm::ISD::NodeType> opcodes();

  /// Has the contract of TargetLowering::PerformDAGCombine.
  llvm::SDValue combine(llvm::SDNode *N,
                        llvm::TargetLowering::DAGCombinerInfo &DCI) {
    // Generic combines destroy shapes before their roots come up, so the first
    // call for each DAG tries the rules on all of it.
    if (DCI.Level == Level || DCI.isCalledByLegalizer())
      return {};
    Level = DCI.Level;
    return DCI.isBeforeLegalize() ? combineFreshDAG(N, DCI) : llvm::SDValue();
  }

private:
  llvm::SDValue combineFreshDAG(llvm::SDNode *N,
                                llvm::TargetLowering::DAGCombinerInfo &DCI);

  const Backend &Host;
  llvm::CombineLevel Level = llvm::AfterLegalizeDAG;
  unsigned FunctionNumber = 0;
  std::optional<Referee> Judge;
};

} // namespace recombine

#endif // RECOMBINE_CORE_SELECTIONDAG_DAGCOMBINE_H
