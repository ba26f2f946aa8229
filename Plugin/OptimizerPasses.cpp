#include "Plugin/OptimizerPasses.h"
#include "Plugin/Catalog.h"
#include "Plugin/Options.h"
#include "Plugin/Subtargets.h"
#include "Plugin/Trial/LoopTrial.h"
#include "Rules/Fields/Fields.h"
#include "Rules/Loops/Deferral.h"
#include "Rules/Loops/Vectorize.h"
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

/// Log is that of the loop on trial, or null.
static void addVectorizer(PassBuilder &Builder,
                          const std::shared_ptr<Decisions> &Log);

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

template <bool (*Step)(Function &)>
struct FunctionStep : PassInfoMixin<FunctionStep<Step>> {
  static StringRef name() { return "Recombine"; }

  PreservedAnalyses run(Function &F, FunctionAnalysisManager & /*Analyses*/) {
    return Step(F) ? PreservedAnalyses::none() : PreservedAnalyses::all();
  }
};

class VectorizeStep : public PassInfoMixin<VectorizeStep> {
public:
  VectorizeStep(OptimizationLevel Level,
                std::shared_ptr<PipelineTuningOptions> Tuning,
                std::shared_ptr<Decisions> Log)
      : Level(Level), Tuning(std::move(Tuning)), Log(std::move(Log)) {}

  static StringRef name() { return "RecombineVectorize"; }

  PreservedAnalyses run(Function &F, FunctionAnalysisManager &Analyses) {
    auto Host = [&]() -> const Backend & { return Known->backendFor(F); };
    auto Try = [&](Loop &L) {
      if (!Second)
        Second = std::make_unique<LoopTrial>(
            Known->machineFor(F), Level, *Tuning,
            [&](PassBuilder &Builder) { addVectorizer(Builder, Log); });
      return Second->judge(L, Analyses);
    };
    bool Changed = Tuning->LoopVectorization &&
                   isForProcessor(*F.getParent()) &&
                   vectorizeLoops(F, Analyses, Host, Try, *Log);
    return Changed ? PreservedAnalyses::none() : PreservedAnalyses::all();
  }

private:
  OptimizationLevel Level;
  std::shared_ptr<PipelineTuningOptions> Tuning;
  std::shared_ptr<Decisions> Log;
  std::unique_ptr<OptimizerSubtargets> Known =
      std::make_unique<OptimizerSubtargets>();
  std::unique_ptr<LoopTrial> Second;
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
  Builder.registerPeepholeEPCallback(
      [](FunctionPassManager &Passes, OptimizationLevel) {
        if (settings().isEnabled(SelectBranch))
          Passes.addPass(FunctionStep<dropHidingHints>());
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

/// A plugin cannot see -fno-vectorize and its kin, except in the pipeline that
/// they lead to.
static PipelineTuningOptions tuningOf(FunctionPassManager &Passes) {
  SmallString<0> Pipeline;
  raw_svector_ostream Out(Pipeline);
  Passes.printPipeline(Out, [](StringRef Name) { return Name; });
  PipelineTuningOptions Tuning;
  Tuning.LoopVectorization = Out.str().contains("no-vectorize-forced-only");
  Tuning.LoopInterleaving = Out.str().contains("no-interleave-forced-only");
  Tuning.SLPVectorization = Out.str().contains("SLPVectorizerPass");
  return Tuning;
}

static void addVectorizer(PassBuilder &Builder,
                          const std::shared_ptr<Decisions> &Log) {
  auto Tuning = std::make_shared<PipelineTuningOptions>();
  Builder.registerVectorizerStartEPCallback([=](FunctionPassManager &Passes,
                                                OptimizationLevel Level) {
    if (Level.getSpeedupLevel() > 1 && settings().isEnabled(FieldVectorize))
      Passes.addPass(VectorizeStep(Level, Tuning,
                                   Log ? Log : std::make_shared<Decisions>()));
  });
  Builder.registerVectorizerEndEPCallback(
      [=](FunctionPassManager &Passes, OptimizationLevel) {
        *Tuning = tuningOf(Passes);
        Passes.addPass(FunctionStep<splitDeferredChecks>());
      });
}

void recombine::extendOptimizer(PassBuilder &Builder) {
  carryHints(Builder);
  addVectorizer(Builder, nullptr);
}
