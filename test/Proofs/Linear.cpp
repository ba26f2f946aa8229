#include "test/Proofs/Linear.h"
#include "test/Proofs/Products.h"
#include "llvm/Support/MathExtras.h"
#include <map>
#include <optional>
#include <utility>

using namespace llvm;
using namespace recombine;

namespace {

/// Constant + the sum of weights times one-bit terms, modulo 2^64.
struct Sum {
  uint64_t Constant = 0;
  std::map<unsigned, uint64_t> Weights;

  Sum &add(const Sum &Other, uint64_t Factor) {
    Constant += Other.Constant * Factor;
    for (auto [Bit, Weight] : Other.Weights)
      Weights[Bit] += Weight * Factor;
    return *this;
  }
};

class Expander {
public:
  /// A sum that equals Term in all of Term's bits.
  Sum expand(const z3::expr &Term) { return bitsFrom(Term, 0, widthOf(Term)); }

private:
  static std::optional<uint64_t> numberIn(const z3::expr &Term) {
    z3::expr Simple = Term.simplify();
    return Simple.is_numeral() ? std::optional(Simple.get_numeral_uint64())
                               : std::nullopt;
  }

  Sum bitByBit(const z3::expr &Term, unsigned Low, unsigned Count,
               bool Signed) {
    Sum Result;
    z3::expr Simple = Term.simplify();
    for (unsigned I = 0; I != Count; ++I) {
      z3::expr Bit = Simple.extract(Low + I, Low + I).simplify();
      uint64_t Weight = (Signed && I + 1 == Count ? UINT64_MAX : 1) << I;
      if (Bit.is_numeral()) {
        Result.Constant += Weight * Bit.get_numeral_uint64();
        continue;
      }
      if (Bit.decl().decl_kind() == Z3_OP_BNOT) {
        Result.Constant += std::exchange(Weight, -Weight);
        Bit = Bit.arg(0);
      }
      Kept.push_back(Bit);
      Result.Weights[Bit.id()] += Weight;
    }
    return Result;
  }

  /// Term's value as a signed or unsigned number, with the least and the most
  /// it can be.
  std::tuple<Sum, int64_t, int64_t> exactly(const z3::expr &Term, bool Signed) {
    unsigned Bits = widthOf(Term);
    int64_t Floor = Signed ? minIntN(Bits) : 0;
    auto Ceiling = static_cast<int64_t>(Floor + maxUIntN(Bits));
    if (Bits <= 32) {
      Sum Result = expand(Term);
      int64_t Below = 0, Above = 0;
      for (auto &[Bit, Weight] : Result.Weights) {
        int64_t Own = SignExtend64(Weight, Bits);
        (Own < 0 ? Below : Above) += Own;
        Weight = Own;
      }
      auto Least = static_cast<int64_t>(
          Floor + ((Result.Constant + Below - Floor) & maxUIntN(Bits)));
      Result.Constant = Least - Below;
      if (Least - Below + Above <= Ceiling)
        return {Result, Least, Least - Below + Above};
    }
    return {bitByBit(Term, 0, Bits, Signed), Floor, Ceiling};
  }

  /// Decides the tests of a saturation that cannot happen.
  bool isNever(const z3::expr &Test) {
    if (Test.simplify().is_false())
      return true;
    Z3_decl_kind Kind = Test.decl().decl_kind();
    if ((Kind != Z3_OP_SLT && Kind != Z3_OP_SGT) || widthOf(Test.arg(0)) > 32 ||
        !Test.arg(1).is_numeral())
      return false;
    auto [Value, Least, Most] = exactly(Test.arg(0), true);
    int64_t Bound =
        SignExtend64(Test.arg(1).get_numeral_uint64(), widthOf(Test.arg(1)));
    return Kind == Z3_OP_SLT ? Least >= Bound : Most <= Bound;
  }

