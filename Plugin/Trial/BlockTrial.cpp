// The trial inside the code generator. The first rewrite that needs it in a
// function has the rest of the pipeline run on two copies of it.

#include "Plugin/Trial/Copy.h"
#include "Plugin/Trial/Lowering.h"
#include "llvm/Pass.h"

using namespace llvm;
using namespace recombine;

namespace {

/// Keeps one second code generator for all functions and phases.
class TrialPass : public ImmutablePass {
public:
  static inline char ID = 0;
  explicit TrialPass(const TargetMachine *TM = nullptr)
      : ImmutablePass(ID), TM(TM) {}

  Verdicts judge(const Function &F, Phase From) {
    if (!Second)
      Second.emplace(*TM);
    Copy Code(F);
    auto Lower = [&](Side For) {
      std::unique_ptr<Module> M = Code.read(Second->context(), For);
      return M ? Second->run(*M->begin(), From) : Lowered();
    };
    Lowered Stock = Lower(Side::Stock), Ours = Lower(Side::Ours);
    Verdicts Result;
    for (auto [Index, Block] : enumerate(F))
      Result[&Block] = Ours.judge(Index, Stock);
    return Result;
  }

private:
  const TargetMachine *TM;
  std::optional<Lowering> Second;
};

} // namespace

static RegisterPass<TrialPass> Registration("recombine-trial",
                                            "Recombine: try rewrites on a copy",
                                            /*CFGOnly=*/false,
                                            /*is_analysis=*/true);

Pass *recombine::createTrialPass(const TargetMachine &TM) {
  return new TrialPass(&TM);
}

Trial recombine::trialAt(Phase From, const Pass &Asking) {
  return [From, &Asking](const Function &F) {
    auto *Found = Asking.getAnalysisIfAvailable<TrialPass>();
    return Found ? Found->judge(F, From) : Verdicts();
  };
}
