#include "Core/VectorUnit.h"
#include "X86/Multiplies.h"
#include "X86/X86Target.h"
#include "llvm/IR/InstrTypes.h"

using namespace llvm;
using namespace recombine;

static ShuffleTable shufflesOf(const X86Target &X86) {
  ShuffleTable Table;
  Table.addShifts();
  Table.addZips();
  // The even lanes: by a pack, by masks and a pack, or by shufps.
  for (unsigned Bits : {8, 16, 32})
    for (bool NeedsZeros : {true, false}) {
      if (NeedsZeros && (Bits == 32 || !X86.packsUnsigned(Bits)))
        continue;
      Table.addForLanes(
          Bits, [](int I, int) { return 2 * I; },
          NeedsZeros || Bits == 32  ? 1
          : X86.packsUnsigned(Bits) ? 3
                                    : 5);
      Table.Patterns.back().Opcode = Op::Trunc;
      Table.Patterns.back().NeedsZeros = NeedsZeros;
    }
  Table.addForLanes(32, [](int I, int) { return 2 * I + 1; });
  // psrldq and pslldq
  for (int By = 1 - BlockBytes; By != BlockBytes; ++By)
    if (By)
      Table.addForLanes(
          8, [&](int I, int Count) { return I + By < Count ? I + By : -1; });
  if (X86.HasSSSE3) {
    Table.addExtracts();
    Table.LookupPrices = {1};
  }
  Table.PermutesWords = true;
  Table.BlendPrices = X86.HasAVX512  ? std::array<Cost, 3>{1, 1, 1}
                      : X86.HasSSE41 ? std::array<Cost, 3>{2, 1, 1}
                                     : std::array<Cost, 3>{3, 3, 3};
  return Table;
}

namespace {

class X86VectorUnit final : public VectorUnit {
public:
  X86VectorUnit(Graph &G, const X86Target &X86, unsigned Blocks)
      : VectorUnit(G, X86, Blocks), X86(X86), Shuffles(shufflesOf(X86)) {
    Dots.push_back({2, 16, true, true});
    if (X86.HasSSSE3)
      Dots.push_back({2, 8, false, true, /*Saturates=*/true});
    if (X86.HasVNNI)
      Dots.push_back({4, 8, false, true});
  }

  const ShuffleTable &shuffles() const override { return Shuffles; }
  ArrayRef<DotForm> dots() const override { return Dots; }
  bool narrowsBySaturating() const override { return true; }
  bool permutesPairs() const override { return X86.HasAVX512; }
  bool masksStores() const override { return X86.HasAVX512; }
  bool permutesBytes() const override { return X86.HasVBMI; }

  Node *lookUp(ArrayRef<Node *> Tables, Node *Indexes) override {
    constexpr Widths IDs = {Intrinsic::x86_ssse3_pshuf_b_128,
                            Intrinsic::x86_avx2_pshuf_b,
                            Intrinsic::x86_avx512_pshuf_b_512};
    return fence(call(IDs, 8, 8, Tables[0], Indexes));
  }

  Node *lookUpConstants(ArrayRef<int64_t> Bytes, Node *Indexes) override;

  Node *selectBits(Node *Mask, Node *On, Node *Off) override {
    if (!X86.HasSSE41 || X86.HasAVX512)
      return VectorUnit::selectBits(Mask, On, Off);
    Node *Signs = G.compare(CmpInst::ICMP_SLT, as(Mask, 8), constant(8, 0));
    return G.select(priced(Signs, 0), as(On, 8), as(Off, 8));
  }

  Node *addOrSubtract(Node *Sum, Node *Difference,
                      ArrayRef<bool> Adds) override {
    if (!X86.HasSSE3 || Blocks == 4 || any_of(enumerate(Adds), [](auto Lane) {
          return Lane.value() != Lane.index() % 2;
        }))
      return VectorUnit::addOrSubtract(Sum, Difference, Adds);
    // LLVM selects addsub for this.
    SmallVector<int, 8> Mask;
    for (unsigned I = 0; I != Sum->lanes(); ++I)
      Mask.push_back(static_cast<int>(I + I % 2 * Sum->lanes()));
    return fence(priced(G.shuffle({priced(Difference, 0), Sum}, Mask), 0));
  }

