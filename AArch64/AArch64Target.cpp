#include "AArch64/AArch64Target.h"
#include "Rules/Common/Gather.h"
#include "llvm/IR/IntrinsicsAArch64.h"

using namespace llvm;
using namespace recombine;

static constexpr unsigned NeonBits = 128;

AArch64Target::AArch64Target(const Machine &Host)
    : Target(Host), HasSVE2(Host.HasScalableVectors &&
                            (Host.has("sve2") || !Host.has("sve"))),
      HasFullFP16(Host.has("fullfp16")), HasDotProduct(Host.has("dotprod")),
      HasCSSC(Host.has("cssc")), NeedsAlignment(Host.has("strict-align")) {}

ArrayRef<const Rule *> AArch64Target::rules() const {
  static const Rule *const Own[] = {&FieldDot, &FieldScale, &LastScalar,
                                    &LastGuarded, &LastFixed};
  return Own;
}

unsigned AArch64Target::deinterleavingLoadFactor(unsigned IntrinsicID) const {
  switch (IntrinsicID) {
  case Intrinsic::aarch64_neon_ld2:
  case Intrinsic::aarch64_sve_ld2_sret:
    return 2;
  case Intrinsic::aarch64_neon_ld4:
  case Intrinsic::aarch64_sve_ld4_sret:
    return 4;
  default:
    return 0;
  }
}

Node *AArch64Target::combinePairs(Op Opcode, Node *Pairs) const {
  constexpr std::pair<Op, Intrinsic::ID> Pairwise[] = {
      {Op::Add, Intrinsic::aarch64_neon_addp},
      {Op::SMin, Intrinsic::aarch64_neon_sminp},
      {Op::SMax, Intrinsic::aarch64_neon_smaxp},
      {Op::UMin, Intrinsic::aarch64_neon_uminp},
      {Op::UMax, Intrinsic::aarch64_neon_umaxp}};
  const auto *Found =
      find_if(Pairwise, [&](auto Each) { return Each.first == Opcode; });
  if (Found == std::end(Pairwise) || !machine().VectorBits ||
      Pairs->Ty.Scalable || Pairs->Ty.totalBits() < NeonBits ||
      Pairs->bits() > 32)
    return nullptr;
  return mapHalves(Pairs, NeonBits, [&](Node *Low, Node *High) {
    return Pairs->graph().intrinsic(Found->second, Low->Ty, {Low, High});
  });
}

/// ldp and stp
bool AArch64Target::merges(Node *Access, int64_t Lower, int64_t Higher) const {
  int64_t Bytes = Access->Ty.bytes();
  return is_contained({4, 8, 16}, Bytes) && Lower % Bytes == 0 &&
         isInt<7>(Lower / Bytes) && Higher - Lower == Bytes;
}

bool AArch64Target::hasContainerFor(ValueType Ty) const {
  return machine().HasScalableVectors && machine().VectorBits &&
         !machine().GlobalISel && Ty.isFixedVector() && Ty.Bits >= 8 &&
         is_contained({NeonBits / 2, NeonBits}, Ty.totalBits());
}

Node *recombine::inContainer(Node *V) {
  ValueType Container{V->Ty.Element, true, V->bits(), NeonBits / V->bits()};
  if (const APInt *Value = V->splatValue())
    return V->graph().constant(Container, *Value);
  return V->graph().make(Op::Container, Container, V);
}

/// With SVE, LLVM reads a lane of a scalable vector by whilels and lastb.
SmallVector<Node *> AArch64Target::readVariableLane(Node *N, Goal Aim) const {
  // That saves a stack frame, but in a loop its latency would count for more.
  if (Aim == Goal::LoopSpeed || !hasContainerFor(N->operand(0)->Ty))
    return {};
  return {N->graph().extract(inContainer(N->operand(0)), N->operand(1))};
}

Node *AArch64Target::selectBits(Node *Mask, Node *On, Node *Off) const {
  Graph &G = On->graph();
  ValueType Ty = On->Ty;
  if (!Ty.isVector() || !isPowerOf2_32(Ty.totalBits()) ||
      (Ty.Scalable ? !HasSVE2 || Ty.totalBits() < NeonBits
                   : !machine().VectorBits || Ty.totalBits() < NeonBits / 2))
    return nullptr;
  return mapPieces(G, {On, Off, Mask}, NeonBits, [&](ArrayRef<Node *> Pieces) {
    if (Ty.Scalable)
      return G.intrinsic(Intrinsic::aarch64_sve_bsl, Pieces[0]->Ty, Pieces);
    return G.targetNode(machine().GlobalISel ? "G_BSP" : "AArch64ISD::BSP",
                        Pieces[0]->Ty, {Pieces[2], Pieces[0], Pieces[1]});
  });
}
