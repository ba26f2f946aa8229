#include "Rules/Fields/FieldPlans.h"
#include "Rules/Common/Gather.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace llvm;
using namespace recombine;

Node *
recombine::shuffleInWords(Context &Ctx, Node *A, Node *B, unsigned WordBits,
                          function_ref<unsigned(unsigned, unsigned)> Index) {
  Graph &G = Ctx.G;
  unsigned PieceBits = std::max(Ctx.T.machine().VectorBits, WordBits);
  return mapPieces(G, {A, B}, PieceBits, [&](ArrayRef<Node *> Pieces) {
    unsigned Count = Pieces[0]->lanes();
    return Ctx.T.shuffle(
        Pieces, maskOf(Count, [&](unsigned I) { return Index(I, Count); }));
  });
}

Node *recombine::reorderFields(Context &Ctx, Node *Packed,
                               ArrayRef<std::optional<unsigned>> Sources) {
  unsigned Factor = Sources.size();
  return shuffleInWords(Ctx, Packed, Ctx.G.constant(Packed->Ty, 0),
                        Factor * Packed->bits(),
                        [&](unsigned I, unsigned Count) {
                          std::optional<unsigned> From = Sources[I % Factor];
                          return From ? I / Factor * Factor + *From : Count + I;
                        });
}

static Node *isolate(Context &Ctx, const Field &From, Op Extension,
                     Isolate How) {
  Graph &G = Ctx.G;
  unsigned WordBits = From.wordBits();
  if (How == Isolate::Shuffle && Extension == Op::ZExt &&
      !From.Packed->Ty.Scalable) {
    SmallVector<std::optional<unsigned>, 8> Sources(From.Factor);
    (G.isBigEndian() ? Sources.back() : Sources.front()) = From.Index;
    return G.bitcastToLanes(
        reorderFields(Ctx, G.bitcastToLanes(From.Packed, From.bits()), Sources),
        WordBits);
  }

  Node *Words = G.bitcastToLanes(From.Packed, WordBits);
  unsigned Spare = WordBits - From.bits();
  if (Extension == Op::SExt || (How == Isolate::TwoShifts && From.position()))
    return G.binary(Extension == Op::SExt ? Op::AShr : Op::LShr,
                    G.binary(Op::Shl, Words, Spare - From.position()), Spare);
  return G.extendInPlace(G.binary(Op::LShr, Words, From.position()),
                         From.bits(), Extension);
}

/// The same field, in words without the half that it is not in.
static Field halve(Context &Ctx, const Field &From, Halve How) {
  Graph &G = Ctx.G;
  unsigned HalfBits = From.wordBits() / 2, PerHalf = From.Factor / 2;
  if (How == Halve::Alternate)
    return {
        halve(Ctx, {From.Packed, 2, From.Index % 2}, Halve::Truncate).Packed,
        PerHalf, From.Index / 2};
  Field Half{G.bitcastToLanes(From.Packed, HalfBits), 2, From.Index / PerHalf};
  Node *Kept = nullptr;
  if (How == Halve::Shuffle && !Half.Packed->Ty.Scalable) {
    Kept = mapHalves(Half.Packed,
                     std::max(Ctx.T.machine().VectorBits, From.wordBits()),
                     [&](Node *Low, Node *High) {
                       return Ctx.T.shuffle(
                           {Low, High}, maskOf(Low->lanes(), [&](unsigned I) {
                             return 2 * I + Half.Index;
                           }));
                     });
  } else {
    // A truncation may be cheaper when its operand is extended one way.
    Kept = Ctx.cheapest(map_to_vector(
        ArrayRef{Op::AnyExt, Op::ZExt, Op::SExt}, [&](Op Extension) {
          return G.resize(isolate(Ctx, Half, Extension, Isolate::ShiftAndMask),
                          HalfBits);
        }));
  }
  return {G.bitcastToLanes(Kept, From.bits()), PerHalf, From.Index % PerHalf};
}

