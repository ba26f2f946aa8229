// Trees of bitwise operations that one or two instructions can do.

#include "Core/Facts.h"
#include "Rules/Lanes/Lanes.h"

using namespace llvm;
using namespace recombine;

namespace {

/// A function of up to three inputs, as Target::ternaryLogic spells it.
class TruthTable {
public:
  static constexpr uint8_t InputTables[] = {0xF0, 0xCC, 0xAA};
  static constexpr unsigned MaxDepth = 5;

  std::optional<uint8_t> evaluate(Node *N, unsigned Depth = 0) {
    if (Node *Inner = Depth < MaxDepth ? N->complemented() : nullptr) {
      std::optional<uint8_t> Table = evaluate(Inner, Depth + 1);
      return Table ? std::optional<uint8_t>(~*Table) : std::nullopt;
    }
    if (!N->isAny(LogicOps) || Depth == MaxDepth || (Depth && !N->hasOneUse()))
      return input(N);
    ++Operations;
    std::optional<uint8_t> A = evaluate(N->operand(0), Depth + 1);
    std::optional<uint8_t> B = A ? evaluate(N->operand(1), Depth + 1) : A;
    if (!A || !B)
      return std::nullopt;
    return N->is(Op::And) ? *A & *B : N->is(Op::Or) ? *A | *B : *A ^ *B;
  }

  SmallVector<Node *, 3> Inputs;
  unsigned Operations = 0;

private:
  std::optional<uint8_t> input(Node *N) {
    // LLVM has better uses for constants and for the masks of comparisons.
    if (N->is(Op::Constant) || (N->is(Op::SExt) && N->operand(0)->bits() == 1))
      return std::nullopt;
    if (!is_contained(Inputs, N))
      Inputs.push_back(N);
    if (Inputs.size() > std::size(InputTables))
      return std::nullopt;
    return InputTables[find(Inputs, N) - Inputs.begin()];
  }
};

struct MaskedValue {
  Node *Value;
  APInt Mask;
};

/// (a & A) | (b & B) | ... with constant masks, and whatever else is or-ed in.
struct MaskedUnion {
  static constexpr unsigned MaxDepth = 6;

  SmallVector<MaskedValue, 4> Parts;
  SmallVector<Node *, 2> Others;

  void add(Node *N, unsigned Depth = 0) {
    bool IsOwn = !Depth || N->hasOneUse();
    if (N->is(Op::Or) && IsOwn && Depth != MaxDepth) {
      add(N->operand(0), Depth + 1);
      add(N->operand(1), Depth + 1);
    } else if (N->is(Op::And) && IsOwn && N->constantOperand(1)) {
      Parts.push_back({N->operand(0), *N->constantOperand(1)});
    } else {
      Others.push_back(N);
    }
  }
};

} // namespace

static void planThreeInputs(Node *Root, Context &Ctx) {
  TruthTable Logic;
  std::optional<uint8_t> Table = Logic.evaluate(Root);
  // LLVM merges any two operations itself.
  if (!Table || Logic.Inputs.size() != 3 || Logic.Operations < 3)
    return;
  Ctx.offer(Root, Ctx.T.ternaryLogic(Logic.Inputs, *Table));

  unsigned Order[] = {0, 1, 2};
  do {
    auto [Mask, On, Off] = Order;
    const uint8_t *Input = TruthTable::InputTables;
    if (*Table == ((Input[Mask] & Input[On]) | (~Input[Mask] & Input[Off])))
      Ctx.offer(Root, Ctx.T.selectBits(Logic.Inputs[Mask], Logic.Inputs[On],
                                       Logic.Inputs[Off]));
  } while (std::next_permutation(std::begin(Order), std::end(Order)));
}

/// (a & A) | (b & B) | (c & C) -> select(C, c, select(A, a, b))
static void planConstantMasks(Node *Root, Context &Ctx) {
  Graph &G = Ctx.G;
  MaskedUnion Union;
  Union.add(Root);
  if (Union.Parts.size() < 2)
    return;
  APInt Covered(Root->bits(), 0);
  for (const MaskedValue &Part : Union.Parts) {
    if (Covered.intersects(Part.Mask))
      return Ctx.decline("the masks overlap");
    Covered |= Part.Mask;
  }
  // LLVM finds a lone select between complementary masks.
  if (Union.Parts.size() == 2 && Covered.isAllOnes() && Union.Others.empty())
    return;

  for (const MaskedValue &Base : Union.Parts) {
    Node *Result = Base.Value;
    for (const MaskedValue &Part : Union.Parts)
      if (Result && &Part != &Base)
        Result = Ctx.T.selectBits(G.constant(Root->Ty, Part.Mask), Part.Value,
                                  Result);
    if (!Result)
      return;
    // Bits under no mask come from the base, and must be zero.
    if (!(rangeOf(Base.Value).toKnownBits().Zero | Covered).isAllOnes())
      Result = G.binary(Op::And, Result, G.constant(Root->Ty, Covered));
    for (Node *Other : Union.Others)
      Result = G.binary(Op::Or, Result, Other);
    Ctx.offer(Root, Result);
  }
}

static void planBitSelect(Node *Root, Context &Ctx) {
  if (Root->bits() < 8 || !Ctx.T.selectBits(Root, Root, Root))
    return;
  planThreeInputs(Root, Ctx);
  planConstantMasks(Root, Ctx);
}

const Rule recombine::BitSelect = {"bit-select",
                                   family::Lanes,
                                   "merged bitwise operations into selects",
                                   {Op::Or, Op::Xor, Op::And},
                                   {Op::Or, Op::Xor},
                                   planBitSelect};
