#include "tools/recombine-diff/Estimate.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

using namespace llvm;
using namespace recombine;

namespace {

struct Loop {
  SmallVector<Executed, 0> Code;
  /// Bytes that an iteration stores, and loads, apart from the stack and
  /// constants.
  unsigned Stored = 0, Loaded = 0;
};

/// What one loop of the source has become.
using Versions = SmallVector<Loop, 2>;

} // namespace

/// From the registers ahead of the address. SVE counts at 128 bits.
static unsigned bytesAccessedOnAArch64(StringRef Text) {
  auto BytesOf = [](char Letter) {
    size_t Position = StringRef("bhsdqwxvz").find(Letter);
    constexpr unsigned Bytes[] = {1, 2, 4, 8, 16, 4, 8, 16, 16};
    return Position == StringRef::npos ? 0 : Bytes[Position];
  };
  auto [Opcode, Operands] = Text.trim().split('\t');
  static const Regex Register("([bhsdqwxvz])([0-9]+|zr)(\\.([0-9]*)([bhsd]))?");
  SmallVector<StringRef> Parts;
  StringRef Data = Operands.split('[').first;
  if (!Register.match(Data, &Parts))
    return 0;
  unsigned Count = Data.count(','), Lanes = 1;
  if (Parts[1] == "z")
    return 16 * (isDigit(Opcode[2]) ? Opcode[2] - '0' : 1);
  if (Parts[1] != "v")
    return Opcode.ends_with("b") || Opcode.ends_with("h")
               ? BytesOf(Opcode.back())
               : Count * BytesOf(Parts[1][0]);
  Parts[4].getAsInteger(10, Lanes);
  return Data.count('v') * Lanes *
         BytesOf(Parts[5].empty() ? 'v' : Parts[5][0]);
}

static unsigned bytesAccessed(const Triple &Arch, StringRef Text) {
  static const Regex NotData(R"(\[(rsp|rip|sp|x29)|rbp - )");
  if (NotData.match(Text))
    return 0;
  if (Arch.isX86()) {
    static constexpr std::pair<const char *, unsigned> Sizes[] = {
        {"zmmword ptr", 64}, {"ymmword ptr", 32}, {"xmmword ptr", 16},
        {"qword ptr", 8},    {"dword ptr", 4},    {"word ptr", 2},
        {"byte ptr", 1}};
    const auto *Found =
        find_if(Sizes, [&](auto Size) { return Text.contains(Size.first); });
    return Found == std::end(Sizes) ? 0 : Found->second;
  }
  return Arch.isAArch64() ? bytesAccessedOnAArch64(Text) : 0;
}

static MapVector<StringRef, Versions> loopsOf(const MachineModel &Machine,
                                              const FunctionCode &Function) {
  MapVector<StringRef, Versions> Loops;
  for (const ListedLoop &Listed : Function.Source->Loops) {
    Loop &Each = Loops[Listed.Place].emplace_back();
    for (unsigned Line : Listed.Lines) {
      const std::optional<MCInst> &Instruction = Function.Instructions[Line];
      if (!Instruction)
        continue;
      Each.Code.push_back({*Instruction, 1, is_contained(Listed.Forks, Line)});
      const MCInstrDesc &Kind = Machine.Opcodes->get(Instruction->getOpcode());
      if (Kind.mayStore() || Kind.mayLoad())
        (Kind.mayStore() ? Each.Stored : Each.Loaded) +=
            bytesAccessed(Machine.Arch, Machine.print(*Instruction));
    }
  }
  return Loops;
}

static bool isSameCode(const Loop &A, const Loop &B) {
  return equal(A.Code, B.Code, [](const Executed &X, const Executed &Y) {
    return X.Instruction.getOpcode() == Y.Instruction.getOpcode();
  });
}

/// Nothing if the loop is as it was, or cannot be compared.
static std::optional<Verdict> compare(const Scorer &Models, ArrayRef<Loop> Old,
                                      ArrayRef<Loop> New,
                                      bool IsVectorizedAnew) {
  if (equal(Old, New, isSameCode) || New.empty())
    return std::nullopt;
  Score Before, After;
  // There may be new remainders. Compare the main loops, on the bytes that the
  // old one handles in an iteration.
  if (IsVectorizedAnew || Old.size() != New.size())
    for (unsigned Loop::*Work : {&Loop::Stored, &Loop::Loaded}) {
      auto ByWork = [&](const Loop &A, const Loop &B) {
        return A.*Work < B.*Work;
      };
      const Loop &A = *max_element(Old, ByWork), &B = *max_element(New, ByWork);
      if (!(A.*Work) || !(B.*Work))
        continue;
      After.add(Models.score(B.Code, /*IsLoop=*/true),
                static_cast<double>(A.*Work) / B.*Work);
      return Verdict(Models.score(A.Code, /*IsLoop=*/true), After);
    }
  if (Old.size() != New.size())
    return std::nullopt;
  for (auto [A, B] : zip(Old, New))
    if (!isSameCode(A, B)) {
      Before.add(Models.score(A.Code, /*IsLoop=*/true));
      After.add(Models.score(B.Code, /*IsLoop=*/true));
    }
  return Verdict(Before, After);
}

static Score scoreBody(const Scorer &Models, const FunctionCode &Function) {
  SmallVector<Executed, 0> Code;
  for (const std::optional<MCInst> &Each : Function.Instructions)
    if (Each)
      Code.push_back({*Each});
  return Models.score(Code, /*IsLoop=*/false);
}

SmallVector<Estimate, 1> recombine::estimate(const MachineModel &Machine,
                                             const FunctionCode &Before,
                                             const FunctionCode &After,
                                             bool IsVectorizedAnew) {
  Scorer Models = Machine.scorer();
  SmallVector<Estimate, 1> Found;
  auto New = loopsOf(Machine, After);
  for (const auto &[Place, Old] : loopsOf(Machine, Before))
    if (auto Each = compare(Models, Old, New[Place], IsVectorizedAnew))
      Found.push_back({Each->Stock, Each->Ours, /*IsLoop=*/true, Place.str()});
  // A new vector loop makes the body longer, which says nothing of its speed.
  if (Found.empty() && !IsVectorizedAnew) {
    Verdict Whole(scoreBody(Models, Before), scoreBody(Models, After));
    Found.push_back({Whole.Stock, Whole.Ours});
  }
  sort(Found, [](const Estimate &A, const Estimate &B) {
    return std::pair(-A.ratio(), StringRef(A.Place)) <
           std::pair(-B.ratio(), StringRef(B.Place));
  });
  return Found;
}
