// X86 packs and unpacks work within blocks of 128 bits, and leave wider vectors
// out of order. These helpers keep track of the order, so that one permute at
// the end does for all steps.

#ifndef RECOMBINE_X86_PACKS_H
#define RECOMBINE_X86_PACKS_H

#include "Core/Rule.h"
#include "Core/VectorUnit.h"

namespace recombine {

/// An instruction at 128, 256 and 512 bits.
using Widths = std::array<unsigned, 3>;

inline unsigned suiting(ValueType Ty, const Widths &IDs) {
  return IDs[llvm::Log2_32(Ty.totalBits() / BlockBits)];
}

/// One pack instruction.
Node *packRegisters(Node *A, Node *B, bool Signed);

/// A vector whose lane I is lane Order[I] of Lanes.
struct Scrambled {
  Node *Lanes;
  SmallVector<int, 64> Order;

  static Scrambled inOrder(Node *V);
  Node *unscrambled() const;
};

/// Wide, clamped to the Signed or unsigned range of lanes half as wide. It must
/// fill two blocks at least. Lanes of 64 bits are truncated instead.
Scrambled pack(const Scrambled &Wide, bool Signed, const Target &T);

/// Of 32-bit lanes that fill two blocks at least, from First on.
Scrambled everySecondLane(Node *Words, unsigned First, const Target &T);

/// The vector that gives Wide's low Bits when clamped to their Signed or
/// unsigned range: Wide or less. Null if Wide would have to be masked first.
Node *beforeClamp(Node *Wide, unsigned Bits, bool Signed);

/// Whether Wide is a halved sum whose terms LLVM truncates to Bits and
/// averages.
bool isAverage(Node *Wide, unsigned Bits);

} // namespace recombine

#endif // RECOMBINE_X86_PACKS_H
