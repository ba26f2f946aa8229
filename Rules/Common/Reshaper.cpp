#include "Rules/Common/Reshaper.h"
#include "Core/Facts.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/InstrTypes.h"

using namespace llvm;
using namespace recombine;

static Op extension(bool Signed) { return Signed ? Op::SExt : Op::ZExt; }

static bool isSignedOperation(Node *N) {
  if (N->is(Op::Compare))
    return CmpInst::isSigned(static_cast<CmpInst::Predicate>(N->Imm));
  return N->isAny({Op::AShr, Op::SMin, Op::SMax, Op::Abs});
}

static bool operandsFit(Node *N, unsigned Bits) {
  return all_of(N->operands(), [&](Node *Operand) {
    return fitsIn(Operand, Bits, isSignedOperation(N));
  });
}

Node *Reshaper::resized(Node *N, Want As) {
  if (As.Needed <= N->bits() || As.Extension == Op::AnyExt)
    As = {As.Bits, Op::AnyExt, std::min(As.Needed, N->bits())};
  std::tuple Key(N, As.Bits, As.Extension, As.Needed);
  if (Node *Known = Done.lookup(Key))
    return Known;
  Node *Result = compute(N, As);
  return Done[Key] = Result;
}

Node *Reshaper::compute(Node *N, Want As) {
  if (isLeaf(N, As.Bits))
    return leaf(N, As.Bits, As.Extension);
  if (!N->Ty.isInt() || N->bits() == 1)
    return G.resize(atOwnWidth(N), As.Bits, As.Extension);
  if (N->isAny(ExtendOps) &&
      (As.Extension == Op::AnyExt || N->is(As.Extension) || N->is(Op::ZExt)))
    return resized(N->operand(0), {As.Bits, N->Opcode, As.Needed});
  if (Node *Narrow = viaPreferredWidth(N, As))
    return Narrow;
  return As.Extension == Op::AnyExt
             ? operation(N, As.Bits, As.Needed)
             : extendedOperation(N, As.Bits, As.Extension);
}

/// N in narrower lanes, and then extended; null if the wanted ones will do.
Node *Reshaper::viaPreferredWidth(Node *N, Want As) {
  if (unsigned Widest = std::max(N->bits(), PreferredBits); As.Bits > Widest)
    return G.resize(resized(N, Widest, As.Extension), As.Bits, As.Extension);
  if (!PreferredBits || As.Bits <= PreferredBits || N->bits() <= PreferredBits)
    return nullptr;
  for (bool Signed : {false, true})
    if (fitsIn(N, PreferredBits, Signed))
      return G.resize(operation(N, PreferredBits, PreferredBits), As.Bits,
                      extension(Signed));
  return nullptr;
}

Node *Reshaper::onOperands(Node *N, Want As) {
  auto Operand = [&](unsigned I) { return resized(N->operand(I), As); };
  if (N->is(Op::Select)) {
    Node *Condition = natural(N->operand(0));
    Node *On = Operand(1);
    return G.select(Condition, On, Operand(2));
  }
  Node *First = Operand(0);
  if (N->is(Op::Abs))
    return G.make(Op::Abs, First->Ty, First);
  return binary(N->Opcode, First,
                N->isAny(ShiftOps) ? resized(N->operand(1), As.Bits, Op::ZExt)
                                   : Operand(1));
}

/// N in wider lanes, whose upper bits are N's Extension.
Node *Reshaper::extendedOperation(Node *N, unsigned Bits, Op Extension) {
  bool Signed = Extension == Op::SExt;
  if (N->is(Op::Trunc) && fitsIn(N->operand(0), N->bits(), Signed))
    return resized(N->operand(0), Bits, Extension);
  bool Commutes = N->isAny(LogicOps | OpSet{Op::Select}) ||
                  (N->isAny(MinMaxOps | OpSet{Op::LShr, Op::AShr}) &&
                   isSignedOperation(N) == Signed) ||
                  cannotWrap(N, Signed);
  if (Commutes)
    return onOperands(N, {Bits, Extension, Bits});
  return G.extendInPlace(operation(N, Bits, N->bits()), N->bits(), Extension);
}

/// N in lanes of Bits, of which the low Needed are right.
Node *Reshaper::operation(Node *N, unsigned Bits, unsigned Needed) {
  if (N->isAny(ResizeOps))
    return resized(N->operand(0),
                   {Bits, N->is(Op::Trunc) ? Op::AnyExt : N->Opcode, Needed});
  if (N->isAny(ModularOps | OpSet{Op::Select}))
    return onOperands(N, {Bits, Op::AnyExt, Needed});
  if (N->isAny(ShiftOps))
    return shift(N, Bits, Needed);
  if (N->isAny(MinMaxOps | OpSet{Op::Abs}) ||
      (N->is(Op::UDiv) && Bits < N->bits())) {
    unsigned Enough = operandsFit(N, Bits) ? Bits : N->bits();
    return G.resize(
        onOperands(N, {Enough, extension(isSignedOperation(N)), Enough}), Bits);
  }
  // What does not fit the narrower integer is poison there.
  if (N->isAny({Op::FPToSI, Op::FPToUI}) && Bits > N->bits() &&
      Bits == N->operand(0)->bits())
    return G.make(Op::FPToSI, Model.withBits(Bits), natural(N->operand(0)));
  return G.resize(atOwnWidth(N), Bits);
}

Node *Reshaper::shift(Node *N, unsigned Bits, unsigned Needed) {
  auto Most = static_cast<unsigned>(rangeOf(N->operand(1))
                                        .getUnsignedMax()
                                        .getLimitedValue(ValueType::MaxBits));
  // InstCombine makes a shift logical once the bits shifted in are not needed.
  if (N->is(Op::LShr) && Needed + Most <= N->bits() && Needed + Most > Bits &&
      !fitsIn(N->operand(0), Bits, false) && fitsIn(N->operand(0), Bits, true))
    N = G.make(Op::AShr, N->Ty, N->operands());
  // A right shift brings down bits that narrower lanes must still hold.
  unsigned Reach = N->is(Op::Shl) ? Needed : Needed + Most;
  auto Suffices = [&](unsigned Width) {
    return Most < Width &&
           (Reach <= Width || fitsIn(N->operand(0), Width, N->is(Op::AShr)));
  };
  unsigned Width = Bits;
  while (Width < N->bits() && !Suffices(Width))
    Width *= 2;
  return G.resize(onOperands(N, {Width, extension(N->is(Op::AShr)),
                                 std::min(Reach, Width)}),
                  Bits);
}

Node *Reshaper::atOwnWidth(Node *N) {
  if (N->is(Op::Compare) && PreferredBits &&
      CmpInst::isIntPredicate(static_cast<CmpInst::Predicate>(N->Imm)) &&
      operandsFit(N, PreferredBits)) {
    Op Extension = extension(isSignedOperation(N));
    Node *Left = resized(N->operand(0), PreferredBits, Extension);
    return G.compare(N->Imm, Left,
                     resized(N->operand(1), PreferredBits, Extension));
  }
  return G.remake(
      N, N->Ty.withLanesOf(Model),
      map_to_vector(N->operands(), [&](Node *From) { return natural(From); }));
}
