#include "Rules/Fields/Streams.h"
#include "Core/IR/IRProgram.h"
#include "llvm/Analysis/ScalarEvolutionExpressions.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;
using namespace recombine;

static bool hasVectorForm(const Instruction &I) {
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  return !I.getType()->isVectorTy() &&
         (isa<GetElementPtrInst, BranchInst, SwitchInst, PHINode>(I) ||
          (LanewiseOps | DivisionOps).contains(opForIR(&I)) ||
          (Call && Call->getIntrinsicID() == Intrinsic::fmuladd));
}

/// Whether I could make an address move by more than Bytes in a trip.
static bool mayStepOver(Instruction &I, uint64_t Bytes) {
  using namespace PatternMatch;
  if (auto *Address = dyn_cast<GetElementPtrInst>(&I))
    return Address->hasAllConstantIndices() ||
           I.getDataLayout()
                   .getTypeAllocSize(Address->getSourceElementType())
                   .getKnownMinValue() > Bytes;
  const APInt *By = nullptr;
  if (match(&I, m_Add(m_Value(), m_APInt(By))))
    return isa<PHINode>(I.getOperand(0)) && By->abs().ugt(1);
  return match(&I, m_CombineOr(m_Shl(m_Value(), m_APInt(By)),
                               m_Mul(m_Value(), m_APInt(By))));
}

/// Whether an address plainly has no fixed step, as in a table lookup.
static bool isIrregular(Value *Address, const Loop &L, unsigned Depth = 4) {
  auto *Step = dyn_cast<Instruction>(Address);
  if (!Step || !Depth || !L.contains(Step))
    return false;
  auto *Index = dyn_cast<PHINode>(Step);
  if (Index && Index->getParent() == L.getHeader()) {
    auto *Next = dyn_cast<Instruction>(
        Index->getIncomingValueForBlock(L.getLoopLatch()));
    return Next && isa<BinaryOperator, GetElementPtrInst>(Next) &&
           none_of(Next->operand_values(), IsaPred<Constant>);
  }
  return Index || isa<LoadInst, SelectInst>(Step) || Step->isIntDivRem() ||
         (Step->getOpcode() == Instruction::Mul &&
          !isa<Constant>(Step->getOperand(1))) ||
         any_of(Step->operands(),
                [&](Value *From) { return isIrregular(From, L, Depth - 1); });
}

bool recombine::mayHaveFields(const Loop &L) {
  constexpr unsigned MaxBlocks = 16, MaxInstructions = 160;
  if (!L.isInnermost() || L.getNumBlocks() > MaxBlocks)
    return false;
  unsigned Size = 0, Narrow = 0, Carried = 0, Stores = 0;
  uint64_t Narrowest = Shape::MaxBits;
  for (const BasicBlock *Block : L.blocks())
    for (const Instruction &I : *Block) {
      if (++Size > MaxInstructions)
        return false;
      if (isa<LoadInst, StoreInst>(I)) {
        Type *Data = getLoadStoreType(&I);
        if (I.isVolatile() || I.isAtomic() ||
            !(Data->isIntegerTy() || Data->isFloatTy()))
          return false;
        Narrowest = std::min<uint64_t>(Narrowest, Data->getScalarSizeInBits());
        Stores += isa<StoreInst>(I);
        Narrow += Data->isIntegerTy() && Data->getIntegerBitWidth() <= 32;
      } else if (isa<PHINode>(I) && Block == L.getHeader()) {
        if (!I.getType()->isIntOrPtrTy())
          return false;
        ++Carried;
      } else if (!hasVectorForm(I)) {
        return false;
      }
    }
  auto Has = [&](auto Test) {
    return any_of(L.blocks(),
                  [&](BasicBlock *Block) { return any_of(*Block, Test); });
  };
  // One access will do for a sum, which is carried beside the index.
  return (Narrow > 1 || (Narrow && Carried > 1 && !Stores)) &&
         L.getLoopLatch() && L.getExitingBlock() == L.getLoopLatch() &&
         Has([&](Instruction &I) { return mayStepOver(I, Narrowest / 8); }) &&
         !Has([&](Instruction &I) {
           return isa<LoadInst, StoreInst>(I) &&
                  isIrregular(getLoadStorePointerOperand(&I), L);
         });
}

