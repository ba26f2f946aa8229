// Expressions that use fields at their own width, such as the largest channel
// of a pixel. The words are computed on, and the result alone is separated.

#include "Rules/Fields/FieldPlans.h"
#include "Rules/Fields/FieldRead.h"
#include "Rules/Fields/Fields.h"
#include "Rules/Fields/WordReshaper.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;
using namespace recombine;

static constexpr OpSet IntegerOps = ModularOps | ShiftOps | MinMaxOps |
                                    SaturatingOps | ResizeOps |
                                    OpSet{Op::Abs, Op::Select};

static bool isStep(Node *N) {
  return N->Ty.isInt() && (N->isAny(IntegerOps) || N->is(Op::Compare));
}

/// A field that the tree under Root uses without extending it first.
static std::optional<Field> findNarrowUse(Node *Root, const Target &T) {
  constexpr unsigned MaxSteps = 64;
  SetVector<Node *> Steps;
  Steps.insert(Root);
  return findFieldBelow(
      Steps, MaxSteps, isStep,
      [](Node *User, Node *Operand) {
        return isShuffle(Operand) && Operand->Ty.isInt() &&
               !User->isAny(ResizeOps);
      },
      T);
}

/// Root as one instruction on pairs, if it combines the two fields of a word.
static Node *onPairs(Node *Root, const Target &T) {
  if (!Root->isAny(MinMaxOps | OpSet{Op::Add}))
    return nullptr;
  std::optional<Field> A = matchField(Root->operand(0), T);
  std::optional<Field> B = A ? matchField(Root->operand(1), T) : A;
  return A && B && A->pairsWith(*B) ? T.combinePairs(Root->Opcode, A->Packed)
                                    : nullptr;
}

/// op(field j of v, field k of v) -> one field of op(words, shifted words).
static void planFieldCompute(Node *Root, Context &Ctx) {
  if (!Root->Ty.isFixedVector() || !Root->Ty.isInt() || Root->bits() < 8 ||
      !isPowerOf2_32(Root->bits()) || all_of(Root->users(), isStep))
    return;
  std::optional<Field> Used = findNarrowUse(Root, Ctx.T);
  if (!Used)
    return;
  if (Root->isAny(ExtendOps) && matchField(Root->operand(0), Ctx.T))
    return;
  SmallVector<Node *, 4> Ways = {onPairs(Root, Ctx.T)};
  for (Anchor Where : {Anchor::Highest, Anchor::Lowest})
    if (std::optional<Field> InPlace = matchField(Root, Ctx.T, Where))
      Ways.push_back(readField(Ctx, *InPlace, Root->bits(), Op::AnyExt));

  Graph &G = Ctx.G;
  unsigned Bits = std::max(Used->wordBits(), Root->bits());
  unsigned Factor = Bits / Root->bits();
  Node *Words = WordReshaper(Ctx, Root->Ty.withBits(Used->wordBits()),
                             WordReshaper::Reach::Everything)
                    .resized(Root, Bits);
  Field Lowest{G.bitcastToLanes(Words, Root->bits()), Factor,
               G.isBigEndian() ? Factor - 1 : 0};
  Ways.push_back(readField(Ctx, Lowest, Root->bits(), Op::AnyExt));
  offerBeyondReads(Root, Ways, Ctx);
}

const Rule recombine::FieldCompute = {
    "field-compute",
    family::Fields,
    "computed on fields within their words, and separated only the result",
    IntegerOps,
    FieldMoves,
    planFieldCompute,
    /*SpeedOnly=*/true};
