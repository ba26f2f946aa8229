// Runs LLVM's loop vectorizer on some loops, with costs that lead it to a given
// width. A width hint would do that too, but takes away the vector remainder.

#ifndef RECOMBINE_RULES_FIELDS_VECTORIZE_H
#define RECOMBINE_RULES_FIELDS_VECTORIZE_H

#include "Core/Target.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ScalarEvolution.h"
#include "llvm/IR/PassManager.h"

namespace recombine {

/// The types that L's reductions are computed in. Nothing if it carries a value
/// that is not one of those, an induction, a value of the trip before or about
/// to be Reloaded. L must be in simplified form.
std::optional<SmallVector<llvm::Type *>>
findSums(llvm::Loop &L, llvm::ScalarEvolution &Evolution,
         llvm::DominatorTree &Dominators,
         ArrayRef<llvm::PHINode *> Reloaded = {});

/// Takes one or more loops of a function, and leaves its analyses stale.
void vectorize(ArrayRef<std::pair<llvm::Loop *, LoopShape>> Chosen,
               llvm::FunctionAnalysisManager &Analyses);

/// Whether L is a main loop that vectorize() has made.
bool isSteered(const llvm::Loop &L);

} // namespace recombine

#endif // RECOMBINE_RULES_FIELDS_VECTORIZE_H
