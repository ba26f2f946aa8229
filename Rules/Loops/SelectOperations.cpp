// One operation on all members of a pack, in lanes of a given width.

#include "Rules/Loops/PackSelector.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/IR/InstrTypes.h"

using namespace llvm;
using namespace recombine;

/// For an operation that needs its operands whole, with either sign.
Registers
PackSelector::exactly(ArrayRef<Pack> Operands, unsigned Bits,
                      function_ref<Node *(ArrayRef<Node *>, bool)> Compute) {
  Choice Ways = choice();
  for (bool Signed : {true, false})
    if (all_of(Operands, [&](const Pack &P) { return fits(P, Bits, Signed); }))
      Ways.offer([&] {
        return each(map_to_vector<2>(Operands,
                                     [&](auto &P) { return select(P, Bits); }),
                    [&](ArrayRef<Node *> From) {
                      return Compute(
                          map_to_vector<2>(
                              From, [&](Node *V) { return Unit.as(V, Bits); }),
                          Signed);
                    });
      });
  return Ways.take();
}

Registers PackSelector::logic(Expr::Kind Which, ArrayRef<Pack> Operands,
                              Lanes In) {
  Pack Second = Operands[1];
  unsigned Need = In.Need;
  if (Which == Expr::And) {
    uint64_t Kept = 0;
    for (const Expr *Each : Second)
      Kept |= Each ? Each->MayBeSet : 0;
    Need = std::clamp<unsigned>(bit_width(Kept), 1, Need);
    // A mask of all the bits that are needed does nothing.
    uint64_t Needed = maskTrailingOnes<uint64_t>(In.Need);
    if (allMembers(Second, [&](const Expr *E) {
          return E->is(Expr::Constant) && !(Needed & ~E->value());
        }))
      return select(Operands[0], In);
  }
  return binary(Which == Expr::And  ? Op::And
                : Which == Expr::Or ? Op::Or
                                    : Op::Xor,
                In.Bits, select(Operands[0], {In.Bits, Need}),
                select(Second, In));
}

/// Amounts must be less than Bits.
Registers PackSelector::shiftLanes(Op Opcode, const Registers &Values,
                                   const Pack &Amounts, unsigned Bits) {
  return each({Values, select(Amounts, Bits)}, [&](ArrayRef<Node *> From) {
    Node *Shifted = Unit.binary(Opcode, Bits, From[0], From[1]);
    // Every target can shift all lanes by one scalar.
    return From[1]->is(Op::Splat) ? Unit.priced(Shifted, Bits == 8 ? 4 : 1.25)
                                  : Shifted;
  });
}

Registers PackSelector::signExtend(const Pack &P, const Pack &Operand,
                                   Lanes In) {
  auto Spare = [&](const Expr *E) {
    return E->is(Expr::Wrap) && E->isSigned() && E->bits() < In.Need
               ? In.Bits - E->bits()
               : 0;
  };
  Pack Raised;
  for (auto [Each, Value] : zip(P, Operand))
    Raised.push_back(Each ? A.shl(Value, A.constant(Spare(Each))) : nullptr);
  if (Raised == Operand)
    return select(Operand, In);
  return shiftLanes(
      Op::AShr, select(Raised, In.Bits),
      mapMembers(P, [&](auto *E) { return A.constant(Spare(E)); }), In.Bits);
}

Registers PackSelector::choose(ArrayRef<Pack> Operands, Lanes In) {
  return each({select(Operands[0], In.Bits), select(Operands[1], In),
               select(Operands[2], In)},
              [&](ArrayRef<Node *> From) {
                Node *Mask = Unit.as(From[0], In.Bits);
                // In the type of the comparison, LLVM finds a float's min and
                // max.
                bool IsFresh =
                    Mask->is(Op::SExt) && Mask->operand(0)->is(Op::Compare);
                if (!IsFresh)
                  return Unit.selectBits(Mask, From[1], From[2]);
                Node *Test = Mask->operand(0);
                ValueType Ty = Test->operand(0)->Ty;
                Node *On = Unit.as(From[1], Ty), *Off = Unit.as(From[2], Ty);
                Node *Choice = G.select(Test, On, Off);
                bool IsExtreme = is_contained(Test->operands(), On) &&
                                 is_contained(Test->operands(), Off);
                return IsExtreme ? Unit.priced(Choice, 0.25) : Choice;
              });
}

/// A conversion takes the same lanes from each block, or gives them to it.
Registers PackSelector::resizeNative(const Pack &P, Node *Model,
                                     const Registers &From) {
  ValueType Source = Model->operand(0)->Ty, Target = Model->Ty;
  unsigned Wide = std::max(Source.Bits, Target.Bits), Count = BlockBits / Wide,
           All = Count * Unit.Blocks;
  if (Wide != 2 * std::min(Source.Bits, Target.Bits))
    return {};
  Step What = *Model;
  What.Ty = Target.withLanes(All);
  Cost Crossing = Unit.Blocks > 1;
  if (Target.Bits == Wide)
    return spread(P, Wide, From, [&](ArrayRef<Node *> Whole) {
      VectorUnit::Pair Halves;
      for (unsigned Half : {0, 1}) {
        auto Mask = map_to_vector<16>(seq(All), [&](unsigned I) -> int {
          return (I / Count * 2 + Half) * Count + I % Count;
        });
        Node *Part =
            G.shuffle(Unit.as(Whole[0], Source.withLanes(2 * All)), Mask);
        Halves[Half] = G.freeze(G.make(What, Unit.priced(Part, Crossing)));
      }
      return Halves;
    });
  auto Convert = [&](size_t I) {
    Node *Whole = From[std::min(I, From.size() - 1)];
    return G.freeze(G.make(What, Unit.as(Whole, Source.withLanes(All))));
  };
  auto Mask = map_to_vector<16>(seq(2 * All), [&](unsigned I) -> int {
    return I / Count % 2 * All + I / Count / 2 * Count + I % Count;
  });
  Registers Result;
  for (size_t I = 0; I < From.size(); I += 2)
    Result.push_back(Unit.priced(G.shuffle({Convert(I), Convert(I + 1)}, Mask),
                                 1 + Crossing));
  return Result;
}

