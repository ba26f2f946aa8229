#include "AArch64/SVEOps.h"
#include "Core/Facts.h"
#include "Core/Graph.h"
#include "llvm/IR/IntrinsicsAArch64.h"

using namespace llvm;
using namespace recombine;

namespace {

struct Entry {
  Intrinsic::ID Merging;
  /// The twin that leaves inactive lanes undefined, if there is one.
  Intrinsic::ID Undefined;
  Op Opcode;
  SVEOperation::Form Layout = SVEOperation::Plain;
};

} // namespace

#define BOTH(Name)                                                             \
  Intrinsic::aarch64_sve_##Name, Intrinsic::aarch64_sve_##Name##_u
#define ONLY(Name) Intrinsic::aarch64_sve_##Name, Intrinsic::not_intrinsic

/// (predicate, a, ...); inactive lanes keep a.
static constexpr Entry Destructive[] = {
    {BOTH(add), Op::Add},
    {BOTH(sub), Op::Sub},
    {ONLY(subr), Op::Sub, SVEOperation::Reversed},
    {BOTH(mul), Op::Mul},
    {BOTH(and), Op::And},
    {BOTH(orr), Op::Or},
    {BOTH(eor), Op::Xor},
    {BOTH(bic), Op::And, SVEOperation::Inverted},
    {BOTH(lsl), Op::Shl},
    {BOTH(lsr), Op::LShr},
    {BOTH(asr), Op::AShr},
    {BOTH(smin), Op::SMin},
    {BOTH(smax), Op::SMax},
    {BOTH(umin), Op::UMin},
    {BOTH(umax), Op::UMax},
    {BOTH(sdiv), Op::SDiv},
    {BOTH(udiv), Op::UDiv},
    {ONLY(sdivr), Op::SDiv, SVEOperation::Reversed},
    {ONLY(udivr), Op::UDiv, SVEOperation::Reversed},
    {BOTH(mla), Op::Mul, SVEOperation::AddendFirst},
    {BOTH(mls), Op::Mul, SVEOperation::MinuendFirst},
    {ONLY(mad), Op::Mul, SVEOperation::AddendLast},
    {ONLY(msb), Op::Mul, SVEOperation::MinuendLast},
    {BOTH(fadd), Op::FAdd},
    {BOTH(fsub), Op::FSub},
    {ONLY(fsubr), Op::FSub, SVEOperation::Reversed},
    {BOTH(fmul), Op::FMul},
    {BOTH(fdiv), Op::FDiv},
    {ONLY(fdivr), Op::FDiv, SVEOperation::Reversed},
    {BOTH(fmin), Op::FMinimum},
    {BOTH(fmax), Op::FMaximum},
    {BOTH(fminnm), Op::FMinNum},
    {BOTH(fmaxnm), Op::FMaxNum},
    {BOTH(fmla), Op::FMA, SVEOperation::AddendFirst},
    {BOTH(fmls), Op::FMA, SVEOperation::MinuendFirst},
    {ONLY(fmad), Op::FMA, SVEOperation::AddendLast},
    {ONLY(fmsb), Op::FMA, SVEOperation::MinuendLast}};

/// (inactive, predicate, a)
static constexpr Entry Unary[] = {
    {ONLY(neg), Op::Sub},          {ONLY(not), Op::Xor, SVEOperation::Inverted},
    {ONLY(abs), Op::Abs},          {ONLY(fneg), Op::FNeg},
    {ONLY(fabs), Op::FAbs},        {ONLY(fsqrt), Op::FSqrt},
    {ONLY(scvtf), Op::SIToFP},     {ONLY(ucvtf), Op::UIToFP},
    {ONLY(fcvtzs), Op::FPToSISat}, {ONLY(fcvtzu), Op::FPToUISat}};

#undef BOTH
#undef ONLY

bool recombine::isIntrinsic(Node *N, unsigned ID) {
  return N->is(Op::Intrinsic) && N->Imm == ID;
}

