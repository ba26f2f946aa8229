// From a map of bytes to the instructions that move them there. Each pattern in
// the target's table is run backwards, which leaves simpler maps to solve.

#ifndef RECOMBINE_RULES_SHUFFLES_SYNTHESIZER_H
#define RECOMBINE_RULES_SHUFFLES_SYNTHESIZER_H

#include "Core/VectorUnit.h"
#include <deque>
#include <functional>
#include <unordered_map>

namespace recombine {

struct Byte {
  static constexpr int Any = -1, Zero = -2;
  int Source = Any;
  int Offset = 0;

  bool isAny() const { return Source == Any; }
  bool isZero() const { return Source == Zero; }
  bool isMoved() const { return Source >= 0; }
  auto operator<=>(const Byte &) const = default;
};

/// What each byte of a block is to hold.
using ByteMap = std::array<Byte, BlockBytes>;

class ShuffleSynthesizer {
public:
  /// Bytes that can be fetched into a register from any offset.
  struct Source {
    /// No fetch leaves these bounds.
    int First = 0, End = BlockBytes;
    /// Fetches that start a multiple of this past First tend to be shared.
    int Step = BlockBytes;
    /// Of a fetch that is a whole number of blocks past First, and of any
    /// other.
    Cost Price = 0, OddPrice = 0;
    /// A register that starts with 4, 8 or 16 bytes from an offset.
    std::function<Node *(int Offset, int Count)> Fetch;
  };

  /// For each form of map, the strategy that won. Most maps differ from an
  /// earlier one only in their sources, and need no search.
  using Memo = llvm::DenseMap<uint64_t, unsigned>;

  ShuffleSynthesizer(VectorUnit &Unit, Memo &Winners)
      : Unit(Unit), Table(Unit.shuffles()), Winners(Winners) {}

  /// These give the number for Byte::Source.
  int add(Source New);
  int add(Node *Register);

  /// Null if no way is found.
  Node *build(const ByteMap &Map) { return build(solve(Map)); }
  /// Of that way alone, if nothing is shared.
  Cost priceOf(const ByteMap &Map) { return solve(Map)->Price; }

private:
  struct Solution {
    Cost Price = HUGE_VAL;
    SmallVector<Solution *, 2> Operands;
    /// Makes the register from those of the Operands.
    std::function<Node *(ArrayRef<Node *>)> Combine;
    Node *Built = nullptr;
  };
  struct Window {
    int Source, Offset, Count;
  };
  struct Hash {
    size_t operator()(const ByteMap &Map) const;
  };
  class Search;

  uint64_t formOf(ByteMap Map) const;
  Solution *solve(const ByteMap &Map);
  Node *build(Solution *Way);

  VectorUnit &Unit;
  const ShuffleTable &Table;
  Memo &Winners;
  std::deque<Source> Sources;
  llvm::DenseMap<Node *, int> Registers;
  std::unordered_map<ByteMap, Solution, Hash> Solved;
};

} // namespace recombine

#endif // RECOMBINE_RULES_SHUFFLES_SYNTHESIZER_H