Registers PackSelector::native(const Pack &P, const Expr *Leader,
                               ArrayRef<Pack> Operands, unsigned Bits) {
  Node *Model = Leader->Model;
  ValueType From = Model->operand(0)->Ty;
  if (Bits != (Model->is(Op::Compare) ? From.Bits : Model->bits()))
    return {};
  auto Values = map_to_vector<3>(
      Operands, [&](const Pack &Each) { return select(Each, From.Bits); });
  if (From.Bits != Bits)
    return resizeNative(P, Model, Values[0]);

  unsigned Count = BlockBits / Bits, First = 0, All = Count * Unit.Blocks;
  return each(Values, [&](ArrayRef<Node *> Own) {
    auto Compute = [&](Op Opcode) {
      Step What = *Model;
      What.Opcode = Opcode;
      What.Ty = Model->Ty.withLanes(All);
      return G.make(What, map_to_vector<3>(Own, [&](Node *V) {
                      return Unit.as(V, From.withLanes(All));
                    }));
    };
    Node *Result = Compute(Model->Opcode);
    if (Model->is(Op::Compare))
      return Unit.maskOf(Result, Bits);
    if (allMembers(P, [&](const Expr *E) { return E->Model == Model; }))
      return Model->isAny({Op::FPToSI, Op::FPToUI}) ? G.freeze(Result) : Result;
    // Some lanes add and the others subtract.
    SmallVector<bool, 8> Adds;
    for (unsigned I = 0; I != Count; ++I) {
      const Expr *Each = P[First++ % P.size()];
      Adds.push_back(Each ? Each->Model->is(Op::FAdd) : I % 2);
    }
    return Unit.addOrSubtract(Compute(Op::FAdd), Compute(Op::FSub), Adds);
  });
}

Registers PackSelector::operation(const Pack &P, Lanes In) {
  const Expr *Leader = leaderOf(P);
  if (Leader->is(Expr::Sum) || Leader->is(Expr::Mul))
    return sum(P, In);
  SmallVector<Pack, 3> Operands = operandsOf(A, P, Leader);
  if (Operands.empty())
    return {};
  unsigned Bits = In.Bits;
  switch (Leader->Is) {
  case Expr::Wrap:
    return Leader->isSigned() ? signExtend(P, Operands[0], In)
                              : logic(Expr::And, Operands, In);
  case Expr::And:
  case Expr::Or:
  case Expr::Xor:
    return logic(Leader->Is, Operands, In);
  case Expr::Shl:
    if (rangeOf(Operands[1]).Hi < Bits)
      return shiftLanes(Op::Shl, select(Operands[0], In), Operands[1], Bits);
    if (!isInvariant(Operands[1]))
      return {};
    return multiply(
        Operands[0],
        mapMembers(Operands[1],
                   [&](auto *By) { return A.shl(A.constant(1), By); }),
        In);
  case Expr::Shr:
    return shiftRight(Operands[0], Operands[1], In);
  case Expr::Clamp: {
    Choice Ways = choice();
    for (bool Signed : {true, false})
      Ways.offer([&] { return clamp(P, Operands[0], Bits, Signed); });
    return Ways.take();
  }
  case Expr::Abs:
    return absolute(P, Operands[0], Bits);
  case Expr::Min:
  case Expr::Max:
    return exactly(Operands, Bits, [&](ArrayRef<Node *> From, bool Signed) {
      Op Opcode = Leader->is(Expr::Min) ? (Signed ? Op::SMin : Op::UMin)
                                        : (Signed ? Op::SMax : Op::UMax);
      return G.binary(Opcode, From[0], From[1]);
    });
  case Expr::Greater:
  case Expr::Equal:
    return exactly(Operands, Bits, [&](ArrayRef<Node *> From, bool Signed) {
      return Unit.maskOf(G.compare(Leader->is(Expr::Equal) ? CmpInst::ICMP_EQ
                                   : Signed                ? CmpInst::ICMP_SGT
                                                           : CmpInst::ICMP_UGT,
                                   From[0], From[1]),
                         Bits);
    });
  case Expr::Select:
    return choose(Operands, In);
  case Expr::Lookup:
    if (Bits != 8 ||
        !allMembers(P, [&](auto *E) { return E->Numbers == Leader->Numbers; }))
      return {};
    return each(select(Operands[0], 8), [&](ArrayRef<Node *> From) {
      return Unit.lookUpConstants(Leader->Numbers, From[0]);
    });
  case Expr::Native:
    return native(P, Leader, Operands, Bits);
  default:
    return {};
  }
}
