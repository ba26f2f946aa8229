// pmaddwd, pmaddubsw and vpdpbusd add up the fields of a word where they lie.

#include "Rules/Common/Gather.h"
#include "Rules/Fields/FieldPlans.h"
#include "Rules/Fields/FieldSum.h"
#include "Rules/Fields/Fields.h"
#include "X86/Multiplies.h"
#include "X86/Saturation.h"
#include "X86/X86Target.h"
#include <numeric>

using namespace llvm;
using namespace recombine;

namespace {

class X86Sums final : public SumInstructions {
public:
  explicit X86Sums(Context &Ctx)
      : Ctx(Ctx), G(Ctx.G), X86(static_cast<const X86Target &>(Ctx.T)) {}

  SmallVector<PartialSum> weigh(const WeightedFields &Sum,
                                unsigned Bits) const override;
  SmallVector<PartialSum> multiply(const FieldProducts &Sum,
                                   unsigned Bits) const override;

private:
  Node *multiplyAddWords(Node *A, Node *B) const {
    return multiplyAdd(MultiplyAddWords, 32, {A, B}, X86);
  }
  Node *multiplyAddWords(Node *A, ArrayRef<int64_t> Weights) const {
    return multiplyAddWords(A, G.repeating(A->Ty, Weights));
  }
  Node *addNeighbours(Node *Sums, unsigned Count) const;
  Node *narrowSigned(Node *Words) const;

  void weighBytes(const WeightedFields &Sum, const Reading &As, unsigned Bits,
                  SmallVectorImpl<PartialSum> &Ways) const;
  void weighWidenedBytes(const WeightedFields &Sum, unsigned Bits,
                         SmallVectorImpl<PartialSum> &Ways) const;
  PartialSum fromWords(Node *Words, const WeightedFields &Sum,
                       const Reading &As, unsigned Bits) const;

  Context &Ctx;
  Graph &G;
  const X86Target &X86;
};

} // namespace

/// The sum of each Count neighbouring 32-bit lanes, where Count is 1 or 2.
Node *X86Sums::addNeighbours(Node *Sums, unsigned Count) const {
  if (Count == 1)
    return Sums;
  if (Sums->Ty.totalBits() >= 2 * BlockBits) {
    Scrambled Even = everySecondLane(Sums, 0, X86);
    Even.Lanes =
        G.binary(Op::Add, Even.Lanes, everySecondLane(Sums, 1, X86).Lanes);
    return Even.unscrambled();
  }
  Node *First = readField(Ctx, {Sums, 2, 0}, 32, Op::AnyExt);
  return G.binary(Op::Add, First, readField(Ctx, {Sums, 2, 1}, 32, Op::AnyExt));
}

/// Truncates lanes that fit 16 signed bits. LLVM cannot tell that they do.
Node *X86Sums::narrowSigned(Node *Words) const {
  if (Words->Ty.totalBits() < 2 * BlockBits)
    return G.resize(Words, 16);
  return pack(Scrambled::inOrder(Words), /*Signed=*/true, X86).unscrambled();
}

/// Words is the exact weighted sum of bytes in 32-bit lanes.
PartialSum X86Sums::fromWords(Node *Words, const WeightedFields &Sum,
                              const Reading &As, unsigned Bits) const {
  if (Bits != 16)
    return {Words, Op::SExt, As.Correction};
  int64_t Least = 0, Most = 0, Low = As.IsSigned ? -128 : 0;
  for (int64_t Weight : Sum.Weights) {
    Least += std::min(Weight * Low, Weight * (Low + 255));
    Most += std::max(Weight * Low, Weight * (Low + 255));
  }
  if (!isUInt<16>(Most - Least))
    return {Words, Op::SExt, As.Correction};
  // Sums that span no more than 16 bits can be centred to suit a signed pack.
  int64_t Shift = isInt<16>(Least) && isInt<16>(Most) ? 0 : Least - INT16_MIN;
  return {narrowSigned(G.binary(Op::Sub, Words, Shift)), Op::SExt,
          As.Correction + Shift};
}

