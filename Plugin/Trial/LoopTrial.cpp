#include "Plugin/Trial/LoopTrial.h"
#include "llvm/Analysis/GlobalsModRef.h"
#include "llvm/Analysis/LoopAccessAnalysis.h"
#include "llvm/Analysis/LoopIterator.h"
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
    const SCEV *Walk = Evolution.getSCEV(V);
    for (const SCEVAddRecExpr *Inner = nullptr;
         (Inner = dyn_cast<SCEVAddRecExpr>(Walk)) && Inner->getLoop() != &L;)
      Walk = Inner->getStart();
    if (!match(Walk,
               m_scev_AffineAddRec(m_SCEV(), m_SCEV(Step), m_SpecificLoop(&L))))
      return 0;
    if (match(Step, m_scev_APInt(Size)))
      return Size->abs().roundToDouble();
    double Known =
        SCEVExprContains(Step, IsaPred<SCEVVScale>) ? VectorScale : 1;
    if (const auto *Product = dyn_cast<SCEVMulExpr>(Step);
        Product && match(Product->getOperand(0), m_scev_APInt(Size)))
      Known *= Size->abs().roundToDouble();
    return Known;
  }

  ScalarEvolution &Evolution;
  const unsigned VectorScale;
};

/// A block, or an innermost loop, within a nest.
struct Stop {
  unsigned Block;
  double Runs;
  /// The earlier ones that lead to it.
  SmallVector<unsigned, 2> From;
};

/// One of the loops that share the source loop's iterations.
struct Part {
  unsigned Header;
  /// How many of those it does in one of its own.
  double Iterations;
  SmallVector<Stop, 1> Stops;
};

} // namespace

static SmallVector<Stop, 1>
stopsOf(Loop &Outer, LoopInfo &Loops, ScalarEvolution &Evolution,
        const DenseMap<BasicBlock *, unsigned> &Numbers) {
  LoopBlocksRPO InOrder(&Outer);
  InOrder.perform(&Loops);
  SmallVector<Stop, 1> Stops;
  DenseMap<BasicBlock *, unsigned> Places;
  for (BasicBlock *Block : InOrder) {
    Loop *Own = Loops.getLoopFor(Block);
    if (Own->isInnermost() && Block != Own->getHeader()) {
      Places[Block] = Places.lookup(Own->getHeader());
      continue;
    }
    Stop New{Numbers.lookup(Block), 1, {}};
    for (; Own != &Outer; Own = Own->getParentLoop())
      New.Runs *= std::max(Evolution.getSmallConstantTripCount(Own), 1U);
    for (BasicBlock *From : predecessors(Block))
      if (Places.contains(From))
        New.From.push_back(Places[From]);
    Places[Block] = Stops.size();
    Stops.push_back(New);
  }
  return Stops;
}

/// Along the quickest way, since LLVM's own checks usually pass.
static Score scoreIteration(ArrayRef<Stop> Stops, const Lowered &Code) {
  SmallVector<Score> Reached;
  auto Cycles = [&](unsigned I) { return sum_of(Reached[I].Cycles); };
  for (const Stop &Each : Stops) {
    Score Sum;
    if (!Each.From.empty())
      Sum = Reached[*min_element(Each.From, [&](unsigned A, unsigned B) {
        return Cycles(A) < Cycles(B);
      })];
    if (Code.Blocks[Each.Block])
      Sum.add(*Code.Blocks[Each.Block], Each.Runs);
    Reached.push_back(Sum);
  }
  return Reached.back();
}

/// The mean over a row of Length. Each loop takes what the wider one leaves.
static Score scoreRow(ArrayRef<Part> WidestFirst, const Lowered &Code,
                      double Length) {
  Score Sum;
  double Left = Length;
  for (const Part &Each : WidestFirst) {
    double Runs = std::floor(Left / Each.Iterations);
    Sum.add(scoreIteration(Each.Stops, Code), Runs / Length);
    Left -= Runs * Each.Iterations;
  }
  return Sum;
}

