// Takes each block's records to their places in memory.

#include "Rules/Loops/Tiling.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/InstrTypes.h"

using namespace llvm;
using namespace recombine;

SmallVector<Node *> recombine::valuesOf(ArrayRef<Write> All) {
  SmallVector<Node *> Values;
  for (auto [To, Value, Mask] : All) {
    Values.push_back(Value);
    if (Mask)
      Values.push_back(Mask);
  }
  return Values;
}

/// Whole registers that follow each other in memory, or none.
SmallVector<Node *> TiledMemory::inMemoryOrder(int Stream,
                                               ArrayRef<Node *> Records) {
  const auto &Of = Code.Streams[Stream];
  int Size = Of.Size, Bytes = Tiles.Slots * Size, First = bounds(Stream).first;
  if (Size != std::abs(Of.Step) || Tiles.Run * Size % WordBytes ||
      (Bytes % BlockBytes && Bytes != 8 && (Bytes != 4 || Tiles.Blocks == 1)))
    return {};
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
    Sources[Index] = Shuffles.build(Map);
    if (!Sources[Index])
      return {};
  }

  int RegisterWords = Tiles.Blocks * BlockWords;
  SmallVector<int, 64> Words(Bytes * Tiles.Blocks / WordBytes);
  for (int Block = 0; Block != Tiles.Blocks; ++Block)
    for (int At = 0; At != Bytes; At += WordBytes)
      Words[(addressOf(Stream, Block, Mirrored(At / Size)) + At % Size +
             Of.First - First) /
            WordBytes] = At / BlockBytes * RegisterWords + Block * BlockWords +
                         At % BlockBytes / WordBytes;
  SmallVector<Node *> Ordered;
  for (size_t At = 0; At < Words.size(); At += RegisterWords)
    Ordered.push_back(permute(
        Sources, ArrayRef(Words).drop_front(At).take_front(RegisterWords)));
  return Ordered;
}

Writes TiledMemory::whole(int Stream, ArrayRef<Node *> Records,
                          ArrayRef<Node *> Masks) {
  SmallVector<Node *> Tests =
      Masks.empty() ? SmallVector<Node *>() : inMemoryOrder(Stream, Masks);
  if (!Masks.empty() && Tests.empty())
    return {};
  Writes All;
  int At = bounds(Stream).first;
  for (Node *Value : inMemoryOrder(Stream, Records)) {
    Node *Test = nullptr;
    if (!Tests.empty()) {
      ValueType Bytes = Value->Ty.dividedInto(8);
      Value = Unit.as(Value, Bytes);
      Test = Unit.priced(G.compare(CmpInst::ICMP_SLT,
                                   Unit.as(Tests[All.size()], Bytes),
                                   G.constant(Bytes, 0)),
                         1);
    }
    All.push_back({Code.access(Stream, At, Value->Ty), Value, Test});
    At += static_cast<int>(Value->Ty.bytes());
  }
  return All;
}

Node *TiledMemory::laneOf(Node *Register, int Block, ValueType Ty,
                          unsigned Lane) {
  Node *Own = Unit.as(Register, 32);
  if (Tiles.Blocks > 1)
    Own = Unit.priced(G.subvector(Own, Block * BlockWords, BlockWords),
                      Block != 0);
  if (Ty.isVector())
    return Own;
  return Unit.priced(G.make(Op::Extract, Ty,
                            {Unit.as(Own, Ty.withLanes(BlockBits / Ty.Bits)),
                             G.laneIndex(Lane)}),
                     Lane || Ty.bytes() < WordBytes);
}

