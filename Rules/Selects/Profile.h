// LLVM turns x > y ? y : x into a minimum, which a profile neither counts nor
// weighs. Under -recombine-trust-profile the choice is kept until it has both.

#ifndef RECOMBINE_RULES_SELECTS_PROFILE_H
#define RECOMBINE_RULES_SELECTS_PROFILE_H

namespace llvm {
class Module;
} // namespace llvm

namespace recombine {

/// Hides from the optimizer the condition of each minimum and maximum in a
/// loop.
bool keepChoicesCountable(llvm::Module &M);
/// Undoes that, leaving a hint where a choice has gained weights.
bool turnCountsIntoHints(llvm::Module &M);

} // namespace recombine

#endif // RECOMBINE_RULES_SELECTS_PROFILE_H
