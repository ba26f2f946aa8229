#include "Rules/Loops/Nests.h"
#include "llvm/Analysis/AliasAnalysis.h"
#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/ScalarEvolution.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/Local.h"
#include "llvm/Transforms/Utils/LoopUtils.h"
#include "llvm/Transforms/Utils/UnrollLoop.h"

using namespace llvm;
using namespace recombine;

bool FlatCopy::fits(const Loop &Nest, ScalarEvolution &Evolution,
                    unsigned MostInstructions) {
  auto SizeOf = [](const Loop &L) {
    return sum_of(map_range(L.blocks(), [](BasicBlock *Block) {
      return static_cast<uint64_t>(Block->sizeWithoutDebug());
    }));
  };
  uint64_t Size = SizeOf(Nest);
  for (const Loop *Inner : Nest) {
    unsigned Count =
        Inner->isInnermost() ? Evolution.getSmallConstantTripCount(Inner) : 0;
    if (!Count)
      return false;
    Size += (Count - 1) * SizeOf(*Inner);
  }
  return Size <= MostInstructions;
}

FlatCopy::FlatCopy(Loop &Nest, FunctionAnalysisManager &Analyses) {
  BasicBlock *Entry = Nest.getLoopPreheader(), *Exit = Nest.getExitBlock();
  Function &F = *Entry->getParent();
  auto &Loops = Analyses.getResult<LoopAnalysis>(F);
  auto &Dominators = Analyses.getResult<DominatorTreeAnalysis>(F);
  auto &Evolution = Analyses.getResult<ScalarEvolutionAnalysis>(F);
  BasicBlock *Original =
      SplitBlock(Entry, Entry->getTerminator(), &Dominators, &Loops);
  ValueToValueMapTy Copies;
  SmallVector<BasicBlock *> Blocks;
  Flat = cloneLoopWithPreheader(Original, Entry, &Nest, Copies, ".flat", &Loops,
                                &Dominators, Blocks);
  remapInstructionsInBlocks(Blocks, Copies);
  for (PHINode &Phi : Exit->phis()) {
    Value *Result = Phi.getIncomingValue(0), *Copy = Copies.lookup(Result);
    Evolution.forgetLcssaPhiWithNewPredecessor(&Nest, &Phi);
    Phi.addIncoming(Copy ? Copy : Result, Flat->getLoopLatch());
  }
  // Analyses would believe anything of a side that a constant rules out.
  Entry->getTerminator()->eraseFromParent();
  IRBuilder<> B(Entry);
  Fork = B.CreateCondBr(B.CreateFreeze(PoisonValue::get(B.getInt1Ty())),
                        Flat->getLoopPreheader(), Original);
  Dominators.changeImmediateDominator(Exit, Entry);
  Evolution.forgetBlockAndLoopDispositions();
  for (Loop *Each : {&Nest, Flat})
    formDedicatedExitBlocks(Each, &Dominators, &Loops, nullptr,
                            /*PreserveLCSSA=*/true);

  for (Loop *Each : to_vector(Flat->getSubLoops())) {
    UnrollLoopOptions Whole{.Count = Evolution.getSmallConstantTripCount(Each)};
    if (Whole.Count)
      UnrollLoop(Each, Whole, &Loops, &Evolution, &Dominators,
                 &Analyses.getResult<AssumptionAnalysis>(F),
                 &Analyses.getResult<TargetIRAnalysis>(F), nullptr,
                 /*PreserveLCSSA=*/true, nullptr,
                 &Analyses.getResult<AAManager>(F));
  }
}

void FlatCopy::enter(unsigned Side) {
  auto *Either = cast<Instruction>(Fork->getCondition());
  Fork->setCondition(ConstantInt::getBool(Fork->getContext(), !Side));
  Either->eraseFromParent();
  ConstantFoldTerminator(Fork->getParent());
}

void FlatCopy::discard() { enter(1); }

void FlatCopy::replaceOriginal() { enter(0); }

void FlatCopy::putAhead() {
  BasicBlock *Header = Flat->getHeader(),
             *Fallback = Flat->getLoopPredecessor();
  Header->removePredecessor(Fallback, /*KeepOneInputPHIs=*/true);
  Fallback->getTerminator()->replaceSuccessorWith(Header,
                                                  Fork->getSuccessor(1));
  enter(0);
}
