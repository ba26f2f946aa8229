#include "Rules/Fields/FieldSum.h"
#include "Core/Facts.h"
#include "Rules/Fields/FieldPlans.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;
using namespace recombine;

namespace {

/// Adds terms up again.
class Total {
public:
  Total(Context &Ctx, ValueType Ty, uint64_t Constant)
      : Ctx(Ctx), Ty(Ty), Constant(Constant) {}

  void add(const Term &Each) {
    Graph &G = Ctx.G;
    APInt Weight = APInt(64, Each.Weight).trunc(Ty.Bits);
    bool Subtracts = Weight.isNegative() && Sum;
    if (Subtracts)
      Weight.negate();
    Node *Value = G.resize(Each.Value, Ty.Bits, Each.Extension);
    Value = Weight.isPowerOf2()
                ? G.binary(Op::Shl, Value, Weight.logBase2())
                : G.binary(Op::Mul, Value, Weight.getZExtValue());
    Sum = Sum ? G.binary(Subtracts ? Op::Sub : Op::Add, Sum, Value) : Value;
  }

  /// Adds the cheapest of Ways, if any will do.
  bool add(ArrayRef<PartialSum> Ways) {
    SmallVector<Node *> Values;
    for (const PartialSum &Way : Ways)
      Values.push_back(Way.holds(Ty.Bits)
                           ? Ctx.G.resize(Way.Value, Ty.Bits, Way.Extension)
                           : nullptr);
    Node *Best = Ctx.cheapest(Values);
    if (!Best)
      return false;
    Constant += Ways[find(Values, Best) - Values.begin()].Correction;
    add({Best, Op::AnyExt, 1});
    return true;
  }

  Node *finish() { return Ctx.G.binary(Op::Add, Sum, Constant); }

private:
  Context &Ctx;
  const ValueType Ty;
  uint64_t Constant;
  Node *Sum = nullptr;
};

} // namespace

/// A sum that only puts unsigned fields side by side, as in reading a number
/// from its bytes, is a shuffle within the words.
static Node *sideBySide(const WeightedFields &Sum, unsigned Bits,
                        Context &Ctx) {
  const ExtendedField &Words = Sum.Words;
  Graph &G = Ctx.G;
  unsigned Factor = Words.Factor, Kept = std::min(Bits, Words.wordBits());
  if (Sum.Shift || Sum.terms() < 2 || Words.isSigned() || !isPowerOf2_32(Bits))
    return nullptr;
  SmallVector<std::optional<unsigned>, 8> Sources(Factor);
  for (auto [Index, Weight] : enumerate(Sum.Weights)) {
    unsigned Position = countr_zero<uint64_t>(Weight);
    if (!Weight)
      continue;
    if (!isPowerOf2_64(Weight) || Position % Words.bits() || Position >= Kept)
      return nullptr;
    unsigned Rank = Position / Words.bits();
    auto &Place = Sources[G.isBigEndian() ? Factor - 1 - Rank : Rank];
    if (Place)
      return nullptr;
    Place = Index;
  }
  Node *Moved = reorderFields(Ctx, Words.Packed, Sources);
  unsigned Parts = Words.wordBits() / Kept;
  return readField(
      Ctx,
      {G.bitcastToLanes(Moved, Kept), Parts, G.isBigEndian() ? Parts - 1 : 0},
      Bits, Op::ZExt);
}

/// The ways to compute a sum that is shifted right afterwards.
static SmallVector<PartialSum> weighAndShift(const WeightedFields &Sum,
                                             unsigned Bits,
                                             const SumInstructions &Ways) {
  constexpr unsigned WideBits = 32;
  if (!Sum.Shift)
    return Ways.weigh(Sum, Bits);
  SmallVector<PartialSum> Shifted;
  if (Bits + Sum.Shift > WideBits)
    return Shifted;
  for (const PartialSum &Way : Ways.weigh(Sum, WideBits)) {
    if (!Way.holds(WideBits))
      continue;
    Graph &G = Way.Value->graph();
    Node *Exact = G.binary(
        Op::Add, G.resize(Way.Value, WideBits, Way.Extension), Way.Correction);
    Shifted.push_back({G.binary(Op::LShr, Exact, Sum.Shift), Op::AnyExt});
  }
  return Shifted;
}

/// The sum of Rows as a field like them, unless that could overflow.
static std::optional<Field> addInPlace(ArrayRef<ExtendedField> Rows) {
  Field Column = Rows[0];
  for (const ExtendedField &Each : drop_begin(Rows)) {
    Column.Packed =
        Each.Packed->graph().binary(Op::Add, Column.Packed, Each.Packed);
    if (!cannotWrap(Column.Packed, Each.isSigned()))
      return std::nullopt;
  }
  return Column;
}

/// As a field twice as wide, which fewer than 256 terms cannot overflow.
static Field addWidened(ArrayRef<ExtendedField> Rows, Context &Ctx) {
  const ExtendedField &Model = Rows[0];
  unsigned Wide = 2 * Model.bits();
  Node *Sum = Ctx.G.constant(Model.Packed->Ty.dividedInto(Wide), 0);
  for (const ExtendedField &Each : Rows)
    Sum = Ctx.G.binary(Op::Add, Sum,
                       readField(Ctx, {Each.Packed, 2, Model.Index % 2}, Wide,
                                 Model.Extension));
  return {Sum, Model.Factor / 2, Model.Index / 2};
}

