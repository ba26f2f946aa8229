#include "Rules/Loops/Partials.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace llvm;
using namespace recombine;

namespace {

using Way = Partials;

class Planner {
public:
  Planner(ArrayRef<Total> Totals, PackSelector &S, bool BySlot)
      : Totals(Totals), S(S), A(S.A), Unit(S.Unit),
        Apart(BySlot ? S.Tiles.Slots : 1) {}

  std::optional<Way> plan() {
    SmallVector<SmallVector<unsigned, 4>> Alike;
    auto KindOf = [&](unsigned I) {
      return std::tuple(Totals[I].Opcode, bitsOf(I), Totals[I].Operand->Form);
    };
    for (unsigned I = 0; I != Totals.size(); ++I) {
      auto *Own = find_if(
          Alike, [&](auto &Group) { return KindOf(Group[0]) == KindOf(I); });
      (Own == Alike.end() ? Alike.emplace_back() : *Own).push_back(I);
    }
    Way All{{}};
    for (auto &Group : Alike) {
      sort(Group, [&](unsigned X, unsigned Y) {
        return std::pair(Totals[X].Operand->Order, X) <
               std::pair(Totals[Y].Operand->Order, Y);
      });
      Choice Ways = choice();
      Ways.offer([&] {
        Way Each{{}};
        for (unsigned Owner : Group)
          Each += alone(Owner);
        return Each;
      });
      if (Group.size() > 1)
        Ways.offer([&] {
          return lanewise(
              map_to_vector<4>(Group,
                               [&](unsigned I) { return Totals[I].Operand; }),
              Group, A.constant(1));
        });
      All += Ways.take();
    }
    return costOf(All) == HUGE_VAL ? std::nullopt : std::optional(All);
  }

private:
  unsigned bitsOf(unsigned Owner) const { return Totals[Owner].Bits; }

  Cost costOf(const Way &Of) const {
    SmallVector<Node *> All;
    for (const Partial &Each : Of.Parts) {
      if (Each.Values.empty())
        return HUGE_VAL;
      append_range(All, Each.Values);
    }
    // Each accumulator takes an operation and a register, and work at the end.
    return All.empty()
               ? 0
               : Unit.costOf(All).value_or(HUGE_VAL) + 1.25 * All.size();
  }

  Choice<Way> choice() const {
    return {S.Log, [this](const Way &Of) { return costOf(Of); }};
  }

  /// Combines up to Most registers at a time whose lanes have the same owners.
  void combine(Partial &P, unsigned Most) const {
    unsigned Period =
        P.Owners.size() / std::gcd(P.Owners.size(), BlockBits / P.Bits);
    size_t Run = P.Values.size() / Apart;
    Registers Fewer;
    for (auto [I, Each] : enumerate(P.Values))
      if (I % Run % (Most * Period) < Period)
        Fewer.push_back(Unit.as(Each, P.Bits));
      else
        Fewer[Fewer.size() - Period + I % Period] = Unit.binary(
            P.Opcode, P.Bits, Fewer[Fewer.size() - Period + I % Period], Each);
    P.Values = Fewer;
  }

  /// Adds registers while their lanes hold the sums, widens them, and so on.
  Way fold(Partial P) {
    auto Holds = [&](Interval Range) {
      return Range.fits(P.Bits, true) || Range.fits(P.Bits, false);
    };
    if (P.Values.empty() || P.Bits >= bitsOf(P.Owners[0])) {
      combine(P, P.Values.size());
      return {{P}};
    }
    unsigned Most = 1;
    while (Most < P.Values.size() / Apart &&
           Holds(P.Range * Interval{1, Most + 1}))
      ++Most;
    combine(P, Most);
    P.Range = P.Range * Interval{1, Most};
    if (!Holds(P.Range) || (P.Range.Hi <= 0 && P.Range.Lo < 0)) {
      P.Values = S.each(P.Values, [&](ArrayRef<Node *> From) {
        return Unit.binary(Op::Sub, P.Bits, Unit.constant(P.Bits, 0), From[0]);
      });
      P.Range = P.Range * -1;
      P.Scale = A.times(P.Scale, -1);
    }
    if (!Holds(P.Range))
      return {};

    Partial Wide = P;
    Wide.Bits *= 2;
    Wide.Values.clear();
    for (Node *Each : P.Values)
      append_range(
          Wide.Values,
          Unit.widen(Each, P.Bits, P.Range.Lo < 0 ? Op::SExt : Op::ZExt));
    // How far a sum can stay narrow depends on the plan's size, so this choice
    // is made anew.
    Way Best = fold(Wide);
    if (P.Owners.size() > 1)
      return Best;
    auto Across = [&](unsigned Count, function_ref<Node *(Node *)> Add) {
      Wide.Values =
          S.each(P.Values, [&](ArrayRef<Node *> From) { return Add(From[0]); });
      Wide.Bits = P.Bits * Count;
      Wide.Range = P.Range * Count;
      if (Way Other = fold(Wide); costOf(Other) < costOf(Best))
        Best = Other;
    };
    if (Unit.has(FixedOp::SumOfDistances, P.Bits, P.Range.Lo < 0))
      Across(8, [&](Node *V) {
        return Unit.compute(FixedOp::SumOfDistances, 8, false, V,
                            Unit.constant(8, 0));
      });
    Node *Ones = Unit.constant(P.Bits, 1);
    for (DotForm Form : Unit.dots())
      if (Form.Bits == P.Bits && P.Range.fits(P.Bits, Form.FirstSigned))
        Across(Form.Count,
               [&](Node *V) { return Unit.dot(Form, V, Ones, nullptr); });
      else if (Form.Bits == P.Bits && P.Range.fits(P.Bits, Form.SecondSigned))
        Across(Form.Count,
               [&](Node *V) { return Unit.dot(Form, Ones, V, nullptr); });
    return Best;
  }

