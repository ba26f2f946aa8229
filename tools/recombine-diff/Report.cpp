#include "tools/recombine-diff/Report.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace recombine;

void Report::sort() {
  llvm::sort(Changes, [](const Change &A, const Change &B) {
    return std::tuple(-A.ratio(), StringRef(A.File), StringRef(A.Symbol)) <
           std::tuple(-B.ratio(), StringRef(B.File), StringRef(B.Symbol));
  });
  llvm::sort(Failures);
}

unsigned Report::worse() const {
  return count_if(Changes,
                  [&](const Change &Each) { return Each.isWorse(Tolerance); });
}

static std::pair<uint64_t, uint64_t>
total(ArrayRef<Change> Changes, std::pair<uint64_t, uint64_t> Change::*Figure) {
  std::pair<uint64_t, uint64_t> Sum;
  for (const Change &Each : Changes)
    Sum = {Sum.first + (Each.*Figure).first,
           Sum.second + (Each.*Figure).second};
  return Sum;
}

static std::string arrow(std::pair<uint64_t, uint64_t> Figures) {
  return formatv("{0} -> {1}", Figures.first, Figures.second);
}

void Report::printTable(raw_ostream &Out) const {
  constexpr const char *Row = "{0,7} {1,23} {2,14} {3,16}  ";
  if (!Changes.empty())
    Out << formatv(Row, "change", "cycles (llvm-mca)", "instructions", "bytes")
        << "function [rules]\n";
  for (const Change &Each : Changes) {
    std::string Percent = "?", Cycles = "not estimated";
    if (Each.Cycles) {
      Percent = formatv("{0}{1:f0}%", Each.ratio() > 1 ? "+" : "",
                        100 * (Each.ratio() - 1));
      Cycles =
          formatv("{0:f1} -> {1:f1} {2}", Each.Cycles->Before,
                  Each.Cycles->After, Each.Cycles->OfLoops ? "loop" : "body");
    }
    WithColor(Out, Each.isWorse(Tolerance) ? raw_ostream::RED
                                           : raw_ostream::SAVEDCOLOR)
        << formatv(Row, Percent, Cycles, arrow(Each.Instructions),
                   arrow(Each.Bytes))
               .str();
    Out << Each.File << ": " << Each.Name << " ["
        << join(make_first_range(Each.Rules), ", ") << "]\n";
  }
  Out << formatv("{0} of {1} functions changed in {2} files; {3} worse by more "
                 "than {4:f0}%\n",
                 Changes.size(), Functions, Files, worse(), Tolerance);
  if (!Changes.empty())
    Out << "in those: instructions "
        << arrow(total(Changes, &Change::Instructions)) << ", bytes "
        << arrow(total(Changes, &Change::Bytes)) << "\n";
}

void Report::printDiffs(raw_ostream &Out) const {
  for (const Change &Each : Changes) {
    WithColor(Out, raw_ostream::SAVEDCOLOR, /*Bold=*/true)
        << "--- stock " << Each.File << ": " << Each.Name << "\n+++ plugin\n";
    for (StringRef Line : split(StringRef(Each.Diff).rtrim(), '\n'))
      WithColor(Out, Line.starts_with("-")   ? raw_ostream::RED
                     : Line.starts_with("+") ? raw_ostream::GREEN
                     : Line.starts_with("@") ? raw_ostream::CYAN
                                             : raw_ostream::SAVEDCOLOR)
          << Line << "\n";
    Out << "\n";
  }
}

static std::string validText(StringRef Text) {
  return json::isUTF8(Text) ? Text.str() : json::fixUTF8(Text);
}

template <typename Number>
static json::Object both(std::pair<Number, Number> Figures) {
  return json::Object{{"stock", Figures.first}, {"plugin", Figures.second}};
}

static json::Object describe(const Change &Each, double Tolerance) {
  json::Object Rules;
  for (const auto &[Name, Count] : Each.Rules)
    Rules[Name] = Count;
  json::Object Entry{{"file", validText(Each.File)},
                     {"symbol", validText(Each.Symbol)},
                     {"name", validText(Each.Name)},
                     {"instructions", both(Each.Instructions)},
                     {"bytes", both(Each.Bytes)},
                     {"cycles", nullptr},
                     {"worse", Each.isWorse(Tolerance)},
                     {"rules", std::move(Rules)}};
  if (Each.Cycles) {
    json::Object Cycles =
        both(std::pair(Each.Cycles->Before, Each.Cycles->After));
    Cycles["of"] = Each.Cycles->OfLoops ? "loops" : "body";
    Entry["cycles"] = std::move(Cycles);
  }
  if (!Each.Diff.empty())
    Entry["diff"] = validText(Each.Diff);
  return Entry;
}

void Report::printJSON(raw_ostream &Out) const {
  json::OStream JSON(Out, 2);
  JSON.object([&] {
    JSON.attributeArray("functions", [&] {
      for (const Change &Each : Changes)
        JSON.value(describe(Each, Tolerance));
    });
    JSON.attributeArray("errors", [&] {
      for (const auto &[File, Message] : Failures)
        JSON.value(json::Object{{"file", validText(File)},
                                {"message", validText(Message)}});
    });
    JSON.attribute(
        "totals",
        json::Object{
            {"files", Files},
            {"functions", Functions},
            {"changed", Changes.size()},
            {"worse", worse()},
            {"instructions", both(total(Changes, &Change::Instructions))},
            {"bytes", both(total(Changes, &Change::Bytes))}});
  });
  Out << "\n";
}
