// Samples that become floats and are scaled to a unit range.

#include "AArch64/AArch64Target.h"
#include "Rules/Common/Gather.h"
#include "Rules/Fields/Fields.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/IR/IntrinsicsAArch64.h"

using namespace llvm;
using namespace recombine;

/// itofp(x) * 2^-k -> a conversion from fixed point. Neither form can overflow
/// or underflow, so both round once and alike.
static void planFieldScale(Node *Root, Context &Ctx) {
  Graph &G = Ctx.G;
  ValueType Ty = Root->Ty;
  Node *Converted = Root->operand(0);
  const APInt *Scale = Root->constantOperand(1);
  unsigned RegisterBits = Ctx.T.machine().VectorBits;
  if (!Ty.isFixedVector() || !RegisterBits || !Scale || Ty.Bits < 32 ||
      Ty.totalBits() < RegisterBits / 2 || !isPowerOf2_32(Ty.totalBits()) ||
      !Converted->isAny(IntToFloatOps) ||
      Converted->operand(0)->bits() > Ty.Bits)
    return;
  int Exponent =
      APFloat(Ty.Bits == 32 ? APFloat::IEEEsingle() : APFloat::IEEEdouble(),
              *Scale)
          .getExactLog2();
  if (Exponent >= 0 || Exponent < -static_cast<int>(Ty.Bits))
    return;

  bool Signed = Converted->is(Op::SIToFP);
  Node *Samples =
      G.resize(Converted->operand(0), Ty.Bits, Signed ? Op::SExt : Op::ZExt);
  Node *FractionBits = G.immediate(32, -Exponent);
  Ctx.offer(Root,
            mapPieces(G, Samples, RegisterBits, [&](ArrayRef<Node *> Piece) {
              return G.intrinsic(Signed ? Intrinsic::aarch64_neon_vcvtfxs2fp
                                        : Intrinsic::aarch64_neon_vcvtfxu2fp,
                                 Ty.withLanesOf(Piece[0]->Ty),
                                 {Piece[0], FractionBits});
            }));
}

const Rule recombine::FieldScale = {
    "field-scale",     family::Fields, "scaled samples while converting them",
    {Op::FMul},        IntToFloatOps,  planFieldScale,
    /*SpeedOnly=*/true};
