// A temporary folder, and the programs that are run with it.

#ifndef RECOMBINE_TOOLS_RECOMBINE_DIFF_SCRATCH_H
#define RECOMBINE_TOOLS_RECOMBINE_DIFF_SCRATCH_H

#include "tools/recombine-diff/Job.h"
#include "llvm/ADT/SmallString.h"

namespace recombine {

struct Outcome {
  int Status = 0;
  std::string Printed;
  /// How it ended, as in "crashed", if it did not exit by itself.
  std::string End;

  /// Who is the subject of a sentence.
  llvm::Error asError(const llvm::Twine &Who) const;
};

class Scratch {
public:
  /// No program runs for longer than Seconds.
  explicit Scratch(unsigned Seconds) : Seconds(Seconds) {}
  ~Scratch();

  llvm::Error create();
  std::string path(const llvm::Twine &Name) const {
    return (Folder + "/" + Name).str();
  }
  /// May be called from several threads.
  Outcome run(const Words &Command, llvm::StringRef Directory = ".") const;

private:
  const unsigned Seconds;
  llvm::SmallString<128> Folder;
};

llvm::Expected<std::string> readFile(llvm::StringRef Path);
llvm::Error writeFile(llvm::StringRef Path, llvm::StringRef Text);

} // namespace recombine

#endif // RECOMBINE_TOOLS_RECOMBINE_DIFF_SCRATCH_H
