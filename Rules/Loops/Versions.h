// What a loop learns only at run time, and a plan may assume after a check.

#ifndef RECOMBINE_RULES_LOOPS_VERSIONS_H
#define RECOMBINE_RULES_LOOPS_VERSIONS_H

#include "Rules/Loops/Accesses.h"
#include "llvm/ADT/ScopeExit.h"

namespace recombine {

/// Pointers, steps and bounds that a loop loads anew in each iteration, since a
/// store might change them. Each gets a twin ahead of the loop. The loads
/// themselves stay, and so get their checks for overlap.
class HoistedLoads {
public:
  /// The new instructions are added to Hoisted, which must outlive the plan.
  HoistedLoads(llvm::Loop &L, const BlockOrder &Blocks,
               const llvm::DominatorTree &Dominators,
               llvm::PredicatedScalarEvolution &Assumed,
               SmallVectorImpl<llvm::WeakTrackingVH> &Hoisted);

  bool empty() const { return Redirected.empty(); }

  /// The loop uses the twins for as long as the result lives.
  [[nodiscard]] auto assume() {
    exchange();
    return llvm::scope_exit([*this]() mutable { exchange(); });
  }

private:
  void redirect(llvm::Value *From, llvm::Value *To);
  void exchange();

  struct Redirection {
    llvm::Use *Operand;
    llvm::Value *Original, *Twin;
  };
  llvm::Loop *L;
  llvm::ScalarEvolution *Evolution;
  SmallVector<Redirection, 0> Redirected;
};

/// Where records of up to four members lie a variable step apart, they mostly
/// follow each other closely, or are padded to four. Assumes one of these, and
/// returns how many there are; or returns 0.
unsigned assumeUsualSteps(ArrayRef<Stream> Streams, unsigned Version,
                          llvm::PredicatedScalarEvolution &Assumed);

} // namespace recombine

#endif // RECOMBINE_RULES_LOOPS_VERSIONS_H
