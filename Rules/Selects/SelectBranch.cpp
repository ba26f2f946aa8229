// The stretch of code that holds the group is copied, once for each side of the
// condition, and LLVM simplifies each copy. Loads, stores and other helpers
// between the members thus keep their order.

#include "Rules/Selects/SelectBranch.h"
#include "Core/IR/IRProgram.h"
#include "Rules/Selects/Condition.h"
#include "Rules/Selects/Hints.h"
#include "Rules/Selects/Recurrence.h"
#include "Rules/Selects/Selects.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/ProfDataUtils.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace recombine;

namespace {

/// An instruction whose value the condition decides.
struct View {
  Instruction *Value;
  APInt IfTrue, IfFalse;
};

struct Group {
  Instruction *Condition = nullptr;
  BranchProbability OfTrue;
  SmallVector<View, 4> Views;
  /// The first and last of the instructions to copy.
  Instruction *First = nullptr, *Last = nullptr;
  Price Estimate;
  StringRef Obstacle;
};

} // namespace

static constexpr unsigned MaxCopied = 64;

static SmallVector<View, 4> findViews(const Hint &Said, const Target &T) {
  IRProgram Code(*Said.Carrier->getFunction(), T);
  Graph G(Code);
  SmallVector<View, 4> Views;
  if (isa<CallInst>(Said.Carrier))
    Views.push_back({Said.Carrier, APInt(1, 1), APInt(1, 0)});
  std::optional<Condition> On =
      Condition::of(G.read(handleOf(Said.Carrier->getOperand(0))));
  for (Node *N : On ? On->views() : SmallVector<Node *, 4>()) {
    std::optional<APInt> IfTrue = On->viewGiven(N, true),
                         IfFalse = On->viewGiven(N, false);
    if (auto *I = dyn_cast<Instruction>(irValueOf(N->origin()));
        I && IfTrue && IfFalse)
      Views.push_back({I, *IfTrue, *IfFalse});
  }
  return Views;
}

static bool canCopy(const Instruction &I) {
  if (const auto *Call = dyn_cast<CallBase>(&I))
    if (Call->cannotDuplicate() || Call->isConvergent() ||
        Call->isMustTailCall() || Call->isInlineAsm())
      return false;
  return !isa<AllocaInst>(I) && !I.isTerminator() && !I.isEHPad() &&
         !I.getType()->isTokenTy();
}

/// Finds the stretch after the condition that holds its bits and masks, and
/// the operations that take them in.
static void findStretch(Group &Found, BasicBlock *Block) {
  SmallPtrSet<Value *, 16> Decided;
  for (const View &Each : Found.Views)
    Decided.insert(Each.Value);
  auto Start =
      Found.Condition->getParent() == Block && !isa<PHINode>(Found.Condition)
          ? std::next(Found.Condition->getIterator())
          : Block->getFirstInsertionPt();
  unsigned Length = 0;
  for (Instruction &I : make_range(Start, Block->end())) {
    if (Found.First && (!canCopy(I) || ++Length == MaxCopied))
      break;
    auto IsDecided = [&](Value *V) { return Decided.contains(V); };
    if (!canCopy(I) || none_of(I.operand_values(), IsDecided))
      continue;
    if (I.hasMetadata(LLVMContext::MD_unpredictable))
      Found.Obstacle = "the condition is marked unpredictable";
    Found.First = Found.First ? Found.First : &I;
    Found.Last = &I;
    // A mask applied to a value is still only half of a member.
    if (I.getOpcode() == Instruction::And ||
        I.getOpcode() == Instruction::Mul ||
        (isa<SelectInst>(I) && any_of(I.operand_values(), IsaPred<Constant>)) ||
        all_of(I.operand_values(),
               [&](Value *V) { return IsDecided(V) || isa<Constant>(V); }))
      Decided.insert(&I);
  }
}

static Group findGroup(const Hint &Said, const Backend &Host,
                       const LoopInfo &Loops) {
  Group Found;
  Found.OfTrue = Said.OfTrue;
  Found.Condition = dyn_cast<Instruction>(Said.Carrier->getOperand(0));
  BasicBlock *Block = Said.Carrier->getParent();
  const Loop *L = Loops.getLoopFor(Block);
  std::optional<Cost> Penalty = Host.T->mispredictionCost();
  if (Block->getParent()->hasOptSize())
    Found.Obstacle = "the function is optimized for size";
  else if (!Penalty)
    Found.Obstacle = "this target does not predict branches";
  else if (!Found.Condition || !L)
    Found.Obstacle = "the condition is not computed in a loop";
  if (!Found.Obstacle.empty() || !Penalty)
    return Found;

  Found.Views = findViews(Said, *Host.T);
  findStretch(Found, Block);
  if (!Found.First)
    Found.Obstacle = "nothing in the block hangs on the condition";
  SmallVector<Instruction *> Sources;
  for (const View &Each : Found.Views)
    Sources.push_back(Each.Value);
  // A branch costs a slot or two of its own, and more when it guesses wrong.
  constexpr Cost BranchCost = 3;
  BranchProbability Wrong = std::min(Found.OfTrue, Found.OfTrue.getCompl());
  Found.Estimate = {
      static_cast<Cost>(recurrenceLatency(Found.Condition, Sources, *L)),
      BranchCost + *Penalty * Wrong.getNumerator() /
                       BranchProbability::getDenominator()};
  return Found;
}

