// The synthesizer for shuffles that the program already has.

#include "Core/LaneTrace.h"
#include "Rules/Fields/Fields.h"
#include "Rules/Shuffles/Synthesizer.h"

using namespace llvm;
using namespace recombine;

static bool isWholeBlocks(ValueType Ty) {
  return Ty.isFixedVector() && Ty.Bits >= 8 && isPowerOf2_32(Ty.Bits) &&
         Ty.totalBits() % BlockBits == 0 && isPowerOf2_32(Ty.Lanes);
}

/// One byte of a lane, followed back through truncations and shifts.
static std::pair<Lane, unsigned> originOf(Lane From, unsigned Part) {
  for (unsigned Steps = 0; Steps != MaxTraceSteps && From.isInVector();
       ++Steps) {
    Node *Step = From.Source;
    unsigned Shift = Step->is(Op::LShr) ? Step->shiftAmount().value_or(1) : 0;
    if (!Step->isAny({Op::Trunc, Op::LShr}) || Shift % 8 ||
        8 * Part + Shift >= Step->bits())
      break;
    Lane Inner = trace({Step->operand(0), From.Index});
    if (!Inner.isInVector() || !isWholeBlocks(Inner.Source->Ty))
      break;
    std::tie(From, Part) = std::pair(Inner, Part + Shift / 8);
  }
  return {From, Part};
}

static void offerBytes(Node *Root, Context &Ctx, bool LooksThrough) {
  Graph &G = Ctx.G;
  std::unique_ptr<VectorUnit> Unit = Ctx.T.vectorUnit(G, 1);
  ShuffleSynthesizer::Memo Winners;
  ShuffleSynthesizer Shuffles(*Unit, Winners);
  unsigned Size = Root->bits() / 8, Count = BlockBytes / Size;
  SmallVector<Node *, 4> Blocks;
  Cost Price = 0;
  bool HasLooked = false;
  for (unsigned First = 0; First != Root->lanes(); First += Count) {
    ByteMap Map;
    for (auto [I, From] : enumerate(traceLanes(Root, First, 1, Count))) {
      if (!From)
        continue;
      bool IsZero =
          From.isConstant() && From.Source->laneValue(From.Index).isZero();
      for (unsigned Part = 0; Part != Size; ++Part) {
        auto [Origin, Own] =
            LooksThrough ? originOf(From, Part) : std::pair(From, Part);
        HasLooked |= Origin != From;
        ValueType Ty = Origin.Source->Ty;
        if (!IsZero && !isWholeBlocks(Ty))
          return Ctx.decline(
              "a lane comes from a scalar, or from part of a register");
        unsigned Lanes = BlockBits / Ty.Bits;
        Map[I * Size + Part] =
            IsZero ? Byte{Byte::Zero}
                   : Byte{Shuffles.add(G.subvector(G.freeze(Origin.Source),
                                                   Origin.Index / Lanes * Lanes,
                                                   Lanes)),
                          static_cast<int>(Origin.Index % Lanes * Ty.Bits / 8 +
                                           Own)};
      }
    }
    if (LooksThrough && !HasLooked)
      return;
    Node *Block = Shuffles.build(Map);
    if (!Block)
      return;
    Price += Shuffles.priceOf(Map);
    Blocks.push_back(Unit->as(Block, Root->Ty.withLanes(Count)));
  }
  Recipe Steps{{Root, G.concat(Blocks)}};
  // The target's costs do not know each of the table's patterns as one
  // instruction.
  Steps.Saved =
      std::max(costToBuild(Steps[0].New, Ctx.T, Goal::LoopSpeed).value_or(0) -
                   std::ceil(Price) - Blocks.size(),
               0.0);
  Ctx.offer(Steps);
}

static void planFieldShuffle(Node *Root, Context &Ctx) {
  // LLVM knows what one or two instructions can do, and how words are moved.
  if (!Ctx.T.hasVectorUnit() || !isWholeBlocks(Root->Ty) || Root->bits() > 16 ||
      Ctx.T.cost(Root) <= 2.0 * Ctx.T.registersFor(Root->Ty))
    return;
  for (bool LooksThrough : {false, true})
    offerBytes(Root, Ctx, LooksThrough);
}

const Rule recombine::FieldShuffle = {
    "field-shuffle",
    family::Fields,
    "moved fields by a few whole-register shuffles",
    {Op::Shuffle},
    {Op::Shuffle},
    planFieldShuffle,
    /*SpeedOnly=*/true};
