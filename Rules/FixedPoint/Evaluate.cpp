#include "Rules/FixedPoint/Lift.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/InstrTypes.h"

using namespace llvm;
using namespace recombine;

namespace {

struct Evaluator {
  Graph &G;
  SmallDenseMap<const Expr *, Node *> Known{};

  Node *valueOf(const Expr *E) {
    if (Node *Value = Known.lookup(E))
      return Value;
    Node *Value = compute(E, map_to_vector(E->Operands, [&](const Expr *From) {
                            return valueOf(From);
                          }));
    return Known[E] = Value;
  }

  Node *compute(const Expr *E, SmallVector<Node *> Operands) {
    ValueType Ty = ValueType::integer(64);
    auto Binary = [&](Op Opcode) {
      return G.binary(Opcode, Operands[0], Operands[1]);
    };
    auto MaskOf = [&](CmpInst::Predicate Predicate) {
      return G.resize(G.compare(Predicate, Operands[0], Operands[1]), 64,
                      Op::SExt);
    };
    switch (E->Is) {
    case Expr::Constant:
      return G.constant(Ty, E->value());
    case Expr::Input:
      return E->Model;
    case Expr::Sum: {
      Node *Total = G.constant(Ty, E->value());
      for (auto [I, Term] : enumerate(Operands))
        Total = G.binary(Op::Add, Total, G.binary(Op::Mul, Term, E->weight(I)));
      return Total;
    }
    case Expr::Mul:
      return Binary(Op::Mul);
    case Expr::And:
      return Binary(Op::And);
    case Expr::Or:
      return Binary(Op::Or);
    case Expr::Xor:
      return Binary(Op::Xor);
    case Expr::Shl:
      return Binary(Op::Shl);
    case Expr::Shr:
      return Binary(Op::AShr);
    case Expr::Wrap:
      return G.resize(G.resize(Operands[0], E->bits()), 64,
                      E->isSigned() ? Op::SExt : Op::ZExt);
    case Expr::Clamp:
      return G.binary(Op::SMin, G.binary(Op::SMax, Operands[0], E->Range.Lo),
                      E->Range.Hi);
    case Expr::Min:
      return Binary(Op::SMin);
    case Expr::Max:
      return Binary(Op::SMax);
    case Expr::Abs:
      return G.make(Op::Abs, Ty, Operands);
    case Expr::Greater:
      return MaskOf(CmpInst::ICMP_SGT);
    case Expr::Equal:
      return MaskOf(CmpInst::ICMP_EQ);
    case Expr::Select:
      return G.select(G.resize(Operands[0], 1), Operands[1], Operands[2]);
    case Expr::Native: {
      for (auto [Value, Type] : zip(Operands, E->Model->operands()))
        Value = G.bitcast(G.resize(Value, Type->bits()), Type->Ty);
      Node *Result = G.freeze(G.make(*E->Model, Operands));
      return G.resize(G.bitcast(Result, ValueType::integer(Result->bits())), 64,
                      E->Range.Lo < 0 ? Op::SExt : Op::ZExt);
    }
    case Expr::Lookup: {
      auto Bytes =
          map_to_vector(E->Numbers, [](int64_t N) { return APInt(8, N); });
      Bytes.resize(PowerOf2Ceil(Bytes.size() + 1), APInt(8, 0));
      return G.resize(
          G.extract(G.constant(ValueType::integer(8, Bytes.size()), Bytes),
                    G.binary(Op::And, Operands[0], Bytes.size() - 1)),
          64, Op::ZExt);
    }
    case Expr::Index:
    case Expr::Countdown:
    case Expr::Load:
      break;
    }
    llvm_unreachable("the expression is not invariant");
  }
};

} // namespace

Node *recombine::evaluate(const Expr *E, Graph &G) {
  return Evaluator{G}.valueOf(E);
}
