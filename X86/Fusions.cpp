// What LLVM selects as one instruction, from exact shapes that a rewrite would
// destroy. The costs of its parts would be far too high.

#include "Core/LaneTrace.h"
#include "X86/X86Target.h"

using namespace llvm;
using namespace recombine;

static constexpr OpSet HorizontalOps = {Op::Add, Op::Sub, Op::FAdd, Op::FSub};

/// The source of N's first lane, if N adds or subtracts neighbouring lanes.
static Node *pairedLanes(Node *N) {
  if (!N->isAny(HorizontalOps) || !all_of(N->operands(), isShuffle))
    return nullptr;
  LaneList Left = traceLanes(N->operand(0)), Right = traceLanes(N->operand(1));
  return Left[0].isInVector() &&
                 equal(Left, Right,
                       [](Lane A, Lane B) {
                         return A.Source == B.Source &&
                                (!A || (A.Index ^ B.Index) == 1);
                       })
             ? Left[0].Source
             : nullptr;
}

static bool isProductOf(Node *N, unsigned Bits) {
  return N->is(Op::Mul) && all_of(N->operands(), [&](Node *Factor) {
           return Factor->isAny(ExtendOps) &&
                  Factor->operand(0)->bits() == Bits;
         });
}

/// pmaddubsw: unsigned times signed bytes, added in pairs and saturated.
static bool isInSaturatedPairSum(Node *N) {
  if (N->isAny(ExtendOps | OpSet{Op::Mul}))
    return N->hasOneUse() && N->users()[0]->isAny({Op::Mul, Op::Add}) &&
           !N->users()[0]->is(N->Opcode) && isInSaturatedPairSum(N->users()[0]);
  auto IsTerm = [](Node *Term) {
    return isProductOf(Term, 8) &&
           Term->operand(0)->Opcode != Term->operand(1)->Opcode;
  };
  return N->is(Op::Add) && all_of(N->operands(), IsTerm) && N->hasOneUse() &&
         N->users()[0]->isAny({Op::SMin, Op::SMax}) &&
         N->users()[0]->constantOperand(1) &&
         N->users()[0]->constantOperand(1)->getSignificantBits() == 16;
}

static bool readsOnlyFields(Node *Sum, unsigned Depth = 2) {
  return all_of(Sum->operands(), [&](Node *Term) {
    return Term->is(Op::Constant) ||
           (Term->is(Op::ZExt) && isShuffle(Term->operand(0)) &&
            Term->operand(0)->hasOneUse()) ||
           (Term->is(Op::Add) && Depth && readsOnlyFields(Term, Depth - 1));
  });
}

/// The vector that the scalar N is put into, once all its lanes are there.
static Node *destinationOf(Node *N) {
  Node *Whole = nullptr;
  for (; N->hasOneUse() && N->users()[0]->isAny({Op::Insert, Op::Build});
       N = Whole)
    Whole = N->users()[0];
  return Whole;
}

static bool isHighProduct(Node *N) {
  return isProductOf(N, 16) && N->hasOneUse() &&
         N->users()[0]->shiftAmount() == 16U;
}

static bool isMeanOfFields(Node *N) {
  return N->is(Op::LShr) && N->shiftAmount() == 1U &&
         N->operand(0)->is(Op::Add) && readsOnlyFields(N->operand(0));
}

/// An ss or sd instruction leaves the other lanes of its first operand.
static bool isLowLaneUpdate(Node *N) {
  if (!N->is(Op::Insert) || N->constantLane() != 0U ||
      !N->operand(1)->isAny(FloatOps))
    return false;
  Node *Result = N->operand(1);
  auto Plain = [](Node *V) { return V->is(Op::FNeg) ? V->operand(0) : V; };
  return all_of(Plain(Result)->operands(), [&](Node *From) {
    return !Plain(From)->is(Op::Extract) || Plain(From)->constantLane() == 0U;
  });
}

/// addsub and fmaddsub: differences and sums in turn.
static bool alternates(Node *N) {
  if (!isShuffle(N) || N->Ty.isInt() || N->lanes() < 2)
    return false;
  LaneList Lanes = traceLanes(N);
  return Lanes[0] && Lanes[1] && Lanes[0].Source->isAny({Op::FAdd, Op::FSub}) &&
         Lanes[1].Source->isAny({Op::FAdd, Op::FSub}) &&
         !Lanes[0].Source->is(Lanes[1].Source->Opcode);
}

/// pmaddwd, as X86PartialReduction spells it; and phaddw, where no permute does
/// better.
bool X86Target::addsPairs(Node *Sum) const {
  Node *Pairs =
      Sum->Ty.isVector() && Sum->exists() ? pairedLanes(Sum) : nullptr;
  return Pairs &&
         (Pairs->is(Op::Mul) ? Pairs->bits() == 32
                             : Pairs->bits() == 16 && HasAVX2 && !HasAVX512);
}

bool X86Target::isFused(Node *N) const {
  if (!N->Ty.isVector()) {
    Node *Whole =
        HasSSE3 && N->isAny(HorizontalOps) ? destinationOf(N) : nullptr;
    return Whole && (pairedLanes(N) || alternates(Whole));
  }
  if (isLowLaneUpdate(N) || (HasSSE3 && alternates(N)) ||
      (HasSSSE3 && isInSaturatedPairSum(N)))
    return true;
  // With AVX-512 one permute separates each field for pmulhw or pavg.
  if (!HasAVX512)
    return false;
  if (N->isAny(ExtendOps))
    return all_of(N->users(), isHighProduct);
  return isHighProduct(N) ||
         (N->is(Op::Trunc) && isMeanOfFields(N->operand(0))) ||
         (N->is(Op::Add) && N->hasOneUse() && isMeanOfFields(N->users()[0]));
}
