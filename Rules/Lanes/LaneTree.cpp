#include "Rules/Lanes/LaneTree.h"
#include "Core/Facts.h"
#include "Rules/Common/Gather.h"
#include "Rules/Common/Reshaper.h"

using namespace llvm;
using namespace recombine;

bool recombine::isSameLane(Node *A, Node *B) {
  // GlobalISel may convert one index afresh for each of its uses.
  while (A != B && A->isAny(ResizeOps) && !A->is(Op::AnyExt) &&
         B->is(A->Opcode) && A->Ty == B->Ty) {
    A = A->operand(0);
    B = B->operand(0);
  }
  return A == B || (A->splatValue() && B->splatValue() &&
                    APInt::isSameValue(*A->splatValue(), *B->splatValue()));
}

bool LaneTree::adopt(Node *Extract) {
  if (Extract->bits() < 8)
    return false;
  ValueType Source = Extract->operand(0)->Ty;
  if (isShuffle(Extract)) {
    // Any constant lane can be shuffled to any other.
    if (!trace({Extract}).isInVector() || (Leader && !isShuffle(Leader)))
      return false;
  } else if (Extract->constantOperand(1) && !Source.Scalable) {
    return false;
  } else if (Leader) {
    ValueType Lead = Leader->operand(0)->Ty;
    if (Source.withLanesOf(Lead) != Source ||
        !isSameLane(Extract->operand(1), Leader->operand(1)))
      return false;
  }
  Leader = Leader ? Leader : Extract;
  return true;
}

/// Returns whether N depends on a vector.
bool LaneTree::visit(Node *N, SmallDenseMap<Node *, bool, 16> &Seen,
                     unsigned &Budget) {
  if (!N->isAny(LanewiseOps | OpSet{Op::Extract, Op::Reduce}))
    return false;
  if (auto Known = Seen.find(N); Known != Seen.end())
    return Known->second;
  bool Depends = false;
  if (N->is(Op::Reduce) || (N->is(Op::Extract) && adopt(N))) {
    Leaves.push_back(N);
    HidesPoison |= N->is(Op::Reduce);
    Depends = true;
  } else if (N->isAny(LanewiseOps) && Budget) {
    --Budget;
    for (Node *Operand : N->operands())
      Depends |= visit(Operand, Seen, Budget);
    if (Depends) {
      Operations.insert(N);
      HidesPoison |= N->is(Op::Select) && !Seen.lookup(N->operand(0));
      Computes |= !N->isAny(ResizeOps);
    }
  }
  if (Depends && N->bits() >= 8) {
    NarrowestBits = std::min(NarrowestBits, N->bits());
    WidestBits = std::max(WidestBits, N->bits());
  }
  return Seen[N] = Depends;
}

std::optional<LaneTree> LaneTree::grow(Node *Root) {
  if (Root->Ty.isVector() || Root->bits() < 8)
    return std::nullopt;
  LaneTree Tree(Root);
  SmallDenseMap<Node *, bool, 16> Seen;
  unsigned Budget = MaxOperations;
  if (!Tree.visit(Root, Seen, Budget))
    return std::nullopt;
  // i < 4 ? a[i] + b[i] : 0 is sound for every i; one extract at the end is
  // not.
  if (Node *Lane = Tree.variableLane();
      Lane && Tree.HidesPoison &&
      rangeOf(Lane).getUnsignedMax().uge(Tree.Leader->operand(0)->lanes()))
    return std::nullopt;
  return Tree;
}

bool LaneTree::isMostlyScalar() const {
  SmallPtrSet<Node *, 8> Scalars;
  for (Node *Operation : Operations)
    for (Node *Operand : Operation->operands())
      if (!Operand->is(Op::Constant) && !Operations.contains(Operand) &&
          !is_contained(Leaves, Operand))
        Scalars.insert(Operand);
  return Scalars.size() >= Leaves.size();
}

bool LaneTree::readsComputedLane() const {
  return any_of(Leaves, [](Node *Leaf) {
    Lane From = trace({Leaf});
    return From && From.Source->isAny(LanewiseOps);
  });
}

/// X, if N is op(X, X moved down by so many lanes).
static Node *foldedBy(Node *N, unsigned Lanes) {
  if (!N->isAny(LanewiseOps) || N->operands().size() != 2)
    return nullptr;
  for (unsigned Own : {0, 1})
    if (trace({N->operand(!Own)}) == trace({N->operand(Own), Lanes}))
      return N->operand(Own);
  return nullptr;
}

bool LaneTree::readsReduction() const {
  return any_of(Leaves, [](Node *Leaf) {
    Lane From = trace({Leaf});
    Node *Pairs = From.isInVector() && !From.Index && From.Source->lanes() > 2
                      ? foldedBy(From.Source, 1)
                      : nullptr;
    return Pairs && foldedBy(Pairs, 2);
  });
}

