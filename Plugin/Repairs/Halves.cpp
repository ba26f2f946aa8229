// Where a GPU has 16-bit registers, GlobalISel selects an unmerge into halves
// as copies of subregisters. If a user then wants a half in a 32-bit register,
// the copy is taken for a plain one and dropped, and the user reads the low
// half.

#include "Plugin/Repairs/Repairs.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/CodeGen/GlobalISel/MachineIRBuilder.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"

using namespace llvm;

/// As the legalizer has it for older GPUs.
static void lowerToShifts(GUnmerge &Halves) {
  MachineIRBuilder B(Halves);
  const LLT Word = LLT::scalar(32);
  unsigned Count = Halves.getNumDefs() / 2;
  Register Source = Halves.getSourceReg();
  if (LLT Words = LLT::scalarOrVector(ElementCount::getFixed(Count), Word);
      B.getMRI()->getType(Source).isVector())
    Source = B.buildBitcast(Words, Source).getReg(0);
  MachineInstrBuilder Parts;
  if (Count > 1)
    Parts = B.buildUnmerge(Word, Source);
  for (unsigned I = 0; I != Count; ++I) {
    Register Each = Count > 1 ? Parts.getReg(I) : Source;
    B.buildTrunc(Halves.getReg(2 * I), Each);
    B.buildTrunc(Halves.getReg(2 * I + 1),
                 B.buildLShr(Word, Each, B.buildConstant(Word, 16)));
  }
  Halves.eraseFromParent();
}

bool recombine::shiftHalvesOut(MachineFunction &MF) {
  if (!MF.getSubtarget().getTargetTriple().isAMDGCN() ||
      !MF.getSubtarget().checkFeatures("+real-true16"))
    return false;
  bool Changed = false;
  for (MachineBasicBlock &Block : MF)
    for (MachineInstr &MI : make_early_inc_range(Block))
      if (auto *Parts = dyn_cast<GUnmerge>(&MI);
          Parts && Parts->getNumDefs() % 2 == 0 &&
          MF.getRegInfo().getType(Parts->getReg(0)) == LLT::scalar(16)) {
        lowerToShifts(*Parts);
        Changed = true;
      }
  return Changed;
}
