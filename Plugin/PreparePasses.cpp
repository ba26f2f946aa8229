// The steps on IR inside the code generator.

#include "Core/IR/IRSweep.h"
#include "Plugin/Passes.h"
#include "Plugin/Subtargets.h"
#include "Rules/Fields/Fields.h"
#include "Rules/Selects/SelectBranch.h"
#include "Rules/Selects/Selects.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace recombine;

namespace {

template <bool (*Step)(Function &, const Backend &), Phase When>
class StepPass : public FunctionPass {
public:
  static inline char ID = 0;
  StepPass() : FunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &Usage) const override {
    Usage.addRequired<TargetPassConfig>();
    // A pass that may change anything has LLVM compute its analyses again.
    if (When == Phase::Span)
      Usage.setPreservesCFG();
  }

  bool runOnFunction(Function &F) override {
    auto &TM = getAnalysis<TargetPassConfig>().template getTM<TargetMachine>();
    if (skipFunction(F) || !Step(F, Known.backendFor(F, TM)))
      return false;
    markRewritten(F);
    return true;
  }

private:
  Subtargets Known{When, *this};
};

/// LLVM's own assumptions mostly say that a count is not zero, which is no
/// help.
bool boundsAnInteger(Instruction &I) {
  using namespace PatternMatch;
  Value *Bound = nullptr;
  return match(&I, m_Intrinsic<Intrinsic::assume>(
                       m_ICmp(m_Value(), m_Value(Bound)))) &&
         Bound->getType()->isIntegerTy() &&
         !match(I.getOperand(0),
                m_SpecificICmp(CmpInst::ICMP_NE, m_Value(), m_Zero()));
}

/// CodeGenPrepare deletes assumptions, so a function with some gets two sweeps.
bool sweepIfAssuming(Function &F, const Backend &Host) {
  return Intrinsic::getDeclarationIfExists(F.getParent(), Intrinsic::assume) &&
         any_of(instructions(F), boundsAnInteger) && sweepIR(F, Host);
}

bool prepareEarly(Function &F, const Backend &Host) {
  bool Changed =
      Host.Options.isEnabled(SelectBranch) && branchOnHintedGroups(F, Host);
  // A selector offers users first, which would take the clamp as it is spelled.
  SmallVector<const Rule *, 2> InLoops = {&FieldClamp};
  if (Host.T->hidesResizesInLoops())
    InLoops.push_back(&FieldNarrow);
  Changed |= sweepVectorLoops(InLoops, F, Host);
  return sweepIfAssuming(F, Host) || Changed;
}

using EarlyPass = StepPass<prepareEarly, Phase::Early>;
using SpanPass = StepPass<sweepIR, Phase::Span>;

} // namespace

char &recombine::EarlyPassID = EarlyPass::ID;
char &recombine::SpanPassID = SpanPass::ID;
static RegisterPass<EarlyPass> Early("recombine-early",
                                     "Recombine: use hints and assumptions");
static RegisterPass<SpanPass> Spans("recombine-span",
                                    "Recombine: rules that span blocks");
