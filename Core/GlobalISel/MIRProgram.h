// Reads one block of generic MIR that is not yet legalized.

#ifndef RECOMBINE_CORE_GLOBALISEL_MIRPROGRAM_H
#define RECOMBINE_CORE_GLOBALISEL_MIRPROGRAM_H

#include "Core/Program.h"
#include "Core/Target.h"
#include "llvm/CodeGen/GlobalISel/GISelValueTracking.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"

namespace recombine {

inline llvm::MachineInstr &instructionOf(Handle H) {
  return *static_cast<llvm::MachineInstr *>(H.first);
}
inline llvm::Register registerOf(Handle H) {
  return instructionOf(H).getOperand(H.second).getReg();
}

/// What an instruction with this opcode is read as, if its types allow.
Op opForMIR(unsigned Opcode);

/// Each flag of a recipe with its name in MIR.
ArrayRef<std::pair<Flag, unsigned>> mirFlagNames();

class MIRProgram final : public Program {
public:
  MIRProgram(llvm::MachineBasicBlock &Block, llvm::GISelValueTracking &Known,
             const Target &T)
      : Program(T), Block(Block), MRI(Block.getParent()->getRegInfo()),
        Known(Known) {}

  bool isBigEndian() const override;
  void describe(Handle Value, Description &Into) override;
  void findUsers(Handle Value, SmallVectorImpl<Handle> &Users) override;
  llvm::KnownBits knownBits(Handle Value) override;
  llvm::ConstantRange range(Handle Value) override;
  bool isWellDefined(Handle Value) override;
  Handle memoryState(Handle Load) override;
  void findConcurrentLoads(Handle Load,
                           SmallVectorImpl<Handle> &Loads) override;

  /// GlobalISel finds that out only after legalization.
  bool isUniform(Handle /*Value*/) override { return false; }
  bool precedes(Handle A, Handle B) override;

  bool isAvailable(Handle Value, Handle At) override;

  /// Grows along the block.
  std::pair<unsigned, int> positionOf(Handle Value);
  /// Due before MI is erased.
  void forget(llvm::MachineInstr &MI) { Places.erase(&MI); }

private:
  struct Place {
    unsigned Position;
    /// The last instruction before it that may write.
    llvm::MachineInstr *LastWrite;
  };

  /// Null for an instruction that a recipe has made.
  const Place *placeOf(llvm::MachineInstr *MI);
  bool describeCheckedAccess(llvm::MachineInstr &MI, Description &Into) const;
  Handle handleOf(llvm::Register Reg) const;
  bool describeConstant(llvm::MachineInstr &MI, Description &Into) const;

  llvm::MachineBasicBlock &Block;
  llvm::MachineRegisterInfo &MRI;
  llvm::GISelValueTracking &Known;
  llvm::DenseMap<llvm::MachineInstr *, Place> Places;
};

} // namespace recombine

#endif // RECOMBINE_CORE_GLOBALISEL_MIRPROGRAM_H
