#include "Core/SelectionDAG/DAGProgram.h"
#include "llvm/CodeGen/Analysis.h"
#include "llvm/IR/Function.h"
#include "llvm/Support/KnownBits.h"

using namespace llvm;
using namespace recombine;

/// The result number that stands for all vector results of a node together.
static constexpr unsigned Whole = 1U << 16;

static constexpr Op translate(unsigned Opcode) {
  switch (Opcode) {
#define PLAIN_OP(Name, DAG, MIR)                                               \
  case ISD::DAG:                                                               \
    return Op::Name;
#include "Core/Ops.def"
  case ISD::POISON:
    return Op::Undef;
  case ISD::Constant:
  case ISD::ConstantFP:
    return Op::Constant;
  case ISD::TargetConstant:
    return Op::Immediate;
  case ISD::VSELECT:
    return Op::Select;
  case ISD::SETCC:
    return Op::Compare;
  case ISD::VECTOR_SHUFFLE:
    return Op::Shuffle;
  case ISD::EXTRACT_SUBVECTOR:
    return Op::Subvector;
  case ISD::VECTOR_DEINTERLEAVE:
    return Op::Deinterleave;
  case ISD::VECTOR_INTERLEAVE:
    return Op::Interleave;
  case ISD::PARTIAL_REDUCE_SMLA:
  case ISD::PARTIAL_REDUCE_UMLA:
  case ISD::VECREDUCE_ADD:
  case ISD::VECREDUCE_SMAX:
  case ISD::VECREDUCE_SMIN:
  case ISD::VECREDUCE_UMAX:
  case ISD::VECREDUCE_UMIN:
    return Op::Reduce;
  case ISD::VECREDUCE_OR:
    return Op::AnyActive;
  case ISD::VECTOR_FIND_LAST_ACTIVE:
    return Op::LastActive;
  case ISD::INTRINSIC_VOID:
    return Op::Store;
  case ISD::INTRINSIC_W_CHAIN:
  case ISD::LOAD:
    return Op::Load;
  case ISD::STORE:
    return Op::Store;
  case ISD::INTRINSIC_WO_CHAIN:
    return Op::Intrinsic;
  default:
    return Op::Opaque;
  }
}

const DAGOps recombine::OpsForDAG = [] {
  DAGOps Ops = {};
  for (unsigned Opcode = 0; Opcode != Ops.size(); ++Opcode)
    Ops[Opcode] = translate(Opcode);
  return Ops;
}();

ArrayRef<std::pair<Flag, unsigned>> recombine::dagFlagNames() {
  static constexpr std::pair<Flag, unsigned> Names[] = {
      {NoUnsignedWrap, SDNodeFlags::NoUnsignedWrap},
      {NoSignedWrap, SDNodeFlags::NoSignedWrap},
      {Exact, SDNodeFlags::Exact},
      {Disjoint, SDNodeFlags::Disjoint},
      {NonNegative, SDNodeFlags::NonNeg},
      {InBounds, SDNodeFlags::InBounds},
      {SameSign, SDNodeFlags::SameSign},
      {NoNaNs, SDNodeFlags::NoNaNs},
      {NoInfs, SDNodeFlags::NoInfs},
      {NoSignedZeros, SDNodeFlags::NoSignedZeros},
      {AllowReciprocal, SDNodeFlags::AllowReciprocal},
      {AllowContract, SDNodeFlags::AllowContract},
      {ApproxFunc, SDNodeFlags::ApproximateFuncs},
      {AllowReassoc, SDNodeFlags::AllowReassociation}};
  return Names;
}

static ValueType valueTypeOf(EVT VT) {
  if (VT == MVT::i32 || VT == MVT::i64)
    return ValueType::integer(VT == MVT::i32 ? 32 : 64);
  if (!VT.isInteger() && !VT.isFloatingPoint())
    return {};
  ValueType Ty;
  Ty.Bits = VT.getScalarSizeInBits();
  Ty.Scalable = VT.isScalableVector();
  Ty.Lanes = VT.isVector() ? VT.getVectorMinNumElements() : 0;
  if (!Ty.isReadable())
    return {};
  Ty.Element = VT.isInteger()                    ? ValueType::Int
               : VT.getScalarType() == MVT::bf16 ? ValueType::BFloat
                                                 : ValueType::Float;
  return Ty;
}

