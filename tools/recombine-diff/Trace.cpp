#include "tools/recombine-diff/Trace.h"
#include "tools/recombine-diff/MachineCode.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCDisassembler/MCDisassembler.h"
#include "llvm/MCA/Context.h"
#include "llvm/MCA/CustomBehaviour.h"
#include "llvm/MCA/InstrBuilder.h"
#include "llvm/MCA/Pipeline.h"
#include "llvm/MCA/SourceMgr.h"
#include "llvm/Object/ObjectFile.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;
using namespace recombine;

/// Room for about five million instructions.
static constexpr uint64_t MaxLogBytes = 512 << 20;

Words recombine::tracingCommand(StringRef Log) {
  // The setting for one instruction at a time was renamed in qemu 8.1.
  return {"prlimit",
          "--core=0",
          "--fsize=" + std::to_string(MaxLogBytes),
          "env",
          "QEMU_SINGLESTEP=1",
          "QEMU_ONE_INSN_PER_TB=1",
          "qemu-aarch64",
          "-cpu",
          "max,sve-max-vq=1",
          "-d",
          "exec,nochain",
          "-D",
          Log.str()};
}

Error recombine::checkTraceLength(StringRef Log) {
  uint64_t Size = 0;
  if (sys::fs::file_size(Log, Size) || Size < MaxLogBytes)
    return Error::success();
  return createStringError("it executes millions of instructions, too many to "
                           "trace; give it less work");
}

Expected<std::string> recombine::modelFor(const Processor &Host) {
  auto Machine = MachineModel::create(Host);
  if (!Machine)
    return Machine.takeError();
  return Scorer::processorsFor(*(*Machine)->Subtarget, Host.CPU)[0].str();
}

namespace {

class Replay final : public mca::SourceMgr {
public:
  ArrayRef<UniqueInst> getInstructions() const override { return {}; }
  bool hasNext() const override { return Next != Executed.size(); }
  bool isEnd() const override { return !hasNext(); }
  mca::SourceRef peekNext() const override { return {Next, *Executed[Next]}; }
  void updateNext() override { ++Next; }

  std::vector<const mca::Instruction *> Executed;

private:
  unsigned Next = 0;
};

} // namespace

/// A line is "Trace 0: HOST [FLAGS/ADDRESS/...] SYMBOL".
static SmallVector<uint64_t, 0> addressesIn(StringRef Log, StringRef Entry) {
  SmallVector<uint64_t, 0> Addresses;
  for (StringRef Line : split(Log, '\n')) {
    StringRef Symbol = Line.rsplit(' ').second;
    if (Symbol == "recombine_done")
      return Addresses;
    uint64_t Address = 0;
    if ((!Addresses.empty() || Symbol.contains(Entry)) &&
        !Line.split('/').second.consumeInteger(16, Address))
      Addresses.push_back(Address);
  }
  return {};
}

static ArrayRef<uint8_t> codeAt(uint64_t Address,
                                const object::ObjectFile &Program) {
  for (const object::SectionRef &Each : Program.sections())
    if (Each.isText() && Address - Each.getAddress() < Each.getSize())
      return arrayRefFromStringRef(cantFail(Each.getContents()))
          .drop_front(Address - Each.getAddress());
  return {};
}

Expected<double> recombine::cyclesOfTrace(StringRef Log, StringRef Program,
                                          StringRef Entry,
                                          const Processor &Model) {
  std::unique_ptr<MachineModel> Machine;
  object::OwningBinary<object::ObjectFile> File;
  std::string Text;
  if (Error Problem = joinErrors(
          MachineModel::create(Model).moveInto(Machine),
          joinErrors(
              object::ObjectFile::createObjectFile(Program).moveInto(File),
              readFile(Log).moveInto(Text))))
    return Problem;
  const MCSubtargetInfo &Subtarget = *Machine->Subtarget;
  MCContext Context(Machine->Arch, Machine->Syntax.get(),
                    Machine->Registers.get(), &Subtarget);
  std::unique_ptr<MCDisassembler> Decoder(
      Machine->Backend->createMCDisassembler(Subtarget, Context));
  mca::InstrumentManager Instruments(Subtarget, *Machine->Opcodes);
  mca::InstrBuilder Builder(Subtarget, *Machine->Opcodes, *Machine->Registers,
                            Machine->Analysis.get(), Instruments,
                            /*CallLatency=*/1);

  Replay Source;
  DenseMap<uint64_t, std::unique_ptr<mca::Instruction>> Known;
  for (uint64_t Address : addressesIn(Text, Entry)) {
    auto [Place, IsNew] = Known.try_emplace(Address);
    MCInst Next;
    uint64_t Size = 0;
    // The library would warn of calls and returns, which cost next to nothing.
    if (IsNew &&
        Decoder->getInstruction(Next, Size, codeAt(Address, *File.getBinary()),
                                Address, nulls()) &&
        !Machine->Analysis->isCall(Next) && !Machine->Analysis->isReturn(Next))
      if (Error Problem =
              Builder.createInstruction(Next, {}).moveInto(Place->second))
        return createStringError(Model.CPU + " has no model for '" +
                                 StringRef(Machine->print(Next)).trim() +
                                 "': " + toString(std::move(Problem)));
    if (Place->second)
      Source.Executed.push_back(Place->second.get());
  }
  if (Source.Executed.empty())
    return createStringError("qemu's trace does not show the call");
  mca::Context Simulator(*Machine->Registers, Subtarget);
  mca::CustomBehaviour Plain(Subtarget, Source, *Machine->Opcodes);
  mca::PipelineOptions Defaults(0, 0, 0, 0, 0, 0, /*NoAlias=*/true);
  return Simulator.createDefaultPipeline(Defaults, Source, Plain)->run();
}
