#include "Rules/Fields/Steering.h"
#include "Rules/Fields/Accumulators.h"
#include "Rules/Fields/CarriedLoads.h"
#include "Rules/Fields/Fields.h"
#include "Rules/Fields/LoopPrice.h"
#include "Rules/Fields/OverlapChecks.h"
#include "Rules/Fields/Vectorize.h"
#include "llvm/IR/Dominators.h"
#include "llvm/Transforms/Utils/LoopSimplify.h"
#include "llvm/Transforms/Utils/LoopUtils.h"
#include "llvm/Transforms/Utils/ScalarEvolutionExpander.h"
#include <cmath>

using namespace llvm;
using namespace recombine;

/// What the vectorizer will ask, so that no remark announces what it refuses.
static bool isVectorizable(Loop &L, ScalarEvolution &Evolution) {
  if (!isa<BranchInst>(L.getLoopLatch()->getTerminator()) ||
      !Evolution.hasLoopInvariantBackedgeTakenCount(&L) ||
      !SCEVExpander(Evolution, "trips")
           .isSafeToExpand(Evolution.getBackedgeTakenCount(&L)))
    return false;
  SmallPtrSet<Value *, 4> MayLeave;
  for (PHINode &Phi : L.getHeader()->phis())
    MayLeave.insert(Phi.getIncomingValueForBlock(L.getLoopLatch()));
  return all_of(findDefsUsedOutsideOfLoop(&L),
                [&](Instruction *I) { return MayLeave.contains(I); });
}

static bool isVectorizable(const OverlapChecks &Checks) {
  const LoopAccessInfo &Memory = Checks.memory();
  constexpr unsigned MostWrapChecks = 8, MostOverlapChecks = 16;
  return Memory.canVectorizeMemory() &&
         Memory.getDepChecker().isSafeForAnyVectorWidth() &&
         Memory.getPSE().getPredicate().getComplexity() <= MostWrapChecks &&
         Checks.count() <= MostOverlapChecks;
}

/// Whether each store shares its object only with the others of its word.
static bool storesApart(ArrayRef<Stream> Streams, ScalarEvolution &Evolution,
                        AAResults &Aliases) {
  return all_of(Streams, [&](const Stream &Store) {
    return Store.isLoad() || all_of(Streams, [&](const Stream &Other) {
             return (!Other.isLoad() && Store.sharesWord(Other, Evolution)) ||
                    Store.isApartFrom(Other, Evolution, Aliases);
           });
  });
}

static bool hasHints(Loop &L) {
  return hasVectorizeTransformation(&L) != TM_Unspecified ||
         hasUnrollTransformation(&L) != TM_Unspecified ||
         hasDistributeTransformation(&L) != TM_Unspecified ||
         findOptionMDForLoop(&L, "llvm.loop.vectorize.width") ||
         findOptionMDForLoop(&L, "llvm.loop.interleave.count");
}

/// LLVM unrolls a short loop whole, or finds it not worth a remainder.
static bool isShort(Loop &L, ScalarEvolution &Evolution) {
  constexpr unsigned FewestTrips = 64;
  unsigned MostTrips = Evolution.getSmallConstantMaxTripCount(&L);
  return (MostTrips && MostTrips < FewestTrips) ||
         getLoopEstimatedTripCount(&L).value_or(FewestTrips) < FewestTrips / 2;
}

/// All but its Body.
static FieldLoop describe(Loop &L, ArrayRef<Stream> Streams,
                          ArrayRef<Type *> Sums) {
  FieldLoop Found;
  unsigned Channels = 0;
  // In vectors that outgrow a register, LLVM misses a float's min and max.
  bool HasFloats = any_of(Streams, [](const Stream &Each) {
    return getLoadStoreType(Each.Access)->isFloatTy();
  });
  for (const Stream &Each : Streams) {
    if (!Each.Step)
      continue;
    unsigned Word = PowerOf2Ceil(Each.Bits * Each.Factor);
    // Four registers of padded triples make three whole ones.
    Found.StepBits = std::min(
        Found.StepBits, Each.storesTriples() && !HasFloats ? Word / 4 : Word);
    Found.FieldBits = std::min(Found.FieldBits, Each.Bits);
    Found.MostFields = std::max(Found.MostFields, Each.Factor);
    Found.WritesTriples |= Each.storesTriples();
    if (!Each.isLoad())
      continue;
    Found.ReadsFields |= Each.Factor > 1;
    Channels += Each.Factor == 4;
    Found.Widens |= any_of(Each.Access->users(), [&](User *Next) {
      return isa<CastInst>(Next) && L.contains(cast<Instruction>(Next));
    });
  }
  // Such work may well be done on fields apart, which should fill registers.
  if (!Found.Widens)
    Found.StepBits = std::min(Found.StepBits, Found.FieldBits);
  for (BasicBlock *Block : L.blocks())
    Found.Counts |= any_of(*Block, [](Instruction &I) {
      return isa<CastInst>(I) && I.getOperand(0)->getType()->isIntegerTy(1);
    });
  for (Type *Sum : Sums) {
    unsigned Bits = Sum->getScalarSizeInBits();
    // A sum should fill a register too.
    Found.StepBits = std::min(Found.StepBits, std::max(Bits, 32U));
    Found.SumBits += Bits;
  }
  Found.ReadsFourFields = Channels && Channels % 4 == 0;
  return Found;
}

