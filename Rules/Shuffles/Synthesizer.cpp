#include "Rules/Shuffles/Synthesizer.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;
using namespace recombine;

size_t ShuffleSynthesizer::Hash::operator()(const ByteMap &Map) const {
  return xxh3_64bits({reinterpret_cast<const uint8_t *>(&Map), sizeof Map});
}

int ShuffleSynthesizer::add(Source New) {
  Sources.push_back(std::move(New));
  return static_cast<int>(Sources.size() - 1);
}

int ShuffleSynthesizer::add(Node *Register) {
  auto [Known, IsNew] = Registers.try_emplace(Register);
  if (IsNew) {
    Source Whole;
    Whole.Fetch = [=](int, int) { return Register; };
    Known->second = add(std::move(Whole));
  }
  return Known->second;
}

/// The sets of bytes that come from one source and move by one distance.
static SmallVector<Byte, BlockBytes> runsOf(const ByteMap &Map) {
  SmallVector<Byte, BlockBytes> Runs;
  for (int I = 0; I != BlockBytes; ++I)
    if (Byte Run{Map[I].Source, Map[I].Offset - I};
        Run.isMoved() && !is_contained(Runs, Run))
      Runs.push_back(Run);
  return Runs;
}

static bool hasZeros(const ByteMap &Map) {
  return is_contained(Map, Byte{Byte::Zero});
}

/// What the operands of Pattern must hold for it to give Map.
static std::optional<std::array<ByteMap, 2>>
invert(const ShufflePattern &Pattern, const ByteMap &Map) {
  for (auto [Wanted, From] : zip(Map, Pattern.From))
    if (From == ShufflePattern::Zero && Wanted.isMoved())
      return std::nullopt;
  std::array<ByteMap, 2> Operands;
  for (auto [Wanted, From] : zip(Map, Pattern.From)) {
    if (From == ShufflePattern::Zero || Wanted.isAny())
      continue;
    Operands[From / BlockBytes][From % BlockBytes] = Wanted;
    if (int Bytes = static_cast<int>(Pattern.LaneBits / 8); Pattern.NeedsZeros)
      for (int I = 0; I != Bytes; ++I)
        Operands[From / BlockBytes]
                [From % BlockBytes / Bytes * Bytes + Bytes + I] = {Byte::Zero};
  }
  return Operands;
}

/// For each lane of Size bytes: the lane of Bytes that it is, or -1 for any.
/// Nothing if one is no whole lane.
static std::optional<SmallVector<int, 8>> asLanes(ArrayRef<int> Bytes,
                                                  int Size) {
  SmallVector<int, 8> Lanes(BlockBytes / Size, -1);
  for (int I = 0; I != BlockBytes; ++I) {
    int &Lane = Lanes[I / Size];
    if (Bytes[I] == Byte::Any)
      continue;
    if (Bytes[I] < 0 || Bytes[I] % Size != I % Size ||
        (Lane >= 0 && Lane != Bytes[I] / Size))
      return std::nullopt;
    Lane = Bytes[I] / Size;
  }
  return Lanes;
}

class ShuffleSynthesizer::Search {
public:
  Search(ShuffleSynthesizer &Owner, const ByteMap &Map)
      : Owner(Owner), Unit(Owner.Unit), Table(Owner.Table), Map(Map),
        Runs(runsOf(Map)) {}

  Solution run() {
    if (Runs.empty())
      return {0, {}, [&Unit = Unit](auto) { return Unit.constant(8, 0); }};
    if (std::optional<Window> Whole = windowOf(Map, Runs))
      return fetch(*Whole);
    uint64_t Form = Owner.formOf(Map);
    if (auto Known = Owner.Winners.find(Form); Known != Owner.Winners.end())
      if (attempt(Known->second); Best.Combine)
        return Best;
    for (unsigned Each : {Mask, WordPermute, Lookup})
      attempt(Each);
    tryPatterns();
    attempt(Blend);
    Owner.Winners[Form] = Winner;
    return Best;
  }

private:
  using Combiner = std::function<Node *(ArrayRef<Node *>)>;

  enum Strategy : uint8_t { Mask, WordPermute, Lookup, Blend, FirstPattern };

  void attempt(unsigned Which) {
    Cost Before = Best.Price;
    if (Which >= FirstPattern)
      tryPattern(Table.Patterns[Which - FirstPattern]);
    else if (Which == Mask)
      tryMask();
    else if (Which == Blend)
      tryBlend();
    else if (SmallVector<Window, 4> Windows = cover(); !Windows.empty())
      Which == Lookup ? tryLookups(Windows) : tryWordPermutes(Windows);
    Winner = Best.Price < Before ? Which : Winner;
  }

