// What a target tells the rules: what things cost, and how it would do them.

#ifndef RECOMBINE_CORE_TARGET_H
#define RECOMBINE_CORE_TARGET_H

#include "Core/Node.h"
#include "Core/RegisterFill.h"
#include "llvm/IR/ConstantRange.h"

namespace llvm {
class Module;
class TargetSubtargetInfo;
} // namespace llvm

namespace recombine {

struct Rule;
class VectorUnit;

/// In simple instructions. Always a multiple of 1/4, so that sums are exact.
using Cost = double;

/// What to keep low in the block at hand.
enum class Goal : uint8_t {
  Speed,
  /// Speed in a loop, outside which constants and stack frames are set up.
  LoopSpeed,
  Size,
};

/// The processor, as one function may use it.
struct Machine {
  const llvm::TargetSubtargetInfo &Subtarget;
  const llvm::Module &Unit;
  /// The widest fixed-length vector that fits one register; 0 if none does.
  unsigned VectorBits = 0;
  bool HasScalableVectors = false;
  bool BigEndian = false;
  bool GlobalISel = false;

  bool has(StringRef Feature) const;
  /// Whether a Load or Store can hold this offset in its instruction.
  bool isLegalOffset(Node *Access, int64_t Offset) const;
};

class Target {
public:
  explicit Target(const Machine &Host) : Host(Host) {}
  virtual ~Target() = default;

  const Machine &machine() const { return Host; }
  /// How many registers a value of this type fills.
  unsigned registersFor(ValueType Ty) const;

  /// The rules that only this target has.
  virtual ArrayRef<const Rule *> rules() const { return {}; }

  /// How many times longer than usual a rule may search without success.
  virtual unsigned patience() const { return 1; }

  /// False if LLVM might select the users of Old wrongly once vector steps
  /// compute it.
  virtual bool isSafeToReplace(Node * /*Old*/) const { return true; }
  /// The cost of N alone, or nothing if a recipe must not contain it.
  std::optional<Cost> cost(Node *N) const;
  /// Whether the instruction for User does the work of Operand as well.
  virtual bool absorbs(Node *User, Node *Operand) const = 0;
  /// Whether N, of the program, is part of a shape that LLVM selects as one
  /// instruction. Nothing is gained by replacing it.
  virtual bool isFused(Node * /*N*/) const { return false; }
  /// What the users of an extension lose once LLVM no longer sees it as one.
  virtual Cost costOfHiding(Node * /*Extension*/) const { return 0; }
  /// Whether a constant needs no memory.
  virtual bool isImmediate(Node *Constant) const = 0;
  /// The cost of fetching one that does.
  virtual Cost constantLoadCost() const = 0;
  /// How many tables of lane numbers a move fetches, which cost() leaves out.
  unsigned tablesFor(Node *N) const;
  /// The cost of computing an address in one block and keeping it for others.
  virtual Cost liveRegisterCost() const { return 1; }
  /// How much longer a vector instruction is than a typical one.
  virtual Cost vectorEncodingRatio() const { return 1; }

  /// Holds every lane of one of the target's intrinsics.
  virtual llvm::ConstantRange rangeOfIntrinsic(
      Node *N,
      llvm::function_ref<llvm::ConstantRange(Node *)> /*RangeOf*/) const {
    return llvm::ConstantRange::getFull(N->bits());
  }

  /// The number of fields that an intrinsic loads and separates, or 0.
  virtual unsigned deinterleavingLoadFactor(unsigned /*IntrinsicID*/) const {
    return 0;
  }

  /// Whether CodeGenPrepare turns a loop's extensions and truncations into
  /// table lookups, which the selector's rules cannot see through.
  virtual bool hidesResizesInLoops() const { return false; }

  /// Whether loops can be planned for it, and the instructions to plan them
  /// with.
  virtual bool hasVectorUnit() const { return false; }
  virtual std::unique_ptr<VectorUnit> vectorUnit(Graph &G,
                                                 unsigned Blocks) const;

  /// Which argument of an intrinsic is a bounds-checked offset into memory.
  virtual std::optional<unsigned>
  offsetArgument(unsigned /*IntrinsicID*/) const {
    return std::nullopt;
  }
  /// Whether two like accesses at these offsets from one base become one.
  virtual bool merges(Node * /*Access*/, int64_t /*Lower*/,
                      int64_t /*Higher*/) const {
    return false;
  }
  /// In cycles; nothing if the processor does not predict branches.
  virtual std::optional<Cost> mispredictionCost() const = 0;
  /// Value + Condition or Value - Condition by a carry, or null.
  virtual Node *stepByCarry(Op /*AddOrSub*/, Node * /*Value*/,
                            Node * /*Condition*/) const {
    return nullptr;
  }

  /// As Graph::shuffle, for sources that fill a register at the most.
  virtual Node *shuffle(ArrayRef<Node *> Sources, ArrayRef<int> Mask) const;
  /// Lanes Index, Index + Factor, ... in a way of the target's own, or null.
  virtual Node *separate(Node * /*Packed*/, unsigned /*Factor*/,
                         unsigned /*Index*/) const {
    return nullptr;
  }
  /// Opcode on each two neighbouring lanes, in one instruction; or null.
  virtual Node *combinePairs(Op /*Opcode*/, Node * /*Pairs*/) const {
    return nullptr;
  }
  /// Words made of the low bits of each Field's lanes, by instructions that do
  /// the Fields' clamping too; or null.
  virtual Node *packClamped(ArrayRef<Node *> /*Fields*/) const {
    return nullptr;
  }
  /// The even lanes, sign-extended over the odd ones, in one step; or null.
  virtual Node *signExtendLowHalves(Node * /*Halves*/) const { return nullptr; }
  /// Other ways to compute the Extract N, whose lane is not a constant.
  virtual SmallVector<Node *> readVariableLane(Node * /*N*/,
                                               Goal /*Aim*/) const {
    return {};
  }
  /// (On & Mask) | (Off & ~Mask) as one instruction, or null.
  virtual Node *selectBits(Node *Mask, Node *On, Node *Off) const = 0;
  /// Any function of three inputs as one instruction, or null. Bit
  /// 4a + 2b + c of Table is the result for input bits a, b and c.
  virtual Node *ternaryLogic(ArrayRef<Node *> /*Inputs*/,
                             uint8_t /*Table*/) const {
    return nullptr;
  }

protected:
  /// False for steps that LLVM is known to select wrongly or not at all.
  virtual bool isSafeToBuild(Node * /*N*/) const { return true; }
  /// For all that is neither a fixed-length vector move nor free everywhere.
  virtual std::optional<Cost> operationCost(Node *N) const = 0;
  struct FillCost {
    Cost Instructions;
    bool NeedsTable = false;
  };
  virtual FillCost fillCost(const RegisterFill &Fill) const = 0;

private:
  Machine Host;
};

} // namespace recombine

#endif // RECOMBINE_CORE_TARGET_H
