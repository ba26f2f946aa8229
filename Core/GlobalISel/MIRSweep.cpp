#include "Core/GlobalISel/MIRSweep.h"
#include "Core/GlobalISel/MIREmitter.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"

using namespace llvm;
using namespace recombine;

static bool closesLoop(const MachineBasicBlock &Block) {
  return any_of(Block.successors(), [&](const MachineBasicBlock *Next) {
    return Next->getNumber() <= Block.getNumber();
  });
}

MIRSweep::MIRSweep(MachineBasicBlock &Block, const Backend &Host,
                   Referee &Judge, GISelValueTracking &Known, OpSet Present)
    : Block(Block), MRI(Block.getParent()->getRegInfo()), Rules(Host.Rules),
      Code(Block, Known, *Host.T),
      Plans(Code, *Host.T, Judge, Host.Rules, Present, closesLoop(Block)) {}

OpSet MIRSweep::operationsIn(const MachineBasicBlock &Block) {
  OpSet Present;
  for (const MachineInstr &MI : Block)
    Present.insert(opForMIR(MI.getOpcode()));
  return Present;
}

bool MIRSweep::run(function_ref<bool(MachineInstr &)> TryRules) {
  for (MachineInstr &MI : Block)
    if (opForMIR(MI.getOpcode()) != Op::Opaque)
      Pending.deferred_insert(&MI);
  Pending.finalize();
  bool Changed = false;
  while (!Pending.empty()) {
    MachineInstr &MI = *Pending.pop_back_val();
    Root = &MI;
    Changed |= !isTriviallyDead(MI, MRI) && any_of(Rules, [&](const Rule *R) {
      Current = R;
      return R->Roots.contains(opForMIR(MI.getOpcode())) && TryRules(MI);
    });
  }
  return Changed;
}

bool MIRSweep::match(const Rule &R, Decision &Chosen) {
  if (&R != Current)
    return false;
  // Several of a rule's patterns may match; its plan is the same for each.
  Current = nullptr;
  std::optional<Decision> Found =
      Plans.attempt(R, {Root, 0}, Makers.lookup(Root), Root->getDebugLoc());
  if (Found)
    Chosen = std::move(*Found);
  return Found.has_value();
}

void MIRSweep::apply(const Decision &Chosen) {
  Recipe InOrder = Chosen.Steps;
  sort(InOrder, [&](const Replacement &A, const Replacement &B) {
    return Code.positionOf(A.place()->origin()) <
           Code.positionOf(B.place()->origin());
  });
  MachineIRBuilder B(*Block.getParent());
  MIREmitter Emitter(B, Code);
  auto News = map_to_vector(
      InOrder, [&](const Replacement &Each) { return Emitter.emit(Each); });
  for (Register Step : Emitter.emitted()) {
    Makers[MRI.getVRegDef(Step)] = Chosen.Makers;
    Pending.insert(MRI.getVRegDef(Step));
  }

  SmallVector<Register> Suspects(Emitter.emitted());
  for (auto [Change, New] : zip(InOrder, News)) {
    Register Stale = registerOf(Change.Old->origin());
    if (Change.User) {
      for (MachineOperand &Use :
           instructionOf(Change.User->origin()).all_uses())
        if (Use.getReg().isVirtual() &&
            getSrcRegIgnoringCopies(Use.getReg(), MRI) == Stale) {
          Suspects.push_back(Use.getReg());
          Use.setReg(New);
        }
    } else {
      for (MachineOperand &Use : make_early_inc_range(MRI.use_operands(Stale)))
        Use.setReg(New);
      // A later replacement may be this very value.
      std::replace(News.begin(), News.end(), Stale, Register(New));
    }
    Suspects.push_back(Stale);
  }
  Plans.programChanged(Chosen.Steps);
  eraseDead(Suspects);
}

void MIRSweep::eraseDead(SmallVectorImpl<Register> &Suspects) {
  while (!Suspects.empty()) {
    MachineInstr *MI = MRI.getVRegDef(Suspects.pop_back_val());
    if (!MI || !isTriviallyDead(*MI, MRI))
      continue;
    for (const MachineOperand &Use : MI->all_uses())
      if (Use.getReg().isVirtual())
        Suspects.push_back(Use.getReg());
    salvageDebugInfo(MRI, *MI);
    Pending.remove(MI);
    Makers.erase(MI);
    Code.forget(*MI);
    MI->eraseFromParent();
  }
}
