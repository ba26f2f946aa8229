#include "tools/recombine-diff/Timing.h"
#include "tools/recombine-diff/Caller.h"
#include "tools/recombine-diff/Trace.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Parallel.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/StringSaver.h"
#include "llvm/TargetParser/Host.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;
using namespace recombine;

static constexpr const char *Harness =
#include "Harness.inc"
    ;

/// A peer's name, the job's arguments that it can know, and its own.
static Words peerCommand(StringRef Peer, const Job &Work) {
  BumpPtrAllocator Storage;
  StringSaver Saver(Storage);
  SmallVector<const char *> Own;
  cl::TokenizeGNUCommandLine(Peer, Saver, Own);
  StringRef Program = Own.empty() ? "" : Own[0];
  Words Command = {Program.contains('/') ? absolute(Program) : Program.str()};
  bool IsClang = sys::path::filename(Program).contains("clang"),
       IsValue = false;
  for (StringRef Word : Work.Arguments) {
    bool TakesValue =
        Word == "-mllvm" || Word == "-target" || Word == "-Xclang";
    if (IsClang || !(IsValue || TakesValue || Word.starts_with("--target=")))
      Command.emplace_back(Word);
    IsValue = TakesValue && !IsValue;
  }
  if (!Own.empty())
    append_range(Command, drop_begin(Own));
  return Command;
}

static Error inParallel(size_t Count, function_ref<Error(size_t)> Work) {
  std::vector<std::optional<std::string>> Problems(Count);
  parallelFor(0, Count, [&](size_t Index) {
    if (Error Problem = Work(Index))
      Problems[Index] = toString(std::move(Problem));
  });
  for (const std::optional<std::string> &First : Problems)
    if (First)
      return createStringError(*First);
  return Error::success();
}

namespace {

class Contest {
public:
  Contest(const Toolchain &Tools, ArrayRef<Job> Jobs,
          const TimingRequest &Request)
      : Tools(Tools), Jobs(Jobs), Request(Request), Folder(Tools.Seconds) {
    append_range(Names, Request.Peers);
  }

  Expected<std::vector<Timing>> run() {
    if (Error Problem = prepare())
      return Problem;
    if (Error Problem =
            inParallel(Names.size(), [&](size_t Build) { return make(Build); }))
      return Problem;
    std::vector<Timing> Timings;
    for (auto [Number, Call] : enumerate(Request.Calls)) {
      Timings.push_back({Call, Model.CPU, {}});
      if (Error Problem = compareResults(Number, Timings.back()))
        return Problem;
    }
    if (Error Problem = isEmulated() ? Error::success() : takeTurns(Timings))
      return Problem;
    return Timings;
  }

private:
  bool isEmulated() const { return !Model.CPU.empty(); }
  std::string program(size_t Build) const {
    return Folder.path("program" + Twine(Build));
  }
  std::string caller() const {
    return Folder.path("caller" + sys::path::extension(Jobs[0].Path));
  }
  std::string describe(size_t Build) const {
    return Build == Timing::Stock    ? "without the plugin"
           : Build == Timing::Plugin ? "with the plugin only"
                                     : "with " + Names[Build];
  }

  Error prepare() {
    for (const Job &Each : Jobs)
      if (Each.Speaks == Dialect::LLC || Each.Speaks == Dialect::ClangCL)
        return createStringError("--time needs C or C++ for Linux, and " +
                                 Each.Name + " is not");
    std::string Source;
    if (Error Problem = Folder.create())
      return Problem;
    if (Error Problem = writeBuffers(Request.Calls, Request.Buffers,
                                     Request.BufferSize, Folder)
                            .moveInto(Buffers))
      return Problem;
    if (Error Problem = callerSource(Request.Calls, Buffers).moveInto(Source))
      return Problem;
    if (Error Problem =
            joinErrors(writeFile(caller(), Source),
                       writeFile(Folder.path("harness.c"), Harness)))
      return Problem;

    Compiler Asked(Tools, Jobs[0], Folder);
    if (Error Problem = Asked.runClang({"-E", "-o/dev/null"}, {caller()}))
      return Problem;
    Model = Asked.processor();
    Triple Arch(Model.Triple);
    bool IsNative = Arch.getArch() == Triple(sys::getProcessTriple()).getArch();
    if (!Arch.isOSLinux() || (!IsNative && Arch.getArch() != Triple::aarch64))
      return createStringError("--time runs programs for this host and for "
                               "aarch64-linux-gnu, not for " +
                               Model.Triple);
    if (Error Problem = modelFor(Model).moveInto(Model.CPU))
      return Problem;
    if (IsNative)
      Model.CPU.clear();
    return Folder
        .run({Tools.Clang, "--target=" + Model.Triple, "-O1", "-c",
              Folder.path("harness.c"), "-o", Folder.path("harness.o")})
        .asError("the compiler");
  }

  Error compile(size_t Build, const Job &Work, const std::string &Object) {
    // What the calls do not reach may need symbols that are not here.
    Words Options = {"-c", "-o" + Object, "-ffunction-sections",
                     "-fdata-sections", "-Dmain=recombine_main"};
    Words Input = {Work.Path};
    if (&Work == &Jobs[0])
      Input = {"-include", Work.Path, caller()};
    Compiler Own(Tools, Work, Folder);
    if (Build == Timing::Plugin)
      append_range(Options, Own.pluginOptions());
    if (Build <= Timing::Plugin)
      return Own.runClang(Options, Input);
    Words Command = peerCommand(Names[Build], Work);
    append_range(Command, concat<std::string>(Options, Input));
    Command.emplace_back("-w");
    return Folder.run(Command, Work.Directory).asError("the compiler");
  }

