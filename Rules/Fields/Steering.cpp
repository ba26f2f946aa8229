#include "Rules/Fields/Steering.h"
#include "Core/IR/IRProgram.h"
#include "Rules/Fields/Fields.h"
#include "Rules/Fields/Vectorize.h"
#include "llvm/ADT/SmallVectorExtras.h"

#include "llvm/Analysis/LoopAccessAnalysis.h"
#include "llvm/Analysis/ScalarEvolutionExpressions.h"
#include "llvm/Transforms/Utils/LoopSimplify.h"
#include "llvm/Transforms/Utils/LoopUtils.h"
#include <cmath>

using namespace llvm;
using namespace recombine;

namespace {

/// An access that moves on by Factor times its own size in each trip.
struct Stream {
  Instruction *Access;
  const SCEV *Start;
  unsigned Bits;
  unsigned Factor;
};

} // namespace

static constexpr unsigned MaxInstructions = 160;

/// A quick look, before any analysis: one block of arithmetic with narrow data.
static bool mayHaveFields(const BasicBlock &Body) {
  unsigned Size = 0, Narrow = 0, Carried = 0, Stores = 0;
  for (const Instruction &I : Body) {
    if (++Size > MaxInstructions)
      return false;
    if (isa<LoadInst, StoreInst>(I)) {
      Type *Data = getLoadStoreType(&I);
      if (I.isVolatile() || I.isAtomic() ||
          !(Data->isIntegerTy() || Data->isFloatTy()))
        return false;
      Stores += isa<StoreInst>(I);
      Narrow += Data->isIntegerTy() && Data->getIntegerBitWidth() <= 32;
    } else if (isa<PHINode>(I)) {
      if (!I.getType()->isIntOrPtrTy())
        return false;
      ++Carried;
    } else if (I.getType()->isVectorTy() ||
               !(isa<GetElementPtrInst, BranchInst>(I) ||
                 (LanewiseOps | DivisionOps).contains(opForIR(&I)))) {
      return false;
    }
  }
  // One access will do for a sum, which is carried beside the index.
  return Narrow > 1 || (Narrow && Carried > 1 && !Stores);
}

static SmallVector<Stream> findStreams(Loop &L, ScalarEvolution &Evolution) {
  SmallVector<Stream> Streams;
  for (Instruction &I : *L.getHeader()) {
    Value *Address = getLoadStorePointerOperand(&I);
    if (!Address)
      continue;
    const auto *Walk = dyn_cast<SCEVAddRecExpr>(Evolution.getSCEV(Address));
    const auto *Step =
        Walk && Walk->getLoop() == &L
            ? dyn_cast<SCEVConstant>(Walk->getStepRecurrence(Evolution))
            : nullptr;
    unsigned Bits = getLoadStoreType(&I)->getScalarSizeInBits();
    uint64_t StepBits =
        Step ? 8 * Step->getAPInt().getLimitedValue(Shape::MaxBits) : 0;
    // InstCombine makes one load of two bytes in three.
    if (StepBits == 24 && Bits == 16 && isa<LoadInst>(I))
      Bits = 8;
    if (!StepBits || StepBits > Shape::MaxBits || Bits < 8 || StepBits % Bits ||
        (StepBits != Bits && getLoadStoreType(&I)->isFloatTy()) ||
        StepBits / Bits > 4)
      return {};
    Streams.push_back(
        {&I, Walk->getStart(), Bits, static_cast<unsigned>(StepBits / Bits)});
  }
  return Streams;
}

/// A vector store cannot skip a field, and three are not packed by any rule.
static bool storesWholeWords(ArrayRef<Stream> Streams,
                             ScalarEvolution &Evolution) {
  return all_of(Streams, [&](const Stream &Each) {
    auto SharesWord = [&](const Stream &Other) {
      std::optional<APInt> Distance =
          Evolution.computeConstantDifference(Each.Start, Other.Start);
      return isa<StoreInst>(Other.Access) && Other.Bits == Each.Bits &&
             Distance && Distance->abs().ult(Each.Factor * Each.Bits / 8);
    };
    return isa<LoadInst>(Each.Access) ||
           (Each.Factor != 3 && count_if(Streams, SharesWord) == Each.Factor);
  });
}

