#include "Rules/Loops/Reductions.h"
#include "Rules/FixedPoint/Lift.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/Intrinsics.h"

using namespace llvm;
using namespace recombine;

/// The scalar that one owner's lanes of the Running registers come to.
static Node *reduce(const Partial &P, ArrayRef<Node *> Running,
                    unsigned Member) {
  Graph &G = Running[0]->graph();
  ValueType Ty = Running[0]->Ty;
  unsigned Count = BlockBits / P.Bits;
  Node *Identity = G.constant(Ty, identityOf(P.Opcode, P.Bits)), *All = nullptr;
  for (auto [Index, Each] : enumerate(Running)) {
    auto Mask = map_to_vector<64>(seq(Ty.Lanes), [&](unsigned I) -> int {
      return I + ((Index * Count + I % Count) % P.Owners.size() != Member) *
                     Ty.Lanes;
    });
    Node *Own = G.shuffle({Each, Identity}, Mask);
    All = All ? G.binary(P.Opcode, All, Own) : Own;
  }
  using namespace Intrinsic;
  constexpr std::pair<Op, ID> IDs[] = {
      {Op::Add, vector_reduce_add},   {Op::And, vector_reduce_and},
      {Op::Or, vector_reduce_or},     {Op::Xor, vector_reduce_xor},
      {Op::SMin, vector_reduce_smin}, {Op::SMax, vector_reduce_smax},
      {Op::UMin, vector_reduce_umin}, {Op::UMax, vector_reduce_umax}};
  return G.intrinsic(
      find_if(IDs, [&](auto Each) { return Each.first == P.Opcode; })->second,
      Ty.scalar(), All);
}

namespace {

class Carrier {
public:
  explicit Carrier(PackSelector &S)
      : S(S), Code(S.Code), A(S.A), Unit(S.Unit), G(S.G),
        Width(S.Tiles.iterations()) {
    for (const Reduction &Each : Code.Reductions)
      Plan.Results.push_back(Each.Running);
  }

  ReductionPlan Plan;

  /// A sum that follows another gets each of that one's terms once for every
  /// later iteration: in the same vector iteration by a weight, and in the
  /// others by way of a sum of the accumulators.
  bool inAnyOrder(ArrayRef<Total> Given) {
    SmallVector<Total, 2> Totals(Given);
    for (auto [Own, Each] : zip(Totals, Code.Reductions))
      if (Each.Followed)
        Own.Operand = withCountdown(Own.Operand, Given[*Each.Followed].Operand,
                                    Each.Weight);
    std::optional<Partials> All = planPartials(Totals, S, /*BySlot=*/false);
    if (!All)
      return false;
    for (auto [Index, Each] : enumerate(Code.Reductions))
      if (Each.Followed)
        take(Index, {Code.Reductions[*Each.Followed].Running, Code.Index},
             A.constant(Each.Weight));
    for (auto [Owner, Term] : All->Fixed) {
      take(Owner, Code.Index, Term);
      for (auto [Index, Each] : enumerate(Code.Reductions))
        if (Each.Followed == Owner)
          take(Index,
               {G.binary(Op::LShr, Code.Index, 1),
                G.binary(Op::Sub, Code.Index, Width)},
               A.times(Term, Each.Weight));
    }
    for (const Partial &P : All->Parts) {
      Registers Running = accumulate(P, P.Values), Earlier;
      for (auto [Member, Owner] : enumerate(P.Owners)) {
        take(Owner,
             G.resize(reduce(P, Running, Member), Totals[Owner].Bits,
                      P.Range.Lo < 0 ? Op::SExt : Op::ZExt),
             P.Scale);
        for (auto [Index, Each] : enumerate(Code.Reductions)) {
          if (Each.Followed != Owner)
            continue;
          if (Earlier.empty())
            Earlier = accumulate(P, Running);
          take(Index, reduce(P, Earlier, Member),
               A.times(A.times(P.Scale, Width), Each.Weight));
        }
      }
    }
    return Width > 1 || none_of(Code.Reductions, [](const Reduction &Each) {
             return Each.Followed.has_value();
           });
  }

