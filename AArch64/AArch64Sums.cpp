// uaddlp, udot and their signed twins add up the fields of a word.

#include "AArch64/AArch64Target.h"
#include "Rules/Common/Gather.h"
#include "Rules/Fields/FieldSum.h"
#include "Rules/Fields/Fields.h"
#include "llvm/IR/IntrinsicsAArch64.h"

using namespace llvm;
using namespace recombine;

namespace {

class AArch64Sums final : public SumInstructions {
public:
  explicit AArch64Sums(Context &Ctx)
      : G(Ctx.G), AArch64(static_cast<const AArch64Target &>(Ctx.T)) {}

  SmallVector<PartialSum> weigh(const WeightedFields &Sum,
                                unsigned Bits) const override {
    const ExtendedField &Words = Sum.Words;
    SmallVector<PartialSum> Ways;
    if (Sum.terms() < 2 || !fillsRegister(Words))
      return Ways;
    if (all_equal(Sum.Weights)) {
      Node *Total = Words.Packed;
      // Once the lanes are wide enough, pairs are added without widening.
      for (unsigned Left = Words.Factor; Left != 1; Left /= 2) {
        Node *Same = Total->bits() == Bits
                         ? AArch64.combinePairs(Op::Add, Total)
                         : nullptr;
        Total = Same ? Same : addPairs(Total, Words.isSigned());
      }
      Total = G.resize(Total, Bits, Words.Extension);
      Ways.push_back({G.binary(Op::Mul, Total, Sum.Weights[0]), Op::AnyExt});
    }
    for (bool Signed : {Words.isSigned(), !Words.isSigned()})
      if (hasDot(Words) && allFit(Sum.Weights, 8, Signed))
        Ways.push_back(weighByDot(Sum, Signed));
    return Ways;
  }

  SmallVector<PartialSum> multiply(const FieldProducts &Sum,
                                   unsigned Bits) const override {
    if (fillsRegister(Sum.Left) && Sum.Left.Factor == 2)
      return multiplyPairs(Sum, Bits);
    if (!fillsRegister(Sum.Left) || !hasDot(Sum.Left) ||

        is_contained(Sum.Signs, -1))
      return {};
    SmallVector<int64_t, 4> Used;
    for (int64_t Sign : Sum.Signs)
      Used.push_back(-Sign);
    Node *Right = Sum.alignedRight();
    Right = G.binary(Op::And, Right, G.repeating(Right->Ty, Used));
    if (Sum.Left.Extension == Sum.Right.Extension)
      return {dot(Sum.Left.Packed, Right, Sum.Left.Extension)};

    Node *Unsigned = Sum.Left.Packed, *Signed = Right;
    if (Sum.Left.isSigned())
      std::swap(Unsigned, Signed);
    if (AArch64.machine().has("i8mm"))
      return {{dotOnZero(Intrinsic::aarch64_neon_usdot, Unsigned, Signed),
               Op::SExt}};
    // u * s = (u - 128) * s - -128 * s
    Node *Centred =
        dot(G.binary(Op::Xor, Unsigned, 128), Signed, Op::SExt).Value;
    Node *Excess = dot(Signed, G.constant(Signed->Ty, 128), Op::SExt).Value;
    return {{G.binary(Op::Sub, Centred, Excess), Op::SExt}};
  }

private:
  PartialSum weighByDot(const WeightedFields &Sum, bool SignedWeights) const {
    Node *Weights = G.repeating(Sum.Words.Packed->Ty, Sum.Weights);
    if (SignedWeights != Sum.Words.isSigned() && AArch64.machine().has("i8mm"))
      return {dotOnZero(Intrinsic::aarch64_neon_usdot,
                        SignedWeights ? Sum.Words.Packed : Weights,
                        SignedWeights ? Weights : Sum.Words.Packed),
              Op::SExt};
    Reading As = Sum.read(SignedWeights);
    PartialSum Result =
        dot(As.Fields, Weights, SignedWeights ? Op::SExt : Op::ZExt);
    Result.Correction = As.Correction;
    return Result;
  }

  /// A widening multiplication of all fields, and a sum of neighbours.
  SmallVector<PartialSum> multiplyPairs(const FieldProducts &Sum,
                                        unsigned Bits) const {
    Op Extension = Sum.Left.Extension;
    unsigned Wide = 2 * Sum.Left.bits();
    if (count(Sum.Signs, 1) != 2 || Sum.Right.Extension != Extension ||
        Wide > 32 || Wide > Bits)
      return {};
    Node *Left = G.resize(Sum.Left.Packed, Wide, Extension);
    Node *Products =
        G.binary(Op::Mul, Left, G.resize(Sum.alignedRight(), Wide, Extension));
    if (Wide == Bits)
      return {{AArch64.combinePairs(Op::Add, Products), Op::AnyExt}};
    return {{addPairs(Products, Sum.Left.isSigned()), Extension}};
  }

  static bool fillsRegister(const Field &Words) {
    return Words.Packed->Ty.totalBits() >= 64;
  }

  bool hasDot(const Field &Words) const {
    return AArch64.HasDotProduct && Words.bits() == 8 && Words.Factor == 4;
  }

  Node *perRegister(Intrinsic::ID ID, unsigned ResultBits,
                    ArrayRef<Node *> Operands) const {
    return mixLanes(Operands, AArch64.machine().VectorBits, ResultBits,
                    [&](ValueType) { return ID; });
  }

  Node *addPairs(Node *Fields, bool Signed) const {
    return perRegister(Signed ? Intrinsic::aarch64_neon_saddlp
                              : Intrinsic::aarch64_neon_uaddlp,
                       2 * Fields->bits(), {Fields});
  }

  Node *dotOnZero(Intrinsic::ID ID, Node *A, Node *B) const {
    return perRegister(ID, 32, {G.constant(A->Ty.dividedInto(32), 0), A, B});
  }

  PartialSum dot(Node *A, Node *B, Op Extension) const {
    return {dotOnZero(Extension == Op::SExt ? Intrinsic::aarch64_neon_sdot
                                            : Intrinsic::aarch64_neon_udot,
                      A, B),
            Extension};
  }

  Graph &G;
  const AArch64Target &AArch64;
};

} // namespace

static void planFieldDot(Node *Root, Context &Ctx) {
  auto Halves = [](Node *User) {
    return !User->is(Op::Shl) && User->shiftAmount() == 1U;
  };
  if (Root->Ty.isVector() && any_of(Root->users(), Halves))
    return Ctx.decline("a halving add already takes the fields as they are");
  // Rounding puts a second add on top of the pair.
  if (Root->Ty.isVector() && any_of(Root->users(), [&](Node *User) {
        return User->is(Op::Add) && any_of(User->users(), Halves);
      }))
    return;
  if (Ctx.T.machine().VectorBits)
    planFieldSum(Root, Ctx, AArch64Sums(Ctx));
}

const Rule recombine::FieldDot = {
    "field-dot", family::Fields, "summed fields where they lie",
    SumOps,      FieldMoves,     planFieldDot};
