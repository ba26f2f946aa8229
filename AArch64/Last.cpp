// Takes the last element first, and then computes on one scalar.

#include "AArch64/AArch64Target.h"
#include "AArch64/SVEOps.h"
#include "AArch64/SVEPredicates.h"
#include "llvm/IR/IntrinsicsAArch64.h"

using namespace llvm;
using namespace recombine;

/// LLVM selects a negated scalar FMA as fnmadd, which gives a zero the other
/// sign. It has no such fault in vectors.
static Node *shieldFromNegation(Node *Scalar) {
  bool MayFuse = Scalar->is(Op::FMA) || (Scalar->isAny({Op::FAdd, Op::FSub}) &&
                                         Scalar->has(AllowContract));
  return MayFuse && !Scalar->has(NoSignedZeros)
             ? Scalar->graph().make(Op::Fence, Scalar->Ty, Scalar)
             : Scalar;
}

namespace {

/// An operation that keeps one lane of Vector, chosen by Predicate.
struct LastRead {
  Node *Root;
  Node *Predicate;
  Node *Vector;
  /// The result when no lane is active, if the operation has one.
  Node *Fallback;
  /// Whether it reads the lane after the last active one.
  bool IsAfter;
  /// Whether the result matters only when some lane is active.
  bool HasActiveLane;

  /// The number of the lane, if it is the same at every vector length.
  std::optional<unsigned> knownLane() const {
    std::optional<unsigned> Active = leadingActiveLanes(Predicate);
    if (!Active)
      return std::nullopt;
    if (*Active == 0 || *Active == AllLanes)
      return IsAfter ? std::optional(0U) : std::nullopt;
    unsigned Lane = *Active - !IsAfter;
    return Lane < Vector->lanes() ? std::optional(Lane) : std::nullopt;
  }
};

class Scalarizer {
public:
  explicit Scalarizer(const LastRead &Read)
      : G(Read.Root->graph()), Read(Read) {}

  Node *laneOf(Node *V) {
    if (Node *Known = Done.lookup(V))
      return Known;
    Node *Scalar = compute(V);
    return Done[V] = Scalar ? Scalar : readLane(V);
  }

  bool Computes = false;
  /// Whether it relied on there being an active lane.
  bool NeedsActiveLane = false;
  StringRef Obstacle;

private:
  Node *readLane(Node *V) const {
    if (std::optional<unsigned> Lane = Read.knownLane())
      return G.extract(V, *Lane);
    if (Read.Root->is(Op::Extract))
      return G.extract(V, Read.Root->operand(1));
    return G.intrinsic(Read.IsAfter ? Intrinsic::aarch64_sve_lasta
                                    : Intrinsic::aarch64_sve_lastb,
                       V->Ty.scalar(), {Read.Predicate, V});
  }

  bool isLaneActiveIn(Node *Predicate) {
    std::optional<unsigned> Active = leadingActiveLanes(Predicate);
    if (Active &&
        (*Active == AllLanes || Read.knownLane().value_or(AllLanes) < *Active))
      return true;
    bool IsActive = Read.HasActiveLane && !Read.IsAfter &&
                    isSamePredicate(Predicate, Read.Predicate);
    NeedsActiveLane |= IsActive;
    if (!IsActive)
      Obstacle = "the lane that is read may be inactive";
    return IsActive;
  }

  SmallVector<Node *, 3> lanesOf(ArrayRef<Node *> Vectors) {
    SmallVector<Node *, 3> Lanes;
    for (Node *V : Vectors)
      Lanes.push_back(laneOf(V));
    return Lanes;
  }

  Node *computeOperation(Node *V) {
    if (V->is(Op::Select) || isIntrinsic(V, Intrinsic::aarch64_sve_sel))
      return isLaneActiveIn(V->operand(0)) ? laneOf(V->operand(1)) : nullptr;
    if (std::optional<SVEOperation> What = matchSVEOperation(V)) {
      if (What->Inactive && !isLaneActiveIn(What->Predicate))
        return nullptr;
      Node *Scalar = buildScalar(*What, V, lanesOf(What->Operands));
      if (!Scalar)
        Obstacle = "the shift amount may be the lane width or more";
      return Scalar;
    }
    if (std::optional<unsigned> Lane = Read.knownLane();
        Lane && isIntrinsic(V, Intrinsic::aarch64_sve_index))
      return G.binary(Op::Add, V->operand(0),
                      G.binary(Op::Mul, V->operand(1), *Lane));

    constexpr OpSet Generic =
        LanewiseOps | DivisionOps | OpSet{Op::FDiv, Op::FSqrt, Op::Bitcast};
    if (!V->isAny(Generic) || any_of(V->operands(), [&](Node *Operand) {
          return Operand->Ty.withBits(1) != V->Ty.withBits(1) ||
                 Operand->bits() != V->bits();
        }))
      return nullptr;
    // The lane is the same and as wide, so every flag still holds.
    return G.make({V->Opcode, V->Ty.scalar(), V->Flags},
                  lanesOf(V->operands()));
  }

