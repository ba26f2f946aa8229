#include "test/Proofs/Products.h"
#include "test/Proofs/Linear.h"

using namespace recombine;

z3::expr recombine::resized(const z3::expr &Value, unsigned Bits, bool Signed) {
  if (Bits <= widthOf(Value))
    return Value.extract(Bits - 1, 0);
  return Signed ? z3::sext(Value, Bits - widthOf(Value))
                : z3::zext(Value, Bits - widthOf(Value));
}

static z3::expr unknownFunction(const z3::expr &Operation) {
  z3::sort Sort = Operation.get_sort();
  std::string Name = "unknown." + Operation.decl().name().str();
  return Operation.ctx().function(Name.c_str(), Sort, Sort,
                                  Sort)(Operation.arg(0), Operation.arg(1));
}

z3::expr Products::divide(const z3::expr &Result) const {
  return Level == Detail::Exact ? Result : unknownFunction(Result);
}

std::optional<Products::Affine> Products::asAffine(const z3::expr &Value) {
  std::optional<Affine> Simplest;
  for (unsigned Bits : {8, 16})
    for (auto [Sign, Addend] : {std::pair(1, 0), {-1, -1}, {-1, 0}})
      for (bool Signed : {false, true}) {
        z3::expr Inner = Addend ? ~Value : Sign < 0 ? -Value : Value;
        if (Bits >= widthOf(Value))
          return Simplest;
        z3::expr Field = Inner.extract(Bits - 1, 0).simplify();
        if (Simplest &&
            Field.to_string().size() >= Simplest->Field.to_string().size())
          continue;
        if (areSameSum(resized(Field, widthOf(Value), Signed), Inner))
          Simplest = {Field, Signed, Sign, Addend};
      }
  return Simplest;
}

z3::expr Products::productOf(const Affine &A, const Affine &B, unsigned Bits) {
  auto Key = [](const Affine &Each) {
    return Each.Field.to_string() + (Each.IsSigned ? "s" : "u");
  };
  std::string Name = "product" + std::to_string(Unknowns.size());
  z3::expr Whole =
      A.Field.ctx().bv_const(Name.c_str(), widthOf(A.Field) + widthOf(B.Field));
  Whole = Unknowns.emplace(std::minmax<std::string>({Key(A), Key(B)}), Whole)
              .first->second;
  return resized(Whole, Bits, A.IsSigned || B.IsSigned);
}

z3::expr Products::multiply(const z3::expr &A, const z3::expr &B) {
  if (Level == Detail::Exact ||
      (Level == Detail::Fields &&
       (A.simplify().is_numeral() || B.simplify().is_numeral())))
    return A * B;
  std::optional<Affine> X =
      Level == Detail::Fields ? asAffine(A) : std::nullopt;
  std::optional<Affine> Y = X ? asAffine(B) : std::nullopt;
  if (!X || !Y)
    return unknownFunction(A * B);
  unsigned Bits = widthOf(A);
  return productOf(*X, *Y, Bits) * (X->Sign * Y->Sign) +
         resized(X->Field, Bits, X->IsSigned) * (X->Sign * Y->Addend) +
         resized(Y->Field, Bits, Y->IsSigned) * (Y->Sign * X->Addend) +
         X->Addend * Y->Addend;
}
