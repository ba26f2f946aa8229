// Runs clang or llc for one job.

#ifndef RECOMBINE_TOOLS_RECOMBINE_DIFF_COMPILER_H
#define RECOMBINE_TOOLS_RECOMBINE_DIFF_COMPILER_H

#include "tools/recombine-diff/Scratch.h"
#include "llvm/ADT/StringMap.h"
#include <map>

namespace recombine {

struct Toolchain {
  std::string Clang, LLC, Plugin;
  unsigned Seconds = 0;
};

struct Processor {
  std::string Triple, CPU;
};

/// How often each rule fired.
using RuleCounts = std::map<std::string, unsigned>;

class Compiler {
public:
  Compiler(const Toolchain &Tools, Job Work, const Scratch &Folder)
      : Tools(Tools), Work(std::move(Work)), Folder(Folder) {}

  /// With the job's own arguments ahead of Options.
  llvm::Error runClang(const Words &Options, const Words &Input);
  Words pluginOptions() const;

  llvm::Expected<std::string> assembly(bool WithPlugin);
  /// By function, for the build with the plugin.
  llvm::Expected<llvm::StringMap<RuleCounts>> rulesFired();
  /// Known once clang has compiled something.
  Processor processor() const;
  /// The hunks of a unified diff.
  llvm::Expected<std::string> diff(llvm::StringRef Before,
                                   llvm::StringRef After);

private:
  const Toolchain &Tools;
  Job Work;
  const Scratch &Folder;
  /// What clang -v printed, which names the processor.
  std::string DriverLog;
};

} // namespace recombine

#endif // RECOMBINE_TOOLS_RECOMBINE_DIFF_COMPILER_H
