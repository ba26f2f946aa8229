// For rules that compete with field-read and field-load.

#ifndef RECOMBINE_RULES_FIELDS_FIELDREAD_H
#define RECOMBINE_RULES_FIELDS_FIELDREAD_H

#include "Core/Rule.h"

namespace recombine {

/// Offers Ways to compute Root, each credited only with what it gains over
/// leaving the reads of fields under Root to those two rules.
void offerBeyondReads(Node *Root, ArrayRef<Node *> Ways, Context &Ctx);

} // namespace recombine

#endif // RECOMBINE_RULES_FIELDS_FIELDREAD_H
