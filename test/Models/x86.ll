; The prover's models against the instructions. The exit status numbers a function that disagrees.
; REQUIRES: x86-64-v3
; RUN: %build/test/recombine-prove -check-models -mtriple=x86_64-linux-gnu -mcpu=x86-64-v3 %s | lli -mcpu=x86-64-v3 -O0

define <8 x i32> @pmaddwd(<16 x i16> %a0, <16 x i16> %a1) {
  %r = call <8 x i32> @llvm.x86.avx2.pmadd.wd(<16 x i16> %a0, <16 x i16> %a1)
  ret <8 x i32> %r
}

define <16 x i16> @pmaddubsw(<32 x i8> %a0, <32 x i8> %a1) {
  %r = call <16 x i16> @llvm.x86.avx2.pmadd.ub.sw(<32 x i8> %a0, <32 x i8> %a1)
  ret <16 x i16> %r
}

define <16 x i16> @packssdw(<8 x i32> %a0, <8 x i32> %a1) {
  %r = call <16 x i16> @llvm.x86.avx2.packssdw(<8 x i32> %a0, <8 x i32> %a1)
  ret <16 x i16> %r
}

define <32 x i8> @packuswb(<16 x i16> %a0, <16 x i16> %a1) {
  %r = call <32 x i8> @llvm.x86.avx2.packuswb(<16 x i16> %a0, <16 x i16> %a1)
  ret <32 x i8> %r
}

define <16 x i8> @pshufb(<16 x i8> %a0, <16 x i8> %a1) {
  %r = call <16 x i8> @llvm.x86.ssse3.pshuf.b.128(<16 x i8> %a0, <16 x i8> %a1)
  ret <16 x i8> %r
}

define <8 x i32> @vpermd(<8 x i32> %a0, <8 x i32> %a1) {
  %r = call <8 x i32> @llvm.x86.avx2.permd(<8 x i32> %a0, <8 x i32> %a1)
  ret <8 x i32> %r
}

define <4 x i32> @vpermilps(<4 x float> %v, <4 x i32> %lanes) {
  %moved = call <4 x float> @llvm.x86.avx.vpermilvar.ps(<4 x float> %v, <4 x i32> %lanes)
  %r = bitcast <4 x float> %moved to <4 x i32>
  ret <4 x i32> %r
}

define <8 x i16> @sse41_packusdw(<4 x i32> %a0, <4 x i32> %a1) {
  %r = call <8 x i16> @llvm.x86.sse41.packusdw(<4 x i32> %a0, <4 x i32> %a1)
  ret <8 x i16> %r
}

define <32 x i8> @avx2_packsswb(<16 x i16> %a0, <16 x i16> %a1) {
  %r = call <32 x i8> @llvm.x86.avx2.packsswb(<16 x i16> %a0, <16 x i16> %a1)
  ret <32 x i8> %r
}

define <32 x i8> @avx2_pshufb(<32 x i8> %a0, <32 x i8> %a1) {
  %r = call <32 x i8> @llvm.x86.avx2.pshuf.b(<32 x i8> %a0, <32 x i8> %a1)
  ret <32 x i8> %r
}

define <16 x i16> @pmulhw(<16 x i16> %a0, <16 x i16> %a1) {
  %r = call <16 x i16> @llvm.x86.avx2.pmulh.w(<16 x i16> %a0, <16 x i16> %a1)
  ret <16 x i16> %r
}

define <16 x i16> @pmulhuw(<16 x i16> %a0, <16 x i16> %a1) {
  %r = call <16 x i16> @llvm.x86.avx2.pmulhu.w(<16 x i16> %a0, <16 x i16> %a1)
  ret <16 x i16> %r
}

define <16 x i16> @pmulhrsw(<16 x i16> %a0, <16 x i16> %a1) {
  %r = call <16 x i16> @llvm.x86.avx2.pmul.hr.sw(<16 x i16> %a0, <16 x i16> %a1)
  ret <16 x i16> %r
}

define <32 x i8> @pavgb(<32 x i8> %a0, <32 x i8> %a1) {
  %r = call <32 x i8> @llvm.x86.avx2.pavg.b(<32 x i8> %a0, <32 x i8> %a1)
  ret <32 x i8> %r
}

define <16 x i16> @pavgw(<16 x i16> %a0, <16 x i16> %a1) {
  %r = call <16 x i16> @llvm.x86.avx2.pavg.w(<16 x i16> %a0, <16 x i16> %a1)
  ret <16 x i16> %r
}

define <4 x i64> @psadbw(<32 x i8> %a0, <32 x i8> %a1) {
  %r = call <4 x i64> @llvm.x86.avx2.psad.bw(<32 x i8> %a0, <32 x i8> %a1)
  ret <4 x i64> %r
}
