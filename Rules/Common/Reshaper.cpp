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

Node *Reshaper::natural(Node *N) { return resized(N, N->bits()); }

Node *Reshaper::resized(Node *N, unsigned Bits, Op Extension) {
  if (Bits <= N->bits())
    Extension = Op::AnyExt;
  std::tuple Key(N, Bits, Extension);
  if (Node *Known = Done.lookup(Key))
    return Known;
  Node *Result = compute(N, Bits, Extension);
  return Done[Key] = Result;
}

Node *Reshaper::compute(Node *N, unsigned Bits, Op Extension) {
  if (isLeaf(N, Bits))
    return leaf(N, Bits, Extension);
  if (!N->Ty.isInt() || N->bits() == 1)
    return G.resize(atOwnWidth(N), Bits, Extension);
  if (N->isAny(ExtendOps) &&
      (Extension == Op::AnyExt || N->is(Extension) || N->is(Op::ZExt)))
    return resized(N->operand(0), Bits, N->Opcode);
  if (Node *Narrow = viaPreferredWidth(N, Bits, Extension))
    return Narrow;
  return Extension == Op::AnyExt ? operation(N, Bits)
                                 : extendedOperation(N, Bits, Extension);
}

/// N in lanes narrower than Bits, and then extended; null if Bits will do.
Node *Reshaper::viaPreferredWidth(Node *N, unsigned Bits, Op Extension) {
  if (unsigned Widest = std::max(N->bits(), PreferredBits); Bits > Widest)
    return G.resize(resized(N, Widest, Extension), Bits, Extension);
  if (!PreferredBits || Bits <= PreferredBits || N->bits() <= PreferredBits)
    return nullptr;
  for (bool Signed : {false, true})
    if (fitsIn(N, PreferredBits, Signed))
      // If N cannot be computed narrow, this gives back its wide form.
      if (Node *Narrow = operation(N, PreferredBits))
        return G.resize(Narrow, Bits, extension(Signed));
  return nullptr;
}

Node *Reshaper::onOperands(Node *N, unsigned Bits, Op Extension) {
  auto Operand = [&](unsigned I) {
    return resized(N->operand(I), Bits, Extension);
  };
  if (N->is(Op::Select)) {
    Node *Condition = natural(N->operand(0));
    Node *On = Operand(1);
    return G.select(Condition, On, Operand(2));
  }
  Node *First = Operand(0);
  if (N->is(Op::Abs))
    return G.make(Op::Abs, First->Ty, First);
  return binary(N->Opcode, First,
                N->isAny(ShiftOps) ? resized(N->operand(1), Bits, Op::ZExt)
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
    return onOperands(N, Bits, Extension);
  return G.extendInPlace(operation(N, Bits), N->bits(), Extension);
}

/// N in lanes of Bits, right in the bits that both widths have.
Node *Reshaper::operation(Node *N, unsigned Bits) {
  if (N->isAny(ResizeOps))
    return resized(N->operand(0), Bits,
                   N->is(Op::Trunc) ? Op::AnyExt : N->Opcode);
  if (N->isAny(ModularOps | OpSet{Op::Select}))
    return onOperands(N, Bits, Op::AnyExt);
  if (N->isAny(ShiftOps))
    return shift(N, Bits);
  if (N->isAny(MinMaxOps | OpSet{Op::Abs})) {
    unsigned Enough = operandsFit(N, Bits) ? Bits : N->bits();
    return G.resize(onOperands(N, Enough, extension(isSignedOperation(N))),
                    Bits);
  }
  return G.resize(atOwnWidth(N), Bits);
}

Node *Reshaper::shift(Node *N, unsigned Bits) {
  Op Extension = N->is(Op::Shl) ? Op::AnyExt : extension(N->is(Op::AShr));
  uint64_t Most = rangeOf(N->operand(1)).getUnsignedMax().getZExtValue();
  // A right shift brings down bits that narrower lanes must still hold.
  auto Suffices = [&](unsigned Width) {
    return Most < Width && (N->is(Op::Shl) || Bits + Most <= Width ||
                            fitsIn(N->operand(0), Width, N->is(Op::AShr)));
  };
  unsigned Width = Bits;
  while (Width < N->bits() && !Suffices(Width))
    Width *= 2;
  return G.resize(onOperands(N, Width, Extension), Bits);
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
