// Where LLVM finds the plugin.

#include "Plugin/Catalog.h"
#include "Plugin/OptimizerPasses.h"
#include "Plugin/Options.h"
#include "Plugin/Passes.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/Plugins/PassPlugin.h"
#include "llvm/Target/RegisterTargetPassConfigCallback.h"

using namespace llvm;
using namespace recombine;

static void extendCodeGenerator(TargetMachine &TM, PassManagerBase &Passes,
                                TargetPassConfig *Config) {
  if (TM.getOptLevel() == CodeGenOptLevel::None ||
      !isSupported(TM.getTargetTriple()) || settings().Enabled.empty())
    return;
  // -start-before and -stop-after would cut the trial's pipeline short too.
  if (!TargetPassConfig::hasLimitedCodeGenPipeline())
    Passes.add(createTrialPass(TM));
  // Once at the very start, which even -start-before runs, and once for the
  // functions that passes make on the way.
  Passes.add(createAttachPass());
  insertRulePasses(*Config);
}

static RegisterTargetPassConfigCallback Registration(extendCodeGenerator);

extern "C" [[gnu::visibility("default")]] PassPluginLibraryInfo
llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "Recombine", RECOMBINE_VERSION,
          extendOptimizer};
}