  Node *narrow(Node *A, Node *B, unsigned Bits, Saturation How) override {
    if (Bits == 32)
      return How == Saturation::None ? shuffle(A, B, {0, 2, 4, 6}) : nullptr;
    bool Signed = How == Saturation::Signed;
    if (How == Saturation::None)
      Signed = !X86.packsUnsigned(Bits);
    else if (!Signed && !X86.packsUnsigned(Bits))
      return nullptr;
    auto Fitted = [&](Node *V) {
      V = as(V, 2 * Bits);
      return How == Saturation::None
                 ? G.extendInPlace(V, Bits, Signed ? Op::SExt : Op::ZExt)
                 : V;
    };
    return priced(packRegisters(Fitted(A), Fitted(B), Signed), 1);
  }

  Pair widen(Node *V, unsigned Bits, Op Extension) override {
    Node *Zero = constant(Bits, 0);
    if (Extension != Op::SExt)
      return zip(V, Extension == Op::ZExt ? Zero : V, Bits);
    return zip(V, maskOf(G.compare(CmpInst::ICMP_SGT, Zero, as(V, Bits)), Bits),
               Bits);
  }

  Pair multiplyWide(Node *A, Node *B, unsigned Bits, bool Signed) override {
    if (Bits != 16)
      return {};
    return zip(binary(Op::Mul, 16, A, B),
               compute(FixedOp::MulHigh, 16, Signed, A, B), 16);
  }

  Node *multiplyLow(Node *A, Node *B, bool Signed) override {
    if (Signed && !X86.HasSSE41)
      return nullptr;
    auto Low = [&](Node *V) {
      Node *Half =
          priced(G.make(Op::Trunc, lanes(64).withBits(32), as(V, 64)), 0);
      return priced(G.make(Signed ? Op::SExt : Op::ZExt, lanes(64), Half), 0);
    };
    return priced(G.binary(Op::Mul, Low(A), Low(B)), 1);
  }

  bool has(FixedOp Which, unsigned Bits, bool Signed) const override;
  Node *compute(FixedOp Which, unsigned Bits, bool Signed, Node *A,
                Node *B) override;

  Node *dot(DotForm Form, Node *A, Node *B, Node *Start) override {
    unsigned Bits = Form.Count * Form.Bits;
    if (Form.Count == 4)
      return priced(G.intrinsic(suiting(lanes(8), DotBytes), lanes(Bits),
                                {Start ? as(Start, Bits) : constant(Bits, 0),
                                 as(A, 8), as(B, 8)}),
                    Start ? 1 : 1.25);
    Node *Sum = call(Form.Bits == 8 ? MultiplyAddBytes : MultiplyAddWords, Bits,
                     Form.Bits, A, B);
    return Start ? binary(Op::Add, Bits, Sum, Start) : Sum;
  }

private:
  Node *call(const Widths &IDs, unsigned ResultBits, unsigned Bits, Node *A,
             Node *B) {
    return priced(G.intrinsic(suiting(lanes(8), IDs), lanes(ResultBits),
                              {as(A, Bits), as(B, Bits)}),
                  1);
  }

  const X86Target &X86;
  const ShuffleTable Shuffles;
  SmallVector<DotForm, 3> Dots;
};

} // namespace

Node *X86VectorUnit::lookUpConstants(ArrayRef<int64_t> Bytes, Node *Indexes) {
  if (!X86.HasSSSE3)
    return nullptr;
  Indexes = as(Indexes, 8);
  // Neither instruction reaches further. pshufb gives 0 for a negative index.
  constexpr unsigned Half = 128;
  if (Bytes.size() > Half) {
    Node *IsHigh = G.compare(CmpInst::ICMP_SLT, Indexes, constant(8, 0));
    return G.select(priced(IsHigh, X86.HasAVX512),
                    as(lookUpConstants(Bytes.drop_front(Half),
                                       G.binary(Op::Xor, Indexes, Half)),
                       8),
                    as(lookUpConstants(Bytes.take_front(Half), Indexes), 8));
  }
  SmallVector<int64_t, Half> Padded(Bytes);
  Padded.resize(Half);
  if (X86.HasVBMI && Blocks == 4 && Bytes.size() > BlockBytes)
    return priced(
        G.intrinsic(Intrinsic::x86_avx512_vpermi2var_qi_512, lanes(8),
                    {constant(8, Padded), Indexes,
                     constant(8, ArrayRef(Padded).drop_front(Half / 2))}),
        2);
  // Each block holds its difference from the one before, and all that an index
  // has reached are combined.
  for (unsigned I = Half - 1; I >= BlockBytes; --I)
    Padded[I] ^= Padded[I - BlockBytes];
  Node *All = constant(8, 0);
  for (unsigned First = 0; First < Bytes.size(); First += BlockBytes) {
    All = binary(Op::Xor, 8, All, lookUp(blockOf(Padded, First), Indexes));
    // One step at a time takes only one constant.
    Indexes = as(fence(G.binary(Op::Sub, Indexes, BlockBytes)), 8);
  }
  return All;
}

