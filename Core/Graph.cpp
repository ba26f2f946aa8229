#include "Core/Graph.h"
#include "Core/Facts.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace llvm;
using namespace recombine;

Node *Graph::allocate(const Step &What) {
  Node *N = new (Arena) Node(*this, What);
  if (!N->Mask.empty())
    N->Mask = N->Mask.copy(Arena);
  // No lane is wider than 64 bits, so these APInts own no memory.
  if (!N->Values.empty())
    N->Values = N->Values.copy(Arena);
  return N;
}

Node *Graph::read(Handle Value) {
  ++Effort;
  Node *&N = Existing[Value];
  if (N)
    return N;
  Description What;
  Source.describe(Value, What);
  What.Mask = What.MaskStorage;
  What.Values = What.ValueStorage;
  if (all_equal(What.Values))
    What.Values = What.Values.take_front();
  N = allocate(What);
  N->Origin = Value;
  N->UnreadOperands = ArrayRef(What.Operands).copy(Arena);
  return N;
}

ArrayRef<Node *> Graph::readAll(ArrayRef<Handle> Values) {
  Node **Nodes = Arena.Allocate<Node *>(Values.size());
  transform(Values, Nodes, [&](Handle H) { return read(H); });
  return {Nodes, Values.size()};
}

void Graph::clear() {
  Existing.clear();
  Proposed.clear();
  Locations.clear();
  LoadGroups.clear();
  Ranges.clear();
  WellDefined.clear();
  Arena.Reset();
}

Node *Graph::make(const Step &What, ArrayRef<Node *> Operands) {
  ++Effort;
  Node Key(*this, What);
  Key.Operands = Operands;
  FoldingSetNodeID ID;
  Key.Profile(ID);
  void *Position = nullptr;
  if (Node *Twin = Proposed.FindNodeOrInsertPos(ID, Position))
    return Twin;
  Node *N = allocate(What);
  N->Operands = Operands.copy(Arena);
  Proposed.InsertNode(N, Position);
  return N;
}

Node *Graph::remake(Node *Model, ValueType Ty, ArrayRef<Node *> Operands) {
  if (Model->isAny(ResizeOps))
    return resize(Operands[0], Ty.Bits, Model->Opcode);
  Step What = *Model;
  What.Ty = Ty;
  What.Flags &= FloatFlags;
  return make(What, Operands);
}

Node *Graph::constant(ValueType Ty, ArrayRef<APInt> Values) {
  if (all_equal(Values))
    Values = Values.take_front();
  return make({Op::Constant, Ty, 0, 0, {}, Values});
}

Node *Graph::constant(ValueType Ty, uint64_t Value) {
  return constant(Ty, APInt(64, Value).trunc(Ty.Bits));
}

Node *Graph::repeating(ValueType Ty, ArrayRef<int64_t> Pattern) {
  SmallVector<APInt> Values;
  for (unsigned I = 0; I != Ty.Lanes; ++I)
    Values.push_back(APInt(64, Pattern[I % Pattern.size()]).trunc(Ty.Bits));
  return constant(Ty, Values);
}

static bool isIdentity(Op Opcode, Node *Operand) {
  const APInt *Value = Operand->splatValue();
  if (!Value)
    return false;
  if (Opcode == Op::And)
    return Value->isAllOnes();
  if (Opcode == Op::Mul)
    return Value->isOne();
  constexpr OpSet IgnoringZero =
      ShiftOps | OpSet{Op::Add, Op::Sub, Op::Or, Op::Xor, Op::PtrAdd};
  return Value->isZero() && IgnoringZero.contains(Opcode);
}

static std::optional<APInt> fold(Op Opcode, const APInt &A, const APInt &B) {
  switch (Opcode) {
  case Op::And:
    return A & B;
  case Op::Or:
    return A | B;
  case Op::Xor:
    return A ^ B;
  case Op::Add:
    return A + B;
  case Op::Sub:
    return A - B;
  case Op::Mul:
    return A * B;
  case Op::Shl:
    return A.shl(B);
  case Op::LShr:
    return A.lshr(B);
  case Op::AShr:
    return A.ashr(B);
  default:
    return std::nullopt;
  }
}

