// The plans' conditions on constants, run on symbols instead of numbers.

#include "Rules/Address/NoCarry.h"
#include "X86/Saturation.h"
#include <gtest/gtest.h>
#include <z3++.h>

using namespace recombine;

static bool alwaysHolds(const z3::expr &Claim) {
  z3::solver Solver(Claim.ctx());
  Solver.add(!Claim);
  return Solver.check() == z3::unsat;
}

TEST(SymbolicConstants, AcceptedWeightsNeverSaturate) {
  z3::context Z;
  z3::expr W0 = Z.int_const("w0"), W1 = Z.int_const("w1");
  z3::expr A = Z.int_const("a"), B = Z.int_const("b"), Sum = W0 * A + W1 * B;
  for (int Least : {0, -128}) {
    z3::expr AreBytes =
        A >= Least && A <= Least + 255 && B >= Least && B <= Least + 255;
    z3::expr Fits = Sum >= INT16_MIN && Sum <= INT16_MAX;
    EXPECT_TRUE(
        alwaysHolds(z3::implies(AreBytes && pairSumFits(W0, W1, Least), Fits)));
    EXPECT_FALSE(alwaysHolds(z3::implies(AreBytes, Fits)));
  }
}

TEST(SymbolicConstants, AlignedOffsetsLeaveMasksSwizzlesAndShifts) {
  z3::context Z;
  for (unsigned Bits : {32, 64})
    for (unsigned Low = 1; Low < 32; ++Low) {
      z3::expr X = Z.bv_const("x", Bits), C = Z.bv_const("c", Bits);
      z3::expr Key = z3::zext(Z.bv_const("key", Low), Bits - Low);
      z3::expr By = Z.bv_val(Low, Bits), Aligned = carriesNothingDown(C, Low);
      z3::expr Masks = ((X + C) & ~Key) == (X & ~Key) + C;
      z3::expr Swizzles = ((X + C) ^ Key) == (X ^ Key) + C;
      z3::expr Shifts =
          z3::implies(z3::uge(X + C, X),
                      z3::lshr(X + C, By) == z3::lshr(X, By) + z3::lshr(C, By));
      for (const z3::expr &Claim : {Masks, Swizzles, Shifts}) {
        EXPECT_TRUE(alwaysHolds(z3::implies(Aligned, Claim)));
        EXPECT_FALSE(alwaysHolds(Claim));
      }
    }
}
