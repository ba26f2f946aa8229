#include "Core/LaneTrace.h"

using namespace llvm;
using namespace recombine;

Lane recombine::stepBack(Node *N, unsigned Index) {
  auto InSequence = [&](unsigned Position) -> Lane {
    unsigned Each = N->operand(0)->Ty.count();
    return {N->operand(Position / Each), Position % Each};
  };

  switch (N->Opcode) {
  case Op::Extract:
    return {N->operand(0), N->constantLane().value_or(0)};
  case Op::Insert:
    return Index == N->constantLane() ? Lane{N->operand(1)}
                                      : Lane{N->operand(0), Index};
  case Op::Splat:
    return {N->operand(0)};
  case Op::Shuffle:
    return N->Mask[Index] < 0 ? Lane() : InSequence(N->Mask[Index]);
  case Op::Subvector:
    return InSequence(N->Imm + Index);
  case Op::Stride:
    return InSequence(N->Imm + Index * (N->operand(0)->lanes() / N->lanes()));
  case Op::Interleave: {
    unsigned Factor = N->operands().size();
    return {N->operand(Index % Factor), Index / Factor};
  }
  default:
    return InSequence(Index);
  }
}

Lane recombine::trace(Lane From, OpSet StopAt) {
  for (unsigned Steps = 0; From && Steps != MaxTraceSteps; ++Steps) {
    if (From.Source->is(Op::Undef))
      return {};
    if (!isShuffle(From.Source) || From.Source->isAny(StopAt))
      break;
    From = stepBack(From.Source, From.Index);
  }
  return From;
}

LaneList recombine::traceLanes(Node *V, unsigned First, unsigned Stride,
                               unsigned Count) {
  LaneList Lanes;
  for (unsigned I = 0; I != Count; ++I)
    Lanes.push_back(trace({V, First + I * Stride}));
  return Lanes;
}