/// A copy of Stretch for one side of the condition.
static BasicBlock *specialize(const Group &What, BasicBlock *Stretch,
                              bool Truth, ValueToValueMapTy &Copies) {
  BasicBlock *Side = CloneBasicBlock(
      Stretch, Copies, Truth ? ".true" : ".false", Stretch->getParent());
  Side->moveBefore(Stretch);
  for (const View &Each : What.Views)
    Copies[Each.Value] = ConstantInt::get(Each.Value->getType(),
                                          Truth ? Each.IfTrue : Each.IfFalse);
  remapInstructionsInBlocks(Side, Copies);
  return Side;
}

static void branchOn(const Group &What) {
  BasicBlock *Head = What.First->getParent();
  BasicBlock *Stretch = Head->splitBasicBlock(What.First);
  BasicBlock *Join =
      Stretch->splitBasicBlock(What.Last->getNextNode(), "select.end");
  ValueToValueMapTy Copies[2];
  BasicBlock *Sides[2];
  for (bool Truth : {true, false})
    Sides[Truth] = specialize(What, Stretch, Truth, Copies[Truth]);

  IRBuilder<> B(Head->getTerminator());
  What.Condition->dropPoisonGeneratingFlags();
  // A select of poison is only poison; a branch on it would be undefined.
  BranchInst *Branch =
      B.CreateCondBr(B.CreateFreeze(What.Condition), Sides[true], Sides[false]);
  setBranchWeights(
      *Branch,
      {What.OfTrue.getNumerator(), What.OfTrue.getCompl().getNumerator()},
      /*IsExpected=*/true);
  Head->getTerminator()->eraseFromParent();

  B.SetInsertPoint(Join, Join->begin());
  for (Instruction &I : *Stretch) {
    if (!I.isUsedOutsideOfBlock(Stretch))
      continue;
    PHINode *Merged = B.CreatePHI(I.getType(), 2);
    for (bool Truth : {true, false})
      Merged->addIncoming(Copies[Truth][&I], Sides[Truth]);
    Merged->takeName(&I);
    I.replaceAllUsesWith(Merged);
  }
  Stretch->dropAllReferences();
  Stretch->eraseFromParent();
  for (BasicBlock *Side : Sides)
    SimplifyInstructionsInBlock(Side);
}

/// Calls Visit for each hint that is still there when its turn comes.
static bool forEachHint(Function &F, const Backend &Host,
                        function_ref<bool(const Hint &, const Group &)> Visit) {
  bool Trust = Host.Options.TrustProfile;
  SmallVector<WeakVH> Carriers;
  for (Instruction &I : instructions(F))
    if (isa<SelectInst, CallInst>(I) && hintAt(I, Trust))
      Carriers.emplace_back(&I);
  if (Carriers.empty())
    return false;

  LoopInfo Loops{DominatorTree(F)};
  bool Changed = false;
  // From the back, so that a group that decides another's condition copies the
  // stretch before that one's branch, and never its hint.
  for (Value *Carrier : reverse(Carriers)) {
    std::optional<Hint> Said =
        Carrier ? hintAt(*cast<Instruction>(Carrier), Trust) : std::nullopt;
    if (!Said)
      continue;
    BasicBlock *Block = Said->Carrier->getParent();
    Instruction *End = Block->getTerminator();
    Changed |= Visit(*Said, findGroup(*Said, Host, Loops));
    if (BasicBlock *Join = End->getParent(); Join != Block)
      for (BasicBlock *New : concat<BasicBlock *>(
               to_vector(predecessors(Join)), SmallVector<BasicBlock *>{Join}))
        Loops.getLoopFor(Block)->addBasicBlockToLoop(New, Loops);
  }
  return Changed;
}

bool recombine::branchOnHintedGroups(Function &F, const Backend &Host) {
  Referee Judge(F, Host);
  return forEachHint(F, Host, [&](const Hint &Said, const Group &Found) {
    DebugLoc At = Said.Carrier->getDebugLoc();
    if (!Found.Obstacle.empty())
      Judge.reportMissed(SelectBranch, Found.Obstacle, At);
    if (!Found.Obstacle.empty() ||
        !Judge.approves(SelectBranch, Found.Estimate, At))
      return false;
    branchOn(Found);
    return true;
  });
}

bool recombine::dropIdleHints(Function &F, const Backend &Host) {
  return forEachHint(F, Host, [&](const Hint &Said, const Group &Found) {
    bool Pays = Found.Estimate.gain() > 0 || Host.Options.Force;
    if (isa<SelectInst>(Said.Carrier) || (Found.Obstacle.empty() && Pays))
      return false;
    Referee(F, Host).reportMissed(SelectBranch,
                                  Found.Obstacle.empty()
                                      ? "a branch would not be cheaper"
                                      : Found.Obstacle,
                                  Said.Carrier->getDebugLoc());
    dropHint(Said);
    return true;
  });
}

const Rule recombine::SelectBranch = {
    "select-branch", family::Selects,
    "made one branch for a group on a predictable condition"};
