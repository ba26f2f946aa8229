#include "Plugin/Subtargets.h"
#include "AMDGPU/AMDGPUTarget.h"
#include "Plugin/Catalog.h"
#include "Plugin/Options.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/CodeGen/TargetLowering.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace recombine;

unsigned recombine::preferredVectorBits(const Function &F,
                                        const TargetMachine &TM) {
  return TM.getTargetTransformInfo(F).getRegisterBitWidth(
      TargetTransformInfo::RGK_FixedWidthVector);
}

/// AMDGPU's new way to choose register banks stops at what it has no rule for,
/// which is most operations on packed vectors.
static bool hasUnfinishedBanks() {
  return *static_cast<cl::opt<bool> *>(
      cl::getRegisteredOptions().lookup("new-reg-bank-select"));
}

/// Legal types, unlike features, also reflect the function's attributes.
static unsigned vectorBits(const Function &F, const TargetMachine &TM,
                           bool GlobalISel) {
  const TargetSubtargetInfo &Subtarget = *TM.getSubtargetImpl(F);
  const TargetLowering &TLI = *Subtarget.getTargetLowering();
  const Triple &Arch = Subtarget.getTargetTriple();
  if (Arch.isAMDGCN())
    return GlobalISel && hasUnfinishedBanks() ? 0 : AMDGPUTarget::RegisterBits;
  // In streaming mode NEON's types are legal but its instructions are not.
  if (Arch.isAArch64())
    return TLI.isOperationLegal(ISD::ADD, MVT::v16i8) ? 128 : 0;
  // X86's GlobalISel hands shuffles and lanes to SelectionDAG.
  if (GlobalISel)
    return 0;
  for (MVT Bytes : {MVT::v64i8, MVT::v32i8, MVT::v16i8})
    if (TLI.isOperationLegal(ISD::ADD, Bytes) &&
        Bytes.getFixedSizeInBits() <= preferredVectorBits(F, TM))
      return Bytes.getFixedSizeInBits();
  return 0;
}

const Backend &Subtargets::backendFor(const Function &F,
                                      const TargetMachine &TM) {
  const TargetSubtargetInfo &Subtarget = *TM.getSubtargetImpl(F);
  if (std::exchange(Unit, F.getParent()) != F.getParent())
    Backends.clear();
  if (auto Known = Backends.find(&Subtarget); Known != Backends.end())
    return Known->second;
  const Triple &Arch = Subtarget.getTargetTriple();
  Machine Host{Subtarget,
               *F.getParent(),
               vectorBits(F, TM, GlobalISel),
               Subtarget.getTargetLowering()->isTypeLegal(MVT::nxv16i8),
               !Arch.isLittleEndian(),
               GlobalISel};
  Backend Made = createBackend(Arch, Host, settings());
  Made.Try = Try;
  return Backends.emplace(&Subtarget, std::move(Made)).first->second;
}

OptimizerSubtargets::OptimizerSubtargets() = default;
OptimizerSubtargets::~OptimizerSubtargets() = default;

const TargetMachine &OptimizerSubtargets::machineFor(const Function &F) {
  if (!TM) {
    const Triple &Arch = F.getParent()->getTargetTriple();
    std::string Problem;
    const llvm::Target *Found = TargetRegistry::lookupTarget(Arch, Problem);
    if (!Found)
      reportFatalUsageError("Recombine: " + Twine(Problem));
    TM.reset(Found->createTargetMachine(Arch, "", "", {}, std::nullopt));
  }
  return *TM;
}
