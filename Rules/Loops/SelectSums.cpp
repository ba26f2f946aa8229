// Sums and products, by plain arithmetic or by the target's dot products.

#include "Rules/Loops/Partials.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace llvm;
using namespace recombine;

static bool isZero(const Pack &P) {
  return allMembers(P, [](const Expr *E) { return E->equals(0); });
}

static bool isConstant(const Pack &P) {
  return allMembers(P, [](const Expr *E) { return E->is(Expr::Constant); });
}

Registers PackSelector::multiply(const Pack &X, const Pack &Y, Lanes In) {
  unsigned Bits = In.Bits, Half = Bits / 2;
  Choice Ways = choice();
  unsigned Zeros = Bits;
  for (const Expr *Each : Y)
    Zeros =
        std::min<unsigned>(Zeros, Each ? countr_zero(Each->MayBeSet) : Bits);
  if (Zeros >= In.Need)
    return select(Pack(X.size(), A.constant(0)), In);
  Registers Values = select(X, {Bits, In.Need - Zeros});
  bool IsShift = allMembers(Y, [&](const Expr *E) {
    return E->is(Expr::Constant) && isPowerOf2_64(E->value()) &&
           Log2_64(E->value()) < Bits;
  });
  if (isConstant(Y)) {
    auto Map = [&](auto Compute) {
      return select(mapMembers(Y,
                               [&](const Expr *E) {
                                 return A.constant(Compute(E->value()));
                               }),
                    Bits);
    };
    if (rangeOf(Y).isWithin({-1, 1})) {
      Registers Signs = Map([](int64_t N) { return N >> 1; });
      Ways.offer([&] {
        return binary(Op::Sub, Bits,
                      binary(Op::Xor, Bits,
                             binary(Op::And, Bits, Values,
                                    Map([](int64_t N) { return -!!N; })),
                             Signs),
                      Signs);
      });
    }
    if (IsShift)
      Ways.offer([&] {
        return binary(Op::Shl, Bits, Values,
                      Map([](int64_t N) { return Log2_64(N); }));
      });
  }
  Ways.offer([&] {
    return each({Values, select(Y, In)}, [&](ArrayRef<Node *> From) {
      // LLVM would make shifts of it, which are dearer if they differ by lane.
      return Unit.binary(Op::Mul, Bits, From[0],
                         IsShift ? Unit.fence(From[1]) : From[1]);
    });
  });
  for (bool Signed : {false, true}) {
    if (Bits == 8 || IsShift || !fits(X, Half, Signed) ||
        !fits(Y, Half, Signed))
      continue;
    Ways.offer([&] {
      return spread(X, Bits, {select(X, Half), select(Y, Half)},
                    [&](ArrayRef<Node *> From) {
                      return Unit.multiplyWide(From[0], From[1], Half, Signed);
                    });
    });
    if (Bits == 64)
      Ways.offer([&] {
        return each({select(X, {Bits, Half}), select(Y, {Bits, Half})},
                    [&](ArrayRef<Node *> From) {
                      return Unit.multiplyLow(From[0], From[1], Signed);
                    });
      });
  }
  return Ways.take();
}

Registers PackSelector::addUp(ArrayRef<Pack> Columns, Lanes In) {
  SmallVector<Pack> Added, Taken;
  for (const Pack &Each : Columns) {
    bool IsNegative = !isInvariant(Each) && allMembers(Each, [](const Expr *E) {
      return E->equals(0) ||
             (E->is(Expr::Sum) &&
              all_of(E->Numbers, [](int64_t N) { return N <= 0; }));
    });
    if (IsNegative)
      Taken.push_back(
          mapMembers(Each, [&](auto *E) { return A.times(E, -1); }));
    else if (!isZero(Each))
      Added.push_back(Each);
  }
  Registers Total =
      select(Added.empty() ? Pack(Columns[0].size()) : Added[0], In);
  for (const Pack &Each : drop_begin(Added, !Added.empty()))
    Total = binary(Op::Add, In.Bits, Total, select(Each, In));
  for (const Pack &Each : Taken)
    Total = binary(Op::Sub, In.Bits, Total, select(Each, In));
  return Total;
}

