// A global access can take a 64-bit base from scalar registers, and add 32
// unsigned bits for each thread: the saddr form. That saves 64-bit vector adds
// and the register pairs that hold their results.

#include "AMDGPU/AMDGPUTarget.h"
#include "Core/Facts.h"
#include "Core/IR/IREmitter.h"
#include "Core/Referee.h"
#include "Rules/Address/Address.h"
#include "Rules/Address/Split.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;
using namespace recombine;

namespace {

struct ScalarBase {
  Node *Uniform;
  /// 32 bits wide.
  Node *PerThread;
  int64_t Offset;
};

} // namespace

static bool isGlobal(Node *Access) {
  return !Access->has(BoundsChecked) &&
         (Access->Imm == AMDGPUAS::GLOBAL_ADDRESS ||
          Access->Imm == AMDGPUAS::CONSTANT_ADDRESS);
}

static ConstantRange rangeAt(Node *Term, Node *At) {
  ConstantRange Range = rangeOf(Term);
  Node *Narrow = Term->isAny({Op::ZExt, Op::SExt}) ? Term->operand(0) : Term;
  if (Narrow->exists())
    if (auto Here =
            At->graph().program().rangeAt(Narrow->origin(), At->origin()))
      return Range.intersectWith(Term->is(Op::SExt)
                                     ? Here->sextOrTrunc(Term->bits())
                                     : Here->zextOrTrunc(Term->bits()));
  return Range;
}

static std::optional<ScalarBase> findScalarBase(Node *Address, Node *At,
                                                Context &Ctx) {
  Graph &G = Ctx.G;
  Split Whole = splitAddress(Address, At, 64), PerThread;
  if (!Whole.Pointer || Whole.Terms.empty() || !isUniform(Whole.Pointer))
    return std::nullopt;
  ConstantRange Range(APInt::getZero(64));
  erase_if(Whole.Terms, [&](Split::Term Each) {
    if (isUniform(Each.Value))
      return false;
    Range = Range.add(rangeAt(Each.Value, At).multiply(APInt(64, Each.Scale)));
    PerThread.Terms.push_back({G.resize(Each.Value, 32), Lo_32(Each.Scale)});
    return true;
  });
  if (PerThread.Terms.empty())
    return std::nullopt;
  if (Range.isEmptySet() || Range.getActiveBits() > 32) {
    Ctx.decline("the thread's offset may not fit 32 unsigned bits");
    return std::nullopt;
  }
  return ScalarBase{Whole.buildBase(G, 64), PerThread.buildBase(G, 32),
                    Whole.Offset};
}

static Node *addressFrom(const ScalarBase &Parts, Node *Access,
                         const Machine &Host) {
  Graph &G = Access->graph();
  Node *Offset = G.constant(ValueType::integer(64), Parts.Offset);
  Node *PerThread = G.make(Op::ZExt, Offset->Ty, Parts.PerThread);
  if (Host.isLegalOffset(Access, Parts.Offset))
    return G.binary(Op::PtrAdd, G.binary(Op::PtrAdd, Parts.Uniform, PerThread),
                    Offset);
  return G.binary(Op::PtrAdd, G.binary(Op::PtrAdd, Parts.Uniform, Offset),
                  PerThread);
}

static bool hasScalarBaseForm(const Target &T) {
  return T.machine().has("flat-global-insts");
}

static void planScalarBase(Node *Root, Context &Ctx) {
  if (!isGlobal(Root) || !hasScalarBaseForm(Ctx.T))
    return;
  Node *Shared = Root->operand(0);
  for (unsigned Steps = 0; Steps != MaxSplitDepth && plainOffsetOf(Shared);
       ++Steps)
    Shared = Shared->operand(0);
  if (!Shared->is(Op::Indexed) || !findScalarBase(Root->operand(0), Root, Ctx))
    return;
  // The 64-bit sum dies only if all its accesses give it up.
  Recipe Steps;
  for (Node *Access : accessesFrom(Shared))
    if (auto Parts = isGlobal(Access)
                         ? findScalarBase(Access->operand(0), Access, Ctx)
                         : std::nullopt)
      Steps.push_back({Access->operand(0),
                       addressFrom(*Parts, Access, Ctx.T.machine()), Access});
  Ctx.offer(std::move(Steps));
}

