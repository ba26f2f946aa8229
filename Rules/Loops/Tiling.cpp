#include "Rules/Loops/Tiling.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace llvm;
using namespace recombine;

static constexpr Cost LoadPrice = 0.5;
/// The wider such a load, the more often it spans two cache lines.
static Cost priceIfAskew(unsigned Blocks) {
  return LoadPrice * std::max(Blocks, 1U);
}
/// Only words of 32 bits move from block to block in one instruction.
static constexpr int WordBytes = 4, BlockWords = BlockBytes / WordBytes;

std::pair<int, int> TiledMemory::bounds(int Stream) const {
  const auto &Of = Code.Streams[Stream];
  int Last = (Tiles.iterations() - 1) * Of.Step;
  return {Of.First + std::min(Last, 0), Of.End + std::max(Last, 0)};
}

int TiledMemory::addressOf(int Stream, int Block, int Slot) const {
  return Tiles.iteration(Block, Slot) * Code.Streams[Stream].Step;
}

int TiledMemory::spread(int Stream) const {
  return addressOf(Stream, Tiles.Blocks - 1, 0) - addressOf(Stream, 0, 0);
}

int TiledMemory::gapAfter(int Stream) const {
  const auto &Of = Code.Streams[Stream];
  auto [First, End] = bounds(Stream);
  int Size = std::abs(Of.Step),
      Gap = (Size - (Of.End - Of.First) % Size) % Size;
  return Size <= BlockBytes &&
                 End - First - std::abs(spread(Stream)) >= BlockBytes + Gap
             ? Gap
             : 0;
}

Node *TiledMemory::load(int Stream, int Offset, ValueType Ty) {
  bool IsAskew = (Offset - bounds(Stream).first) % BlockBytes;
  return Unit.priced(G.reload({memoryOf(G, Stream), Offset}, Ty),
                     IsAskew ? priceIfAskew(Ty.totalBits() / BlockBits)
                             : LoadPrice);
}

/// Words of Sources in any order. Each further source takes one more step.
Node *TiledMemory::permute(ArrayRef<Node *> Sources, ArrayRef<int> Words) {
  int Count = static_cast<int>(Sources[0]->Ty.bytes() / WordBytes);
  ValueType Ty = ValueType::integer(32, Count);
  SmallSetVector<int, 4> Used;
  for (int Word : Words)
    Used.insert(Word / Count);
  bool MovesBlocks = all_of(enumerate(Words), [&](auto Word) {
    size_t First = Word.index() / BlockWords * BlockWords;
    return Words[First] % BlockWords == 0 &&
           Word.value() - Words[First] ==
               static_cast<int>(Word.index() - First);
  });
  SmallVector<int, 16> Mask =
      map_to_vector<16>(Words, [&](int Word) { return Word % Count; });
  Node *Result = Unit.as(Sources[Used[0]], Ty);
  if (Used.size() == 1) {
    Node *Moved = G.shuffle(Result, Mask);
    return Moved == Result ? Moved
                           : Unit.priced(Moved, Moved->is(Op::Shuffle) * 1.25);
  }
  Cost Price = MovesBlocks || Unit.permutesPairs() ? 1.25 : 3;
  for (int Next : drop_begin(Used)) {
    for (auto [Lane, Word] : zip(Mask, Words))
      Lane += Word / Count == Next ? Count - Lane + Word % Count : 0;
    Result = Unit.priced(G.shuffle({Result, Unit.as(Sources[Next], Ty)}, Mask),
                         Price);
    std::iota(Mask.begin(), Mask.end(), 0);
  }
  return Result;
}

