#include "tools/recombine-diff/Job.h"
#include "tools/Common/Installation.h"
#include "clang/Options/Options.h"
#include "clang/Tooling/JSONCompilationDatabase.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/VirtualFileSystem.h"

using namespace llvm;
using namespace clang::options;
using namespace recombine;

static std::string absolute(StringRef Path, StringRef Directory = "") {
  SmallString<128> Result(Path);
  if (!Directory.empty())
    sys::path::make_absolute(Directory, Result);
  std::ignore = sys::fs::make_absolute(Result);
  sys::path::remove_dots(Result, /*remove_dot_dot=*/true);
  return std::string(Result);
}

/// Options that write files, put off code generation, or are only GCC's.
static bool isLeftOut(const opt::Arg &Argument) {
  static constexpr ID Unwanted[] = {OPT_UNKNOWN,
                                    OPT_o,
                                    OPT_Action_Group,
                                    OPT_M_Group,
                                    OPT_g_Group,
                                    OPT_g_flags_Group,
                                    OPT_flto_EQ,
                                    OPT_ffat_lto_objects,
                                    OPT_fwhole_program_vtables,
                                    OPT_fembed_bitcode_EQ,
                                    OPT_save_temps_EQ,
                                    OPT_save_stats_EQ,
                                    OPT_ftime_trace,
                                    OPT_ftime_trace_EQ,
                                    OPT__serialize_diags,
                                    OPT_fsave_optimization_record,
                                    OPT_fsave_optimization_record_EQ,
                                    OPT_foptimization_record_file_EQ,
                                    OPT_fmodule_output_EQ,
                                    OPT_fmodules_cache_path,
                                    OPT_gen_cdb_fragment_path,
                                    OPT_fproc_stat_report_EQ,
                                    OPT_dumpdir,
                                    OPT_R_Group};
  const opt::Option &Kind = Argument.getOption();
  if (Kind.hasFlag(Unsupported) ||
      any_of(Unwanted, [&](ID Each) { return Kind.matches(Each); }))
    return true;
  StringRef Value = Argument.getNumValues() ? Argument.getValue() : "";
  return (Kind.matches(OPT_Wp_COMMA) && Value.starts_with("-M")) ||
         (!Kind.matches(OPT_INPUT) && Value.ends_with("Recombine.so"));
}

static void addClangArguments(Job &Into, const Words &Given) {
  auto Pointers = map_to_vector(
      Given, [](const std::string &Word) { return Word.c_str(); });
  forEachArgument(
      parseClangArguments(Pointers),
      [&](const opt::Arg &Argument, ArrayRef<const char *> Spelling) {
        if (isPluginOption(Argument))
          append_values(Into.PluginOptions, "-mllvm", Argument.getValue());
        else if (!isLeftOut(Argument))
          Into.Arguments.insert(Into.Arguments.end(), Spelling.begin(),
                                Spelling.end());
      });
}

/// The user's own flags, among which the code generator's may stand bare.
static Error addFlags(Job &Into, const Words &Flags) {
  Words ForClang;
  for (const std::string &Flag : Flags) {
    bool IsOurs = StringRef(Flag).starts_with("-recombine-");
    if (Into.UsesLLC) {
      (IsOurs ? Into.PluginOptions : Into.Arguments).push_back(Flag);
      continue;
    }
    if ((IsOurs || StringRef(Flag).starts_with("-global-isel")) &&
        (ForClang.empty() || ForClang.back() != "-mllvm"))
      ForClang.emplace_back("-mllvm");
    ForClang.push_back(Flag);
  }
  auto Pointers = map_to_vector(
      ForClang, [](const std::string &Word) { return Word.c_str(); });
  opt::InputArgList Parsed = parseClangArguments(Pointers);
  if (const opt::Arg *Unknown = Parsed.getLastArg(OPT_UNKNOWN))
    return createStringError("clang has no option " +
                             Unknown->getAsString(Parsed));
  addClangArguments(Into, ForClang);
  return Error::success();
}

