#include "Rules/Address/Split.h"
#include "Core/Facts.h"
#include "Rules/Address/NoCarry.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;
using namespace recombine;

static constexpr OpSet SplitOps =
    ModularOps | ShiftOps | ResizeOps | OpSet{Op::PtrAdd, Op::Indexed};

bool Split::hasSameBase(const Split &Other) const {
  return Pointer == Other.Pointer && Terms.size() == Other.Terms.size() &&
         all_of(Terms, [&](Term Mine) {
           return any_of(Other.Terms, [&](Term Theirs) {
             return Mine.Value == Theirs.Value && Mine.Scale == Theirs.Scale;
           });
         });
}

Node *Split::buildBase(Graph &G, unsigned Bits) const {
  Node *Sum = Pointer;
  for (auto [Value, Scale] : Terms) {
    Node *Scaled = isPowerOf2_64(Scale)
                       ? G.binary(Op::Shl, Value, Log2_64(Scale))
                       : G.binary(Op::Mul, Value, Scale);
    Sum = Sum ? G.binary(Pointer ? Op::PtrAdd : Op::Add, Sum, Scaled) : Scaled;
  }
  return Sum ? Sum : G.constant(ValueType::integer(Bits), 0);
}

static bool hasConstantUnder(Node *N, bool IsHidden, unsigned &Budget) {
  if (!N->isAny(SplitOps) || !Budget)
    return false;
  --Budget;
  bool Adds = N->isAny({Op::Add, Op::Sub, Op::PtrAdd, Op::Indexed});
  if (N->isAny({Op::Or, Op::Xor}) || (IsHidden && N->isAny({Op::Add, Op::Sub})))
    if (N->constantOperand(1))
      return true;
  return any_of(N->operands(), [&](Node *Operand) {
    bool IsScaled = N->is(Op::Indexed) && Operand != N->operand(0);
    return hasConstantUnder(Operand, IsHidden || IsScaled || !Adds, Budget);
  });
}

bool recombine::mayHideOffset(Node *Access) {
  unsigned Budget = 4 * MaxSplitDepth;
  return hasConstantUnder(Access->operand(0), false, Budget);
}

namespace {

/// Works in the width of the address. A narrower value is split as what it
/// extends to, which takes a proof that none of its operations wraps.
class Splitter {
public:
  Splitter(Node *Access, unsigned Bits)
      : G(Access->graph()), Access(Access), Bits(Bits) {}

  Split run(Node *Address) {
    Split Result = split(Address, Op::ZExt, 0);
    Result.Leaves = Leaves;
    Result.SpansBlocks = SpansBlocks;
    return Result;
  }

private:
  int64_t wrap(uint64_t Value) const { return SignExtend64(Value, Bits); }

  int64_t valueOf(const APInt &Constant, Op Extension) const {
    return wrap(Extension == Op::SExt ? Constant.getSExtValue()
                                      : Constant.getZExtValue());
  }

  void add(Split &Sum, const Split &Part, uint64_t Scale) const {
    Sum.Offset = wrap(Sum.Offset + Part.Offset * Scale);
    Sum.WasHidden |= Part.WasHidden || (Part.Offset && Scale != 1);
    for (auto [Value, Own] : Part.Terms) {
      auto *Same = find_if(
          Sum.Terms, [&](Split::Term Each) { return Each.Value == Value; });
      if (Same == Sum.Terms.end())
        Same = &Sum.Terms.emplace_back(Split::Term{Value, 0});
      Same->Scale = wrap(Same->Scale + Own * Scale);
    }
  }

  static Split term(Node *Value, int64_t Offset) {
    Split Result;
    Result.Terms.push_back({Value, 1});
    Result.Offset = Offset;
    Result.WasHidden = Offset;
    return Result;
  }

  Split leaf(Node *N, Op Extension) {
    Leaves.push_back(N);
    if (N->Ty.Element != ValueType::Pointer)
      return term(G.resize(N, Bits, Extension), 0);
    Split Result;
    Result.Pointer = N;
    return Result;
  }

