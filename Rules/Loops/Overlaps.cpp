#include "Rules/Loops/Overlaps.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace recombine;

/// The same accesses with all addresses negated, so that they go up.
static Stream mirrored(const Stream &Down) {
  Stream Up{Down.Start, -Down.Step, Down.IsStored};
  for (Access Each : Down.Accesses) {
    Each.Offset = -(Each.Offset + Each.Bytes);
    Up.add(Each);
  }
  // Bytes that are stored back lie beyond the accesses.
  Up.First = -Down.End;
  return Up;
}

namespace {

/// Stores that go up, and another stream. Distances are from the Start of the
/// first to that of the second.
struct Rising {
  int Sign;
  Stream Stores, Other;

  Rising(const Stream &S, const Stream &T)
      : Sign(S.Step < 0 ? -1 : 1), Stores(Sign < 0 ? mirrored(S) : S),
        Other(Sign < 0 ? mirrored(T) : T) {}

  /// Iterations from a store to the first load that could see it.
  static int firstToSee(const Access &Store, const Access &Load) {
    return Store.mayPrecede(Load) ? 0 : 1;
  }

  /// From here on, the loads stay ahead of all stores.
  std::optional<int64_t> leastSafeDistance() const {
    if (Other.IsStored || !Stores.Step || Other.Step < Stores.Step)
      return std::nullopt;
    int64_t Least = INT64_MIN;
    for (const Access &Store : Stores.Accesses)
      for (const Access &Load : Other.Accesses)
        Least =
            std::max<int64_t>(Least, Store.Offset + Store.Bytes - Load.Offset -
                                         firstToSee(Store, Load) * Stores.Step);
    return Least;
  }

  int64_t inPlace() const { return Stores.First - Other.First; }

  /// Whether no load ever sees a store.
  bool isSafeAt(int64_t Distance) const {
    if (Other.IsStored || !Stores.Step || Other.Step != Stores.Step)
      return false;
    for (const Access &Store : Stores.Accesses)
      for (const Access &Load : Other.Accesses) {
        // The first iteration in which the load ends past the store's start.
        int64_t At = Distance + Load.Offset - Store.Offset,
                Later = std::max<int64_t>(
                    firstToSee(Store, Load),
                    divideFloorSigned(-At - Load.Bytes, Stores.Step) + 1);
        if (At + Later * Stores.Step < Store.Bytes)
          return false;
      }
    return true;
  }

  /// With equal steps, the distances from the first up to the second let two
  /// accesses meet that are Width iterations apart or less.
  std::pair<int64_t, int64_t> near(int64_t Width) const {
    // A load of what a vector has stored just before would wait for it.
    int Pending = Other.IsStored ? 0 : 256;
    return {Stores.First - Other.End - Width * Stores.Step - Pending + 1,
            Stores.End - Other.First + Width * Stores.Step};
  }
};

} // namespace

static MemoryLocation locationOf(const Stream &Of, bool KeepsScopes,
                                 bool KeepsTypes) {
  Instruction *Some = Of.Accesses[0].Origin;
  AAMDNodes Tags = Some->getAAMetadata();
  for (const Access &Each : Of.Accesses)
    Tags = Tags.merge(Each.Origin->getAAMetadata());
  if (!KeepsTypes)
    Tags.TBAA = Tags.TBAAStruct = nullptr;
  if (!KeepsScopes)
    Tags.Scope = Tags.NoAlias = nullptr;
  return MemoryLocation::getBeforeOrAfter(getLoadStorePointerOperand(Some),
                                          Tags);
}

static bool areSameRows(const Stream &X, const Stream &Y) {
  return X.Pitch && X.Pitch == Y.Pitch && X.Start == Y.Start;
}

/// Within one iteration.
static bool seesStore(const Stream &Loads, const Stream &Stores) {
  return any_of(Stores.Accesses, [&](const Access &Store) {
    return any_of(Loads.Accesses, [&](const Access &Load) {
      return Store.mayPrecede(Load) &&
             Load.Offset < Store.Offset + Store.Bytes &&
             Store.Offset < Load.Offset + Load.Bytes;
    });
  });
}

Expected<Overlaps> Overlaps::find(const Loop &L, ArrayRef<Stream> Streams,
                                  ScalarEvolution &Evolution,
                                  AAResults &Aliases) {
  // A scope that opens in the loop says nothing of two iterations.
  bool KeepsScopes = none_of(L.blocks(), [](BasicBlock *Block) {
    return any_of(*Block, IsaPred<NoAliasScopeDeclInst>);
  });
  Overlaps Found;
  for (auto [I, Store] : enumerate(Streams))
    for (auto [J, Other] : enumerate(Streams)) {
      if (!Store.IsStored || (Other.IsStored && J <= I))
        continue;
      if (areSameRows(Store, Other)) {
        if (seesStore(Other, Store))
          Found.MostIterations = 0;
        continue;
      }
      std::optional<APInt> Known =
          Store.Step && Store.Step == Other.Step
              ? Evolution.computeConstantDifference(Other.Start, Store.Start)
              : std::nullopt;
      // A store may change the type of what was just read, as in a conversion
      // in place.
      bool KeepsTypes = !Other.Step && !Other.Pitch;
      // Other stores may lie in the gaps, though they never meet these.
      bool FillsGaps = Other.IsStored && (Store.Unchanged || Other.Unchanged);
      if (!Known && !FillsGaps &&
          Aliases.isNoAlias(locationOf(Store, KeepsScopes, KeepsTypes),
                            locationOf(Other, KeepsScopes, KeepsTypes)))
        continue;
      if (!Other.Indexes.empty() && !Other.Reach)
        return refusal("it could read anywhere through an index, and so what "
                       "it stores; mark its pointers restrict");
      Pair &New = Found.Pairs.emplace_back(
          Pair{static_cast<unsigned>(I), static_cast<unsigned>(J), {}});
      if (!Known || !Known->isSignedIntN(32))
        continue;
      New.Distance = Known->getSExtValue();
      Rising Both(Store, Other);
      int64_t Distance = Both.Sign * *New.Distance;
      auto [From, To] = Both.near(0);
      if (!Both.isSafeAt(Distance))
        Found.MostIterations = std::min(
            Found.MostIterations,
            std::max(From - 1 - Distance, Distance - To) / Both.Stores.Step);
    }
  if (Found.MostIterations < 2)
    return refusal("it reads or overwrites what it has just stored");
  // More would cost a short row all that it gains.
  constexpr size_t MostChecks = 24;
  if (Found.checks() > MostChecks)
    return refusal(
        "too many of its pointers might overlap; mark them restrict");
  return Found;
}

