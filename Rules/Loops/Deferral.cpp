#include "Rules/Loops/Deferral.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace recombine;

static constexpr const char *Mark = "recombine.deferred";

Value *recombine::deferCheck(IRBuilderBase &B, Value *Quick, Value *Slow) {
  if (!isa<Constant>(Quick) && !isa<Constant>(Slow)) {
    // The optimizer does not mix the two conditions across this.
    CallInst *Fence = B.CreateIntrinsic(Intrinsic::expect, Slow->getType(),
                                        {Slow, B.getTrue()});
    Fence->setMetadata(Mark, MDNode::get(B.getContext(), {}));
    Slow = Fence;
  }
  return B.CreateLogicalAnd(Quick, Slow);
}

/// Returns the block for the second test, if there is one.
static BasicBlock *split(Instruction *Fence) {
  using namespace PatternMatch;
  BasicBlock *First = Fence->getParent(), *Passes = nullptr, *Fails = nullptr;
  Instruction *Branch = First->getTerminator();
  Value *Quick = nullptr, *Slow = Fence->getOperand(0);
  bool IsIntact = match(
      Branch, m_Br(m_OneUse(m_c_LogicalAnd(m_Value(Quick), m_Specific(Fence))),
                   Passes, Fails));
  Fence->replaceAllUsesWith(Slow);
  Fence->eraseFromParent();
  if (!IsIntact || Passes == Fails)
    return nullptr;
  auto *Both = cast<Instruction>(cast<BranchInst>(Branch)->getCondition());
  BasicBlock *Second = First->splitBasicBlock(Branch, "vector.checks");
  cast<BranchInst>(Branch)->setCondition(Slow);
  Both->eraseFromParent();
  First->getTerminator()->eraseFromParent();
  IRBuilder<> B(First);
  B.SetCurrentDebugLocation(Branch->getDebugLoc());
  B.CreateCondBr(B.CreateFreeze(Quick), Second, Fails, Branch);
  for (PHINode &Phi : Fails->phis())
    Phi.addIncoming(Phi.getIncomingValueForBlock(Second), First);
  return Second;
}

bool recombine::splitDeferredChecks(Function &F) {
  if (!Intrinsic::getDeclarationIfExists(F.getParent(), Intrinsic::expect,
                                         Type::getInt1Ty(F.getContext())))
    return false;
  SmallVector<Instruction *> Fences;
  for (BasicBlock &Block : F)
    for (Instruction &I : Block)
      if (isa<CallInst>(I) && I.hasMetadata(Mark))
        Fences.push_back(&I);
  SmallVector<BasicBlock *> Seconds;
  for (Instruction *Each : Fences)
    if (BasicBlock *Second = split(Each))
      Seconds.push_back(Second);
  if (Seconds.empty())
    return !Fences.empty();
  DominatorTree Dominators(F);
  for (BasicBlock *Second : Seconds)
    for (Instruction &I :
         make_early_inc_range(reverse(*Second->getSinglePredecessor())))
      if (isSafeToSpeculativelyExecute(&I) && !I.mayReadOrWriteMemory() &&
          all_of(I.uses(), [&](const Use &Each) {
            return Dominators.dominates(BasicBlockEdge(I.getParent(), Second),
                                        Each);
          }))
        I.moveBefore(Second->begin());
  return true;
}
