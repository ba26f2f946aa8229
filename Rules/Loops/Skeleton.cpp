#include "Rules/Loops/Skeleton.h"
#include "Core/IR/IREmitter.h"
#include "Core/Referee.h"
#include "Rules/Loops/Deferral.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/LoopUtils.h"
#include "llvm/Transforms/Utils/ScalarEvolutionExpander.h"

using namespace llvm;
using namespace recombine;

/// Builds nodes at the skeleton's insertion point, and the invariant ones at
/// the end of Setup.
class Skeleton::Emitter {
public:
  Emitter(Skeleton &Owner, BasicBlock *Setup, Value *Index)
      : Owner(Owner), Setup(Setup), Index(Index) {
    define(Owner.Plan.Code.Index, Index);
    for (auto [Placeholder, Pitch] :
         zip(Owner.Plan.Code.Pitches, Owner.Pitches))
      if (Pitch)
        define(Placeholder, Pitch);
  }

  void define(Node *Placeholder, Value *V) { Values[Placeholder] = {V, true}; }
  Value *valueOf(Node *N) { return emit(N).first; }

  Value *address(IRBuilderBase &At, Node *Access) {
    int64_t Stream = Access->operand(0)->Imm;
    Value *Record = Owner.Starts[Stream];
    if (int Step = Owner.Plan.Code.Streams[Stream].Step)
      Record = At.CreatePtrAdd(Record, At.CreateMul(Index, At.getInt64(Step)));
    for (Node *Place : Access->operands().drop_front())
      Record = At.CreatePtrAdd(Record, valueOf(Place));
    return At.CreatePtrAdd(Record, At.getInt64(Access->Imm));
  }

private:
  /// With whether it changes in the loop.
  std::pair<Value *, bool> emit(Node *N) {
    if (N->exists())
      return {irValueOf(N->origin()), false};
    if (auto Known = Values.find(N); Known != Values.end())
      return Known->second;
    bool IsLoad = N->isAny({Op::Load, Op::Reload}), Varies = N->is(Op::Reload);
    SmallVector<Value *, 4> Operands;
    for (Node *From : N->operands().drop_front(IsLoad)) {
      auto [Operand, ItVaries] = emit(From);
      Operands.push_back(Operand);
      Varies |= ItVaries;
    }
    IRBuilder<> At(Owner.B.GetInsertBlock());
    if (!Varies && Setup)
      At.SetInsertPoint(Setup->getTerminator());
    At.SetCurrentDebugLocation(Owner.B.getCurrentDebugLocation());
    Value *Built = IsLoad ? At.CreateAlignedLoad(typeOf(N->Ty, At.getContext()),
                                                 address(At, N), Align())
                          : buildStep(At, N, Operands);
    return Values[N] = {Built, Varies};
  }

  Skeleton &Owner;
  BasicBlock *Setup;
  Value *Index;
  DenseMap<Node *, std::pair<Value *, bool>> Values;
};

Skeleton::Skeleton(LoopPlan Given, PredicatedScalarEvolution &Assumed)
    : Plan(std::move(Given)), Header(Plan.L->getHeader()),
      Latch(Plan.L->getLoopLatch()), Exit(Plan.L->getUniqueExitBlock()),
      B(Header->getContext(), InstSimplifyFolder(Header->getDataLayout())),
      UsualCount(getLoopEstimatedTripCount(Plan.L)) {
  ScalarEvolution &Evolution = *Assumed.getSE();
  Instruction *At = Plan.L->getLoopPreheader()->getTerminator();
  auto Restore = Plan.Early.assume();
  SCEVExpander Expander(Evolution, "vector");
  auto Expand = [&](const SCEV *What) {
    return Expander.expandCodeFor(What, What->getType(), At);
  };
  Count = Expand(Evolution.getTripCountFromExitCount(Plan.Repeats,
                                                     B.getInt64Ty(), Plan.L));
  for (const Stream &Each : Plan.Code.Streams) {
    Starts.push_back(Expand(Each.Start));
    Pitches.push_back(Each.Pitch ? Expand(Each.Pitch) : nullptr);
  }
  for (const Induction &Each : Plan.Code.Inductions)
    Steps.push_back(Expand(Each.Step));
  Wraps = Expander.expandCodeForPredicate(&Assumed.getPredicate(), At);
  B.SetCurrentDebugLocation(Plan.L->getStartLoc());
}

BasicBlock *Skeleton::newBlock(const char *Name) const {
  return BasicBlock::Create(Header->getContext(), Name, Header->getParent(),
                            Header);
}

