; Arithmetic in int goes back to the narrowest lanes that hold its values.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=x86_64 -mcpu=x86-64-v3 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=x86_64 -mcpu=x86-64-v3 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN

define <16 x i16> @two_results_share_steps(<32 x i8> noundef %v, ptr %out) {
; DAG-STOCK-LABEL: {{^}}two_results_share_steps:
; DAG-STOCK: vmovq .LCPI0_3(%rip), %xmm1
; DAG-STOCK: vpshufb %xmm1, %xmm0, %xmm2
; DAG-STOCK: vextracti128 $1, %ymm0, %xmm3
; DAG-STOCK: vmovq .LCPI0_4(%rip), %xmm4
; DAG-STOCK: vpshufb %xmm4, %xmm3, %xmm5
; DAG-STOCK: vpshufb %xmm4, %xmm0, %xmm0
; DAG-STOCK: vpunpcklqdq %xmm5, %xmm0, %xmm4
; DAG-STOCK: vpmovzxbd %xmm2, %ymm2
; DAG-STOCK: vpshufb %xmm1, %xmm3, %xmm1
; DAG-STOCK: vpmovzxbd %xmm1, %ymm1
; DAG-STOCK: vpshufd $238, %xmm4, %xmm3
; DAG-STOCK: vpmovzxbd %xmm3, %ymm3
; DAG-STOCK: vpsubd %ymm3, %ymm1, %ymm1
; DAG-STOCK: vpmovzxbd %xmm0, %ymm0
; DAG-STOCK: vpsubd %ymm0, %ymm2, %ymm2
; DAG-STOCK: vpbroadcastd .LCPI0_2(%rip), %ymm0
; DAG-STOCK: vpmaddwd %ymm0, %ymm2, %ymm3
; DAG-STOCK: vpmaddwd %ymm0, %ymm1, %ymm0
; DAG-STOCK: vpsrld $1, %ymm0, %ymm0
; DAG-STOCK: vpsrld $1, %ymm3, %ymm3
; DAG-STOCK: vpxor %xmm5, %xmm5, %xmm5
; DAG-STOCK: vpblendw $170, %ymm5, %ymm3, %ymm3
; DAG-STOCK: vpblendw $170, %ymm5, %ymm0, %ymm0
; DAG-STOCK: vpackusdw %ymm0, %ymm3, %ymm0
; DAG-STOCK: vpermq $216, %ymm0, %ymm0
; DAG-STOCK: vpmovzxbw %xmm4, %ymm3
; DAG-STOCK: vpaddw %ymm3, %ymm0, %ymm0
; DAG-STOCK: vpackssdw %ymm1, %ymm2, %ymm1
; DAG-STOCK: vpermq $216, %ymm1, %ymm1
; DAG-STOCK: vmovdqu %ymm1, (%rdi)
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}two_results_share_steps:
; DAG-PLUGIN: vpmaddubsw .LCPI0_0(%rip), %ymm0, %ymm1
; DAG-PLUGIN: vpsraw $1, %ymm1, %ymm1
; DAG-PLUGIN: vpsrlw $8, %ymm0, %ymm2
; DAG-PLUGIN: vpaddw %ymm2, %ymm1, %ymm1
; DAG-PLUGIN: vpmaddubsw .LCPI0_1(%rip), %ymm0, %ymm0
; DAG-PLUGIN: vmovdqu %ymm0, (%rdi)
; DAG-PLUGIN: vmovdqa %ymm1, %ymm0
; DAG-PLUGIN: retq
  %f0 = shufflevector <32 x i8> %v, <32 x i8> poison, <16 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14, i32 16, i32 18, i32 20, i32 22, i32 24, i32 26, i32 28, i32 30>
  %f1 = shufflevector <32 x i8> %v, <32 x i8> poison, <16 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15, i32 17, i32 19, i32 21, i32 23, i32 25, i32 27, i32 29, i32 31>
  %a = zext <16 x i8> %f0 to <16 x i32>
  %b = zext <16 x i8> %f1 to <16 x i32>
  %difference = sub <16 x i32> %a, %b
  %scaled = mul <16 x i32> %difference, splat (i32 127)
  %half = lshr <16 x i32> %scaled, splat (i32 1)
  %mean = add <16 x i32> %half, %b
  %x = trunc <16 x i32> %mean to <16 x i16>
  %y = trunc <16 x i32> %difference to <16 x i16>
  store <16 x i16> %y, ptr %out, align 1
  ret <16 x i16> %x
}

