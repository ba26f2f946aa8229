// Neighbouring accesses share a base and use their offset fields.

#ifndef RECOMBINE_RULES_ADDRESS_ADDRESS_H
#define RECOMBINE_RULES_ADDRESS_ADDRESS_H

#include "Core/Rule.h"

namespace recombine {

extern const Rule AddressOffset;
extern const Rule AddressSpan;

/// The constant that N adds to its first operand, if that is all it does.
std::optional<int64_t> plainOffsetOf(Node *N);

} // namespace recombine

#endif // RECOMBINE_RULES_ADDRESS_ADDRESS_H
