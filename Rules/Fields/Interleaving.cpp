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
  for (unsigned Index = 0; Index != Factor; ++Index) {
    LaneList Lanes = traceLanes(Root, Index, Factor, Root->lanes() / Factor);
    // A vector padded with undefined lanes only looks interleaved.
    if (count_if(Lanes, identity()) == 1)
      return {};
    Node *Value = matchWhole(G, Root->Ty, Lanes);
    IsAllPassedThrough &= !Value;
    if (!Value && commonSource(Lanes) != Root) {
      std::optional<Field> From = matchField(Lanes, T);
      // In registers, words of another size are more likely a transposition.
      if (From && (From->Factor == Factor || From->Origin->is(Op::Load)))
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

SmallVector<Interleaving, 1> recombine::matchInterleavings(Node *Root,
                                                           const Target &T) {
  if (!Root->Ty.isVector() || !Root->Ty.isInt() || Root->bits() < 8 ||
      !isPowerOf2_32(Root->Ty.totalBits()))
    return {};
  if (all_of(Root->users(), isShuffle))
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
