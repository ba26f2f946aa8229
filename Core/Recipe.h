// What a rule proposes.

#ifndef RECOMBINE_CORE_RECIPE_H
#define RECOMBINE_CORE_RECIPE_H

#include "Core/Node.h"

namespace recombine {

struct Replacement {
  Node *Old;
  Node *New;
};

/// Values of the program, and the nodes to compute in their place. The same
/// recipe is priced, built and proved.
class Recipe : public SmallVector<Replacement, 1> {
public:
  using SmallVector::SmallVector;

  /// The nodes that the program lacks, operands first.
  SmallVector<Node *, 32> steps() const;
};

} // namespace recombine

#endif // RECOMBINE_CORE_RECIPE_H
