// Target instructions, by their names. ModelCheck.cpp compares these models
// with the real instructions.

#include "test/Proofs/Model.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/IR/Intrinsics.h"
#include <cmath>

using namespace llvm;
using namespace recombine;

static z3::expr clamped(const z3::expr &Value, int Least, int Most,
                        unsigned Bits) {
  auto Number = [&](int N) { return Value.ctx().bv_val(N, widthOf(Value)); };
  return z3::ite(Value < Least, Number(Least),
                 z3::ite(Value > Most, Number(Most), Value))
      .extract(Bits - 1, 0);
}

/// Start + the products of the lanes of A and B that lie in each lane of N.
Symbols Model::sumOfProducts(Node *N, Node *A, bool ASigned, Node *B,
                             bool BSigned, Node *Start, unsigned WideBits) {
  unsigned Terms = A->lanes() / N->lanes();
  Symbols Lanes;
  for (unsigned I = 0; I != N->lanes(); ++I) {
    Symbol Sum = Start ? valueOf(Start)[I]
                       : Symbol{number(0, WideBits), Z.bool_val(false)};
    for (unsigned At = I * Terms; At != (I + 1) * Terms; ++At) {
      Symbol X = valueOf(A)[At],
             Y = B ? valueOf(B)[At] : Symbol{number(1, 8), X.Poison};
      Sum = {Sum.Bits + Multiplier.multiply(resized(X.Bits, WideBits, ASigned),
                                            resized(Y.Bits, WideBits, BSigned)),
             Sum.Poison || X.Poison || Y.Poison};
    }
    Lanes.push_back(Sum);
  }
  return Lanes;
}

std::optional<Symbols> Model::x86Operation(Node *N, StringRef Name) {
  Node *A = N->operand(0), *B = N->operand(1);
  if (Name.contains("pmadd.wd") || Name.contains("pmaddw.d"))
    return sumOfProducts(N, A, true, B, true, nullptr, 32);
  if (Name.contains("vpdpbusd"))
    return sumOfProducts(N, B, false, N->operand(2), true, A, 32);
  if (Name.contains("pternlog"))
    return eachLane(N, [&](const Symbols &In) -> Symbol {
      z3::expr Result = number(0, N->bits());
      for (unsigned Row = 0; Row != 8; ++Row) {
        auto Input = [&](unsigned I) {
          return Row >> (2 - I) & 1 ? In[I].Bits : ~In[I].Bits;
        };
        if (In[3].Bits.get_numeral_uint() >> Row & 1)
          Result = Result | (Input(0) & Input(1) & Input(2));
      }
      return {Result, anyPoison(In)};
    });

  Symbols Lanes;
  if (Name.contains("pmadd")) {
    for (const Symbol &Sum : sumOfProducts(N, A, false, B, true, nullptr, 32))
      Lanes.push_back(
          {clamped(Sum.Bits, INT16_MIN, INT16_MAX, 16), Sum.Poison});
  } else if (Name.contains("pack")) {
    unsigned Block = 128 / A->bits();
    int Least =
        Name.contains("packss") ? static_cast<int>(minIntN(N->bits())) : 0;
    for (unsigned I = 0; I != N->lanes(); ++I) {
      const Symbol &From =
          valueOf(I / Block % 2 ? B : A)[I / (2 * Block) * Block + I % Block];
      Lanes.push_back(
          {clamped(From.Bits, Least,
                   Least + static_cast<int>(maxUIntN(N->bits())), N->bits()),
           From.Poison});
    }
  } else if (Name.contains("vpermi2var")) {
    Symbols Both = valueOf(A);
    append_range(Both, valueOf(N->operand(2)));
    for (const Symbol &Index : valueOf(B))
      Lanes.push_back(
          laneAt(Both, {Index.Bits & static_cast<int>(Both.size() - 1),
                        Index.Poison}));
  } else if (Name.contains("perm") || Name.contains("pshuf.b")) {
    unsigned Block = Name.contains("pshuf") ? 16 : N->lanes();
    for (auto [I, Index] : enumerate(valueOf(B))) {
      auto First = valueOf(A).begin() + I / Block * Block;
      Symbol Lane =
          laneAt(Symbols(First, First + Block),
                 {Index.Bits & static_cast<int>(Block - 1), Index.Poison});
      if (Name.contains("pshuf"))
        Lane.Bits = z3::ite(Index.Bits < 0, number(0, 8), Lane.Bits);
      Lanes.push_back(Lane);
    }
  } else {
    return std::nullopt;
  }
  return Lanes;
}

