// Splits an address into a constant and the rest.

#ifndef RECOMBINE_RULES_ADDRESS_SPLIT_H
#define RECOMBINE_RULES_ADDRESS_SPLIT_H

#include "Core/Graph.h"

namespace recombine {

/// Pointer + the sum of Scale * Value over Terms + Offset. Equal terms are
/// equal nodes, so two addresses with the same terms are a constant apart.
struct Split {
  struct Term {
    Node *Value;
    uint64_t Scale;
  };

  /// Null where the program does not tell pointers from integers.
  Node *Pointer = nullptr;
  SmallVector<Term, 3> Terms;
  int64_t Offset = 0;
  /// The program's values at the bottom of the terms.
  SmallVector<Node *, 3> Leaves;
  /// Whether a part of Offset was more than added to the address.
  bool WasHidden = false;
  /// Whether it took a value or a fact from outside the access's block.
  bool SpansBlocks = false;

  bool hasSameBase(const Split &Other) const;
  /// All but Offset, as new nodes.
  Node *buildBase(Graph &G, unsigned Bits) const;
};

/// Whether there may be a constant under a mask, a shift or the like. Far
/// cheaper than splitAddress(), and false for most addresses.
bool mayHideOffset(Node *Access);

/// Holds whenever Access runs. The split of a BoundsChecked offset is 64 bits
/// wide, and so holds without wrapping.
Split splitAddress(Node *Access);
/// Holds whenever At runs, unless Address is poison.
Split splitAddress(Node *Address, Node *At, unsigned Bits);

/// The accesses whose addresses are computed from Value.
SmallVector<Node *> accessesFrom(Node *Value);

constexpr unsigned MaxSplitDepth = 10;

} // namespace recombine

#endif // RECOMBINE_RULES_ADDRESS_SPLIT_H
