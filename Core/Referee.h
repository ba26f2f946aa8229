// Decides whether a rewrite of one function may go ahead, and reports it.

#ifndef RECOMBINE_CORE_REFEREE_H
#define RECOMBINE_CORE_REFEREE_H

#include "Core/Rule.h"
#include "llvm/IR/DebugLoc.h"

namespace llvm {
class Function;
} // namespace llvm

namespace recombine {

/// What the user asked for.
struct Settings {
  SmallVector<const Rule *> Enabled;
  /// Skip the cost check.
  bool Force = false;
  /// Take a profile's word that a condition is no secret.
  bool TrustProfile = false;
  /// Rewrites allowed in a function, in place of a number from its size.
  std::optional<unsigned> Budget;

  bool isEnabled(const Rule &R) const {
    return llvm::is_contained(Enabled, &R);
  }
};

struct Backend;

class Referee {
public:
  Referee(const llvm::Function &F, const Backend &Host);

  const llvm::Function &function() const { return F; }
  const Settings &settings() const { return Options; }

  /// Whether R may now make a sound change at this price. Checks the cost, the
  /// budget and the debug counter, and says which in a remark.
  bool approves(const Rule &R, Price Estimate, const llvm::DebugLoc &At);
  void reportMissed(const Rule &R, StringRef Why, const llvm::DebugLoc &At,
                    std::optional<Price> Estimate = {}) const;

  /// Counts a search that found nothing, in Graph::effort()'s units.
  void chargeFailure(const Rule &R, uint64_t Effort, const llvm::DebugLoc &At);
  /// Whether R suits the function's goal, and may still search in it.
  bool admits(const Rule &R);

  /// In a vector loop, every rule may search for a while longer, even one that
  /// has given up.
  void enterBlock(bool IsVectorLoop);

private:
  bool hasGivenUp(const Rule &R);
  unsigned size();
  bool withinBudget();

  const llvm::Function &F;
  const Settings &Options;
  const unsigned Patience;
  const bool SavesSize;
  std::optional<unsigned> Size, RewritesLeft;
  llvm::SmallDenseMap<const Rule *, int64_t> Wasted;
  int64_t Credit = 0;
};

} // namespace recombine

#endif // RECOMBINE_CORE_REFEREE_H
