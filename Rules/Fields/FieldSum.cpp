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
  Total(Context &Ctx, Shape Ty, uint64_t Constant)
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
  const Shape Ty;
  uint64_t Constant;
  Node *Sum = nullptr;
};

} // namespace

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

/// Takes out the terms that are one field of several vectors of words, and adds
/// those up in lanes twice as wide as the field. The sums of a field and of the
/// next but one share that work.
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
  // Fewer than 256 terms are read, so the wider lanes cannot overflow.
  unsigned Wide = 2 * Words.bits();
  if (Wide >= Bits || count_if(Parts.Weighted, Joins) < FewestRows)
    return std::nullopt;

  Node *Sum = nullptr;
  for (const Row &Each : make_filter_range(Parts.Weighted, Joins)) {
    Node *Next = readField(Ctx, {Each.Fields.Words.Packed, 2, Words.Index % 2},
                           Wide, Words.Extension);
    Sum = Sum ? Ctx.G.binary(Op::Add, Sum, Next) : Next;
  }
  Term Column{readField(Ctx, {Sum, Words.Factor / 2, Words.Index / 2}, Bits,
                        Words.Extension),
              Op::AnyExt, static_cast<uint64_t>(Model.Weights[Words.Index])};
  erase_if(Parts.Weighted, Joins);
  return Column;
}

/// Null if no instruction helps.
static Node *addUp(Polynomial &Parts, Shape Ty, Context &Ctx,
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
  for (const auto &[Fields, Terms] : Parts.Weighted)
    AddGroup(weighAndShift(Fields, Ty.Bits, Instructions), Terms);
  for (const auto &[Fields, Terms] : Parts.Products)
    AddGroup(Instructions.multiply(Fields, Ty.Bits), Terms);
  if (!Gains)
    return nullptr;
  for (const Term &Each : Parts.Others)
    Result.add(Each);
  return Result.finish();
}

/// The sums of Root's shape that read the same words as From.
static SmallVector<Node *> findSiblings(Node *Root, const Field &From) {
  constexpr unsigned MaxVisited = 512, MaxSiblings = 4;
  SetVector<Node *> Reached = sourcesOf(From);
  SmallVector<Node *> Found;
  for (unsigned I = 0; I != Reached.size() && I != MaxVisited; ++I) {
    Node *N = Reached[I];
    auto GoesOn = [](Node *User) { return User->isAny(SumOps); };
    if (N != Root && N->isAny(SumOps) && N->Ty == Root->Ty &&
        !all_of(N->users(), GoesOn) && Found.size() != MaxSiblings)
      Found.push_back(N);
    for (Node *User : N->users())
      if (isMove(User) || User->isAny(SumOps | ExtendOps) ||
          (!N->isAny(SumOps) && User->isAny(ShiftOps)))
        Reached.insert(User);
  }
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
  Node *Sum = addUp(Parts, Root->Ty, Ctx, Instructions);
  Ctx.offer(Root, Sum);
  if (!Sum || !Read ||
      all_of(Root->users(), [](Node *User) { return User->isAny(SumOps); }))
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
