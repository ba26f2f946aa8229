// The vectorizer gives each copy of a loop's body its own running sums. With
// one for all, the copies' fields meet in one expression and can be added as
// words.

#ifndef RECOMBINE_RULES_FIELDS_ACCUMULATORS_H
#define RECOMBINE_RULES_FIELDS_ACCUMULATORS_H

#include "llvm/Analysis/LoopInfo.h"

namespace recombine {

/// Where a branch skips what is added to a sum, adds zero instead. L must be in
/// simplified form, and only its phis' next values may be used after it.
void addUnconditionally(llvm::Loop &L);

/// Spells the distance of two byte fields as max - min. In a sum, X86 would
/// turn abs into a psadbw of the separated fields before any rule sees it.
void narrowDistances(llvm::BasicBlock &Body);

/// For a block that loops to itself. Joins the vector sums that are only ever
/// added to each other after the loop.
void joinAccumulators(llvm::BasicBlock &Body);

} // namespace recombine

#endif // RECOMBINE_RULES_FIELDS_ACCUMULATORS_H
