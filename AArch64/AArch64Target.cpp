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
      HasCSSC(Host.has("cssc")) {}

ArrayRef<const Rule *> AArch64Target::rules() const {
  static const Rule *const Own[] = {&FieldDot};
  return Own;
}

unsigned AArch64Target::deinterleavingLoadFactor(unsigned IntrinsicID) const {
  switch (IntrinsicID) {
  case Intrinsic::aarch64_neon_ld2:
    return 2;
  case Intrinsic::aarch64_neon_ld4:
    return 4;
  default:
    return 0;
  }
}

/// With SVE, LLVM reads a lane of a scalable vector by whilels and lastb.
SmallVector<Node *> AArch64Target::readVariableLane(Node *N) const {
  Node *Vector = N->operand(0);
  if (!machine().HasScalableVectors || machine().GlobalISel ||
      machine().BigEndian || Vector->Ty.Scalable ||
      !is_contained({NeonBits / 2, NeonBits}, Vector->Ty.totalBits()))
    return {};
  Shape Container{N->Ty.Element, true, N->bits(), NeonBits / N->bits()};
  Graph &G = N->graph();
  return {G.extract(G.make(Op::Container, Container, Vector), N->operand(1))};
}

Node *AArch64Target::selectBits(Node *Mask, Node *On, Node *Off) const {
  Graph &G = On->graph();
  Shape Ty = On->Ty;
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
