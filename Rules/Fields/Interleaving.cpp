#include "Rules/Fields/Interleaving.h"
#include "Rules/Common/Gather.h"

using namespace llvm;
using namespace recombine;

/// The vector with these lanes, if it takes no shuffle to get.
static Node *matchWhole(Graph &G, ValueType Element, ArrayRef<Lane> Lanes) {
  // InstCombine hoists interleaves above arithmetic, and joins two fields to
  // compute them as one. This undoes both.
  if (Node *Apart = gatherEarly(G, Element, Lanes, [](Node *Leaf) {
        return !Leaf->isAny({Op::Shuffle, Op::Subvector});
      }))
    return Apart;
  return gatherEarly(G, Element, Lanes,
                     [](Node *Leaf) { return !Leaf->is(Op::Shuffle); });
}

static SmallVector<Node *, 4> matchFields(Node *Root, unsigned Factor,
                                          const Target &T) {
  Graph &G = Root->graph();
  SmallVector<Node *, 4> Fields;
  bool IsAllPassedThrough = true;
  unsigned PerWord = PowerOf2Ceil(Factor);
  for (unsigned Index = 0; Index != Factor; ++Index) {
    LaneList Lanes = traceLanes(Root, Index, Factor, Root->lanes() / PerWord);
    // A vector padded with undefined lanes only looks interleaved.
    if (count_if(Lanes, identity()) == 1)
      return {};
    Node *Value = matchWhole(G, Root->Ty, Lanes);
    IsAllPassedThrough &= !Value;
    if (!Value && commonSource(Lanes) != Root) {
      std::optional<Field> From = matchField(Lanes, T);
      // In registers, words of another size are more likely a transposition.
      if (From && (From->Factor == PerWord || From->Origin->is(Op::Load)))
        Value = G.shuffle(From->Packed, maskOf(Lanes.size(), [&](unsigned I) {
                            return I * From->Factor + From->Index;
                          }));
    }
    if (!Value)
      return {};
    Fields.push_back(Value);
  }
  if (IsAllPassedThrough || all_of(Fields, [](Node *N) {
        return N->isAny({Op::Splat, Op::Constant});
      }))
    return {};
  return Fields;
}

/// A selector pads three interleaved vectors with an undefined fourth.
static bool isPadded(Node *N) {
  return N->is(Op::Shuffle) && N->lanes() >= 16 && isPowerOf2_32(N->lanes()) &&
         N->Mask[N->lanes() / 4 * 3 - 1] >= 0 &&
         all_of(N->Mask.take_back(N->lanes() / 4), [](int I) { return I < 0; });
}

static SmallVector<Interleaving, 1> matchTriples(Node *Root, const Target &T) {
  SmallVector<Interleaving, 1> Found;
  for (unsigned Factor : {3, 6}) {
    if (Factor * Root->bits() > ValueType::MaxBits)
      break;
    Interleaving Quads{{}, /*IsPadded=*/true};
    for (Node *Each : matchFields(Root, Factor, T)) {
      Quads.Fields.push_back(Each);
      if (Quads.Fields.size() % 4 == 3)
        Quads.Fields.push_back(Root->graph().constant(Each->Ty, 0));
    }
    if (!Quads.Fields.empty())
      Found.push_back(std::move(Quads));
  }
  return Found;
}

bool recombine::endsInTriples(Node *N, unsigned Depth) {
  return isPadded(N) || (Depth && any_of(N->users(), [&](Node *Next) {
                           return Next->isAny({Op::Concat, Op::Shuffle}) &&
                                  endsInTriples(Next, Depth - 1);
                         }));
}

SmallVector<Interleaving, 1> recombine::matchInterleavings(Node *Root,
                                                           const Target &T) {
  if (!Root->Ty.isVector() || !Root->Ty.isInt() || Root->bits() < 8 ||
      !isPowerOf2_32(Root->Ty.totalBits()))
    return {};
  if (isPadded(Root))
    return matchTriples(Root, T);
  if (all_of(Root->users(), isShuffle) || endsInTriples(Root))
    return {};
  auto Fits = [&](unsigned Factor) {
    return isPowerOf2_32(Factor) &&
           Root->bits() * Factor <= ValueType::MaxBits &&
           Root->lanes() >= 2 * Factor;
  };

  if (Root->Ty.Scalable) {
    Node *Whole =
        Root->is(Op::Concat) ? Root->graph().concat(Root->operands()) : Root;
    if (Whole->is(Op::Interleave) && Fits(Whole->operands().size()))
      return {Interleaving{SmallVector<Node *, 4>(Whole->operands())}};
    return {};
  }

  SmallVector<Interleaving, 1> Found;
  for (unsigned Factor = 2; Factor <= 8 && Fits(Factor); Factor *= 2) {
    Interleaving Each{matchFields(Root, Factor, T)};
    if (Each.Fields.empty() &&
        trace({Root, 0}).Index == trace({Root, Factor}).Index + 1) {
      Each.IsReversed = true;
      Each.Fields = matchFields(reverseWords(Root, Factor), Factor, T);
    }
    if (!Each.Fields.empty())
      Found.push_back(std::move(Each));
  }
  return Found;
}
