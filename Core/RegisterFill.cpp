#include "Core/RegisterFill.h"
#include "Core/LaneTrace.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/Analysis/VectorUtils.h"

using namespace llvm;
using namespace recombine;

bool RegisterFill::follows(function_ref<unsigned(unsigned)> Expected) const {
  return all_of(enumerate(Mask), [&](auto Entry) {
    return Entry.value() < 0 ||
           Entry.value() % Capacity == Expected(Entry.index()) % Capacity;
  });
}

bool RegisterFill::hasStride(unsigned N) const {
  int First = *find_if(Mask, [](int Lane) { return Lane >= 0; });
  return follows([&](unsigned I) { return First + I * N; });
}

bool RegisterFill::crosses(unsigned BlockBits) const {
  unsigned Block = BlockBits / LaneBits;
  return any_of(enumerate(Mask), [&](auto Entry) {
    return Entry.value() >= 0 &&
           Entry.value() % Capacity / Block != Entry.index() / Block;
  });
}

bool RegisterFill::isBroadcast() const {
  return !HasConstants && !Scalars && getSplatIndex(Mask) >= 0;
}

RegisterFill RegisterFill::widened() const {
  RegisterFill Wide = *this;
  SmallVector<int, 16> Halved;
  while (!Scalars && Wide.LaneBits < ValueType::MaxBits && Wide.Capacity > 1 &&
         Wide.Mask.size() > 1 && widenShuffleMaskElts(2, Wide.Mask, Halved)) {
    Wide.Mask = Halved;
    Wide.LaneBits *= 2;
    Wide.Capacity /= 2;
  }
  return Wide;
}

static RegisterFill describeFill(ArrayRef<Lane> Lanes, unsigned LaneBits,
                                 unsigned Capacity) {
  RegisterFill Fill;
  Fill.LaneBits = LaneBits;
  Fill.Capacity = Capacity;
  SmallSetVector<std::pair<Node *, unsigned>, 8> Registers;
  SmallPtrSet<Node *, 8> Scalars;
  for (Lane From : Lanes) {
    if (!From.isInVector()) {
      Fill.Mask.push_back(From ? RegisterFill::NotFromVector
                               : RegisterFill::Undefined);
      Fill.HasConstants |= From.isConstant();
      if (From && !From.isConstant())
        Scalars.insert(From.Source);
      continue;
    }
    std::pair Register(From.Source, From.Index / Capacity);
    Registers.insert(Register);
    Fill.SourceBits = std::max(Fill.SourceBits, From.Source->Ty.totalBits());
    unsigned Number = find(Registers, Register) - Registers.begin();
    Fill.Mask.push_back(
        static_cast<int>(Number * Capacity + From.Index % Capacity));
  }
  Fill.SourceRegisters = Registers.size();
  Fill.Scalars = Scalars.size();
  Fill.LoadedScalars = count_if(Scalars, [](Node *N) { return N->isLoaded(); });
  return Fill;
}

SmallVector<RegisterFill, 2> recombine::describeFills(Node *Move,
                                                      unsigned RegisterBits) {
  // The result of a deinterleave is paid for already, and lies in its own
  // register.
  LaneList All;
  for (unsigned I = 0; I != Move->lanes(); ++I)
    All.push_back(trace({Move, I}, {Op::Stride}));
  unsigned LaneBits = std::max(Move->bits(), 8U);
  unsigned Capacity = std::max(RegisterBits / LaneBits, 1U);
  SmallVector<RegisterFill, 2> Fills;
  ArrayRef<Lane> Previous;
  for (ArrayRef<Lane> Rest = All; !Rest.empty();) {
    ArrayRef<Lane> Next = Rest.take_front(Capacity);
    // A broadcast into several registers is made once.
    if (Next != Previous)
      Fills.push_back(describeFill(Next, LaneBits, Capacity));
    Rest = Rest.drop_front(Next.size());
    Previous = Next;
  }
  return Fills;
}
