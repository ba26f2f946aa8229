#include "Plugin/Passes.h"
#include "Plugin/Repairs/Repairs.h"
#include "llvm/CodeGen/GlobalISel/CSEInfo.h"
#include "llvm/CodeGen/LiveVariables.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"

using namespace llvm;
using namespace recombine;

static constexpr StringLiteral RewrittenAttribute = "recombine-rewritten";

void recombine::markRewritten(Function &F) { F.addFnAttr(RewrittenAttribute); }

static bool repairGenericCode(MachineFunction &MF, const Pass &Owner) {
  if (MF.getProperties().hasFailedISel())
    return false;
  bool Changed = putUsesAfterDefinitions(MF);
  // This one costs instructions, also where LLVM would have been right.
  if (MF.getFunction().hasFnAttribute(RewrittenAttribute))
    Changed |= shiftHalvesOut(MF);
  Changed |= keepLanesFromTruncation(MF);
  if (auto *Equals =
          Owner.getAnalysisIfAvailable<GISelCSEAnalysisWrapperPass>();
      Equals && Changed)
    Equals->getCSEWrapper().setComputed(false);
  return Changed;
}

/// When X86 turns a masked load into a blend, it tells LiveVariables of only
/// the first four operands. A last use among the others is left dangling.
static bool forgetLastUses(MachineFunction &MF, const Pass &Owner) {
  constexpr unsigned Updated = 4;
  auto *Live = Owner.getAnalysisIfAvailable<LiveVariablesWrapperPass>();
  if (!Live)
    return false;
  for (MachineBasicBlock &Block : MF)
    for (MachineInstr &MI : Block)
      if (MI.getDesc().isConvertibleTo3Addr() && MI.mayLoad())
        for (MachineOperand &Use : drop_begin(MI.operands(), Updated))
          if (Use.isReg() && Use.isKill() && Use.getReg().isVirtual())
            Live->getLV().removeVirtualRegisterKilled(Use.getReg(), MI);
  return false;
}

namespace {

template <bool (*Repair)(MachineFunction &, const Pass &)>
class RepairPass : public MachineFunctionPass {
public:
  static inline char ID = 0;
  RepairPass() : MachineFunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &Usage) const override {
    Usage.setPreservesAll();
    MachineFunctionPass::getAnalysisUsage(Usage);
  }

  bool runOnMachineFunction(MachineFunction &MF) override {
    return Repair(MF, *this);
  }
};

using GenericPass = RepairPass<repairGenericCode>;
using KillsPass = RepairPass<forgetLastUses>;

} // namespace

char &recombine::RepairPassID = GenericPass::ID;
char &recombine::KillsPassID = KillsPass::ID;
static RegisterPass<GenericPass>
    Generic("recombine-repair", "Recombine: avoid faults of GlobalISel");
static RegisterPass<KillsPass>
    Kills("recombine-kills", "Recombine: avoid a fault of X86's masked loads");