void X86Sums::weighBytes(const WeightedFields &Sum, const Reading &As,
                         unsigned Bits,
                         SmallVectorImpl<PartialSum> &Ways) const {
  // One operand is unsigned and the other signed.
  auto InOrder = [&](ArrayRef<int64_t> Weights) {
    Node *Constants = G.repeating(As.Fields->Ty, Weights);
    return As.IsSigned ? std::array{Constants, As.Fields}
                       : std::array{As.Fields, Constants};
  };
  unsigned Factor = Sum.Words.Factor;
  if (Factor == 4 && X86.HasVNNI && allFit(Sum.Weights, 8, !As.IsSigned)) {
    auto [Unsigned, Signed] = InOrder(Sum.Weights);
    Node *Zero = G.constant(Signed->Ty.dividedInto(32), 0);
    Ways.push_back(
        fromWords(multiplyAdd(DotBytes, 32, {Zero, Unsigned, Signed}, X86), Sum,
                  As, Bits));
  }

  // With four fields, a factor common to a pair can wait for the second step.
  SmallVector<int64_t, 4> Weights(Sum.Weights), Common;
  for (unsigned I = 0; I != Factor; I += 2) {
    int64_t Divisor = std::gcd(Weights[I], Weights[I + 1]);
    if (Factor == 2 || !Divisor)
      Divisor = 1;
    Common.push_back(Divisor);
    Weights[I] /= Divisor;
    Weights[I + 1] /= Divisor;
    if (!pairSumFits(Weights[I], Weights[I + 1], As.IsSigned ? -128 : 0))
      return;
  }
  if (!allFit(Weights, 8, !As.IsSigned) || !allFit(Common, 16, true))
    return;
  Node *Pairs = multiplyAdd(MultiplyAddBytes, 16, InOrder(Weights), X86);
  if (Factor == 2)
    Ways.push_back({Pairs, Op::SExt, As.Correction});
  else
    Ways.push_back(fromWords(multiplyAddWords(Pairs, Common), Sum, As, Bits));
}

/// Bytes become words first, so that the weights may be words too.
void X86Sums::weighWidenedBytes(const WeightedFields &Sum, unsigned Bits,
                                SmallVectorImpl<PartialSum> &Ways) const {
  const ExtendedField &Words = Sum.Words;
  if (!allFit(Sum.Weights, 16, true))
    return;
  if (Words.Factor == 2) {
    if (Bits > 16)
      Ways.push_back(
          {multiplyAddWords(G.resize(Words.Packed, 16, Words.Extension),
                            Sum.Weights),
           Op::SExt});
    return;
  }
  Node *Total = nullptr;
  for (unsigned Parity : {0, 1}) {
    int64_t Weights[] = {Sum.Weights[Parity], Sum.Weights[Parity + 2]};
    if (!Weights[0] && !Weights[1])
      continue;
    Node *Part = multiplyAddWords(
        readField(Ctx, {Words.Packed, 2, Parity}, 16, Words.Extension),
        Weights);
    Total = Total ? G.binary(Op::Add, Total, Part) : Part;
  }
  Ways.push_back(fromWords(Total, Sum, Sum.read(Words.isSigned()), Bits));
}

