#include "Core/Referee.h"
#include "Core/Backend.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/IR/Module.h"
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

/// Of failed searches, in Graph::effort()'s units.
static constexpr int64_t Allowance = 1000;

Referee::Referee(const Function &F, const Backend &Host)
    : F(F), Options(Host.Options), Patience(Host.T->patience()),
      SavesSize(F.hasOptSize()) {}

void Referee::reportMissed(const Rule &R, StringRef Why, const DebugLoc &At,
                           std::optional<Price> Estimate) const {
  report<OptimizationRemarkMissed>(F, R, Why, At, Estimate);
}

unsigned Referee::size() {
  if (!Size)
    Size = F.getInstructionCount();
  return *Size;
}

bool Referee::hasGivenUp(const Rule &R) {
  int64_t Spent = Wasted.lookup(&R) - Credit;
  return Spent > Allowance && Spent > Patience * (Allowance + size() / 4);
}

void Referee::enterBlock(bool IsVectorLoop) {
  if (IsVectorLoop)
    for (auto &[R, Spent] : Wasted)
      Spent = std::min<int64_t>(Spent, size() / 4);
  Credit = IsVectorLoop ? Allowance : 0;
}

bool Referee::admits(const Rule &R) {
  return !(R.SpeedOnly && SavesSize) && !hasGivenUp(R);
}

void Referee::chargeFailure(const Rule &R, uint64_t Effort,
                            const DebugLoc &At) {
  Wasted[&R] += static_cast<int64_t>(Effort);
  if (hasGivenUp(R))
    reportMissed(R, "this function's budget of searching is spent", At);
}

bool Referee::withinBudget() {
  if (!RewritesLeft)
    RewritesLeft = Options.Budget.value_or(64 + 4 * size());
  if (*RewritesLeft == 0)
    return false;
  --*RewritesLeft;
  return true;
}

bool Referee::approves(const Rule &R, Price Estimate, const DebugLoc &At) {
  // Less than this is within the error of the estimates.
  // Those of size are rougher: LLVM folds much that they do not see.
  Cost LeastGain =
      SavesSize ? 1 + Estimate.After : std::max(0.5, Estimate.After / 12);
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
  Wasted.erase(&R);
  report<OptimizationRemark>(F, R, R.Effect, At, Estimate);
  return true;
}
