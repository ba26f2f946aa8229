// While it splits a wide vector, the legalizer looks for the parts in
// G_BUILD_VECTOR and G_IMPLICIT_DEF, and leaves its builder there. If it finds
// only some, what it builds for the others lands ahead of their operands. The
// machine verifier misses that within a block.

#include "Plugin/Repairs/Repairs.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"

using namespace llvm;

/// The definition of an operand of MI that is not yet in Defined, if any.
static MachineInstr *findLateOperand(const MachineInstr &MI,
                                     const BitVector &Defined) {
  if (MI.isPHI() || MI.isDebugInstr())
    return nullptr;
  for (const MachineOperand &Use : MI.all_uses())
    if (Use.getReg().isVirtual() && !Defined[Use.getReg().virtRegIndex()])
      return MI.getMF()->getRegInfo().getVRegDef(Use.getReg());
  return nullptr;
}

bool recombine::putUsesAfterDefinitions(MachineFunction &MF) {
  BitVector Defined(MF.getRegInfo().getNumVirtRegs());
  bool Changed = false;
  for (MachineBasicBlock *Block : ReversePostOrderTraversal(&MF)) {
    for (MachineInstr &MI : make_early_inc_range(*Block)) {
      if (MachineInstr *Late = findLateOperand(MI, Defined)) {
        // The walk meets MI again there, and checks its other operands.
        MachineBasicBlock &Home = *Late->getParent();
        Home.splice(Home.SkipPHIsAndLabels(std::next(Late->getIterator())),
                    Block, MI);
        Changed = true;
        continue;
      }
      for (const MachineOperand &Def : MI.all_defs())
        if (Def.getReg().isVirtual())
          Defined.set(Def.getReg().virtRegIndex());
    }
  }
  return Changed;
}
