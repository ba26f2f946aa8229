// Gives accesses that lie a constant apart one base.

#include "Rules/Address/Address.h"
#include "Rules/Address/Split.h"
#include "Rules/Address/Unsink.h"

using namespace llvm;
using namespace recombine;

std::optional<int64_t> recombine::plainOffsetOf(Node *N) {
  if (N->is(Op::Indexed) && N->Mask.empty())
    return N->Imm;
  bool Adds =
      N->isAny({Op::Add, Op::PtrAdd}) || (N->is(Op::Or) && N->has(Disjoint));
  const APInt *Offset = Adds ? N->constantOperand(1) : nullptr;
  return Offset ? std::optional(Offset->getSExtValue()) : std::nullopt;
}

namespace {

struct Member {
  Node *Access;
  Split Address;
};

/// Accesses with one base. The first has run whenever any other does.
using Group = SmallVector<Member, 4>;

} // namespace

static Group findGroup(const Member &Seed) {
  Program &Code = Seed.Access->graph().program();
  // The last leaf is the innermost index, which fewer accesses share.
  Group All = {Seed};
  for (Node *Access : accessesFrom(Seed.Address.Leaves.back()))
    if (Access != Seed.Access && Access->Imm == Seed.Access->Imm &&
        Access->has(BoundsChecked) == Seed.Access->has(BoundsChecked) &&
        Access->operand(0)->Ty == Seed.Access->operand(0)->Ty)
      if (Split Address = splitAddress(Access);
          Address.hasSameBase(Seed.Address))
        All.push_back({Access, Address});

  auto Precedes = [&](const Member &A, const Member &B) {
    return Code.precedes(A.Access->origin(), B.Access->origin());
  };
  for (Member &Each : All)
    if (Precedes(Each, All.front()))
      std::swap(Each, All.front());
  Member First = All.front();
  erase_if(All, [&](const Member &Each) { return !Precedes(First, Each); });
  return All;
}

/// The value that an access adds its own offset field to.
static Node *presentBase(Node *Access, const Machine &Host) {
  Node *Address = Access->operand(0);
  std::optional<int64_t> Offset = plainOffsetOf(Address);
  return Offset && Host.isLegalOffset(Access, *Offset) ? Address->operand(0)
                                                       : Address;
}

static unsigned countMerges(ArrayRef<const Member *> Served, int64_t BaseOffset,
                            const Target &T) {
  SmallVector<const Member *> Sorted(Served);
  sort(Sorted, [](const Member *A, const Member *B) {
    return std::pair(A->Access->Opcode, A->Address.Offset) <
           std::pair(B->Access->Opcode, B->Address.Offset);
  });
  unsigned Merges = 0;
  for (unsigned I = 1; I < Sorted.size(); ++I) {
    Node *A = Sorted[I - 1]->Access, *B = Sorted[I]->Access;
    Program &Code = A->graph().program();
    if (!B->is(A->Opcode) || A->Ty != B->Ty || A->has(SpecialAccess) ||
        B->has(SpecialAccess) || !Code.isSameBlock(A->origin(), B->origin()) ||
        (A->is(Op::Load) &&
         Code.memoryState(A->origin()) != Code.memoryState(B->origin())) ||
        !T.merges(A, Sorted[I - 1]->Address.Offset - BaseOffset,
                  Sorted[I]->Address.Offset - BaseOffset))
      continue;
    Merges += presentBase(A, T.machine()) != presentBase(B, T.machine());
    ++I;
  }
  return Merges;
}