bool X86VectorUnit::has(FixedOp Which, unsigned Bits, bool Signed) const {
  switch (Which) {
  case FixedOp::MulHigh:
    return Bits == 16;
  case FixedOp::MulFractionRoundedWrapping:
  case FixedOp::MulFractionRoundedSaturating:
    return Bits == 16 && Signed && X86.HasSSSE3;
  case FixedOp::Average:
    return Bits <= 16 && !Signed;
  case FixedOp::SumOfDistances:
    return Bits == 8 && !Signed;
  default:
    return Which == FixedOp::HalvingAdd || Which == FixedOp::Distance;
  }
}

Node *X86VectorUnit::compute(FixedOp Which, unsigned Bits, bool Signed, Node *A,
                             Node *B) {
  using namespace Intrinsic;
  constexpr Widths High[] = {
      {x86_sse2_pmulhu_w, x86_avx2_pmulhu_w, x86_avx512_pmulhu_w_512},
      {x86_sse2_pmulh_w, x86_avx2_pmulh_w, x86_avx512_pmulh_w_512}};
  constexpr Widths Averages[] = {
      {x86_sse2_pavg_b, x86_avx2_pavg_b, x86_avx512_pavg_b_512},
      {x86_sse2_pavg_w, x86_avx2_pavg_w, x86_avx512_pavg_w_512}};
  constexpr Widths Rounded = {x86_ssse3_pmul_hr_sw_128, x86_avx2_pmul_hr_sw,
                              x86_avx512_pmul_hr_sw_512};
  constexpr Widths Distances = {x86_sse2_psad_bw, x86_avx2_psad_bw,
                                x86_avx512_psad_bw_512};
  auto Binary = [&](Op Opcode, Node *X, Node *Y) {
    return binary(Opcode, Bits, X, Y);
  };
  switch (Which) {
  case FixedOp::MulHigh:
    return call(High[Signed], 16, 16, A, B);
  case FixedOp::MulFractionRoundedWrapping:
    return call(Rounded, 16, 16, A, B);
  case FixedOp::MulFractionRoundedSaturating: {
    // Only -1 times -1 gives the lowest number.
    Node *Product = call(Rounded, 16, 16, A, B);
    Node *Wrapped =
        G.compare(CmpInst::ICMP_EQ, Product, constant(16, INT16_MIN));
    return Binary(Op::Xor, Product, maskOf(Wrapped, 16));
  }
  case FixedOp::Average:
    return call(Averages[Bits / 16], Bits, Bits, A, B);
  case FixedOp::HalvingAdd:
    if (Bits == 8 && !Signed)
      return Binary(Op::Sub, call(Averages[0], 8, 8, A, B),
                    G.binary(Op::And, Binary(Op::Xor, A, B), 1));
    return Binary(
        Op::Add, Binary(Op::And, A, B),
        G.binary(Signed ? Op::AShr : Op::LShr, Binary(Op::Xor, A, B), 1));
  case FixedOp::Distance:
    if (Bits <= 16 && !Signed)
      return Binary(Op::Or, Binary(Op::USubSat, A, B),
                    Binary(Op::USubSat, B, A));
    return Binary(Op::Sub, Binary(Signed ? Op::SMax : Op::UMax, A, B),
                  Binary(Signed ? Op::SMin : Op::UMin, A, B));
  case FixedOp::SumOfDistances:
    return call(Distances, 64, 8, A, B);
  default:
    llvm_unreachable("X86 has no such operation");
  }
}

std::unique_ptr<VectorUnit> X86Target::vectorUnit(Graph &G,
                                                  unsigned Blocks) const {
  return std::make_unique<X86VectorUnit>(G, *this, Blocks);
}
