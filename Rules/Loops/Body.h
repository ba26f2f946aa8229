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

/// Copies proposed nodes, with others in place of some.
struct Rewriter {
  /// Gives null for a node that is to be made of its operands' copies.
  std::function<Node *(Node *)> Replace;
  llvm::DenseMap<Node *, Node *> Known{};

  Node *operator()(Node *N);
};

/// Whether Root, or a proposed node that it is made of, passes Test.
bool involves(Node *Root, llvm::function_ref<bool(Node *)> Test);

struct Reduction {
  llvm::PHINode *Phi;
  /// Stands for the result so far.
  Node *Running;
  /// Opaque if the order matters. Operand is then the whole next result, and
  /// may use the Running of any such reduction.
  Op Opcode;
  Node *Operand;
  /// A sum may also take in another one's result so far, times Weight.
  std::optional<unsigned> Followed = {};
  int64_t Weight = 0;

  bool isOrdered() const { return Opcode == Op::Opaque; }
};

/// A phi that holds a value of the iteration before.
struct Recurrence {
  llvm::PHINode *Phi;
  Node *Value;
};

struct StoredMember {
  /// Undef in a gap.
  Node *Value;
  /// All ones where it is written, and zero where it is not.
  Node *Mask;
};

struct Body : LoopAccesses {
  /// Stands for the number of the iteration, from 0 on.
  Node *Index;
  /// For each stream that is scattered, how far its record lies from its Start;
  /// and a placeholder for its Pitch.
  SmallVector<Node *, 4> Places, Pitches;
  /// For each stream, the integers that fill its record, if it is stored.
  SmallVector<SmallVector<StoredMember, 4>, 4> Records;
  SmallVector<Induction, 4> Inductions;
  /// The ordered ones come last.
  SmallVector<Reduction, 2> Reductions;
  /// What those take from each iteration, that needs no earlier result.
  SmallVector<Node *, 2> Feeds;
  SmallVector<Recurrence, 1> Recurrences;
  /// How many iterations run as written before these nodes hold.
  unsigned Peeled = 0;

  /// The bytes at Offset in a stream's record.
  Node *access(int Stream, int Offset, ValueType Ty) const;
  /// Turns nodes into those of a later iteration.
  Rewriter later(int Iterations) const;

  /// G must read L's function.
  static llvm::Expected<Body> read(const llvm::Loop &L,
                                   const BlockOrder &Blocks,
                                   LoopAccesses Accesses, Graph &G,
                                   llvm::ScalarEvolution &Evolution,
                                   const llvm::DominatorTree &Dominators);
};

/// Finds the Opcode and the Operand of each reduction, whose Operand has been
/// set to its next result; and the Feeds.
void splitReductions(Body &Code);

/// What leaves a value as it is under a reduction's Opcode.
APInt identityOf(Op Opcode, unsigned Bits);

} // namespace recombine

#endif // RECOMBINE_RULES_LOOPS_BODY_H
