#include "Core/IR/IRSweep.h"
#include "Core/IR/IREmitter.h"
#include "Core/Planner.h"
#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace recombine;

static void apply(const Recipe &Steps, IRProgram &Code, LLVMContext &Context) {
  IREmitter Emitter(Code, Context);
  auto News = map_to_vector(
      Steps, [&](const Replacement &Each) { return Emitter.emit(Each); });
  SmallVector<WeakTrackingVH> Suspects;
  for (auto [Change, New] : zip(Steps, News)) {
    Value *Old = irValueOf(Change.Old->origin());
    if (Change.User)
      cast<User>(irValueOf(Change.User->origin()))->replaceUsesOfWith(Old, New);
    else
      Old->replaceAllUsesWith(New);
    Suspects.emplace_back(Old);
  }
  RecursivelyDeleteTriviallyDeadInstructionsPermissive(Suspects);
}

/// Most accesses are at a fixed place in something unknown. They are not worth
/// reading into the graph.
static bool isPlainAccess(Instruction &I) {
  Value *Address = getLoadStorePointerOperand(&I);
  auto *Step = dyn_cast_if_present<GetElementPtrInst>(Address);
  if (Step && Step->hasAllConstantIndices())
    Address = Step->getPointerOperand();
  return Address && !isa<GetElementPtrInst>(Address);
}

static bool sweep(const Rule &R, Function &F, const recombine::Target &T,
                  Referee &Judge, bool VectorLoopsOnly) {
  // Unreachable code may use itself, and is not worth the care.
  SmallVector<WeakVH, 64> Pending;
  for (BasicBlock *Block : depth_first(&F)) {
    if (VectorLoopsOnly && !is_contained(successors(Block), Block))
      continue;
    for (Instruction &I : *Block)
      if (R.Roots.contains(opForIR(&I)) &&
          (VectorLoopsOnly ? I.getType()->isVectorTy() : !isPlainAccess(I)))
        Pending.emplace_back(&I);
  }
  if (Pending.empty())
    return false;

  IRProgram Code(F, T);
  const Rule *Only = &R;
  Planner Plans(Code, T, Judge, Only, R.Needs, VectorLoopsOnly);
  bool Changed = false;
  for (Value *Next : reverse(Pending)) {
    auto *Root = cast_if_present<Instruction>(Next);
    if (!Root)
      continue;
    Judge.moveTo(Root->getParent());
    if (auto Chosen =
            Plans.attempt(R, handleOf(Root), 0, Root->getDebugLoc())) {
      apply(Chosen->Steps, Code, F.getContext());
      Plans.programChanged(Chosen->Steps);
      Changed = true;
    }
  }
  return Changed;
}

bool recombine::sweepIR(Function &F, const Backend &Host) {
  Referee Judge(F, Host);
  bool Changed = false;
  for (const Rule *R : Host.SpanningRules) {
    if (!Judge.admits(*R))
      continue;
    if (R->Prepare) {
      IRProgram Code(F, *Host.T);
      Graph G(Code);
      Context Ctx(G, *Host.T, Goal::Speed);
      Judge.moveTo(nullptr);
      Changed |= R->Prepare(Code, Ctx, Judge);
    }
    Changed |= sweep(*R, F, *Host.T, Judge, /*VectorLoopsOnly=*/false);
  }
  return Changed;
}

bool recombine::sweepVectorLoops(ArrayRef<const Rule *> Rules, Function &F,
                                 const Backend &Host) {
  Referee Judge(F, Host);
  bool Changed = false;
  for (const Rule *R : Rules)
    Changed |= Host.Options.isEnabled(*R) &&
               sweep(*R, F, *Host.T, Judge, /*VectorLoopsOnly=*/true);
  return Changed;
}
