// From assembly to instructions and sizes.

#ifndef RECOMBINE_TOOLS_RECOMBINE_DIFF_MACHINECODE_H
#define RECOMBINE_TOOLS_RECOMBINE_DIFF_MACHINECODE_H

#include "Core/Score.h"
#include "tools/recombine-diff/Compiler.h"
#include "tools/recombine-diff/Listing.h"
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
  const ListedFunction *Source;
  /// One for each of the listed ones that can be scored.
  std::vector<std::optional<llvm::MCInst>> Instructions = {};
};

struct MachineModel {
  static llvm::Expected<std::unique_ptr<MachineModel>>
  create(const Processor &Host);

  FunctionCode parse(const ListedFunction &Function) const;
  /// The bytes of each symbol.
  llvm::Expected<llvm::StringMap<uint64_t>>
  sizesIn(llvm::StringRef Assembly) const;
  Scorer scorer() const {
    return {*Subtarget, *Opcodes, *Registers, *Analysis};
  }
  /// On X86 in Intel's syntax, which gives the size of each access.
  std::string print(const llvm::MCInst &Instruction) const;

  llvm::Triple Arch;
  std::unique_ptr<llvm::MCRegisterInfo> Registers;
  std::unique_ptr<llvm::MCInstrInfo> Opcodes;
  std::unique_ptr<llvm::MCSubtargetInfo> Subtarget;
  std::unique_ptr<llvm::MCInstrAnalysis> Analysis;
  const llvm::Target *Backend = nullptr;
  llvm::MCTargetOptions Options;
  std::unique_ptr<llvm::MCAsmInfo> Syntax;
  std::unique_ptr<llvm::MCInstPrinter> Printer;
};

} // namespace recombine

#endif // RECOMBINE_TOOLS_RECOMBINE_DIFF_MACHINECODE_H
