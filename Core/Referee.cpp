#include "Core/Referee.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/Support/DebugCounter.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace recombine;

DEBUG_COUNTER(RewriteCounter, "recombine", "Controls which rewrites are made");

template <typename Remark>
static void report(const Function &F, const Rule &R, StringRef Text,
                   const DebugLoc &At, std::optional<Price> Estimate) {
  OptimizationRemarkEmitter(&F, nullptr).emit([&] {
    Remark Note("recombine", R.Name, At, &F.getEntryBlock());
    Note << R.Name << ": " << Text;
    auto Figure = [](StringRef Key, Cost Value) {
      return ore::NV(Key, formatv("{0:f1}", Value).str());
    };
    if (Estimate)
      Note << " (cost " << Figure("CostBefore", Estimate->Before) << " to "
           << Figure("CostAfter", Estimate->After) << ")";
    return Note;
  });
}

void Referee::reportMissed(const Rule &R, StringRef Why, const DebugLoc &At,
                           std::optional<Price> Estimate) const {
  report<OptimizationRemarkMissed>(F, R, Why, At, Estimate);
}

bool Referee::withinBudget() {
  if (!RewritesLeft) {
    unsigned Size = 0;
    for (const BasicBlock &Block : F)
      Size += Block.sizeWithoutDebug();
    RewritesLeft = Options.Budget.value_or(64 + 4 * Size);
  }
  if (*RewritesLeft == 0)
    return false;
  --*RewritesLeft;
  return true;
}

bool Referee::approves(const Rule &R, Price Estimate, const DebugLoc &At) {
  // Less than this is within the error of the estimates.
  Cost LeastGain = F.hasOptSize() ? 1 : 0.5;
  if (Estimate.gain() < LeastGain && !Options.Force) {
    reportMissed(R, "the rewrite would not be cheaper", At, Estimate);
    return false;
  }
  if (!withinBudget()) {
    reportMissed(R, "this function's budget of rewrites is spent", At);
    return false;
  }
  if (!DebugCounter::shouldExecute(RewriteCounter))
    return false;
  report<OptimizationRemark>(F, R, R.Effect, At, Estimate);
  return true;
}
