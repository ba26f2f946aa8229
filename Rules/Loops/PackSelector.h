// Chooses instructions for packs, from the stores back to the loads. For each
// pack it weighs the lane widths, the target's fixed-point instructions, and
// whether the members stay interleaved or are computed apart.

#ifndef RECOMBINE_RULES_LOOPS_PACKSELECTOR_H
#define RECOMBINE_RULES_LOOPS_PACKSELECTOR_H

#include "Rules/Loops/Choice.h"
#include "Rules/Loops/Pack.h"
#include "Rules/Loops/Tiling.h"
#include <map>

namespace recombine {

/// A pack's lanes in order. Empty if there is no way to compute them.
using Registers = SmallVector<Node *, 4>;

/// Lanes of Bits, of which the low Need must be right.
struct Lanes {
  unsigned Bits, Need;

  Lanes(unsigned Bits) : Bits(Bits), Need(Bits) {}
  Lanes(unsigned Bits, unsigned Need)
      : Bits(Bits), Need(std::min(Need, Bits)) {}
};

/// A member of a record, in lanes of its own width.
struct Member {
  const Expr *Value;
  Lanes In;
};

class PackSelector {
public:
  PackSelector(const Body &Code, Algebra &A, Tiling Tiles, Route Planar,
               VectorUnit &Unit, Decisions &Log)
      : Code(Code), A(A), Log(Log), Unit(Unit), G(Unit.G), Tiles(Tiles),
        Shuffles(Unit, Log.Winners), Memory(Code, Tiles, Unit, Shuffles),
        Planar(Planar) {}

  const Body &Code;
  Algebra &A;
  Decisions &Log;
  VectorUnit &Unit;
  Graph &G;
  const Tiling Tiles;
  ShuffleSynthesizer Shuffles;
  TiledMemory Memory;

  Registers select(const Pack &P, Lanes In) {
    return convert(P, In, /*MayWiden=*/true, /*MayNarrow=*/true);
  }
  /// Computes the members apart, and shuffles them into records.
  Registers gather(ArrayRef<Member> Record);
  /// The same with each member on its own.
  Registers gatherPlanes(ArrayRef<Member> Record) {
    return gather(Record, Grouping::Planes, Route::Direct);
  }

  /// Calls Compute on the same register of each operand. Empty if any is, or
  /// if Compute gives null.
  Registers each(ArrayRef<Registers> Operands,
                 llvm::function_ref<Node *(ArrayRef<Node *>)> Compute) const;

  /// Operands for a dot product, one lane for each product.
  struct DotOperands {
    Pack First, Second;
    /// What must be added to each product, since its factors were moved to fit.
    Pack Correction;
  };
  std::optional<DotOperands> fitToDot(const Pack &Terms, DotForm Form,
                                      bool Swapped, bool Centered = false);
  /// The two values whose distance each member is, if they fit such lanes.
  std::optional<std::pair<Pack, Pack>> distanceOf(const Pack &P, unsigned Bits,
                                                  bool Signed);

private:
  // PackSelector.cpp
  Choice<Registers> choice();
  Registers selectOrGather(const Pack &P, Lanes In);
  Registers convert(const Pack &P, Lanes In, bool MayWiden, bool MayNarrow);
  Registers widened(const Pack &P, Lanes In);
  Registers narrowed(const Pack &P, Lanes In);
  Registers narrow(const Registers &Wide, unsigned Bits, Saturation How);
  Registers
  spread(const Pack &P, unsigned Bits, ArrayRef<Registers> Narrow,
         llvm::function_ref<VectorUnit::Pair(ArrayRef<Node *>)> Widen);
  Registers direct(const Pack &P, Lanes In);
  Registers invariant(const Pack &P, unsigned Bits);
  Registers counted(const Pack &P, unsigned Bits);
  Registers binary(Op Opcode, unsigned Bits, const Registers &X,
                   const Registers &Y);
  unsigned registersFor(const Pack &P, unsigned Bits) const;

  // GatherMembers.cpp
  enum class Grouping : uint8_t {
    /// Like members together, each in the lanes where it ends up.
    InPlace,
    /// Like members together, with no lanes between.
    ByForm,
    Planes,
    /// As ByForm, for the wider values that the members are bytes of.
    Wholes,
  };
  Registers gather(ArrayRef<Member> Record, Grouping By, Route Way);

  // SelectOperations.cpp
  Registers operation(const Pack &P, Lanes In);
  Registers exactly(ArrayRef<Pack> Operands, unsigned Bits,
                    llvm::function_ref<Node *(ArrayRef<Node *>, bool)> Compute);
  Registers logic(Expr::Kind Which, ArrayRef<Pack> Operands, Lanes In);
  Registers signExtend(const Pack &P, const Pack &Operand, Lanes In);
  Registers shiftLanes(Op Opcode, const Registers &Values, const Pack &Amounts,
                       unsigned Bits);
  Registers choose(ArrayRef<Pack> Operands, Lanes In);
  Registers native(const Pack &P, const Expr *Leader, ArrayRef<Pack> Operands,
                   unsigned Bits);
  Registers resizeNative(const Pack &P, Node *Model, const Registers &From);

  // SelectFixedPoint.cpp
  Registers shiftRight(const Pack &Values, const Pack &Amounts, Lanes In);
  Registers shiftAsGiven(const Pack &Values, const Pack &Amounts, Lanes In);
  Registers highProduct(const Pack &Values, const Pack &Amounts, unsigned Bits,
                        FixedOp Which, bool Signed);
  Registers average(const Pack &Values, unsigned Bits, bool Signed);
  Registers clamp(const Pack &P, const Pack &Values, unsigned Bits,
                  bool Signed);
  Registers saturate(const Pack &Values, unsigned Bits, bool Signed);
  Registers absolute(const Pack &P, const Pack &Values, unsigned Bits);
  Registers fixed(FixedOp Which, unsigned Bits, bool Signed, const Pack &X,
                  const Pack &Y);

  // SelectSums.cpp
  Registers sum(const Pack &P, Lanes In);
  Registers sumAcross(const Expr *Sum);
  Registers addUp(ArrayRef<Pack> Columns, Lanes In);
  Registers multiply(const Pack &X, const Pack &Y, Lanes In);
  Registers factored(const SumTable &Table, Lanes In);
  Registers dots(ArrayRef<Pack> Columns, const Pack &Rest, DotForm Form,
                 bool Swapped, Lanes In, bool Clamps = false);

  /// For loads into planes.
  const Route Planar;
  std::map<std::tuple<Pack, unsigned, unsigned, unsigned>, Registers> Selected;
};

} // namespace recombine

#endif // RECOMBINE_RULES_LOOPS_PACKSELECTOR_H
