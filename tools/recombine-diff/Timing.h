// --time: builds a program around the user's calls with each compiler, checks
// that the results are equal, and times the programs in turns.

#ifndef RECOMBINE_TOOLS_RECOMBINE_DIFF_TIMING_H
#define RECOMBINE_TOOLS_RECOMBINE_DIFF_TIMING_H

#include "tools/recombine-diff/Compiler.h"

namespace recombine {

struct TimingRequest {
  Words Calls, Peers, Buffers;
  size_t BufferSize;
  unsigned Threads;
};

struct Timing {
  struct Build {
    std::string Name;
    /// One for each turn.
    std::vector<double> Times = {};
    /// Of a peer: where its result is not stock's. It is then not timed.
    std::string Difference = {};
  };
  enum : uint8_t { Stock, Plugin };

  std::string Call;
  /// The processor whose cycles are estimated; empty for measured nanoseconds.
  std::string Model;
  /// Stock, the plugin, and then the peers.
  std::vector<Build> Builds;

  /// Of the turns, in order: how many times as fast as Other the plugin is.
  std::vector<double> speedUps(const Build &Other) const;
  bool isWorse(double Percent) const;
};

/// The first job's file has the functions, and the others are linked in.
llvm::Expected<std::vector<Timing>> measureCalls(const Toolchain &Tools,
                                                 llvm::ArrayRef<Job> Jobs,
                                                 const TimingRequest &Request);

void printTimings(llvm::ArrayRef<Timing> Timings, llvm::raw_ostream &Out);
void printTimingsAsJSON(llvm::ArrayRef<Timing> Timings, llvm::raw_ostream &Out);

} // namespace recombine

#endif // RECOMBINE_TOOLS_RECOMBINE_DIFF_TIMING_H