  ConstantRange knownRange(Node *N) const {
    return rangeOf(N).intersectWith(G.program().range(N->origin()));
  }

  /// Whether Holds is true of the ranges of N's operands, at the access.
  bool proves(
      Node *N,
      function_ref<bool(const ConstantRange &, const ConstantRange &)> Holds) {
    ConstantRange A = knownRange(N->operand(0)), B = knownRange(N->operand(1));
    if (Holds(A, B))
      return true;
    auto Refine = [&](ConstantRange &Range, unsigned I) {
      if (auto Here =
              G.program().rangeAt(N->operand(I)->origin(), Access->origin()))
        Range = Range.intersectWith(*Here);
    };
    Refine(A, 0);
    Refine(B, 1);
    bool Guarded = !A.isEmptySet() && !B.isEmptySet() && Holds(A, B);
    SpansBlocks |= Guarded;
    return Guarded;
  }

  /// Whether extending N's operands gives the extension of N. The second one is
  /// extended by Second.
  bool distributes(Node *N, Op Extension, Op Second) {
    bool Signed = Extension == Op::SExt;
    if (N->bits() >= Bits ||
        (Second == Extension && N->has(Signed ? NoSignedWrap : NoUnsignedWrap)))
      return true;
    return proves(N, [&](const ConstantRange &A, const ConstantRange &B) {
      return isExact(N->Opcode, A, Signed, B, Second == Op::SExt);
    });
  }

  std::optional<Split> sum(Node *N, Op Extension, unsigned Depth) {
    Op Second = Extension;
    bool IsDisjoint = N->is(Op::Or);
    if (!IsDisjoint && !distributes(N, Extension, Second)) {
      // Under zext, adding a negative constant is sound where it cannot borrow.
      Second = Op::SExt;
      if (Extension == Op::SExt || !N->constantOperand(1) ||
          !distributes(N, Extension, Second))
        return std::nullopt;
    }
    Split Result = split(N->operand(0), Extension, Depth);
    add(Result, split(N->operand(1), Second, Depth), N->is(Op::Sub) ? -1 : 1);
    return Result;
  }

  std::optional<Split> multiple(Node *N, Op Extension, unsigned Depth) {
    const APInt *Factor = N->constantOperand(1);
    if (!Factor || (N->is(Op::Shl) && !N->shiftAmount()) ||
        !distributes(N, Extension, Extension))
      return std::nullopt;
    Split Result;
    add(Result, split(N->operand(0), Extension, Depth),
        N->is(Op::Shl) ? uint64_t{1} << Factor->getZExtValue()
                       : valueOf(*Factor, Extension));
    return Result;
  }

  Split indexed(Node *N, unsigned Depth) {
    Split Result = split(N->operand(0), Op::ZExt, Depth);
    Result.Offset = wrap(Result.Offset + static_cast<uint64_t>(N->Imm));
    for (auto [Index, Scale] : zip(N->operands().drop_front(), N->Mask))
      add(Result, split(Index, Op::SExt, Depth), Scale);
    return Result;
  }

  /// Operand 0 of N as one value plus an offset that is a multiple of 2^Zeros.
  std::pair<Node *, int64_t> aligned(Node *N, Op Extension, unsigned Zeros,
                                     unsigned Depth) {
    Split Inner = split(N->operand(0), Extension, Depth);
    Node *Base = Inner.buildBase(G, Bits);
    if (Zeros >= 32 || !carriesNothingDown(APInt(64, Inner.Offset), Zeros))
      return {G.binary(Op::Add, Base, Inner.Offset), 0};
    return {Base, Inner.Offset};
  }

