// recombine-prove: runs every rule's own plan on every instruction of a module,
// and proves each recipe that it offers, whether or not that one would win.

#include "Core/IR/IRProgram.h"
#include "Plugin/Options.h"
#include "Plugin/Subtargets.h"
#include "Rules/Fields/Fields.h"
#include "Rules/Selects/Condition.h"
#include "Rules/Selects/Selects.h"
#include "test/Proofs/Loops.h"
#include "test/Proofs/ModelCheck.h"
#include "test/Proofs/Prover.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace recombine;

static cl::opt<std::string> Input(cl::Positional, cl::init("-"));
static cl::opt<std::string> Arch("mtriple", cl::Required);
static cl::opt<std::string> CPU("mcpu");
static cl::opt<unsigned> Timeout("timeout", cl::init(20000),
                                 cl::desc("Milliseconds for one lane"));
static cl::opt<bool> CheckModels(
    "check-models",
    cl::desc(
        "Print a program that tests the models of the input's intrinsics"));

/// A branch replaces each view of its condition by a constant on either side.
static void planViews(Node *Root, Context &Ctx) {
  std::optional<Condition> On = Condition::of(Root);
  for (Node *View : On ? On->views() : SmallVector<Node *, 4>()) {
    auto Given = [&](bool Truth) {
      return Ctx.G.constant(View->Ty, *On->viewGiven(View, Truth));
    };
    Ctx.offer(View, Ctx.G.select(On->value(), Given(true), Given(false)));
  }
}

static void report(Outcome Result, const Rule &R, const Instruction &At,
                   const Prover &Judge) {
  constexpr const char *Words[] = {"proved", "undecided", "refuted"};
  StringRef Where = At.getFunction()->getName();
  outs() << Words[static_cast<int>(Result)] << " " << R.Name << " " << Where
         << "\n";
  if (Result != Outcome::Proved)
    errs() << R.Name << " in " << Where << " at" << At << "\n"
           << StringRef(Judge.explanation()).take_front(2000) << "\n";
}

static void proveRule(const Rule &R, Function &F, const Backend &Host,
                      Prover &Judge) {
  IRProgram Code(F, *Host.T);
  Graph G(Code);
  SmallPtrSet<Node *, 16> Covered;
  for (Instruction &I : instructions(F)) {
    Node *Root = G.read(handleOf(&I));
    Context Ctx(G, *Host.T, Goal::Speed);
    if (&R == &SelectBranch)
      planViews(Root, Ctx);
    else if (Root->isAny(R.Roots) && !Covered.contains(Root))
      R.Plan(Root, Ctx);
    for (const Recipe &Steps : Ctx.offers()) {
      if (!price(Steps, *Host.T, Goal::Speed))
        continue;
      for (const Replacement &Each : Steps)
        if (!Each.User)
          Covered.insert(Each.Old);
      report(Judge.prove(Steps), R, I, Judge);
    }
  }
}

int main(int Count, char **Arguments) {
  InitLLVM Init(Count, Arguments);
  InitializeAllTargets();
  InitializeAllTargetMCs();
  cl::ParseCommandLineOptions(Count, Arguments);

  LLVMContext IR;
  SMDiagnostic Problem;
  std::unique_ptr<Module> M = parseIRFile(Input, Problem, IR);
  std::string Unknown;
  const llvm::Target *Found =
      TargetRegistry::lookupTarget(Triple(Arch), Unknown);
  if (!M || !Found) {
    Problem.print(Unknown.c_str(), errs());
    return 1;
  }
  std::unique_ptr<TargetMachine> TM(
      Found->createTargetMachine(Triple(Arch), CPU, "", {}, std::nullopt));
  M->setTargetTriple(Triple(Arch));
  M->setDataLayout(TM->createDataLayout());

  Subtargets Known;
  if (CheckModels) {
    buildModelCheck(*M, *Known.backendFor(*M->begin(), *TM).T);
    outs() << *M;
    return 0;
  }
  Prover Judge(Timeout);
  for (Function &F : *M) {
    if (F.isDeclaration())
      continue;
    const Backend &Host = Known.backendFor(F, *TM);
    for (const Rule *R : settings().Enabled)
      if (R == &SelectBranch || is_contained(Host.Rules, R) ||
          is_contained(Host.SpanningRules, R))
        proveRule(*R, F, Host, Judge);
    if (settings().isEnabled(FieldVectorize) && Host.T->hasVectorUnit())
      proveLoops(F, *Host.T, *TM, Judge, [&](Outcome Result) {
        report(Result, FieldVectorize, F.getEntryBlock().front(), Judge);
      });
  }
}
