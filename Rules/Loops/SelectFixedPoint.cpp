// Right shifts, clamps and distances, and the fixed-point instructions that do
// them along with their operands.

#include "Rules/Loops/PackSelector.h"
#include <numeric>

using namespace llvm;
using namespace recombine;

Registers PackSelector::fixed(FixedOp Which, unsigned Bits, bool Signed,
                              const Pack &X, const Pack &Y) {
  if (!fits(X, Bits, Signed) || !fits(Y, Bits, Signed) ||
      !Unit.has(Which, Bits, Signed))
    return {};
  return each({select(X, Bits), select(Y, Bits)}, [&](ArrayRef<Node *> From) {
    return Unit.compute(Which, Bits, Signed, From[0], From[1]);
  });
}

namespace {

/// (X * Y + Addend) >> Shift
struct ShiftedProduct {
  const Expr *X, *Y;
  int64_t Addend;
  unsigned Shift;
};

} // namespace

static ShiftedProduct asProduct(Algebra &A, const Expr *Value, unsigned Shift) {
  Linear Parts(Value);
  // (t + (t >> j)) >> k is t * (2^j + 1) >> (j + k), as in dividing by 255.
  for (auto [Term, Weight] : Parts.Terms)
    if (Weight == 1 && Term->is(Expr::Shr) &&
        Term->operand(1)->is(Expr::Constant) && Term->operand(1)->value() < 32)
      if (Linear Left = Linear(Parts).add(Term, -1);
          A.sum(Left) == Term->operand(0)) {
        unsigned Inner = Term->operand(1)->value();
        return {Term->operand(0), A.constant((int64_t{1} << Inner) + 1), 0,
                Shift + Inner};
      }
  int64_t Addend = std::exchange(Parts.Constant, 0), Common = 0;
  if (Parts.Terms.size() == 1) {
    auto [X, Y] = factorsOf(A, A.sum(Parts));
    return {X, Y, Addend, Shift};
  }
  for (Linear::Term Each : Parts.Terms)
    Common = isInt<32>(Each.Weight) ? std::gcd(Common, Each.Weight) : 1;
  return {A.sum(Parts.divide(Common)), A.constant(Common), Addend, Shift};
}

/// Scales each member's factors so that the instruction's own shift does.
Registers PackSelector::highProduct(const Pack &Values, const Pack &Amounts,
                                    unsigned Bits, FixedOp Which, bool Signed) {
  bool Rounds = Which != FixedOp::MulHigh && Which != FixedOp::MulFraction,
       MustFit = Which == FixedOp::MulFraction ||
                 Which == FixedOp::MulFractionRounded;
  unsigned Own = Bits - (Which != FixedOp::MulHigh), Total = Own;
  SmallVector<ShiftedProduct> Products;
  for (auto [Value, Amount] : zip(Values, Amounts)) {
    if (Value && (!Amount->is(Expr::Constant) || Value->IsInvariant ||
                  Amount->value() >= 2 * Bits || Value->Range.isFull()))
      return {};
    Products.push_back(Value ? asProduct(A, Value, Amount->value())
                             : ShiftedProduct{});
    Total = std::max(Total, Products.back().Shift);
  }
  // A plain shift does as well as a product with one.
  if (Total >= Own + (Rounds ? 1 : Bits) ||
      (!Rounds && all_equal(Amounts) &&
       all_of(Products, [](ShiftedProduct Each) {
         return !Each.X || Each.Y->equals(1);
       })))
    return {};

  Pack First, Second, After;
  for (auto [X, Y, Addend, Shift] : Products) {
    int64_t Unit = int64_t{1} << Shift;
    if (X) {
      // The addend goes into the first factor, or is added to the result.
      Addend -= Rounds * Unit / 2;
      if (Y->is(Expr::Constant) && isInt<63>(Addend) &&
          Addend % Y->value() == 0 &&
          (Addend % Unit ||
           A.plus(X, Addend / Y->value())->Range.fits(Bits, Signed)))
        X = A.plus(X, std::exchange(Addend, 0) / Y->value());
      if (Addend % Unit ||
          (Addend && Which == FixedOp::MulFractionRoundedSaturating))
        return {};
      for (; Shift != Total; ++Shift)
        if (A.times(Y, 2)->Range.fits(Bits, Signed))
          Y = A.times(Y, 2);
        else
          X = A.times(X, 2);
      if (MustFit && X->Range.Lo == minIntN(Bits) &&
          Y->Range.Lo == minIntN(Bits))
        return {};
    }
    First.push_back(X);
    Second.push_back(Y);
    After.push_back(A.constant(Addend / Unit));
  }
  Registers High = shiftLanes(
      Signed ? Op::AShr : Op::LShr, fixed(Which, Bits, Signed, First, Second),
      Pack(Values.size(), A.constant(Total - Own)), Bits);
  return binary(Op::Add, Bits, High, select(After, Bits));
}

