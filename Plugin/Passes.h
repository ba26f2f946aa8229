// The passes that the plugin adds to the code generator's pipeline.

#ifndef RECOMBINE_PLUGIN_PASSES_H
#define RECOMBINE_PLUGIN_PASSES_H

#include "Core/Referee.h"

namespace llvm {
class Pass;
class TargetMachine;
class TargetPassConfig;
} // namespace llvm

namespace recombine {

/// The places in the pipeline where rules run, and where it begins.
enum class Phase : uint8_t { Start, Early, Span, GlobalISel, SelectionDAG };

/// Has the passes that run rules follow LLVM's own.
void insertRulePasses(llvm::TargetPassConfig &Config);

/// Without this pass in a pipeline, its rules go by their prices alone.
llvm::Pass *createTrialPass(const llvm::TargetMachine &TM);
/// The trial for a pass that runs at From.
Trial trialAt(Phase From, const llvm::Pass &Asking);

/// Hooks the DAG combines into the subtarget of each function.
llvm::Pass *createAttachPass();
extern char &AttachPassID;

/// Uses hints and assumptions, before LLVM spends or drops them.
extern char &EarlyPassID;

/// Runs the rules that span blocks on the IR that is about to be selected.
extern char &SpanPassID;

/// Runs the TableGen rules on generic MIR.
extern char &CombinerPassID;

/// Keeps generic MIR clear of LLVM's faults, after the legalizer.
extern char &RepairPassID;
/// Asks for the repairs that only rewritten code gets.
void markRewritten(llvm::Function &F);

/// Keeps X86's two-address pass clear of one.
extern char &KillsPassID;

} // namespace recombine

#endif // RECOMBINE_PLUGIN_PASSES_H