int Stream::bytes() const {
  return static_cast<int>(
      divideCeil(getLoadStoreType(Access)->getScalarSizeInBits(), 8));
}

std::optional<int> Stream::distanceTo(const Stream &Other,
                                      ScalarEvolution &Evolution) const {
  constexpr unsigned MaxBits = 24;
  std::optional<APInt> Distance =
      Step == Other.Step && Start->getType() == Other.Start->getType()
          ? Evolution.computeConstantDifference(Other.Start, Start)
          : std::nullopt;
  return Distance && Distance->isSignedIntN(MaxBits)
             ? std::optional<int>(Distance->getSExtValue())
             : std::nullopt;
}

bool Stream::isApartFrom(const Stream &Other, ScalarEvolution &Evolution,
                         AAResults &Aliases) const {
  const auto *Own = dyn_cast<SCEVUnknown>(Evolution.getPointerBase(Start));
  const auto *Theirs =
      dyn_cast<SCEVUnknown>(Evolution.getPointerBase(Other.Start));
  return Own && Theirs &&
         Aliases.isNoAlias(
             MemoryLocation::getBeforeOrAfter(Own->getValue(),
                                              Access->getAAMetadata()),
             MemoryLocation::getBeforeOrAfter(Theirs->getValue(),
                                              Other.Access->getAAMetadata()));
}

static std::optional<Stream> asStream(Instruction &Access, Loop &L,
                                      bool IsConditional,
                                      ScalarEvolution &Evolution) {
  const SCEV *Address = Evolution.getSCEV(getLoadStorePointerOperand(&Access));
  const auto *Walk = dyn_cast<SCEVAddRecExpr>(Address);
  const auto *Step =
      Walk && Walk->getLoop() == &L
          ? dyn_cast<SCEVConstant>(Walk->getStepRecurrence(Evolution))
          : nullptr;
  Type *Data = getLoadStoreType(&Access);
  unsigned Bits = Data->getScalarSizeInBits();
  // A coefficient that a store might change, for all that LLVM knows.
  if (isa<LoadInst>(Access) && !IsConditional &&
      Evolution.isLoopInvariant(Address, &L))
    return Stream{&Access, Address, Bits, 1, 0, false};
  unsigned StepBits =
      Step ? 8 * Step->getAPInt().abs().getLimitedValue(Shape::MaxBits) : 0;
  // InstCombine makes one access of two bytes in three.
  if (StepBits == 24 && Bits == 16)
    Bits = 8;
  if (!StepBits || StepBits > Shape::MaxBits || Bits < 8 || StepBits % Bits)
    return std::nullopt;
  Stream Found{&Access,
               Walk->getStart(),
               Bits,
               StepBits / Bits,
               static_cast<int>(Step->getAPInt().getSExtValue()),
               IsConditional};
  return isPowerOf2_32(Found.Factor) || Found.Factor == 3 ||
                 Found.storesTriples()
             ? std::optional(Found)
             : std::nullopt;
}

SmallVector<Stream> recombine::findStreams(Loop &L, const Trip &Body,
                                           ScalarEvolution &Evolution,
                                           const DominatorTree &Dominators) {
  SmallVector<Stream> Streams;
  for (BasicBlock *Block : Body.blocks())
    for (Instruction &I : *Block)
      if (isa<LoadInst, StoreInst>(I)) {
        std::optional<Stream> Found = asStream(
            I, L, !Dominators.dominates(Block, L.getLoopLatch()), Evolution);
        if (!Found)
          return {};
        Streams.push_back(*Found);
      }
  if (none_of(Streams, [](const Stream &Each) {
        return Each.Factor > 1 && getLoadStoreType(Each.Access)->isIntegerTy();
      }))
    return {};
  return Streams;
}