bool LaneTree::readsOnlyMemory() const {
  return all_of(Leaves, [](Node *Leaf) {
    Node *Vector = Leaf->operand(0);
    return Vector->is(Op::Load) && all_of(Vector->users(), [](Node *User) {
             return User->is(Op::Extract);
           });
  });
}

Node *LaneTree::variableLane() const {
  return Leader && !isShuffle(Leader) ? Leader->operand(1) : nullptr;
}

class LaneTree::Vectorizer final : public Reshaper {
public:
  Vectorizer(const LaneTree &Tree, Context &Ctx, ValueType Model,
             unsigned PreferredBits)
      : Reshaper(Ctx.G, Model, PreferredBits), Tree(Tree), T(Ctx.T) {}

  LaneValue run() {
    Node *Vector = natural(Tree.Root);
    Node *Index = Tree.variableLane();
    return {Vector, Index ? Index : G.laneIndex(Position.value_or(0))};
  }

private:
  bool isLeaf(Node *N, unsigned /*Bits*/) override {
    return !Tree.Operations.contains(N);
  }

  Node *leaf(Node *N, unsigned Bits, Op Extension) override {
    if (N->is(Op::Extract) && is_contained(Tree.Leaves, N))
      return G.resize(aligned(N), Bits, Extension);
    return G.splat(G.resize(N, Bits, Extension), Model);
  }

  /// The vector that Extract reads, with that lane where the others have
  /// theirs.
  Node *aligned(Node *Extract) {
    if (!isShuffle(Extract)) {
      Node *Vector = Extract->operand(0);
      if (Vector->lanes() == Model.Lanes)
        return Vector;
      LaneList Padded(Model.Lanes);
      for (unsigned I = 0; I != Vector->lanes(); ++I)
        Padded[I] = {Vector, I};
      return gather(G, Vector->Ty, Padded);
    }
    Lane From = trace({Extract});
    if (!Position)
      Position = From.Index % Model.Lanes;
    LaneList Lanes(Model.Lanes);
    Lanes[*Position] = From;
    if (From.Index % Model.Lanes != *Position)
      Lanes.assign(Model.Lanes, From);
    return gather(G, Extract->Ty, Lanes);
  }

  /// Logic does not care about lanes, and some targets have none this narrow.
  Node *binary(Op Opcode, Node *A, Node *B) override {
    constexpr unsigned WordBits = 32;
    Node *Plain = G.binary(Opcode, A, B);
    if (!Plain->isAny(LogicOps) || A->bits() >= WordBits ||
        A->Ty.totalBits() % WordBits || T.cost(Plain) == T.registersFor(A->Ty))
      return Plain;
    Node *Left = G.bitcastToLanes(A, WordBits);
    return G.bitcast(G.binary(Opcode, Left, G.bitcastToLanes(B, WordBits)),
                     A->Ty);
  }

  const LaneTree &Tree;
  const Target &T;

  std::optional<unsigned> Position;
};

SmallVector<unsigned, 3> LaneTree::preferredWidths() const {
  SmallVector<unsigned, 3> Widths = {0};
  for (unsigned Bits = PowerOf2Ceil(NarrowestBits); Bits < WidestBits;
       Bits *= 2)
    Widths.push_back(Bits);
  return Widths;
}

SmallVector<LaneValue, 4> LaneTree::vectorize(Context &Ctx,
                                              ValueType Model) const {
  SmallVector<LaneValue, 4> Ways;
  for (unsigned Bits : preferredWidths())
    Ways.push_back(Vectorizer(*this, Ctx, Model, Bits).run());
  return Ways;
}

SmallVector<LaneValue, 4> LaneTree::vectorize(Context &Ctx) const {
  if (!Leader)
    return {};
  ValueType Source =
      variableLane() ? Leader->operand(0)->Ty : trace({Leader}).Source->Ty;
  unsigned Most = PowerOf2Ceil(Source.Lanes);
  // With one leaf, as many extracts remain as there were.
  if (variableLane() && Most != Source.Lanes && Leaves.size() == 1)
    return {};
  if (variableLane())
    return vectorize(Ctx, Source.withLanes(Most));

  // Only the part of the vector around a constant lane has to be computed.
  constexpr unsigned LeastUsefulBits = 128;
  unsigned PartBits = std::min(LeastUsefulBits, Ctx.T.machine().VectorBits);
  auto LanesFor = [&](unsigned Bits) {
    return std::clamp<unsigned>(PartBits / PowerOf2Ceil(Bits), 2, Most);
  };
  SmallVector<LaneValue, 4> Ways;
  for (unsigned Lanes = LanesFor(WidestBits); Lanes <= LanesFor(NarrowestBits);
       Lanes *= 2)
    append_range(Ways, vectorize(Ctx, Source.scalar().withLanes(Lanes)));
  return Ways;
}
