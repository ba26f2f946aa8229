// Refuses to load where the plugin would crash. This runs ahead of every other
// initializer, as those already use LLVM's classes and register options.

#include "llvm-c/Core.h"
#include "llvm/Config/llvm-config.h"
#include <cstdio>
#include <cstdlib>
#include <dlfcn.h>

static void fail() { std::_Exit(EXIT_FAILURE); }

static const char *libraryOf(const void *Symbol) {
  Dl_info Info;
  return dladdr(Symbol, &Info) ? Info.dli_fname : "?";
}

/// Exported, so that a later copy of the plugin can find this one.
extern "C" [[gnu::visibility("default")]] bool RecombineIsLoaded;
bool RecombineIsLoaded = false;

[[gnu::constructor(101)]] static void guardLoading() {
  // The reference is weak, and this function came with LLVM 16.
  auto *volatile GetVersion = &LLVMGetVersion;
  if (!GetVersion) {
    std::fprintf(
        stderr, "error: Recombine needs LLVM %d.%d, but this is an older one\n",
        LLVM_VERSION_MAJOR, LLVM_VERSION_MINOR);
    fail();
  }
  unsigned Major = 0, Minor = 0, Patch = 0;
  GetVersion(&Major, &Minor, &Patch);
  if (Major != LLVM_VERSION_MAJOR || Minor != LLVM_VERSION_MINOR) {
    std::fprintf(stderr,
                 "error: Recombine needs LLVM %d.%d, but this is %u.%u.%u\n",
                 LLVM_VERSION_MAJOR, LLVM_VERSION_MINOR, Major, Minor, Patch);
    fail();
  }
  // The dynamic linker binds the flag to the copy that came first.
  if (RecombineIsLoaded) {
    std::fprintf(stderr, "error: Recombine is loaded twice, from %s and %s\n",
                 libraryOf(&RecombineIsLoaded),
                 libraryOf(reinterpret_cast<const void *>(&fail)));
    fail();
  }
  RecombineIsLoaded = true;
}
