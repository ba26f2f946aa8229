#include "Rules/Selects/Hints.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Analysis/InstructionSimplify.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/IR/ProfDataUtils.h"

using namespace llvm;
using namespace llvm::PatternMatch;
using namespace recombine;

static constexpr StringLiteral ShelterName = "recombine.hint";

static bool isExpect(const Value *V) {
  return match(V,
               m_CombineOr(m_Intrinsic<Intrinsic::expect>(),
                           m_Intrinsic<Intrinsic::expect_with_probability>()));
}

/// How likely an llvm.expect is to be right.
static double confidenceOf(const CallInst &Expect) {
  // LLVM's own weights for __builtin_expect.
  constexpr double Default = 2000.0 / 2001;
  if (Expect.arg_size() == 2)
    return Default;
  return cast<ConstantFP>(Expect.getArgOperand(2))
      ->getValueAPF()
      .convertToDouble();
}

std::optional<Hint> recombine::hintAt(Instruction &I, bool TrustProfile) {
  if (isa<CallInst>(I) && I.getType()->isIntegerTy(1) && isExpect(&I)) {
    auto *Expected = dyn_cast<ConstantInt>(I.getOperand(1));
    if (!Expected)
      return std::nullopt;
    constexpr uint32_t Scale = 1 << 20;
    double Confidence = std::clamp(confidenceOf(cast<CallInst>(I)), 0.0, 1.0);
    BranchProbability Right(static_cast<uint32_t>(Confidence * Scale), Scale);
    return Hint{&I, Expected->isOne() ? Right : Right.getCompl()};
  }
  uint64_t True = 0, False = 0;
  if (!isa<SelectInst>(I) || I.getOperand(0)->getType()->isVectorTy() ||
      !extractBranchWeights(I, True, False) || True + False == 0 ||
      !(TrustProfile || hasBranchWeightOrigin(I)))
    return std::nullopt;
  return Hint{&I, BranchProbability::getBranchProbability(True, True + False)};
}

void recombine::dropHint(const Hint &Unwanted) {
  Instruction *Carrier = Unwanted.Carrier;
  if (!isExpect(Carrier))
    return;
  Carrier->replaceAllUsesWith(Carrier->getOperand(0));
  Carrier->eraseFromParent();
}

/// Whether LLVM turns the hint into weights itself.
static bool feedsOnlyDecisions(const Value *V) {
  return all_of(V->users(), [&](const User *Each) {
    return isa<BranchInst, SwitchInst>(Each) ||
           (isa<SelectInst>(Each) && Each->getOperand(0) == V) ||
           (isa<ICmpInst>(Each) && !isa<ICmpInst>(V) &&
            feedsOnlyDecisions(Each));
  });
}

CallInst *recombine::callOpaque(IRBuilderBase &B, StringRef Name,
                                ArrayRef<Value *> Arguments) {
  auto Types = map_to_vector(Arguments, [](Value *V) { return V->getType(); });
  CallInst *Call =
      B.CreateCall(B.GetInsertBlock()->getModule()->getOrInsertFunction(
                       Name, FunctionType::get(Types[0], Types, false)),
                   Arguments);
  Call->setDoesNotAccessMemory();
  Call->setDoesNotThrow();
  Call->addFnAttr(Attribute::WillReturn);
  return Call;
}

bool recombine::shelterHints(Function &F) {
  bool Changed = false;
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    if (!isExpect(&I) || !I.getType()->isIntegerTy() ||
        I.getType()->getIntegerBitWidth() > 64 ||
        !isa<ConstantInt>(I.getOperand(1)) || feedsOnlyDecisions(&I))
      continue;
    IRBuilder<> B(&I);
    Type *Wide = B.getInt64Ty();
    CallInst *Call = callOpaque(
        B, ShelterName,
        {B.CreateZExt(I.getOperand(0), Wide),
         B.CreateZExt(I.getOperand(1), Wide),
         ConstantFP::get(B.getDoubleTy(), confidenceOf(cast<CallInst>(I)))});
    I.replaceAllUsesWith(B.CreateTrunc(Call, I.getType()));
    I.eraseFromParent();
    Changed = true;
  }
  return Changed;
}

bool recombine::dropHidingHints(Function &F) {
  if (!F.getParent()->getFunction("llvm.expect.with.probability.i1"))
    return false;
  SmallVector<WeakVH> Hints;
  bool AsksForConstants = false;
  for (Instruction &I : instructions(F)) {
    AsksForConstants |= match(&I, m_Intrinsic<Intrinsic::is_constant>());
    if (isExpect(&I))
      Hints.emplace_back(&I);
  }
  bool Changed = false;
  for (Value *Each : Hints)
    if (auto *Call = cast_if_present<CallInst>(Each);
        Call && (AsksForConstants || isa<Constant>(Call->getOperand(0)))) {
      replaceAndRecursivelySimplify(Call, Call->getOperand(0));
      Changed = true;
    }
  return Changed;
}

bool recombine::restoreHints(Module &M) {
  Function *Shelter = M.getFunction(ShelterName);
  if (!Shelter)
    return false;
  for (User *Each : make_early_inc_range(Shelter->users())) {
    auto *Call = cast<CallInst>(Each);
    Value *Result = Call->getArgOperand(0);
    auto *Expected = dyn_cast<ConstantInt>(Call->getArgOperand(1));
    if (Expected && Expected->getValue().ule(1) &&
        isa<ConstantFP>(Call->getArgOperand(2)) &&
        computeKnownBits(Result, M.getDataLayout()).countMaxActiveBits() <= 1) {
      IRBuilder<> B(Call);
      Value *Bit = B.CreateIntrinsic(
          Intrinsic::expect_with_probability, B.getInt1Ty(),
          {B.CreateIsNotNull(Result), B.getInt1(Expected->isOne()),
           Call->getArgOperand(2)});
      Result = B.CreateZExt(Bit, Call->getType());
    }
    Call->replaceAllUsesWith(Result);
    Call->eraseFromParent();
  }
  Shelter->eraseFromParent();
  return true;
}
