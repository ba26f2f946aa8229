// Copies of code for a trial. They are held as bitcode, so that the trial can
// work in an LLVMContext of its own, where no remark or error reaches the user.

#ifndef RECOMBINE_PLUGIN_TRIAL_COPY_H
#define RECOMBINE_PLUGIN_TRIAL_COPY_H

#include "Core/Referee.h"
#include "llvm/IR/Module.h"

namespace llvm {
class Loop;
} // namespace llvm

namespace recombine {

/// One function, without debug information, and declarations of what it uses.
class Copy {
public:
  /// Has F's blocks, in their order.
  explicit Copy(const llvm::Function &F);
  /// Runs only L, which must be in simplified form and have one exit.
  explicit Copy(const llvm::Loop &L);

  /// A module whose first function is the copy. Null for what LLVM writes but
  /// cannot read, such as the attribute hybrid_patchable.
  std::unique_ptr<llvm::Module> read(llvm::LLVMContext &Into, Side For) const;

private:
  SmallVector<char, 0> Bitcode;
};

} // namespace recombine

#endif // RECOMBINE_PLUGIN_TRIAL_COPY_H
