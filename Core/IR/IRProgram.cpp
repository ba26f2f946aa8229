// What LLVM's analyses say about IR values.

#include "Core/IR/IRProgram.h"
#include "llvm/Analysis/CycleAnalysis.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Analysis/UniformityAnalysis.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/CodeGen/TargetLowering.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/PassInstrumentation.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace recombine;

static Instruction *instructionAt(Handle H) {
  return cast<Instruction>(irValueOf(H));
}

bool IRProgram::isBigEndian() const { return F.getDataLayout().isBigEndian(); }

DominatorTree &IRProgram::dominators() {
  if (!Dominators)
    Dominators.emplace(F);
  return *Dominators;
}

void IRProgram::findUsers(Handle Value, SmallVectorImpl<Handle> &Users) {
  llvm::Value *V = irValueOf(Value);
  // A step inside an instruction has that instruction as its one user.
  if (Value.second)
    return Users.push_back(handleOf(V));
  if (isa<Constant>(V))
    return;
  for (User *Each : V->users()) {
    if (Users.size() == Node::MaxUses)
      break;
    Users.push_back(handleOf(Each));
  }
}

KnownBits IRProgram::knownBits(Handle Value) {
  return computeKnownBits(irValueOf(Value), F.getDataLayout());
}

ConstantRange IRProgram::range(Handle Value) {
  return rangeFrom(knownBits(Value),
                   ComputeNumSignBits(irValueOf(Value), F.getDataLayout()));
}

std::optional<ConstantRange> IRProgram::rangeAt(Handle Value, Handle At) {
  if (!Ranges)
    Ranges.emplace(&Assumptions.emplace(F), &F.getDataLayout());
  ConstantRange Range = Ranges->getConstantRange(
      irValueOf(Value), instructionAt(At), /*UndefAllowed=*/false);
  return Range.isEmptySet() ? std::nullopt : std::optional(Range);
}

void IRProgram::findGuards(Handle At,
                           SmallVectorImpl<std::pair<Handle, bool>> &Guards) {
  constexpr unsigned MaxDominators = 16;
  // SimplifyCFG turns a short guarded block into a select.
  Instruction *Guarded = instructionAt(At);
  if (Guarded->hasOneUse() && !Guarded->mayReadOrWriteMemory())
    if (auto *Select = dyn_cast<SelectInst>(Guarded->user_back());
        Select && Select->getCondition() != Guarded &&
        !Select->getType()->isVectorTy())
      Guards.emplace_back(handleOf(Select->getCondition()),
                          Select->getTrueValue() == Guarded);

  BasicBlock *Block = Guarded->getParent();
  DomTreeNode *Above = dominators().getNode(Block);
  for (unsigned I = 0; Above && Above->getIDom() && I != MaxDominators; ++I) {
    Above = Above->getIDom();
    auto *Branch = dyn_cast<BranchInst>(Above->getBlock()->getTerminator());
    if (!Branch || !Branch->isConditional())
      continue;
    for (unsigned Side : {0, 1})
      if (dominators().dominates(
              BasicBlockEdge(Above->getBlock(), Branch->getSuccessor(Side)),
              Block))
        Guards.emplace_back(handleOf(Branch->getCondition()), Side == 0);
  }
}

bool IRProgram::isWellDefined(Handle Value) {
  return isGuaranteedNotToBeUndefOrPoison(irValueOf(Value));
}

bool IRProgram::isUniform(Handle Value) {
  if (!Uniform) {
    const TargetMachine &TM =
        T.machine().Subtarget.getTargetLowering()->getTargetMachine();
    FunctionAnalysisManager Analyses;
    Analyses.registerPass([&] { return TM.getTargetIRAnalysis(); });
    Analyses.registerPass([] { return PassInstrumentationAnalysis(); });
    Analyses.registerPass([] { return DominatorTreeAnalysis(); });
    Analyses.registerPass([] { return CycleAnalysis(); });
    Analyses.registerPass([] { return UniformityInfoAnalysis(); });
    const UniformityInfo &Analysis =
        Analyses.getResult<UniformityInfoAnalysis>(F);
    Uniform.emplace();
    for (const Argument &Each : F.args())
      (*Uniform)[&Each] = Analysis.isUniform(&Each);
    for (const Instruction &Each : instructions(F))
      (*Uniform)[&Each] =
          !Analysis.isDivergent(static_cast<const llvm::Value *>(&Each));
  }
  return isa<Constant>(irValueOf(Value)) || Uniform->lookup(irValueOf(Value));
}

static bool endsMemoryState(const Instruction &I) {
  return I.mayWriteToMemory() ||
         !isGuaranteedToTransferExecutionToSuccessor(&I);
}

Handle IRProgram::memoryState(Handle Load) {
  Instruction *I = instructionAt(Load);
  for (unsigned Steps = 0; I->getPrevNode() && Steps != Node::MaxUses;
       ++Steps) {
    if (endsMemoryState(*I->getPrevNode()))
      break;
    I = I->getPrevNode();
  }
  return handleOf(I);
}

void IRProgram::findConcurrentLoads(Handle Load,
                                    SmallVectorImpl<Handle> &Loads) {
  Instruction *I = instructionAt(memoryState(Load));
  for (unsigned Steps = 0; I && !endsMemoryState(*I) && Steps != Node::MaxUses;
       ++Steps, I = I->getNextNode())
    if (I->mayReadFromMemory())
      Loads.push_back(handleOf(I));
}

bool IRProgram::isSameBlock(Handle A, Handle B) {
  auto *First = dyn_cast<Instruction>(irValueOf(A));
  return First && First->getParent() == instructionAt(B)->getParent();
}

bool IRProgram::precedes(Handle A, Handle B) {
  if (isSameBlock(A, B))
    return !instructionAt(B)->comesBefore(instructionAt(A));
  return dominators().isReachableFromEntry(instructionAt(B)->getParent()) &&
         dominators().dominates(instructionAt(A), instructionAt(B));
}
