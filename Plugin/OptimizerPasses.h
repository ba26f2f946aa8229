// The steps in the optimizer, which clang and LTO run but llc does not.

#ifndef RECOMBINE_PLUGIN_OPTIMIZERPASSES_H
#define RECOMBINE_PLUGIN_OPTIMIZERPASSES_H

namespace llvm {
class PassBuilder;
} // namespace llvm

namespace recombine {

void extendOptimizer(llvm::PassBuilder &Builder);

} // namespace recombine

#endif // RECOMBINE_PLUGIN_OPTIMIZERPASSES_H
