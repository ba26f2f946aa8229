#include "Rules/Loops/Vectorize.h"
#include "Core/IR/IRProgram.h"
#include "Rules/Fields/Fields.h"
#include "Rules/Loops/Versions.h"
#include "llvm/Analysis/CFG.h"
#include "llvm/Analysis/LoopIterator.h"
#include "llvm/Analysis/ScalarEvolutionPatternMatch.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Transforms/Utils/Local.h"
#include "llvm/Transforms/Utils/LoopSimplify.h"
#include "llvm/Transforms/Utils/LoopUtils.h"

using namespace llvm;
using namespace recombine;

static const char *objectionTo(const Instruction &I) {
  if (isa<LoadInst, StoreInst>(I)) {
    Type *Data = getLoadStoreType(&I);
    unsigned Bits = isa<LoadInst>(I) && Data->isPointerTy()
 ? I.getDataLayout().getPointerTypeSizeInBits(Data) : Data->getScalarSizeInBits();
    if (I.isVolatile() || I.isAtomic() ||
        I.hasMetadata(LLVMContext::MD_nontemporal))
      return "it has a volatile, atomic or non-temporal access";
    if (Data->isVectorTy())
      return "it already works on vectors";
    if (!Bits || Bits % 8 || Bits > ValueType::MaxBits ||
        getLoadStoreAddressSpace(&I))
      return "it stores a pointer, or has another value that no lane holds";
    return nullptr;
  }
  if (const auto *Call = dyn_cast<CallBase>(&I)) {
    bool IsHarmless =
        isa<AssumeInst, NoAliasScopeDeclInst, PseudoProbeInst>(I) ||
        (isa<IntrinsicInst>(I) && !I.mayHaveSideEffects() &&
         Call->doesNotAccessMemory() && !Call->isConvergent());
    return IsHarmless ? nullptr : "it calls a function that was not inlined";
  }
  if (I.isTerminator() ? !isa<BranchInst, SwitchInst>(I)
                       : I.mayReadOrWriteMemory() || isa<AllocaInst>(I))
    return "it has an operation with no vector form";
  return nullptr;
}

const char *recombine::objectionTo(const Loop &L) {
  // These bound the time that one loop can take.
  constexpr unsigned MostBlocks = 48, MostInstructions = 1200;
  if (!L.getLoopLatch() || L.getExitingBlock() != L.getLoopLatch() ||
      !isa<BranchInst>(L.getLoopLatch()->getTerminator()))
    return "it can be left in the middle";
  unsigned Size = 0;
  for (const BasicBlock *Block : L.blocks())
    for (const Instruction &I : *Block) {
      if (++Size > MostInstructions || L.getNumBlocks() > MostBlocks)
        return "its body is too long";
      if (const char *Why = ::objectionTo(I))
        return Why;
    }
  if (hasVectorizeTransformation(&L) & TM_Disable ||
      hasUnrollTransformation(&L) & TM_Force ||
      hasDistributeTransformation(&L) & TM_Force ||
      findOptionMDForLoop(&L, "llvm.loop.vectorize.width") ||
      findOptionMDForLoop(&L, "llvm.loop.interleave.count"))
    return "a pragma or a flag says how to treat it";
  return nullptr;
}

/// Whether it takes whole words from plain arrays, and none of them apart.
static bool suitsLLVM(const Loop &L, ArrayRef<Stream> Streams) {
  return all_of(Streams,
                [](const Stream &Each) {
                  return !Each.Pitch && (!Each.Step || (Each.LaneBytes >= 4 &&
                                        std::abs(Each.Step) == Each.LaneBytes));
                }) &&
         none_of(L.blocks(), [](BasicBlock *Block) {
           return any_of(*Block, [](Instruction &I) {
             return findTable(I) || I.getOpcode() == Instruction::LShr ||
                    I.getOpcode() == Instruction::AShr;
           });
         });
}

