#include "Rules/Fields/Field.h"
#include "Core/Facts.h"
#include "Rules/Common/Gather.h"
#include "Rules/Fields/StridedLoads.h"

using namespace llvm;
using namespace recombine;

static bool isWord(unsigned Bits, unsigned Factor) {
  return is_contained({2U, 4U, 8U}, Factor) && Bits >= 8 &&
         isPowerOf2_32(Bits) && Bits * Factor <= ValueType::MaxBits;
}

/// The words of one vector that hold Lanes as their field number Index.
static Node *wordsOf(ArrayRef<Lane> Lanes, unsigned Factor, unsigned Index) {
  Node *Source = commonSource(Lanes);
  unsigned Span = Lanes.size() * Factor;
  if (!Source || !Source->Ty.isFixedVector() || Source->lanes() % Span ||
      Source->has(Deinterleaving))
    return nullptr;
  unsigned Start = find_if(Lanes, identity())->Index / Span * Span;
  for (auto [I, Each] : enumerate(Lanes))
    if (Each && Each.Index != Start + I * Factor + Index)
      return nullptr;
  return Source->graph().subvector(Source, Start, Span);
}

static std::optional<Field> matchInRegisters(ArrayRef<Lane> Lanes) {
  const Lane *First = find_if(Lanes, identity());
  for (unsigned Factor : {2, 4, 8}) {
    if (!isWord(First->Source->bits(), Factor))
      break;
    unsigned Index = First->Index % Factor;
    // The words may come in several vectors, each with the same number.
    for (unsigned Run = Lanes.size(); Run >= 2; Run /= 2) {
      SmallVector<Node *> Parts;
      for (unsigned I = 0; I != Lanes.size() && !is_contained(Parts, nullptr);
           I += Run)
        Parts.push_back(wordsOf(Lanes.slice(I, Run), Factor, Index));
      if (!is_contained(Parts, nullptr))
        return Field{First->Source->graph().concat(Parts), Factor, Index,
                     First->Source};
    }
  }
  return std::nullopt;
}

Node *recombine::reverseWords(Node *Packed, unsigned Factor) {
  unsigned Count = Packed->lanes();
  return Packed->graph().shuffle(Packed, maskOf(Count, [&](unsigned I) {
                                   return Count - (I / Factor + 1) * Factor +
                                          I % Factor;
                                 }));
}

static std::optional<Field> matchAscending(ArrayRef<Lane> Lanes,
                                           const Target &T) {
  if (std::optional<Field> Found = matchInRegisters(Lanes))
    return Found;
  return matchStridedLoads(Lanes, T);
}

std::optional<Field> recombine::matchField(ArrayRef<Lane> Lanes,
                                           const Target &T) {
  if (Lanes.size() < 2 || !isPowerOf2_32(Lanes.size()) ||
      count_if(Lanes, identity()) < 2 ||
      any_of(Lanes, [](Lane Each) { return Each.isConstant(); }))
    return std::nullopt;
  if (Lanes[0].Source != Lanes[1].Source || Lanes[0].Index <= Lanes[1].Index)
    return matchAscending(Lanes, T);
  std::optional<Field> Found = matchAscending(LaneList(reverse(Lanes)), T);
  if (Found)
    Found->Packed = reverseWords(Found->Packed, Found->Factor);
  return Found;
}

/// A rule's own spelling of a field. Its words may be three fields spread to
/// four, and tracing the lanes any further would lose that.
static std::optional<Field> matchProposedField(Node *V) {
  if (V->exists() || !V->is(Op::Shuffle) || V->operands().size() != 1)
    return std::nullopt;
  Node *Packed = V->operand(0);
  unsigned Factor = Packed->lanes() / V->lanes(), Index = V->Mask[0];
  if (Packed->exists() || !isWord(V->bits(), Factor) || Index >= Factor ||
      Packed->lanes() != Factor * V->lanes() ||
      !equal(V->Mask, maskOf(V->lanes(),
                             [&](unsigned I) { return I * Factor + Index; })))
    return std::nullopt;
  return Field{Packed, Factor, Index, Packed};
}

static std::optional<Field> matchScalableField(Node *V) {
  if (!V->is(Op::Stride))
    return std::nullopt;
  Graph &G = V->graph();
  Node *Whole = V->operand(0);
  unsigned Factor = Whole->lanes() / V->lanes(), Index = V->Imm;
  if (!isWord(V->bits(), Factor))
    return std::nullopt;
  if (Whole->is(Op::Deinterleave))
    return Field{G.concat(Whole->operands()), Factor, Index, Whole};
  std::optional<Location> At = G.locate(Whole);
  if (!At)
    return std::nullopt;
  return Field{G.reload(*At, Whole->Ty), Factor, Index, Whole, true};
}

