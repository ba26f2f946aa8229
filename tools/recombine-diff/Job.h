// One file to compile twice.

#ifndef RECOMBINE_TOOLS_RECOMBINE_DIFF_JOB_H
#define RECOMBINE_TOOLS_RECOMBINE_DIFF_JOB_H

#include "llvm/Support/Error.h"
#include <vector>

namespace recombine {

using Words = std::vector<std::string>;

struct Job {
  /// As it is shown to the user.
  std::string Name;
  /// Absolute.
  std::string Path;
  bool UsesLLC = false;
  /// For both builds, the input included; nothing that writes a file.
  Words Arguments;
  Words PluginOptions;
};

llvm::Expected<std::vector<Job>> jobsForFiles(llvm::ArrayRef<std::string> Files,
                                              const Words &Flags);

/// The entries of a compile_commands.json; only those for Files, if there are
/// any.
llvm::Expected<std::vector<Job>> jobsForBuild(llvm::StringRef Build,
                                              llvm::ArrayRef<std::string> Files,
                                              const Words &Flags);

} // namespace recombine

#endif // RECOMBINE_TOOLS_RECOMBINE_DIFF_JOB_H
