#include "Rules/Loops/Accesses.h"
#include "Core/VectorUnit.h"
#include "llvm/Analysis/AliasAnalysis.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/Analysis/ScalarEvolutionPatternMatch.h"
#include "llvm/Analysis/ValueTracking.h"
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
  if (!Address || !isa<LoadInst>(I) || I.getType()->isVectorTy())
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

/// Of a load whose address is computed from data.
static std::optional<Stream> indexedStream(Value *Address, const Loop &L,
                                           ScalarEvolution &Evolution) {
  const SCEV *Whole = Evolution.getSCEV(Address);
  SmallMapVector<Value *, APInt, 4> Scaled;
  APInt Offset(64, 0);
  while (!Evolution.isLoopInvariant(Evolution.getSCEV(Address), &L)) {
    auto *Step = dyn_cast<GetElementPtrInst>(Address);
    if (!Step ||
        !Step->collectOffset(Step->getDataLayout(), 64, Scaled, Offset))
      return std::nullopt;
    Address = Step->getPointerOperand();
  }
  Stream Found{Evolution.getAddExpr(Evolution.getSCEV(Address),
                                    Evolution.getConstant(Offset)),
               0, false};
  for (const auto &[Index, Scale] : Scaled)
    Found.Indexes.emplace_back(Index, Scale.getSExtValue());
  ConstantRange Reach =
      Evolution.getSignedRange(Evolution.getMinusSCEV(Whole, Found.Start));
  // A wider one would take in other buffers.
  constexpr unsigned TableBits = 21;
  if (Reach.getMinSignedBits() <= TableBits)
    Found.Reach = {Reach.getSignedMin().getSExtValue(),
                   Reach.getSignedMax().getSExtValue()};
  return Found;
}

/// A stream with no accesses yet, that starts where I's address does.
static Expected<Stream> streamOf(Instruction &I, const Loop &L,
                                 PredicatedScalarEvolution &Assumed) {
  using namespace SCEVPatternMatch;
  ScalarEvolution &Evolution = *Assumed.getSE();
  Value *Address = getLoadStorePointerOperand(&I);
  const SCEV *Start = Assumed.getSCEV(Address), *Step = nullptr;
  if (Evolution.isLoopInvariant(Start, &L))
    return Stream{Start, 0, false};
  if (getLoadStoreType(&I)->isPointerTy())
    return refusal("it loads or stores a pointer in each record");
  const SCEV *Walk = Assumed.getAsAddRec(Address);
  if (!Walk || !match(Walk, m_scev_AffineAddRec(m_SCEV(Start), m_SCEV(Step),
                                                m_SpecificLoop(&L)))) {
    if (std::optional<Stream> Indexed =
            isa<LoadInst>(I) ? indexedStream(Address, L, Evolution)
                             : std::nullopt)
      return *Indexed;
    return refusal("an address does not move by a fixed step");
  }
  if (const APInt *Bytes = nullptr;
      match(Step, m_scev_APInt(Bytes)) && Bytes->abs().ule(LongestStep))
    return Stream{Start, static_cast<int>(Bytes->getSExtValue()), false};
  Stream Rows{Start, 0, false};
  Rows.Pitch = Step;
  return Rows;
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
    if (!Among.Step || !IsEnclosed(std::abs(Among.Step)))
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
  return Last && !Load.Origin->getType()->isVectorTy() &&
                 Last->Block == Load.Block && Last->Offset == Load.Offset &&
                 getLoadStoreType(Last->Origin) == Load.Origin->getType()
             ? Last->Origin->getOperand(0)
             : nullptr;
}

/// Whether every iteration writes all bytes from one record to the next.
static bool fillsRecords(const Stream &Stores, const BlockOrder &Blocks) {
  auto IsWritten = [&](int At) {
    return At == Stores.First + std::abs(Stores.Step) ||
           isAlwaysMet(Blocks, Stores, [&](const Access &Each) {
             return Each.Offset <= At && At < Each.Offset + Each.Bytes;
           });
  };
  return all_of(Stores.Accesses, [&](const Access &Each) {
    return IsWritten(Each.Offset) && IsWritten(Each.Offset + Each.Bytes);
  });
}

/// Adds whole records to Loads, if those lie in memory that may be written.
static bool loadUnchanged(Stream &Stores, Stream &Loads, const Stream &Mixed,
                          const BlockOrder &Blocks, LoopAccesses &Into) {
  Access Whole = Stores.Accesses[0];
  Whole.Bytes = std::abs(Stores.Step);
  Whole.Position = 0;
  bool OnlyItsStart = false;
  bool IsWritable = isWritableObject(
      getUnderlyingObject(getLoadStorePointerOperand(Whole.Origin)),
      OnlyItsStart);
  if (!enclose(Whole, IsWritable && !OnlyItsStart ? Mixed : Stores, Blocks,
               Into))
    return false;
  Loads.add(Whole);
  Loads.LaneBytes = std::min(Loads.LaneBytes, Stores.LaneBytes);
  Stores.End = Stores.First + Whole.Bytes;
  Stores.Unchanged = static_cast<int>(Into.Streams.size());
  return true;
}

