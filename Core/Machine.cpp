// What LLVM knows of the processor.

#include "Core/Target.h"
#include "llvm/CodeGen/TargetLowering.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/IR/Module.h"

using namespace llvm;
using namespace recombine;

bool Machine::has(StringRef Feature) const {
  ArrayRef<SubtargetFeatureKV> All = Subtarget.getAllProcessorFeatures();
  const auto *Found = lower_bound(All, Feature);
  return Found != All.end() && Found->Key == Feature &&
         Subtarget.hasFeature(Found->Value);
}

bool Machine::isLegalOffset(Node *Access, int64_t Offset) const {
  // Every buffer instruction has at least this field.
  if (Access->has(BoundsChecked))
    return isUInt<12>(Offset);
  Type *Data = Type::getIntNTy(Unit.getContext(), Access->bits());
  if (Access->Ty.isVector())
    Data = VectorType::get(Data, Access->lanes(), Access->Ty.Scalable);
  TargetLowering::AddrMode Mode;
  Mode.HasBaseReg = true;
  Mode.BaseOffs = Offset;
  return Subtarget.getTargetLowering()->isLegalAddressingMode(
      Unit.getDataLayout(), Mode, Data, Access->Imm);
}
