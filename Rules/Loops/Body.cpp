#include "Rules/Loops/Body.h"
#include "Core/IR/IRProgram.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/ScalarEvolutionPatternMatch.h"
#include "llvm/IR/PatternMatch.h"
#include <set>

using namespace llvm;
using namespace recombine;

APInt recombine::identityOf(Op Opcode, unsigned Bits) {
  if (Opcode == Op::SMin || Opcode == Op::SMax)
    return Opcode == Op::SMin ? APInt::getSignedMaxValue(Bits)
                              : APInt::getSignedMinValue(Bits);
  return Opcode == Op::And || Opcode == Op::UMin ? APInt::getAllOnes(Bits)
                                                 : APInt(Bits, 0);
}

namespace {

/// Takes a reduction's running result out of its next one.
class Splitter {
public:
  explicit Splitter(Reduction &Into) : Into(Into), G(Into.Running->graph()) {}

  bool split(Node *Next) {
    Into.Opcode = Op::Opaque;
    Into.Operand = rest(Next);
    return Into.Operand && !Failed;
  }

private:
  bool depends(Node *N) {
    if (N->exists() || N == Into.Running)
      return N == Into.Running;
    if (auto Known = Depends.find(N); Known != Depends.end())
      return Known->second;
    bool Result =
        any_of(N->operands(), [&](Node *From) { return depends(From); });
    return Depends[N] = Result;
  }

  Node *orIdentity(Node *N) {
    return N ? N
             : G.constant(Into.Running->Ty,
                          identityOf(Into.Opcode, Into.Running->bits()));
  }

  /// Null stands for the identity.
  Node *rest(Node *N) {
    if (auto Known = Rests.find(N); Known != Rests.end())
      return Known->second;
    Node *Result = N == Into.Running ? nullptr : computeRest(N);
    return Rests[N] = Result;
  }

  Node *computeRest(Node *N) {
    if (N->is(Op::Select) && !depends(N->operand(0)) && depends(N)) {
      Node *On = rest(N->operand(1)), *Off = rest(N->operand(2));
      return On || Off
                 ? G.select(N->operand(0), orIdentity(On), orIdentity(Off))
                 : nullptr;
    }
    Op Opcode = N->is(Op::Sub) ? Op::Add : N->Opcode;
    if (Into.Opcode == Op::Opaque)
      Into.Opcode = Opcode;
    if (Opcode != Into.Opcode ||
        !N->isAny(LogicOps | MinMaxOps | OpSet{Op::Add, Op::Sub}) ||
        depends(N->operand(0)) == depends(N->operand(1)) ||
        (N->is(Op::Sub) && depends(N->operand(1)))) {
      Failed = true;
      return nullptr;
    }
    bool Side = depends(N->operand(1));
    Node *Inner = rest(N->operand(Side)), *Other = N->operand(!Side);
    return Inner || N->is(Op::Sub)
               ? G.make(N->Opcode, N->Ty, {orIdentity(Inner), Other})
               : Other;
  }

  Reduction &Into;
  Graph &G;
  DenseMap<Node *, bool> Depends;
  DenseMap<Node *, Node *> Rests;
  bool Failed = false;
};

class Reader {
public:
  Reader(const Loop &L, const BlockOrder &Blocks, Body &Code, Graph &G,
         ScalarEvolution &Evolution, const DominatorTree &Dominators)
      : L(L), Blocks(Blocks), Code(Code), G(G), Evolution(Evolution),
        Dominators(Dominators) {
    for (auto [Index, Each] : enumerate(Code.Streams))
      for (const Access &At : Each.Accesses)
        Places[At.Origin] = {Index, At};
  }

  Error read() {
    Code.Index = placeholder(G, ValueType::integer(64));
    Code.Peeled = Code.SparesFirst;
    for (PHINode &Phi : L.getHeader()->phis())
      classify(Phi);
    for (Recurrence &Each : Code.Recurrences)
      Each.Value = valueOf(Each.Phi, 0);
    for (Reduction &Each : Code.Reductions)
      if (Node *Next = valueOf(nextOf(Each.Phi), 0);
          !Next || !Splitter(Each).split(Next))
        fail(Each.Phi->getType()->isFloatingPointTy()
                 ? "it carries a float from one iteration to the next, and "
                   "another order would change the result"
                 : CarriesMessage);
    for (unsigned I = 0; I != Code.Streams.size(); ++I)
      Code.Records.push_back(Code.Streams[I].IsStored
                                 ? recordOf(Code.Streams[I])
                                 : SmallVector<Node *, 4>());
    return Why.empty() ? Error::success() : refusal(Why);
  }

private:
  static constexpr const char *CarriesMessage =
      "each iteration needs the result of the one before";
  /// Each is an iteration that is peeled.
  static constexpr unsigned LongestRecurrence = 4;

  Node *fail(const Twine &Reason) {
    if (Why.empty())
      Why = Reason.str();
    return nullptr;
  }

  Value *nextOf(PHINode *Phi) const {
    return Phi->getIncomingValueForBlock(L.getLoopLatch());
  }

