// The nodes that rules read and propose. The program is read on demand, and is
// not touched until a recipe has won.

#ifndef RECOMBINE_CORE_GRAPH_H
#define RECOMBINE_CORE_GRAPH_H

#include "Core/Node.h"
#include "Core/Program.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/Support/Allocator.h"

namespace recombine {

/// Where a plain load reads.
struct Location {
  Node *Memory;
  int64_t Offset;
};

class Graph {
public:
  explicit Graph(Program &Source) : Source(Source) {}
  Graph(const Graph &) = delete;
  Graph &operator=(const Graph &) = delete;

  Program &program() const { return Source; }
  bool isBigEndian() const { return Source.isBigEndian(); }

  Node *read(Handle Value);
  ArrayRef<Node *> readAll(ArrayRef<Handle> Values);
  /// Forgets every node. Due whenever the program changes.
  void clear();

  /// Grows with each node that is read or proposed.
  uint64_t effort() const { return Effort; }

  /// The place of a load that is neither volatile nor otherwise special.
  std::optional<Location> locate(Node *Load);
  /// The program's loads from a Memory node.
  ArrayRef<Node *> loadsFrom(Node *Memory);
  /// Those that read a byte that Reload does. There is always one.
  SmallVector<Node *> loadsOverlapping(Node *Reload);
  /// In bytes, from one of those loads.
  int64_t distanceTo(Node *Reload, Node *Load);

  /// Proposes a node exactly as described. Equal proposals are one node.
  Node *make(const Step &What, ArrayRef<Node *> Operands = {});
  Node *make(Op Opcode, ValueType Ty, ArrayRef<Node *> Operands) {
    return make({Opcode, Ty}, Operands);
  }
  /// Model's operation on other operands. Only fast-math flags carry over.
  Node *remake(Node *Model, ValueType Ty, ArrayRef<Node *> Operands);

  // These leave out operations that would do nothing.
  Node *constant(ValueType Ty, ArrayRef<APInt> Values);
  /// The low bits of Value in every lane.
  Node *constant(ValueType Ty, uint64_t Value);
  /// The low bits of Pattern, repeated across the lanes.
  Node *repeating(ValueType Ty, ArrayRef<int64_t> Pattern);
  Node *undef(ValueType Ty) { return make({Op::Undef, Ty}); }
  Node *binary(Op Opcode, Node *A, Node *B);
  Node *binary(Op Opcode, Node *A, uint64_t B) {
    return binary(Opcode, A, constant(A->Ty, B));
  }
  Node *complement(Node *A);
  Node *compare(unsigned Predicate, Node *A, Node *B);
  Node *select(Node *Condition, Node *On, Node *Off) {
    return make(Op::Select, On->Ty, {Condition, On, Off});
  }
  /// Replaces all but the low Bits of each lane by their Extension.
  Node *extendInPlace(Node *V, unsigned Bits, Op Extension);
  /// Truncates, or extends by Extension.
  Node *resize(Node *V, unsigned Bits, Op Extension = Op::AnyExt);
  Node *bitcast(Node *V, ValueType Ty);
  /// The same storage as integer lanes of Bits. Lanes that merge are frozen
  /// first, or poison in one would spoil its neighbours.
  Node *bitcastToLanes(Node *V, unsigned Bits);
  Node *freeze(Node *V);
  Node *splat(Node *Scalar, ValueType Model);
  Node *extract(Node *V, Node *Lane);
  Node *extract(Node *V, unsigned Lane) { return extract(V, laneIndex(Lane)); }
  Node *laneIndex(unsigned Lane) {
    return constant(ValueType::integer(64), Lane);
  }
  /// Sources holds one or two vectors of one type.
  Node *shuffle(ArrayRef<Node *> Sources, ArrayRef<int> Mask);
  Node *subvector(Node *V, unsigned First, unsigned Lanes);
  Node *concat(ArrayRef<Node *> Parts);
  Node *reload(Location From, ValueType Ty) {
    return make({Op::Reload, Ty, 0, From.Offset}, From.Memory);
  }
  Node *intrinsic(unsigned ID, ValueType Ty, ArrayRef<Node *> Operands) {
    return make({Op::Intrinsic, Ty, 0, ID}, Operands);
  }
  Node *immediate(unsigned Bits, int64_t Value) {
    return make({Op::Immediate, ValueType::integer(Bits), 0, Value});
  }
  Node *targetNode(StringRef Name, ValueType Ty, ArrayRef<Node *> Operands) {
    return make({Op::TargetNode, Ty, 0, 0, {}, {}, Name}, Operands);
  }

private:
  friend struct Facts;

  Node *allocate(const Step &What);

  Program &Source;
  uint64_t Effort = 0;
  llvm::BumpPtrAllocator Arena;
  /// The general hash of a pair takes as long as the rest of a lookup.
  struct HandleInfo : llvm::DenseMapInfo<Handle> {
    static unsigned getHashValue(Handle H) {
      return llvm::DenseMapInfo<void *>::getHashValue(H.first) + H.second;
    }
  };
  llvm::DenseMap<Handle, Node *, HandleInfo> Existing;
  llvm::FoldingSet<Node> Proposed;

  struct LoadGroup {
    SmallVector<Node *> Loads;
    bool IsComplete = false;
  };
  llvm::DenseMap<Node *, std::optional<Location>> Locations;
  llvm::DenseMap<Node *, LoadGroup> LoadGroups;

  llvm::DenseMap<Node *, llvm::ConstantRange> Ranges;
  llvm::DenseMap<Node *, bool> WellDefined;
};

} // namespace recombine

#endif // RECOMBINE_CORE_GRAPH_H
