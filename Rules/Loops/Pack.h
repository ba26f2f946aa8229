// Expressions that are computed side by side, in neighbouring lanes.

#ifndef RECOMBINE_RULES_LOOPS_PACK_H
#define RECOMBINE_RULES_LOOPS_PACK_H

#include "Rules/FixedPoint/Expr.h"
#include "llvm/ADT/Sequence.h"

namespace recombine {

/// The members' values in one iteration, then those in the next, and so on. So
/// one member makes a plane, and all those of a record stay interleaved. The
/// lanes of a null member may hold anything.
using Pack = SmallVector<const Expr *, 4>;

template <typename Function> Pack mapMembers(const Pack &P, Function Map) {
  Pack Result;
  for (const Expr *Each : P)
    Result.push_back(Each ? Map(Each) : nullptr);
  return Result;
}

template <typename Predicate> bool allMembers(const Pack &P, Predicate Test) {
  return llvm::all_of(P, [&](const Expr *Each) { return !Each || Test(Each); });
}

inline bool isInvariant(const Pack &P) {
  return allMembers(P, [](const Expr *E) { return E->IsInvariant; });
}

inline bool fits(const Pack &P, unsigned Bits, bool Signed) {
  return allMembers(P,
                    [&](const Expr *E) { return E->Range.fits(Bits, Signed); });
}

Interval rangeOf(const Pack &P);

/// The member whose operation the others must follow: the deepest one.
const Expr *leaderOf(const Pack &P);

/// The operands of Leader's operation. A member that does something else is
/// given operands that leave it as it is. Nothing if there are none such.
SmallVector<Pack, 3> operandsOf(Algebra &A, const Pack &P, const Expr *Leader);

/// Each member of a pack as a sum, with like terms below each other.
struct SumTable {
  /// For each member, a term times its weight; or 0.
  SmallVector<Pack> Columns;
  /// What is left of each member is invariant.
  Pack Rest;

  SumTable(Algebra &A, const Pack &P);
};

/// Members of Columns, added up.
Pack addColumns(Algebra &A, ArrayRef<Pack> Columns);

/// A term as a product, whose second factor is invariant if either is.
std::pair<const Expr *, const Expr *> factorsOf(Algebra &A, const Expr *Term);
std::pair<Pack, Pack> factorsOf(Algebra &A, const Pack &Terms);

/// Byte Index of E as a stream and an offset, if it comes straight from memory.
/// The stream is -1 for a byte that is always 0.
std::optional<std::pair<int, int>> byteOf(const Expr *E, unsigned Index);
/// Whether that holds for all of E's low Bits.
inline bool isLoaded(const Expr *E, unsigned Bits) {
  return llvm::all_of(llvm::seq(llvm::divideCeil(Bits, 8U)),
                      [&](unsigned I) { return byteOf(E, I).has_value(); });
}

} // namespace recombine

#endif // RECOMBINE_RULES_LOOPS_PACK_H
