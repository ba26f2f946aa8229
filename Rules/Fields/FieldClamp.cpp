// C has many ways to clamp a result to its field. LLVM knows only some of them
// for a minimum and a maximum, which packs and saturating moves can do.

#include "Core/Facts.h"
#include "Rules/Fields/Fields.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;
using namespace recombine;

/// InstCombine leaves one copy of a shuffle for each of its users.
static bool isSameValue(Node *A, Node *B) {
  return A == B || (A->is(Op::Shuffle) && B->is(Op::Shuffle) &&
                    A->Mask == B->Mask && A->operands() == B->operands());
}

static CmpInst::Predicate picksFirst(Op MinOrMax) {
  switch (MinOrMax) {
  case Op::SMin:
    return CmpInst::ICMP_SLE;
  case Op::SMax:
    return CmpInst::ICMP_SGE;
  case Op::UMin:
    return CmpInst::ICMP_ULE;
  default:
    return CmpInst::ICMP_UGE;
  }
}

namespace {

struct Outcome {
  ConstantRange Values;
  /// Whether it is the input, or the low bits of that.
  bool IsInput = false;
};

/// Follows an expression while its Input stays in one Range.
struct Case {
  Node *Input;
  ConstantRange Range;

  Outcome of(Node *N, unsigned Depth = 6) const {
    if (isSameValue(N, Input))
      return {Range, true};
    if (const APInt *Value = N->splatValue())
      return {*Value};
    Outcome Unknown{ConstantRange::getFull(N->bits())};
    if (!Depth || !N->isLanewise() || !N->Ty.isInt() ||
        !N->operand(0)->Ty.isInt())
      return Unknown;
    Outcome A = of(N->operand(0), Depth - 1);
    if (N->is(Op::Trunc))
      return {A.Values.truncate(N->bits()), A.IsInput};
    if (N->isAny({Op::ZExt, Op::SExt}))
      return {N->is(Op::SExt) ? A.Values.signExtend(N->bits())
                              : A.Values.zeroExtend(N->bits())};
    if (const APInt *Taken = A.Values.getSingleElement();
        Taken && N->is(Op::Select))
      return of(N->operand(Taken->isOne() ? 1 : 2), Depth - 1);
    if (N->operands().size() != 2)
      return Unknown;
    return ofBinary(N, A, of(N->operand(1), Depth - 1)).value_or(Unknown);
  }

  static std::optional<Outcome> ofBinary(Node *N, const Outcome &A,
                                         const Outcome &B) {
    if (!N->isAny(MinMaxOps | OpSet{Op::Compare})) {
      auto Values = rangeOfBinary(N->Opcode, A.Values, B.Values);
      return Values ? std::optional(Outcome{*Values}) : std::nullopt;
    }
    auto Predicate = N->is(Op::Compare)
                         ? static_cast<CmpInst::Predicate>(N->Imm)
                         : picksFirst(N->Opcode);
    // In GlobalISel, floats have the types of integers.
    if (CmpInst::isFPPredicate(Predicate))
      return std::nullopt;
    bool Holds = A.Values.icmp(Predicate, B.Values);
    if (!Holds &&
        !A.Values.icmp(CmpInst::getInversePredicate(Predicate), B.Values))
      return std::nullopt;
    return N->is(Op::Compare) ? Outcome{APInt(1, Holds)} : Holds ? A : B;
  }
};

} // namespace

/// Whether Root is Input, as a signed number, clamped and then truncated.
static bool clamps(Node *Root, Node *Input, const APInt &Least,
                   const APInt &Most) {
  auto Between = [&](const APInt &First, const APInt &Last) {
    return Case{Input, ConstantRange::getNonEmpty(First, Last + 1)}.of(Root);
  };
  // A bound itself may take either way, so it is a case of its own.
  auto Gives = [&](const APInt &Bound, const APInt &First, const APInt &Last) {
    ConstantRange Wanted(Bound.trunc(Root->bits()));
    return Between(Bound, Bound).Values == Wanted &&
           Between(First, Last).Values == Wanted;
  };
  unsigned Bits = Input->bits();
  return (Least + 1).slt(Most) && Between(Least + 1, Most - 1).IsInput &&
         Gives(Least, APInt::getSignedMinValue(Bits), Least - 1) &&
         Gives(Most, Most + 1, APInt::getSignedMaxValue(Bits));
}

/// The wide value that a choice's comparison looks at.
static Node *testedBy(Node *Choice) {
  Node *Test = Choice->operand(0);
  if (!Test->is(Op::Compare) || !Test->constantOperand(1))
    return nullptr;
  return Test->operand(0);
}

static void offerClamp(Node *Root, Node *Input, Context &Ctx) {
  unsigned Bits = Input->bits();
  // With two more bits, a step beyond a bound cannot wrap.
  if (!Input->Ty.isInt() || Bits < Root->bits() + 2)
    return;
  ConstantRange Low =
      Case{Input, APInt::getSignedMinValue(Bits)}.of(Root).Values;
  ConstantRange High =
      Case{Input, APInt::getSignedMaxValue(Bits)}.of(Root).Values;
  if (!Low.isSingleElement() || !High.isSingleElement())
    return;
  for (bool Signed : {false, true}) {
    APInt Least =
        Signed ? Low.getLower().sext(Bits) : Low.getLower().zext(Bits);
    APInt Most =
        Signed ? High.getLower().sext(Bits) : High.getLower().zext(Bits);
    if (!clamps(Root, Input, Least, Most))
      continue;
    Graph &G = Ctx.G;
    Node *Raised = G.binary(Op::SMax, Input, Least.getZExtValue());
    Node *Clamped = G.binary(Op::SMin, Raised, Most.getZExtValue());
    return Ctx.offer(Root, G.resize(Clamped, Root->bits()));
  }
}

/// x < 0 ? 0 : trunc(umin(x, 255)) -> trunc(smin(smax(x, 0), 255))
static void planFieldClamp(Node *Root, Context &Ctx) {
  if (!Root->Ty.isVector() || !Root->Ty.isInt() || Root->bits() < 8)
    return;
  Node *Choice = Root->is(Op::Trunc) ? Root->operand(0) : Root;
  Node *Tested = Choice->is(Op::Select) ? testedBy(Choice) : nullptr;
  if (!Tested)
    return;
  offerClamp(Root, Tested, Ctx);
  // One comparison tests both bounds, once the lower is moved to zero.
  if (Tested->is(Op::Add) && Tested->constantOperand(1))
    offerClamp(Root, Tested->operand(0), Ctx);
}

const Rule recombine::FieldClamp = {"field-clamp",
                                    family::Fields,
                                    "clamped by a minimum and a maximum",
                                    {Op::Select, Op::Trunc},
                                    FieldMoves,
                                    planFieldClamp,
                                    /*SpeedOnly=*/true};
