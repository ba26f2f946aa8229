#include "Plugin/Trial/Copy.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Analysis/AliasAnalysis.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Bitcode/BitcodeReader.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;
using namespace recombine;

/// Leaves what bears on the code that is selected. Other metadata may name
/// globals, and the intrinsics here rest on globals or state that no
/// instruction shows.
static void dropExtras(Function &F) {
  for (Attribute::AttrKind Guard :
       {Attribute::StackProtect, Attribute::StackProtectStrong,
        Attribute::StackProtectReq, Attribute::SafeStack})
    F.removeFnAttr(Guard);
  static constexpr unsigned Kept[] = {
      LLVMContext::MD_tbaa,         LLVMContext::MD_prof,
      LLVMContext::MD_fpmath,       LLVMContext::MD_range,
      LLVMContext::MD_alias_scope,  LLVMContext::MD_noalias,
      LLVMContext::MD_nontemporal,  LLVMContext::MD_loop,
      LLVMContext::MD_access_group, LLVMContext::MD_noalias_addrspace};
  for (Instruction &I : make_early_inc_range(instructions(F))) {
    I.eraseMetadataIf([](unsigned Kind, MDNode *Note) {
      return Note->getNumOperands() && !is_contained(Kept, Kind);
    });
    auto *Call = dyn_cast<IntrinsicInst>(&I);
    if (Call && is_contained({Intrinsic::stackguard, Intrinsic::stackprotector,
                              Intrinsic::eh_exceptioncode,
                              Intrinsic::eh_exceptionpointer},
                             Call->getIntrinsicID())) {
      if (!I.use_empty())
        I.replaceAllUsesWith(Constant::getNullValue(I.getType()));
      I.eraseFromParent();
    }
  }
}

namespace {

/// Builds the copy in a module of its own, still in the original's context.
class Copier final : ValueMaterializer {
public:
  Copier(const Function &Original, FunctionType *Signature)
      : Original(Original), M("trial", Original.getContext()),
        F(*Function::Create(Signature, GlobalValue::ExternalLinkage,
                            Original.getAddressSpace(),
                            Original.getName() + ".trial", &M)) {
    const Module &From = *Original.getParent();
    M.setTargetTriple(From.getTargetTriple());
    M.setDataLayout(From.getDataLayout());
    SmallVector<Module::ModuleFlagEntry> Flags;
    From.getModuleFlagsMetadata(Flags);
    // The others hold profiles, and would bring in all that those name.
    for (auto [Merging, Key, Value] : Flags)
      if ((isa<MDString>(Value) || mdconst::hasa<ConstantInt>(Value)) &&
          Key->getString() != "Debug Info Version")
        M.addModuleFlag(Merging, Key->getString(), Value);
    // Erlang's prologues are made from these.
    if (const NamedMDNode *Literals = From.getNamedMetadata("hipe.literals"))
      for (const MDNode *Each : Literals->operands())
        M.getOrInsertNamedMetadata("hipe.literals")
            ->addOperand(const_cast<MDNode *>(Each));
  }

  void copy(const BasicBlock &Block) {
    Copies[&Block] = CloneBasicBlock(&Block, Copies, "", &F);
  }

  void write(SmallVectorImpl<char> &Into) {
    // Debug records would bring in all that they describe.
    stripDebugInfo(F);
    RemapFunction(F, Copies, RF_NoModuleLevelChanges | RF_IgnoreMissingLocals,
                  nullptr, this);
    dropExtras(F);
    BitcodeWriter Writer(Into);
    Writer.writeModule(M);
    Writer.writeStrtab();
  }

  const Function &Original;
  Module M;
  Function &F;
  ValueToValueMapTy Copies;

private:
  Value *materialize(Value *V) override {
    if (auto *Label = dyn_cast<BlockAddress>(V)) {
      Value *Block = Copies.lookup(Label->getBasicBlock());
      return Block ? BlockAddress::get(cast<BasicBlock>(Block))
                   : Constant::getNullValue(V->getType());
    }
    auto *Global = dyn_cast<GlobalValue>(V);
    if (!Global)
      return nullptr;
    GlobalValue *Declared = declare(*Global);
    Declared->setDSOLocal(Global->isDSOLocal());
    return Declared;
  }

