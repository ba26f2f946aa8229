// Fields that the program puts into words.

#include "Rules/Common/Gather.h"
#include "Rules/Fields/FieldRead.h"
#include "Rules/Fields/Fields.h"
#include "Rules/Fields/Interleaving.h"
#include "Rules/Fields/WordReshaper.h"

using namespace llvm;
using namespace recombine;

/// Closes up the first three of each four lanes.
static Node *dropFourths(Node *Quads) {
  unsigned Kept = Quads->lanes() / 4 * 3;
  return Quads->graph().shuffle(
      Quads, maskOf(Quads->lanes(), [&](unsigned I) {
        return I < Kept ? static_cast<int>(I / 3 * 4 + I % 3) : -1;
      }));
}

/// interleave(trunc a, trunc b) -> (a & mask) | (b << bits), or a shuffle.
static void planFieldWrite(Node *Root, Context &Ctx) {
  SmallVector<Node *> Ways;
  for (ArrayRef<Node *> Fields : matchInterleavings(Root, Ctx.T))
    append_range(Ways, packFields(Ctx, Root->Ty, Fields));
  if (auto Fields = matchPaddedTriples(Root, Ctx.T); !Fields.empty()) {
    Fields.push_back(Ctx.G.constant(Fields[0]->Ty, 0));
    for (Node *Quads : packFields(Ctx, Root->Ty, Fields))
      Ways.push_back(dropFourths(Quads));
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
