// LLVM has no way to register a DAG combine. This gives one TargetLowering
// object a private copy of its vtable, in which PerformDAGCombine is ours.
// It relies on the Itanium C++ ABI; see docs/architecture.md.

#ifndef RECOMBINE_PLUGIN_LOWERINGHOOK_H
#define RECOMBINE_PLUGIN_LOWERINGHOOK_H

#include "Core/SelectionDAG/DAGCombine.h"
#include <bitset>

namespace recombine {

class LoweringHook {
public:
  /// Hooks Lowering for as long as this object lives, on this thread.
  LoweringHook(const llvm::TargetLowering &Lowering, const Backend &Host);
  ~LoweringHook();
  LoweringHook(const LoweringHook &) = delete;
  LoweringHook &operator=(const LoweringHook &) = delete;

  static bool isHooked(const llvm::TargetLowering &Lowering);
  /// How many virtual functions the target's lowering class has.
  static size_t slotCount(const llvm::Triple &Arch);

private:
  static LoweringHook *find(const llvm::TargetLowering *Lowering);
  static llvm::SDValue combine(const llvm::TargetLowering *Lowering,
                               llvm::SDNode *N,
                               llvm::TargetLowering::DAGCombinerInfo &DCI);

  const llvm::TargetLowering &Lowering;
  /// The next in this thread's list. A container would need a guard on each of
  /// the combiner's calls.
  LoweringHook *Older = nullptr;
  DAGCombine Ours;
  void **StockTable;
  std::vector<void *> Table;
  /// The opcodes that the combiner reports only because we asked.
  std::bitset<llvm::ISD::BUILTIN_OP_END> OnlyOurs;
};

} // namespace recombine

#endif // RECOMBINE_PLUGIN_LOWERINGHOOK_H