std::optional<Symbol> Model::sveArithmetic(Node *N, StringRef Name,
                                           const Symbols &In) {
  auto Do = [&](Op Opcode, const Symbols &Operands) {
    return operation({Opcode, N->Ty.scalar()}, Operands, false);
  };
  z3::expr Poison = anyPoison(In), A = In.front().Bits, B = In.back().Bits;
  if (Name.ends_with("subr") || Name.ends_with("divr"))
    return sveArithmetic(N, Name.drop_back(), {In[1], In[0]});
  if (Name == "sdiv" || Name == "udiv")
    return Symbol{
        z3::ite(B == 0, B,
                Multiplier.divide(Name == "sdiv" ? A / B : z3::udiv(A, B))),
        Poison};
  if (Name == "lsl" || Name == "lsr" || Name == "asr")
    return Symbol{Name == "lsl"   ? z3::shl(A, B)
                  : Name == "lsr" ? z3::lshr(A, B)
                                  : z3::ashr(A, B),
                  Poison};
  if (Name == "bic" || Name == "not" || Name == "neg")
    return Symbol{Name == "bic" ? A & ~B : Name == "not" ? ~A : -A, Poison};
  if (In.size() == 3) {
    bool SumIsFirst = Name.contains("ml"), Subtracts = Name.contains('s');
    Symbol Sum = In[SumIsFirst ? 0 : 2], X = In[SumIsFirst],
           Y = In[SumIsFirst + 1];
    if (N->Ty.isInt())
      return Do(Subtracts ? Op::Sub : Op::Add, {Sum, Do(Op::Mul, {X, Y})});
    return Do(Op::FMA, {Subtracts ? Do(Op::FNeg, {X}) : X, Y, Sum});
  }
  static const StringMap<Op> Plain = {
      {"add", Op::Add},          {"sub", Op::Sub},
      {"mul", Op::Mul},          {"and", Op::And},
      {"orr", Op::Or},           {"eor", Op::Xor},
      {"smin", Op::SMin},        {"smax", Op::SMax},
      {"umin", Op::UMin},        {"umax", Op::UMax},
      {"abs", Op::Abs},          {"fadd", Op::FAdd},
      {"fsub", Op::FSub},        {"fmul", Op::FMul},
      {"fdiv", Op::FDiv},        {"fmin", Op::FMinimum},
      {"fmax", Op::FMaximum},    {"fminnm", Op::FMinNum},
      {"fmaxnm", Op::FMaxNum},   {"fneg", Op::FNeg},
      {"fabs", Op::FAbs},        {"fsqrt", Op::FSqrt},
      {"scvtf", Op::SIToFP},     {"ucvtf", Op::UIToFP},
      {"fcvtzs", Op::FPToSISat}, {"fcvtzu", Op::FPToUISat}};
  if (!Plain.contains(Name))
    return std::nullopt;
  return Do(Plain.at(Name), In);
}

std::optional<Symbols> Model::sveOperation(Node *N, StringRef Name) {
  unsigned Count = lanesOf(N);
  auto In = [&](unsigned I) -> const Symbols & {
    return valueOf(N->operand(I));
  };
  Symbols Lanes;
  if (Name == "ptrue") {
    uint64_t Pattern = In(0)[0].Bits.get_numeral_uint64();
    uint64_t Active = Pattern == 31  ? Count
                      : Pattern <= 8 ? Pattern
                                     : 16 << (Pattern - 9);
    for (unsigned I = 0; I != Count; ++I)
      Lanes.push_back(
          {number(I < Active && Active <= Count, 1), Z.bool_val(false)});
  } else if (Name.starts_with("convert")) {
    unsigned Old = In(0).size();
    for (unsigned I = 0; I != Count; ++I)
      Lanes.push_back(I * Old % Count ? Symbol{number(0, 1), Z.bool_val(false)}
                                      : In(0)[I * Old / Count]);
  } else if (Name == "ptest.any") {
    z3::expr Any = number(0, 1);
    for (auto [Mask, Each] : zip(In(0), In(1)))
      Any = Any | (Mask.Bits & Each.Bits);
    Lanes.push_back({Any, anyPoison(In(0)) || anyPoison(In(1))});
  } else if (Name.contains("last")) {
    const Symbols &Vector = valueOf(N->operands().back());
    bool After = Name.contains("lasta");
    Symbol Found = Name[0] == 'c' ? In(1)[0]
                   : After        ? Vector.front()
                                  : Vector.back();
    for (auto [I, Active] : enumerate(In(0)))
      Found = operation({Op::Select},
                        {{Active.Bits, Z.bool_val(false)},
                         Vector[(I + After) % Vector.size()],
                         Found},
                        false);
    Lanes.push_back({Found.Bits, Found.Poison || anyPoison(In(0))});
  } else if (Name == "index") {
    for (unsigned I = 0; I != Count; ++I)
      Lanes.push_back({In(0)[0].Bits + In(1)[0].Bits * number(I, N->bits()),
                       In(0)[0].Poison || In(1)[0].Poison});
  } else {
    bool IsUnary = N->operand(0)->bits() != 1,
         LeavesUndefined = Name.consume_back(".u");
    return eachLane(N, [&](const Symbols &All) -> Symbol {
      if (Name == "dup.x")
        return All[0];
      if (Name == "sel")
        return operation({Op::Select}, All, false);
      if (Name == "bsl")
        return {(All[0].Bits & All[2].Bits) | (All[1].Bits & ~All[2].Bits),
                anyPoison(All)};
      std::optional<Symbol> Active =
          sveArithmetic(N, Name, {All.begin() + 1 + IsUnary, All.end()});
      if (!Active)
        throw z3::exception("an SVE intrinsic has no model");
      return operation({Op::Select},
                       {All[IsUnary], *Active,
                        LeavesUndefined ? poison(N->bits()) : All[!IsUnary]},
                       false);
    });
  }
  return Lanes;
}

