#include "Rules/Loops/Pack.h"

using namespace llvm;
using namespace recombine;

Interval recombine::rangeOf(const Pack &P) {
  Interval All{INT64_MAX, INT64_MIN};
  for (const Expr *Each : P)
    if (Each)
      All = All.hull(Each->Range);
  return All;
}

const Expr *recombine::leaderOf(const Pack &P) {
  const Expr *Leader = nullptr;
  for (const Expr *Each : P)
    if (Each && !Each->IsInvariant && (!Leader || Each->Depth > Leader->Depth))
      Leader = Each;
  return Leader;
}

/// How well two expressions would share a pack.
static unsigned likeness(const Expr *A, const Expr *B) {
  return 4 * (A->Form == B->Form) + 2 * (A->Is == B->Is) +
         (std::get<0>(A->Order) == std::get<0>(B->Order)) + (A == B);
}

static bool commutes(const Expr *E) {
  if (E->is(Expr::Native))
    return E->Model->isAny({Op::FAdd, Op::FMul, Op::FMA}) ||
           (E->Model->is(Op::Intrinsic) && E->Operands.size() == 3);
  return is_contained({Expr::Mul, Expr::And, Expr::Or, Expr::Xor, Expr::Min,
                       Expr::Max, Expr::Equal},
                      E->Is);
}

static bool isUnsignedWrap(const Expr *E) {
  return E->is(Expr::Wrap) && !E->isSigned();
}

static bool isFloatSum(const Expr *E) {
  return E->is(Expr::Native) && E->Model->isAny({Op::FAdd, Op::FSub});
}

static SmallVector<const Expr *, 3> operandsLike(Algebra &A, const Expr *E,
                                                 const Expr *Leader) {
  Expr::Kind Kind = isUnsignedWrap(Leader) ? Expr::And : Leader->Is;
  if (Kind == Expr::And && isUnsignedWrap(E))
    return {E->operand(0), A.constant(Interval::ofLane(E->bits(), false).Hi)};
  if (E->is(Kind) && !isUnsignedWrap(E) &&
      (E->Model == Leader->Model || (isFloatSum(E) && isFloatSum(Leader) &&
                                     E->Model->Ty == Leader->Model->Ty &&
                                     E->Model->Flags == Leader->Model->Flags)))
    return SmallVector<const Expr *, 3>(E->Operands);
  switch (Kind) {
  case Expr::And:
    return {E, A.constant(static_cast<int64_t>(E->MayBeSet))};
  case Expr::Or:
  case Expr::Xor:
  case Expr::Shl:
  case Expr::Shr:
    return {E, A.constant(0)};
  case Expr::Min:
  case Expr::Max:
    return {E, E};
  case Expr::Select:
    return {A.constant(-1), E, nullptr};
  case Expr::Abs:
    if (E->Range.Lo < 0)
      return {};
    [[fallthrough]];
  case Expr::Wrap:
  case Expr::Clamp:
    return {E};
  default:
    return {};
  }
}

SmallVector<Pack, 3> recombine::operandsOf(Algebra &A, const Pack &P,
                                           const Expr *Leader) {
  SmallVector<const Expr *, 3> Model = operandsLike(A, Leader, Leader);
  SmallVector<Pack, 3> Operands(Model.size());
  for (const Expr *Each : P) {
    SmallVector<const Expr *, 3> Own(Model.size());
    if (Each)
      Own = operandsLike(A, Each, Leader);
    if (Own.empty())
      return {};
    if (Each && commutes(Each) && Each->Is == Leader->Is &&
        likeness(Own[0], Model[1]) + likeness(Own[1], Model[0]) >
            likeness(Own[0], Model[0]) + likeness(Own[1], Model[1]))
      std::swap(Own[0], Own[1]);
    for (auto [Into, Operand] : zip(Operands, Own))
      Into.push_back(Operand);
  }
  return Operands;
}

