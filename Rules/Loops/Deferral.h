// A short row should not pay for the checks that only a vector loop needs. But
// LLVM's vectorizer sees the conditions ahead of the fallback only while one
// branch leads there. So that branch is split in two afterwards.

#ifndef RECOMBINE_RULES_LOOPS_DEFERRAL_H
#define RECOMBINE_RULES_LOOPS_DEFERRAL_H

#include "llvm/IR/IRBuilder.h"

namespace recombine {

/// Returns Quick && Slow, for a branch.
llvm::Value *deferCheck(llvm::IRBuilderBase &B, llvm::Value *Quick,
                        llvm::Value *Slow);

/// Has each Slow computed only if its Quick holds. Returns whether F changed.
bool splitDeferredChecks(llvm::Function &F);

} // namespace recombine

#endif // RECOMBINE_RULES_LOOPS_DEFERRAL_H