  void offer(Cost Price, ArrayRef<ByteMap> Operands, Combiner Combine) {
    SmallVector<Solution *, 2> Ways;
    for (const ByteMap &Each : Operands) {
      if (Price >= Best.Price)
        return;
      Solution *Way = Owner.solve(Each);
      Price += is_contained(Ways, Way) ? 0 : Way->Price;
      Ways.push_back(Way);
    }
    if (Price < Best.Price)
      Best = {Price, Ways, std::move(Combine)};
  }

  /// The fetch that gives Wanted as it is.
  std::optional<Window> windowOf(const ByteMap &Wanted,
                                 ArrayRef<Byte> ItsRuns) const {
    if (ItsRuns.size() != 1 || hasZeros(Wanted))
      return std::nullopt;
    auto [Which, Offset] = ItsRuns[0];
    const Source &From = Owner.Sources[Which];
    if (!From.Price && Offset)
      return std::nullopt;
    for (int Count : {16, 8, 4})
      if (Offset >= From.First && Offset + Count <= From.End &&
          all_of(drop_begin(Wanted, Count), [](Byte B) { return B.isAny(); }))
        return Window{Which, Offset, Count};
    return std::nullopt;
  }

  Solution fetch(Window What) const {
    const Source &From = Owner.Sources[What.Source];
    bool IsShared = (What.Offset - From.First) % BlockBytes == 0;
    return {IsShared ? From.Price / 2 : From.OddPrice, {}, [&From, What](auto) {
              return From.Fetch(What.Offset, What.Count);
            }};
  }

  static ByteMap mapOf(Window What) {
    ByteMap Whole;
    for (int I = 0; I != What.Count; ++I)
      Whole[I] = {What.Source, What.Offset + I};
    return Whole;
  }

  /// Few fetches that hold all bytes, on as coarse a grid as that allows.
  SmallVector<Window, 4> cover() const {
    SmallVector<Byte, BlockBytes> Needed;
    copy_if(Map, std::back_inserter(Needed),
            [](Byte B) { return B.isMoved(); });
    sort(Needed);
    SmallVector<Window, 4> Fewest;
    for (int Fineness : {0, 1, 2}) {
      SmallVector<Window, 4> Windows;
      for (auto [Which, Offset] : Needed) {
        if (!Windows.empty() && Windows.back().Source == Which &&
            Offset < Windows.back().Offset + Windows.back().Count)
          continue;
        const Source &From = Owner.Sources[Which];
        int Count = std::min<int>(bit_floor<unsigned>(From.End - From.First),
                                  BlockBytes);
        if (Count < 4)
          return {};
        // Windows that start with a record all take the same masks.
        int Grid = Fineness == 2                          ? 1
                   : Fineness == (Count % From.Step == 0) ? From.Step
                                                          : Count;
        Grid = Grid > Count ? 1 : Grid;
        Windows.push_back(
            {Which,
             std::min(Offset - (Offset - From.First) % Grid, From.End - Count),
             Count});
      }
      if (Fewest.empty() || Windows.size() < Fewest.size())
        Fewest = Windows;
    }
    return Fewest;
  }

  /// For each byte: its place among Windows, or Byte::Any or Byte::Zero. One
  /// that they lack counts as Zero.
  SmallVector<int, BlockBytes> placesIn(ArrayRef<Window> Windows) const {
    return map_to_vector<BlockBytes>(Map, [&](Byte Wanted) {
      for (auto [I, Each] : enumerate(Windows))
        if (int At = Wanted.Offset - Each.Offset;
            Each.Source == Wanted.Source && At >= 0 && At < Each.Count)
          return static_cast<int>(I) * BlockBytes + At;
      return Wanted.isAny() ? Byte::Any : Byte::Zero;
    });
  }

  void tryMask() {
    if (!hasZeros(Map))
      return;
    ByteMap Loose = Map;
    std::replace(Loose.begin(), Loose.end(), Byte{Byte::Zero}, Byte{});
    auto Kept = map_to_vector<BlockBytes>(
        Map, [](Byte B) { return -int64_t{B.isMoved()}; });
    // More than one run takes a shuffle, which may as well make the zeros.
    if (Runs.size() == 1 || Table.LookupPrices.empty())
      offer(1, Loose, [&Unit = Unit, Kept](ArrayRef<Node *> From) {
        return Unit.binary(Op::And, 8, From[0], Unit.constant(8, Kept));
      });
  }

