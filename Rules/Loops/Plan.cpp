#include "Rules/Loops/Plan.h"
#include "Rules/FixedPoint/Lift.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace llvm;
using namespace recombine;

using Record = SmallVector<Member, 4>;

/// The same bytes as members of Bits each.
static Pack divided(Algebra &A, const Record &Members, unsigned Bits) {
  SmallVector<std::optional<Linear>> Parts;
  unsigned At = 0;
  for (auto [Value, In] : Members)
    for (unsigned First = 0; First != In.Bits;) {
      unsigned Start = At % Bits,
               Count = std::min(In.Bits - First, Bits - Start);
      std::optional<Linear> &Into = Start ? Parts.back() : Parts.emplace_back();
      if (Value) {
        const Expr *Part = A.slice(Value, First, Count);
        // What lies above the last part of a member does no harm.
        if (Start + Count != Bits)
          Part = A.wrap(Part, Count, /*Signed=*/false);
        Into = Into.value_or(Linear()).add(Part, int64_t{1} << Start);
      }
      First += Count;
      At += Count;
    }
  return map_to_vector<4>(
      Parts, [&](const auto &Each) { return Each ? A.sum(*Each) : nullptr; });
}

/// Whether slicing E gives expressions of their own, and not shifts of E.
static bool hasFields(const Expr *E, unsigned Depth = 6) {
  auto Inner = [&](const Expr *From) {
    return Depth && hasFields(From, Depth - 1);
  };
  if (E->is(Expr::Sum))
    return any_of(E->Numbers.drop_front(),
                  [](int64_t N) { return N % 256 == 0; });
  if (E->is(Expr::Select))
    return any_of(E->Operands.drop_front(), Inner);
  return (E->is(Expr::Or) || E->is(Expr::And) || E->is(Expr::Xor)) &&
         any_of(E->Operands, Inner);
}

namespace {

class LoopPlanner {
public:
  LoopPlanner(const Body &Code, const Target &T, Decisions &Log,
              Interval Assumed)
      : Code(Code), T(T), G(Code.Index->graph()), Log(Log), Assumed(Assumed),
        From(A, Code.Index, Assumed) {}

  Node *guard() const { return From.Guard; }

  bool lift();
  SmallVector<VectorBody, 2> stages(int64_t MostIterations);

private:
  /// The cheapest for each iteration, among those of so many Blocks.
  std::optional<VectorBody> best(int Blocks, int64_t MostIterations);
  bool store(int Stream, PackSelector &S, SmallVectorImpl<Write> &Into);
  std::optional<VectorBody> plan(Tiling Tiles, Route Planar);

  const Body &Code;
  const Target &T;
  Graph &G;
  Decisions &Log;
  const Interval Assumed;
  Algebra A;
  Lifter From;
  /// For each stream. It has no Masks unless its stores take one.
  SmallVector<Record, 4> Records, Masks;
  SmallVector<Total, 2> Totals;
  SmallVector<const Expr *, 2> Feeds;
};

} // namespace

bool LoopPlanner::lift() {
  for (auto &Members : Code.Records)
    for (StoredMember Each : Members)
      From.noteUse(Each.Value);
  for (const Reduction &Each : Code.Reductions)
    if (!Each.isOrdered())
      From.noteUse(Each.Operand);
  for (Node *Each : Code.Feeds)
    From.noteUse(Each);

  bool IsWhole = true;
  auto Bits = [&](Node *N) {
    const Expr *E = From.lift(N);
    return E ? A.slice(E, 0, N->bits()) : nullptr;
  };
  auto Needed = [&](const Expr *E) {
    IsWhole &= E != nullptr;
    return E;
  };
  for (auto [Of, Members] : zip(Code.Streams, Code.Records)) {
    Record &Own = Records.emplace_back(), &Written = Masks.emplace_back();
    for (auto [Value, Mask] : Members) {
      Own.push_back({Value->is(Op::Undef) ? nullptr : Needed(Bits(Value)),
                     Value->bits()});
      Written.push_back({Needed(Bits(Mask)), Mask->bits()});
    }
    if (!Code.Stores.HasMasks || Of.Size != std::abs(Of.Step) ||
        all_of(Members, [](StoredMember Each) {
          return Each.Mask->splatValue() &&
                 Each.Mask->splatValue()->isAllOnes();
        }))
      Written.clear();
  }
  for (const Reduction &Each : Code.Reductions)
    if (Op Opcode = Each.Opcode; !Each.isOrdered())
      Totals.push_back(
          {Opcode, Each.Running->bits(),
           Needed(MinMaxOps.contains(Opcode)
                      ? From.exactly(Each.Operand,
                                     Opcode == Op::SMin || Opcode == Op::SMax)
                      : Bits(Each.Operand))});
  Feeds = map_to_vector<2>(Code.Feeds, Bits);
  return IsWhole && all_of(Code.Recurrences, [&](Recurrence Each) {
           return From.lift(Each.Value);
         });
}

