// A loop whose inner loops have constant counts is a loop over longer records.

#ifndef RECOMBINE_RULES_LOOPS_NESTS_H
#define RECOMBINE_RULES_LOOPS_NESTS_H

#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/PassManager.h"

namespace recombine {

/// A copy of such a loop with its inner loops unrolled, beside the original.
class FlatCopy {
public:
  /// Whether Nest is two deep, and would have at most so many instructions.
  static bool fits(const llvm::Loop &Nest, llvm::ScalarEvolution &Evolution,
                   unsigned MostInstructions);

  /// Nest must fit, and be in LCSSA form. Keeps the analyses of loops valid.
  FlatCopy(llvm::Loop &Nest, llvm::FunctionAnalysisManager &Analyses);

  llvm::Loop &loop() const { return *Flat; }

  // One of these is due. They leave unreachable blocks, and all analyses stale.
  void discard();
  /// What would enter the copy's own loop goes to the original instead.
  void putAhead();
  void replaceOriginal();

private:
  void enter(unsigned Side);

  llvm::Loop *Flat;
  /// To the copy, or else to the original.
  llvm::BranchInst *Fork;
};

} // namespace recombine

#endif // RECOMBINE_RULES_LOOPS_NESTS_H