Symbols Model::targetOperation(Node *N) {
  StringRef Name =
      N->is(Op::TargetNode) ? N->Name : Intrinsic::getBaseName(N->Imm);
  if (Name.ends_with("BSP") || Name.ends_with("BFI"))
    return eachLane(N, [](const Symbols &In) -> Symbol {
      return {(In[0].Bits & In[1].Bits) | (~In[0].Bits & In[2].Bits),
              anyPoison(In)};
    });
  if (Name.contains("neon.vcvtfx"))
    return eachLane(N, [&](const Symbols &In) {
      ValueType Float = N->Ty.scalar();
      Op Convert = Name.contains("fxs") ? Op::SIToFP : Op::UIToFP;
      double Scale = std::ldexp(1.0, -static_cast<int>(N->operand(1)->Imm));
      APInt Bits = Float.Bits == 32
                       ? APInt::floatToBits(static_cast<float>(Scale))
                       : APInt::doubleToBits(Scale);
      return operation(
          {Op::FMul, Float},
          {operation({Convert, Float}, {In[0]}, false),
           {number(Bits.getZExtValue(), Float.Bits), Z.bool_val(false)}},
          false);
    });
  if (std::optional<Op> OnPairs = StringSwitch<std::optional<Op>>(Name)
                                      .EndsWith("neon.addp", Op::Add)
                                      .EndsWith("neon.sminp", Op::SMin)
                                      .EndsWith("neon.smaxp", Op::SMax)
                                      .EndsWith("neon.uminp", Op::UMin)
                                      .EndsWith("neon.umaxp", Op::UMax)
                                      .Default(std::nullopt)) {
    Symbols Lanes;
    for (Node *Operand : N->operands())
      for (unsigned I = 0; I != N->lanes(); I += 2)
        Lanes.push_back(
            operation({*OnPairs, N->Ty.scalar()},
                      {valueOf(Operand)[I], valueOf(Operand)[I + 1]}, false));
    return Lanes;
  }
  if (Name.ends_with("addlp"))
    return sumOfProducts(N, N->operand(0), Name.ends_with("saddlp"), nullptr,
                         false, nullptr, N->bits());
  if (bool Signed = Name.ends_with("sdot"); Name.ends_with("dot"))
    return sumOfProducts(N, N->operand(1), Name.ends_with(".sdot"),
                         N->operand(2), Signed, N->operand(0), 32);
  if (Name == "llvm.amdgcn.perm")
    return eachLane(N, [&](const Symbols &In) {
      Symbols Bytes = regrouped({In[1], In[0]}, 8, false), Chosen;
      for (const Symbol &Selector : regrouped({In[2]}, 8, false))
        Chosen.push_back(laneAt(Bytes, Selector));
      return regrouped(Chosen, 32, false)[0];
    });
  if (Name == "llvm.expect")
    return valueOf(N->operand(0));

  std::optional<Symbols> Lanes = loopOperation(N, Name);
  if (Lanes)
    return *Lanes;
  if (Name.consume_front("llvm.x86."))
    Lanes = x86Operation(N, Name);
  else if (Name.consume_front("llvm.aarch64.sve."))
    Lanes = sveOperation(N, Name);
  else if (Name.consume_front("llvm.aarch64.") && Name.ends_with("div"))
    Lanes = eachLane(
        N, [&](const Symbols &In) { return *sveArithmetic(N, Name, In); });
  if (!Lanes && !N->exists())
    throw z3::exception(("there is no model of " + Name).str().c_str());
  return Lanes ? *Lanes : input(N);
}
