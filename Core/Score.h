// Scores finished machine code with LLVM's scheduling models. The trial and
// recombine-diff both judge by this.

#ifndef RECOMBINE_CORE_SCORE_H
#define RECOMBINE_CORE_SCORE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCInstrAnalysis.h"
#include "llvm/MC/MCSubtargetInfo.h"

namespace recombine {

struct Executed {
  llvm::MCInst Instruction;
  /// The share of the passes through its loop or block that run it.
  double Share = 1;
  /// Whether it is a branch that chooses a way through a loop's body.
  bool Forks = false;
};

struct Score {
  /// Cycles on each processor that the code is meant for. On a GPU, and where
  /// size is the goal, the number of instructions.
  llvm::SmallVector<double, 2> Cycles;
  /// From Scorer::registers().
  unsigned Registers = 0;
  /// The shares of Cycles that other code must gain to be surely better: on
  /// average, and on each processor.
  double Doubt = 0, Margin = 0;

  /// Adds so many runs of Other.
  void add(const Score &Other, double Times = 1);
};

/// How our code compares with stock LLVM's.
struct Verdict {
  /// On the processor where ours does worst.
  double Stock = 0, Ours = 0;
  /// What rules ours out whatever its speed, if anything does.
  llvm::StringRef Objection;
  bool Wins = true;

  Verdict() = default;
  Verdict(const Score &OfStock, const Score &OfOurs);
};

struct LoopVerdicts {
  /// The second is for a call that fails LLVM's checks for overlap.
  Verdict Usual, OverScalars;
};

class Scorer {
public:
  Scorer(const llvm::MCSubtargetInfo &Subtarget,
         const llvm::MCInstrInfo &Opcodes, const llvm::MCRegisterInfo &Names,
         const llvm::MCInstrAnalysis &Analysis, bool SavesSize = false);

  /// The processors that code tuned for CPU is scored on.
  static llvm::SmallVector<llvm::StringRef, 2>
  processorsFor(const llvm::MCSubtargetInfo &Subtarget, llvm::StringRef CPU);

  /// One iteration of a loop, or one run of code that is not repeated.
  Score score(llvm::ArrayRef<Executed> Code, bool IsLoop) const;

  /// What a whole function's registers cost beyond their instructions: VGPRs
  /// that lower a GPU's occupancy, or on X86 a width over PreferredBits.
  unsigned registers(llvm::ArrayRef<Executed> Code,
                     unsigned PreferredBits) const;

private:
  class Core;

  const llvm::MCSubtargetInfo &Subtarget;
  const llvm::MCInstrInfo &Opcodes;
  const llvm::MCRegisterInfo &Names;
  const llvm::MCInstrAnalysis &Analysis;
  /// Empty if instructions are only counted.
  llvm::SmallVector<const llvm::MCSchedModel *, 2> Models;
};

} // namespace recombine

#endif // RECOMBINE_CORE_SCORE_H
