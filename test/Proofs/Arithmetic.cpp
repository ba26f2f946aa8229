// One lane of each arithmetic operation, as the LLVM Language Reference has it.

#include "test/Proofs/Model.h"
#include "llvm/IR/InstrTypes.h"

using namespace llvm;
using namespace recombine;

static z3::expr compared(unsigned Predicate, const z3::expr &A,
                         const z3::expr &B) {
  switch (Predicate) {
  case CmpInst::ICMP_EQ:
    return A == B;
  case CmpInst::ICMP_NE:
    return A != B;
  case CmpInst::ICMP_ULT:
    return z3::ult(A, B);
  case CmpInst::ICMP_ULE:
    return z3::ule(A, B);
  case CmpInst::ICMP_SLT:
    return A < B;
  case CmpInst::ICMP_SLE:
    return A <= B;
  default:
    return compared(CmpInst::getSwappedPredicate(
                        static_cast<CmpInst::Predicate>(Predicate)),
                    B, A);
  }
}

/// Recipes never change what floats an operation gets, so any function will do.
/// A conversion is a function of the integer's value, whatever its type.
z3::expr Model::floatOperation(const Step &What, const Symbols &Operands) {
  if (z3::expr Sign = number(uint64_t{1} << (What.Ty.Bits - 1), What.Ty.Bits);
      What.Opcode == Op::FNeg || What.Opcode == Op::FAbs)
    return What.Opcode == Op::FNeg ? Operands[0].Bits ^ Sign
                                   : Operands[0].Bits & ~Sign;
  bool FromInteger = IntToFloatOps.contains(What.Opcode);
  std::string Name =
      "float." +
      std::to_string(FromInteger ? 0 : static_cast<int>(What.Opcode)) + "." +
      std::to_string(What.Opcode == Op::Compare || What.Opcode == Op::Intrinsic
                         ? What.Imm
                         : 0) +
      "." + std::to_string(What.Ty.Element);
  z3::expr_vector Arguments(Z);
  z3::sort_vector Sorts(Z);
  for (const Symbol &Each : Operands) {
    Arguments.push_back(FromInteger
                            ? resized(Each.Bits, 65, What.Opcode == Op::SIToFP)
                            : Each.Bits);
    Sorts.push_back(Arguments.back().get_sort());
  }
  // The order of two terms or factors does not matter.
  if (What.Opcode == Op::FAdd || What.Opcode == Op::FMul ||
      Operands.size() == 3) {
    z3::expr A = Arguments[0], B = Arguments[1],
             Low = z3::ite(z3::ult(A, B), A, B),
             High = z3::ite(z3::ult(A, B), B, A);
    Arguments.set(0, Low);
    Arguments.set(1, High);
  }
  return Z.function(Name.c_str(), Sorts, Z.bv_sort(What.Ty.Bits))(Arguments);
}

