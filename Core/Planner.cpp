#include "Core/Planner.h"
#include "llvm/IR/Function.h"

using namespace llvm;
using namespace recombine;

Planner::Planner(Program &Code, const Target &T, Referee &Judge,
                 ArrayRef<const Rule *> Rules, OpSet Present, bool IsInLoop)
    : G(Code), T(T), Judge(Judge), Rules(Rules), Present(Present),
      Aim(Judge.function().hasOptSize() ? Goal::Size
          : IsInLoop                    ? Goal::LoopSpeed
                                        : Goal::Speed) {
  Judge.startSweep(IsInLoop && Present.contains(Op::Shuffle));
}

/// A recipe for several values may use, for an early one, what only a later one
/// has.
static bool hasItsOperands(const Recipe &Steps, Program &Code) {
  return Steps.size() == 1 || all_of(Steps, [&](const Replacement &Each) {
           auto IsThere = [&](Node *N) {
             return !N->exists() ||
                    Code.isAvailable(N->origin(), Each.place()->origin());
           };
           return IsThere(Each.New) &&
                  all_of(Recipe{Each}.steps(), [&](Node *Step) {
                    return all_of(Step->operands(), IsThere);
                  });
         });
}

std::optional<Decision> Planner::attempt(const Rule &R, Handle Value,
                                         Ancestry Makers, const DebugLoc &At) {
  if (!Present.intersects(R.Needs))
    return std::nullopt;
  const auto *Position = find(Rules, &R);
  Ancestry Self = Ancestry{1} << (Position - Rules.begin());
  if (Position == Rules.end() || Makers & Self || !Judge.admits(R))
    return std::nullopt;
  Node *Root = G.read(Value);
  if (!Root->isAny(R.Roots) || Refused.contains({&R, Root}))
    return std::nullopt;

  uint64_t EffortBefore = G.effort();
  Context Ctx(G, T, Aim, Rules);
  R.Plan(Root, Ctx);

  const Recipe *Best = nullptr;
  Price BestPrice;
  for (const Recipe &Offer : Ctx.offers())
    if (std::optional<Price> Each = price(Offer, T, Aim);
        Each && (!Best || Each->gain() > BestPrice.gain()) &&
        hasItsOperands(Offer, G.program())) {
      Best = &Offer;
      BestPrice = *Each;
    }

  if (Best && Judge.approves(R, BestPrice, At))
    return Decision{*Best, Makers | Self};
  if (Best)
    for (const Replacement &Each : *Best)
      Refused.insert({&R, Each.place()});
  else if (!Ctx.offers().empty())
    Judge.reportMissed(R, "the target lacks an operation that it needs", At);
  else if (!Ctx.reason().empty())
    Judge.reportMissed(R, Ctx.reason(), At);
  // A glance at each instruction is part of the job, however many there are.
  // So are the further lanes of a wider register.
  constexpr uint64_t Glance = 16;
  if (uint64_t Effort = G.effort() - EffortBefore; Effort > Glance)
    Judge.chargeFailure(R, Effort / std::max(T.machine().VectorBits / 128, 1U),
                        At);
  return std::nullopt;
}

void Planner::programChanged(const Recipe &Steps) {
  for (Node *Step : Steps.steps())
    Present.insert(Step->Opcode);
  Refused.clear();
  G.clear();
}
