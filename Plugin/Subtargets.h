// From LLVM's subtargets to Recombine's.

#ifndef RECOMBINE_PLUGIN_SUBTARGETS_H
#define RECOMBINE_PLUGIN_SUBTARGETS_H

#include "Core/Backend.h"
#include <map>

namespace llvm {
class TargetSubtargetInfo;
} // namespace llvm

namespace recombine {

class Subtargets {
public:
  explicit Subtargets(bool GlobalISel) : GlobalISel(GlobalISel) {}

  const Backend &backendFor(const llvm::TargetSubtargetInfo &Subtarget);

private:
  const bool GlobalISel;
  std::map<const llvm::TargetSubtargetInfo *, Backend> Backends;
};

} // namespace recombine

#endif // RECOMBINE_PLUGIN_SUBTARGETS_H