std::optional<SVEOperation> recombine::matchSVEOperation(Node *N) {
  if (!N->is(Op::Intrinsic) || !N->Ty.Scalable || N->bits() == 1)
    return std::nullopt;
  for (const Entry &Each : Destructive)
    if (N->Imm == Each.Merging || N->Imm == Each.Undefined)
      return SVEOperation{Each.Opcode, Each.Layout, N->operand(0),
                          N->Imm == Each.Merging ? N->operand(1) : nullptr,
                          N->operands().drop_front()};
  for (const Entry &Each : Unary)
    // A conversion that changes the width fills only some of the lanes.
    if (N->Imm == Each.Merging && N->operand(2)->bits() == N->bits())
      return SVEOperation{Each.Opcode, Each.Layout, N->operand(1),
                          N->operand(0)->is(Op::Undef) ? nullptr
                                                       : N->operand(0),
                          N->operands().drop_front(2)};
  return std::nullopt;
}

/// SVE shifts every bit out where a scalar shift takes its amount modulo the
/// width.
static Node *buildShift(Graph &G, Op Opcode, Node *Value, Node *Amount) {
  ConstantRange Range = rangeOf(Amount);
  if (Range.getUnsignedMax().ult(Value->bits()))
    return G.binary(Opcode, Value, Amount);
  if (Range.getUnsignedMin().ult(Value->bits()))
    return nullptr;
  return Opcode == Op::AShr ? G.binary(Opcode, Value, Value->bits() - 1)
                            : G.constant(Value->Ty, 0);
}

static Node *buildMultiplyAdd(const SVEOperation &What, uint32_t Flags,
                              ArrayRef<Node *> Lanes) {
  Graph &G = Lanes[0]->graph();
  bool SumFirst = What.Layout == SVEOperation::AddendFirst ||
                  What.Layout == SVEOperation::MinuendFirst;
  bool Subtracts = What.Layout >= SVEOperation::MinuendFirst;
  Node *Sum = Lanes[SumFirst ? 0 : 2], *A = Lanes[SumFirst],
       *B = Lanes[SumFirst + 1];
  if (What.Opcode == Op::Mul)
    return G.binary(Subtracts ? Op::Sub : Op::Add, Sum,
                    G.binary(Op::Mul, A, B));
  return G.make({Op::FMA, Sum->Ty, Flags},
                {Subtracts ? G.make(Op::FNeg, A->Ty, A) : A, B, Sum});
}

Node *recombine::buildScalar(const SVEOperation &What, Node *Vector,
                             ArrayRef<Node *> Lanes) {
  Graph &G = Vector->graph();
  ValueType Ty = Vector->Ty.scalar();
  uint32_t Flags = Vector->Flags & FloatFlags;
  if (Lanes.size() == 3)
    return buildMultiplyAdd(What, Flags, Lanes);
  Node *A = Lanes.front(), *B = Lanes.back();
  if (What.Layout == SVEOperation::Reversed)
    std::swap(A, B);
  if (What.Layout == SVEOperation::Inverted)
    B = G.complement(B);
  if (Lanes.size() == 1) {
    if (What.Opcode == Op::Sub)
      return G.binary(Op::Sub, G.constant(Ty, 0), A);
    return What.Opcode == Op::Xor ? B : G.make({What.Opcode, Ty, Flags}, A);
  }
  if (ShiftOps.contains(What.Opcode))
    return buildShift(G, What.Opcode, A, B);
  // Like SVE's, and unlike the generic ones, these divide anything by anything.
  if (DivisionOps.contains(What.Opcode))
    return G.intrinsic(What.Opcode == Op::SDiv ? Intrinsic::aarch64_sdiv
                                               : Intrinsic::aarch64_udiv,
                       Ty, {A, B});
  return G.make({What.Opcode, Ty, Flags}, {A, B});
}
