// Records whose members come from memory, or from packs of their own.

#include "Rules/Loops/PackSelector.h"

using namespace llvm;
using namespace recombine;

static bool isComputed(const Member &Of) {
  return Of.Value && !Of.Value->IsInvariant && !isLoaded(Of.Value, Of.In.Need);
}

/// Puts in place of each member the value that it is some bytes of. Returns
/// whether any is not its lowest bytes.
static bool findWholes(MutableArrayRef<Member> Members,
                       MutableArrayRef<unsigned> Skipped) {
  SmallDenseMap<const Expr *, unsigned> Needs;
  SmallVector<Member *> Computed;
  for (auto [Each, Skip] : zip(Members, Skipped)) {
    if (!isComputed(Each))
      continue;
    Computed.push_back(&Each);
    const Expr *By =
        Each.Value->is(Expr::Shr) ? Each.Value->operand(1) : nullptr;
    if (By && By->is(Expr::Constant) && By->value() % 8 == 0 &&
        By->value() + Each.In.Need <= 64) {
      Skip = By->value() / 8;
      Each.Value = Each.Value->operand(0);
    }
    Needs[Each.Value] = std::max(Needs[Each.Value], 8 * Skip + Each.In.Need);
  }
  for (Member *Each : Computed)
    Each->In = {
        static_cast<unsigned>(PowerOf2Ceil(std::max(Needs[Each->Value], 8U))),
        Needs[Each->Value]};
  return !all_equal(Skipped) || Skipped[0];
}

namespace {

/// Members that are computed as one pack.
struct Group {
  Pack Values;
  Lanes In;
  Registers Result = {};
};

} // namespace

Registers PackSelector::gather(ArrayRef<Member> Record, Grouping By,
                               Route Way) {
  SmallVector<Member> Sources(Record);
  SmallVector<unsigned> Skipped(Record.size());
  if (By == Grouping::Wholes && !findWholes(Sources, Skipped))
    return {};
  SmallVector<Group> Groups;
  // For each member, its group and its place in that.
  SmallVector<std::pair<unsigned, unsigned>> Places(Record.size());
  for (auto [Index, Each] : enumerate(Sources)) {
    if (!isComputed(Record[Index]))
      continue;
    Group *Own = find_if(Groups, [&](const Group &Other) {
      const Expr *Leader = leaderOf(Other.Values);
      return Other.In.Bits == Each.In.Bits &&
             (By == Grouping::Planes ? Leader == Each.Value
                                     : Leader->Form == Each.Value->Form);
    });
    if (Own == Groups.end())
      Own = &Groups.emplace_back(
          Group{Pack(By == Grouping::InPlace ? Record.size() : 0), Each.In});
    Own->In.Need = std::max(Own->In.Need, Each.In.Need);
    if (By == Grouping::InPlace)
      Own->Values[Index] = Each.Value;
    else if (!is_contained(Own->Values, Each.Value))
      Own->Values.push_back(Each.Value);
    Places[Index] = {Own - Groups.begin(),
                     By == Grouping::InPlace
                         ? Index
                         : find(Own->Values, Each.Value) - Own->Values.begin()};
  }
  for (Group &Each : Groups) {
    Each.Result = select(Each.Values, Each.In);
    if (Each.Result.empty())
      return {};
  }

  // Invariant members are left zero here, and filled in at the end.
  SmallVector<Byte, 64> All;
  Pack Filling;
  for (int Slot = 0; Slot != Tiles.Slots; ++Slot)
    for (auto [Each, Place, Skip] : zip(Record, Places, Skipped)) {
      bool IsComputed = isComputed(Each);
      for (unsigned I = 0; I != Each.In.Bits / 8; ++I) {
        Byte &Next = All.emplace_back();
        bool IsUsed = Each.Value && 8 * I < Each.In.Need,
             IsFilled = IsUsed && Each.Value->IsInvariant;
        if (!Slot)
          Filling.push_back(IsFilled ? A.slice(Each.Value, 8 * I, 8)
                                     : A.constant(0));
        if (!IsUsed)
          continue;
        if (IsComputed) {
          const Group &From = Groups[Place.first];
          unsigned At =
              (Slot * From.Values.size() + Place.second) * From.In.Bits / 8 +
              Skip + I;
          Next = {Shuffles.add(From.Result[At / BlockBytes]),
                  static_cast<int>(At % BlockBytes)};
          continue;
        }
        auto [Stream, Offset] =
            IsFilled ? std::pair(-1, 0) : *byteOf(Each.Value, I);
        std::optional<Byte> Found =
            Stream < 0 ? Byte{Byte::Zero}
                       : Memory.locate(Stream, Slot, Offset, Way);
        if (!Found)
          return {};
        Next = *Found;
      }
    }
  Registers Result;
  for (unsigned First = 0; First < All.size(); First += BlockBytes) {
    ByteMap Map;
    copy(ArrayRef(All).drop_front(First).take_front(BlockBytes), Map.begin());
    if (!Result.emplace_back(Shuffles.build(Map)))
      return {};
  }
  return allMembers(Filling, [](auto *E) { return E->equals(0); })
             ? Result
             : binary(Op::Or, 8, Result, select(Filling, 8));
}

Registers PackSelector::gather(ArrayRef<Member> Record) {
  if (none_of(Record, isComputed)) {
    // Separating is dear for one member and nearly free for the others, so it
    // is weighed for the loop as a whole.
    Registers Result = gather(Record, Grouping::Planes,
                              Record.size() == 1 ? Planar : Route::Direct);
    return Result.empty() ? gather(Record, Grouping::Planes, Route::Direct)
                          : Result;
  }
  Choice Ways = choice();
  for (Grouping By : {Grouping::ByForm, Grouping::InPlace, Grouping::Wholes,
                      Grouping::Planes})
    Ways.offer([&] { return gather(Record, By, Route::Direct); },
               By != Grouping::Planes || Ways.cost() == HUGE_VAL);
  return Ways.take();
}
