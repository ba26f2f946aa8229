// Where one buffer holds several planes, LLVM checks each pair of accesses for
// overlap on its own. Two fields of a word always fail that check, so its
// vector loop never runs. These checks are plane against plane, and leave the
// dependences within a plane to LLVM's analysis.

#ifndef RECOMBINE_RULES_FIELDS_OVERLAPCHECKS_H
#define RECOMBINE_RULES_FIELDS_OVERLAPCHECKS_H

#include "Rules/Fields/Streams.h"
#include "llvm/Analysis/LoopAccessAnalysis.h"

namespace recombine {

class OverlapChecks {
public:
  /// L must be in simplified form, and Streams all its accesses.
  OverlapChecks(llvm::Loop &L, ArrayRef<Stream> Streams,
                llvm::FunctionAnalysisManager &Analyses);

  const llvm::LoopAccessInfo &memory() const { return Memory; }
  /// Whether LLVM's own checks can hardly pass, and these take their place.
  bool replaceLLVMs() const { return !Checks.empty(); }
  unsigned count() const {
    return replaceLLVMs() ? Checks.size() : Memory.getNumRuntimePointerChecks();
  }

  /// Has the loop run only if the checks pass, and a copy otherwise. That is
  /// left to LLVM, whose checks of distances may pass where ranges overlap.
  void versionLoop();
  static constexpr const char *FallbackMark = "recombine.fallback";

private:
  bool findPlanes(ArrayRef<Stream> Streams);

  llvm::Loop &L;
  llvm::LoopInfo &Loops;
  llvm::DominatorTree &Dominators;
  llvm::ScalarEvolution &Evolution;
  const llvm::LoopAccessInfo Memory;
  SmallVector<llvm::RuntimeCheckingPtrGroup, 4> Planes;
  SmallVector<llvm::RuntimePointerCheck> Checks;
};

} // namespace recombine

#endif // RECOMBINE_RULES_FIELDS_OVERLAPCHECKS_H