  GlobalValue *declare(const GlobalValue &Global) {
    if (auto *Signature = dyn_cast<FunctionType>(Global.getValueType())) {
      Function *Callee =
          Function::Create(Signature, GlobalValue::ExternalLinkage,
                           Global.getAddressSpace(), Global.getName(), &M);
      if (const auto *Model = dyn_cast<Function>(&Global)) {
        Callee->setCallingConv(Model->getCallingConv());
        Callee->setAttributes(Model->getAttributes());
      }
      return Callee;
    }
    // Not thread-local, for that may be emulated by way of further globals.
    auto *Variable = new GlobalVariable(
        M, Global.getValueType(), /*isConstant=*/false,
        GlobalValue::ExternalLinkage, nullptr, Global.getName(), nullptr,
        GlobalValue::NotThreadLocal, Global.getAddressSpace());
    if (const auto *Model = dyn_cast<GlobalVariable>(&Global)) {
      Variable->setConstant(Model->isConstant());
      Variable->setAlignment(Model->getAlign());
      // This is how a GPU's shared memory is defined and placed.
      if (Model->hasInitializer() && isa<UndefValue>(Model->getInitializer()))
        Variable->setInitializer(PoisonValue::get(Model->getValueType()));
      // What a small table holds decides how it is looked up.
      constexpr unsigned SmallTable = 4096;
      if (Model->isConstant() && Model->hasDefinitiveInitializer() &&
          !Model->getInitializer()->needsRelocation() &&
          M.getDataLayout().getTypeAllocSize(Model->getValueType()) <=
              SmallTable)
        Variable->setInitializer(
            const_cast<Constant *>(Model->getInitializer()));
      // LLVM may know that no pointer leads to such a table.
      if (Model->isConstant() && Model->hasLocalLinkage()) {
        Variable->setExternallyInitialized(!Variable->hasInitializer());
        if (!Variable->hasInitializer())
          Variable->setInitializer(
              Constant::getNullValue(Model->getValueType()));
        Variable->setLinkage(GlobalValue::InternalLinkage);
      }
      Variable->setMetadata(
          LLVMContext::MD_absolute_symbol,
          Model->getMetadata(LLVMContext::MD_absolute_symbol));
    }
    return Variable;
  }
};

/// What a loop takes from outside. The last steps that compute it come along,
/// since they show ranges, and which pointers lie in one object.
struct Inputs {
  static constexpr unsigned MaxDepth = 6;

  SetVector<Value *> Arguments;
  /// Operands first.
  SetVector<Instruction *> Steps;
  /// Pointers at an unknown offset into the second one.
  SmallVector<std::pair<Value *, Value *>> Derived;

  void add(Value *V, unsigned Depth = 0) {
    auto *I = dyn_cast<Instruction>(V);
    if (!isa<Instruction, Argument>(V) || Arguments.contains(V) ||
        Steps.contains(I))
      return;
    if (I && Depth != MaxDepth &&
        isa<GetElementPtrInst, CastInst, BinaryOperator, MinMaxIntrinsic,
            LoadInst>(I)) {
      for (Value *Operand : I->operand_values())
        add(Operand, Depth + 1);
      Steps.insert(I);
      return;
    }
    Arguments.insert(V);
    if (!V->getType()->isPointerTy())
      return;
    auto *Object = const_cast<Value *>(getUnderlyingObjectAggressive(V));
    if (Object != V && isIdentifiedFunctionLocal(Object) &&
        Object->getType() == V->getType()) {
      Arguments.insert(Object);
      Derived.emplace_back(V, Object);
    }
  }
};

} // namespace