/// Such a loop waits for memory, and wide loads span more cache lines.
static bool isSparse(const Stream &Of) {
  int Size = std::abs(Of.Step), Used = 0;
  for (const Access &Each : Of.Accesses)
    Used += Each.Bytes;
  return Of.Pitch ? Of.End - Of.First < WordBytes
                  : !Of.IsStored && Size >= 2 * BlockBytes && 4 * Used <= Size;
}

static int workOf(const BlockOrder &Blocks) {
  int Count = 0;
  for (BasicBlock *Block : Blocks)
    Count += count_if(*Block, [](Instruction &I) {
      return !isa<PHINode, CastInst, GetElementPtrInst, PseudoProbeInst>(I);
    });
  return Count;
}

/// Lookups and ordered reductions stay scalar, and take moves between lanes and
/// scalars. Such loops are common, and a plan for each would take long.
static bool isMostlyScalar(const Body &Code, const BlockOrder &Blocks) {
  constexpr int ForEachLookup = 8, ForEachChain = 12;
  return workOf(Blocks) <
         ForEachLookup * count_if(Code.Streams, [](const Stream &Each) { return !Each.Indexes.empty(); }) +
         ForEachChain * count_if(Code.Reductions, std::mem_fn(&Reduction::isOrdered));
}

/// How often `do ... while ((i += Step) < End)` runs again. LLVM does not say
/// unless it knows that i cannot wrap, so this assumes that End is not that
/// high.
static const SCEV *countSteps(const Loop &L,
                              PredicatedScalarEvolution &Assumed) {
  using namespace SCEVPatternMatch;
  ScalarEvolution &Evolution = *Assumed.getSE();
  auto *Branch = cast<BranchInst>(L.getLoopLatch()->getTerminator());
  auto *Test = dyn_cast<ICmpInst>(Branch->getCondition());
  if (!Test || (L.contains(Branch->getSuccessor(0))
                    ? Test->getPredicate()
                    : Test->getInversePredicate()) != CmpInst::ICMP_ULT)
    return nullptr;
  const SCEV *First = nullptr, *End = Evolution.getSCEV(Test->getOperand(1));
  const APInt *Step = nullptr;
  if (!match(Evolution.getSCEV(Test->getOperand(0)),
             m_scev_AffineAddRec(m_SCEV(First), m_scev_APInt(Step),
                                 m_SpecificLoop(&L))) ||
      !Step->isStrictlyPositive() || !End->getType()->isIntegerTy() ||
      !Evolution.isLoopInvariant(End, &L) || !isKnownAhead(End, L, Evolution))
    return nullptr;
  Assumed.addPredicate(*Evolution.getComparePredicate(
      CmpInst::ICMP_ULE, End, Evolution.getConstant(-*Step)));
  return Evolution.getUDivCeilSCEV(
      Evolution.getMinusSCEV(Evolution.getUMaxExpr(End, First), First),
      Evolution.getConstant(*Step));
}

