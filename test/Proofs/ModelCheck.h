// Ties the models of target instructions to the instructions.

#ifndef RECOMBINE_TEST_PROOFS_MODELCHECK_H
#define RECOMBINE_TEST_PROOFS_MODELCHECK_H

#include "Core/Target.h"

namespace recombine {

/// Adds a main() that calls each function of M on seeded inputs, and returns
/// the number of the first whose result is not the model's; 0 if there is none.
/// Scalable vectors must be 128 bits long when it runs.
void buildModelCheck(llvm::Module &M, const Target &T);

} // namespace recombine

#endif // RECOMBINE_TEST_PROOFS_MODELCHECK_H
