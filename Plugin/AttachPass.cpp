#include "Plugin/LoweringHook.h"
#include "Plugin/Passes.h"
#include "Plugin/Subtargets.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/Target/TargetMachine.h"
#include <list>

using namespace llvm;
using namespace recombine;

namespace {

class AttachPass : public FunctionPass {
public:
  static char ID;
  AttachPass() : FunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &Usage) const override {
    Usage.addRequired<TargetPassConfig>();
    Usage.setPreservesAll();
  }

  bool runOnFunction(Function &F) override {
    auto &TM = getAnalysis<TargetPassConfig>().getTM<TargetMachine>();
    const TargetLowering &Lowering =
        *TM.getSubtargetImpl(F)->getTargetLowering();
    if (!LoweringHook::isHooked(Lowering))
      Hooks.emplace_back(Lowering, Known.backendFor(F, TM));
    return false;
  }

  bool doFinalization(Module & /*M*/) override {
    Hooks.clear();
    return false;
  }

private:
  Subtargets Known{Phase::SelectionDAG, *this};
  std::list<LoweringHook> Hooks;
};

} // namespace

char AttachPass::ID;
char &recombine::AttachPassID = AttachPass::ID;
static RegisterPass<AttachPass> Registration("recombine-attach",
                                             "Recombine: attach DAG combines");

Pass *recombine::createAttachPass() { return new AttachPass; }
