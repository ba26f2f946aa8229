// The ways through the body of an innermost loop.

#ifndef RECOMBINE_RULES_FIELDS_TRIP_H
#define RECOMBINE_RULES_FIELDS_TRIP_H

#include "Core/Price.h"
#include "llvm/Analysis/LoopInfo.h"

namespace recombine {

class Trip {
public:
  /// Nothing if L hides a cycle with two entries, which is no loop to LoopInfo.
  /// The vectorizer relies on its caller to keep those away.
  static std::optional<Trip> through(llvm::Loop &L, llvm::LoopInfo &Loops);

  /// From the header to the latch, each after all that lead to it.
  ArrayRef<llvm::BasicBlock *> blocks() const { return Blocks; }

  /// The least sum of Weight over the blocks of any one way.
  Cost cheapest(llvm::function_ref<Cost(llvm::BasicBlock *)> Weight) const;

private:
  SmallVector<llvm::BasicBlock *, 16> Blocks;
};

} // namespace recombine

#endif // RECOMBINE_RULES_FIELDS_TRIP_H
