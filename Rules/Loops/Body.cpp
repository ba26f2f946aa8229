#include "Rules/Loops/Body.h"
#include "Core/IR/IRProgram.h"
#include "Core/LaneTrace.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Analysis/ScalarEvolutionPatternMatch.h"
#include "llvm/IR/PatternMatch.h"
#include <numeric>
#include <set>

using namespace llvm;
using namespace recombine;

Node *Rewriter::operator()(Node *N) {
  if (Node *Copy = N->exists() ? N : Known.lookup(N))
    return Copy;
  Node *Copy = Replace(N);
  if (!Copy)
    Copy = N->graph().make(*N, map_to_vector(N->operands(), std::ref(*this)));
  return Known[N] = Copy;
}

bool recombine::involves(Node *Root, function_ref<bool(Node *)> Test) {
  SmallSetVector<Node *, 32> Reached;
  Reached.insert(Root);
  for (unsigned I = 0; I != Reached.size(); ++I) {
    if (Reached[I]->exists())
      continue;
    if (Test(Reached[I]))
      return true;
    Reached.insert_range(Reached[I]->operands());
  }
  return false;
}

Node *Body::access(int Stream, int Offset, ValueType Ty) const {
  Graph &G = Index->graph();
  SmallVector<Node *, 2> Address = {memoryOf(G, Stream)};
  if (Places[Stream])
    Address.push_back(Places[Stream]);
  return G.make(
      {Streams[Stream].isInvariant() ? Op::Load : Op::Reload, Ty, 0, Offset},
      Address);
}

Rewriter Body::later(int Iterations) const {
  return {[this, Iterations](Node *N) -> Node * {
    if (N == Index)
      return N->graph().binary(Op::Add, N, Iterations);
    if (!N->is(Op::Reload) || N->operands().size() > 1)
      return nullptr;
    auto Which = static_cast<int>(N->operand(0)->Imm);
    return access(Which,
                  static_cast<int>(N->Imm) + Iterations * Streams[Which].Step,
                  N->Ty);
  }};
}

namespace {

class Reader {
public:
  Reader(const Loop &L, const BlockOrder &Blocks, Body &Code, Graph &G,
         ScalarEvolution &Evolution, const DominatorTree &Dominators)
      : L(L), Blocks(Blocks), Code(Code), G(G), Evolution(Evolution),
        Dominators(Dominators) {
    for (auto [Index, Each] : enumerate(Code.Streams))
      for (const Access &At : Each.Accesses)
        if (isa<LoadInst>(At.Origin))
          Loads[{At.Origin, At.Lane}] = {Index, At};
  }

  Error read() {
    Code.Index = placeholder(G, ValueType::integer(64));
    Code.Peeled = Code.SparesFirst;
    for (PHINode &Phi : L.getHeader()->phis()) {
      if (Phi.getType()->isVectorTy())
        return refusal(VectorsMessage);
      classify(Phi);
    }
    Code.Places.resize(Code.Streams.size());
    for (const Stream &Each : Code.Streams)
      Code.Pitches.push_back(Each.Pitch ? placeholder(G, Code.Index->Ty)
                                        : nullptr);
    for (unsigned I = 0; I != Code.Streams.size(); ++I)
      locate(I);
    for (Recurrence &Each : Code.Recurrences)
      Each.Value = valueOf(Each.Phi, 0);
    for (Reduction &Each : Code.Reductions)
      Each.Operand = valueOf(nextOf(Each.Phi), 0);
    for (const Stream &Each : Code.Streams)
      Code.Records.push_back(Each.IsStored ? recordOf(Each)
                                           : SmallVector<StoredMember, 4>());
    if (Why.empty())
      splitReductions(Code);
    for (const Reduction &Each : Code.Reductions)
      if (Why.empty() && Each.isOrdered() && involves(Each.Operand, mayTrap))
        fail(CarriesMessage);
    return Why.empty() ? Error::success() : refusal(Why);
  }

private:
  static constexpr const char *CarriesMessage =
      "each iteration needs the result of the one before";
  static constexpr const char *VectorsMessage = "it already works on vectors";
  /// Each is an iteration that is peeled.
  static constexpr unsigned LongestRecurrence = 4;

