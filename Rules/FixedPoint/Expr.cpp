#include "Rules/FixedPoint/Expr.h"

using namespace llvm;
using namespace recombine;

void Expr::Profile(FoldingSetNodeID &ID) const {
  ID.AddInteger(Is);
  ID.AddPointer(Model);
  for (const Expr *Each : Operands)
    ID.AddPointer(Each);
  for (int64_t Each : Numbers)
    ID.AddInteger(Each);
}

/// Start + A * B, without undefined overflow.
static int64_t wrapping(uint64_t Start, uint64_t A, uint64_t B) {
  return static_cast<int64_t>(Start + A * B);
}

Linear &Linear::add(const Expr *E, int64_t Weight) {
  if (E->is(Expr::Constant) || (E->is(Expr::Sum) && E->Operands.size() == 1))
    return addTermsOf(E, Weight);
  Term *Same = find_if(Terms, [&](Term Each) { return Each.Value == E; });
  if (Same == Terms.end())
    Same = &Terms.emplace_back(Term{E, 0});
  Same->Weight = wrapping(Same->Weight, Weight, 1);
  if (!Same->Weight)
    Terms.erase(Same);
  return *this;
}

Linear &Linear::addTermsOf(const Expr *E, int64_t Weight) {
  if (!E->is(Expr::Constant) && !E->is(Expr::Sum))
    return add(E, Weight);
  Constant = wrapping(Constant, E->value(), Weight);
  for (auto [I, Each] : enumerate(E->Operands))
    add(Each, wrapping(0, E->weight(I), Weight));
  return *this;
}

Linear &Linear::divide(int64_t Factor) {
  Constant /= Factor;
  for (Term &Each : Terms)
    Each.Weight /= Factor;
  return *this;
}

static unsigned widestFor(const Expr &E) {
  // Bytes cannot be multiplied or shifted everywhere.
  bool Scales = E.is(Expr::Mul) || E.is(Expr::Shl) || E.is(Expr::Shr) ||
                (E.is(Expr::Sum) &&
                 any_of(E.Numbers.drop_front(),
                        [](int64_t N) { return N != 1 && N != -1; })),
       NeedsWhole = is_contained({Expr::Shr, Expr::Clamp, Expr::Min, Expr::Max,
                                  Expr::Abs, Expr::Greater, Expr::Equal},
                                 E.Is);
  unsigned Bits = E.is(Expr::Load)     ? PowerOf2Ceil(8 * E.bytes())
                  : E.is(Expr::Native) ? E.Model->operand(0)->bits()
                                       : 8U << Scales;
  // A sum of products may be a dot product.
  if (E.is(Expr::Sum) && !E.isAssembled() &&
      count_if(enumerate(E.Operands), [&](auto Term) {
        int64_t Weight = E.weight(Term.index());
        return !Term.value()->IsInvariant &&
               (Term.value()->is(Expr::Mul) || (Weight != 1 && Weight != -1));
      }) > 1)
    Bits = 32;
  for (const Expr *Each : E.Operands) {
    Bits = std::max(Bits, Each->Widest);
    while (NeedsWhole && !Each->Range.fits(Bits, true) &&
           !Each->Range.fits(Bits, false))
      Bits *= 2;
  }
  return Bits;
}

/// Fills in what matching one expression with another goes by.
static void describe(Expr &E, unsigned InputNumber) {
  E.IsInvariant =
      !E.is(Expr::Load) && !E.is(Expr::Index) && !E.is(Expr::Countdown);
  std::pair<int64_t, int64_t> Place(INT64_MAX, 0);
  if (E.is(Expr::Load))
    Place = {E.stream(), E.offset()};
  E.Form = E.is(Expr::Native)
               ? mixHash(static_cast<uint64_t>(E.Model->Opcode), E.Model->Imm)
               : mixHash(0, E.Is);
  E.Hash = mixHash(E.Form, InputNumber);
  for (int64_t Each : E.Numbers)
    E.Hash = mixHash(E.Hash, Each);
  for (const Expr *Each : E.Operands) {
    E.IsInvariant &= Each->IsInvariant;
    E.Depth = std::max(E.Depth, Each->Depth + 1);
    Place =
        std::min(Place, {std::get<0>(Each->Order), std::get<1>(Each->Order)});
    E.Hash = mixHash(E.Hash, Each->Hash);
    // A sum's terms come in the order of their addresses.
    E.Form += Each->IsInvariant ? 0 : mixHash(Each->Form, E.Is);
  }
  E.Widest = widestFor(E);
  if (E.IsInvariant)
    E.Form = E.Depth = E.Widest = 0;
  E.Order = {Place.first, Place.second, E.Depth, E.Form, E.Hash};
}

