#include "Core/Target.h"
#include "Core/Graph.h"
#include "Core/LaneTrace.h"
#include "Core/VectorUnit.h"

using namespace llvm;
using namespace recombine;

unsigned Target::registersFor(ValueType Ty) const {
  constexpr unsigned ScalableGranule = 128;
  if (!Ty.isVector())
    return 1;
  return divideCeil(Ty.totalBits(), Ty.Scalable
                                        ? ScalableGranule
                                        : std::max(Host.VectorBits, 8U));
}

Node *Target::shuffle(ArrayRef<Node *> Sources, ArrayRef<int> Mask) const {
  return Sources[0]->graph().shuffle(Sources, Mask);
}

std::unique_ptr<VectorUnit> Target::vectorUnit(Graph & /*G*/,
                                               unsigned /*Blocks*/) const {
  return nullptr;
}

/// Whether the legalizers of both selectors handle this type well.
static bool isBuildable(ValueType Ty, const Machine &Host) {
  if (Ty.Element == ValueType::Other)
    return false;
  if (!Ty.isVector())
    return true;
  bool HasRegisters = Ty.Scalable ? Host.HasScalableVectors : Host.VectorBits;
  return HasRegisters && Ty.Element != ValueType::Pointer && Ty.Lanes > 1 &&
         isPowerOf2_32(Ty.Lanes) && isPowerOf2_32(Ty.Bits) &&
         (Ty.Bits == 1 || Ty.Bits >= 8);
}

/// A list of lanes cannot describe a vector of unknown length.
static bool listsScalableLanes(Node *N) {
  return N->Ty.Scalable &&
         (N->isAny({Op::Shuffle, Op::Build}) || N->Values.size() > 1);
}

/// Whether N stands for several results together, and so is in no register.
static bool isBundle(Node *N) {
  return N->has(Deinterleaving) || N->isAny({Op::Deinterleave, Op::Interleave});
}

std::optional<Cost> Target::cost(Node *N) const {
  if (N->isAny({Op::Opaque, Op::Immediate, Op::Memory, Op::Stride}))
    return 0;
  if (!N->exists() && (!isBuildable(N->Ty, Host) || listsScalableLanes(N) ||
                       !isSafeToBuild(N) || any_of(N->operands(), isBundle)))
    return std::nullopt;
  if (N->isAny({Op::Undef, Op::Constant, Op::Freeze, Op::Fence}))
    return 0;
  if (!N->Ty.isVector() || !isShuffle(N) || N->is(Op::Deinterleave))
    return operationCost(N);
  if (!Host.VectorBits)
    return std::nullopt;
  Cost Sum = 0;
  for (const RegisterFill &Fill : describeFills(N, Host.VectorBits))
    Sum += fillCost(Fill).Instructions;
  return Sum;
}

unsigned Target::tablesFor(Node *N) const {
  if (!N->Ty.isVector() || !isShuffle(N) || !Host.VectorBits)
    return 0;
  return count_if(
      describeFills(N, Host.VectorBits),
      [&](const RegisterFill &Fill) { return fillCost(Fill).NeedsTable; });
}