/// Takes out the terms that are one field of several vectors of words, and adds
/// those up in lanes twice as wide as the field, or in its own if these will
/// do. The sums of other fields share that work.
static std::optional<Term> takeColumn(Polynomial &Parts, unsigned Bits,
                                      Context &Ctx) {
  constexpr unsigned FewestRows = 3;
  using Row = Group<WeightedFields>;
  auto IsAlone = [](const Row &Each) {
    return Each.Fields.terms() == 1 && !Each.Fields.Shift &&
           Each.Fields.Weights[Each.Fields.Words.Index];
  };
  const Row *First = find_if(Parts.Weighted, IsAlone);
  if (First == Parts.Weighted.end())
    return std::nullopt;
  WeightedFields Model = First->Fields;
  const ExtendedField &Words = Model.Words;
  auto Joins = [&](const Row &Each) {
    return IsAlone(Each) && Each.Fields.Weights == Model.Weights &&
           Each.Fields.Words.Packed->Ty == Words.Packed->Ty &&
           Each.Fields.Words.Extension == Words.Extension;
  };
  SmallVector<ExtendedField> Rows;
  for (const Row &Each : make_filter_range(Parts.Weighted, Joins))
    Rows.push_back(Each.Fields.Words);
  std::optional<Field> Column = addInPlace(Rows);
  if (!Column && Rows.size() >= FewestRows && 2 * Words.bits() < Bits)
    Column = addWidened(Rows, Ctx);
  if (!Column || Rows.size() == 1 || Words.bits() >= Bits)
    return std::nullopt;
  Term Sum{readField(Ctx, *Column, Bits, Words.Extension), Op::AnyExt,
           static_cast<uint64_t>(Model.Weights[Words.Index])};
  erase_if(Parts.Weighted, Joins);
  return Sum;
}

/// Null if no instruction helps.
static Node *addUp(Polynomial &Parts, ValueType Ty, Context &Ctx,
                   const SumInstructions &Instructions) {
  Total Result(Ctx, Ty, Parts.Constant);
  bool Gains = false;
  while (std::optional<Term> Column = takeColumn(Parts, Ty.Bits, Ctx)) {
    Result.add(*Column);
    Gains = true;
  }
  auto AddGroup = [&](ArrayRef<PartialSum> Ways, ArrayRef<Term> Terms) {
    if (Result.add(Ways))
      Gains = true;
    else
      append_range(Parts.Others, Terms);
  };
  for (const auto &[Fields, Terms] : Parts.Weighted) {
    auto Ways = weighAndShift(Fields, Ty.Bits, Instructions);
    Ways.push_back({sideBySide(Fields, Ty.Bits, Ctx), Op::ZExt});
    AddGroup(Ways, Terms);
  }
  for (const auto &[Fields, Terms] : Parts.Products)
    AddGroup(Instructions.multiply(Fields, Ty.Bits), Terms);
  if (!Gains)
    return nullptr;
  for (const Term &Each : Parts.Others)
    Result.add(Each);
  return Result.finish();
}

static bool endsSum(Node *N) {
  return N->isAny(SumOps) &&
         !all_of(N->users(), [](Node *User) { return User->isAny(SumOps); });
}

/// The sums of Root's shape that read the same words as From.
static SmallVector<Node *> findSiblings(Node *Root, const Field &From) {
  constexpr unsigned MaxVisited = 512, MaxSiblings = 4;
  SetVector<Node *> Reached = sourcesOf(From);
  followUsers(Reached, MaxVisited, [](Node *N, Node *User) {
    return isShuffle(User) || User->isAny(SumOps | ExtendOps) ||
           (N->isAny(SumOps) ? User->is(Op::Compare)
                             : User->isAny(ShiftOps | OpSet{Op::Compare}));
  });
  SmallVector<Node *> Found;
  for (Node *N : Reached)
    if (N != Root && N->Ty == Root->Ty && endsSum(N) &&
        Found.size() != MaxSiblings)
      Found.push_back(N);
  return Found;
}

void recombine::planFieldSum(Node *Root, Context &Ctx,
                             const SumInstructions &Instructions) {
  if (!Root->Ty.isFixedVector() || Root->bits() < 16)
    return;
  Polynomial Parts(Root, Ctx.T);
  std::optional<Field> Read;
  if (!Parts.Weighted.empty())
    Read = Parts.Weighted[0].Fields.Words;
  else if (!Parts.Products.empty())
    Read = Parts.Products[0].Fields.Left;
  Node *Sum = addUp(Parts, Root->Ty, Ctx, Instructions);
  Ctx.offer(Root, Sum);
  if (!Sum || !Read || !endsSum(Root))
    return;

  // Sums over the same words share their reads, in old code and in new.
  Recipe Together = {{Root, Sum}};
  for (Node *Sibling : findSiblings(Root, *Read)) {
    Polynomial Own(Sibling, Ctx.T);
    if (Node *Other = addUp(Own, Root->Ty, Ctx, Instructions))
      Together.push_back({Sibling, Other});
  }
  Ctx.offer(std::move(Together));
}