Expected<LoopPlan> recombine::planLoop(Loop &L, Graph &G,
                                       PredicatedScalarEvolution &Assumed,
                                       FunctionAnalysisManager &Analyses,
                                       const Settings &Options, Decisions &Log,
                                       SmallVectorImpl<WeakTrackingVH> &Hoisted) {
  Function &F = *L.getHeader()->getParent();
  ScalarEvolution &Evolution = *Assumed.getSE();
  auto &Loops = Analyses.getResult<LoopAnalysis>(F);
  LoopBlocksRPO InOrder(&L);
  InOrder.perform(&Loops);
  if (!L.isLoopSimplifyForm() ||
      containsIrreducibleCFG<const BasicBlock *>(InOrder, Loops))
    return refusal("it has a jump into a cycle");
  BlockOrder Blocks(InOrder.begin(), InOrder.end());
  auto &Dominators = Analyses.getResult<DominatorTreeAnalysis>(F);
  HoistedLoads Early(L, Blocks, Dominators, Assumed, Hoisted);

  const SCEV *Repeats = Assumed.getBackedgeTakenCount();
  bool IsCounted = !isa<SCEVCouldNotCompute>(Repeats);
  Repeats = IsCounted ? Repeats : countSteps(L, Assumed);
  if (!Repeats || Evolution.getTypeSizeInBits(Repeats->getType()) > 64 ||
      !isKnownAhead(Repeats, L, Evolution))
    return refusal("its number of iterations is not known when it starts; keep "
                   "the bound in a local variable");
  // A bound that a store changes may be too high for the checks to be right.
  constexpr uint64_t HighestBound = uint64_t{1} << 40;
  if (!Early.empty() && Repeats->getType()->getScalarSizeInBits() > 40)
    Assumed.addPredicate(*Evolution.getComparePredicate(
        CmpInst::ICMP_ULE, Repeats,
        Evolution.getConstant(Repeats->getType(), HighestBound)));
  // Fewer do not pay for the tests of how many there are.
  bool IsExact = isa<SCEVConstant>(Repeats);
  const unsigned FewestIterations = IsExact ? 4 : 16;
  unsigned Most = Evolution.getSmallConstantMaxTripCount(&L);
  Most = Most ? std::min<unsigned>(Most, INT_MAX) : INT_MAX;
  if (std::min(Most, getLoopEstimatedTripCount(&L).value_or(Most)) <
      FewestIterations)
    return refusal("it runs fewer than " + Twine(FewestIterations) + " times");

  const Target &T = G.program().T;
  StorePolicy Stores{T.vectorUnit(G, 1)->masksStores(), Options.AllowStoreRaces};
  Expected<LoopAccesses> Accesses = LoopAccesses::find(L, Blocks, Assumed, Stores);
  if (unsigned Versions = Accesses && !IsExact
          ? assumeUsualSteps(Accesses->Streams, Log.Version, Assumed) : 0) {
    Log.Versions = Versions;
    Accesses = LoopAccesses::find(L, Blocks, Assumed, Stores);
  }
  if (!Accesses)
    return Accesses.takeError();
  if (suitsLLVM(L, Accesses->Streams))
    return refusal("it has no fields or narrow values, and is left to LLVM");
  if (any_of(Accesses->Streams, isSparse))
    return refusal(
        "it reads too little of each record for a vector to save loads");
  // LLVM can check an index for wrapping only if it has counted the iterations.
  constexpr unsigned MostWrapChecks = 8;
  if (count_if(cast<SCEVUnionPredicate>(Assumed.getPredicate()).getPredicates(),
               IsaPred<SCEVWrapPredicate>) > IsCounted * MostWrapChecks)
    return refusal("its indexes are unsigned and may wrap; use size_t");
  Expected<Body> Code =
      Body::read(L, Blocks, std::move(*Accesses), G, Evolution, Dominators);
  if (!Code)
    return Code.takeError();
  if (isMostlyScalar(*Code, Blocks))
    return refusal(Code->Reductions.empty() || !Code->Reductions.back().isOrdered()
        ? "it does little but look values up; only a constant table of up to 256 entries fits in registers"
        : Code->Reductions.back().Phi->getType()->isFloatingPointTy()
        ? "it carries a float from one iteration to the next, and another order would change the result"
        : "each iteration needs the result of the one before");
  Expected<Overlaps> Checks = Overlaps::find(L, Code->Streams, Evolution,
                                             Analyses.getResult<AAManager>(F));
  if (!Checks)
    return Checks.takeError();
  int64_t MostIterations = std::min<int64_t>(
      Checks->MostIterations, Most - Code->Peeled - Code->SparesLast);
  // A block is seldom less high, nor much higher.
  constexpr int UsualRows = 4;
  if (!IsExact && any_of(Code->Streams, [](const Stream &Each) {
        return Each.Pitch && !isa<SCEVConstant>(Each.Pitch);
      }))
    MostIterations = std::min<int64_t>(MostIterations, UsualRows);
  auto Stages = planVectorLoops(*Code, T, MostIterations, Log);
  if (!Stages)
    return Stages.takeError();
  return LoopPlan{&L,
                  Repeats,
                  Blocks,
                  std::move(*Code),
                  std::move(*Checks),
                  std::move(*Stages)};
}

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
      Exact && (Plan.L->isOutermost() || !Plan.Checks.checks()) && !Plan.Code.Peeled && !Plan.Code.SparesLast &&
      (Exact->getValue()->getZExtValue() + 1) % Plan.Stages.back().Iterations == 0)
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

