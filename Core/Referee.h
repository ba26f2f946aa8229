// Decides whether a rewrite of one function may go ahead, and reports it.

#ifndef RECOMBINE_CORE_REFEREE_H
#define RECOMBINE_CORE_REFEREE_H

#include "Core/Rule.h"
#include "Core/Score.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/IR/DebugLoc.h"

namespace llvm {
class BasicBlock;
class Function;
} // namespace llvm

namespace recombine {

/// What the user asked for.
struct Settings {
  SmallVector<const Rule *> Enabled;
  /// Skip the cost check and the trial.
  bool Force = false;
  /// Skip only the trial.
  bool TrustPrices = false;
  /// Take a profile's word that a condition is no secret.
  bool TrustProfile = false;
  /// Let a vector store bytes back that the loop leaves as they are.
  bool AllowStoreRaces = false;
  /// Rewrites allowed in a function, in place of a number from its size.
  std::optional<unsigned> Budget;

  bool isEnabled(const Rule &R) const {
    return llvm::is_contained(Enabled, &R);
  }
};

/// Which version of the code a copy in a trial becomes.
enum class Side : uint8_t { Stock, Ours };
void takeSide(llvm::Function &Copy, Side For);
std::optional<Side> sideOf(const llvm::Function &F);

using Verdicts = llvm::DenseMap<const llvm::BasicBlock *, Verdict>;
/// Lowers a function with and without the rewrites that are
/// still to come. A block that it has no verdict on may be rewritten.
using Trial = std::function<Verdicts(const llvm::Function &)>;

/// On a loop that field-vectorize made, with the iterations that it does at
/// once; and on the loop that it was made from.
constexpr const char *VectorizedMark = "recombine.vectorized",
                     *FallbackMark = "recombine.fallback";

void reportMissed(const llvm::Function &F, const Rule &R, StringRef Why,
                  const llvm::DebugLoc &At);

struct Backend;

class Referee {
public:
  Referee(const llvm::Function &F, const Backend &Host);

  const llvm::Function &function() const { return F; }
  const Settings &settings() const { return Options; }

  /// Whether R may now make a sound change at this price. Checks the cost, the
  /// trial, the budget and the debug counter, and says which in a remark.
  /// OwnTrial stands in for that of the current block.
  bool approves(const Rule &R, Price Estimate, const llvm::DebugLoc &At,
                llvm::function_ref<Verdict()> OwnTrial = nullptr);
  void reportMissed(const Rule &R, StringRef Why, const llvm::DebugLoc &At,
                    std::optional<Price> Estimate = {}) const;

  /// Counts a search that found nothing, in Graph::effort()'s units.
  void chargeFailure(const Rule &R, uint64_t Effort, const llvm::DebugLoc &At);
  /// Whether R suits the function's goal, and may still search here.
  bool admits(const Rule &R);

  /// Names the block that the next rewrites are in.
  void moveTo(const llvm::BasicBlock *Next) { Block = Next; }
  /// In a vector loop, every rule may search for a while longer, even one that
  /// has given up.
  void startSweep(bool IsVectorLoop);

private:
  bool needsTrial(const Rule &R);
  bool passesTrial(const Rule &R, const llvm::DebugLoc &At,
                   llvm::function_ref<Verdict()> OwnTrial);
  bool hasGivenUp(const Rule &R);
  unsigned size();
  bool withinBudget();

  const llvm::Function &F;
  const Settings &Options;
  const unsigned Patience;
  const bool SavesSize;
  /// Set if F is itself a copy in a trial.
  const std::optional<Side> OnTrial;
  const Trial &Try;
  std::optional<Verdicts> Tried;
  std::optional<llvm::DenseSet<const llvm::BasicBlock *>> InCycles;
  const llvm::BasicBlock *Block = nullptr, *Lost = nullptr;
  std::optional<unsigned> Size, RewritesLeft;
  llvm::SmallDenseMap<const Rule *, int64_t> Wasted;
  int64_t Credit = 0;
};

} // namespace recombine

#endif // RECOMBINE_CORE_REFEREE_H
