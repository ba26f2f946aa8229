// Truncations that LLVM lowers one step at a time, each with its own mask and
// its own permute.

#include "Core/Facts.h"
#include "Rules/Common/Gather.h"
#include "Rules/Fields/Field.h"
#include "Rules/Fields/Fields.h"
#include "X86/Packs.h"
#include "X86/X86Target.h"
#include "llvm/Analysis/VectorUtils.h"

using namespace llvm;
using namespace recombine;

/// Whether N is arithmetic on extended values.
static bool readsNarrowValues(Node *N, unsigned Depth = 5) {
  return N->isAny(ExtendOps) ||
         (Depth && N->isAny(LanewiseOps) && !N->isAny(ConvertOps) &&
          !N->is(Op::Trunc) && any_of(N->operands(), [&](Node *From) {
            return readsNarrowValues(From, Depth - 1);
          }));
}

/// Given the truncation, LLVM does such work in the narrow lanes: as a high
/// product, or just half as many instructions.
static bool isNarrowedAnyway(Node *Wide, unsigned Bits) {
  if (Wide->isAny({Op::Add, Op::Sub, Op::Mul, Op::Or, Op::Xor, Op::Shl}) &&
      any_of(Wide->operands(), [](Node *N) { return N->is(Op::Constant); }) &&
      !fitsIn(Wide, Bits, true) && !fitsIn(Wide, Bits, false))
    return true;
  return readsNarrowValues(Wide);
}

namespace {

class Packer {
public:
  explicit Packer(Context &Ctx)
      : G(Ctx.G), X86(static_cast<const X86Target &>(Ctx.T)) {}

  /// Whether N is a truncation whose every step has two blocks to pack.
  static bool packs(Node *N) {
    return N->is(Op::Trunc) && N->bits() >= 8 && isPowerOf2_32(N->bits()) &&
           isPowerOf2_32(N->operand(0)->bits()) &&
           isPowerOf2_32(N->Ty.totalBits()) && N->Ty.isFixedVector() &&
           N->Ty.totalBits() >= BlockBits &&
           !isNarrowedAnyway(N->operand(0), N->bits());
  }

  Scrambled byPacks(Node *Wide, unsigned Bits) {
    if (Wide->bits() == 64) {
      Scrambled Halves = pack(scrambled(Wide), false, X86);
      if (Bits == 32)
        return Halves;
      return masked(Halves, Bits);
    }
    for (bool Signed : X86.packsInto(Bits))
      if (Node *Unclamped = beforeClamp(Wide, Bits, Signed))
        return clamped(scrambled(Unclamped), Bits, Signed);
    return masked(scrambled(Wide), Bits);
  }

  /// AVX-512 picks from two registers at once, and from any part of a lane.
  Node *byPermute(Node *Wide, unsigned Bits) {
    if (!X86.HasAVX512 || (Bits == 8 && !X86.HasVBMI))
      return nullptr;
    unsigned Amount = Wide->shiftAmount().value_or(0);
    bool Skips = Amount && !Wide->is(Op::Shl) && Amount % Bits == 0;
    Scrambled From = scrambled(Skips ? Wide->operand(0) : Wide);
    return G.shuffle(G.bitcastToLanes(From.Lanes, Bits),
                     maskOf(Wide->lanes(), [&](unsigned I) {
                       return (From.Order[I] * Wide->bits() + Skips * Amount) /
                              Bits;
                     }));
  }

private:
  Scrambled clamped(Scrambled V, unsigned Bits, bool Signed) const {
    while (V.Lanes->bits() != Bits)
      V = pack(V, Signed || V.Lanes->bits() != 2 * Bits, X86);
    return V;
  }

  Scrambled masked(Scrambled V, unsigned Bits) const {
    bool Signed = !X86.packsUnsigned(Bits);
    V.Lanes = Signed ? X86.signExtendLowHalves(G.bitcastToLanes(V.Lanes, Bits))
                     : G.extendInPlace(V.Lanes, Bits, Op::ZExt);
    return clamped(V, Bits, Signed);
  }

