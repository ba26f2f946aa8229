#include "Plugin/Trial/Lowering.h"
#include "Plugin/Subtargets.h"
#include "llvm/Analysis/BlockFrequencyInfo.h"
#include "llvm/Analysis/BranchProbabilityInfo.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/RuntimeLibcallInfo.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineModuleInfo.h"
#include "llvm/CodeGen/Passes.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/PassInfo.h"
#include "llvm/Target/TargetLoweringObjectFile.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace recombine;

Verdict Lowered::judge(unsigned Block, const Lowered &Stock) const {
  Verdict Result;
  if (Blocks.empty() || Stock.Blocks.empty()) {
    Result.Objection = "the code cannot be tried";
    Result.Wins = false;
    return Result;
  }
  if (Blocks[Block] && Stock.Blocks[Block])
    Result = Verdict(*Stock.Blocks[Block], *Blocks[Block]);
  // Where stock code falls back, GlobalISel is untried and often wrong.
  if (Troubles != Stock.Troubles) {
    Result.Objection = "LLVM would not select both versions in the same way";
    Result.Wins = false;
  }
  return Result;
}

/// Takes from the target's pipeline the passes that decide the score.
class Lowering::Excerpt final : public legacy::PassManagerBase {
public:
  Excerpt(legacy::PassManager &Into, Phase From) : Into(Into), From(From) {}

  void add(Pass *P) override {
    const PassInfo *Info = Pass::lookupPassInfo(P->getPassID());
    if (keeps(Info ? Info->getPassArgument() : "") || P->getAsImmutablePass())
      Into.add(P);
    else
      delete P;
  }

private:
  bool keeps(StringRef Name) {
    Started |= From == Phase::Start ||
               Name == (From == Phase::Early  ? "recombine-early"
                        : From == Phase::Span ? "recombine-span"
                                              : "stack-protector");
    Stopped |= Name == "block-placement";
    if (From == Phase::SelectionDAG &&
        (Name == "irtranslator" || InGlobalISel)) {
      InGlobalISel = Name != "reset-machine-function";
      return false;
    }
    // These move code from block to block, or change no instruction.
    static constexpr StringLiteral Unwanted[] = {
        "early-tailduplication", "tailduplication", "branch-folder",
        "machine-sink",          "shrink-wrap",     "postra-machine-sink",
        "post-RA-sched",         "postmisched",     "verify",
        "machineverifier"};
    return Started && !Stopped && !is_contained(Unwanted, Name);
  }

  legacy::PassManager &Into;
  const Phase From;
  bool Started = false, Stopped = false, InGlobalISel = false;
};

/// Symbols become zeros, which is all the same to a scheduling model. LLVM
/// later gives an undefined operand a harmless register, unless it is also the
/// result. Whether that one waits is the allocator's luck, which the real run
/// may not repeat, so it counts only against us.
static MCInst lower(const MachineInstr &MI, Side For) {
  MCInst Result;
  Result.setOpcode(MI.getOpcode());
  for (const MachineOperand &Operand : MI.explicit_operands())
    Result.addOperand(
        !Operand.isReg()
            ? MCOperand::createImm(Operand.isImm() ? Operand.getImm() : 0)
        : Operand.isUse() && Operand.isUndef() &&
                (!Operand.isTied() || For == Side::Stock)
            ? MCOperand::createReg(MCRegister())
            : MCOperand::createReg(Operand.getReg()));
  return Result;
}

class Lowering::ScorePass final : public MachineFunctionPass {
public:
  static inline char ID = 0;
  explicit ScorePass(Lowering &Owner) : MachineFunctionPass(ID), Owner(Owner) {}

  void getAnalysisUsage(AnalysisUsage &Usage) const override {
    Usage.setPreservesAll();
    MachineFunctionPass::getAnalysisUsage(Usage);
  }

  /// The printer would do this.
  bool doInitialization(Module &M) override {
    Owner.TM->getObjFileLowering()->Initialize(
        getAnalysisIfAvailable<MachineModuleInfoWrapperPass>()
            ->getMMI()
            .getContext(),
        *Owner.TM);
    return MachineFunctionPass::doInitialization(M);
  }

