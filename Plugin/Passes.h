// The passes that the plugin adds to the code generator's pipeline.

#ifndef RECOMBINE_PLUGIN_PASSES_H
#define RECOMBINE_PLUGIN_PASSES_H

namespace llvm {
class Pass;
} // namespace llvm

namespace recombine {

/// Hooks the DAG combines into the subtarget of each function.
llvm::Pass *createAttachPass();
extern char &AttachPassID;

/// Uses hints and assumptions, before LLVM spends or drops them.
extern char &EarlyPassID;

/// Runs the rules that span blocks on the IR that is about to be selected.
extern char &SpanPassID;

/// Runs the TableGen rules on generic MIR.
extern char &CombinerPassID;

/// Moves what the legalizer has built ahead of its operands to after them.
extern char &ReorderPassID;

} // namespace recombine

#endif // RECOMBINE_PLUGIN_PASSES_H