static std::optional<Field> matchField(Node *V, const Target &T, Anchor Where,
                                       unsigned &OperationsLeft);

/// op(field k of a, field k of b) is field k of op(a, b). Where the fields
/// differ, one is shifted to the other.
static std::optional<Field> matchOperationOnFields(Node *V, const Target &T,
                                                   Anchor Where,
                                                   unsigned &OperationsLeft) {
  constexpr OpSet Hoistable =
      ModularOps | ShiftOps | MinMaxOps | SaturatingOps | OpSet{Op::Abs};
  if (!V->isAny(Hoistable) || !OperationsLeft)
    return std::nullopt;
  --OperationsLeft;
  std::optional<Field> Common;
  SmallVector<std::optional<Field>, 2> Fields;
  for (Node *Operand : V->operands()) {
    std::optional<Field> &Each = Fields.emplace_back();
    if (Operand->splatValue())
      continue;
    Each = ::matchField(Operand, T, Where, OperationsLeft);
    if (!Each || (Common && Each->Factor != Common->Factor))
      return std::nullopt;
    if (!Common ||
        (Where == Anchor::Highest ? Each->position() > Common->position()
                                  : Each->position() < Common->position()))
      Common = Each;
  }
  if (!Common)
    return std::nullopt;
  Graph &G = V->graph();
  SmallVector<Node *, 2> Operands;
  for (auto [Operand, Each] : zip(V->operands(), Fields)) {
    ValueType Ty = Common->Packed->Ty;
    if (!Each)
      Operands.push_back(G.constant(Ty, *Operand->splatValue()));
    else if (unsigned Distance =
                 AbsoluteDifference(Common->position(), Each->position()))
      Operands.push_back(G.bitcast(
          G.binary(Where == Anchor::Highest ? Op::Shl : Op::LShr,
                   G.bitcastToLanes(Each->Packed, Each->wordBits()), Distance),
          Ty));
    else
      Operands.push_back(Each->Packed);
  }
  Common->Packed = G.remake(V, Common->Packed->Ty, Operands);
  return Common;
}

static std::optional<Field> matchField(Node *V, const Target &T, Anchor Where,
                                       unsigned &OperationsLeft) {
  if (!V->Ty.isVector())
    return std::nullopt;
  if (std::optional<Field> Found = matchProposedField(V))
    return Found;
  if (isShuffle(V))
    return recombine::matchField(traceLanes(V), T);
  if (std::optional<Field> Found = matchScalableField(V))
    return Found;
  return matchOperationOnFields(V, T, Where, OperationsLeft);
}

std::optional<Field> recombine::matchField(Node *V, const Target &T,
                                           Anchor Where) {
  unsigned OperationsLeft = 8;
  return ::matchField(V, T, Where, OperationsLeft);
}

std::optional<Field> recombine::findFieldBelow(
    SetVector<Node *> &Steps, unsigned Most, function_ref<bool(Node *)> IsStep,
    function_ref<bool(Node *, Node *)> Counts, const Target &T) {
  std::optional<Field> Found;
  for (unsigned I = 0; I != Steps.size() && I != Most; ++I)
    for (Node *Operand : Steps[I]->operands()) {
      if (IsStep(Operand))
        Steps.insert(Operand);
      else if (!Found && Counts(Steps[I], Operand))
        Found = matchField(Operand, T);
    }
  return Found;
}

void recombine::followUsers(SetVector<Node *> &Reached, unsigned Most,
                            function_ref<bool(Node *, Node *)> Follows) {
  for (unsigned I = 0; I != Reached.size() && I != Most; ++I)
    for (Node *User : Reached[I]->users())
      if (Follows(Reached[I], User))
        Reached.insert(User);
}

SetVector<Node *> recombine::sourcesOf(const Field &From) {
  Graph &G = From.Origin->graph();
  SetVector<Node *> Sources;
  Sources.insert(From.Origin);
  if (std::optional<Location> At = G.locate(From.Origin))
    for (Node *Load : G.loadsFrom(At->Memory))
      if (std::abs(G.locate(Load).value_or(*At).Offset - At->Offset) * 8 <
          From.wordBits())
        Sources.insert(Load);
  return Sources;
}

