#include "Rules/Fields/StridedLoads.h"
#include "Rules/Common/Gather.h"

using namespace llvm;
using namespace recombine;

namespace {

/// Bytes Begin to End of a Memory, all safe to read.
struct Extent {
  int64_t Begin;
  int64_t End;
};

/// Lane I lies Stride * I bytes after First.
struct Progression {
  Location First;
  int64_t Stride;
};

} // namespace

static std::optional<Progression> findProgression(ArrayRef<Lane> Lanes) {
  std::optional<Progression> Found;
  for (auto [I, Each] : enumerate(Lanes)) {
    std::optional<Location> At =
        Each ? Each.Source->graph().locate(Each.Source) : std::nullopt;
    if (!At)
      return std::nullopt;
    At->Offset += Each.Index * Each.Source->Ty.scalar().bytes();
    if (!Found)
      Found = {*At, 0};
    int64_t Distance = At->Offset - Found->First.Offset;
    if (I == 1)
      Found->Stride = Distance;
    if (At->Memory != Found->First.Memory ||
        Distance != Found->Stride * static_cast<int64_t>(I))
      return std::nullopt;
  }
  return Found;
}

/// Grows Known by the program's other loads. A gap smaller than a word cannot
/// hide a page or a granule of tagged memory.
static Extent readableAround(Extent Known, Node *Memory, int64_t Stride) {
  Graph &G = Memory->graph();
  SmallVector<Extent> Loads;
  for (Node *Load : G.loadsFrom(Memory))
    if (std::optional<Location> At = G.locate(Load))
      Loads.push_back({At->Offset, At->Offset + Load->Ty.bytes()});
  sort(Loads, [](Extent A, Extent B) { return A.End < B.End; });
  for (Extent Load : reverse(Loads))
    if (Load.End + Stride > Known.Begin)
      Known.Begin = std::min(Known.Begin, Load.Begin);
  sort(Loads, [](Extent A, Extent B) { return A.Begin < B.Begin; });
  for (Extent Load : Loads)
    if (Load.Begin < Known.End + Stride)
      Known.End = std::max(Known.End, Load.End);
  return Known;
}

/// Words of Factor lanes from Start on, as the Ty that holds them when each has
/// a power of two. A load that would pass the end starts earlier instead.
static Node *loadWords(Location Start, Extent Readable, ValueType Ty,
                       unsigned Factor) {
  Graph &G = Start.Memory->graph();
  int64_t Early =
      std::max<int64_t>(Start.Offset + Ty.bytes() - Readable.End, 0);
  int64_t LaneBytes = Ty.scalar().bytes();
  if (Start.Offset - Early < Readable.Begin || Early % LaneBytes)
    return nullptr;
  bool IsOneWord = Ty.Lanes == PowerOf2Ceil(Factor);
  Node *Loaded =
      G.bitcast(G.reload({Start.Memory, Start.Offset - Early},
                         IsOneWord ? ValueType::integer(Ty.totalBits()) : Ty),
                Ty);
  unsigned Skipped = Early / LaneBytes;
  if (Factor == 3 && !IsOneWord)
    return G.shuffle(Loaded, maskOf(Ty.Lanes, [&](unsigned I) {
                       return std::min(Skipped + I / 4 * 3 + I % 4,
                                       Ty.Lanes - 1);
                     }));
  if (!Early)
    return Loaded;
  // Only the last word is cut short, so the same fields of the others are not
  // needed either, and may be shifted out.
  return G.bitcast(
      G.binary(G.isBigEndian() ? Op::Shl : Op::LShr,
               G.bitcastToLanes(Loaded, PowerOf2Ceil(Factor) * Ty.Bits),
               Early * 8),
      Ty);
}

std::optional<Field> recombine::matchStridedLoads(ArrayRef<Lane> Lanes,
                                                  const Target &T) {
  std::optional<Progression> Loads = findProgression(Lanes);
  if (!Loads)
    return std::nullopt;
  Location First = Loads->First;
  int64_t Stride = Loads->Stride;
  ValueType Element = Lanes[0].Source->Ty.scalar();
  int64_t Bytes = Element.bytes(), Count = static_cast<int64_t>(Lanes.size());
  // Two bytes of three are the low half of a word that starts with them.
  bool IsHalfOfThree = Stride == 3 && Bytes == 2 && Element.isInt();
  int64_t End = First.Offset + (Count - 1) * Stride + Bytes;
  if (IsHalfOfThree) {
    Element.Bits = 8;
    Bytes = 1;
  }
  int64_t Factor = Stride / Bytes;
  if (Stride % Bytes || !is_contained({2, 3, 4, 8}, Factor) ||
      !isPowerOf2_64(Bytes) || Element.Element == ValueType::Pointer)
    return std::nullopt;
  unsigned Padded = PowerOf2Ceil(Factor);
  if (Padded * Element.Bits > ValueType::MaxBits)
    return std::nullopt;

  Extent Readable = readableAround({First.Offset, End}, First.Memory, Stride);
  int64_t Lead = (First.Offset - Readable.Begin) % Stride;
  if (Lead % Bytes || IsHalfOfThree)
    Lead = 0;

  Graph &G = First.Memory->graph();
  Location Start{First.Memory, First.Offset - Lead};
  auto LoadBy = [&](int64_t Words) -> Node * {
    SmallVector<Node *> Parts;
    for (int64_t I = 0; I != Count; I += Words)
      Parts.push_back(loadWords({Start.Memory, Start.Offset + I * Stride},
                                Readable, Element.withLanes(Words * Padded),
                                Factor));
    return is_contained(Parts, nullptr) ? nullptr : G.concat(Parts);
  };
  // The longest loads are best, unless three fields have to be spread by
  // shuffles.
  SmallVector<Node *> Ways;
  for (int64_t Words = std::min<int64_t>(
           T.machine().VectorBits / Padded / Element.Bits, Count);
       Words >= 1 && (Ways.empty() || Factor == 3); Words /= 2)
    if (Node *Way = LoadBy(Words))
      Ways.push_back(Way);
  Node *Packed = Ways.size() == 1
                     ? Ways[0]
                     : Context(G, T, Goal::LoopSpeed).cheapest(Ways);
  if (!Packed)
    return std::nullopt;
  if (IsHalfOfThree)
    return Field{G.bitcastToLanes(Packed, 16), 2, 0, Lanes[0].Source, true};
  return Field{Packed, Padded, static_cast<unsigned>(Lead / Bytes),
               Lanes[0].Source, true};
}
