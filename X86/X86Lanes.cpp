// X86 instructions for the lanes family.

#include "Rules/Common/Gather.h"
#include "X86/X86Target.h"
#include "llvm/IR/IntrinsicsX86.h"

using namespace llvm;
using namespace recombine;

namespace {

/// An instruction that permutes a register by a vector of lane numbers.
struct Permute {
  Intrinsic::ID ID;
  unsigned VectorBits;
  ValueType Element;
  const bool X86Target::*Feature;
};

} // namespace

static constexpr ValueType Byte{ValueType::Int, false, 8},
    Half{ValueType::Int, false, 16}, Word{ValueType::Int, false, 32},
    Quad{ValueType::Int, false, 64}, Single{ValueType::Float, false, 32};

static constexpr Permute Permutes[] = {
    {Intrinsic::x86_avx512_permvar_di_256, 256, Quad, &X86Target::HasAVX512},
    {Intrinsic::x86_avx512_permvar_di_512, 512, Quad, &X86Target::HasAVX512},
    {Intrinsic::x86_avx_vpermilvar_ps, 128, Single, &X86Target::HasAVX},
    {Intrinsic::x86_avx2_permd, 256, Word, &X86Target::HasAVX2},
    {Intrinsic::x86_avx512_permvar_si_512, 512, Word, &X86Target::HasAVX512},
    {Intrinsic::x86_avx512_permvar_hi_128, 128, Half, &X86Target::HasAVX512},
    {Intrinsic::x86_avx512_permvar_hi_256, 256, Half, &X86Target::HasAVX512},
    {Intrinsic::x86_avx512_permvar_hi_512, 512, Half, &X86Target::HasAVX512},
    {Intrinsic::x86_ssse3_pshuf_b_128, 128, Byte, &X86Target::HasSSSE3},
    {Intrinsic::x86_avx512_permvar_qi_256, 256, Byte, &X86Target::HasVBMI},
    {Intrinsic::x86_avx512_permvar_qi_512, 512, Byte, &X86Target::HasVBMI}};

SmallVector<Node *> X86Target::readVariableLane(Node *N, Goal Aim) const {
  // The lane number takes longer through a permute than into an address. In a
  // loop the next iteration may be waiting for it, and an integer has to travel
  // back.
  if (Aim == Goal::LoopSpeed || (Aim == Goal::Speed && N->Ty.isInt()))
    return {};
  Graph &G = N->graph();
  Node *Vector = N->operand(0);
  unsigned Bits = Vector->Ty.totalBits();
  // Lanes wider than the instruction's would need their numbers multiplied out,
  // and that takes longer than the stack.
  const Permute *Found = find_if(Permutes, [&](const Permute &Each) {
    return this->*Each.Feature && Each.VectorBits == Bits &&
           Each.Element.Bits == N->bits();
  });
  if (Found == std::end(Permutes) || Bits > machine().VectorBits)
    return {};

  // Only lane 0 of the result is read, so only lane 0 needs a number.
  ValueType Words = Vector->Ty.dividedInto(std::max(N->bits(), 32U));
  Node *Number = N->operand(1);
  if (Number->is(Op::ZExt))
    Number = Number->operand(0);
  // All but pshufb ignore the upper bits of the number, as the mask would.
  const APInt *Mask =
      Number->is(Op::And) ? Number->constantOperand(1) : nullptr;
  if (Mask && Mask->countr_one() >= Log2_32(Vector->lanes()) &&
      Found->ID != Intrinsic::x86_ssse3_pshuf_b_128)
    Number = Number->operand(0);
  Number = G.resize(Number, Words.Bits, Op::ZExt);
  Node *Numbers = G.bitcast(
      G.make(Op::Insert, Words, {G.undef(Words), Number, G.laneIndex(0)}),
      Vector->Ty.withBits(N->bits()));
  ValueType Ty = Found->Element.withLanesOf(Vector->Ty);
  Node *Permuted = G.intrinsic(Found->ID, Ty, {G.bitcast(Vector, Ty), Numbers});
  return {G.extract(G.bitcast(Permuted, Vector->Ty), 0U)};
}

Node *X86Target::ternaryLogic(ArrayRef<Node *> Inputs, uint8_t Table) const {
  ValueType Ty = Inputs[0]->Ty;
  if (!HasAVX512 || !machine().VectorBits || !Ty.isVector() ||
      Ty.totalBits() < 128 || !isPowerOf2_32(Ty.totalBits()))
    return nullptr;
  Graph &G = Inputs[0]->graph();
  auto Build = [&](ArrayRef<Node *> Pieces) {
    unsigned Bits = Pieces[0]->Ty.totalBits();
    Intrinsic::ID ID = Bits == 128   ? Intrinsic::x86_avx512_pternlog_d_128
                       : Bits == 256 ? Intrinsic::x86_avx512_pternlog_d_256
                                     : Intrinsic::x86_avx512_pternlog_d_512;
    SmallVector<Node *, 4> Operands;
    for (Node *Piece : Pieces)
      Operands.push_back(G.bitcastToLanes(Piece, 32));
    Operands.push_back(G.immediate(32, Table));
    return G.intrinsic(ID, Operands[0]->Ty, Operands);
  };
  return G.bitcast(mapPieces(G, Inputs, machine().VectorBits, Build), Ty);
}

Node *X86Target::selectBits(Node *Mask, Node *On, Node *Off) const {
  constexpr uint8_t FirstSelects = 0xCA;
  return ternaryLogic({Mask, On, Off}, FirstSelects);
}