  Error make(size_t Build) {
    Words Link = {"-xnone", Folder.path("harness.o")};
    auto Explain = [&](Error Problem) {
      return Problem ? createStringError(describe(Build) + ": " +
                                         toString(std::move(Problem)))
                     : Error::success();
    };
    for (auto [Index, Work] : enumerate(Jobs)) {
      Link.push_back(program(Build) + "." + std::to_string(Index) + ".o");
      if (Error Problem = compile(Build, Work, Link.back()))
        return Explain(std::move(Problem));
    }
    if (any_of(Jobs, [](const Job &Each) {
          return sys::path::extension(Each.Path) != ".c";
        }))
      Link.emplace_back("--driver-mode=g++");
    return Explain(Compiler(Tools, Jobs[0], Folder)
                       .runClang({"-o" + program(Build), "-fuse-ld=lld", "-lm",
                                  "-Wl,--gc-sections",
                                  isEmulated() ? "-static" : "-no-pie"},
                                 Link));
  }

  /// Returns what the program prints.
  Expected<std::string> call(Words Command, size_t Build, size_t Number,
                             StringRef Result) const {
    append_values(Command, program(Build), std::to_string(Number),
                  Result.str());
    for (const Buffer &Each : Buffers)
      Command.push_back(Each.File);
    Outcome End = Folder.run(Command);
    if (!End.Status)
      return End.Printed;
    if (End.End.empty())
      End.End = "exited with status " + std::to_string(End.Status);
    return End.asError(Request.Calls[Number] + ", built " + describe(Build) +
                       ",");
  }

  /// Under qemu, this one run is also the estimate.
  Error callOnce(size_t Build, size_t Number, Timing::Build &Into) const {
    std::string Log = program(Build) + ".log", Result = program(Build) + ".out";
    std::ignore = sys::fs::remove(Result);
    Error Problem = call(isEmulated() ? tracingCommand(Log) : Words(), Build,
                         Number, Result)
                        .takeError();
    if (Error TooLong = checkTraceLength(Log)) {
      consumeError(std::move(Problem));
      return createStringError(Request.Calls[Number] + ": " +
                               toString(std::move(TooLong)));
    }
    if (!Problem && !sys::fs::exists(Result))
      return createStringError(Request.Calls[Number] + " ended the program");
    if (Problem || !isEmulated())
      return Problem;
    Expected<double> Cycles =
        cyclesOfTrace(Log, program(Build), "recombine_call", Model);
    std::ignore = sys::fs::remove(Log);
    return std::move(Cycles).moveInto(Into.Times.emplace_back());
  }

  Error compareResults(size_t Number, Timing &Into) const {
    for (const std::string &Name : Names)
      Into.Builds.push_back({Name});
    if (Error Problem = inParallel(Names.size(), [&](size_t Build) {
          return callOnce(Build, Number, Into.Builds[Build]);
        }))
      return Problem;
    std::string Wanted, Got;
    for (auto [Build, Each] : enumerate(Into.Builds)) {
      if (Error Problem =
              readFile(program(Build) + ".out").moveInto(Build ? Got : Wanted))
        return Problem;
      Each.Difference = Build ? findDifference(Wanted, Got, Buffers) : "";
    }
    StringRef Wrong = Into.Builds[Timing::Plugin].Difference;
    return Wrong.empty()
               ? Error::success()
               : createStringError(
                     Into.Call + " gives another result with the plugin, in " +
                     Wrong +
                     ". Either the call's behaviour is undefined or varies, or "
                     "the plugin has a fault");
  }

  /// Each turn is a process of its own, since where its stack and pages land
  /// can move a timing by a tenth.
  Error takeTurns(MutableArrayRef<Timing> Timings) const {
    constexpr unsigned Turns = 9;
    for (unsigned Turn = 0; Turn != Turns; ++Turn)
      for (auto [Number, Each] : enumerate(Timings))
        for (size_t Step = 0; Step != Names.size(); ++Step) {
          size_t Build = (Step + Turn) % Names.size();
          if (!Each.Builds[Build].Difference.empty())
            continue;
          Expected<std::string> Printed = call({}, Build, Number, "-");
          if (!Printed)
            return Printed.takeError();
          if (!to_float(StringRef(*Printed).rtrim().rsplit('\n').second,
                        Each.Builds[Build].Times.emplace_back()))
            return createStringError(Each.Call + " ended the program");
        }
    return Error::success();
  }

  const Toolchain &Tools;
  ArrayRef<Job> Jobs;
  const TimingRequest &Request;
  Scratch Folder;
  Words Names = {"stock", "plugin"};
  std::vector<Buffer> Buffers;
  /// Its CPU is empty if the programs run natively.
  Processor Model;
};

} // namespace

Expected<std::vector<Timing>>
recombine::measureCalls(const Toolchain &Tools, ArrayRef<Job> Jobs,
                        const TimingRequest &Request) {
  parallel::strategy = hardware_concurrency(Request.Threads);
  return Contest(Tools, Jobs, Request).run();
}
