// Faults of LLVM 22.1 that sound rewrites can expose, and what keeps generic
// MIR clear of them after the legalizer. Each returns whether it changed MF.

#ifndef RECOMBINE_PLUGIN_REPAIRS_REPAIRS_H
#define RECOMBINE_PLUGIN_REPAIRS_REPAIRS_H

#include "llvm/CodeGen/MachineFunction.h"

namespace recombine {

bool putUsesAfterDefinitions(llvm::MachineFunction &MF);
bool keepLanesFromTruncation(llvm::MachineFunction &MF);
bool shiftHalvesOut(llvm::MachineFunction &MF);

} // namespace recombine

#endif // RECOMBINE_PLUGIN_REPAIRS_REPAIRS_H
