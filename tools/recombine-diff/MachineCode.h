// Assembles a file, and decodes its functions.

#ifndef RECOMBINE_TOOLS_RECOMBINE_DIFF_MACHINECODE_H
#define RECOMBINE_TOOLS_RECOMBINE_DIFF_MACHINECODE_H

#include "tools/recombine-diff/Compiler.h"
#include "llvm/MC/MCAsmInfo.h"
#include "llvm/MC/MCInst.h"
#include "llvm/MC/MCInstPrinter.h"
#include "llvm/MC/MCInstrAnalysis.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"

namespace recombine {

struct FunctionCode {
  uint64_t Bytes = 0;
  std::vector<llvm::MCInst> Instructions;
  /// The first and last instruction of each innermost loop.
  std::vector<std::pair<size_t, size_t>> Loops;
};

class MachineModel {
public:
  static llvm::Expected<std::unique_ptr<MachineModel>>
  create(const Processor &Host);

  llvm::Expected<llvm::StringMap<FunctionCode>>
  decode(llvm::StringRef Assembly) const;
  /// On X86 in Intel's syntax, which gives the size of each access.
  std::string print(const llvm::MCInst &Instruction) const;

  llvm::Triple Arch;
  std::unique_ptr<llvm::MCRegisterInfo> Registers;
  std::unique_ptr<llvm::MCInstrInfo> Opcodes;
  std::unique_ptr<llvm::MCSubtargetInfo> Subtarget;
  std::unique_ptr<llvm::MCInstrAnalysis> Analysis;

private:
  llvm::Expected<llvm::SmallString<0>> assemble(llvm::StringRef Assembly) const;
  FunctionCode decodeFunction(llvm::ArrayRef<uint8_t> Bytes) const;

  const llvm::Target *Backend = nullptr;
  llvm::MCTargetOptions Options;
  std::unique_ptr<llvm::MCAsmInfo> Syntax;
  std::unique_ptr<llvm::MCInstPrinter> Printer;
};

} // namespace recombine

#endif // RECOMBINE_TOOLS_RECOMBINE_DIFF_MACHINECODE_H
