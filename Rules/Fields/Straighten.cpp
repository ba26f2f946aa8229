#include "Rules/Fields/Straighten.h"
#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/Transforms/Utils/Local.h"
#include "llvm/Transforms/Utils/LoopPeel.h"
#include "llvm/Transforms/Utils/LoopUtils.h"
#include "llvm/Transforms/Utils/SSAUpdater.h"
#include "llvm/Transforms/Utils/ScalarEvolutionExpander.h"

using namespace llvm;
using namespace recombine;

namespace {

class Rewriter {
public:
  Rewriter(Loop &L, Function &F, FunctionAnalysisManager &Analyses)
      : L(L), Loops(Analyses.getResult<LoopAnalysis>(F)),
        Dominators(Analyses.getResult<DominatorTreeAnalysis>(F)),
        Evolution(Analyses.getResult<ScalarEvolutionAnalysis>(F)),
        Assumptions(Analyses.getResult<AssumptionAnalysis>(F)) {}

  void run(const Straightening &Plan) {
    if (Plan.SparesLast) {
      countTrips();
      peel(/*Last=*/true);
    }
    // The last trip may also have been the first, so this one comes second.
    if (Plan.SparesFirst) {
      peel(/*Last=*/false);
      TripsSpared = 1;
    }
    for (const Straightening::Word &Each : Plan.Words)
      sink(Each);
    for (const Stream &Each : Plan.Loads)
      hoist(Each);
    RecursivelyDeleteTriviallyDeadInstructionsPermissive(Suspects);
    Evolution.forgetTopmostLoop(&L);
    Evolution.forgetBlockAndLoopDispositions();
  }

private:
  Value *expand(const SCEV *What, Instruction *Before) {
    return SCEVExpander(Evolution, "straight")
        .expandCodeFor(What, What->getType(), Before);
  }

  /// A value that starts at 0, and grows by Step from trip to trip.
  Value *counter(Type *Ty, int Step) {
    return expand(Evolution.getAddRecExpr(Evolution.getZero(Ty),
                                          Evolution.getConstant(Ty, Step, true),
                                          &L, SCEV::FlagAnyWrap),
                  &*L.getHeader()->getFirstInsertionPt());
  }

  /// LLVM peels the last trip only where the exit tests a plain counter.
  void countTrips() {
    const SCEV *Repeats = Evolution.getBackedgeTakenCount(&L);
    Value *Last = expand(Repeats, L.getLoopPreheader()->getTerminator());
    auto *Exit = cast<BranchInst>(L.getLoopLatch()->getTerminator());
    Suspects.push_back(Exit->getCondition());
    Exit->setCondition(IRBuilder<>(Exit).CreateICmp(
        L.contains(Exit->getSuccessor(0)) ? CmpInst::ICMP_NE : CmpInst::ICMP_EQ,
        counter(Last->getType(), 1), Last));
    Evolution.forgetLoop(&L);
  }

  void peel(bool Last) {
    formLCSSARecursively(*L.getOutermostLoop(), Dominators, &Loops, &Evolution);
    ValueToValueMapTy Copies;
    peelLoop(&L, 1, Last, &Loops, &Evolution, Dominators, &Assumptions,
             /*PreserveLCSSA=*/true, Copies);
  }

  /// Built anew: the old address may rest on the condition that it was under.
  Value *address(IRBuilder<> &B, const SCEV *Start, int Step, int Offset) {
    Type *Index = Evolution.getEffectiveSCEVType(Start->getType());
    const SCEV *First = Evolution.getAddExpr(
        Start, Evolution.getConstant(Index, TripsSpared * Step + Offset, true));
    Value *Base = expand(First, L.getLoopPreheader()->getTerminator());
    return B.CreateInBoundsPtrAdd(Base, counter(Index, Step));
  }

  void erase(Instruction *Access) {
    append_range(Suspects, Access->operand_values());
    Access->eraseFromParent();
  }

  /// Field Index of the Count that Store writes.
  static Value *fieldOf(StoreInst *Store, Type *Field, unsigned Index,
                        unsigned Count) {
    IRBuilder<> B(Store);
    Value *Whole = Store->getValueOperand();
    if (Count > 1)
      Whole = B.CreateBitCast(
          Whole, B.getIntNTy(Whole->getType()->getScalarSizeInBits()));
    if (Store->getDataLayout().isBigEndian())
      Index = Count - 1 - Index;
    uint64_t Shift = uint64_t{Index} * Field->getScalarSizeInBits();
    return B.CreateTruncOrBitCast(Shift ? B.CreateLShr(Whole, Shift) : Whole,
                                  Field);
  }

  void sink(const Straightening::Word &Word) {
    StoreInst *Model = Word.Stores.front().first;
    AAMDNodes Tags = Model->getAAMetadata();
    for (auto [Store, Offset] : Word.Stores)
      Tags = Tags.merge(Store->getAAMetadata());
    IRBuilder<> B(L.getLoopLatch()->getTerminator());
    B.SetCurrentDebugLocation(Model->getDebugLoc());
    unsigned Bits = Word.Field->getScalarSizeInBits();
    for (unsigned Index = 0; Index != Word.Count; ++Index) {
      SSAUpdater Written;
      Written.Initialize(Word.Field, "field");
      for (auto [Store, Offset] : Word.Stores) {
        unsigned First = 8 * Offset / Bits;
        unsigned Count = getLoadStoreType(Store)->getScalarSizeInBits() / Bits;
        if (First <= Index && Index < First + Count)
          Written.AddAvailableValue(
              Store->getParent(),
              fieldOf(Store, Word.Field, Index - First, Count));
      }
      Value *Place = address(B, Word.Start, Word.Step, Index * Bits / 8);
      B.CreateAlignedStore(Written.GetValueAtEndOfBlock(L.getLoopLatch()),
                           Place, Align(1))
          ->setAAMetadata(Tags);
    }
    for (auto [Store, Offset] : Word.Stores)
      erase(Store);
  }

  /// Passes no store: those under a condition have gone to the latch.
  void hoist(const Stream &Load) {
    Instruction *Old = Load.Access;
    BasicBlock *Fork = Dominators.findNearestCommonDominator(Old->getParent(),
                                                             L.getLoopLatch());
    Instruction *&New = Hoisted[{Fork, Load.Start, Load.Step, Old->getType()}];
    if (!New) {
      IRBuilder<> B(Fork->getTerminator());
      New = B.CreateAlignedLoad(Old->getType(),
                                address(B, Load.Start, Load.Step, 0), Align(1));
      New->setAAMetadata(Old->getAAMetadata());
    }
    New->setAAMetadata(New->getAAMetadata().merge(Old->getAAMetadata()));
    Old->replaceAllUsesWith(New);
    erase(Old);
  }

  Loop &L;
  LoopInfo &Loops;
  DominatorTree &Dominators;
  ScalarEvolution &Evolution;
  AssumptionCache &Assumptions;
  int TripsSpared = 0;
  DenseMap<std::tuple<BasicBlock *, const SCEV *, int, Type *>, Instruction *>
      Hoisted;
  SmallVector<WeakTrackingVH> Suspects;
};

} // namespace

void recombine::straighten(Loop &L, const Straightening &Plan,
                           FunctionAnalysisManager &Analyses) {
  if (Plan.isNeeded())
    Rewriter(L, *L.getHeader()->getParent(), Analyses).run(Plan);
}
