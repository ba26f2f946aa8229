// Follows lanes back through the operations that only move them.

#ifndef RECOMBINE_CORE_LANETRACE_H
#define RECOMBINE_CORE_LANETRACE_H

#include "Core/Node.h"

namespace recombine {

/// Lane Index of Source; or Source itself, if that is a scalar; or an undefined
/// lane, if Source is null.
struct Lane {
  Node *Source = nullptr;
  unsigned Index = 0;

  explicit operator bool() const { return Source; }
  bool isConstant() const { return Source && Source->is(Op::Constant); }
  bool isInVector() const {
    return Source && Source->Ty.isVector() && !isConstant();
  }
  bool operator==(const Lane &) const = default;
};

using LaneList = SmallVector<Lane, 16>;

/// Whether N only moves lanes of fixed-length vectors between known places.
inline bool isShuffle(Node *N) {
  constexpr OpSet Whole = {Op::Build,     Op::Splat,  Op::Concat,
                           Op::Shuffle,   Op::Stride, Op::Deinterleave,
                           Op::Interleave};
  if (N->isAny({Op::Extract, Op::Insert, Op::Subvector}))
    return !N->operand(0)->Ty.Scalable &&
           (N->is(Op::Subvector) || N->constantLane());
  return N->isAny(Whole) && !N->Ty.Scalable;
}

/// Where lane Index of Move comes from, one step back.
Lane stepBack(Node *Move, unsigned Index);

/// Where a lane was computed. Gives up after MaxTraceSteps moves.
Lane trace(Lane From, OpSet StopAt = {});
constexpr unsigned MaxTraceSteps = 80;

/// Traces Count lanes of V: First, First + Stride, and so on.
LaneList traceLanes(Node *V, unsigned First, unsigned Stride, unsigned Count);
inline LaneList traceLanes(Node *V) {
  return traceLanes(V, 0, 1, V->Ty.count());
}

/// Whether all lanes of V are copies of one.
inline bool isBroadcast(Node *V) {
  return V->splatValue() || (isShuffle(V) && all_equal(traceLanes(V)));
}

} // namespace recombine

#endif // RECOMBINE_CORE_LANETRACE_H