/// From one or two whole registers, if they hold all blocks' bytes.
Node *TiledMemory::permutedWindow(int Stream, int Offset, int Count) {
  auto [First, End] = bounds(Stream);
  int Pitch = addressOf(Stream, 1, 0) - addressOf(Stream, 0, 0),
      Whole = Tiles.Blocks * BlockBytes,
      Low = Offset + std::min(Pitch, 0) * (Tiles.Blocks - 1),
      High = Offset + std::max(Pitch, 0) * (Tiles.Blocks - 1) + Count,
      Start = Low - static_cast<int>(
                        alignTo(std::max(Low + Whole - End, 0), WordBytes)),
      Second = std::max(High - Whole, Start);
  if (Pitch % WordBytes || Start < First || Second > Start + Whole ||
      (Tiles.Blocks == 2 &&
       (std::abs(Pitch) != BlockBytes || Count != BlockBytes)))
    return nullptr;
  SmallVector<int, 16> Words;
  for (int Block = 0; Block != Tiles.Blocks; ++Block)
    for (int I = 0; I != BlockBytes; I += WordBytes) {
      int At = Offset + Block * Pitch + I % Count;
      Words.push_back((At < Start + Whole ? At - Start : Whole + At - Second) /
                      WordBytes);
    }
  Node *Result = permute({load(Stream, Start, Unit.lanes(32)),
                          load(Stream, Second, Unit.lanes(32))},
                         Words);
  return Result->is(Op::Reload) || Unit.permutesBytes() ? Result
                                                        : Unit.fence(Result);
}

Node *TiledMemory::window(int Stream, int Offset, int Count) {
  // The gap after the last member is not read. Zeros are shifted in for it.
  if (int Excess =
          Offset + Count + std::max(spread(Stream), 0) - bounds(Stream).second;
      Excess > 0)
    return Unit.shuffle(
        window(Stream, Offset - Excess, Count), Unit.constant(8, 0),
        to_vector<BlockBytes>(seq(Excess, Excess + BlockBytes)));
  if (Node *Whole =
          Tiles.Blocks > 1 ? permutedWindow(Stream, Offset, Count) : nullptr)
    return Whole;
  ValueType Block = ValueType::integer(32, BlockWords);
  SmallVector<Node *, 4> Pieces;
  for (int I = 0; I != Tiles.Blocks; ++I) {
    int At = Offset + addressOf(Stream, I, 0) - addressOf(Stream, 0, 0);
    if (Count == BlockBytes) {
      Pieces.push_back(load(Stream, At, Block));
      continue;
    }
    ValueType Part = ValueType::integer(8 * Count);
    SmallVector<Node *, 4> Lanes(BlockBytes / Count, G.constant(Part, 0));
    Lanes[0] = load(Stream, At, Part);
    Pieces.push_back(Unit.as(
        Unit.priced(G.make(Op::Build, Part.withLanes(Lanes.size()), Lanes), 0),
        Block));
  }
  if (Tiles.Blocks == 1)
    return Count == BlockBytes ? Pieces[0] : Unit.fence(Pieces[0]);
  return Unit.fence(Unit.priced(G.make(Op::Concat, Unit.lanes(32), Pieces),
                                0.75 * (Tiles.Blocks - 1)));
}

/// Where a run is shorter than a block, one load holds several for each block.
std::optional<Byte> TiledMemory::locateSpread(int Stream, int Slot,
                                              int Offset) {
  const auto &Of = Code.Streams[Stream];
  int Stride = Tiles.stride(Of), RunBytes = Tiles.Run * std::abs(Stride),
      Bytes = std::min(Tiles.Slots * std::abs(Stride), BlockBytes);
  if (Tiles.Blocks == 1 || (RunBytes != 4 && RunBytes != 8))
    return std::nullopt;
  // The last record that the load holds must end within bounds.
  int Size = std::abs(Stride), Slots = Bytes / Size,
      Record = std::min(Offset - (Offset - Of.First) % Size, Of.End - Size),
      FirstSlot = Slot / Slots * Slots;
  if (Record < Of.First)
    return std::nullopt;
  auto Lowest = [&](int Block, int From, int Count) {
    return std::min(addressOf(Stream, Block, From),
                    addressOf(Stream, Block, From + Count - 1));
  };
  auto [Known, IsNew] = Prepared.try_emplace({Stream, 0, Record, FirstSlot});
  if (IsNew) {
    int Start = std::min(Lowest(0, FirstSlot, Slots),
                         Lowest(Tiles.Blocks - 1, FirstSlot, Slots));
    SmallVector<int, 16> Words;
    for (int Block = 0; Block != Tiles.Blocks; ++Block)
      for (int I = 0; I != BlockBytes; I += WordBytes)
        Words.push_back(
            (Lowest(Block, FirstSlot + I % Bytes / RunBytes * Tiles.Run,
                    Tiles.Run) +
             I % RunBytes - Start) /
            WordBytes);
    Node *Spread =
        permute(load(Stream, Record + Start,
                     ValueType::integer(32, Tiles.Blocks * Bytes / WordBytes)),
                Words);
    Known->second =
        Shuffles.add(Bytes == BlockBytes ? Unit.fence(Spread) : Spread);
  }
  int RunStart = Slot / Tiles.Run * Tiles.Run;
  return Byte{Known->second,
              (RunStart - FirstSlot) * Size + addressOf(Stream, 0, Slot) -
                  Lowest(0, RunStart, Tiles.Run) + Offset - Record};
}

