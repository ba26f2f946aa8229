// The steps on IR inside the code generator.

#include "Core/IR/IRSweep.h"
#include "Plugin/Passes.h"
#include "Plugin/Subtargets.h"
#include "Rules/Selects/SelectBranch.h"
#include "Rules/Selects/Selects.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace recombine;

namespace {

template <bool (*Step)(Function &, const Backend &), bool KeepsBlocks>
class StepPass : public FunctionPass {
public:
  static inline char ID = 0;
  StepPass() : FunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &Usage) const override {
    Usage.addRequired<TargetPassConfig>();
    // A pass that may change anything has LLVM compute its analyses again.
    if (KeepsBlocks)
      Usage.setPreservesCFG();
  }

  bool runOnFunction(Function &F) override {
    auto &TM = getAnalysis<TargetPassConfig>().template getTM<TargetMachine>();
    return !skipFunction(F) && Step(F, Known.backendFor(F, TM));
  }

private:
  Subtargets Known{/*GlobalISel=*/false};
};

bool branchIfEnabled(Function &F, const Backend &Host) {
  return Host.Options.isEnabled(SelectBranch) && branchOnHintedGroups(F, Host);
}

using BranchPass = StepPass<branchIfEnabled, false>;
using SpanPass = StepPass<sweepIR, true>;

} // namespace

char &recombine::BranchPassID = BranchPass::ID;
char &recombine::SpanPassID = SpanPass::ID;
static RegisterPass<BranchPass> Branches("recombine-branch",
                                         "Recombine: branch on hinted groups");
static RegisterPass<SpanPass> Spans("recombine-span",
                                    "Recombine: rules that span blocks");