SmallVector<ReadStyle> recombine::readStyles(const Field &From, unsigned Bits) {
  SmallVector<ReadStyle> Styles;
  // First, so as to win a tie: for a widening multiplication, LLVM would narrow
  // a masked field again.
  if (Bits == 2 * From.bits())
    Styles.push_back({Isolate::ShiftAndMask, Halve::Shuffle, From.bits()});
  for (Isolate How :
       {Isolate::ShiftAndMask, Isolate::TwoShifts, Isolate::Shuffle})
    Styles.push_back({How});
  if (Bits > From.wordBits())
    Styles.push_back({Isolate::InWiderWords});
  for (Halve How : {Halve::Truncate, Halve::Shuffle}) {
    if (Bits < From.wordBits() && Bits > From.bits())
      Styles.push_back({Isolate::ShiftAndMask, How, Bits});
    Styles.push_back({Isolate::ShiftAndMask, How, From.bits()});
  }
  if (From.Factor > 2 && Bits < From.wordBits())
    Styles.push_back({Isolate::ShiftAndMask, Halve::Alternate, Bits});
  return Styles;
}

static Node *readAsTargetDoes(Context &Ctx, const Field &From, unsigned Bits,
                              Op Extension) {
  if (From.Packed->Ty.Scalable)
    return nullptr;
  Node *Packed = Ctx.G.bitcastToLanes(From.Packed, From.bits());
  Node *Found = nullptr;
  if (Bits < From.wordBits())
    Found = Ctx.T.separate(Packed, From.Factor, From.Index);
  else if (From.Factor == 2 && !From.position() && Extension == Op::SExt)
    Found = Ctx.T.signExtendLowHalves(Packed);
  return Found ? Ctx.G.resize(Found, Bits, Extension) : nullptr;
}

Node *recombine::readField(Context &Ctx, const Field &From, unsigned Bits,
                           Op Extension, ReadStyle Style) {
  if (From.Factor == 1)
    return Ctx.G.resize(From.Packed, Bits, Extension);
  if (Node *Own = Style.IsTargetsOwn
                      ? readAsTargetDoes(Ctx, From, Bits, Extension)
                      : nullptr)
    return Own;
  if (From.wordBits() > Style.WordBits)
    return readField(Ctx, halve(Ctx, From, Style.Halving), Bits, Extension,
                     Style);
  if (Style.Isolation == Isolate::InWiderWords && Bits > From.wordBits()) {
    Graph &G = Ctx.G;
    Node *Wider = G.resize(G.bitcastToLanes(From.Packed, From.wordBits()), Bits,
                           Op::ZExt);
    return G.extendInPlace(G.binary(Op::LShr, Wider, From.position()),
                           From.bits(), Extension);
  }
  return Ctx.G.resize(isolate(Ctx, From, Extension, Style.Isolation), Bits,
                      Extension);
}

Node *recombine::readField(Context &Ctx, const Field &From, unsigned Bits,
                           Op Extension) {
  return Ctx.cheapest(
      map_to_vector(readStyles(From, Bits), [&](ReadStyle Each) {
        return readField(Ctx, From, Bits, Extension, Each);
      }));
}

Node *recombine::mergeFields(Context &Ctx, Node *Low, Node *High,
                             unsigned Bits) {
  Graph &G = Ctx.G;
  // One field may be poison while its neighbour is not.
  Low = G.freeze(Low);
  High = G.freeze(High);
  Node *Raised = G.binary(Op::Shl, High, Bits);
  Node *ByMasks =
      G.binary(Op::Or, G.extendInPlace(Low, Bits, Op::ZExt), Raised);
  if (Low->Ty.Scalable)
    return ByMasks;

  unsigned Lower = G.isBigEndian();
  auto Weave = [&](Node *Second, unsigned FromSecond) {
    Node *Woven = shuffleInWords(
        Ctx, G.bitcastToLanes(Low, Bits), G.bitcastToLanes(Second, Bits),
        Low->bits(), [&](unsigned I, unsigned Count) {
          return I % 2 == Lower ? I : Count + I / 2 * 2 + FromSecond;
        });
    return G.bitcastToLanes(Woven, Low->bits());
  };
  return Ctx.cheapest({ByMasks, Weave(High, Lower), Weave(Raised, !Lower)});
}
