// Tries rules on the values of one block, for either selector.

#ifndef RECOMBINE_CORE_PLANNER_H
#define RECOMBINE_CORE_PLANNER_H

#include "Core/Referee.h"
#include "llvm/ADT/DenseSet.h"

namespace recombine {

/// The rules that had a hand in making a value. None of them is tried on it
/// again, so rules cannot undo each other forever.
using Ancestry = uint32_t;

struct Decision {
  Recipe Steps;
  /// To be given to the new values.
  Ancestry Makers = 0;
};

class Planner {
public:
  /// Rules are the enabled ones for this target; Present, what the block holds.
  Planner(Program &Code, const Target &T, Referee &Judge,
          ArrayRef<const Rule *> Rules, OpSet Present, bool IsInLoop);

  /// The recipe to build for Root, if R has one that pays.
  std::optional<Decision> attempt(const Rule &R, Handle Root, Ancestry Makers,
                                  const llvm::DebugLoc &At);
  /// The operations that the block holds, or has held.
  OpSet present() const { return Present; }
  /// Due after each recipe is built.
  void programChanged(const Recipe &Steps);

private:
  Graph G;
  const Target &T;
  Referee &Judge;
  ArrayRef<const Rule *> Rules;
  OpSet Present;

  Goal Aim;
  /// Values that were part of a refused recipe for several at once.
  llvm::DenseSet<std::pair<const Rule *, Node *>> Refused;
};

} // namespace recombine

#endif // RECOMBINE_CORE_PLANNER_H
