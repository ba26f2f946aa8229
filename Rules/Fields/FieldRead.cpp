// Fields that the program takes out of their words.

#include "Rules/Fields/FieldRead.h"
#include "Core/Facts.h"
#include "Rules/Common/Gather.h"
#include "Rules/Fields/FieldPlans.h"
#include "Rules/Fields/Fields.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace llvm;
using namespace recombine;

static constexpr OpSet WideningOps = ExtendOps | IntToFloatOps;

namespace {

/// Root is From, after Conversion; or From itself, if that is Opaque.
struct Read {
  Node *Root;
  Field From;
  Op Conversion;
  /// The converted field's shape, which Root has or is a bitcast of.
  ValueType Ty = Root->Ty;
};

} // namespace

/// A conversion may come before the lanes are moved, or even be scalar.
static std::optional<Read> matchEarlyConversion(Node *Root, const Target &T) {
  LaneList Lanes = traceLanes(Root);
  Node *Model = Lanes[0].Source;
  if (!Model || !Model->isAny(WideningOps))
    return std::nullopt;
  for (Lane &Each : Lanes) {
    if (!Each)
      continue;
    if (!Each.Source->is(Model->Opcode) ||
        Each.Source->operand(0)->bits() != Model->operand(0)->bits())
      return std::nullopt;
    Each = trace({Each.Source->operand(0), Each.Index});
  }
  std::optional<Field> From = matchField(Lanes, T);
  return From ? std::optional<Read>({Root, *From, Model->Opcode})
              : std::nullopt;
}

static std::optional<Read> matchPaddedRead(Node *Root, const Target &T) {
  auto Padded = matchZeroPadding(Root, T);
  if (!Padded)
    return std::nullopt;
  return Read{Root, Padded->first, Op::ZExt,
              Root->Ty.dividedInto(Padded->second)};
}

static std::optional<Read> matchRead(Node *Root, const Target &T) {
  if (!Root->Ty.isVector())
    return std::nullopt;
  bool Converts = Root->isAny(WideningOps);
  if (isShuffle(Root))
    for (auto *Match : {matchEarlyConversion, matchPaddedRead})
      if (std::optional<Read> Found = Match(Root, T))
        return Found;
  std::optional<Field> From = matchField(Converts ? Root->operand(0) : Root, T);
  if (!From)
    return std::nullopt;
  return Read{Root, *From, Converts ? Root->Opcode : Op::Opaque};
}

static Node *build(Context &Ctx, const Read &What, ReadStyle Style) {
  Graph &G = Ctx.G;
  ValueType Ty = What.Ty;
  if (What.Conversion == Op::Opaque)
    return G.bitcast(readField(Ctx, What.From, Ty.Bits, Op::AnyExt, Style), Ty);
  if (ExtendOps.contains(What.Conversion))
    return G.bitcast(readField(Ctx, What.From, Ty.Bits, What.Conversion, Style),
                     What.Root->Ty);

  Op Extension = What.Conversion == Op::SIToFP ? Op::SExt : Op::ZExt;
  auto From = [&](unsigned Bits) {
    Bits = std::max(Bits, What.From.bits());
    // With a bit to spare the signed conversion will do, and more targets have
    // that one.
    return G.make(Bits > What.From.bits() ? Op::SIToFP : What.Conversion, Ty,
                  readField(Ctx, What.From, Bits, Extension, Style));
  };
  return Ctx.cheapest({From(Ty.Bits), From(32)});
}

/// Whether the value is needed as it is, rather than moved on or converted.
static bool isUsedDirectly(Node *N, const SetVector<Node *> &Converted) {
  return any_of(N->users(), [&](Node *User) {
    return !isShuffle(User) && !User->is(Op::Deinterleave) &&
           !Converted.contains(User);
  });
}

