// Where the plugin and the LLVM that it was built for are.

#ifndef RECOMBINE_TOOLS_COMMON_INSTALLATION_H
#define RECOMBINE_TOOLS_COMMON_INSTALLATION_H

#include "llvm/Option/ArgList.h"
#include "llvm/Support/Error.h"

namespace recombine {

llvm::Expected<std::string> findPlugin(const char *Argv0);
llvm::Expected<std::string> findLLVMTool(llvm::StringRef Name);

/// As clang or clang-cl reads them. Arguments must outlive the result.
llvm::opt::InputArgList
parseClangArguments(llvm::ArrayRef<const char *> Arguments, bool IsCL = false);

/// Whether this is -mllvm with one of the plugin's options.
bool isPluginOption(const llvm::opt::Arg &Argument);

/// Each argument with the words that spell it, in order.
void forEachArgument(const llvm::opt::InputArgList &Parsed,
                     llvm::function_ref<void(const llvm::opt::Arg &,
                                             llvm::ArrayRef<const char *>)>
                         Visit);

} // namespace recombine

#endif // RECOMBINE_TOOLS_COMMON_INSTALLATION_H
