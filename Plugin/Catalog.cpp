#include "Plugin/Catalog.h"
#include "AArch64/AArch64Target.h"
#include "AMDGPU/AMDGPUTarget.h"
#include "Rules/Address/Address.h"
#include "Rules/Fields/Fields.h"
#include "Rules/Lanes/Lanes.h"
#include "Rules/Selects/Selects.h"
#include "X86/X86Target.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;
using namespace recombine;

static const Rule *const TargetRules[] = {
    &FieldMadd, &FieldDot, &FieldScale, &LastScalar, &LastGuarded, &LastFixed};
/// These take up what the shared rules leave.
static const Rule *const LateTargetRules[] = {&FieldPack, &AddressUniform};
static const Rule *const SharedRules[] = {
    &FieldVectorize, &FieldClamp,  &FieldChannels, &FieldWrite,
    &FieldCompute,   &FieldNarrow, &FieldRead,     &FieldLoad,
    &FieldShuffle,   &LaneChain,   &LaneRebuild,   &LaneWiden,
    &LanePermute,    &BitSelect,   &AddressOffset, &AddressSpan,
    &SelectGroup,    &SelectBranch};

ArrayRef<const Rule *> recombine::allRules() {
  static const auto All = to_vector(
      concat<const Rule *const>(TargetRules, SharedRules, LateTargetRules));
  return All;
}

bool recombine::isSupported(const Triple &Arch) {
  return Arch.isX86() || Arch.isAArch64() || Arch.isAMDGCN();
}

static std::unique_ptr<Target> createTarget(const Triple &Arch,
                                            const Machine &Host) {
  if (Arch.isX86())
    return std::make_unique<X86Target>(Host);
  if (Arch.isAArch64())
    return std::make_unique<AArch64Target>(Host);
  return std::make_unique<AMDGPUTarget>(Host);
}

Backend recombine::createBackend(const Triple &Arch, const Machine &Host,
                                 const Settings &Options) {
  Backend Result{Options, createTarget(Arch, Host), {}, {}};
  for (const Rule *R : Options.Enabled)
    if (R->Plan &&
        (is_contained(SharedRules, R) || is_contained(Result.T->rules(), R)))
      (R->When == Stage::AcrossBlocks ? Result.SpanningRules : Result.Rules)
          .push_back(R);
  return Result;
}
