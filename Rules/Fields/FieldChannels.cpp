// Fields that are all computed alike, such as the colours of a pixel. Every
// second one lies in a lane twice its width, so two computations do for all.

#include "Rules/Common/Gather.h"
#include "Rules/Fields/Fields.h"
#include "Rules/Fields/Interleaving.h"
#include "Rules/Fields/WordReshaper.h"

using namespace llvm;
using namespace recombine;

namespace {

/// Values to be interleaved. A null one may be anything.
using Members = SmallVector<Node *, 4>;

class Fuser {
public:
  Fuser(Context &Ctx, unsigned Factor) : G(Ctx.G), T(Ctx.T), Factor(Factor) {}

  /// Whether A and B are the same operations on fields of the same words.
  bool resembles(Node *A, Node *B) {
    if (A == B)
      return true;
    if (A->Ty != B->Ty || !StepsLeft)
      return false;
    --StepsLeft;
    std::optional<ExtendedField> First = asField(A), Second = asField(B);
    if (First || Second)
      return First && Second && First->Packed == Second->Packed &&
             First->Extension == Second->Extension;
    if (!A->isLanewise())
      return isUniform(A) && isUniform(B);
    return isSameOperation(A, B) && !operandsLike(A, B).empty();
  }

  /// One value with the lanes of all members, which must resemble each other.
  Node *fuse(const Members &Group) {
    Node *Model = *find_if(Group, identity());
    if (std::optional<ExtendedField> From = asField(Model))
      return fuseFields(Group, *From, Model->bits());
    if (!Model->isLanewise() || !StepsLeft)
      return fuseLeaves(Group, Model);
    --StepsLeft;

    SmallVector<Members, 3> Operands(Model->operands().size());
    for (Node *Member : Group) {
      Members Own =
          Member ? operandsLike(Model, Member) : Members(Operands.size());
      if (Own.empty())
        return nullptr;
      for (auto [Into, Operand] : zip(Operands, Own))
        Into.push_back(Operand);
    }
    Members Fused;
    for (const Members &Each : Operands)
      if (!Fused.emplace_back(fuse(Each)))
        return nullptr;
    return G.remake(Model, Model->Ty.withLanes(Model->lanes() * Group.size()),
                    Fused);
  }

private:
  static bool isUniform(Node *N) {
    return N->is(Op::Constant) || isBroadcast(N);
  }

  std::optional<ExtendedField> asField(Node *N) const {
    std::optional<ExtendedField> Found = matchExtendedField(N, T);
    if (std::optional<Field> Plain =
            !Found && isShuffle(N) ? matchField(N, T) : std::nullopt)
      Found = {*Plain, Op::AnyExt};
    return Found && Found->Factor == Factor && Found->Packed->Ty.isInt()
               ? Found
               : std::nullopt;
  }

  /// Other's operands in the order that suits Model's; none if no order does.
  Members operandsLike(Node *Model, Node *Other) {
    Members Own(Other->operands());
    auto Suits = [&] {
      return equal(Model->operands(), Own,
                   [&](Node *A, Node *B) { return resembles(A, B); });
    };
    if (Suits())
      return Own;
    if (!Other->isAny(LogicOps | MinMaxOps | OpSet{Op::Add, Op::Mul}))
      return {};
    std::swap(Own[0], Own[1]);
    return Suits() ? Own : Members();
  }

  Node *fuseFields(const Members &Group, const ExtendedField &Model,
                   unsigned Bits) {
    unsigned Size = Group.size();
    unsigned First = find_if(Group, identity()) - Group.begin();
    // A free place continues the pattern of every second field, if it can.
    SmallVector<unsigned, 4> Indices;
    for (auto [Place, Member] : enumerate(Group)) {
      std::optional<ExtendedField> Own = Member ? asField(Member) : Model;
      if (!Own || Own->Packed != Model.Packed)
        return nullptr;
      Indices.push_back(Member || Model.Index / 2 != First
                            ? Own->Index
                            : 2 * Place + Model.Index % 2);
    }
    Node *Fields = G.shuffle(Model.Packed,
                             maskOf(Model.Packed->lanes() / 2, [&](unsigned I) {
                               return I / Size * Factor + Indices[I % Size];
                             }));
    return G.resize(Fields, Bits, Model.Extension);
  }