  bool fillsRegisters(const Pack &Terms, unsigned Bits) const {
    return S.Tiles.Slots / Apart * Terms.size() * Bits % BlockBits == 0;
  }

  /// With a lane for each term.
  Way lanewise(const Pack &Terms, ArrayRef<unsigned> Owners,
               const Expr *Scale) {
    Op Opcode = Totals[Owners[0]].Opcode;
    bool Compares = MinMaxOps.contains(Opcode);
    unsigned Need = bitsOf(Owners[0]);
    Choice Ways = choice();
    for (unsigned Bits = 8; Bits <= std::max<unsigned>(PowerOf2Ceil(Need), 8);
         Bits *= 2)
      Ways.offer(
          [&]() -> Way {
            bool Signed = !fits(Terms, Bits, false);
            if (!fillsRegisters(Terms, Bits) ||
                (Signed && !fits(Terms, Bits, true) &&
                 (Compares || Bits < Need)))
              return {};
            Partial P{
                S.select(Terms, Compares ? Lanes(Bits) : Lanes(Bits, Need)),
                Bits,
                rangeOf(Terms),
                SmallVector<unsigned, 4>(Owners),
                Opcode,
                Scale};
            if (Opcode == Op::Add)
              return fold(P);
            if (Compares)
              P.Opcode = Opcode == Op::SMin || Opcode == Op::UMin
                             ? (Signed ? Op::SMin : Op::UMin)
                             : (Signed ? Op::SMax : Op::UMax);
            combine(P, P.Values.size());
            return {{P}};
          },
          Bits < 64 || Ways.cost() == HUGE_VAL || !fits(Terms, 16, true));
    return Ways.take();
  }

  Way distances(const Pack &Terms, unsigned Owner, const Expr *Scale) {
    auto Sides = S.distanceOf(Terms, 8, /*Signed=*/false);
    if (!Sides || !fillsRegisters(Terms, 8) ||
        !Unit.has(FixedOp::SumOfDistances, 8, false))
      return {};
    return fold({S.each({S.select(Sides->first, 8), S.select(Sides->second, 8)},
                        [&](ArrayRef<Node *> From) {
                          return Unit.compute(FixedOp::SumOfDistances, 8, false,
                                              From[0], From[1]);
                        }),
                 64,
                 {0, 8 * UINT8_MAX},
                 {Owner},
                 Op::Add,
                 Scale});
  }

  Way products(const Pack &Terms, unsigned Owner, const Expr *Scale,
               DotForm Form, bool Swapped, bool MayCorrect) {
    auto Dot = S.fitToDot(Terms, Form, Swapped);
    if (!Dot || !fillsRegisters(Terms, Form.Bits) ||
        (!MayCorrect && !isInvariant(Dot->Correction)))
      return {};
    Interval Range{0, 0};
    for (auto [X, Y] : zip(Dot->First, Dot->Second))
      Range = Range.hull(X && Y ? A.mul(X, Y)->Range * Form.Count : Range);
    unsigned Bits = Form.Count * Form.Bits;
    if (Form.Saturates && !Range.fits(Bits, /*Signed=*/true))
      return {};
    return fold({S.each({S.select(Dot->First, Form.Bits),
                         S.select(Dot->Second, Form.Bits)},
                        [&](ArrayRef<Node *> From) {
                          return Unit.dot(Form, From[0], From[1], nullptr);
                        }),
                 Bits,
                 Range,
                 {Owner},
                 Op::Add,
                 Scale}) +=
           sum(Dot->Correction, Owner, Scale, /*MayCorrect=*/false);
  }

