// The functions and loops of an assembly file, found by LLVM's own comments.
// Those are the same for ELF, Mach-O and COFF.

#ifndef RECOMBINE_TOOLS_RECOMBINE_DIFF_LISTING_H
#define RECOMBINE_TOOLS_RECOMBINE_DIFF_LISTING_H

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringRef.h"
#include <vector>

namespace recombine {

/// An innermost loop.
struct ListedLoop {
  /// The file and line that it comes from, and where that was inlined.
  std::string Place;
  /// Indices of the function's instructions: all of its own, and the branches
  /// from one of its blocks to another.
  llvm::SmallVector<unsigned> Lines, Forks;
};

struct ListedFunction {
  /// Its symbol in the object file.
  llvm::StringRef Label;
  /// To be compared: instructions and labels, without comments or label
  /// numbers.
  std::string Text;
  std::vector<llvm::StringRef> Instructions;
  std::vector<ListedLoop> Loops;
  bool HasIntelSyntax = false;
};

/// By the name in LLVM's IR.
using Listing = llvm::MapVector<llvm::StringRef, ListedFunction>;

/// Assembly must outlive the result.
Listing functionsIn(llvm::StringRef Assembly);

} // namespace recombine

#endif // RECOMBINE_TOOLS_RECOMBINE_DIFF_LISTING_H
