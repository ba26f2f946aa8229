; The prover's models against the instructions. The exit status numbers a function that disagrees.
; REQUIRES: znver4
; RUN: %build/test/recombine-prove -check-models -mtriple=x86_64-linux-gnu -mcpu=znver4 %s | lli -mcpu=znver4 -O0

define <8 x i32> @vpdpbusd(<8 x i32> %a0, <32 x i8> %a1, <32 x i8> %a2) {
  %r = call <8 x i32> @llvm.x86.avx512.vpdpbusd.256(<8 x i32> %a0, <32 x i8> %a1, <32 x i8> %a2)
  ret <8 x i32> %r
}

define <4 x i32> @vpternlog(<4 x i32> %a0, <4 x i32> %a1, <4 x i32> %a2) {
  %r = call <4 x i32> @llvm.x86.avx512.pternlog.d.128(<4 x i32> %a0, <4 x i32> %a1, <4 x i32> %a2, i32 172)
  ret <4 x i32> %r
}

define <4 x i64> @vpermq(<4 x i64> %a0, <4 x i64> %a1) {
  %r = call <4 x i64> @llvm.x86.avx512.permvar.di.256(<4 x i64> %a0, <4 x i64> %a1)
  ret <4 x i64> %r
}

define <16 x i16> @vpermw(<16 x i16> %a0, <16 x i16> %a1) {
  %r = call <16 x i16> @llvm.x86.avx512.permvar.hi.256(<16 x i16> %a0, <16 x i16> %a1)
  ret <16 x i16> %r
}

define <32 x i8> @vpermb(<32 x i8> %a0, <32 x i8> %a1) {
  %r = call <32 x i8> @llvm.x86.avx512.permvar.qi.256(<32 x i8> %a0, <32 x i8> %a1)
  ret <32 x i8> %r
}

define <32 x i16> @avx512_packusdw_512(<16 x i32> %a0, <16 x i32> %a1) {
  %r = call <32 x i16> @llvm.x86.avx512.packusdw.512(<16 x i32> %a0, <16 x i32> %a1)
  ret <32 x i16> %r
}

define <32 x i8> @vpermi2b(<32 x i8> %a0, <32 x i8> %a1, <32 x i8> %a2) {
  %r = call <32 x i8> @llvm.x86.avx512.vpermi2var.qi.256(<32 x i8> %a0, <32 x i8> %a1, <32 x i8> %a2)
  ret <32 x i8> %r
}

define <64 x i8> @avx512_pshufb(<64 x i8> %a0, <64 x i8> %a1) {
  %r = call <64 x i8> @llvm.x86.avx512.pshuf.b.512(<64 x i8> %a0, <64 x i8> %a1)
  ret <64 x i8> %r
}
