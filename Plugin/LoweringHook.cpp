#include "Plugin/LoweringHook.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace recombine;

namespace {

struct LoweringInsider : TargetLowering {
  using TargetLowering::setTargetDAGCombine;
  virtual void firstSlotAfterBase() = 0;
};

} // namespace

/// A vtable is preceded by the offset to the top and the type information.
static constexpr size_t HeaderSlots = 2;

/// Found by object, not through the vtable, which another plugin may replace.
static thread_local LoweringHook *Newest = nullptr;

LoweringHook *LoweringHook::find(const TargetLowering *Lowering) {
  LoweringHook *Hook = Newest;
  while (Hook && &Hook->Lowering != Lowering)
    Hook = Hook->Older;
  return Hook;
}

template <typename Method> static size_t slotOf(Method Virtual) {
  // The byte offset in the vtable, which x86-64 stores plus one.
  uintptr_t Offset = 0;
  std::memcpy(&Offset, &Virtual, sizeof(Offset));
  return Offset / sizeof(void *);
}

static size_t combineSlot() {
  return slotOf(&TargetLowering::PerformDAGCombine);
}

static void **&vtableOf(const TargetLowering &Lowering) {
  return *reinterpret_cast<void ***>(const_cast<TargetLowering *>(&Lowering));
}

size_t LoweringHook::slotCount(const Triple &Arch) {
  constexpr size_t AddedByAMDGPU = 2;
  return slotOf(&LoweringInsider::firstSlotAfterBase) +
         (Arch.isAMDGCN() ? AddedByAMDGPU : 0);
}

bool LoweringHook::isHooked(const TargetLowering &Lowering) {
  return find(&Lowering);
}

LoweringHook::LoweringHook(const TargetLowering &Lowering, const Backend &Host)
    : Lowering(Lowering), Ours(Host), StockTable(vtableOf(Lowering)),
      Table(StockTable - HeaderSlots,
            StockTable +
                slotCount(Lowering.getTargetMachine().getTargetTriple())) {
  for (ISD::NodeType Opcode : DAGCombine::opcodes()) {
    OnlyOurs[Opcode] = !Lowering.hasTargetDAGCombine(Opcode);
    (const_cast<TargetLowering &>(Lowering).*
     &LoweringInsider::setTargetDAGCombine)(Opcode);
  }
  Table[HeaderSlots + combineSlot()] = reinterpret_cast<void *>(&combine);
  vtableOf(Lowering) = Table.data() + HeaderSlots;
  Older = std::exchange(Newest, this);
}

LoweringHook::~LoweringHook() {
  vtableOf(Lowering) = StockTable;
  LoweringHook **Link = &Newest;
  while (*Link != this)
    Link = &(*Link)->Older;
  *Link = Older;
}

SDValue LoweringHook::combine(const TargetLowering *Lowering, SDNode *N,
                              TargetLowering::DAGCombinerInfo &DCI) {
  LoweringHook &Hook = *find(Lowering);
  if (SDValue Result = Hook.Ours.combine(N, DCI))
    return Result;
  if (!N->isTargetOpcode() && !N->isMachineOpcode() &&
      Hook.OnlyOurs[N->getOpcode()])
    return {};
  auto *Stock =
      reinterpret_cast<decltype(&combine)>(Hook.StockTable[combineSlot()]);
  return Stock(Lowering, N, DCI);
}
