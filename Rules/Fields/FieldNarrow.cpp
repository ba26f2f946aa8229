// C promotes fields to int. The vectorizer narrows such arithmetic again only
// where no upper bit is ever looked at; the ranges of the values allow more.

#include "Rules/Common/Reshaper.h"
#include "Rules/Fields/Field.h"
#include "Rules/Fields/Fields.h"

using namespace llvm;
using namespace recombine;

static constexpr unsigned MaxSteps = 96;

static bool isWideStep(Node *N, unsigned Bits) {
  return N->isLanewise() && N->Ty.isInt() &&
         (N->bits() > Bits || N->bits() == 1);
}

namespace {

/// Leaves the reading of fields to the other rules.
class Narrower final : public Reshaper {
public:
  Narrower(Node *Root, unsigned Bits)
      : Reshaper(Root->graph(), Root->Ty, Bits), Narrow(Bits) {}

private:
  bool isLeaf(Node *N, unsigned /*Bits*/) override {
    return !isWideStep(N, Narrow) || ++Steps > 2 * MaxSteps;
  }
  Node *leaf(Node *N, unsigned Bits, Op Extension) override {
    return G.resize(N, Bits, Extension);
  }

  const unsigned Narrow;
  unsigned Steps = 0;
};

} // namespace

/// The truncations to Bits or fewer that share wide steps with Root, which all
/// must go for those steps to die. None unless the steps start at a field.
static SetVector<Node *> findEnds(Node *Root, unsigned Bits, const Target &T) {
  SetVector<Node *> Steps, Ends;
  Steps.insert(Root->operand(0));
  if (!findFieldBelow(
          Steps, MaxSteps, [&](Node *N) { return isWideStep(N, Bits); },
          [](Node *User, Node *) { return User->isAny(ExtendOps); }, T))
    return Ends;
  Ends.insert(Root);
  followUsers(Steps, MaxSteps, [&](Node * /*From*/, Node *User) {
    if (User->is(Op::Trunc) && !isWideStep(User, Bits) && User->bits() >= 8)
      Ends.insert(User);
    return isWideStep(User, Bits);
  });
  return Ends;
}

/// trunc(op(ext a, ext b)) -> op(a, b), in the narrowest lanes that will do.
static void planFieldNarrow(Node *Root, Context &Ctx) {
  if (!Root->Ty.isFixedVector() || !is_contained({8U, 16U}, Root->bits()))
    return;
  for (unsigned Bits = Root->bits();
       Bits <= 16 && isWideStep(Root->operand(0), Bits); Bits *= 2) {
    SetVector<Node *> Ends = findEnds(Root, Bits, Ctx.T);
    Narrower InLanes(Root, Bits);
    // A truncation at the end again means that the last step stayed wide.
    if (Ends.empty() || InLanes.resized(Root->operand(0), Bits)->is(Op::Trunc))
      continue;
    Recipe Steps;
    for (Node *End : Ends)
      Steps.push_back({End, Ctx.G.resize(InLanes.resized(End->operand(0), Bits),
                                         End->bits())});
    Ctx.offer(std::move(Steps));
  }
}

const Rule recombine::FieldNarrow = {
    "field-narrow",
    family::Fields,
    "computed on fields in the narrowest lanes that hold the values",
    {Op::Trunc},
    FieldMoves,
    planFieldNarrow,
    /*SpeedOnly=*/true};
