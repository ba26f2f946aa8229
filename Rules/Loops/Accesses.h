// Where a loop reads and writes, as streams of records.

#ifndef RECOMBINE_RULES_LOOPS_ACCESSES_H
#define RECOMBINE_RULES_LOOPS_ACCESSES_H

#include "Core/Node.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ScalarEvolution.h"
#include "llvm/Support/Error.h"

namespace recombine {

/// Why a loop stays as it is, in its author's terms.
inline llvm::Error refusal(const llvm::Twine &Why) {
  return llvm::createStringError(Why);
}

/// Whether S can be computed ahead of L. Not if it follows the counter of a
/// loop that has ended, as that loop may have a plan of its own.
bool isKnownAhead(const llvm::SCEV *S, const llvm::Loop &L,
                  llvm::ScalarEvolution &Evolution);

struct Access {
  llvm::Instruction *Origin;
  /// From the stream's Start, in the iteration at hand.
  int Offset, Bytes;
  /// In the order of an iteration.
  unsigned Position;
  /// A bit for its block, and those of all blocks that lead to it.
  uint64_t Block, Ahead;

  bool mayPrecede(const Access &Other) const {
    return Position < Other.Position && (Block & Other.Ahead);
  }
};

/// A load of Entries[Index].
struct Table {
  llvm::Value *Index;
  SmallVector<APInt> Entries;
};
std::optional<Table> findTable(llvm::Instruction &I);

/// Loads, or stores, that move together.
struct Stream {
  const llvm::SCEV *Start;
  /// In bytes. An invariant load has 0.
  int Step;
  bool IsStored;
  SmallVector<Access, 4> Accesses = {};
  /// The span of the Accesses. All of it may be read, or is written.
  int First = INT_MAX, End = INT_MIN;
  /// Of the smallest access.
  int LaneBytes = INT_MAX;

  void add(Access New);
};

/// The blocks of an innermost loop, each after all that lead to it.
using BlockOrder = SmallVector<llvm::BasicBlock *, 8>;

struct LoopAccesses {
  SmallVector<Stream, 4> Streams;
  /// Loads of what the iteration has just stored, with that value.
  llvm::SmallDenseMap<llvm::Instruction *, llvm::Value *> Forwarded{};
  /// Iterations at either end that must run as written, since a load under a
  /// condition is known to be in bounds only from its neighbours.
  bool SparesFirst = false, SparesLast = false;

  /// May add to Evolution's assumptions that an index does not wrap.
  static llvm::Expected<LoopAccesses>
  find(const llvm::Loop &L, const BlockOrder &Blocks,
       llvm::PredicatedScalarEvolution &Evolution);
};

} // namespace recombine

#endif // RECOMBINE_RULES_LOOPS_ACCESSES_H