/// What the vectorizer will ask, so that no remark announces what it refuses.
static bool isVectorizable(Loop &L, FunctionAnalysisManager &Analyses,
                           ScalarEvolution &Evolution) {
  Function &F = *L.getHeader()->getParent();
  if (!Evolution.hasLoopInvariantBackedgeTakenCount(&L))
    return false;
  SmallPtrSet<Value *, 4> MayLeave;
  for (PHINode &Phi : L.getHeader()->phis())
    MayLeave.insert(Phi.getIncomingValueForBlock(L.getHeader()));
  if (any_of(findDefsUsedOutsideOfLoop(&L),
             [&](Instruction *I) { return !MayLeave.contains(I); }))
    return false;
  const LoopAccessInfo &Memory =
      Analyses.getResult<LoopAccessAnalysis>(F).getInfo(L);
  return Memory.canVectorizeMemory() &&
         Memory.getDepChecker().isSafeForAnyVectorWidth() &&
         Memory.getPSE().getPredicate().isAlwaysTrue() &&
         Memory.getNumRuntimePointerChecks() <=
             VectorizerParams::RuntimeMemoryCheckThreshold;
}

static bool widensData(Loop &L, ArrayRef<Stream> Streams) {
  return any_of(Streams, [&](const Stream &Each) {
    return isa<LoadInst>(Each.Access) &&
           any_of(Each.Access->users(), [&](User *Next) {
             return isa<CastInst>(Next) && L.contains(cast<Instruction>(Next));
           });
  });
}

/// Width trips as scalars, against the work on the data in vectors of Width.
static std::optional<Price> priceBody(ArrayRef<Stream> Streams, unsigned Width,
                                      const Target &T) {
  IRProgram Code(*Streams[0].Access->getFunction(), T);
  Graph G(Code);
  auto Unknown = [&](Shape Ty, unsigned Lanes) {
    return G.make({Op::Freeze, Ty.withLanes(Lanes)},
                  G.undef(Ty.withLanes(Lanes)));
  };
  DenseMap<Node *, Node *> Twins;
  Price Total;
  for (Instruction &I : *Streams[0].Access->getParent()) {
    Node *N = G.read(handleOf(&I));
    const Stream *Own =
        find_if(Streams, [&](const Stream &Each) { return Each.Access == &I; });
    if (N->isAny(DivisionOps) && !N->isLanewise())
      return std::nullopt;
    Node *Twin = nullptr;
    if (Own != Streams.end()) {
      // Packing a field takes about as much as reading it.
      Twin = Unknown(N->Ty, Width);
      Total.After += 0.5 * T.registersFor(Twin->Ty);
      if (Own->Factor > 1)
        Total.After += 2 * T.registersFor(N->Ty.withLanes(Width * Own->Factor));
    } else if (N->isLanewise() && any_of(N->operands(), [&](Node *From) {
                 return Twins.contains(From);
               })) {
      Twin = G.remake(N, N->Ty.withLanes(Width),
                      map_to_vector(N->operands(), [&](Node *From) {
                        Node *Known = Twins.lookup(From);
                        return Known ? Known
                               : From->splatValue()
                                   ? G.splat(From, N->Ty.withLanes(Width))
                                   : Unknown(From->Ty, Width);
                      }));
      std::optional<Cost> Each = T.cost(Twin);
      if (!Each)
        return std::nullopt;
      // A field is read straight into the lanes that it is needed in.
      Total.After += N->isAny(ResizeOps) ? 0 : *Each;
    }
    if (Twin) {
      Twins[N] = Twin;
      Total.Before += Width * T.cost(N).value_or(1);
    }
  }
  return Total;
}

