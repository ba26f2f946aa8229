// A vector iteration does all its loads, and then all its stores. That is wrong
// if a load should have seen one of those stores, or if two stores meet.

#ifndef RECOMBINE_RULES_LOOPS_OVERLAPS_H
#define RECOMBINE_RULES_LOOPS_OVERLAPS_H

#include "Rules/Loops/Accesses.h"
#include "llvm/Analysis/AliasAnalysis.h"
#include "llvm/IR/IRBuilder.h"

namespace recombine {

class Overlaps {
public:
  static llvm::Expected<Overlaps> find(const llvm::Loop &L,
                                       ArrayRef<Stream> Streams,
                                       llvm::ScalarEvolution &Evolution,
                                       llvm::AAResults &Aliases);

  /// Of one vector iteration, where streams lie at a known distance.
  int64_t MostIterations = INT_MAX;

  /// How many distances are known only at run time.
  size_t checks() const {
    return llvm::count_if(Pairs, [](Pair Each) { return !Each.Distance; });
  }

  /// Whether it may store over what it has just read, for all that is known.
  bool admitsInPlace(ArrayRef<Stream> Streams) const;

  struct Tests {
    /// Whether vectors would give a wrong result.
    llvm::Value *Conflict;
    /// Whether it could do harm to run some iterations twice.
    llvm::Value *Touch;
    llvm::Value *InPlace;
  };
  /// For vector iterations of up to Width, in a loop of Count in all.
  Tests build(llvm::IRBuilderBase &B, ArrayRef<Stream> Streams,
              ArrayRef<llvm::Value *> Starts, ArrayRef<llvm::Value *> Pitches,
              int Width, llvm::Value *Count, bool IsCountSure) const;

private:
  struct Pair {
    unsigned Store, Other;
    /// From the one's Start to the other's, if it is known.
    std::optional<int64_t> Distance;
  };
  SmallVector<Pair> Pairs;
};

} // namespace recombine

#endif // RECOMBINE_RULES_LOOPS_OVERLAPS_H
