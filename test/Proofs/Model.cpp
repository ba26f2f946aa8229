// Inputs, memory, and the operations that move lanes. None of this uses the
// plugin's own lane tracing, which is among the things to be proved.

#include "test/Proofs/Model.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace recombine;

z3::expr recombine::anyPoison(const Symbols &Lanes) {
  z3::expr Any = Lanes[0].Poison;
  for (const Symbol &Each : drop_begin(Lanes))
    Any = Any || Each.Poison;
  return Any;
}

z3::expr Model::fresh(unsigned Bits) {
  return Z.bv_const(("v" + std::to_string(Variables++)).c_str(), Bits);
}

z3::expr Model::bit(const z3::expr &Condition) {
  return z3::ite(Condition, number(1, 1), number(0, 1));
}

const Symbols &Model::valueOf(Node *N) {
  if (auto Known = Values.find(N); Known != Values.end())
    return Known->second;
  Symbols Lanes = compute(N);
  if (Lanes.size() != lanesOf(N) || widthOf(Lanes[0].Bits) != N->bits())
    throw z3::exception("a step has the wrong type");
  return Values.emplace(N, std::move(Lanes)).first->second;
}

Symbols Model::input(Node *N) {
  // A loop's placeholder.
  if (!N->exists())
    return {{fresh(N->bits()), Z.bool_val(false)}};
  Program &Code = N->graph().program();
  bool IsDefined = Code.isWellDefined(N->origin());
  Symbols Lanes;
  for (unsigned I = 0; I != lanesOf(N); ++I) {
    z3::expr Bits = fresh(N->bits());
    Lanes.push_back({Bits, IsDefined ? Z.bool_val(false) : fresh(1) == 1});
    if (!N->Ty.isInt())
      continue;
    if (ConstantRange Range = Code.range(N->origin()); !Range.isFullSet()) {
      auto Number = [&](const APInt &Value) {
        return number(Value.getZExtValue(), N->bits());
      };
      Assumptions.push_back(
          z3::ult(Bits - Number(Range.getLower()),
                  Number(Range.getUpper() - Range.getLower())));
    }
  }
  return Lanes;
}

/// Lanes in memory order, as lanes of another width.
Symbols Model::regrouped(const Symbols &From, unsigned Bits, bool BigEndian) {
  unsigned Old = widthOf(From[0].Bits);
  Symbols Lanes;
  if (Bits <= Old) {
    for (const Symbol &Each : From)
      for (unsigned Low = 0; Low != Old; Low += Bits) {
        unsigned At = BigEndian ? Old - Bits - Low : Low;
        Lanes.push_back({Each.Bits.extract(At + Bits - 1, At), Each.Poison});
      }
    return Lanes;
  }
  for (auto [I, Part] : enumerate(From)) {
    if (I * Old % Bits == 0) {
      Lanes.push_back(Part);
      continue;
    }
    Symbol &Whole = Lanes.back();
    Whole = {BigEndian ? z3::concat(Whole.Bits, Part.Bits)
                       : z3::concat(Part.Bits, Whole.Bits),
             Whole.Poison || Part.Poison};
  }
  return Lanes;
}

Symbols Model::loaded(Node *N) {
  Graph &G = N->graph();
  // A loop's stream, which no store reaches within a vector iteration.
  if (Node *From = N->operand(0);
      From->is(Op::Memory) && From->operands().empty()) {
    // Scattered records are taken to differ unless one node gives their place.
    const void *Place = N->operands().back();
    Symbols Bytes;
    for (int64_t At = N->Imm; At != N->Imm + N->Ty.bytes(); ++At)
      Bytes.push_back(
          {Z.bv_const(
               formatv("stream{0}.{1}.{2}", From->Imm, Place, At).str().c_str(),
               8),
           Z.bool_val(false)});
    return regrouped(Bytes, N->bits(), G.isBigEndian());
  }
  Node *Load = N->is(Op::Load) ? N : G.loadsOverlapping(N).front();
  z3::expr Address = resized(valueOf(Load->operand(0))[0].Bits, 64, false) +
                     number(Load == N ? 0 : G.distanceTo(N, Load), 64);
  Handle State = Load->has(SpecialAccess)
                     ? Load->origin()
                     : G.program().memoryState(Load->origin());
  std::string Name = "memory" + std::to_string(Memories.size());
  z3::func_decl Memory =
      Memories
          .emplace(State, Z.function(Name.c_str(), Z.bv_sort(64), Z.bv_sort(8)))
          .first->second;
  Symbols Bytes;
  for (unsigned I = 0; I != lanesOf(N) * N->bits() / 8; ++I)
    Bytes.push_back(
        {Memory((Address + number(I, 64)).simplify()), Z.bool_val(false)});
  return regrouped(Bytes, N->bits(), G.isBigEndian());
}

Symbol Model::address(Node *N) {
  Symbol Sum = valueOf(N->operand(0))[0];
  Sum.Bits = Sum.Bits + number(N->Imm, N->bits());
  for (auto [Index, Factor] : zip(N->operands().drop_front(), N->Mask)) {
    const Symbol &Each = valueOf(Index)[0];
    Sum = {Sum.Bits +
               resized(Each.Bits, N->bits(), true) * number(Factor, N->bits()),
           Sum.Poison || Each.Poison};
  }
  return Sum;
}

/// Poison if no lane is active.
Symbol Model::lastActive(const Symbols &Mask) {
  Symbol Last = poison(64);
  for (auto [I, Each] : enumerate(Mask))
    Last = {z3::ite(Each.Bits == 1, number(I, 64), Last.Bits),
            Last.Poison && Each.Bits == 0};
  return {Last.Bits, Last.Poison || anyPoison(Mask)};
}

