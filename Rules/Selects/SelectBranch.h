// One branch for a whole group, where the programmer calls it predictable.

#ifndef RECOMBINE_RULES_SELECTS_SELECTBRANCH_H
#define RECOMBINE_RULES_SELECTS_SELECTBRANCH_H

#include "Core/Backend.h"

namespace recombine {

/// Returns whether F changed.
bool branchOnHintedGroups(llvm::Function &F, const Backend &Host);

/// Drops the hints that will not lead to a branch, as they would stand in the
/// vectorizer's way. Returns whether there were any.
bool dropIdleHints(llvm::Function &F, const Backend &Host);

} // namespace recombine

#endif // RECOMBINE_RULES_SELECTS_SELECTBRANCH_H