  bool runOnMachineFunction(MachineFunction &MF) override {
    Function &F = MF.getFunction();
    DominatorTree Dominators(F);
    LoopInfo Loops(Dominators);
    auto LoopOf = [&](const BasicBlock *Block) {
      const Loop *L = Loops.getLoopFor(Block);
      return L && L->isInnermost() ? L : nullptr;
    };
    auto LeaderOf = [&](const BasicBlock *Block) {
      return LoopOf(Block) ? LoopOf(Block)->getHeader() : Block;
    };
    BranchProbabilityInfo Branches(F, Loops);
    BlockFrequencyInfo Frequencies(F, Branches, Loops);
    auto Frequency = [&](const BasicBlock *Block) {
      return std::max<double>(Frequencies.getBlockFreq(Block).getFrequency(),
                              1);
    };

    const TargetMachine &TM = MF.getTarget();
    std::unique_ptr<MCInstrAnalysis> Analysis(
        TM.getTarget().createMCInstrAnalysis(TM.getMCInstrInfo()));
    Scorer Models(MF.getSubtarget(), *TM.getMCInstrInfo(),
                  *TM.getMCRegisterInfo(), *Analysis, F.hasOptSize());
    DenseMap<const BasicBlock *, SmallVector<Executed, 0>> Regions;
    const BasicBlock *Source = &F.getEntryBlock();
    Side For = sideOf(F).value_or(Side::Ours);
    for (const MachineBasicBlock &Block : MF) {
      Source = Block.getBasicBlock() ? Block.getBasicBlock() : Source;
      const Loop *L = LoopOf(Source);
      // An early exit is taken once, and spares the rest of the body nothing.
      bool IsSkipped = L && L->getLoopLatch() &&
                       !Dominators.dominates(Source, L->getLoopLatch());
      double Share =
          IsSkipped ? Frequency(Source) / Frequency(L->getHeader()) : 1;
      bool Stays = L && !L->isLoopExiting(Source);
      SmallVector<Executed, 0> &Code = Regions[LeaderOf(Source)];
      // Most jumps only wait for the blocks to be placed.
      for (const MachineInstr &MI : Block.instrs())
        if (!MI.isMetaInstruction() && !MI.isBundle() && !MI.isInlineAsm() &&
            !MI.isUnconditionalBranch())
          Code.push_back({lower(MI, For), Share, Stays && MI.isBranch()});
    }

    unsigned Registers = 0, Preferred = preferredVectorBits(F, TM);
    for (auto &[Leader, Code] : Regions)
      Registers = std::max(Registers, Models.registers(Code, Preferred));
    DenseMap<const BasicBlock *, Score> Scores;
    for (auto &[Leader, Code] : Regions) {
      Scores[Leader] = Models.score(Code, LoopOf(Leader));
      Scores[Leader].Registers = Registers;
    }
    for (auto [Block, Into] : zip(Owner.Blocks, Owner.Result.Blocks))
      if (Block)
        if (auto Found = Scores.find(LeaderOf(cast<BasicBlock>(Block)));
            Found != Scores.end())
          Into = Found->second;
    return false;
  }

private:
  Lowering &Owner;
};

Lowering::Lowering(const TargetMachine &Model)
    : TM(Model.getTarget().createTargetMachine(
          Model.getTargetTriple(), Model.getTargetCPU(),
          Model.getTargetFeatureString(), Model.Options,
          Model.getRelocationModel(), Model.getCodeModel(),
          Model.getOptLevel())) {
  Context.setOptPassGate(Gate);
  Context.setDiscardValueNames(true);
  Context.setDiagnosticHandlerCallBack(
      [](const DiagnosticInfo *Note, void *Troubles) {
        *static_cast<unsigned *>(Troubles) +=
            Note->getSeverity() == DS_Error ||
            Note->getKind() == DK_ISelFallback;
      },
      &Result.Troubles);
}

Lowering::~Lowering() = default;

void Lowering::build(legacy::PassManager &Passes, Phase From) {
  Excerpt Part(Passes, From);
  TargetPassConfig *Config = TM->createPassConfig(Part);
  TM->Options.GlobalISelAbort = GlobalISelAbortMode::DisableWithDiag;
  const TargetOptions &Options = TM->Options;
  Part.add(Config);
  Part.add(new MachineModuleInfoWrapperPass(TM.get()));
  Part.add(new TargetLibraryInfoWrapperPass(
      TargetLibraryInfoImpl(TM->getTargetTriple(), Options.VecLib)));
  Part.add(new RuntimeLibraryInfoWrapper(
      TM->getTargetTriple(), Options.ExceptionModel, Options.FloatABIType,
      Options.EABIVersion, Options.MCOptions.ABIName, Options.VecLib));
  insertRulePasses(*Config);
  Config->addISelPasses();
  Config->addMachinePasses();
  Config->setInitialized();
  Passes.add(new ScorePass(*this));
  Passes.add(createFreeMachineFunctionPass());
}

Lowered Lowering::run(Function &F, Phase From) {
  auto [Pipeline, IsNew] = Pipelines.try_emplace(From);
  if (IsNew)
    build(Pipeline->second, From);
  Blocks.clear();
  for (BasicBlock &Block : F)
    Blocks.emplace_back(&Block);
  Result.Blocks.assign(Blocks.size(), std::nullopt);
  Result.Troubles = 0;
  Pipeline->second.run(*F.getParent());
  return Result;
}
