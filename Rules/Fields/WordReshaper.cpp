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
  if (!isMove(N) || Bits <= N->bits())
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
                         WordReshaper &InWords, Shape Words) {
  Graph &G = Ctx.G;
  unsigned Bits = Fields[0]->bits();
  MapVector<Node *, uint64_t> PassedThrough;
  SmallVector<Node *> Parts;
  Node *Constant = G.constant(Words, 0);
  for (auto [Rank, Value] : enumerate(Fields)) {
    unsigned Position = Rank * Bits;
    std::optional<Field> From =
        isMove(Value) ? matchField(Value, Ctx.T) : std::nullopt;
    if (From && From->wordBits() == Words.Bits) {
      unsigned Old = From->position();
      Node *Moved = G.binary(Old < Position ? Op::Shl : Op::LShr,
                             G.freeze(G.divide(From->Packed, Words.Bits)),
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
static Node *packByShuffle(Context &Ctx, Shape Ty, ArrayRef<Node *> Fields) {
  Graph &G = Ctx.G;
  unsigned Factor = Fields.size();
  Node *Packed = nullptr;
  SmallVector<std::optional<unsigned>, 4> Sources;
  SmallVector<int64_t, 4> Constants;
  for (Node *Value : Fields) {
    const APInt *Constant = Value->splatValue();
    Constants.push_back(Constant ? Constant->getSExtValue() : 0);
    std::optional<unsigned> &Source = Sources.emplace_back();
    if (Constant)
      continue;
    std::optional<Field> From =
        isMove(Value) ? matchField(Value, Ctx.T) : std::nullopt;
    if (!From || From->Packed->Ty != Ty || (Packed && Packed != From->Packed))
      return nullptr;
    Packed = From->Packed;
    Source = From->Index;
  }
  if (!Packed)
    return nullptr;
  Node *Moved =
      shuffleInWords(Ctx, Packed, G.constant(Ty, 0), Factor * Ty.Bits,
                     [&](unsigned I, unsigned Count) {
                       return Sources[I % Factor]
                                  ? I / Factor * Factor + *Sources[I % Factor]
                                  : Count + I;
                     });
  return G.binary(Op::Or, Moved, G.repeating(Ty, Constants));
}

SmallVector<Node *, 2> recombine::packFields(Context &Ctx, Shape Ty,
                                             ArrayRef<Node *> InMemoryOrder) {
  Graph &G = Ctx.G;
  SmallVector<Node *> Fields(InMemoryOrder);
  if (G.isBigEndian())
    std::reverse(Fields.begin(), Fields.end());
  Shape Words = Ty.dividedInto(Ty.Bits * Fields.size());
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
