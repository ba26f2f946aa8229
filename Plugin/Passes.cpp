#include "Plugin/Passes.h"
#include "llvm/CodeGen/GlobalISel/IRTranslator.h"
#include "llvm/CodeGen/GlobalISel/Legalizer.h"
#include "llvm/CodeGen/Passes.h"
#include "llvm/CodeGen/StackProtector.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/InitializePasses.h"
#include "llvm/PassInfo.h"
#include "llvm/PassRegistry.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace recombine;

/// clang registers a pass only when it first makes one.
static AnalysisID findPass(StringRef Name, void (*Register)(PassRegistry &)) {
  PassRegistry &Registry = *PassRegistry::getPassRegistry();
  Register(Registry);
  return Registry.getPassInfo(Name)->getTypeInfo();
}

void recombine::insertRulePasses(TargetPassConfig &Config) {
  Config.insertPass(&StackProtector::ID, &AttachPassID);
  Config.insertPass(&IRTranslator::ID, &CombinerPassID);
  Config.insertPass(&Legalizer::ID, &RepairPassID);
  if (Config.getTM<TargetMachine>().getTargetTriple().isX86())
    Config.insertPass(&PHIEliminationID, &KillsPassID);
  // Ahead of LLVM's own ways to turn a part of a group into a branch.
  Config.insertPass(
      findPass("expand-reductions", initializeExpandReductionsPass),
      &EarlyPassID);
  Config.insertPass(
      findPass("codegenprepare", initializeCodeGenPrepareLegacyPassPass),
      &SpanPassID);
}
