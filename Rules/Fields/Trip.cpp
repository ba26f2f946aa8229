#include "Rules/Fields/Trip.h"
#include "llvm/Analysis/CFG.h"
#include "llvm/Analysis/LoopIterator.h"

using namespace llvm;
using namespace recombine;

std::optional<Trip> Trip::through(Loop &L, LoopInfo &Loops) {
  LoopBlocksRPO InOrder(&L);
  InOrder.perform(&Loops);
  if (containsIrreducibleCFG<const BasicBlock *>(InOrder, Loops))
    return std::nullopt;
  Trip Found;
  Found.Blocks.assign(InOrder.begin(), InOrder.end());
  return Found;
}

Cost Trip::cheapest(function_ref<Cost(BasicBlock *)> Weight) const {
  SmallDenseMap<BasicBlock *, Cost, 32> UpTo;
  UpTo[Blocks.front()] = Weight(Blocks.front());
  for (BasicBlock *Block : drop_begin(Blocks)) {
    Cost Least = std::numeric_limits<Cost>::max();
    for (BasicBlock *From : predecessors(Block))
      Least = std::min(Least, UpTo.lookup_or(From, Least));
    UpTo[Block] = Least + Weight(Block);
  }
  return UpTo[Blocks.back()];
}