/// Offers to put on Base, which lies at BaseOffset, each access that can reach
/// it. Base must be known to the first access.
static void offerBase(const Group &Members, Node *Base, int64_t BaseOffset,
                      Context &Ctx) {
  Graph &G = Ctx.G;
  Node *FirstAddress = Members[0].Access->operand(0);
  // Only between two addresses that are accessed is a step sure to stay within
  // one object, and so within one aperture of a GPU's flat memory.
  bool IsAccessed = Base == FirstAddress;
  SmallVector<const Member *> Served;
  Recipe Steps;
  for (const Member &Each : Members) {
    Node *Access = Each.Access, *Old = Access->operand(0);
    int64_t Distance = 0;
    if (SubOverflow(Each.Address.Offset, BaseOffset, Distance) ||
        !Ctx.T.machine().isLegalOffset(Access, Distance)) {
      // A new base is computed for the first access, which all others follow.
      if (&Each == Members.data() && !Base->exists())
        return;
      continue;
    }
    Served.push_back(&Each);
    if (presentBase(Access, Ctx.T.machine()) == Base)
      continue;
    uint32_t Flags = !IsAccessed    ? 0U
                     : Distance < 0 ? InBounds
                                    : InBounds | NoUnsignedWrap;
    Op Step = Access->has(BoundsChecked) ? Op::Add : Op::PtrAdd;
    Node *Offset = G.constant(ValueType::integer(Old->bits()), Distance);
    Steps.push_back({Old,
                     Distance
                         ? G.make({Step, Old->Ty,
                                   Step == Op::Add ? Flags & ~InBounds : Flags},
                                  {Base, Offset})
                         : Base,
                     Access});
  }
  Steps.Saved = countMerges(Served, BaseOffset, Ctx.T);
  // In its own block the base might fold into each access; across blocks it is
  // computed, and kept in a register.
  Steps.Spent = any_of(Steps,
                       [&](const Replacement &Each) {
                         return !G.program().isSameBlock(
                             Each.User->origin(), Members[0].Access->origin());
                       }) *
                Ctx.T.liveRegisterCost();
  Ctx.offer(std::move(Steps));
}

static void offerBases(const Group &Members, Context &Ctx) {
  Graph &G = Ctx.G;
  const Member &First = Members[0];
  Node *Address = First.Access->operand(0);
  int64_t Here = First.Address.Offset, Lowest = Here;
  for (const Member &Each : Members)
    Lowest = std::min(Lowest, Each.Address.Offset);
  offerBase(Members, Address, Here, Ctx);
  if (First.Access->has(BoundsChecked)) {
    if (Lowest != Here)
      Ctx.decline("a buffer's offset field cannot be negative");
    return;
  }

  ValueType Index = ValueType::integer(Address->bits());
  if (std::optional<int64_t> Own = plainOffsetOf(Address))
    offerBase(Members, Address->operand(0), Here - static_cast<uint64_t>(*Own),
              Ctx);
  if (Lowest != Here)
    offerBase(Members,
              G.binary(Op::PtrAdd, Address,
                       G.constant(Index, Lowest - static_cast<uint64_t>(Here))),
              Lowest, Ctx);
  offerBase(Members, First.Address.buildBase(G, Index.Bits), 0, Ctx);
}

static void planOffsets(Node *Root, Context &Ctx, bool AcrossBlocks) {
  Node *Address = Root->operand(0);
  std::optional<int64_t> Own = plainOffsetOf(Address);
  bool IsTooFar =
      !AcrossBlocks && Own && !Ctx.T.machine().isLegalOffset(Root, *Own);
  if (Root->Ty.Scalable || (!IsTooFar && !mayHideOffset(Root)))
    return;
  Member Seed{Root, splitAddress(Root)};
  if (Seed.Address.Leaves.empty())
    return;
  if (!IsTooFar && !Seed.Address.WasHidden) {
    if (!AcrossBlocks && !Seed.Address.Offset)
      Ctx.decline("the constant in the index may wrap or be masked away");
    return;
  }

  Group Members = findGroup(Seed);
  Program &Code = Ctx.G.program();
  if (!AcrossBlocks || any_of(Members, [&](const Member &Each) {
        return Each.Address.SpansBlocks ||
               !Code.isSameBlock(Each.Access->origin(), Root->origin());
      }))
    offerBases(Members, Ctx);
}

const Rule recombine::AddressOffset = {
    "address-offset",
    family::Address,
    "moved a constant into the offset field",
    AccessOps,
    {Op::Add, Op::Sub, Op::PtrAdd, Op::Or, Op::Xor},
    [](Node *Root, Context &Ctx) { planOffsets(Root, Ctx, false); },
    /*SpeedOnly=*/true};

const Rule recombine::AddressSpan = {
    "address-span",
    family::Address,
    "moved a constant into the offset field, using other blocks",
    AccessOps,
    AccessOps,
    [](Node *Root, Context &Ctx) { planOffsets(Root, Ctx, true); },
    /*SpeedOnly=*/true,
    Stage::AcrossBlocks,
    unsinkAccesses};
