// Finds what each iteration adds to a value that the loop carries.

#include "Rules/Loops/Body.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;
using namespace recombine;

APInt recombine::identityOf(Op Opcode, unsigned Bits) {
  if (Opcode == Op::SMin || Opcode == Op::SMax)
    return Opcode == Op::SMin ? APInt::getSignedMaxValue(Bits)
                              : APInt::getSignedMinValue(Bits);
  return Opcode == Op::And || Opcode == Op::UMin ? APInt::getAllOnes(Bits)
                                                 : APInt(Bits, 0);
}

namespace {

/// Takes a reduction's running result out of its next one.
class Splitter {
public:
  explicit Splitter(Reduction &Into) : Into(Into), G(Into.Running->graph()) {}

  bool split() {
    Into.Opcode = Op::Opaque;
    Into.Operand = rest(Into.Operand);
    return Into.Operand && !Failed;
  }

private:
  bool depends(Node *N) {
    if (N->exists() || N == Into.Running)
      return N == Into.Running;
    if (auto Known = Depends.find(N); Known != Depends.end())
      return Known->second;
    bool Result =
        any_of(N->operands(), [&](Node *From) { return depends(From); });
    return Depends[N] = Result;
  }

  Node *orIdentity(Node *N) {
    return N ? N
             : G.constant(Into.Running->Ty,
                          identityOf(Into.Opcode, Into.Running->bits()));
  }

  /// Null stands for the identity.
  Node *rest(Node *N) {
    if (auto Known = Rests.find(N); Known != Rests.end())
      return Known->second;
    Node *Result = N == Into.Running ? nullptr : computeRest(N);
    return Rests[N] = Result;
  }

  Node *computeRest(Node *N) {
    if (N->is(Op::Select) && !depends(N->operand(0)) && depends(N)) {
      Node *On = rest(N->operand(1)), *Off = rest(N->operand(2));
      return On || Off
                 ? G.select(N->operand(0), orIdentity(On), orIdentity(Off))
                 : nullptr;
    }
    Op Opcode = N->is(Op::Sub) ? Op::Add : N->Opcode;
    if (Into.Opcode == Op::Opaque)
      Into.Opcode = Opcode;
    if (Opcode != Into.Opcode ||
        !N->isAny(LogicOps | MinMaxOps | OpSet{Op::Add, Op::Sub}) ||
        depends(N->operand(0)) == depends(N->operand(1)) ||
        (N->is(Op::Sub) && depends(N->operand(1)))) {
      Failed = true;
      return nullptr;
    }
    bool Side = depends(N->operand(1));
    Node *Inner = rest(N->operand(Side)), *Other = N->operand(!Side);
    return Inner || N->is(Op::Sub)
               ? G.make(N->Opcode, N->Ty, {orIdentity(Inner), Other})
               : Other;
  }

  Reduction &Into;
  Graph &G;
  DenseMap<Node *, bool> Depends;
  DenseMap<Node *, Node *> Rests;
  bool Failed = false;
};

/// How many times a sum holds one Term. Nothing if it uses that in another way.
struct Counter {
  Node *Term;
  DenseMap<Node *, std::optional<uint64_t>> Known{};

  std::optional<uint64_t> operator()(Node *N) {
    if (N == Term || N->exists())
      return N == Term;
    if (auto Found = Known.find(N); Found != Known.end())
      return Found->second;
    std::optional<uint64_t> Count = compute(N);
    return Known[N] = Count;
  }

  std::optional<uint64_t> compute(Node *N) {
    if (all_of(N->operands(), [&](Node *From) { return (*this)(From) == 0U; }))
      return 0;
    std::optional<uint64_t> First = (*this)(N->operand(0)),
                            Second = (*this)(N->operands().back());
    if (!First || !Second)
      return std::nullopt;
    if (N->isAny({Op::Add, Op::Sub}))
      return N->is(Op::Add) ? *First + *Second : *First - *Second;
    if (N->is(Op::Shl) && N->shiftAmount())
      return *First << *N->shiftAmount();
    if (N->is(Op::Mul) && N->constantOperand(1))
      return *First * N->constantOperand(1)->getZExtValue();
    return std::nullopt;
  }
};

} // namespace

/// As the second sum of a checksum takes in the first.
static void follow(Reduction &Sum, ArrayRef<Reduction> All, unsigned Other) {
  Node *Term = All[Other].Running;
  std::optional<uint64_t> Count = Counter{Term}(Sum.Operand);
  if (Sum.Opcode != Op::Add || All[Other].Opcode != Op::Add || Sum.Followed ||
      Term->Ty != Sum.Running->Ty || !Count.value_or(0))
    return;
  Sum.Followed = Other;
  Sum.Weight = static_cast<int64_t>(*Count);
  Sum.Operand = Rewriter{[&](Node *N) {
    return N == Term ? N->graph().constant(N->Ty, 0) : nullptr;
  }}(Sum.Operand);
}

static void split(MutableArrayRef<Reduction> All) {
  const SmallVector<Reduction, 2> Whole(All);
  auto KeepOrder = [&](unsigned I) {
    All[I] = Whole[I];
    All[I].Opcode = Op::Opaque;
  };
  for (unsigned I = 0; I != All.size(); ++I)
    if (!Splitter(All[I]).split())
      KeepOrder(I);
  auto Needs = [&](unsigned I, unsigned Other) {
    return involves(All[I].Operand,
                    [&](Node *N) { return N == All[Other].Running; });
  };
  for (unsigned I = 0; I != All.size(); ++I)
    for (unsigned Other = 0; Other != All.size(); ++Other)
      if (Needs(I, Other))
        follow(All[I], All, Other);
  // Only an ordered reduction has a result in each iteration.
  for (bool Changed = true; std::exchange(Changed, false);)
    for (unsigned I = 0; I != All.size(); ++I)
      for (unsigned Other = 0; Other != All.size(); ++Other)
        if (!(All[I].isOrdered() && All[Other].isOrdered()) &&
            (Needs(I, Other) ||
             (All[I].Followed == Other &&
              (All[Other].isOrdered() || All[Other].Followed)))) {
          KeepOrder(I);
          KeepOrder(Other);
          Changed = true;
        }
}

void recombine::splitReductions(Body &Code) {
  MutableArrayRef<Reduction> All = Code.Reductions;
  // The first round only finds out which are ordered.
  SmallVector<Reduction, 2> Tried(All);
  split(Tried);
  SmallVector<Reduction, 2> Sorted;
  for (bool IsOrdered : {false, true})
    for (auto [Each, Outcome] : zip(All, Tried))
      if (Outcome.isOrdered() == IsOrdered)
        Sorted.push_back(Each);
  copy(Sorted, All.begin());
  split(All);

  DenseMap<Node *, bool> Waits;
  for (const Reduction &Each : All)
    Waits[Each.Running] = true;
  SmallSetVector<Node *, 4> Feeds;
  auto Visit = [&](this auto &Self, Node *N) -> bool {
    if (N->exists() || Waits.contains(N))
      return Waits.lookup(N);
    bool Any = false;
    for (Node *From : N->operands())
      Any |= Self(From);
    for (Node *From : N->operands())
      if (Any && !Waits.lookup(From))
        Feeds.insert(From);
    return Waits[N] = Any;
  };
  for (const Reduction &Each : All)
    if (Each.isOrdered() && !Visit(Each.Operand))
      Feeds.insert(Each.Operand);
  copy_if(Feeds, std::back_inserter(Code.Feeds), [&](Node *Feed) {
    return involves(
        Feed, [&](Node *N) { return N == Code.Index || N->is(Op::Reload); });
  });
}