/// Of (a + b) >> 1 or (a + b + 1) >> 1.
Registers PackSelector::average(const Pack &Values, unsigned Bits,
                                bool Signed) {
  SumTable Table(A, Values);
  Interval Bias = rangeOf(Table.Rest);
  if (Table.Columns.size() != 2 || Bias.Lo != Bias.Hi || !Bias.fits(1, false))
    return {};
  return fixed(Bias.Lo ? FixedOp::Average : FixedOp::HalvingAdd, Bits, Signed,
               Table.Columns[0], Table.Columns[1]);
}

Registers PackSelector::shiftAsGiven(const Pack &Values, const Pack &Amounts,
                                     Lanes In) {
  unsigned Bits = In.Bits;
  Interval By = rangeOf(Amounts);
  Choice Ways = choice();
  if (By.Hi + In.Need <= Bits)
    Ways.offer([&] {
      return shiftLanes(
          Op::LShr,
          select(Values, {Bits, In.Need + static_cast<unsigned>(By.Hi)}),
          Amounts, Bits);
    });
  for (bool Signed : {false, true}) {
    // All that is left after so many steps is the sign.
    if (fits(Values, Bits, Signed) && (Signed || By.Hi < Bits))
      Ways.offer([&] {
        return shiftLanes(
            Signed ? Op::AShr : Op::LShr, select(Values, Bits),
            mapMembers(Amounts,
                       [&](auto *E) { return A.clamp(E, {0, Bits - 1}); }),
            Bits);
      });
    if (By.Lo == 1 && By.Hi == 1)
      Ways.offer([&] { return average(Values, Bits, Signed); });
    if ((Bits == 16 || Bits == 32) && By.Hi > 1)
      for (FixedOp Which :
           {FixedOp::MulHigh, FixedOp::MulFraction, FixedOp::MulFractionRounded,
            FixedOp::MulFractionRoundedWrapping})
        if (Unit.has(Which, Bits, Signed))
          Ways.offer([&] {
            return highProduct(Values, Amounts, Bits, Which, Signed);
          });
  }
  return Ways.take();
}

Registers PackSelector::shiftRight(const Pack &Values, const Pack &Amounts,
                                   Lanes In) {
  Choice Ways = choice();
  Ways.offer([&] { return shiftAsGiven(Values, Amounts, In); });
  if (!allMembers(Amounts, [](auto *E) { return E->is(Expr::Constant); }))
    return Ways.take();
  Interval By = rangeOf(Amounts);

  Pack Skipped, Left, Evened;
  for (auto [Value, Amount] : zip(Values, Amounts)) {
    // Whole bytes need not be loaded at all.
    unsigned Skip = Value && byteOf(Value, Amount->value() / 8)
                        ? Amount->value() / 8 * 8
                        : 0;
    Skipped.push_back(Value ? A.shr(Value, Skip) : nullptr);
    Left.push_back(Value ? A.constant(Amount->value() - Skip) : nullptr);
    Evened.push_back(Value ? A.shl(Value, A.constant(By.Hi - Amount->value()))
                           : nullptr);
  }
  if (Skipped != Values)
    Ways.offer([&] { return shiftAsGiven(Skipped, Left, In); });
  // Lanes can be multiplied by different numbers where they cannot be shifted
  // so.
  if (By.Lo != By.Hi && By.Hi < In.Bits && !rangeOf(Evened).isFull())
    Ways.offer([&] {
      return shiftAsGiven(
          Evened, mapMembers(Amounts, [&](auto) { return A.constant(By.Hi); }),
          In);
    });
  return Ways.take();
}

