// Scalar work on vector lanes stays in vector registers.

#ifndef RECOMBINE_RULES_LANES_LANES_H
#define RECOMBINE_RULES_LANES_LANES_H

#include "Core/Rule.h"

namespace recombine {

extern const Rule LaneChain;
extern const Rule LaneRebuild;
extern const Rule LaneWiden;
extern const Rule LanePermute;
extern const Rule BitSelect;

} // namespace recombine

#endif // RECOMBINE_RULES_LANES_LANES_H
