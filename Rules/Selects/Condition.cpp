#include "Rules/Selects/Condition.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/InstrTypes.h"

using namespace llvm;
using namespace recombine;

static bool keepsOnlySign(Node *N) {
  return N->isAny({Op::LShr, Op::AShr}) && N->bits() > 1 &&
         N->shiftAmount() == N->bits() - 1;
}

std::optional<Condition> Condition::of(Node *N) {
  if (N->Ty.isVector() || !N->Ty.isInt() || N->isAny({Op::Constant, Op::Undef}))
    return std::nullopt;
  Condition Result;
  Graph &G = N->graph();
  if (keepsOnlySign(N)) {
    Result.Left = N->operand(0);
    Result.Right = G.constant(N->Ty, 0);
    Result.Predicate = CmpInst::ICMP_SLT;
    return Result;
  }
  if (N->bits() != 1)
    return std::nullopt;
  Result.Left = Result.Spelling = N;
  if (!N->is(Op::Compare) || N->Flags & FloatFlags)
    return Result;

  Result.Left = N->operand(0);
  Result.Right = N->operand(1);
  Result.Predicate = N->Imm;
  if (const APInt *Bound = Result.Right->splatValue()) {
    // One spelling for x > 4 and x >= 5, and one node for equal constants.
    APInt Value = *Bound;
    if (N->Imm == CmpInst::ICMP_SGT && !Value.isMaxSignedValue()) {
      Result.Predicate = CmpInst::ICMP_SGE;
      ++Value;
    } else if (N->Imm == CmpInst::ICMP_UGT && !Value.isMaxValue()) {
      Result.Predicate = CmpInst::ICMP_UGE;
      ++Value;
    }
    Result.Right = G.constant(Result.Right->Ty, Value);
  }
  return Result;
}

Node *Condition::value() const {
  // samesign can make one spelling poison where another is not.
  if (Spelling && !Spelling->has(SameSign))
    return Spelling;
  return Left->graph().compare(Predicate, Left, Right);
}

Node *Condition::inverse() const { return Left->graph().complement(value()); }

std::optional<bool> Condition::agreesWith(const Condition &Other) const {
  if (!Right || !Other.Right)
    return Left == Other.Left && Right == Other.Right ? std::optional(true)
                                                      : std::nullopt;
  auto Theirs = static_cast<CmpInst::Predicate>(Other.Predicate);
  if (Left == Other.Right && Right == Other.Left)
    Theirs = CmpInst::getSwappedPredicate(Theirs);
  else if (Left != Other.Left || Right != Other.Right)
    return std::nullopt;
  if (Theirs != Predicate && CmpInst::getInversePredicate(Theirs) != Predicate)
    return std::nullopt;
  return Theirs == Predicate;
}

std::optional<APInt> Condition::viewGiven(Node *N, bool Truth) const {
  std::optional<Condition> Own = of(N);
  std::optional<bool> Agrees = Own ? agreesWith(*Own) : std::nullopt;
  if (!Agrees)
    return std::nullopt;
  if (*Agrees != Truth)
    return APInt::getZero(N->bits());
  return N->is(Op::AShr) ? APInt::getAllOnes(N->bits()) : APInt(N->bits(), 1);
}

SmallVector<Node *, 4> Condition::views() const {
  SmallSetVector<Node *, 4> Found;
  if (Spelling)
    Found.insert(Spelling);
  if (Right)
    for (Node *User : Left->users())
      if (viewGiven(User, true))
        Found.insert(User);
  return Found.takeVector();
}

Node *Specializer::valueOf(Node *N) {
  if (Node *Known = Done.lookup(N))
    return Known;
  Node *Value = compute(N);
  return Done[N] = Value;
}

Node *Specializer::compute(Node *N) {
  Graph &G = N->graph();
  if (std::optional<APInt> View = On.viewGiven(N, Truth))
    return G.constant(N->Ty, *View);
  if (!IsMember(N))
    return N;
  Node *First = valueOf(N->operand(0));
  if (N->isAny(ResizeOps))
    return G.resize(First, N->bits(), N->Opcode);
  if (N->is(Op::Select) && First->splatValue())
    return valueOf(N->operand(First->splatValue()->isZero() ? 2 : 1));
  Node *Second = valueOf(N->operand(1));
  if (N->is(Op::Select))
    return G.select(First, Second, valueOf(N->operand(2)));
  // (x + a) + b, as when a member adds a bit to a value that steps anyway.
  if (N->is(Op::Add) && Second->splatValue() && First->is(Op::Add) &&
      First->constantOperand(1) && !First->exists())
    return G.binary(Op::Add, First->operand(0),
                    G.binary(Op::Add, First->operand(1), Second));
  return G.binary(N->Opcode, First, Second);
}
