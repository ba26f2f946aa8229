// When a constant may leave a mask, a swizzle or a right shift.

#ifndef RECOMBINE_RULES_ADDRESS_NOCARRY_H
#define RECOMBINE_RULES_ADDRESS_NOCARRY_H

#include <cstdint>

namespace recombine {

/// Whether adding Offset leaves the low Count bits of every number alone. Then
/// it commutes with whatever changes or drops only those bits. Count is
/// below 32. A template, so that the proofs can run it on symbols.
template <typename Int>
auto carriesNothingDown(const Int &Offset, unsigned Count) {
  return (Offset & static_cast<int>((uint64_t{1} << Count) - 1)) == 0;
}

} // namespace recombine

#endif // RECOMBINE_RULES_ADDRESS_NOCARRY_H
