#include "Rules/Loops/PackSelector.h"
#include "Rules/FixedPoint/Lift.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace llvm;
using namespace recombine;

unsigned PackSelector::registersFor(const Pack &P, unsigned Bits) const {
  return divideCeil(Tiles.Slots * P.size() * Bits, BlockBits);
}

Choice<Registers> PackSelector::choice() {
  return {Log, [this](const Registers &Way) {
            return Unit.costOf(Way).value_or(HUGE_VAL);
          }};
}

Registers
PackSelector::each(ArrayRef<Registers> Operands,
                   function_ref<Node *(ArrayRef<Node *>)> Compute) const {
  Registers Results;
  if (any_of(Operands, [](const Registers &Each) { return Each.empty(); }))
    return {};
  for (unsigned I = 0; I != Operands[0].size(); ++I)
    if (!Results.emplace_back(Compute(map_to_vector<3>(
            Operands, [&](const Registers &Each) { return Each[I]; }))))
      return {};
  return Results;
}

Registers PackSelector::binary(Op Opcode, unsigned Bits, const Registers &X,
                               const Registers &Y) {
  return each({X, Y}, [&](ArrayRef<Node *> From) {
    return Unit.binary(Opcode, Bits, From[0], From[1]);
  });
}

Registers
PackSelector::spread(const Pack &P, unsigned Bits, ArrayRef<Registers> Narrow,
                     function_ref<VectorUnit::Pair(ArrayRef<Node *>)> Widen) {
  Registers Wide;
  if (each(Narrow, [&](ArrayRef<Node *> From) {
        append_range(Wide, Widen(From));
        return Wide.back();
      }).empty())
    return {};
  Wide.truncate(registersFor(P, Bits));
  return Wide;
}

Registers PackSelector::widened(const Pack &P, Lanes In) {
  unsigned Half = In.Bits / 2;
  bool IsLoose = In.Need <= Half || rangeOf(P).isWithin({-1, 0});
  if (!IsLoose && !fits(P, Half, false) && !fits(P, Half, true))
    return {};
  Op Extension = IsLoose                ? Op::AnyExt
                 : fits(P, Half, false) ? Op::ZExt
                                        : Op::SExt;
  return spread(P, In.Bits, convert(P, {Half, In.Need}, true, false),
                [&](ArrayRef<Node *> From) {
                  return Unit.widen(From[0], Half, Extension);
                });
}

Registers PackSelector::narrow(const Registers &Wide, unsigned Bits,
                               Saturation How) {
  Registers Narrow;
  for (unsigned I = 0; I < Wide.size(); I += 2)
    if (!Narrow.emplace_back(
            Unit.narrow(Wide[I], Wide[std::min<size_t>(I + 1, Wide.size() - 1)],
                        Bits, How)))
      return {};
  return Narrow;
}

Registers PackSelector::narrowed(const Pack &P, Lanes In) {
  auto From = [&](const Pack &Values, unsigned Need, Saturation How) {
    return narrow(convert(Values, {2 * In.Bits, Need}, false, true), In.Bits,
                  How);
  };
  if (!Unit.narrowsBySaturating() || In.Bits == 32)
    return From(P, In.Need, Saturation::None);
  if (fits(P, In.Bits, /*Signed=*/true))
    return From(P, 2 * In.Bits, Saturation::Signed);
  // One mask may do for several steps.
  if (In.Bits == 8)
    return From(mapMembers(P, [&](auto *E) { return A.wrap(E, 8, false); }), 16,
                Saturation::Unsigned);
  Registers Packed = fits(P, In.Bits, /*Signed=*/false)
                         ? From(P, 2 * In.Bits, Saturation::Unsigned)
                         : Registers();
  return Packed.empty() ? From(P, In.Need, Saturation::None) : Packed;
}

Registers PackSelector::convert(const Pack &P, Lanes In, bool MayWiden,
                                bool MayNarrow) {
  bool IsInvariant = isInvariant(P);
  unsigned Freedom = IsInvariant ? 0 : MayWiden + 2 * MayNarrow;
  // These bound the time that an unusual loop can take.
  constexpr size_t MostPacks = 1 << 13, MostRegisters = 128;
  if (Selected.size() == MostPacks || registersFor(P, In.Bits) > MostRegisters)
    return {};
  // Until it is known, a pack that needs itself finds no way.
  auto [Known, IsNew] = Selected.try_emplace({P, In.Bits, In.Need, Freedom});
  if (!IsNew)
    return Known->second;
  if (IsInvariant)
    return Known->second = invariant(P, In.Bits);
  --Log.Patience;
  SaveAndRestore Place(Log.Place,
                       uint64_t{In.Bits << 16 | In.Need << 8 | Freedom});
  for (const Expr *Each : P)
    Log.Place = mixHash(Log.Place, Each ? Each->Hash : 0);
  if (!Freedom)
    return Known->second = direct(P, In);

  const Expr *Leader = leaderOf(P);
  unsigned Widest = 0;
  for (const Expr *Each : P)
    Widest = std::max(Widest, Each ? Each->Widest : 0);
  Choice Ways = choice();
  Ways.offer([&] { return widened(P, In); }, MayWiden && In.Bits > 8);
  // A long computation is better done in half as many registers.
  Ways.offer([&] { return convert(P, In, false, false); },
             Ways.cost() == HUGE_VAL || Widest >= In.Bits || Leader->Depth < 3);
  Ways.offer([&] { return narrowed(P, In); },
             MayNarrow && In.Bits < 64 &&
                 (Ways.cost() == HUGE_VAL ||
                  (Widest > In.Bits && In.Bits < 32 && Leader->Depth)));
  return Known->second = Ways.take();
}