  Node *fuseLeaves(const Members &Group, Node *Model) {
    LaneList Lanes;
    for (unsigned I = 0; I != Model->lanes(); ++I)
      for (Node *Member : Group)
        Lanes.push_back(trace({Member ? Member : Model, I}));
    return gatherOrBuild(G, Model->Ty, Lanes);
  }

  Graph &G;
  const Target &T;
  const unsigned Factor;
  unsigned StepsLeft = 4096;
};

} // namespace

static void planChannels(Node *Root, const Interleaving &Match, Context &Ctx) {
  ArrayRef<Node *> Fields = Match.Fields;
  Graph &G = Ctx.G;
  unsigned Factor = Fields.size();
  Fuser Channels(Ctx, Factor);
  auto IsComputed = [](Node *N) { return N->isLanewise(); };
  const auto *Model = find_if(Fields, [&](Node *Each) {
    return IsComputed(Each) && count_if(Fields, [&](Node *Other) {
                                 return Channels.resembles(Each, Other);
                               }) > 1;
  });
  if (Factor < 4 || Model == Fields.end() || matchPlainField(*Model, Ctx.T))
    return;

  Members Groups[2], Rest(Fields);
  SmallVector<int64_t> IsFused;
  for (auto [Index, Each] : enumerate(Fields)) {
    bool Joins = Channels.resembles(*Model, Each);
    Groups[Index % 2].push_back(Joins ? Each : nullptr);
    IsFused.push_back(Joins ? -1 : 0);
    if (Joins)
      Rest[Index] = G.constant(Each->Ty, 0);
  }
  Members Halves;
  for (const Members &Group : Groups) {
    Halves.push_back(
        any_of(Group, identity())
            ? Channels.fuse(Group)
            : G.constant(Root->Ty.withLanes(Root->lanes() / 2), 0));
    if (!Halves.back())
      return;
  }

  unsigned WordBits = Factor * Root->bits();
  uint64_t Kept = 0;
  for (auto [Index, Mask] : enumerate(IsFused))
    Kept |= (Mask & maskTrailingOnes<uint64_t>(Root->bits()))
            << Field{Root, Factor, static_cast<unsigned>(Index)}.position();
  Node *Others =
      G.bitcastToLanes(Ctx.cheapest(packFields(Ctx, Root->Ty, Rest)), WordBits);
  for (Node *Fused : packFields(Ctx, Root->Ty, Halves)) {
    Node *Words = G.binary(Op::And, G.bitcastToLanes(Fused, WordBits), Kept);
    Words = G.bitcast(G.binary(Op::Or, Words, Others), Root->Ty);
    Ctx.offer(Root, Match.fromWords(Words));
  }
}

/// The most that an offer saves on the code as it is, among those that pay.
static Cost bestSaving(ArrayRef<Recipe> Offers, const Context &Ctx) {
  Cost Best = 0;
  for (const Recipe &Offer : Offers)
    if (std::optional<Price> Each = price(Offer, Ctx.T, Ctx.Aim);
        Each && Each->gain() > Each->After / 8)
      Best = std::max(Best, Each->gain() - Offer.Saved);
  return Best;
}

static void planFieldChannels(Node *Root, Context &Ctx) {
  if (!Root->Ty.isFixedVector())
    return;
  for (const Interleaving &Each : matchInterleavings(Root, Ctx.T))
    planChannels(Root, Each, Ctx);
  if (!Ctx.offers().empty() && bestSaving(Ctx.offersOf(FieldWrite, Root), Ctx) >
                                   bestSaving(Ctx.offers(), Ctx))
    Ctx.yield("field-write saves more");
}

const Rule recombine::FieldChannels = {
    "field-channels",
    family::Fields,
    "computed several fields of a word at once",
    InterleaveEnds,
    FieldMoves,
    planFieldChannels};
