; Fields that are used at their own width stay in their words.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=x86_64 -mcpu=x86-64-v3 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=x86_64 -mcpu=x86-64-v3 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN

define <16 x i16> @louder_side(<32 x i16> noundef %v) {
; DAG-STOCK-LABEL: {{^}}louder_side:
; DAG-STOCK: vmovdqa .LCPI0_0(%rip), %ymm2
; DAG-STOCK: vpshufb %ymm2, %ymm1, %ymm3
; DAG-STOCK: vpshufb %ymm2, %ymm0, %ymm2
; DAG-STOCK: vshufps $136, %ymm3, %ymm2, %ymm2
; DAG-STOCK: vpermpd $216, %ymm2, %ymm2
; DAG-STOCK: vmovdqa .LCPI0_1(%rip), %ymm3
; DAG-STOCK: vpshufb %ymm3, %ymm1, %ymm1
; DAG-STOCK: vpshufb %ymm3, %ymm0, %ymm0
; DAG-STOCK: vpblendd $204, %ymm1, %ymm0, %ymm0
; DAG-STOCK: vpermq $216, %ymm0, %ymm0
; DAG-STOCK: vpmaxuw %ymm0, %ymm2, %ymm0
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}louder_side:
; DAG-PLUGIN: vpslld $16, %ymm1, %ymm2
; DAG-PLUGIN: vpmaxuw %ymm1, %ymm2, %ymm1
; DAG-PLUGIN: vpsrld $16, %ymm1, %ymm1
; DAG-PLUGIN: vpslld $16, %ymm0, %ymm2
; DAG-PLUGIN: vpmaxuw %ymm0, %ymm2, %ymm0
; DAG-PLUGIN: vpsrld $16, %ymm0, %ymm0
; DAG-PLUGIN: vpackusdw %ymm1, %ymm0, %ymm0
; DAG-PLUGIN: vpermq $216, %ymm0, %ymm0
; DAG-PLUGIN: retq
  %first = shufflevector <32 x i16> %v, <32 x i16> poison, <16 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14, i32 16, i32 18, i32 20, i32 22, i32 24, i32 26, i32 28, i32 30>
  %second = shufflevector <32 x i16> %v, <32 x i16> poison, <16 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15, i32 17, i32 19, i32 21, i32 23, i32 25, i32 27, i32 29, i32 31>
  %result = call <16 x i16> @llvm.umax(<16 x i16> %first, <16 x i16> %second)
  ret <16 x i16> %result
}

define <8 x i8> @brightest(<32 x i8> noundef %v) {
; DAG-STOCK-LABEL: {{^}}brightest:
; DAG-STOCK: vmovd .LCPI1_3(%rip), %xmm1
; DAG-STOCK: vextracti128 $1, %ymm0, %xmm2
; DAG-STOCK: vpshufb %xmm1, %xmm2, %xmm3
; DAG-STOCK: vpshufb %xmm1, %xmm0, %xmm1
; DAG-STOCK: vpunpckldq %xmm3, %xmm1, %xmm1
; DAG-STOCK: vmovd .LCPI1_4(%rip), %xmm3
; DAG-STOCK: vpshufb %xmm3, %xmm2, %xmm4
; DAG-STOCK: vpshufb %xmm3, %xmm0, %xmm3
; DAG-STOCK: vpunpckldq %xmm4, %xmm3, %xmm3
; DAG-STOCK: vpmaxub %xmm3, %xmm1, %xmm1
; DAG-STOCK: vmovd .LCPI1_5(%rip), %xmm3
; DAG-STOCK: vpshufb %xmm3, %xmm2, %xmm2
; DAG-STOCK: vpshufb %xmm3, %xmm0, %xmm0
; DAG-STOCK: vpunpckldq %xmm2, %xmm0, %xmm0
; DAG-STOCK: vpmaxub %xmm0, %xmm1, %xmm0
; DAG-STOCK: vzeroupper
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}brightest:
; DAG-PLUGIN: vpsrld $8, %ymm0, %ymm1
; DAG-PLUGIN: vpmaxub %ymm1, %ymm0, %ymm1
; DAG-PLUGIN: vpsrld $16, %ymm0, %ymm0
; DAG-PLUGIN: vpmaxub %ymm0, %ymm1, %ymm0
; DAG-PLUGIN: vextracti128 $1, %ymm0, %xmm1
; DAG-PLUGIN: vmovd .LCPI1_1(%rip), %xmm2
; DAG-PLUGIN: vpshufb %xmm2, %xmm1, %xmm1
; DAG-PLUGIN: vpshufb %xmm2, %xmm0, %xmm0
; DAG-PLUGIN: vpunpckldq %xmm1, %xmm0, %xmm0
; DAG-PLUGIN: vzeroupper
; DAG-PLUGIN: retq
  %r = shufflevector <32 x i8> %v, <32 x i8> poison, <8 x i32> <i32 0, i32 4, i32 8, i32 12, i32 16, i32 20, i32 24, i32 28>
  %g = shufflevector <32 x i8> %v, <32 x i8> poison, <8 x i32> <i32 1, i32 5, i32 9, i32 13, i32 17, i32 21, i32 25, i32 29>
  %b = shufflevector <32 x i8> %v, <32 x i8> poison, <8 x i32> <i32 2, i32 6, i32 10, i32 14, i32 18, i32 22, i32 26, i32 30>
  %rg = call <8 x i8> @llvm.umax(<8 x i8> %r, <8 x i8> %g)
  %rgb = call <8 x i8> @llvm.umax(<8 x i8> %rg, <8 x i8> %b)
  ret <8 x i8> %rgb
}

