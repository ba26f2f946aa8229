// What a rule proposes.

#ifndef RECOMBINE_CORE_RECIPE_H
#define RECOMBINE_CORE_RECIPE_H

#include "Core/Node.h"

namespace recombine {

struct Replacement {
  Node *Old;
  Node *New;
  /// If set, only this user of Old changes, and New is computed just before it.
  Node *User = nullptr;

  Node *place() const { return User ? User : Old; }
};

/// Values of the program, and the nodes to compute in their place. The same
/// recipe is priced, built and proved.
class Recipe : public SmallVector<Replacement, 1> {
public:
  using SmallVector::SmallVector;

  /// What no step shows: steps that the target merges later, and a register
  /// that is held from block to block.
  double Saved = 0, Spent = 0;

  /// The nodes that the program lacks, operands first.
  SmallVector<Node *, 32> steps() const;
};

} // namespace recombine

#endif // RECOMBINE_CORE_RECIPE_H