/// Values, clamped to what such lanes hold.
Registers PackSelector::saturate(const Pack &Values, unsigned Bits,
                                 bool Signed) {
  if (fits(Values, Bits, Signed))
    return select(Values, Bits);
  if (Bits == 64)
    return {};
  Choice Ways = choice();
  Ways.offer([&] {
    return narrow(select(mapMembers(Values,
                                    [&](auto *E) {
                                      return A.clamp(
                                          E, Interval::ofLane(2 * Bits, true));
                                    }),
                         2 * Bits),
                  Bits, Signed ? Saturation::Signed : Saturation::Unsigned);
  });

  const Expr *Leader = leaderOf(Values);
  if (Leader->is(Expr::Shr) && Signed && Bits > 8) {
    SmallVector<Pack, 3> Operands = operandsOf(A, Values, Leader);
    Ways.offer([&] {
      return highProduct(Operands[0], Operands[1], Bits,
                         FixedOp::MulFractionRoundedSaturating, true);
    });
  }
  if (!Leader->is(Expr::Sum) || rangeOf(Values).isFull())
    return Ways.take();
  SumTable Table(A, Values);
  for (DotForm Form : Unit.dots())
    if (Form.Saturates && Signed && Form.Count * Form.Bits == Bits &&
        Table.Columns.size() == Form.Count)
      for (bool Swapped : {false, true})
        Ways.offer([&] {
          return dots(Table.Columns, Table.Rest, Form, Swapped, Bits,
                      /*Clamps=*/true);
        });
  // One term, plus or minus all the others.
  Table.Columns.push_back(Table.Rest);
  for (unsigned I = 0; I != std::min<size_t>(Table.Columns.size(), 3); ++I) {
    SmallVector<Pack> Others(Table.Columns);
    Others.erase(Others.begin() + I);
    for (int Sign : {1, -1})
      if (Pack Rest = mapMembers(addColumns(A, Others),
                                 [&](auto *E) { return A.times(E, Sign); });
          fits(Table.Columns[I], Bits, Signed) && fits(Rest, Bits, Signed))
        Ways.offer([&] {
          return binary(Sign > 0 ? (Signed ? Op::SAddSat : Op::UAddSat)
                                 : (Signed ? Op::SSubSat : Op::USubSat),
                        Bits, select(Table.Columns[I], Bits),
                        select(Rest, Bits));
        });
  }
  return Ways.take();
}

Registers PackSelector::clamp(const Pack &P, const Pack &Values, unsigned Bits,
                              bool Signed) {
  if (!fits(P, Bits, Signed))
    return {};
  Interval Lane = Interval::ofLane(Bits, Signed);
  Registers Result = saturate(Values, Bits, Signed);
  auto Limit = [&](Op Opcode, int64_t Interval::*End) {
    if (any_of(zip(P, Values), [&](auto Member) {
          auto [Each, Value] = Member;
          return Each && Each->Range.*End != Value->Range.clamped(Lane).*End;
        }))
      Result = binary(
          Opcode, Bits, Result,
          select(
              mapMembers(P, [&](auto *E) { return A.constant(E->Range.*End); }),
              Bits));
  };
  Limit(Signed ? Op::SMax : Op::UMax, &Interval::Lo);
  Limit(Signed ? Op::SMin : Op::UMin, &Interval::Hi);
  return Result;
}

std::optional<std::pair<Pack, Pack>>
PackSelector::distanceOf(const Pack &P, unsigned Bits, bool Signed) {
  if (!allMembers(P, [](auto *E) { return E->is(Expr::Abs) || E->equals(0); }))
    return std::nullopt;
  auto Side = [&](int Sign) {
    return mapMembers(P, [&](const Expr *E) {
      Linear All(E->is(Expr::Abs) ? E->operand(0) : E), Own;
      for (auto [Value, Weight] : All.Terms)
        if ((Weight > 0) == (Sign > 0))
          Own.add(A.times(Value, Sign), Weight);
      if ((All.Constant > 0) == (Sign > 0))
        Own.add(A.constant(All.Constant), Sign);
      return A.sum(Own);
    });
  };
  std::pair Sides(Side(1), Side(-1));
  if (Bits == 64 || !fits(Sides.first, Bits, Signed) ||
      !fits(Sides.second, Bits, Signed))
    return std::nullopt;
  return Sides;
}

Registers PackSelector::absolute(const Pack &P, const Pack &Values,
                                 unsigned Bits) {
  Choice Ways = choice();
  if (fits(Values, Bits, /*Signed=*/true))
    Ways.offer([&] {
      return each(select(Values, Bits), [&](ArrayRef<Node *> From) {
        return G.make(Op::Abs, Unit.lanes(Bits), Unit.as(From[0], Bits));
      });
    });
  for (bool Signed : {false, true})
    if (auto Sides = distanceOf(P, Bits, Signed))
      Ways.offer([&] {
        return fixed(FixedOp::Distance, Bits, Signed, Sides->first,
                     Sides->second);
      });
  return Ways.take();
}