  /// N, without the permutes that it and its operands end in.
  Scrambled scrambled(Node *N) {
    if (!StepsLeft || !N->Ty.isFixedVector() || !N->Ty.isInt())
      return Scrambled::inOrder(N);
    --StepsLeft;
    if (packs(N) && !isAverage(N->operand(0), N->bits()))
      return byPacks(N->operand(0), N->bits());
    if (N->is(Op::Shuffle) && N->operand(0)->Ty == N->Ty &&
        all_of(N->Mask, [&](int I) { return unsigned(I) < N->lanes(); }))
      return {N->operand(0), to_vector<64>(N->Mask)};
    std::optional<Scrambled> Found;
    if (N->is(Op::Bitcast))
      Found = regrouped(N);
    else if (N->isAny(ModularOps | ShiftOps | MinMaxOps | SaturatingOps))
      Found = onOperands(N);
    return Found && !is_sorted(Found->Order) ? *Found : Scrambled::inOrder(N);
  }

  std::optional<Scrambled> regrouped(Node *Cast) {
    if (!Cast->operand(0)->Ty.isFixedVector())
      return std::nullopt;
    Scrambled From = scrambled(Cast->operand(0));
    Scrambled To{G.make(Op::Bitcast, Cast->Ty, From.Lanes), {}};
    if (!isPowerOf2_32(From.Order.size()) ||
        !scaleShuffleMaskElts(Cast->lanes(), From.Order, To.Order))
      return std::nullopt;
    return To;
  }

  std::optional<Scrambled> onOperands(Node *N) {
    SmallVector<Node *, 2> Operands(N->operands());
    std::optional<Scrambled> Result;
    for (Node *&Operand : Operands) {
      if (Operand->splatValue())
        continue;
      Scrambled Each = scrambled(Operand);
      if (Result && Result->Order != Each.Order)
        return std::nullopt;
      Operand = Each.Lanes;
      Result = std::move(Each);
    }
    if (Result)
      Result->Lanes = G.remake(N, N->Ty, Operands);
    return Result;
  }

  Graph &G;
  const X86Target &X86;
  unsigned StepsLeft = 32;
};

} // namespace

/// trunc(op(trunc v)) -> permute(pack(op(pack v)))
static void planFieldPack(Node *Root, Context &Ctx) {
  if (!Ctx.T.machine().VectorBits || !Packer::packs(Root))
    return;
  Node *Wide = Root->operand(0);
  // With AVX-512, LLVM merges its own moves with the shuffles that follow.
  if (static_cast<const X86Target &>(Ctx.T).HasAVX512 &&
      Ctx.T.registersFor(Root->Ty) > 1 && any_of(Root->users(), isShuffle))
    return;
  unsigned Bits = Root->bits();
  // A shift to the left hides an average, and leaves it in the lane's second
  // part.
  if (isAverage(Wide, Bits)) {
    Node *Raised = Ctx.G.binary(Op::Shl, Wide->operand(0), Bits - 1);
    Wide = Ctx.G.binary(Op::LShr, Raised, Bits);
  }
  Ctx.offer(Root, Packer(Ctx).byPacks(Wide, Bits).unscrambled());
  bool Saturates =
      Wide->isAny(MinMaxOps) && any_of(ArrayRef{true, false}, [&](bool Signed) {
        Node *Bare = beforeClamp(Wide, Bits, Signed);
        return Bare && Bare != Wide;
      });
  // Ahead of other moves, a permute of one register only seems to be free. And
  // one instruction both clamps and truncates a register.
  if (Ctx.T.registersFor(Wide->Ty) > 1 ||
      (none_of(Root->users(), isShuffle) && !Saturates))
    Ctx.offer(Root, Packer(Ctx).byPermute(Wide, Bits));
}

const Rule recombine::FieldPack = {
    "field-pack",
    family::Fields,
    "narrowed by packs, with one permute at the most",
    {Op::Trunc},
    FieldMoves,
    planFieldPack,
    /*SpeedOnly=*/true,
    Stage::AfterOthers};