  void tryWordPermutes(ArrayRef<Window> Windows) {
    if (!Table.PermutesWords || Windows.size() > 2)
      return;
    SmallVector<int, BlockBytes> Places = placesIn(Windows);
    // Each half of the result must come from one span of so many lanes.
    auto ByHalves = [&](int Size, int Span) -> SmallVector<int, 8> {
      auto Lanes = asLanes(Places, Size).value_or(SmallVector<int, 8>());
      for (unsigned Half = 0; Half != 2 && !Lanes.empty(); ++Half) {
        auto Own = MutableArrayRef(Lanes).slice(Half * Lanes.size() / 2,
                                                Lanes.size() / 2);
        int First = std::max(*max_element(Own), 0) / Span * Span;
        for (int &Lane : Own)
          if (Lane = Lane < 0 ? First : Lane; Lane < First)
            return {};
      }
      return Lanes;
    };
    auto Offer = [&](const SmallVector<int, 8> &Lanes, Cost Price) {
      if (!Lanes.empty())
        offer(Price, map_to_vector<2>(Windows, mapOf),
              [&Unit = Unit, Lanes, Price](ArrayRef<Node *> From) {
                return Unit.shuffle(From.front(), From.back(), Lanes, Price);
              });
    };
    Offer(ByHalves(4, 4), 1);
    if (Windows.size() == 1 && Table.LookupPrices.empty()) {
      SmallVector<int, 8> Words = ByHalves(2, 4);
      Offer(Words, !Words.empty() && Words[0] < 4 && Words[4] >= 4 ? 2 : 3);
    }
  }

  static Node *indexesFor(VectorUnit &Unit, ArrayRef<int> Places) {
    return Unit.constant(8, map_to_vector<BlockBytes>(Places, [](int Place) {
                           return int64_t{std::max(Place, -1)};
                         }));
  }

  void tryLookups(ArrayRef<Window> Windows) {
    unsigned Most = Table.LookupPrices.size();
    if (!Most)
      return;
    // Each lookup leaves zeros for the others' bytes.
    SmallVector<SmallVector<int, BlockBytes>, 2> Places;
    Cost Price = -1;
    for (unsigned First = 0; First < Windows.size(); First += Most) {
      ArrayRef<Window> Some = Windows.drop_front(First).take_front(Most);
      Places.push_back(placesIn(Some));
      Price += 1 + Table.LookupPrices[Some.size() - 1];
    }
    offer(Price, map_to_vector<4>(Windows, mapOf),
          [&Unit = Unit, Places, Most](ArrayRef<Node *> From) {
            Node *All = Unit.constant(8, 0);
            for (auto [I, Each] : enumerate(Places))
              All = Unit.binary(
                  Op::Or, 8, All,
                  Unit.lookUp(From.drop_front(I * Most).take_front(Most),
                              indexesFor(Unit, Each)));
            return All;
          });

    // Bytes that lie in different places can be blended first.
    ByteMap Blended;
    SmallVector<int, BlockBytes> Own = placesIn(Windows);
    for (auto [Wanted, Place] : zip(Map, Own)) {
      if (Place < 0)
        continue;
      Byte &Slot = Blended[Place %= BlockBytes];
      if (!Slot.isAny() && !(Slot == Wanted))
        return;
      Slot = Wanted;
    }
    if (Windows.size() > Most && runsOf(Blended).size() < Runs.size())
      offer(Table.LookupPrices[0], Blended,
            [&Unit = Unit, Own](ArrayRef<Node *> From) {
              return Unit.lookUp(From, indexesFor(Unit, Own));
            });
  }

  /// Must fall from a map to its operands, so that the search ends.
  unsigned difficulty(const ByteMap &Wanted) const {
    SmallVector<Byte, BlockBytes> Own = runsOf(Wanted);
    return Own.empty() || windowOf(Wanted, Own)
               ? 0
               : 2 * Own.size() + hasZeros(Wanted);
  }

  /// About how many registers the bytes come from.
  unsigned spreadOf(const ByteMap &Wanted) const {
    SmallVector<Byte, BlockBytes> Cells;
    for (auto [Which, Offset] : Wanted)
      if (Which >= 0)
        if (Byte Cell{Which,
                      (Offset - Owner.Sources[Which].First) / BlockBytes};
            !is_contained(Cells, Cell))
          Cells.push_back(Cell);
    return Cells.size();
  }

  void tryPattern(const ShufflePattern &Pattern) {
    if (auto Operands = invert(Pattern, Map))
      offer(Pattern.Price, *Operands,
            [&Unit = Unit, &Pattern](ArrayRef<Node *> From) {
              return Unit.apply(Pattern, From[0], From[1]);
            });
  }

