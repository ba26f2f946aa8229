// Finds the loops that walk through packed fields, before they are vectorized.

#ifndef RECOMBINE_RULES_FIELDS_STREAMS_H
#define RECOMBINE_RULES_FIELDS_STREAMS_H

#include "Rules/Fields/Trip.h"
#include "llvm/Analysis/AliasAnalysis.h"
#include "llvm/Analysis/ScalarEvolution.h"

namespace recombine {

/// An access that moves up or down by Factor times its own size in each trip,
/// or a load that stays where it is.
struct Stream {
  llvm::Instruction *Access;
  const llvm::SCEV *Start;
  unsigned Bits;
  unsigned Factor;
  /// In bytes.
  int Step;
  bool IsConditional;

  bool isLoad() const { return llvm::isa<llvm::LoadInst>(Access); }
  bool storesTriples() const { return !isLoad() && Factor % 3 == 0; }
  int bytes() const;

  /// How many bytes on Other lies, if that is the same in every trip.
  std::optional<int> distanceTo(const Stream &Other,
                                llvm::ScalarEvolution &Evolution) const;
  /// Whether the two start less than a step apart.
  bool sharesWord(const Stream &Other, llvm::ScalarEvolution &Evolution) const {
    return std::abs(distanceTo(Other, Evolution).value_or(Step)) <
           std::abs(Step);
  }
  /// Whether the two walk through different objects.
  bool isApartFrom(const Stream &Other, llvm::ScalarEvolution &Evolution,
                   llvm::AAResults &Aliases) const;
};

/// A quick look, before any analysis: a short body of arithmetic with narrow
/// data, and one way out.
bool mayHaveFields(const llvm::Loop &L);

/// All of L's accesses in program order; or none, unless each is a stream and
/// some have fields.
SmallVector<Stream> findStreams(llvm::Loop &L, const Trip &Body,
                                llvm::ScalarEvolution &Evolution,
                                const llvm::DominatorTree &Dominators);

} // namespace recombine

#endif // RECOMBINE_RULES_FIELDS_STREAMS_H