/// The steps and accesses that hang on a pointer phi, if it has no other use
/// and every step is uniform.
static bool findWalk(Value *Pointer, PHINode *Phi, Context &Ctx,
                     SmallVectorImpl<Instruction *> &Found) {
  constexpr unsigned MaxInstructions = 256;
  return all_of(Pointer->users(), [&](User *Each) {
    if (Each == Phi)
      return true;
    Node *N = Ctx.G.read(handleOf(Each));
    Found.push_back(cast<Instruction>(Each));
    if (N->isAny(AccessOps))
      return isGlobal(N) && count(Each->operand_values(), Pointer) == 1 &&
             getLoadStorePointerOperand(Each) == Pointer;
    return N->is(Op::Indexed) && Found.size() < MaxInstructions &&
           all_of(N->operands().drop_front(), isUniform) &&
           findWalk(Each, Phi, Ctx, Found);
  });
}

/// p = phi(base + thread, p + step) -> q = phi(base, q + step), used as q +
/// thread.
static bool walkUniformly(PHINode &Phi, IRProgram &Code, Context &Ctx,
                          Referee &Judge) {
  SmallVector<Instruction *> Walk;
  if (!Phi.getType()->isPointerTy() || Phi.getNumIncomingValues() != 2 ||
      !findWalk(&Phi, &Phi, Ctx, Walk))
    return false;
  // What the walk loads is another pointer, with no thread's part in it.
  auto IsStep = [&](Value *V) {
    return isa<GetElementPtrInst>(V) && is_contained(Walk, V);
  };
  unsigned Entry = IsStep(Phi.getIncomingValue(0));
  if (!IsStep(Phi.getIncomingValue(!Entry)) ||
      Code.dominators().dominates(Phi.getParent(),
                                  Phi.getIncomingBlock(Entry)) ||
      !Code.dominators().dominates(Phi.getIncomingBlock(Entry),
                                   Phi.getParent()))
    return false;
  Graph &G = Ctx.G;
  Value *OldStart = Phi.getIncomingValue(Entry);
  Node *Start = G.read(handleOf(OldStart));
  Node *At = G.read(handleOf(Phi.getIncomingBlock(Entry)->getTerminator()));
  std::optional<ScalarBase> Parts =
      Start->bits() == 64 ? findScalarBase(Start, At, Ctx) : std::nullopt;
  // Each iteration saves a vector add of two instructions, and spends a scalar
  // one.
  if (!Parts ||
      !Judge.approves(AddressUniform, {2, 1}, Walk.front()->getDebugLoc()))
    return false;

  IREmitter Emitter(Code, Phi.getContext());
  Node *Base = G.binary(Op::PtrAdd, Parts->Uniform,
                        G.constant(ValueType::integer(64), Parts->Offset));
  Value *PerThread = Emitter.emit({Start, Parts->PerThread, At});
  Phi.setIncomingValue(Entry, Emitter.emit({Start, Base, At}));
  for (Instruction *Each : Walk) {
    Value *Address = getLoadStorePointerOperand(Each);
    if (!Address) {
      // Without the thread's part, the pointer may lie outside the object.
      Each->dropPoisonGeneratingFlags();
      continue;
    }
    APInt Offset(64, 0);
    Value *Stepped = Address->stripAndAccumulateConstantOffsets(
        Each->getDataLayout(), Offset, true);
    IRBuilder<> B(Each);
    Value *Own =
        B.CreatePtrAdd(Stepped, B.CreateZExt(PerThread, B.getInt64Ty()));
    Each->replaceUsesOfWith(Address, B.CreatePtrAdd(Own, B.getInt(Offset)));
  }
  G.clear();
  RecursivelyDeleteTriviallyDeadInstructions(OldStart);
  return true;
}

static bool walkPointersUniformly(IRProgram &Code, Context &Ctx,
                                  Referee &Judge) {
  SmallVector<WeakVH> Phis;
  for (BasicBlock &Block : Code.function())
    for (PHINode &Phi : Block.phis())
      if (Phi.getType()->isPointerTy() &&
          Code.dominators().isReachableFromEntry(&Block))
        Phis.emplace_back(&Phi);
  bool Changed = false;
  for (Value *Phi : Phis)
    Changed |= Phi && hasScalarBaseForm(Ctx.T) &&
               walkUniformly(*cast<PHINode>(Phi), Code, Ctx, Judge);
  return Changed;
}

const Rule recombine::AddressUniform = {
    "address-uniform",
    family::Address,
    "kept the uniform part of an address in scalar registers",
    AccessOps,
    AccessOps,
    planScalarBase,
    /*SpeedOnly=*/true,
    Stage::AcrossBlocks,
    walkPointersUniformly};