/// a * w + b * w -> (a + b) * w, and likewise a - b.
Registers PackSelector::factored(const SumTable &Table, Lanes In) {
  SmallVector<std::pair<Pack, SmallVector<Pack>>> Groups;
  auto Negated = [&](const Pack &P) {
    return mapMembers(P, [&](auto *E) { return A.times(E, -1); });
  };
  for (const Pack &Each : Table.Columns) {
    auto [X, Y] = factorsOf(A, Each);
    if (!isInvariant(Y))
      std::tie(X, Y) = std::pair(
          Each, mapMembers(Each, [&](auto) { return A.constant(1); }));
    for (auto [Value, Whole] : zip(X, Each))
      Value = Value ? Value : Whole;
    auto *Same = find_if(Groups, [&, Opposite = Negated(Y)](auto &Group) {
      return Group.first == Y || Group.first == Opposite;
    });
    if (Same == Groups.end())
      Groups.push_back({Y, {X}});
    else
      Same->second.push_back(Same->first == Y ? X : Negated(X));
  }
  if (Groups.size() == Table.Columns.size())
    return {};
  if (Groups.size() == 1 && isZero(Table.Rest))
    return multiply(addColumns(A, Groups[0].second), Groups[0].first, In);
  SmallVector<Pack> Products;
  for (auto &[Weights, Columns] : Groups) {
    Pack &Product = Products.emplace_back(addColumns(A, Columns));
    for (auto [Value, Weight] : zip(Product, Weights))
      Value = Value ? A.mul(Value, Weight) : nullptr;
  }
  Products.push_back(Table.Rest);
  return addUp(Products, In);
}

/// The middle of E's range, such that the middles of a sum's terms add up to
/// it.
static int64_t centerOf(const Expr *E) {
  if (!E->Range.fits(33, /*Signed=*/true))
    return 0;
  if (!E->is(Expr::Sum))
    return (E->Range.Lo + E->Range.Hi + 1) >> 1;
  uint64_t Sum = E->value();
  for (auto [I, Term] : enumerate(E->Operands))
    Sum += static_cast<uint64_t>(E->weight(I)) * centerOf(Term);
  return static_cast<int64_t>(Sum);
}

std::optional<PackSelector::DotOperands>
PackSelector::fitToDot(const Pack &Terms, DotForm Form, bool Swapped,
                       bool Centered) {
  auto [First, Second] = factorsOf(A, Terms);
  if (Form.OnlyAdds &&
      !allMembers(Second, [](auto *E) { return E->equals(1); }))
    return std::nullopt;
  Pack Correction;
  for (auto [X, Y] : zip(First, Second)) {
    Linear Lost;
    // (x - b) * y + b * y
    auto Fit = [&](const Expr *&Factor, const Expr *Other, bool Signed) {
      Interval Lane = Interval::ofLane(Form.Bits, Signed), Own = Factor->Range;
      bool Fits = Own.isWithin(Lane);
      if (Factor->IsInvariant || !Own.fits(33, true) ||
          (Fits && !(Centered && Signed && Other->IsInvariant)))
        return Fits;
      for (int64_t Bias :
           {Signed ? centerOf(Factor) : Lane.Lo - Lane.Hi / 2 - 1,
            Own.Hi - Lane.Hi, Own.Lo - Lane.Lo})
        if (const Expr *Moved = A.plus(Factor, -Bias);
            Moved->Range.isWithin(Lane)) {
          Factor = Moved;
          Lost.add(Other, Bias);
          return true;
        }
      return false;
    };
    if (X && !(Fit(X, Y, Swapped ? Form.SecondSigned : Form.FirstSigned) &&
               Fit(Y, X, Swapped ? Form.FirstSigned : Form.SecondSigned)))
      return std::nullopt;
    Correction.push_back(Y ? A.sum(Lost) : nullptr);
  }
  if (Swapped)
    std::swap(First, Second);
  return DotOperands{First, Second, Correction};
}

/// Whether the terms' first factors come more or less straight from memory, or
/// are the distances of two that do.
static bool isNearlyLoaded(Algebra &A, const Pack &Terms) {
  return allMembers(factorsOf(A, Terms).first, [](const Expr *E) {
    while (E->Operands.size() == 1 && (E->is(Expr::Sum) || E->is(Expr::Wrap)))
      E = E->operand(0);
    return isLoaded(E, 8) || (E->is(Expr::Abs) && E->Depth == 2);
  });
}

