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
         (isa<GetElementPtrInst, BranchInst, PHINode>(I) ||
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
  // One access will do for a sum, which is carried beside the index.
  return (Narrow > 1 || (Narrow && Carried > 1 && !Stores)) &&
         L.getLoopLatch() && L.getExitingBlock() == L.getLoopLatch() &&
         any_of(L.blocks(), [&](BasicBlock *Block) {
           return any_of(*Block, [&](Instruction &I) {
             return mayStepOver(I, Narrowest / 8);
           });
         });
}

static std::optional<Stream> asStream(Instruction &Access, Loop &L,
                                      ScalarEvolution &Evolution) {
  const auto *Walk = dyn_cast<SCEVAddRecExpr>(
      Evolution.getSCEV(getLoadStorePointerOperand(&Access)));
  const auto *Step =
      Walk && Walk->getLoop() == &L
          ? dyn_cast<SCEVConstant>(Walk->getStepRecurrence(Evolution))
          : nullptr;
  Type *Data = getLoadStoreType(&Access);
  unsigned Bits = Data->getScalarSizeInBits();
  unsigned StepBits =
      Step ? 8 * Step->getAPInt().abs().getLimitedValue(Shape::MaxBits) : 0;
  // InstCombine makes one load of two bytes in three.
  if (StepBits == 24 && Bits == 16 && isa<LoadInst>(Access))
    Bits = 8;
  if (!StepBits || StepBits > Shape::MaxBits || Bits < 8 || StepBits % Bits ||
      (StepBits != Bits && Data->isFloatTy()))
    return std::nullopt;
  Stream Found{&Access, Walk->getStart(), Bits, StepBits / Bits};
  return isPowerOf2_32(Found.Factor) || Found.Factor == 3 ||
                 Found.storesTriples()
             ? std::optional(Found)
             : std::nullopt;
}

/// A vector store cannot skip a field.
static bool storesWholeWords(ArrayRef<Stream> Streams,
                             ScalarEvolution &Evolution) {
  return all_of(Streams, [&](const Stream &Each) {
    auto SharesWord = [&](const Stream &Other) {
      std::optional<APInt> Distance =
          Evolution.computeConstantDifference(Each.Start, Other.Start);
      return !Other.isLoad() && Other.Bits == Each.Bits && Distance &&
             Distance->abs().ult(Each.Factor * Each.Bits / 8);
    };
    return Each.isLoad() || count_if(Streams, SharesWord) == Each.Factor;
  });
}

SmallVector<Stream> recombine::findStreams(Loop &L, ScalarEvolution &Evolution,
                                           const DominatorTree &Dominators) {
  SmallVector<Instruction *> Accesses;
  for (BasicBlock *Block : L.blocks())
    for (Instruction &I : *Block)
      if (isa<LoadInst, StoreInst>(I)) {
        if (!Dominators.dominates(Block, L.getLoopLatch()))
          return {};
        Accesses.push_back(&I);
      }
  SmallVector<Stream> Streams;
  for (Instruction *Access : Accesses) {
    std::optional<Stream> Found = asStream(*Access, L, Evolution);
    if (!Found)
      return {};
    Streams.push_back(*Found);
  }
  if (none_of(Streams, [](const Stream &Each) { return Each.Factor > 1; }) ||
      !storesWholeWords(Streams, Evolution))
    return {};
  return Streams;
}