const Expr *Algebra::make(Expr::Kind Is, ArrayRef<const Expr *> Operands,
                          ArrayRef<int64_t> Numbers, Node *Model) {
  Expr Key{{}, Is, Operands, Numbers, Model};
  FoldingSetNodeID ID;
  Key.Profile(ID);
  void *Position = nullptr;
  Expr *E = All.FindNodeOrInsertPos(ID, Position);
  if (!E) {
    E = new (Arena)
        Expr{{}, Is, Operands.copy(Arena), Numbers.copy(Arena), Model};
    inferValues(*E);
    describe(*E, Is == Expr::Input && Model ? ++Inputs : 0);
    All.InsertNode(E, Position);
  }
  return E->Range.Lo == E->Range.Hi && Is != Expr::Constant
             ? constant(E->Range.Lo)
             : E;
}

/// What changes less comes second.
const Expr *Algebra::commutative(Expr::Kind Is, const Expr *A, const Expr *B) {
  auto Rank = [](const Expr *E) {
    return std::tuple(E->is(Expr::Constant), E->IsInvariant, E->Order);
  };
  return Rank(B) < Rank(A) ? make(Is, {B, A}) : make(Is, {A, B});
}

const Expr *Algebra::constant(int64_t Value) {
  return make(Expr::Constant, {}, Value);
}

const Expr *Algebra::input(Node *Value, Interval Range) {
  return make(Expr::Input, {}, {Range.Lo, Range.Hi}, Value);
}

const Expr *Algebra::index() { return make(Expr::Index, {}); }

const Expr *Algebra::countdown(int Iterations) {
  return make(Expr::Countdown, {}, int64_t{Iterations});
}

const Expr *Algebra::load(int Stream, int Offset, unsigned Bytes) {
  return make(Expr::Load, {}, {Stream, Offset, Bytes});
}

const Expr *Algebra::lookup(ArrayRef<int64_t> Bytes, const Expr *Index) {
  return make(Expr::Lookup, Index, Bytes);
}

const Expr *Algebra::native(Node *Model, ArrayRef<const Expr *> Operands) {
  return make(Expr::Native, Operands, {}, Model);
}

const Expr *Algebra::sum(Linear Parts) {
  // max(a, b) - min(a, b) -> |a - b|
  for (Linear::Term High : Parts.Terms)
    for (Linear::Term Low : Parts.Terms)
      if (High.Value->is(Expr::Max) && Low.Value->is(Expr::Min) &&
          High.Value->Operands == Low.Value->Operands &&
          !wrapping(High.Weight, Low.Weight, 1))
        if (const Expr *Gap =
                minus(Low.Value->operand(0), Low.Value->operand(1));
            Gap->Range.fits(63, /*Signed=*/true))
          return sum(Parts.add(High.Value, Low.Weight)
                         .add(Low.Value, High.Weight)
                         .add(abs(Gap), High.Weight));

  if (Parts.Terms.empty())
    return constant(Parts.Constant);
  if (Parts.Terms.size() == 1 && !Parts.Constant && Parts.Terms[0].Weight == 1)
    return Parts.Terms[0].Value;
  sort(Parts.Terms, [](Linear::Term A, Linear::Term B) {
    return A.Value->Order < B.Value->Order;
  });
  SmallVector<const Expr *> Operands;
  SmallVector<int64_t> Numbers{Parts.Constant};
  for (auto [Value, Weight] : Parts.Terms) {
    Operands.push_back(Value);
    Numbers.push_back(Weight);
  }
  return make(Expr::Sum, Operands, Numbers);
}

const Expr *Algebra::plus(const Expr *A, int64_t B) {
  return B ? sum(Linear(A).add(constant(B))) : A;
}

const Expr *Algebra::times(const Expr *A, int64_t B) {
  return sum(Linear().add(A, B));
}

const Expr *Algebra::scale(const Expr *A, int64_t B) {
  return A->is(Expr::Sum) ? make(Expr::Mul, {A, constant(B)}) : times(A, B);
}

const Expr *Algebra::minus(const Expr *A, const Expr *B) {
  return sum(Linear().add(A).add(B, -1));
}

const Expr *Algebra::mul(const Expr *A, const Expr *B) {
  if (A->is(Expr::Constant))
    std::swap(A, B);
  if (B->is(Expr::Constant))
    return times(A, B->value());
  // LLVM moves a field's shift into an invariant factor.
  for (auto [X, Y] : {std::pair(A, B), std::pair(B, A)})
    if (Y->IsInvariant && !X->IsInvariant && Y->is(Expr::Sum) &&
        Y->Operands.size() == 1 && !Y->value())
      return times(mul(X, Y->operand(0)), Y->weight(0));
  return commutative(Expr::Mul, A, B);
}

const Expr *Algebra::complement(const Expr *A) {
  return logic(Expr::Xor, A, constant(-1));
}

