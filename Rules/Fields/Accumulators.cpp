#include "Rules/Fields/Accumulators.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace recombine;

/// Sum and its partial results, if these are only added to and chosen between
/// until they are its next value. Otherwise none.
static SmallSetVector<Value *, 8> findPartialSums(PHINode &Sum, Loop &L) {
  Value *Next = Sum.getIncomingValueForBlock(L.getLoopLatch());
  SmallSetVector<Value *, 8> Partial;
  Partial.insert(&Sum);
  for (unsigned I = 0; I != Partial.size(); ++I)
    if (Partial[I] != Next)
      Partial.insert_range(Partial[I]->users());
  auto IsPartial = [&](Value *V) { return Partial.contains(V); };
  auto Continues = [&](Value *V) {
    auto *Step = cast<Instruction>(V);
    return L.contains(Step) &&
           (isa<PHINode>(Step)
                ? all_of(Step->operands(), IsPartial)
                : Step->getOpcode() == Instruction::Add &&
                      count_if(Step->operands(), IsPartial) == 1);
  };
  if (!IsPartial(Next) || !all_of(drop_begin(Partial), Continues))
    Partial.clear();
  return Partial;
}

void recombine::addUnconditionally(Loop &L) {
  BasicBlock *Latch = L.getLoopLatch();
  for (PHINode &Sum : L.getHeader()->phis()) {
    SmallSetVector<Value *, 8> Partial = findPartialSums(Sum, L);
    if (count_if(Partial, IsaPred<PHINode>) < 2)
      continue;
    // Begun at zero, the same steps give what one trip adds.
    Sum.replaceNonMetadataUsesWith(Constant::getNullValue(Sum.getType()));
    auto *Added = cast<Instruction>(Sum.getIncomingValueForBlock(Latch));
    for (Value *Step : drop_begin(Partial)) {
      cast<Instruction>(Step)->dropPoisonGeneratingFlags();
      if (Step != Added)
        replaceDbgUsesWithUndef(cast<Instruction>(Step));
    }
    auto *Total = BinaryOperator::CreateAdd(
        &Sum, &Sum, "", *Added->getInsertionPointAfterDef());
    Total->setDebugLoc(Added->getDebugLoc());
    Added->replaceAllUsesWith(Total);
    Total->setOperand(1, Added);
  }
}

void recombine::narrowDistances(BasicBlock &Body) {
  auto IsField = [](Value *V) {
    return isa<ShuffleVectorInst>(V) && V->getType()->isIntOrIntVectorTy(8);
  };
  for (Instruction &I : make_early_inc_range(Body)) {
    Value *A = nullptr, *B = nullptr;
    if (!match(&I, m_Intrinsic<Intrinsic::abs>(
                       m_Sub(m_ZExt(m_Value(A)), m_ZExt(m_Value(B))))) ||
        !IsField(A) || !IsField(B) || !I.getType()->isIntOrIntVectorTy(32))
      continue;
    IRBuilder<> Build(&I);
    Value *Most = Build.CreateBinaryIntrinsic(Intrinsic::umax, A, B);
    Value *Least = Build.CreateBinaryIntrinsic(Intrinsic::umin, A, B);
    I.replaceAllUsesWith(
        Build.CreateZExt(Build.CreateSub(Most, Least), I.getType()));
    RecursivelyDeleteTriviallyDeadInstructions(&I);
  }
}

/// Without flags, so that its terms may come in any order.
static bool isPlainAdd(Value *V) {
  return match(V, m_Add(m_Value(), m_Value())) &&
         !cast<Instruction>(V)->hasPoisonGeneratingFlags();
}

/// A count is best kept apart for each copy, where it takes a masked addition;
/// but not one of tests in narrower lanes, which are added up before they
/// widen.
static bool addsWideFlag(Value *Add) {
  Value *Flag = nullptr, *Tested = nullptr;
  return match(Add, m_c_Add(m_ZExt(m_Value(Flag)), m_Value())) &&
         Flag->getType()->isIntOrIntVectorTy(1) &&
         !(match(Flag, m_ICmp(m_Value(Tested), m_Constant())) &&
           Tested->getType()->getScalarSizeInBits() <
               Add->getType()->getScalarSizeInBits());
}

/// The one addition after the loop that all of Sum goes into, if the loop does
/// nothing to Sum but add to it.
static Instruction *totalOf(PHINode &Sum) {
  BasicBlock *Body = Sum.getParent();
  Value *Next = Sum.getIncomingValueForBlock(Body), *Step = &Sum;
  while (Step != Next) {
    if (!Step->hasOneUse() || !isPlainAdd(Step->user_back()) ||
        addsWideFlag(Step->user_back()))
      return nullptr;
    Step = Step->user_back();
  }
  if (Next == &Sum || !Next->hasNUses(2))
    return nullptr;
  Instruction *Total = nullptr;
  for (auto *After = cast<Instruction>(
           *find_if(Next->users(), [&](User *Each) { return Each != &Sum; }));
       isPlainAdd(After) && After->getParent() != Body;
       After = After->user_back()) {
    Total = After;
    if (!After->hasOneUse())
      break;
  }
  return Total;
}

/// Moves all that is added to From over to Into, and leaves From at its start.
static void join(PHINode &Into, PHINode &From) {
  BasicBlock *Body = Into.getParent();
  Value *Own = Into.getIncomingValueForBlock(Body);
  Value *Other = From.getIncomingValueForBlock(Body);
  Value *Start = From.getIncomingValue(From.getIncomingBlock(0) == Body);
  Other->replaceAllUsesWith(Start);
  From.replaceAllUsesWith(Constant::getNullValue(From.getType()));
  From.eraseFromParent();
  Value *Both = IRBuilder<>(Body->getTerminator()).CreateAdd(Own, Other);
  Own->replaceUsesWithIf(Both,
                         [&](Use &Each) { return Each.getUser() != Both; });
}

void recombine::joinAccumulators(BasicBlock &Body) {
  MapVector<Instruction *, SmallVector<PHINode *, 8>> Groups;
  for (PHINode &Sum : Body.phis())
    if (Instruction *Total =
            Sum.getType()->isVectorTy() ? totalOf(Sum) : nullptr)
      Groups[Total].push_back(&Sum);
  for (auto &[Total, Sums] : Groups)
    for (PHINode *Each : drop_begin(Sums))
      join(*Sums[0], *Each);
}
