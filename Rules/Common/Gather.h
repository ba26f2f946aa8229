// Builds vectors from lanes of others.

#ifndef RECOMBINE_RULES_COMMON_GATHER_H
#define RECOMBINE_RULES_COMMON_GATHER_H

#include "Core/LaneTrace.h"
#include "Core/Rule.h"

namespace recombine {

/// A vector of Element with these lanes: a constant, a splat, or shuffles.
/// Null if the lanes mix in scalars or need more than MaxGatherSources vectors.
Node *gather(Graph &G, ValueType Element, ArrayRef<Lane> Lanes);
constexpr unsigned MaxGatherSources = 4;

/// As gather(), but it also puts several scalars and constants together.
Node *gatherOrBuild(Graph &G, ValueType Element, ArrayRef<Lane> Lanes);

/// The vector that all defined lanes come from, or null.
Node *commonSource(ArrayRef<Lane> Lanes);

/// Whether A and B do the same to operands of the same kind, however many
/// lanes each has. A must be lane-wise.
bool isSameOperation(Node *A, Node *B);

/// Does Model's operation on Lanes alone, which all come from operations like
/// it. Gather gets the lanes of each operand; null if it fails for one.
Node *
computeLanes(Node *Model, ArrayRef<Lane> Lanes,
             llvm::function_ref<Node *(ValueType, ArrayRef<Lane>)> Gather);

/// As gather(), but a lane-wise operation that the lanes come from is done
/// after gathering its operands, if that avoids a shuffle or a gather that
/// Accept refuses. Null if such a gather is left at the bottom.
Node *gatherEarly(Graph &G, ValueType Element, ArrayRef<Lane> Lanes,
                  llvm::function_ref<bool(Node *)> Accept);

/// Cuts Operands, which are equally long, into pieces of at most PieceBits, and
/// joins what Build makes of each set of pieces.
Node *mapPieces(Graph &G, ArrayRef<Node *> Operands, unsigned PieceBits,
                llvm::function_ref<Node *(ArrayRef<Node *>)> Build);

/// Joins what Build makes of the two halves of each piece of V that fills two
/// registers at the most.
Node *mapHalves(Node *V, unsigned RegisterBits,
                llvm::function_ref<Node *(Node *, Node *)> Build);

/// An intrinsic whose lanes of ResultBits each mix several of the Operands'
/// lanes, on each register of these.
Node *mixLanes(ArrayRef<Node *> Operands, unsigned RegisterBits,
               unsigned ResultBits,
               llvm::function_ref<unsigned(ValueType)> IDFor);

/// The mask {Index(0), ..., Index(Count - 1)}.
SmallVector<int, 64> maskOf(unsigned Count,
                            llvm::function_ref<unsigned(unsigned)> Index);

} // namespace recombine

#endif // RECOMBINE_RULES_COMMON_GATHER_H
