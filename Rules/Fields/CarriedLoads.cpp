#include "Rules/Fields/CarriedLoads.h"
#include "llvm/Analysis/ScalarEvolutionExpressions.h"
#include "llvm/Transforms/Utils/ScalarEvolutionExpander.h"

using namespace llvm;
using namespace recombine;

/// Whether nothing can write to memory between First and the start of L.
static bool isLastAccessBefore(LoadInst &First, Loop &L) {
  BasicBlock *Preheader = L.getLoopPreheader(), *Own = First.getParent();
  auto Writes = [](Instruction &I) { return I.mayWriteToMemory(); };
  return (Own == Preheader || (Own == Preheader->getSinglePredecessor() &&
                               none_of(*Preheader, Writes))) &&
         std::none_of(First.getIterator(), Own->end(), Writes);
}

/// Where Phi's value lies in each trip, or null.
static const SCEV *addressOf(PHINode &Phi, Loop &L, ScalarEvolution &Evolution,
                             AAResults &Aliases) {
  auto *First =
      dyn_cast<LoadInst>(Phi.getIncomingValueForBlock(L.getLoopPreheader()));
  auto *Next =
      dyn_cast<LoadInst>(Phi.getIncomingValueForBlock(L.getLoopLatch()));
  if (!First || !Next || !First->isSimple() || !L.contains(Next) ||
      !isLastAccessBefore(*First, L))
    return nullptr;
  const auto *Walk =
      dyn_cast<SCEVAddRecExpr>(Evolution.getSCEV(Next->getPointerOperand()));
  if (!Walk || Walk->getLoop() != &L)
    return nullptr;
  const auto *Behind = dyn_cast<SCEVAddRecExpr>(
      Evolution.getMinusSCEV(Walk, Walk->getStepRecurrence(Evolution)));
  if (!Behind ||
      Behind->getStart() != Evolution.getSCEV(First->getPointerOperand()))
    return nullptr;
  // The start does not change from trip to trip, so the answer holds for all.
  auto Whole = MemoryLocation::getBeforeOrAfter(First->getPointerOperand());
  for (BasicBlock *Block : L.blocks())
    for (Instruction &I : *Block)
      if (isModSet(Aliases.getModRefInfo(&I, Whole)))
        return nullptr;
  return Behind;
}

SmallVector<PHINode *> recombine::findCarriedLoads(Loop &L,
                                                   ScalarEvolution &Evolution,
                                                   AAResults &Aliases) {
  SmallVector<PHINode *> Found;
  for (PHINode &Phi : L.getHeader()->phis())
    if (addressOf(Phi, L, Evolution, Aliases))
      Found.push_back(&Phi);
  return Found;
}

void recombine::reloadCarried(Loop &L, ScalarEvolution &Evolution,
                              AAResults &Aliases) {
  BasicBlock *Header = L.getHeader();
  for (PHINode &Phi : Header->phis()) {
    const SCEV *Address = addressOf(Phi, L, Evolution, Aliases);
    if (!Address)
      continue;
    Align Least = Align(Value::MaximumAlignment);
    for (Value *Load : Phi.incoming_values())
      Least = std::min(Least, cast<LoadInst>(Load)->getAlign());
    BasicBlock::iterator Top = Header->getFirstInsertionPt();
    Value *Pointer = SCEVExpander(Evolution, "behind")
                         .expandCodeFor(Address, Address->getType(), Top);
    auto *Again = new LoadInst(Phi.getType(), Pointer, Phi.getName(),
                               /*isVolatile=*/false, Least, Top);
    Again->setDebugLoc(Top->getDebugLoc());
    Phi.replaceAllUsesWith(Again);
    Phi.eraseFromParent();
    // Another phi may have carried this one's value a trip further.
    return reloadCarried(L, Evolution, Aliases);
  }
}
