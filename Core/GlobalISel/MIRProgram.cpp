#include "Core/GlobalISel/MIRProgram.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"

using namespace llvm;
using namespace recombine;

/// The result number that stands for the memory after an instruction; the next
/// one stands for the memory at the start of the block.
static constexpr unsigned MemoryAfter = 1U << 16;

Op recombine::opForMIR(unsigned Opcode) {
  switch (Opcode) {
#define PLAIN_OP(Name, DAG, MIR)                                               \
  case TargetOpcode::MIR:                                                      \
    return Op::Name;
#include "Core/Ops.def"
  case TargetOpcode::G_CONSTANT:
  case TargetOpcode::G_FCONSTANT:
    return Op::Constant;
  case TargetOpcode::G_ICMP:
  case TargetOpcode::G_FCMP:
    return Op::Compare;
  case TargetOpcode::G_SHUFFLE_VECTOR:
    return Op::Shuffle;
  case TargetOpcode::G_EXTRACT_SUBVECTOR:
  case TargetOpcode::G_UNMERGE_VALUES:
    return Op::Subvector;
  case TargetOpcode::G_VECREDUCE_ADD:
  case TargetOpcode::G_VECREDUCE_SMAX:
  case TargetOpcode::G_VECREDUCE_SMIN:
  case TargetOpcode::G_VECREDUCE_UMAX:
  case TargetOpcode::G_VECREDUCE_UMIN:
    return Op::Reduce;
  case TargetOpcode::G_INTRINSIC_W_SIDE_EFFECTS:
  case TargetOpcode::G_LOAD:
    return Op::Load;
  case TargetOpcode::G_STORE:
    return Op::Store;
  default:
    return Op::Opaque;
  }
}

ArrayRef<std::pair<Flag, unsigned>> recombine::mirFlagNames() {
  static constexpr std::pair<Flag, unsigned> Names[] = {
      {NoUnsignedWrap, MachineInstr::NoUWrap},
      {NoSignedWrap, MachineInstr::NoSWrap},
      {Exact, MachineInstr::IsExact},
      {Disjoint, MachineInstr::Disjoint},
      {NonNegative, MachineInstr::NonNeg},
      {InBounds, MachineInstr::InBounds},
      {SameSign, MachineInstr::SameSign},
      {NoNaNs, MachineInstr::FmNoNans},
      {NoInfs, MachineInstr::FmNoInfs},
      {NoSignedZeros, MachineInstr::FmNsz},
      {AllowReciprocal, MachineInstr::FmArcp},
      {AllowContract, MachineInstr::FmContract},
      {ApproxFunc, MachineInstr::FmAfn},
      {AllowReassoc, MachineInstr::FmReassoc}};
  return Names;
}

static ValueType valueTypeOf(LLT Type) {
  if (!Type.isValid() || Type.isPointerVector() || Type.isScalable() ||
      Type.getScalarSizeInBits() > ValueType::MaxBits)
    return {};
  unsigned Lanes = Type.isVector() ? Type.getNumElements() : 0;
  if (Lanes > ValueType::MaxLanes)
    return {};
  return {Type.isPointer() ? ValueType::Pointer : ValueType::Int, false,
          Type.getScalarSizeInBits(), Lanes};
}

bool MIRProgram::isBigEndian() const {
  return Block.getParent()->getDataLayout().isBigEndian();
}

Handle MIRProgram::handleOf(Register Reg) const {
  MachineOperand *Definition = MRI.getOneDef(getSrcRegIgnoringCopies(Reg, MRI));
  return {Definition->getParent(), Definition->getOperandNo()};
}

bool MIRProgram::describeConstant(MachineInstr &MI, Description &Into) const {
  auto Take = [&](const MachineOperand &Lane) {
    const MachineInstr &Source = *MRI.getVRegDef(Lane.getReg());
    if (opForMIR(Source.getOpcode()) != Op::Constant)
      return false;
    const MachineOperand &Value = Source.getOperand(1);
    Into.ValueStorage.push_back(
        Value.isCImm() ? Value.getCImm()->getValue()
                       : Value.getFPImm()->getValueAPF().bitcastToAPInt());
    return true;
  };
  if (isa<GBuildVector>(MI) ? all_of(MI.uses(), Take) : Take(MI.getOperand(0)))
    return true;
  Into.ValueStorage.clear();
  return false;
}

bool MIRProgram::describeCheckedAccess(MachineInstr &MI,
                                       Description &Into) const {
  auto *Call = dyn_cast<GIntrinsic>(&MI);
  std::optional<unsigned> Offset =
      Call ? T.offsetArgument(Call->getIntrinsicID()) : std::nullopt;
  if (!Offset || MI.getParent() != &Block)
    return false;
  unsigned Results = MI.getNumExplicitDefs();
  Register Data = MI.getOperand(Results ? 0 : 1).getReg();
  Into.describeCheckedAccess(
      !Results, valueTypeOf(MRI.getType(Data)),
      handleOf(MI.getOperand(Results + 1 + *Offset).getReg()));
  return true;
}

