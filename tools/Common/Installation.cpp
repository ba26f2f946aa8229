#include "tools/Common/Installation.h"
#include "clang/Options/Options.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

Expected<std::string> recombine::findPlugin(const char *Argv0) {
  std::string Self =
      sys::fs::getMainExecutable(Argv0, reinterpret_cast<void *>(&findPlugin));
  SmallString<128> Path = sys::path::parent_path(sys::path::parent_path(Self));
  sys::path::append(Path, "lib", "Recombine.so");
  if (!sys::fs::exists(Path))
    return createStringError("the plugin is missing: " + Path);
  return std::string(Path);
}

Expected<std::string> recombine::findLLVMTool(StringRef Name) {
  std::string Path = (LLVM_BINDIR "/" + Name).str();
  if (!sys::fs::can_execute(Path))
    return createStringError("cannot run " + Path +
                             "; install LLVM and clang 22.1");
  return Path;
}

opt::InputArgList
recombine::parseClangArguments(ArrayRef<const char *> Arguments, bool IsCL) {
  unsigned MissingIndex = 0, MissingCount = 0;
  return clang::getDriverOptTable().ParseArgs(
      Arguments, MissingIndex, MissingCount,
      opt::Visibility(IsCL ? clang::options::CLOption
                           : clang::options::ClangOption));
}

bool recombine::isPluginOption(const opt::Arg &Argument) {
  return Argument.getOption().matches(clang::options::OPT_mllvm) &&
         StringRef(Argument.getValue()).ltrim('-').starts_with("recombine-");
}

void recombine::forEachArgument(
    const opt::InputArgList &Parsed,
    function_ref<void(const opt::Arg &, ArrayRef<const char *>)> Visit) {
  SmallVector<const opt::Arg *> All(Parsed.begin(), Parsed.end());
  for (auto [I, Argument] : enumerate(All)) {
    unsigned End = I + 1 == All.size() ? Parsed.getNumInputArgStrings()
                                       : All[I + 1]->getIndex();
    SmallVector<const char *> Words;
    for (unsigned Index = Argument->getIndex(); Index != End; ++Index)
      Words.push_back(Parsed.getArgString(Index));
    Visit(*Argument, Words);
  }
}
