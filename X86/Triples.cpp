// Writes triples, with intrinsics. Given shuffles, LLVM would merge them, and
// then take every register apart into its blocks.

#include "Rules/Common/Gather.h"
#include "X86/Packs.h"
#include "X86/X86Target.h"
#include "llvm/IR/IntrinsicsX86.h"

using namespace llvm;
using namespace recombine;

/// Without pshufb: each two triples of bytes become one triple of 16-bit lanes.
static Node *joinByShifts(Node *Bytes) {
  constexpr uint64_t Triple = 0xffffff;
  Graph &G = Bytes->graph();
  Node *Pairs = G.bitcastToLanes(Bytes, 64);
  Node *Second = G.binary(Op::And, G.binary(Op::LShr, Pairs, 8), Triple << 24);
  return G.bitcastToLanes(
      G.binary(Op::Or, G.binary(Op::And, Pairs, Triple), Second), 16);
}

static Node *permute(unsigned ID, Node *V, ArrayRef<int> Pattern) {
  Graph &G = V->graph();
  return G.intrinsic(ID, V->Ty,
                     {V, G.repeating(V->Ty, SmallVector<int64_t>(Pattern))});
}

/// The three quarters of Count lanes that hold data, closed up and then rotated
/// to where register Number of a run has them in the result. A lane is Parts of
/// the mask's.
static SmallVector<int, 64> closingMask(unsigned Count, unsigned Number,
                                        unsigned Parts = 1) {
  return maskOf(Count * Parts, [&](unsigned I) {
    unsigned Lane = (I / Parts + Number * Count / 4) % Count;
    return laneInQuads(Lane) % Count * Parts + I % Parts;
  });
}

/// Closes up each block, as 32-bit lanes, rotated as block Number of a run.
static Node *closeBlocks(Node *Quads, unsigned Number) {
  constexpr Widths ShuffleBytes = {Intrinsic::x86_ssse3_pshuf_b_128,
                                   Intrinsic::x86_avx2_pshuf_b,
                                   Intrinsic::x86_avx512_pshuf_b_512};
  Graph &G = Quads->graph();
  unsigned Bits = Quads->bits();
  return G.bitcastToLanes(
      permute(suiting(Quads->Ty, ShuffleBytes), G.bitcastToLanes(Quads, 8),
              closingMask(BlockBits / Bits, Number, Bits / 8)),
      32);
}

/// For registers of one or two blocks. Each is rotated until its lanes are in
/// their places, so that blends are all that is left.
static Node *closeByRotating(Node *Quads, unsigned RegisterBits) {
  Graph &G = Quads->graph();
  unsigned Number = 0;
  Node *Closed = mapPieces(G, Quads, RegisterBits, [&](ArrayRef<Node *> Piece) {
    unsigned Own = Number++;
    return RegisterBits == BlockBits
               ? closeBlocks(Piece[0], Own)
               : permute(Intrinsic::x86_avx2_permd, closeBlocks(Piece[0], 0),
                         closingMask(8, Own));
  });
  unsigned Count = RegisterBits / 32, Kept = Count / 4 * 3;
  return G.shuffle(Closed, maskOf(Closed->lanes(), [&](unsigned I) {
                     return I < Number * Kept ? I / Kept * Count + I % Count
                                              : -1;
                   }));
}

Node *X86Target::dropFourths(Node *Quads) const {
  if (Quads->bits() == 8 ? HasVBMI : HasAVX512)
    return Target::dropFourths(Quads);
  Graph &G = Quads->graph();
  unsigned RegisterBits = std::min(machine().VectorBits, Quads->Ty.totalBits());
  Node *Frozen =
      G.freeze(Quads->bits() == 8 && !HasSSSE3 ? joinByShifts(Quads) : Quads);
  if (HasSSSE3 && RegisterBits <= 2 * BlockBits)
    return G.bitcast(closeByRotating(Frozen, RegisterBits), Quads->Ty);
  Node *Closed =
      mapPieces(G, Frozen, RegisterBits, [&](ArrayRef<Node *> Piece) {
        return HasSSSE3
                   ? closeBlocks(Piece[0], 0)
                   : G.bitcastToLanes(G.shuffle(Piece, closingMask(8, 0)), 32);
      });
  return G.bitcast(Target::dropFourths(Closed), Quads->Ty);
}

Node *X86Target::weaveTriples(ArrayRef<Node *> Fields) const {
  constexpr Widths FromTwo = {Intrinsic::x86_avx512_vpermi2var_qi_128,
                              Intrinsic::x86_avx512_vpermi2var_qi_256,
                              Intrinsic::x86_avx512_vpermi2var_qi_512};
  unsigned Count = Fields[0]->lanes();
  if (!HasVBMI || Fields[0]->bits() != 8 || 16 * Count < BlockBits ||
      16 * Count > machine().VectorBits)
    return nullptr;
  Graph &G = Fields[0]->graph();
  Node *Low = G.freeze(G.concat(Fields.take_front(2)));
  Node *High = G.freeze(G.concat({Fields[2], G.undef(Fields[2]->Ty)}));
  SmallVector<Node *, 2> Halves;
  for (unsigned First : {0U, 2 * Count}) {
    SmallVector<int64_t> Lanes;
    for (unsigned I : seq(First, First + 2 * Count))
      Lanes.push_back(I % 3 * Count + I / 3 % Count);
    Halves.push_back(G.intrinsic(suiting(Low->Ty, FromTwo), Low->Ty,
                                 {Low, G.repeating(Low->Ty, Lanes), High}));
  }
  return G.concat(Halves);
}
