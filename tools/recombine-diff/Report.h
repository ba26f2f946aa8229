// What was found, and how it is shown.

#ifndef RECOMBINE_TOOLS_RECOMBINE_DIFF_REPORT_H
#define RECOMBINE_TOOLS_RECOMBINE_DIFF_REPORT_H

#include "tools/recombine-diff/Estimate.h"

namespace recombine {

struct Change {
  std::string File, Symbol, Name;
  /// Stock, then with the plugin.
  std::pair<uint64_t, uint64_t> Instructions, Bytes;
  /// None where the gain lies in branch prediction, which llvm-mca lacks.
  std::optional<Estimate> Cycles;
  RuleCounts Rules;
  std::string Diff;

  /// The estimate with the plugin, over stock's.
  double ratio() const {
    return Cycles && Cycles->Before ? Cycles->After / Cycles->Before : 1;
  }
  /// A short body is not worse for the fraction of a cycle that one move costs.
  bool isWorse(double Percent) const {
    return ratio() > 1 + Percent / 100 &&
           (Cycles->OfLoops || Cycles->After - Cycles->Before >= 1);
  }
};

struct Report {
  unsigned Files = 0, Functions = 0;
  double Tolerance = 0;
  std::vector<Change> Changes;
  /// A file, and what went wrong with it.
  std::vector<std::pair<std::string, std::string>> Failures;

  /// Worst first, and the same whatever order the files finished in.
  void sort();
  unsigned worse() const;
  void printTable(llvm::raw_ostream &Out) const;
  void printDiffs(llvm::raw_ostream &Out) const;
  void printJSON(llvm::raw_ostream &Out) const;
};

} // namespace recombine

#endif // RECOMBINE_TOOLS_RECOMBINE_DIFF_REPORT_H
