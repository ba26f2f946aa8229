// Fields that the program puts into words.

#include "Rules/Fields/Fields.h"
#include "Rules/Fields/Interleaving.h"
#include "Rules/Fields/WordReshaper.h"

using namespace llvm;
using namespace recombine;

/// interleave(trunc a, trunc b) -> (a & mask) | (b << bits), or a shuffle.
static void planFieldWrite(Node *Root, Context &Ctx) {
  for (ArrayRef<Node *> Fields : matchInterleavings(Root, Ctx.T))
    for (Node *Packed : packFields(Ctx, Root->Ty, Fields))
      Ctx.offer(Root, Packed);
}

const Rule recombine::FieldWrite = {"field-write",
                                    family::Fields,
                                    "packed fields straight into their words",
                                    InterleaveEnds,
                                    FieldMoves,
                                    planFieldWrite,
                                    /*SpeedOnly=*/true};
