#include "Core/VectorUnit.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace llvm;
using namespace recombine;

void ShuffleTable::addForLanes(unsigned Bits, function_ref<int(int, int)> Pick,
                               Cost Price) {
  int Bytes = static_cast<int>(Bits / 8);
  ShufflePattern &New = Patterns.emplace_back();
  New.Price = Price;
  New.LaneBits = Bits;
  for (int I = 0; I != BlockBytes; ++I) {
    int Lane = Pick(I / Bytes, BlockBytes / Bytes);
    New.From[I] = Lane < 0 ? ShufflePattern::Zero : Lane * Bytes + I % Bytes;
  }
}

static int zipped(int I, int Count, int Half) {
  return I % 2 * Count + I / 2 + Half * Count / 2;
}

void ShuffleTable::addZips() {
  for (unsigned Bits : {64, 32, 16, 8})
    for (int Half : {0, 1})
      addForLanes(Bits,
                  [&](int I, int Count) { return zipped(I, Count, Half); });
}

void ShuffleTable::addShifts() {
  for (int Size : {2, 4, 8})
    for (int By = 1 - Size; By != Size; ++By) {
      if (!By)
        continue;
      addForLanes(8, [&](int I, int) {
        return I % Size + By >= 0 && I % Size + By < Size ? I + By : -1;
      });
      Patterns.back().Opcode = By < 0 ? Op::Shl : Op::LShr;
      Patterns.back().LaneBits = 8 * Size;
      Patterns.back().Amount = 8 * std::abs(By);
    }
}

void ShuffleTable::addExtracts() {
  for (int By = 1; By != BlockBytes; ++By)
    addForLanes(8, [&](int I, int) { return I + By; });
}

Node *VectorUnit::as(Node *V, ValueType Ty) const {
  while (V->is(Op::Bitcast) && !V->exists() && V->Ty != Ty)
    V = V->operand(0);
  return G.bitcast(V, Ty);
}

Node *VectorUnit::fence(Node *V) const {
  // GlobalISel has no fence, and merges little.
  if (T.machine().GlobalISel)
    return V;
  ValueType Floats{ValueType::Float, false, 32, V->Ty.totalBits() / 32};
  return G.make(Op::Fence, Floats, as(V, Floats));
}

Node *VectorUnit::shuffle(Node *A, Node *B, ArrayRef<int> Mask, Cost Price) {
  int Count = static_cast<int>(Mask.size()), All = Count * Blocks;
  ValueType Ty = lanes(BlockBits / Count);
  SmallVector<int, 64> Whole;
  for (int First = 0; First != All; First += Count)
    for (int Lane : Mask)
      Whole.push_back(First + Lane / Count * All + Lane % Count);
  return fence(priced(
      G.make({Op::Shuffle, Ty, 0, 0, Whole}, {as(A, Ty), as(B, Ty)}), Price));
}

Node *VectorUnit::apply(const ShufflePattern &Pattern, Node *A, Node *B) {
  unsigned Bits = Pattern.LaneBits;
  if (Pattern.Opcode == Op::Trunc)
    return narrow(A, B, Bits,
                  Pattern.NeedsZeros ? Saturation::Unsigned : Saturation::None);
  if (Pattern.Opcode != Op::Shuffle)
    return G.binary(Pattern.Opcode, as(A, Bits), Pattern.Amount);
  int Bytes = static_cast<int>(Bits / 8);
  SmallVector<int, BlockBytes> Mask;
  for (int I = 0; I != BlockBytes; I += Bytes) {
    bool IsZero = Pattern.From[I] == ShufflePattern::Zero;
    B = IsZero ? constant(Bits, 0) : B;
    Mask.push_back((IsZero ? BlockBytes : Pattern.From[I]) / Bytes);
  }
  return shuffle(A, B, Mask, Pattern.Price);
}

VectorUnit::Pair VectorUnit::zip(Node *A, Node *B, unsigned Bits) {
  int Count = static_cast<int>(BlockBits / Bits);
  auto Half = [&](int Which) {
    return shuffle(A, B, map_to_vector<BlockBytes>(seq(Count), [&](int I) {
                     return zipped(I, Count, Which);
                   }));
  };
  return {Half(0), Half(1)};
}

Node *VectorUnit::selectBits(Node *Mask, Node *On, Node *Off) {
  Node *Change = priced(binary(Op::Xor, 8, On, Off), 0);
  return priced(
      binary(Op::Xor, 8, priced(binary(Op::And, 8, Change, Mask), 0), Off),
      shuffles().BlendPrices[0]);
}

Node *VectorUnit::addOrSubtract(Node *Sum, Node *Difference,
                                ArrayRef<bool> Adds) {
  SmallVector<int, 8> Mask;
  for (auto [I, Each] : enumerate(Adds))
    Mask.push_back(static_cast<int>(I + Each * Adds.size()));
  return blend(Difference, Sum, Mask, shuffles().BlendPrices[2]);
}

Node *VectorUnit::blockOf(ArrayRef<int64_t> Bytes, unsigned First) const {
  SmallVector<int64_t, BlockBytes> Block(
      Bytes.drop_front(First).take_front(BlockBytes));
  Block.resize(BlockBytes);
  return constant(8, Block);
}

Node *VectorUnit::priced(Node *N, Cost Price) {
  Prices[N] = Price;
  return N;
}

VectorUnit::Entry *VectorUnit::entryFor(Node *N) {
  if (Entry *Known = Entries.lookup(N))
    return Known;
  Entry New{0, N->exists() || !N->isAny({Op::Reload, Op::Opaque})};
  SmallVector<Entry *, 4> Operands;
  if (!N->exists())
    for (Node *From : N->operands()) {
      Operands.push_back(entryFor(From));
      New.IsInvariant &= Operands.back()->IsInvariant;
    }
  // An invariant takes up a register, or else a load.
  constexpr Cost Held = 0.375;
  if (New.IsInvariant)
    New.Own = N->Ty.isVector() ? Held : 0;
  else if (auto Fixed = Prices.find(N); Fixed != Prices.end())
    New.Own = Fixed->second;
  else if (!N->isAny({Op::Bitcast, Op::Fence, Op::Freeze}))
    New.Own = T.cost(N).value_or(-1);
  if (!New.IsInvariant)
    New.Operands = ArrayRef(Operands).copy(Arena);
  return Entries[N] = new (Arena) Entry(New);
}

Cost VectorUnit::addUp(Entry *Root) const {
  if (std::exchange(Root->Visit, Visit) == Visit)
    return 0;
  Cost Sum = Root->Own < 0 ? HUGE_VAL : Root->Own;
  for (Entry *From : Root->Operands)
    Sum += addUp(From);
  return Sum;
}

std::optional<Cost> VectorUnit::costOf(ArrayRef<Node *> Values) {
  ++Visit;
  Cost Sum = 0;
  for (Node *Each : Values)
    Sum += Each ? addUp(entryFor(Each)) : HUGE_VAL;
  return Values.empty() || Sum == HUGE_VAL ? std::nullopt : std::optional(Sum);
}
