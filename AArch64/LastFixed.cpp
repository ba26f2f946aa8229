// Finds the last active element of a NEON vector with SVE's instructions.

#include "AArch64/AArch64Target.h"
#include "AArch64/SVEPredicates.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/IntrinsicsAArch64.h"

using namespace llvm;
using namespace recombine;

/// Mask as a predicate for lanes of Bits, with all further lanes inactive.
static Node *predicateFor(Node *Mask, unsigned Bits) {
  Graph &G = Mask->graph();
  unsigned Predicate = CmpInst::ICMP_NE;
  Node *Left = nullptr, *Right = nullptr;
  if (Mask->is(Op::Compare) && Mask->operand(0)->bits() == Bits &&
      Mask->operand(0)->Ty.Element != ValueType::BFloat) {
    Predicate = Mask->Imm;
    Left = Mask->operand(0);
    Right = Mask->operand(1);
  } else {
    Left = G.resize(Mask, Bits, Op::SExt);
    Right = G.constant(Left->Ty, 0);
  }
  Left = inContainer(Left);
  Node *Compared = G.compare(Predicate, Left, inContainer(Right));
  Node *Leading = G.intrinsic(Intrinsic::aarch64_sve_ptrue, Compared->Ty,
                              G.immediate(32, ptruePatternFor(Mask->lanes())));
  return G.binary(Op::And, Leading, Compared);
}

/// any(m) ? v[last_active(m)] : fallback -> clastb(m, fallback, v)
static void planLastFixed(Node *Root, Context &Ctx) {
  Node *Element = Root->is(Op::Select) ? Root->operand(1) : Root;
  if (!Element->is(Op::Extract) || !Element->operand(1)->is(Op::LastActive))
    return;
  Node *Vector = Element->operand(0), *Mask = Element->operand(1)->operand(0);
  if (Root != Element && (!Root->operand(0)->is(Op::AnyActive) ||
                          Root->operand(0)->operand(0) != Mask))
    return;
  if (Vector->Ty.Scalable)
    return;
  if (!static_cast<const AArch64Target &>(Ctx.T).hasContainerFor(Vector->Ty))
    return Ctx.decline("no SVE register holds this vector");

  Node *Predicate = predicateFor(Mask, Vector->bits());
  Graph &G = Ctx.G;
  Ctx.offer(Root, Root == Element
                      ? G.intrinsic(Intrinsic::aarch64_sve_lastb, Root->Ty,
                                    {Predicate, inContainer(Vector)})
                      : G.intrinsic(Intrinsic::aarch64_sve_clastb_n, Root->Ty,
                                    {Predicate, Root->operand(2),
                                     inContainer(Vector)}));
}

const Rule recombine::LastFixed = {"last-fixed",
                                   family::Last,
                                   "found the last active element with SVE",
                                   {Op::Select, Op::Extract},
                                   {Op::LastActive},
                                   planLastFixed};