Node *Graph::binary(Op Opcode, Node *A, Node *B) {
  if (ModularOps.contains(Opcode) && Opcode != Op::Sub && A->is(Op::Constant))
    std::swap(A, B);
  if (isIdentity(Opcode, B))
    return A;
  if (const APInt *Value = B->splatValue())
    if (Value->isZero() ? Opcode == Op::And || Opcode == Op::Mul
                        : Value->isAllOnes() && Opcode == Op::Or)
      return B;
  if (A->splatValue() && B->splatValue())
    if (auto Value = fold(Opcode, *A->splatValue(), *B->splatValue()))
      return constant(A->Ty, *Value);
  return make(Opcode, A->Ty, {A, B});
}

Node *Graph::complement(Node *A) {
  Node *Inner = A->complemented();
  return Inner ? Inner : binary(Op::Xor, A, UINT64_MAX);
}

Node *Graph::compare(unsigned Predicate, Node *A, Node *B) {
  return make({Op::Compare, A->Ty.withBits(1), 0, Predicate}, {A, B});
}

Node *Graph::extendInPlace(Node *V, unsigned Bits, Op Extension) {
  if (Extension == Op::AnyExt || fitsIn(V, Bits, Extension == Op::SExt))
    return V;
  if (Extension == Op::ZExt)
    return binary(Op::And, V, maskTrailingOnes<uint64_t>(Bits));
  unsigned Spare = V->bits() - Bits;
  return binary(Op::AShr, binary(Op::Shl, V, Spare), Spare);
}

Node *Graph::resize(Node *V, unsigned Bits, Op Extension) {
  if (V->bits() == Bits)
    return V;
  ValueType Ty = V->Ty.withBits(Bits);
  bool Narrows = Bits < V->bits();
  if (V->is(Op::Constant))
    return constant(Ty, map_to_vector(V->Values, [&](const APInt &Value) {
                      return Extension == Op::SExt ? Value.sextOrTrunc(Bits)
                                                   : Value.zextOrTrunc(Bits);
                    }));
  if (V->is(Op::Trunc) && (Narrows || Extension == Op::AnyExt) &&
      Bits <= V->operand(0)->bits())
    return resize(V->operand(0), Bits);
  if (V->isAny(ExtendOps) &&
      (Narrows || V->is(Extension) || Extension == Op::AnyExt))
    return resize(V->operand(0), Bits, V->Opcode);
  return make(Narrows ? Op::Trunc : Extension, Ty, V);
}

Node *Graph::bitcast(Node *V, ValueType Ty) {
  if (V->Ty == Ty)
    return V;
  // Going back through a split of lanes loses nothing; a merge spreads poison.
  if (V->is(Op::Bitcast) && V->operand(0)->Ty.Element != ValueType::Other &&
      (V->operand(0)->bits() >= V->bits() || isWellDefined(V)))
    return bitcast(V->operand(0), Ty);
  if (const APInt *Value = V->splatValue()) {
    if (Ty.Bits >= V->bits())
      return constant(Ty, APInt::getSplat(Ty.Bits, *Value));
    if (Value->isSplat(Ty.Bits))
      return constant(Ty, Value->trunc(Ty.Bits));
  }
  return make(Op::Bitcast, Ty, V);
}

Node *Graph::bitcastToLanes(Node *V, unsigned Bits) {
  Node *Whole = V->is(Op::Bitcast) ? V->operand(0) : V;
  bool Merges = Bits > V->bits() && Bits > Whole->bits();
  return bitcast(Merges ? freeze(V) : V, V->Ty.dividedInto(Bits));
}

