#include "tools/recombine-diff/MachineCode.h"
#include "llvm/MC/MCAsmBackend.h"
#include "llvm/MC/MCCodeEmitter.h"
#include "llvm/MC/MCContext.h"
#include "llvm/MC/MCDisassembler/MCDisassembler.h"
#include "llvm/MC/MCObjectFileInfo.h"
#include "llvm/MC/MCObjectWriter.h"
#include "llvm/MC/MCParser/MCAsmParser.h"
#include "llvm/MC/MCParser/MCTargetAsmParser.h"
#include "llvm/MC/MCStreamer.h"
#include "llvm/Object/ELFObjectFile.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/TargetParser/Host.h"

using namespace llvm;
using namespace recombine;

/// The levels of x86-64 and generic AArch64 are no processors; LLVM's models
/// for them are of old or small ones that lack instructions.
static StringRef modelledCPU(const Triple &Arch, StringRef CPU) {
  if (CPU == "native")
    return sys::getHostCPUName();
  if (Arch.isAMDGCN() ||
      !(CPU.empty() || CPU == "generic" || CPU.starts_with("x86-64")))
    return CPU;
  return Arch.isX86() ? "znver4" : Arch.isAArch64() ? "neoverse-v2" : CPU;
}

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
      Arch, modelledCPU(Arch, Host.CPU), Arch.isAArch64() ? "+all" : ""));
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

Expected<SmallString<0>> MachineModel::assemble(StringRef Assembly) const {
  SourceMgr Sources;
  Sources.AddNewSourceBuffer(MemoryBuffer::getMemBuffer(Assembly), {});
  std::string Problem;
  Sources.setDiagHandler(
      [](const SMDiagnostic &Note, void *Into) {
        *static_cast<std::string *>(Into) = Note.getMessage();
      },
      &Problem);
  MCContext Context(Arch, Syntax.get(), Registers.get(), Subtarget.get(),
                    &Sources, &Options);
  std::unique_ptr<MCObjectFileInfo> Sections(
      Backend->createMCObjectFileInfo(Context, /*PIC=*/true));
  Context.setObjectFileInfo(Sections.get());

  SmallString<0> Object;
  raw_svector_ostream Stream(Object);
  std::unique_ptr<MCAsmBackend> Encoder(
      Backend->createMCAsmBackend(*Subtarget, *Registers, Options));
  std::unique_ptr<MCObjectWriter> Writer = Encoder->createObjectWriter(Stream);
  std::unique_ptr<MCStreamer> Streamer(Backend->createMCObjectStreamer(
      Arch, Context, std::move(Encoder), std::move(Writer),
      std::unique_ptr<MCCodeEmitter>(
          Backend->createMCCodeEmitter(*Opcodes, Context)),
      *Subtarget));
  std::unique_ptr<MCAsmParser> Parser(
      createMCAsmParser(Sources, Context, *Streamer, *Syntax));
  std::unique_ptr<MCTargetAsmParser> TargetParser(
      Backend->createMCAsmParser(*Subtarget, *Parser, *Opcodes, Options));
  Parser->setTargetParser(*TargetParser);
  if (Parser->Run(/*NoInitialTextSection=*/false))
    return createStringError("cannot assemble the output: " + Problem);
  return Object;
}

FunctionCode MachineModel::decodeFunction(ArrayRef<uint8_t> Bytes) const {
  MCContext Context(Arch, Syntax.get(), Registers.get(), Subtarget.get());
  std::unique_ptr<MCDisassembler> Decoder(
      Backend->createMCDisassembler(*Subtarget, Context));
  FunctionCode Code;
  Code.Bytes = Bytes.size();
  std::vector<uint64_t> Offsets;
  for (uint64_t Offset = 0, Size = 0; Offset < Bytes.size();
       Offset += std::max<uint64_t>(Size, 1)) {
    MCInst Next;
    if (!Decoder->getInstruction(Next, Size, Bytes.drop_front(Offset), Offset,
                                 nulls()) ||
        Opcodes->getName(Next.getOpcode()).starts_with("NOOP") ||
        StringRef(print(Next)).trim() == "nop")
      continue;
    Offsets.push_back(Offset);
    Code.Instructions.push_back(Next);
    uint64_t Target = 0;
    if (!Analysis->isBranch(Next) ||
        !Analysis->evaluateBranch(Next, Offset, Size, Target) ||
        Target >= Offset)
      continue;
    size_t First = lower_bound(Offsets, Target) - Offsets.begin(),
           Last = Offsets.size() - 1;
    // A jump back across a return is only the layout of a shared exit.
    bool Returns = std::any_of(
        Code.Instructions.begin() + First, Code.Instructions.end(),
        [&](const MCInst &Each) { return Analysis->isReturn(Each); });
    if (!Returns && (Code.Loops.empty() || Code.Loops.back().second < First))
      Code.Loops.emplace_back(First, Last);
  }
  return Code;
}

Expected<StringMap<FunctionCode>>
MachineModel::decode(StringRef Assembly) const {
  Expected<SmallString<0>> Object = assemble(Assembly);
  if (!Object)
    return Object.takeError();
  auto File =
      object::ObjectFile::createELFObjectFile(MemoryBufferRef(*Object, ""));
  if (!File)
    return File.takeError();
  StringMap<FunctionCode> Functions;
  for (object::ELFSymbolRef Symbol :
       cast<object::ELFObjectFileBase>(**File).symbols()) {
    if (Symbol.getELFType() != ELF::STT_FUNC || !Symbol.getSize())
      continue;
    StringRef Section = cantFail(cantFail(Symbol.getSection())->getContents());
    Functions[cantFail(Symbol.getName())] =
        decodeFunction(arrayRefFromStringRef(
            Section.substr(cantFail(Symbol.getValue()), Symbol.getSize())));
  }
  return Functions;
}
