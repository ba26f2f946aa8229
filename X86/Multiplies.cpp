#include "X86/Multiplies.h"
#include "Rules/Common/Gather.h"
#include "X86/X86Target.h"

using namespace llvm;
using namespace recombine;

Node *recombine::multiplyAdd(const Widths &IDs, unsigned ResultBits,
                             ArrayRef<Node *> Operands, const Target &T) {
  Graph &G = Operands[0]->graph();
  unsigned Bits = Operands[0]->Ty.totalBits();
  SmallVector<Node *, 3> Padded;
  for (Node *Operand : Operands)
    Padded.push_back(G.concat(SmallVector<Node *>(
        std::max(BlockBits / Bits, 1U), G.freeze(Operand))));
  Node *Result = mixLanes(Padded, T.machine().VectorBits, ResultBits,
                          [&](ValueType Ty) { return suiting(Ty, IDs); });
  return G.subvector(Result, 0, Bits / ResultBits);
}

/// 1 * low + 0 * high, in place of two shifts.
Node *X86Target::signExtendLowHalves(Node *Halves) const {
  if (Halves->Ty.totalBits() < BlockBits ||
      !(Halves->bits() == 16 || (Halves->bits() == 8 && HasSSSE3)))
    return nullptr;
  Node *Weights = Halves->graph().repeating(Halves->Ty, {1, 0});
  return Halves->bits() == 8
             ? multiplyAdd(MultiplyAddBytes, 16, {Weights, Halves}, *this)
             : multiplyAdd(MultiplyAddWords, 32, {Halves, Weights}, *this);
}

ConstantRange
X86Target::rangeOfIntrinsic(Node *N,
                            function_ref<ConstantRange(Node *)> RangeOf) const {
  bool OfBytes = is_contained(MultiplyAddBytes, N->Imm);
  if (!(OfBytes || is_contained(MultiplyAddWords, N->Imm)) ||
      none_of(N->operands(), [](Node *V) { return V->is(Op::Constant); }))
    return ConstantRange::getFull(N->bits());

  constexpr unsigned ExactBits = 64;
  auto Factor = [&](unsigned Which, unsigned Lane) {
    Node *V = N->operand(Which);
    ConstantRange Range =
        V->is(Op::Constant) ? ConstantRange(V->laneValue(Lane)) : RangeOf(V);
    return OfBytes && Which == 0 ? Range.zeroExtend(ExactBits)
                                 : Range.signExtend(ExactBits);
  };
  auto Product = [&](unsigned Lane) {
    return Factor(0, Lane).smul_fast(Factor(1, Lane));
  };
  ConstantRange All = ConstantRange::getEmpty(ExactBits);
  for (unsigned I = 0; I != N->lanes(); ++I)
    All = All.unionWith(Product(2 * I).add(Product(2 * I + 1)),
                        ConstantRange::Signed);
  return All.getMinSignedBits() <= N->bits()
             ? All.truncate(N->bits())
             : ConstantRange::getFull(N->bits());
}
