// Narrowing, for the rules that build arithmetic of their own.

#ifndef RECOMBINE_RULES_FIELDS_FIELDNARROW_H
#define RECOMBINE_RULES_FIELDS_FIELDNARROW_H

#include "Core/Node.h"

namespace recombine {

/// A truncation, with the steps before it done in its own lanes; null if the
/// last of them needs wider ones.
Node *inResultLanes(Node *Truncation);

} // namespace recombine

#endif // RECOMBINE_RULES_FIELDS_FIELDNARROW_H