const Expr *Algebra::logic(Expr::Kind Which, const Expr *A, const Expr *B) {
  if (A->is(Expr::Constant))
    std::swap(A, B);
  if (!(A->MayBeSet & B->MayBeSet))
    return Which == Expr::And ? constant(0) : sum(Linear(A).addTermsOf(B));
  if (!B->is(Expr::Constant))
    return commutative(Which, A, B);

  int64_t Bits = B->value();
  if (A->is(Expr::Constant))
    return constant(Which == Expr::And  ? A->value() & Bits
                    : Which == Expr::Or ? A->value() | Bits
                                        : A->value() ^ Bits);
  if (A->is(Which) && A->operand(1)->is(Expr::Constant))
    return logic(Which, A->operand(0), logic(Which, A->operand(1), B));
  bool Covers = !(A->MayBeSet & ~Bits);
  if (Covers && Which != Expr::Xor)
    return Which == Expr::And ? A : B;
  if (Covers && !A->isMask() && isInt<17>(Bits))
    return minus(B, A);
  if (Which != Expr::And || Bits < 0 || A->isMask())
    return make(Which, {A, B});
  unsigned Width = bit_width<uint64_t>(Bits),
           First = countr_zero<uint64_t>(Bits);
  if (First && First % 8 == 0 && Width % 8 == 0 && isShiftedMask_64(Bits))
    return times(wrap(slice(A, First, Width - First), Width - First, false),
                 int64_t{1} << First);
  return isMask_64(Bits) ? wrap(A, Width, /*Signed=*/false)
                         : make(Which, {slice(A, 0, Width), B});
}

const Expr *Algebra::shl(const Expr *A, const Expr *Amount) {
  if (Amount->is(Expr::Constant))
    return times(A, static_cast<int64_t>(uint64_t{1} << Amount->value()));
  return make(Expr::Shl, {A, Amount});
}

const Expr *Algebra::shr(const Expr *A, const Expr *Amount) {
  return Amount->is(Expr::Constant) ? shr(A, Amount->value())
                                    : make(Expr::Shr, {A, Amount});
}

/// How many low bits all the numbers of a Sum leave clear.
static unsigned commonZeros(const Expr *Sum) {
  uint64_t Any = 0;
  for (int64_t Each : Sum->Numbers)
    Any |= Each;
  return countr_zero(Any);
}

const Expr *Algebra::shr(const Expr *A, unsigned Amount) {
  if (!Amount)
    return A;
  if (A->is(Expr::Shr) && A->operand(1)->is(Expr::Constant))
    return shr(A->operand(0),
               std::min<unsigned>(Amount + A->operand(1)->value(), 63));
  // A clamp of the narrower value may be done by a pack.
  if (A->is(Expr::Clamp))
    return clamp(shr(A->operand(0), Amount),
                 {A->Range.Lo >> Amount, A->Range.Hi >> Amount});
  auto DropsBytes = [&](const Expr *E) {
    return E->is(Expr::Load) && Amount % 8 == 0 && Amount < 8 * E->bytes();
  };
  auto Divides = [&](const Expr *E) {
    return E->is(Expr::Sum) && commonZeros(E) >= Amount;
  };
  if (DropsBytes(A) || (Divides(A) && A->Range.isFull()))
    return wrap(slice(A, Amount, 64 - Amount), 64 - Amount, /*Signed=*/true);
  if (A->is(Expr::Wrap) && Amount < A->bits())
    if (unsigned Left = A->bits() - Amount;
        Divides(A->operand(0)) ||
        (Amount % 8 == 0 && A->Depth < 3 &&
         slice(A->operand(0), Amount, Left)->is(Expr::Load)))
      return wrap(slice(A->operand(0), Amount, Left), Left, A->isSigned());
  if (A->is(Expr::Xor) && A->operand(1)->is(Expr::Constant) &&
      DropsBytes(A->operand(0)))
    return logic(Expr::Xor, shr(A->operand(0), Amount),
                 constant(A->operand(1)->value() >> Amount));
  // t * 257 >> 16 has one form with (t + (t >> 8)) >> 8.
  if (A->is(Expr::Sum) && !A->Range.isFull() && Amount >= 16 &&
      all_of(A->Numbers, [](int64_t N) { return N % 257 == 0; })) {
    const Expr *Once = sum(Linear(A).divide(257));
    return shr(sum(Linear().add(Once).add(shr(Once, 8))), Amount - 8);
  }
  if (A->is(Expr::Sum) && !A->Range.isFull())
    if (unsigned Zeros = std::min({commonZeros(A), Amount, 62U}))
      return shr(sum(Linear(A).divide(int64_t{1} << Zeros)), Amount - Zeros);
  return make(Expr::Shr, {A, constant(Amount)});
}

