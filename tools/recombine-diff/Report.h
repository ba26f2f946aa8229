// What was found, and how it is shown.

#ifndef RECOMBINE_TOOLS_RECOMBINE_DIFF_REPORT_H
#define RECOMBINE_TOOLS_RECOMBINE_DIFF_REPORT_H

#include "tools/recombine-diff/Estimate.h"

namespace recombine {

struct Change {
  std::string File, Symbol, Name;
  /// Stock, then with the plugin.
  std::pair<uint64_t, uint64_t> Instructions, Bytes;
  /// Worst first. None where the gain lies in branch prediction, which the
  /// models lack.
  llvm::SmallVector<Estimate, 1> Cycles;
  RuleCounts Rules;
  std::string Diff;
  /// The other files that have this very change, as from a header.
  Words AlsoIn;

  /// The estimate with the plugin, over stock's.
  double ratio() const { return Cycles.empty() ? 1 : Cycles[0].ratio(); }
  /// A short body is not worse for the fraction of a cycle that one move costs.
  bool isWorse(double Percent) const {
    return ratio() > 1 + Percent / 100 &&
           (Cycles[0].IsLoop || Cycles[0].After - Cycles[0].Before >= 1);
  }
};

/// As JSON needs it.
std::string validText(llvm::StringRef Text);

struct Report {
  unsigned Files = 0, Skipped = 0, Functions = 0;
  double Tolerance = 0;
  std::vector<Change> Changes;
  /// A file, and what went wrong with it.
  std::vector<std::pair<std::string, std::string>> Failures;

  /// Merges repeated rows. The worst come first, whatever order the files
  /// finished in.
  void arrange();
  unsigned worse() const;
  void printTable(llvm::raw_ostream &Out) const;
  void printDiffs(llvm::raw_ostream &Out) const;
  void printJSON(llvm::raw_ostream &Out) const;
};

} // namespace recombine

#endif // RECOMBINE_TOOLS_RECOMBINE_DIFF_REPORT_H
