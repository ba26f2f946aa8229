#include "tools/recombine-diff/Estimate.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MCA/Context.h"
#include "llvm/MCA/CustomBehaviour.h"
#include "llvm/MCA/InstrBuilder.h"
#include "llvm/MCA/Pipeline.h"
#include "llvm/MCA/SourceMgr.h"
#include "llvm/MCA/Support.h"
#include "llvm/Support/Regex.h"

using namespace llvm;
using namespace recombine;

namespace {

/// Instructions as llvm-mca sees them. Those that it has no model for are left
/// out.
class Block {
public:
  Block(const MachineModel &Machine, ArrayRef<MCInst> Code)
      : Machine(Machine), Instruments(*Machine.Subtarget, *Machine.Opcodes),
        Builder(*Machine.Subtarget, *Machine.Opcodes, *Machine.Registers,
                Machine.Analysis.get(), Instruments, /*CallLatency=*/0) {
    for (MCInst Each : Code) {
      // AMDGPU's disassembler leaves out operands that have defaults.
      while (Each.getNumOperands() <
             Machine.Opcodes->get(Each.getOpcode()).getNumOperands())
        Each.addOperand(MCOperand::createImm(0));
      if (Machine.Analysis->isCall(Each) || Machine.Analysis->isReturn(Each))
        continue;
      if (auto Lowered =
              expectedToOptional(Builder.createInstruction(Each, {})))
        Instructions.push_back(std::move(*Lowered));
    }
  }

  /// Cycles for one pass, if nothing waits for anything.
  double throughput() const {
    const MCSchedModel &Model = Machine.Subtarget->getSchedModel();
    SmallVector<uint64_t> Masks(Model.getNumProcResourceKinds());
    mca::computeProcResourceMasks(Model, Masks);
    SmallVector<unsigned> Usage(Masks.size());
    unsigned MicroOps = 0;
    for (const auto &Each : Instructions) {
      MicroOps += Each->getNumMicroOps();
      for (const auto &[Mask, Use] : Each->getDesc().Resources)
        Usage[find(Masks, Mask) - Masks.begin()] += Use.size();
    }
    return mca::computeBlockRThroughput(Model, Model.IssueWidth, MicroOps,
                                        Usage);
  }

  /// Cycles for one trip, when it runs as a loop.
  double cyclesPerTrip() const {
    constexpr unsigned Trips = 100;
    mca::Context Simulator(*Machine.Registers, *Machine.Subtarget);
    mca::CircularSourceMgr Source(Instructions, Trips);
    mca::CustomBehaviour Plain(*Machine.Subtarget, Source, *Machine.Opcodes);
    mca::PipelineOptions Defaults(0, 0, 0, 0, 0, 0, /*NoAlias=*/true);
    std::optional<unsigned> Cycles = expectedToOptional(
        Simulator.createDefaultPipeline(Defaults, Source, Plain)->run());
    return Cycles ? static_cast<double>(*Cycles) / Trips : throughput();
  }

private:
  const MachineModel &Machine;
  mca::InstrumentManager Instruments;
  mca::InstrBuilder Builder;
  SmallVector<std::unique_ptr<mca::Instruction>> Instructions;
};

struct Loop {
  ArrayRef<MCInst> Code;
  /// Bytes that a trip stores, and loads, apart from the stack and constants.
  unsigned Stored = 0, Loaded = 0;
};

} // namespace

/// From the registers ahead of the address. SVE counts at 128 bits.
static unsigned bytesAccessedOnAArch64(StringRef Text) {
  auto BytesOf = [](char Letter) {
    size_t Position = StringRef("bhsdqwxvz").find(Letter);
    constexpr unsigned Bytes[] = {1, 2, 4, 8, 16, 4, 8, 16, 16};
    return Position == StringRef::npos ? 0 : Bytes[Position];
  };
  auto [Opcode, Operands] = Text.trim().split('\t');
  static const Regex Register("([bhsdqwxvz])([0-9]+|zr)(\\.([0-9]*)([bhsd]))?");
  SmallVector<StringRef> Parts;
  StringRef Data = Operands.split('[').first;
  if (!Register.match(Data, &Parts))
    return 0;
  unsigned Count = Data.count(','), Lanes = 1;
  if (Parts[1] == "z")
    return 16 * (isDigit(Opcode[2]) ? Opcode[2] - '0' : 1);
  if (Parts[1] != "v")
    return Opcode.ends_with("b") || Opcode.ends_with("h")
               ? BytesOf(Opcode.back())
               : Count * BytesOf(Parts[1][0]);
  Parts[4].getAsInteger(10, Lanes);
  return Data.count('v') * Lanes *
         BytesOf(Parts[5].empty() ? 'v' : Parts[5][0]);
}