static int sizeOf(const Stream &Of, StorePolicy Policy) {
  int Span = Of.End - Of.First, Step = std::abs(Of.Step);
  if (Of.isScattered())
    return Span;
  // Masks need each byte in its place. Pieces are stored from anywhere.
  if (!Of.IsStored || (Policy.HasMasks && Step <= 4 * Span))
    return Step;
  return std::min<int>(Step, Span < BlockBytes ? PowerOf2Ceil(Span) : Span);
}

/// Parts accesses at fixed distances into one stream of loads, and one of
/// stores for each record.
static Error separate(Stream Mixed, const BlockOrder &Blocks,
                      ScalarEvolution &Evolution, LoopAccesses &Into) {
  sort(Mixed.Accesses, [](Access A, Access B) {
    return std::tie(A.Offset, A.Position) < std::tie(B.Offset, B.Position);
  });
  // Loads that cover the gaps would span more cache lines.
  int Span = Mixed.End - Mixed.First;
  if (std::abs(Mixed.Step) >= std::max(2 * BlockBytes, 4 * Span))
    Mixed.Pitch = Evolution.getConstant(
        APInt(64, std::exchange(Mixed.Step, 0), /*isSigned=*/true));
  if (Mixed.isScattered() && Span > LongestStep)
    return refusal("a record is longer than " + Twine(LongestStep) + " bytes");
  auto NewStream = [&](bool IsStored) {
    Stream New{Mixed.Start, Mixed.Step, IsStored};
    std::tie(New.Pitch, New.Indexes, New.Reach) =
        std::tie(Mixed.Pitch, Mixed.Indexes, Mixed.Reach);
    return New;
  };
  Stream Loads = NewStream(false);
  SmallVector<Stream, 1> Stores;
  int Size = Mixed.Pitch ? Span : std::abs(Mixed.Step);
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
      Stores.push_back(NewStream(true));
    Stores.back().add(Each);
    if (Stores.back().End > Stores.back().First + Size)
      return refusal("the stores of two iterations overlap");
  }
  if (Into.Stores.MayRace && Mixed.Step && Stores.size() == 1 &&
      !fillsRecords(Stores[0], Blocks))
    loadUnchanged(Stores[0], Loads, Mixed, Blocks, Into);
  if (!Loads.Accesses.empty())
    Into.Streams.push_back(Loads);
  append_range(Into.Streams, Stores);
  return Error::success();
}

Expected<LoopAccesses> LoopAccesses::find(const Loop &L,
                                          const BlockOrder &Blocks,
                                          PredicatedScalarEvolution &Assumed,
                                          StorePolicy Stores) {
  ScalarEvolution &Evolution = *Assumed.getSE();
  // Each with the address that its offsets count from.
  SmallVector<std::pair<Stream, const SCEV *>, 4> Mixed;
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
      Expected<Stream> New = streamOf(I, L, Assumed);
      if (!New)
        return New.takeError();
      // It may go on from where an earlier loop has ended.
      New->Start = Evolution.getSCEVAtScope(New->Start, &L);
      const SCEV *Origin =
          New->Indexes.empty() ? New->Start : Evolution.getSCEV(Address);
      int Offset = 0;
      auto *Near = find_if(Mixed, [&](auto &Each) {
        std::optional<APInt> Distance =
            Each.first.Step == New->Step && Each.first.Pitch == New->Pitch
                ? Evolution.computeConstantDifference(Origin, Each.second)
                : std::nullopt;
        bool IsNear = Distance && Distance->abs().ult(FarthestOffset);
        Offset = IsNear ? static_cast<int>(Distance->getSExtValue()) : 0;
        return IsNear;
      });
      if (Near == Mixed.end()) {
        if (!isKnownAhead(New->Start, L, Evolution) ||
            (New->Pitch && !isKnownAhead(New->Pitch, L, Evolution)))
          return refusal("an address cannot be computed ahead of the loop");
        Near = &Mixed.emplace_back(*New, Origin);
      }
      auto SizeOf = [&](Type *Ty) {
        return static_cast<int>(I.getDataLayout().getTypeStoreSize(Ty));
      };
      Type *Data = getLoadStoreType(&I);
      int Bytes = SizeOf(Data->getScalarType());
      ++Position;
      for (int At = 0; At != SizeOf(Data); At += Bytes)
        Near->first.add({&I, Offset + At, Bytes, Position, Own, Ahead,
                         static_cast<unsigned>(At / Bytes)});
    }
  }
  LoopAccesses Found;
  Found.Stores = Stores;
  for (const Stream &Each : make_first_range(Mixed))
    if (Error Why = separate(Each, Blocks, Evolution, Found))
      return Why;
  for (Stream &Each : Found.Streams)
    Each.Size = sizeOf(Each, Stores);
  return Found;
}
