// Finds the loops that walk through packed fields, before they are vectorized.

#ifndef RECOMBINE_RULES_FIELDS_STREAMS_H
#define RECOMBINE_RULES_FIELDS_STREAMS_H

#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ScalarEvolution.h"

namespace recombine {

/// An access that moves up or down by Factor times its own size in each trip.
struct Stream {
  llvm::Instruction *Access;
  const llvm::SCEV *Start;
  unsigned Bits;
  unsigned Factor;

  bool isLoad() const { return llvm::isa<llvm::LoadInst>(Access); }
  bool storesTriples() const { return !isLoad() && Factor % 3 == 0; }
};

/// A quick look, before any analysis: a short body of arithmetic with narrow
/// data, and one way out.
bool mayHaveFields(const llvm::Loop &L);

/// All of L's accesses; or none, unless each is a stream that runs in every
/// trip, some have fields, and the stores leave no gaps.
llvm::SmallVector<Stream> findStreams(llvm::Loop &L,
                                      llvm::ScalarEvolution &Evolution,
                                      const llvm::DominatorTree &Dominators);

} // namespace recombine

#endif // RECOMBINE_RULES_FIELDS_STREAMS_H
