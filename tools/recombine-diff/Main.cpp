// recombine-diff: shows which functions the plugin changes, and whether any got
// worse.

#include "tools/Common/Installation.h"
#include "tools/recombine-diff/Database.h"
#include "tools/recombine-diff/Report.h"
#include "tools/recombine-diff/Timing.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Path.h"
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
            cl::desc("Limit for one compilation or run (default: 600)"));
static cl::list<std::string>
    Calls("time", cl::value_desc("call"), cl::cat(Ours),
          cl::desc("Time a call such as 'to_gray(out, a, 1920)'"));
static cl::list<std::string>
    Peers("peer", cl::value_desc("command"), cl::cat(Ours),
          cl::desc("With --time: another compiler and its flags"));
static cl::list<std::string>
    Buffers("buffer", cl::value_desc("name=file"), cl::cat(Ours),
            cl::desc("With --time: a buffer that holds this file"));
static cl::opt<unsigned> BufferSize(
    "buffer-size", cl::init(16 << 20), cl::value_desc("bytes"), cl::cat(Ours),
    cl::desc("With --time: of each ready-made buffer (default: 16 MiB)"));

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
                     Listing (&Listed)[2], MutableArrayRef<Change> Changes) {
  std::unique_ptr<MachineModel> Machine;
  StringMap<RuleCounts> Fired;
  StringMap<uint64_t> Sizes[2];
  if (Error Problem =
          MachineModel::create(Builds.processor()).moveInto(Machine))
    return Problem;
  if (Error Problem = joinErrors(
          Builds.rulesFired().moveInto(Fired),
          joinErrors(Machine->sizesIn(Assembly[0]).moveInto(Sizes[0]),
                     Machine->sizesIn(Assembly[1]).moveInto(Sizes[1]))))
    return Problem;
  for (Change &Each : Changes) {
    const ListedFunction &Old = Listed[0][Each.Symbol],
                         &New = Listed[1][Each.Symbol];
    Each.Instructions = {Old.Instructions.size(), New.Instructions.size()};
    Each.Bytes = {Sizes[0].lookup(Old.Label), Sizes[1].lookup(New.Label)};
    Each.Rules = Fired.lookup(Each.Symbol);
    if (!Each.Rules.count("select-branch"))
      Each.Cycles = estimate(*Machine, Machine->parse(Old), Machine->parse(New),
                             Each.Rules.count("field-vectorize"));
  }
  return Error::success();
}

static Error compare(const Toolchain &Tools, const Job &Work, StringRef SavedAs,
                     Report &Found) {
  Scratch Folder(Tools.Seconds);
  if (Error Problem = Folder.create())
    return Problem;
  Compiler Builds(Tools, Work, Folder);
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

  Listing Listed[] = {functionsIn(Assembly[0]), functionsIn(Assembly[1])};
  auto &[Before, After] = Listed;
  for (StringRef Symbol : make_first_range(After))
    Before.try_emplace(Symbol);
  Regex Wanted(Filter);
  for (const auto &[Symbol, Old] : Before) {
    Change Each{Work.Name, Symbol.str(), demangle(Symbol)};
    if (!Filter.empty() && !Wanted.match(Each.Name) && !Wanted.match(Symbol))
      continue;
    ++Found.Functions;
    if (Old.Text == After[Symbol].Text)
      continue;
    if (ShowDiffs)
      if (Error Problem =
              Builds.diff(Old.Text, After[Symbol].Text).moveInto(Each.Diff))
        return Problem;
    Found.Changes.push_back(std::move(Each));
  }
  return Found.Changes.empty()
             ? Error::success()
             : measure(Builds, Assembly, Listed, Found.Changes);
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
  All.arrange();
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
  if (Calls.empty() &&
      (!Peers.empty() || !Buffers.empty() || BufferSize.getNumOccurrences()))
    OrExit(createStringError("--peer and the buffers are only for --time"));
  if (!Calls.empty() && Files.empty())
    OrExit(createStringError("--time needs the file that has the function"));
  if (!Calls.empty() && (ShowDiffs || !Filter.empty() || !OutDir.empty()))
    OrExit(createStringError(
        "--time does not go with --diff, --function or --out-dir"));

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

static ExitStatus timeCalls(const Toolchain &Tools, ArrayRef<Job> Jobs) {
  std::vector<Timing> Timings = OrExit(
      measureCalls(Tools, Jobs, {Calls, Peers, Buffers, BufferSize, Threads}));
  (AsJSON ? printTimingsAsJSON : printTimings)(Timings, outs());
  return Check && any_of(Timings,
                         [](const Timing &Each) {
                           return Each.isWorse(Tolerance);
                         })
             ? GotWorse
             : Fine;
}

int main(int Count, char **Arguments) {
  InitLLVM Init(Count, Arguments);
  InitializeAllTargetInfos();
  InitializeAllTargetMCs();
  InitializeAllAsmParsers();
  InitializeAllDisassemblers();
  Words Flags = parseCommandLine(Count, Arguments);

  Toolchain Tools{OrExit(findLLVMTool("clang")), OrExit(findLLVMTool("llc")),
                  OrExit(findPlugin(Arguments[0])), Timeout};
  Workload Work = Build.empty() ? Workload{OrExit(jobsForFiles(Files, Flags))}
                                : OrExit(jobsForBuild(Build, Files, Flags));
  if (!Calls.empty())
    return timeCalls(Tools, Work.Jobs);
  Report All = compareAll(Tools, Work.Jobs);
  All.Skipped = Work.Skipped;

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
  if (Check && !All.Functions && All.Failures.empty())
    OrExit(createStringError("--check found no function to compare"));
  return !All.Failures.empty()  ? Failed
         : Check && All.worse() ? GotWorse
                                : Fine;
}
