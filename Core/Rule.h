// What a rule is.

#ifndef RECOMBINE_CORE_RULE_H
#define RECOMBINE_CORE_RULE_H

#include "Core/Graph.h"
#include "Core/Price.h"

namespace recombine {

class IRProgram;
class Referee;
struct Rule;

/// What a rule works with, and where it leaves its answer.
class Context {
public:
  Context(Graph &G, const Target &T, Goal Aim,
          ArrayRef<const Rule *> Enabled = {})
      : G(G), T(T), Aim(Aim), Enabled(Enabled) {}

  /// Adds a sound alternative. The cheapest one is built if it pays.
  void offer(Recipe Steps);
  /// Ignores a null New, so that a failed plan needs no test of its own.
  void offer(Node *Old, Node *New) { offer({{Old, New}}); }
  /// Records why a match led to no offer.
  void decline(StringRef Why) { Reason = Why; }
  /// The cheapest of several ways to compute one value, nulls apart. The first
  /// wins a tie.
  Node *cheapest(ArrayRef<Node *> Ways) const;

  /// What Rival would offer at Root in this rule's place, if it may run at all.
  SmallVector<Recipe, 2> offersOf(const Rule &Rival, Node *Root) const;
  /// Takes back all offers.
  void yield(StringRef Why) {
    Offers.clear();
    decline(Why);
  }

  ArrayRef<Recipe> offers() const { return Offers; }
  StringRef reason() const { return Reason; }

  Graph &G;
  const Target &T;
  const Goal Aim;

private:
  ArrayRef<const Rule *> Enabled;
  SmallVector<Recipe, 2> Offers;
  StringRef Reason;
};

enum class Stage : uint8_t {
  /// In the sweep over a block that is about to be selected.
  InBlock,
  /// In a second sweep, over all that the first has left.
  AfterOthers,
  /// On IR, just before selection.
  AcrossBlocks,
};

struct Rule {
  /// The same in both selectors, in switches, in remarks and in the docs.
  StringLiteral Name;
  StringLiteral Family;
  /// Completes the remark "<name>: ...".
  StringLiteral Effect;
  /// The operations that the rule may replace.
  OpSet Roots = {};
  /// Blocks with none of these operations are passed over.
  OpSet Needs = {};
  /// Matches at Root and offers recipes. Null for a rule that is a whole pass.
  void (*Plan)(Node *Root, Context &Ctx) = nullptr;
  /// Whether its effect on size depends on too much that LLVM does later.
  bool SpeedOnly = false;
  Stage When = Stage::InBlock;
  /// On IR: changes to phis, which no recipe can express. Runs first,
  /// and returns whether it changed the function.
  bool (*Prepare)(IRProgram &Code, Context &Ctx, Referee &Judge) = nullptr;
};

namespace family {
constexpr StringLiteral Lanes = "lanes";
constexpr StringLiteral Fields = "fields";
constexpr StringLiteral Address = "address";
constexpr StringLiteral Last = "last";
constexpr StringLiteral Selects = "selects";
constexpr StringLiteral All[] = {Lanes, Fields, Address, Last, Selects};
} // namespace family

} // namespace recombine

#endif // RECOMBINE_CORE_RULE_H
