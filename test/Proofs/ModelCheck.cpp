#include "test/Proofs/ModelCheck.h"
#include "Core/IR/IRProgram.h"
#include "test/Proofs/Model.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include <random>

using namespace llvm;
using namespace recombine;

static Value *literal(IRBuilder<> &B, Type *Ty, const Symbols &Lanes) {
  auto Lane = [&](unsigned I) {
    return B.getIntN(Ty->getScalarSizeInBits(),
                     Lanes[I].Bits.simplify().get_numeral_uint64());
  };
  if (!Ty->isVectorTy())
    return Lane(0);
  Value *Vector =
      Constant::getNullValue(VectorType::getInteger(cast<VectorType>(Ty)));
  for (unsigned I = 0; I != Lanes.size(); ++I)
    Vector = B.CreateInsertElement(Vector, Lane(I), I);
  return B.CreateBitCast(Vector, Ty);
}

static uint64_t drawLane(std::mt19937_64 &Random, unsigned Bits) {
  uint64_t Top = uint64_t{1} << (Bits - 1);
  const uint64_t Edges[] = {0, Top, Top - 1, UINT64_MAX, Random() % 70};
  return Random() % 2 ? Random() : Edges[Random() % std::size(Edges)];
}

/// Whether F disagrees with its model on one set of inputs.
static Value *buildTrial(IRBuilder<> &B, Function &F,
                         const recombine::Target &T, std::mt19937_64 &Random,
                         bool EmptyPredicates) {
  IRProgram Code(F, T);
  Graph G(Code);
  z3::context Z;
  Model Terms(Z, 1, Detail::Exact);
  SmallVector<Value *> Arguments;
  for (Argument &Each : F.args()) {
    Node *N = G.read(handleOf(&Each));
    Symbols Lanes;
    for (unsigned I = 0; I != Terms.lanesOf(N); ++I) {
      uint64_t Bits =
          EmptyPredicates && N->bits() == 1 ? 0 : drawLane(Random, N->bits());
      Lanes.push_back({Z.bv_val(Bits, N->bits()), Z.bool_val(false)});
    }
    Arguments.push_back(literal(B, Each.getType(), Lanes));
    Terms.define(N, Lanes);
  }
  Value *Returned = F.back().getTerminator()->getOperand(0);
  Value *Expected =
      literal(B, F.getReturnType(), Terms.valueOf(G.read(handleOf(Returned))));
  Value *Differs = B.CreateICmpNE(B.CreateCall(&F, Arguments), Expected);
  return Differs->getType()->isVectorTy() ? B.CreateOrReduce(Differs) : Differs;
}

void recombine::buildModelCheck(Module &M, const recombine::Target &T) {
  constexpr unsigned Trials = 12;
  SmallVector<Function *> Tested;
  for (Function &F : M)
    if (!F.isDeclaration())
      Tested.push_back(&F);
  IRBuilder<> B(M.getContext());
  auto *Main =
      cast<Function>(M.getOrInsertFunction("main", B.getInt32Ty()).getCallee());
  B.SetInsertPoint(BasicBlock::Create(M.getContext(), "", Main));
  // NOLINTNEXTLINE(bugprone-random-generator-seed): a failure must repeat.
  std::mt19937_64 Random(1);
  Value *Result = B.getInt32(0);
  for (unsigned Number = Tested.size(); Number; --Number)
    for (unsigned Trial = 0; Trial != Trials; ++Trial)
      Result = B.CreateSelect(
          buildTrial(B, *Tested[Number - 1], T, Random, Trial == 0),
          B.getInt32(Number), Result);
  B.CreateRet(Result);
}
