// Where a loop reads and writes, as streams of records.

#ifndef RECOMBINE_RULES_LOOPS_ACCESSES_H
#define RECOMBINE_RULES_LOOPS_ACCESSES_H

#include "Core/Node.h"
#include "Rules/FixedPoint/Interval.h"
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
  /// Each lane of a vector is an access of its own.
  unsigned Lane = 0;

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
  /// In bytes. It is 0 for an invariant load, and where records are scattered.
  int Step;
  bool IsStored;
  SmallVector<Access, 4> Accesses = {};
  /// The span of the Accesses. All of it may be read.
  int First = INT_MAX, End = INT_MIN;
  /// Of the smallest access.
  int LaneBytes = INT_MAX;
  /// The room that one record takes in registers.
  int Size = 0;

  /// Scattered records are the rows of a block, and lie so many bytes apart.
  const llvm::SCEV *Pitch = nullptr;
  /// Or else each is at the sum of these times their scales, which lies within
  /// Reach if that is known.
  SmallVector<std::pair<llvm::Value *, int64_t>, 1> Indexes = {};
  std::optional<Interval> Reach = {};
  /// The stream that loads what the stores leave as it is, to store it back.
  std::optional<int> Unchanged = {};

  bool isScattered() const { return Pitch || !Indexes.empty(); }
  bool isInvariant() const { return !Step && !isScattered(); }
  void add(Access New);
};

/// How a vector may store records that the loop does not write whole.
struct StorePolicy {
  bool HasMasks, MayRace;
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
  StorePolicy Stores;

  /// May add to Evolution's assumptions that an index does not wrap.
  static llvm::Expected<LoopAccesses>
  find(const llvm::Loop &L, const BlockOrder &Blocks,
       llvm::PredicatedScalarEvolution &Evolution, StorePolicy Stores);
};

} // namespace recombine

#endif // RECOMBINE_RULES_LOOPS_ACCESSES_H
