// What rules may ask about the code being compiled. Each selector answers.

#ifndef RECOMBINE_CORE_PROGRAM_H
#define RECOMBINE_CORE_PROGRAM_H

#include "Core/Node.h"
#include "llvm/IR/ConstantRange.h"
#include "llvm/Support/KnownBits.h"

namespace recombine {

/// A Step with its operands, and storage for what it points to.
struct Description : Step {
  SmallVector<Handle, 4> Operands;
  SmallVector<int, 16> MaskStorage;
  SmallVector<APInt, 1> ValueStorage;

  void describeCheckedAccess(bool Stores, ValueType Data, Handle Offset) {
    if (Data.Element == ValueType::Other)
      return;
    Opcode = Stores ? Op::Store : Op::Load;
    Ty = Data;
    Flags = SpecialAccess | BoundsChecked;
    Operands.push_back(Offset);
  }
};

class Target;

class Program {
public:
  explicit Program(const Target &T) : T(T) {}
  virtual ~Program() = default;

  const Target &T;

  virtual bool isBigEndian() const = 0;
  virtual void describe(Handle Value, Description &Into) = 0;
  /// Appends a handle for each non-debug use, Node::MaxUses at the most.
  virtual void findUsers(Handle Value, SmallVectorImpl<Handle> &Users) = 0;
  /// What LLVM's analyses know of every lane of an integer value.
  virtual llvm::KnownBits knownBits(Handle Value) = 0;
  virtual llvm::ConstantRange range(Handle Value) = 0;
  /// Whether no lane of an Opaque value can be poison.
  virtual bool isWellDefined(Handle Value) = 0;

  /// Equal for two loads only if no write comes between them.
  virtual Handle memoryState(Handle Load) = 0;
  /// Appends loads that run with Load, in the same state of memory.
  virtual void findConcurrentLoads(Handle Load,
                                   SmallVectorImpl<Handle> &Loads) = 0;

  /// Whether all threads of a GPU wavefront are known to have the same value.
  virtual bool isUniform(Handle Value) = 0;
  /// Whether access A has run whenever access B runs.
  virtual bool precedes(Handle A, Handle B) = 0;

  /// Whether Value is computed by the time that At is.
  virtual bool isAvailable(Handle /*Value*/, Handle /*At*/) { return true; }

  // Only IR shows other blocks; these answers suit a program of one block.
  virtual bool isSameBlock(Handle /*A*/, Handle /*B*/) { return true; }
  /// What branches and assumptions say of an integer, wherever At runs.
  virtual std::optional<llvm::ConstantRange> rangeAt(Handle /*Value*/,
                                                     Handle /*At*/) {
    return std::nullopt;
  }
  /// Appends one-bit values that are true, or false, wherever At matters.
  virtual void
  findGuards(Handle /*At*/,
             SmallVectorImpl<std::pair<Handle, bool>> & /*Guards*/) {}

protected:
  static llvm::ConstantRange rangeFrom(const llvm::KnownBits &Known,
                                       unsigned SignBits) {
    using llvm::ConstantRange;
    unsigned Bits = Known.getBitWidth();
    if (Known.hasConflict())
      return ConstantRange::getFull(Bits);
    return ConstantRange::getFull(Bits - SignBits + 1)
        .sextOrTrunc(Bits)
        .intersectWith(ConstantRange::fromKnownBits(Known, false));
  }
};

} // namespace recombine

#endif // RECOMBINE_CORE_PROGRAM_H