const Expr *Algebra::wrap(const Expr *A, unsigned Bits, bool Signed) {
  auto Fitted = [&](const Expr *E) -> const Expr * {
    if (Bits == 64 || E->Range.fits(Bits, Signed))
      return E;
    if (!E->IsInvariant && !E->is(Expr::Sum))
      return nullptr;
    // A narrow constant may have been read with the other sign.
    uint64_t Lo = E->Range.Lo;
    uint64_t Wanted =
        Signed ? SignExtend64(Lo, Bits) : Lo & maskTrailingOnes<uint64_t>(Bits);
    E = plus(E, static_cast<int64_t>(Wanted - Lo));
    return E->Range.fits(Bits, Signed) ? E : nullptr;
  };
  if (const Expr *Same = Fitted(A))
    return Same;
  A = slice(A, 0, Bits);
  if (const Expr *Same = Fitted(A))
    return Same;
  if (Bits == 1 && A->Range.fits(1, !Signed))
    return times(A, -1);
  if (A->is(Expr::Select) || A->is(Expr::And) || A->is(Expr::Or) ||
      A->is(Expr::Xor)) {
    SmallVector<const Expr *, 3> Operands(A->Operands);
    for (const Expr *&Each : drop_begin(Operands))
      if (Each->is(Expr::Constant))
        Each = Fitted(Each);
    if (const Expr *Same = remake(A, Operands); Same->Range.fits(Bits, Signed))
      return Same;
  }
  return make(Expr::Wrap, A, {Bits, Signed});
}

const Expr *Algebra::clamp(const Expr *A, Interval Bounds) {
  if (A->Range.isWithin(Bounds))
    return A;
  Bounds = A->Range.clamped(Bounds);
  return make(Expr::Clamp, A->is(Expr::Clamp) ? A->operand(0) : A,
              {Bounds.Lo, Bounds.Hi});
}

const Expr *Algebra::extreme(Expr::Kind Which, const Expr *A, const Expr *B) {
  if (A->is(Expr::Constant))
    std::swap(A, B);
  if (!B->is(Expr::Constant))
    return A == B ? A : commutative(Which, A, B);
  return clamp(A, Which == Expr::Min ? Interval{INT64_MIN, B->value()}
                                     : Interval{B->value(), INT64_MAX});
}

const Expr *Algebra::abs(const Expr *A) {
  return A->Range.Lo >= 0 ? A : make(Expr::Abs, A);
}

const Expr *Algebra::greater(const Expr *A, const Expr *B) {
  if (A->Range.Lo > B->Range.Hi || A->Range.Hi <= B->Range.Lo)
    return constant(A->Range.Lo > B->Range.Hi ? -1 : 0);
  return make(Expr::Greater, {A, B});
}

const Expr *Algebra::equal(const Expr *A, const Expr *B) {
  if (A == B || A->Range.Lo > B->Range.Hi || A->Range.Hi < B->Range.Lo)
    return constant(A == B ? -1 : 0);
  return commutative(Expr::Equal, A, B);
}

const Expr *Algebra::select(const Expr *Mask, const Expr *On, const Expr *Off) {
  if (Mask->is(Expr::Constant) || On == Off)
    return Mask->equals(0) ? Off : On;
  if (Mask->is(Expr::Xor) && Mask->operand(1)->equals(-1))
    return select(Mask->operand(0), Off, On);
  if (Off->equals(0))
    return logic(Expr::And, Mask, On);
  if (On->equals(-1))
    return logic(Expr::Or, Mask, Off);
  return make(Expr::Select, {Mask, On, Off});
}

const Expr *Algebra::remake(const Expr *E, ArrayRef<const Expr *> Operands) {
  if (Operands == E->Operands)
    return E;
  const Expr *A = Operands.front(), *B = Operands.back();
  switch (E->Is) {
  case Expr::Sum: {
    Linear Parts(constant(E->value()));
    for (auto [I, Each] : enumerate(Operands))
      Parts.add(Each, E->weight(I));
    return sum(Parts);
  }
  case Expr::Mul:
    return mul(A, B);
  case Expr::Shl:
    return shl(A, B);
  case Expr::Shr:
    return shr(A, B);
  case Expr::Wrap:
    return wrap(A, E->bits(), E->isSigned());
  case Expr::Clamp:
    return clamp(A, E->Range);
  case Expr::Min:
  case Expr::Max:
    return extreme(E->Is, A, B);
  case Expr::Abs:
    return abs(A);
  case Expr::Greater:
    return greater(A, B);
  case Expr::Equal:
    return equal(A, B);
  case Expr::Select:
    return select(A, Operands[1], B);
  case Expr::Lookup:
    return lookup(E->Numbers, A);
  case Expr::Native:
    return native(E->Model, Operands);
  default:
    return logic(E->Is, A, B);
  }
}
