// Fields that the program puts into words.

#include "Rules/Fields/FieldRead.h"
#include "Rules/Fields/Fields.h"
#include "Rules/Fields/Interleaving.h"
#include "Rules/Fields/WordReshaper.h"

using namespace llvm;
using namespace recombine;

/// interleave(trunc a, trunc b) -> (a & mask) | (b << bits), or a shuffle.
static void planFieldWrite(Node *Root, Context &Ctx) {
  SmallVector<Node *> Ways;
  for (ArrayRef<Node *> Fields : matchInterleavings(Root, Ctx.T))
    append_range(Ways, packFields(Ctx, Root->Ty, Fields));
  offerBeyondReads(Root, Ways, Ctx);
}

const Rule recombine::FieldWrite = {"field-write",
                                    family::Fields,
                                    "packed fields straight into their words",
                                    InterleaveEnds,
                                    FieldMoves,
                                    planFieldWrite,
                                    /*SpeedOnly=*/true};
