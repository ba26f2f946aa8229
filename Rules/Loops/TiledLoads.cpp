// Brings the bytes of each block's records into that block.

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
  return Unit.priced(Code.access(Stream, Offset, Ty),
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
  return joinBlocks(map_to_vector<4>(seq(Tiles.Blocks),
                                     [&](int I) {
                                       return load(Stream,
                                                   Offset +
                                                       addressOf(Stream, I, 0) -
                                                       addressOf(Stream, 0, 0),
                                                   typeOfPiece(Count));
                                     }),
                    Count != BlockBytes);
}

/// Each piece is a block, or a scalar at the start of one.
Node *TiledMemory::joinBlocks(ArrayRef<Node *> Pieces, bool IsPartial) {
  auto Blocks = map_to_vector<4>(Pieces, [&](Node *Piece) {
    if (!Piece->Ty.isVector()) {
      SmallVector<Node *, 4> Lanes(BlockBits / Piece->bits(),
                                   G.constant(Piece->Ty, 0));
      Lanes[0] = Piece;
      Piece = Unit.priced(
          G.make(Op::Build, Piece->Ty.withLanes(Lanes.size()), Lanes), 0);
    }
    return Unit.as(Piece, typeOfPiece(BlockBytes));
  });
  if (Tiles.Blocks == 1)
    return IsPartial ? Unit.fence(Blocks[0]) : Blocks[0];
  return Unit.fence(Unit.priced(G.make(Op::Concat, Unit.lanes(32), Blocks),
                                0.75 * (Tiles.Blocks - 1)));
}

Node *TiledMemory::inScalars(Node *N) {
  if (N->exists() || Unit.isPriced(N))
    return N;
  for (Node *From : N->operands())
    inScalars(From);
  // Scalar work has ports of its own, and that on the counter is done once.
  bool IsFree = N->isAny(ResizeOps | OpSet{Op::Bitcast, Op::Opaque}) ||
                N == Code.Index || is_contained(N->operands(), Code.Index) ||
                any_of(N->operands(), [&](Node *From) {
                  return is_contained(Code.Pitches, From);
                });
  return Unit.priced(N, IsFree ? 0 : N->Ty.isInt() ? 0.5 : 1);
}

Node *TiledMemory::inIteration(Node *Scalar, int Iteration) {
  return inScalars(Iterations.try_emplace(Iteration, Code.later(Iteration))
                       .first->second(Scalar));
}

Node *TiledMemory::scattered(int Stream, int Block, int Slot, int Offset,
                             ValueType Ty) {
  return inIteration(Code.access(Stream, Offset, Ty),
                     Tiles.iteration(Block, Slot));
}

/// Short records are inserted side by side. Others are fetched one by one.
std::optional<Byte> TiledMemory::locateScattered(int Stream, int Slot,
                                                 int Offset) {
  const auto &Of = Code.Streams[Stream];
  bool IsLane = Of.Size < BlockBytes && isPowerOf2_32(Of.Size);
  int Count = IsLane ? BlockBytes / Of.Size : 1, First = Slot / Count * Count;
  auto [Known, IsNew] = Prepared.try_emplace({Stream, 0, 0, First});
  if (IsNew && IsLane) {
    ValueType Ty = ValueType::integer(8 * Of.Size);
    int Used = std::min(Count, Tiles.Slots);
    auto Pieces = map_to_vector<4>(seq(Tiles.Blocks), [&](int Block) {
      SmallVector<Node *, BlockBytes> Lanes(Count, G.constant(Ty, 0));
      for (int I = 0; I != Used; ++I)
        Lanes[I] = scattered(Stream, Block, First + I, Of.First, Ty);
      return Unit.priced(G.make(Op::Build, Ty.withLanes(Count), Lanes),
                         Used - 1);
    });
    Known->second = Shuffles.add(joinBlocks(Pieces, /*IsPartial=*/true));
  } else if (IsNew) {
    Known->second = Shuffles.add(
        {Of.First, Of.End, Of.Size, LoadPrice * Tiles.Blocks,
         LoadPrice * Tiles.Blocks, [this, Stream, Slot](int At, int Bytes) {
           return joinBlocks(map_to_vector<4>(seq(Tiles.Blocks),
                                              [&](int Block) {
                                                return scattered(
                                                    Stream, Block, Slot, At,
                                                    typeOfPiece(Bytes));
                                              }),
                             Bytes != BlockBytes);
         }});
  }
  return Byte{Known->second,
              IsLane ? (Slot - First) * Of.Size + Offset - Of.First : Offset};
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
  if (Code.Streams[Stream].isScattered())
    return locateScattered(Stream, Slot, Offset);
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
