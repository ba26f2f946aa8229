// One operation: either read from the program, or proposed by a rule.

#ifndef RECOMBINE_CORE_NODE_H
#define RECOMBINE_CORE_NODE_H

#include "Core/Op.h"
#include "Core/ValueType.h"
#include "llvm/ADT/APInt.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/FoldingSet.h"
#include "llvm/ADT/StringRef.h"
#include <optional>

namespace recombine {

using llvm::APInt;
using llvm::ArrayRef;
using llvm::SmallVector;
using llvm::SmallVectorImpl;
using llvm::StringLiteral;
using llvm::StringRef;

class Graph;

/// A value in the selector's own terms: an operation and which of its results.
using Handle = std::pair<void *, unsigned>;

enum Flag : uint32_t {
  NoUnsignedWrap = 1 << 0,
  NoSignedWrap = 1 << 1,
  Exact = 1 << 2,
  Disjoint = 1 << 3,
  NonNegative = 1 << 4,
  SameSign = 1 << 5,
  NoNaNs = 1 << 6,
  NoInfs = 1 << 7,
  NoSignedZeros = 1 << 8,
  AllowReciprocal = 1 << 9,
  AllowContract = 1 << 10,
  ApproxFunc = 1 << 11,
  AllowReassoc = 1 << 12,
  /// A volatile, atomic, non-temporal or extending access.
  SpecialAccess = 1 << 13,
  /// A load that deinterleaves, such as ld4. Its users are all Stride.
  Deinterleaving = 1 << 14,
  InBounds = 1 << 15,
  /// An access whose address is an offset that the hardware checks against a
  /// bound, so that its parts must add up without wrapping.
  BoundsChecked = 1 << 16,

  PoisonFlags = ((1 << 8) - 1) | InBounds,
  FloatFlags = (1 << 13) - NoNaNs,
};

/// What a node computes, apart from its operands.
struct Step {
  Op Opcode = Op::Opaque;
  ValueType Ty;
  uint32_t Flags = 0;
  int64_t Imm = 0;
  ArrayRef<int> Mask = {};
  ArrayRef<APInt> Values = {};
  StringRef Name = {};
};

class Node : public Step, public llvm::FoldingSetNode {
public:
  /// More uses than this are never counted or visited.
  static constexpr unsigned MaxUses = 600;

  bool is(Op O) const { return Opcode == O; }
  bool isAny(OpSet Ops) const { return Ops.contains(Opcode); }
  bool has(Flag F) const { return Flags & F; }
  unsigned bits() const { return Ty.Bits; }
  unsigned lanes() const { return Ty.Lanes; }

  /// Whether the program already computes this node.
  bool exists() const { return Origin.first; }
  Handle origin() const { return Origin; }
  Graph &graph() const { return *Owner; }

  ArrayRef<Node *> operands() {
    if (!UnreadOperands.empty())
      readOperands();
    return Operands;
  }
  Node *operand(unsigned I) { return operands()[I]; }
  /// One entry for each use in the program, debug uses apart.
  ArrayRef<Node *> users();
  bool hasOneUse() { return users().size() == 1; }

  /// The value of a scalar constant, or of one that is equal in all lanes.
  const APInt *splatValue() const {
    return is(Op::Constant) && Values.size() == 1 ? Values.data() : nullptr;
  }
  /// The value of operand I, if splatValue() knows it.
  const APInt *constantOperand(unsigned I) { return operand(I)->splatValue(); }
  const APInt &laneValue(unsigned I) const {
    return Values[Values.size() == 1 ? 0 : I];
  }
  /// The amount of a shift by a constant that is less than the lane width.
  std::optional<unsigned> shiftAmount();
  /// As shiftAmount(), for a left shift or a multiplication that is one.
  std::optional<unsigned> leftShift();
  /// The lane that an Extract or Insert names, if constant and in range.
  std::optional<unsigned> constantLane();
  /// One of LanewiseOps, or a division by a constant that cannot trap.
  bool isLanewise();
  /// Whether its bits come straight from memory.
  bool isLoaded() {
    return (is(Op::Bitcast) ? operand(0) : this)->isAny({Op::Load, Op::Reload});
  }
  /// X, if this node is ~X.
  Node *complemented();

  // NOLINTNEXTLINE(readability-identifier-naming): FoldingSet's spelling.
  void Profile(llvm::FoldingSetNodeID &ID) const;

private:
  friend class Graph;
  Node(Graph &Owner, const Step &What) : Step(What), Owner(&Owner) {}

  void readOperands();

  Graph *Owner;
  Handle Origin = {};
  ArrayRef<Handle> UnreadOperands;
  ArrayRef<Node *> Operands;
  std::optional<ArrayRef<Node *>> Users;
};

} // namespace recombine

#endif // RECOMBINE_CORE_NODE_H
