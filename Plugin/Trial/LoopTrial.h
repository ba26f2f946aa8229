// The trial of the decision to vectorize. Two copies of the loop go through the
// rest of the optimizer and the code generator.

#ifndef RECOMBINE_PLUGIN_TRIAL_LOOPTRIAL_H
#define RECOMBINE_PLUGIN_TRIAL_LOOPTRIAL_H

#include "Plugin/Trial/Copy.h"
#include "Plugin/Trial/Lowering.h"
#include "llvm/Passes/PassBuilder.h"

namespace recombine {

class LoopTrial {
public:
  /// Extend adds the plugin's own steps to the optimizer.
  LoopTrial(const llvm::TargetMachine &Model, llvm::OptimizationLevel Level,
            const llvm::PipelineTuningOptions &Tuning,
            llvm::function_ref<void(llvm::PassBuilder &)> Extend);

  /// In cycles for one of L's iterations. Analyses are those of its function.
  LoopVerdicts judge(llvm::Loop &L, llvm::FunctionAnalysisManager &Analyses);

private:
  /// Holds two scores, if any: that of all the loops that the copy turns into,
  /// and the same where LLVM's own checks fail.
  Lowered run(const Copy &Code, Side For);

  Lowering Second;
  llvm::PassBuilder Builder;
  llvm::LoopAnalysisManager OfLoops;
  llvm::FunctionAnalysisManager OfFunctions;
  llvm::CGSCCAnalysisManager OfCycles;
  llvm::ModuleAnalysisManager OfModules;
  llvm::ModulePassManager Optimizer;
};

} // namespace recombine

#endif // RECOMBINE_PLUGIN_TRIAL_LOOPTRIAL_H
