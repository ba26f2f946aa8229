// From LLVM's subtargets to Recombine's.

#ifndef RECOMBINE_PLUGIN_SUBTARGETS_H
#define RECOMBINE_PLUGIN_SUBTARGETS_H

#include "Core/Backend.h"
#include <map>

namespace llvm {
class TargetMachine;
} // namespace llvm

namespace recombine {

class Subtargets {
public:
  explicit Subtargets(bool GlobalISel) : GlobalISel(GlobalISel) {}

  const Backend &backendFor(const llvm::Function &F,
                            const llvm::TargetMachine &TM);

private:
  const bool GlobalISel;
  std::map<std::pair<const llvm::TargetSubtargetInfo *, const llvm::Module *>,
           Backend>
      Backends;
};

/// The optimizer does not show plugins its TargetMachine. Functions name their
/// processor in attributes, so one of our own gives the same answers.
class OptimizerSubtargets {
public:
  OptimizerSubtargets();
  ~OptimizerSubtargets();

  const Backend &backendFor(const llvm::Function &F);

private:
  std::unique_ptr<llvm::TargetMachine> TM;
  Subtargets Known{/*GlobalISel=*/false};
};

} // namespace recombine

#endif // RECOMBINE_PLUGIN_SUBTARGETS_H