  bool feedsItself(PHINode &Phi) const {
    SmallSetVector<Value *, 32> Reached;
    Reached.insert(nextOf(&Phi));
    for (unsigned I = 0; I != Reached.size(); ++I)
      if (auto *Step = dyn_cast<Instruction>(Reached[I]);
          Step && L.contains(Step) &&
          !(isa<PHINode>(Step) && Step->getParent() == L.getHeader()))
        Reached.insert_range(Step->operand_values());
    return Reached.contains(&Phi);
  }

  /// The invariant that each iteration adds to an integer, or null.
  Value *addedTo(PHINode &Phi) const {
    using namespace PatternMatch;
    Value *By = nullptr;
    return Phi.getType()->isIntegerTy() &&
                   match(nextOf(&Phi),
                         m_c_Add(m_Specific(&Phi), m_Value(By))) &&
                   L.isLoopInvariant(By)
               ? By
               : nullptr;
  }

  void classify(PHINode &Phi) {
    using namespace SCEVPatternMatch;
    const SCEV *Step = nullptr;
    if (Value *By = addedTo(Phi); By && !isa<Constant>(By))
      return Code.Inductions.push_back({&Phi, Evolution.getUnknown(By)});
    if (Evolution.isSCEVable(Phi.getType()) && feedsItself(Phi) &&
        match(
            Evolution.getSCEV(&Phi),
            m_scev_AffineAddRec(m_SCEV(), m_SCEV(Step), m_SpecificLoop(&L))) &&
        isKnownAhead(Step, L, Evolution))
      Code.Inductions.push_back({&Phi, Step});
    else if (feedsItself(Phi))
      Code.Reductions.push_back(
          {&Phi, placeholder(G, G.read(handleOf(&Phi))->Ty)});
    else
      Code.Recurrences.push_back({&Phi, nullptr});
  }

  /// What Incoming gives for the edge by which control reaches Block. Null if
  /// it gives null for any.
  Node *merge(BasicBlock *Block, unsigned Back,
              function_ref<Node *(BasicBlock *)> Incoming) {
    // Nothing, where control cannot get to Block.
    using Outcome = std::optional<Node *>;
    SmallDenseMap<BasicBlock *, Outcome, 16> From;
    auto *First =
        find(Blocks, Dominators.getNode(Block)->getIDom()->getBlock());
    for (BasicBlock *Each : reverse(make_range(First, find(Blocks, Block)))) {
      if (!Dominators.dominates(*First, Each))
        continue;
      auto Along = [&](BasicBlock *To) {
        return To == Block ? Outcome(Incoming(Each)) : From.lookup(To);
      };
      auto Choose = [&](function_ref<Node *()> Test, Outcome On, Outcome Off) {
        if (!On || !Off || On == Off)
          return On ? On : Off;
        Node *Condition = *On && *Off ? Test() : nullptr;
        return Outcome(Condition ? G.select(Condition, *On, *Off) : nullptr);
      };
      Instruction *End = Each->getTerminator();
      auto Tested = [&] { return valueOf(End->getOperand(0), Back); };
      Outcome Result = Along(End->getSuccessor(0));
      if (auto *Switch = dyn_cast<SwitchInst>(End))
        for (auto Case : Switch->cases())
          Result = Choose(
              [&] {
                return Tested() ? G.compare(CmpInst::ICMP_EQ, Tested(),
                                            valueOf(Case.getCaseValue(), Back))
                                : nullptr;
              },
              Along(Case.getCaseSuccessor()), Result);
      else if (End->getNumSuccessors() == 2)
        Result = Choose(Tested, Result, Along(End->getSuccessor(1)));
      From[Each] = Result;
    }
    return *From[*First];
  }

  Node *headerPhi(PHINode *Phi, unsigned Back) {
    for (const Reduction &Each : Code.Reductions)
      if (Each.Phi == Phi)
        return Back ? fail(CarriesMessage) : Each.Running;
    for (const Induction &Each : Code.Inductions) {
      if (Each.Phi != Phi)
        continue;
      const auto *Step = dyn_cast<SCEVConstant>(Each.Step);
      Value *By = Step ? Step->getValue() : addedTo(*Phi);
      Node *Start =
          valueOf(Phi->getIncomingValueForBlock(L.getLoopPreheader()), 0);
      if (!Start->Ty.isInt() || !By)
        return fail(
            "it computes with an address, or with an irregular counter");
      Node *Count =
          G.resize(G.binary(Op::Sub, Code.Index, Back), Start->bits());
      return G.binary(Op::Add, Start, G.binary(Op::Mul, Count, valueOf(By, 0)));
    }
    if (Back == LongestRecurrence)
      return fail(CarriesMessage);
    Code.Peeled = std::max(Code.Peeled, Back + 1 + Code.SparesFirst);
    return valueOf(nextOf(Phi), Back + 1);
  }