/// Weighs the record as its members, as smaller fields, and as larger words.
bool LoopPlanner::store(int Stream, PackSelector &S,
                        SmallVectorImpl<Write> &Into) {
  const Record &Members = Records[Stream];
  Registers Written;
  if (!Masks[Stream].empty()) {
    unsigned Bits = 64;
    for (Member Each : Members)
      Bits = std::gcd(Bits, Each.In.Bits);
    Log.bePatient();
    Written = S.select(divided(A, Masks[Stream], Bits), Bits);
    if (Written.empty())
      return false;
  }
  bool IsWhole = Written.empty() &&
                 all_of(Members, [](Member Each) { return Each.Value; });
  Choice<Writes> Ways(Log, [&](const Writes &All) {
    return S.Unit.costOf(valuesOf(All)).value_or(HUGE_VAL) + All.size();
  });
  // What other streams have computed is free.
  auto Offer = [&](function_ref<bool(Writes &)> Make) {
    Log.bePatient();
    Ways.offer([&] {
      Writes All(Into.begin(), Into.end());
      return Make(All) ? All : Writes();
    });
  };
  auto OfferRecords = [&](function_ref<Registers()> Compute) {
    Offer([&](auto &All) {
      Registers Values = Compute();
      return !Values.empty() && S.Memory.write(Stream, Values, Written, All);
    });
  };

  unsigned Size = 8 * Code.Streams[Stream].Size;
  unsigned Widest = 0;
  for (Member Each : Members)
    Widest = std::max(Widest, Each.In.Bits);
  for (unsigned Bits : {8, 16, 32, 64}) {
    bool IsOwn =
             any_of(Members, [&](Member Each) { return Each.In.Bits == Bits; }),
         Splits = all_of(Members, [&](Member Each) {
           return Each.In.Bits <= Bits || !isPowerOf2_32(Each.In.Bits) ||
                  !Each.Value || hasFields(Each.Value);
         });
    // Shifts join members more cheaply than shuffles only where those are poor.
    bool Joins = Bits > Widest;
    if (Size % Bits || !(IsOwn || (Splits && Bits < 64)) ||
        (Joins && !S.Unit.shuffles().LookupPrices.empty()))
      continue;
    Pack Fields = divided(A, Members, Bits);
    OfferRecords([&] { return S.select(Fields, Bits); });
    if (IsWhole &&
        Fields.size() - 2 < S.Unit.shuffles().InterleavedPrices.size())
      Offer([&](auto &All) {
        return S.Memory.writeInterleaved(
            Stream,
            map_to_vector(Fields, [&](auto *E) { return S.select({E}, Bits); }),
            Bits, All);
      });
  }
  if (Members.size() > 1 && all_of(Members, [](Member Each) {
        return isPowerOf2_32(Each.In.Bits);
      })) {
    OfferRecords([&] { return S.gather(Members); });
    OfferRecords([&] { return S.gatherPlanes(Members); });
  }
  Into.assign(Ways.take());
  return !Into.empty();
}

std::optional<VectorBody> LoopPlanner::plan(Tiling Tiles, Route Planar) {
  std::unique_ptr<VectorUnit> Unit = T.vectorUnit(G, Tiles.Blocks);
  PackSelector Selector(Code, A, Tiles, Planar, *Unit, Log);
  Log.Place = Assumed.Hi;
  Log.bePatient();
  std::optional<ReductionPlan> Reduced =
      planReductions(Totals, Feeds, Selector);
  if (!Reduced)
    return std::nullopt;
  VectorBody Result{*Reduced, guard(), Tiles.iterations(), {}};
  for (auto [Index, Each] : enumerate(Code.Streams))
    if (Each.IsStored &&
        !store(static_cast<int>(Index), Selector, Result.Writes))
      return std::nullopt;
  SmallVector<Node *> Roots = valuesOf(Result.Writes);
  for (const Accumulator &Each : Result.Accumulators)
    Roots.push_back(Each.Next);
  // The counter and the branch.
  constexpr Cost Overhead = 2;
  Result.Price =
      Unit->costOf(Roots).value_or(0) + Result.Writes.size() + Overhead;
  return Result;
}

