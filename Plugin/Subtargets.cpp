#include "Plugin/Subtargets.h"
#include "AMDGPU/AMDGPUTarget.h"
#include "Plugin/Catalog.h"
#include "Plugin/Options.h"
#include "llvm/CodeGen/TargetLowering.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace recombine;

/// Legal types, unlike features, also reflect the function's attributes.
static unsigned vectorBits(const TargetSubtargetInfo &Subtarget,
                           bool GlobalISel) {
  const TargetLowering &TLI = *Subtarget.getTargetLowering();
  const Triple &Arch = Subtarget.getTargetTriple();
  if (Arch.isAMDGCN())
    return AMDGPUTarget::RegisterBits;
  // In streaming mode NEON's types are legal but its instructions are not.
  if (Arch.isAArch64())
    return TLI.isOperationLegal(ISD::ADD, MVT::v16i8) ? 128 : 0;
  // X86's GlobalISel hands shuffles and lanes to SelectionDAG.
  if (GlobalISel)
    return 0;
  for (MVT Bytes : {MVT::v64i8, MVT::v32i8, MVT::v16i8})
    if (TLI.isOperationLegal(ISD::ADD, Bytes))
      return Bytes.getFixedSizeInBits();
  return 0;
}

const Backend &Subtargets::backendFor(const Function &F,
                                      const TargetMachine &TM) {
  const TargetSubtargetInfo &Subtarget = *TM.getSubtargetImpl(F);
  std::pair Key(&Subtarget, F.getParent());
  if (auto Known = Backends.find(Key); Known != Backends.end())
    return Known->second;
  const Triple &Arch = Subtarget.getTargetTriple();
  Machine Host{Subtarget,
               *F.getParent(),
               vectorBits(Subtarget, GlobalISel),
               Subtarget.getTargetLowering()->isTypeLegal(MVT::nxv16i8),
               !Arch.isLittleEndian(),
               GlobalISel};
  return Backends.emplace(Key, createBackend(Arch, Host, settings()))
      .first->second;
}

OptimizerSubtargets::OptimizerSubtargets() = default;
OptimizerSubtargets::~OptimizerSubtargets() = default;

const Backend &OptimizerSubtargets::backendFor(const Function &F) {
  if (!TM) {
    const Triple &Arch = F.getParent()->getTargetTriple();
    std::string Problem;
    const llvm::Target *Found = TargetRegistry::lookupTarget(Arch, Problem);
    if (!Found)
      reportFatalUsageError("Recombine: " + Twine(Problem));
    TM.reset(Found->createTargetMachine(Arch, "", "", {}, std::nullopt));
  }
  return Known.backendFor(F, *TM);
}
