// The vectorizer groups only accesses that run in every trip, and only stores
// of one size. This gives a loop that form, where no new byte is written and
// none is read outside those that the loop reads or writes anyway.

#ifndef RECOMBINE_RULES_FIELDS_STRAIGHTEN_H
#define RECOMBINE_RULES_FIELDS_STRAIGHTEN_H

#include "Rules/Fields/Streams.h"

namespace recombine {

struct Straightening {
  /// Stores that between them write Count fields in a row on every way. One
  /// store for each field takes their place, at the end of the trip.
  struct Word {
    /// In program order, with their distance in bytes from the word's start.
    SmallVector<std::pair<llvm::StoreInst *, unsigned>> Stores;
    const llvm::SCEV *Start;
    int Step;
    llvm::Type *Field;
    unsigned Count;
  };

  SmallVector<Word, 1> Words;
  /// Loads under a condition, which will run in every trip.
  SmallVector<Stream> Loads;
  /// Whether that trip must stay as it is, because it has no neighbour whose
  /// accesses enclose the Loads.
  bool SparesFirst = false, SparesLast = false;

  bool isNeeded() const { return !Words.empty() || !Loads.empty(); }
};

/// Nothing if the stores leave a gap, or a load might be out of bounds. Streams
/// are all accesses of the loop, in program order.
std::optional<Straightening>
planStraightening(const Trip &Body, ArrayRef<Stream> Streams,
                  llvm::FunctionAnalysisManager &Analyses);

/// L must be in simplified form, with a trip count that can be expanded. Keeps
/// the loops, the dominators and scalar evolution up to date.
void straighten(llvm::Loop &L, const Straightening &Plan,
                llvm::FunctionAnalysisManager &Analyses);

} // namespace recombine

#endif // RECOMBINE_RULES_FIELDS_STRAIGHTEN_H