  Node *fail(const Twine &Reason) {
    if (Why.empty())
      Why = Reason.str();
    return nullptr;
  }

  /// What runs in scalars, whatever the condition that it stood under, must
  /// not.
  static bool mayTrap(Node *N) {
    return N->isAny(DivisionOps) && !N->isLanewise();
  }

  /// Sets a scattered stream's place.
  bool locate(unsigned Index) {
    const Stream &Of = Code.Streams[Index];
    Node *&Place = Code.Places[Index];
    if (Place || !Of.isScattered())
      return true;
    Node *Sum = Of.Pitch ? G.binary(Op::Mul, Code.Index, Code.Pitches[Index])
                         : G.constant(Code.Index->Ty, 0);
    for (auto [Term, Scale] : Of.Indexes) {
      Node *Value = valueOf(Term, 0);
      if (!Value || involves(Value, [&](Node *N) {
            return mayTrap(N) || any_of(Code.Reductions, [&](auto &Each) {
                     return Each.Running == N;
                   });
          }))
        return fail(CarriesMessage);
      Sum = G.binary(Op::Add, Sum,
                     G.binary(Op::Mul, G.resize(Value, 64, Op::SExt), Scale));
    }
    // The index may be from one branch, and serve the loads of another.
    Rewriter Plain;
    Plain.Replace = [&](Node *N) {
      return N->has(NonNegative)
                 ? G.make(N->Opcode, N->Ty, Plain(N->operand(0)))
                 : nullptr;
    };
    Place = Plain(Sum);
    return true;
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
    // It held a load that is now known not to change.
    if (Phi.use_empty() && L.isLoopInvariant(nextOf(&Phi)))
      return Code.Inductions.push_back(
          {&Phi, Evolution.getZero(Type::getInt64Ty(Phi.getContext()))});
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

  Node *load(Instruction *I, ValueType Ty, unsigned Back, unsigned Lane) {
    if (Value *Stored = Code.Forwarded.lookup(I))
      return valueOf(Stored, Back);
    if (!Loads.contains({I, Lane})) {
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
    auto [Index, At] = Loads.lookup({I, Lane});
    Stream &From = Code.Streams[Index];
    if ((Back && From.isScattered()) || !locate(Index))
      return fail(CarriesMessage);
    if (Back) {
      At.Offset -= static_cast<int>(Back) * From.Step;
      At.Position = 0;
      From.add(At);
    }
    return Code.access(Index, At.Offset, Ty);
  }

  Node *compute(Instruction *I, unsigned Back, unsigned Lane) {
    Node *Own = G.read(handleOf(I));
    if (auto *Phi = dyn_cast<PHINode>(I))
      return I->getParent() == L.getHeader()
                 ? headerPhi(Phi, Back)
                 : merge(I->getParent(), Back, [&](BasicBlock *From) {
                     return valueOf(Phi->getIncomingValueForBlock(From), Back,
                                    Lane);
                   });
    if (Own->is(Op::Load))
      return load(I, Own->Ty.scalar(), Back, Lane);
    if (isShuffle(Own) && !Own->isAny({Op::Deinterleave, Op::Stride})) {
      recombine::Lane From = stepBack(Own, Lane);
      return From ? valueOf(irValueOf(From.Source->origin()), Back, From.Index)
                  : G.constant(Own->Ty.scalar(), 0);
    }
    // A recurrence is also computed in scalars, where a division may trap.
    if (Own->isAny({Op::Opaque, Op::Indexed}) || (Back && mayTrap(Own)) ||
        (!Own->isLanewise() &&
         (Own->Ty.isVector() || any_of(I->operand_values(), [](Value *V) {
            return V->getType()->isVectorTy();
          }))))
      return fail(Twine("it has an operation with no vector form (") +
                  I->getOpcodeName() + ")");
    SmallVector<Node *, 3> Operands;
    for (Node *From : Own->operands())
      if (!Operands.emplace_back(valueOf(irValueOf(From->origin()), Back,
                                         From->Ty.isVector() ? Lane : 0)))
        return nullptr;
    constexpr uint32_t Kept = (FloatFlags & ~Flag::PoisonFlags) | NonNegative;
    return G.make({Own->Opcode, Own->Ty.scalar(), Own->Flags & Kept, Own->Imm},
                  Operands);
  }

  /// V, or a lane of it, as it was Back iterations ago.
  Node *valueOf(Value *V, unsigned Back, unsigned Lane = 0) {
    if (L.isLoopInvariant(V) && V->getType()->isVectorTy()) {
      auto *Whole = dyn_cast<Constant>(V);
      V = Whole ? Whole->getAggregateElement(Lane) : nullptr;
      if (!V)
        return fail(VectorsMessage);
    }
    if (L.isLoopInvariant(V))
      return G.read(handleOf(V));
    if (auto Known = Values.find({V, Back, Lane}); Known != Values.end())
      return Known->second;
    Node *Result = compute(cast<Instruction>(V), Back, Lane);
    return Values[{V, Back, Lane}] = Result;
  }

  /// What the stores leave in some bytes that held Before, given what each one
  /// Puts there.
  Node *stored(const Stream &To, int Offset, Node *Before,
               function_ref<Node *(const Access &)> Puts) {
    SmallDenseMap<BasicBlock *, const Access *, 8> Last;
    for (const Access &Each : To.Accesses)
      if (Each.Offset <= Offset && Offset < Each.Offset + Each.Bytes)
        if (const Access *&Known = Last[Each.Origin->getParent()];
            !Known || Known->Position < Each.Position)
          Known = &Each;
    SmallDenseMap<BasicBlock *, Node *, 16> After;
    for (BasicBlock *Block : Blocks) {
      Node *Result = Before;
      if (const Access *Store = Last.lookup(Block))
        Result = Puts(*Store);
      else if (Block != L.getHeader())
        Result = merge(Block, 0,
                       [&](BasicBlock *From) { return After.lookup(From); });
      After[Block] = Result;
    }
    return After[Blocks.back()];
  }

  StoredMember memberOf(const Stream &To, int Offset, int Bytes) {
    ValueType Ty = ValueType::integer(8 * Bytes);
    Node *Always = G.constant(Ty, UINT64_MAX), *Never = G.constant(Ty, 0);
    Node *Mask = To.Unchanged ? Always
                              : stored(To, Offset, Never,
                                       [&](const Access &) { return Always; });
    if (Mask == Never)
      return {G.undef(Ty), Mask};
    if (Mask != Always &&
        !(Code.Stores.HasMasks && To.Size == std::abs(To.Step)))
      return {fail("it stores only under a condition; store on every path, or "
                   "see -recombine-allow-store-races"),
              Mask};
    Node *Before =
        To.Unchanged ? Code.access(*To.Unchanged, Offset, Ty) : Never;
    return {stored(To, Offset, Before,
                   [&](const Access &Store) -> Node * {
                     Node *Whole =
                         valueOf(Store.Origin->getOperand(0), 0, Store.Lane);
                     if (!Whole)
                       return nullptr;
                     Whole =
                         G.bitcast(Whole, ValueType::integer(Whole->bits()));
                     return G.resize(
                         G.binary(Op::LShr, Whole, 8 * (Offset - Store.Offset)),
                         Ty.Bits);
                   }),
            Mask};
  }

  SmallVector<StoredMember, 4> recordOf(const Stream &To) {
    std::set<int> Cuts = {To.First + To.Size};
    for (const Access &Each : To.Accesses)
      Cuts.insert({Each.Offset, Each.Offset + Each.Bytes});
    SmallVector<StoredMember, 4> Members;
    for (auto [First, End] : zip(Cuts, drop_begin(Cuts))) {
      bool IsGap = none_of(To.Accesses, [&](const Access &Each) {
        return Each.Offset <= First && First < Each.Offset + Each.Bytes;
      });
      int Bytes = IsGap ? std::gcd(End - First, To.LaneBytes) : End - First;
      for (int At = First; At != End; At += Bytes)
        Members.push_back(memberOf(To, At, Bytes));
    }
    return Members;
  }

  const Loop &L;
  const BlockOrder &Blocks;
  Body &Code;
  Graph &G;
  ScalarEvolution &Evolution;
  const DominatorTree &Dominators;
  DenseMap<std::pair<Instruction *, unsigned>, std::pair<int, Access>> Loads;
  DenseMap<std::tuple<Value *, unsigned, unsigned>, Node *> Values;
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
