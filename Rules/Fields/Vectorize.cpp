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
            unsigned RegisterBits)
      : TargetTransformInfoImplCRTPBase(Layout), Real(Real),
        RegisterBits(RegisterBits) {}

  TypeSize getRegisterBitWidth(TTI::RegisterKind Kind) const override {
    return Kind == TTI::RGK_FixedWidthVector ? TypeSize::getFixed(RegisterBits)
                                             : Real.getRegisterBitWidth(Kind);
  }
  bool isTypeLegal(Type *Ty) const override { return Real.isTypeLegal(Ty); }
  bool enableInterleavedAccessVectorization() const override { return true; }
  unsigned getEpilogueVectorizationMinVF() const override { return 8; }
  /// With only one, there would be no vector remainder.
  unsigned getMaxInterleaveFactor(ElementCount /*Lanes*/) const override {
    return 2;
  }

private:
  const TargetTransformInfo &Real;
  unsigned RegisterBits;
};

} // namespace

/// The vectorizer fills a register with the widest of these.
static unsigned widestDataBits(Loop &L) {
  unsigned Bits = 0;
  for (Instruction &I : *L.getHeader())
    if (isa<LoadInst, StoreInst>(I))
      Bits = std::max(Bits, getLoadStoreType(&I)->getScalarSizeInBits());
    else if (RecurrenceDescriptor Sum;
             isa<PHINode>(I) &&
             RecurrenceDescriptor::isReductionPHI(cast<PHINode>(&I), &L, Sum))
      Bits = std::max(Bits, Sum.getRecurrenceType()->getScalarSizeInBits());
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
static void unroll(Loop &L, const LoopVectorizePass &With) {
  constexpr unsigned MostCopies = 4, MaxSize = 160;
  UnrollLoopOptions Options = {};
  Options.Count = bit_floor(
      std::min<unsigned>(MaxSize / L.getHeader()->size(), MostCopies));
  if (Options.Count < 2 || L.getNumBlocks() != 1)
    return;
  Options.Runtime = true;
  // Only with scalable vectors does counting the trips take a division.
  Options.AllowExpensiveTripCount = none_of(*L.getHeader(), [](Instruction &I) {
    return I.getType()->isScalableTy();
  });
  simplifyLoop(&L, With.DT, With.LI, With.SE, With.AC, nullptr,
               /*PreserveLCSSA=*/false);
  formLCSSA(L, *With.DT, With.LI, With.SE);
  UnrollLoop(&L, Options, With.LI, With.SE, With.DT, With.AC, With.TTI,
             With.ORE, /*PreserveLCSSA=*/false);
}

void recombine::vectorize(Loop &L, LoopShape Layout,
                          FunctionAnalysisManager &Analyses) {
  Function &F = *L.getHeader()->getParent();
  LoopVectorizePass Pass = vectorizerFor(F, Analyses);
  TargetTransformInfo Costs(std::make_unique<FlatCosts>(
      F.getDataLayout(), *Pass.TTI, Layout.Width * widestDataBits(L)));
  SmallPtrSet<BasicBlock *, 32> OldBlocks(from_range, make_pointer_range(F));
  MDNode *Unhinted = L.getLoopID();
  TargetTransformInfo *RealCosts = Pass.TTI;
  if (Layout.Width) {
    Pass.TTI = &Costs;
    addStringMetadataToLoop(&L, "llvm.loop.interleave.count", Layout.Copies);
  }
  formLCSSA(L, *Pass.DT, Pass.LI, Pass.SE);
  if (!Pass.processLoop(&L))
    L.setLoopID(Unhinted);
  Pass.TTI = RealCosts;

  // The main vector loop comes before that of the remainder.
  auto Main = find_if(F, [&](BasicBlock &Block) {
    return !OldBlocks.contains(&Block) && Pass.LI->isLoopHeader(&Block);
  });
  if (Main != F.end()) {
    joinAccumulators(*Main);
    if (Layout.Unrolls)
      unroll(*Pass.LI->getLoopFor(&*Main), Pass);
  }
  PreservedAnalyses Kept;
  Kept.preserve<LoopAnalysis>().preserve<DominatorTreeAnalysis>();
  Analyses.invalidate(F, Kept);
}
