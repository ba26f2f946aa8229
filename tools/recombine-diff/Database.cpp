#include "tools/recombine-diff/Database.h"
#include "tools/Common/Installation.h"
#include "clang/Driver/Types.h"
#include "clang/Options/Options.h"
#include "clang/Tooling/JSONCompilationDatabase.h"
#include "clang/Tooling/Tooling.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/VirtualFileSystem.h"
#include <set>

using namespace llvm;
using namespace clang::tooling;
using namespace recombine;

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

static Expected<std::vector<CompileCommand>> readDatabase(StringRef Path) {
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
  return expandResponseFiles(std::move(Database), vfs::getRealFileSystem())
      ->getAllCompileCommands();
}

/// Drops launchers and settings of variables ahead of the compiler's name.
static void startAtCompiler(Words &Command) {
  static const Regex Compiler(
      R"((^|[-/\\])(cc|c\+\+|gcc|g\+\+|clang|clang\+\+|clang-cl|cl)(-[0-9.]+)?(\.exe)?$)",
      Regex::IgnoreCase);
  static const Regex Setting("^[A-Za-z_][A-Za-z0-9_]*=");
  auto Options =
      find_if(Command, [](StringRef Word) { return Word.starts_with("-"); });
  auto First = std::find_if(Command.begin(), Options, [](StringRef Word) {
    return Compiler.match(Word) && !Setting.match(Word);
  });
  if (First == Options)
    First =
        find_if(Command, [](StringRef Word) { return !Setting.match(Word); });
  Command.erase(Command.begin(), First);
}

static Dialect dialectOf(const Words &Command) {
  if (is_contained(Command, "--driver-mode=cl"))
    return Dialect::ClangCL;
  return sys::path::filename(Command[0]).contains("clang") ? Dialect::Clang
                                                           : Dialect::GCC;
}

/// Whether the entry turns a language of clang's into code.
static bool generatesCode(const CompileCommand &Entry) {
  namespace types = clang::driver::types;
  types::ID Kind = types::lookupTypeForExtension(
      sys::path::extension(Entry.Filename).ltrim('.'));
  for (auto [Word, Next] :
       zip(Entry.CommandLine, drop_begin(Entry.CommandLine))) {
    StringRef Option = Word;
    if (Next == "-emit-pch" || Option.starts_with("/Yc") ||
        Option.starts_with("-Yc"))
      return false;
    if (Option.consume_front("-x"))
      if (types::ID Named = types::lookupTypeForTypeSpecifier(
              Option.empty() ? Next.c_str() : Option.data()))
        Kind = Named;
  }
  return Kind && (types::isDerivedFromC(Kind) || types::isLLVMIR(Kind)) &&
         !types::onlyPrecompileType(Kind);
}

/// The header of each precompiled one that an entry makes.
static StringMap<std::string> findHeaders(ArrayRef<CompileCommand> Entries) {
  StringMap<std::string> Headers;
  for (const CompileCommand &Entry : Entries)
    for (auto [Word, Next] :
         zip(Entry.CommandLine, drop_begin(Entry.CommandLine)))
      if (Word == "-o" && !generatesCode(Entry))
        Headers[absolute(Next, Entry.Directory)] = Entry.Filename;
  return Headers;
}

/// A precompiled header may be unbuilt or stale, and its source is as good.
static void includeHeaders(CompileCommand &Entry,
                           const StringMap<std::string> &Headers) {
  Words &Command = Entry.CommandLine;
  auto Option = find(Command, "-include-pch");
  if (Option == Command.end() || Option == Command.begin())
    return;
  bool IsPassedOn = Option[-1] == "-Xclang";
  if (Command.end() - Option < 2 + IsPassedOn)
    return;
  std::string &File = Option[1 + IsPassedOn];
  // CMake includes the header as well.
  if (IsPassedOn && Command.end() - Option > 4 && Option[4] == "-include") {
    Command.erase(Option - 1, Option + 3);
    return;
  }
  SmallString<128> Header(absolute(File, Entry.Directory));
  if (auto Made = Headers.find(Header); Made != Headers.end())
    Header = Made->second;
  else
    sys::path::replace_extension(Header, "");
  if (!sys::fs::is_regular_file(Header))
    return;
  *Option = "-include";
  File = Header.str();
}

Expected<Workload> recombine::jobsForBuild(StringRef Build,
                                           ArrayRef<std::string> Files,
                                           const Words &Flags) {
  SmallString<128> Path(Build);
  if (!sys::fs::is_regular_file(Path))
    sys::path::append(Path, "compile_commands.json");
  auto Fail = [&](const Twine &Problem) {
    return createFileError(Path, createStringError(Problem));
  };
  auto Entries = readDatabase(Path);
  if (!Entries)
    return createFileError(Path, Entries.takeError());
  for (CompileCommand &Entry : *Entries) {
    Entry.Directory =
        absolute(Entry.Directory, absolute(sys::path::parent_path(Path)));
    Entry.Filename = absolute(Entry.Filename, Entry.Directory);
    startAtCompiler(Entry.CommandLine);
    if (Entry.CommandLine.empty())
      return Fail("the command for " + Entry.Filename + " is empty");
    addTargetAndModeForProgramName(Entry.CommandLine,
                                   std::string(Entry.CommandLine[0]));
  }

  auto Wanted =
      map_to_vector(Files, [](StringRef File) { return absolute(File); });
  StringMap<std::string> Headers = findHeaders(*Entries);
  std::string Here = absolute(".") + "/";
  std::set<std::tuple<std::string, std::string, Words, Words>> Seen;
  Workload Found;
  for (CompileCommand &Entry : *Entries) {
    if (!Wanted.empty() && !is_contained(Wanted, Entry.Filename))
      continue;
    if (!generatesCode(Entry)) {
      ++Found.Skipped;
      continue;
    }
    includeHeaders(Entry, Headers);
    StringRef Name = Entry.Filename;
    Name.consume_front(Here);
    Job Each{Name.str(), Entry.Filename, Entry.Directory,
             dialectOf(Entry.CommandLine)};
    Each.addArguments({Entry.CommandLine.begin() + 1, Entry.CommandLine.end()});
    if (Error Problem = Each.addFlags(Flags))
      return Problem;
    if (Seen.emplace(Each.Path, Each.Directory, Each.Arguments,
                     Each.PluginOptions)
            .second)
      Found.Jobs.push_back(std::move(Each));
  }
  // Each is moved to the front, the last one first.
  for (const std::string &File : reverse(Wanted)) {
    auto Own =
        find_if(Found.Jobs, [&](const Job &Each) { return Each.Path == File; });
    if (Own == Found.Jobs.end())
      return Fail("no entry compiles " + File + " as C or C++");
    std::rotate(Found.Jobs.begin(), Own, Own + 1);
  }
  if (Found.Jobs.empty())
    return Fail("no source files are listed");
  return Found;
}
