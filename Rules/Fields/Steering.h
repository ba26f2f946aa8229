// The loop vectorizer prices interleaved accesses by their stock lowering, so
// it passes over loops that the field rules make fast. This finds those loops,
// and their best shape; aliasing, bounds and remainders stay its own business.

#ifndef RECOMBINE_RULES_FIELDS_STEERING_H
#define RECOMBINE_RULES_FIELDS_STEERING_H

#include "Core/Backend.h"
#include "Rules/Fields/Straighten.h"
#include "llvm/IR/PassManager.h"

namespace recombine {

struct SteeringPlan {
  Straightening Changes;
  LoopShape Layout;
  Price Estimate;
  bool FailsLLVMsChecks;
};

/// Nothing for most loops. Only after asking for the Backend may it put the
/// loop into LLVM's simplified form.
std::optional<SteeringPlan>
planSteering(llvm::Loop &L, llvm::FunctionAnalysisManager &Analyses,
             llvm::function_ref<const Backend &()> Host);

/// The trial of one loop, which is told whether that FailsLLVMsChecks.
using LoopJudge = llvm::function_ref<Verdict(const llvm::Loop &, bool)>;

/// Returns whether F may have changed.
bool steerVectorizer(llvm::Function &F, llvm::FunctionAnalysisManager &Analyses,
                     llvm::function_ref<const Backend &()> Host, LoopJudge Try);

} // namespace recombine

#endif // RECOMBINE_RULES_FIELDS_STEERING_H
