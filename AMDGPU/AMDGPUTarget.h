// What pays on AMDGPU, where a vector is a row of 32-bit registers.

#ifndef RECOMBINE_AMDGPU_AMDGPUTARGET_H
#define RECOMBINE_AMDGPU_AMDGPUTARGET_H

#include "Core/Rule.h"

namespace recombine {

extern const Rule AddressUniform;

class AMDGPUTarget final : public Target {
public:
  static constexpr unsigned RegisterBits = 32;

  explicit AMDGPUTarget(const Machine &Host);

  ArrayRef<const Rule *> rules() const override;
  /// A kernel is unrolled into long runs of near misses, with its gains beyond.
  unsigned patience() const override { return 6; }
  bool absorbs(Node *User, Node *Operand) const override;
  bool isImmediate(Node *Constant) const override;
  Cost constantLoadCost() const override { return 0; }
  Cost vectorEncodingRatio() const override { return 2; }

  std::optional<unsigned> offsetArgument(unsigned IntrinsicID) const override;
  bool merges(Node *Access, int64_t Lower, int64_t Higher) const override;
  std::optional<Cost> mispredictionCost() const override {
    return std::nullopt;
  }
  Node *stepByCarry(Op AddOrSub, Node *Value, Node *Condition) const override;

  Node *shuffle(ArrayRef<Node *> Sources, ArrayRef<int> Mask) const override;
  SmallVector<Node *> readVariableLane(Node *N, Goal Aim) const override;
  Node *selectBits(Node *Mask, Node *On, Node *Off) const override;

private:
  bool isSafeToBuild(Node *N) const override;
  std::optional<Cost> operationCost(Node *N) const override;
  FillCost fillCost(const RegisterFill &Fill) const override;

  bool foldsOffset(Node *Access, Node *Address) const;
  Cost extractCost(Node *N) const;

  const bool HasPackedMath, HasPermute, HasSubwordOperands, HasHalfRegisters;
};

} // namespace recombine

#endif // RECOMBINE_AMDGPU_AMDGPUTARGET_H
