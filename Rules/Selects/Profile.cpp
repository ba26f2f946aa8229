#include "Rules/Selects/Profile.h"
#include "Rules/Selects/Hints.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace recombine;

static constexpr StringLiteral CoverName = "recombine.counted";

/// The select or branch by which I is one of the two values that it compares.
static Instruction *minMaxChoiceOf(Instruction &I, const DominatorTree &Tree) {
  Instruction *Choice = &I;
  if (isa<PHINode>(I) && I.getNumOperands() == 2)
    Choice =
        Tree.getNode(I.getParent())->getIDom()->getBlock()->getTerminator();
  else if (!isa<SelectInst>(I))
    return nullptr;
  unsigned Last = I.getNumOperands() - 1;
  bool IsMinMax =
      I.getType()->isIntegerTy() && isa<SelectInst, BranchInst>(Choice) &&
      match(Choice->getOperand(0), m_c_ICmp(m_Specific(I.getOperand(Last - 1)),
                                            m_Specific(I.getOperand(Last))));
  return IsMinMax ? Choice : nullptr;
}

bool recombine::keepChoicesCountable(Module &M) {
  bool Changed = false;
  for (Function &F : M) {
    if (F.isDeclaration() || F.hasOptNone() || F.hasOptSize())
      continue;
    DominatorTree Tree(F);
    LoopInfo Loops(Tree);
    for (Loop *Outermost : Loops)
      for (BasicBlock *Block : Outermost->blocks())
        for (Instruction &I : *Block)
          if (Instruction *Choice = minMaxChoiceOf(I, Tree)) {
            IRBuilder<> B(Choice);
            Choice->setOperand(0,
                               callOpaque(B, CoverName, Choice->getOperand(0)));
            Changed = true;
          }
  }
  return Changed;
}

bool recombine::turnCountsIntoHints(Module &M) {
  Function *Cover = M.getFunction(CoverName);
  if (!Cover)
    return false;
  for (User *Each : make_early_inc_range(Cover->users())) {
    auto *Call = cast<CallInst>(Each);
    Value *Condition = Call->getArgOperand(0);
    for (User *Choice : Call->users())
      if (std::optional<Hint> Counted =
              hintAt(*cast<Instruction>(Choice), /*TrustProfile=*/true);
          Counted && Choice->getOperand(0) == Call) {
        IRBuilder<> B(Call);
        double OfTrue = static_cast<double>(Counted->OfTrue.getNumerator()) /
                        BranchProbability::getDenominator();
        Condition = B.CreateIntrinsic(
            Intrinsic::expect_with_probability, B.getInt1Ty(),
            {Condition, B.getTrue(), ConstantFP::get(B.getDoubleTy(), OfTrue)});
        break;
      }
    Call->replaceAllUsesWith(Condition);
    Call->eraseFromParent();
  }
  Cover->eraseFromParent();
  return true;
}