  void tryPatterns() {
    // A pattern wins a tie, as it needs no table and is often shared.
    Best.Price += 1.0 / 64;
    // By a guess at their price, and with the least that it can be.
    SmallVector<std::tuple<Cost, unsigned, Cost>, 16> Found;
    unsigned Own = difficulty(Map), Spread = spreadOf(Map);
    for (auto [Index, Each] : enumerate(Table.Patterns)) {
      auto Operands =
          Each.Price < Best.Price ? invert(Each, Map) : std::nullopt;
      Cost Guess = Each.Price, Least = Each.Price;
      if (Operands && all_of(*Operands, [&](const ByteMap &Operand) {
            unsigned Left = difficulty(Operand);
            if (!Left)
              return true;
            unsigned Fewer = spreadOf(Operand);
            Guess += Left / 2.0 + 2 * Fewer;
            Least += std::max(Fewer, 2U) - 1;
            // One lookup does all that is left, unless the sources get fewer.
            return Left < Own && Least < Best.Price &&
                   (Table.LookupPrices.empty() || Fewer < Spread);
          }))
        Found.emplace_back(Guess, Index, Least);
    }
    sort(Found);
    // Following more than a few takes much time and finds little.
    constexpr unsigned Beam = 4;
    for (auto [Guess, Index, Least] : ArrayRef(Found).take_front(Beam))
      if (Least < Best.Price)
        attempt(FirstPattern + Index);
  }

  /// Half of the runs from each side.
  void tryBlend() {
    if (Runs.size() < 2 || Best.Price <= 1)
      return;
    SmallVector<Byte, BlockBytes> Sorted = Runs;
    sort(Sorted);
    Sorted.truncate(Sorted.size() / 2);
    std::array<ByteMap, 2> Loose, Padded;
    SmallVector<int, BlockBytes> Places;
    for (int I = 0; I != BlockBytes; ++I) {
      bool Side = !is_contained(Sorted, Byte{Map[I].Source, Map[I].Offset - I});
      Loose[Side][I] = Padded[Side][I] = Map[I];
      Padded[!Side][I] = {Map[I].isAny() ? Byte::Any : Byte::Zero};
      Places.push_back(Map[I].isAny() ? Byte::Any : Side * BlockBytes + I);
    }
    if (difficulty(Loose[0]) + difficulty(Loose[1]) > 8 &&
        Best.Price < HUGE_VAL)
      return;
    int Size = asLanes(Places, 4) ? 4 : asLanes(Places, 2) ? 2 : 1;
    SmallVector<int, 8> Lanes = *asLanes(Places, Size);
    for (auto [I, Lane] : enumerate(Lanes))
      Lane = Lane < 0 ? static_cast<int>(I) : Lane;
    Cost Price = Table.BlendPrices[Size / 2];
    offer(Price, Loose, [&Unit = Unit, Lanes, Price](ArrayRef<Node *> From) {
      return Unit.blend(From[0], From[1], Lanes, Price);
    });
    if (Price > 1)
      offer(1, Padded, [&Unit = Unit](ArrayRef<Node *> From) {
        return Unit.binary(Op::Or, 8, From[0], From[1]);
      });
  }

  ShuffleSynthesizer &Owner;
  VectorUnit &Unit;
  const ShuffleTable &Table;
  const ByteMap &Map;
  const SmallVector<Byte, BlockBytes> Runs;
  Solution Best;
  unsigned Winner = Mask;
};

/// The same for maps that differ only in which registers they take, or by whole
/// blocks of memory that are far from its bounds.
uint64_t ShuffleSynthesizer::formOf(ByteMap Map) const {
  SmallVector<std::pair<int, int>, 4> Seen;
  for (auto &[Which, Offset] : Map) {
    if (Which < 0)
      continue;
    const Source &From = Sources[Which];
    auto *Known = find_if(Seen, [&](auto Each) { return Each.first == Which; });
    if (Known == Seen.end())
      Known = &Seen.emplace_back(Which,
                                 Offset - (Offset - From.First) % BlockBytes);
    bool IsNearEnd =
        Offset - From.First < BlockBytes || From.End - Offset < BlockBytes;
    Offset -= Known->second;
    Which = static_cast<int>(Known - Seen.begin()) * 4 + 2 * !From.Price +
            IsNearEnd;
  }
  return Hash()(Map) >> 1;
}

ShuffleSynthesizer::Solution *ShuffleSynthesizer::solve(const ByteMap &Map) {
  auto [Known, IsNew] = Solved.try_emplace(Map);
  Solution *Way = &Known->second;
  if (IsNew)
    *Way = Search(*this, Map).run();
  return Way;
}

Node *ShuffleSynthesizer::build(Solution *Way) {
  if (!Way->Built && Way->Combine)
    Way->Built = Way->Combine(map_to_vector<4>(
        Way->Operands, [&](Solution *Each) { return build(Each); }));
  return Way->Built;
}