void MIRProgram::describe(Handle Value, Description &Into) {
  MachineInstr &MI = instructionOf(Value);
  if (Value.second == 0 && describeCheckedAccess(MI, Into))
    return;
  if (Value.second >= MI.getNumOperands() ||
      !MI.getOperand(Value.second).isReg())
    return;
  Into.Ty = valueTypeOf(MRI.getType(registerOf(Value)));
  Op Opcode = opForMIR(MI.getOpcode());
  if (Into.Ty.Element == ValueType::Other || Opcode == Op::Opaque ||
      isa<GIntrinsic>(MI))
    return;
  if (describeConstant(MI, Into)) {
    Into.Opcode = Op::Constant;
    return;
  }
  // As in a SelectionDAG, other blocks are closed: a recipe that reached into
  // them could pull their work into a loop.
  if (MI.getParent() != &Block && Opcode != Op::Undef)
    return;

  SmallVector<Register, 4> Operands;
  for (const MachineOperand &Operand : MI.uses())
    if (Operand.isReg())
      Operands.push_back(Operand.getReg());
  if (any_of(Operands, [&](Register Reg) {
        return valueTypeOf(MRI.getType(Reg)).Element == ValueType::Other;
      }))
    return;
  auto IsVector = [&](unsigned I) {
    return MRI.getType(Operands[I]).isVector();
  };

  switch (Opcode) {
  case Op::Load:
  case Op::Store: {
    auto &Access = cast<GLoadStore>(MI);
    std::reverse(Operands.begin(), Operands.end());
    Into.Imm = Access.getMMO().getAddrSpace();
    if (!Access.isSimple() || Access.getMMO().isNonTemporal() ||
        Access.getMemSizeInBits() != Into.Ty.totalBits())
      Into.Flags = SpecialAccess;
    break;
  }
  case Op::Compare:
    Into.Imm = MI.getOperand(1).getPredicate();
    break;
  case Op::Select:
    if (IsVector(0) != Into.Ty.isVector())
      return;
    break;
  case Op::Shuffle:
    if (!IsVector(0) || !Into.Ty.isVector())
      return;
    append_range(Into.MaskStorage, cast<GShuffleVector>(MI).getMask());
    break;
  case Op::Subvector:
    if (!Into.Ty.isVector() ||
        MRI.getType(Operands[0]).getScalarSizeInBits() != Into.Ty.Bits)
      return;
    Into.Imm = isa<GUnmerge>(MI) ? int64_t{Value.second} * Into.Ty.Lanes
                                 : MI.getOperand(2).getImm();
    break;
  default:
    break;
  }

  Into.Opcode = Opcode;
  for (Register Reg : Operands)
    Into.Operands.push_back(handleOf(Reg));
  for (auto [Ours, Theirs] : mirFlagNames())
    if (MI.getFlags() & Theirs)
      Into.Flags |= Ours;
}

void MIRProgram::findUsers(Handle Value, SmallVectorImpl<Handle> &Users) {
  // A store or a branch has a node, but no result.
  if (Value.second >= instructionOf(Value).getNumExplicitDefs())
    return;
  for (MachineOperand &Use : MRI.use_nodbg_operands(registerOf(Value))) {
    if (Users.size() >= Node::MaxUses)
      break;
    MachineInstr *User = Use.getParent();
    if (User->isCopy() && MRI.getType(User->getOperand(0).getReg()).isValid())
      findUsers({User, 0}, Users);
    else
      Users.emplace_back(User, 0);
  }
}

KnownBits MIRProgram::knownBits(Handle Value) {
  return Known.getKnownBits(registerOf(Value));
}

ConstantRange MIRProgram::range(Handle Value) {
  return rangeFrom(knownBits(Value),
                   Known.computeNumSignBits(registerOf(Value)));
}

bool MIRProgram::isWellDefined(Handle Value) {
  // A register holds definite bits, whatever the IR said of them.
  MachineInstr &MI = instructionOf(Value);
  return (MI.isCopy() && MI.getOperand(1).getReg().isPhysical()) ||
         isGuaranteedNotToBeUndefOrPoison(registerOf(Value), MRI);
}

const MIRProgram::Place *MIRProgram::placeOf(MachineInstr *Wanted) {
  if (Places.empty()) {
    MachineInstr *LastWrite = nullptr;
    unsigned Position = 0;
    for (MachineInstr &MI : Block) {
      Places[&MI] = {Position++, LastWrite};
      if (MI.isLoadFoldBarrier() || MI.hasOrderedMemoryRef())
        LastWrite = &MI;
    }
  }
  auto Found = Places.find(Wanted);
  return Found == Places.end() ? nullptr : &Found->second;
}

std::pair<unsigned, int> MIRProgram::positionOf(Handle Value) {
  int Distance = 0;
  for (MachineInstr *MI = &instructionOf(Value); MI;
       MI = MI->getNextNode(), --Distance)
    if (const Place *Known = placeOf(MI))
      return {Known->Position, Distance};
  return {UINT_MAX, Distance};
}

bool MIRProgram::precedes(Handle A, Handle B) {
  return positionOf(A) <= positionOf(B);
}

bool MIRProgram::isAvailable(Handle Value, Handle At) {
  return instructionOf(Value).getParent() != &Block ||
         positionOf(Value) < positionOf(At);
}

Handle MIRProgram::memoryState(Handle Load) {
  const Place *Info = placeOf(&instructionOf(Load));
  if (!Info)
    return {Load.first, MemoryAfter};
  return Info->LastWrite ? Handle(Info->LastWrite, MemoryAfter)
                         : Handle(&Block.front(), MemoryAfter + 1);
}

void MIRProgram::findConcurrentLoads(Handle Load,
                                     SmallVectorImpl<Handle> &Loads) {
  Handle State = memoryState(Load);
  auto Collect = [&](auto Begin, auto End) {
    unsigned Visited = 0;
    for (MachineInstr &MI : instructionsWithoutDebug(Begin, End)) {
      if (++Visited == Node::MaxUses)
        return;
      if (!isa<GLoad>(MI))
        continue;
      if (memoryState({&MI, 0}) != State)
        return;
      Loads.emplace_back(&MI, 0);
    }
  };
  MachineBasicBlock::iterator Start = instructionOf(Load);
  Collect(Start, Block.end());
  Collect(Start.getReverse(), Block.rend());
}