bool recombine::vectorizeLoops(Function &F, FunctionAnalysisManager &Analyses,
                               function_ref<const Backend &()> Host,
                               function_ref<Verdict(Loop &)> Try,
                               Decisions &Log) {
  if (F.hasOptSize() || F.hasFnAttribute(Attribute::NoImplicitFloat) ||
      F.hasFnAttribute(Attribute::StrictFP) || isSanitized(F) ||
      F.getDataLayout().getIndexSizeInBits(0) != 64)
    return false;
  auto &Loops = Analyses.getResult<LoopAnalysis>(F);
  auto Decline = [&](const Loop *L, StringRef Why) {
    reportMissed(F, FieldVectorize,
                 ("left this loop alone, since " + Why).str(),
                 L->getStartLoc());
  };
  SmallVector<Loop *> Candidates;
  for (Loop *L : Loops.getLoopsInPreorder())
    if (!L->isInnermost() || findOptionMDForLoop(L, FallbackMark) ||
        findOptionMDForLoop(L, "llvm.loop.isvectorized"))
      continue;
    else if (const char *Why = objectionTo(*L))
      Decline(L, Why);
    else
      Candidates.push_back(L);
  if (Candidates.empty() || !Host().T->hasVectorUnit() ||
      sideOf(F) == Side::Stock)
    return false;

  // The next passes would do this anyway. No plan may refer into another loop.
  auto &Evolution = Analyses.getResult<ScalarEvolutionAnalysis>(F);
  auto &Dominators = Analyses.getResult<DominatorTreeAnalysis>(F);
  bool Changed = false;
  for (Loop *L : Candidates) {
    Changed |=
        simplifyLoop(L, &Dominators, &Loops, &Evolution, nullptr, nullptr,
                     /*PreserveLCSSA=*/false);
    Changed |= formLCSSA(*L, Dominators, &Loops, &Evolution);
  }
  Referee Judge(F, Host());
  IRProgram Program(F, *Host().T);
  // Each plan has nodes of its own.
  std::deque<Graph> Graphs;
  std::deque<Skeleton> Chosen;
  SmallVector<WeakTrackingVH> Hoisted;
  auto PlanVersion = [&](Loop *L) -> Error {
    PredicatedScalarEvolution Assumed(Evolution, *L);
    Expected<LoopPlan> Plan = planLoop(*L, Graphs.emplace_back(Program), Assumed,
                                       Analyses, Host().Options, Log, Hoisted);
    auto Trial = [&] {
      Verdict Result = Try(*L);
      if (Result.Wins)
        Plan->LeastCount = breakEven(Result, *Plan);
      if (unsigned Most = Evolution.getSmallConstantMaxTripCount(L))
        Result.Wins &= static_cast<unsigned>(Plan->LeastCount) < Most;
      return Result;
    };
    if (Plan && Judge.approves(FieldVectorize, estimate(*Plan), L->getStartLoc(), Trial))
      Chosen.emplace_back(std::move(*Plan), Assumed);
    else
      Graphs.pop_back();
    return Plan.takeError();
  };
  for (Loop *L : Candidates) {
    // A copy on trial follows the decisions for one version of its original.
    if (sideOf(F)) {
      consumeError(PlanVersion(L));
      continue;
    }
    std::string Why;
    bool IsJudged = false;
    for (Log.Version = 0, Log.Versions = 1; Log.Version < Log.Versions;
         ++Log.Version) {
      Log.Winners.clear();
      Why = toString(PlanVersion(L));
      IsJudged |= Why.empty();
    }
    if (!IsJudged)
      Decline(L, Why);
  }
  for (Skeleton &Each : Chosen)
    Each.build(sideOf(F).has_value());
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(Hoisted);
  return Changed || !Chosen.empty();
}

const Rule recombine::FieldVectorize = {"field-vectorize", family::Fields,
                                        "vectorized this loop"};
