// Where LLVM finds the plugin.

#include "Plugin/Catalog.h"
#include "Plugin/OptimizerPasses.h"
#include "Plugin/Options.h"
#include "Plugin/Passes.h"
#include "llvm/CodeGen/GlobalISel/IRTranslator.h"
#include "llvm/CodeGen/GlobalISel/Legalizer.h"
#include "llvm/CodeGen/StackProtector.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/InitializePasses.h"
#include "llvm/PassInfo.h"
#include "llvm/PassRegistry.h"
#include "llvm/Plugins/PassPlugin.h"
#include "llvm/Target/RegisterTargetPassConfigCallback.h"

using namespace llvm;
using namespace recombine;

/// clang registers a pass only when it first makes one.
static AnalysisID findPass(StringRef Name, void (*Register)(PassRegistry &)) {
  PassRegistry &Registry = *PassRegistry::getPassRegistry();
  Register(Registry);
  return Registry.getPassInfo(Name)->getTypeInfo();
}

static void extendCodeGenerator(TargetMachine &TM, PassManagerBase &Passes,
                                TargetPassConfig *Config) {
  if (TM.getOptLevel() == CodeGenOptLevel::None ||
      !isSupported(TM.getTargetTriple()) || settings().Enabled.empty())
    return;
  // Once at the very start, which even -start-before runs, and once for the
  // functions that passes make on the way.
  Passes.add(createAttachPass());
  Config->insertPass(&StackProtector::ID, &AttachPassID);
  Config->insertPass(&IRTranslator::ID, &CombinerPassID);
  Config->insertPass(&Legalizer::ID, &ReorderPassID);
  // Ahead of LLVM's own ways to turn a part of a group into a branch.
  Config->insertPass(
      findPass("expand-reductions", initializeExpandReductionsPass),
      &EarlyPassID);
  Config->insertPass(
      findPass("codegenprepare", initializeCodeGenPrepareLegacyPassPass),
      &SpanPassID);
}

static RegisterTargetPassConfigCallback Registration(extendCodeGenerator);

extern "C" [[gnu::visibility("default")]] PassPluginLibraryInfo
llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "Recombine", RECOMBINE_VERSION,
          extendOptimizer};
}
