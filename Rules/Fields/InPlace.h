// Fields that are all computed alike need not be separated at all.

#ifndef RECOMBINE_RULES_FIELDS_INPLACE_H
#define RECOMBINE_RULES_FIELDS_INPLACE_H

#include "Rules/Fields/Interleaving.h"

namespace recombine {

/// Root, computed with its lanes in their final order from the loads on. Null
/// unless all its fields come from loads by the same operations.
Node *computeInPlace(Node *Root, const Interleaving &Match);

} // namespace recombine

#endif // RECOMBINE_RULES_FIELDS_INPLACE_H
