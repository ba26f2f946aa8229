#include "Rules/Fields/Polynomial.h"
#include "Core/Facts.h"
#include "Rules/Common/Gather.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;
using namespace recombine;

bool recombine::allFit(ArrayRef<int64_t> Weights, unsigned Bits, bool Signed) {
  return all_of(Weights, [&](int64_t Weight) {
    return Signed ? isIntN(Bits, Weight) : isUIntN(Bits, Weight);
  });
}

Reading WeightedFields::read(bool AsSigned) const {
  Node *Packed = Words.Packed;
  if (AsSigned == Words.isSigned())
    return {Packed, AsSigned, 0};
  int64_t Top = int64_t{1} << (Packed->bits() - 1);
  return {Packed->graph().binary(Op::Xor, Packed, Top), AsSigned,
          (AsSigned ? Top : -Top) * sum_of(Weights)};
}

Node *FieldProducts::alignedRight() const {
  unsigned Factor = Right.Factor;
  return Right.Packed->graph().shuffle(
      Right.Packed, maskOf(Right.Packed->lanes(), [&](unsigned I) {
        return I / Factor * Factor + Partners[I % Factor];
      }));
}

static bool sameWords(const ExtendedField &A, const ExtendedField &B) {
  return A.Packed == B.Packed && A.Factor == B.Factor &&
         A.Extension == B.Extension;
}

static uint64_t valueOf(const APInt &Value, Op Extension) {
  return Extension == Op::SExt ? Value.getSExtValue() : Value.getZExtValue();
}

std::optional<ExtendedField> Polynomial::asField(Node *N, Op Extension) const {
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
std::optional<ExtendedField> Polynomial::asFactor(Node *N, Op Extension) const {
  if (std::optional<ExtendedField> Plain = asField(N, Extension))
    return Plain;
  if (N->is(Op::SExt) && Extension != Op::ZExt)
    return asFactor(N->operand(0), Op::SExt);
  if (!N->isAny({Op::Add, Op::Sub}) || Extension == Op::ZExt || N->bits() < 16)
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
      !(Constant ? Constant->isSignedIntN(14) : B && IsLikeA(*B)))
    return std::nullopt;
  Node *Left = G.resize(A->Packed, 16, A->Extension);
  A->Packed = G.binary(N->Opcode, Left,
                       Constant ? G.constant(Left->Ty, Constant->getZExtValue())
                                : G.resize(B->Packed, 16, B->Extension));
  A->Extension = Op::SExt;
  return A;
}

static std::optional<ExtendedField> asLowHalf(Node *N, Op Extension) {
  if (N->bits() != 32 || Extension == Op::ZExt || !fitsIn(N, 16, true))
    return std::nullopt;
  Graph &G = N->graph();
  return ExtendedField{{G.bitcastToLanes(N, 16), 2, G.isBigEndian(), N},
                       Op::SExt};
}

/// Whether Choice is A - B where A is the greater field, and else B - A.
static bool picksPositive(Node *Choice, const ExtendedField &A,
                          const ExtendedField &B, const Target &T) {
  Node *Test = Choice->operand(0), *Forward = Choice->operand(1),
       *Reverse = Choice->operand(2);
  if (!Test->is(Op::Compare) || !Reverse->is(Op::Sub) ||
      !equal(Forward->operands(), reverse(Reverse->operands())))
    return false;
  auto Predicate = static_cast<CmpInst::Predicate>(Test->Imm);
  if (!CmpInst::isIntPredicate(Predicate) || CmpInst::isEquality(Predicate))
    return false;
  // The comparison may come before the extension, or after it.
  auto Compares = [&](Node *Compared, const ExtendedField &Side, Node *Wide) {
    bool Signed = CmpInst::isSigned(Predicate);
    if (Compared == Wide)
      return Signed || !Side.isSigned();
    std::optional<Field> Own = matchField(Compared, T);
    return Own && Own->Packed == Side.Packed && Own->Index == Side.Index &&
           Own->Factor == Side.Factor && Signed == Side.isSigned();
  };
  bool IsLess = ICmpInst::isLT(Predicate) || ICmpInst::isLE(Predicate);
  return Compares(Test->operand(IsLess), A, Forward->operand(0)) &&
         Compares(Test->operand(!IsLess), B, Forward->operand(1));
}

