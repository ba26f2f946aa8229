// Many NEON instructions widen or narrow as they go. LLVM selects those from
// plain extensions and truncations, so these are left in sight, and priced low.

#include "AArch64/AArch64Target.h"
#include "Core/VectorUnit.h"
#include "llvm/IR/IntrinsicsAArch64.h"

using namespace llvm;
using namespace recombine;

static ShuffleTable neonShuffles() {
  ShuffleTable Table;
  Table.addShifts();
  Table.addZips();
  Table.addExtracts();
  for (unsigned Bits : {32, 16, 8}) {
    for (int Odd : {0, 1}) {
      // uzp and trn
      Table.addForLanes(Bits, [&](int I, int) { return 2 * I + Odd; });
      Table.addForLanes(Bits, [&](int I, int Count) {
        return I % 2 * Count + I / 2 * 2 + Odd;
      });
    }
    // rev
    for (unsigned Group = 2; Group * Bits <= 64; Group *= 2)
      Table.addForLanes(Bits, [&](int I, int) { return I ^ (Group - 1); });
  }
  // Several tables must lie in neighbouring registers, which may take copies.
  Table.LookupPrices = {1.25, 1.5, 3, 4};
  Table.BlendPrices = {1.25, 1.25, 1.25};
  Table.InterleavedPrices = {1.5, 1.75, 2.75};
  return Table;
}

namespace {

class NeonUnit final : public VectorUnit {
public:
  NeonUnit(Graph &G, const AArch64Target &Arm)
      : VectorUnit(G, Arm, 1), Shuffles(neonShuffles()) {
    for (bool Signed : {false, true}) {
      if (Arm.HasDotProduct)
        Dots.push_back({4, 8, Signed, Signed});
      for (unsigned Bits : {8, 16, 32})
        Dots.push_back({2, Bits, Signed, Signed, false, /*OnlyAdds=*/true});
    }
    if (Arm.machine().has("i8mm"))
      Dots.push_back({4, 8, false, true});
  }

  const ShuffleTable &shuffles() const override { return Shuffles; }
  ArrayRef<DotForm> dots() const override { return Dots; }
  bool masksStores() const override { return hasSVE(); }

  /// As a shuffle this would become a tbl of two registers.
  Node *blend(Node *A, Node *B, ArrayRef<int> Mask, Cost /*Price*/) override {
    unsigned Bits = BlockBits / Mask.size();
    SmallVector<int64_t, BlockBytes> TakesB;
    for (unsigned Lane : Mask)
      TakesB.push_back(-int64_t{Lane >= Mask.size()});
    return selectBits(fence(constant(Bits, TakesB)), B, A);
  }

  Node *lookUp(ArrayRef<Node *> Tables, Node *Indexes) override {
    constexpr Intrinsic::ID IDs[] = {
        Intrinsic::aarch64_neon_tbl1, Intrinsic::aarch64_neon_tbl2,
        Intrinsic::aarch64_neon_tbl3, Intrinsic::aarch64_neon_tbl4};
    SmallVector<Node *, 5> Operands;
    for (Node *Each : Tables)
      Operands.push_back(as(Each, 8));
    // A constant would be turned into a shuffle, and not always back.
    Operands.push_back(as(fence(Indexes), 8));
    return priced(G.intrinsic(IDs[Tables.size() - 1], lanes(8), Operands),
                  Shuffles.LookupPrices[Tables.size() - 1]);
  }

  Node *lookUpConstants(ArrayRef<int64_t> Bytes, Node *Indexes) override {
    constexpr unsigned Reach = 4 * BlockBytes;
    Node *All = constant(8, 0);
    for (unsigned First = 0; First < Bytes.size(); First += Reach) {
      SmallVector<Node *, 4> Tables;
      for (unsigned At = First;
           At < std::min<size_t>(First + Reach, Bytes.size()); At += BlockBytes)
        Tables.push_back(blockOf(Bytes, At));
      All = binary(Op::Or, 8, All,
                   lookUp(Tables, G.binary(Op::Xor, as(Indexes, 8), First)));
    }
    return All;
  }

  Node *narrow(Node *A, Node *B, unsigned Bits, Saturation How) override {
    ValueType Half = lanes(2 * Bits).withBits(Bits);
    auto Narrow = [&](Node *V) {
      V = as(V, 2 * Bits);
      if (How == Saturation::None)
        return priced(G.make(Op::Trunc, Half, V), 0.5);
      return priced(G.intrinsic(How == Saturation::Signed
                                    ? Intrinsic::aarch64_neon_sqxtn
                                    : Intrinsic::aarch64_neon_sqxtun,
                                Half, V),
                    1);
    };
    return fence(
        priced(G.make(Op::Concat, lanes(Bits), {Narrow(A), Narrow(B)}), 0));
  }