std::optional<std::pair<Field, unsigned>>
recombine::matchZeroPadding(Node *Move, const Target &T) {
  LaneList All = traceLanes(Move);
  auto IsZero = [](Lane Each) {
    return Each.isConstant() && Each.Source->laneValue(Each.Index).isZero();
  };
  unsigned Values = All.size() - count_if(All, IsZero);
  unsigned Ratio = Values ? All.size() / Values : 0;
  if (Ratio < 2 || !isPowerOf2_32(Ratio) || Ratio * Values != All.size() ||
      Ratio * Move->bits() > ValueType::MaxBits)
    return std::nullopt;
  // If no lowest lane is zero, all the others are.
  LaneList Lowest = traceLanes(
      Move, Move->graph().isBigEndian() ? Ratio - 1 : 0, Ratio, Values);
  std::optional<Field> From = matchField(Lowest, T);
  // The zeros must not turn to poison along with a field.
  if (!From || !isWellDefined(From->Packed))
    return std::nullopt;
  return std::pair(*From, Ratio * Move->bits());
}

/// The field of Bits at Position in the lanes of Words, seen through the
/// truncations and shifts that brought it there.
static std::optional<ExtendedField> fieldAt(Node *Words, unsigned Position,
                                            unsigned Bits, Op Extension) {
  for (unsigned Steps = 0; Steps != 6; ++Steps) {
    unsigned Amount = Words->shiftAmount().value_or(0);
    if (Amount && Words->is(Op::Shl) && Amount <= Position)
      Position -= Amount;
    else if (Amount && !Words->is(Op::Shl) &&
             Position + Amount + Bits <= Words->bits())
      Position += Amount;
    else if (!Words->is(Op::Trunc))
      break;
    Words = Words->operand(0);
  }
  if (!Bits || Position % Bits || Words->bits() % Bits ||
      !isWord(Bits, Words->bits() / Bits))
    return std::nullopt;
  Graph &G = Words->graph();
  unsigned Factor = Words->bits() / Bits, Rank = Position / Bits;
  return ExtendedField{{G.bitcastToLanes(Words, Bits), Factor,
                        G.isBigEndian() ? Factor - 1 - Rank : Rank, Words},
                       Extension};
}

std::optional<Field> recombine::matchPlainField(Node *V, const Target &T) {
  if (isShuffle(V))
    return matchField(V, T);
  std::optional<Field> Found =
      V->is(Op::Trunc) ? fieldAt(V, 0, V->bits(), Op::AnyExt) : std::nullopt;
  return Found && !Found->Origin->isLanewise() ? Found : std::nullopt;
}

std::optional<ExtendedField> recombine::matchExtendedField(Node *V,
                                                           const Target &T) {
  if (!V->Ty.isVector() || !isPowerOf2_32(V->lanes()))
    return std::nullopt;
  if (V->isAny({Op::ZExt, Op::SExt})) {
    Node *Narrow = V->operand(0);
    if (std::optional<Field> Found = matchField(Narrow, T))
      return ExtendedField{*Found, V->Opcode};
    std::optional<ExtendedField> Inner = matchExtendedField(Narrow, T);
    if (Inner && (V->is(Op::SExt) || !Inner->isSigned()))
      return Inner;
    return fieldAt(Narrow, 0, Narrow->bits(), V->Opcode);
  }
  if (V->is(Op::Bitcast) && V->Ty.isInt() && V->operand(0)->is(Op::Shuffle) &&
      V->operand(0)->Ty.isInt()) {
    auto Padded = matchZeroPadding(V->operand(0), T);
    if (Padded && Padded->second == V->bits())
      return ExtendedField{Padded->first, Op::ZExt};
  }
  if (V->is(Op::Trunc)) {
    std::optional<ExtendedField> Inner = matchExtendedField(V->operand(0), T);
    return Inner && Inner->bits() < V->bits() ? Inner : std::nullopt;
  }
  if (const APInt *Mask = V->is(Op::And) ? V->constantOperand(1) : nullptr)
    return Mask->isMask() && !Mask->isAllOnes()
               ? fieldAt(V->operand(0), 0, Mask->countr_one(), Op::ZExt)
               : std::nullopt;
  if (unsigned Amount = V->shiftAmount().value_or(0); Amount && !V->is(Op::Shl))
    return fieldAt(V->operand(0), Amount, V->bits() - Amount,
                   V->is(Op::AShr) ? Op::SExt : Op::ZExt);
  return std::nullopt;
}
