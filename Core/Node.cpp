#include "Core/Node.h"
#include "Core/Graph.h"

using namespace llvm;
using namespace recombine;

void Node::readOperands() {
  Operands = Owner->readAll(std::exchange(UnreadOperands, {}));
}

ArrayRef<Node *> Node::users() {
  if (!Users) {
    SmallVector<Handle> Found;
    if (exists())
      Owner->program().findUsers(Origin, Found);
    Users = Owner->readAll(Found);
  }
  return *Users;
}

std::optional<unsigned> Node::shiftAmount() {
  const APInt *Amount = isAny(ShiftOps) ? constantOperand(1) : nullptr;
  if (!Amount || Amount->uge(bits()))
    return std::nullopt;
  return Amount->getZExtValue();
}

std::optional<unsigned> Node::leftShift() {
  const APInt *Factor = is(Op::Mul) ? constantOperand(1) : nullptr;
  if (Factor && Factor->isPowerOf2())
    return Factor->logBase2();
  return is(Op::Shl) ? shiftAmount() : std::nullopt;
}

std::optional<unsigned> Node::constantLane() {
  if (!isAny({Op::Extract, Op::Insert}))
    return std::nullopt;
  const APInt *Lane = operands().back()->splatValue();
  if (!Lane || Lane->uge(operand(0)->lanes()))
    return std::nullopt;
  return Lane->getZExtValue();
}

bool Node::isLanewise() {
  if (!isAny(DivisionOps))
    return isAny(LanewiseOps);
  const APInt *Divisor = constantOperand(1);
  return Divisor && Divisor->isStrictlyPositive();
}

Node *Node::complemented() {
  const APInt *Mask = is(Op::Xor) ? constantOperand(1) : nullptr;
  return Mask && Mask->isAllOnes() ? operand(0) : nullptr;
}

void Node::Profile(FoldingSetNodeID &ID) const {
  static_assert(BoundsChecked < 1 << 20, "the last flag must fit");
  ID.AddInteger(static_cast<unsigned>(Opcode) | Ty.Element << 8 |
                Ty.Scalable << 11 | Flags << 12);
  ID.AddInteger(Ty.Bits | Ty.Lanes << 16);
  ID.AddInteger(Imm);
  if (is(Op::TargetNode))
    ID.AddString(Name);
  for (int Lane : Mask)
    ID.AddInteger(Lane);
  for (const APInt &Value : Values)
    ID.AddInteger(Value.getZExtValue());
  for (Node *Operand : Operands)
    ID.AddPointer(Operand);
}
