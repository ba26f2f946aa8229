// A loop is planned in several sizes. Only the first plan tries each way to do
// a thing; the others follow its decisions, and so take little time.

#ifndef RECOMBINE_RULES_LOOPS_CHOICE_H
#define RECOMBINE_RULES_LOOPS_CHOICE_H

#include "Core/Target.h"
#include "Rules/FixedPoint/Expr.h"
#include "llvm/Support/SaveAndRestore.h"
#include <cmath>

namespace recombine {

struct Decisions {
  /// Stands for the place in the search. Every way is sound, so it does not
  /// matter if two places have one number.
  uint64_t Place = 0;
  /// The way that won at each place.
  llvm::DenseMap<uint64_t, unsigned> Winners;
  /// Packs that may still be searched before any way will do. It bounds the
  /// time that one layout of a record can take.
  int Patience = 0;

  /// The version of the loop at hand, and how many it has.
  unsigned Version = 0, Versions = 1;

  void bePatient() { Patience = 600; }
};

/// The cheapest of several ways to a Result. The first wins a tie.
template <typename Result> class Choice {
public:
  using Pricer = std::function<Cost(const Result &)>;

  Choice(Decisions &Log, Pricer CostOf)
      : Log(Log), Place(Log.Place = mixHash(Log.Place, 0)),
        CostOf(std::move(CostOf)) {
    if (auto Known = Log.Winners.find(Place); Known != Log.Winners.end())
      Earlier = Known->second;
  }

  /// Way must be offered whatever the size of the plan, for it to be found
  /// again.
  void offer(llvm::function_ref<Result()> Way, bool IsWorthTrying = true) {
    unsigned Number = Count++;
    if (Earlier ? Number != *Earlier
                : !IsWorthTrying || (Log.Patience < 0 && Least < HUGE_VAL))
      return;
    llvm::SaveAndRestore Inner(Log.Place, mixHash(Place, Count));
    Result New = Way();
    if (Cost Own = CostOf(New); Own < Least) {
      std::tie(Best, Least) = std::pair(std::move(New), Own);
      Log.Winners[Place] = Number;
    }
  }

  /// Infinite while there is no way.
  Cost cost() const { return Least; }
  Result take() { return std::move(Best); }

private:
  Decisions &Log;
  const uint64_t Place;
  Pricer CostOf;
  std::optional<unsigned> Earlier;
  unsigned Count = 0;
  Result Best = {};
  Cost Least = HUGE_VAL;
};

} // namespace recombine

#endif // RECOMBINE_RULES_LOOPS_CHOICE_H
