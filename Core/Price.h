// Sums the cost of a recipe, and of the code that it would make dead.

#ifndef RECOMBINE_CORE_PRICE_H
#define RECOMBINE_CORE_PRICE_H

#include "Core/Recipe.h"
#include "Core/Target.h"

namespace recombine {

struct Price {
  Cost Before = 0;
  Cost After = 0;

  Cost gain() const { return Before - After; }
};

/// Nothing, if the target cannot build the recipe.
std::optional<Price> price(const Recipe &Steps, const Target &T, Goal Aim);

/// The cost of the nodes under Value that the program lacks.
std::optional<Cost> costToBuild(Node *Value, const Target &T, Goal Aim);

/// The program's nodes that the recipe leaves unused, users first.
SmallVector<Node *> dyingWith(const Recipe &Steps, const Target &T);

} // namespace recombine

#endif // RECOMBINE_CORE_PRICE_H