/// By ld2 and its kin, or by sorting each block's bytes by member.
std::optional<Byte> TiledMemory::locateSeparated(int Stream, int Slot,
                                                 int Offset) {
  const auto &Of = Code.Streams[Stream];
  int Size = Tiles.stride(Of), Lane = Of.LaneBytes, Factor = Size / Lane;
  if (Size <= 0 || Size % Lane || Factor < 2)
    return std::nullopt;
  ArrayRef<Cost> Prices = Unit.shuffles().InterleavedPrices;
  bool Deinterleaves = Factor - 2U < Prices.size() && Of.End - Of.First >= Size;
  int Record = Offset - (Offset - Of.First) % Size,
      Slots = BlockBytes / (Deinterleaves ? Lane : Size);
  int End = Of.End + (Deinterleaves ? 0 : gapAfter(Stream));
  Record -= static_cast<int>(alignTo(std::max(Record + Size - End, 0), Lane));
  if (Record < Of.First || Slots < 2 || Tiles.Slots % Slots ||
      (!Deinterleaves &&
       (BlockBytes % Size || Unit.shuffles().LookupPrices.empty())))
    return std::nullopt;
  int FirstSlot = Slot / Slots * Slots, Member = (Offset - Record) / Lane;
  if (Member >= Factor)
    return std::nullopt;
  std::tuple Key(Stream, 1 + Deinterleaves * Member, Record, FirstSlot);
  if (!Prepared.contains(Key)) {
    Node *Register = nullptr;
    if (Deinterleaves) {
      Node *All = load(Stream, Record + addressOf(Stream, 0, FirstSlot),
                       ValueType::integer(8 * Lane, Factor * Slots));
      Unit.priced(All, Factor * (Prices[Factor - 2] - 0.5));
      Register = Unit.fence(Unit.priced(
          G.make({Op::Stride, Unit.lanes(8 * Lane), 0, Member}, All), 0.25));
    } else {
      ByteMap Sorted;
      for (int I = 0; I != BlockBytes; ++I)
        if (int At = Record + I / Lane / Slots * Lane + I % Lane; At < Of.End)
          Sorted[I] =
              *locate(Stream, FirstSlot + I / Lane % Slots, At, Route::Direct);
      Register = Shuffles.build(Sorted);
    }
    if (!Register)
      return std::nullopt;
    Prepared[Key] = Shuffles.add(Register);
  }
  return Byte{Prepared[Key],
              (!Deinterleaves * Member * Slots + Slot - FirstSlot) * Lane +
                  (Offset - Record) % Lane};
}

