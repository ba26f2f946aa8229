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
