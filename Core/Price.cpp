#include "Core/Price.h"
#include "Core/LaneTrace.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;
using namespace recombine;

namespace {

class Pricer {
public:
  Pricer(const Recipe &Proposal, const Target &T, Goal Aim)
      : Proposal(Proposal), Steps(Proposal.steps()), T(T), Aim(Aim) {
    for (Node *Step : Steps)
      for (Node *Operand : Step->operands())
        NewUsers[Operand].push_back(Step);
    for (auto [Old, New, User] : Proposal)
      if (User)
        NewUsers[New].push_back(User);
      else if (Old)
        append_range(NewUsers[New], Old->users());
  }

  std::optional<Cost> costOfSteps() {
    Cost Sum = 0;
    for (Node *Step : Steps) {
      std::optional<Cost> Own = T.cost(Step);
      if (!Own)
        return std::nullopt;
      Cost Charged = charge(Step, *Own, NewUsers[Step]);
      bool IsLong = Aim == Goal::Size && !Step->is(Op::Constant);
      Sum += IsLong ? Charged * T.vectorEncodingRatio() : Charged;
    }
    return Sum;
  }

  std::optional<Price> compare() {
    std::optional<Cost> Added = costOfSteps();
    if (!Added || !isSafe())
      return std::nullopt;
    findDead();
    Price Total{Proposal.Saved, *Added + Proposal.Spent};
    for (Node *N : Dead)
      Total.Before += charge(N, costOfExisting(N), N->users());

    // A survivor may fold into its old users but not its new ones, or back.
    for (auto &[N, Gained] : NewUsers) {
      if (!N->exists() || Dead.contains(N) || isFree(N))
        continue;
      SmallVector<Node *> Users(Gained.begin(), Gained.end());
      copy_if(N->users(), std::back_inserter(Users),
              [&, Value = N](Node *User) {
                return !Dead.contains(User) && !isRedirected(User, Value);
              });
      if (bool Before = isAbsorbed(N, N->users());
          Before != isAbsorbed(N, Users))
        (Before ? Total.After : Total.Before) += costOfExisting(N);
    }
    if (Total.gain() > 0 && any_of(Dead, [&](Node *N) { return T.isFused(N); }))
      Total.Before = Total.After;
    return Total;
  }

  SmallVector<Node *> takeDead() {
    findDead();
    return SmallVector<Node *>(Dead.takeVector());
  }

private:
  /// Dead code beyond this many nodes earns nothing.
  static constexpr unsigned MaxDead = 2048;

  static bool isFree(Node *N) {
    return N->isAny({Op::Opaque, Op::Undef}) ||
           (N->is(Op::Constant) && !N->Ty.isVector());
  }

  bool isSafe() const {
    return none_of(Steps, [](Node *Step) { return Step->Ty.isVector(); }) ||
           all_of(Proposal, [&](const Replacement &Each) {
             return T.isSafeToReplace(Each.Old);
           });
  }

  Cost costOfExisting(Node *N) const {
    return T.cost(N).value_or(T.registersFor(N->Ty));
  }

  void findDead() {
    DenseMap<Node *, unsigned> DeadUses;
    auto DropUse = [&](Node *N) {
      if (!isFree(N) && !N->has(SpecialAccess) && NewUsers[N].empty() &&
          ++DeadUses[N] == N->users().size())
        Dead.insert(N);
    };
    for (const Replacement &Each : Proposal) {
      if (Each.User)
        DropUse(Each.Old);
      else
        Dead.insert(Each.Old);
    }
    for (unsigned I = 0; I != Dead.size() && I != MaxDead; ++I)
      if (!Dead[I]->is(Op::Load))
        for_each(Dead[I]->operands(), DropUse);
  }

  bool isRedirected(Node *User, Node *From) const {
    return any_of(Proposal, [&](const Replacement &Each) {
      return Each.User == User && Each.Old == From;
    });
  }

  bool isAbsorbed(Node *N, ArrayRef<Node *> Users) const {
    // The last of a series of moves is priced for the whole series.
    bool Moves = isShuffle(N) && !N->is(Op::Deinterleave);
    return !Users.empty() && all_of(Users, [&](Node *User) {
      return (Moves && isShuffle(User)) || T.absorbs(User, N);
    });
  }

  Cost charge(Node *N, Cost Own, ArrayRef<Node *> Users) const {
    if (isFree(N) || isAbsorbed(N, Users))
      return 0;
    if (Aim == Goal::LoopSpeed)
      return Own;
    if (!N->is(Op::Constant))
      return Own + T.tablesFor(N) * fetchCost(N, T.machine().VectorBits);
    if (T.isImmediate(N))
      return Aim == Goal::Size && !N->exists() ? 1 : 0.5;
    return fetchCost(N, N->Ty.totalBits());
  }

  Cost fetchCost(Node *For, unsigned Bits) const {
    constexpr Cost BitsPerInstruction = 32;
    if (Aim != Goal::Size)
      return T.constantLoadCost();
    // Stock code may hold an old constant in less room than it seems to take.
    return For->exists() ? 0 : 2 + Bits / BitsPerInstruction;
  }

  const Recipe &Proposal;
  SmallVector<Node *, 32> Steps;
  const Target &T;
  Goal Aim;
  MapVector<Node *, SmallVector<Node *, 2>> NewUsers;
  SetVector<Node *> Dead;
};

} // namespace

std::optional<Price> recombine::price(const Recipe &Steps, const Target &T,
                                      Goal Aim) {
  return Pricer(Steps, T, Aim).compare();
}

SmallVector<Node *> recombine::dyingWith(const Recipe &Steps, const Target &T) {
  return Pricer(Steps, T, Goal::Speed).takeDead();
}

std::optional<Cost> recombine::costToBuild(Node *Value, const Target &T,
                                           Goal Aim) {
  return Pricer({{nullptr, Value}}, T, Aim).costOfSteps();
}
