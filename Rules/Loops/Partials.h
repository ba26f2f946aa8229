// The order of a reduction's lanes is free. So sums use whatever adds
// neighbouring lanes, and stay narrow for as long as they cannot overflow.

#ifndef RECOMBINE_RULES_LOOPS_PARTIALS_H
#define RECOMBINE_RULES_LOOPS_PARTIALS_H

#include "Rules/Loops/PackSelector.h"

namespace recombine {

/// Planes of so many terms would take more registers than there are.
constexpr size_t ManyTerms = 16;

/// Wanted in so many Bits. The Operand is exact where it is compared.
struct Total {
  Op Opcode;
  unsigned Bits;
  const Expr *Operand;
};

/// Lanes that belong to some totals in turn.
struct Partial {
  Registers Values;
  unsigned Bits;
  Interval Range;
  SmallVector<unsigned, 4> Owners;
  Op Opcode = Op::Add;
  /// For a sum: what it is multiplied by in the end.
  const Expr *Scale = nullptr;
};

/// One way to compute some totals.
struct Partials {
  /// One without Values means that there is no way.
  SmallVector<Partial, 1> Parts = {Partial{}};
  /// Invariant terms, each with its total.
  SmallVector<std::pair<unsigned, const Expr *>, 1> Fixed = {};

  Partials &operator+=(const Partials &Other) {
    llvm::append_range(Parts, Other.Parts);
    llvm::append_range(Fixed, Other.Fixed);
    return *this;
  }
};

/// Over a vector iteration or, if BySlot is set, with a register for each slot.
std::optional<Partials> planPartials(ArrayRef<Total> Totals,
                                     PackSelector &Selector, bool BySlot);

} // namespace recombine

#endif // RECOMBINE_RULES_LOOPS_PARTIALS_H
