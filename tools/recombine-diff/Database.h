// Reads a compile_commands.json.

#ifndef RECOMBINE_TOOLS_RECOMBINE_DIFF_DATABASE_H
#define RECOMBINE_TOOLS_RECOMBINE_DIFF_DATABASE_H

#include "tools/recombine-diff/Job.h"

namespace recombine {

struct Workload {
  std::vector<Job> Jobs;
  /// Entries in other languages, and those that precompile a header.
  unsigned Skipped = 0;
};

/// Only the entries for Files, in their order, if there are any.
llvm::Expected<Workload> jobsForBuild(llvm::StringRef Build,
                                      llvm::ArrayRef<std::string> Files,
                                      const Words &Flags);

} // namespace recombine

#endif // RECOMBINE_TOOLS_RECOMBINE_DIFF_DATABASE_H
