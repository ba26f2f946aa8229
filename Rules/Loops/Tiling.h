// Where the bytes of a vector iteration lie. A plan is made for one block of
// 128 bits, and each further block of a register runs it on other iterations.
// So no byte leaves its block, except on its way from or to memory.

#ifndef RECOMBINE_RULES_LOOPS_TILING_H
#define RECOMBINE_RULES_LOOPS_TILING_H

#include "Rules/Loops/Body.h"
#include "Rules/Shuffles/Synthesizer.h"
#include <map>

namespace recombine {

/// Only words of 32 bits move from block to block in one instruction.
constexpr int WordBytes = 4, BlockWords = BlockBytes / WordBytes;

/// Of a block, or of a scalar that is part of one.
inline ValueType typeOfPiece(int Bytes) {
  return Bytes == BlockBytes ? ValueType::integer(32, BlockWords)
                             : ValueType::integer(8 * Bytes);
}

struct Tiling {
  /// The iterations that one block does.
  int Slots;
  int Blocks;
  /// The blocks take turns after so many iterations.
  int Run;
  /// Whether the first slot has the last iteration.
  bool IsReversed;

  int iterations() const { return Slots * Blocks; }
  int iteration(int Block, int Slot) const {
    int Place = (Slot / Run * Blocks + Block) * Run + Slot % Run;
    return IsReversed ? iterations() - 1 - Place : Place;
  }
  /// How far a stream moves from one slot to the next.
  int stride(const Stream &Of) const { return IsReversed ? -Of.Step : Of.Step; }
};

/// A later one may replace bytes of an earlier one.
struct Write {
  /// A Reload of the bytes.
  Node *To;
  Node *Value;
  /// A bit for each lane, or null.
  Node *Mask = nullptr;
};
using Writes = SmallVector<Write, 4>;

/// All that they need to be computed.
SmallVector<Node *> valuesOf(ArrayRef<Write> All);

/// How loaded bytes reach the registers that want them.
enum class Route : uint8_t {
  Direct,
  /// Each member is first brought together, in a way that all of them share.
  Separated,
};

class TiledMemory {
public:
  TiledMemory(const Body &Code, Tiling Tiles, VectorUnit &Unit,
              ShuffleSynthesizer &Shuffles)
      : Code(Code), Tiles(Tiles), Unit(Unit), G(Unit.G), Shuffles(Shuffles) {}

  /// The byte at Offset in a slot's record. Nothing if it has no such Route.
  std::optional<Byte> locate(int Stream, int Slot, int Offset, Route Way);

  /// A scalar's value in one iteration, by scalar instructions.
  Node *inIteration(Node *Scalar, int Iteration);
  /// Prices N, and what it is made of, as scalar instructions.
  Node *inScalars(Node *N);
  /// One of a block's lanes of a type. A vector type gives the whole block.
  Node *laneOf(Node *Register, int Block, ValueType Ty, unsigned Lane);

  /// Stores registers that hold each slot's record in turn. Masks, if there are
  /// any, say which bytes. False if it cannot.
  bool write(int Stream, ArrayRef<Node *> Records, ArrayRef<Node *> Masks,
             SmallVectorImpl<Write> &Into);
  /// The same for planes that fill whole registers, by st2 and its kin.
  bool writeInterleaved(int Stream, ArrayRef<SmallVector<Node *, 4>> Planes,
                        unsigned Bits, SmallVectorImpl<Write> &Into);

private:
  // TiledLoads.cpp
  /// Of all bytes that a vector iteration may touch.
  std::pair<int, int> bounds(int Stream) const;
  int addressOf(int Stream, int Block, int Slot) const;
  /// From the first block's records to the last one's.
  int spread(int Stream) const;
  /// From the last member to the end of its record, if windows may cover that.
  int gapAfter(int Stream) const;
  Node *load(int Stream, int Offset, ValueType Ty);
  Node *window(int Stream, int Offset, int Count);
  Node *permutedWindow(int Stream, int Offset, int Count);
  std::optional<Byte> locateSpread(int Stream, int Slot, int Offset);
  std::optional<Byte> locateSeparated(int Stream, int Slot, int Offset);
  std::optional<Byte> locateScattered(int Stream, int Slot, int Offset);
  Node *scattered(int Stream, int Block, int Slot, int Offset, ValueType Ty);
  Node *joinBlocks(ArrayRef<Node *> Pieces, bool IsPartial);
  Node *permute(ArrayRef<Node *> Sources, ArrayRef<int> Words);

  // TiledStores.cpp
  SmallVector<Node *> inMemoryOrder(int Stream, ArrayRef<Node *> Records);
  Writes whole(int Stream, ArrayRef<Node *> Records, ArrayRef<Node *> Masks);
  Writes inPieces(int Stream, ArrayRef<Node *> Records);

  const Body &Code;
  const Tiling Tiles;
  VectorUnit &Unit;
  Graph &G;
  ShuffleSynthesizer &Shuffles;
  llvm::SmallDenseMap<int, int> Sources;
  std::map<int, Rewriter> Iterations;
  /// By stream, route, offset and slot.
  llvm::DenseMap<std::tuple<int, int, int, int>, int> Prepared;
};

} // namespace recombine

#endif // RECOMBINE_RULES_LOOPS_TILING_H
