// The vocabulary of recipes.

#ifndef RECOMBINE_CORE_OP_H
#define RECOMBINE_CORE_OP_H

#include <cstdint>
#include <initializer_list>

namespace recombine {

enum class Op : uint8_t {
  /// A value of the program that no rule looks into.
  Opaque,
#define PLAIN_OP(Name, DAG, MIR) Name,
#include "Core/Ops.def"
  /// Values holds one number for a scalar or a splat, else one for each lane.
  Constant,
  /// An operand that an intrinsic wants as part of the instruction, in Imm.
  Immediate,
  /// Imm is the CmpInst::Predicate.
  Compare,
  /// One or two operands of one type, and a Mask of any length.
  Shuffle,
  /// The lanes from Imm on.
  Subvector,
  /// A scalable vector that starts with its fixed-length operand.
  Container,
  /// The concatenation of its operands, about to be read through Stride.
  Deinterleave,
  /// Lanes Imm, Imm + F, ... of an operand that has F times as many.
  Stride,
  /// Lane 0 of each operand, then lane 1 of each, and so on.
  Interleave,
  /// A reduction over lanes, whole or partial. Only ever read.
  Reduce,
  /// Whether any lane of a mask is set.
  AnyActive,
  /// The number of the last lane of a mask that is set.
  LastActive,
  /// Conversions that clamp, and take NaN to 0.
  FPToSISat,
  FPToUISat,
  /// Its operand, which LLVM may not fold into its users.
  Fence,
  /// a + b + c or a - b - c, for a one-bit c.
  AddCarry,
  SubBorrow,
  /// The carry or borrow out of its operand, which is one of those two.
  CarryOut,
  /// Operand 0 + Imm + the sum of Mask[i] * sext(operand i + 1).
  Indexed,
  /// Operand 0 is the address and Imm its address space.
  Load,
  /// As Load; operand 1 is the value.
  Store,
  /// Stands for all bytes at fixed distances from one address, at one time.
  Memory,
  /// A new load, Imm bytes into the Memory that is its operand.
  Reload,
  /// Imm is the Intrinsic::ID.
  Intrinsic,
  /// A target's own node or generic instruction, found by its Name.
  TargetNode,
};

constexpr unsigned NumOps = static_cast<unsigned>(Op::TargetNode) + 1;

class OpSet {
public:
  constexpr OpSet() = default;
  constexpr OpSet(std::initializer_list<Op> Ops) {
    for (Op O : Ops)
      insert(O);
  }
  constexpr void insert(Op O) { Words[word(O)] |= bit(O); }
  constexpr bool contains(Op O) const { return Words[word(O)] & bit(O); }
  constexpr bool intersects(OpSet Other) const {
    return (Words[0] & Other.Words[0]) | (Words[1] & Other.Words[1]);
  }
  friend constexpr OpSet operator|(OpSet A, OpSet B) {
    A.Words[0] |= B.Words[0];
    A.Words[1] |= B.Words[1];
    return A;
  }

private:
  static_assert(NumOps <= 128);
  static constexpr unsigned word(Op O) { return static_cast<unsigned>(O) / 64; }
  static constexpr uint64_t bit(Op O) {
    return uint64_t{1} << static_cast<unsigned>(O) % 64;
  }
  uint64_t Words[2] = {};
};

constexpr OpSet AccessOps = {Op::Load, Op::Store};
constexpr OpSet LogicOps = {Op::And, Op::Or, Op::Xor};
constexpr OpSet ShiftOps = {Op::Shl, Op::LShr, Op::AShr};
constexpr OpSet MinMaxOps = {Op::SMin, Op::SMax, Op::UMin, Op::UMax};
constexpr OpSet SaturatingOps = {Op::SAddSat, Op::UAddSat, Op::SSubSat,
                                 Op::USubSat};
constexpr OpSet DivisionOps = {Op::SDiv, Op::UDiv, Op::SRem, Op::URem};
/// Each bit of the result depends only on that bit and lower ones.
constexpr OpSet ModularOps = LogicOps | OpSet{Op::Add, Op::Sub, Op::Mul};
constexpr OpSet ExtendOps = {Op::ZExt, Op::SExt, Op::AnyExt};
constexpr OpSet ResizeOps = ExtendOps | OpSet{Op::Trunc};
constexpr OpSet IntToFloatOps = {Op::UIToFP, Op::SIToFP};
constexpr OpSet ConvertOps =
    IntToFloatOps | OpSet{Op::FPToUI, Op::FPToSI, Op::FPExt, Op::FPTrunc};
constexpr OpSet FloatMinMaxOps = {Op::FMinNum, Op::FMaxNum, Op::FMinimum,
                                  Op::FMaximum};
constexpr OpSet FloatOps = FloatMinMaxOps | OpSet{Op::FAdd, Op::FSub, Op::FMul,
                                                  Op::FMA,  Op::FNeg, Op::FAbs};
/// Operations that treat each lane alone and may run on lanes that the program
/// never asked for: integer division could trap, and the time of a float
/// division or root depends on every lane.
constexpr OpSet LanewiseOps =
    ModularOps | ShiftOps | MinMaxOps | SaturatingOps | ResizeOps | ConvertOps |
    FloatOps | OpSet{Op::Abs, Op::Compare, Op::Select};

} // namespace recombine

#endif // RECOMBINE_CORE_OP_H
