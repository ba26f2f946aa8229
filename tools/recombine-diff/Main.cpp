// recombine-diff: shows which functions the plugin changes, and whether any got
// worse.

#include "tools/Common/Installation.h"
#include "tools/recombine-diff/Listing.h"
#include "tools/recombine-diff/Report.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Support/ThreadPool.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace recombine;

enum ExitStatus : uint8_t { Fine, GotWorse, Failed };

static ExitOnError OrExit("recombine-diff: error: ", Failed);

static cl::OptionCategory Ours("Options");
static cl::list<std::string> Files(cl::Positional,
                                   cl::desc("<files> [-- <compiler flags>]"),
                                   cl::cat(Ours));
static cl::opt<std::string>
    Build("p", cl::value_desc("build dir"), cl::cat(Ours),
          cl::desc("Take files and flags from its compile_commands.json"));
static cl::opt<bool> ShowDiffs("diff",
                               cl::desc("Show each changed function's diff"),
                               cl::cat(Ours));
static cl::opt<std::string>
    Filter("function", cl::value_desc("regex"), cl::cat(Ours),
           cl::desc("Only functions whose name or symbol matches"));
static cl::opt<std::string>
    OutDir("out-dir", cl::value_desc("dir"), cl::cat(Ours),
           cl::desc("Write the assembly under its stock/ and plugin/"));
static cl::opt<bool> AsJSON("json", cl::desc("Print JSON"), cl::cat(Ours));
static cl::opt<bool> Check("check",
                           cl::desc("Exit with 1 if a function got worse"),
                           cl::cat(Ours));
static cl::opt<double>
    Tolerance("tolerance", cl::init(10), cl::value_desc("percent"),
              cl::cat(Ours),
              cl::desc("What does not yet count as worse (default: 10)"));
static cl::opt<unsigned>
    Threads("j", cl::Prefix, cl::cat(Ours),
            cl::desc("Files to compile at once (default: one for each core)"));
static cl::opt<unsigned>
    Timeout("timeout", cl::init(600), cl::value_desc("seconds"), cl::cat(Ours),
            cl::desc("Limit for one compilation (default: 600)"));

static Error save(StringRef Side, StringRef Name, StringRef Assembly) {
  SmallString<128> Path(OutDir);
  sys::path::append(Path, Side, Name + ".s");
  if (std::error_code Problem =
          sys::fs::create_directories(sys::path::parent_path(Path)))
    return createFileError(Path, Problem);
  return writeFile(Path, Assembly);
}

/// Fills in the figures of Changes, which have their names.
static Error measure(Compiler &Builds, const std::string (&Assembly)[2],
                     MutableArrayRef<Change> Changes) {
  Processor Host = Builds.processor();
  std::unique_ptr<MachineModel> Machine;
  StringMap<RuleCounts> Fired;
  StringMap<FunctionCode> Code[2];

  if (Error Problem = MachineModel::create(Host).moveInto(Machine))
    return Problem;
  if (Error Problem = joinErrors(
          Builds.rulesFired().moveInto(Fired),
          joinErrors(Machine->decode(Assembly[0]).moveInto(Code[0]),
                     Machine->decode(Assembly[1]).moveInto(Code[1]))))
    return Problem;
  for (Change &Each : Changes) {
    const FunctionCode &Before = Code[0][Each.Symbol],
                       &After = Code[1][Each.Symbol];
    Each.Instructions = {Before.Instructions.size(), After.Instructions.size()};
    Each.Bytes = {Before.Bytes, After.Bytes};
    Each.Rules = Fired.lookup(Each.Symbol);
    if (!Each.Rules.count("select-branch") &&
        Machine->Subtarget->getSchedModel().hasInstrSchedModel())
      Each.Cycles = estimate(*Machine, Before, After,
                             Each.Rules.count("field-vectorize"));
  }
  return Error::success();
}

static Error compare(const Toolchain &Tools, const Job &Work, StringRef SavedAs,
                     Report &Found) {
  Compiler Builds(Tools, Work);
  if (Error Problem = Builds.start())
    return Problem;
  std::string Assembly[2];
  for (bool WithPlugin : {false, true}) {
    if (Error Problem =
            Builds.assembly(WithPlugin).moveInto(Assembly[WithPlugin]))
      return Problem;
    if (!OutDir.empty())
      if (Error Problem = save(WithPlugin ? "plugin" : "stock", SavedAs,
                               Assembly[WithPlugin]))
        return Problem;
  }

  auto Before = functionsIn(Assembly[0]), After = functionsIn(Assembly[1]);
  for (StringRef Symbol : make_first_range(After))
    Before.try_emplace(Symbol);
  Regex Wanted(Filter);
  for (const auto &[Symbol, Old] : Before) {
    Change Each{Work.Name, Symbol.str(), demangle(Symbol)};
    if (!Filter.empty() && !Wanted.match(Each.Name) && !Wanted.match(Symbol))
      continue;
    ++Found.Functions;
    if (Old == After[Symbol])
      continue;
    if (ShowDiffs)
      if (Error Problem = Builds.diff(Old, After[Symbol]).moveInto(Each.Diff))
        return Problem;
    Found.Changes.push_back(std::move(Each));
  }
  return Found.Changes.empty() ? Error::success()
                               : measure(Builds, Assembly, Found.Changes);
}

