// All that the combiners need to know about one subtarget.

#ifndef RECOMBINE_CORE_BACKEND_H
#define RECOMBINE_CORE_BACKEND_H

#include "Core/Referee.h"
#include <memory>

namespace recombine {

struct Backend {
  const Settings &Options;
  std::unique_ptr<Target> T;
  /// The enabled combines of this target, in the order to try them.
  SmallVector<const Rule *> Rules;
  /// Likewise, those that run on IR.
  SmallVector<const Rule *> SpanningRules;
  Trial Try = nullptr;

  /// What a block that holds Present may have replaced.
  OpSet rootsGiven(OpSet Present, Stage When) const {
    OpSet Roots;
    for (const Rule *R : Rules)
      if (R->When == When && Present.intersects(R->Needs))
        Roots = Roots | R->Roots;
    return Roots;
  }
};

} // namespace recombine

#endif // RECOMBINE_CORE_BACKEND_H
