// Fields that the program puts into words.

#include "Rules/Fields/FieldNarrow.h"
#include "Rules/Fields/FieldRead.h"
#include "Rules/Fields/Fields.h"
#include "Rules/Fields/InPlace.h"
#include "Rules/Fields/Interleaving.h"
#include "Rules/Fields/WordReshaper.h"

using namespace llvm;
using namespace recombine;

/// interleave(trunc a, trunc b) -> (a & mask) | (b << bits), or a shuffle.
static void planFieldWrite(Node *Root, Context &Ctx) {
  SmallVector<Node *> Ways;
  for (const Interleaving &Each : matchInterleavings(Root, Ctx.T)) {
    for (Node *Words : packFields(Ctx, Root->Ty, Each.Fields))
      Ways.push_back(Each.fromWords(Words, Ctx.T));
    for (Node *Words : packInHalves(Ctx, Root->Ty, Each.Fields))
      Ways.push_back(Each.fromWords(Words, Ctx.T));
    if (Each.IsPadded && Each.Fields.size() == 4)
      Ways.push_back(Ctx.T.weaveTriples(ArrayRef(Each.Fields).drop_back()));
    Node *InPlace = Ways.emplace_back(computeInPlace(Root, Each));
    if (InPlace && InPlace->is(Op::Trunc))
      Ways.push_back(inResultLanes(InPlace));
  }
  offerBeyondReads(Root, Ways, Ctx);
}

const Rule recombine::FieldWrite = {"field-write",
                                    family::Fields,
                                    "packed fields straight into their words",
                                    InterleaveEnds,
                                    FieldMoves,
                                    planFieldWrite,
                                    /*SpeedOnly=*/true};
