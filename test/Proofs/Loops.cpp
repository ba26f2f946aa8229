#include "test/Proofs/Loops.h"
#include "Core/IR/IRProgram.h"
#include "Plugin/Options.h"
#include "Rules/Loops/Vectorize.h"
#include "llvm/Passes/PassBuilder.h"

using namespace llvm;
using namespace recombine;

namespace {

class Claims {
public:
  Claims(const Body &Code, const VectorBody &Stage)
      : Code(Code), Stage(Stage), G(Code.Index->graph()) {}

  /// Pairs of a scalar value and what the vectors give for it. Nothing if those
  /// touch a byte that they should not.
  std::optional<SmallVector<std::pair<Node *, Node *>>> list() {
    bool Strays = !compareStores();
    compareReductions();
    SmallVector<Node *> Roots = valuesOf(Stage.Writes);
    for (const Accumulator &Each : Stage.Accumulators)
      Roots.push_back(Each.Next);
    for (Node *Each : Roots)
      Strays |= involves(
          Each, [&](Node *N) { return N->is(Op::Reload) && !isInBounds(N); });
    return Strays ? std::nullopt : std::optional(All);
  }

private:
  static std::tuple<Node *, Node *, int64_t> placeOf(Node *Access,
                                                     unsigned Byte) {
    return {Access->operand(0), Access->operands().back(), Access->Imm + Byte};
  }

  bool compareStores() {
    ValueType Byte = ValueType::integer(8);
    Node *No = G.constant(Byte, 0), *Yes = G.complement(No);
    // Each byte, or zero; and whether it is written.
    DenseMap<std::tuple<Node *, Node *, int64_t>, std::pair<Node *, Node *>>
        Written;
    for (auto [To, Value, Mask] : Stage.Writes)
      for (unsigned I = 0; I != Value->Ty.bytes(); ++I) {
        Node *Own = G.extract(
            G.make(Op::Bitcast, Byte.withLanes(Value->Ty.bytes()), Value), I);
        auto &[Bits, IsSet] =
            Written.try_emplace(placeOf(To, I), No, No).first->second;
        Bits = Mask ? G.select(G.extract(Mask, I), Own, Bits) : Own;
        IsSet = Mask ? G.select(G.extract(Mask, I), Yes, IsSet) : Yes;
      }
    for (int Iteration = 0; Iteration != Stage.Iterations; ++Iteration) {
      Rewriter Later = Code.later(Iteration);
      for (const auto &[Index, Of, Members] :
           enumerate(Code.Streams, Code.Records)) {
        int At = Of.First;
        for (auto [Value, Mask] : Members) {
          Node *Access =
              Later(Code.access(static_cast<int>(Index), At, Value->Ty));
          SmallVector<Node *> Bytes, Marks;
          for (unsigned I = 0; I != Value->Ty.bytes(); ++I, ++At) {
            auto [Bits, IsSet] =
                Written.lookup_or(placeOf(Access, I), std::pair(No, No));
            Written.erase(placeOf(Access, I));
            Bytes.push_back(Bits);
            Marks.push_back(IsSet);
          }
          auto Joined = [&, Ty = Value->Ty](ArrayRef<Node *> Parts) {
            return G.make(
                Op::Bitcast, Ty,
                G.make(Op::Build, Byte.withLanes(Parts.size()), Parts));
          };
          All.emplace_back(Later(Mask), Joined(Marks));
          if (!Value->is(Op::Undef))
            All.emplace_back(Later(G.binary(Op::And, Value, Mask)),
                             Joined(Bytes));
        }
      }
    }
    return Written.empty();
  }

  /// One vector iteration shows all, unless a sum takes in earlier ones.
  void compareReductions() {
    int Count = Stage.Iterations;
    if (any_of(Code.Reductions, [](auto &Each) { return Each.Followed; }))
      Count *= 3;
    DenseMap<Node *, Node *> Scalars, Vectors;
    for (const Reduction &Each : Code.Reductions)
      Scalars[Each.Running] = Each.Running;
    for (const Accumulator &Each : Stage.Accumulators)
      Vectors[Each.Running] = Each.Start;
    for (int Iteration = 0; Iteration != Count; ++Iteration) {
      Rewriter Later = Code.later(Iteration);
      Later.Known = Scalars;
      for (const Reduction &Each : Code.Reductions) {
        Node *Next = Each.isOrdered() ? Each.Operand
                                      : G.make(Each.Opcode, Each.Running->Ty,
                                               {Each.Running, Each.Operand});
        if (Each.Followed)
          Next = G.binary(Op::Add, Next,
                          G.binary(Op::Mul,
                                   Code.Reductions[*Each.Followed].Running,
                                   Each.Weight));
        Scalars[Each.Running] = Later(Next);
      }
      if (Iteration % Stage.Iterations)
        continue;
      Later.Known = Vectors;
      for (const Accumulator &Each : Stage.Accumulators)
        Vectors[Each.Running] = Later(Each.Next);
    }
    Vectors[Code.Index] = G.constant(Code.Index->Ty, Count);
    Rewriter Finish{[](Node *) { return nullptr; }, Vectors};
    for (auto [Each, Result] : zip(Code.Reductions, Stage.Results))
      All.emplace_back(Scalars[Each.Running], Finish(Result));
  }

  bool isInBounds(Node *Load) const {
    const Stream &Of = Code.Streams[Load->operand(0)->Imm];
    int Last = (Stage.Iterations - 1) * Of.Step;
    return Load->Imm >= Of.First + std::min(Last, 0) &&
           Load->Imm + Load->Ty.bytes() <= Of.End + std::max(Last, 0);
  }

  const Body &Code;
  const VectorBody &Stage;
  Graph &G;
  SmallVector<std::pair<Node *, Node *>> All;
};

} // namespace

void recombine::proveLoops(Function &F, const Target &T, TargetMachine &TM,
                           Prover &Judge, function_ref<void(Outcome)> Report) {
  FunctionAnalysisManager Analyses;
  ModuleAnalysisManager Outer;
  PassBuilder Builder(&TM);
  Builder.registerFunctionAnalyses(Analyses);
  Analyses.registerPass(
      [&] { return ModuleAnalysisManagerFunctionProxy(Outer); });
  Builder.registerModuleAnalyses(Outer);
  // clang -fno-vectorize has marked the loops as done.
  for (Loop *L : Analyses.getResult<LoopAnalysis>(F).getLoopsInPreorder())
    L->setLoopID(nullptr);
  IRProgram Program(F, T);
  auto Prove = [&](Loop &L, Loop & /*Source*/) {
    Decisions Log;
    SmallVector<WeakTrackingVH> Hoisted;
    for (; Log.Version < Log.Versions; ++Log.Version) {
      Graph G(Program);
      Log.Winners.clear();
      PredicatedScalarEvolution Evolution(
          Analyses.getResult<ScalarEvolutionAnalysis>(F), L);
      std::optional<LoopPlan> Plan = expectedToOptional(
          planLoop(L, G, Evolution, Analyses, settings(), Log, Hoisted));
      if (!Plan)
        continue;
      for (const VectorBody &Each : Plan->Stages) {
        auto Pairs = Claims(Plan->Code, Each).list();
        Report(Pairs ? Judge.proveEqual(*Pairs, Each.Guard) : Outcome::Refuted);
      }
    }
    return false;
  };
  visitCandidates(F, Analyses, [] { return true; }, Prove, [] {});
}