SumTable::SumTable(Algebra &A, const Pack &P) {
  SmallVector<SmallVector<Linear::Term, 4>> Rows;
  for (const Expr *Each : P) {
    Linear Fixed = Each ? Linear(Each) : Linear();
    auto &Row = Rows.emplace_back(Fixed.Terms);
    erase_if(Row, [](Linear::Term T) { return T.Value->IsInvariant; });
    erase_if(Fixed.Terms, [](Linear::Term T) { return !T.Value->IsInvariant; });
    Rest.push_back(Each ? A.sum(Fixed) : nullptr);
  }
  auto Longest =
      *max_element(Rows, [](auto &X, auto &Y) { return X.size() < Y.size(); });
  Columns.assign(Longest.size(),
                 mapMembers(P, [&](auto) { return A.constant(0); }));
  for (auto [Member, Row] : enumerate(Rows)) {
    // The taps of a filter go by their order, even where they meet.
    bool InOrder = equal(Row, Longest, [](Linear::Term X, Linear::Term Y) {
      return X.Value->Form == Y.Value->Form;
    });
    SmallVector<std::tuple<int, unsigned, unsigned>> Matches;
    for (auto [I, Term] : enumerate(Row))
      for (auto [J, Model] : enumerate(Longest))
        if (!InOrder || I == J)
          Matches.emplace_back(-likeness(Term.Value, Model.Value), I, J);
    sort(Matches);
    for (auto [Unlikeness, I, J] : Matches)
      if (Row[I].Weight && Columns[J][Member]->equals(0))
        Columns[J][Member] =
            A.times(Row[I].Value, std::exchange(Row[I].Weight, 0));
  }
}

Pack recombine::addColumns(Algebra &A, ArrayRef<Pack> Columns) {
  Pack Sums;
  for (unsigned Member = 0; Member != Columns[0].size(); ++Member) {
    Linear Parts;
    for (const Pack &Each : Columns)
      if (Each[Member])
        Parts.add(Each[Member]);
    Sums.push_back(Columns[0][Member] ? A.sum(Parts) : nullptr);
  }
  return Sums;
}

std::pair<const Expr *, const Expr *> recombine::factorsOf(Algebra &A,
                                                           const Expr *Term) {
  if (Term->equals(0))
    return {nullptr, Term};
  int64_t Weight = 1;
  if (Term->is(Expr::Sum) && Term->Operands.size() == 1 && !Term->value())
    std::tie(Term, Weight) = std::pair(Term->operand(0), Term->weight(0));
  if (Term->is(Expr::Mul) &&
      (Weight == 1 || Weight == -1 || Term->operand(1)->IsInvariant))
    return {Term->operand(0), A.times(Term->operand(1), Weight)};
  return {Term, A.constant(Weight)};
}

std::pair<Pack, Pack> recombine::factorsOf(Algebra &A, const Pack &Terms) {
  Pack First, Second;
  const Expr *Leader = leaderOf(Terms);
  auto Model = Leader ? factorsOf(A, Leader) : std::pair(Leader, Leader);
  for (const Expr *Each : Terms) {
    auto [X, Y] = Each ? factorsOf(A, Each) : std::pair(Each, Each);
    if (X && Model.first && !Y->IsInvariant &&
        likeness(X, Model.second) + likeness(Y, Model.first) >
            likeness(X, Model.first) + likeness(Y, Model.second))
      std::swap(X, Y);
    First.push_back(X);
    Second.push_back(Y);
  }
  return {First, Second};
}

std::optional<std::pair<int, int>> recombine::byteOf(const Expr *E,
                                                     unsigned Index) {
  auto ByteOf = [](uint64_t Bits, unsigned I) { return Bits >> 8 * I & 0xFF; };
  if (Index >= 8)
    return std::nullopt;
  if (!ByteOf(E->MayBeSet, Index))
    return std::pair(-1, 0);
  if (E->is(Expr::Load))
    return std::pair(E->stream(), E->offset() + Index);
  if (E->is(Expr::Wrap) && 8 * (Index + 1) <= E->bits())
    return byteOf(E->operand(0), Index);
  if (E->Operands.size() == 2 && E->operand(1)->is(Expr::Constant)) {
    int64_t By = E->operand(1)->value();
    if (E->is(Expr::Shr) && By % 8 == 0)
      return byteOf(E->operand(0), Index + By / 8);
    if (E->is(Expr::And) && ByteOf(By, Index) == 0xFF)
      return byteOf(E->operand(0), Index);
  }
  if (!E->isAssembled() || ByteOf(E->value(), Index))
    return std::nullopt;
  std::optional<std::pair<int, int>> Found;
  for (auto [I, Term] : enumerate(E->Operands)) {
    unsigned Start = Log2_64(E->weight(I));
    if (!ByteOf(Term->MayBeSet << Start, Index))
      continue;
    if (Found || Start % 8)
      return std::nullopt;
    Found = byteOf(Term, Index - Start / 8);
    if (!Found)
      return std::nullopt;
  }
  return Found;
}
