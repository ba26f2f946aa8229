#include "Rules/Loops/Accesses.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/Analysis/ScalarEvolutionPatternMatch.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Transforms/Utils/ScalarEvolutionExpander.h"

using namespace llvm;
using namespace recombine;

static constexpr int LongestStep = 256;
/// Less than half a page, so that no guard lies among the accesses of a stream.
static constexpr int FarthestOffset = 1024;

bool recombine::isKnownAhead(const SCEV *S, const Loop &L,
                             ScalarEvolution &Evolution) {
  return SCEVExpander(Evolution, "")
             .isSafeToExpandAt(S, L.getLoopPreheader()->getTerminator()) &&
         !SCEVExprContains(S, [&](const SCEV *Part) {
           const auto *Counter = dyn_cast<SCEVAddRecExpr>(Part);
           return Counter && !Counter->getLoop()->contains(&L);
         });
}

void Stream::add(Access New) {
  Accesses.push_back(New);
  First = std::min(First, New.Offset);
  End = std::max(End, New.Offset + New.Bytes);
  LaneBytes = std::min(LaneBytes, New.Bytes);
}

std::optional<Table> recombine::findTable(Instruction &I) {
  auto *Address =
      dyn_cast_if_present<GEPOperator>(getLoadStorePointerOperand(&I));
  if (!Address || !isa<LoadInst>(I))
    return std::nullopt;
  const DataLayout &Layout = I.getDataLayout();
  SmallMapVector<Value *, APInt, 4> Scaled;
  APInt Offset(64, 0);
  auto *Global = dyn_cast<GlobalVariable>(
      Address->getPointerOperand()->stripAndAccumulateConstantOffsets(
          Layout, Offset, /*AllowNonInbounds=*/true));
  if (!Global || !Global->isConstant() || !Global->hasDefinitiveInitializer() ||
      !Address->collectOffset(Layout, 64, Scaled, Offset) || Scaled.size() != 1)
    return std::nullopt;
  auto [Index, Scale] = Scaled.front();
  uint64_t Size = Layout.getTypeAllocSize(Global->getValueType());
  constexpr unsigned MostEntries = 256;
  // An index below zero must leave the table.
  if (!Scale.isStrictlyPositive() || Offset.uge(Scale) ||
      Index->getType()->getScalarSizeInBits() != 64 ||
      !Address->hasNoUnsignedSignedWrap())
    return std::nullopt;
  Table Found{Index, {}};
  Type *Entry =
      IntegerType::get(I.getContext(), I.getType()->getScalarSizeInBits());
  for (; Offset.getZExtValue() + Entry->getIntegerBitWidth() / 8 <= Size;
       Offset += Scale) {
    auto *Value = dyn_cast_if_present<ConstantInt>(ConstantFoldLoadFromConst(
        Global->getInitializer(), Entry, Offset, Layout));
    if (!Value || Found.Entries.size() == MostEntries)
      return std::nullopt;
    Found.Entries.push_back(Value->getValue());
  }
  return Found.Entries.size() < 2 ? std::nullopt : std::optional(Found);
}

static Expected<std::pair<const SCEV *, int>>
startAndStep(Value *Address, const Loop &L,
             PredicatedScalarEvolution &Assumed) {
  using namespace SCEVPatternMatch;
  ScalarEvolution &Evolution = *Assumed.getSE();
  const SCEV *Start = Assumed.getSCEV(Address), *Step = nullptr;
  if (Evolution.isLoopInvariant(Start, &L))
    return std::pair(Start, 0);
  const SCEV *Walk = Assumed.getAsAddRec(Address);
  if (!Walk || !match(Walk, m_scev_AffineAddRec(m_SCEV(Start), m_SCEV(Step),
                                                m_SpecificLoop(&L))))
    return refusal("an address does not move by a fixed step, as where a "
                   "pointer is loaded anew in each iteration, or a table is "
                   "not a constant of up to 256 entries");
  const APInt *Bytes = nullptr;
  if (!match(Step, m_scev_APInt(Bytes)))
    return refusal("the step of an address is known only at run time; make it "
                   "a constant");
  if (Bytes->abs().ugt(LongestStep))
    return refusal("an address moves by more than " + Twine(LongestStep) +
                   " bytes in each iteration");
  return std::pair(Start, static_cast<int>(Bytes->getSExtValue()));
}

/// Whether each way through the loop has an access that passes Test.
static bool isAlwaysMet(const BlockOrder &Blocks, const Stream &Among,
                        function_ref<bool(const Access &)> Test) {
  SmallPtrSet<BasicBlock *, 16> Met;
  for (const Access &Each : Among.Accesses)
    if (Test(Each))
      Met.insert(Each.Origin->getParent());
  for (BasicBlock *Block : drop_begin(Blocks))
    if (all_of(predecessors(Block),
               [&](BasicBlock *From) { return Met.contains(From); }))
      Met.insert(Block);
  return Met.contains(Blocks.back());
}

