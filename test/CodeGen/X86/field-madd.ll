; Sums within words become pmaddubsw and pmaddwd.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=x86_64 -mcpu=x86-64-v3 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=x86_64 -mcpu=x86-64-v3 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN

define <8 x i16> @byte_pairs(<16 x i8> noundef %v) {
; DAG-STOCK-LABEL: {{^}}byte_pairs:
; DAG-STOCK: vpand .LCPI0_0(%rip), %xmm0, %xmm1
; DAG-STOCK: vpsrlw $8, %xmm0, %xmm0
; DAG-STOCK: vpaddw %xmm0, %xmm1, %xmm0
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}byte_pairs:
; DAG-PLUGIN: vpmaddubsw .LCPI0_0(%rip), %xmm0, %xmm0
; DAG-PLUGIN: retq
  %field0 = shufflevector <16 x i8> %v, <16 x i8> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %wide0 = zext <8 x i8> %field0 to <8 x i16>
  %field1 = shufflevector <16 x i8> %v, <16 x i8> poison, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %wide1 = zext <8 x i8> %field1 to <8 x i16>
  %sum1 = add <8 x i16> %wide0, %wide1
  ret <8 x i16> %sum1
}

define <4 x i32> @weighted_halves(<8 x i16> noundef %v) {
; DAG-STOCK-LABEL: {{^}}weighted_halves:
; DAG-STOCK: vpshufb .LCPI1_0(%rip), %xmm0, %xmm1
; DAG-STOCK: vpmovsxwd %xmm1, %xmm1
; DAG-STOCK: vpslld $10, %xmm1, %xmm1
; DAG-STOCK: vpsrld $16, %xmm0, %xmm0
; DAG-STOCK: vpmaddwd .LCPI1_1(%rip), %xmm0, %xmm0
; DAG-STOCK: vpaddd %xmm0, %xmm1, %xmm0
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}weighted_halves:
; DAG-PLUGIN: vpmaddwd .LCPI1_0(%rip), %xmm0, %xmm0
; DAG-PLUGIN: retq
  %field0 = shufflevector <8 x i16> %v, <8 x i16> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %wide0 = sext <4 x i16> %field0 to <4 x i32>
  %term0 = mul <4 x i32> %wide0, splat (i32 1024)
  %field1 = shufflevector <8 x i16> %v, <8 x i16> poison, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %wide1 = sext <4 x i16> %field1 to <4 x i32>
  %term1 = mul <4 x i32> %wide1, splat (i32 -3)
  %sum1 = add <4 x i32> %term0, %term1
  ret <4 x i32> %sum1
}

; These weights would saturate pmaddubsw, unless the pixels are biased first.
define <8 x i16> @gray(<32 x i8> noundef %v) {
; DAG-STOCK-LABEL: {{^}}gray:
; DAG-STOCK: vmovd .LCPI2_6(%rip), %xmm1
; DAG-STOCK: vextracti128 $1, %ymm0, %xmm2
; DAG-STOCK: vpshufb %xmm1, %xmm2, %xmm3
; DAG-STOCK: vpshufb %xmm1, %xmm0, %xmm1
; DAG-STOCK: vpunpckldq %xmm3, %xmm1, %xmm1
; DAG-STOCK: vpmovzxbw %xmm1, %xmm1
; DAG-STOCK: vpmullw .LCPI2_1(%rip), %xmm1, %xmm1
; DAG-STOCK: vmovd .LCPI2_7(%rip), %xmm3
; DAG-STOCK: vpshufb %xmm3, %xmm2, %xmm4
; DAG-STOCK: vpshufb %xmm3, %xmm0, %xmm3
; DAG-STOCK: vpunpckldq %xmm4, %xmm3, %xmm3
; DAG-STOCK: vpmovzxbw %xmm3, %xmm3
; DAG-STOCK: vpmullw .LCPI2_3(%rip), %xmm3, %xmm3
; DAG-STOCK: vpaddw %xmm3, %xmm1, %xmm1
; DAG-STOCK: vmovd .LCPI2_8(%rip), %xmm3
; DAG-STOCK: vpshufb %xmm3, %xmm2, %xmm2
; DAG-STOCK: vpshufb %xmm3, %xmm0, %xmm0
; DAG-STOCK: vpunpckldq %xmm2, %xmm0, %xmm0
; DAG-STOCK: vpmovzxbw %xmm0, %xmm0
; DAG-STOCK: vpmullw .LCPI2_5(%rip), %xmm0, %xmm0
; DAG-STOCK: vpaddw %xmm0, %xmm1, %xmm0
; DAG-STOCK: vzeroupper
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}gray:
; DAG-PLUGIN: vpxor .LCPI2_0(%rip), %ymm0, %ymm0
; DAG-PLUGIN: vpbroadcastd .LCPI2_4(%rip), %ymm1
; DAG-PLUGIN: vpmaddubsw %ymm0, %ymm1, %ymm0
; DAG-PLUGIN: vpmaddwd .LCPI2_2(%rip), %ymm0, %ymm0
; DAG-PLUGIN: vextracti128 $1, %ymm0, %xmm1
; DAG-PLUGIN: vpackssdw %xmm1, %xmm0, %xmm0
; DAG-PLUGIN: vpaddw .LCPI2_3(%rip), %xmm0, %xmm0
; DAG-PLUGIN: vzeroupper
; DAG-PLUGIN: retq
  %field0 = shufflevector <32 x i8> %v, <32 x i8> poison, <8 x i32> <i32 0, i32 4, i32 8, i32 12, i32 16, i32 20, i32 24, i32 28>
  %wide0 = zext <8 x i8> %field0 to <8 x i16>
  %term0 = mul <8 x i16> %wide0, splat (i16 77)
  %field1 = shufflevector <32 x i8> %v, <32 x i8> poison, <8 x i32> <i32 1, i32 5, i32 9, i32 13, i32 17, i32 21, i32 25, i32 29>
  %wide1 = zext <8 x i8> %field1 to <8 x i16>
  %term1 = mul <8 x i16> %wide1, splat (i16 150)
  %sum1 = add <8 x i16> %term0, %term1
  %field2 = shufflevector <32 x i8> %v, <32 x i8> poison, <8 x i32> <i32 2, i32 6, i32 10, i32 14, i32 18, i32 22, i32 26, i32 30>
  %wide2 = zext <8 x i8> %field2 to <8 x i16>
  %term2 = mul <8 x i16> %wide2, splat (i16 29)
  %sum2 = add <8 x i16> %sum1, %term2
  ret <8 x i16> %sum2
}