bool Overlaps::admitsInPlace(ArrayRef<Stream> Streams) const {
  return any_of(Pairs, [&](Pair Each) {
    Rising Both(Streams[Each.Store], Streams[Each.Other]);
    return !Each.Distance && Both.isSafeAt(Both.inPlace());
  });
}

Overlaps::Tests Overlaps::build(IRBuilderBase &B, ArrayRef<Stream> Streams,
                                ArrayRef<Value *> Starts,
                                ArrayRef<Value *> Pitches, int Width,
                                Value *Count, bool IsCountSure) const {
  auto Address = [&](unsigned Of) {
    return B.CreatePtrToInt(Starts[Of], B.getInt64Ty());
  };
  auto Bound = [&](unsigned Of, bool IsUpper) {
    const Stream &Own = Streams[Of];
    Interval Reach = Own.Reach.value_or(Interval{0, 0});
    Value *Edge =
        B.CreateAdd(Address(Of), B.getInt64(IsUpper ? Own.End + Reach.Hi
                                                    : Own.First + Reach.Lo));
    if (!Own.Pitch && (IsUpper ? Own.Step <= 0 : Own.Step >= 0))
      return Edge;
    Value *Way = B.CreateMul(B.CreateSub(Count, B.getInt64(1)),
                             Own.Pitch ? Pitches[Of] : B.getInt64(Own.Step));
    if (Own.Pitch)
      Way = B.CreateBinaryIntrinsic(IsUpper ? Intrinsic::smax : Intrinsic::smin,
                                    Way, B.getInt64(0));
    return B.CreateAdd(Edge, Way);
  };
  Tests All{B.getFalse(), B.getFalse(), B.getFalse()};
  // A loop that lowers its own bound never gets as far as that first says,
  // which may be past the end of memory.
  for (const auto &[Index, Each, Pitch] : enumerate(Streams, Pitches))
    if (Each.IsStored && !IsCountSure) {
      constexpr uint64_t Far = uint64_t{1} << 31;
      Value *Size =
          Pitch ? B.CreateOr(B.CreateAdd(Pitch, B.getInt64(Far / 2)), Count)
                : Count;
      All.Conflict = B.CreateOr(
          {All.Conflict, B.CreateICmpUGE(Size, B.getInt64(Far)),
           B.CreateICmpULT(Bound(Index, true), Bound(Index, false))});
    }
  // Rows that are written must not meet each other.
  for (auto [Store, Pitch] : zip(Streams, Pitches))
    for (const Stream &Other : Streams)
      if (Store.IsStored && areSameRows(Store, Other)) {
        int Span =
            std::max(Store.End, Other.End) - std::min(Store.First, Other.First);
        All.Conflict =
            B.CreateOr(All.Conflict,
                       B.CreateICmpULT(B.CreateAdd(Pitch, B.getInt64(Span - 1)),
                                       B.getInt64(2 * Span - 1)));
        All.Touch = Other.IsStored ? All.Touch : B.getTrue();
      }
  for (auto [Store, Other, Known] : Pairs) {
    Rising Both(Streams[Store], Streams[Other]);
    Value *Distance =
        B.CreateMul(Known ? B.getInt64(*Known)
                          : B.CreateSub(Address(Other), Address(Store)),
                    B.getInt64(Both.Sign));
    auto [From, To] = Both.near(Width);
    Value *Touch =
        Both.Stores.Step && Both.Stores.Step == Both.Other.Step
            ? B.CreateICmpULT(B.CreateSub(Distance, B.getInt64(From)),
                              B.getInt64(To - From))
            : B.CreateAnd(
                  B.CreateICmpULT(Bound(Store, false), Bound(Other, true)),
                  B.CreateICmpULT(Bound(Other, false), Bound(Store, true)));
    Value *Conflict = Touch;
    std::optional<int64_t> Least = Both.leastSafeDistance();
    if (Least)
      Conflict =
          B.CreateAnd(Conflict, B.CreateICmpSLT(Distance, B.getInt64(*Least)));
    // The usual call in place is safe for most loops.
    int64_t Usual = Known ? Both.Sign * *Known : Both.inPlace();
    Value *IsUsual = Both.isSafeAt(Usual)
                         ? B.CreateICmpEQ(Distance, B.getInt64(Usual))
                         : B.getFalse();
    if (Usual < Least)
      Conflict = B.CreateAnd(Conflict, B.CreateNot(IsUsual));
    All = {B.CreateOr(All.Conflict, Conflict), B.CreateOr(All.Touch, Touch),
           Known ? All.InPlace : B.CreateOr(All.InPlace, IsUsual)};
  }
  return All;
}
