// A target's vector instructions, one register at a time. A register is made of
// blocks of 128 bits, and each instruction here does the same in every block.

#ifndef RECOMBINE_CORE_VECTORUNIT_H
#define RECOMBINE_CORE_VECTORUNIT_H

#include "Core/Graph.h"
#include "Core/Target.h"
#include <array>
#include <cmath>

namespace recombine {

constexpr unsigned BlockBits = 128;
constexpr int BlockBytes = BlockBits / 8;

/// An instruction that moves bytes in one fixed way.
struct ShufflePattern {
  static constexpr int Zero = -1;
  /// For each byte of the result: that of the two operands, or Zero.
  std::array<int, BlockBytes> From;
  Cost Price = 1;
  /// Shuffle; Shl or LShr of lanes; or Trunc to lanes, where what is cut off
  /// must be zero if NeedsZeros.
  Op Opcode = Op::Shuffle;
  unsigned LaneBits = 8, Amount = 0;
  bool NeedsZeros = false;
};

/// What a target can do with bytes beyond its patterns.
struct ShuffleTable {
  SmallVector<ShufflePattern, 0> Patterns;
  /// For each number of registers, from 1 on, of a lookup in so many.
  SmallVector<Cost, 4> LookupPrices;
  /// Of taking each lane from one of two registers, for 8, 16 and 32 bits.
  std::array<Cost, 3> BlendPrices;
  /// pshufd, shufps, pshuflw and pshufhw.
  bool PermutesWords = false;
  /// For each number of fields, from 2 on, of one register that is loaded or
  /// stored with others in turns.
  SmallVector<Cost, 3> InterleavedPrices;

  /// Of two operands' lanes: Pick(I, Count) is the one that becomes lane I.
  void addForLanes(unsigned Bits, llvm::function_ref<int(int, int)> Pick,
                   Cost Price = 1);
  void addZips();
  /// By each number of bytes: in lanes of 16 to 64 bits, or over a pair.
  void addShifts();
  void addExtracts();
};

/// The sum of Count products of neighbouring lanes, in one as wide as those.
struct DotForm {
  unsigned Count, Bits;
  bool FirstSigned, SecondSigned;
  /// Whether the sum is clamped to a signed lane, rather than wrapped.
  bool Saturates = false;
  /// Whether the second factors can only be ones.
  bool OnlyAdds = false;
};

/// For lanes of N bits.
enum class FixedOp : uint8_t {
  /// a * b >> N
  MulHigh,
  /// a * b >> (N - 1), with or without rounding. The first two may wrap or
  /// saturate where the result does not fit.
  MulFraction,
  MulFractionRounded,
  MulFractionRoundedWrapping,
  MulFractionRoundedSaturating,
  /// (a + b) >> 1 and (a + b + 1) >> 1
  HalvingAdd,
  Average,
  /// |a - b|
  Distance,
  /// Of each eight bytes, in a lane of 64 bits.
  SumOfDistances,
};

enum class Saturation : uint8_t { None, Signed, Unsigned };

/// Functions that may not apply return null. No lane is ever poison.
class VectorUnit {
public:
  using Pair = std::array<Node *, 2>;

  VectorUnit(Graph &G, const Target &T, unsigned Blocks)
      : G(G), T(T), Blocks(Blocks) {}
  virtual ~VectorUnit() = default;

  Graph &G;
  const Target &T;
  const unsigned Blocks;

  ValueType lanes(unsigned Bits) const {
    return ValueType::integer(Bits, Blocks * BlockBits / Bits);
  }
  Node *as(Node *V, ValueType Ty) const;
  Node *as(Node *V, unsigned Bits) const { return as(V, lanes(Bits)); }
  /// Pattern is repeated through the register.
  Node *constant(unsigned Bits, ArrayRef<int64_t> Pattern) const {
    return G.repeating(lanes(Bits), Pattern);
  }
  Node *binary(Op Opcode, unsigned Bits, Node *A, Node *B) const {
    return G.binary(Opcode, as(A, Bits), as(B, Bits));
  }
  /// Mask is that of one block, where B's lanes follow A's.
  Node *shuffle(Node *A, Node *B, ArrayRef<int> Mask, Cost Price = 1);
  Node *apply(const ShufflePattern &Pattern, Node *A, Node *B);
  /// Lane 0 of each, then lane 1 of each, and so on.
  Pair zip(Node *A, Node *B, unsigned Bits);
  /// All ones or zeros in each lane, as a comparison says.
  Node *maskOf(Node *Test, unsigned Bits) {
    return priced(G.make(Op::SExt, lanes(Bits), Test), 0);
  }
  /// Keeps LLVM from merging V with its users, which often does harm.
  Node *fence(Node *V) const;