static std::optional<APInt> bitsOf(SDValue V) {
  if (auto *Int = dyn_cast<ConstantSDNode>(V); Int && !Int->isOpaque())
    return Int->getAPIntValue();
  if (auto *Float = dyn_cast<ConstantFPSDNode>(V))
    return Float->getValueAPF().bitcastToAPInt();
  return std::nullopt;
}

static bool describeConstant(SDValue V, Description &Into) {
  auto Take = [&](SDValue Lane) {
    std::optional<APInt> Bits = bitsOf(Lane);
    if (Bits)
      Into.ValueStorage.push_back(Bits->trunc(Into.Ty.Bits));
    return Bits.has_value();
  };
  if (Into.Ty.isVector() ? all_of(V->op_values(), Take) : Take(V))
    return true;
  Into.ValueStorage.clear();
  return false;
}

static CmpInst::Predicate predicateOf(SDValue SetCC) {
  ISD::CondCode Code = cast<CondCodeSDNode>(SetCC.getOperand(2))->get();
  if (SetCC.getOperand(0).getValueType().isInteger())
    return getICmpCondCode(Code);
  // Both enumerations spell a float relation with the same four bits. A fifth
  // says that NaNs do not occur, and then the ordered relation will do.
  return static_cast<CmpInst::Predicate>(std::to_underlying(Code) &
                                         CmpInst::FCMP_TRUE);
}

static void describeAccess(LSBaseSDNode *Access, Description &Into) {
  auto *Store = dyn_cast<StoreSDNode>(Access);
  SDValue Data = Store ? Store->getValue() : SDValue(Access, 0);
  Into.Ty = valueTypeOf(Data.getValueType());
  if (Access->isIndexed() || Into.Ty.Element == ValueType::Other)
    return;
  Into.Opcode = Store ? Op::Store : Op::Load;
  Into.Imm = Access->getAddressSpace();

  if (!Access->isSimple() || Access->isNonTemporal() ||
      Access->getMemoryVT() != Data.getValueType())
    Into.Flags |= SpecialAccess;
  Into.Operands.push_back(handleOf(Access->getBasePtr()));
  if (Store)
    Into.Operands.push_back(handleOf(Data));
}

/// Lanes that widen or narrow unseen, and selects of whole vectors, do not
/// mean what the recipe operation of the same name does.
static bool hasPlainMeaning(SDValue V) {
  EVT VT = V.getValueType();
  switch (V.getOpcode()) {
  case ISD::EXTRACT_VECTOR_ELT:
    return VT == V.getOperand(0).getValueType().getScalarType();
  case ISD::INSERT_VECTOR_ELT:
    return VT.getScalarType() == V.getOperand(1).getValueType();
  case ISD::BUILD_VECTOR:
  case ISD::SPLAT_VECTOR:
    return VT.getScalarType() == V.getOperand(0).getValueType();
  case ISD::INTRINSIC_VOID:
  case ISD::INTRINSIC_W_CHAIN:
    return false;
  case ISD::SETCC:
  case ISD::VECREDUCE_OR:
    return VT.getScalarType() == MVT::i1;
  case ISD::SELECT:
  case ISD::VSELECT: {
    EVT Condition = V.getOperand(0).getValueType();
    return Condition.getScalarType() == MVT::i1 &&
           Condition.isVector() == VT.isVector();
  }
  default:
    return true;
  }
}

bool DAGProgram::isBigEndian() const {
  return DAG.getDataLayout().isBigEndian();
}

