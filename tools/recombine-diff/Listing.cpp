#include "tools/recombine-diff/Listing.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Regex.h"

using namespace llvm;
using namespace recombine;

static std::pair<StringRef, StringRef> splitAtComment(StringRef Line) {
  Line = Line.trim();
  size_t Start =
      Line.starts_with("#") || Line.starts_with(";") ? 0 : Line.size();
  // X86 follows an instruction with "##" on Darwin.
  for (StringRef Marker : {"//", "; ", "## ", "# "})
    Start = std::min(Start, Line.find(Marker));
  return {Line.take_front(Start).trim(),
          Line.substr(Start).split(' ').second.ltrim()};
}

/// One new block or constant renumbers all later ones.
static void appendWithoutNumbers(StringRef Line, std::string &Text) {
  for (size_t At = 0; At != Line.size();) {
    size_t End = std::min(
        Line.find_if_not([](char C) { return isAlnum(C) || C == '_'; }, At),
        Line.size());
    StringRef Word = Line.slice(At, std::max(End, At + 1));
    At += Word.size();
    // On Darwin, all other names start with an underscore.
    bool IsLocal = Word.starts_with("L") || Word.starts_with("lCPI");
    Text += IsLocal ? Word.rtrim("0123456789_") : Word;
  }
  Text += '\n';
}

namespace {

/// Takes the lines of one function.
class Reader {
public:
  explicit Reader(ListedFunction &Into) : Into(Into) {}

  void read(StringRef Code, StringRef Comment) {
    if (StringRef Name = Code.ltrim(".L");
        Code.ends_with(":") && Name.starts_with("BB")) {
      Blocks.push_back({Name.drop_back()});
      appendWithoutNumbers(Code, Into.Text);
    } else if (Code.empty() && Comment.starts_with("%bb.")) {
      Blocks.emplace_back();
    } else if (Code.starts_with(".loc\t")) {
      Location = Comment;
    } else if (!Code.empty() && Code[0] != '.' && !Code.ends_with(":")) {
      Blocks.back().Lines.emplace_back(Into.Instructions.size(), Location);
      Into.Instructions.push_back(Code);
      Into.Text += '\t';
      appendWithoutNumbers(Code, Into.Text);
    }
    if (Comment.contains("This Inner Loop Header")) {
      Blocks.back().Header = Blocks.back().Name;
      Innermost.insert(Blocks.back().Name);
    } else if (Comment.contains("in Loop: Header=")) {
      Blocks.back().Header = Comment.split("Header=").second.split(' ').first;
    }
  }

  void finish() {
    StringMap<StringRef> HeaderOf;
    for (const Block &Each : Blocks)
      HeaderOf[Each.Name] = Each.Header;
    MapVector<StringRef, ListedLoop> Loops;
    for (const Block &Each : Blocks)
      if (Innermost.contains(Each.Header))
        for (auto [Line, At] : Each.Lines)
          add(Loops[Each.Header], Line, At, Each.Header, HeaderOf);
    for (auto &[Header, Loop] : Loops)
      Into.Loops.push_back(std::move(Loop));
  }

private:
  struct Block {
    StringRef Name = {}, Header = {};
    SmallVector<std::pair<unsigned, StringRef>, 0> Lines = {};
  };

  void add(ListedLoop &Loop, unsigned Line, StringRef At, StringRef Header,
           const StringMap<StringRef> &HeaderOf) const {
    Loop.Lines.push_back(Line);
    StringRef Code = Into.Instructions[Line];
    size_t Label = Code.find("LBB");
    if (Label == StringRef::npos)
      return;
    StringRef Target = Code.substr(Label + 1);
    bool Stays = HeaderOf.lookup(Target) == Header;
    if (Stays && Target != Header)
      Loop.Forks.push_back(Line);
    // The test for the end has the place of the loop itself.
    static const Regex Place("^(.*:[1-9][0-9]*):[0-9]+$");
    auto [Own, Callers] = At.split(" @[ ");
    if (SmallVector<StringRef> Parts;
        (!Stays || Target == Header) && Place.match(Own, &Parts))
      Loop.Place = (Parts[1] + (Callers.empty() ? "" : " @[ ") + Callers).str();
  }

  ListedFunction &Into;
  std::vector<Block> Blocks{1};
  StringSet<> Innermost;
  StringRef Location;
};

} // namespace

Listing recombine::functionsIn(StringRef Assembly) {
  Listing Functions;
  std::optional<Reader> Current;
  StringRef Name;
  bool HasIntelSyntax = false;
  for (StringRef Line : split(Assembly, '\n')) {
    auto [Code, Comment] = splitAtComment(Line);
    HasIntelSyntax |= !Current && Code.starts_with(".intel_syntax");
    if (Comment.consume_front("-- Begin function ")) {
      Name = Comment;
    } else if (!Name.empty() && Code.ends_with(":") &&
               Comment.starts_with("@")) {
      // The function's constants have come before its own label.
      ListedFunction &Found = Functions[std::exchange(Name, "")];
      Found.Label = Code.drop_back().trim('"');
      Found.HasIntelSyntax = HasIntelSyntax;
      Current.emplace(Found);
    } else if (Current && Comment.starts_with("-- End function")) {
      Current->finish();
      Current.reset();
    } else if (Current) {
      Current->read(Code, Comment);
    }
  }
  return Functions;
}
