; The prover's models against the instructions. The exit status numbers a function that disagrees.
; RUN: %build/test/recombine-prove -check-models -mtriple=aarch64-linux-gnu -mcpu=neoverse-v2 %s \
; RUN:   | llc -O0 -global-isel=0 -mcpu=neoverse-v2 -filetype=obj -o %t.o
; RUN: clang --target=aarch64-linux-gnu -static -fuse-ld=lld %t.o -o %t
; RUN: qemu-aarch64 -cpu max,sve-default-vector-length=16 %t

define <8 x i16> @uaddlp(<16 x i8> %a0) {
  %r = call <8 x i16> @llvm.aarch64.neon.uaddlp(<16 x i8> %a0)
  ret <8 x i16> %r
}

define <8 x i16> @saddlp(<16 x i8> %a0) {
  %r = call <8 x i16> @llvm.aarch64.neon.saddlp(<16 x i8> %a0)
  ret <8 x i16> %r
}

define <4 x i32> @udot(<4 x i32> %a0, <16 x i8> %a1, <16 x i8> %a2) {
  %r = call <4 x i32> @llvm.aarch64.neon.udot(<4 x i32> %a0, <16 x i8> %a1, <16 x i8> %a2)
  ret <4 x i32> %r
}

define <4 x i32> @sdot(<4 x i32> %a0, <16 x i8> %a1, <16 x i8> %a2) {
  %r = call <4 x i32> @llvm.aarch64.neon.sdot(<4 x i32> %a0, <16 x i8> %a1, <16 x i8> %a2)
  ret <4 x i32> %r
}

define <4 x i32> @usdot(<4 x i32> %a0, <16 x i8> %a1, <16 x i8> %a2) {
  %r = call <4 x i32> @llvm.aarch64.neon.usdot(<4 x i32> %a0, <16 x i8> %a1, <16 x i8> %a2)
  ret <4 x i32> %r
}

define i32 @scalar_sdiv(i32 %a0, i32 %a1) {
  %r = call i32 @llvm.aarch64.sdiv(i32 %a0, i32 %a1)
  ret i32 %r
}

define i32 @scalar_udiv(i32 %a0, i32 %a1) {
  %r = call i32 @llvm.aarch64.udiv(i32 %a0, i32 %a1)
  ret i32 %r
}

define <vscale x 4 x i32> @add(<vscale x 4 x i1> %a0, <vscale x 4 x i32> %a1, <vscale x 4 x i32> %a2) {
  %r = call <vscale x 4 x i32> @llvm.aarch64.sve.add(<vscale x 4 x i1> %a0, <vscale x 4 x i32> %a1, <vscale x 4 x i32> %a2)
  ret <vscale x 4 x i32> %r
}

define <vscale x 4 x i32> @subr(<vscale x 4 x i1> %a0, <vscale x 4 x i32> %a1, <vscale x 4 x i32> %a2) {
  %r = call <vscale x 4 x i32> @llvm.aarch64.sve.subr(<vscale x 4 x i1> %a0, <vscale x 4 x i32> %a1, <vscale x 4 x i32> %a2)
  ret <vscale x 4 x i32> %r
}

define <vscale x 4 x i32> @mul(<vscale x 4 x i1> %a0, <vscale x 4 x i32> %a1, <vscale x 4 x i32> %a2) {
  %r = call <vscale x 4 x i32> @llvm.aarch64.sve.mul(<vscale x 4 x i1> %a0, <vscale x 4 x i32> %a1, <vscale x 4 x i32> %a2)
  ret <vscale x 4 x i32> %r
}

define <vscale x 4 x i32> @bic(<vscale x 4 x i1> %a0, <vscale x 4 x i32> %a1, <vscale x 4 x i32> %a2) {
  %r = call <vscale x 4 x i32> @llvm.aarch64.sve.bic(<vscale x 4 x i1> %a0, <vscale x 4 x i32> %a1, <vscale x 4 x i32> %a2)
  ret <vscale x 4 x i32> %r
}

define <vscale x 4 x i32> @lsl(<vscale x 4 x i1> %a0, <vscale x 4 x i32> %a1, <vscale x 4 x i32> %a2) {
  %r = call <vscale x 4 x i32> @llvm.aarch64.sve.lsl(<vscale x 4 x i1> %a0, <vscale x 4 x i32> %a1, <vscale x 4 x i32> %a2)
  ret <vscale x 4 x i32> %r
}

define <vscale x 4 x i32> @lsr(<vscale x 4 x i1> %a0, <vscale x 4 x i32> %a1, <vscale x 4 x i32> %a2) {
  %r = call <vscale x 4 x i32> @llvm.aarch64.sve.lsr(<vscale x 4 x i1> %a0, <vscale x 4 x i32> %a1, <vscale x 4 x i32> %a2)
  ret <vscale x 4 x i32> %r
}