Copy::Copy(const Function &F) {
  Copier Into(F, F.getFunctionType());
  Into.F.setCallingConv(F.getCallingConv());
  Into.F.setAttributes(F.getAttributes());
  if (F.hasPersonalityFn())
    Into.F.setPersonalityFn(F.getPersonalityFn());
  if (F.hasGC())
    Into.F.setGC(F.getGC());
  // A GPU kernel's size of workgroup, and its number.
  SmallVector<std::pair<unsigned, MDNode *>> Notes;
  F.getAllMetadata(Notes);
  for (auto [Kind, Note] : Notes)
    if (all_of(Note->operands(), [](const MDOperand &Each) {
          return mdconst::dyn_extract_or_null<ConstantInt>(Each);
        }))
      Into.F.addMetadata(Kind, *Note);
  for (auto [Old, New] : zip(F.args(), Into.F.args()))
    Into.Copies[&Old] = &New;
  for (const BasicBlock &Block : F)
    Into.copy(Block);
  Into.write(Bitcode);
}

Copy::Copy(const Loop &L) {
  const Function &F = *L.getHeader()->getParent();
  Inputs Outside;
  SmallVector<Instruction *> Results;
  for (BasicBlock *Block : L.blocks())
    for (Instruction &I : *Block) {
      for (Value *Operand : I.operand_values())
        if (L.isLoopInvariant(Operand))
          Outside.add(Operand);
      if (any_of(I.users(),
                 [&](User *By) { return !L.contains(cast<Instruction>(By)); }))
        Results.push_back(&I);
    }

  IRBuilder<> B(F.getContext());
  Copier Into(
      F, FunctionType::get(B.getVoidTy(),
                           map_to_vector(Outside.Arguments,
                                         [](Value *V) { return V->getType(); }),
                           /*isVarArg=*/false));
  for (Attribute Each : F.getAttributes().getFnAttrs())
    if (Each.isStringAttribute() || Each.hasAttribute(Attribute::VScaleRange) ||
        Each.hasAttribute(Attribute::MustProgress))
      Into.F.addFnAttr(Each);
  for (auto [Old, New] : zip(Outside.Arguments, Into.F.args())) {
    Into.Copies[Old] = &New;
    if (Old->getType()->isPointerTy() && isIdentifiedFunctionLocal(Old))
      New.addAttr(Attribute::NoAlias);
    if (auto *Given = dyn_cast<Argument>(Old))
      for (Attribute::AttrKind Fact :
           {Attribute::ReadOnly, Attribute::Alignment,
            Attribute::Dereferenceable, Attribute::Range})
        if (Given->hasAttribute(Fact))
          New.addAttr(Given->getAttribute(Fact));
  }

  auto AddBlock = [&](BasicBlock *Original) {
    B.SetInsertPoint(BasicBlock::Create(F.getContext(), "", &Into.F));
    Into.Copies[Original] = B.GetInsertBlock();
  };
  AddBlock(L.getLoopPreheader());
  for (auto [Pointer, Object] : Outside.Derived)
    Into.Copies[Pointer] =
        B.CreatePtrAdd(Into.Copies[Object],
                       B.CreatePtrToInt(Into.Copies[Pointer], B.getInt64Ty()));
  for (Instruction *Step : Outside.Steps)
    Into.Copies[Step] = B.Insert(Step->clone());
  B.CreateBr(L.getHeader());
  for (BasicBlock *Block : L.blocks())
    Into.copy(*Block);
  AddBlock(L.getUniqueExitBlock());
  for (Instruction *Result : Results)
    B.CreateStore(Result, B.CreateIntToPtr(B.getInt64(1), B.getPtrTy()),
                  /*isVolatile=*/true);
  B.CreateRetVoid();
  Into.write(Bitcode);
}

std::unique_ptr<Module> Copy::read(LLVMContext &Into, Side For) const {
  std::unique_ptr<Module> M =
      expectedToOptional(
          parseBitcodeFile(
              MemoryBufferRef(StringRef(Bitcode.data(), Bitcode.size()), ""),
              Into))
          .value_or(nullptr);
  if (M)
    takeSide(*M->begin(), For);
  return M;
}
