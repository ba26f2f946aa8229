#include "tools/recombine-diff/Listing.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

static StringRef withoutComment(StringRef Line) {
  for (StringRef Marker : {"//", "; ", "# "})
    Line = Line.split(Marker).first;
  return Line.starts_with("#") || Line.starts_with(";") ? "" : Line.trim();
}

/// One new block or constant renumbers all later ones.
static void appendWithoutNumbers(StringRef Line, std::string &Text) {
  for (size_t Label = 0; (Label = Line.find(".L")) != StringRef::npos;) {
    size_t Number = std::min(Line.find_if_not(isAlpha, Label + 2), Line.size());
    Text += Line.take_front(Number);
    Line = Line.drop_front(Number);
    if (!Line.empty() && isDigit(Line[0]))
      Line = Line.ltrim("0123456789_");
  }
  Text += Line;
  Text += '\n';
}

MapVector<StringRef, std::string> recombine::functionsIn(StringRef Assembly) {
  MapVector<StringRef, std::string> Functions;
  std::string *Text = nullptr;
  StringRef Name;
  for (StringRef Raw : split(Assembly, '\n')) {
    StringRef Line = withoutComment(Raw.trim());
    if (Line.consume_front(".type")) {
      Name = Line.rsplit(',').first.trim().trim('"');
      Text = Line.ends_with("function") ? &Functions[Name] : Text;
    } else if (Line.starts_with(".Lfunc_end")) {
      Text = nullptr;
    } else if (Text && !Line.empty() &&
               (Line.ends_with(":") ? Line.starts_with(".LBB")
                                    : Line[0] != '.')) {
      *Text += Line.ends_with(":") ? "" : "\t";
      appendWithoutNumbers(Line, *Text);
    }
  }
  return Functions;
}
