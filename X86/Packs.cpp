#include "X86/Packs.h"
#include "Core/Facts.h"
#include "Rules/Common/Gather.h"
#include "X86/X86Target.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/IntrinsicsX86.h"

using namespace llvm;
using namespace recombine;

Scrambled Scrambled::inOrder(Node *V) {
  return {V, maskOf(V->lanes(), identity())};
}

Node *Scrambled::unscrambled() const {
  return Lanes->graph().shuffle(Lanes, Order);
}

/// In each block: every second lane of A, from First on, and then those of B.
static Node *everySecond(Node *A, Node *B, unsigned First) {
  unsigned Count = A->lanes(), Half = BlockBits / A->bits() / 2;
  return A->graph().shuffle({A, B}, maskOf(Count, [&](unsigned I) {
                              return I / Half % 2 * Count +
                                     (I / Half / 2 * Half + I % Half) * 2 +
                                     First;
                            }));
}

Node *recombine::packRegisters(Node *A, Node *B, bool Signed) {
  constexpr Widths Packs[2][2] = {
      {{Intrinsic::x86_sse2_packuswb_128, Intrinsic::x86_avx2_packuswb,
        Intrinsic::x86_avx512_packuswb_512},
       {Intrinsic::x86_sse2_packsswb_128, Intrinsic::x86_avx2_packsswb,
        Intrinsic::x86_avx512_packsswb_512}},
      {{Intrinsic::x86_sse41_packusdw, Intrinsic::x86_avx2_packusdw,
        Intrinsic::x86_avx512_packusdw_512},
       {Intrinsic::x86_sse2_packssdw_128, Intrinsic::x86_avx2_packssdw,
        Intrinsic::x86_avx512_packssdw_512}}};
  return A->graph().intrinsic(suiting(A->Ty, Packs[A->bits() == 32][Signed]),
                              A->Ty.dividedInto(A->bits() / 2), {A, B});
}

/// Join makes one register of each two, as a pack does.
static Scrambled joinPairs(const Scrambled &Wide, const Target &T,
                           function_ref<Node *(Node *, Node *)> Join) {
  unsigned RegisterBits = T.machine().VectorBits;
  unsigned Count =
      std::min(RegisterBits / Wide.Lanes->bits(), Wide.Lanes->lanes() / 2);
  unsigned Block = BlockBits / Wide.Lanes->bits();
  return {mapHalves(Wide.Lanes, RegisterBits, Join),
          maskOf(Wide.Order.size(), [&](unsigned I) {
            unsigned Register = Wide.Order[I] / Count,
                     Lane = Wide.Order[I] % Count;
            return Register / 2 * 2 * Count +
                   (Lane / Block * 2 + Register % 2) * Block + Lane % Block;
          })};
}

static Scrambled keepHalves(const Scrambled &Quads, unsigned Half,
                            const Target &T) {
  return joinPairs(Quads, T, [&](Node *A, Node *B) {
    Graph &G = A->graph();
    return everySecond(G.bitcastToLanes(A, 32), G.bitcastToLanes(B, 32), Half);
  });
}

Scrambled recombine::pack(const Scrambled &Wide, bool Signed, const Target &T) {
  if (Wide.Lanes->bits() == 64)
    return keepHalves(Wide, 0, T);
  return joinPairs(
      Wide, T, [&](Node *A, Node *B) { return packRegisters(A, B, Signed); });
}

Scrambled recombine::everySecondLane(Node *Words, unsigned First,
                                     const Target &T) {
  return keepHalves(
      Scrambled::inOrder(Words->graph().bitcastToLanes(Words, 64)), First, T);
}

Node *recombine::beforeClamp(Node *Wide, unsigned Bits, bool Signed) {
  Graph &G = Wide->graph();
  if (unsigned Amount = Wide->shiftAmount().value_or(0);
      Signed && Wide->is(Op::LShr) && Amount && Amount + Bits <= Wide->bits())
    Wide = G.binary(Op::AShr, Wide->operand(0), Amount);
  if (!fitsIn(Wide, Bits, Signed))
    return nullptr;
  int64_t Least = Signed ? minIntN(Bits) : 0;
  int64_t Most = Least + static_cast<int64_t>(maxUIntN(Bits));
  for (unsigned Sides = 0; Sides != 2 && Wide->isAny(MinMaxOps); ++Sides) {
    const APInt *Bound = Wide->constantOperand(1);
    bool IsSignedMin =
        Wide->is(Op::SMin) ||
        (Wide->is(Op::UMin) && rangeOf(Wide->operand(0)).isAllNonNegative());
    if (!Bound || !(IsSignedMin || Wide->is(Op::SMax)) ||
        Bound->getSExtValue() != (IsSignedMin ? Most : Least))
      break;
    Wide = Wide->operand(0);
  }
  return Wide;
}

