// The many spellings of one condition.

#ifndef RECOMBINE_RULES_SELECTS_CONDITION_H
#define RECOMBINE_RULES_SELECTS_CONDITION_H

#include "Core/Graph.h"

namespace recombine {

class Condition {
public:
  /// The condition that N is a view of: N is a one-bit value, or a shift that
  /// keeps only a sign bit.
  static std::optional<Condition> of(Node *N);

  /// The condition as a one-bit value, which may be new.
  Node *value() const;
  Node *inverse() const;

  /// What N is when the condition is Truth, if N is the condition, its inverse,
  /// or the same sign bit.
  std::optional<APInt> viewGiven(Node *N, bool Truth) const;
  /// All such nodes in the program.
  SmallVector<Node *, 4> views() const;

private:
  /// Left Predicate Right; or, without Right, the one-bit Left itself.
  Node *Left = nullptr;
  Node *Right = nullptr;
  unsigned Predicate = 0;
  Node *Spelling = nullptr;

  /// Whether Other is this condition (true) or its inverse (false).
  std::optional<bool> agreesWith(const Condition &Other) const;
};

/// Computes values on the assumption that a condition is true, or false.
class Specializer {
public:
  static constexpr OpSet MemberOps =
      ModularOps | ShiftOps | ResizeOps | OpSet{Op::Select};

  /// Only Members are looked into.
  Specializer(const Condition &On, bool Truth,
              llvm::function_ref<bool(Node *)> IsMember)
      : On(On), Truth(Truth), IsMember(IsMember) {}

  Node *valueOf(Node *N);

private:
  Node *compute(Node *N);

  const Condition &On;
  const bool Truth;
  llvm::function_ref<bool(Node *)> IsMember;
  llvm::SmallDenseMap<Node *, Node *, 16> Done;
};

} // namespace recombine

#endif // RECOMBINE_RULES_SELECTS_CONDITION_H
