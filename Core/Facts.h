// What is known about a node's value. Poison flags are never trusted here: a
// recipe may merge a poison lane with a sound one, and must not let it spill.

#ifndef RECOMBINE_CORE_FACTS_H
#define RECOMBINE_CORE_FACTS_H

#include "Core/Node.h"
#include "llvm/IR/ConstantRange.h"

namespace recombine {

/// Holds every lane of an integer node that is not poison.
llvm::ConstantRange rangeOf(Node *N);

/// Holds the results of integer arithmetic on values from A and Second.
std::optional<llvm::ConstantRange>
rangeOfBinary(Op Opcode, const llvm::ConstantRange &A,
              const llvm::ConstantRange &Second);

/// Whether no lane can be poison.
bool isWellDefined(Node *N);

/// Whether all threads of a GPU wavefront are known to have the same value.
bool isUniform(Node *N);

/// Whether extending the low Bits of each lane gives the lane back.
inline bool fitsIn(Node *N, unsigned Bits, bool Signed) {
  if (Bits >= N->bits())
    return true;
  llvm::ConstantRange Range = rangeOf(N);
  return (Signed ? Range.getMinSignedBits() : Range.getActiveBits()) <= Bits;
}

/// Whether an Add, Sub, Mul or Shl of values from A and B, each read as signed
/// or not, has a result that A's type can hold.
bool isExact(Op Opcode, const llvm::ConstantRange &A, bool ASigned,
             const llvm::ConstantRange &B, bool BSigned);

/// Whether an Add, Sub, Mul or Shl gives the result that wider lanes would.
bool cannotWrap(Node *N, bool Signed);

} // namespace recombine

#endif // RECOMBINE_CORE_FACTS_H
