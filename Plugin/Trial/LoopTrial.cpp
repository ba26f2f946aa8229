#include "Plugin/Trial/LoopTrial.h"
#include "llvm/Analysis/LoopAccessAnalysis.h"
#include "llvm/Analysis/PostDominators.h"
#include "llvm/Analysis/ScalarEvolutionPatternMatch.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/IntrinsicInst.h"
#include <cmath>

using namespace llvm;
using namespace recombine;

LoopTrial::LoopTrial(const TargetMachine &Model, OptimizationLevel Level,
                     const PipelineTuningOptions &Tuning,
                     function_ref<void(PassBuilder &)> Extend)
    : Second(Model), Builder(&Second.machine(), Tuning) {
  Extend(Builder);
  Builder.registerLoopAnalyses(OfLoops);
  Builder.registerFunctionAnalyses(OfFunctions);
  Builder.registerCGSCCAnalyses(OfCycles);
  Builder.registerModuleAnalyses(OfModules);
  Builder.crossRegisterProxies(OfLoops, OfFunctions, OfCycles, OfModules);
  Optimizer =
      Builder.buildModuleOptimizationPipeline(Level, ThinOrFullLTOPhase::None);
}

namespace {

/// Tells how much of the work one iteration of a loop does.
class Pace {
public:
  Pace(Function &F, FunctionAnalysisManager &Analyses)
      : Evolution(Analyses.getResult<ScalarEvolutionAnalysis>(F)),
        VectorScale(Analyses.getResult<TargetIRAnalysis>(F)
                        .getVScaleForTuning()
                        .value_or(1)) {}

  /// How far the fastest of L's addresses moves or, if none does so evenly, the
  /// fastest of its counters.
  double bytes(const Loop &L) const {
    double Most = 0;
    for (BasicBlock *Block : L.blocks())
      for (Instruction &I : *Block)
        if (Value *Address = getLoadStorePointerOperand(&I))
          Most = std::max(Most, stepOf(Address, L));
    return Most ? Most : counter(L);
  }

  /// How many iterations of a loop that moves by Bytes one of L's stands for.
  double iterations(const Loop &L, double Bytes) const {
    double Most = bytes(L) / Bytes;
    // Accesses that are masked, gather or take their addresses from lanes show
    // no step, but the vectorizer's own counter does.
    if (any_of(*L.getHeader(), [](Instruction &I) {
          return isa<ExtractElementInst>(I) ||
                 (isa<IntrinsicInst>(I) && I.mayReadOrWriteMemory());
        }))
      Most = std::max(Most, counter(L));
    return Most;
  }

private:
  double counter(const Loop &L) const {
    double Most = 0;
    for (PHINode &Phi : L.getHeader()->phis())
      if (Phi.getType()->isIntegerTy())
        Most = std::max(Most, stepOf(&Phi, L));
    return Most;
  }

  /// A factor that is known only at run time counts as one.
  double stepOf(Value *V, const Loop &L) const {
    using namespace SCEVPatternMatch;
    const SCEV *Step = nullptr;
    const APInt *Size = nullptr;
    if (!match(Evolution.getSCEV(V),
               m_scev_AffineAddRec(m_SCEV(), m_SCEV(Step), m_SpecificLoop(&L))))
      return 0;
    if (match(Step, m_scev_APInt(Size)))
      return Size->abs().roundToDouble();
    double Known = SCEVExprContains(Step, IsaPred<SCEVVScale>) ? VectorScale : 1;
    if (const auto *Product = dyn_cast<SCEVMulExpr>(Step);
        Product && match(Product->getOperand(0), m_scev_APInt(Size)))
      Known *= Size->abs().roundToDouble();
    return Known;
  }

  ScalarEvolution &Evolution;
  const unsigned VectorScale;
};

/// One of the loops that share the source loop's iterations.
struct Part {
  unsigned Header;
  /// How many of those it does in one of its own.
  double Iterations;
};

} // namespace

/// The mean over a row of Length. Each loop takes what the wider one leaves.
static Score scoreRow(ArrayRef<Part> WidestFirst, const Lowered &Code,
                      double Length) {
  Score Sum;
  double Left = Length;
  for (const Part &Each : WidestFirst) {
    double Runs = std::floor(Left / Each.Iterations);
    Sum.add(*Code.Blocks[Each.Header], Runs / Length);
    Left -= Runs * Each.Iterations;
  }
  return Sum;
}

