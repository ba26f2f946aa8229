// What a branch saves: the time that each iteration of a loop waits for the
// condition, only to compute the next one from it.

#ifndef RECOMBINE_RULES_SELECTS_RECURRENCE_H
#define RECOMBINE_RULES_SELECTS_RECURRENCE_H

#include "llvm/Analysis/LoopInfo.h"

namespace recombine {

/// The cycles from Views, the spellings of Condition, round the loop and back
/// to Condition; 0 if the next iteration's condition does not wait for this
/// one's.
unsigned recurrenceLatency(llvm::Instruction *Condition,
                           llvm::ArrayRef<llvm::Instruction *> Views,
                           const llvm::Loop &L);

} // namespace recombine

#endif // RECOMBINE_RULES_SELECTS_RECURRENCE_H