  /// In scalars, from lanes that hold all that does not wait for a result.
  bool inOrder(ArrayRef<const Expr *> Feeds) {
    SmallVector<Registers> Fed;
    for (auto [Feed, Lifted] : zip(Code.Feeds, Feeds))
      if (Fed.emplace_back(scalarsOf(Feed, Lifted)).empty())
        return false;
    size_t First = Plan.Accumulators.size();
    SmallVector<Node *, 2> Steps;
    for (auto [Each, Result] : zip(Code.Reductions, Plan.Results))
      if (Each.isOrdered()) {
        Result = Unit.priced(placeholder(G, Each.Running->Ty), 0);
        Plan.Accumulators.push_back({Result, Each.Running, Result});
        Steps.push_back(Each.Operand);
      }
    auto Chains = MutableArrayRef(Plan.Accumulators).drop_front(First);
    for (int Iteration = 0; Iteration != Width; ++Iteration) {
      Rewriter Copy{[](Node *) { return nullptr; }};
      for (auto [Feed, Scalars] : zip(Code.Feeds, Fed))
        Copy.Known[Feed] = Scalars[Iteration];
      for (const Accumulator &Each : Chains)
        Copy.Known[Each.Start] = Each.Next;
      for (auto [Each, Step] : zip(Chains, Steps))
        Each.Next = S.Memory.inScalars(Copy(Step));
    }
    return true;
  }

private:
  const Expr *withCountdown(const Expr *Own, const Expr *Followed,
                            int64_t Weight) const {
    const Expr *Later = A.times(A.countdown(Width), Weight);
    Linear Sum(Own), Other(Followed);
    Sum.add(Later, Other.Constant);
    for (Linear::Term Each : Other.Terms) {
      const Expr *Factor = A.times(Later, Each.Weight);
      if (auto *Same = find_if(
              Sum.Terms, [&](auto Term) { return Term.Value == Each.Value; });
          Same != Sum.Terms.end()) {
        Factor = A.plus(Factor, Same->Weight);
        Sum.Terms.erase(Same);
      }
      Sum.add(A.mul(Each.Value, Factor));
    }
    return A.sum(Sum);
  }

  Registers accumulate(const Partial &P, const Registers &Values) {
    ValueType Ty = Unit.lanes(P.Bits);
    return map_to_vector<4>(Values, [&](Node *Each) {
      Node *Running = Unit.priced(placeholder(G, Ty), 0);
      Plan.Accumulators.push_back(
          {Running, G.constant(Ty, identityOf(P.Opcode, P.Bits)),
           Unit.priced(G.binary(P.Opcode, Running, Each), 1)});
      return Running;
    });
  }

  /// Puts a product into a result.
  void take(unsigned Owner, ArrayRef<Node *> Factors, const Expr *Scale) {
    Node *&Result = Plan.Results[Owner];
    Node *Product = G.resize(evaluate(Scale, G), Result->bits());
    for (Node *Each : Factors)
      Product = G.binary(Op::Mul, G.resize(Each, Result->bits()), Product);
    Result = G.binary(Code.Reductions[Owner].Opcode, Result, Product);
  }

  /// Its value in each iteration.
  Registers scalarsOf(Node *Feed, const Expr *Lifted) {
    Choice<Registers> Ways(S.Log, [&](const Registers &All) {
      return Unit.costOf(All).value_or(HUGE_VAL);
    });
    Ways.offer([&] {
      return map_to_vector<4>(seq(Width), [&](int Iteration) {
        return S.Memory.inIteration(Feed, Iteration);
      });
    });
    if (Lifted)
      Ways.offer([&] { return fromLanes(Feed->Ty, Lifted); });
    return Ways.take();
  }

  Registers fromLanes(ValueType Ty, const Expr *Value) {
    unsigned Bits = std::max<unsigned>(PowerOf2Ceil(Ty.Bits), 8),
             Count = BlockBits / Bits;
    Registers Plane = S.select({Value}, {Bits, Ty.Bits}), Scalars(Width);
    if (Plane.empty())
      return {};
    ValueType Lane = Ty.isInt() ? ValueType::integer(Bits) : Ty;
    for (int Block = 0; Block != S.Tiles.Blocks; ++Block)
      for (int Slot = 0; Slot != S.Tiles.Slots; ++Slot) {
        Node *Own =
            S.Memory.laneOf(Plane[Slot / Count], Block, Lane, Slot % Count);
        Scalars[S.Tiles.iteration(Block, Slot)] =
            Ty.isInt() ? S.Memory.inScalars(G.resize(Own, Ty.Bits)) : Own;
      }
    return Scalars;
  }

  PackSelector &S;
  const Body &Code;
  Algebra &A;
  VectorUnit &Unit;
  Graph &G;
  const int Width;
};

} // namespace

std::optional<ReductionPlan>
recombine::planReductions(ArrayRef<Total> Totals, ArrayRef<const Expr *> Feeds,
                          PackSelector &Selector) {
  Carrier Both(Selector);
  return Both.inAnyOrder(Totals) && Both.inOrder(Feeds)
             ? std::optional(Both.Plan)
             : std::nullopt;
}