  /// One spelling for masks, whether they come before or after a shift.
  Node *masked(Node *Value, uint64_t Mask) const {
    if (Value->is(Op::And) && !Value->exists() && Value->constantOperand(1))
      return masked(Value->operand(0),
                    Mask & Value->constantOperand(1)->getZExtValue());
    Mask &= rangeOf(Value).getUnsignedMax().isMask()
                ? rangeOf(Value).getUnsignedMax().getZExtValue()
                : UINT64_MAX;
    return G.binary(Op::And, Value, Mask);
  }

  std::optional<Split> bitwise(Node *N, Op Extension, unsigned Depth) {
    const APInt *Constant = N->constantOperand(1);
    if (N->is(Op::And)) {
      if (!Constant)
        return std::nullopt;
      // A mask that clears any high bit may clear the offset's carry too.
      unsigned Zeros = Constant->isNegatedPowerOf2() ? Constant->countr_zero()
                                                     : ValueType::MaxBits;
      uint64_t Mask = Zeros == ValueType::MaxBits
                          ? valueOf(*Constant, Extension)
                          : valueOf(*Constant, Op::SExt);
      auto [Base, Offset] = aligned(N, Extension, Zeros, Depth);
      return term(masked(Base, Mask), Offset);
    }

    if (Constant && !Constant->isNegative()) {
      APInt Clear = G.program().knownBits(N->operand(0)->origin()).Zero;
      APInt Added = N->is(Op::Or) ? *Constant : *Constant & Clear;
      APInt Changed = *Constant & ~Clear;
      if (Changed.isZero()) {
        Split Result = split(N->operand(0), Extension, Depth);
        Result.Offset = wrap(Result.Offset + Added.getZExtValue());
        return Result;
      }
      // x | M is (x & ~M) + M.
      auto [Base, Offset] =
          aligned(N, Extension, Changed.getActiveBits(), Depth);
      return term(N->is(Op::Or)
                      ? masked(Base, ~Changed.getZExtValue())
                      : G.binary(Op::Xor, Base, Changed.getZExtValue()),
                  wrap(Offset + Added.getZExtValue()));
    }

    // A swizzle of the low bits, by either operand.
    for (unsigned Side : {1, 0}) {
      unsigned Low = knownRange(N->operand(Side)).getActiveBits();
      if (Low >= N->bits() || Constant)
        continue;
      Node *Swapped =
          G.make(N->Opcode, N->Ty, {N->operand(!Side), N->operand(Side)});
      auto [Base, Offset] = aligned(Swapped, Extension, Low, Depth);
      Node *Key = G.resize(N->operand(Side), Bits, Op::ZExt);
      if (Offset || Side == 0 ||
          knownRange(N->operand(0)).getActiveBits() >= Low)
        return term(G.binary(N->Opcode, Base, Key), Offset);
    }
    return std::nullopt;
  }

  std::optional<Split> shiftedRight(Node *N, Op Extension, unsigned Depth) {
    unsigned Amount = N->shiftAmount().value_or(0);
    Op Inner = N->is(Op::AShr) ? Op::SExt : Op::ZExt;
    // In the full width, nothing says whether the sum under the shift wraps.
    if (!Amount ||
        (Inner == Op::SExt && Extension == Op::ZExt && N->bits() < Bits))
      return std::nullopt;
    if (N->bits() >= Bits)
      return shiftedInFullWidth(N, Amount);
    auto [Base, Offset] = aligned(N, Inner, Amount, Depth);
    // Then the base, the narrow value less the offset, has its true sign.
    if (N->bits() > Bits - 2 || !isIntN(Bits - 2, Offset))
      return std::nullopt;
    if (Base->is(Op::And) && !Base->exists() && Base->constantOperand(1) &&
        Base->constantOperand(1)->isNonNegative())
      return term(masked(G.binary(Op::AShr, Base->operand(0), Amount),
                         Base->constantOperand(1)->getZExtValue() >> Amount),
                  Offset >> Amount);
    return term(G.binary(Op::AShr, Base, Amount), Offset >> Amount);
  }

