// Proves that a recipe may stand for what it replaces.

#ifndef RECOMBINE_TEST_PROOFS_PROVER_H
#define RECOMBINE_TEST_PROOFS_PROVER_H

#include "Core/Recipe.h"
#include "test/Proofs/Model.h"
#include "llvm/ADT/StringSet.h"

namespace recombine {

enum class Outcome : uint8_t { Proved, Undecided, Refuted };

class Prover {
public:
  explicit Prover(unsigned Milliseconds) : Milliseconds(Milliseconds) {}

  /// Each lane of each new value equals the old one, unless that is poison; and
  /// new loads stay among the bytes that the program reads.
  Outcome prove(const Recipe &Steps);
  /// The same for pairs of an old and a new scalar, where Given holds or is
  /// null.
  Outcome proveEqual(ArrayRef<std::pair<Node *, Node *>> Pairs, Node *Given);
  const std::string &explanation() const { return Explanation; }

private:
  Outcome proveAtScale(const Recipe &Steps, unsigned Scale, Detail Level);
  Outcome proveLane(const z3::expr &Given, const Symbol &Before,
                    const Symbol &After);
  Outcome refute(const z3::expr &Counterexample,
                 llvm::function_ref<bool()> Shortcut = {});

  z3::context Z;
  const unsigned Milliseconds;
  /// Most lanes pose the same problem under other names.
  llvm::StringSet<> Settled;
  /// Keeps alive the declarations whose numbers those texts hold.
  std::vector<z3::expr> Keepsakes;
  std::string Explanation;
};

} // namespace recombine

#endif // RECOMBINE_TEST_PROOFS_PROVER_H
