// Proves field-vectorize's plans: each vector iteration against the scalar
// iterations that it replaces.

#ifndef RECOMBINE_TEST_PROOFS_LOOPS_H
#define RECOMBINE_TEST_PROOFS_LOOPS_H

#include "Core/Target.h"
#include "test/Proofs/Prover.h"
#include "llvm/Target/TargetMachine.h"

namespace recombine {

/// Calls Report for each vector loop that is planned in F.
void proveLoops(llvm::Function &F, const Target &T, llvm::TargetMachine &TM,
                Prover &Judge, llvm::function_ref<void(Outcome)> Report);

} // namespace recombine

#endif // RECOMBINE_TEST_PROOFS_LOOPS_H