std::optional<SteeringPlan>
recombine::planSteering(Loop &L, FunctionAnalysisManager &Analyses,
                        function_ref<const Backend &()> Host) {
  if (L.getNumBlocks() != 1 || !mayHaveFields(*L.getHeader()) ||
      hasVectorizeTransformation(&L) != TM_Unspecified ||
      hasUnrollTransformation(&L) != TM_Unspecified ||
      hasDistributeTransformation(&L) != TM_Unspecified ||
      findOptionMDForLoop(&L, "llvm.loop.vectorize.width") ||
      findOptionMDForLoop(&L, "llvm.loop.interleave.count"))
    return std::nullopt;
  auto &Evolution =
      Analyses.getResult<ScalarEvolutionAnalysis>(*L.getHeader()->getParent());
  SmallVector<Stream> Streams = findStreams(L, Evolution);
  if (none_of(Streams, [](const Stream &Each) { return Each.Factor > 1; }) ||
      !storesWholeWords(Streams, Evolution))
    return std::nullopt;

  unsigned ShortestStep = Shape::MaxBits;
  for (const Stream &Each : Streams)
    ShortestStep =
        std::min<unsigned>(ShortestStep, PowerOf2Ceil(Each.Bits * Each.Factor));

  unsigned MostTrips = Evolution.getSmallConstantMaxTripCount(&L);
  // LLVM unrolls a short loop whole, or finds it not worth a remainder.
  constexpr unsigned FewestTrips = 64;
  if ((MostTrips && MostTrips < FewestTrips) ||
      getLoopEstimatedTripCount(&L).value_or(FewestTrips) < FewestTrips / 2)
    return std::nullopt;
  const Target &T = *Host().T;
  unsigned Width = T.machine().VectorBits / ShortestStep;
  std::optional<Price> Estimate =
      Width < 2 ? std::nullopt : priceBody(Streams, Width, T);
  if (!Estimate)
    return std::nullopt;
  // The next passes would do this to every loop.
  Function &F = *L.getHeader()->getParent();
  simplifyLoop(&L, &Analyses.getResult<DominatorTreeAnalysis>(F),
               &Analyses.getResult<LoopAnalysis>(F), &Evolution, nullptr,
               nullptr, /*PreserveLCSSA=*/false);
  auto Sums = L.getLoopPreheader() ? findSums(L, Evolution) : std::nullopt;
  if (!Sums)
    return std::nullopt;
  bool ReadsFields = any_of(Streams, [](const Stream &Each) {
    return isa<LoadInst>(Each.Access) && Each.Factor > 1;
  });
  size_t Channels = count_if(Streams, [](const Stream &Each) {
    return isa<LoadInst>(Each.Access) && Each.Factor == 4;
  });
  std::optional<LoopShape> Layout = T.shapeFor(
      {ShortestStep, Estimate->After, !Sums->empty(), widensData(L, Streams),
       ReadsFields, Channels && Channels % 4 == 0});
  if (!Layout || !isVectorizable(L, Analyses, Evolution))
    return std::nullopt;
  // A vector loop also has checks ahead of it, and a remainder after it.
  Estimate->After += std::ceil(Estimate->After / 4);
  return SteeringPlan{*Layout, *Estimate};
}

bool recombine::steerVectorizer(Function &F, FunctionAnalysisManager &Analyses,
                                function_ref<const Backend &()> Host) {
  if (F.hasOptSize() || F.hasFnAttribute(Attribute::NoImplicitFloat))
    return false;
  bool Changed = false;
  for (Loop *L : Analyses.getResult<LoopAnalysis>(F).getLoopsInPreorder()) {
    std::optional<SteeringPlan> Plan =
        planSteering(*L, Analyses, [&]() -> const Backend & {
          Changed = true;
          return Host();
        });
    if (Plan && Referee(F, Host().Options)
                    .approves(FieldVectorize, Plan->Estimate, L->getStartLoc()))
      vectorize(*L, Plan->Layout, Analyses);
  }
  return Changed;
}

const Rule recombine::FieldVectorize = {
    "field-vectorize", family::Fields,
    "vectorized a loop over packed fields to suit the field rules"};
