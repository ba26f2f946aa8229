// LLVM's combine_use_vector_truncate takes truncated lanes of one vector that
// are built into another for a truncation of the whole, in whatever order they
// come. It leaves them alone if the first is from an unmerge of its own.

#include "Plugin/Repairs/Repairs.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"

using namespace llvm;

/// The operand whose low bits the combiner may yet find MI's result to be.
static MachineOperand *passedOn(MachineInstr &MI) {
  const MachineRegisterInfo &MRI = MI.getMF()->getRegInfo();
  auto ConstantAt = [&](unsigned Index) {
    return getIConstantVRegValWithLookThrough(MI.getOperand(Index).getReg(),
                                              MRI);
  };
  switch (MI.getOpcode()) {
  case TargetOpcode::G_EXTRACT_VECTOR_ELT: {
    auto *Lanes = getOpcodeDef<GBuildVector>(MI.getOperand(1).getReg(), MRI);
    auto Index = ConstantAt(2);
    return Lanes && Index && Index->Value.ult(Lanes->getNumSources())
               ? &Lanes->getOperand(1 + Index->Value.getZExtValue())
               : nullptr;
  }
  case TargetOpcode::G_LSHR:
  case TargetOpcode::G_ASHR:
  case TargetOpcode::G_SHL:
    return ConstantAt(2) && ConstantAt(2)->Value.isZero() ? &MI.getOperand(1)
                                                          : nullptr;
  case TargetOpcode::G_ADD:
  case TargetOpcode::G_AND:
  case TargetOpcode::G_OR:
  case TargetOpcode::G_XOR:
    return ConstantAt(2) ? &MI.getOperand(1) : nullptr;
  case TargetOpcode::COPY:
  case TargetOpcode::G_FREEZE:
  case TargetOpcode::G_TRUNC:
  case TargetOpcode::G_ANYEXT:
  case TargetOpcode::G_ZEXT:
  case TargetOpcode::G_SEXT:
  case TargetOpcode::G_SEXT_INREG:
    return MI.getOperand(1).getReg().isVirtual() ? &MI.getOperand(1) : nullptr;
  default:
    return nullptr;
  }
}

/// Where the low bits of Value are defined.
static MachineOperand &originOf(Register Value,
                                const MachineRegisterInfo &MRI) {
  constexpr unsigned MaxSteps = 8;
  for (unsigned Step = 0; Step != MaxSteps; ++Step)
    if (MachineOperand *From = passedOn(*MRI.getVRegDef(Value)))
      Value = From->getReg();
  return *MRI.getOneDef(Value);
}

static bool isAtRisk(GBuildVector &Built, const MachineRegisterInfo &MRI) {
  auto *Parts =
      dyn_cast<GUnmerge>(originOf(Built.getSourceReg(0), MRI).getParent());
  if (!Parts || Built.getNumSources() % Parts->getNumDefs() ||
      MRI.getType(Parts->getReg(0)).getSizeInBits() <=
          MRI.getType(Built.getSourceReg(0)).getSizeInBits())
    return false;
  bool InOrder = true;
  for (unsigned Lane = 0; Lane != Built.getNumSources(); ++Lane) {
    MachineOperand &From = originOf(Built.getSourceReg(Lane), MRI);
    if (From.getParent() == Parts)
      InOrder &= From.getOperandNo() == Lane;
    else if (Lane == 1 || !isa<GImplicitDef>(From.getParent()))
      return false;
  }
  return !InOrder;
}

/// Computes Value again ahead of User, from a copy of the instruction Origin.
static Register computeApart(Register Value, const MachineInstr &Origin,
                             MachineInstr &User) {
  MachineFunction &MF = *User.getMF();
  MachineRegisterInfo &MRI = MF.getRegInfo();
  MachineOperand &Def = *MRI.getOneDef(Value);
  MachineInstr &Old = *Def.getParent();
  Register Input = &Old == &Origin
                       ? Register()
                       : computeApart(passedOn(Old)->getReg(), Origin, User);
  if (isa<GExtractVectorElement>(Old))
    return Input;
  MachineInstr *New = MF.CloneMachineInstr(&Old);
  for (MachineOperand &Each : New->defs())
    Each.setReg(MRI.cloneVirtualRegister(Each.getReg()));
  if (Input)
    New->getOperand(1).setReg(Input);
  User.getParent()->insert(User, New);
  return New->getOperand(Def.getOperandNo()).getReg();
}

bool recombine::keepLanesFromTruncation(MachineFunction &MF) {
  const MachineRegisterInfo &MRI = MF.getRegInfo();
  bool Changed = false;
  for (MachineBasicBlock &Block : MF)
    for (MachineInstr &MI : Block)
      if (auto *Built = dyn_cast<GBuildVector>(&MI);
          Built && isAtRisk(*Built, MRI)) {
        Register First = Built->getSourceReg(0);
        MI.getOperand(1).setReg(
            computeApart(First, *originOf(First, MRI).getParent(), MI));
        Changed = true;
      }
  return Changed;
}
