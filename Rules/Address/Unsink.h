// SimplifyCFG merges the stores at the ends of two branches into one, with a
// phi for the index. That hides each branch's constant.

#ifndef RECOMBINE_RULES_ADDRESS_UNSINK_H
#define RECOMBINE_RULES_ADDRESS_UNSINK_H

#include "Core/Rule.h"

namespace recombine {

/// Puts such a store back into the branches, if it lies a constant from an
/// earlier access in each of them.
bool unsinkAccesses(IRProgram &Code, Context &Ctx, Referee &Judge);

} // namespace recombine

#endif // RECOMBINE_RULES_ADDRESS_UNSINK_H
