// The multiply-add instructions.

#ifndef RECOMBINE_X86_MULTIPLIES_H
#define RECOMBINE_X86_MULTIPLIES_H

#include "X86/Packs.h"
#include "llvm/IR/IntrinsicsX86.h"

namespace recombine {

constexpr Widths MultiplyAddWords = {llvm::Intrinsic::x86_sse2_pmadd_wd,
                                     llvm::Intrinsic::x86_avx2_pmadd_wd,
                                     llvm::Intrinsic::x86_avx512_pmaddw_d_512};
constexpr Widths MultiplyAddBytes = {
    llvm::Intrinsic::x86_ssse3_pmadd_ub_sw_128,
    llvm::Intrinsic::x86_avx2_pmadd_ub_sw,
    llvm::Intrinsic::x86_avx512_pmaddubs_w_512};
constexpr Widths DotBytes = {llvm::Intrinsic::x86_avx512_vpdpbusd_128,
                             llvm::Intrinsic::x86_avx512_vpdpbusd_256,
                             llvm::Intrinsic::x86_avx512_vpdpbusd_512};

/// The instruction on each register of Operands. Less than one is padded.
Node *multiplyAdd(const Widths &IDs, unsigned ResultBits,
                  ArrayRef<Node *> Operands, const Target &T);

} // namespace recombine

#endif // RECOMBINE_X86_MULTIPLIES_H