define <vscale x 4 x i32> @asr(<vscale x 4 x i1> %a0, <vscale x 4 x i32> %a1, <vscale x 4 x i32> %a2) {
  %r = call <vscale x 4 x i32> @llvm.aarch64.sve.asr(<vscale x 4 x i1> %a0, <vscale x 4 x i32> %a1, <vscale x 4 x i32> %a2)
  ret <vscale x 4 x i32> %r
}

define <vscale x 4 x i32> @smin(<vscale x 4 x i1> %a0, <vscale x 4 x i32> %a1, <vscale x 4 x i32> %a2) {
  %r = call <vscale x 4 x i32> @llvm.aarch64.sve.smin(<vscale x 4 x i1> %a0, <vscale x 4 x i32> %a1, <vscale x 4 x i32> %a2)
  ret <vscale x 4 x i32> %r
}

define <vscale x 4 x i32> @umax(<vscale x 4 x i1> %a0, <vscale x 4 x i32> %a1, <vscale x 4 x i32> %a2) {
  %r = call <vscale x 4 x i32> @llvm.aarch64.sve.umax(<vscale x 4 x i1> %a0, <vscale x 4 x i32> %a1, <vscale x 4 x i32> %a2)
  ret <vscale x 4 x i32> %r
}

define <vscale x 4 x i32> @sdiv(<vscale x 4 x i1> %a0, <vscale x 4 x i32> %a1, <vscale x 4 x i32> %a2) {
  %r = call <vscale x 4 x i32> @llvm.aarch64.sve.sdiv(<vscale x 4 x i1> %a0, <vscale x 4 x i32> %a1, <vscale x 4 x i32> %a2)
  ret <vscale x 4 x i32> %r
}

define <vscale x 4 x i32> @udivr(<vscale x 4 x i1> %a0, <vscale x 4 x i32> %a1, <vscale x 4 x i32> %a2) {
  %r = call <vscale x 4 x i32> @llvm.aarch64.sve.udivr(<vscale x 4 x i1> %a0, <vscale x 4 x i32> %a1, <vscale x 4 x i32> %a2)
  ret <vscale x 4 x i32> %r
}

define <vscale x 4 x i32> @mla(<vscale x 4 x i1> %a0, <vscale x 4 x i32> %a1, <vscale x 4 x i32> %a2, <vscale x 4 x i32> %a3) {
  %r = call <vscale x 4 x i32> @llvm.aarch64.sve.mla(<vscale x 4 x i1> %a0, <vscale x 4 x i32> %a1, <vscale x 4 x i32> %a2, <vscale x 4 x i32> %a3)
  ret <vscale x 4 x i32> %r
}

define <vscale x 4 x i32> @mls(<vscale x 4 x i1> %a0, <vscale x 4 x i32> %a1, <vscale x 4 x i32> %a2, <vscale x 4 x i32> %a3) {
  %r = call <vscale x 4 x i32> @llvm.aarch64.sve.mls(<vscale x 4 x i1> %a0, <vscale x 4 x i32> %a1, <vscale x 4 x i32> %a2, <vscale x 4 x i32> %a3)
  ret <vscale x 4 x i32> %r
}

define <vscale x 4 x i32> @mad(<vscale x 4 x i1> %a0, <vscale x 4 x i32> %a1, <vscale x 4 x i32> %a2, <vscale x 4 x i32> %a3) {
  %r = call <vscale x 4 x i32> @llvm.aarch64.sve.mad(<vscale x 4 x i1> %a0, <vscale x 4 x i32> %a1, <vscale x 4 x i32> %a2, <vscale x 4 x i32> %a3)
  ret <vscale x 4 x i32> %r
}

define <vscale x 4 x i32> @msb(<vscale x 4 x i1> %a0, <vscale x 4 x i32> %a1, <vscale x 4 x i32> %a2, <vscale x 4 x i32> %a3) {
  %r = call <vscale x 4 x i32> @llvm.aarch64.sve.msb(<vscale x 4 x i1> %a0, <vscale x 4 x i32> %a1, <vscale x 4 x i32> %a2, <vscale x 4 x i32> %a3)
  ret <vscale x 4 x i32> %r
}

define <vscale x 4 x i32> @neg(<vscale x 4 x i32> %a0, <vscale x 4 x i1> %a1, <vscale x 4 x i32> %a2) {
  %r = call <vscale x 4 x i32> @llvm.aarch64.sve.neg(<vscale x 4 x i32> %a0, <vscale x 4 x i1> %a1, <vscale x 4 x i32> %a2)
  ret <vscale x 4 x i32> %r
}