define <4 x i32> @distance(<16 x i8> noundef %a, <16 x i8> noundef %b) {
; DAG-STOCK-LABEL: {{^}}distance:
; DAG-STOCK: vmovd .LCPI2_1(%rip), %xmm2
; DAG-STOCK: vpshufb %xmm2, %xmm0, %xmm0
; DAG-STOCK: vpshufb %xmm2, %xmm1, %xmm1
; DAG-STOCK: vpminub %xmm1, %xmm0, %xmm2
; DAG-STOCK: vpcmpeqb %xmm2, %xmm0, %xmm2
; DAG-STOCK: vpcmpeqd %xmm3, %xmm3, %xmm3
; DAG-STOCK: vpxor %xmm3, %xmm2, %xmm2
; DAG-STOCK: vpmovsxbd %xmm2, %xmm2
; DAG-STOCK: vpmovzxbd %xmm0, %xmm0
; DAG-STOCK: vpmovzxbd %xmm1, %xmm1
; DAG-STOCK: vpsubd %xmm1, %xmm0, %xmm3
; DAG-STOCK: vpsubd %xmm0, %xmm1, %xmm0
; DAG-STOCK: vblendvps %xmm2, %xmm3, %xmm0, %xmm0
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}distance:
; DAG-PLUGIN: vmovdqa .LCPI2_0(%rip), %xmm2
; DAG-PLUGIN: vpshufb %xmm2, %xmm1, %xmm1
; DAG-PLUGIN: vpshufb %xmm2, %xmm0, %xmm0
; DAG-PLUGIN: vpminud %xmm1, %xmm0, %xmm2
; DAG-PLUGIN: vpmaxud %xmm1, %xmm0, %xmm0
; DAG-PLUGIN: vpsubd %xmm2, %xmm0, %xmm0
; DAG-PLUGIN: retq
  %x = shufflevector <16 x i8> %a, <16 x i8> poison, <4 x i32> <i32 1, i32 5, i32 9, i32 13>
  %y = shufflevector <16 x i8> %b, <16 x i8> poison, <4 x i32> <i32 1, i32 5, i32 9, i32 13>
  %above = icmp ugt <4 x i8> %x, %y
  %wide.x = zext <4 x i8> %x to <4 x i32>
  %wide.y = zext <4 x i8> %y to <4 x i32>
  %up = sub <4 x i32> %wide.x, %wide.y
  %down = sub <4 x i32> %wide.y, %wide.x
  %distance = select <4 x i1> %above, <4 x i32> %up, <4 x i32> %down
  ret <4 x i32> %distance
}