static void showProgress(size_t Done, size_t Total) {
  constexpr size_t Width = 40;
  if (!errs().is_displayed())
    return;
  errs() << "\r\033[K";
  if (Done != Total)
    errs() << formatv("[{0,-40}] {1}/{2}",
                      std::string(Done * Width / Total, '#'), Done, Total);
}

/// A path inside the output folder, and another for each build of the same
/// file.
static std::string uniqueName(const Job &Work, StringMap<unsigned> &Seen) {
  SmallString<128> Name(Work.Name);
  sys::path::remove_dots(Name, /*remove_dot_dot=*/true);
  std::string Inside =
      (Name.starts_with("..") ? StringRef(Work.Path) : Name.str())
          .ltrim('/')
          .str();
  unsigned Count = ++Seen[Inside];
  return Count == 1 ? Inside : formatv("{0}.{1}", Inside, Count).str();
}

static Report compareAll(const Toolchain &Tools, ArrayRef<Job> Jobs) {
  Report All;
  All.Tolerance = Tolerance;
  std::mutex Lock;
  StringMap<unsigned> Seen;
  DefaultThreadPool Pool(hardware_concurrency(Threads));
  showProgress(0, Jobs.size());
  for (const Job &Work : Jobs)
    Pool.async([&, SavedAs = uniqueName(Work, Seen)] {
      Report Own;
      Error Problem = compare(Tools, Work, SavedAs, Own);
      std::scoped_lock Guard(Lock);
      if (Problem) {
        All.Failures.emplace_back(Work.Name, toString(std::move(Problem)));
      } else {
        All.Functions += Own.Functions;
        append_range(All.Changes, Own.Changes);
      }
      showProgress(++All.Files, Jobs.size());
    });
  Pool.wait();
  All.sort();
  return All;
}

static Words parseCommandLine(int Count, char **Arguments) {
  char **End = Arguments + Count,
       **Dashes = std::find(Arguments, End, StringRef("--"));
  cl::HideUnrelatedOptions({&Ours, &getColorCategory()});
  cl::SetVersionPrinter([](raw_ostream &Out) {
    Out << "recombine-diff " RECOMBINE_VERSION "\n";
  });
  if (!cl::ParseCommandLineOptions(
          static_cast<int>(Dashes - Arguments), Arguments,
          "Compiles files with and without Recombine, and compares the code\n",
          &errs()))
    std::exit(Failed);
  if (Files.empty() && Build.empty())
    OrExit(createStringError(
        "give source files, or -p with a build folder; see --help"));
  if (std::string Problem; !Filter.empty() && !Regex(Filter).isValid(Problem))
    OrExit(createStringError("--function: " + Problem));
  if (!(Tolerance >= 0))
    OrExit(createStringError("--tolerance must be 0 or more"));

  Words Flags(Dashes == End ? End : Dashes + 1, End);
  // LLVM has this option already, but only the compilers can use it.
  if (cl::getRegisteredOptions().lookup("global-isel")->getNumOccurrences())
    Flags.emplace_back("-global-isel");
  if (is_contained(Flags, "-global-isel") && none_of(Flags, [](StringRef Flag) {
        return Flag.starts_with("-global-isel-abort");
      }))
    Flags.emplace_back("-global-isel-abort=0");
  return Flags;
}

int main(int Count, char **Arguments) {
  InitLLVM Init(Count, Arguments);
  InitializeAllTargetInfos();
  InitializeAllTargetMCs();
  InitializeAllAsmParsers();
  InitializeAllDisassemblers();
  Words Flags = parseCommandLine(Count, Arguments);

  auto OnPath = [](StringRef Name) {
    ErrorOr<std::string> Path = sys::findProgramByName(Name);
    return Path ? *Path
                : OrExit(Expected<std::string>(
                      createFileError(Name, Path.getError())));
  };
  Toolchain Tools{OrExit(findLLVMTool("clang")),
                  OrExit(findLLVMTool("llc")),
                  OrExit(findPlugin(Arguments[0])),
                  OnPath("timeout"),
                  OnPath("diff"),
                  Timeout};
  Report All = compareAll(
      Tools, OrExit(Build.empty() ? jobsForFiles(Files, Flags)
                                  : jobsForBuild(Build, Files, Flags)));

  if (AsJSON) {
    All.printJSON(outs());
  } else {
    All.printDiffs(ShowDiffs ? static_cast<raw_ostream &>(outs()) : nulls());
    All.printTable(outs());
  }
  outs().flush();
  for (const auto &[File, Message] : All.Failures)
    WithColor::error(errs(), "recombine-diff")
        << File << ": " << Message << "\n";
  return !All.Failures.empty()  ? Failed
         : Check && All.worse() ? GotWorse
                                : Fine;
}
