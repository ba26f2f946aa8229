// What pays on AMDGPU, where a vector is a row of 32-bit registers.

#ifndef RECOMBINE_AMDGPU_AMDGPUTARGET_H
#define RECOMBINE_AMDGPU_AMDGPUTARGET_H

#include "Core/Rule.h"

namespace recombine {

class AMDGPUTarget final : public Target {
public:
  static constexpr unsigned RegisterBits = 32;

  explicit AMDGPUTarget(const Machine &Host);

  bool absorbs(Node *User, Node *Operand) const override;
  bool isImmediate(Node *Constant) const override;
  Cost constantLoadCost() const override { return 0; }
  Cost vectorEncodingRatio() const override { return 2; }

  Node *shuffle(ArrayRef<Node *> Sources, ArrayRef<int> Mask) const override;
  SmallVector<Node *> readVariableLane(Node *N) const override;
  Node *selectBits(Node *Mask, Node *On, Node *Off) const override;

private:
  std::optional<Cost> operationCost(Node *N) const override;
  FillCost fillCost(const RegisterFill &Fill) const override;

  /// Whether N is computed by the vector unit anyway. Packed arithmetic,
  /// v_perm and v_bfi would drag a uniform value there.
  bool isInVectorUnit(Node *N) const;
  Cost extractCost(Node *N) const;

  const bool HasPackedMath, HasPermute;
};

} // namespace recombine

#endif // RECOMBINE_AMDGPU_AMDGPUTARGET_H
