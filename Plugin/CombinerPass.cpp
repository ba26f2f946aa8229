// Runs the matcher that TableGen generates from Combiner.td.

#include "AArch64/AArch64Target.h"
#include "Core/GlobalISel/MIRSweep.h"
#include "Plugin/Options.h"
#include "Plugin/Passes.h"
#include "Plugin/Subtargets.h"
#include "Rules/Address/Address.h"
#include "Rules/Fields/Fields.h"
#include "Rules/Lanes/Lanes.h"
#include "Rules/Selects/Selects.h"
#include "llvm/CodeGen/GlobalISel/Combiner.h"
#include "llvm/CodeGen/GlobalISel/CombinerHelper.h"
#include "llvm/CodeGen/GlobalISel/CombinerInfo.h"
#include "llvm/CodeGen/GlobalISel/GIMatchTableExecutorImpl.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"

#define GET_GICOMBINER_DEPS
#include "Combiner.inc"
#undef GET_GICOMBINER_DEPS

using namespace llvm;
using recombine::Backend;
using recombine::MIRSweep;

namespace {

using GenericSubtarget = TargetSubtargetInfo;

#define GET_GICOMBINER_TYPES
#include "Combiner.inc"
#undef GET_GICOMBINER_TYPES

/// The generated code expects the members by these names.
class RuleMatcher : public Combiner {
public:
  RuleMatcher(MachineFunction &MF, CombinerInfo &Info);

  static const char *getName() { return "RecombineCombiner"; }
  bool tryCombineAll(MachineInstr &I) const override;

  bool sweep(MIRSweep &Block) {
    Sweep = &Block;
    return Block.run([&](MachineInstr &MI) { return tryCombineAll(MI); });
  }

private:
  const CombinerHelper Helper;
  const RuleMatcherRuleConfig RuleConfig;
  const TargetSubtargetInfo &STI;
  MIRSweep *Sweep = nullptr;

#define GET_GICOMBINER_CLASS_MEMBERS
#include "Combiner.inc"
#undef GET_GICOMBINER_CLASS_MEMBERS
};

#define GET_GICOMBINER_IMPL
#include "Combiner.inc"
#undef GET_GICOMBINER_IMPL

RuleMatcher::RuleMatcher(MachineFunction &MF, CombinerInfo &Info)
    : Combiner(MF, Info, nullptr, nullptr),
      Helper(Observer, B, /*IsPreLegalize=*/true), RuleConfig(),
      STI(MF.getSubtarget()),
#define GET_GICOMBINER_CONSTRUCTOR_INITS
#include "Combiner.inc"
#undef GET_GICOMBINER_CONSTRUCTOR_INITS
{
  setupMF(MF, nullptr);
}

class CombinerPass : public MachineFunctionPass {
public:
  static char ID;
  CombinerPass() : MachineFunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &Usage) const override {
    Usage.setPreservesCFG();
    getSelectionDAGFallbackAnalysisUsage(Usage);
    MachineFunctionPass::getAnalysisUsage(Usage);
  }

  bool runOnMachineFunction(MachineFunction &MF) override {
    if (MF.getProperties().hasFailedISel() || skipFunction(MF.getFunction()))
      return false;
    const Backend &Host = Known.backendFor(MF.getFunction(), MF.getTarget());
    recombine::Referee Judge(MF.getFunction(), Host);
    GISelValueTracking Tracking(MF);
    CombinerInfo Info(/*AllowIllegalOps=*/true, /*ShouldLegalizeIllegal=*/false,
                      nullptr, /*OptEnabled=*/true, /*OptSize=*/false,
                      /*MinSize=*/false);
    RuleMatcher Matcher(MF, Info);

    bool Changed = false;
    for (MachineBasicBlock &Block : MF) {
      recombine::OpSet Present = MIRSweep::operationsIn(Block);
      if (!Host.rootsGiven(Present, recombine::Stage::InBlock)
               .intersects(Present))
        continue;
      Judge.moveTo(Block.getBasicBlock());
      MIRSweep Sweep(Block, Host, Judge, Tracking, Present);
      Changed |= Matcher.sweep(Sweep);
    }
    if (Changed)
      recombine::markRewritten(MF.getFunction());
    return Changed;
  }

private:
  recombine::Subtargets Known{recombine::Phase::GlobalISel, *this};
};

} // namespace

char CombinerPass::ID;
char &recombine::CombinerPassID = CombinerPass::ID;
static RegisterPass<CombinerPass>
    CombinerRegistration("recombine-combiner",
                         "Recombine: GlobalISel combiner");
