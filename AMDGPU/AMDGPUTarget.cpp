#include "AMDGPU/AMDGPUTarget.h"
#include "Core/Facts.h"
#include "Rules/Common/Gather.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace llvm;
using namespace recombine;

AMDGPUTarget::AMDGPUTarget(const Machine &Host)
    : Target(Host), HasPackedMath(Host.has("vop3p")),
      HasPermute(Host.has("gfx8-insts")), HasSubwordOperands(Host.has("sdwa")),
      HasHalfRegisters(Host.has("real-true16")) {}

ArrayRef<const Rule *> AMDGPUTarget::rules() const {
  static const Rule *const Own[] = {&AddressUniform};
  return Own;
}

bool AMDGPUTarget::isSafeToBuild(Node *N) const {
  // GlobalISel turns this cast into a copy between types, which is invalid MIR.
  if (machine().GlobalISel && HasHalfRegisters && N->is(Op::Bitcast) &&
      N->bits() == 8 && N->operand(0)->bits() == 16 &&
      N->operand(0)->Ty.isVector())
    return false;
  // A variable lane becomes a chain of selects. Undefined lanes turn that into
  // a chain of freezes, on which LLVM's combiner can recurse without end:
  // https://github.com/llvm/llvm-project/issues/198094
  return !N->is(Op::Extract) || N->constantLane() ||
         none_of(Recipe{{nullptr, N}}.steps(), [](Node *Step) {
           return Step->is(Op::Shuffle) && is_contained(Step->Mask, -1);
         });
}

/// Packed arithmetic, v_perm and v_bfi would drag a uniform value there.
static bool isInVectorUnit(Node *N) { return !isUniform(N); }

std::optional<unsigned>
AMDGPUTarget::offsetArgument(unsigned IntrinsicID) const {
  switch (IntrinsicID) {
  case Intrinsic::amdgcn_raw_buffer_load:
  case Intrinsic::amdgcn_raw_ptr_buffer_load:
    return 1;
  case Intrinsic::amdgcn_raw_buffer_store:
  case Intrinsic::amdgcn_raw_ptr_buffer_store:
    return 2;
  default:
    return std::nullopt;
  }
}

/// ds_read2 takes any two nearby words; other accesses grow by their
/// neighbours.
bool AMDGPUTarget::merges(Node *Access, int64_t Lower, int64_t Higher) const {
  int64_t Bytes = Access->Ty.bytes();
  if (Bytes != 4 && Bytes != 8)
    return false;
  if (Access->Imm != AMDGPUAS::LOCAL_ADDRESS)
    return Higher - Lower == Bytes;
  auto Reaches = [&](int64_t Step) {
    return Lower % Step == 0 && Higher % Step == 0 && isUInt<8>(Higher / Step);
  };
  return Lower != Higher && (Reaches(Bytes) || Reaches(64 * Bytes));
}

/// LLVM does this for 32 bits, but widens the condition first for 64.
Node *AMDGPUTarget::stepByCarry(Op AddOrSub, Node *Value,
                                Node *Condition) const {
  if (Value->bits() != 64 || !isInVectorUnit(Condition))
    return nullptr;
  Graph &G = Value->graph();
  Node *Halves = G.bitcastToLanes(Value, RegisterBits);
  ValueType Word = Halves->Ty.scalar();
  Op Step = AddOrSub == Op::Add ? Op::AddCarry : Op::SubBorrow;
  Node *Zero = G.constant(Word, 0);
  Node *Low = G.make(Step, Word, {G.extract(Halves, 0U), Zero, Condition});
  Node *High = G.make(
      Step, Word,
      {G.extract(Halves, 1), Zero, G.make(Op::CarryOut, Condition->Ty, Low)});
  return G.bitcast(G.make(Op::Build, Halves->Ty, {Low, High}), Value->Ty);
}

/// LLVM keeps each lane of a vector of bytes in a register of its own.
Node *AMDGPUTarget::shuffle(ArrayRef<Node *> Sources,
                            ArrayRef<int> Mask) const {
  ValueType Ty = Sources[0]->Ty;
  constexpr unsigned Bytes = RegisterBits / 8;
  if (!HasPermute || Ty.Bits != 8 || Ty.Lanes != Bytes ||
      Mask.size() != Bytes ||
      none_of(Sources, [&](Node *N) { return isInVectorUnit(N); }))
    return Target::shuffle(Sources, Mask);

  Graph &G = Sources[0]->graph();
  uint64_t Selector = 0;
  for (int Lane : reverse(Mask))
    Selector = Selector << 8 | std::max(Lane, 0);
  Node *Low = G.bitcastToLanes(Sources.front(), RegisterBits);
  Node *High = G.bitcastToLanes(Sources.back(), RegisterBits);
  return G.bitcast(G.intrinsic(Intrinsic::amdgcn_perm, Low->Ty,
                               {High, Low, G.constant(Low->Ty, Selector)}),
                   Ty);
}

/// LLVM would take an operation under an extract apart again; this it leaves.
SmallVector<Node *> AMDGPUTarget::readVariableLane(Node *N,
                                                   Goal /*Aim*/) const {
  Graph &G = N->graph();
  Node *Vector = N->operand(0);
  unsigned Bits = Vector->Ty.totalBits();
  if (N->bits() >= RegisterBits || (Bits != 32 && Bits != 64))
    return {};
  Node *Amount =
      G.binary(Op::Shl, G.resize(N->operand(1), RegisterBits, Op::ZExt),
               Log2_32(N->bits()));
  Node *Lowest = G.binary(Op::LShr, G.bitcastToLanes(Vector, Bits), Amount);
  return {G.bitcast(G.resize(Lowest, N->bits()), N->Ty)};
}

Node *AMDGPUTarget::selectBits(Node *Mask, Node *On, Node *Off) const {
  Graph &G = On->graph();
  ValueType Ty = On->Ty;
  if (machine().GlobalISel || !Mask->isAny(LogicOps | OpSet{Op::Constant}) ||
      Ty.totalBits() % RegisterBits || Ty.Bits > RegisterBits ||
      !isPowerOf2_32(Ty.totalBits()) ||
      (!isInVectorUnit(On) && !isInVectorUnit(Off)))
    return nullptr;
  SmallVector<Node *, 3> Words;
  for (Node *Input : {Mask, On, Off})
    Words.push_back(G.bitcastToLanes(Input, RegisterBits));
  auto Insert = [&](ArrayRef<Node *> Operands) {
    return G.targetNode("AMDGPUISD::BFI", Operands[0]->Ty, Operands);
  };
  if (Ty.totalBits() == RegisterBits)
    return G.bitcast(Insert(Words), Ty);
  SmallVector<Node *> Results;
  for (unsigned I = 0; I != Words[0]->lanes(); ++I)
    Results.push_back(Insert({G.extract(Words[0], I), G.extract(Words[1], I),
                              G.extract(Words[2], I)}));
  return G.bitcast(G.make(Op::Build, Words[0]->Ty, Results), Ty);
}
