#include "tools/recombine-diff/Scratch.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Threading.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;
using namespace recombine;

Expected<std::string> recombine::readFile(StringRef Path) {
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

Error Outcome::asError(const Twine &Who) const {
  if (!Status)
    return Error::success();
  // What -v prints says nothing of the cause.
  constexpr size_t MaxShown = 2000;
  StringRef Cause = Printed;
  for (StringRef Last : {"InstalledDir: ", "End of search list."})
    if (size_t At = Cause.find(Last); At != StringRef::npos)
      Cause = Cause.substr(At).split('\n').second;
  static constexpr StringLiteral Banner[] = {
      "Configuration file: ", "Found ", "Candidate ", "Selected ", " \"",
      " (in-process)"};
  while (
      any_of(Banner, [&](StringRef Start) { return Cause.starts_with(Start); }))
    Cause = Cause.split('\n').second;
  Cause = Cause.take_front(MaxShown).rtrim();
  if (End.empty() && !Cause.empty())
    return createStringError(Cause);
  return createStringError(
      Who + " " +
      (End.empty() ? "exited with status " + std::to_string(Status) : End) +
      (Cause.empty() ? "" : ":\n") + Cause);
}

Error Scratch::create() {
  return errorCodeToError(
      sys::fs::createUniqueDirectory("recombine-diff", Folder));
}

Scratch::~Scratch() {
  if (!Folder.empty())
    std::ignore = sys::fs::remove_directories(Folder);
}

Outcome Scratch::run(const Words &Command, StringRef Directory) const {
  // LLVM's own time limit is one alarm for the whole process.
  constexpr int TimedOut = 124, Killed = -2;
  std::string Limit = std::to_string(Seconds),
              Log = path("log" + Twine(get_threadid())), Signal;
  SmallVector<StringRef> Whole = {"env",     "-C",           Directory,
                                  "timeout", "--foreground", Limit};
  append_range(Whole, Command);
  std::ignore = sys::fs::remove(Log);
  Outcome Result;
  Result.Status = sys::ExecuteAndWait("/usr/bin/env", Whole, std::nullopt,
                                      {StringRef(), Log, Log}, 0, 0, &Signal);
  Result.Printed = expectedToOptional(readFile(Log)).value_or("");
  // With --foreground, timeout gives a signal as 128 more.
  constexpr int BySignal = 128;
  if (Result.Status == TimedOut)
    Result.End = "took more than " + Limit + " s";
  else if (Result.Status > BySignal && Result.Status < BySignal + 32)
    Result.End =
        "crashed (" + std::string(strsignal(Result.Status - BySignal)) + ")";
  else if (Result.Status == Killed)
    Result.End = "crashed (" + Signal + ")";
  return Result;
}
