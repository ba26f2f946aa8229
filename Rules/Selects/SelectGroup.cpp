// Branch-free code for a group: each member is worked out for both sides of the
// condition, and then chosen by a select or a carry.

#include "Core/Facts.h"
#include "Rules/Selects/Condition.h"
#include "Rules/Selects/Selects.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;
using namespace recombine;

static constexpr unsigned MaxMembers = 24;

static bool isScalarInteger(Node *N) {
  return N->Ty.isInt() && !N->Ty.isVector();
}

/// The condition that Root selects on, or has as a bit or a mask in an operand.
static std::optional<Condition> findCondition(Node *N, unsigned Depth = 0) {
  constexpr unsigned MaxDepth = 3;
  if (std::optional<Condition> Own = Depth ? Condition::of(N) : std::nullopt)
    return N->complemented() ? findCondition(N->operand(0), 1) : Own;
  if (N->is(Op::Select))
    return findCondition(N->operand(0), 1);
  bool Carries = !Depth || N->isAny(ResizeOps | OpSet{Op::And, Op::Shl}) ||
                 N->complemented() || (N->is(Op::Sub) && N->constantOperand(0));
  if (Depth < MaxDepth && Carries && N->isAny(Specializer::MemberOps))
    for (Node *Operand : N->operands())
      if (std::optional<Condition> Found = findCondition(Operand, Depth + 1))
        return Found;
  return std::nullopt;
}

namespace {

class GroupPlan {
public:
  GroupPlan(const Condition &On, Context &Ctx) : On(On), Ctx(Ctx), G(Ctx.G) {
    for (Node *View : On.views())
      Dependent.insert(View);
    for (unsigned I = 0; I != Dependent.size(); ++I)
      for (Node *User : Dependent[I]->users())
        if (User->isAny(Specializer::MemberOps) && isScalarInteger(User) &&
            Dependent.size() < MaxMembers)
          Dependent.insert(User);
  }

  /// Offers Root alone, and Root with the selects that it shares work with.
  void offer(Node *Root) {
    if (!Dependent.contains(Root))
      return;
    Node *Alone = choose(Root);
    Ctx.offer(Root, Alone);
    Recipe Together = {{Root, Alone}};
    for (Node *Other : Dependent)
      if (Other != Root && Other->is(Op::Select) && Other->bits() > 1 &&
          On.viewGiven(Other->operand(0), true) &&
          any_of(Other->users(),
                 [&](Node *User) { return !Dependent.contains(User); }))
        if (Node *Chosen = choose(Other))
          Together.push_back({Other, Chosen});
    Ctx.offer(std::move(Together));
  }

private:
  /// Base + 1 or Base - 1 where Condition holds, by each means there is.
  void addSteps(Node *Stepped, Node *Base, Node *Condition,
                SmallVectorImpl<Node *> &Ways) const {
    const APInt *Step =
        Stepped->isAny({Op::Add, Op::Sub}) && Stepped->operand(0) == Base
            ? Stepped->constantOperand(1)
            : nullptr;
    if (!Step || !(Step->isOne() || Step->isAllOnes()))
      return;
    Op Opcode = Stepped->is(Op::Add) == Step->isOne() ? Op::Add : Op::Sub;
    Ways.push_back(
        G.binary(Opcode, Base, G.resize(Condition, Base->bits(), Op::ZExt)));
    Ways.push_back(Ctx.T.stepByCarry(Opcode, Base, Condition));
  }

  Node *choose(Node *Member) {
    auto IsMember = [&](Node *N) { return Dependent.contains(N); };
    Node *IfTrue = Specializer(On, true, IsMember).valueOf(Member);
    Node *IfFalse = Specializer(On, false, IsMember).valueOf(Member);
    if (IfTrue == IfFalse)
      return IfTrue;
    SmallVector<Node *> Ways;
    // One that only picks between the same two values stays as it is.
    if (!Member->is(Op::Select) || !is_contained(Member->operands(), IfTrue) ||
        !is_contained(Member->operands(), IfFalse))
      Ways.push_back(G.select(On.value(), IfTrue, IfFalse));
    addSteps(IfTrue, IfFalse, On.value(), Ways);
    addSteps(IfFalse, IfTrue, On.inverse(), Ways);
    Node *Best = Ctx.cheapest(Ways);
    return Best && costToBuild(Best, Ctx.T, Ctx.Aim) ? Best : nullptr;
  }

  const Condition &On;
  Context &Ctx;
  Graph &G;
  SmallSetVector<Node *, 16> Dependent;
};

} // namespace

static void planSelectGroup(Node *Root, Context &Ctx) {
  if (!isScalarInteger(Root) || Root->bits() < 8)
    return;
  if (std::optional<Condition> On = findCondition(Root))
    GroupPlan(*On, Ctx).offer(Root);
}

const Rule recombine::SelectGroup = {
    "select-group",
    family::Selects,
    "let values that hang on one condition share it, without a branch",
    LogicOps | OpSet{Op::Add, Op::Sub, Op::Select},
    {Op::Select, Op::ZExt, Op::SExt, Op::LShr, Op::AShr},
    planSelectGroup,
    /*SpeedOnly=*/true};
