#include "Rules/Loops/Vectorize.h"
#include "Core/IR/IRProgram.h"
#include "Rules/Fields/Fields.h"
#include "Rules/Loops/Nests.h"
#include "llvm/Analysis/ScalarEvolutionExpressions.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"
#include "llvm/Transforms/Utils/LoopSimplify.h"
#include "llvm/Transforms/Utils/LoopUtils.h"

using namespace llvm;
using namespace recombine;

/// A vector reads bytes between those that the source reads.
static bool isSanitized(const Function &F) {
  return any_of(
      ArrayRef{Attribute::SanitizeAddress, Attribute::SanitizeHWAddress,
               Attribute::SanitizeMemory, Attribute::SanitizeThread,
               Attribute::SanitizeType},
      [&](Attribute::AttrKind Kind) { return F.hasFnAttribute(Kind); });
}

static Price estimate(const LoopPlan &Plan) {
  Cost Scalar = workOf(Plan.Blocks);
  return {Scalar * Plan.Stages[0].Iterations, Plan.Stages[0].Price};
}

/// The iterations that it takes to make up for the checks, and for a last
/// vector iteration that is mostly done twice.
static int breakEven(const Verdict &PerIteration, const LoopPlan &Plan) {
  // The trial has seen all that such a loop does, unless LLVM can move its own
  // checks out of an enclosing one.
  if (const auto *Exact = dyn_cast<SCEVConstant>(Plan.Repeats);
      Exact && (Plan.L->isOutermost() || !Plan.Checks.checks()) &&
      !Plan.Code.Peeled && !Plan.Code.SparesLast &&
      (Exact->getValue()->getZExtValue() + 1) % Plan.Stages.back().Iterations ==
          0)
    return 0;
  // Measured on rows of 37 to 59 elements. Most of it goes to stores that span
  // cache lines.
  double Cycles = (Plan.Code.Reductions.empty() ? 32 : 8) +
                  Plan.Stages.back().Iterations * PerIteration.Ours;
  // The verdict is that of the processor that gains least, so beyond this it
  // overrates the risk.
  constexpr double LongRow = 128;
  return static_cast<int>(
      std::min(Cycles / (PerIteration.Stock - PerIteration.Ours), LongRow));
}

static void decline(const Loop &L, const Twine &Why) {
  reportMissed(*L.getHeader()->getParent(), FieldVectorize,
               ("left this loop alone, since " + Why).str(), L.getStartLoc());
}

/// LLVM's vectorizer keeps wide lanes for a value that has other users, such as
/// a plan. So the fallback gets copies of its own, which vanish afterwards.
static void separateInputs(Loop &L) {
  SmallDenseMap<Value *, Value *> Copies;
  for (BasicBlock *Block : L.blocks())
    for (Instruction &I : make_range(Block->getFirstNonPHIIt(), Block->end()))
      for (Use &Each : I.operands()) {
        if (!isa<Instruction>(Each) || !Each->getType()->isIntegerTy() ||
            !L.isLoopInvariant(Each) || !isa<BinaryOperator, SelectInst>(I))
          continue;
        Value *&Copy = Copies[Each];
        if (!Copy)
          Copy = new BitCastInst(
              Each, Each->getType(), "",
              L.getLoopPredecessor()->getTerminator()->getIterator());
        Each = Copy;
      }
}

bool recombine::visitCandidates(Function &F, FunctionAnalysisManager &Analyses,
                                function_ref<bool()> HasVectors,
                                function_ref<bool(Loop &, Loop &)> Visit,
                                function_ref<void()> Finish) {
  auto &Loops = Analyses.getResult<LoopAnalysis>(F);
  auto Evolution = [&]() -> ScalarEvolution & {
    return Analyses.getResult<ScalarEvolutionAnalysis>(F);
  };
  SmallVector<Loop *> Candidates;
  for (Loop *L : Loops.getLoopsInPreorder()) {
    if (findOptionMDForLoop(L, FallbackMark) ||
        findOptionMDForLoop(L, "llvm.loop.isvectorized"))
      continue;
    if (const char *Why = objectionTo(*L)) {
      if (L->isInnermost())
        decline(*L, Why);
    } else if (L->isInnermost() ||
               FlatCopy::fits(*L, Evolution(), MostInstructions)) {
      Candidates.push_back(L);
    }
  }
  if (Candidates.empty() || !HasVectors())
    return false;

  // The next passes would do this anyway. No plan may refer into another loop.
  auto &Dominators = Analyses.getResult<DominatorTreeAnalysis>(F);
  bool Changed = false;
  for (Loop *L : Candidates) {
    Changed |= simplifyLoop(L, &Dominators, &Loops, &Evolution(), nullptr,
                            nullptr, /*PreserveLCSSA=*/false);
    Changed |= formLCSSARecursively(*L, Dominators, &Loops, &Evolution());
  }
  // A plan may count on the blocks around its loop, so these come first.
  SmallMapVector<Loop *, FlatCopy, 2> Copies;
  for (Loop *L : Candidates)
    if (!L->isInnermost() && L->isLoopSimplifyForm())
      Copies.insert({L, FlatCopy(*L, Analyses)});
  SmallPtrSet<Loop *, 8> Taken, Covered;
  for (Loop *L : Candidates) {
    auto *Copy = Copies.find(L);
    Loop &Flat = Copy == Copies.end() ? *L : Copy->second.loop();
    if (Covered.contains(L) || !Flat.isInnermost() || objectionTo(Flat))
      continue;
    // The trial of a nest is not that of its inner loops.
    bool IsTaken = Visit(Flat, *L);
    if (IsTaken || sideOf(F))
      Covered.insert_range(L->getLoopsInPreorder());
    if (IsTaken)
      Taken.insert(L);
  }
  for (Loop *L : Covered)
    addStringMetadataToLoop(L, FallbackMark, 1);
  Finish();
  for (Loop *L : Candidates)
    if (Taken.contains(L))
      separateInputs(*L);
  for (auto &[L, Copy] : Copies)
    if (!Taken.contains(L))
      Copy.discard();
    else if (sideOf(F))
      Copy.replaceOriginal();
    else
      Copy.putAhead();
  if (!Copies.empty())
    EliminateUnreachableBlocks(F);
  return Changed || !Copies.empty() || !Taken.empty();
}