unsigned DAGProgram::partsOf(const SDNode *N) const {
  unsigned Parts = 0;
  // A predicate may come between the intrinsic's number and the address.
  if (N->getOpcode() == ISD::INTRINSIC_W_CHAIN &&
      (N->getNumOperands() == 3 ||
       (N->getNumOperands() == 4 && isAllOnesOrAllOnesSplat(N->getOperand(2)))))
    Parts = T.deinterleavingLoadFactor(N->getConstantOperandVal(1));
  else if (N->getOpcode() == ISD::VECTOR_DEINTERLEAVE ||
           N->getOpcode() == ISD::VECTOR_INTERLEAVE)
    Parts = N->getNumValues();
  if (!Parts)
    return 0;
  ValueType Part = valueTypeOf(N->getValueType(0));
  return Part.isVector() && Part.Lanes * Parts <= ValueType::MaxLanes ? Parts
                                                                      : 0;
}

void DAGProgram::describeWhole(SDNode *N, Description &Into) const {
  Into.Ty = valueTypeOf(N->getValueType(0));
  Into.Ty.Lanes *= partsOf(N);
  if (N->getOpcode() == ISD::INTRINSIC_W_CHAIN) {
    Into.Opcode = Op::Load;
    Into.Flags = Deinterleaving;
    Into.Operands.push_back(handleOf(N->ops().back()));
    return;
  }
  Into.Opcode = opForDAG(N->getOpcode());
  append_range(Into.Operands, map_range(N->op_values(), handleOf));
}

void DAGProgram::describePart(SDValue V, Description &Into) const {
  bool IsSlice = V.getOpcode() == ISD::VECTOR_INTERLEAVE;
  Into.Opcode = IsSlice ? Op::Subvector : Op::Stride;
  Into.Imm = int64_t{V.getResNo()} * (IsSlice ? Into.Ty.Lanes : 1);
  Into.Operands.emplace_back(V.getNode(), Whole);
}

bool DAGProgram::describeCheckedAccess(SDNode *N, Description &Into) const {
  constexpr unsigned FirstArgument = 2;
  bool Stores = N->getOpcode() == ISD::INTRINSIC_VOID;
  if (!Stores && N->getOpcode() != ISD::INTRINSIC_W_CHAIN)
    return false;
  std::optional<unsigned> Offset =
      T.offsetArgument(N->getConstantOperandVal(1));
  if (!Offset)
    return false;
  SDValue Data = Stores ? N->getOperand(FirstArgument) : SDValue(N, 0);
  Into.describeCheckedAccess(Stores, valueTypeOf(Data.getValueType()),
                             handleOf(N->getOperand(FirstArgument + *Offset)));
  return true;
}