  Pair widen(Node *V, unsigned Bits, Op Extension) override {
    auto Extend = [&](unsigned Which) {
      return priced(G.make(Extension == Op::ZExt ? Op::ZExt : Op::SExt,
                           lanes(2 * Bits), half(V, Bits, Which)),
                    0.5);
    };
    return {Extend(0), Extend(1)};
  }

  Pair multiplyWide(Node *A, Node *B, unsigned Bits, bool Signed) override {
    auto Multiply = [&](unsigned Which) {
      return priced(G.intrinsic(Signed ? Intrinsic::aarch64_neon_smull
                                       : Intrinsic::aarch64_neon_umull,
                                lanes(2 * Bits),
                                {half(A, Bits, Which), half(B, Bits, Which)}),
                    0.75);
    };
    return {Multiply(0), Multiply(1)};
  }

  bool has(FixedOp Which, unsigned Bits, bool Signed) const override {
    if (Which == FixedOp::MulHigh)
      return hasSVE() && Bits < 64;
    return Bits < 64 && intrinsicFor(Which, Bits, Signed);
  }

  Node *compute(FixedOp Which, unsigned Bits, bool Signed, Node *A,
                Node *B) override {
    if (Which == FixedOp::MulHigh) {
      // LLVM selects smulh or umulh for this.
      auto Extend = [&](Node *V) {
        return priced(G.resize(as(fence(V), Bits), 2 * Bits,
                               Signed ? Op::SExt : Op::ZExt),
                      0);
      };
      Node *Product = priced(G.binary(Op::Mul, Extend(A), Extend(B)), 0);
      return fence(priced(
          G.resize(priced(G.binary(Op::LShr, Product, Bits), 0), Bits), 1));
    }
    return priced(G.intrinsic(intrinsicFor(Which, Bits, Signed), lanes(Bits),
                              {as(A, Bits), as(B, Bits)}),
                  1);
  }

  Node *dot(DotForm Form, Node *A, Node *B, Node *Start) override {
    using namespace Intrinsic;
    unsigned Bits = Form.Count * Form.Bits;
    if (Form.OnlyAdds) {
      Node *Sum = priced(G.intrinsic(Form.FirstSigned ? aarch64_neon_saddlp
                                                      : aarch64_neon_uaddlp,
                                     lanes(Bits), as(A, Form.Bits)),
                         1);
      return Start ? priced(binary(Op::Add, Bits, Sum, Start), 0) : Sum;
    }
    ID Which = Form.FirstSigned    ? aarch64_neon_sdot
               : Form.SecondSigned ? aarch64_neon_usdot
                                   : aarch64_neon_udot;
    return priced(G.intrinsic(Which, lanes(Bits),
                              {Start ? as(Start, Bits) : constant(Bits, 0),
                               as(A, 8), as(B, 8)}),
                  Start ? 1 : 1.25);
  }

private:
  /// Its registers hold NEON's. GlobalISel does not know that.
  bool hasSVE() const {
    return T.machine().HasScalableVectors && !T.machine().GlobalISel;
  }

  Node *half(Node *V, unsigned Bits, unsigned Which) {
    ValueType Ty = lanes(2 * Bits).withBits(Bits);
    return priced(G.make({Op::Subvector, Ty, 0, Which * Ty.Lanes}, as(V, Bits)),
                  0);
  }

  static Intrinsic::ID intrinsicFor(FixedOp Which, unsigned Bits, bool Signed) {
    using namespace Intrinsic;
    bool HasFractions = Signed && Bits > 8;
    switch (Which) {
    case FixedOp::MulFraction:
      return HasFractions ? ID{aarch64_neon_sqdmulh} : ID{};
    case FixedOp::MulFractionRounded:
    case FixedOp::MulFractionRoundedSaturating:
      return HasFractions ? ID{aarch64_neon_sqrdmulh} : ID{};
    case FixedOp::HalvingAdd:
      return Signed ? aarch64_neon_shadd : aarch64_neon_uhadd;
    case FixedOp::Average:
      return Signed ? aarch64_neon_srhadd : aarch64_neon_urhadd;
    case FixedOp::Distance:
      return Signed ? aarch64_neon_sabd : aarch64_neon_uabd;
    default:
      return not_intrinsic;
    }
  }

  const ShuffleTable Shuffles;
  SmallVector<DotForm, 9> Dots;
};

} // namespace

std::unique_ptr<VectorUnit>
AArch64Target::vectorUnit(Graph &G, unsigned /*Blocks*/) const {
  return std::make_unique<NeonUnit>(G, *this);
}
