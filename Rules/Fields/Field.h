// Recognizes a vector as one field of each word of another.

#ifndef RECOMBINE_RULES_FIELDS_FIELD_H
#define RECOMBINE_RULES_FIELDS_FIELD_H

#include "Core/LaneTrace.h"
#include "Core/Rule.h"
#include "llvm/ADT/SetVector.h"

namespace recombine {

/// Lanes Index, Index + Factor, ... of Packed.
struct Field {
  Node *Packed = nullptr;
  unsigned Factor = 0;
  unsigned Index = 0;
  /// The program's value, or one of its loads, that Packed is made from.
  Node *Origin = nullptr;
  /// Whether Packed takes the place of the program's own loads.
  bool IsReloaded = false;

  unsigned bits() const { return Packed->bits(); }
  unsigned wordBits() const { return bits() * Factor; }
  /// The number of the field's lowest bit in its word.
  unsigned position() const {
    return bits() *
           (Packed->graph().isBigEndian() ? Factor - 1 - Index : Index);
  }
  /// Whether this and Other are the two fields of the same words.
  bool pairsWith(const Field &Other) const {
    return Factor == 2 && Other.Factor == 2 && Packed == Other.Packed &&
           Index != Other.Index;
  }
  Field sibling(unsigned Other) const {
    return {Packed, Factor, Other, Origin, IsReloaded};
  }
};

/// A value that is a field, extended by ZExt or SExt.
struct ExtendedField : Field {
  Op Extension = Op::ZExt;

  bool isSigned() const { return Extension == Op::SExt; }
};

/// Which of two different fields stays in place for an operation on both.
enum class Anchor : uint8_t { Highest, Lowest };

/// Finds fields in moves of lanes, in loads at a stride, and in lane-wise
/// operations on the same field of several vectors. Words have 2, 4 or 8 fields
/// and at most 64 bits; three fields are spread out to four.
std::optional<Field> matchField(Node *V, const Target &T,
                                Anchor Where = Anchor::Highest);
std::optional<Field> matchField(ArrayRef<Lane> Lanes, const Target &T);

/// Packed, with its words of Factor lanes in the opposite order.
Node *reverseWords(Node *Packed, unsigned Factor);

/// CodeGenPrepare spells some zero extensions as shuffles with zeros. Finds the
/// field in such a Move, and the width that it is extended to.
std::optional<std::pair<Field, unsigned>> matchZeroPadding(Node *Move,
                                                           const Target &T);

/// Finds the extension of a field, also when spelled as shifts and masks of the
/// word.
std::optional<ExtendedField> matchExtendedField(Node *V, const Target &T);

/// The field that V is as it stands: moved, or shifted down and truncated.
std::optional<Field> matchPlainField(Node *V, const Target &T);

/// Adds to Steps their operands that are steps too, until Most are visited. Of
/// the other operands that count, returns the first that is a field.
std::optional<Field>
findFieldBelow(llvm::SetVector<Node *> &Steps, unsigned Most,
               llvm::function_ref<bool(Node *)> IsStep,
               llvm::function_ref<bool(Node *User, Node *Operand)> Counts,
               const Target &T);

/// Adds the users that Follows accepts, and theirs, until Most are visited.
void followUsers(llvm::SetVector<Node *> &Reached, unsigned Most,
                 llvm::function_ref<bool(Node *From, Node *User)> Follows);

/// The values from which the program takes the fields of From's first word.
llvm::SetVector<Node *> sourcesOf(const Field &From);

} // namespace recombine

#endif // RECOMBINE_RULES_FIELDS_FIELD_H