bool recombine::isAverage(Node *Wide, unsigned Bits) {
  if (Wide->shiftAmount() != 1U || Wide->is(Op::Shl))
    return false;
  Node *Sum = Wide->operand(0);
  if (!Sum->is(Op::Add) || !Sum->exists())
    return false;
  ConstantRange Known = Sum->graph().program().range(Sum->origin());
  return std::min(Known.getActiveBits(), Known.getMinSignedBits()) <= Bits + 1;
}

Node *X86Target::packClamped(ArrayRef<Node *> Fields) const {
  ValueType Words = Fields[0]->Ty;
  unsigned Factor = Fields.size(), Bits = Words.Bits / Factor;
  if (Words.Bits > 32 || Words.Scalable || Words.totalBits() < BlockBits ||
      !machine().VectorBits)
    return nullptr;
  Graph &G = Fields[0]->graph();
  for (bool Signed : packsInto(Bits)) {
    bool Gains = false;
    auto Bare = map_to_vector(Fields, [&](Node *Each) {
      Node *Found = beforeClamp(Each, Bits, Signed);
      Gains |= Found && Each->isAny(MinMaxOps) && Found != Each;
      return Found ? Found
                   : G.extendInPlace(Each, Bits, Signed ? Op::SExt : Op::ZExt);
    });
    if (!Gains)
      continue;
    return mapPieces(G, Bare, machine().VectorBits, [&](ArrayRef<Node *> In) {
      Node *Packed =
          Factor == 2
              ? packRegisters(In[0], In[1], Signed)
              : packRegisters(packRegisters(In[0], In[1], true),
                              packRegisters(In[2], In[3], true), Signed);
      unsigned Block = BlockBits / Bits;
      return G.shuffle(Packed, maskOf(Packed->lanes(), [&](unsigned I) {
                         return I / Block * Block +
                                I % Factor * Block / Factor +
                                I % Block / Factor;
                       }));
    });
  }
  return nullptr;
}

/// The low or the high halves of each block of A and B, lane by lane in turn.
static Node *unpack(Node *A, Node *B, unsigned Bits, bool High) {
  Graph &G = A->graph();
  A = G.bitcastToLanes(A, Bits);
  unsigned Count = A->lanes(), Block = BlockBits / Bits;
  return G.shuffle({A, G.bitcastToLanes(B, Bits)},
                   maskOf(Count, [&](unsigned I) {
                     return I % 2 * Count + I / Block * Block +
                            High * Block / 2 + I % Block / 2;
                   }));
}

/// pshufb sorts each block by field. That makes a square of every Factor
/// registers, which unpacks transpose; all fields share most of these steps.
static Node *transposed(Node *Packed, unsigned Factor, unsigned Index,
                        unsigned RegisterBits) {
  Graph &G = Packed->graph();
  unsigned Count = RegisterBits / Packed->bits();
  unsigned Block = BlockBits / Packed->bits(), Run = Block / Factor;
  SmallVector<Node *, 4> Rows;
  for (unsigned Row = 0; Row != Factor; ++Row)
    Rows.push_back(G.freeze(G.shuffle(
        G.subvector(Packed, Row * Count, Count), maskOf(Count, [&](unsigned I) {
          return I / Block * Block + I % Run * Factor + I % Block / Run;
        }))));
  if (Factor == 4)
    Rows = {unpack(Rows[0], Rows[1], 32, Index / 2),
            unpack(Rows[2], Rows[3], 32, Index / 2)};
  return G.shuffle(
      G.bitcastToLanes(unpack(Rows[0], Rows[1], 64, Index % 2), Packed->bits()),
      maskOf(Count, [&](unsigned I) {
        unsigned Blocks = Count / Block;
        return I / Run % Blocks * Block + I / Run / Blocks * Run + I % Run;
      }));
}

Node *X86Target::separate(Node *Packed, unsigned Factor, unsigned Index) const {
  unsigned RegisterBits =
      std::min(machine().VectorBits, Packed->Ty.totalBits() / Factor);
  if (!HasSSSE3 || Factor > 4 || Packed->bits() > 16 ||
      RegisterBits < BlockBits)
    return nullptr;
  return mapPieces(Packed->graph(), Packed, Factor * RegisterBits,
                   [&](ArrayRef<Node *> Square) {
                     return transposed(Square[0], Factor, Index, RegisterBits);
                   });
}
