// Builds the checks, the vector loops and a scalar remainder beside a loop. The
// loop itself stays as the fallback, for LLVM to treat as it would have: it
// runs the short rows, and those that fail the checks.

#ifndef RECOMBINE_RULES_LOOPS_SKELETON_H
#define RECOMBINE_RULES_LOOPS_SKELETON_H

#include "Rules/Loops/Overlaps.h"
#include "Rules/Loops/Plan.h"
#include "Rules/Loops/Versions.h"
#include "llvm/Analysis/InstSimplifyFolder.h"
#include "llvm/Transforms/Utils/ValueMapper.h"

namespace recombine {

struct LoopPlan {
  /// In simplified and LCSSA form.
  llvm::Loop *L;
  HoistedLoads Early;
  /// How often it goes round again.
  const llvm::SCEV *Repeats;
  BlockOrder Blocks;
  Body Code;
  Overlaps Checks;
  SmallVector<VectorBody, 2> Stages;
  /// Fewer iterations are left to the loop itself.
  int LeastCount = 0;
  /// Whether a call whose streams lie apart is left to it too.
  bool IsOnlyInPlace = false;
};

class Skeleton {
public:
  /// Computes ahead of the loop what takes analyses, and keeps those valid.
  Skeleton(LoopPlan Plan, llvm::PredicatedScalarEvolution &Evolution);

  /// Leaves all analyses stale, but not another loop's Skeleton. In a trial
  /// only the vector loops count, and the loop itself is cut off.
  void build(bool IsOnTrial);

private:
  class Emitter;
  /// The iterations that are done, and each header phi's value if that does not
  /// follow from them.
  struct Progress {
    llvm::Value *Done;
    llvm::SmallDenseMap<llvm::PHINode *, llvm::Value *> Carried{};
  };
  using Arrival = std::pair<llvm::BasicBlock *, Progress>;

  llvm::BasicBlock *newBlock(const char *Name) const;
  void branch(llvm::Value *Test, llvm::BasicBlock *Usually,
              llvm::BasicBlock *Else);
  Progress join(ArrayRef<Arrival> Ways);
  llvm::Value *valueOf(llvm::PHINode *Phi, const Progress &At);
  llvm::PHINode *sourceOf(llvm::Value *Result) const;
  llvm::BasicBlock *enterCopy(const Progress &From,
                              llvm::ValueToValueMapTy &Copies);
  Progress peel(Progress From);
  void runRemainder(const Progress &From);
  Progress runStage(const VectorBody &Stage, const Progress &From,
                    llvm::Value *Repeats);
  void markAsVectorized(llvm::Instruction *Latch, int Iterations) const;

  LoopPlan Plan;
  llvm::BasicBlock *Preheader = nullptr, *Header, *Latch, *Exit;
  llvm::IRBuilder<llvm::InstSimplifyFolder> B;
  llvm::Value *Count, *End = nullptr, *Wraps;
  SmallVector<llvm::Value *, 4> Starts, Pitches, Steps, Firsts;
  std::optional<unsigned> UsualCount;
};

} // namespace recombine

#endif // RECOMBINE_RULES_LOOPS_SKELETON_H
