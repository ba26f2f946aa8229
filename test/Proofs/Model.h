// The meaning of recipe nodes, as Z3 terms.

#ifndef RECOMBINE_TEST_PROOFS_MODEL_H
#define RECOMBINE_TEST_PROOFS_MODEL_H

#include "Core/Graph.h"
#include "test/Proofs/Products.h"

namespace recombine {

struct Symbol {
  z3::expr Bits;
  z3::expr Poison;
};

/// One symbol for each lane.
using Symbols = std::vector<Symbol>;

class Model {
public:
  /// Scalable vectors have Scale times their least number of lanes.
  Model(z3::context &Z, unsigned Scale, Detail Level)
      : Z(Z), Scale(Scale), Assumptions(Z), Multiplier(Level) {}

  const Symbols &valueOf(Node *N);
  /// What the program guarantees of the values so far.
  z3::expr_vector &assumptions() { return Assumptions; }
  /// Makes N stand for these lanes.
  void define(Node *N, Symbols Lanes) { Values.emplace(N, std::move(Lanes)); }
  unsigned lanesOf(Node *N) const {
    return N->Ty.count() * (N->Ty.Scalable ? Scale : 1);
  }

private:
  // Model.cpp
  Symbols compute(Node *N);
  Symbols input(Node *N);
  Symbols moved(Node *N);
  Symbols regrouped(const Symbols &From, unsigned Bits, bool BigEndian);
  Symbols loaded(Node *N);
  Symbol address(Node *N);
  Symbol lastActive(const Symbols &Mask);
  Symbol laneAt(const Symbols &Vector, const Symbol &Index);
  z3::expr fresh(unsigned Bits);
  z3::expr number(uint64_t Value, unsigned Bits) {
    return Z.bv_val(Value, Bits);
  }
  z3::expr bit(const z3::expr &Condition);
  Symbol poison(unsigned Bits) { return {number(0, Bits), Z.bool_val(true)}; }

  // Arithmetic.cpp
  Symbol operation(const Step &What, const Symbols &Operands, bool IsProgram);
  Symbol integerOperation(const Step &What, const Symbols &Operands,
                          bool IsProgram);
  z3::expr floatOperation(const Step &What, const Symbols &Operands);

  // TargetModels.cpp and LoopModels.cpp
  Symbols targetOperation(Node *N);
  std::optional<Symbols> x86Operation(Node *N, StringRef Name);
  std::optional<Symbols> fixedPointOperation(Node *N, StringRef Name);
  std::optional<Symbols> loopOperation(Node *N, StringRef Name);
  std::optional<Symbols> sveOperation(Node *N, StringRef Name);
  std::optional<Symbol> sveArithmetic(Node *N, StringRef Name,
                                      const Symbols &Operands);
  Symbols sumOfProducts(Node *N, Node *A, bool ASigned, Node *B, bool BSigned,
                        Node *Start, unsigned WideBits);
  Symbols eachLane(Node *N,
                   llvm::function_ref<Symbol(const Symbols &)> Compute);

  z3::context &Z;
  const unsigned Scale;
  z3::expr_vector Assumptions;
  Products Multiplier;
  std::map<Node *, Symbols> Values;
  std::map<Handle, z3::func_decl> Memories;
  unsigned Variables = 0;
};

z3::expr anyPoison(const Symbols &Lanes);

} // namespace recombine

#endif // RECOMBINE_TEST_PROOFS_MODEL_H
