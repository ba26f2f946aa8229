// Lanes that leave a vector only to enter another.

#include "Rules/Common/Gather.h"
#include "Rules/Lanes/LaneTree.h"
#include "Rules/Lanes/Lanes.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/IR/InstrTypes.h"

using namespace llvm;
using namespace recombine;

/// v[i] = op(a[i], b[i]) -> select({0, 1, ...} == i, op(a, b), v)
static void planVariableInsert(Node *Root, Context &Ctx) {
  Graph &G = Ctx.G;
  Node *Index = Root->operand(2);
  std::optional<LaneTree> Tree = LaneTree::grow(Root->operand(1));
  if (!Tree || !Tree->variableLane() || Root->Ty.Scalable)
    return;
  if (!isSameLane(Tree->variableLane(), Index))
    return Ctx.decline("the lane written is not the lane read");
  if (!isUIntN(Root->bits(), Root->lanes() - 1))
    return Ctx.decline("a lane is too narrow to hold its own number");

  ValueType Numbers = Root->Ty.withBits(Root->bits());
  Node *Chosen =
      G.compare(CmpInst::ICMP_EQ,
                G.splat(G.resize(Index, Root->bits(), Op::ZExt), Numbers),
                G.repeating(Numbers, to_vector(seq<int64_t>(Root->lanes()))));
  for (LaneValue Way : Tree->vectorize(Ctx))
    if (Way.Vector->Ty == Root->Ty)
      Ctx.offer(Root, G.select(Chosen, Way.Vector, Root->operand(0)));
}

/// build(op(a[0], b[0]), op(a[1], b[1]), ...) -> op(a, b), shuffled as needed.
static void planLaneRebuild(Node *Root, Context &Ctx) {
  if (!Root->Ty.isFixedVector() || Root->bits() < 8)
    return;
  if (!isShuffle(Root))
    return planVariableInsert(Root, Ctx);
  if (all_of(Root->users(), isShuffle) && Root->exists())
    return;

  LaneList Lanes = traceLanes(Root);
  SmallDenseMap<Node *, Lane> Vectorized;
  bool Computes = false;
  for (Lane &Each : Lanes) {
    if (!Each || Each.isInVector() || Each.isConstant())
      continue;
    Lane &Twin = Vectorized[Each.Source];
    if (!Twin) {
      std::optional<LaneTree> Tree = LaneTree::grow(Each.Source);
      if (!Tree || Tree->variableLane() || Each.Source->is(Op::Reduce))
        return;
      if (Tree->readsOnlyMemory())
        return Ctx.decline("the lanes can be loaded as scalars");
      // Equal trees over different lanes come out as one and the same vector.
      SmallDenseMap<Node *, Node *> Indices;
      SmallVector<Node *> Ways;
      for (auto [Vector, Index] : Tree->vectorize(
               Ctx, Root->Ty.withLanes(PowerOf2Ceil(Root->lanes())))) {
        Ways.push_back(Vector);
        Indices[Vector] = Index;
      }
      Node *Best = Ctx.cheapest(Ways);
      Twin = {Best, static_cast<unsigned>(
                        Indices[Best]->splatValue()->getZExtValue())};
      Computes = true;
    }
    Each = Twin;
  }
  if (Computes)
    Ctx.offer(Root, gather(Ctx.G, Root->Ty, Lanes));
}

/// ext(a few lanes of v) -> ext(half of ext(half of v)): a vector that fills
/// less than half a register may be taken apart lane by lane.
static void planLaneWiden(Node *Root, Context &Ctx) {
  Graph &G = Ctx.G;
  Node *Narrow = Root->operand(0);
  // Wider registers extend from their low 128 bits too. LLVM cannot select an
  // extension that it has folded into one from more.
  unsigned HalfBits = std::min(Ctx.T.machine().VectorBits, 128U) / 2;
  if (!Root->Ty.isFixedVector() || !isShuffle(Narrow) || Narrow->bits() < 8 ||
      Narrow->Ty.totalBits() >= HalfBits || !isPowerOf2_32(Root->lanes()) ||
      !isPowerOf2_32(Root->bits()) || !isPowerOf2_32(Narrow->bits()))
    return;
  LaneList Lanes = traceLanes(Narrow);
  if (!all_of(Lanes, [](Lane Each) { return Each.isInVector(); }))
    return;

  // Lanes that are neighbours already can stay where they are.
  unsigned Count = Root->lanes(), Window = HalfBits / Narrow->bits();
  for (unsigned First : {Lanes[0].Index % Window / Count * Count, 0U}) {
    LaneList Padded(Window);
    copy(Lanes, Padded.begin() + First);
    Node *V = gather(G, Narrow->Ty, Padded);
    while (V && V->bits() < Root->bits()) {
      V = G.make(Root->Opcode, V->Ty.withBits(2 * V->bits()), V);
      unsigned Kept =
          V->bits() == Root->bits() ? Count : std::max(V->lanes() / 2, Count);
      V = G.subvector(V, First / Kept * Kept, Kept);
      First %= Kept;
    }
    Ctx.offer(Root, V);
  }
}

const Rule recombine::LaneRebuild = {
    "lane-rebuild",
    family::Lanes,
    "kept lanes in vector registers on their way to another vector",
    {Op::Insert, Op::Build, Op::Shuffle, Op::Splat},
    {Op::Extract, Op::Reduce},
    planLaneRebuild,
    /*SpeedOnly=*/true};

const Rule recombine::LaneWiden = {"lane-widen",
                                   family::Lanes,
                                   "widened a few lanes in vector registers",
                                   {Op::ZExt, Op::SExt},
                                   {Op::Shuffle, Op::Subvector, Op::Extract},
                                   planLaneWiden,
                                   /*SpeedOnly=*/true};