Lowered LoopTrial::run(const Copy &Code, Side For) {
  std::unique_ptr<Module> M = Code.read(Second.context(), For);
  if (!M)
    return {};
  Function &F = *M->begin();
  Loop &Source = **OfFunctions.getResult<LoopAnalysis>(F).begin();
  double Bytes = Pace(F, OfFunctions).bytes(Source);
  unsigned Known = OfFunctions.getResult<ScalarEvolutionAnalysis>(F)
                       .getSmallConstantTripCount(&Source);
  bool IsNest = For == Side::Stock && !Source.isInnermost();
  OfModules.getResult<GlobalsAA>(*M);
  Optimizer.run(*M, OfModules);

  SmallVector<Part> Parts;
  // The checks, the setting up and the joining of sums, and how often they run.
  SmallVector<std::pair<unsigned, double>> Around;
  LoopInfo &Loops = OfFunctions.getResult<LoopAnalysis>(F);
  auto &Always = OfFunctions.getResult<PostDominatorTreeAnalysis>(F);
  // With a known count, such a block may hold a whole unrolled loop, which runs
  // only if the checks fail.
  double Sometimes = !Known ? 0.5 : For == Side::Ours;
  DenseMap<BasicBlock *, unsigned> Numbers;
  for (auto [Index, Block] : enumerate(F)) {
    Numbers[&Block] = Index;
    Loop *L = Loops.getLoopFor(&Block);
    if (!L || (!IsNest && !L->isInnermost()))
      Around.emplace_back(
          Index, Always.dominates(&Block, &F.getEntryBlock()) ? 1 : Sometimes);
  }
  for (Loop *L : Loops.getLoopsInPreorder()) {
    if (IsNest ? !L->isOutermost() : !L->isInnermost())
      continue;
    std::optional<int> Planned = getOptionalIntLoopAttribute(L, VectorizedMark);
    if (double Each =
            Planned ? *Planned : Pace(F, OfFunctions).iterations(*L, Bytes))
      Parts.push_back(
          {Numbers[L->getHeader()], Each,
           stopsOf(*L, Loops, OfFunctions.getResult<ScalarEvolutionAnalysis>(F),
                   Numbers)});
  }
  OfFunctions.clear();
  OfLoops.clear();
  OfModules.clear();

  Lowered Result = Second.run(F, Phase::Start);
  erase_if(Parts,
           [&](const Part &Each) { return !Result.Blocks[Each.Header]; });
  sort(Parts, [](const Part &A, const Part &B) {
    return std::pair(B.Iterations, A.Header) <
           std::pair(A.Iterations, B.Header);
  });
  if (Parts.empty() && !Known)
    return {};
  // It leaves no remainder, which would run in the same code on both sides.
  constexpr unsigned UsualLength = 512;
  unsigned Length = Known ? Known : UsualLength;
  auto RowBy = [&](ArrayRef<Part> Used) {
    Score Row = scoreRow(Used, Result, Length);
    for (auto [Block, Share] : Around)
      if (Result.Blocks[Block])
        Row.add(*Result.Blocks[Block], Share / Length);
    // The two sides may keep quite different parts of the processor busy. A
    // nest is scored block by block, as if those did not overlap.
    Row.Doubt = IsNest ? 0.35 : 0.15;
    return Row;
  };
  Result.Blocks = {
      RowBy(Parts),
      RowBy(For == Side::Stock ? ArrayRef(Parts).take_back() : Parts)};
  return Result;
}

/// Where one buffer holds several planes, LLVM may check two fields of one
/// record for overlap; and it takes a variable step to be one. Its vector loop
/// then never runs where ours does.
static bool failsOwnChecks(Loop &L, FunctionAnalysisManager &Analyses) {
  Function &F = *L.getHeader()->getParent();
  const LoopAccessInfo &Info =
      Analyses.getResult<LoopAccessAnalysis>(F).getInfo(L);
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

LoopVerdicts LoopTrial::judge(Loop &L, FunctionAnalysisManager &Analyses) {
  Copy Code(L);
  Lowered Stock = run(Code, Side::Stock), Ours = run(Code, Side::Ours);
  bool StaysScalar = L.isInnermost() && failsOwnChecks(L, Analyses);
  return {Ours.judge(StaysScalar, Stock), Ours.judge(1, Stock)};
}
