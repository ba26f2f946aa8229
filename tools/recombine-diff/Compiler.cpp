#include "tools/recombine-diff/Compiler.h"
#include "llvm/IR/Module.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/Remarks/Remark.h"
#include "llvm/Remarks/RemarkParser.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/TargetParser/Host.h"

using namespace llvm;
using namespace recombine;

/// GCC has options that clang knows but cannot follow, such as -mtune=intel.
/// Takes out the one that clang's first error names. What changes the
/// instruction set stays.
static bool dropRefusedOption(Words &Arguments, StringRef Printed) {
  StringRef Complaint = Printed.split("error: ").second.split('\n').first;
  auto Refused = find_if(Arguments, [&](StringRef Word) {
    auto [Name, Value] = Word.split('=');
    auto IsNamed = [&](StringRef Text) {
      return !Text.empty() && Complaint.contains(("'" + Text + "'").str());
    };
    return (Word.starts_with("-f") || Word.starts_with("-m")) &&
           Name != "-march" && Name != "-mcpu" &&
           (IsNamed(Word) || IsNamed(Value));
  });
  if (Refused == Arguments.end())
    return false;
  Arguments.erase(Refused);
  return true;
}

Error Compiler::runClang(const Words &Options, const Words &Input) {
  Words Own = {"-w", "-Qunused-arguments", "-fno-crash-diagnostics", "-v"};
  append_range(Own, Options);
  while (true) {
    Words Command = {Tools.Clang};
    append_range(Command, Work.Arguments);
    append_range(Command, Work.spell(Own));
    append_range(Command, Input);
    Outcome Result = Folder.run(Command, Work.Directory);
    DriverLog = Result.Printed;
    if (!Result.Status || Work.Speaks != Dialect::GCC ||
        !dropRefusedOption(Work.Arguments, Result.Printed))
      return Result.asError("the compiler");
  }
}

Words Compiler::pluginOptions() const {
  Words Options = {
      (Work.Speaks == Dialect::LLC ? "-load-pass-plugin=" : "-fpass-plugin=") +
      Tools.Plugin};
  append_range(Options, Work.PluginOptions);
  return Options;
}

Expected<std::string> Compiler::assembly(bool WithPlugin) {
  std::string Output = Folder.path("output.s"),
              Remarks = Folder.path("remarks.yaml");
  Words Options = WithPlugin ? pluginOptions() : Words();
  // The comments name functions and loops, and the lines tell loops apart.
  auto Run = [&] {
    if (Work.Speaks != Dialect::LLC) {
      append_values(Options, "-S", "-o" + Output, "-fverbose-asm", "-gdwarf",
                    "-gline-tables-only");
      if (WithPlugin)
        append_values(Options, "-foptimization-record-file=" + Remarks,
                      "-foptimization-record-passes=recombine");
      return runClang(Options, {"--", Work.Path});
    }
    if (WithPlugin)
      append_values(Options, "-pass-remarks-output=" + Remarks,
                    "-pass-remarks-filter=recombine");
    Options.insert(Options.begin(), {Tools.LLC, Work.Path, "-o", Output});
    append_range(Options, Work.Arguments);
    return Folder.run(Options).asError("the compiler");
  };
  if (Error Problem = Run())
    return createStringError((WithPlugin ? "with the plugin only: " : "") +
                             toString(std::move(Problem)));
  return readFile(Output);
}

Expected<StringMap<RuleCounts>> Compiler::rulesFired() {
  Expected<std::string> Text = readFile(Folder.path("remarks.yaml"));
  if (!Text)
    return Text.takeError();
  StringMap<RuleCounts> Fired;
  if (Text->empty())
    return Fired;
  auto Parser =
      cantFail(remarks::createRemarkParser(remarks::Format::YAML, *Text));
  while (true) {
    Expected<std::unique_ptr<remarks::Remark>> Next = Parser->next();
    if (Next.errorIsA<remarks::EndOfFileError>()) {
      consumeError(Next.takeError());
      return Fired;
    }
    if (!Next)
      return Next.takeError();
    if ((*Next)->RemarkType == remarks::Type::Passed)
      ++Fired[(*Next)->FunctionName][(*Next)->RemarkName.str()];
  }
}

static Processor processorOfIR(const Job &Work) {
  Processor Found{sys::getDefaultTargetTriple(), ""};
  LLVMContext IR;
  SMDiagnostic Ignored;
  if (std::unique_ptr<Module> M = getLazyIRFileModule(Work.Path, Ignored, IR)) {
    if (!M->getTargetTriple().empty())
      Found.Triple = M->getTargetTriple().str();
    for (const Function &F : *M)
      if (Found.CPU.empty())
        Found.CPU = F.getFnAttribute("target-cpu").getValueAsString();
  }
  for (auto [I, Word] : enumerate(Work.Arguments)) {
    auto [Option, Value] = StringRef(Word).ltrim('-').split('=');
    if ((Option == "mtriple" || Option == "mcpu") &&
        (!Value.empty() || I + 1 != Work.Arguments.size()))
      (Option == "mcpu" ? Found.CPU : Found.Triple) =
          Value.empty() ? Work.Arguments[I + 1] : Value.str();
  }
  return Found;
}

Processor Compiler::processor() const {
  if (Work.Speaks == Dialect::LLC)
    return processorOfIR(Work);
  auto ValueOf = [&](StringRef Option) {
    return StringRef(DriverLog)
        .split((" " + Option + " ").str())
        .second.split(' ')
        .first.str();
  };
  std::string Tuned = ValueOf("-tune-cpu");
  return Processor{ValueOf("-triple"),
                   Tuned.empty() ? ValueOf("-target-cpu") : Tuned};
}

Expected<std::string> Compiler::diff(StringRef Before, StringRef After) {
  if (Error Problem = joinErrors(writeFile(Folder.path("a"), Before),
                                 writeFile(Folder.path("b"), After)))
    return Problem;
  Outcome Result =
      Folder.run({"diff", "-u", Folder.path("a"), Folder.path("b")});
  if (Result.Status != 1)
    if (Error Problem = Result.asError("diff"))
      return Problem;
  return StringRef(Result.Printed).split('\n').second.split('\n').second.str();
}
