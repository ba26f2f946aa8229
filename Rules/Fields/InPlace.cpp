#include "Rules/Fields/InPlace.h"
#include "Rules/Common/Gather.h"
#include "Rules/Fields/StridedLoads.h"
using namespace llvm;
using namespace recombine;

namespace {

struct Merger {
  Node *merge(ArrayRef<Lane> Lanes) {
    if (!all_of(Lanes, identity()) || !StepsLeft)
      return nullptr;
    --StepsLeft;
    Node *Model = Lanes[0].Source;
    Graph &G = Model->graph();
    if (Node *Run = reloadRun(Lanes)) {
      Loads = true;
      return Run;
    }
    // Of vectors only: the amount of a scalar shift has a type of its own.
    if (!Model->isLanewise() || !all_of(Lanes, [&](Lane Each) {
          return Each.Source->Ty.isVector() &&
                 isSameOperation(Model, Each.Source);
        })) {
      // Work that differs from field to field would keep them apart.
      bool IsGiven = all_of(Lanes, [](Lane Each) {
        return Each.Source->isAny({Op::Constant, Op::Opaque, Op::Load});
      });
      Loads |= Model->is(Op::Load);
      return IsGiven ? gatherOrBuild(G, Model->Ty, Lanes) : nullptr;
    }
    return computeLanes(Model, Lanes, [&](ValueType, ArrayRef<Lane> Inner) {
      return merge(Inner);
    });
  }

  unsigned StepsLeft = 96;
  bool Loads = false;
};

} // namespace

static Node *merged(Node *Root, unsigned First, unsigned Count) {
  Merger Fields;
  Node *Result = Fields.merge(traceLanes(Root, First, 1, Count));
  return Result && Fields.Loads && Result->isLanewise() ? Result : nullptr;
}

Node *recombine::computeInPlace(Node *Root, const Interleaving &Match) {
  if (Root->Ty.Scalable)
    return nullptr;
  if (!Match.IsPadded) {
    Node *Whole = merged(Root, 0, Root->lanes());
    // Two fields are multiplied for less within their word.
    bool Widens =
        Whole && any_of(Recipe{{Root, Whole}}.steps(), [&](Node *N) {
          return N->isAny({Op::Mul, Op::Shl}) && N->bits() == 2 * Root->bits();
        });
    return Widens && Match.Fields.size() == 2 ? nullptr : Whole;
  }
  // Triples fill three quarters, each with its own turn of the constants.
  unsigned Count = Root->lanes() / 4;
  SmallVector<Node *, 4> Quarters;
  for (unsigned I = 0; I != 3; ++I)
    if (!Quarters.emplace_back(merged(Root, I * Count, Count)))
      return nullptr;
  Quarters.push_back(Root->graph().undef(Quarters[0]->Ty));
  return Root->graph().concat(Quarters);
}
