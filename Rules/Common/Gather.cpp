#include "Rules/Common/Gather.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace llvm;
using namespace recombine;

SmallVector<int, 64> recombine::maskOf(unsigned Count,
                                       function_ref<unsigned(unsigned)> Index) {
  SmallVector<int, 64> Mask;
  for (unsigned I = 0; I != Count; ++I)
    Mask.push_back(static_cast<int>(Index(I)));
  return Mask;
}

Node *recombine::commonSource(ArrayRef<Lane> Lanes) {
  Node *Source = nullptr;
  for (Lane Each : Lanes) {
    if (Each && Source && Each.Source != Source)
      return nullptr;
    Source = Each ? Each.Source : Source;
  }
  return Source;
}

/// The constant lanes, with a copy of one of them in all other places.
static Node *gatherConstants(Graph &G, ValueType Ty, ArrayRef<Lane> Lanes) {
  const Lane *Filler = find_if(Lanes, [](Lane L) { return L.isConstant(); });
  if (Filler == Lanes.end())
    return nullptr;
  return G.constant(Ty, map_to_vector(Lanes, [&](Lane Each) {
                      Lane From = Each.isConstant() ? Each : *Filler;
                      return From.Source->laneValue(From.Index);
                    }));
}

/// Moves the lanes that Source supplies into place. An undefined lane is made
/// to continue a run, so that a run with holes is still a plain subvector.
static Node *gatherFrom(Graph &G, Node *Source, ArrayRef<Lane> Lanes) {
  SmallVector<int, 64> Mask, Shifts;
  for (auto [I, Each] : enumerate(Lanes)) {
    Mask.push_back(Each.Source == Source ? static_cast<int>(Each.Index) : -1);
    if (Each.Source == Source)
      Shifts.push_back(Mask.back() - static_cast<int>(I));
  }
  if (all_equal(Shifts) && Shifts[0] >= 0 &&
      Shifts[0] + Lanes.size() <= Source->lanes())
    Mask = maskOf(Lanes.size(), [&](unsigned I) { return Shifts[0] + I; });
  return G.shuffle(Source, Mask);
}

Node *recombine::gather(Graph &G, ValueType Element, ArrayRef<Lane> Lanes) {
  unsigned Count = Lanes.size();
  ValueType Ty = Element.scalar().withLanes(Count);
  SmallSetVector<Node *, MaxGatherSources> Sources;
  for (Lane Each : Lanes)
    if (Each && !Each.isConstant())
      Sources.insert(Each.Source);
  if (Sources.size() > MaxGatherSources)
    return nullptr;

  Node *Result = gatherConstants(G, Ty, Lanes);
  for (Node *Source : Sources) {
    if (Source->Ty.Scalable || (!Source->Ty.isVector() && Sources.size() > 1))
      return nullptr;
    Node *Placed = Source->Ty.isVector() ? gatherFrom(G, Source, Lanes)
                                         : G.splat(Source, Ty);
    Result = !Result
                 ? Placed
                 : G.shuffle({Result, Placed}, maskOf(Count, [&](unsigned I) {
                               return Lanes[I].Source == Source ? Count + I : I;
                             }));
  }
  return Result ? Result : G.constant(Ty, 0);
}

Node *recombine::gatherOrBuild(Graph &G, ValueType Element,
                               ArrayRef<Lane> Lanes) {
  if (Node *Gathered = gather(G, Element, Lanes))
    return Gathered;
  SmallVector<Node *> Scalars;
  for (Lane Each : Lanes) {
    if (!Each || Each.isInVector())
      return nullptr;
    Scalars.push_back(
        Each.isConstant()
            ? G.constant(Element.scalar(), Each.Source->laneValue(Each.Index))
            : Each.Source);
  }
  return G.make(Op::Build, Element.withLanes(Lanes.size()), Scalars);
}

