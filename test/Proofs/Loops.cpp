#include "test/Proofs/Loops.h"
#include "Core/IR/IRProgram.h"
#include "Rules/Loops/Vectorize.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Transforms/Utils/LoopSimplify.h"

using namespace llvm;
using namespace recombine;

namespace {

/// Copies proposed nodes, with others in place of some.
struct Rewriter {
  function_ref<Node *(Node *)> Replace;
  DenseMap<Node *, Node *> Known{};

  Node *operator()(Node *N) {
    if (Node *Copy = N->exists() ? N : Known.lookup(N))
      return Copy;
    Node *Copy = Replace(N);
    if (!Copy)
      Copy = N->graph().make(*N, map_to_vector(N->operands(), std::ref(*this)));
    return Known[N] = Copy;
  }
};

class Claims {
public:
  Claims(const Body &Code, const VectorBody &Stage)
      : Code(Code), Stage(Stage), G(Code.Index->graph()) {}

  /// Pairs of a scalar value and what the vectors give for it. Nothing if those
  /// touch a byte that they should not, or leave one out.
  std::optional<SmallVector<std::pair<Node *, Node *>>> list() {
    std::map<std::pair<int, int>, Node *> Written;
    for (const Write &Each : Stage.Writes) {
      Node *Bytes =
          G.make(Op::Bitcast, Each.Value->Ty.dividedInto(8), Each.Value);
      for (unsigned I = 0; I != Bytes->lanes(); ++I)
        Written[{Each.Stream, Each.Offset + I}] = G.extract(Bytes, I);
    }
    SmallVector<std::pair<Node *, Node *>> All;
    auto Totals = map_to_vector(
        Code.Reductions, [](const Reduction &Each) { return Each.Running; });
    for (int Iteration = 0; Iteration != Stage.Iterations; ++Iteration) {
      auto Advance = [&](Node *N) { return advanced(N, Iteration); };
      Rewriter Later{Advance};
      for (auto [Index, Of, Members] : enumerate(Code.Streams, Code.Records)) {
        int At = Of.First + Iteration * Of.Step;
        for (Node *Each : Members) {
          SmallVector<Node *> Bytes;
          for (int I = 0; I != Each->Ty.bytes(); ++I)
            if (auto Found = Written.extract({Index, At++}))
              Bytes.push_back(Found.mapped());
            else
              return std::nullopt;
          All.emplace_back(
              Later(Each),
              G.make(Op::Bitcast, Each->Ty,
                     G.make(Op::Build, ValueType::integer(8, Bytes.size()),
                            Bytes)));
        }
      }
      for (auto [Each, Total] : zip(Code.Reductions, Totals))
        Total = G.make(Each.Opcode, Total->Ty, {Total, Later(Each.Operand)});
    }
    // One vector iteration from the identity leaves its own operands.
    auto Finish = [&](Node *N) -> Node * {
      for (const Accumulator &Each : Stage.Accumulators)
        if (N == Each.Running)
          return G.make(Op::Bitcast, N->Ty, Each.Operand);
      return N == Code.Index ? G.constant(N->Ty, Stage.Iterations) : nullptr;
    };
    for (auto [Total, Result] : zip(Totals, Stage.Results))
      All.emplace_back(Total, Rewriter{Finish}(Result));

    bool Strays = false;
    auto Check = [&](Node *N) {
      Strays |= N->is(Op::Reload) && !isInBounds(N);
      return nullptr;
    };
    Rewriter Walk{Check};
    for (auto [Old, New] : All)
      Walk(New);
    return Strays || !Written.empty() ? std::nullopt : std::optional(All);
  }

private:
  Node *advanced(Node *N, int Iterations) const {
    if (N == Code.Index)
      return G.binary(Op::Add, N, Iterations);
    if (!N->is(Op::Reload))
      return nullptr;
    return G.reload(
        {N->operand(0),
         N->Imm + Iterations * Code.Streams[N->operand(0)->Imm].Step},
        N->Ty);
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
  Analyses.invalidate(F, LoopSimplifyPass().run(F, Analyses));
  IRProgram Program(F, T);
  for (Loop *L : Analyses.getResult<LoopAnalysis>(F).getLoopsInPreorder()) {
    // clang -fno-vectorize has marked the loop as done.
    L->setLoopID(nullptr);
    if (!L->isInnermost() || objectionTo(*L))
      continue;
    Graph G(Program);
    Decisions Log;
    PredicatedScalarEvolution Evolution(
        Analyses.getResult<ScalarEvolutionAnalysis>(F), *L);
    if (std::optional<LoopPlan> Plan =
            expectedToOptional(planLoop(*L, G, Evolution, Analyses, Log)))
      for (const VectorBody &Each : Plan->Stages) {
        auto Pairs = Claims(Plan->Code, Each).list();
        Report(Pairs ? Judge.proveEqual(*Pairs, Each.Guard) : Outcome::Refuted);
      }
  }
}
