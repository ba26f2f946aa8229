// A tree of scalar operations whose leaves are lanes of vectors.

#ifndef RECOMBINE_RULES_LANES_LANETREE_H
#define RECOMBINE_RULES_LANES_LANETREE_H

#include "Core/Rule.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace recombine {

/// A vector that holds a tree's value in one lane.
struct LaneValue {
  Node *Vector;
  Node *Index;
};

class LaneTree {
public:
  /// Operations beyond this many are left as they are, and splatted.
  static constexpr unsigned MaxOperations = 32;

  /// Nothing, unless some leaf under the scalar Root comes from a vector.
  static std::optional<LaneTree> grow(Node *Root);

  /// Whether there is more to it than a lane and changes of its width.
  bool computes() const { return Computes; }
  /// Whether as many scalars would have to be splatted as there are lanes.
  bool isMostlyScalar() const;
  /// Whether a lane that it reads is the result of a lane-wise operation.
  bool readsComputedLane() const;
  /// Whether one is the end of a reduction that is spelled with shuffles.
  bool readsReduction() const;
  /// Whether every lane comes straight from a load that nothing else needs.
  bool readsOnlyMemory() const;
  /// The lane that the tree reads, unless that is a constant.
  Node *variableLane() const;

  /// The tree as vector operations, at each width and length worth pricing.
  /// The element type is the root's.
  SmallVector<LaneValue, 4> vectorize(Context &Ctx) const;
  /// As vectorize(), for a result that must have the lanes of Model.
  SmallVector<LaneValue, 4> vectorize(Context &Ctx, ValueType Model) const;

private:
  class Vectorizer;

  explicit LaneTree(Node *Root) : Root(Root) {}
  bool visit(Node *N, llvm::SmallDenseMap<Node *, bool, 16> &Seen,
             unsigned &Budget);
  bool adopt(Node *Extract);
  SmallVector<unsigned, 3> preferredWidths() const;

  Node *Root;
  /// The Extract and Reduce leaves. The first Extract decides the lane.
  SmallVector<Node *, 8> Leaves;
  Node *Leader = nullptr;
  llvm::SmallPtrSet<Node *, 16> Operations;
  unsigned NarrowestBits = ValueType::MaxBits;
  unsigned WidestBits = 0;
  bool Computes = false;
  /// Whether a select can give a sound value even when the lanes are poison.
  bool HidesPoison = false;
};

/// Whether two lane indices are equal wherever both are in range.
bool isSameLane(Node *A, Node *B);

} // namespace recombine

#endif // RECOMBINE_RULES_LANES_LANETREE_H
