// Estimates a call that this host cannot run: qemu says which instructions it
// executes, and llvm-mca's library how long they take. So branches, nested
// loops and remainders count, but caches and mispredictions do not.

#ifndef RECOMBINE_TOOLS_RECOMBINE_DIFF_TRACE_H
#define RECOMBINE_TOOLS_RECOMBINE_DIFF_TRACE_H

#include "tools/recombine-diff/Compiler.h"

namespace recombine {

/// What goes ahead of an AArch64 program to have it traced into Log.
Words tracingCommand(llvm::StringRef Log);

/// The processor that is simulated for code that is tuned for Host.
llvm::Expected<std::string> modelFor(const Processor &Host);

/// Cycles from the function Entry to recombine_done.
llvm::Expected<double> cyclesOfTrace(llvm::StringRef Log,
                                     llvm::StringRef Program,
                                     llvm::StringRef Entry,
                                     const Processor &Model);

/// Whether qemu was stopped because Log had grown too long.
llvm::Error checkTraceLength(llvm::StringRef Log);

} // namespace recombine

#endif // RECOMBINE_TOOLS_RECOMBINE_DIFF_TRACE_H