void Skeleton::branch(Value *Test, BasicBlock *Usually, BasicBlock *Else) {
  // As LLVM's vectorizer has it.
  constexpr unsigned Odds = 127;
  B.CreateCondBr(Test, Usually, Else,
                 UsualCount
                     ? MDBuilder(B.getContext()).createBranchWeights(Odds, 1)
                     : nullptr);
}

Skeleton::Progress Skeleton::join(ArrayRef<Arrival> Ways) {
  auto Merge = [&](function_ref<Value *(const Progress &)> Of) {
    PHINode *Phi = B.CreatePHI(Of(Ways[0].second)->getType(), Ways.size());
    for (const auto &[From, State] : Ways)
      Phi->addIncoming(Of(State), From);
    return Phi;
  };
  Progress Joined{Merge([](const Progress &At) { return At.Done; })};
  for (PHINode &Phi : Header->phis())
    if (Ways[0].second.Carried.contains(&Phi))
      Joined.Carried[&Phi] =
          Merge([&](const Progress &At) { return At.Carried.lookup(&Phi); });
  return Joined;
}

Value *Skeleton::valueOf(PHINode *Phi, const Progress &At) {
  for (auto [Each, First, Step] : zip(Plan.Code.Inductions, Firsts, Steps))
    if (Each.Phi == Phi) {
      if (Each.Step->isZero())
        return First;
      Value *Moved =
          B.CreateMul(B.CreateZExtOrTrunc(At.Done, Step->getType()), Step);
      return Phi->getType()->isPointerTy() ? B.CreatePtrAdd(First, Moved)
                                           : B.CreateAdd(First, Moved);
    }
  return At.Carried.lookup(Phi);
}

/// The header phi that takes Result into the next iteration.
PHINode *Skeleton::sourceOf(Value *Result) const {
  for (PHINode &Phi : Header->phis())
    if (Phi.getIncomingValueForBlock(Latch) == Result)
      return &Phi;
  return nullptr;
}

/// Goes on into a copy of the loop that starts at From. Returns the copy's
/// latch.
BasicBlock *Skeleton::enterCopy(const Progress &From,
                                ValueToValueMapTy &Copies) {
  SmallVector<BasicBlock *> Cloned;
  for (BasicBlock *Each : Plan.Blocks) {
    Cloned.push_back(CloneBasicBlock(Each, Copies, ".copy"));
    Cloned.back()->insertInto(Header->getParent(), Header);
    Copies[Each] = Cloned.back();
  }
  remapInstructionsInBlocks(Cloned, Copies);
  SmallVector<MDNode *> Scopes;
  identifyNoAliasScopesToClone(Plan.Blocks, Scopes);
  cloneAndAdaptNoAliasScopes(Scopes, Cloned, B.getContext(), "copy");
  for (auto [Phi, Copy] : zip(Header->phis(), Cloned.front()->phis())) {
    Copy.setIncomingValueForBlock(Preheader, valueOf(&Phi, From));
    Copy.replaceIncomingBlockWith(Preheader, B.GetInsertBlock());
  }
  B.CreateBr(Cloned.front());
  return Cloned.back();
}

static Value *copyOf(Value *V, const ValueToValueMapTy &Copies) {
  Value *Copy = Copies.lookup(V);
  return Copy ? Copy : V;
}

/// Runs one iteration as written. Others are sure to follow.
Skeleton::Progress Skeleton::peel(Progress From) {
  ValueToValueMapTy Copies;
  BasicBlock *Last = enterCopy(From, Copies);
  cast<BasicBlock>(Copies[Header])
      ->removePredecessor(Last, /*KeepOneInputPHIs=*/true);
  Last->getTerminator()->eraseFromParent();
  B.SetInsertPoint(Last);
  From.Done = B.CreateAdd(From.Done, B.getInt64(1));
  for (auto &[Phi, Carried] : From.Carried)
    Carried = copyOf(Phi->getIncomingValueForBlock(Latch), Copies);
  return From;
}

/// Runs the last iterations as written. There must be one at least.
void Skeleton::runRemainder(const Progress &From) {
  ValueToValueMapTy Copies;
  BasicBlock *Last = enterCopy(From, Copies);
  markAsVectorized(Last->getTerminator(), 1);
  for (PHINode &Phi : Exit->phis())
    Phi.addIncoming(copyOf(Phi.getIncomingValueForBlock(Latch), Copies), Last);
}

