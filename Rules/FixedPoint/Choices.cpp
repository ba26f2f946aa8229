// A clamp has many spellings: early returns, `x & ~255 ? ~x >> 31 : x`, one
// test of x + 32768. None is matched here. The choice is simplified anew for x
// below, within and above the bounds, and must give a bound, x and a bound.

#include "Rules/FixedPoint/Lift.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace llvm;
using namespace recombine;

/// E with New in place of Old, as far as a Budget of operations reaches.
static const Expr *substitute(Algebra &A, const Expr *E, const Expr *Old,
                              const Expr *New, unsigned &Budget) {
  if (!Budget || E->IsInvariant)
    return E;
  // Old + C has become a sum of Old's own terms, or is its only term.
  for (int64_t Sign : {1, -1})
    for (Linear Rest : {Linear(E), Linear().add(E)})
      if (Rest.addTermsOf(Old, -Sign).Terms.empty())
        return A.sum(Rest.add(New, Sign));
  --Budget;
  return A.remake(E, map_to_vector(E->Operands, [&](const Expr *From) {
                    return substitute(A, From, Old, New, Budget);
                  }));
}

static bool isShift(const Expr *E) {
  return E->is(Expr::Shr) && E->operand(1)->is(Expr::Constant) &&
         E->operand(1)->value() < 62 && E->operand(0)->Range.fits(62, true);
}

static bool agree(Algebra &A, const Expr *X, const Expr *Y, unsigned Bits) {
  return X == Y || A.wrap(A.sum(Linear(A.slice(X, 0, Bits))
                                    .addTermsOf(A.slice(Y, 0, Bits), -1)),
                          Bits, /*Signed=*/true)
                       ->equals(0);
}

static const Expr *asClampOf(Algebra &A, const Expr *X, const Expr *Choice,
                             unsigned Bits) {
  auto Given = [&](Interval Range) {
    // The test may come ahead of a shift.
    unsigned Shift = isShift(X) ? X->operand(1)->value() : 0, Budget = 32;
    int64_t Unit = int64_t{1} << Shift;
    const Expr *Some = A.input(nullptr, Range * Unit + Interval{0, Unit - 1});
    return std::pair(
        substitute(A, Choice, Shift ? X->operand(0) : X, Some, Budget),
        A.shr(Some, Shift));
  };
  // What the choice gives at an end of X's range is the bound on that side.
  auto Bound = [&](int64_t End, bool Signed) {
    const Expr *Value = A.wrap(Given({End, End}).first, Bits, Signed);
    return Value->is(Expr::Constant) && !agree(A, Value, A.constant(End), Bits)
               ? Value->value()
               : End;
  };
  // The very end may agree with its bound by chance, in a few low bits.
  for (int Inset : {0, 1})
    for (bool Signed : {false, true}) {
      Interval All = X->Range, Kept{Bound(All.Lo + Inset, Signed),
                                    Bound(All.Hi - Inset, Signed)};
      auto Gives = [&](Interval Range, std::optional<int64_t> Number) {
        auto [Value, Some] = Given(Range);
        return agree(A, Value, Number ? A.constant(*Number) : Some, Bits);
      };
      if (Kept.Hi - 1 > Kept.Lo && Kept.isWithin(All) &&
          Gives({Kept.Lo + 1, Kept.Hi - 1}, {}) &&
          Gives({Kept.Lo, Kept.Lo}, Kept.Lo) &&
          Gives({Kept.Hi, Kept.Hi}, Kept.Hi) &&
          (Kept.Lo == All.Lo || Gives({All.Lo, Kept.Lo - 1}, Kept.Lo)) &&
          (Kept.Hi == All.Hi || Gives({Kept.Hi + 1, All.Hi}, Kept.Hi)))
        return A.clamp(X, Kept);
    }
  return nullptr;
}

