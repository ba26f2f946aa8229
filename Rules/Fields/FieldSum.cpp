#include "Rules/Fields/FieldSum.h"
#include "Core/Facts.h"
#include "Rules/Common/Gather.h"

using namespace llvm;
using namespace recombine;

Node *FieldProducts::alignedRight() const {
  unsigned Factor = Right.Factor;
  return Right.Packed->graph().shuffle(
      Right.Packed, maskOf(Right.Packed->lanes(), [&](unsigned I) {
        return I / Factor * Factor + Partners[I % Factor];
      }));
}

namespace {

/// Weight times Value, which is first resized to the sum's width by Extension.
struct Term {
  Node *Value;
  Op Extension;
  uint64_t Weight;
};

template <typename Sum> struct Group {
  Sum Fields;
  SmallVector<Term, 4> Terms;
};

/// An expression as a constant and weighted terms, modulo its width.
class Polynomial {
public:
  Polynomial(Node *Root, const Target &T) : T(T), Bits(Root->bits()) {
    add({Root, Op::AnyExt, 1}, /*IsRoot=*/true);
  }

  SmallVector<Group<WeightedFields>, 2> Weighted;
  SmallVector<Group<FieldProducts>, 2> Products;
  SmallVector<Term> Others;
  uint64_t Constant = 0;

private:
  static bool sameWords(const ExtendedField &A, const ExtendedField &B) {
    return A.Packed == B.Packed && A.Factor == B.Factor &&
           A.Extension == B.Extension;
  }

  static uint64_t valueOf(const APInt &Value, Op Extension) {
    return Extension == Op::SExt ? Value.getSExtValue() : Value.getZExtValue();
  }

  std::optional<ExtendedField> asField(Node *N, Op Extension) const {
    if (Extension != Op::AnyExt)
      if (std::optional<Field> Plain = matchField(N, T))
        return ExtendedField{*Plain, Extension};
    std::optional<ExtendedField> Found = matchExtendedField(N, T);
    // Zeros above a field's sign bits make it a different number.
    if (Found && Found->isSigned() && Extension == Op::ZExt)
      return std::nullopt;
    return Found;
  }

  /// As asField(); or a sum or difference of bytes, such as a centred sample,
  /// as a field of the same operation on all the bytes.
  std::optional<ExtendedField> asFactor(Node *N, Op Extension) const {
    if (std::optional<ExtendedField> Plain = asField(N, Extension))
      return Plain;
    if (N->is(Op::SExt) && Extension != Op::ZExt)
      return asFactor(N->operand(0), Op::SExt);
    if (!N->isAny({Op::Add, Op::Sub}) || Extension == Op::ZExt ||
        N->bits() < 16 || !fitsIn(N, 15, true))
      return std::nullopt;
    Graph &G = N->graph();
    std::optional<ExtendedField> A = matchExtendedField(N->operand(0), T);
    std::optional<ExtendedField> B = matchExtendedField(N->operand(1), T);
    const APInt *Constant = N->constantOperand(1);
    auto IsLikeA = [&](const ExtendedField &Each) {
      return Each.bits() == 8 && Each.Factor == A->Factor &&
             Each.Index == A->Index;
    };
    if (!A || !IsLikeA(*A) || A->Factor > 4 ||
        !(Constant || (B && IsLikeA(*B))))
      return std::nullopt;
    Node *Left = G.resize(A->Packed, 16, A->Extension);
    A->Packed =
        G.binary(N->Opcode, Left,
                 Constant ? G.constant(Left->Ty, Constant->getZExtValue())
                          : G.resize(B->Packed, 16, B->Extension));
    A->Extension = Op::SExt;
    return A;
  }

  void addWeighted(const ExtendedField &From, const Term &Whole) {
    auto *Into = find_if(Weighted, [&](const Group<WeightedFields> &Each) {
      return sameWords(Each.Fields.Words, From);
    });
    if (Into == Weighted.end()) {
      Into = &Weighted.emplace_back();
      Into->Fields = {From, SmallVector<int64_t, 4>(From.Factor)};
    }
    int64_t &Weight = Into->Fields.Weights[From.Index];
    Weight = SignExtend64(Weight + Whole.Weight, Bits);
    Into->Terms.push_back(Whole);
  }