bool recombine::isSameOperation(Node *A, Node *B) {
  return B->is(A->Opcode) && B->isLanewise() && A->Imm == B->Imm &&
         A->Ty.scalar() == B->Ty.scalar() &&
         A->operand(0)->Ty.scalar() == B->operand(0)->Ty.scalar() &&
         !((A->Flags ^ B->Flags) & FloatFlags);
}

Node *recombine::computeLanes(
    Node *Model, ArrayRef<Lane> Lanes,
    function_ref<Node *(ValueType, ArrayRef<Lane>)> Gather) {
  SmallVector<Node *, 3> Operands;
  for (unsigned I = 0; I != Model->operands().size(); ++I) {
    LaneList Inner = map_to_vector<16>(Lanes, [&](Lane Each) {
      return Each ? trace({Each.Source->operand(I), Each.Index}) : Each;
    });
    if (!Operands.emplace_back(Gather(Model->operand(I)->Ty, Inner)))
      return nullptr;
  }
  return Model->graph().remake(
      Model, Model->Ty.scalar().withLanes(Lanes.size()), Operands);
}

namespace {

class EarlyGatherer {
public:
  EarlyGatherer(Graph &G, function_ref<bool(Node *)> Accept)
      : G(G), Accept(Accept) {}

  Node *run(ValueType Element, ArrayRef<Lane> Lanes) {
    Node *Source = commonSource(Lanes);
    Node *Plain = gather(G, Element, Lanes);
    bool Descends = Plain && (Plain->is(Op::Shuffle) || !Accept(Plain)) &&
                    Source && Source->isLanewise() && OperationsLeft;
    if (!Descends)
      return Plain && Accept(Plain) ? Plain : nullptr;

    --OperationsLeft;
    return computeLanes(Source, Lanes, [&](ValueType Ty, ArrayRef<Lane> Inner) {
      return run(Ty, Inner);
    });
  }

private:
  Graph &G;
  function_ref<bool(Node *)> Accept;
  unsigned OperationsLeft = 32;
};

} // namespace

Node *recombine::gatherEarly(Graph &G, ValueType Element, ArrayRef<Lane> Lanes,
                             function_ref<bool(Node *)> Accept) {
  return EarlyGatherer(G, Accept).run(Element, Lanes);
}

Node *recombine::mapPieces(Graph &G, ArrayRef<Node *> Operands,
                           unsigned PieceBits,
                           function_ref<Node *(ArrayRef<Node *>)> Build) {
  unsigned Pieces = std::max(Operands[0]->Ty.totalBits() / PieceBits, 1U);
  SmallVector<Node *> Results;
  for (unsigned Piece = 0; Piece != Pieces; ++Piece)
    Results.push_back(Build(map_to_vector(Operands, [&](Node *Whole) {
      unsigned Lanes = Whole->lanes() / Pieces;
      return G.subvector(Whole, Piece * Lanes, Lanes);
    })));
  return G.concat(Results);
}

Node *recombine::mapHalves(Node *V, unsigned RegisterBits,
                           function_ref<Node *(Node *, Node *)> Build) {
  Graph &G = V->graph();
  return mapPieces(G, V, 2 * RegisterBits, [&](ArrayRef<Node *> Piece) {
    unsigned Half = Piece[0]->lanes() / 2;
    Node *Low = G.subvector(Piece[0], 0, Half);
    return Build(Low, G.subvector(Piece[0], Half, Half));
  });
}

Node *recombine::mixLanes(ArrayRef<Node *> Operands, unsigned RegisterBits,
                          unsigned ResultBits,
                          function_ref<unsigned(ValueType)> IDFor) {
  Graph &G = Operands[0]->graph();
  // Poison in one lane must not spoil the others.
  auto Frozen = map_to_vector(Operands, [&](Node *V) { return G.freeze(V); });
  return mapPieces(G, Frozen, RegisterBits, [&](ArrayRef<Node *> Pieces) {
    ValueType Ty = Pieces[0]->Ty.dividedInto(ResultBits);
    return G.intrinsic(IDFor(Ty), Ty, Pieces);
  });
}
