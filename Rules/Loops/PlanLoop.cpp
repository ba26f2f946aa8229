#include "Rules/Loops/PlanLoop.h"
#include "Core/IR/IRProgram.h"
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
                        ? I.getDataLayout().getPointerTypeSizeInBits(Data)
                        : Data->getScalarSizeInBits();
    if (I.isVolatile() || I.isAtomic() ||
        I.hasMetadata(LLVMContext::MD_nontemporal))
      return "it has a volatile, atomic or non-temporal access";
    // Smaller ones are the members of a struct that was passed by value.
    if (Data->isVectorTy() &&
        (!Data->isFPOrFPVectorTy() || Data->isScalableTy() ||
         Data->getPrimitiveSizeInBits() > ValueType::MaxBits))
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
                                                        std::abs(Each.Step) ==
                                                            Each.LaneBytes));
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

/// Some steps stay scalar, and take moves between lanes and scalars as well. A
/// loop must have so many instructions for each of them to be worth a plan.
static const char *whyMostlyScalar(const Body &Code, const BlockOrder &Blocks) {
  constexpr int ForLookup = 8, ForPiece = 6, ForChain = 12;
  int Needed = 0;
  const char *Why = nullptr;
  auto Add = [&](int Instructions, const char *Reason) {
    Needed += Instructions;
    Why = Reason;
  };
  for (auto [Each, Members] : zip(Code.Streams, Code.Records)) {
    if (!Each.Indexes.empty())
      Add(ForLookup, "it does little but look values up; only a constant table "
                     "of up to 256 entries fits in registers");
    if (Each.Size == std::abs(Each.Step) && Code.Stores.HasMasks)
      continue;
    // A piece ends ahead of a gap, or with a record that no other follows.
    for (auto [I, Own] : enumerate(Members))
      if (!Own.Value->is(Op::Undef) &&
          (I + 1 == Members.size() ? Each.Size != std::abs(Each.Step)
                                   : Members[I + 1].Value->is(Op::Undef)))
        Add(ForPiece, "it does little but store with gaps; write every member "
                      "of the record, or see -recombine-allow-store-races");
  }
  for (const Reduction &Each : Code.Reductions)
    if (Each.isOrdered())
      Add(ForChain, Each.Phi->getType()->isFloatingPointTy()
                        ? "it carries a float from one iteration to the next, "
                          "and another "
                          "order would change the result"
                        : "each iteration needs the result of the one before");
  return workOf(Blocks) < Needed ? Why : nullptr;
}

static bool isKnownAhead(const SCEVPredicate &Check, const Loop &L,
                         ScalarEvolution &Evolution) {
  auto IsKnown = [&](const SCEV *Part) {
    return recombine::isKnownAhead(Part, L, Evolution);
  };
  if (const auto *Test = dyn_cast<SCEVComparePredicate>(&Check))
    return IsKnown(Test->getLHS()) && IsKnown(Test->getRHS());
  const SCEVAddRecExpr *Index = cast<SCEVWrapPredicate>(Check).getExpr();
  return Index->getLoop() == &L && all_of(Index->operands(), IsKnown);
}

/// Whether the enclosing loop loads Count from a new place each time, as for
/// the taps of a filter. Even a version that never runs would take its
/// registers.
static bool isLookedUp(const SCEV *Count, const Loop &L) {
  const Loop *Outer = L.getParentLoop();
  return Outer && SCEVExprContains(Count, [&](const SCEV *Part) {
           const auto *Leaf = dyn_cast<SCEVUnknown>(Part);
           const auto *Load =
               Leaf ? dyn_cast<LoadInst>(Leaf->getValue()) : nullptr;
           return Load && !Outer->isLoopInvariant(Load->getPointerOperand());
         });
}

