// The synthesizer for shuffles that the program already has.

#include "Core/LaneTrace.h"
#include "Rules/Fields/Fields.h"
#include "Rules/Shuffles/Synthesizer.h"

using namespace llvm;
using namespace recombine;

static bool isWholeBlocks(ValueType Ty) {
  return Ty.isFixedVector() && Ty.Bits >= 8 &&
         Ty.totalBits() % BlockBits == 0 && isPowerOf2_32(Ty.Lanes);
}

static void planFieldShuffle(Node *Root, Context &Ctx) {
  Graph &G = Ctx.G;
  // LLVM knows what one or two instructions can do, and how words are moved.
  if (!Ctx.T.hasVectorUnit() || !isWholeBlocks(Root->Ty) || Root->bits() > 16 ||
      Ctx.T.cost(Root) <= 2.0 * Ctx.T.registersFor(Root->Ty))
    return;
  std::unique_ptr<VectorUnit> Unit = Ctx.T.vectorUnit(G, 1);
  ShuffleSynthesizer::Memo Winners;
  ShuffleSynthesizer Shuffles(*Unit, Winners);
  unsigned Size = Root->bits() / 8, Count = BlockBytes / Size;
  SmallVector<Node *, 4> Blocks;
  Cost Own = 0;
  for (unsigned First = 0; First != Root->lanes(); First += Count) {
    ByteMap Map;
    for (auto [I, From] : enumerate(traceLanes(Root, First, 1, Count))) {
      if (!From)
        continue;
      bool IsZero =
          From.isConstant() && From.Source->laneValue(From.Index).isZero();
      if (!IsZero && !isWholeBlocks(From.Source->Ty))
        return Ctx.decline(
            "a lane comes from a scalar, or from part of a register");
      for (unsigned Part = 0; Part != Size; ++Part)
        Map[I * Size + Part] =
            IsZero ? Byte{Byte::Zero}
                   : Byte{Shuffles.add(G.subvector(G.freeze(From.Source),
                                                   From.Index / Count * Count,
                                                   Count)),
                          static_cast<int>(From.Index % Count * Size + Part)};
    }
    Node *Block = Shuffles.build(Map);
    if (!Block)
      return;
    Own += Shuffles.priceOf(Map);
    Blocks.push_back(Unit->as(Block, Root->Ty.withLanes(Count)));
  }
  Recipe Steps{{Root, G.concat(Blocks)}};
  // The target's costs do not know each of the table's patterns as one
  // instruction.
  Steps.Saved =
      std::max(costToBuild(Steps[0].New, Ctx.T, Goal::LoopSpeed).value_or(0) -
                   std::ceil(Own) - Blocks.size(),
               0.0);
  Ctx.offer(Steps);
}

const Rule recombine::FieldShuffle = {
    "field-shuffle",
    family::Fields,
    "moved fields by a few whole-register shuffles",
    {Op::Shuffle},
    {Op::Shuffle},
    planFieldShuffle,
    /*SpeedOnly=*/true};
