// Where one buffer holds several planes, LLVM checks each pair of accesses for
// overlap on its own. Two fields of a word always fail that check, so the
// vector loop never runs.

#ifndef RECOMBINE_RULES_FIELDS_OVERLAPCHECKS_H
#define RECOMBINE_RULES_FIELDS_OVERLAPCHECKS_H

#include "Rules/Fields/Streams.h"
#include "llvm/Analysis/LoopAccessAnalysis.h"

namespace recombine {

/// Makes Memory check each word once, and no pair that cannot overlap. Returns
/// whether that took away a check that could never pass.
bool mergeOverlapChecks(const llvm::LoopAccessInfo &Memory,
                        ArrayRef<Stream> Streams,
                        llvm::ScalarEvolution &Evolution,
                        llvm::AAResults &Aliases);

} // namespace recombine

#endif // RECOMBINE_RULES_FIELDS_OVERLAPCHECKS_H
