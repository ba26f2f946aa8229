#include "Rules/Selects/Recurrence.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

static unsigned latencyOf(const Instruction &I) {
  if (isa<PHINode, GetElementPtrInst, TruncInst, FreezeInst>(I))
    return 0;
  if (I.isIntDivRem() || I.getOpcode() == Instruction::FDiv)
    return 12;
  if (isa<LoadInst>(I))
    return 4;
  return I.getOpcode() == Instruction::Mul || I.getType()->isFloatingPointTy()
             ? 3
             : 1;
}

unsigned recombine::recurrenceLatency(Instruction *Condition,
                                      ArrayRef<Instruction *> Views,
                                      const Loop &L) {
  constexpr unsigned MaxVisited = 512;
  // By the shortest way, which in an unrolled loop passes the other copies; so
  // the latency is capped at that of a typical single iteration.
  constexpr unsigned MaxLatency = 16;
  SetVector<Instruction *> Reached(Views.begin(), Views.end());
  DenseMap<Instruction *, unsigned> Latency;
  for (unsigned I = 0; I != Reached.size() && I != MaxVisited; ++I) {
    Instruction *From = Reached[I];
    for (User *Each : From->users()) {
      auto *Next = cast<Instruction>(Each);
      if (!L.contains(Next))
        continue;
      unsigned Total = Latency.lookup(From) + latencyOf(*Next);
      if (Next == Condition)
        return std::min(Total, MaxLatency);
      if (Reached.insert(Next))
        Latency[Next] = Total;
    }
  }
  return 0;
}
