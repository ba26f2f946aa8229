#include "Rules/Fields/OverlapChecks.h"
#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/Transforms/Utils/LoopUtils.h"
#include "llvm/Transforms/Utils/LoopVersioning.h"

using namespace llvm;
using namespace recombine;

template <typename Analysis>
static typename Analysis::Result &resultFor(Loop &L,
                                            FunctionAnalysisManager &Analyses) {
  return Analyses.getResult<Analysis>(*L.getHeader()->getParent());
}

OverlapChecks::OverlapChecks(Loop &L, ArrayRef<Stream> Streams,
                             FunctionAnalysisManager &Analyses)
    : L(L), Loops(resultFor<LoopAnalysis>(L, Analyses)),
      Dominators(resultFor<DominatorTreeAnalysis>(L, Analyses)),
      Evolution(resultFor<ScalarEvolutionAnalysis>(L, Analyses)),
      Memory(&L, &Evolution, &resultFor<TargetIRAnalysis>(L, Analyses),
             &resultFor<TargetLibraryAnalysis>(L, Analyses),
             &resultFor<AAManager>(L, Analyses), &Dominators, &Loops,
             &resultFor<AssumptionAnalysis>(L, Analyses)) {
  if (!Memory.canVectorizeMemory() ||
      !Memory.getDepChecker().shouldRetryWithRuntimeChecks() ||
      !findPlanes(Streams))
    return;
  for (auto [Index, Later] : enumerate(Planes))
    for (const RuntimeCheckingPtrGroup &Earlier :
         ArrayRef(Planes).take_front(Index))
      if (Memory.getRuntimePointerChecking()->needsChecking(Earlier, Later))
        Checks.emplace_back(&Earlier, &Later);
}

/// Returns whether LLVM would check two accesses of one plane.
bool OverlapChecks::findPlanes(ArrayRef<Stream> Streams) {
  const RuntimePointerChecking &All = *Memory.getRuntimePointerChecking();
  SmallVector<const Stream *, 4> Leaders;
  bool ChecksWithin = false;
  for (auto [Index, Pointer] : enumerate(All.Pointers)) {
    const Value *Address = Pointer.PointerValue;
    const Stream *Own = find_if(Streams, [&](const Stream &Each) {
      return getLoadStorePointerOperand(Each.Access) == Address;
    });
    if (Own == Streams.end())
      return false;
    size_t Found =
        find_if(Leaders,
                [&](const Stream *Leader) {
                  return Leader->distanceTo(*Own, Evolution).has_value();
                }) -
        Leaders.begin();
    if (Found == Leaders.size()) {
      Leaders.push_back(Own);
      Planes.emplace_back(Index, All);
      continue;
    }
    for (unsigned Member : Planes[Found].Members)
      ChecksWithin |= All.needsChecking(Member, Index) &&
                      All.Pointers[Member].PointerValue != Address;
    if (!Planes[Found].addPointer(Index, All))
      return false;
  }
  return ChecksWithin;
}

void OverlapChecks::versionLoop() {
  formLCSSA(L, Dominators, &Loops, &Evolution);
  LoopVersioning Versions(Memory, Checks, &L, &Loops, &Dominators, &Evolution);
  Versions.versionLoop();
  addStringMetadataToLoop(Versions.getNonVersionedLoop(), FallbackMark, 1);

  LLVMContext &Context = L.getHeader()->getContext();
  MDBuilder Notes(Context);
  MDNode *Domain = Notes.createAnonymousAliasScopeDomain("planes");
  IRBuilder<> Ahead(L.getLoopPreheader()->getTerminator());
  SmallDenseMap<const RuntimeCheckingPtrGroup *, AAMDNodes> Tags;
  SmallDenseMap<const Value *, const RuntimeCheckingPtrGroup *> PlaneOf;
  for (const RuntimeCheckingPtrGroup &Plane : Planes) {
    Tags[&Plane].Scope =
        MDNode::get(Context, Notes.createAnonymousAliasScope(Domain));
    // The checks hold for this run of the loop, and not for the next.
    Ahead.CreateNoAliasScopeDeclaration(Tags[&Plane].Scope);
    for (unsigned Member : Plane.Members)
      PlaneOf[Memory.getRuntimePointerChecking()
                  ->getPointerInfo(Member)
                  .PointerValue] = &Plane;
  }
  for (auto [A, B] : Checks)
    Tags[A].NoAlias = MDNode::concatenate(Tags[A].NoAlias, Tags[B].Scope);
  for (Instruction *Access : Memory.getDepChecker().getMemoryInstructions()) {
    AAMDNodes Own = Access->getAAMetadata();
    AAMDNodes New =
        Tags.lookup(PlaneOf.lookup(getLoadStorePointerOperand(Access)));
    Own.Scope = MDNode::concatenate(Own.Scope, New.Scope);
    Own.NoAlias = MDNode::concatenate(Own.NoAlias, New.NoAlias);
    Access->setAAMetadata(Own);
  }
}
