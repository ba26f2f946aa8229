// What pays on X86.

#ifndef RECOMBINE_X86_X86TARGET_H
#define RECOMBINE_X86_X86TARGET_H

#include "Core/Rule.h"

namespace recombine {

extern const Rule FieldMadd;
extern const Rule FieldPack;

class X86Target final : public Target {
public:
  explicit X86Target(const Machine &Host);

  ArrayRef<const Rule *> rules() const override;
  bool absorbs(Node *User, Node *Operand) const override;
  bool isFused(Node *N) const override;
  Cost costOfHiding(Node *Extension) const override;
  bool isImmediate(Node *Constant) const override;
  Cost constantLoadCost() const override { return 0.5; }
  bool hasVectorUnit() const override { return machine().VectorBits; }
  std::unique_ptr<VectorUnit> vectorUnit(Graph &G,
                                         unsigned Blocks) const override;
  std::optional<Cost> mispredictionCost() const override { return 40; }
  Cost vectorEncodingRatio() const override { return 2; }
  /// Registers are few, and each access could have added base and index itself.
  Cost liveRegisterCost() const override { return 2; }

  llvm::ConstantRange rangeOfIntrinsic(
      Node *N,
      llvm::function_ref<llvm::ConstantRange(Node *)> RangeOf) const override;

  Node *separate(Node *Packed, unsigned Factor, unsigned Index) const override;
  Node *packClamped(ArrayRef<Node *> Fields) const override;
  bool packsUnsigned(unsigned Bits) const { return Bits == 8 || HasSSE41; }
  /// For each pack that makes lanes of Bits: whether it is signed.
  ArrayRef<bool> packsInto(unsigned Bits) const {
    static constexpr bool Both[] = {true, false};
    return ArrayRef(Both).take_front(1 + packsUnsigned(Bits));
  }
  Node *signExtendLowHalves(Node *Halves) const override;
  SmallVector<Node *> readVariableLane(Node *N, Goal Aim) const override;
  Node *selectBits(Node *Mask, Node *On, Node *Off) const override;
  Node *ternaryLogic(ArrayRef<Node *> Inputs, uint8_t Table) const override;

  const bool HasSSE3, HasSSSE3, HasSSE41, HasSSE42, HasAVX, HasAVX2, HasFMA;
  /// F, VL, BW and DQ together, as every processor but the Xeon Phi has them.
  const bool HasAVX512;
  const bool HasVBMI, HasVNNI, HasFP16, HasBMI, Is64Bit;

private:
  bool isSafeToBuild(Node *N) const override;
  std::optional<Cost> operationCost(Node *N) const override;
  FillCost fillCost(const RegisterFill &Fill) const override;

  bool addsPairs(Node *Sum) const;
  std::optional<Cost> scalarCost(Node *N) const;
  Cost extractCost(Node *N) const;
  std::optional<Cost> costPerRegister(Node *N) const;
  Cost multiplyCost(Node *N) const;
  Cost shiftCost(Node *N) const;
  Cost compareCost(Node *N) const;
  Cost extendCost(Node *N) const;
  Cost truncateCost(Node *N) const;
  std::optional<Cost> convertCost(Node *N) const;
  FillCost permuteCost(const RegisterFill &Fill) const;
  bool hasArithmeticOn(ValueType Float) const;
};

} // namespace recombine

#endif // RECOMBINE_X86_X86TARGET_H