  Node *load(Instruction *I, ValueType Ty, unsigned Back) {
    if (Value *Stored = Code.Forwarded.lookup(I))
      return valueOf(Stored, Back);
    if (!Places.contains(I)) {
      Table From = *findTable(*I);
      ValueType Bits = ValueType::integer(Ty.Bits);
      Node *At = valueOf(From.Index, Back);
      return At ? G.bitcast(
                      G.extract(G.constant(Bits.withLanes(From.Entries.size()),
                                           From.Entries),
                                At),
                      Ty)
                : nullptr;
    }
    auto [Index, At] = Places.lookup(I);
    Stream &From = Code.Streams[Index];
    if (Back) {
      At.Offset -= static_cast<int>(Back) * From.Step;
      At.Position = 0;
      From.add(At);
    }
    return G.make({From.Step ? Op::Reload : Op::Load, Ty, 0, At.Offset},
                  memoryOf(G, Index));
  }

  Node *compute(Instruction *I, unsigned Back) {
    if (auto *Phi = dyn_cast<PHINode>(I))
      return I->getParent() == L.getHeader()
                 ? headerPhi(Phi, Back)
                 : merge(I->getParent(), Back, [&](BasicBlock *From) {
                     return valueOf(Phi->getIncomingValueForBlock(From), Back);
                   });
    Node *Own = G.read(handleOf(I));
    if (Own->is(Op::Load))
      return load(I, Own->Ty, Back);
    // A recurrence is also computed in scalars, where a division may trap.
    if (Own->isAny({Op::Opaque, Op::Indexed}) ||
        any_of(I->operand_values(),
               [](Value *V) { return V->getType()->isVectorTy(); }) ||
        (Back && Own->isAny(DivisionOps) && !Own->isLanewise()))
      return fail(Twine("it has an operation with no vector form (") +
                  I->getOpcodeName() + ")");
    SmallVector<Node *, 3> Operands;
    for (Node *From : Own->operands())
      if (!Operands.emplace_back(valueOf(irValueOf(From->origin()), Back)))
        return nullptr;
    constexpr uint32_t Kept = (FloatFlags & ~Flag::PoisonFlags) | NonNegative;
    return G.make({Own->Opcode, Own->Ty, Own->Flags & Kept, Own->Imm},
                  Operands);
  }

  /// V as it was Back iterations ago.
  Node *valueOf(Value *V, unsigned Back) {
    if (L.isLoopInvariant(V))
      return G.read(handleOf(V));
    if (auto Known = Values.find({V, Back}); Known != Values.end())
      return Known->second;
    Node *Result = compute(cast<Instruction>(V), Back);
    return Values[{V, Back}] = Result;
  }

  /// What the stores leave in some bytes. Null if they may not write them.
  Node *stored(const Stream &To, int Offset, int Bytes) {
    SmallDenseMap<BasicBlock *, const Access *, 8> Last;
    for (const Access &Each : To.Accesses)
      if (Each.Offset <= Offset && Offset < Each.Offset + Each.Bytes)
        if (const Access *&Known = Last[Each.Origin->getParent()];
            !Known || Known->Position < Each.Position)
          Known = &Each;
    SmallDenseMap<BasicBlock *, Node *, 16> After;
    for (BasicBlock *Block : Blocks) {
      Node *Result = nullptr;
      if (const Access *Store = Last.lookup(Block)) {
        Result = valueOf(Store->Origin->getOperand(0), 0);
        if (!Result)
          return nullptr;
        Result = G.bitcast(Result, ValueType::integer(Result->bits()));
        Result =
            G.resize(G.binary(Op::LShr, Result, 8 * (Offset - Store->Offset)),
                     8 * Bytes);
      } else if (Block != L.getHeader()) {
        Result = merge(Block, 0,
                       [&](BasicBlock *From) { return After.lookup(From); });
      }
      After[Block] = Result;
    }
    if (!After[Blocks.back()])
      fail(Last.empty()
               ? "its stores leave gaps, which a vector would fill; "
                 "write every member of the record"
               : "it stores only under a condition; store on every path");
    return After[Blocks.back()];
  }

  SmallVector<Node *, 4> recordOf(const Stream &To) {
    std::set<int> Cuts = {To.First + std::abs(To.Step)};
    for (const Access &Each : To.Accesses)
      Cuts.insert({Each.Offset, Each.Offset + Each.Bytes});
    SmallVector<Node *, 4> Members;
    for (auto [Offset, End] : zip(Cuts, drop_begin(Cuts)))
      Members.push_back(stored(To, Offset, End - Offset));
    return Members;
  }

  const Loop &L;
  const BlockOrder &Blocks;
  Body &Code;
  Graph &G;
  ScalarEvolution &Evolution;
  const DominatorTree &Dominators;
  DenseMap<Instruction *, std::pair<int, Access>> Places;
  DenseMap<std::pair<Value *, unsigned>, Node *> Values;
  std::string Why;
};

} // namespace

Expected<Body> Body::read(const Loop &L, const BlockOrder &Blocks,
                          LoopAccesses Accesses, Graph &G,
                          ScalarEvolution &Evolution,
                          const DominatorTree &Dominators) {
  Body Code{std::move(Accesses)};
  if (Error Why = Reader(L, Blocks, Code, G, Evolution, Dominators).read())
    return Why;
  return Code;
}
