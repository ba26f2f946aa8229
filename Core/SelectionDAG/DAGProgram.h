// Reads a SelectionDAG that is not yet legalized.

#ifndef RECOMBINE_CORE_SELECTIONDAG_DAGPROGRAM_H
#define RECOMBINE_CORE_SELECTIONDAG_DAGPROGRAM_H

#include "Core/Program.h"
#include "Core/Target.h"
#include "llvm/CodeGen/SelectionDAG.h"

namespace recombine {

inline Handle handleOf(llvm::SDValue V) { return {V.getNode(), V.getResNo()}; }
inline llvm::SDValue valueOf(Handle H) {
  return {static_cast<llvm::SDNode *>(H.first), H.second};
}

/// A table, since every node of every DAG is looked up in it.
using DAGOps = std::array<Op, llvm::ISD::BUILTIN_OP_END>;
extern const DAGOps OpsForDAG;

/// What a node with this opcode is read as, if its types allow.
inline Op opForDAG(unsigned Opcode) {
  return Opcode < OpsForDAG.size() ? OpsForDAG[Opcode] : Op::Opaque;
}

/// Each flag of a recipe with its name in a SelectionDAG.
ArrayRef<std::pair<Flag, unsigned>> dagFlagNames();

class DAGProgram final : public Program {
public:
  DAGProgram(llvm::SelectionDAG &DAG, const Target &T) : Program(T), DAG(DAG) {}

  bool isBigEndian() const override;
  void describe(Handle Value, Description &Into) override;
  void findUsers(Handle Value, SmallVectorImpl<Handle> &Users) override;
  llvm::KnownBits knownBits(Handle Value) override;
  llvm::ConstantRange range(Handle Value) override;
  bool isWellDefined(Handle Value) override;
  Handle memoryState(Handle Load) override;
  void findConcurrentLoads(Handle Load,
                           SmallVectorImpl<Handle> &Loads) override;

  bool isUniform(Handle Value) override {
    return !static_cast<llvm::SDNode *>(Value.first)->isDivergent();
  }
  bool precedes(Handle A, Handle B) override;

private:
  bool describeCheckedAccess(llvm::SDNode *N, Description &Into) const;
  /// The number of vectors that N yields by separating or merging fields.
  unsigned partsOf(const llvm::SDNode *N) const;

  void describeWhole(llvm::SDNode *N, Description &Into) const;
  void describePart(llvm::SDValue V, Description &Into) const;

  llvm::SelectionDAG &DAG;
};

} // namespace recombine

#endif // RECOMBINE_CORE_SELECTIONDAG_DAGPROGRAM_H