define <8 x i16> @blend_fits_16_bits(<32 x i8> noundef %v) {
; DAG-STOCK-LABEL: {{^}}blend_fits_16_bits:
; DAG-STOCK: vmovd .LCPI1_5(%rip), %xmm1
; DAG-STOCK: vextracti128 $1, %ymm0, %xmm2
; DAG-STOCK: vpshufb %xmm1, %xmm2, %xmm3
; DAG-STOCK: vpshufb %xmm1, %xmm0, %xmm1
; DAG-STOCK: vpunpckldq %xmm3, %xmm1, %xmm1
; DAG-STOCK: vmovd .LCPI1_6(%rip), %xmm3
; DAG-STOCK: vpshufb %xmm3, %xmm2, %xmm2
; DAG-STOCK: vpshufb %xmm3, %xmm0, %xmm3
; DAG-STOCK: vpunpckldq %xmm2, %xmm3, %xmm2
; DAG-STOCK: vpmovzxbd %xmm1, %ymm1
; DAG-STOCK: vpmovzxbd %xmm2, %ymm2
; DAG-STOCK: vpsrld $24, %ymm0, %ymm0
; DAG-STOCK: vpbroadcastd .LCPI1_2(%rip), %ymm3
; DAG-STOCK: vpxor %ymm3, %ymm0, %ymm3
; DAG-STOCK: vpmaddwd %ymm3, %ymm2, %ymm2
; DAG-STOCK: vpmaddwd %ymm0, %ymm1, %ymm0
; DAG-STOCK: vpaddd %ymm2, %ymm0, %ymm0
; DAG-STOCK: vpshufd $245, %ymm0, %ymm1
; DAG-STOCK: vpbroadcastd .LCPI1_3(%rip), %ymm2
; DAG-STOCK: vpmuludq %ymm2, %ymm1, %ymm1
; DAG-STOCK: vpmuludq %ymm2, %ymm0, %ymm0
; DAG-STOCK: vpshufd $245, %ymm0, %ymm0
; DAG-STOCK: vpblendd $170, %ymm1, %ymm0, %ymm0
; DAG-STOCK: vpshufb .LCPI1_4(%rip), %ymm0, %ymm0
; DAG-STOCK: vpermq $232, %ymm0, %ymm0
; DAG-STOCK: vzeroupper
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}blend_fits_16_bits:
; DAG-PLUGIN: vextracti128 $1, %ymm0, %xmm1
; DAG-PLUGIN: vpxor %xmm2, %xmm2, %xmm2
; DAG-PLUGIN: vpblendw $170, %xmm2, %xmm1, %xmm3
; DAG-PLUGIN: vpblendw $170, %xmm2, %xmm0, %xmm2
; DAG-PLUGIN: vpackusdw %xmm3, %xmm2, %xmm2
; DAG-PLUGIN: vpand .LCPI1_0(%rip), %xmm2, %xmm3
; DAG-PLUGIN: vpsrld $16, %xmm1, %xmm1
; DAG-PLUGIN: vpsrld $16, %xmm0, %xmm0
; DAG-PLUGIN: vpackusdw %xmm1, %xmm0, %xmm0
; DAG-PLUGIN: vpsrlw $8, %xmm0, %xmm0
; DAG-PLUGIN: vpmullw %xmm0, %xmm3, %xmm1
; DAG-PLUGIN: vpsrlw $8, %xmm2, %xmm2
; DAG-PLUGIN: vpxor .LCPI1_0(%rip), %xmm0, %xmm0
; DAG-PLUGIN: vpmullw %xmm0, %xmm2, %xmm0
; DAG-PLUGIN: vpaddw %xmm0, %xmm1, %xmm0
; DAG-PLUGIN: vpmulhuw .LCPI1_1(%rip), %xmm0, %xmm0
; DAG-PLUGIN: vpsrlw $7, %xmm0, %xmm0
; DAG-PLUGIN: vzeroupper
; DAG-PLUGIN: retq
  %f0 = shufflevector <32 x i8> %v, <32 x i8> poison, <8 x i32> <i32 0, i32 4, i32 8, i32 12, i32 16, i32 20, i32 24, i32 28>
  %f1 = shufflevector <32 x i8> %v, <32 x i8> poison, <8 x i32> <i32 1, i32 5, i32 9, i32 13, i32 17, i32 21, i32 25, i32 29>
  %f3 = shufflevector <32 x i8> %v, <32 x i8> poison, <8 x i32> <i32 3, i32 7, i32 11, i32 15, i32 19, i32 23, i32 27, i32 31>
  %a = zext <8 x i8> %f0 to <8 x i32>
  %b = zext <8 x i8> %f1 to <8 x i32>
  %share = zext <8 x i8> %f3 to <8 x i32>
  %rest = xor <8 x i32> %share, splat (i32 255)
  %front = mul <8 x i32> %a, %share
  %back = mul <8 x i32> %b, %rest
  %sum = add <8 x i32> %front, %back
  %mixed = udiv <8 x i32> %sum, splat (i32 255)
  %r = trunc <8 x i32> %mixed to <8 x i16>
  ret <8 x i16> %r
}

