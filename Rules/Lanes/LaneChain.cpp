// Trees over one lane that end in a scalar.

#include "Core/LaneTrace.h"
#include "Rules/Lanes/LaneTree.h"
#include "Rules/Lanes/Lanes.h"
#include "Rules/Lanes/Unshuffle.h"

using namespace llvm;
using namespace recombine;

/// Each way to read the lane. A last change of width is cheaper on the scalar.
static SmallVector<Node *> readLane(Node *Vector, Node *Index, Context &Ctx) {
  if (!Vector->exists() && Vector->isAny(ResizeOps) &&
      Vector->operand(0)->bits() >= 8) {
    SmallVector<Node *> Ways = readLane(Vector->operand(0), Index, Ctx);
    for (Node *&Way : Ways)
      Way = Ctx.G.resize(Way, Vector->bits(), Vector->Opcode);
    return Ways;
  }
  SmallVector<Node *> Ways = {Ctx.G.extract(Vector, Index)};
  if (!Index->splatValue())
    append_range(Ways, Ctx.T.readVariableLane(Ways[0], Ctx.Aim));
  return Ways;
}

static void offerTree(Node *Root, const std::optional<LaneTree> &Tree,
                      Context &Ctx) {
  if (!Tree || !Tree->computes())
    return;
  if (!Tree->variableLane() && Tree->isMostlyScalar())
    return Ctx.decline("more scalars would be splatted than extracts saved");
  if (Tree->readsOnlyMemory())
    return Ctx.decline("the lanes can be loaded as scalars");
  for (auto [Vector, Index] : Tree->vectorize(Ctx))
    for (Node *Way : readLane(Vector, Index, Ctx))
      Ctx.offer(Root, Way);
}

/// op(a[i], b[i]) -> op(a, b)[i]
static void planLaneChain(Node *Root, Context &Ctx) {
  if (Root->Ty.isVector())
    return;
  std::optional<LaneTree> Tree = LaneTree::grow(Root);
  // That is how LLVM finds psadbw, phminposuw and their kin.
  if (Tree && Tree->readsReduction())
    return Ctx.decline("LLVM selects the reduction as a whole");
  offerTree(Root, Tree, Ctx);
  if (!Tree || !Tree->readsComputedLane())
    return;
  if (Node *Plain = unshuffle(Root); Plain != Root)
    offerTree(Root, LaneTree::grow(Plain), Ctx);
}

/// v[i] -> permute(v, i)[0], or whatever else keeps v off the stack.
static void planLanePermute(Node *Root, Context &Ctx) {
  Node *Vector = Root->operand(0);
  if (Root->constantOperand(1) || Root->bits() < 8)
    return;
  if (Vector->isAny({Op::Load, Op::Constant}))
    return Ctx.decline("the lane can be loaded as a scalar");
  // The reads of one vector share its trip to the stack.
  if (count_if(Vector->users(), [](Node *User) {
        return User->is(Op::Extract) && !User->constantLane();
      }) > 1)
    return Ctx.decline("several variable lanes of the vector are read");
  for (Node *Way : Ctx.T.readVariableLane(Root, Ctx.Aim))
    Ctx.offer(Root, Way);
}

const Rule recombine::LaneChain = {
    "lane-chain",
    family::Lanes,
    "computed in vector registers, with one extract",
    LanewiseOps | OpSet{Op::Extract},
    {Op::Extract},
    planLaneChain};

const Rule recombine::LanePermute = {
    "lane-permute", family::Lanes, "read a variable lane without the stack",
    {Op::Extract},  {Op::Extract}, planLanePermute};
