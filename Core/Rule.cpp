#include "Core/Rule.h"

using namespace llvm;
using namespace recombine;

void Context::offer(Recipe Steps) {
  if (any_of(Steps, [](Replacement Each) { return !Each.New; }))
    return;
  erase_if(Steps, [](Replacement Each) { return Each.New == Each.Old; });
  auto IsRepeat = [&](const Recipe &Earlier) {
    return equal(Earlier, Steps,
                 [](Replacement A, Replacement B) { return A.New == B.New; });
  };
  if (!Steps.empty() && none_of(Offers, IsRepeat))
    Offers.push_back(std::move(Steps));
}

SmallVector<Recipe, 2> Context::offersOf(const Rule &Rival, Node *Root) const {
  Context Theirs(G, T, Aim, Enabled);
  if (Root->isAny(Rival.Roots) && is_contained(Enabled, &Rival) &&
      !(Rival.SpeedOnly && Aim == Goal::Size))
    Rival.Plan(Root, Theirs);
  return std::move(Theirs.Offers);
}

Node *Context::cheapest(ArrayRef<Node *> Ways) const {
  Node *Best = nullptr;
  std::optional<Cost> Least;
  for (Node *Way : Ways) {
    if (!Way || Way == Best)
      continue;
    std::optional<Cost> Each = costToBuild(Way, T, Aim);
    if (!Best || (Each && (!Least || *Each < *Least))) {
      Best = Way;
      Least = Each;
    }
  }
  return Best;
}