/// From the lowest address up. A piece may run on over bytes that a later one
/// replaces.
Writes TiledMemory::inPieces(int Stream, ArrayRef<Node *> Records) {
  const auto &Of = Code.Streams[Stream];
  // By row, if they are scattered, and by address: a block, and a byte in that
  // block of all the Records.
  std::map<std::pair<int, int>, std::pair<int, int>> Wanted;
  for (int Block = 0; Block != Tiles.Blocks; ++Block)
    for (int Slot = 0; Slot != Tiles.Slots; ++Slot) {
      int At = 0, Row = Of.Pitch ? Tiles.iteration(Block, Slot) : 0;
      for (auto [Value, Mask] : Code.Records[Stream])
        for (int I = 0; I != Value->Ty.bytes(); ++I, ++At)
          if (!Value->is(Op::Undef))
            Wanted[{Row, addressOf(Stream, Block, Slot) + Of.First + At}] = {
                Block, Slot * Of.Size + At};
    }

  Writes All;
  for (auto Next = Wanted.begin(); Next != Wanted.end();) {
    auto [Row, Address] = Next->first;
    auto [Block, From] = Next->second;
    int Room = 0, Right = 0;
    for (auto Each = Next; Each != Wanted.end() && Room != BlockBytes &&
                           Each->first == std::pair(Row, Address + Room);
         ++Each, ++Room)
      Right += Right == Room && Each->second == std::pair(Block, From + Room);
    auto Bytes = static_cast<int>(
        std::min({bit_floor<unsigned>(Room), bit_ceil<unsigned>(Right),
                  1U << countr_zero<unsigned>(From | BlockBytes)}));
    Node *Piece = laneOf(Records[From / BlockBytes], Block, typeOfPiece(Bytes),
                         From % BlockBytes / Bytes);
    All.push_back(
        {Code.later(Row)(Code.access(Stream, Address, Piece->Ty)), Piece});
    Next = Wanted.lower_bound({Row, Address + std::min(Bytes, Right)});
  }
  return All;
}

bool TiledMemory::write(int Stream, ArrayRef<Node *> Records,
                        ArrayRef<Node *> Masks, SmallVectorImpl<Write> &Into) {
  auto CostOf = [&](ArrayRef<Write> All) {
    return Unit.costOf(valuesOf(All)).value_or(HUGE_VAL) + All.size();
  };
  bool HasGaps = any_of(Code.Records[Stream], [](StoredMember Each) {
    return Each.Value->is(Op::Undef);
  });
  Writes Best;
  if (!HasGaps || !Masks.empty())
    Best = whole(Stream, Records, Masks);
  // Half as many stores are worth a permute for each.
  if (all_of(Code.Records[Stream],
             [](StoredMember Each) { return Each.Mask->is(Op::Constant); }) &&
      (Best.empty() ||
       CostOf(Best) > Unit.costOf(Records).value_or(0) + 3 * Best.size()))
    if (Writes Pieces = inPieces(Stream, Records);
        CostOf(Pieces) < CostOf(Best))
      Best = Pieces;
  append_range(Into, Best);
  return !Best.empty();
}

bool TiledMemory::writeInterleaved(int Stream,
                                   ArrayRef<SmallVector<Node *, 4>> Planes,
                                   unsigned Bits,
                                   SmallVectorImpl<Write> &Into) {
  ArrayRef<Cost> Prices = Unit.shuffles().InterleavedPrices;
  unsigned Factor = Planes.size();
  if (Factor - 2 >= Prices.size() || Tiles.Slots * Bits % BlockBits ||
      Tiles.stride(Code.Streams[Stream]) != Code.Streams[Stream].Size ||
      any_of(Planes, [](auto &Plane) { return Plane.empty(); }))
    return false;
  for (unsigned I = 0; I != Planes[0].size(); ++I) {
    Node *All = G.make(Op::Interleave,
                       ValueType::integer(Bits, Factor * BlockBits / Bits),
                       map_to_vector(Planes, [&](auto &Plane) {
                         return Unit.as(Plane[I], Bits);
                       }));
    Into.push_back({Code.access(Stream,
                                bounds(Stream).first +
                                    static_cast<int>(I * Factor) * BlockBytes,
                                All->Ty),
                    Unit.priced(All, Factor * Prices[Factor - 2] - 1)});
  }
  return true;
}