define <8 x i16> @middle_of_three(<16 x i16> noundef %v, <8 x i16> noundef %w) {
; DAG-STOCK-LABEL: {{^}}middle_of_three:
; DAG-STOCK: vpxor %xmm2, %xmm2, %xmm2
; DAG-STOCK: vextracti128 $1, %ymm0, %xmm3
; DAG-STOCK: vpblendw $170, %xmm2, %xmm3, %xmm4
; DAG-STOCK: vpblendw $170, %xmm2, %xmm0, %xmm2
; DAG-STOCK: vpackusdw %xmm4, %xmm2, %xmm2
; DAG-STOCK: vpsrld $16, %xmm3, %xmm3
; DAG-STOCK: vpsrld $16, %xmm0, %xmm0
; DAG-STOCK: vpackusdw %xmm3, %xmm0, %xmm0
; DAG-STOCK: vpmovsxwd %xmm2, %ymm2
; DAG-STOCK: vpmovsxwd %xmm0, %ymm0
; DAG-STOCK: vpmovsxwd %xmm1, %ymm1
; DAG-STOCK: vpminsd %ymm0, %ymm2, %ymm3
; DAG-STOCK: vpmaxsd %ymm0, %ymm2, %ymm0
; DAG-STOCK: vpminsd %ymm1, %ymm0, %ymm0
; DAG-STOCK: vpmaxsd %ymm0, %ymm3, %ymm0
; DAG-STOCK: vextracti128 $1, %ymm0, %xmm1
; DAG-STOCK: vpackssdw %xmm1, %xmm0, %xmm0
; DAG-STOCK: vzeroupper
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}middle_of_three:
; DAG-PLUGIN: vpxor %xmm2, %xmm2, %xmm2
; DAG-PLUGIN: vextracti128 $1, %ymm0, %xmm3
; DAG-PLUGIN: vpblendw $170, %xmm2, %xmm3, %xmm4
; DAG-PLUGIN: vpblendw $170, %xmm2, %xmm0, %xmm2
; DAG-PLUGIN: vpackusdw %xmm4, %xmm2, %xmm2
; DAG-PLUGIN: vpsrld $16, %xmm3, %xmm3
; DAG-PLUGIN: vpsrld $16, %xmm0, %xmm0
; DAG-PLUGIN: vpackusdw %xmm3, %xmm0, %xmm0
; DAG-PLUGIN: vpminsw %xmm0, %xmm2, %xmm3
; DAG-PLUGIN: vpmaxsw %xmm0, %xmm2, %xmm0
; DAG-PLUGIN: vpminsw %xmm1, %xmm0, %xmm0
; DAG-PLUGIN: vpmaxsw %xmm0, %xmm3, %xmm0
; DAG-PLUGIN: vzeroupper
; DAG-PLUGIN: retq
  %f0 = shufflevector <16 x i16> %v, <16 x i16> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %f1 = shufflevector <16 x i16> %v, <16 x i16> poison, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %a = sext <8 x i16> %f0 to <8 x i32>
  %b = sext <8 x i16> %f1 to <8 x i32>
  %c = sext <8 x i16> %w to <8 x i32>
  %low = call <8 x i32> @llvm.smin(<8 x i32> %a, <8 x i32> %b)
  %high = call <8 x i32> @llvm.smax(<8 x i32> %a, <8 x i32> %b)
  %capped = call <8 x i32> @llvm.smin(<8 x i32> %high, <8 x i32> %c)
  %middle = call <8 x i32> @llvm.smax(<8 x i32> %low, <8 x i32> %capped)
  %r = trunc <8 x i32> %middle to <8 x i16>
  ret <8 x i16> %r
}
