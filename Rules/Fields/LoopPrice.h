// What a loop over fields costs as scalars, and what it would as vectors.

#ifndef RECOMBINE_RULES_FIELDS_LOOPPRICE_H
#define RECOMBINE_RULES_FIELDS_LOOPPRICE_H

#include "Core/Price.h"
#include "Rules/Fields/Streams.h"

namespace recombine {

/// Width trips as scalars on the cheapest way, against all the work on the data
/// in vectors of Width. Nothing if the target lacks one of those operations.
std::optional<Price> priceLoop(const Trip &Body, ArrayRef<Stream> Streams,
                               unsigned Width, const Target &T);

} // namespace recombine

#endif // RECOMBINE_RULES_FIELDS_LOOPPRICE_H