/// Whether more than a sign or, if Shifts is set, a shift would do for the
/// factors.
static bool multiplies(Algebra &A, const Pack &Terms, bool Shifts = false) {
  return !allMembers(factorsOf(A, Terms).second, [&](const Expr *Y) {
    return Y->is(Expr::Constant) && (Y->Range.isWithin({-1, 1}) ||
                                     (Shifts && isPowerOf2_64(Y->value())));
  });
}

/// A dot product pays for real products, or for neighbours in memory.
static bool suitsDot(Algebra &A, const Pack &Terms) {
  return multiplies(A, Terms) || isNearlyLoaded(A, Terms);
}

/// Takes Form.Count of the Columns at a time, as far as they suit it.
Registers PackSelector::dots(ArrayRef<Pack> Columns, const Pack &Rest,
                             DotForm Form, bool Swapped, Lanes In,
                             bool Clamps) {
  bool AreSums = any_of(Columns, [](const Pack &Each) {
    return leaderOf(Each)->is(Expr::Sum) && leaderOf(Each)->Operands.size() > 1;
  });
  // Sums of bytes lose their own corrections only if all of them are centered.
  bool Centered = AreSums && !all_of(Columns, [&](const Pack &Each) {
                    return fits(Each, Form.Bits, true);
                  });
  SmallVector<Pack> Left = {Rest};
  SmallVector<std::pair<Pack, DotOperands>> Suited;
  for (const Pack &Each : Columns)
    if (auto Operands = suitsDot(A, Each) || AreSums
                            ? fitToDot(Each, Form, Swapped, Centered)
                            : std::nullopt)
      Suited.emplace_back(Each, *Operands);
    else
      Left.push_back(Each);
  // One alone can decide for itself.
  while (Columns.size() > 1 && Suited.size() % Form.Count == 1)
    Left.push_back(Suited.pop_back_val().first);
  if (Suited.size() == 1 && allMembers(Columns[0], [&](const Expr *E) {
        return E->equals(0) || factorsOf(A, E).second->equals(1);
      }))
    return {};
  if (Suited.empty() || (Form.OnlyAdds && Suited.size() % Form.Count))
    return {};

  SmallVector<std::pair<Pack, Pack>> Chunks;
  for (unsigned Start = 0; Start < Suited.size(); Start += Form.Count) {
    auto &[First, Second] = Chunks.emplace_back();
    for (unsigned Member = 0; Member != Rest.size(); ++Member) {
      Interval Sum{0, 0};
      for (unsigned I = Start; I != Start + Form.Count; ++I) {
        const Expr *Zero = Rest[Member] ? A.constant(0) : nullptr;
        bool IsPadding = I >= Suited.size();
        First.push_back(IsPadding ? (Swapped ? Zero : nullptr)
                                  : Suited[I].second.First[Member]);
        Second.push_back(IsPadding ? (Swapped ? nullptr : Zero)
                                   : Suited[I].second.Second[Member]);
        if (First.back() && Second.back())
          Sum = Sum + First.back()->Range * Second.back()->Range;
      }
      if (Form.Saturates && !Clamps && !Sum.fits(In.Bits, /*Signed=*/true))
        return {};
    }
  }
  for (auto &[Column, Operands] : Suited)
    Left.push_back(Operands.Correction);

  Pack Others = addColumns(A, Left);
  if (Clamps && (Chunks.size() > 1 || !isZero(Others)))
    return {};
  Registers Total = isZero(Others) ? Registers() : select(Others, In);
  if (!isZero(Others) && Total.empty())
    return {};
  for (auto &[First, Second] : Chunks) {
    SmallVector<Registers, 3> Operands = {selectOrGather(First, Form.Bits),
                                          selectOrGather(Second, Form.Bits)};
    if (!Total.empty())
      Operands.push_back(Total);
    Total = each(Operands, [&](ArrayRef<Node *> From) {
      return Unit.dot(Form, From[0], From[1],
                      From.size() > 2 ? From[2] : nullptr);
    });
    if (Total.empty())
      break;
  }
  return Total;
}