Expected<std::vector<Job>> recombine::jobsForFiles(ArrayRef<std::string> Files,
                                                   const Words &Flags) {
  bool NamesClangTarget = any_of(Flags, [](StringRef Flag) {
    return Flag.starts_with("--target") || Flag == "-target";
  });
  std::vector<Job> Jobs;
  for (const std::string &File : Files) {
    Job &Each = Jobs.emplace_back(Job{File, absolute(File)});
    Each.UsesLLC = is_contained({".ll", ".bc"}, sys::path::extension(File)) &&
                   !NamesClangTarget;
    if (!Each.UsesLLC)
      Each.Arguments = {"-O2"};
    if (Error Problem = addFlags(Each, Flags))
      return Problem;
    Each.Arguments.push_back(Each.Path);
  }
  return Jobs;
}

/// The parsers recurse, and a database has three levels.
static bool isNestedTooDeeply(StringRef Text) {
  constexpr int MaxDepth = 64;
  int Depth = 0;
  bool InString = false;
  for (size_t I = 0; I < Text.size() && Depth <= MaxDepth; ++I) {
    InString ^= Text[I] == '"';
    I += Text[I] == '\\';
    if (!InString && I < Text.size())
      Depth +=
          is_contained({'[', '{'}, Text[I]) - is_contained({']', '}'}, Text[I]);
  }
  return Depth > MaxDepth;
}

static Expected<std::vector<clang::tooling::CompileCommand>>
readDatabase(StringRef Path) {
  using namespace clang::tooling;
  auto File = MemoryBuffer::getFile(Path);
  if (!File)
    return createStringError(
        File.getError().message() +
        " (CMake writes it with -DCMAKE_EXPORT_COMPILE_COMMANDS=ON)");
  StringRef Text = (*File)->getBuffer();
  Text.consume_front("\xEF\xBB\xBF");
  if (isNestedTooDeeply(Text))
    return createStringError("nested more than 64 levels deep");
  // Clang's reader is lenient, and does not say where the text goes wrong.
  Expected<json::Value> Valid = json::parse(Text);
  if (!Valid)
    return createStringError("not valid JSON: " + toString(Valid.takeError()));
  std::string Problem;
  std::unique_ptr<CompilationDatabase> Database =
      JSONCompilationDatabase::loadFromBuffer(Text, Problem,
                                              JSONCommandLineSyntax::Gnu);
  if (!Database)
    return createStringError(Problem);
  return inferTargetAndDriverMode(
             expandResponseFiles(std::move(Database), vfs::getRealFileSystem()))
      ->getAllCompileCommands();
}

Expected<std::vector<Job>> recombine::jobsForBuild(StringRef Build,
                                                   ArrayRef<std::string> Files,
                                                   const Words &Flags) {
  SmallString<128> Path(Build);
  if (!sys::fs::is_regular_file(Path))
    sys::path::append(Path, "compile_commands.json");
  auto Commands = readDatabase(Path);
  if (!Commands)
    return createFileError(Path, Commands.takeError());

  auto Wanted =
      map_to_vector(Files, [](StringRef File) { return absolute(File); });
  std::string Here = absolute(".") + "/";
  std::vector<Job> Jobs;
  for (const clang::tooling::CompileCommand &Command : *Commands) {
    std::string Directory =
        absolute(Command.Directory, absolute(sys::path::parent_path(Path)));
    std::string Source = absolute(Command.Filename, Directory);
    if (Command.CommandLine.empty())
      return createFileError(
          Path, createStringError("the command for " + Source + " is empty"));
    if (is_contained({".s", ".S", ".asm", ".f", ".f90", ".F90", ".rc"},
                     sys::path::extension(Source)) ||
        (!Wanted.empty() && !is_contained(Wanted, Source)))
      continue;
    StringRef Name = Source;
    Name.consume_front(Here);
    Job &Each = Jobs.emplace_back(
        Job{Name.str(), Source, false, {"-working-directory=" + Directory}});
    if (Error Problem = addFlags(Each, Flags))
      return Problem;
    // The user's flags win over the build's, but must come before any "--".
    Words Own(Each.Arguments.begin() + 1, Each.Arguments.end());
    Each.Arguments.resize(1);
    addClangArguments(
        Each, {Command.CommandLine.begin() + 1, Command.CommandLine.end()});
    Each.Arguments.insert(find(Each.Arguments, "--"), Own.begin(), Own.end());
  }
  for (const std::string &File : Wanted)
    if (none_of(Jobs, [&](const Job &Each) { return Each.Path == File; }))
      return createFileError(Path, createStringError("no entry for " + File));
  if (Jobs.empty())
    return createFileError(Path,
                           createStringError("no source files are listed"));
  return Jobs;
}
