#include "Rules/Loops/Versions.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/ScalarEvolutionPatternMatch.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"

using namespace llvm;
using namespace recombine;

/// What L's addresses and its exit test are computed from.
static SmallSetVector<Value *, 32> controlsOf(const Loop &L) {
  SmallSetVector<Value *, 32> Reached;
  Reached.insert(L.getLoopLatch()->getTerminator());
  for (BasicBlock *Block : L.blocks())
    for (Instruction &I : *Block)
      if (Value *Address = getLoadStorePointerOperand(&I))
        Reached.insert(Address);
  for (unsigned I = 0; I != Reached.size(); ++I)
    if (auto *Step = dyn_cast<Instruction>(Reached[I]);
        Step && L.contains(Step))
      Reached.insert_range(Step->operand_values());
  return Reached;
}

void HoistedLoads::redirect(Value *From, Value *To) {
  for (Use &Each : make_early_inc_range(From->uses()))
    if (L->contains(cast<Instruction>(Each.getUser()))) {
      Redirected.push_back({&Each, From, To});
      Each.set(To);
    }
}

HoistedLoads::HoistedLoads(Loop &L, const BlockOrder &Blocks,
                           const DominatorTree &Dominators,
                           PredicatedScalarEvolution &Assumed,
                           SmallVectorImpl<WeakTrackingVH> &Hoisted)
    : L(&L), Evolution(Assumed.getSE()) {
  SmallSetVector<Value *, 32> Controls = controlsOf(L);
  IRBuilder<> B(L.getLoopPreheader()->getTerminator());
  // Those that are sure to equal the first iteration's load. No other may be
  // followed as a pointer before the checks have passed.
  SmallDenseMap<Value *, bool> IsSure;
  auto HoistAddress = [&](this auto &Self, Value *Address) -> Value * {
    if (L.isLoopInvariant(Address))
      return IsSure.lookup_or(Address, true) ? Address : nullptr;
    auto *Member = dyn_cast<GetElementPtrInst>(Address);
    Value *Base = Member && Member->hasAllConstantIndices()
                      ? Self(Member->getPointerOperand())
                      : nullptr;
    if (!Base)
      return nullptr;
    Instruction *Copy = B.Insert(Member->clone());
    Copy->setOperand(0, Base);
    return Hoisted.emplace_back(Copy);
  };
  bool HasStored = false;
  for (BasicBlock *Block : Blocks)
    for (Instruction &I : *Block) {
      HasStored |= isa<StoreInst>(I);
      if (!isa<LoadInst>(I) || !Controls.contains(&I) ||
          !Dominators.dominates(Block, L.getLoopLatch()))
        continue;
      if (Value *Address = HoistAddress(I.getOperand(0))) {
        Value *Early = Hoisted.emplace_back(B.CreateFreeze(B.CreateAlignedLoad(
            I.getType(), Address, getLoadStoreAlignment(&I))));
        IsSure[Early] = !HasStored;
        redirect(&I, Early);
      }
    }
  // LLVM keeps a load for the next iteration, and has one for the first.
  for (PHINode &Phi : L.getHeader()->phis())
    if (Value *Next = Phi.getIncomingValueForBlock(L.getLoopLatch());
        IsSure.contains(Next) && Evolution->isSCEVable(Phi.getType()) &&
        all_of(Phi.users(),
               [&](User *By) { return L.contains(cast<Instruction>(By)); })) {
      Assumed.addPredicate(*Evolution->getEqualPredicate(
          Evolution->getSCEV(
              Phi.getIncomingValueForBlock(L.getLoopPreheader())),
          Evolution->getSCEV(Next)));
      redirect(&Phi, Next);
    }
  exchange();
}

void HoistedLoads::exchange() {
  for (auto [Operand, Original, Twin] : Redirected) {
    Operand->set(*Operand == Twin ? Original : Twin);
    Evolution->forgetValue(Operand->getUser());
  }
  if (!empty())
    Evolution->forgetLoop(L);
}

unsigned recombine::assumeUsualSteps(ArrayRef<Stream> Streams, unsigned Version,
                                     PredicatedScalarEvolution &Assumed) {
  using namespace SCEVPatternMatch;
  constexpr uint64_t Padded = 4;
  SmallMapVector<const SCEV *, uint64_t, 2> Members;
  for (const Stream &Each : Streams) {
    if (!Each.Pitch || isa<SCEVConstant>(Each.Pitch))
      continue;
    const SCEV *Step = Each.Pitch, *Scaled = nullptr;
    uint64_t Unit = 1;
    if (const APInt *Scale = nullptr;
        match(Step, m_scev_Mul(m_scev_APInt(Scale), m_SCEV(Scaled))))
      std::tie(Step, Unit) = std::pair(Scaled, Scale->abs().getZExtValue());
    while (const auto *Cast = dyn_cast<SCEVIntegralCastExpr>(Step))
      Step = Cast->getOperand();
    uint64_t Count = divideCeil(Each.End - Each.First, Unit);
    if (!isa<SCEVUnknown>(Step) || Count > Padded ||
        Step->getType()->getScalarSizeInBits() < 8)
      return 0;
    // LLVM has a version of its own for a step of one.
    Members[Step] = std::max<uint64_t>({Members.lookup(Step), Count, 2});
  }
  ScalarEvolution &Evolution = *Assumed.getSE();
  unsigned Versions = !Members.empty();
  for (auto [Step, Count] : Members) {
    Versions = Count == Padded ? Versions : 2;
    Assumed.addPredicate(*Evolution.getEqualPredicate(
        Step,
        Evolution.getConstant(Step->getType(), Version ? Padded : Count)));
  }
  return Versions;
}