Lowered LoopTrial::run(const Copy &Code, Side For, bool StaysScalar) {
  std::unique_ptr<Module> M = Code.read(Second.context(), For);
  if (!M)
    return {};
  Function &F = *M->begin();
  Loop &Source = **OfFunctions.getResult<LoopAnalysis>(F).begin();
  double Bytes = Pace(F, OfFunctions).bytes(Source);
  unsigned Known = OfFunctions.getResult<ScalarEvolutionAnalysis>(F)
                       .getSmallConstantTripCount(&Source);
  Optimizer.run(*M, OfModules);

  SmallVector<Part> Parts;
  // The checks, the setting up and the joining of sums, and how often they run.
  SmallVector<std::pair<unsigned, double>> Around;
  LoopInfo &Loops = OfFunctions.getResult<LoopAnalysis>(F);
  auto &Always = OfFunctions.getResult<PostDominatorTreeAnalysis>(F);
  // With a known count, such a block may hold a whole unrolled loop, which runs
  // only if the checks fail.
  double Sometimes = !Known ? 0.5 : For == Side::Ours;
  for (auto [Index, Block] : enumerate(F)) {
    Loop *L = Loops.getLoopFor(&Block);
    if (!L || !L->isInnermost()) {
      Around.emplace_back(
          Index, Always.dominates(&Block, &F.getEntryBlock()) ? 1 : Sometimes);
    } else if (Loops.isLoopHeader(&Block)) {
      std::optional<int> Planned =
          getOptionalIntLoopAttribute(L, VectorizedMark);
      if (double Each =
              Planned ? *Planned : Pace(F, OfFunctions).iterations(*L, Bytes))
        Parts.push_back({static_cast<unsigned>(Index), Each});
    }
  }
  OfFunctions.clear();
  OfLoops.clear();
  OfModules.clear();

  Lowered Result = Second.run(F, Phase::Start);
  erase_if(Parts, [&](Part Each) { return !Result.Blocks[Each.Header]; });
  sort(Parts, [](Part A, Part B) {
    return std::pair(B.Iterations, A.Header) <
           std::pair(A.Iterations, B.Header);
  });
  if (Parts.empty() && !Known)
    return {};
  // It leaves no remainder, which would run in the same code on both sides.
  constexpr unsigned UsualLength = 512;
  unsigned Length = Known ? Known : UsualLength;
  Score Row =
      scoreRow(ArrayRef(Parts).take_back(StaysScalar ? 1 : Parts.size()),
               Result, Length);
  for (auto [Block, Share] : Around)
    if (Result.Blocks[Block])
      Row.add(*Result.Blocks[Block], Share / Length);
  // The two sides may keep quite different parts of the processor busy.
  Row.Doubt = 0.15;
  Result.Blocks = {Row};
  return Result;
}

/// Where one buffer holds several planes, LLVM may check two fields of one
/// record for overlap; and it takes a variable step to be one. Its vector loop
/// then never runs where ours does.
static bool failsOwnChecks(Loop &L, FunctionAnalysisManager &Analyses) {
  Function &F = *L.getHeader()->getParent();
  const LoopAccessInfo &Info = Analyses.getResult<LoopAccessAnalysis>(F).getInfo(L);
  if (!Info.getSymbolicStrides().empty())
    return true;
  const RuntimePointerChecking &Checking = *Info.getRuntimePointerChecking();
  auto &Evolution = Analyses.getResult<ScalarEvolutionAnalysis>(F);
  return !Checking.getDiffChecks() &&
         any_of(Checking.getChecks(), [&](RuntimePointerCheck Pair) {
           constexpr unsigned Near = 64;
           std::optional<APInt> Distance = Evolution.computeConstantDifference(
               Pair.first->Low, Pair.second->Low);
           return Distance && Distance->abs().ult(Near);
         });
}

Verdict LoopTrial::judge(Loop &L, FunctionAnalysisManager &Analyses) {
  Copy Code(L);
  Lowered Stock = run(Code, Side::Stock, failsOwnChecks(L, Analyses));
  return run(Code, Side::Ours, /*StaysScalar=*/false).judge(0, Stock);
}
