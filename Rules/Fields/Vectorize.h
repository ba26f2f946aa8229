// Runs LLVM's loop vectorizer on one loop, with costs that lead it to a given
// width. A width hint would do that too, but takes away the vector remainder.

#ifndef RECOMBINE_RULES_FIELDS_VECTORIZE_H
#define RECOMBINE_RULES_FIELDS_VECTORIZE_H

#include "Core/Target.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/PassManager.h"

namespace recombine {

/// L must be in simplified form. The function's other loops stay valid.
void vectorize(llvm::Loop &L, LoopShape Layout,
               llvm::FunctionAnalysisManager &Analyses);

} // namespace recombine

#endif // RECOMBINE_RULES_FIELDS_VECTORIZE_H