std::optional<VectorBody> LoopPlanner::best(int Blocks,
                                            int64_t MostIterations) {
  int Fewest = 1, Run = BlockBytes, LaneBytes = BlockBytes, Longest = 0;
  const Stream *Leading = nullptr;
  for (const Stream &Each : Code.Streams) {
    if (!Each.Step && !Each.Pitch)
      continue;
    int Size = Each.Size, Even = BlockBytes / std::gcd(Size, BlockBytes);
    Fewest =
        std::max(Fewest, Each.IsStored ? Even
                                       : static_cast<int>(PowerOf2Ceil(
                                             divideCeil(BlockBytes, Size))));
    Run = std::min(Run, Even);
    LaneBytes = std::min(LaneBytes, Each.LaneBytes);
    Longest = std::max(Longest, Size);
    if (!Leading || (Each.IsStored && !Leading->IsStored))
      Leading = &Each;
  }
  if (!Leading)
    return std::nullopt;
  // No stream may have less than a word in a run.
  int LeastRun = 1;
  for (const Stream &Each : Code.Streams)
    while ((Each.IsStored || Each.Size < 4) && LeastRun * Each.Step % 4)
      LeastRun *= 2;
  Run = std::max(Run, LeastRun);
  while (Fewest > 1 && Fewest * Blocks > MostIterations)
    Fewest /= 2;
  if (Blocks > MostIterations)
    return std::nullopt;

  auto Plan = [&](int Slots, int RunLength, Route Planar) {
    return plan({Slots, Blocks,
                 Blocks == 1 ? Slots : std::min(RunLength, Slots),
                 Leading->Step < 0},
                Planar);
  };
  // The search is made where planes fill their registers.
  int Natural = std::max(Fewest, Longest >= 24                  ? 4
                                 : Longest > 8 || LaneBytes > 1 ? 8
                                                                : BlockBytes);
  while (Natural > Fewest && Natural * Blocks > MostIterations)
    Natural /= 2;
  Route Planar = T.vectorUnit(G, Blocks)->shuffles().InterleavedPrices.empty()
                     ? Route::Direct
                     : Route::Separated;
  std::optional<VectorBody> Best = Plan(Natural, Run, Planar);
  auto Improves = [&](std::optional<VectorBody> New, double Factor) {
    bool Gains = New && (!Best || New->Price / New->Iterations <
                                      Best->Price / Best->Iterations * Factor);
    if (Gains)
      Best = std::move(New);
    return Gains;
  };
  // The longest runs suit the narrowest stream, and short ones the widest.
  for (int Each = std::max(Fewest, Run), First = Run;
       Blocks > 1 && Each >= LeastRun; Each /= 2)
    if (Each != First && Improves(Plan(Natural, Each, Planar), 1))
      Run = Each;
  if (Route Other = Planar == Route::Direct ? Route::Separated : Route::Direct;
      Improves(Plan(Natural, Run, Other), 1))
    Planar = Other;

  // A longer iteration leaves more rows to the remainder, and must gain for
  // that.
  constexpr double Gain = 1.06;
  constexpr int MostSlots = 64;
  int Slots = Natural;
  while (Slots > Fewest && Improves(Plan(Slots / 2, Run, Planar), Gain))
    Slots /= 2;
  while (Slots >= Natural && Slots < MostSlots &&
         2 * Slots * Blocks <= MostIterations &&
         Improves(Plan(2 * Slots, Run, Planar), 1 / Gain))
    Slots *= 2;
  return Best;
}

/// The main vector loop and, where that is long, a shorter one for what it
/// leaves.
SmallVector<VectorBody, 2> LoopPlanner::stages(int64_t MostIterations) {
  int Blocks = static_cast<int>(T.machine().VectorBits / BlockBits);
  std::optional<VectorBody> Main;
  while (Blocks && !(Main = best(Blocks, MostIterations)))
    Blocks /= 2;
  if (!Main)
    return {};
  // Many processors take longer over an instruction of 512 bits, and bytes are
  // dearer to bring to four blocks than to two.
  constexpr double WideSlowdown = 1.5;
  if (std::optional<VectorBody> Half =
          Blocks == 4 ? best(2, MostIterations) : std::nullopt;
      Half && Half->Price / Half->Iterations <
                  WideSlowdown * Main->Price / Main->Iterations)
    Main = Half;
  SmallVector<VectorBody, 2> Stages = {*Main};
  // Rows of this length should gain too. What a reduction leaves runs in
  // scalars.
  const int ShortRow = Code.Reductions.empty() ? 32 : 16;
  for (; Blocks && Stages.back().Iterations > ShortRow; Blocks /= 2)
    if (Blocks * BlockBytes <= ShortRow)
      if (std::optional<VectorBody> Short = best(Blocks, ShortRow))
        Stages.push_back(*Short);
  Stages.back().IsLast = true;
  return Stages;
}

Expected<SmallVector<VectorBody, 2>>
recombine::planVectorLoops(const Body &Code, const Target &T,
                           int64_t MostIterations, Decisions &Log) {
  auto PriceOf = [](ArrayRef<VectorBody> Stages) {
    return Stages.empty() ? HUGE_VAL : Stages[0].Price / Stages[0].Iterations;
  };
  // Weights mostly fit 16 bits, and often lie between nothing and the whole of
  // a byte. Each such version must gain enough for the code that it adds.
  constexpr double Gain = 1.2;
  SmallVector<VectorBody, 2> All;
  bool IsLifted = false;
  for (Interval Assumed :
       {Interval(), Interval::ofLane(16, true), Interval{0, 256}}) {
    LoopPlanner Plans(Code, T, Log, Assumed);
    if (!Plans.lift() || (IsLifted && !Plans.guard()))
      continue;
    IsLifted = true;
    if (SmallVector<VectorBody, 2> Stages = Plans.stages(MostIterations);
        PriceOf(Stages) * Gain < PriceOf(All))
      All.insert(All.begin(), Stages.begin(), Stages.end());
  }
  if (!IsLifted)
    return refusal("it has an operation with no vector form, such as a wide "
                   "division, or needs a result of the iteration before");
  if (All.empty())
    return refusal("the processor has no vector instructions for it");
  return All;
}
