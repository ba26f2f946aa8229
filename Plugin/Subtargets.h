// From LLVM's subtargets to Recombine's.

#ifndef RECOMBINE_PLUGIN_SUBTARGETS_H
#define RECOMBINE_PLUGIN_SUBTARGETS_H

#include "Core/Backend.h"
#include "Plugin/Passes.h"
#include <map>

namespace recombine {

/// The widest vectors that F's processor and -mprefer-vector-width call for.
unsigned preferredVectorBits(const llvm::Function &F,
                             const llvm::TargetMachine &TM);

class Subtargets {
public:
  Subtargets() = default;
  /// For a pass of the code generator.
  Subtargets(Phase When, const llvm::Pass &Owner)
      : GlobalISel(When == Phase::GlobalISel), Try(trialAt(When, Owner)) {}

  const Backend &backendFor(const llvm::Function &F,
                            const llvm::TargetMachine &TM);

private:
  const bool GlobalISel = false;
  const Trial Try;
  /// Only the trial's passes see a second module.
  const llvm::Module *Unit = nullptr;
  std::map<const llvm::TargetSubtargetInfo *, Backend> Backends;
};

/// The optimizer does not show plugins its TargetMachine. Functions name their
/// processor in attributes, so one of our own gives the same answers.
class OptimizerSubtargets {
public:
  OptimizerSubtargets();
  ~OptimizerSubtargets();

  const llvm::TargetMachine &machineFor(const llvm::Function &F);
  const Backend &backendFor(const llvm::Function &F) {
    return Known.backendFor(F, machineFor(F));
  }

private:
  std::unique_ptr<llvm::TargetMachine> TM;
  Subtargets Known;
};

} // namespace recombine

#endif // RECOMBINE_PLUGIN_SUBTARGETS_H
