// Values that all hang on one condition.

#ifndef RECOMBINE_RULES_SELECTS_SELECTS_H
#define RECOMBINE_RULES_SELECTS_SELECTS_H

#include "Core/Rule.h"

namespace recombine {

extern const Rule SelectGroup;
extern const Rule SelectBranch;

} // namespace recombine

#endif // RECOMBINE_RULES_SELECTS_SELECTS_H