define <vscale x 4 x i32> @not(<vscale x 4 x i32> %a0, <vscale x 4 x i1> %a1, <vscale x 4 x i32> %a2) {
  %r = call <vscale x 4 x i32> @llvm.aarch64.sve.not(<vscale x 4 x i32> %a0, <vscale x 4 x i1> %a1, <vscale x 4 x i32> %a2)
  ret <vscale x 4 x i32> %r
}

define <vscale x 4 x i32> @abs(<vscale x 4 x i32> %a0, <vscale x 4 x i1> %a1, <vscale x 4 x i32> %a2) {
  %r = call <vscale x 4 x i32> @llvm.aarch64.sve.abs(<vscale x 4 x i32> %a0, <vscale x 4 x i1> %a1, <vscale x 4 x i32> %a2)
  ret <vscale x 4 x i32> %r
}

define i16 @lasta(<vscale x 8 x i1> %a0, <vscale x 8 x i16> %a1) {
  %r = call i16 @llvm.aarch64.sve.lasta(<vscale x 8 x i1> %a0, <vscale x 8 x i16> %a1)
  ret i16 %r
}

define i16 @lastb(<vscale x 8 x i1> %a0, <vscale x 8 x i16> %a1) {
  %r = call i16 @llvm.aarch64.sve.lastb(<vscale x 8 x i1> %a0, <vscale x 8 x i16> %a1)
  ret i16 %r
}

define i16 @clasta(<vscale x 8 x i1> %a0, i16 %a1, <vscale x 8 x i16> %a2) {
  %r = call i16 @llvm.aarch64.sve.clasta.n(<vscale x 8 x i1> %a0, i16 %a1, <vscale x 8 x i16> %a2)
  ret i16 %r
}

define i16 @clastb(<vscale x 8 x i1> %a0, i16 %a1, <vscale x 8 x i16> %a2) {
  %r = call i16 @llvm.aarch64.sve.clastb.n(<vscale x 8 x i1> %a0, i16 %a1, <vscale x 8 x i16> %a2)
  ret i16 %r
}

define <vscale x 4 x i32> @bsl(<vscale x 4 x i32> %a0, <vscale x 4 x i32> %a1, <vscale x 4 x i32> %a2) {
  %r = call <vscale x 4 x i32> @llvm.aarch64.sve.bsl(<vscale x 4 x i32> %a0, <vscale x 4 x i32> %a1, <vscale x 4 x i32> %a2)
  ret <vscale x 4 x i32> %r
}

define <vscale x 4 x i32> @index(i32 %a0, i32 %a1) {
  %r = call <vscale x 4 x i32> @llvm.aarch64.sve.index(i32 %a0, i32 %a1)
  ret <vscale x 4 x i32> %r
}

define i1 @ptest(<vscale x 16 x i1> %a0, <vscale x 16 x i1> %a1) {
  %r = call i1 @llvm.aarch64.sve.ptest.any(<vscale x 16 x i1> %a0, <vscale x 16 x i1> %a1)
  ret i1 %r
}

define <vscale x 16 x i1> @to_svbool(<vscale x 4 x i1> %a0) {
  %r = call <vscale x 16 x i1> @llvm.aarch64.sve.convert.to.svbool(<vscale x 4 x i1> %a0)
  ret <vscale x 16 x i1> %r
}

define <vscale x 4 x i1> @from_svbool(<vscale x 16 x i1> %a0) {
  %r = call <vscale x 4 x i1> @llvm.aarch64.sve.convert.from.svbool(<vscale x 16 x i1> %a0)
  ret <vscale x 4 x i1> %r
}

define <vscale x 4 x i1> @ptrue_3() {
  %r = call <vscale x 4 x i1> @llvm.aarch64.sve.ptrue(i32 3)
  ret <vscale x 4 x i1> %r
}

define <vscale x 4 x i1> @ptrue_8() {
  %r = call <vscale x 4 x i1> @llvm.aarch64.sve.ptrue(i32 8)
  ret <vscale x 4 x i1> %r
}

define <vscale x 4 x i1> @ptrue_31() {
  %r = call <vscale x 4 x i1> @llvm.aarch64.sve.ptrue(i32 31)
  ret <vscale x 4 x i1> %r
}

define <4 x i32> @addp(<4 x i32> %a0, <4 x i32> %a1) {
  %r = call <4 x i32> @llvm.aarch64.neon.addp(<4 x i32> %a0, <4 x i32> %a1)
  ret <4 x i32> %r
}

define <16 x i8> @sminp(<16 x i8> %a0, <16 x i8> %a1) {
  %r = call <16 x i8> @llvm.aarch64.neon.sminp(<16 x i8> %a0, <16 x i8> %a1)
  ret <16 x i8> %r
}

