#include "Core/Recipe.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace llvm;
using namespace recombine;

static void collect(Node *N, SmallPtrSetImpl<Node *> &Seen,
                    SmallVectorImpl<Node *> &Steps) {
  if (!N || N->exists() || N->is(Op::Memory) || !Seen.insert(N).second)
    return;
  for (Node *Operand : N->operands())
    collect(Operand, Seen, Steps);
  Steps.push_back(N);
}

SmallVector<Node *, 32> Recipe::steps() const {
  SmallPtrSet<Node *, 32> Seen;
  SmallVector<Node *, 32> Steps;
  for (const Replacement &Each : *this)
    collect(Each.New, Seen, Steps);
  return Steps;
}