void DAGProgram::describe(Handle Value, Description &Into) {
  auto *N = static_cast<SDNode *>(Value.first);
  if (Value.second == Whole)
    return describeWhole(N, Into);
  if (auto *Access = dyn_cast<LSBaseSDNode>(N); Access && Value.second == 0)
    return describeAccess(Access, Into);

  if (Value.second == 0 && describeCheckedAccess(N, Into))
    return;

  SDValue V = valueOf(Value);
  Into.Ty = valueTypeOf(V.getValueType());
  if (Into.Ty.Element == ValueType::Other)
    return;

  if (partsOf(N))
    return describePart(V, Into);

  // CodeGenPrepare joins a subtraction and a comparison of the same values.
  if (V.getOpcode() == ISD::USUBO) {
    if (valueTypeOf(N->getValueType(0)).Element == ValueType::Other)
      return;
    Into.Opcode = V.getResNo() ? Op::Compare : Op::Sub;
    if (V.getResNo())
      Into.Imm = CmpInst::ICMP_ULT;
    return append_range(Into.Operands, map_range(N->op_values(), handleOf));
  }

  Op Opcode = opForDAG(V.getOpcode());
  constexpr OpSet MaybeConstant = {Op::Constant, Op::Build, Op::Splat};
  if (MaybeConstant.contains(Opcode) && describeConstant(V, Into)) {
    Into.Opcode = Op::Constant;
    return;
  }
  if (Opcode == Op::Opaque || Opcode == Op::Constant ||
      N->getNumValues() != 1 || !hasPlainMeaning(V))
    return;

  ArrayRef<SDUse> Operands = N->ops();
  switch (Opcode) {
  case Op::Immediate:
    Into.Imm = cast<ConstantSDNode>(N)->getSExtValue();
    break;
  case Op::Compare:
    Into.Imm = predicateOf(V);
    Operands = Operands.drop_back();
    break;
  case Op::Subvector:
    Into.Imm = static_cast<int64_t>(V.getConstantOperandVal(1));
    [[fallthrough]];
  case Op::FPTrunc:
    Operands = Operands.drop_back();
    break;
  case Op::Intrinsic:
    // Each lane's exceptions count there, and a node has no flag that says so.
    if (DAG.getMachineFunction().getFunction().hasFnAttribute(
            Attribute::StrictFP))
      return;
    Into.Imm = static_cast<int64_t>(V.getConstantOperandVal(0));
    Operands = Operands.drop_front();
    break;
  case Op::Shuffle:
    append_range(Into.MaskStorage, cast<ShuffleVectorSDNode>(N)->getMask());
    break;
  default:
    break;
  }
  if (any_of(Operands, [](const SDUse &Operand) {
        return valueTypeOf(Operand.getValueType()).Element == ValueType::Other;
      }))
    return;

  Into.Opcode = Opcode;
  append_range(Into.Operands, map_range(Operands, handleOf));
  if (N->getFlags() == SDNodeFlags())
    return;
  for (auto [Ours, Theirs] : dagFlagNames())
    if (!((N->getFlags() & Theirs) == SDNodeFlags()))
      Into.Flags |= Ours;
}

void DAGProgram::findUsers(Handle Value, SmallVectorImpl<Handle> &Users) {
  auto *N = static_cast<SDNode *>(Value.first);
  if (Value.second == Whole) {
    for (unsigned Part = 0, Parts = partsOf(N); Part != Parts; ++Part)
      if (N->hasAnyUseOfValue(Part))
        Users.emplace_back(N, Part);
    return;
  }
  for (SDUse &Use : N->uses()) {
    if (Users.size() >= Node::MaxUses)
      break;
    if (Use.getResNo() != Value.second)
      continue;
    SDNode *User = Use.getUser();
    if (User->getOpcode() != ISD::USUBO) {
      Users.emplace_back(User, partsOf(User) ? Whole : 0);
      continue;
    }
    for (unsigned Result : {0, 1})
      if (User->hasAnyUseOfValue(Result))
        Users.emplace_back(User, Result);
  }
}

KnownBits DAGProgram::knownBits(Handle Value) {
  return DAG.computeKnownBits(valueOf(Value));
}

ConstantRange DAGProgram::range(Handle Value) {
  return rangeFrom(knownBits(Value), DAG.ComputeNumSignBits(valueOf(Value)));
}

bool DAGProgram::isWellDefined(Handle Value) {
  // A register holds definite bits, whatever the IR said of them.
  SDValue V = valueOf(Value);
  return V.getOpcode() == ISD::CopyFromReg ||
         DAG.isGuaranteedNotToBeUndefOrPoison(V);
}

bool DAGProgram::precedes(Handle A, Handle B) {
  return static_cast<SDNode *>(A.first)->getIROrder() <=
         static_cast<SDNode *>(B.first)->getIROrder();
}

Handle DAGProgram::memoryState(Handle Load) {
  return handleOf(static_cast<SDNode *>(Load.first)->getOperand(0));
}

void DAGProgram::findConcurrentLoads(Handle Load,
                                     SmallVectorImpl<Handle> &Loads) {
  SmallVector<Handle> Users;
  findUsers(memoryState(Load), Users);
  copy_if(Users, std::back_inserter(Loads), [](Handle User) {
    return isa<MemSDNode>(static_cast<SDNode *>(User.first));
  });
}
