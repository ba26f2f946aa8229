// One file to compile twice.

#ifndef RECOMBINE_TOOLS_RECOMBINE_DIFF_JOB_H
#define RECOMBINE_TOOLS_RECOMBINE_DIFF_JOB_H

#include "llvm/Support/Error.h"
#include <vector>

namespace recombine {

using Words = std::vector<std::string>;

/// Whose command line a job's arguments are written for.
enum class Dialect : uint8_t { Clang, GCC, ClangCL, LLC };

struct Job {
  /// As it is shown to the user.
  std::string Name;
  /// Absolute.
  std::string Path;
  std::string Directory = ".";
  Dialect Speaks = Dialect::Clang;
  /// For both builds; no input, and nothing that writes a file.
  Words Arguments;
  Words PluginOptions;

  /// Adds what is wanted of a compiler's arguments, in this job's dialect.
  void addArguments(const Words &Given);
  /// Adds the user's own flags, among which the code generator's may stand
  /// bare.
  llvm::Error addFlags(const Words &Flags);
  /// Options of clang's usual driver, as this job's driver takes them.
  Words spell(Words Options) const;
};

std::string absolute(llvm::StringRef Path, llvm::StringRef Directory = "");

llvm::Expected<std::vector<Job>> jobsForFiles(llvm::ArrayRef<std::string> Files,
                                              const Words &Flags);

} // namespace recombine

#endif // RECOMBINE_TOOLS_RECOMBINE_DIFF_JOB_H