/// |field k of a - field k of b| is field k of max(a, b) - min(a, b).
std::optional<ExtendedField> Polynomial::asDistance(Node *N) const {
  if (!N->isAny({Op::Abs, Op::Select}))
    return std::nullopt;
  Node *Difference = N->operand(N->is(Op::Select));
  if (!Difference->is(Op::Sub))
    return std::nullopt;
  auto A = matchExtendedField(Difference->operand(0), T);
  auto B = A ? matchExtendedField(Difference->operand(1), T) : A;
  if (!A || !B || A->Packed->Ty != B->Packed->Ty || A->Index != B->Index ||
      A->Extension != B->Extension || A->bits() >= N->bits() ||
      (N->is(Op::Select) && !picksPositive(N, *A, *B, T)))
    return std::nullopt;
  Graph &G = N->graph();
  Node *Most =
      G.binary(A->isSigned() ? Op::SMax : Op::UMax, A->Packed, B->Packed);
  A->Packed = G.binary(
      Op::Sub, Most,
      G.binary(A->isSigned() ? Op::SMin : Op::UMin, A->Packed, B->Packed));
  A->Extension = Op::ZExt;
  return A;
}

/// A test of a field against a constant is that field of the test of all lanes.
std::optional<ExtendedField> Polynomial::asFlag(Node *N, Op Extension) const {
  if (!N->is(Op::Compare) || !N->operand(0)->Ty.isInt() ||
      !N->constantOperand(1) || Extension == Op::AnyExt)
    return std::nullopt;
  std::optional<Field> From = matchField(N->operand(0), T);
  if (!From)
    return std::nullopt;
  Graph &G = N->graph();
  Node *Test = G.compare(N->Imm, From->Packed,
                         G.constant(From->Packed->Ty, *N->constantOperand(1)));
  From->Packed = G.resize(Test, From->bits(), Extension);
  return ExtendedField{*From, Extension};
}

std::optional<Polynomial::Slice> Polynomial::asSlice(const Term &Whole) const {
  constexpr unsigned MaxSteps = 6;
  Node *N = Whole.Value;
  if (Whole.Extension == Op::SExt)
    return std::nullopt;
  uint64_t Mask = maskTrailingOnes<uint64_t>(N->bits());
  int Shift = 0;
  for (unsigned Steps = 0; !isShuffle(N); ++Steps) {
    int Amount = static_cast<int>(N->shiftAmount().value_or(0));
    if (Steps == MaxSteps)
      return std::nullopt;
    if (N->is(Op::And) && N->constantOperand(1)) {
      Mask &= N->constantOperand(1)->getZExtValue();
    } else if (Amount && N->is(Op::LShr)) {
      Mask <<= Amount;
      Shift += Amount;
    } else if (Amount && N->is(Op::Shl)) {
      Mask >>= Amount;
      Shift -= Amount;
    } else if (!N->is(Op::ZExt)) {
      return std::nullopt;
    }
    N = N->operand(0);
    Mask &= maskTrailingOnes<uint64_t>(N->bits());
  }
  if (!Mask || Mask == maskTrailingOnes<uint64_t>(N->bits()))
    return std::nullopt;
  std::optional<Field> From = matchField(N, T);
  if (!From)
    return std::nullopt;
  return Slice{*From, Mask, Shift, Whole};
}