Registers PackSelector::invariant(const Pack &P, unsigned Bits) {
  // Unused lanes follow the others, which may make a splat.
  const Expr *const *Some = find_if(P, [](const Expr *E) { return E; });
  const Expr *Filler = Some == P.end() ? A.constant(0) : *Some;
  auto Scalars = map_to_vector(P, [&](const Expr *E) {
    return G.resize(evaluate(E ? E : Filler, G), Bits);
  });
  bool IsConstant =
      all_of(Scalars, [](Node *N) { return N->is(Op::Constant); });
  unsigned Count = BlockBits / Bits,
           Period = P.size() / std::gcd(P.size(), Count);
  Registers Result;
  for (unsigned First = 0; Result.size() != registersFor(P, Bits);
       First += Count) {
    if (Result.size() >= Period) {
      Result.push_back(Result[Result.size() - Period]);
      continue;
    }
    auto All = map_to_vector<64>(seq(Unit.lanes(Bits).Lanes), [&](unsigned I) {
      return Scalars[(First + I % Count) % P.size()];
    });
    Result.push_back(
        IsConstant
            ? G.constant(Unit.lanes(Bits),
                         map_to_vector<64>(
                             All, [](Node *N) { return *N->splatValue(); }))
        : all_equal(All) ? G.splat(All[0], Unit.lanes(Bits))
                         : G.make(Op::Build, Unit.lanes(Bits), All));
  }
  return Result;
}

Registers PackSelector::counted(const Pack &P, unsigned Bits) {
  ValueType Ty = Unit.lanes(Bits);
  bool CountsDown = leaderOf(P)->is(Expr::Countdown);
  unsigned Count = BlockBits / Bits;
  Registers Result;
  for (unsigned Index = 0; Index != registersFor(P, Bits); ++Index) {
    Node *Steps = G.repeating(
        Ty, map_to_vector<64>(seq(Ty.Lanes), [&](unsigned I) {
          int64_t Own = Tiles.iteration(
              static_cast<int>(I / Count),
              static_cast<int>((Index * Count + I % Count) / P.size()));
          return CountsDown ? Tiles.iterations() - 1 - Own : Own;
        }));
    Result.push_back(
        CountsDown
            ? Steps
            : G.binary(Op::Add,
                       Unit.priced(G.splat(G.resize(Code.Index, Bits), Ty), 2),
                       Steps));
  }
  return Result;
}

Registers PackSelector::direct(const Pack &P, Lanes In) {
  for (Expr::Kind Counter : {Expr::Index, Expr::Countdown})
    if (allMembers(P, [&](auto *E) { return E->is(Counter); }))
      return counted(P, In.Bits);
  auto Record = map_to_vector(P, [&](auto *E) { return Member{E, In}; });
  if (allMembers(P, [&](const Expr *E) {
        return E->IsInvariant || isLoaded(E, In.Need);
      }))
    return gather(Record);
  const Expr *Leader = leaderOf(P);
  bool Diverges = !allMembers(P, [&](auto *E) { return E->Is == Leader->Is; }),
       Repeats = Leader->Depth > 1 && count(P, Leader) > 1;
  Choice Ways = choice();
  Ways.offer([&] { return operation(P, In); });
  Ways.offer([&] { return gather(Record); },
             P.size() > 1 && (Diverges || Repeats || Ways.cost() == HUGE_VAL));
  return Ways.take();
}

Registers PackSelector::selectOrGather(const Pack &P, Lanes In) {
  const Expr *Leader = leaderOf(P);
  Choice Ways = choice();
  Ways.offer([&] { return select(P, In); });
  Ways.offer(
      [&] {
        return gatherPlanes(
            map_to_vector(P, [&](auto *E) { return Member{E, In}; }));
      },
      Leader && Leader->Depth > 2);
  return Ways.take();
}