  /// Fixes what N costs, where that depends on what it was made for.
  Node *priced(Node *N, Cost Price);
  bool isPriced(Node *N) const { return Prices.contains(N); }
  /// Of all that the Values need in each iteration of a loop.
  std::optional<Cost> costOf(ArrayRef<Node *> Values);

  virtual const ShuffleTable &shuffles() const = 0;
  /// Whether lanes that are known to fit are narrowed faster by saturating.
  virtual bool narrowsBySaturating() const { return false; }
  /// Whether one instruction takes words from all blocks of two registers, or
  /// bytes from all blocks of one.
  virtual bool permutesPairs() const { return false; }
  virtual bool permutesBytes() const { return false; }
  /// Whether a store can leave out any of its bytes.
  virtual bool masksStores() const { return false; }
  /// As shuffle(), where no lane changes its place.
  virtual Node *blend(Node *A, Node *B, ArrayRef<int> Mask, Cost Price) {
    return shuffle(A, B, Mask, Price);
  }
  /// By a mask whose bytes are all ones or zeros.
  virtual Node *selectBits(Node *Mask, Node *On, Node *Off);
  /// For each lane of a block, that of a float sum or of its difference.
  virtual Node *addOrSubtract(Node *Sum, Node *Difference, ArrayRef<bool> Adds);
  /// A negative index gives zero.
  virtual Node *lookUp(ArrayRef<Node *> Tables, Node *Indexes) = 0;
  /// In a table of up to 256 bytes. An index past its end gives any byte.
  virtual Node *lookUpConstants(ArrayRef<int64_t> Bytes, Node *Indexes) = 0;
  /// The lanes of A and then those of B, each cut to Bits from twice as many. A
  /// lane that is saturated is first read as signed.
  virtual Node *narrow(Node *A, Node *B, unsigned Bits, Saturation How) = 0;
  /// Lanes of Bits to twice as many. AnyExt also extends a mask.
  virtual Pair widen(Node *V, unsigned Bits, Op Extension) = 0;
  /// Whole products of lanes of Bits.
  virtual Pair multiplyWide(Node *A, Node *B, unsigned Bits, bool Signed) = 0;
  /// Those of the low halves of 64-bit lanes.
  virtual Node *multiplyLow(Node * /*A*/, Node * /*B*/, bool /*Signed*/) {
    return nullptr;
  }
  virtual bool has(FixedOp Which, unsigned Bits, bool Signed) const = 0;
  virtual Node *compute(FixedOp Which, unsigned Bits, bool Signed, Node *A,
                        Node *B) = 0;
  virtual ArrayRef<DotForm> dots() const = 0;
  /// Start, which may be null, plus the dot products.
  virtual Node *dot(DotForm Form, Node *A, Node *B, Node *Start) = 0;

protected:
  /// Those of Bytes from First on in each block, or zeros past their end.
  Node *blockOf(ArrayRef<int64_t> Bytes, unsigned First) const;

private:
  struct Entry {
    /// Negative if it cannot be built.
    Cost Own;
    bool IsInvariant;
    unsigned Visit = 0;
    ArrayRef<Entry *> Operands = {};
  };
  Entry *entryFor(Node *N);
  Cost addUp(Entry *Root) const;

  llvm::DenseMap<Node *, Cost> Prices;
  llvm::DenseMap<Node *, Entry *> Entries;
  llvm::BumpPtrAllocator Arena;
  unsigned Visit = 0;
};

} // namespace recombine

#endif // RECOMBINE_CORE_VECTORUNIT_H