/// One mask does for all slices. The weights do the shifts to the left, and the
/// sum is shifted right as a whole.
void Polynomial::addSlices(ArrayRef<Slice> OfOneWord) {
  Field From = OfOneWord[0].From;
  int Shift = 0;
  for (const Slice &Each : OfOneWord)
    Shift = std::max(Shift, Each.Shift - countr_zero(Each.Whole.Weight));
  Group<WeightedFields> &Into = Weighted.emplace_back();
  SmallVector<int64_t, 4> Masks(From.Factor), Weights(From.Factor);
  for (const Slice &Each : OfOneWord) {
    int Left = Shift - Each.Shift;
    APInt Weight = APInt(64, Each.Whole.Weight).trunc(Bits).sext(64);
    Masks[Each.From.Index] = static_cast<int64_t>(Each.Mask);
    Weights[Each.From.Index] =
        Weight.relativeAShr(-std::clamp(Left, -64, 64)).getSExtValue();
    Into.Terms.push_back(Each.Whole);
  }
  Graph &G = From.Packed->graph();
  From.Packed =
      G.binary(Op::And, From.Packed, G.repeating(From.Packed->Ty, Masks));
  Into.Fields = {{From, Op::ZExt}, Weights, static_cast<unsigned>(Shift)};
}

void Polynomial::addWeighted(const ExtendedField &From, const Term &Whole) {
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

bool Polynomial::addProduct(const Term &Whole) {
  int64_t Sign = SignExtend64(Whole.Weight, Bits);
  if (Sign != 1 && Sign != -1)
    return false;
  auto A = asFactor(Whole.Value->operand(0), Whole.Extension);
  auto B = asFactor(Whole.Value->operand(1), Whole.Extension);
  // Beside a field, any value that fits is the low field of its own lanes.
  if (A.has_value() != B.has_value())
    (A ? B : A) =
        asLowHalf(Whole.Value->operand(A.has_value()), Whole.Extension);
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
bool Polynomial::split(const Term &Whole) {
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
  if (N->is(Op::Or) ? !N->has(Disjoint)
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
  if (!isShuffle(N))
    return nullptr;
  Node *Early = gatherEarly(N->graph(), N->Ty, traceLanes(N),
                            [](Node *) { return true; });
  return Early && Early->isAny(SumOps | ExtendOps) ? Early : nullptr;
}

void Polynomial::add(const Term &Whole, bool IsRoot) {
  Node *N = Whole.Value;
  if (const APInt *Value = N->splatValue()) {
    Constant += Whole.Weight * valueOf(*Value, Whole.Extension);
    return;
  }
  if (auto From = asFlag(N, Whole.Extension))
    return addWeighted(*From, Whole);
  if (TermsLeft && N->bits() > 1) {
    --TermsLeft;
    if (std::optional<Slice> Part = IsRoot ? std::nullopt : asSlice(Whole))
      return Slices.push_back(*Part);
    if (auto From = asDistance(N))
      return addWeighted(*From, Whole);
    if (auto From = IsRoot ? std::nullopt : asField(N, Whole.Extension))
      return addWeighted(*From, Whole);
    if (Node *Early = movedEarly(N))
      return add({Early, Whole.Extension, Whole.Weight});
    if (split(Whole))
      return;
  }
  Others.push_back(Whole);
}

Polynomial::Polynomial(Node *Root, const Target &T) : T(T), Bits(Root->bits()) {
  add({Root, Op::AnyExt, 1}, /*IsRoot=*/true);
  while (!Slices.empty()) {
    SmallVector<Slice, 4> OfOneWord;
    erase_if(Slices, [&](const Slice &Each) {
      bool Joins = all_of(OfOneWord, [&](const Slice &Other) {
        return Other.From.Packed == Each.From.Packed &&
               Other.From.Factor == Each.From.Factor &&
               Other.From.Index != Each.From.Index;
      });
      if (Joins)
        OfOneWord.push_back(Each);
      return Joins;
    });
    addSlices(OfOneWord);
  }
}
