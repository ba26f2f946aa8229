// Runs clang or llc for one job, in a folder of its own.

#ifndef RECOMBINE_TOOLS_RECOMBINE_DIFF_COMPILER_H
#define RECOMBINE_TOOLS_RECOMBINE_DIFF_COMPILER_H

#include "tools/recombine-diff/Job.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringMap.h"
#include <map>

namespace recombine {

struct Toolchain {
  std::string Clang, LLC, Plugin, Timeout, Diff;
  unsigned Seconds = 0;
};

struct Processor {
  std::string Triple, CPU;
};

/// How often each rule fired.
using RuleCounts = std::map<std::string, unsigned>;

class Compiler {
public:
  Compiler(const Toolchain &Tools, const Job &Work)
      : Tools(Tools), Work(Work) {}
  ~Compiler();

  llvm::Error start();
  llvm::Expected<std::string> assembly(bool WithPlugin);
  /// By function, for the build with the plugin.
  llvm::Expected<llvm::StringMap<RuleCounts>> rulesFired();
  /// Known once the file has been built with the plugin.
  Processor processor() const;
  /// The hunks of a unified diff.
  llvm::Expected<std::string> diff(llvm::StringRef Before,
                                   llvm::StringRef After);

private:
  std::string scratch(llvm::StringRef Name) const {
    return (Folder + "/" + Name).str();
  }
  /// Returns what the program prints, if it exits with Worst or less.
  llvm::Expected<std::string> run(const Words &Command, int Worst = 0);

  const Toolchain &Tools;
  const Job &Work;
  llvm::SmallString<128> Folder;
  /// What clang -v printed, which names the processor.
  std::string DriverLog;
};

llvm::Error writeFile(llvm::StringRef Path, llvm::StringRef Text);

} // namespace recombine

#endif // RECOMBINE_TOOLS_RECOMBINE_DIFF_COMPILER_H
