#include "Rules/Fields/WordReshaper.h"
#include "Rules/Common/Gather.h"
#include "Rules/Fields/FieldPlans.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace llvm;
using namespace recombine;

bool WordReshaper::isLeaf(Node *N, unsigned Bits) {
  if (Depth == Reach::OtherWidths && N->exists() && N->bits() == Bits &&
      !N->isAny(ResizeOps))
    return true;
  return !N->isLanewise() || ++Operations > MaxOperations ||
         (N->bits() != Bits && matchExtendedField(N, Ctx.T));
}

/// Lanes that are the same field of words, but not of each word in turn.
Node *WordReshaper::readRepeated(Node *Move, unsigned Bits, Op Extension) {
  if (!Move->is(Op::Shuffle) || Move->exists() || Move->operands().size() != 1)
    return nullptr;
  Node *Packed = Move->operand(0);
  unsigned Factor = Bits / Move->bits(), Count = Move->lanes();
  ArrayRef<int> Mask = Move->Mask;
  if (Factor < 2 || Packed->lanes() != Count * Factor ||
      any_of(Mask, [&](int I) { return I < 0 || (I - Mask[0]) % Factor; }))
    return nullptr;
  Node *Each =
      readField(Ctx, {Packed, Factor, Mask[0] % Factor}, Bits, Extension);
  return G.shuffle(Each,
                   maskOf(Count, [&](unsigned I) { return Mask[I] / Factor; }));
}

Node *WordReshaper::leaf(Node *N, unsigned Bits, Op Extension) {
  if (N->exists() && N->bits() == Bits)
    return N;
  if (std::optional<ExtendedField> From = matchExtendedField(N, Ctx.T);
      From && Bits >= From->bits() &&
      (Extension != Op::ZExt || !From->isSigned()))
    return readField(Ctx, *From, Bits, From->Extension);
  if (!isShuffle(N) || Bits <= N->bits())
    return G.resize(N, Bits, Extension);

  if (std::optional<Field> From = matchField(N, Ctx.T))
    return readField(Ctx, *From, Bits, Extension);
  if (Node *Scalar = commonSource(traceLanes(N));
      Scalar && !Scalar->Ty.isVector())
    return G.splat(G.resize(Scalar, Bits, Extension), Model);
  return Ctx.cheapest(
      {G.resize(N, Bits, Extension), readRepeated(N, Bits, Extension)});
}

/// Merges neighbours, then neighbouring pairs, and so on.
static Node *packByHalves(Context &Ctx, ArrayRef<Node *> Values,
                          unsigned Bits) {
  if (Values.size() == 1)
    return Values[0];
  unsigned Half = Values.size() / 2;
  Node *Low = packByHalves(Ctx, Values.take_front(Half), Bits);
  return mergeFields(Ctx, Low, packByHalves(Ctx, Values.drop_front(Half), Bits),
                     Half * Bits);
}

/// Shifts each field to its place. Those that pass through from other words go
/// straight there, and share a mask if they move by the same distance.
static Node *packByMasks(Context &Ctx, ArrayRef<Node *> Fields,
                         WordReshaper &InWords, ValueType Words) {
  Graph &G = Ctx.G;
  unsigned Bits = Fields[0]->bits();
  MapVector<Node *, uint64_t> PassedThrough;
  SmallVector<Node *> Parts;
  Node *Constant = G.constant(Words, 0);
  for (auto [Rank, Value] : enumerate(Fields)) {
    unsigned Position = Rank * Bits;
    std::optional<Field> From = matchPlainField(Value, Ctx.T);
    if (From && From->wordBits() == Words.Bits) {
      unsigned Old = From->position();
      Node *Moved =
          G.binary(Old < Position ? Op::Shl : Op::LShr,
                   G.freeze(G.bitcastToLanes(From->Packed, Words.Bits)),
                   AbsoluteDifference(Old, Position));
      PassedThrough[Moved] |= maskTrailingOnes<uint64_t>(Bits) << Position;
      continue;
    }
    Node *Lowest = G.freeze(InWords.resized(Value, Words.Bits));
    bool IsTop = Position + Bits == Words.Bits;
    Node *Placed = G.binary(
        Op::Shl, IsTop ? Lowest : G.extendInPlace(Lowest, Bits, Op::ZExt),
        Position);
    if (Placed->splatValue())
      Constant = G.binary(Op::Or, Constant, Placed);
    else
      Parts.push_back(Placed);
  }
  for (auto [Moved, Mask] : PassedThrough)
    Parts.push_back(G.binary(Op::And, Moved, Mask));
  Node *Result = G.constant(Words, 0);
  for (Node *Part : Parts)
    Result = G.binary(Op::Or, Result, Part);
  return G.binary(Op::Or, Result, Constant);
}

