// Decides whether a loop may be straightened.

#include "Rules/Fields/Straighten.h"
#include "llvm/Analysis/Loads.h"

using namespace llvm;
using namespace recombine;

namespace {

class Straightener {
public:
  Straightener(const Trip &Body, ArrayRef<Stream> Streams,
               FunctionAnalysisManager &Analyses)
      : Body(Body), Streams(Streams), Analyses(Analyses),
        F(*Body.blocks().front()->getParent()),
        Evolution(Analyses.getResult<ScalarEvolutionAnalysis>(F)) {}

  std::optional<Straightening> plan() {
    SmallPtrSet<const Stream *, 16> Grouped;
    for (const Stream &Each : Streams) {
      if (Each.isLoad() ? Each.IsConditional && !addLoad(Each)
                        : !Grouped.contains(&Each) && !addWord(Each, Grouped))
        return std::nullopt;
    }
    return Plan;
  }

private:
  /// Whether each way through the trip has an access that passes Test.
  bool isAlwaysMet(function_ref<bool(const Stream &)> Test) const {
    return Body.cheapest([&](BasicBlock *Block) {
      return any_of(Streams, [&](const Stream &Each) {
        return Each.Access->getParent() == Block && Test(Each);
      });
    }) > 0;
  }

  /// Whether each trip touches a byte at or past Load's last one (if Above) or
  /// its first, once that trip's accesses are moved Slack bytes that way.
  bool isEnclosed(const Stream &Load, bool Above, int Slack) const {
    // A whole page between two accesses could be a guard.
    constexpr int Near = 64;
    return isAlwaysMet([&](const Stream &Other) {
      std::optional<int> At = Load.distanceTo(Other, Evolution);
      return At && std::abs(*At) <= Near &&
             (Above ? *At + Other.bytes() + Slack >= Load.bytes()
                    : *At - Slack <= 0);
    });
  }

  bool addLoad(const Stream &Load) {
    // TypeSanitizer checks each load too, which LLVM's test leaves out.
    if (mustSuppressSpeculation(*cast<LoadInst>(Load.Access)) ||
        F.hasFnAttribute(Attribute::SanitizeType))
      return false;
    for (bool Above : {true, false}) {
      if (isEnclosed(Load, Above, 0))
        continue;
      if (!isEnclosed(Load, Above, std::abs(Load.Step)))
        return false;
      (Above == (Load.Step > 0) ? Plan.SparesLast : Plan.SparesFirst) = true;
    }
    Plan.Loads.push_back(Load);
    return true;
  }

  /// Whether Store can pass all that follows it in the trip, except its Word.
  bool canSink(const Stream &Store, ArrayRef<const Stream *> Word) const {
    AAResults &Aliases = Analyses.getResult<AAManager>(F);
    return std::all_of(&Store + 1, Streams.end(), [&](const Stream &Later) {
      if (std::optional<int> At = Store.distanceTo(Later, Evolution))
        return is_contained(Word, &Later) || *At >= Store.bytes() ||
               *At + Later.bytes() <= 0;
      return Store.isApartFrom(Later, Evolution, Aliases);
    });
  }

  /// Takes the stores that share a word with First, which must leave no gap.
  bool addWord(const Stream &First, SmallPtrSetImpl<const Stream *> &Grouped) {
    int Size = std::abs(First.Step);
    SmallVector<const Stream *> Word;
    const Stream *Lowest = &First;
    unsigned Bits = First.Bits;
    for (const Stream &Each : Streams)
      if (!Each.isLoad() && First.sharesWord(Each, Evolution)) {
        if (!Grouped.insert(&Each).second)
          return false;
        Word.push_back(&Each);
        Bits = std::min(Bits, Each.Bits);
        if (Lowest->distanceTo(Each, Evolution) < 0)
          Lowest = &Each;
      }

    int Bytes = static_cast<int>(Bits / 8);
    auto Offset = [&](const Stream &Store) {
      return Lowest->distanceTo(Store, Evolution).value_or(Size);
    };
    if (Bits % 8 || any_of(Word, [&](const Stream *Each) {
          return Offset(*Each) % Bytes || Each->Bits % Bits ||
                 Offset(*Each) + Each->bytes() > Size;
        }))
      return false;
    for (int At = 0; At != Size; At += Bytes)
      if (!isAlwaysMet([&](const Stream &Each) {
            return is_contained(Word, &Each) && Offset(Each) <= At &&
                   At < Offset(Each) + Each.bytes();
          }))
        return false;

    unsigned Count = Size / Bytes;
    if (Word.size() == Count && all_of(Word, [&](const Stream *Each) {
          return !Each->IsConditional && Each->bytes() == Bytes;
        }))
      return true;
    Type *Field = Count == 1 ? getLoadStoreType(First.Access)
                             : Type::getIntNTy(F.getContext(), Bits);
    Plan.Words.push_back({{}, Lowest->Start, First.Step, Field, Count});
    for (const Stream *Each : Word)
      Plan.Words.back().Stores.push_back(
          {cast<StoreInst>(Each->Access), Offset(*Each)});
    return all_of(Word,
                  [&](const Stream *Each) { return canSink(*Each, Word); });
  }

  const Trip &Body;
  ArrayRef<Stream> Streams;
  FunctionAnalysisManager &Analyses;
  Function &F;
  ScalarEvolution &Evolution;
  Straightening Plan;
};

} // namespace

std::optional<Straightening>
recombine::planStraightening(const Trip &Body, ArrayRef<Stream> Streams,
                             FunctionAnalysisManager &Analyses) {
  return Straightener(Body, Streams, Analyses).plan();
}