std::optional<SteeringPlan>
recombine::planSteering(Loop &L, FunctionAnalysisManager &Analyses,
                        function_ref<const Backend &()> Host) {
  if (!mayHaveFields(L) || hasHints(L) ||
      findOptionMDForLoop(&L, OverlapChecks::FallbackMark))
    return std::nullopt;
  Function &F = *L.getHeader()->getParent();
  auto &Evolution = Analyses.getResult<ScalarEvolutionAnalysis>(F);
  auto &Dominators = Analyses.getResult<DominatorTreeAnalysis>(F);
  auto &Loops = Analyses.getResult<LoopAnalysis>(F);
  std::optional<Trip> Body = Trip::through(L, Loops);
  if (!Body)
    return std::nullopt;
  SmallVector<Stream> Streams = findStreams(L, *Body, Evolution, Dominators);
  std::optional<Straightening> Changes =
      Streams.empty() ? std::nullopt
                      : planStraightening(*Body, Streams, Analyses);
  if (!Changes || isShort(L, Evolution))
    return std::nullopt;

  const Target &T = *Host().T;
  // The next passes would do this to every loop.
  simplifyLoop(&L, &Dominators, &Loops, &Evolution, nullptr, nullptr,
               /*PreserveLCSSA=*/false);
  if (!L.getLoopPreheader())
    return std::nullopt;
  AAResults &Aliases = Analyses.getResult<AAManager>(F);
  SmallVector<PHINode *> Carried = findCarriedLoads(L, Evolution, Aliases);
  auto Sums = findSums(L, Evolution, Dominators, Carried);
  // Peeling simplifies the loop around, and splitting that would move our
  // addresses' starts into another.
  Loop *Outer = L.getParentLoop();
  if (!Sums || !isVectorizable(L, Evolution) ||
      (Outer && !Outer->getLoopLatch() &&
       (Changes->SparesFirst || Changes->SparesLast)))
    return std::nullopt;
  FieldLoop Summary = describe(L, Streams, *Sums);
  Summary.CarriesLoads = !Carried.empty();
  unsigned Width = T.machine().VectorBits / Summary.StepBits;
  std::optional<Price> Estimate =
      Width < 2 ? std::nullopt : priceLoop(*Body, Streams, Width, T);
  if (!Estimate)
    return std::nullopt;
  Summary.Body = Estimate->After;
  OverlapChecks Checks(L, Streams, Analyses);
  Summary.StaysScalar =
      Checks.replaceLLVMs() || Changes->isNeeded() ||
      (Summary.CarriesLoads && !findSums(L, Evolution, Dominators));
  std::optional<LoopShape> Layout = T.shapeFor(Summary);
  // LLVM takes stores of two sizes for a conflict, until they are replaced.
  if (!Layout ||
      !(isVectorizable(Checks) ||
        (!Changes->Words.empty() && storesApart(Streams, Evolution, Aliases))))
    return std::nullopt;
  // A vector loop also has checks ahead of it, and a remainder after it.
  Estimate->After += std::ceil(Estimate->After / 4);
  return SteeringPlan{*Changes, *Layout, *Estimate, Checks.replaceLLVMs()};
}

/// Gives L the form in which the vectorizer takes it.
static void prepare(Loop &L, const SteeringPlan &Plan,
                    FunctionAnalysisManager &Analyses) {
  Function &F = *L.getHeader()->getParent();
  auto &Evolution = Analyses.getResult<ScalarEvolutionAnalysis>(F);
  reloadCarried(L, Evolution, Analyses.getResult<AAManager>(F));
  addUnconditionally(L);
  Evolution.forgetLoop(&L);
  straighten(L, Plan.Changes, Analyses);
  std::optional<Trip> Body =
      Trip::through(L, Analyses.getResult<LoopAnalysis>(F));
  OverlapChecks Checks(
      L,
      findStreams(L, *Body, Evolution,
                  Analyses.getResult<DominatorTreeAnalysis>(F)),
      Analyses);
  if (Checks.replaceLLVMs())
    Checks.versionLoop();
}

bool recombine::steerVectorizer(Function &F, FunctionAnalysisManager &Analyses,
                                function_ref<const Backend &()> Host,
                                LoopJudge Try) {
  if (F.hasOptSize() || F.hasFnAttribute(Attribute::NoImplicitFloat))
    return false;
  std::optional<Referee> Judge;
  SmallVector<std::pair<Loop *, LoopShape>> Chosen;
  for (Loop *L : Analyses.getResult<LoopAnalysis>(F).getLoopsInPreorder()) {
    std::optional<SteeringPlan> Plan =
        planSteering(*L, Analyses, [&]() -> const Backend & {
          if (!Judge)
            Judge.emplace(F, Host());
          return Host();
        });
    if (!Plan ||
        !Judge->approves(FieldVectorize, Plan->Estimate, L->getStartLoc(),
                         [&] { return Try(*L, Plan->FailsLLVMsChecks); }))
      continue;
    prepare(*L, *Plan, Analyses);
    Chosen.emplace_back(L, Plan->Layout);
  }
  if (!Chosen.empty())
    vectorize(Chosen, Analyses);
  return Judge.has_value();
}

const Rule recombine::FieldVectorize = {
    "field-vectorize", family::Fields,
    "vectorized a loop over packed fields to suit the field rules"};
