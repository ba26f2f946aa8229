// Builds recipes in a SelectionDAG.

#ifndef RECOMBINE_CORE_SELECTIONDAG_DAGEMITTER_H
#define RECOMBINE_CORE_SELECTIONDAG_DAGEMITTER_H

#include "Core/Recipe.h"
#include "llvm/CodeGen/SelectionDAG.h"

namespace recombine {

class DAGEmitter {
public:
  explicit DAGEmitter(llvm::SelectionDAG &DAG) : DAG(DAG) {}

  /// Builds Change.New, at the source location of Change.Old.
  llvm::SDValue emit(const Replacement &Change);
  /// The value of each step so far, operands first.
  ArrayRef<llvm::SDValue> emitted() const { return Emitted; }

  /// The loads that new ones have covered.
  ArrayRef<llvm::SDNode *> coveredLoads() const { return CoveredLoads; }

private:
  llvm::SDValue value(Node *N);
  llvm::SDValue build(Node *N);
  llvm::SDValue buildConstant(Node *N);
  llvm::SDValue buildShuffle(Node *N, ArrayRef<llvm::SDValue> Sources);
  llvm::SDValue buildReload(Node *N);
  llvm::SDValue withSignBits(Node *Intrinsic, llvm::SDValue Built);
  llvm::EVT typeOf(ValueType Ty) const;

  llvm::SelectionDAG &DAG;
  llvm::SDLoc DL;
  llvm::DenseMap<Node *, llvm::SDValue> Values;
  SmallVector<llvm::SDValue> Emitted;
  SmallVector<llvm::SDNode *> CoveredLoads;
};

} // namespace recombine

#endif // RECOMBINE_CORE_SELECTIONDAG_DAGEMITTER_H
