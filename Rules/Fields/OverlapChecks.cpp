#include "Rules/Fields/OverlapChecks.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;
using namespace recombine;

/// Whether A and B keep to different fields, in whichever trips they run.
static bool interlock(const Stream &A, const Stream &B,
                      ScalarEvolution &Evolution) {
  std::optional<int> Distance = A.distanceTo(B, Evolution);
  int Size = std::abs(A.Step);
  int Place = Distance && Size ? mod(*Distance, Size) : 0;
  return Place >= A.bytes() && Place + B.bytes() <= Size;
}

bool recombine::mergeOverlapChecks(const LoopAccessInfo &Memory,
                                   ArrayRef<Stream> Streams,
                                   ScalarEvolution &Evolution,
                                   AAResults &Aliases) {
  using Group = RuntimeCheckingPtrGroup;
  // The vectorizer takes its checks from this cached result and nowhere else.
  auto &Checking =
      const_cast<RuntimePointerChecking &>(*Memory.getRuntimePointerChecking());
  auto &Checks =
      const_cast<SmallVectorImpl<RuntimePointerCheck> &>(Checking.getChecks());
  if (Checks.empty() || Checking.getDiffChecks())
    return false;

  DenseMap<const Group *, SmallVector<const Stream *, 4>> Accesses;
  for (const Group &Each : Checking.CheckingGroups)
    for (unsigned Member : Each.Members) {
      SmallVector<const Stream *, 4> &Own = Accesses[&Each];
      size_t Before = Own.size();
      for (const Stream &Access : Streams)
        if (getLoadStorePointerOperand(Access.Access) ==
            Checking.getPointerInfo(Member).PointerValue)
          Own.push_back(&Access);
      if (Own.size() == Before)
        return false;
    }

  DenseMap<const Group *, const Group *> Leaders;
  for (Group &Each : Checking.CheckingGroups) {
    Group *Leader = find_if(Checking.CheckingGroups, [&](Group &Earlier) {
      return &Earlier == &Each ||
             (!Earlier.Members.empty() &&
              Accesses[&Earlier][0]->sharesWord(*Accesses[&Each][0],
                                                Evolution) &&
              Earlier.addPointer(Each.Members.back(), Each.Low, Each.High,
                                 Each.AddressSpace, Each.NeedsFreeze,
                                 Evolution));
    });
    Leaders[&Each] = Leader;
    if (Leader != &Each) {
      append_range(Leader->Members, drop_end(Each.Members));
      Each.Members.clear();
    }
  }

  bool WasDoomed = false;
  SmallSetVector<RuntimePointerCheck, 8> Needed;
  for (auto [A, B] : Checks) {
    bool MayOverlap = false;
    for (const Stream *First : Accesses[A])
      for (const Stream *Second : Accesses[B])
        MayOverlap |= !interlock(*First, *Second, Evolution) &&
                      !First->isApartFrom(*Second, Evolution, Aliases);
    WasDoomed |= !MayOverlap && Leaders[A] == Leaders[B];
    if (MayOverlap)
      Needed.insert(std::minmax(Leaders[A], Leaders[B]));
  }
  Checks.assign(Needed.begin(), Needed.end());
  Checking.Need = !Checks.empty();
  return WasDoomed;
}