std::optional<Byte> TiledMemory::locate(int Stream, int Slot, int Offset,
                                        Route Way) {
  if (Way == Route::Separated)
    return locateSeparated(Stream, Slot, Offset);
  if (std::optional<Byte> Spread = locateSpread(Stream, Slot, Offset))
    return Spread;
  auto [Known, IsNew] = Sources.try_emplace(Stream);
  if (IsNew) {
    // The other blocks fetch at the same distance from their own records.
    auto [First, End] = bounds(Stream);
    int Spread = spread(Stream);
    bool IsWhole = Spread == (Tiles.Blocks - 1) * BlockBytes;
    Known->second = Shuffles.add({First - std::min(Spread, 0),
                                  End - std::max(Spread, 0) + gapAfter(Stream),
                                  std::abs(Code.Streams[Stream].Step),
                                  IsWhole ? LoadPrice : 2,
                                  IsWhole ? priceIfAskew(Tiles.Blocks) : 2,
                                  [this, Stream](int At, int Count) {
                                    return window(Stream, At, Count);
                                  }});
  }
  return Byte{Known->second, addressOf(Stream, 0, Slot) + Offset};
}

bool TiledMemory::write(int Stream, ArrayRef<Node *> Records,
                        SmallVectorImpl<Write> &Into) {
  const auto &Of = Code.Streams[Stream];
  int Size = std::abs(Of.Step), Bytes = Tiles.Slots * Size,
      First = bounds(Stream).first;
  if (Bytes % BlockBytes && Bytes != 8 && (Bytes != 4 || Tiles.Blocks == 1))
    return false;
  SmallVector<Node *> Sources(Records);
  // Within a run, records must follow each other as they do in memory.
  bool Descends = Tiles.stride(Of) < 0;
  auto Mirrored = [&](int Slot) {
    return Descends ? Slot ^ (Tiles.Run - 1) : Slot;
  };
  for (unsigned Index = 0; Descends && Index != Sources.size(); ++Index) {
    ByteMap Map;
    for (int I = 0, At = static_cast<int>(Index) * BlockBytes;
         I != BlockBytes && At != Bytes; ++I, ++At) {
      int From = Mirrored(At / Size) * Size + At % Size;
      Map[I] = {Shuffles.add(Records[From / BlockBytes]), From % BlockBytes};
    }
    if (!(Sources[Index] = Shuffles.build(Map)))
      return false;
  }
  if (Tiles.Run * Size % WordBytes)
    return false;

  int RegisterWords = Tiles.Blocks * BlockWords;
  SmallVector<int, 64> Words(Bytes * Tiles.Blocks / WordBytes);
  for (int Block = 0; Block != Tiles.Blocks; ++Block)
    for (int At = 0; At != Bytes; At += WordBytes)
      Words[(addressOf(Stream, Block, Mirrored(At / Size)) + At % Size +
             Of.First - First) /
            WordBytes] = At / BlockBytes * RegisterWords + Block * BlockWords +
                         At % BlockBytes / WordBytes;
  for (int At = 0; At < static_cast<int>(Words.size()); At += RegisterWords)
    Into.push_back({Stream, First + At * WordBytes,
                    permute(Sources, ArrayRef(Words).drop_front(At).take_front(
                                         RegisterWords))});
  return true;
}

bool TiledMemory::writeInterleaved(int Stream,
                                   ArrayRef<SmallVector<Node *, 4>> Planes,
                                   unsigned Bits,
                                   SmallVectorImpl<Write> &Into) {
  ArrayRef<Cost> Prices = Unit.shuffles().InterleavedPrices;
  unsigned Factor = Planes.size();
  if (Factor - 2 >= Prices.size() || Tiles.Slots * Bits % BlockBits ||
      Tiles.stride(Code.Streams[Stream]) < 0 ||
      any_of(Planes, [](auto &Plane) { return Plane.empty(); }))
    return false;
  for (unsigned I = 0; I != Planes[0].size(); ++I) {
    Node *All = G.make(Op::Interleave,
                       ValueType::integer(Bits, Factor * BlockBits / Bits),
                       map_to_vector(Planes, [&](auto &Plane) {
                         return Unit.as(Plane[I], Bits);
                       }));
    Into.push_back(
        {Stream,
         bounds(Stream).first + static_cast<int>(I * Factor) * BlockBytes,
         Unit.priced(All, Factor * Prices[Factor - 2] - 1)});
  }
  return true;
}
