#include "tools/recombine-diff/MachineCode.h"
#include "llvm/MC/MCAsmBackend.h"
#include "llvm/MC/MCCodeEmitter.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCObjectFileInfo.h"
#include "llvm/MC/MCObjectWriter.h"
#include "llvm/MC/MCParser/MCAsmParser.h"
#include "llvm/MC/MCParser/MCTargetAsmParser.h"
#include "llvm/MC/MCStreamer.h"
#include "llvm/Object/SymbolSize.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/TargetParser/Host.h"

using namespace llvm;
using namespace recombine;

Expected<std::unique_ptr<MachineModel>>
MachineModel::create(const Processor &Host) {
  auto Model = std::make_unique<MachineModel>();
  const Triple &Arch = Model->Arch = Triple(Triple::normalize(Host.Triple));
  std::string Problem;
  const Target *Backend = Model->Backend =
      TargetRegistry::lookupTarget(Arch, Problem);
  if (!Backend)
    return createStringError(Problem);
  Model->Registers.reset(Backend->createMCRegInfo(Arch));
  Model->Syntax.reset(
      Backend->createMCAsmInfo(*Model->Registers, Arch, Model->Options));
  Model->Opcodes.reset(Backend->createMCInstrInfo());
  Model->Subtarget.reset(Backend->createMCSubtargetInfo(
      Arch, Host.CPU == "native" ? sys::getHostCPUName() : StringRef(Host.CPU),
      Arch.isAArch64() ? "+all" : ""));
  Model->Analysis.reset(Backend->createMCInstrAnalysis(Model->Opcodes.get()));
  Model->Printer.reset(Backend->createMCInstPrinter(
      Arch, Arch.isX86(), *Model->Syntax, *Model->Opcodes, *Model->Registers));
  return Model;
}

std::string MachineModel::print(const MCInst &Instruction) const {
  std::string Text;
  raw_string_ostream Stream(Text);
  Printer->printInst(&Instruction, 0, "", *Subtarget, Stream);
  return Text;
}

namespace {

/// An assembler for one text.
struct Reading {
  SourceMgr Sources;
  MCContext Context;
  std::unique_ptr<MCObjectFileInfo> Sections;
  std::string Problem;

  Reading(const MachineModel &Machine, StringRef Text)
      : Context(Machine.Arch, Machine.Syntax.get(), Machine.Registers.get(),
                Machine.Subtarget.get(), &Sources, &Machine.Options),
        Sections(Machine.Backend->createMCObjectFileInfo(Context, true)) {
    Sources.AddNewSourceBuffer(MemoryBuffer::getMemBuffer(Text), {});
    Sources.setDiagHandler(
        [](const SMDiagnostic &Note, void *Into) {
          *static_cast<std::string *>(Into) = Note.getMessage();
        },
        &Problem);
    Context.setObjectFileInfo(Sections.get());
  }

  /// Returns whether it failed.
  bool run(const MachineModel &Machine, MCStreamer &Into, bool Finishes) {
    std::unique_ptr<MCAsmParser> Parser(
        createMCAsmParser(Sources, Context, Into, *Machine.Syntax));
    std::unique_ptr<MCTargetAsmParser> TargetParser(
        Machine.Backend->createMCAsmParser(*Machine.Subtarget, *Parser,
                                           *Machine.Opcodes, Machine.Options));
    Parser->setTargetParser(*TargetParser);
    return Parser->Run(/*NoInitialTextSection=*/false, !Finishes);
  }
};

/// Keeps the instruction of each line of a text, after its first.
class Recorder final : public MCStreamer {
public:
  Recorder(Reading &Text, FunctionCode &Into)
      : MCStreamer(Text.Context), Sources(Text.Sources), Into(Into) {}

  void emitInstruction(const MCInst &Instruction,
                       const MCSubtargetInfo & /*Subtarget*/) override {
    MCInst &Kept =
        Into.Instructions[Sources.FindLineNumber(getStartTokLoc()) - 2].emplace(
            Instruction);
    // Those die with the context.
    for (MCOperand &Operand : Kept)
      if (Operand.isExpr())
        Operand = MCOperand::createImm(0);
  }
  bool emitSymbolAttribute(MCSymbol * /*Symbol*/,
                           MCSymbolAttr /*Attribute*/) override {
    return true;
  }
  void emitCommonSymbol(MCSymbol * /*Symbol*/, uint64_t /*Size*/,
                        Align /*Alignment*/) override {}

private:
  const SourceMgr &Sources;
  FunctionCode &Into;
};

} // namespace

FunctionCode MachineModel::parse(const ListedFunction &Function) const {
  FunctionCode Code{&Function};
  Code.Instructions.resize(Function.Instructions.size());
  std::string Text =
      Function.HasIntelSyntax ? ".intel_syntax noprefix\n" : "\n";
  for (StringRef Line : Function.Instructions) {
    // A GPU's waits and hints take no part in the work.
    if (none_of(ArrayRef<StringRef>{"s_wait", "s_nop", "s_delay", "s_clause"},
                [&](StringRef Name) { return Line.starts_with(Name); }))
      Text += Line;
    Text += '\n';
  }
  Reading Lines(*this, Text);
  Recorder Into(Lines, Code);
  Backend->createNullTargetStreamer(Into);
  // A line of inline assembly may make no sense alone, and is then left out.
  Lines.run(*this, Into, /*Finishes=*/false);
  return Code;
}

Expected<StringMap<uint64_t>> MachineModel::sizesIn(StringRef Assembly) const {
  Reading Whole(*this, Assembly);
  SmallString<0> Object;
  raw_svector_ostream Stream(Object);
  std::unique_ptr<MCAsmBackend> Encoder(
      Backend->createMCAsmBackend(*Subtarget, *Registers, Options));
  std::unique_ptr<MCObjectWriter> Writer = Encoder->createObjectWriter(Stream);
  std::unique_ptr<MCStreamer> Streamer(Backend->createMCObjectStreamer(
      Arch, Whole.Context, std::move(Encoder), std::move(Writer),
      std::unique_ptr<MCCodeEmitter>(
          Backend->createMCCodeEmitter(*Opcodes, Whole.Context)),
      *Subtarget));
  if (Whole.run(*this, *Streamer, /*Finishes=*/true))
    return createStringError("cannot assemble the output: " + Whole.Problem);
  auto File = object::ObjectFile::createObjectFile(MemoryBufferRef(Object, ""));
  if (!File)
    return File.takeError();
  StringMap<uint64_t> Sizes;
  for (auto [Symbol, Size] : object::computeSymbolSizes(**File))
    Sizes[cantFail(Symbol.getName())] = Size;
  return Sizes;
}
