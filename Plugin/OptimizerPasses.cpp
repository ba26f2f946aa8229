#include "Plugin/OptimizerPasses.h"
#include "Plugin/Catalog.h"
#include "Plugin/Options.h"
#include "Plugin/Subtargets.h"
#include "Rules/Fields/Fields.h"
#include "Rules/Fields/Steering.h"
#include "Rules/Selects/Hints.h"
#include "Rules/Selects/Profile.h"
#include "Rules/Selects/SelectBranch.h"
#include "Rules/Selects/Selects.h"
#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace recombine;

/// A GPU neither predicts branches nor vectorizes loops.
static bool isForProcessor(const Module &M) {
  return isSupported(M.getTargetTriple()) && !M.getTargetTriple().isAMDGCN();
}

namespace {

class ModuleStep : public PassInfoMixin<ModuleStep> {
public:
  explicit ModuleStep(std::function<bool(Module &)> Step)
      : Step(std::move(Step)) {}

  static StringRef name() { return "Recombine"; }
  /// A sheltered hint must be restored, even under -opt-bisect-limit.
  static bool isRequired() { return true; }

  PreservedAnalyses run(Module &M, ModuleAnalysisManager & /*Analyses*/) {
    return Step(M) ? PreservedAnalyses::none() : PreservedAnalyses::all();
  }

private:
  std::function<bool(Module &)> Step;
};

class SteeringStep : public PassInfoMixin<SteeringStep> {
public:
  explicit SteeringStep(std::shared_ptr<bool> MayVectorize)
      : MayVectorize(std::move(MayVectorize)) {}

  static StringRef name() { return "RecombineSteering"; }

  PreservedAnalyses run(Function &F, FunctionAnalysisManager &Analyses) {
    bool Changed = *MayVectorize && isForProcessor(*F.getParent()) &&
                   steerVectorizer(F, Analyses, [&]() -> const Backend & {
                     return Known->backendFor(F);
                   });
    return Changed ? PreservedAnalyses::none() : PreservedAnalyses::all();
  }

private:
  std::shared_ptr<bool> MayVectorize;
  std::unique_ptr<OptimizerSubtargets> Known =
      std::make_unique<OptimizerSubtargets>();
};

} // namespace

/// Runs Step on the functions that call llvm.expect.
static bool forHintedFunctions(Module &M, function_ref<bool(Function &)> Step) {
  SetVector<Function *> Callers;
  for (Function &F : M)
    if (F.getIntrinsicID() == Intrinsic::expect ||
        F.getIntrinsicID() == Intrinsic::expect_with_probability)
      for (User *Call : F.users())
        Callers.insert(cast<Instruction>(Call)->getFunction());
  bool Changed = false;
  for (Function *F : Callers)
    Changed |= !F->hasOptNone() && Step(*F);
  return Changed;
}

static void carryHints(PassBuilder &Builder) {
  Builder.registerPipelineStartEPCallback([](ModulePassManager &Passes,
                                             OptimizationLevel Level) {
    if (Level == OptimizationLevel::O0 || !settings().isEnabled(SelectBranch))
      return;
    Passes.addPass(ModuleStep([](Module &M) {
      return isForProcessor(M) && forHintedFunctions(M, [](Function &F) {
               return !F.hasOptSize() && shelterHints(F);
             });
    }));
  });
  Builder.registerPipelineEarlySimplificationEPCallback(
      [](ModulePassManager &Passes, OptimizationLevel Level,
         ThinOrFullLTOPhase) {
        Passes.addPass(ModuleStep(restoreHints));
        if (Level != OptimizationLevel::O0 && settings().TrustProfile &&
            settings().isEnabled(SelectBranch))
          Passes.addPass(ModuleStep([](Module &M) {
            return isForProcessor(M) && keepChoicesCountable(M);
          }));
      });
  Builder.registerOptimizerEarlyEPCallback([](ModulePassManager &Passes,
                                              OptimizationLevel Level,
                                              ThinOrFullLTOPhase) {
    if (Level == OptimizationLevel::O0 || !settings().isEnabled(SelectBranch))
      return;
    Passes.addPass(ModuleStep(turnCountsIntoHints));
    Passes.addPass(ModuleStep([](Module &M) {
      OptimizerSubtargets Known;
      return isForProcessor(M) && forHintedFunctions(M, [&](Function &F) {
               return dropIdleHints(F, Known.backendFor(F));
             });
    }));
  });
}

/// A plugin cannot see -fno-vectorize, except in the pipeline that it leads to.
static bool vectorizesUnasked(FunctionPassManager &Passes) {
  std::string Pipeline;
  raw_string_ostream Out(Pipeline);
  Passes.printPipeline(Out, [](StringRef Name) { return Name; });
  return StringRef(Pipeline).contains("no-vectorize-forced-only");
}

static void steerLoops(PassBuilder &Builder) {
  auto MayVectorize = std::make_shared<bool>(false);
  Builder.registerVectorizerStartEPCallback(
      [=](FunctionPassManager &Passes, OptimizationLevel Level) {
        if (Level.getSpeedupLevel() > 1 && settings().isEnabled(FieldVectorize))
          Passes.addPass(SteeringStep(MayVectorize));
      });
  Builder.registerVectorizerEndEPCallback(
      [=](FunctionPassManager &Passes, OptimizationLevel) {
        *MayVectorize = vectorizesUnasked(Passes);
      });
}

void recombine::extendOptimizer(PassBuilder &Builder) {
  carryHints(Builder);
  steerLoops(Builder);
}
