#include "Rules/Fields/LoopPrice.h"
#include "Core/Graph.h"
#include "Core/IR/IRProgram.h"
#include "llvm/ADT/SmallVectorExtras.h"
using namespace llvm;
using namespace recombine;

namespace {

/// Gives each scalar that depends on the data a twin in vectors, and prices it.
class Twins {
public:
  Twins(Function &F, unsigned Width, const Target &T)
      : Code(F, T), G(Code), Width(Width), T(T) {}

  /// The cost in vectors: 0 if I is not work on the data, and nothing if it
  /// cannot be done.
  std::optional<Cost> add(Instruction &I, const Stream *Access, bool Joins) {
    Node *N = read(&I);
    if (N->isAny(DivisionOps) && !N->isLanewise())
      return std::nullopt;
    if (Access && !Access->Step)
      return 0;
    if (Access) {
      Known[N] = unknown(N->Ty);
      // Packing a field takes about as much as reading it.
      return 0.5 * registers(N->Ty) +
             2 * (Access->Factor > 1) * registers(N->Ty, Access->Factor);
    }
    if (!Joins && none_of(I.operands(), [&](Value *From) {
          return isa<Instruction>(From) && Known.contains(read(From));
        }))
      return 0;
    if (auto *Cases = dyn_cast<SwitchInst>(&I))
      return Cases->getNumCases() * registers(read(Cases->getCondition())->Ty);
    if (!N->isLanewise()) {
      if (!Joins && !isa<CallInst>(I))
        return 0;
      Known[N] = unknown(N->Ty);
      // A blend for each further value, or a product and its sum.
      SmallPtrSet<Value *, 4> Values(from_range, I.operand_values());
      return (Joins ? 3 * (Values.size() - 1) : 2) * registers(N->Ty);
    }
    Node *Twin = G.remake(
        N, N->Ty.withLanes(Width),
        map_to_vector(N->operands(), [&](Node *From) { return twinOf(From); }));
    Known[N] = Twin;
    std::optional<Cost> Own = T.cost(Twin);
    // A field is read straight into the lanes that it is needed in.
    return Own && N->isAny(ResizeOps) && N->bits() < Shape::MaxBits ? 0 : Own;
  }

  Cost scalarCost(Instruction &I) {
    // It ends what the processor fetches in a cycle, even when predicted.
    constexpr Cost Branch = 2;
    if (I.isTerminator())
      return I.getNumSuccessors() > 1 && Known.contains(read(I.getOperand(0)))
                 ? Branch
                 : 0;
    Node *N = read(&I);
    return Known.contains(N)
               ? std::max(T.cost(N).value_or(1), Cost(N->is(Op::Opaque)))
               : 0;
  }

private:
  Node *read(Value *V) { return G.read(handleOf(V)); }
  Cost registers(Shape Ty, unsigned Fields = 1) const {
    return T.registersFor(Ty.withLanes(Width * Fields));
  }
  Node *unknown(Shape Ty) {
    return G.make({Op::Freeze, Ty.withLanes(Width)},
                  G.undef(Ty.withLanes(Width)));
  }
  Node *twinOf(Node *N) {
    if (Node *Twin = Known.lookup(N))
      return Twin;
    return N->splatValue() ? G.splat(N, N->Ty.withLanes(Width))
                           : unknown(N->Ty);
  }

  IRProgram Code;
  Graph G;
  const unsigned Width;
  const Target &T;
  DenseMap<Node *, Node *> Known;
};

} // namespace

std::optional<Price> recombine::priceLoop(const Trip &Body,
                                          ArrayRef<Stream> Streams,
                                          unsigned Width, const Target &T) {
  BasicBlock *Header = Body.blocks().front();
  Twins Vectors(*Header->getParent(), Width, T);
  Price Total;
  for (BasicBlock *Block : Body.blocks())
    for (Instruction &I : *Block) {
      const Stream *Own = find_if(
          Streams, [&](const Stream &Each) { return Each.Access == &I; });
      std::optional<Cost> Each =
          Vectors.add(I, Own == Streams.end() ? nullptr : Own,
                      isa<PHINode>(I) && Block != Header);
      if (!Each)
        return std::nullopt;
      Total.After += *Each;
    }
  // The scalar loop may hardly ever take a branch that the vectors pay for.
  Total.Before = Width * Body.cheapest([&](BasicBlock *Block) {
    Cost Sum = 0;
    for (Instruction &I : *Block)
      Sum += Vectors.scalarCost(I);
    return Sum;
  });
  return Total;
}
