#include "Rules/Loops/PlanLoop.h"
#include "Core/IR/IRProgram.h"
#include "Rules/Loops/Versions.h"
#include "llvm/Analysis/CFG.h"
#include "llvm/Analysis/LoopIterator.h"
#include "llvm/Analysis/ScalarEvolutionPatternMatch.h"
#include "llvm/IR/IntrinsicInst.h"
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
  constexpr unsigned MostBlocks = 48;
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
  for (const Loop *Inner : L)
    if (const char *Why = objectionTo(*Inner))
      return Why;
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

int recombine::workOf(const BlockOrder &Blocks) {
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
