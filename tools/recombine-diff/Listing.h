// The functions of an assembly file, as text that can be compared.

#ifndef RECOMBINE_TOOLS_RECOMBINE_DIFF_LISTING_H
#define RECOMBINE_TOOLS_RECOMBINE_DIFF_LISTING_H

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringRef.h"

namespace recombine {

/// By symbol: instructions and labels, without comments or label numbers.
llvm::MapVector<llvm::StringRef, std::string>
functionsIn(llvm::StringRef Assembly);

} // namespace recombine

#endif // RECOMBINE_TOOLS_RECOMBINE_DIFF_LISTING_H