/// The reads of the same words as Seed. They share much, in old code and new,
/// so they stand or fall together.
static SmallVector<Read> findSiblings(const Read &Seed, const Target &T) {
  constexpr unsigned MaxVisited = 2048;
  SetVector<Node *> Reached = sourcesOf(Seed.From);

  bool IsComputed = Seed.From.Packed->isAny(LanewiseOps);
  SetVector<Node *> Converted;
  followUsers(Reached, MaxVisited, [&](Node * /*From*/, Node *User) {
    if (User->isAny(WideningOps) && User->lanes() == Seed.Root->lanes()) {
      Converted.insert(User);
      return false;
    }
    return isShuffle(User) || User->isAny(WideningOps | OpSet{Op::Stride}) ||
           (IsComputed && User->isAny(LanewiseOps) &&
            User->bits() == Seed.From.bits());
  });

  SmallVector<Read> Reads = {Seed};
  auto Consider = [&](Node *Root) {
    if (Root == Seed.Root || Root->lanes() != Seed.Root->lanes())
      return;
    std::optional<Read> Other = matchRead(Root, T);
    if (Other && Other->From.Packed == Seed.From.Packed &&
        Other->From.Factor == Seed.From.Factor)
      Reads.push_back(*Other);
  };
  for_each(Converted, Consider);
  for (Node *N : Reached)
    if (isUsedDirectly(N, Converted))
      Consider(N);
  return Reads;
}

static void offerReads(const Read &Seed, Context &Ctx) {
  SmallVector<Read> Reads = findSiblings(Seed, Ctx.T);
  SmallVector<ReadStyle> Styles = readStyles(Seed.From, Seed.Ty.Bits);
  Styles.emplace_back().IsTargetsOwn = true;
  for (ReadStyle Style : Styles) {
    Recipe Steps;
    for (const Read &Each : Reads) {
      Steps.push_back({Each.Root, build(Ctx, Each, Style)});
      Steps.Spent += Ctx.T.costOfHiding(Each.Root);
    }
    Ctx.offer(std::move(Steps));
  }
}

static bool isEndOfMoves(Node *Root) { return isUsedDirectly(Root, {}); }

/// ext(every Nth lane of v) -> shifts and masks of v's words.
static void planFieldRead(Node *Root, Context &Ctx) {
  if (!Root->isAny(WideningOps) && !isEndOfMoves(Root))
    return;
  std::optional<Read> Seed = matchRead(Root, Ctx.T);
  if (Seed && Seed->Conversion != Op::Opaque)
    offerReads(*Seed, Ctx);
}

/// {p[0], p[N], p[2N], ...} -> whole words from p, halved until one is left.
static void planFieldLoad(Node *Root, Context &Ctx) {
  if (!isShuffle(Root) || !isEndOfMoves(Root))
    return;
  std::optional<Read> Seed = matchRead(Root, Ctx.T);
  if (Seed && Seed->Conversion == Op::Opaque && Seed->From.Origin->is(Op::Load))
    offerReads(*Seed, Ctx);
}

namespace {

/// What the rules above would gain on a value, and the reads that this covers.
struct ReadGain {
  Cost Best = 0;
  SmallPtrSet<Node *, 8> Covered;

  ReadGain(Node *Value, const Context &Ctx) {
    for (const Rule *Rival : {&FieldRead, &FieldLoad})
      for (const Recipe &Offer : Ctx.offersOf(*Rival, Value)) {
        if (std::optional<Price> Each = price(Offer, Ctx.T, Ctx.Aim))
          Best = std::max(Best, Each->gain());
        for (const Replacement &Change : Offer) {
          Covered.insert(Change.Old);
          Covered.insert_range(Change.Old->operands());
        }
      }
  }
};

} // namespace

void recombine::offerBeyondReads(Node *Root, ArrayRef<Node *> Ways,
                                 Context &Ctx) {
  DenseMap<Node *, ReadGain> Gains;
  for (Node *Way : make_filter_range(Ways, identity())) {
    Recipe Steps = {{Root, Way}};
    SmallPtrSet<Node *, 8> Counted;
    for (Node *Dead : dyingWith(Steps, Ctx.T)) {
      if (Counted.contains(Dead) || !Dead->Ty.isVector())
        continue;
      const ReadGain &Gain = Gains.try_emplace(Dead, Dead, Ctx).first->second;
      Steps.Saved -= Gain.Best;
      Counted.insert_range(Gain.Covered);
    }
    Ctx.offer(std::move(Steps));
  }
}

const Rule recombine::FieldRead = {
    "field-read",
    family::Fields,
    "extended fields within their packed words",
    WideningOps | OpSet{Op::Shuffle, Op::Build, Op::Insert},
    FieldMoves,
    planFieldRead,
    /*SpeedOnly=*/true};

const Rule recombine::FieldLoad = {
    "field-load",
    family::Fields,
    "loaded whole words and separated the fields",
    {Op::Shuffle, Op::Build, Op::Insert},
    FieldMoves,
    planFieldLoad,
    /*SpeedOnly=*/true};
