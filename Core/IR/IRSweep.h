// Offers each instruction of a function to the rules that span blocks.

#ifndef RECOMBINE_CORE_IR_IRSWEEP_H
#define RECOMBINE_CORE_IR_IRSWEEP_H

#include "Core/Backend.h"

namespace recombine {

bool sweepIR(llvm::Function &F, const Backend &Host);

/// Offers R the vectors in loops of one block. R must build only lane-wise
/// steps.
bool sweepVectorLoops(const Rule &R, llvm::Function &F, const Backend &Host);

} // namespace recombine

#endif // RECOMBINE_CORE_IR_IRSWEEP_H
