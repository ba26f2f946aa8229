#include "tools/recombine-diff/Report.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace recombine;

void Report::arrange() {
  auto Figures = [](const Change &Each) {
    return std::tuple(StringRef(Each.Symbol), Each.Instructions, Each.Bytes,
                      Each.ratio());
  };
  llvm::sort(Changes, [&](const Change &A, const Change &B) {
    return std::pair(Figures(A), StringRef(A.File)) <
           std::pair(Figures(B), StringRef(B.File));
  });
  std::vector<Change> Merged;
  for (Change &Each : Changes)
    if (Merged.empty() || Figures(Merged.back()) != Figures(Each))
      Merged.push_back(std::move(Each));
    else if (Words &Others = Merged.back().AlsoIn;
             Each.File != (Others.empty() ? Merged.back().File : Others.back()))
      Others.push_back(Each.File);
  Functions -= Changes.size() - Merged.size();
  Changes = std::move(Merged);
  llvm::sort(Changes, [&](const Change &A, const Change &B) {
    return std::tuple(-A.ratio(), StringRef(A.File), Figures(A)) <
           std::tuple(-B.ratio(), StringRef(B.File), Figures(B));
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

static std::string percent(const Estimate &Each) {
  return formatv("{0}{1:f0}%", Each.ratio() > 1 ? "+" : "",
                 100 * (Each.ratio() - 1));
}

static std::string arrow(const Estimate &Each) {
  return formatv("{0:f1} -> {1:f1} {2}", Each.Before, Each.After,
                 Each.IsLoop ? "loop" : "body");
}

void Report::printTable(raw_ostream &Out) const {
  constexpr const char *Row = "{0,7} {1,23} {2,14} {3,16}  ";
  if (!Changes.empty())
    Out << formatv(Row, "change", "cycles (estimated)", "instructions", "bytes")
        << "function [rules]\n";
  for (const Change &Each : Changes) {
    bool IsKnown = !Each.Cycles.empty();
    WithColor(Out, Each.isWorse(Tolerance) ? raw_ostream::RED
                                           : raw_ostream::SAVEDCOLOR)
        << formatv(Row, IsKnown ? percent(Each.Cycles[0]) : "?",
                   IsKnown ? arrow(Each.Cycles[0]) : "not estimated",
                   arrow(Each.Instructions), arrow(Each.Bytes))
               .str();
    Out << Each.File;
    if (!Each.AlsoIn.empty())
      Out << " and " << Each.AlsoIn.size() << " more";
    Out << ": " << Each.Name << " [" << join(make_first_range(Each.Rules), ", ")
        << "]\n";
    if (Each.Cycles.size() > 1)
      for (const Estimate &Loop : Each.Cycles)
        Out << formatv(Row, percent(Loop), arrow(Loop), "", "") << "  at "
            << Loop.Place << "\n";
  }
  Out << formatv("{0} of {1} functions changed in {2} files; {3} worse by more "
                 "than {4:f0}%\n",
                 Changes.size(), Functions, Files, worse(), Tolerance);
  if (Skipped)
    Out << Skipped
        << " entries were skipped, as they compile no C or C++ code\n";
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

std::string recombine::validText(StringRef Text) {
  return json::isUTF8(Text) ? Text.str() : json::fixUTF8(Text);
}

template <typename Number>
static json::Object both(std::pair<Number, Number> Figures) {
  return json::Object{{"stock", Figures.first}, {"plugin", Figures.second}};
}

static json::Object both(const Estimate &Cycles) {
  auto Rounded = [](double Figure) { return std::round(100 * Figure) / 100; };
  return both(std::pair(Rounded(Cycles.Before), Rounded(Cycles.After)));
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
  if (!Each.Cycles.empty()) {
    const Estimate &Worst = Each.Cycles[0];
    json::Object Cycles = both(Worst);
    Cycles["of"] = Worst.IsLoop ? "loops" : "body";
    Entry["cycles"] = std::move(Cycles);
  }
  json::Array Loops;
  for (const Estimate &Loop : Each.Cycles)
    if (Loop.IsLoop) {
      json::Object Figures = both(Loop);
      Figures["at"] = validText(Loop.Place);
      Loops.push_back(std::move(Figures));
    }
  Entry["loops"] = std::move(Loops);
  Entry["also_in"] = json::Array(map_range(Each.AlsoIn, validText));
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
            {"skipped", Skipped},
            {"functions", Functions},
            {"changed", Changes.size()},
            {"worse", worse()},
            {"instructions", both(total(Changes, &Change::Instructions))},
            {"bytes", both(total(Changes, &Change::Bytes))}});
  });
  Out << "\n";
}