Node *Graph::freeze(Node *V) {
  return isWellDefined(V) ? V : make(Op::Freeze, V->Ty, V);
}

Node *Graph::splat(Node *Scalar, ValueType Model) {
  ValueType Ty = Scalar->Ty.withLanesOf(Model);
  if (const APInt *Value = Scalar->splatValue())
    return constant(Ty, *Value);
  return make(Op::Splat, Ty, Scalar);
}

Node *Graph::extract(Node *V, Node *Lane) {
  return make(Op::Extract, V->Ty.scalar(), {V, Lane});
}

Node *Graph::shuffle(ArrayRef<Node *> Sources, ArrayRef<int> Mask) {
  ValueType Ty = Sources[0]->Ty;
  int First = Mask[0];
  unsigned Count = Mask.size();
  bool IsRun = First >= 0 && First % Count == 0 && First + Count <= Ty.Lanes &&
               all_of(enumerate(Mask), [&](auto Lane) {
                 return Lane.value() == First + static_cast<int>(Lane.index());
               });
  if (IsRun && !Ty.Scalable)
    return subvector(Sources[0], First, Count);
  return make({Op::Shuffle, Ty.withLanes(Count), 0, 0, Mask}, Sources);
}

Node *Graph::subvector(Node *V, unsigned First, unsigned Lanes) {
  if (Lanes == V->lanes())
    return V;
  ValueType Ty = V->Ty.withLanes(Lanes);
  if (V->is(Op::Constant))
    return constant(Ty, V->splatValue() ? V->Values
                                        : V->Values.slice(First, Lanes));
  if (V->is(Op::Concat)) {
    unsigned Part = V->operand(0)->lanes();
    if (Part % Lanes == 0)
      return subvector(V->operand(First / Part), First % Part, Lanes);
    if (Lanes % Part == 0)
      return concat(V->operands().slice(First / Part, Lanes / Part));
  }
  // Targets handle the wider lanes better, and pieces tend to return to them.
  if (Node *Wide = V->is(Op::Bitcast) && !V->exists() ? V->operand(0) : nullptr;
      Wide && Wide->Ty.isFixedVector() && Wide->bits() > V->bits() &&
      Ty.totalBits() % Wide->bits() == 0) {
    unsigned Start = First * V->bits() / Wide->bits(),
             Count = Ty.totalBits() / Wide->bits();
    return bitcast(
        Count == 1 ? extract(Wide, Start) : subvector(Wide, Start, Count), Ty);
  }
  if (V->is(Op::Subvector) && (V->Imm + First) % Lanes == 0)
    return subvector(V->operand(0), V->Imm + First, Lanes);
  return make({Op::Subvector, Ty, 0, First}, V);
}

Node *Graph::concat(ArrayRef<Node *> Parts) {
  Node *Head = Parts[0];
  if (Parts.size() == 1)
    return Head;
  ValueType Ty = Head->Ty.withLanes(Head->lanes() * Parts.size());
  bool Rejoins = all_of(enumerate(Parts), [&](auto Part) {
    Node *N = Part.value();
    return N->is(Op::Subvector) && N->operand(0) == Head->operand(0) &&
           N->Imm == static_cast<int64_t>(Part.index() * Head->lanes());
  });
  if (Rejoins && Head->operand(0)->Ty == Ty)
    return Head->operand(0);
  if (Head->is(Op::Bitcast) && Head->operand(0)->bits() > Head->bits() &&
      all_of(Parts, [&](Node *Part) {
        return Part->is(Op::Bitcast) &&
               Part->operand(0)->Ty == Head->operand(0)->Ty;
      })) {
    auto Wide =
        map_to_vector(Parts, [](Node *Part) { return Part->operand(0); });
    return bitcast(
        Wide[0]->Ty.isVector()
            ? concat(Wide)
            : make(Op::Build, Wide[0]->Ty.withLanes(Wide.size()), Wide),
        Ty);
  }
  return make(Op::Concat, Ty, Parts);
}