define <4 x i32> @complex_real_part(<8 x i16> noundef %a, <8 x i16> noundef %b) {
; DAG-STOCK-LABEL: {{^}}complex_real_part:
; DAG-STOCK: vpxor %xmm2, %xmm2, %xmm2
; DAG-STOCK: vpblendw $170, %xmm2, %xmm1, %xmm2
; DAG-STOCK: vpmaddwd %xmm2, %xmm0, %xmm2
; DAG-STOCK: vpsrld $16, %xmm1, %xmm1
; DAG-STOCK: vpsrld $16, %xmm0, %xmm0
; DAG-STOCK: vpmaddwd %xmm1, %xmm0, %xmm0
; DAG-STOCK: vpsubd %xmm0, %xmm2, %xmm0
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}complex_real_part:
; DAG-PLUGIN: vpxor .LCPI3_0(%rip), %xmm1, %xmm1
; DAG-PLUGIN: vpmaddwd %xmm1, %xmm0, %xmm1
; DAG-PLUGIN: vpsrad $16, %xmm0, %xmm0
; DAG-PLUGIN: vpaddd %xmm0, %xmm1, %xmm0
; DAG-PLUGIN: retq
  %a0 = shufflevector <8 x i16> %a, <8 x i16> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %b0 = shufflevector <8 x i16> %b, <8 x i16> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %x0 = sext <4 x i16> %a0 to <4 x i32>
  %y0 = sext <4 x i16> %b0 to <4 x i32>
  %product0 = mul <4 x i32> %x0, %y0
  %a1 = shufflevector <8 x i16> %a, <8 x i16> poison, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %b1 = shufflevector <8 x i16> %b, <8 x i16> poison, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %x1 = sext <4 x i16> %a1 to <4 x i32>
  %y1 = sext <4 x i16> %b1 to <4 x i32>
  %product1 = mul <4 x i32> %x1, %y1
  %sum1 = sub <4 x i32> %product0, %product1
  ret <4 x i32> %sum1
}

define <4 x i32> @complex_imaginary_part(<8 x i16> noundef %a, <8 x i16> noundef %b) {
; ALL-LABEL: {{^}}complex_imaginary_part:
; ALL: vpshufb .LCPI4_0(%rip), %xmm1, %xmm1
; ALL: vpmaddwd %xmm1, %xmm0, %xmm0
; ALL: retq
  %a0 = shufflevector <8 x i16> %a, <8 x i16> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %b1 = shufflevector <8 x i16> %b, <8 x i16> poison, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %x0 = sext <4 x i16> %a0 to <4 x i32>
  %y1 = sext <4 x i16> %b1 to <4 x i32>
  %product0 = mul <4 x i32> %x0, %y1
  %a1 = shufflevector <8 x i16> %a, <8 x i16> poison, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %b0 = shufflevector <8 x i16> %b, <8 x i16> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %x1 = sext <4 x i16> %a1 to <4 x i32>
  %y0 = sext <4 x i16> %b0 to <4 x i32>
  %product1 = mul <4 x i32> %x1, %y0
  %sum1 = add <4 x i32> %product0, %product1
  ret <4 x i32> %sum1
}

