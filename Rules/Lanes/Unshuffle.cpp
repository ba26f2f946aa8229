#include "Rules/Lanes/Unshuffle.h"
#include "Core/Graph.h"
#include "Core/LaneTrace.h"
#include "Rules/Lanes/LaneTree.h"

using namespace llvm;
using namespace recombine;

namespace {

class Unshuffler {
public:
  explicit Unshuffler(Graph &G) : G(G) {}

  /// Null, unless a shuffle lies under the lane.
  Node *rebuild(Lane At) {
    Lane From = trace(At);
    if (!From)
      return nullptr;
    Node *N = From.Source;
    if (!N->isAny(LanewiseOps) || !OperationsLeft)
      return nullptr;
    --OperationsLeft;

    SmallVector<Node *, 3> Operands;
    bool FoundShuffle = false;
    for (Node *Operand : N->operands()) {
      Node *Rebuilt = rebuild({Operand, From.Index});
      FoundShuffle |= Rebuilt || (N->Ty.isVector() && isShuffle(Operand));
      Operands.push_back(Rebuilt);
    }
    if (!FoundShuffle)
      return nullptr;
    for (auto [Rebuilt, Operand] : zip(Operands, N->operands()))
      if (!Rebuilt)
        Rebuilt = N->Ty.isVector() ? scalarAt({Operand, From.Index}) : Operand;
    if (N->isAny(ModularOps))
      return G.binary(N->Opcode, Operands[0], Operands[1]);
    return G.remake(N, N->Ty.scalar(), Operands);
  }

private:
  Node *scalarAt(Lane At) {
    ValueType Ty = At.Source->Ty.scalar();
    Lane From = trace(At);
    if (!From)
      return G.constant(Ty, 0);
    if (From.isConstant())
      return G.constant(Ty, From.Source->laneValue(From.Index));
    return From.isInVector() ? G.extract(From.Source, From.Index) : From.Source;
  }

  Graph &G;
  unsigned OperationsLeft = LaneTree::MaxOperations;
};

} // namespace

Node *recombine::unshuffle(Node *Scalar) {
  Node *Rebuilt = Unshuffler(Scalar->graph()).rebuild({Scalar});
  return Rebuilt ? Rebuilt : Scalar;
}
