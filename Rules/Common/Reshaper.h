// Computes an expression again, in vector lanes of another width.

#ifndef RECOMBINE_RULES_COMMON_RESHAPER_H
#define RECOMBINE_RULES_COMMON_RESHAPER_H

#include "Core/Graph.h"

namespace recombine {

class Reshaper {
public:
  /// Results have as many lanes as Model. Integer operations use lanes of
  /// PreferredBits where these hold their values, else their own width.
  Reshaper(Graph &G, ValueType Model, unsigned PreferredBits)
      : G(G), Model(Model), PreferredBits(PreferredBits) {}
  virtual ~Reshaper() = default;

  /// N, truncated to Bits or extended to them by Extension.
  Node *resized(Node *N, unsigned Bits, Op Extension = Op::AnyExt) {
    return resized(N, {Bits, Extension, Bits});
  }
  /// N with its own element type.
  Node *natural(Node *N) { return resized(N, N->bits()); }

protected:
  /// Whether N is to be taken as it is. Must hold for all but LanewiseOps, and
  /// bounds the recursion.
  virtual bool isLeaf(Node *N, unsigned Bits) = 0;
  /// As resized(). Bits is N's own width if N is no integer.
  virtual Node *leaf(Node *N, unsigned Bits, Op Extension) = 0;
  virtual Node *binary(Op Opcode, Node *A, Node *B) {
    return G.binary(Opcode, A, B);
  }

  Graph &G;
  const ValueType Model;

private:
  /// Lanes of Bits, whose low Needed bits are those of the extended value.
  struct Want {
    unsigned Bits;
    Op Extension;
    unsigned Needed;
  };

  Node *resized(Node *N, Want As);
  Node *compute(Node *N, Want As);
  Node *viaPreferredWidth(Node *N, Want As);
  Node *extendedOperation(Node *N, unsigned Bits, Op Extension);
  Node *operation(Node *N, unsigned Bits, unsigned Needed);
  Node *shift(Node *N, unsigned Bits, unsigned Needed);
  Node *atOwnWidth(Node *N);
  Node *onOperands(Node *N, Want As);

  const unsigned PreferredBits;
  llvm::DenseMap<std::tuple<Node *, unsigned, Op, unsigned>, Node *> Done;
};

} // namespace recombine

#endif // RECOMBINE_RULES_COMMON_RESHAPER_H
