// pmaddwd, pmaddubsw and vpdpbusd add up the fields of a word where they lie.

#include "Rules/Common/Gather.h"
#include "Rules/Fields/FieldPlans.h"
#include "Rules/Fields/FieldSum.h"
#include "Rules/Fields/Fields.h"
#include "X86/Saturation.h"
#include "X86/X86Target.h"
#include "llvm/IR/IntrinsicsX86.h"
#include <numeric>

using namespace llvm;
using namespace recombine;

namespace {

/// An instruction at 128, 256 and 512 bits.
using Widths = std::array<Intrinsic::ID, 3>;

constexpr Widths MultiplyAddWords = {Intrinsic::x86_sse2_pmadd_wd,
                                     Intrinsic::x86_avx2_pmadd_wd,
                                     Intrinsic::x86_avx512_pmaddw_d_512};
constexpr Widths MultiplyAddBytes = {Intrinsic::x86_ssse3_pmadd_ub_sw_128,
                                     Intrinsic::x86_avx2_pmadd_ub_sw,
                                     Intrinsic::x86_avx512_pmaddubs_w_512};
constexpr Widths DotBytes = {Intrinsic::x86_avx512_vpdpbusd_128,
                             Intrinsic::x86_avx512_vpdpbusd_256,
                             Intrinsic::x86_avx512_vpdpbusd_512};

/// Fields read as signed or as unsigned, whichever they are. Flipping the top
/// bit changes one kind into the other and shifts every value alike.
struct Reading {
  Node *Fields;
  bool IsSigned;
  /// What must be added to the weighted sum of Fields.
  int64_t Correction;
};

class X86Sums final : public SumInstructions {
public:
  explicit X86Sums(Context &Ctx)
      : Ctx(Ctx), G(Ctx.G), X86(static_cast<const X86Target &>(Ctx.T)) {}

  SmallVector<PartialSum> weigh(const WeightedFields &Sum,
                                unsigned Bits) const override;
  SmallVector<PartialSum> multiply(const FieldProducts &Sum,
                                   unsigned Bits) const override;

private:
  Node *perRegister(const Widths &IDs, unsigned ResultBits,
                    ArrayRef<Node *> Operands) const;
  Node *multiplyAddWords(Node *A, Node *B) const {
    return perRegister(MultiplyAddWords, 32, {A, B});
  }
  Node *multiplyAddWords(Node *A, ArrayRef<int64_t> Weights) const {
    return multiplyAddWords(A, G.repeating(A->Ty, Weights));
  }
  Node *addNeighbours(Node *Sums, unsigned Count) const;
  Node *narrowSigned(Node *Words) const;
  Reading read(const WeightedFields &Sum, bool AsSigned) const;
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

static constexpr unsigned LeastBits = 128;

static bool allFit(ArrayRef<int64_t> Weights, unsigned Bits, bool Signed) {
  return all_of(Weights, [&](int64_t Weight) {
    return Signed ? isIntN(Bits, Weight) : isUIntN(Bits, Weight);
  });
}

/// The instruction on each register of Operands. Less than one is padded.
Node *X86Sums::perRegister(const Widths &IDs, unsigned ResultBits,
                           ArrayRef<Node *> Operands) const {
  unsigned Bits = Operands[0]->Ty.totalBits();
  SmallVector<Node *, 3> Padded;
  // Each lane of the result mixes several, so poison must not reach them.
  for (Node *Operand : Operands)
    Padded.push_back(G.concat(SmallVector<Node *>(
        std::max(LeastBits / Bits, 1U), G.freeze(Operand))));
  Node *Result = mapPieces(
      G, Padded, X86.machine().VectorBits, [&](ArrayRef<Node *> Pieces) {
        Shape Ty = Pieces[0]->Ty.dividedInto(ResultBits);
        return G.intrinsic(IDs[Log2_32(Ty.totalBits() / LeastBits)], Ty,
                           Pieces);
      });
  return G.subvector(Result, 0, Bits / ResultBits);
}

/// The sum of each Count neighbouring 32-bit lanes, where Count is 1 or 2.
Node *X86Sums::addNeighbours(Node *Sums, unsigned Count) const {
  if (Count == 1)
    return Sums;
  Node *First = readField(Ctx, {Sums, 2, 0}, 32, Op::AnyExt);
  return G.binary(Op::Add, First, readField(Ctx, {Sums, 2, 1}, 32, Op::AnyExt));
}

/// Truncates lanes that fit 16 signed bits. LLVM cannot tell that they do.
Node *X86Sums::narrowSigned(Node *Words) const {
  constexpr Widths Pack = {Intrinsic::x86_sse2_packssdw_128,
                           Intrinsic::x86_avx2_packssdw,
                           Intrinsic::x86_avx512_packssdw_512};
  if (Words->Ty.totalBits() < 2 * LeastBits)
    return G.resize(Words, 16);
  return mapPieces(
      G, Words, 2 * X86.machine().VectorBits, [&](ArrayRef<Node *> Piece) {
        unsigned Half = Piece[0]->lanes() / 2;
        Node *Packed = perRegister(Pack, 16,
                                   {G.subvector(Piece[0], 0, Half),
                                    G.subvector(Piece[0], Half, Half)});
        // Packs alternate between their operands, 64 bits at a time.
        unsigned Blocks = Packed->Ty.totalBits() / LeastBits;
        return G.divide(G.shuffle(G.divide(Packed, 64),
                                  maskOf(2 * Blocks,
                                         [&](unsigned I) {
                                           return I % Blocks * 2 + I / Blocks;
                                         })),
                        16);
      });
}

Reading X86Sums::read(const WeightedFields &Sum, bool AsSigned) const {
  Node *Packed = Sum.Words.Packed;
  if (AsSigned == Sum.Words.isSigned())
    return {Packed, AsSigned, 0};
  int64_t Top = int64_t{1} << (Packed->bits() - 1);
  return {G.binary(Op::Xor, Packed, Top), AsSigned,
          (AsSigned ? Top : -Top) * std::accumulate(Sum.Weights.begin(),
                                                    Sum.Weights.end(),
                                                    int64_t{0})};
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
    Ways.push_back(fromWords(
        perRegister(DotBytes, 32, {Zero, Unsigned, Signed}), Sum, As, Bits));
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
  Node *Pairs = perRegister(MultiplyAddBytes, 16, InOrder(Weights));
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
  Ways.push_back(fromWords(Total, Sum, read(Sum, Words.isSigned()), Bits));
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
    Reading As = read(Sum, /*AsSigned=*/true);
    return {{addNeighbours(multiplyAddWords(As.Fields, Sum.Weights),
                           Words.Factor / 2),
             Op::AnyExt, As.Correction}};
  }

  SmallVector<PartialSum> Ways;
  if (Sum.terms() == 1)
    return Ways;
  if (X86.HasSSSE3)
    for (bool AsSigned : {false, true})
      weighBytes(Sum, read(Sum, AsSigned), Bits, Ways);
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
    if (!Left.isSigned() || !Right.isSigned())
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
    "field-madd",
    family::Fields,
    "summed fields with multiply-add instructions",
    SumOps,
    FieldMoves,
    planFieldMadd};