void Skeleton::markAsVectorized(Instruction *Branch, int Iterations) const {
  LLVMContext &Context = Branch->getContext();
  auto Note = [&](StringRef Name, unsigned Number) {
    return MDNode::get(Context, {MDString::get(Context, Name),
                                 ConstantAsMetadata::get(ConstantInt::get(
                                     Type::getInt32Ty(Context), Number))});
  };
  Branch->setMetadata(
      LLVMContext::MD_loop,
      makePostTransformationMetadata(
          Context, Latch->getTerminator()->getMetadata(LLVMContext::MD_loop),
          {"llvm.loop.vectorize.", "llvm.loop.interleave.",
           "llvm.loop.parallel", "llvm.loop.estimated", FallbackMark},
          {Note("llvm.loop.isvectorized", 1), Note(VectorizedMark, Iterations),
           MDNode::get(Context,
                       MDString::get(Context, "llvm.loop.unroll.disable"))}));
  Branch->setMetadata(LLVMContext::MD_prof,
                      UsualCount && Iterations > 1
                          ? MDBuilder(Context).createBranchWeights(
                                std::max(*UsualCount / Iterations, 2U) - 1, 1)
                          : nullptr);
}

/// If Repeats holds, the last vector iteration steps back to end with the row.
Skeleton::Progress Skeleton::runStage(const VectorBody &Stage,
                                      const Progress &From, Value *Repeats) {
  BasicBlock *Setup = newBlock("vector.setup"),
             *Again = newBlock("vector.again"), *Loop = newBlock("vector.loop"),
             *Tail = newBlock("vector.tail"),
             *Finish = newBlock("vector.finish"),
             *After = newBlock("vector.after");
  Value *Width = B.getInt64(Stage.Iterations), *Last = B.CreateSub(End, Width);
  auto HasRest = [&](Value *Done) {
    return B.CreateAnd(Repeats, B.CreateICmpNE(Done, End));
  };
  SmallVector<Arrival, 2> Ways = {{B.GetInsertBlock(), From}};
  Value *Runs = B.CreateOr(
      B.CreateICmpSLE(From.Done, Last),
      B.CreateAnd(HasRest(From.Done),
                  B.CreateICmpSGE(Last, B.getInt64(Plan.Code.Peeled))));
  if (Stage.Guard)
    Runs = B.CreateAnd(Runs,
                       Emitter(*this, nullptr, nullptr).valueOf(Stage.Guard));
  branch(Runs, Setup, After);
  B.SetInsertPoint(Setup);
  B.CreateBr(Again);

  B.SetInsertPoint(Again);
  PHINode *Resumed = B.CreatePHI(B.getInt64Ty(), 2);
  Value *First = B.CreateBinaryIntrinsic(Intrinsic::smin, Resumed, Last);
  B.CreateBr(Loop);

  B.SetInsertPoint(Loop);
  PHINode *Index = B.CreatePHI(B.getInt64Ty(), 2, "index");
  auto Sums = map_to_vector(Stage.Accumulators, [&](const Accumulator &Each) {
    return B.CreatePHI(typeOf(Each.Running->Ty, B.getContext()), 2);
  });
  Emitter Body(*this, Setup, Index);
  SmallVector<Value *> Nexts;
  for (const Reduction &Each : Plan.Code.Reductions)
    Body.define(Each.Running, From.Carried.lookup(Each.Phi));
  for (auto [Each, Sum] : zip(Stage.Accumulators, Sums))
    Body.define(Each.Running, Sum);
  for (auto [Each, Sum] : zip(Stage.Accumulators, Sums)) {
    Nexts.push_back(Body.valueOf(Each.Next));
    Sum->addIncoming(Body.valueOf(Each.Start), Again);
    Sum->addIncoming(Nexts.back(), Loop);
  }
  for (Node *Each : valuesOf(Stage.Writes))
    Body.valueOf(Each);
  for (auto [To, Data, Mask] : Stage.Writes)
    if (Mask)
      B.CreateMaskedStore(Body.valueOf(Data), Body.address(B, To), Align(),
                          Body.valueOf(Mask));
    else
      B.CreateAlignedStore(Body.valueOf(Data), Body.address(B, To), Align());
  Value *Next = B.CreateAdd(Index, Width, "", /*HasNUW=*/true, /*HasNSW=*/true);
  // No later pass would find out that it runs only once.
  auto *Known = dyn_cast<ConstantInt>(Last);
  markAsVectorized(
      B.CreateCondBr(Known && Known->getSExtValue() < Stage.Iterations
                         ? B.getFalse()
                         : B.CreateICmpSLE(Next, Last),
                     Loop, Tail),
      Stage.Iterations);
  Index->addIncoming(First, Again);
  Index->addIncoming(Next, Loop);

  B.SetInsertPoint(Tail);
  MDBuilder Weights(B.getContext());
  B.CreateCondBr(Known && Known->isZero() ? B.getFalse() : HasRest(Next), Again,
                 Finish, Weights.createBranchWeights(1, 2));
  Resumed->addIncoming(From.Done, Setup);
  Resumed->addIncoming(Next, Tail);

  B.SetInsertPoint(Finish);
  Progress To{Next};
  Emitter Totals(*this, nullptr, B.CreateSub(Next, From.Done)),
      Kept(*this, nullptr, Next);
  for (auto [Each, Sum] : zip(Stage.Accumulators, Nexts))
    Totals.define(Each.Running, Sum);
  for (const Reduction &Each : Plan.Code.Reductions)
    Totals.define(Each.Running, From.Carried.lookup(Each.Phi));
  for (auto [Each, Result] : zip(Plan.Code.Reductions, Stage.Results))
    To.Carried[Each.Phi] = Totals.valueOf(Result);
  for (const Recurrence &Each : Plan.Code.Recurrences)
    To.Carried[Each.Phi] = Kept.valueOf(Each.Value);
  B.CreateBr(After);
  Ways.emplace_back(Finish, To);
  B.SetInsertPoint(After);
  return join(Ways);
}

