#include "Core/Referee.h"
#include "Core/Backend.h"
#include "llvm/ADT/SCCIterator.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/DebugCounter.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace recombine;

DEBUG_COUNTER(RewriteCounter, "recombine", "Controls which rewrites are made");

static ore::NV figure(StringRef Key, const char *Format, double Value) {
  return {Key, formatv(Format, Value).str()};
}

template <typename Remark>
static void report(const Function &F, const Rule &R, StringRef Text,
                   const DebugLoc &At, std::optional<Price> Estimate) {
  OptimizationRemarkEmitter(&F, nullptr).emit([&] {
    Remark Note("recombine", R.Name, At, &F.getEntryBlock());
    Note << R.Name << ": " << Text;
    if (Estimate)
      Note << " (cost " << figure("CostBefore", "{0:f1}", Estimate->Before)
           << " to " << figure("CostAfter", "{0:f1}", Estimate->After) << ")";
    return Note;
  });
}

static constexpr StringLiteral SideAttribute = "recombine-trial";

void recombine::takeSide(Function &Copy, Side For) {
  Copy.addFnAttr(SideAttribute, For == Side::Stock ? "stock" : "ours");
}

std::optional<Side> recombine::sideOf(const Function &F) {
  Attribute Found = F.getFnAttribute(SideAttribute);
  if (!Found.isValid())
    return std::nullopt;
  return Found.getValueAsString() == "stock" ? Side::Stock : Side::Ours;
}

/// The instructions of a planned loop are chosen already, and its fallback
/// does too little to pay for a trial.
static bool isPlanned(const BasicBlock &Block) {
  MDNode *Loop = Block.getTerminator()->getMetadata(LLVMContext::MD_loop);
  return findOptionMDForLoopID(Loop, VectorizedMark) ||
         findOptionMDForLoopID(Loop, FallbackMark);
}

void recombine::reportMissed(const Function &F, const Rule &R, StringRef Why,
                             const DebugLoc &At) {
  report<OptimizationRemarkMissed>(F, R, Why, At, {});
}

/// Of failed searches, in Graph::effort()'s units.
static constexpr int64_t Allowance = 1000;

Referee::Referee(const Function &F, const Backend &Host)
    : F(F), Options(Host.Options), Patience(Host.T->patience()),
      SavesSize(F.hasOptSize()), OnTrial(sideOf(F)), Try(Host.Try) {}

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

void Referee::startSweep(bool IsVectorLoop) {
  if (IsVectorLoop)
    for (auto &[R, Spent] : Wasted)
      Spent = std::min<int64_t>(Spent, size() / 4);
  Credit = IsVectorLoop ? Allowance : 0;
}

bool Referee::needsTrial(const Rule &R) {
  // What a branch gains lies in its prediction, which no model has.
  if (R.Family != family::Address)
    return R.Family != family::Selects;
  // LLVM lowers addresses much as they are priced. Only in a processor's loop
  // does it matter that they may be no better.
  if (!Block || F.getParent()->getTargetTriple().isAMDGCN())
    return false;
  if (!InCycles) {
    InCycles.emplace();
    for (auto Part = scc_begin(&F); !Part.isAtEnd(); ++Part)
      if (Part.hasCycle())
        InCycles->insert_range(*Part);
  }
  return InCycles->contains(Block);
}

bool Referee::admits(const Rule &R) {
  if (Block && isPlanned(*Block))
    return false;
  if ((OnTrial == Side::Stock || (Lost && Lost == Block)) && needsTrial(R))
    return false;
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

bool Referee::passesTrial(const Rule &R, const DebugLoc &At,
                          function_ref<Verdict()> OwnTrial) {
  if (Options.Force || Options.TrustPrices || !needsTrial(R))
    return true;
  if (OnTrial)
    return OnTrial == Side::Ours;
  if (!OwnTrial && !Tried)
    Tried = Try ? Try(F) : Verdicts();
  Verdict Result = OwnTrial ? OwnTrial() : Tried->lookup(Block);
  if (Result.Wins)
    return true;
  Lost = Block;
  OptimizationRemarkEmitter(&F, nullptr).emit([&] {
    OptimizationRemarkMissed Note("recombine", R.Name, At, &F.getEntryBlock());
    Note << R.Name << ": kept LLVM's own code, since "
         << (Result.Objection.empty() ? "ours would be no better"
                                      : Result.Objection)
         << " (score " << figure("StockScore", "{0:f2}", Result.Stock)
         << " for LLVM's, " << figure("PluginScore", "{0:f2}", Result.Ours)
         << " for ours)";
    return Note;
  });
  return false;
}

bool Referee::approves(const Rule &R, Price Estimate, const DebugLoc &At,
                       function_ref<Verdict()> OwnTrial) {
  // Less than this is within the error of the estimates.
  // Those of size are rougher: LLVM folds much that they do not see.
  Cost LeastGain =
      SavesSize ? 1 + Estimate.After : std::max(0.5, Estimate.After / 12);
  if (Estimate.gain() < LeastGain && !Options.Force) {
    reportMissed(R, "the rewrite would not be cheaper", At, Estimate);
    return false;
  }
  if (!passesTrial(R, At, OwnTrial))
    return false;
  if (!withinBudget()) {
    reportMissed(R, "this function's budget of rewrites is spent", At);
    return false;
  }
  if (!OnTrial && !DebugCounter::shouldExecute(RewriteCounter))
    return false;
  Wasted.erase(&R);
  report<OptimizationRemark>(F, R, R.Effect, At, Estimate);
  return true;
}
