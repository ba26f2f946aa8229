// What SVE's predicated intrinsics compute in an active lane.

#ifndef RECOMBINE_AARCH64_SVEOPS_H
#define RECOMBINE_AARCH64_SVEOPS_H

#include "Core/Node.h"

namespace recombine {

struct SVEOperation {
  enum Form : uint8_t {
    /// op(a, b)
    Plain,
    /// op(b, a)
    Reversed,
    /// a & ~b, or ~a
    Inverted,
    /// a + b * c
    AddendFirst,
    /// a * b + c
    AddendLast,
    /// a - b * c
    MinuendFirst,
    /// c - a * b
    MinuendLast,
  };

  Op Opcode;
  Form Layout;
  Node *Predicate;
  /// The value of inactive lanes; null if they are undefined.
  Node *Inactive;
  ArrayRef<Node *> Operands;
};

std::optional<SVEOperation> matchSVEOperation(Node *N);

/// The operation on one lane of each operand. Null if no scalar instruction has
/// SVE's result for all their values.
Node *buildScalar(const SVEOperation &What, Node *Vector,
                  ArrayRef<Node *> Lanes);

bool isIntrinsic(Node *N, unsigned ID);

} // namespace recombine

#endif // RECOMBINE_AARCH64_SVEOPS_H
