// Finds which loads read at known distances from each other.

#include "Core/Graph.h"

using namespace llvm;
using namespace recombine;

namespace {

/// An address as a sum of unknown terms and a constant.
struct AddressSum {
  static constexpr unsigned MaxDepth = 6;

  SmallVector<Node *> Terms;
  uint64_t Offset = 0;

  void add(Node *N, unsigned Depth = 0) {
    if (const APInt *Value = N->splatValue()) {
      Offset += Value->getSExtValue();
      return;
    }
    bool IsSum =
        N->isAny({Op::Add, Op::PtrAdd}) || (N->is(Op::Or) && N->has(Disjoint));
    if (!IsSum || Depth == MaxDepth) {
      Terms.push_back(N);
      return;
    }
    for (Node *Operand : N->operands())
      add(Operand, Depth + 1);
  }
};

} // namespace

std::optional<Location> Graph::locate(Node *Load) {
  if (!Load->is(Op::Load) || Load->has(SpecialAccess) || Load->bits() % 8)
    return std::nullopt;
  if (auto Known = Locations.find(Load); Known != Locations.end())
    return Known->second;

  AddressSum Sum;
  Sum.add(Load->operand(0));
  auto Offset = static_cast<int64_t>(Sum.Offset);
  // Distances between small offsets cannot wrap, whatever the pointer's width.
  if (!isInt<30>(Offset))
    return Locations[Load] = std::nullopt;
  // The terms only name the memory, so their order never reaches the output.
  sort(Sum.Terms);
  Sum.Terms.push_back(read(Source.memoryState(Load->origin())));
  Node *Memory = make({Op::Memory, {}, 0, Load->Imm}, Sum.Terms);
  LoadGroups[Memory].Loads.push_back(Load);
  return Locations[Load] = Location{Memory, Offset};
}

ArrayRef<Node *> Graph::loadsFrom(Node *Memory) {
  if (!std::exchange(LoadGroups[Memory].IsComplete, true)) {
    SmallVector<Handle> Others;
    Source.findConcurrentLoads(LoadGroups[Memory].Loads[0]->origin(), Others);
    for (Handle Other : Others)
      locate(read(Other));
  }
  return LoadGroups[Memory].Loads;
}

int64_t Graph::distanceTo(Node *Reload, Node *Load) {
  return Reload->Imm - locate(Load)->Offset;
}

SmallVector<Node *> Graph::loadsOverlapping(Node *Reload) {
  SmallVector<Node *> Found;
  for (Node *Load : loadsFrom(Reload->operand(0)))
    if (int64_t Distance = distanceTo(Reload, Load);
        Distance < Load->Ty.bytes() && -Distance < Reload->Ty.bytes())
      Found.push_back(Load);
  return Found;
}
