// Reads typed scalar operations as expressions, and writes those back.

#ifndef RECOMBINE_RULES_FIXEDPOINT_LIFT_H
#define RECOMBINE_RULES_FIXEDPOINT_LIFT_H

#include "Core/Graph.h"
#include "Rules/FixedPoint/Expr.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace recombine {

/// The leaves are Index; Reloads from a Memory whose Imm is the stream; and the
/// invariant ones, which are Loads and the nodes of the program.
class Lifter {
public:
  /// Invariant factors and shift amounts are Assumed to lie in a range.
  Lifter(Algebra &A, Node *Index, Interval Assumed = {})
      : A(A), Index(Index), Assumed(Assumed) {}

  /// Whether that holds, as far as it has mattered. Null if it has not.
  Node *Guard = nullptr;

  /// Due for each root, before any is lifted. A sum with several uses is kept
  /// whole.
  void noteUse(Node *N);
  /// Has N's bits as its low bits. Null if there is no such expression.
  const Expr *lift(Node *N);
  /// Equals N, read as a signed or an unsigned number.
  const Expr *exactly(Node *N, bool Signed);

private:
  const Expr *compute(Node *N);
  const Expr *input(Node *N);
  const Expr *linear(Node *N);
  const Expr *shift(Node *N);
  const Expr *compare(Node *N);
  const Expr *intrinsic(Node *N);
  const Expr *lookup(Node *N);
  const Expr *convert(Node *N);
  const Expr *native(const Step &What, ArrayRef<ValueType> Types,
                     ArrayRef<const Expr *> Operands);
  const Expr *ordered(Node *N, bool Signed);
  const Expr *divide(const Expr *Dividend, const Expr *Divisor);
  bool isInvariant(Node *N);

  Algebra &A;
  Node *Index;
  const Interval Assumed;
  llvm::SmallPtrSet<Node *, 8> Weights;
  llvm::DenseMap<Node *, const Expr *> Lifted;
  llvm::DenseMap<Node *, bool> Invariant;
  llvm::DenseMap<Node *, unsigned> Uses;
};

/// What select(Mask, On, Off) gives in its low Bits, as a clamp, an extreme or
/// an absolute value if it is one.
const Expr *simplifyChoice(Algebra &A, const Expr *Mask, const Expr *On,
                           const Expr *Off, unsigned Bits);

/// Computes an invariant expression in a scalar of 64 bits.
Node *evaluate(const Expr *E, Graph &G);

} // namespace recombine

#endif // RECOMBINE_RULES_FIXEDPOINT_LIFT_H
