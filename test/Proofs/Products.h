// A solver cannot compare two multipliers bit by bit. Each stand-in here has
// fewer properties than a true product, so what is proved with it holds.

#ifndef RECOMBINE_TEST_PROOFS_PRODUCTS_H
#define RECOMBINE_TEST_PROOFS_PRODUCTS_H

#include <map>
#include <optional>
#include <z3++.h>

namespace recombine {

inline unsigned widthOf(const z3::expr &Value) {
  return Value.get_sort().bv_size();
}

enum class Detail : uint8_t {
  /// Multiplication and division are unknown functions.
  Functions,
  /// The product of two fields is an unknown number, whatever their extension.
  Fields,
  Exact,
};

class Products {
public:
  explicit Products(Detail Level) : Level(Level) {}

  z3::expr multiply(const z3::expr &A, const z3::expr &B);
  /// Stands in for Result, which is a quotient or a remainder.
  z3::expr divide(const z3::expr &Result) const;

private:
  /// Sign * extend(Field) + Addend
  struct Affine {
    z3::expr Field;
    bool IsSigned;
    int Sign;
    int Addend;
  };

  static std::optional<Affine> asAffine(const z3::expr &Value);
  z3::expr productOf(const Affine &A, const Affine &B, unsigned Bits);

  const Detail Level;
  std::map<std::pair<std::string, std::string>, z3::expr> Unknowns;
};

/// Truncates, or extends with zeros or the sign.
z3::expr resized(const z3::expr &Value, unsigned Bits, bool Signed);

} // namespace recombine

#endif // RECOMBINE_TEST_PROOFS_PRODUCTS_H
