#include "test/Proofs/Prover.h"
#include "Core/IR/IRProgram.h"
#include "test/Proofs/Linear.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;
using namespace recombine;

/// Every byte is one that the program reads, or lies in a short gap between
/// two.
static bool staysInBounds(Node *Reload) {
  constexpr int64_t LongestGap = 8;
  Graph &G = Reload->graph();
  return all_of(seq(Reload->Ty.bytes()), [&](int64_t Byte) {
    int64_t Below = LongestGap + 1, Above = LongestGap + 1;
    for (Node *Load : G.loadsFrom(Reload->operand(0))) {
      int64_t At = G.distanceTo(Reload, Load) + Byte,
              Last = Load->Ty.bytes() - 1;
      if (At >= 0)
        Below = std::min(Below, std::max<int64_t>(At - Last, 0));
      if (At <= Last)
        Above = std::min(Above, std::max<int64_t>(-At, 0));
    }
    return Below + Above <= LongestGap;
  });
}

/// What must have held for the program to reach At.
static void assumeReached(Node *At, Model &Terms, z3::expr_vector &Facts) {
  Graph &G = At->graph();
  Program &Code = G.program();
  SmallVector<std::pair<Handle, bool>> Guards;
  Code.findGuards(At->origin(), Guards);
  for (Instruction &I : instructions(
           cast<Instruction>(irValueOf(At->origin()))->getFunction())) {
    if (!isa<AssumeInst, LoadInst, StoreInst>(I) ||
        !Code.precedes(handleOf(&I), At->origin()))
      continue;
    if (isa<AssumeInst>(I))
      Guards.emplace_back(handleOf(I.getOperand(0)), true);
    else if (At->isAny(AccessOps))
      Facts.push_back(
          !Terms.valueOf(G.read(handleOf(getLoadStorePointerOperand(&I))))[0]
               .Poison);
  }
  for (auto [Condition, Truth] : Guards) {
    const Symbol &Bit = Terms.valueOf(G.read(Condition))[0];
    Facts.push_back(!Bit.Poison && Bit.Bits == static_cast<int>(Truth));
  }
}

/// The same text for two problems that differ only in their unknowns.
static std::string fingerprint(const z3::expr &Problem) {
  std::string Text;
  DenseMap<unsigned, unsigned> Numbers;
  auto Visit = [&](this auto &Self, const z3::expr &Term) -> unsigned {
    if (auto Known = Numbers.find(Term.id()); Known != Numbers.end())
      return Known->second;
    std::string Own =
        Term.is_numeral() ? Term.to_string() : Term.get_sort().to_string();
    if (!Term.is_const() || Term.is_true() || Term.is_false()) {
      Own += std::to_string(Term.decl().id());
      for (unsigned I = 0; I != Term.num_args(); ++I)
        Own += " " + std::to_string(Self(Term.arg(I)));
    }
    Text += Own + ";";
    return Numbers.try_emplace(Term.id(), Numbers.size()).first->second;
  };
  Visit(Problem);
  return Text;
}

Outcome Prover::refute(const z3::expr &Counterexample,
                       function_ref<bool()> Shortcut) {
  z3::expr Problem = Counterexample.simplify();
  if (Problem.is_false())
    return Outcome::Proved;
  std::string Key = fingerprint(Problem);
  if (Settled.contains(Key))
    return Outcome::Proved;

  z3::solver Solver = z3::tactic(Z, "qfufbv").mk_solver();
  Solver.set("timeout", Milliseconds);
  Solver.add(Problem);
  z3::check_result Result = Shortcut && Shortcut() ? z3::unsat : Solver.check();
  if (Result == z3::unsat) {
    Settled.insert(Key);
    Keepsakes.push_back(Problem);
    return Outcome::Proved;
  }
  Explanation = Problem.to_string();
  if (Result == z3::sat)
    Explanation += "\n" + Solver.get_model().to_string();
  return Result == z3::sat ? Outcome::Refuted : Outcome::Undecided;
}

Outcome Prover::proveLane(const z3::expr &Given, const Symbol &Before,
                          const Symbol &After) {
  z3::expr Matters = Given && !Before.Poison;
  Outcome Defined = refute(Matters && After.Poison);
  if (Defined != Outcome::Proved)
    return Defined;
  return refute(Matters && Before.Bits != After.Bits,
                [&] { return areSameSum(Before.Bits, After.Bits); });
}

Outcome Prover::proveEqual(ArrayRef<std::pair<Node *, Node *>> Pairs,
                           Node *Given) try {
  Model Terms(Z, 1, Detail::Exact);
  for (auto [Old, New] : Pairs) {
    const Symbol &Before = Terms.valueOf(Old)[0],
                 &After = Terms.valueOf(New)[0];
    z3::expr Holds =
        Given ? Terms.valueOf(Given)[0].Bits == 1 : Z.bool_val(true);
    if (Outcome Each =
            proveLane(Holds && z3::mk_and(Terms.assumptions()), Before, After);
        Each != Outcome::Proved)
      return Each;
  }
  return Outcome::Proved;
} catch (const z3::exception &Problem) {
  Explanation = Problem.msg();
  return Outcome::Refuted;
}

Outcome Prover::proveAtScale(const Recipe &Steps, unsigned Scale,
                             Detail Level) {
  Model Terms(Z, Scale, Level);
  for (const Replacement &Change : Steps) {
    if (Change.Old->Ty != Change.New->Ty)
      throw z3::exception("the new value has another type");
    const Symbols &Old = Terms.valueOf(Change.Old),
                  &New = Terms.valueOf(Change.New);
    z3::expr_vector Facts(Z);
    assumeReached(Change.place(), Terms, Facts);
    z3::expr Given = z3::mk_and(Facts) && z3::mk_and(Terms.assumptions());
    for (auto [Before, After] : zip(Old, New))
      if (Outcome Each = proveLane(Given, Before, After);
          Each != Outcome::Proved)
        return Each;
  }
  return Outcome::Proved;
}

Outcome Prover::prove(const Recipe &Steps) {
  bool IsScalable = false, SumsFields = false;
  for (Node *Step : Steps.steps()) {
    if (Step->is(Op::Reload) && !staysInBounds(Step)) {
      Explanation = "a load leaves the bytes that the program reads";
      return Outcome::Refuted;
    }
    SumsFields |=
        Step->isAny({Op::Bitcast, Op::Intrinsic}) && Step->Ty.isFixedVector();
    IsScalable |=
        any_of(Step->operands(), [](Node *N) { return N->Ty.Scalable; });
  }
  try {
    for (unsigned Scale = 1; Scale <= 1U + IsScalable; ++Scale) {
      Outcome Best = Outcome::Undecided;
      for (Detail Level :
           {SumsFields ? Detail::Fields : Detail::Functions,
            SumsFields ? Detail::Functions : Detail::Fields, Detail::Exact})
        if (Best != Outcome::Proved)
          Best = proveAtScale(Steps, Scale, Level);
      if (Best != Outcome::Proved)
        return Best;
    }
  } catch (const z3::exception &Problem) {
    Explanation = Problem.msg();
    return Outcome::Refuted;
  }
  return Outcome::Proved;
}
