// The instructions that only loop plans use. ModelCheck.cpp compares the models
// of the targets' own with the real ones.

#include "test/Proofs/Model.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;
using namespace recombine;

std::optional<Symbols> Model::fixedPointOperation(Node *N, StringRef Name) {
  using Term = const z3::expr &;
  using Formula = std::function<z3::expr(Term, Term)>;
  unsigned Bits = N->bits();
  bool Signed = Name.contains("neon.s") || Name.contains("pmulh.w") ||
                Name.contains("hr.sw");
  // Wide enough for every exact result.
  unsigned Wide = 2 * N->operand(0)->bits() + 2;
  auto Number = [&](int64_t Value) { return Z.bv_val(Value, Wide); };
  auto Saturated = [&](Term Value, bool AsSigned) {
    z3::expr Least = Number(AsSigned ? minIntN(Bits) : 0),
             Most = Number(maxIntN(Bits + !AsSigned));
    return z3::ite(Value < Least, Least, z3::ite(Value > Most, Most, Value));
  };
  auto Fraction = [&](bool Rounds, Term A, Term B) {
    return z3::ashr(A * B + Number(int64_t{Rounds} << (Bits - 2)),
                    Number(Bits - 1));
  };
  Formula Compute;
  if (Name.contains("pmulh"))
    Compute = [&](Term A, Term B) { return z3::ashr(A * B, Number(Bits)); };
  else if (Name.contains("pmul.hr.sw"))
    Compute = [&](Term A, Term B) { return Fraction(true, A, B); };
  else if (Name.ends_with("dmulh"))
    Compute = [&](Term A, Term B) {
      return Saturated(Fraction(Name.contains("sqr"), A, B), true);
    };
  else if (Name.contains("pavg") || Name.ends_with("hadd"))
    Compute = [&](Term A, Term B) {
      return z3::ashr(
          A + B + Number(Name.contains("pavg") || Name.contains("rhadd")),
          Number(1));
    };
  else if (Name.contains("neon.") && Name.ends_with("abd"))
    Compute = [](Term A, Term B) { return z3::ite(A > B, A - B, B - A); };
  else if (Name.ends_with("mull"))
    Compute = [](Term A, Term B) { return A * B; };
  else if (Name.contains("neon.sqxt"))
    Compute = [&](Term A, Term) {
      return Saturated(A, Name.ends_with("sqxtn"));
    };
  else
    return std::nullopt;
  return eachLane(N, [&](const Symbols &In) -> Symbol {
    return {resized(Compute(resized(In.front().Bits, Wide, Signed),
                            resized(In.back().Bits, Wide, Signed)),
                    Bits, false),
            anyPoison(In)};
  });
}

std::optional<Symbols> Model::loopOperation(Node *N, StringRef Name) {
  if (N->operands().empty())
    return std::nullopt;
  Symbols Lanes;
  if (Name.contains("psad.bw")) {
    for (const auto &[I, A, B] :
         enumerate(valueOf(N->operand(0)), valueOf(N->operand(1)))) {
      if (I % 8 == 0)
        Lanes.push_back({number(0, 64), Z.bool_val(false)});
      z3::expr Distance = (B.Bits == 0).simplify().is_true()
                              ? A.Bits
                              : z3::ite(z3::ugt(A.Bits, B.Bits),
                                        A.Bits - B.Bits, B.Bits - A.Bits);
      Lanes.back() = {Lanes.back().Bits + resized(Distance, 64, false),
                      Lanes.back().Poison || A.Poison || B.Poison};
    }
    return Lanes;
  }
  if (Name.contains("neon.tbl") && N->lanes() == 16) {
    Symbols Table;
    for (Node *Each : N->operands().drop_back())
      append_range(Table, valueOf(Each));
    Table.resize(256, {number(0, 8), Z.bool_val(false)});
    for (const Symbol &Index : valueOf(N->operands().back()))
      Lanes.push_back(laneAt(Table, Index));
    return Lanes;
  }
  if (N->exists() && !Name.contains("x86") && !Name.contains("neon"))
    return std::nullopt;
  if (Name.consume_front("llvm.vector.reduce.")) {
    Op Opcode = StringSwitch<Op>(Name)
                    .Case("and", Op::And)
                    .Case("or", Op::Or)
                    .Case("xor", Op::Xor)
                    .Case("smin", Op::SMin)
                    .Case("smax", Op::SMax)
                    .Case("umin", Op::UMin)
                    .Case("umax", Op::UMax)
                    .Default(Op::Add);
    for (const Symbol &Each : valueOf(N->operand(0)))
      Lanes = {Lanes.empty()
                   ? Each
                   : operation({Opcode, N->Ty}, {Lanes[0], Each}, false)};
    return Lanes;
  }
  if (Name == "llvm.bswap")
    return eachLane(N, [&](const Symbols &In) {
      return regrouped(regrouped(In, 8, false), N->bits(), true)[0];
    });
  if (Name == "llvm.fshl")
    return eachLane(N, [&](const Symbols &In) -> Symbol {
      unsigned Bits = N->bits();
      z3::expr By =
          resized(z3::urem(In[2].Bits, number(Bits, Bits)), 2 * Bits, false);
      return {z3::shl(z3::concat(In[0].Bits, In[1].Bits), By)
                  .extract(2 * Bits - 1, Bits),
              anyPoison(In)};
    });
  // The others of LLVM's own are passed on as they are.
  if (N->is(Op::Intrinsic) && Name.count('.') == 1)
    return eachLane(N, [&](const Symbols &In) -> Symbol {
      return {floatOperation(*N, In), anyPoison(In)};
    });
  return fixedPointOperation(N, Name);
}