  Split shiftedInFullWidth(Node *N, unsigned Amount) {
    bool Signed = N->is(Op::AShr);
    Node *Value = N->operand(0);
    const APInt *Added =
        Value->is(Op::Add) ? Value->constantOperand(1) : nullptr;
    int64_t Offset = 0;
    if (Added && Amount < 32 && carriesNothingDown(*Added, Amount) &&
        (Value->has(Signed ? NoSignedWrap : NoUnsignedWrap) ||
         proves(
             Value,
             [&](const ConstantRange &A, const ConstantRange &B) {
               return isExact(Op::Add, A, Signed, B, Signed);
             }))) {
      Offset =
          (Signed ? Added->ashr(Amount) : Added->lshr(Amount)).getSExtValue();
      Value = Value->operand(0);
    }
    Leaves.push_back(Value);
    return term(G.binary(N->Opcode, Value, Amount), Offset);
  }

  std::optional<Split> operation(Node *N, Op Extension, unsigned Depth) {
    switch (N->Opcode) {
    case Op::Indexed:
      return indexed(N, Depth);
    case Op::PtrAdd:
    case Op::Add:
    case Op::Sub:
      return sum(N, Extension, Depth);
    case Op::Mul:
    case Op::Shl:
      return multiple(N, Extension, Depth);
    case Op::Or:
      return N->has(Disjoint) ? sum(N, Extension, Depth)
                              : bitwise(N, Extension, Depth);
    case Op::And:
    case Op::Xor:
      return bitwise(N, Extension, Depth);
    case Op::LShr:
    case Op::AShr:
      return shiftedRight(N, Extension, Depth);
    case Op::SExt:
      if (Extension == Op::ZExt && N->bits() < Bits)
        return std::nullopt;
      [[fallthrough]];
    case Op::ZExt: {
      Split Inner = split(N->operand(0), N->Opcode, Depth);
      if (!Inner.Offset && N->has(NonNegative))
        if (Split Signed = split(N->operand(0), Op::SExt, Depth); Signed.Offset)
          Inner = Signed;
      Inner.WasHidden |= Inner.Offset != 0;
      return Inner;
    }
    default:
      return std::nullopt;
    }
  }

  Split split(Node *N, Op Extension, unsigned Depth) {
    if (const APInt *Constant = N->splatValue()) {
      Split Result;
      Result.Offset = valueOf(*Constant, Extension);
      return Result;
    }
    if (N->isAny(SplitOps) && Depth != MaxSplitDepth && StepsLeft) {
      --StepsLeft;
      if (std::optional<Split> Result = operation(N, Extension, Depth + 1)) {
        SpansBlocks |= Result->WasHidden &&
                       !G.program().isSameBlock(N->origin(), Access->origin());
        return *Result;
      }
    }
    return leaf(N, Extension);
  }

  Graph &G;
  Node *Access;
  const unsigned Bits;
  SmallVector<Node *, 3> Leaves;
  bool SpansBlocks = false;
  unsigned StepsLeft = 4 * MaxSplitDepth;
};

} // namespace

Split recombine::splitAddress(Node *Access) {
  unsigned Bits = Access->has(BoundsChecked) ? 64 : Access->operand(0)->bits();
  return splitAddress(Access->operand(0), Access, Bits);
}

Split recombine::splitAddress(Node *Address, Node *At, unsigned Bits) {
  return Splitter(At, Bits).run(Address);
}

SmallVector<Node *> recombine::accessesFrom(Node *Value) {
  constexpr unsigned MaxVisited = 256, MaxAccesses = 64;
  SetVector<Node *> Reached;
  SmallSetVector<Node *, 8> Accesses;
  Reached.insert(Value);
  for (unsigned I = 0; I != Reached.size() && I != MaxVisited; ++I)
    for (Node *User : Reached[I]->users()) {
      if (User->isAny(SplitOps))
        Reached.insert(User);
      else if (User->isAny(AccessOps) && User->operand(0) == Reached[I] &&
               Accesses.size() != MaxAccesses)
        Accesses.insert(User);
    }
  return to_vector(Accesses);
}