Symbol Model::integerOperation(const Step &What, const Symbols &Operands,
                               bool IsProgram) {
  unsigned Bits = What.Ty.Bits;
  z3::expr A = Operands.front().Bits, B = Operands[Operands.size() > 1].Bits;
  z3::expr Poison = anyPoison(Operands);
  auto PoisonIf = [&](Flag Which, const z3::expr &Broken) {
    if (What.Flags & Which)
      Poison = Poison || Broken;
  };
  auto Exactly = [&](bool Signed, unsigned Extra, auto Operation) {
    return Operation(resized(A, Bits + Extra, Signed),
                     resized(B, Bits + Extra, Signed));
  };
  auto Wrapping = [&](unsigned Extra, auto Operation) -> Symbol {
    z3::expr Result = Operation(A, B);
    for (bool Signed : {false, true})
      if (What.Flags)
        PoisonIf(Signed ? NoSignedWrap : NoUnsignedWrap,
                 Exactly(Signed, Extra, Operation) !=
                     resized(Result, Bits + Extra, Signed));
    return {Result, Poison};
  };
  auto Saturating = [&](bool Signed, auto Operation) -> Symbol {
    z3::expr Result = Exactly(Signed, 2, Operation);
    z3::expr Most =
        resized(number(maxUIntN(Bits - Signed), Bits), Bits + 2, false);
    z3::expr Least = Signed ? ~Most : number(0, Bits + 2);
    return {resized(z3::ite(Result > Most, Most,
                            z3::ite(Result < Least, Least, Result)),
                    Bits, false),
            Poison};
  };
  if (ShiftOps.contains(What.Opcode)) {
    Poison = Poison || z3::uge(resized(B, 64, false), number(Bits, 64));
    B = resized(B, Bits, false);
  } else if (DivisionOps.contains(What.Opcode)) {
    // The program may assume that it never divides by zero; a recipe may not.
    if (IsProgram)
      Assumptions.push_back(B != 0);
    Poison = Poison || B == 0;
  }

  switch (What.Opcode) {
  case Op::PtrAdd: // Whether it stays in bounds is not a matter of arithmetic.
    return {A + B, Poison};
  case Op::Add:
    return Wrapping(1, std::plus());
  case Op::Sub:
    return Wrapping(1, std::minus());
  case Op::Mul:
    return Wrapping(Bits, [&](const z3::expr &X, const z3::expr &Y) {
      return Multiplier.multiply(X, Y);
    });
  case Op::Shl:
    PoisonIf(NoUnsignedWrap, z3::lshr(z3::shl(A, B), B) != A);
    PoisonIf(NoSignedWrap, z3::ashr(z3::shl(A, B), B) != A);
    return {z3::shl(A, B), Poison};
  case Op::LShr:
  case Op::AShr:
    PoisonIf(Exact, z3::shl(z3::lshr(A, B), B) != A);
    // Z3 sees through this form.
    if (z3::expr By = B.simplify();
        By.is_numeral() && By.get_numeral_uint64() < Bits)
      return {resized(A.extract(Bits - 1, By.get_numeral_uint()), Bits,
                      What.Opcode == Op::AShr),
              Poison};
    return {What.Opcode == Op::LShr ? z3::lshr(A, B) : z3::ashr(A, B), Poison};
  case Op::And:
    return {A & B, Poison};
  case Op::Or:
    PoisonIf(Disjoint, (A & B) != 0);
    return {A | B, Poison};
  case Op::Xor:
    return {A ^ B, Poison};
  case Op::SDiv:
    PoisonIf(Exact, Multiplier.divide(z3::srem(A, B)) != 0);
    return {Multiplier.divide(A / B), Poison};
  case Op::UDiv:
    PoisonIf(Exact, Multiplier.divide(z3::urem(A, B)) != 0);
    return {Multiplier.divide(z3::udiv(A, B)), Poison};
  case Op::SRem:
    return {Multiplier.divide(z3::srem(A, B)), Poison};
  case Op::URem:
    return {Multiplier.divide(z3::urem(A, B)), Poison};
  case Op::SMin:
  case Op::SMax:
    return {z3::ite(What.Opcode == Op::SMin ? A < B : A > B, A, B), Poison};
  case Op::UMin:
  case Op::UMax:
    return {
        z3::ite(What.Opcode == Op::UMin ? z3::ult(A, B) : z3::ugt(A, B), A, B),
        Poison};
  case Op::Abs:
    return {z3::ite(A < 0, -A, A), Poison};
  case Op::SAddSat:
  case Op::UAddSat:
    return Saturating(What.Opcode == Op::SAddSat, std::plus());
  case Op::SSubSat:
  case Op::USubSat:
    return Saturating(What.Opcode == Op::SSubSat, std::minus());
  case Op::AddCarry:
    return {A + B + resized(Operands[2].Bits, Bits, false), Poison};
  case Op::SubBorrow:
    return {A - B - resized(Operands[2].Bits, Bits, false), Poison};
  case Op::Compare:
    PoisonIf(SameSign, (A ^ B) < 0);
    return {bit(compared(What.Imm, A, B)), Poison};
  case Op::AnyExt:
    return {z3::concat(fresh(Bits - widthOf(A)), A), Poison};
  case Op::ZExt:
  case Op::SExt:
    PoisonIf(NonNegative, A < 0);
    return {resized(A, Bits, What.Opcode == Op::SExt), Poison};
  case Op::Trunc:
    for (bool Signed : {false, true})
      PoisonIf(Signed ? NoSignedWrap : NoUnsignedWrap,
               resized(A.extract(Bits - 1, 0), widthOf(A), Signed) != A);
    return {A.extract(Bits - 1, 0), Poison};
  default:
    throw z3::exception("an operation has no model");
  }
}

Symbol Model::operation(const Step &What, const Symbols &Operands,
                        bool IsProgram) {
  const Symbol &First = Operands[0];
  if (What.Opcode == Op::Fence)
    return First;
  if (What.Opcode == Op::Freeze) {
    // An input's bits are arbitrary already.
    z3::expr Bits = First.Bits.simplify();
    bool IsInput = Bits.is_const() && !Bits.is_numeral();
    return {IsInput ? Bits : z3::ite(First.Poison, fresh(What.Ty.Bits), Bits),
            Z.bool_val(false)};
  }
  if (What.Opcode == Op::Select) {
    z3::expr On = First.Bits == 1;
    return {z3::ite(On, Operands[1].Bits, Operands[2].Bits),
            First.Poison ||
                z3::ite(On, Operands[1].Poison, Operands[2].Poison)};
  }
  constexpr OpSet OnFloats =
      FloatOps | ConvertOps |
      OpSet{Op::FDiv, Op::FSqrt, Op::FPToSISat, Op::FPToUISat};
  if (!OnFloats.contains(What.Opcode) &&
      (What.Opcode != Op::Compare || What.Imm > CmpInst::LAST_FCMP_PREDICATE))
    return integerOperation(What, Operands, IsProgram);

  z3::expr Poison = anyPoison(Operands);
  if (What.Opcode == Op::FPToSI || What.Opcode == Op::FPToUI) {
    // One whole part, whatever type it then has to fit.
    constexpr unsigned Enough = 66;
    z3::expr Whole = Z.function("wholePart", First.Bits.get_sort(),
                                Z.bv_sort(Enough))(First.Bits);
    z3::expr Bits = resized(Whole, What.Ty.Bits, false);
    return {Bits, Poison || resized(Bits, Enough, What.Opcode == Op::FPToSI) !=
                                Whole};
  }
  return {floatOperation(What, Operands), Poison};
}
