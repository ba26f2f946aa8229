#include "tools/recombine-diff/Caller.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/xxhash.h"
#include <random>

using namespace llvm;
using namespace recombine;

template <typename Element, typename Source>
static std::string filled(size_t Size, Source Next) {
  std::string Bytes(alignTo(Size, sizeof(Element)), 0);
  for (size_t At = 0; At != Bytes.size(); At += sizeof(Element)) {
    auto Value = static_cast<Element>(Next());
    std::memcpy(&Bytes[At], &Value, sizeof(Value));
  }
  Bytes.resize(Size);
  return Bytes;
}

static constexpr StringLiteral ReadyMade[] = {"a",  "b",  "c",  "fa",  "fb",
                                              "fc", "da", "db", "out", "out2"};

static std::string readyMade(StringRef Name, size_t Size) {
  if (Name.starts_with("out"))
    return std::string(Size, '\x3B');
  std::mt19937_64 Random(xxh3_64bits(Name));
  auto Fraction = [&] {
    return std::ldexp(static_cast<int64_t>(Random()), -63);
  };
  return Name[0] == 'f'   ? filled<float>(Size, Fraction)
         : Name[0] == 'd' ? filled<double>(Size, Fraction)
                          : filled<uint64_t>(Size, std::ref(Random));
}

Expected<std::vector<Buffer>> recombine::writeBuffers(const Words &Calls,
                                                      const Words &Given,
                                                      size_t ReadyMadeSize,
                                                      const Scratch &Folder) {
  MapVector<StringRef, std::string> Contents;
  for (StringRef Each : Given) {
    auto [Name, File] = Each.split('=');
    if (File.empty() || !Regex("^[A-Za-z_][A-Za-z0-9_]*$").match(Name))
      return createStringError("--buffer takes NAME=FILE, not " + Each);
    if (Error Problem = readFile(File).moveInto(Contents[Name]))
      return Problem;
  }
  std::string Arguments;
  for (StringRef Call : Calls)
    Arguments += " " + Call.split('(').second.str();
  for (StringRef Name : ReadyMade)
    if (!Contents.contains(Name) &&
        Regex(("[^[:alnum:]_]" + Name + "[^[:alnum:]_]").str())
            .match(Arguments))
      Contents[Name] = readyMade(Name, ReadyMadeSize);

  std::vector<Buffer> Buffers;
  for (const auto &[Name, Bytes] : Contents) {
    // Whole cache lines, which keep the buffers off each other's cache sets.
    constexpr size_t Stagger = 1344, Page = 4096;
    size_t Padding = (Buffers.size() + 1) * Stagger % Page + Page;
    Buffers.push_back(
        {Name.str(), Folder.path(Name + ".buffer"), Padding, Bytes.size()});
    if (Error Problem =
            writeFile(Buffers.back().File, std::string(Padding, 0) + Bytes))
      return Problem;
  }
  return Buffers;
}

/// Only numbers are kept of a result: a structure has padding, and a pointer
/// may differ from run to run.
static constexpr StringLiteral Prelude = R"(
#define RECOMBINE_KEEP(to, value) \
  if (sizeof(value) <= 8 && (__builtin_classify_type(value) < 5 || __builtin_classify_type(value) == 8)) \
    __builtin_memcpy(to, &value, sizeof(value) <= 8 ? sizeof(value) : 0)
#ifdef __cplusplus
struct recombine_buffer {
  char *at;
  template <class T> operator T *() const { return (T *)at; }
  recombine_buffer operator+(long bytes) const { recombine_buffer b = {at + bytes}; return b; }
};
struct recombine_sink { void *to; };
template <class T> void operator,(const T &value, recombine_sink sink) { RECOMBINE_KEEP(sink.to, value); }
#define RECOMBINE_CALL(call) recombine_sink recombine_end = {recombine_result}; call, recombine_end
#define RECOMBINE_EXPORT extern "C"
#else
typedef void *recombine_buffer;
#define RECOMBINE_CALL(call) \
  __auto_type recombine_value = __builtin_choose_expr( \
      __builtin_types_compatible_p(__typeof__(call), void), (call, 0), call); \
  RECOMBINE_KEEP(recombine_result, recombine_value)
#define RECOMBINE_EXPORT
#endif
)";

Expected<std::string> recombine::callerSource(const Words &Calls,
                                              ArrayRef<Buffer> Buffers) {
  std::string Source = Prelude.str(), Table;
  raw_string_ostream Out(Source);
  for (auto [Number, Call] : enumerate(Calls)) {
    auto [Callee, Arguments] = StringRef(Call).trim(" \t\r\n;").split('(');
    if (Callee.empty() || !Arguments.ends_with(")"))
      return createStringError(
          "--time takes a call such as 'to_gray(out, a, 1920)', not '" + Call +
          "'");
    // Through a pointer, so that no compiler specializes the function for it.
    Out << formatv("#line 1 \"--time\"\nstatic __typeof__(&{1}) volatile "
                   "recombine_callee{0} = &{1}; static void recombine_call{0}("
                   "void **recombine_buffers, void *recombine_result) {{",
                   Number, Callee);
    for (auto [Index, Each] : enumerate(Buffers))
      Out << formatv(
          "\nrecombine_buffer {0} = {{(char *)recombine_buffers[{1}] + {2}};",
          Each.Name, Index, Each.Padding);
    Out << formatv(
        "\n#line 1 \"--time\"\nRECOMBINE_CALL((recombine_callee{0}({1}"
        "));\n}\n",
        Number, Arguments);
    Table += formatv("recombine_call{0}, ", Number);
  }
  Out << "RECOMBINE_EXPORT void (*const recombine_calls[])(void **, void *) = {"
      << Table << "};\n";
  return Source;
}

std::string recombine::findDifference(StringRef A, StringRef B,
                                      ArrayRef<Buffer> Buffers) {
  if (A == B)
    return "";
  auto At = static_cast<int64_t>(
      std::mismatch(A.begin(), A.end(), B.begin(), B.end()).first - A.begin());
  At -= sizeof(int64_t);
  for (const Buffer &Each : At < 0 ? ArrayRef<Buffer>() : Buffers) {
    At -= Each.Padding;
    if (At < static_cast<int64_t>(Each.Size))
      return formatv("byte {0} of {1}", At, Each.Name);
    At -= Each.Size;
  }
  return "the returned value";
}
