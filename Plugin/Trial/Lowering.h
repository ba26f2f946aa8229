// A second code generator, which scores its code and emits none.

#ifndef RECOMBINE_PLUGIN_TRIAL_LOWERING_H
#define RECOMBINE_PLUGIN_TRIAL_LOWERING_H

#include "Plugin/Passes.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/IR/OptBisect.h"
#include "llvm/IR/ValueHandle.h"
#include <map>

namespace recombine {

/// Without blocks, if there was nothing to lower.
struct Lowered {
  /// For each block that the function had, in order: the score of its innermost
  /// loop, or its own if it is in none. Nothing if it is gone.
  SmallVector<std::optional<Score>> Blocks;
  /// Errors, and falls from GlobalISel to SelectionDAG.
  unsigned Troubles = 0;

  Verdict judge(unsigned Block, const Lowered &Stock) const;
};

class Lowering {
public:
  /// For the same processor and options as Model.
  explicit Lowering(const llvm::TargetMachine &Model);
  ~Lowering();

  llvm::LLVMContext &context() { return Context; }
  llvm::TargetMachine &machine() { return *TM; }

  /// F, in context(), must be as the code generator has it at From.
  Lowered run(llvm::Function &F, Phase From);

private:
  class Excerpt;
  class ScorePass;

  void build(llvm::legacy::PassManager &Passes, Phase From);

  /// Keeps the trial out of the count of -opt-bisect-limit.
  llvm::OptPassGate Gate;
  llvm::LLVMContext Context;
  std::unique_ptr<llvm::TargetMachine> TM;
  /// They take as long to build as to run.
  std::map<Phase, llvm::legacy::PassManager> Pipelines;
  SmallVector<llvm::WeakVH> Blocks;
  Lowered Result;
};

} // namespace recombine

#endif // RECOMBINE_PLUGIN_TRIAL_LOWERING_H