void Skeleton::build(bool IsOnTrial) {
  const Body &Code = Plan.Code;
  // The most general version is the slowest.
  if (Node *Last = Plan.Stages.back().Guard; IsOnTrial)
    erase_if(Plan.Stages,
             [&](const VectorBody &Each) { return Each.Guard != Last; });
  // Another version may stand ahead of the loop by now.
  BasicBlock *Entry = *find_if(predecessors(Header),
                               [&](BasicBlock *From) { return From != Latch; });
  Preheader = Entry->splitBasicBlock(Entry->getTerminator(), "fallback");
  Progress Now{B.getInt64(0)};
  for (PHINode &Phi : Header->phis())
    Now.Carried[&Phi] = Phi.getIncomingValueForBlock(Preheader);
  for (const Induction &Each : Code.Inductions) {
    Firsts.push_back(Now.Carried[Each.Phi]);
    Now.Carried.erase(Each.Phi);
  }
  // Any other result is left to the last iteration to compute.
  auto IsKnown = [&](Value *Result) {
    auto *Step = dyn_cast<Instruction>(Result);
    return !Step || !is_contained(Plan.Blocks, Step->getParent()) ||
           sourceOf(Result);
  };
  bool SparesLast = Code.SparesLast || !all_of(Exit->phis(), [&](PHINode &Phi) {
                      return IsKnown(Phi.getIncomingValueForBlock(Latch));
                    });

  BasicBlock *Start = newBlock("vector.start");
  Entry->getTerminator()->eraseFromParent();
  B.SetInsertPoint(Entry);
  const VectorBody &Last = Plan.Stages.back();
  End = B.CreateSub(Count, B.getInt64(SparesLast));
  int Widest = max_element(Plan.Stages, [](auto &X, auto &Y) {
                 return X.Iterations < Y.Iterations;
               })->Iterations;
  Overlaps::Tests Found =
      Plan.Checks.build(B, Code.Streams, Starts, Pitches, Widest, Count,
                        /*IsCountSure=*/Plan.Early.empty());
  Value *IsSafe = B.CreateNot(B.CreateOr(Found.Conflict, Wraps));
  if (Plan.IsOnlyInPlace)
    IsSafe = B.CreateAnd(IsSafe, Found.InPlace);
  if (Last.Guard)
    IsSafe = B.CreateLogicalAnd(
        IsSafe, Emitter(*this, nullptr, nullptr).valueOf(Last.Guard));
  Value *Passes = deferCheck(
      B,
      B.CreateICmpSGE(End, B.getInt64(Code.Peeled + std::max(Last.Iterations,
                                                             Plan.LeastCount))),
      IsSafe);
  branch(Passes, Start, Preheader);

  B.SetInsertPoint(Start);
  Value *Repeats =
      Code.Reductions.empty() ? B.CreateNot(Found.Touch) : B.getFalse();
  for (unsigned I = 0; I != Code.Peeled; ++I)
    Now = peel(Now);
  for (const VectorBody &Each : Plan.Stages)
    Now = runStage(Each, Now, Each.IsLast ? Repeats : B.getFalse());
  if (!SparesLast) {
    for (PHINode &Phi : Exit->phis()) {
      Value *Result = Phi.getIncomingValueForBlock(Latch);
      Phi.addIncoming(sourceOf(Result) ? valueOf(sourceOf(Result), Now)
                                       : Result,
                      B.GetInsertBlock());
    }
    BasicBlock *Rest = newBlock("remainder");
    B.CreateCondBr(B.CreateOr(Repeats, B.CreateICmpEQ(Now.Done, Count)), Exit,
                   Rest);
    B.SetInsertPoint(Rest);
  }
  runRemainder(Now);
  if (IsOnTrial) {
    auto *Test = cast<BranchInst>(Latch->getTerminator());
    Test->setCondition(B.getInt1(Test->getSuccessor(0) == Exit));
  }
}