  /// Whether Term is a sum that never reaches bit Low.
  bool isBelow(const z3::expr &Term, unsigned Low) {
    std::optional<Sum> Whole = arithmetic(Term, widthOf(Term));
    if (!Whole)
      return false;
    uint64_t Most = Whole->Constant;
    for (auto [Bit, Weight] : Whole->Weights)
      Most = SaturatingAdd(Most, Weight);
    return isUIntN(Low, Most);
  }

  std::optional<Sum> arithmetic(const z3::expr &Term, unsigned Count) {
    auto Argument = [&](unsigned I) { return bitsFrom(Term.arg(I), 0, Count); };
    switch (Z3_decl_kind Kind = Term.decl().decl_kind()) {
    case Z3_OP_BADD:
    case Z3_OP_BSUB:
      return Argument(0).add(Argument(1), Kind == Z3_OP_BADD ? 1 : UINT64_MAX);
    case Z3_OP_BNEG:
    case Z3_OP_BNOT:
      return Sum{Kind == Z3_OP_BNOT ? UINT64_MAX : 0}.add(Argument(0),
                                                          UINT64_MAX);
    case Z3_OP_BMUL:
      for (unsigned Side : {0, 1})
        if (std::optional<uint64_t> Factor = numberIn(Term.arg(Side)))
          return Sum().add(Argument(!Side), *Factor);
      return std::nullopt;
    case Z3_OP_BSHL:
      if (std::optional<uint64_t> Amount = numberIn(Term.arg(1));
          Amount && *Amount < 64)
        return Sum().add(Argument(0), uint64_t{1} << *Amount);
      return std::nullopt;
    case Z3_OP_SIGN_EXT:
    case Z3_OP_ZERO_EXT:
      if (Count <= widthOf(Term.arg(0)))
        return Argument(0);
      return std::get<0>(exactly(Term.arg(0), Kind == Z3_OP_SIGN_EXT));
    default:
      return std::nullopt;
    }
  }

  /// A sum whose low Count bits are those of Term from bit Low on.
  Sum bitsFrom(const z3::expr &Term, unsigned Low, unsigned Count) {
    std::tuple Key(Term.id(), Low, Count);
    if (auto Found = Known.find(Key); Found != Known.end())
      return Found->second;
    Kept.push_back(Term);
    Sum Result = compute(Term, Low, Count);
    return Known[Key] = Result;
  }

  Sum compute(const z3::expr &Term, unsigned Low, unsigned Count) {
    switch (Term.decl().decl_kind()) {
    case Z3_OP_EXTRACT:
      return bitsFrom(Term.arg(0), Low + Term.lo(), Count);
    case Z3_OP_CONCAT:
      if (unsigned Split = widthOf(Term.arg(1));
          Low + Count <= Split || Low >= Split)
        return Low >= Split ? bitsFrom(Term.arg(0), Low - Split, Count)
                            : bitsFrom(Term.arg(1), Low, Count);
      // A lane that is widened by a shuffle with zeros.
      if (!Low && numberIn(Term.arg(0)) == 0U)
        return std::get<0>(exactly(Term.arg(1), false));
      break;
    case Z3_OP_ITE:
      if (isNever(Term.arg(0)))
        return bitsFrom(Term.arg(2), Low, Count);
      break;
    default:
      if (std::optional<Sum> Result =
              Low ? std::nullopt : arithmetic(Term, Count))
        return *Result;
      if (Low && isBelow(Term, Low))
        return {};
    }
    return bitByBit(Term, Low, Count, false);
  }

  /// Z3 reuses the number of a term that dies.
  std::vector<z3::expr> Kept;
  std::map<std::tuple<unsigned, unsigned, unsigned>, Sum> Known;
};

} // namespace

bool recombine::areSameSum(const z3::expr &A, const z3::expr &B) {
  Expander Terms;
  Sum Difference = Terms.expand(A).add(Terms.expand(B), UINT64_MAX);
  uint64_t Any = Difference.Constant;
  for (auto [Bit, Weight] : Difference.Weights)
    Any |= Weight;
  return (Any & maxUIntN(widthOf(A))) == 0;
}
