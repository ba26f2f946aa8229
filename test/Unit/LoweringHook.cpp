// The hook copies a vtable whose length no header gives.

#include "Plugin/LoweringHook.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Target/TargetMachine.h"
#include "gtest/gtest.h"
#include <fstream>

using namespace llvm;
using namespace recombine;

static bool isCode(const void *Pointer) {
  auto Address = reinterpret_cast<uintptr_t>(Pointer);
  std::ifstream Maps("/proc/self/maps");
  for (std::string Line; std::getline(Maps, Line);) {
    auto [Range, Rest] = StringRef(Line).split(' ');
    uintptr_t Begin = 0, End = 0;
    Range.split('-').first.getAsInteger(16, Begin);
    Range.split('-').second.getAsInteger(16, End);
    if (Begin <= Address && Address < End)
      return Rest[2] == 'x';
  }
  return false;
}

TEST(LoweringHook, CopiesExactlyTheWholeVtable) {
  InitializeAllTargets();
  InitializeAllTargetMCs();
  for (const char *Name :
       {"x86_64", "i686", "aarch64", "aarch64_be", "amdgcn"}) {
    SCOPED_TRACE(Name);
    Triple Arch(Name);
    std::string Problem;
    std::unique_ptr<TargetMachine> TM(
        TargetRegistry::lookupTarget(Arch, Problem)
            ->createTargetMachine(Arch, "", "", {}, std::nullopt));
    LLVMContext IR;
    Module M("", IR);
    auto *F = cast<Function>(
        M.getOrInsertFunction("f", Type::getVoidTy(IR)).getCallee());
    void *const *Table = *reinterpret_cast<void *const *const *>(
        TM->getSubtargetImpl(*F)->getTargetLowering());
    size_t Slots = LoweringHook::slotCount(Arch);
    EXPECT_TRUE(isCode(Table[Slots - 1]));
    EXPECT_FALSE(isCode(Table[Slots]));
  }
}
