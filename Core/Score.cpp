// Simulating a pipeline, as llvm-mca does, would take longer than compiling the
// code. Three bounds come close: the busiest port, the width of dispatch, and
// the longest chain of dependences.

#include "Core/Score.h"
#include "llvm/ADT/APInt.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCRegisterInfo.h"

using namespace llvm;
using namespace recombine;

void Score::add(const Score &Other, double Times) {
  Cycles.resize(Other.Cycles.size());
  for (auto [Sum, Each] : zip(Cycles, Other.Cycles))
    Sum += Times * Each;
  Registers = std::max(Registers, Other.Registers);
  Doubt = std::max(Doubt, Other.Doubt);
  Margin = std::max(Margin, Other.Margin);
}

Verdict::Verdict(const Score &OfStock, const Score &OfOurs) {
  // Sums of fractions are not exact.
  constexpr double Same = 1e-6;
  double Mean = 0;
  for (auto [Before, After] : zip(OfStock.Cycles, OfOurs.Cycles)) {
    Mean += After / std::max(Before, Same) / OfStock.Cycles.size();
    if (After * Stock >= Ours * Before)
      std::tie(Stock, Ours) = std::pair(Before, After);
  }
  bool Gains =
      Mean < 1 - OfStock.Doubt - Same || OfOurs.Registers < OfStock.Registers;
  if (OfOurs.Registers > OfStock.Registers)
    Objection = "it would take more or wider registers";
  Wins =
      Gains && Ours < Stock * (1 - OfStock.Margin) + Same && Objection.empty();
}

/// The bounds on one processor.
class Scorer::Core {
public:
  Core(const Scorer &Owner, const MCSchedModel &Model, ArrayRef<Executed> Code,
       bool IsLoop)
      : Owner(Owner), Model(Model), Code(Code), IsLoop(IsLoop) {
    for (const Executed &Each : Code)
      Classes.push_back(classOf(Each.Instruction));
    Chain = followDependences();
    if (!IsLoop)
      return;
    // What the iterations hand on shows once the first has filled the chain.
    DenseMap<MCRegUnit, Write> Before = Writes;
    followDependences();
    Chain = 0;
    for (auto &[Unit, Last] : Before)
      Chain = std::max(Chain, Writes[Unit].Done - Last.Done);
  }

  double cycles() const {
    double Dispatch = microOps() / Model.IssueWidth;
    // A taken branch ends what a cycle fetches, half way on average. One that
    // hangs on the data is also guessed wrong now and then.
    constexpr double Taken = 0.5, Fork = 1;
    return withChain(std::max(Dispatch, busiestPort())) + Friction * Dispatch +
           IsLoop * Taken + Fork * forks();
  }

  /// On a core that is wider than any that LLVM has a model of, such as Zen 5.
  /// There scalar work is nearly free beside vector work, whatever its kind.
  double cyclesIfWider() const {
    constexpr double Width = 8, VectorPipes = 4;
    double VectorOps = 0;
    for (auto [Each, Class] : zip(Code, Classes)) {
      const MCInstrDesc &Desc = Owner.Opcodes.get(Each.Instruction.getOpcode());
      if (Class && !Desc.canFoldAsLoad() && !Desc.mayStore() &&
          any_of(Each.Instruction, [&](const MCOperand &Operand) {
            return nameOf(Operand).contains("MM");
          }))
        VectorOps += Each.Share * Class->NumMicroOps;
    }
    double Dispatch = microOps() / Width;
    // Even a branch that is always guessed right breaks up the fetching.
    return withChain(std::max(Dispatch, VectorOps / VectorPipes)) +
           Friction * Dispatch + forks() / 4;
  }

private:
  /// No real schedule meets its bound, and the longer code misses by more.
  static constexpr double Friction = 0.5;

  struct Write {
    double Done = 0;
    unsigned Kind = 0;
  };

  double withChain(double Throughput) const {
    // A core overlaps loop-free code with what comes before and after it.
    constexpr double Overlap = 8;
    return IsLoop ? std::max(Throughput, Chain) : Throughput + Chain / Overlap;
  }