Symbol Model::laneAt(const Symbols &Vector, const Symbol &Index) {
  if (uint64_t Known = 0;
      Index.Bits.simplify().is_numeral_u64(Known) && Known < Vector.size())
    return {Vector[Known].Bits, Vector[Known].Poison || Index.Poison};
  Symbol Found = poison(widthOf(Vector[0].Bits));
  for (auto [I, Each] : enumerate(Vector)) {
    z3::expr Here = resized(Index.Bits, 64, false) == number(I, 64);
    Found = {z3::ite(Here, Each.Bits, Found.Bits),
             z3::ite(Here, Each.Poison, Found.Poison)};
  }
  return {Found.Bits, Found.Poison || Index.Poison};
}

Symbols Model::moved(Node *N) {
  Symbols All, Lanes;
  for (Node *Operand : N->operands())
    append_range(All, valueOf(Operand));
  unsigned Count = lanesOf(N), Parts = N->operands().size();
  for (unsigned I = 0; I != Count; ++I)
    switch (N->Opcode) {
    case Op::Splat:
      Lanes.push_back(All[0]);
      break;
    case Op::Shuffle:
      Lanes.push_back(N->Mask[I] < 0 ? poison(N->bits()) : All.at(N->Mask[I]));
      break;
    case Op::Subvector:
      if (N->Imm % N->lanes())
        throw z3::exception("a subvector is misaligned");
      Lanes.push_back(All.at(N->Imm * Count / N->lanes() + I));
      break;
    case Op::Stride:
      Lanes.push_back(All.at(N->Imm + I * (All.size() / Count)));
      break;
    case Op::Interleave:
      Lanes.push_back(All.at(I % Parts * (Count / Parts) + I / Parts));
      break;
    case Op::Container:
      Lanes.push_back(I < All.size()
                          ? All[I]
                          : Symbol{fresh(N->bits()), Z.bool_val(false)});
      break;
    case Op::Insert: {
      z3::expr Index = resized(All.back().Bits, 64, false),
               Here = Index == number(I, 64);
      Lanes.push_back({z3::ite(Here, All[Count].Bits, All[I].Bits),
                       z3::ite(Here, All[Count].Poison, All[I].Poison) ||
                           All.back().Poison ||
                           z3::uge(Index, number(Count, 64))});
      break;
    }
    default:
      return All;
    }
  return Lanes;
}

Symbols Model::eachLane(Node *N,
                        function_ref<Symbol(const Symbols &)> Compute) {
  Symbols Lanes;
  for (unsigned I = 0; I != lanesOf(N); ++I) {
    Symbols Operands;
    for (Node *Operand : N->operands()) {
      const Symbols &Each = valueOf(Operand);
      if (Operand->Ty.isVector() && Each.size() != lanesOf(N))
        throw z3::exception("an operand has the wrong number of lanes");
      Operands.push_back(Each[Operand->Ty.isVector() ? I : 0]);
    }
    Lanes.push_back(Compute(Operands));
  }
  return Lanes;
}

Symbols Model::compute(Node *N) {
  switch (N->Opcode) {
  case Op::Opaque:
  case Op::Reduce:
    return input(N);
  case Op::Undef:
    return Symbols(lanesOf(N), poison(N->bits()));
  case Op::Immediate:
    return {{number(N->Imm, N->bits()), Z.bool_val(false)}};
  case Op::Constant: {
    Symbols Lanes;
    for (unsigned I = 0; I != lanesOf(N); ++I)
      Lanes.push_back({number(N->laneValue(I).getZExtValue(), N->bits()),
                       Z.bool_val(false)});
    return Lanes;
  }
  case Op::Load:
  case Op::Reload:
    return loaded(N);
  case Op::Indexed:
    return {address(N)};
  case Op::Bitcast:
    return regrouped(valueOf(N->operand(0)), N->bits(),
                     N->graph().isBigEndian());
  case Op::Extract:
    return {laneAt(valueOf(N->operand(0)), valueOf(N->operand(1))[0])};
  case Op::LastActive:
    return {lastActive(valueOf(N->operand(0)))};
  case Op::AnyActive: {
    const Symbols &Mask = valueOf(N->operand(0));
    z3::expr Any = number(0, 1);
    for (const Symbol &Each : Mask)
      Any = Any | Each.Bits;
    return {{Any, anyPoison(Mask)}};
  }
  case Op::CarryOut: {
    Node *Sum = N->operand(0);
    auto Wide = [&](unsigned I) {
      return resized(valueOf(Sum->operand(I))[0].Bits, Sum->bits() + 1, false);
    };
    z3::expr Exact = Sum->is(Op::AddCarry) ? Wide(0) + Wide(1) + Wide(2)
                                           : Wide(0) - Wide(1) - Wide(2);
    return {{Exact.extract(Sum->bits(), Sum->bits()), valueOf(Sum)[0].Poison}};
  }
  case Op::Intrinsic:
  case Op::TargetNode:
    return targetOperation(N);
  default:
    if (N->isAny({Op::Build, Op::Splat, Op::Concat, Op::Shuffle, Op::Subvector,
                  Op::Stride, Op::Deinterleave, Op::Interleave, Op::Container,
                  Op::Insert}))
      return moved(N);
    return eachLane(N, [&](const Symbols &Operands) {
      return operation(*N, Operands, N->exists());
    });
  }
}