/// A load under a condition may run anyway if it lies between bytes that the
/// loop always touches.
static bool enclose(const Access &Load, const Stream &Among,
                    const BlockOrder &Blocks, LoopAccesses &Into) {
  for (bool Above : {true, false}) {
    auto IsEnclosed = [&](int Slack) {
      return isAlwaysMet(Blocks, Among, [&](const Access &Other) {
        return Above ? Other.Offset + Other.Bytes + Slack >=
                           Load.Offset + Load.Bytes
                     : Other.Offset - Slack <= Load.Offset;
      });
    };
    if (IsEnclosed(0))
      continue;
    if (!IsEnclosed(std::abs(Among.Step)))
      return false;
    (Above == (Among.Step > 0) ? Into.SparesLast : Into.SparesFirst) = true;
  }
  return true;
}

/// What the Load's own block has stored in just its bytes. LLVM keeps such a
/// load if another store may come between, but no vector runs where two streams
/// of stores meet.
static Value *storedFor(const Access &Load, const Stream &Among) {
  const Access *Last = nullptr;
  for (const Access &Each : Among.Accesses)
    if (isa<StoreInst>(Each.Origin) && Each.mayPrecede(Load) &&
        Each.Offset < Load.Offset + Load.Bytes &&
        Load.Offset < Each.Offset + Each.Bytes &&
        (!Last || Last->Position < Each.Position))
      Last = &Each;
  return Last && Last->Block == Load.Block && Last->Offset == Load.Offset &&
                 getLoadStoreType(Last->Origin) == Load.Origin->getType()
             ? Last->Origin->getOperand(0)
             : nullptr;
}

/// Parts accesses at fixed distances into one stream of loads, and one of
/// stores for each record.
static Error separate(Stream Mixed, const BlockOrder &Blocks,
                      LoopAccesses &Into) {
  sort(Mixed.Accesses, [](Access A, Access B) {
    return std::tie(A.Offset, A.Position) < std::tie(B.Offset, B.Position);
  });
  Stream Loads{Mixed.Start, Mixed.Step, false};
  SmallVector<Stream, 1> Stores;
  int Size = std::abs(Mixed.Step);
  for (const Access &Each : Mixed.Accesses) {
    if (isa<LoadInst>(Each.Origin)) {
      if (Value *Stored = storedFor(Each, Mixed)) {
        Into.Forwarded[Each.Origin] = Stored;
        continue;
      }
      if (!enclose(Each, Mixed, Blocks, Into))
        return refusal("a load runs only under a condition, and could be out "
                       "of bounds without it; load the value before the test");
      Loads.add(Each);
      continue;
    }
    if (!Size)
      return refusal("it stores to the same place in every iteration; keep the "
                     "value in a local variable");
    if (Stores.empty() || Each.Offset >= Stores.back().First + Size)
      Stores.push_back({Mixed.Start, Mixed.Step, true});
    Stores.back().add(Each);
    if (Stores.back().End > Stores.back().First + Size)
      return refusal("the stores of two iterations overlap");
  }
  if (!Loads.Accesses.empty())
    Into.Streams.push_back(Loads);
  append_range(Into.Streams, Stores);
  return Error::success();
}

Expected<LoopAccesses> LoopAccesses::find(const Loop &L,
                                          const BlockOrder &Blocks,
                                          PredicatedScalarEvolution &Assumed) {
  ScalarEvolution &Evolution = *Assumed.getSE();
  SmallVector<Stream, 4> Mixed;
  unsigned Position = 0;
  SmallDenseMap<BasicBlock *, uint64_t, 16> Reaching;
  for (BasicBlock *Block : Blocks) {
    uint64_t Own = uint64_t{1} << Reaching.size(), Ahead = Own;
    for (BasicBlock *From : predecessors(Block))
      Ahead |= Reaching.lookup(From);
    Reaching[Block] = Ahead;
    for (Instruction &I : *Block) {
      Value *Address = getLoadStorePointerOperand(&I);
      if (!Address ||
          (!isa<SCEVAddRecExpr>(Evolution.getSCEV(Address)) && findTable(I)))
        continue;
      auto Walk = startAndStep(Address, L, Assumed);
      if (!Walk)
        return Walk.takeError();
      auto [Start, Step] = *Walk;
      Access New{
          &I,
          0,
          static_cast<int>(getLoadStoreType(&I)->getScalarSizeInBits() / 8),
          ++Position,
          Own,
          Ahead};
      Stream *Near =
          find_if(Mixed, [&, Start = Start, Step = Step](Stream &Each) {
            std::optional<APInt> Distance =
                Each.Step == Step
                    ? Evolution.computeConstantDifference(Start, Each.Start)
                    : std::nullopt;
            bool IsNear = Distance && Distance->abs().ult(FarthestOffset);
            New.Offset =
                IsNear ? static_cast<int>(Distance->getSExtValue()) : 0;
            return IsNear;
          });
      if (Near == Mixed.end()) {
        if (!isKnownAhead(Start, L, Evolution))
          return refusal("an address cannot be computed ahead of the loop");
        Near = &Mixed.emplace_back(Stream{Start, Step, false});
      }
      Near->add(New);
    }
  }
  LoopAccesses Found;
  for (const Stream &Each : Mixed)
    if (Error Why = separate(Each, Blocks, Found))
      return Why;
  return Found;
}