  bool addProduct(const Term &Whole) {
    int64_t Sign = SignExtend64(Whole.Weight, Bits);
    if (Sign != 1 && Sign != -1)
      return false;
    auto A = asFactor(Whole.Value->operand(0), Whole.Extension);
    auto B = A ? asFactor(Whole.Value->operand(1), Whole.Extension) : A;
    if (!A || !B || A->Factor != B->Factor || A->bits() != B->bits())
      return false;
    auto Join = [&](Group<FieldProducts> &Into, const ExtendedField &Left,
                    const ExtendedField &Right) {
      FieldProducts &Sum = Into.Fields;
      if (!sameWords(Sum.Left, Left) || !sameWords(Sum.Right, Right) ||
          Sum.Signs[Left.Index])
        return false;
      Sum.Partners[Left.Index] = Right.Index;
      Sum.Signs[Left.Index] = Sign;
      Into.Terms.push_back(Whole);
      return true;
    };
    for (Group<FieldProducts> &Each : Products)
      if (Join(Each, *A, *B) || Join(Each, *B, *A))
        return true;
    Products.emplace_back().Fields = {*A, *B, to_vector<4>(seq(A->Factor)),
                                      SmallVector<int64_t, 4>(A->Factor)};
    return Join(Products.back(), *A, *B);
  }

  /// Adds the terms of a sum, a multiple, or a change of width.
  bool split(const Term &Whole) {
    auto [N, Extension, Weight] = Whole;
    bool IsModular = Extension == Op::AnyExt;
    if (N->isAny({Op::ZExt, Op::SExt}) &&
        (N->is(Op::ZExt) || Extension != Op::ZExt)) {
      Node *Narrow = N->operand(0);
      add({Narrow, Narrow->bits() < Bits ? N->Opcode : Op::AnyExt, Weight});
      return true;
    }
    if (N->is(Op::Trunc) && IsModular) {
      add({N->operand(0), Extension, Weight});
      return true;
    }
    bool IsSum = N->isAny({Op::Add, Op::Sub});
    if (N->is(Op::Or)
            ? !N->has(Disjoint)
            : !N->isAny(SumOps) ||
                  !(IsModular || cannotWrap(N, Extension == Op::SExt)))
      return false;
    if (IsSum || N->is(Op::Or)) {
      add({N->operand(0), Extension, Weight});
      add({N->operand(1), Extension, N->is(Op::Sub) ? -Weight : Weight});
    } else if (std::optional<unsigned> Amount = N->shiftAmount()) {
      add({N->operand(0), Extension, Weight << *Amount});
    } else if (N->is(Op::Shl)) {
      return false;
    } else if (const APInt *Factor = N->constantOperand(1)) {
      add({N->operand(0), Extension, Weight * valueOf(*Factor, Extension)});
    } else {
      return addProduct(Whole);
    }
    return true;
  }

  /// The lanes of a move, with the arithmetic that made them done afterwards.
  static Node *movedEarly(Node *N) {
    if (!isMove(N))
      return nullptr;
    Node *Early = gatherEarly(N->graph(), N->Ty, traceLanes(N),
                              [](Node *) { return true; });
    return Early && Early->isAny(SumOps | ExtendOps) ? Early : nullptr;
  }

  void add(const Term &Whole, bool IsRoot = false) {
    Node *N = Whole.Value;
    if (const APInt *Value = N->splatValue()) {
      Constant += Whole.Weight * valueOf(*Value, Whole.Extension);
      return;
    }
    if (TermsLeft && N->bits() > 1) {
      --TermsLeft;
      if (auto From = IsRoot ? std::nullopt : asField(N, Whole.Extension))
        return addWeighted(*From, Whole);
      if (Node *Early = movedEarly(N))
        return add({Early, Whole.Extension, Whole.Weight});
      if (split(Whole))
        return;
    }
    Others.push_back(Whole);
  }

  const Target &T;
  const unsigned Bits;
  unsigned TermsLeft = 64;
};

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
      Values.push_back(Way.Extension == Op::AnyExt &&
                               Way.Value->bits() < Ty.Bits
                           ? nullptr
                           : Ctx.G.resize(Way.Value, Ty.Bits, Way.Extension));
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

void recombine::planFieldSum(Node *Root, Context &Ctx,
                             const SumInstructions &Instructions) {
  if (!Root->Ty.isFixedVector() || Root->bits() < 16)
    return;
  Polynomial Parts(Root, Ctx.T);
  Total Result(Ctx, Root->Ty, Parts.Constant);
  bool Gains = false;
  auto AddGroup = [&](ArrayRef<PartialSum> Ways, ArrayRef<Term> Terms) {
    if (Result.add(Ways))
      Gains = true;
    else
      append_range(Parts.Others, Terms);
  };
  for (const auto &[Fields, Terms] : Parts.Weighted)
    AddGroup(Instructions.weigh(Fields, Root->bits()), Terms);
  for (const auto &[Fields, Terms] : Parts.Products)
    AddGroup(Instructions.multiply(Fields, Root->bits()), Terms);
  if (!Gains)
    return;
  for (const Term &Each : Parts.Others)
    Result.add(Each);
  Ctx.offer(Root, Result.finish());
}
