#include "Rules/Fields/Interleaving.h"
#include "Rules/Common/Gather.h"

using namespace llvm;
using namespace recombine;

/// The vector with these lanes, if it takes no shuffle to get.
static Node *matchWhole(Graph &G, Shape Element, ArrayRef<Lane> Lanes) {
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
      if (From && From->Factor == PerWord)
        Value = G.shuffle(From->Packed, maskOf(Lanes.size(), [&](unsigned I) {
                            return I * PerWord + From->Index;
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

static bool isPadded(Node *N) {
  return N->is(Op::Shuffle) && N->lanes() >= 16 && isPowerOf2_32(N->lanes()) &&
         all_of(N->Mask.take_back(N->lanes() / 4), [](int I) { return I < 0; });
}

bool recombine::endsInTriples(Node *N, unsigned Depth) {
  return isPadded(N) || (Depth && any_of(N->users(), [&](Node *Next) {
                           return Next->isAny({Op::Concat, Op::Shuffle}) &&
                                  endsInTriples(Next, Depth - 1);
                         }));
}

SmallVector<SmallVector<Node *, 4>, 1>
recombine::matchInterleavings(Node *Root, const Target &T) {
  if (!Root->Ty.isVector() || !Root->Ty.isInt() || Root->bits() < 8 ||
      !isPowerOf2_32(Root->Ty.totalBits()) || all_of(Root->users(), isMove) ||
      endsInTriples(Root))
    return {};
  auto Fits = [&](unsigned Factor) {
    return isPowerOf2_32(Factor) && Root->bits() * Factor <= Shape::MaxBits &&
           Root->lanes() >= 2 * Factor;
  };

  if (Root->Ty.Scalable) {
    Node *Whole =
        Root->is(Op::Concat) ? Root->graph().concat(Root->operands()) : Root;
    if (Whole->is(Op::Interleave) && Fits(Whole->operands().size()))
      return {SmallVector<Node *, 4>(Whole->operands())};
    return {};
  }

  SmallVector<SmallVector<Node *, 4>, 1> Found;
  for (unsigned Factor = 2; Factor <= 8 && Fits(Factor); Factor *= 2)
    if (auto Fields = matchFields(Root, Factor, T); !Fields.empty())
      Found.push_back(std::move(Fields));
  return Found;
}

SmallVector<Node *, 4> recombine::matchPaddedTriples(Node *Root,
                                                     const Target &T) {
  if (!isPadded(Root) || !Root->Ty.isInt() || Root->bits() != 8)
    return {};
  return matchFields(Root, 3, T);
}
