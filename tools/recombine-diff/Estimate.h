// Compares two versions of a function loop by loop.

#ifndef RECOMBINE_TOOLS_RECOMBINE_DIFF_ESTIMATE_H
#define RECOMBINE_TOOLS_RECOMBINE_DIFF_ESTIMATE_H

#include "tools/recombine-diff/MachineCode.h"

namespace recombine {

struct Estimate {
  /// Cycles for the same work.
  double Before = 0, After = 0;
  /// Else they are for the whole body.
  bool IsLoop = false;
  /// Of a loop, in the source; empty if that is not known.
  std::string Place = {};

  double ratio() const { return Before ? After / Before : 1; }
};

/// Each innermost loop that has changed, worst first; or else the body. Unless
/// IsVectorizedAnew, an iteration does the same work in both.
llvm::SmallVector<Estimate, 1> estimate(const MachineModel &Machine,
                                        const FunctionCode &Before,
                                        const FunctionCode &After,
                                        bool IsVectorizedAnew);

} // namespace recombine

#endif // RECOMBINE_TOOLS_RECOMBINE_DIFF_ESTIMATE_H