define <4 x i32> @dot_of_four(<16 x i8> noundef %a, <16 x i8> noundef %b) {
; DAG-STOCK-LABEL: {{^}}dot_of_four:
; DAG-STOCK: vmovd .LCPI5_4(%rip), %xmm2
; DAG-STOCK: vpshufb %xmm2, %xmm0, %xmm3
; DAG-STOCK: vpshufb %xmm2, %xmm1, %xmm2
; DAG-STOCK: vpmovsxbd %xmm3, %xmm3
; DAG-STOCK: vpmovsxbd %xmm2, %xmm2
; DAG-STOCK: vpmulld %xmm2, %xmm3, %xmm2
; DAG-STOCK: vmovd .LCPI5_5(%rip), %xmm3
; DAG-STOCK: vpshufb %xmm3, %xmm0, %xmm4
; DAG-STOCK: vpshufb %xmm3, %xmm1, %xmm3
; DAG-STOCK: vpmovsxbd %xmm4, %xmm4
; DAG-STOCK: vpmovsxbd %xmm3, %xmm3
; DAG-STOCK: vpmulld %xmm3, %xmm4, %xmm3
; DAG-STOCK: vpaddd %xmm3, %xmm2, %xmm2
; DAG-STOCK: vmovd .LCPI5_6(%rip), %xmm3
; DAG-STOCK: vpshufb %xmm3, %xmm0, %xmm4
; DAG-STOCK: vpshufb %xmm3, %xmm1, %xmm3
; DAG-STOCK: vpmovsxbd %xmm4, %xmm4
; DAG-STOCK: vpmovsxbd %xmm3, %xmm3
; DAG-STOCK: vpmulld %xmm3, %xmm4, %xmm3
; DAG-STOCK: vmovd .LCPI5_7(%rip), %xmm4
; DAG-STOCK: vpshufb %xmm4, %xmm0, %xmm0
; DAG-STOCK: vpshufb %xmm4, %xmm1, %xmm1
; DAG-STOCK: vpmovsxbd %xmm0, %xmm0
; DAG-STOCK: vpmovsxbd %xmm1, %xmm1
; DAG-STOCK: vpmulld %xmm1, %xmm0, %xmm0
; DAG-STOCK: vpaddd %xmm0, %xmm3, %xmm0
; DAG-STOCK: vpaddd %xmm0, %xmm2, %xmm0
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}dot_of_four:
; DAG-PLUGIN: vpsraw $8, %xmm1, %xmm2
; DAG-PLUGIN: vpsraw $8, %xmm0, %xmm3
; DAG-PLUGIN: vpmaddwd %xmm2, %xmm3, %xmm2
; DAG-PLUGIN: vpsllw $8, %xmm1, %xmm1
; DAG-PLUGIN: vpsraw $8, %xmm1, %xmm1
; DAG-PLUGIN: vpsllw $8, %xmm0, %xmm0
; DAG-PLUGIN: vpsraw $8, %xmm0, %xmm0
; DAG-PLUGIN: vpmaddwd %xmm1, %xmm0, %xmm0
; DAG-PLUGIN: vpaddd %xmm2, %xmm0, %xmm0
; DAG-PLUGIN: retq
  %a0 = shufflevector <16 x i8> %a, <16 x i8> poison, <4 x i32> <i32 0, i32 4, i32 8, i32 12>
  %b0 = shufflevector <16 x i8> %b, <16 x i8> poison, <4 x i32> <i32 0, i32 4, i32 8, i32 12>
  %x0 = sext <4 x i8> %a0 to <4 x i32>
  %y0 = sext <4 x i8> %b0 to <4 x i32>
  %product0 = mul <4 x i32> %x0, %y0
  %a1 = shufflevector <16 x i8> %a, <16 x i8> poison, <4 x i32> <i32 1, i32 5, i32 9, i32 13>
  %b1 = shufflevector <16 x i8> %b, <16 x i8> poison, <4 x i32> <i32 1, i32 5, i32 9, i32 13>
  %x1 = sext <4 x i8> %a1 to <4 x i32>
  %y1 = sext <4 x i8> %b1 to <4 x i32>
  %product1 = mul <4 x i32> %x1, %y1
  %sum1 = add <4 x i32> %product0, %product1
  %a2 = shufflevector <16 x i8> %a, <16 x i8> poison, <4 x i32> <i32 2, i32 6, i32 10, i32 14>
  %b2 = shufflevector <16 x i8> %b, <16 x i8> poison, <4 x i32> <i32 2, i32 6, i32 10, i32 14>
  %x2 = sext <4 x i8> %a2 to <4 x i32>
  %y2 = sext <4 x i8> %b2 to <4 x i32>
  %product2 = mul <4 x i32> %x2, %y2
  %sum2 = add <4 x i32> %sum1, %product2
  %a3 = shufflevector <16 x i8> %a, <16 x i8> poison, <4 x i32> <i32 3, i32 7, i32 11, i32 15>
  %b3 = shufflevector <16 x i8> %b, <16 x i8> poison, <4 x i32> <i32 3, i32 7, i32 11, i32 15>
  %x3 = sext <4 x i8> %a3 to <4 x i32>
  %y3 = sext <4 x i8> %b3 to <4 x i32>
  %product3 = mul <4 x i32> %x3, %y3
  %sum3 = add <4 x i32> %sum2, %product3
  ret <4 x i32> %sum3
}