/// How often `do ... while ((i += Step) < End)` runs again, or one with `<=`.
/// LLVM does not say unless it knows that i cannot wrap, so this assumes that
/// End is not that high.
static const SCEV *countSteps(const Loop &L,
                              PredicatedScalarEvolution &Assumed) {
  using namespace SCEVPatternMatch;
  ScalarEvolution &Evolution = *Assumed.getSE();
  auto *Branch = cast<BranchInst>(L.getLoopLatch()->getTerminator());
  auto *Test = dyn_cast<ICmpInst>(Branch->getCondition());
  if (!Test)
    return nullptr;
  CmpInst::Predicate GoesOn = L.contains(Branch->getSuccessor(0))
                                  ? Test->getPredicate()
                                  : Test->getInversePredicate();
  unsigned Side = ICmpInst::isGT(GoesOn) || ICmpInst::isGE(GoesOn);
  if (!CmpInst::isUnsigned(GoesOn))
    return nullptr;
  const SCEV *First = nullptr,
             *End = Evolution.getSCEV(Test->getOperand(!Side));
  const APInt *Step = nullptr;
  if (!match(Evolution.getSCEV(Test->getOperand(Side)),
             m_scev_AffineAddRec(m_SCEV(First), m_scev_APInt(Step),
                                 m_SpecificLoop(&L))) ||
      !Step->isStrictlyPositive() || !End->getType()->isIntegerTy() ||
      End == Evolution.getConstant(-*Step) ||
      !Evolution.isLoopInvariant(End, &L) || !isKnownAhead(End, L, Evolution))
    return nullptr;
  Assumed.addPredicate(*Evolution.getComparePredicate(
      CmpInst::ICMP_ULT, End, Evolution.getConstant(-*Step)));
  if (!CmpInst::isStrictPredicate(GoesOn))
    End = Evolution.getAddExpr(End, Evolution.getOne(End->getType()));
  return Evolution.getUDivCeilSCEV(
      Evolution.getMinusSCEV(Evolution.getUMaxExpr(End, First), First),
      Evolution.getConstant(*Step));
}

Expected<LoopPlan>
recombine::planLoop(Loop &L, Graph &G, PredicatedScalarEvolution &Assumed,
                    FunctionAnalysisManager &Analyses, const Settings &Options,
                    Decisions &Log, SmallVectorImpl<WeakTrackingVH> &Hoisted) {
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
  auto Restore = Early.assume();

  const SCEV *Repeats = Assumed.getBackedgeTakenCount();
  bool IsCounted = !isa<SCEVCouldNotCompute>(Repeats);
  Repeats = IsCounted ? Repeats : countSteps(L, Assumed);
  if (!Repeats || Evolution.getTypeSizeInBits(Repeats->getType()) > 64 ||
      !isKnownAhead(Repeats, L, Evolution))
    return refusal("its number of iterations is not known when it starts; keep "
                   "the bound in a local variable");
  // Fewer do not pay for the tests of how many there are.
  bool IsExact = isa<SCEVConstant>(Repeats);
  const unsigned FewestIterations = IsExact ? 4 : 16;
  unsigned Most = Evolution.getSmallConstantMaxTripCount(&L);
  Most = Most ? std::min<unsigned>(Most, INT_MAX) : INT_MAX;
  if (std::min(Most, getLoopEstimatedTripCount(&L).value_or(Most)) <
      FewestIterations)
    return refusal("it runs fewer than " + Twine(FewestIterations) + " times");

  if (!getLoopEstimatedTripCount(&L) && isLookedUp(Repeats, L))
    return refusal("its length is looked up for each run, and such loops are "
                   "mostly short; a profile would tell");

  const Target &T = G.program().T;
  StorePolicy Stores{T.vectorUnit(G, 1)->masksStores(),
                     Options.AllowStoreRaces};
  Expected<LoopAccesses> Accesses =
      LoopAccesses::find(L, Blocks, Assumed, Stores);
  if (unsigned Versions =
          Accesses && !IsExact
              ? assumeUsualSteps(Accesses->Streams, Log.Version, Assumed)
              : 0) {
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
  ArrayRef<const SCEVPredicate *> Checked =
      cast<SCEVUnionPredicate>(Assumed.getPredicate()).getPredicates();
  if (count_if(Checked, IsaPred<SCEVWrapPredicate>) >
          IsCounted * MostWrapChecks ||
      !all_of(Checked,
              [&](auto *Each) { return ::isKnownAhead(*Each, L, Evolution); }))
    return refusal("its indexes are unsigned and may wrap; use size_t");
  // The count is only a guess until the loop's own test has held.
  Accesses->SparesLast |= !Early.empty();
  Expected<Body> Code =
      Body::read(L, Blocks, std::move(*Accesses), G, Evolution, Dominators);
  if (!Code)
    return Code.takeError();
  if (const char *Why = whyMostlyScalar(*Code, Blocks))
    return refusal(Why);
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
  if (Node *Guard = Stages->back().Guard;
      Guard && !Early.empty() &&
      involves(Guard, [](Node *N) { return N->is(Op::Load); }))
    return refusal(
        "it reads a weight through a pointer that it may change; keep "
        "the weight in a local variable");
  return LoopPlan{&L,
                  Early,
                  Repeats,
                  Blocks,
                  std::move(*Code),
                  std::move(*Checks),
                  std::move(*Stages)};
}