  Node *compute(Node *V) {
    if (const APInt *Value = V->splatValue())
      return G.constant(V->Ty.scalar(), *Value);
    if (V->is(Op::Splat) || isIntrinsic(V, Intrinsic::aarch64_sve_dup_x))
      return V->operand(0);
    if (!OperationsLeft ||
        !V->isAny(LanewiseOps | DivisionOps |
                  OpSet{Op::FDiv, Op::FSqrt, Op::Bitcast, Op::Intrinsic}))
      return nullptr;
    if (!all_equal(V->users())) {
      Obstacle = "the vector result has other uses";
      return nullptr;
    }
    --OperationsLeft;
    Node *Scalar = computeOperation(V);
    Computes |= Scalar != nullptr;
    return Scalar ? shieldFromNegation(Scalar) : nullptr;
  }

  Graph &G;
  const LastRead &Read;
  SmallDenseMap<Node *, Node *> Done;
  unsigned OperationsLeft = 32;
};

} // namespace

static std::optional<LastRead> matchLastRead(Node *N) {
  if (N->is(Op::Extract) && N->operand(1)->is(Op::LastActive) &&
      N->operand(0)->Ty.Scalable)
    return LastRead{
        N, N->operand(1)->operand(0), N->operand(0), nullptr, false, true};
  bool IsAfter = isIntrinsic(N, Intrinsic::aarch64_sve_lasta) ||
                 isIntrinsic(N, Intrinsic::aarch64_sve_clasta_n);
  bool IsConditional = isIntrinsic(N, Intrinsic::aarch64_sve_clasta_n) ||
                       isIntrinsic(N, Intrinsic::aarch64_sve_clastb_n);
  if (!IsAfter && !IsConditional &&
      !isIntrinsic(N, Intrinsic::aarch64_sve_lastb))
    return std::nullopt;
  return LastRead{N,
                  N->operand(0),
                  N->operands().back(),
                  IsConditional ? N->operand(1) : nullptr,
                  IsAfter,
                  IsConditional};
}

/// last(p, op(v, splat k)) -> op(last(p, v), k)
static void planLast(Node *Root, Context &Ctx, bool AcrossBlocks) {
  std::optional<LastRead> Read = matchLastRead(Root);
  if (!Read)
    return;
  Graph &G = Ctx.G;
  std::optional<unsigned> Active = leadingActiveLanes(Read->Predicate);
  if (AcrossBlocks && (Active || !Root->is(Op::Intrinsic) ||
                       !isGuardedNonEmpty(Read->Predicate, Root)))
    return;
  if (Active == 0U && Read->Fallback)
    return Ctx.offer(Root, Read->Fallback);
  bool IsNonEmpty = AcrossBlocks || Active.value_or(0);
  Read->HasActiveLane |= IsNonEmpty;

  Scalarizer Lanes(*Read);
  Node *Scalar = Lanes.laneOf(Read->Vector);
  bool DropsFallback = Read->Fallback && IsNonEmpty;
  if (AcrossBlocks && !Lanes.NeedsActiveLane && !DropsFallback)
    return;
  if (!Lanes.Computes && !Read->knownLane() && !DropsFallback)
    return Ctx.decline(Lanes.Obstacle);
  if (any_of(Root->users(), [](Node *User) {
        return User->isAny({Op::Splat, Op::Insert}) ||
               isIntrinsic(User, Intrinsic::aarch64_sve_dup_x);
      }))
    return Ctx.decline("the result goes back into a vector");
  // LLVM would merge a bare lastb with the guard into a clastb, even if the
  // guard tests only some of the lanes.
  if (AcrossBlocks && isIntrinsic(Scalar, Intrinsic::aarch64_sve_lastb))
    return;
  if (Read->Fallback && !IsNonEmpty)
    Scalar =
        G.select(G.make(Op::AnyActive, ValueType::integer(1), Read->Predicate),
                 Scalar, Read->Fallback);
  Ctx.offer(Root, Scalar);
}

const Rule recombine::LastScalar = {
    "last-scalar",
    family::Last,
    "took the element first and computed on one scalar",
    {Op::Intrinsic, Op::Extract},
    {Op::Intrinsic, Op::LastActive},
    [](Node *Root, Context &Ctx) { planLast(Root, Ctx, false); },
    /*SpeedOnly=*/true};

const Rule recombine::LastGuarded = {
    "last-guarded",
    family::Last,
    "computed on one scalar, as an earlier test found an active lane",
    {Op::Intrinsic},
    {Op::Intrinsic},
    [](Node *Root, Context &Ctx) { planLast(Root, Ctx, true); },
    /*SpeedOnly=*/true,
    Stage::AcrossBlocks};
