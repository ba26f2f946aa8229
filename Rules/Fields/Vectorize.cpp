#include "Rules/Fields/Vectorize.h"
#include "Rules/Fields/Accumulators.h"
#include "llvm/Analysis/AliasAnalysis.h"
#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/BlockFrequencyInfo.h"
#include "llvm/Analysis/DemandedBits.h"
#include "llvm/Analysis/LoopAccessAnalysis.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/Analysis/ProfileSummaryInfo.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/Analysis/TargetTransformInfoImpl.h"
#include "llvm/IR/Dominators.h"
#include "llvm/Support/SaveAndRestore.h"
#include "llvm/Transforms/Utils/LoopSimplify.h"
#include "llvm/Transforms/Utils/LoopUtils.h"
#include "llvm/Transforms/Utils/UnrollLoop.h"
#include "llvm/Transforms/Vectorize/LoopVectorize.h"

using namespace llvm;
using namespace recombine;

namespace {

/// An operation costs the same at any width, as does an interleaved access. So
/// the widest vectors win, and the remainder gets the fewest steps.
class FlatCosts final : public TargetTransformInfoImplCRTPBase<FlatCosts> {
public:
  FlatCosts(const DataLayout &Layout, const TargetTransformInfo &Real,
            unsigned Width, unsigned LaneBits)
      : TargetTransformInfoImplCRTPBase(Layout), Real(Real), Width(Width),
        LaneBits(LaneBits) {}

  TypeSize getRegisterBitWidth(TTI::RegisterKind Kind) const override {
    return Kind == TTI::RGK_FixedWidthVector
               ? TypeSize::getFixed(Width * LaneBits)
               : Real.getRegisterBitWidth(Kind);
  }
  bool isTypeLegal(Type *Ty) const override { return Real.isTypeLegal(Ty); }
  bool prefersVectorizedAddressing() const override { return false; }
  bool enableInterleavedAccessVectorization() const override { return true; }
  unsigned getEpilogueVectorizationMinVF() const override { return 8; }
  /// With only one, there would be no vector remainder.
  unsigned getMaxInterleaveFactor(ElementCount /*Lanes*/) const override {
    return 2;
  }

  InstructionCost
  getInterleavedMemoryOpCost(unsigned /*Opcode*/, Type *Words, unsigned Factor,
                             ArrayRef<unsigned> /*Indices*/,
                             Align /*Alignment*/, unsigned /*AddressSpace*/,
                             TTI::TargetCostKind /*Kind*/, bool /*IsMasked*/,
                             bool /*MasksGaps*/) const override {
    bool IsPair = cast<FixedVectorType>(Words)->getNumElements() == 2 * Factor;
    // A remainder gains nothing from two lanes.
    return IsPair && Width > 2 ? Prohibitive : 1;
  }
  InstructionCost
  getScalarizationOverhead(VectorType *Ty, const APInt & /*Lanes*/,
                           bool /*Inserts*/, bool /*Extracts*/,
                           TTI::TargetCostKind /*Kind*/, bool /*FromPoison*/,
                           ArrayRef<Value *> /*Values*/) const override {
    return Ty->getElementCount() == ElementCount::getFixed(2) && Width > 2
               ? Prohibitive
               : 0;
  }

private:
  static constexpr int Prohibitive = 1000;

  const TargetTransformInfo &Real;
  unsigned Width, LaneBits;
};

} // namespace

std::optional<SmallVector<Type *>>
recombine::findSums(Loop &L, ScalarEvolution &Evolution,
                    DominatorTree &Dominators, ArrayRef<PHINode *> Reloaded) {
  SmallVector<Type *> Sums;
  for (PHINode &Phi : L.getHeader()->phis()) {
    RecurrenceDescriptor Reduction;
    InductionDescriptor Induction;
    if (RecurrenceDescriptor::isReductionPHI(&Phi, &L, Reduction))
      Sums.push_back(Reduction.getRecurrenceType());
    else if (!is_contained(Reloaded, &Phi) &&
             !InductionDescriptor::isInductionPHI(&Phi, &L, &Evolution,
                                                  Induction) &&
             !RecurrenceDescriptor::isFixedOrderRecurrence(&Phi, &L,
                                                           &Dominators))
      return std::nullopt;
  }
  return Sums;
}

/// The vectorizer fills a register with the widest of these.
static unsigned widestDataBits(Loop &L, ArrayRef<Type *> Sums) {
  SmallVector<Type *> Types(Sums);
  for (BasicBlock *Block : L.blocks())
    for (Instruction &I : *Block)
      if (isa<LoadInst, StoreInst>(I))
        Types.push_back(getLoadStoreType(&I));
  unsigned Bits = 0;
  for (Type *Each : Types)
    Bits = std::max(Bits, Each->getScalarSizeInBits());
  return Bits;
}