/// In lanes of 32 bits. Each slot's terms lie side by side, as in a reduction,
/// and the last steps add up four slots at once.
Registers PackSelector::sumAcross(const Expr *Sum) {
  constexpr unsigned Bits = 32;
  std::optional<Partials> All =
      planPartials(Total{Op::Add, Bits, Sum}, *this, /*BySlot=*/true);
  if (!All)
    return {};
  Registers Slots;
  for (const Partial &Each : All->Parts) {
    // The upper half of a wider lane must add nothing.
    if (Each.Bits != Bits && !Each.Range.fits(Bits / 2, /*Signed=*/false))
      return {};
    Registers Own = Each.Values;
    bool Subtracts = Each.Scale->equals(-1) && !Slots.empty();
    if (!Subtracts)
      Own = binary(Op::Mul, Bits, Own,
                   Registers(Own.size(), invariant({Each.Scale}, Bits)[0]));
    Slots = Slots.empty()
                ? Own
                : binary(Subtracts ? Op::Sub : Op::Add, Bits, Slots, Own);
  }
  for (unsigned Zipped : {Bits, 2 * Bits}) {
    Registers Fewer;
    for (size_t I = 0; I < Slots.size(); I += 2) {
      auto [Low, High] =
          Unit.zip(Slots[I], Slots[std::min(I + 1, Slots.size() - 1)], Zipped);
      Fewer.push_back(Unit.binary(Op::Add, Bits, Low, High));
    }
    Slots = Fewer;
  }
  Linear Rest;
  for (const Expr *Each : make_second_range(All->Fixed))
    Rest.add(Each);
  return binary(Op::Add, Bits, Slots, invariant({A.sum(Rest)}, Bits));
}

Registers PackSelector::sum(const Pack &P, Lanes In) {
  SumTable Table(A, P);
  ArrayRef<Pack> Columns = Table.Columns;
  Choice Ways = choice();
  if (P.size() == 1 && In.Bits == 32 && Columns.size() >= ManyTerms) {
    Ways.offer([&] { return sumAcross(P[0]); });
    if (Ways.cost() < HUGE_VAL && Columns.size() >= 2 * ManyTerms)
      return Ways.take();
  }
  if (Columns.size() == 1 && isZero(Table.Rest)) {
    auto Factors = factorsOf(A, P);
    Ways.offer([&] { return multiply(Factors.first, Factors.second, In); });
  }
  SmallVector<Pack> All(Columns);
  All.push_back(Table.Rest);
  Ways.offer([&] { return factored(Table, In); });
  Ways.offer([&] { return addUp(All, In); },
             Ways.cost() == HUGE_VAL || Columns.size() == 1);

  size_t Loaded = count_if(
             Columns,
             [&](const Pack &Each) { return isNearlyLoaded(A, Each); }),
         Products = count_if(Columns, [&](const Pack &Each) {
           return multiplies(A, Each, /*Shifts=*/true);
         });
  for (DotForm Form : Unit.dots()) {
    // Bytes are paired cheaply only on their way from memory.
    if (Form.Count * Form.Bits != In.Bits ||
        !(Loaded > 1 || Products > 1 ||
          (Products && Columns.size() == 1 && (Form.Bits > 8 || Loaded))))
      continue;
    Cost Before = Ways.cost();
    Ways.offer([&] { return dots(Columns, Table.Rest, Form, false, In); });
    Ways.offer([&] { return dots(Columns, Table.Rest, Form, true, In); },
               Form.FirstSigned != Form.SecondSigned && Ways.cost() == Before);
    if (Form.Count != 2 || Loaded < 3 || Form.Bits != 16)
      continue;
    // Without a byte shuffle, every second field is the easier pair.
    if (Unit.shuffles().LookupPrices.empty()) {
      SmallVector<Pack> Crossed(Columns);
      for (unsigned I = 0; I + 2 < Crossed.size(); I += 4)
        std::swap(Crossed[I + 1], Crossed[I + 2]);
      Ways.offer([&] { return dots(Crossed, Table.Rest, Form, false, In); });
      continue;
    }
    // Pairs of bytes in one step, and pairs of those in the next.
    SmallVector<Pack> Pairs;
    for (unsigned I = 0; I < Columns.size(); I += 2)
      Pairs.push_back(addColumns(A, Columns.drop_front(I).take_front(2)));
    if (none_of(Pairs, [](const Pack &Each) { return isInvariant(Each); }))
      Ways.offer([&] { return dots(Pairs, Table.Rest, Form, false, In); });
  }
  return Ways.take();
}