SmallVector<PartialSum> X86Sums::weigh(const WeightedFields &Sum,
                                       unsigned Bits) const {
  const ExtendedField &Words = Sum.Words;
  if (Words.Factor > 4 || Bits > 32 || Bits <= Words.bits() || !Sum.terms())
    return {};
  if (Words.bits() == 16) {
    // Alone, a field gains only if a 32-bit multiplication goes away.
    bool Multiplies = any_of(Sum.Weights, [](int64_t Weight) {
      return Weight && !isPowerOf2_64(std::abs(Weight));
    });
    if ((Sum.terms() == 1 && !Multiplies) || !allFit(Sum.Weights, 16, true))
      return {};
    Reading As = Sum.read(/*AsSigned=*/true);
    // Half of the word may be all that counts.
    for (unsigned Half : seq(Words.Factor == 4 ? 2U : 0U))
      if (ArrayRef<int64_t> All = Sum.Weights;
          !All[2 - 2 * Half] && !All[3 - 2 * Half]) {
        Node *Pair = readField(Ctx, {G.bitcastToLanes(As.Fields, 32), 2, Half},
                               32, Op::AnyExt);
        return {{multiplyAddWords(G.bitcastToLanes(Pair, 16),
                                  All.slice(2 * Half, 2)),
                 Op::AnyExt, As.Correction}};
      }
    return {{addNeighbours(multiplyAddWords(As.Fields, Sum.Weights),
                           Words.Factor / 2),
             Op::AnyExt, As.Correction}};
  }

  SmallVector<PartialSum> Ways;
  if (Sum.terms() == 1)
    return Ways;
  if (X86.HasSSSE3)
    for (bool AsSigned : {false, true})
      weighBytes(Sum, Sum.read(AsSigned), Bits, Ways);
  weighWidenedBytes(Sum, Bits, Ways);
  return Ways;
}

SmallVector<PartialSum> X86Sums::multiply(const FieldProducts &Sum,
                                          unsigned Bits) const {
  const ExtendedField &Left = Sum.Left, &Right = Sum.Right;
  if (Left.Factor > 4 || Bits != 32 || Left.bits() > 16)
    return {};
  Node *A = Left.Packed, *B = Sum.alignedRight();
  auto Where = [&](function_ref<bool(int64_t)> Test) {
    SmallVector<int64_t, 4> Mask;
    for (int64_t Sign : Sum.Signs)
      Mask.push_back(Test(Sign) ? -1 : 0);
    return G.repeating(A->Ty, Mask);
  };

  if (Left.bits() == 16) {
    // LLVM does as well on part of a register, and needs no padding.
    if (!Left.isSigned() || !Right.isSigned() || A->Ty.totalBits() < BlockBits)
      return {};
    // -32768 has no negation, but -a * b is a * ~b + a.
    B = G.binary(Op::And, B, Where([](int64_t Sign) { return Sign != 0; }));
    B = G.binary(Op::Xor, B, Where([](int64_t Sign) { return Sign < 0; }));
    Node *Total = addNeighbours(multiplyAddWords(A, B), Left.Factor / 2);
    for (auto [Index, Sign] : enumerate(Sum.Signs))
      if (Sign < 0)
        Total = G.binary(Op::Add, Total,
                         readField(Ctx, Left.sibling(Index), 32, Op::SExt));
    return {{Total, Op::AnyExt}};
  }

  auto Products = [&](Node *X, Node *Y, ArrayRef<int64_t> Signs) {
    return multiplyAddWords(X, G.binary(Op::Mul, Y, G.repeating(Y->Ty, Signs)));
  };
  if (Left.Factor == 2) {
    Node *X = G.resize(A, 16, Left.Extension);
    return {
        {Products(X, G.resize(B, 16, Right.Extension), Sum.Signs), Op::SExt}};
  }
  Node *Halves[2];
  for (unsigned Parity : {0, 1}) {
    Node *X = readField(Ctx, {A, 2, Parity}, 16, Left.Extension);
    Halves[Parity] =
        Products(X, readField(Ctx, {B, 2, Parity}, 16, Right.Extension),
                 {Sum.Signs[Parity], Sum.Signs[Parity + 2]});
  }
  return {{G.binary(Op::Add, Halves[0], Halves[1]), Op::SExt}};
}

static void planFieldMadd(Node *Root, Context &Ctx) {
  if (Ctx.T.machine().VectorBits)
    planFieldSum(Root, Ctx, X86Sums(Ctx));
}

const Rule recombine::FieldMadd = {
    "field-madd", family::Fields, "summed fields where they lie",
    SumOps,       FieldMoves,     planFieldMadd};
