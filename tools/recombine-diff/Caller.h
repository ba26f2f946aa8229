// The calls that --time makes, and the buffers that they name.

#ifndef RECOMBINE_TOOLS_RECOMBINE_DIFF_CALLER_H
#define RECOMBINE_TOOLS_RECOMBINE_DIFF_CALLER_H

#include "tools/recombine-diff/Scratch.h"

namespace recombine {

struct Buffer {
  std::string Name, File;
  /// The file holds Padding, and then the buffer.
  size_t Padding, Size;
};

/// Writes the buffers that Calls name. Given are the user's, as NAME=FILE.
llvm::Expected<std::vector<Buffer>> writeBuffers(const Words &Calls,
                                                 const Words &Given,
                                                 size_t ReadyMadeSize,
                                                 const Scratch &Folder);

/// C or C++ for the end of the user's file, which defines recombine_calls.
llvm::Expected<std::string> callerSource(const Words &Calls,
                                         llvm::ArrayRef<Buffer> Buffers);

/// Where two of the harness's results differ first; empty if nowhere.
std::string findDifference(llvm::StringRef A, llvm::StringRef B,
                           llvm::ArrayRef<Buffer> Buffers);

} // namespace recombine

#endif // RECOMBINE_TOOLS_RECOMBINE_DIFF_CALLER_H
