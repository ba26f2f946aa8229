// Compares two versions of a function with llvm-mca's library.

#ifndef RECOMBINE_TOOLS_RECOMBINE_DIFF_ESTIMATE_H
#define RECOMBINE_TOOLS_RECOMBINE_DIFF_ESTIMATE_H

#include "tools/recombine-diff/MachineCode.h"

namespace recombine {

struct Estimate {
  /// Cycles for the same work.
  double Before = 0, After = 0;
  /// Whether they are for innermost loops, rather than the whole body.
  bool OfLoops = false;
};

/// Unless IsVectorizedAnew, each loop's trip does the same work in both.
Estimate estimate(const MachineModel &Machine, const FunctionCode &Before,
                  const FunctionCode &After, bool IsVectorizedAnew);

} // namespace recombine

#endif // RECOMBINE_TOOLS_RECOMBINE_DIFF_ESTIMATE_H
