// What pays on AArch64.

#ifndef RECOMBINE_AARCH64_AARCH64TARGET_H
#define RECOMBINE_AARCH64_AARCH64TARGET_H

#include "Core/Rule.h"

namespace recombine {

extern const Rule FieldDot;
extern const Rule FieldScale;
extern const Rule LastScalar;
extern const Rule LastGuarded;
extern const Rule LastFixed;

/// The SVE register whose first lanes are the NEON vector V.
Node *inContainer(Node *V);

class AArch64Target final : public Target {
public:
  explicit AArch64Target(const Machine &Host);

  ArrayRef<const Rule *> rules() const override;
  bool isSafeToReplace(Node *Old) const override;
  bool absorbs(Node *User, Node *Operand) const override;
  bool isImmediate(Node *Constant) const override;
  Cost constantLoadCost() const override { return 1.5; }
  unsigned deinterleavingLoadFactor(unsigned IntrinsicID) const override;

  bool merges(Node *Access, int64_t Lower, int64_t Higher) const override;
  std::optional<Cost> mispredictionCost() const override { return 40; }
  /// Whether inContainer() can take a vector of this type.
  bool hasContainerFor(ValueType Ty) const;

  SmallVector<Node *> readVariableLane(Node *N, Goal Aim) const override;
  bool hidesResizesInLoops() const override {
    return machine().VectorBits && !machine().BigEndian;
  }
  bool hasVectorUnit() const override {
    return machine().VectorBits && !machine().BigEndian && !NeedsAlignment;
  }
  std::unique_ptr<VectorUnit> vectorUnit(Graph &G,
                                         unsigned Blocks) const override;
  Node *combinePairs(Op Opcode, Node *Pairs) const override;
  Node *selectBits(Node *Mask, Node *On, Node *Off) const override;

  const bool HasSVE2, HasFullFP16, HasDotProduct, HasCSSC, NeedsAlignment;

private:
  bool isSafeToBuild(Node *N) const override;
  std::optional<Cost> operationCost(Node *N) const override;
  FillCost fillCost(const RegisterFill &Fill) const override;

  std::optional<Cost> scalarCost(Node *N) const;
  std::optional<Cost> costPerRegister(Node *N) const;
  std::optional<Cost> scalableCost(Node *N) const;
  Cost resizeCost(ValueType Narrow, ValueType Wide, bool Extends) const;
  bool hasArithmeticOn(ValueType Float) const;
};

} // namespace recombine

#endif // RECOMBINE_AARCH64_AARCH64TARGET_H
