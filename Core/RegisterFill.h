// A move of lanes, as the target sees it: one result register at a time.

#ifndef RECOMBINE_CORE_REGISTERFILL_H
#define RECOMBINE_CORE_REGISTERFILL_H

#include "Core/Node.h"

namespace recombine {

struct RegisterFill {
  static constexpr int Undefined = -1;
  static constexpr int NotFromVector = -2;

  unsigned LaneBits = 0;
  /// How many lanes a full register holds.
  unsigned Capacity = 0;
  /// For each lane: Capacity * source register + lane in that register.
  SmallVector<int, 16> Mask;
  unsigned SourceRegisters = 0;
  /// How many different scalars are inserted.
  unsigned Scalars = 0;
  /// How many of those come straight from memory.
  unsigned LoadedScalars = 0;
  bool HasConstants = false;
  /// The bits of the longest source vector.
  unsigned SourceBits = 0;

  /// Whether every lane that comes from a vector is the one that Expected
  /// names, in whichever source register.
  bool follows(llvm::function_ref<unsigned(unsigned)> Expected) const;
  bool keepsPositions() const {
    return follows([](unsigned I) { return I; });
  }
  /// Whether it takes every Nth lane, from the first that it takes.
  bool hasStride(unsigned N) const;
  /// Whether a lane leaves its block of so many bits.
  bool crosses(unsigned BlockBits) const;
  bool isBroadcast() const;
  /// The same fill on the widest lanes, up to 64 bits, that move whole.
  RegisterFill widened() const;
};

/// Of Move and all the moves that lead to it, as one.
SmallVector<RegisterFill, 2> describeFills(Node *Move, unsigned RegisterBits);

} // namespace recombine

#endif // RECOMBINE_CORE_REGISTERFILL_H