  /// Null for a copy, which is only renamed, and where the model has a gap.
  const MCSchedClassDesc *classOf(const MCInst &I) const {
    const MCInstrDesc &Desc = Owner.Opcodes.get(I.getOpcode());
    unsigned Index = Desc.getSchedClass();
    while (Index && Model.getSchedClassDesc(Index)->isVariant())
      Index = Owner.Subtarget.resolveVariantSchedClass(
          Index, &I, &Owner.Opcodes, Model.getProcessorID());
    const MCSchedClassDesc *Class = Model.getSchedClassDesc(Index);
    return Index && Class->isValid() && !Desc.isMoveReg() ? Class : nullptr;
  }

  double microOps() const {
    // Mostly both sides make the same calls. If not, it is one to a library.
    constexpr unsigned Call = 20;
    double Sum = 0;
    for (auto [Each, Class] : zip(Code, Classes))
      // A branch is fused with its comparison.
      if (!Owner.Analysis.isConditionalBranch(Each.Instruction))
        Sum += Each.Share * (Owner.Analysis.isCall(Each.Instruction) ? Call
                             : Class ? std::max<unsigned>(Class->NumMicroOps, 1)
                                     : 1);
    return Sum;
  }

  double forks() const {
    double Sum = 0;
    for (const Executed &Each : Code)
      Sum += Each.Forks * Each.Share;
    return Sum;
  }

  double busiestPort() const {
    SmallVector<double, 64> Busy(Model.getNumProcResourceKinds());
    for (auto [Each, Class] : zip(Code, Classes))
      if (Class)
        for (const MCWriteProcResEntry &Use :
             make_range(Owner.Subtarget.getWriteProcResBegin(Class),
                        Owner.Subtarget.getWriteProcResEnd(Class)))
          Busy[Use.ProcResourceIdx] +=
              Each.Share * Use.ReleaseAtCycle /
              Model.getProcResource(Use.ProcResourceIdx)->NumUnits;
    return *max_element(Busy);
  }

  double startOf(const MCInst &I, const MCSchedClassDesc *Class) const {
    const MCInstrDesc &Desc = Owner.Opcodes.get(I.getOpcode());
    APInt Unused;
    if (Owner.Analysis.isDependencyBreaking(I, Unused, Model.getProcessorID()))
      return 0;
    double Start = 0;
    unsigned Position = 0;
    auto Read = [&](MCRegister Register) {
      for (MCRegUnit Unit : Owner.Names.regunits(Register)) {
        // Writing d0 also ends what hangs on the upper half of q0.
        if (Owner.Names.isArtificialRegUnit(Unit))
          continue;
        Write From = Writes.lookup(Unit);
        int Late = Class ? Owner.Subtarget.getReadAdvanceCycles(Class, Position,
                                                                From.Kind)
                         : 0;
        Start = std::max(Start, From.Done - Late);
      }
    };
    for (const MCOperand &Operand : drop_begin(I, Desc.getNumDefs())) {
      if (Operand.isReg() && Operand.getReg())
        Read(Operand.getReg());
      ++Position;
    }
    for_each(Desc.implicit_uses(), Read);
    return Start;
  }

  StringRef nameOf(const MCOperand &Operand) const {
    return Operand.isReg() ? Owner.Names.getName(Operand.getReg()) : "";
  }

  bool usesStack(const MCInst &I) const {
    return any_of(I, [&](const MCOperand &Operand) {
      return is_contained({"RSP", "ESP", "SP"}, nameOf(Operand));
    });
  }

  /// Runs the code once more with unlimited ports. Returns when it is done.
  double followDependences() {
    double End = 0, Stacked = 0;
    for (auto [Each, Own] : zip(Code, Classes)) {
      const MCInst &I = Each.Instruction;
      const MCInstrDesc &Desc = Owner.Opcodes.get(I.getOpcode());
      if (Desc.isCall())
        continue;
      const MCSchedClassDesc *Class = Own;
      double Start = startOf(I, Class), Share = Each.Share;
      // In a loop the stack mostly holds spills, each in a slot of its own.
      constexpr double Forwarding = 5;
      if (!IsLoop && Desc.mayLoad())
        Start = std::max(Start, Stacked);
      if (Desc.mayStore() && usesStack(I))
        Stacked = Start + Forwarding;
      unsigned Position = 0;
      auto Define = [&](MCRegister Register) {
        Write Result{Start + !Desc.isMoveReg()};
        if (Class && Position < Class->NumWriteLatencyEntries) {
          const MCWriteLatencyEntry &Entry =
              *Owner.Subtarget.getWriteLatencyEntry(Class, Position);
          Result = {Start + Share * Entry.Cycles, Entry.WriteResourceID};
        }
        ++Position;
        End = std::max(End, Result.Done);
        if (Register && !Owner.Names.isConstant(Register))
          for (MCRegUnit Unit : Owner.Names.regunits(Register))
            Writes[Unit] = Result;
      };
      for (unsigned Index = 0; Index != Desc.getNumDefs(); ++Index)
        Define(I.getOperand(Index).getReg());
      for_each(Desc.implicit_defs(), Define);
    }
    return End;
  }