namespace {

class Vectorizer {
public:
  Vectorizer(Function &F, FunctionAnalysisManager &Analyses,
             const Backend &Host, function_ref<LoopVerdicts(Loop &)> Try,
             Decisions &Log)
      : F(F), Analyses(Analyses), Host(Host), Try(Try), Log(Log),
        Judge(F, Host), Program(F, *Host.T) {}

  bool visit(Loop &L, Loop &Source) {
    // Some of LLVM's later passes take quadratic time in a function's vector
    // code.
    constexpr size_t MostPlans = 100;
    size_t Before = Chosen.size();
    if (Before >= MostPlans) {
      if (&L == &Source)
        decline(L, "its function has " + Twine(MostPlans) +
                       " new loops already; split the function");
      return false;
    }
    // A copy on trial follows the decisions for one version of its original.
    if (sideOf(F)) {
      consumeError(planVersion(L, Source));
      return Chosen.size() > Before;
    }
    std::string Why;
    bool IsJudged = false;
    for (Log.Version = 0, Log.Versions = 1; Log.Version < Log.Versions;
         ++Log.Version) {
      Log.Winners.clear();
      Why = toString(planVersion(L, Source));
      IsJudged |= Why.empty();
    }
    if (!IsJudged && &L == &Source)
      decline(L, Why);
    return Chosen.size() > Before;
  }

  /// Whether analyses may hold what is true only of a plan.
  bool hasAssumed() const { return !Hoisted.empty(); }

  void build() {
    for (Skeleton &Each : Chosen)
      Each.build(sideOf(F).has_value());
    RecursivelyDeleteTriviallyDeadInstructionsPermissive(Hoisted);
  }

private:
  /// LLVM's checks turn away a call in place. A version for that must cost the
  /// other calls next to nothing, so it is only for a function that does one
  /// row.
  bool isWorthRunningInPlace(const LoopPlan &Plan, const Verdict &Usual) const {
    constexpr double AsGood = 1.25;
    constexpr size_t RowAndTail = 2;
    return Usual.Ours <= AsGood * Usual.Stock && Plan.L->isOutermost() &&
           Analyses.getResult<LoopAnalysis>(F).getTopLevelLoops().size() <=
               RowAndTail &&
           Plan.Checks.admitsInPlace(Plan.Code.Streams);
  }

  Error planVersion(Loop &L, Loop &Source) {
    auto &Evolution = Analyses.getResult<ScalarEvolutionAnalysis>(F);
    PredicatedScalarEvolution Assumed(Evolution, L);
    Expected<LoopPlan> Plan = planLoop(L, Graphs.emplace_back(Program), Assumed,
                                       Analyses, Host.Options, Log, Hoisted);
    auto Trial = [&] {
      auto [Result, OverScalars] = Try(Source);
      Plan->IsOnlyInPlace = !Result.Wins && OverScalars.Wins &&
                            isWorthRunningInPlace(*Plan, Result);
      Result = Plan->IsOnlyInPlace ? OverScalars : Result;
      if (Result.Wins)
        Plan->LeastCount = breakEven(Result, *Plan);
      if (unsigned Most = Evolution.getSmallConstantMaxTripCount(&L))
        Result.Wins &= static_cast<unsigned>(Plan->LeastCount) < Most;
      return Result;
    };
    if (Plan &&
        Judge.approves(FieldVectorize, estimate(*Plan), L.getStartLoc(), Trial))
      Chosen.emplace_back(std::move(*Plan), Assumed);
    else
      Graphs.pop_back();
    return Plan.takeError();
  }

  Function &F;
  FunctionAnalysisManager &Analyses;
  const Backend &Host;
  function_ref<LoopVerdicts(Loop &)> Try;
  Decisions &Log;
  Referee Judge;
  IRProgram Program;
  /// Each plan has nodes of its own.
  std::deque<Graph> Graphs;
  std::deque<Skeleton> Chosen;
  SmallVector<WeakTrackingVH> Hoisted;
};

} // namespace

bool recombine::vectorizeLoops(Function &F, FunctionAnalysisManager &Analyses,
                               function_ref<const Backend &()> Host,
                               function_ref<LoopVerdicts(Loop &)> Try,
                               Decisions &Log) {
  if (F.hasOptSize() || F.hasFnAttribute(Attribute::NoImplicitFloat) ||
      F.hasFnAttribute(Attribute::StrictFP) || isSanitized(F) ||
      F.getDataLayout().getIndexSizeInBits(0) != 64 || sideOf(F) == Side::Stock)
    return false;
  std::optional<Vectorizer> Work;
  bool Changed = visitCandidates(
      F, Analyses,
      [&] {
        Work.emplace(F, Analyses, Host(), Try, Log);
        return Host().T->hasVectorUnit();
      },
      [&](Loop &L, Loop &Source) { return Work->visit(L, Source); },
      [&] { Work->build(); });
  return Changed || (Work && Work->hasAssumed());
}

const Rule recombine::FieldVectorize = {"field-vectorize", family::Fields,
                                        "vectorized this loop"};
