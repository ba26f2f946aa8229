// The values that a signed 64-bit integer may take.

#ifndef RECOMBINE_RULES_FIXEDPOINT_INTERVAL_H
#define RECOMBINE_RULES_FIXEDPOINT_INTERVAL_H

#include "llvm/Support/MathExtras.h"
#include <algorithm>

namespace recombine {

/// Both ends belong to it. Arithmetic that could overflow gives all values.
struct Interval {
  int64_t Lo = INT64_MIN, Hi = INT64_MAX;

  /// What a lane of so many bits holds, as far as that is a signed number here.
  static Interval ofLane(unsigned Bits, bool Signed) {
    if (Signed)
      return {llvm::minIntN(Bits), llvm::maxIntN(Bits)};
    return {0, static_cast<int64_t>(llvm::maxUIntN(std::min(Bits, 63U)))};
  }

  bool isWithin(Interval Other) const {
    return Other.Lo <= Lo && Hi <= Other.Hi;
  }
  bool fits(unsigned Bits, bool Signed) const {
    return isWithin(ofLane(Bits, Signed));
  }
  bool isFull() const { return Lo == INT64_MIN && Hi == INT64_MAX; }
  Interval hull(Interval Other) const {
    return {std::min(Lo, Other.Lo), std::max(Hi, Other.Hi)};
  }
  Interval clamped(Interval Bounds) const {
    return {std::clamp(Lo, Bounds.Lo, Bounds.Hi),
            std::clamp(Hi, Bounds.Lo, Bounds.Hi)};
  }

  friend Interval operator+(Interval A, Interval B) {
    Interval Sum;
    return llvm::AddOverflow(A.Lo, B.Lo, Sum.Lo) ||
                   llvm::AddOverflow(A.Hi, B.Hi, Sum.Hi)
               ? Interval()
               : Sum;
  }
  friend Interval operator*(Interval A, Interval B) {
    Interval All{INT64_MAX, INT64_MIN};
    for (int64_t X : {A.Lo, A.Hi})
      for (int64_t Y : {B.Lo, B.Hi}) {
        int64_t Product = 0;
        if (llvm::MulOverflow(X, Y, Product))
          return {};
        All = All.hull({Product, Product});
      }
    return All;
  }
  friend Interval operator*(Interval A, int64_t B) {
    return A * Interval{B, B};
  }
};

} // namespace recombine

#endif // RECOMBINE_RULES_FIXEDPOINT_INTERVAL_H
