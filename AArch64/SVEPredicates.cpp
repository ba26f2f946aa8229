#include "AArch64/SVEPredicates.h"
#include "AArch64/SVEOps.h"
#include "Core/Graph.h"
#include "llvm/IR/IntrinsicsAArch64.h"

using namespace llvm;
using namespace recombine;

static constexpr unsigned PatternVL8 = 8, PatternVL16 = 9, PatternAll = 31;

unsigned recombine::ptruePatternFor(unsigned Count) {
  return Count <= PatternVL8 ? Count : PatternVL16;
}

static bool isReinterpreted(Node *N) {
  return isIntrinsic(N, Intrinsic::aarch64_sve_convert_from_svbool) ||
         isIntrinsic(N, Intrinsic::aarch64_sve_convert_to_svbool);
}

/// The predicate whose bits N has in every place that lanes of Lanes look at.
static Node *sourceOf(Node *N, unsigned Lanes) {
  for (unsigned Steps = 0;
       Steps != 8 && isReinterpreted(N) && N->operand(0)->lanes() >= Lanes;
       ++Steps)
    N = N->operand(0);
  return N;
}

bool recombine::isSamePredicate(Node *A, Node *B) {
  return A->Ty == B->Ty && sourceOf(A, A->lanes()) == sourceOf(B, B->lanes());
}

std::optional<unsigned> recombine::leadingActiveLanes(Node *Predicate) {
  Node *Source = sourceOf(Predicate, Predicate->lanes());
  if (const APInt *Value = Source->splatValue())
    return Value->isZero() ? 0 : AllLanes;
  if (!isIntrinsic(Source, Intrinsic::aarch64_sve_ptrue))
    return std::nullopt;
  Node *Operand = Source->operand(0);
  uint64_t Pattern = Operand->splatValue()
                         ? Operand->splatValue()->getZExtValue()
                         : Operand->Imm;
  if (Pattern == PatternAll)
    return AllLanes;
  unsigned Count = Pattern == PatternVL16 ? 16 : Pattern;
  // A pattern longer than the vector activates nothing.
  if (!Pattern || Pattern > PatternVL16 || Count > Source->lanes())
    return std::nullopt;
  return divideCeil(Count, Source->lanes() / Predicate->lanes());
}

/// Whether N has bits only in the places that lanes of Lanes look at.
static bool isNoFinerThan(Node *N, unsigned Lanes) {
  for (unsigned Steps = 0;
       Steps != 8 && N->lanes() > Lanes && isReinterpreted(N); ++Steps)
    N = N->operand(0);
  return N->lanes() <= Lanes;
}

bool recombine::isGuardedNonEmpty(Node *Predicate, Node *At) {
  Graph &G = At->graph();
  SmallVector<std::pair<Handle, bool>> Guards;
  G.program().findGuards(At->origin(), Guards);
  unsigned Lanes = Predicate->lanes();
  return any_of(Guards, [&](std::pair<Handle, bool> Guard) {
    Node *Test = G.read(Guard.first);
    if (Node *Inner = Test->complemented()) {
      Test = Inner;
      Guard.second = !Guard.second;
    }
    bool Finds = Test->is(Op::AnyActive) ||
                 isIntrinsic(Test, Intrinsic::aarch64_sve_ptest_any) ||
                 isIntrinsic(Test, Intrinsic::aarch64_sve_ptest_first) ||
                 isIntrinsic(Test, Intrinsic::aarch64_sve_ptest_last);
    // The test found a bit that is set in all its operands. It must be one that
    // counts at this lane width.
    return Guard.second && Finds &&
           any_of(Test->operands(),
                  [&](Node *Each) { return isNoFinerThan(Each, Lanes); }) &&
           any_of(Test->operands(), [&](Node *Each) {
             return sourceOf(Each, Lanes) == sourceOf(Predicate, Lanes);
           });
  });
}
