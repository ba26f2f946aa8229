// The type of a value, free of any instruction selector.

#ifndef RECOMBINE_CORE_VALUETYPE_H
#define RECOMBINE_CORE_VALUETYPE_H

#include "llvm/ADT/STLExtras.h"
#include <cstdint>
#include <tuple>

namespace recombine {

struct ValueType {
  /// Generic MIR does not tell floats from integers; there both are Int.
  enum Kind : uint8_t { Other, Int, Float, BFloat, Pointer };

  /// Wider lanes and longer vectors are never looked into.
  static constexpr unsigned MaxBits = 64;
  static constexpr unsigned MaxLanes = 512;

  Kind Element = Other;
  bool Scalable = false;
  unsigned Bits = 0;
  /// Zero for a scalar; the least count for a scalable vector.
  unsigned Lanes = 0;

  static ValueType integer(unsigned Bits, unsigned Lanes = 0) {
    return {Int, false, Bits, Lanes};
  }

  /// Generic MIR has no vectors of one lane, so recipes have none.
  bool isReadable() const {
    return Bits <= MaxBits && Lanes <= MaxLanes && Lanes != 1;
  }
  bool isVector() const { return Lanes != 0; }
  bool isFixedVector() const { return isVector() && !Scalable; }
  bool isInt() const { return Element == Int; }
  unsigned count() const { return isVector() ? Lanes : 1; }
  unsigned totalBits() const { return Bits * count(); }

  int64_t bytes() const { return totalBits() / 8; }

  ValueType scalar() const { return {Element, false, Bits, 0}; }
  ValueType withLanes(unsigned N) const { return {Element, Scalable, Bits, N}; }
  /// This element type in as many lanes as Model has.
  ValueType withLanesOf(ValueType Model) const {
    return {Element, Model.Scalable, Bits, Model.Lanes};
  }
  /// As many lanes, each an integer of N bits.
  ValueType withBits(unsigned N) const { return {Int, Scalable, N, Lanes}; }
  /// The same storage, divided into integers of N bits.
  ValueType dividedInto(unsigned N) const {
    unsigned Count = totalBits() / N;
    return {Int, Scalable, N, Count == 1 && !Scalable ? 0 : Count};
  }

  bool operator==(const ValueType &) const = default;
};

} // namespace recombine

#endif // RECOMBINE_CORE_VALUETYPE_H