define <8 x i16> @smaxp(<8 x i16> %a0, <8 x i16> %a1) {
  %r = call <8 x i16> @llvm.aarch64.neon.smaxp(<8 x i16> %a0, <8 x i16> %a1)
  ret <8 x i16> %r
}

define <4 x i32> @uminp(<4 x i32> %a0, <4 x i32> %a1) {
  %r = call <4 x i32> @llvm.aarch64.neon.uminp(<4 x i32> %a0, <4 x i32> %a1)
  ret <4 x i32> %r
}

define <16 x i8> @umaxp(<16 x i8> %a0, <16 x i8> %a1) {
  %r = call <16 x i8> @llvm.aarch64.neon.umaxp(<16 x i8> %a0, <16 x i8> %a1)
  ret <16 x i8> %r
}

define <8 x i16> @sqdmulh(<8 x i16> %a0, <8 x i16> %a1) {
  %r = call <8 x i16> @llvm.aarch64.neon.sqdmulh(<8 x i16> %a0, <8 x i16> %a1)
  ret <8 x i16> %r
}

define <8 x i16> @sqrdmulh(<8 x i16> %a0, <8 x i16> %a1) {
  %r = call <8 x i16> @llvm.aarch64.neon.sqrdmulh(<8 x i16> %a0, <8 x i16> %a1)
  ret <8 x i16> %r
}

define <8 x i16> @shadd(<8 x i16> %a0, <8 x i16> %a1) {
  %r = call <8 x i16> @llvm.aarch64.neon.shadd(<8 x i16> %a0, <8 x i16> %a1)
  ret <8 x i16> %r
}

define <8 x i16> @uhadd(<8 x i16> %a0, <8 x i16> %a1) {
  %r = call <8 x i16> @llvm.aarch64.neon.uhadd(<8 x i16> %a0, <8 x i16> %a1)
  ret <8 x i16> %r
}

define <8 x i16> @srhadd(<8 x i16> %a0, <8 x i16> %a1) {
  %r = call <8 x i16> @llvm.aarch64.neon.srhadd(<8 x i16> %a0, <8 x i16> %a1)
  ret <8 x i16> %r
}

define <8 x i16> @urhadd(<8 x i16> %a0, <8 x i16> %a1) {
  %r = call <8 x i16> @llvm.aarch64.neon.urhadd(<8 x i16> %a0, <8 x i16> %a1)
  ret <8 x i16> %r
}

define <8 x i16> @sabd(<8 x i16> %a0, <8 x i16> %a1) {
  %r = call <8 x i16> @llvm.aarch64.neon.sabd(<8 x i16> %a0, <8 x i16> %a1)
  ret <8 x i16> %r
}

define <8 x i16> @uabd(<8 x i16> %a0, <8 x i16> %a1) {
  %r = call <8 x i16> @llvm.aarch64.neon.uabd(<8 x i16> %a0, <8 x i16> %a1)
  ret <8 x i16> %r
}

define <4 x i32> @smull(<4 x i16> %a0, <4 x i16> %a1) {
  %r = call <4 x i32> @llvm.aarch64.neon.smull(<4 x i16> %a0, <4 x i16> %a1)
  ret <4 x i32> %r
}

define <4 x i32> @umull(<4 x i16> %a0, <4 x i16> %a1) {
  %r = call <4 x i32> @llvm.aarch64.neon.umull(<4 x i16> %a0, <4 x i16> %a1)
  ret <4 x i32> %r
}

define <8 x i8> @sqxtn(<8 x i16> %a0) {
  %r = call <8 x i8> @llvm.aarch64.neon.sqxtn(<8 x i16> %a0)
  ret <8 x i8> %r
}

define <8 x i8> @sqxtun(<8 x i16> %a0) {
  %r = call <8 x i8> @llvm.aarch64.neon.sqxtun(<8 x i16> %a0)
  ret <8 x i8> %r
}

define <16 x i8> @tbl2(<16 x i8> %a0, <16 x i8> %a1, <16 x i8> %a2) {
  %r = call <16 x i8> @llvm.aarch64.neon.tbl2(<16 x i8> %a0, <16 x i8> %a1, <16 x i8> %a2)
  ret <16 x i8> %r
}

define <16 x i8> @tbl4(<16 x i8> %a0, <16 x i8> %a1, <16 x i8> %a2, <16 x i8> %a3, <16 x i8> %a4) {
  %r = call <16 x i8> @llvm.aarch64.neon.tbl4(<16 x i8> %a0, <16 x i8> %a1, <16 x i8> %a2, <16 x i8> %a3, <16 x i8> %a4)
  ret <16 x i8> %r
}