/// What a comparison with a constant may be about, outermost first.
static SmallVector<const Expr *> subjectsOf(Algebra &A, const Expr *Test) {
  const Expr *E = Test->operand(Test->operand(0)->IsInvariant);
  SmallVector<const Expr *> Subjects;
  if (E->is(Expr::Wrap))
    E = E->operand(0);
  Subjects.push_back(E);
  const Expr *Limit = Test->operand(!Test->operand(0)->IsInvariant);
  // x + 32768 < 65536 tests x, whatever constant x has of its own.
  if (E->is(Expr::Sum) && Limit->is(Expr::Constant) &&
      isInt<62>(Limit->value())) {
    Subjects.push_back(A.plus(E, -(Limit->value() + 1) / 2));
    Subjects.push_back(A.sum(Linear(E).add(A.constant(E->value()), -1)));
  }
  return Subjects;
}

/// The ranges of a choice's sides ignore its test. Where it is all made of one
/// byte, each value of that is tried instead.
static const Expr *narrowedByTrying(Algebra &A, const Expr *Choice) {
  constexpr unsigned MostDepth = 8;
  auto [Stream, Offset, Depth, Form, Hash] = Choice->Order;
  if (Choice->Range.fits(8, false) || Choice->Range.fits(8, true) ||
      !Choice->Range.fits(16, true) || Stream == INT64_MAX || Depth > MostDepth)
    return Choice;
  const Expr *Byte =
      A.load(static_cast<int>(Stream), static_cast<int>(Offset), 1);
  for (int Value = 0; Value <= UINT8_MAX; ++Value)
    if (unsigned Budget = 64;
        !substitute(A, Choice, Byte, A.constant(Value), Budget)
             ->Range.fits(8, false))
      return Choice;
  return A.wrap(Choice, 8, /*Signed=*/false);
}

const Expr *recombine::simplifyChoice(Algebra &A, const Expr *Mask,
                                      const Expr *On, const Expr *Off,
                                      unsigned Bits) {
  if (Mask->is(Expr::Xor) && Mask->operand(1)->equals(-1))
    return simplifyChoice(A, Mask->operand(0), Off, On, Bits);
  const Expr *Choice = A.select(Mask, On, Off);
  if ((!Mask->is(Expr::Greater) && !Mask->is(Expr::Equal)) || Mask->IsInvariant)
    return Choice;

  const Expr *High = Mask->operand(0), *Low = Mask->operand(1);
  if (High->is(Expr::Constant) || Low->is(Expr::Constant)) {
    SmallVector<const Expr *> Subjects = subjectsOf(A, Mask);
    for (const Expr *Arm : {On, Off})
      if (Arm = Arm->is(Expr::Clamp) ? Arm->operand(0) : Arm; isShift(Arm)) {
        const Expr *Whole = Arm->operand(0);
        Subjects.push_back(
            A.shr(Whole->is(Expr::Wrap) ? Whole->operand(0) : Whole,
                  Arm->operand(1)));
      }
    for (const Expr *X : Subjects)
      if (X->Range.fits(63, true) && !X->is(Expr::Constant))
        if (const Expr *Clamp = asClampOf(A, X, Choice, Bits))
          return Clamp;
  }
  if (Mask->is(Expr::Equal))
    return Choice;
  auto Gives = [&](const Expr *IfGreater, const Expr *Otherwise) {
    return agree(A, On, IfGreater, Bits) && agree(A, Off, Otherwise, Bits);
  };
  if (Gives(High, Low) || Gives(Low, High))
    return A.extreme(Gives(High, Low) ? Expr::Max : Expr::Min, High, Low);
  if (const Expr *Gap = A.minus(High, Low); Gap->Range.fits(63, true)) {
    if (Gives(Gap, A.minus(Low, High)))
      return A.abs(Gap);
    if (Gives(Gap, A.constant(0)))
      return A.clamp(Gap, {0, INT64_MAX});
  }
  return narrowedByTrying(A, Choice);
}