  const Scorer &Owner;
  const MCSchedModel &Model;
  ArrayRef<Executed> Code;
  const bool IsLoop;
  /// The latency of the code; in a loop, of what is carried around it.
  double Chain = 0;
  SmallVector<const MCSchedClassDesc *> Classes;
  DenseMap<MCRegUnit, Write> Writes;
};

SmallVector<StringRef, 2>
Scorer::processorsFor(const MCSubtargetInfo &Subtarget, StringRef CPU) {
  // These are no processors. Their models are of old or small ones.
  bool IsGeneric = CPU == "generic" || CPU.starts_with("x86-64") ||
                   !Subtarget.isCPUStringValid(CPU) ||
                   !Subtarget.getSchedModelForCPU(CPU).hasInstrSchedModel();
  if (!IsGeneric)
    return {CPU};
  if (Subtarget.getTargetTriple().isX86())
    return {"znver4", "sapphirerapids"};
  return {"neoverse-v2"};
}

Scorer::Scorer(const MCSubtargetInfo &Subtarget, const MCInstrInfo &Opcodes,
               const MCRegisterInfo &Names, const MCInstrAnalysis &Analysis,
               bool SavesSize)
    : Subtarget(Subtarget), Opcodes(Opcodes), Names(Names), Analysis(Analysis) {
  const Triple &Arch = Subtarget.getTargetTriple();
  if (!SavesSize && (Arch.isX86() || Arch.isAArch64()))
    for (StringRef CPU : processorsFor(Subtarget, Subtarget.getTuneCPU()))
      Models.push_back(&Subtarget.getSchedModelForCPU(CPU));
}

Score Scorer::score(ArrayRef<Executed> Code, bool IsLoop) const {
  Score Result;
  for (const MCSchedModel *Model : Models) {
    Core Each(*this, *Model, Code, IsLoop);
    Result.Cycles.push_back(Each.cycles());
    if (Model == Models[0] && Subtarget.getTargetTriple().isX86())
      Result.Cycles.push_back(Each.cyclesIfWider());
  }
  if (Models.empty()) {
    double &Count = Result.Cycles.emplace_back();
    for (const Executed &Each : Code)
      Count += Each.Share;
    return Result;
  }
  // Code that gains less than this is as often slower, for the order of its
  // stores or its place in memory.
  Result.Doubt = 0.03;
  Result.Margin = IsLoop ? 0.075 : 0;
  return Result;
}

unsigned Scorer::registers(ArrayRef<Executed> Code,
                           unsigned PreferredBits) const {
  // A wave gets VGPRs in eights. Up to this many, a GPU runs all its waves.
  constexpr unsigned Granule = 8;
  unsigned Most = !Subtarget.getTargetTriple().isAMDGCN() ? PreferredBits
                  : Subtarget.checkFeatures("+gfx90a-insts") ||
                          Subtarget.checkFeatures("+gfx10-insts")
                      ? 64
                      : 24;
  for (const Executed &Each : Code)
    for (const MCOperand &Operand : Each.Instruction) {
      StringRef Name = Operand.isReg() ? Names.getName(Operand.getReg()) : "";
      unsigned Last = 0;
      if (!Name.rsplit("VGPR").second.consumeInteger(10, Last))
        Most = std::max<unsigned>(Most, alignTo(Last + 1, Granule));
      if (Name.starts_with("YMM") || Name.starts_with("ZMM"))
        Most = std::max(Most, Name[0] == 'Y' ? 256U : 512U);
    }
  return Most;
}
