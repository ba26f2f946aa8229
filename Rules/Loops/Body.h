// One iteration of a loop without its branches: what it stores, and what it
// adds to each reduction, as scalar nodes.

#ifndef RECOMBINE_RULES_LOOPS_BODY_H
#define RECOMBINE_RULES_LOOPS_BODY_H

#include "Core/Graph.h"
#include "Rules/Loops/Accesses.h"

namespace recombine {

/// Stands for a stream's Start, moved on to the iteration at hand.
inline Node *memoryOf(Graph &G, int Stream) {
  return G.make({Op::Memory, {}, 0, Stream});
}

/// A new node, for a value that changes in the loop and that the skeleton
/// gives.
inline Node *placeholder(Graph &G, ValueType Ty) {
  return G.make({Op::Opaque, Ty, 0, static_cast<int64_t>(G.effort())});
}

struct Induction {
  llvm::PHINode *Phi;
  const llvm::SCEV *Step;
};

struct Reduction {
  llvm::PHINode *Phi;
  /// Stands for the result so far.
  Node *Running;
  Op Opcode;
  Node *Operand;
};

/// A phi that holds a value of the iteration before.
struct Recurrence {
  llvm::PHINode *Phi;
  Node *Value;
};

struct Body : LoopAccesses {
  /// Stands for the number of the iteration, from 0 on.
  Node *Index;
  /// For each stream, the integers that fill its record, if it is stored.
  SmallVector<SmallVector<Node *, 4>, 4> Records;
  SmallVector<Induction, 4> Inductions;
  SmallVector<Reduction, 2> Reductions;
  SmallVector<Recurrence, 1> Recurrences;
  /// How many iterations run as written before these nodes hold.
  unsigned Peeled = 0;

  /// G must read L's function.
  static llvm::Expected<Body> read(const llvm::Loop &L,
                                   const BlockOrder &Blocks,
                                   LoopAccesses Accesses, Graph &G,
                                   llvm::ScalarEvolution &Evolution,
                                   const llvm::DominatorTree &Dominators);
};

/// What leaves a value as it is under a reduction's Opcode.
APInt identityOf(Op Opcode, unsigned Bits);

} // namespace recombine

#endif // RECOMBINE_RULES_LOOPS_BODY_H
