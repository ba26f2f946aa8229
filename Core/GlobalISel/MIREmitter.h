// Builds recipes in generic MIR.

#ifndef RECOMBINE_CORE_GLOBALISEL_MIREMITTER_H
#define RECOMBINE_CORE_GLOBALISEL_MIREMITTER_H

#include "Core/GlobalISel/MIRProgram.h"
#include "Core/Recipe.h"
#include "llvm/CodeGen/GlobalISel/MachineIRBuilder.h"

namespace recombine {

class MIREmitter {
public:
  MIREmitter(llvm::MachineIRBuilder &B, MIRProgram &Code)
      : B(B), MRI(*B.getMRI()), Code(Code) {}

  /// Builds Change.New just ahead of its place. Calls must follow the order of
  /// the block, as later ones reuse what earlier ones built.
  llvm::Register emit(const Replacement &Change);
  /// The value of each step so far, operands first.
  ArrayRef<llvm::Register> emitted() const { return Emitted; }

private:
  llvm::Register value(Node *N);
  llvm::Register build(Node *N);
  llvm::Register buildConstant(Node *N);
  llvm::Register buildReload(Node *N);

  llvm::MachineIRBuilder &B;
  llvm::MachineRegisterInfo &MRI;
  MIRProgram &Code;
  llvm::DenseMap<Node *, llvm::Register> Values;
  SmallVector<llvm::Register> Emitted;
};

} // namespace recombine

#endif // RECOMBINE_CORE_GLOBALISEL_MIREMITTER_H
