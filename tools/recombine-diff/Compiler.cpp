#include "tools/recombine-diff/Compiler.h"
#include "llvm/IR/Module.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/Remarks/Remark.h"
#include "llvm/Remarks/RemarkParser.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/TargetParser/Host.h"

using namespace llvm;
using namespace recombine;

static Expected<std::string> readFile(StringRef Path) {
  auto File = MemoryBuffer::getFile(Path);
  if (!File)
    return createFileError(Path, File.getError());
  return (*File)->getBuffer().str();
}

Error recombine::writeFile(StringRef Path, StringRef Text) {
  return writeToOutput(Path, [&](raw_ostream &File) {
    File << Text;
    return Error::success();
  });
}

Error Compiler::start() {
  return errorCodeToError(
      sys::fs::createUniqueDirectory("recombine-diff", Folder));
}

Compiler::~Compiler() {
  if (!Folder.empty())
    std::ignore = sys::fs::remove_directories(Folder);
}

Expected<std::string> Compiler::run(const Words &Command, int Worst) {
  // LLVM's own time limit is one alarm for the whole process.
  constexpr int TimedOut = 124;
  std::string Seconds = std::to_string(Tools.Seconds), Log = scratch("log"),
              Problem;
  SmallVector<StringRef> Limited = {Tools.Timeout, "--foreground", Seconds};
  append_range(Limited, Command);
  std::ignore = sys::fs::remove(Log);
  int Status = sys::ExecuteAndWait(Tools.Timeout, Limited, std::nullopt,
                                   {StringRef(), Log, Log}, 0, 0, &Problem);
  Expected<std::string> Output = readFile(Log);
  if (!Output || (Status >= 0 && Status <= Worst))
    return Output;
  if (Status == TimedOut)
    return createStringError("the compiler took more than " + Seconds + " s");
  constexpr size_t MaxShown = 2000;
  std::string Text = *Output + Problem;
  // What -v prints says nothing of the cause.
  auto [Verbose, Rest] = StringRef(Text).split("End of search list.\n");
  return createStringError(
      (Rest.empty() ? Verbose : Rest).take_front(MaxShown).rtrim());
}

Expected<std::string> Compiler::assembly(bool WithPlugin) {
  std::string Output = scratch("output.s"), Remarks = scratch("remarks.yaml");
  Words Command = {Work.UsesLLC ? Tools.LLC : Tools.Clang, "-o", Output};
  if (!Work.UsesLLC)
    append_values(Command, "-S", "-w", "-Qunused-arguments",
                  "-fno-crash-diagnostics");
  if (WithPlugin) {
    if (Work.UsesLLC)
      append_values(Command, "-load-pass-plugin=" + Tools.Plugin,
                    "-pass-remarks-output=" + Remarks,
                    "-pass-remarks-filter=recombine");
    else
      append_values(Command, "-v", "-fpass-plugin=" + Tools.Plugin,
                    "-foptimization-record-file=" + Remarks,
                    "-foptimization-record-passes=recombine");
    append_range(Command, Work.PluginOptions);
  }
  append_range(Command, Work.Arguments);
  Expected<std::string> Printed = run(Command);
  if (!Printed)
    return createStringError((WithPlugin ? "with the plugin only: " : "") +
                             toString(Printed.takeError()));
  if (WithPlugin)
    DriverLog = std::move(*Printed);
  return readFile(Output);
}

Expected<StringMap<RuleCounts>> Compiler::rulesFired() {
  Expected<std::string> Text = readFile(scratch("remarks.yaml"));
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
        I + 1 != Work.Arguments.size())
      (Option == "mcpu" ? Found.CPU : Found.Triple) =
          Value.empty() ? Work.Arguments[I + 1] : Value.str();
  }
  return Found;
}

Processor Compiler::processor() const {
  if (Work.UsesLLC)
    return processorOfIR(Work);
  auto ValueOf = [&](StringRef Option) {
    return StringRef(DriverLog)
        .split((" " + Option + " ").str())
        .second.split(' ')
        .first.str();
  };
  return Processor{ValueOf("-triple"), ValueOf("-target-cpu")};
}

Expected<std::string> Compiler::diff(StringRef Before, StringRef After) {
  if (Error Problem = joinErrors(writeFile(scratch("a"), Before),
                                 writeFile(scratch("b"), After)))
    return Problem;
  Expected<std::string> Text =
      run({Tools.Diff, "-u", scratch("a"), scratch("b")}, /*Worst=*/1);
  if (!Text)
    return Text;
  return StringRef(*Text).split('\n').second.split('\n').second.str();
}
