// Every rule and every target.

#ifndef RECOMBINE_PLUGIN_CATALOG_H
#define RECOMBINE_PLUGIN_CATALOG_H

#include "Core/Backend.h"

namespace llvm {
class Triple;
} // namespace llvm

namespace recombine {

/// In the order in which they are tried on one value.
ArrayRef<const Rule *> allRules();

bool isSupported(const llvm::Triple &Arch);

/// For a supported architecture.
Backend createBackend(const llvm::Triple &Arch, const Machine &Host,
                      const Settings &Options);

} // namespace recombine

#endif // RECOMBINE_PLUGIN_CATALOG_H
