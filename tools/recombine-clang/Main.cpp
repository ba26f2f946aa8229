// recombine-clang: runs clang with what each kind of job needs to load the
// plugin.

#include "tools/Common/Installation.h"
#include "clang/Options/Options.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include <unistd.h>

using namespace llvm;
using namespace clang::options;
using namespace recombine;

using Words = std::vector<std::string>;

static ExitOnError OrExit("recombine-clang: error: ");

/// ccache tells compilers apart by their files, so this one changes with the
/// plugin.
static constexpr const char *BuildID =
#include "BuildID.inc"
    ;

static bool links(const opt::ArgList &Parsed) {
  return Parsed.hasArg(OPT_INPUT, OPT__DASH_DASH, OPT_l, OPT_Wl_COMMA,
                       OPT_Xlinker) &&
         !Parsed.hasArg(OPT_Action_Group, OPT_M, OPT_MM);
}

/// The linker that the user chose, if any.
static StringRef linkerOf(const opt::ArgList &Parsed) {
  if (Parsed.getLastArgValue(OPT_target).starts_with("amdgcn"))
    return "lld";
  return Parsed.getLastArgValue(OPT_ld_path_EQ,
                                Parsed.getLastArgValue(OPT_fuse_ld_EQ));
}

static Words addedFor(const opt::ArgList &Parsed, const std::string &Plugin,
                      const Words &Options) {
  Words Added = {"-fpass-plugin=" + Plugin};
  if (Parsed.hasArg(OPT_MD, OPT_MMD))
    append_values(Added, "-Xclang", "-fdepfile-entry=" + Plugin);
  // lld reads its options before it loads pass plugins, but after -load.
  Words ForLinker = {"--load-pass-plugin=" + Plugin, "-mllvm=-load=" + Plugin,
                     std::string("-mllvm=-recombine-build=") + BuildID};
  for (const std::string &Option : Options) {
    // Unlike -mllvm alone, this spares the assembler, which has no plugin.
    append_values(Added, "-Xclang", "-mllvm", "-Xclang", Option);
    ForLinker.push_back("-mllvm=" + Option);
  }
  // HIP generates device code in a link of its own.
  for (const std::string &Word : ForLinker)
    append_values(Added, "-Xoffload-linker-amdgcn-amd-amdhsa", Word);
  if (!links(Parsed))
    return Added;

  StringRef Linker = linkerOf(Parsed);
  bool UsesLTO = Parsed.hasFlag(OPT_flto_EQ, OPT_fno_lto, false);
  bool IsLLD = sys::path::filename(Linker).contains("lld");
  if (UsesLTO && Linker.empty())
    Added.push_back("-fuse-ld=lld");
  else if (UsesLTO && !IsLLD)
    OrExit(createStringError("with -flto the linker generates the code, and '" +
                             Linker +
                             "' cannot load the plugin; use -fuse-ld=lld"));
  // lld runs LTO on any bitcode that it is given, with -flto or without.
  if (UsesLTO || IsLLD)
    for (const std::string &Word : ForLinker)
      append_values(Added, "-Xlinker", Word);
  return Added;
}

static Words commandFor(ArrayRef<const char *> Arguments,
                        const std::string &Plugin) {
  if (!Arguments.empty() && StringRef(Arguments[0]).starts_with("-cc1"))
    return {Arguments.begin(), Arguments.end()};
  opt::InputArgList Parsed = parseClangArguments(Arguments);
  // Only an option that lacks its value; clang will say so.
  if (Parsed.begin() == Parsed.end())
    return {Arguments.begin(), Arguments.end()};

  Words Kept, Options;
  forEachArgument(
      Parsed, [&](const opt::Arg &Argument, ArrayRef<const char *> Spelling) {
        if (isPluginOption(Argument))
          Options.emplace_back(Argument.getValue());
        // The driver would generate code in a second job, without the plugin.
        else if (Argument.getOption().matches(OPT_fembed_bitcode_EQ))
          append_values(Kept, "--start-no-unused-arguments", "-Xclang",
                        std::string("-fembed-bitcode=") + Argument.getValue(),
                        "--end-no-unused-arguments");
        else
          Kept.insert(Kept.end(), Spelling.begin(), Spelling.end());
      });
  Words Command = {"--start-no-unused-arguments"};
  append_range(Command, addedFor(Parsed, Plugin, Options));
  Command.emplace_back("--end-no-unused-arguments");
  append_range(Command, Kept);
  return Command;
}

static int runWithResponseFile(const std::string &Clang, const Words &Command) {
  SmallString<128> Path;
  int Descriptor = -1;
  OrExit(errorCodeToError(
      sys::fs::createTemporaryFile("recombine", "rsp", Descriptor, Path)));
  FileRemover Cleanup(Path);
  {
    raw_fd_ostream File(Descriptor, /*shouldClose=*/true);
    for (const std::string &Word : Command) {
      sys::printArg(File, Word, /*Quote=*/true);
      File << '\n';
    }
  }
  return sys::ExecuteAndWait(Clang, {Clang, ("@" + Path).str()});
}

int main(int Count, const char **Given) {
  bool IsCXX = sys::path::filename(Given[0]).contains("++");
  std::string Clang = OrExit(findLLVMTool(IsCXX ? "clang++" : "clang"));
  BumpPtrAllocator Strings;
  SmallVector<const char *> Arguments(Given + 1, Given + Count);
  OrExit(cl::ExpansionContext(Strings, cl::TokenizeGNUCommandLine)
             .expandResponseFiles(Arguments));

  Words Command = commandFor(Arguments, OrExit(findPlugin(Given[0])));
  if (!sys::commandLineFitsWithinSystemLimits(Clang,
                                              to_vector_of<StringRef>(Command)))
    return runWithResponseFile(Clang, Command);
  SmallVector<char *> Pointers = {Clang.data()};
  for (std::string &Word : Command)
    Pointers.push_back(Word.data());
  Pointers.push_back(nullptr);
  execv(Clang.c_str(), Pointers.data());
  OrExit(createFileError(Clang, errnoAsErrorCode()));
}
