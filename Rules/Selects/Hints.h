// Where the programmer has said which way a condition goes.

#ifndef RECOMBINE_RULES_SELECTS_HINTS_H
#define RECOMBINE_RULES_SELECTS_HINTS_H

#include "llvm/IR/Function.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/Support/BranchProbability.h"

namespace recombine {

struct Hint {
  /// An llvm.expect of one bit, or a select with weights. Operand 0 is the
  /// condition.
  llvm::Instruction *Carrier;
  llvm::BranchProbability OfTrue;
};

/// Weights count only if they come from __builtin_expect, or with TrustProfile.
std::optional<Hint> hintAt(llvm::Instruction &I, bool TrustProfile);

// LLVM drops a hint early unless it feeds a branch. These three steps carry it
// through the optimizer instead.

/// Disguises hints that LLVM is about to drop.
bool shelterHints(llvm::Function &F);
/// Makes those about a condition an llvm.expect of one bit, and drops the rest.
bool restoreHints(llvm::Module &M);
/// Replaces an llvm.expect by its operand. Weights are left alone.
void dropHint(const Hint &Unwanted);

/// A call of a pure function that the optimizer cannot see into.
llvm::CallInst *callOpaque(llvm::IRBuilderBase &B, llvm::StringRef Name,
                           llvm::ArrayRef<llvm::Value *> Arguments);

/// LLVM cannot see through a restored hint. Drops those on constants, and all
/// of them while F waits for __builtin_constant_p's answer.
bool dropHidingHints(llvm::Function &F);

} // namespace recombine

#endif // RECOMBINE_RULES_SELECTS_HINTS_H
