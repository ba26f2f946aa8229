// Offers each instruction of a block to the TableGen rules, users before their
// operands: a rule must see a whole tree before another takes a branch of it.

#ifndef RECOMBINE_CORE_GLOBALISEL_MIRSWEEP_H
#define RECOMBINE_CORE_GLOBALISEL_MIRSWEEP_H

#include "Core/Backend.h"
#include "Core/GlobalISel/MIRProgram.h"
#include "Core/Planner.h"
#include "llvm/CodeGen/GlobalISel/GISelWorkList.h"

namespace recombine {

class MIRSweep {
public:
  MIRSweep(llvm::MachineBasicBlock &Block, const Backend &Host, Referee &Judge,
           llvm::GISelValueTracking &Known, OpSet Present);

  static OpSet operationsIn(const llvm::MachineBasicBlock &Block);

  /// TryRules is the generated matcher, which calls match() and apply().
  bool run(llvm::function_ref<bool(llvm::MachineInstr &)> TryRules);
  bool match(const Rule &R, Decision &Chosen);
  void apply(const Decision &Chosen);

private:
  void eraseDead(SmallVectorImpl<llvm::Register> &Suspects);

  llvm::MachineBasicBlock &Block;
  llvm::MachineRegisterInfo &MRI;
  ArrayRef<const Rule *> Rules;
  /// The rule whose turn it is. TableGen would order them by pattern size.
  const Rule *Current = nullptr;
  llvm::MachineInstr *Root = nullptr;
  MIRProgram Code;
  Planner Plans;
  llvm::GISelWorkList<64> Pending;
  llvm::DenseMap<llvm::MachineInstr *, Ancestry> Makers;
};

} // namespace recombine

#endif // RECOMBINE_CORE_GLOBALISEL_MIRSWEEP_H