static LoopVectorizePass vectorizerFor(Function &F,
                                       FunctionAnalysisManager &Analyses) {
  LoopVectorizePass Pass;
  Pass.SE = &Analyses.getResult<ScalarEvolutionAnalysis>(F);
  Pass.LI = &Analyses.getResult<LoopAnalysis>(F);
  Pass.TTI = &Analyses.getResult<TargetIRAnalysis>(F);
  Pass.DT = &Analyses.getResult<DominatorTreeAnalysis>(F);
  Pass.TLI = &Analyses.getResult<TargetLibraryAnalysis>(F);
  Pass.DB = &Analyses.getResult<DemandedBitsAnalysis>(F);
  Pass.AC = &Analyses.getResult<AssumptionAnalysis>(F);
  Pass.LAIs = &Analyses.getResult<LoopAccessAnalysis>(F);
  Pass.ORE = &Analyses.getResult<OptimizationRemarkEmitterAnalysis>(F);
  Pass.AA = &Analyses.getResult<AAManager>(F);
  Pass.PSI = Analyses.getResult<ModuleAnalysisManagerFunctionProxy>(F)
                 .getCachedResult<ProfileSummaryAnalysis>(*F.getParent());
  Pass.GetBFI = [&]() -> BlockFrequencyInfo & {
    return Analyses.getResult<BlockFrequencyAnalysis>(F);
  };
  return Pass;
}

/// Unlike more copies in a trip, this leaves no more to the remainder.
static void unroll(Loop &L, LoopShape Layout, const LoopVectorizePass &With) {
  constexpr unsigned MaxSize = 160;
  UnrollLoopOptions Options = {};
  Options.Count = bit_floor(
      std::min<unsigned>(MaxSize / L.getHeader()->size(), Layout.Unrolled));
  if (Options.Count < 2)
    return;
  Options.Runtime = !Layout.KeepsTests;
  // Only with scalable vectors does counting the trips take a division.
  Options.AllowExpensiveTripCount = none_of(*L.getHeader(), [](Instruction &I) {
    return I.getType()->isScalableTy();
  });
  simplifyLoop(&L, With.DT, With.LI, With.SE, With.AC, nullptr,
               /*PreserveLCSSA=*/true);
  UnrollLoop(&L, Options, With.LI, With.SE, With.DT, With.AC, With.TTI,
             With.ORE, /*PreserveLCSSA=*/true);
}

static constexpr const char *SteeredMark = "recombine.vectorized";

bool recombine::isSteered(const Loop &L) {
  return findOptionMDForLoop(&L, SteeredMark);
}

/// Returns the main vector loop, or null. Known holds all loops so far.
static Loop *runVectorizer(Loop &L, LoopShape Layout, LoopVectorizePass &Pass,
                           SmallPtrSetImpl<Loop *> &Known) {
  SmallVector<Type *> Sums =
      findSums(L, *Pass.SE, *Pass.DT).value_or(SmallVector<Type *>());
  TargetTransformInfo Costs(
      std::make_unique<FlatCosts>(L.getHeader()->getDataLayout(), *Pass.TTI,
                                  Layout.Width, widestDataBits(L, Sums)));
  SaveAndRestore Steered(Pass.TTI, Layout.Width ? &Costs : Pass.TTI);
  MDNode *Unhinted = L.getLoopID();
  if (Layout.Width)
    addStringMetadataToLoop(&L, "llvm.loop.interleave.count", Layout.Copies);
  formLCSSA(L, *Pass.DT, Pass.LI, Pass.SE);
  // The vectorizer may delete L, but never reuses a loop's address.
  Loop *Outer = L.getParentLoop();
  if (!Pass.processLoop(&L))
    L.setLoopID(Unhinted);
  Pass.LAIs->clear();

  // New loops are listed last, the main one before that of the remainder.
  Loop *Main = nullptr;
  for (Loop *Each :
       reverse(Outer ? Outer->getSubLoops() : Pass.LI->getTopLevelLoops())) {
    if (!Known.insert(Each).second)
      break;
    Main = Each;
  }
  if (!Main || Main->getNumBlocks() != 1)
    return nullptr;
  addStringMetadataToLoop(Main, SteeredMark, 1);
  if (!Sums.empty())
    narrowDistances(*Main->getHeader());
  joinAccumulators(*Main->getHeader());
  Pass.SE->forgetLoop(Main);
  return Main;
}

void recombine::vectorize(ArrayRef<std::pair<Loop *, LoopShape>> Chosen,
                          FunctionAnalysisManager &Analyses) {
  Function &F = *Chosen.front().first->getHeader()->getParent();
  // Only once, as some analyses start again with the whole function.
  PreservedAnalyses Kept;
  Kept.preserve<LoopAnalysis>().preserve<DominatorTreeAnalysis>();
  Analyses.invalidate(F, Kept);
  LoopVectorizePass Pass = vectorizerFor(F, Analyses);
  SmallPtrSet<Loop *, 16> Known(from_range, Pass.LI->getLoopsInPreorder());
  SmallVector<std::pair<Loop *, LoopShape>> Vectorized;
  // From the back, as LLVM does: what it knows of a loop rests on those ahead.
  for (auto [L, Layout] : reverse(Chosen)) {
    simplifyLoop(L, Pass.DT, Pass.LI, Pass.SE, Pass.AC, nullptr,
                 /*PreserveLCSSA=*/false);
    if (Loop *Main = runVectorizer(*L, Layout, Pass, Known))
      Vectorized.emplace_back(Main, Layout);
  }
  for (Loop *Outermost : *Pass.LI)
    formLCSSARecursively(*Outermost, *Pass.DT, Pass.LI, Pass.SE);
  for (auto [Main, Layout] : Vectorized)
    unroll(*Main, Layout, Pass);
}
