// A filter reads an element in one trip and again in the next, and GVN keeps it
// in a register between the two. In vectors that takes shuffles, and a second
// load takes none.

#ifndef RECOMBINE_RULES_FIELDS_CARRIEDLOADS_H
#define RECOMBINE_RULES_FIELDS_CARRIEDLOADS_H

#include "llvm/Analysis/AliasAnalysis.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ScalarEvolution.h"

namespace recombine {

/// The phis that hold what the trip before loaded, while memory still does too.
llvm::SmallVector<llvm::PHINode *>
findCarriedLoads(llvm::Loop &L, llvm::ScalarEvolution &Evolution,
                 llvm::AAResults &Aliases);

/// Replaces each such phi by a load. L must be in simplified form.
void reloadCarried(llvm::Loop &L, llvm::ScalarEvolution &Evolution,
                   llvm::AAResults &Aliases);

} // namespace recombine

#endif // RECOMBINE_RULES_FIELDS_CARRIEDLOADS_H
