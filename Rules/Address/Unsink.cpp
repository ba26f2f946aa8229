#include "Rules/Address/Unsink.h"
#include "Core/IR/IRProgram.h"
#include "Core/Referee.h"
#include "Rules/Address/Address.h"
#include "Rules/Address/Split.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Transforms/Utils/Local.h"
#include "llvm/Transforms/Utils/ValueMapper.h"

using namespace llvm;
using namespace recombine;

/// The block's first instructions, if they are a store and the steps from a phi
/// to its address, which nothing else uses.
static SmallVector<Instruction *, 4> findSunkStore(BasicBlock &Block) {
  constexpr unsigned MaxSteps = 4;
  SmallVector<Instruction *, 4> Steps;
  for (Instruction &I : make_range(Block.getFirstNonPHIIt(), Block.end())) {
    bool Continues = any_of(I.operand_values(), [&](Value *From) {
      auto *Phi = dyn_cast<PHINode>(From);
      return From->hasOneUse() &&
             (Steps.empty() ? Phi && Phi->getParent() == &Block
                            : From == Steps.back());
    });
    if (!Continues || Steps.size() == MaxSteps)
      break;
    if (auto *Store = dyn_cast<StoreInst>(&I)) {
      if (!Store->isSimple() ||
          (Steps.empty() ? !isa<PHINode>(Store->getPointerOperand())
                         : Store->getPointerOperand() != Steps.back()))
        break;
      Steps.push_back(Store);
      return Steps;
    }
    if (!isa<ZExtInst, SExtInst, GetElementPtrInst>(I) && !I.isShift())
      break;
    Steps.push_back(&I);
  }
  return {};
}

static Instruction *copyInto(BasicBlock *Branch,
                             ArrayRef<Instruction *> Steps) {
  ValueToValueMapTy Copies;
  for (PHINode &Phi : Steps[0]->getParent()->phis())
    Copies[&Phi] = Phi.getIncomingValueForBlock(Branch);
  Instruction *Copy = nullptr;
  for (Instruction *Step : Steps) {
    Copies[Step] = Copy = Step->clone();
    Copy->insertBefore(Branch->getTerminator()->getIterator());
    RemapInstruction(Copy, Copies,
                     RF_NoModuleLevelChanges | RF_IgnoreMissingLocals);
  }
  return Copy;
}

static void eraseWithOperands(Instruction *Store) {
  SmallVector<WeakTrackingVH> Operands(Store->operand_values());
  Store->eraseFromParent();
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(Operands);
}

/// Whether an access on the way to Join has Store's base, within reach.
static bool hasNeighbour(Node *Store, Node *Join, Context &Ctx) {
  Split Own = splitAddress(Store);
  if (Own.Leaves.empty())
    return false;
  return any_of(accessesFrom(Own.Leaves.back()), [&](Node *Other) {
    if (Other == Join ||
        !Ctx.G.program().precedes(Other->origin(), Join->origin()))
      return false;
    Split Theirs = splitAddress(Other);
    return Theirs.hasSameBase(Own) &&
           Ctx.T.machine().isLegalOffset(
               Store, static_cast<uint64_t>(Own.Offset) - Theirs.Offset);
  });
}

bool recombine::unsinkAccesses(IRProgram &Code, Context &Ctx, Referee &Judge) {
  bool Changed = false;
  for (BasicBlock &Join : Code.function()) {
    if (Join.phis().empty() || !Join.hasNPredecessors(2))
      continue;
    SmallVector<Instruction *, 4> Steps = findSunkStore(Join);
    if (Steps.empty() || any_of(predecessors(&Join), [&](BasicBlock *Branch) {
          return !isa<BranchInst>(Branch->getTerminator()) ||
                 !Branch->getSingleSuccessor() ||
                 Code.dominators().dominates(&Join, Branch);
        }))
      continue;

    SmallVector<Instruction *, 2> Copies;
    for (BasicBlock *Branch : predecessors(&Join))
      Copies.push_back(copyInto(Branch, Steps));
    Node *Sunk = Ctx.G.read(handleOf(Steps.back()));
    // Each branch saves its index; the shared base takes at most one addition.
    bool Pays =
        Sunk->is(Op::Store) &&
        all_of(Copies,
               [&](Instruction *Copy) {
                 return hasNeighbour(Ctx.G.read(handleOf(Copy)), Sunk, Ctx);
               }) &&
        Judge.approves(AddressSpan, {2, 1}, Steps.back()->getDebugLoc());
    Ctx.G.clear();
    if (Pays)
      eraseWithOperands(Steps.back());
    else
      for_each(Copies, eraseWithOperands);
    Changed |= Pays;
  }
  return Changed;
}