  /// Of all Terms into one sum.
  Way sum(const Pack &Terms, unsigned Owner, const Expr *Scale,
          bool MayCorrect = true) {
    if (isInvariant(Terms)) {
      Way Result{{}};
      for (const Expr *Each : Terms)
        Result.Fixed.emplace_back(Owner, A.mul(Each, Scale));
      return Result;
    }
    Choice Ways = choice();
    Ways.offer([&] { return lanewise(Terms, Owner, Scale); });
    Ways.offer([&] { return distances(Terms, Owner, Scale); });
    if (allMembers(factorsOf(A, Terms).second,
                   [](auto *E) { return E->equals(0) || E->equals(1); }))
      return Ways.take();
    for (DotForm Form : Unit.dots())
      for (bool Swapped : {false, true})
        if (!Form.OnlyAdds &&
            (!Swapped || Form.FirstSigned != Form.SecondSigned))
          Ways.offer([&] {
            return products(Terms, Owner, Scale, Form, Swapped, MayCorrect);
          });
    return Ways.take();
  }

  /// Each term where its member lies in the record, with zeros for the others.
  /// That takes masks in place of shuffles.
  Pack spacedOut(const Pack &Terms) const {
    int64_t Stream = std::get<0>(Terms[0]->Order);
    if (Stream == INT64_MAX)
      return {};
    const auto &Of = S.Code.Streams[Stream];
    int Size = std::abs(Of.Step), Count = Size / Of.LaneBytes;
    if (Size > BlockBytes || !isPowerOf2_32(Size) ||
        Count <= static_cast<int>(Terms.size()))
      return {};
    Pack Spaced(Count, A.constant(0));
    for (const Expr *Each : Terms) {
      const Expr *&Place =
          Spaced[static_cast<uint64_t>(std::get<1>(Each->Order) - Of.First) /
                 Of.LaneBytes % Count];
      if (!Place->equals(0))
        return {};
      Place = Each;
    }
    return Spaced;
  }

  /// Like terms side by side, with or without their invariant factors.
  Way sumByTerms(unsigned Owner, bool KeepsWeights) {
    Linear Parts(Totals[Owner].Operand);
    Way Result{{}, {{Owner, A.constant(Parts.Constant)}}};
    SmallVector<std::pair<const Expr *, Pack>> Groups;
    for (auto [Value, Weight] : Parts.Terms) {
      const Expr *Whole = A.times(Value, Weight);
      auto [Term, Scale] = factorsOf(A, Whole);
      if (!Scale->IsInvariant)
        std::tie(Term, Scale) = std::pair(Value, A.constant(Weight));
      if (KeepsWeights)
        std::tie(Term, Scale) = std::pair(Whole, A.constant(1));
      auto *Own = find_if(Groups, [&](auto &Group) {
        return Group.first == Scale &&
               factorsOf(A, Group.second[0]).first->Form ==
                   factorsOf(A, Term).first->Form;
      });
      (Own == Groups.end() ? Groups.emplace_back(Scale, Pack()) : *Own)
          .second.push_back(Term);
    }
    for (const auto &Group : Groups) {
      Choice Ways = choice();
      Ways.offer([&] { return sum(Group.second, Owner, Group.first); });
      if (Pack Spaced = spacedOut(Group.second); !Spaced.empty())
        Ways.offer([&] { return sum(Spaced, Owner, Group.first); });
      Result += Ways.take();
    }
    return Result;
  }

  Way alone(unsigned Owner) {
    const Expr *Operand = Totals[Owner].Operand, *One = A.constant(1);
    if (Totals[Owner].Opcode != Op::Add)
      return lanewise({Operand}, Owner, One);
    Choice Ways = choice();
    for (bool KeepsWeights : {false, true})
      Ways.offer([&] { return sumByTerms(Owner, KeepsWeights); });
    S.Log.bePatient();
    Ways.offer([&] { return sum({Operand}, Owner, One); },
               Operand->Operands.size() < ManyTerms || Ways.cost() == HUGE_VAL);
    return Ways.take();
  }

  ArrayRef<Total> Totals;
  PackSelector &S;
  Algebra &A;
  VectorUnit &Unit;
  /// The runs of registers that must not be added to each other.
  const unsigned Apart;
};

} // namespace

std::optional<Partials> recombine::planPartials(ArrayRef<Total> Totals,
                                                PackSelector &Selector,
                                                bool BySlot) {
  return Planner(Totals, Selector, BySlot).plan();
}
