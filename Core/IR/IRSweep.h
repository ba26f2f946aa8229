// Offers each instruction of a function to the rules that span blocks.

#ifndef RECOMBINE_CORE_IR_IRSWEEP_H
#define RECOMBINE_CORE_IR_IRSWEEP_H

#include "Core/Backend.h"

namespace recombine {

bool sweepIR(llvm::Function &F, const Backend &Host);

/// Offers each rule in turn the vectors in loops of one block. They must build
/// only lane-wise steps.
bool sweepVectorLoops(ArrayRef<const Rule *> Rules, llvm::Function &F,
                      const Backend &Host);

} // namespace recombine

#endif // RECOMBINE_CORE_IR_IRSWEEP_H