static unsigned bytesAccessed(const Triple &Arch, StringRef Text) {
  static const Regex NotData(R"(\[(rsp|rip|sp|x29)|rbp - )");
  if (NotData.match(Text))
    return 0;
  if (Arch.isX86()) {
    static constexpr std::pair<const char *, unsigned> Sizes[] = {
        {"zmmword ptr", 64}, {"ymmword ptr", 32}, {"xmmword ptr", 16},
        {"qword ptr", 8},    {"dword ptr", 4},    {"word ptr", 2},
        {"byte ptr", 1}};
    const auto *Found =
        find_if(Sizes, [&](auto Size) { return Text.contains(Size.first); });
    return Found == std::end(Sizes) ? 0 : Found->second;
  }
  return Arch.isAArch64() ? bytesAccessedOnAArch64(Text) : 0;
}

static SmallVector<Loop> loopsOf(const MachineModel &Machine,
                                 const FunctionCode &Function) {
  SmallVector<Loop> Loops;
  for (auto [First, Last] : Function.Loops) {
    Loop &Each = Loops.emplace_back(
        Loop{ArrayRef(Function.Instructions).slice(First, Last - First + 1)});
    for (const MCInst &Instruction : Each.Code) {
      const MCInstrDesc &Kind = Machine.Opcodes->get(Instruction.getOpcode());
      if (Kind.mayStore() || Kind.mayLoad())
        (Kind.mayStore() ? Each.Stored : Each.Loaded) +=
            bytesAccessed(Machine.Arch, Machine.print(Instruction));
    }
  }
  return Loops;
}

static bool isSameCode(const Loop &A, const Loop &B) {
  return equal(A.Code, B.Code, [](const MCInst &X, const MCInst &Y) {
    return X.getOpcode() == Y.getOpcode();
  });
}

/// The least cycles for a byte among Loops, and the bytes of that loop's trip.
static std::pair<double, unsigned> fastest(const MachineModel &Machine,
                                           ArrayRef<Loop> Loops,
                                           unsigned Loop::*Work) {
  std::pair<double, unsigned> Best(HUGE_VAL, 0);
  for (const Loop &Each : Loops)
    if (Each.*Work)
      Best = std::min(
          Best,
          {Block(Machine, Each.Code).cyclesPerTrip() / Each.*Work, Each.*Work});
  return Best;
}

Estimate recombine::estimate(const MachineModel &Machine,
                             const FunctionCode &Before,
                             const FunctionCode &After, bool IsVectorizedAnew) {
  SmallVector<Loop> Old = loopsOf(Machine, Before),
                    New = loopsOf(Machine, After);
  if (!IsVectorizedAnew && Old.size() == New.size()) {
    Estimate Total;
    for (auto [A, B] : zip(Old, New))
      if (!isSameCode(A, B))
        Total = {Total.Before + Block(Machine, A.Code).cyclesPerTrip(),
                 Total.After + Block(Machine, B.Code).cyclesPerTrip(), true};
    if (Total.OfLoops)
      return Total;
  } else if (IsVectorizedAnew) {
    // There are new remainders. Compare the main loops, on the bytes that the
    // old one handles in a trip.
    for (unsigned Loop::*Work : {&Loop::Stored, &Loop::Loaded}) {
      auto [OldRate, Bytes] = fastest(Machine, Old, Work);
      auto [NewRate, NewBytes] = fastest(Machine, New, Work);
      if (Bytes && NewBytes)
        return {OldRate * Bytes, NewRate * Bytes, true};
    }
  }
  return {Block(Machine, Before.Instructions).throughput(),
          Block(Machine, After.Instructions).throughput()};
}