/// One shuffle of each register, if all fields are constants or come straight
/// from the same words.
static Node *packByShuffle(Context &Ctx, ValueType Ty,
                           ArrayRef<Node *> Fields) {
  Graph &G = Ctx.G;
  Node *Packed = nullptr;
  SmallVector<std::optional<unsigned>, 4> Sources;
  SmallVector<int64_t, 4> Constants;
  for (Node *Value : Fields) {
    const APInt *Constant = Value->splatValue();
    Constants.push_back(Constant ? Constant->getSExtValue() : 0);
    std::optional<unsigned> &Source = Sources.emplace_back();
    if (Constant)
      continue;
    std::optional<Field> From = matchPlainField(Value, Ctx.T);
    if (!From || From->Packed->Ty != Ty || (Packed && Packed != From->Packed))
      return nullptr;
    Packed = From->Packed;
    Source = From->Index;
  }
  if (!Packed)
    return nullptr;
  return G.binary(Op::Or, reorderFields(Ctx, Packed, Sources),
                  G.repeating(Ty, Constants));
}

SmallVector<Node *, 2> recombine::packFields(Context &Ctx, ValueType Ty,
                                             ArrayRef<Node *> InMemoryOrder) {
  Graph &G = Ctx.G;
  SmallVector<Node *> Fields(InMemoryOrder);
  if (G.isBigEndian())
    std::reverse(Fields.begin(), Fields.end());
  ValueType Words = Ty.dividedInto(Ty.Bits * Fields.size());
  WordReshaper InWords(Ctx, Words);
  auto Values = map_to_vector(
      Fields, [&](Node *Value) { return InWords.resized(Value, Words.Bits); });
  SmallVector<Node *, 2> Ways = {
      G.bitcast(packByMasks(Ctx, Fields, InWords, Words), Ty),
      G.bitcast(packByHalves(Ctx, Values, Ty.Bits), Ty)};
  for (Node *Other :
       {Ctx.T.packClamped(Values), packByShuffle(Ctx, Ty, InMemoryOrder)})
    if (Other)
      Ways.push_back(Other);
  return Ways;
}

/// Register by register: LLVM would split a longer shuffle into smaller parts.
static Node *interleave(Context &Ctx, Node *First, Node *Second) {
  Graph &G = Ctx.G;
  unsigned RegisterBits =
      std::max(Ctx.T.machine().VectorBits, 4 * First->bits());
  return mapPieces(G, {First, Second}, RegisterBits, [&](ArrayRef<Node *> In) {
    unsigned Count = In[0]->lanes();
    auto Mask =
        maskOf(2 * Count, [&](unsigned I) { return I % 2 * Count + I / 2; });
    if (In[0]->Ty.totalBits() < RegisterBits)
      return G.shuffle(In, Mask);
    Node *Low = Ctx.T.shuffle(In, ArrayRef(Mask).take_front(Count));
    return G.concat({Low, Ctx.T.shuffle(In, ArrayRef(Mask).take_back(Count))});
  });
}

/// The words that First and Second are the two fields of, or null.
static Node *wordsOfPair(Node *First, Node *Second, const Target &T) {
  std::optional<Field> A = matchPlainField(First, T);
  std::optional<Field> B = A ? matchPlainField(Second, T) : A;
  return A && B && A->pairsWith(*B) && A->Index == 0 && A->Packed->Ty.isInt()
             ? A->Packed
             : nullptr;
}

/// Four fields, of which every second one lies in a vector already, as in YUYV.
static Node *packAlternating(Context &Ctx, ArrayRef<Node *> Fields) {
  Node *Even = wordsOfPair(Fields[0], Fields[2], Ctx.T);
  Node *Odd = wordsOfPair(Fields[1], Fields[3], Ctx.T);
  if (!Even && !Odd)
    return nullptr;
  // Frozen, so that the two rounds are not taken for one shuffle.
  auto Pair = [&](unsigned First) {
    Node *Woven = interleave(Ctx, Fields[First], Fields[First + 2]);
    return Ctx.G.make(Op::Freeze, Woven->Ty, Woven);
  };
  Even = Even ? Even : Pair(0);
  return interleave(Ctx, Even, Odd ? Odd : Pair(1));
}

SmallVector<Node *, 4> recombine::packInHalves(Context &Ctx, ValueType Ty,
                                               ArrayRef<Node *> Fields) {
  SmallVector<Node *, 4> Ways;
  unsigned Count = Fields.size() / 2;
  if (Ty.Scalable || Count < 2)
    return Ways;
  Graph &G = Ctx.G;
  auto WaysFor = [&](ArrayRef<Node *> Half) {
    auto Found = packFields(Ctx, Ty.withLanes(Ty.Lanes / 2), Half);
    return std::array{Ctx.cheapest(Found),
                      Count == 2 ? interleave(Ctx, Half[0], Half[1]) : nullptr};
  };
  if (Node *Way = Count == 2 ? packAlternating(Ctx, Fields) : nullptr)
    Ways.push_back(Way);
  unsigned HalfBits = Count * Ty.Bits;
  auto Firsts = WaysFor(Fields.take_front(Count));
  for (auto [First, Second] : zip(Firsts, WaysFor(Fields.drop_front(Count))))
    if (First && Second) {
      Node *Low = G.bitcastToLanes(First, HalfBits);
      Ways.push_back(G.bitcast(
          interleave(Ctx, Low, G.bitcastToLanes(Second, HalfBits)), Ty));
    }
  return Ways;
}
