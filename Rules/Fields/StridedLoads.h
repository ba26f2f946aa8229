// Loads whole words where the program loads only some of their bytes.

#ifndef RECOMBINE_RULES_FIELDS_STRIDEDLOADS_H
#define RECOMBINE_RULES_FIELDS_STRIDEDLOADS_H

#include "Rules/Fields/Field.h"

namespace recombine {

/// Matches lanes that are loaded at a fixed stride. The new loads cover gaps,
/// but nothing before the first byte or after the last that the program reads.
std::optional<Field> matchStridedLoads(ArrayRef<Lane> Lanes, const Target &T);

} // namespace recombine

#endif // RECOMBINE_RULES_FIELDS_STRIDEDLOADS_H
