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
; ALL-LABEL: {{^}}complex_real_part:
; ALL: vpxor %xmm2, %xmm2, %xmm2
; ALL: vpblendw $170, %xmm2, %xmm1, %xmm2
; ALL: vpmaddwd %xmm2, %xmm0, %xmm2
; ALL: vpsrld $16, %xmm1, %xmm1
; ALL: vpsrld $16, %xmm0, %xmm0
; ALL: vpmaddwd %xmm1, %xmm0, %xmm0
; ALL: vpsubd %xmm0, %xmm2, %xmm0
; ALL: retq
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

define <8 x i32> @distances(<32 x i8> noundef %a, <32 x i8> noundef %b) {
; DAG-STOCK-LABEL: {{^}}distances:
; DAG-STOCK: vmovd .LCPI6_2(%rip), %xmm2
; DAG-STOCK: vextracti128 $1, %ymm0, %xmm3
; DAG-STOCK: vpshufb %xmm2, %xmm3, %xmm4
; DAG-STOCK: vpshufb %xmm2, %xmm0, %xmm5
; DAG-STOCK: vpunpckldq %xmm4, %xmm5, %xmm4
; DAG-STOCK: vpmovzxbd %xmm4, %ymm5
; DAG-STOCK: vmovd .LCPI6_3(%rip), %xmm6
; DAG-STOCK: vpshufb %xmm6, %xmm3, %xmm3
; DAG-STOCK: vpshufb %xmm6, %xmm0, %xmm0
; DAG-STOCK: vpunpckldq %xmm3, %xmm0, %xmm0
; DAG-STOCK: vpmovzxbd %xmm0, %ymm3
; DAG-STOCK: vextracti128 $1, %ymm1, %xmm7
; DAG-STOCK: vpshufb %xmm2, %xmm7, %xmm8
; DAG-STOCK: vpshufb %xmm2, %xmm1, %xmm2
; DAG-STOCK: vpunpckldq %xmm8, %xmm2, %xmm2
; DAG-STOCK: vpmovzxbd %xmm2, %ymm8
; DAG-STOCK: vpshufb %xmm6, %xmm7, %xmm7
; DAG-STOCK: vpshufb %xmm6, %xmm1, %xmm1
; DAG-STOCK: vpunpckldq %xmm7, %xmm1, %xmm1
; DAG-STOCK: vpmovzxbd %xmm1, %ymm6
; DAG-STOCK: vpminub %xmm2, %xmm4, %xmm2
; DAG-STOCK: vpcmpeqb %xmm2, %xmm4, %xmm2
; DAG-STOCK: vpcmpeqd %xmm4, %xmm4, %xmm4
; DAG-STOCK: vpxor %xmm4, %xmm2, %xmm2
; DAG-STOCK: vpmovsxbd %xmm2, %ymm2
; DAG-STOCK: vpsubd %ymm8, %ymm5, %ymm7
; DAG-STOCK: vpsubd %ymm5, %ymm8, %ymm5
; DAG-STOCK: vblendvps %ymm2, %ymm7, %ymm5, %ymm2
; DAG-STOCK: vpminub %xmm1, %xmm0, %xmm1
; DAG-STOCK: vpcmpeqb %xmm1, %xmm0, %xmm0
; DAG-STOCK: vpxor %xmm4, %xmm0, %xmm0
; DAG-STOCK: vpmovsxbd %xmm0, %ymm0
; DAG-STOCK: vpsubd %ymm6, %ymm3, %ymm1
; DAG-STOCK: vpsubd %ymm3, %ymm6, %ymm3
; DAG-STOCK: vblendvps %ymm0, %ymm1, %ymm3, %ymm0
; DAG-STOCK: vpaddd %ymm0, %ymm2, %ymm0
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}distances:
; DAG-PLUGIN: vpminub %ymm1, %ymm0, %ymm2
; DAG-PLUGIN: vpmaxub %ymm1, %ymm0, %ymm0
; DAG-PLUGIN: vpsubb %ymm2, %ymm0, %ymm0
; DAG-PLUGIN: vpmaddubsw .LCPI6_0(%rip), %ymm0, %ymm0
; DAG-PLUGIN: vpmaddwd .LCPI6_1(%rip), %ymm0, %ymm0
; DAG-PLUGIN: retq
  %a0 = shufflevector <32 x i8> %a, <32 x i8> poison, <8 x i32> <i32 0, i32 4, i32 8, i32 12, i32 16, i32 20, i32 24, i32 28>
  %a0.wide = zext <8 x i8> %a0 to <8 x i32>
  %a1 = shufflevector <32 x i8> %a, <32 x i8> poison, <8 x i32> <i32 1, i32 5, i32 9, i32 13, i32 17, i32 21, i32 25, i32 29>
  %a1.wide = zext <8 x i8> %a1 to <8 x i32>
  %b0 = shufflevector <32 x i8> %b, <32 x i8> poison, <8 x i32> <i32 0, i32 4, i32 8, i32 12, i32 16, i32 20, i32 24, i32 28>
  %b0.wide = zext <8 x i8> %b0 to <8 x i32>
  %b1 = shufflevector <32 x i8> %b, <32 x i8> poison, <8 x i32> <i32 1, i32 5, i32 9, i32 13, i32 17, i32 21, i32 25, i32 29>
  %b1.wide = zext <8 x i8> %b1 to <8 x i32>
  %above0 = icmp ugt <8 x i8> %a0, %b0
  %up0 = sub <8 x i32> %a0.wide, %b0.wide
  %down0 = sub <8 x i32> %b0.wide, %a0.wide
  %distance0 = select <8 x i1> %above0, <8 x i32> %up0, <8 x i32> %down0
  %above1 = icmp ugt <8 x i8> %a1, %b1
  %up1 = sub <8 x i32> %a1.wide, %b1.wide
  %down1 = sub <8 x i32> %b1.wide, %a1.wide
  %distance1 = select <8 x i1> %above1, <8 x i32> %up1, <8 x i32> %down1
  %sum0 = add <8 x i32> %distance0, %distance1
  ret <8 x i32> %sum0
}

define <16 x i16> @rgb565(<64 x i8> noundef %p) {
; DAG-STOCK-LABEL: {{^}}rgb565:
; DAG-STOCK: vpbroadcastd .LCPI7_6(%rip), %ymm2
; DAG-STOCK: vpshufb %ymm2, %ymm0, %ymm3
; DAG-STOCK: vextracti128 $1, %ymm3, %xmm4
; DAG-STOCK: vpunpckldq %xmm4, %xmm3, %xmm3
; DAG-STOCK: vpshufb %ymm2, %ymm1, %ymm2
; DAG-STOCK: vpbroadcastq .LCPI7_7(%rip), %xmm4
; DAG-STOCK: vpermd %ymm2, %ymm4, %ymm2
; DAG-STOCK: vpblendd $12, %xmm2, %xmm3, %xmm2
; DAG-STOCK: vpbroadcastd .LCPI7_8(%rip), %ymm3
; DAG-STOCK: vpshufb %ymm3, %ymm0, %ymm5
; DAG-STOCK: vextracti128 $1, %ymm5, %xmm6
; DAG-STOCK: vpunpckldq %xmm6, %xmm5, %xmm5
; DAG-STOCK: vpshufb %ymm3, %ymm1, %ymm3
; DAG-STOCK: vpermd %ymm3, %ymm4, %ymm3
; DAG-STOCK: vpblendd $12, %xmm3, %xmm5, %xmm3
; DAG-STOCK: vpbroadcastd .LCPI7_9(%rip), %ymm5
; DAG-STOCK: vpshufb %ymm5, %ymm0, %ymm0
; DAG-STOCK: vextracti128 $1, %ymm0, %xmm6
; DAG-STOCK: vpunpckldq %xmm6, %xmm0, %xmm0
; DAG-STOCK: vpshufb %ymm5, %ymm1, %ymm1
; DAG-STOCK: vpermd %ymm1, %ymm4, %ymm1
; DAG-STOCK: vpblendd $12, %xmm1, %xmm0, %xmm0
; DAG-STOCK: vpsrlw $3, %xmm2, %xmm1
; DAG-STOCK: vpmovzxbw %xmm1, %ymm1
; DAG-STOCK: vpsrlw $2, %xmm3, %xmm2
; DAG-STOCK: vpand .LCPI7_4(%rip), %xmm2, %xmm2
; DAG-STOCK: vpmovzxbw %xmm2, %ymm2
; DAG-STOCK: vpsrlw $3, %xmm0, %xmm0
; DAG-STOCK: vpand .LCPI7_5(%rip), %xmm0, %xmm0
; DAG-STOCK: vpmovzxbw %xmm0, %ymm0
; DAG-STOCK: vpsllw $11, %ymm1, %ymm1
; DAG-STOCK: vpor %ymm0, %ymm1, %ymm0
; DAG-STOCK: vpsllw $5, %ymm2, %ymm1
; DAG-STOCK: vpor %ymm1, %ymm0, %ymm0
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}rgb565:
; DAG-PLUGIN: vpbroadcastd .LCPI7_0(%rip), %ymm2
; DAG-PLUGIN: vpand %ymm2, %ymm1, %ymm1
; DAG-PLUGIN: vpbroadcastd .LCPI7_1(%rip), %ymm3
; DAG-PLUGIN: vpmaddubsw %ymm3, %ymm1, %ymm1
; DAG-PLUGIN: vpbroadcastd .LCPI7_2(%rip), %ymm4
; DAG-PLUGIN: vpmaddwd %ymm4, %ymm1, %ymm1
; DAG-PLUGIN: vpsrld $3, %ymm1, %ymm1
; DAG-PLUGIN: vpand %ymm2, %ymm0, %ymm0
; DAG-PLUGIN: vpmaddubsw %ymm3, %ymm0, %ymm0
; DAG-PLUGIN: vpmaddwd %ymm4, %ymm0, %ymm0
; DAG-PLUGIN: vpsrld $3, %ymm0, %ymm0
; DAG-PLUGIN: vpackusdw %ymm1, %ymm0, %ymm0
; DAG-PLUGIN: vpermq $216, %ymm0, %ymm0
; DAG-PLUGIN: retq
  %p0 = shufflevector <64 x i8> %p, <64 x i8> poison, <16 x i32> <i32 0, i32 4, i32 8, i32 12, i32 16, i32 20, i32 24, i32 28, i32 32, i32 36, i32 40, i32 44, i32 48, i32 52, i32 56, i32 60>
  %p1 = shufflevector <64 x i8> %p, <64 x i8> poison, <16 x i32> <i32 1, i32 5, i32 9, i32 13, i32 17, i32 21, i32 25, i32 29, i32 33, i32 37, i32 41, i32 45, i32 49, i32 53, i32 57, i32 61>
  %p2 = shufflevector <64 x i8> %p, <64 x i8> poison, <16 x i32> <i32 2, i32 6, i32 10, i32 14, i32 18, i32 22, i32 26, i32 30, i32 34, i32 38, i32 42, i32 46, i32 50, i32 54, i32 58, i32 62>
  %top0 = lshr <16 x i8> %p0, splat (i8 3)
  %wide0 = zext <16 x i8> %top0 to <16 x i16>
  %top1 = lshr <16 x i8> %p1, splat (i8 2)
  %wide1 = zext <16 x i8> %top1 to <16 x i16>
  %top2 = lshr <16 x i8> %p2, splat (i8 3)
  %wide2 = zext <16 x i8> %top2 to <16 x i16>
  %red = shl <16 x i16> %wide0, splat (i16 11)
  %green = shl <16 x i16> %wide1, splat (i16 5)
  %both = or disjoint <16 x i16> %red, %green
  %all = or disjoint <16 x i16> %both, %wide2
  ret <16 x i16> %all
}

define void @sum_and_difference(<16 x i16> noundef %v, ptr %out) {
; DAG-STOCK-LABEL: {{^}}sum_and_difference:
; DAG-STOCK: vpxor %xmm1, %xmm1, %xmm1
; DAG-STOCK: vextracti128 $1, %ymm0, %xmm2
; DAG-STOCK: vpblendw $170, %xmm1, %xmm2, %xmm3
; DAG-STOCK: vpblendw $170, %xmm1, %xmm0, %xmm1
; DAG-STOCK: vpackusdw %xmm3, %xmm1, %xmm1
; DAG-STOCK: vpmovsxwd %xmm1, %ymm1
; DAG-STOCK: vpsrld $16, %xmm2, %xmm2
; DAG-STOCK: vpsrld $16, %xmm0, %xmm0
; DAG-STOCK: vpackusdw %xmm2, %xmm0, %xmm0
; DAG-STOCK: vpmovsxwd %xmm0, %ymm0
; DAG-STOCK: vpaddd %ymm0, %ymm1, %ymm2
; DAG-STOCK: vpsubd %ymm0, %ymm1, %ymm0
; DAG-STOCK: vmovdqu %ymm2, (%rdi)
; DAG-STOCK: vmovdqu %ymm0, 32(%rdi)
; DAG-STOCK: vzeroupper
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}sum_and_difference:
; DAG-PLUGIN: vpmaddwd .LCPI8_0(%rip), %ymm0, %ymm1
; DAG-PLUGIN: vpmaddwd .LCPI8_1(%rip), %ymm0, %ymm0
; DAG-PLUGIN: vmovdqu %ymm1, (%rdi)
; DAG-PLUGIN: vmovdqu %ymm0, 32(%rdi)
; DAG-PLUGIN: vzeroupper
; DAG-PLUGIN: retq
  %v0 = shufflevector <16 x i16> %v, <16 x i16> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %v0.wide = sext <8 x i16> %v0 to <8 x i32>
  %v1 = shufflevector <16 x i16> %v, <16 x i16> poison, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %v1.wide = sext <8 x i16> %v1 to <8 x i32>
  %mid = add <8 x i32> %v0.wide, %v1.wide
  %side = sub <8 x i32> %v0.wide, %v1.wide
  store <8 x i32> %mid, ptr %out, align 1
  %next = getelementptr i8, ptr %out, i64 32
  store <8 x i32> %side, ptr %next, align 1
  ret void
}

define <8 x i32> @one_field_of_many_words(<32 x i8> noundef %a, <32 x i8> noundef %b, <32 x i8> noundef %c, <32 x i8> noundef %d) {
; DAG-STOCK-LABEL: {{^}}one_field_of_many_words:
; DAG-STOCK: vmovdqa .LCPI9_0(%rip), %ymm4
; DAG-STOCK: vpshufb %ymm4, %ymm0, %ymm0
; DAG-STOCK: vpshufb %ymm4, %ymm1, %ymm1
; DAG-STOCK: vpaddd %ymm1, %ymm0, %ymm0
; DAG-STOCK: vpshufb %ymm4, %ymm2, %ymm1
; DAG-STOCK: vpshufb %ymm4, %ymm3, %ymm2
; DAG-STOCK: vpaddd %ymm2, %ymm1, %ymm1
; DAG-STOCK: vpaddd %ymm1, %ymm0, %ymm0
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}one_field_of_many_words:
; DAG-PLUGIN: vpsrlw $8, %ymm1, %ymm1
; DAG-PLUGIN: vpsrlw $8, %ymm0, %ymm0
; DAG-PLUGIN: vpaddw %ymm1, %ymm0, %ymm0
; DAG-PLUGIN: vpsrlw $8, %ymm2, %ymm1
; DAG-PLUGIN: vpsrlw $8, %ymm3, %ymm2
; DAG-PLUGIN: vpaddw %ymm2, %ymm1, %ymm1
; DAG-PLUGIN: vpaddw %ymm1, %ymm0, %ymm0
; DAG-PLUGIN: vpxor %xmm1, %xmm1, %xmm1
; DAG-PLUGIN: vpblendw $170, %ymm1, %ymm0, %ymm0
; DAG-PLUGIN: retq
  %a1 = shufflevector <32 x i8> %a, <32 x i8> poison, <8 x i32> <i32 1, i32 5, i32 9, i32 13, i32 17, i32 21, i32 25, i32 29>
  %a1.wide = zext <8 x i8> %a1 to <8 x i32>
  %b1 = shufflevector <32 x i8> %b, <32 x i8> poison, <8 x i32> <i32 1, i32 5, i32 9, i32 13, i32 17, i32 21, i32 25, i32 29>
  %b1.wide = zext <8 x i8> %b1 to <8 x i32>
  %c1 = shufflevector <32 x i8> %c, <32 x i8> poison, <8 x i32> <i32 1, i32 5, i32 9, i32 13, i32 17, i32 21, i32 25, i32 29>
  %c1.wide = zext <8 x i8> %c1 to <8 x i32>
  %d1 = shufflevector <32 x i8> %d, <32 x i8> poison, <8 x i32> <i32 1, i32 5, i32 9, i32 13, i32 17, i32 21, i32 25, i32 29>
  %d1.wide = zext <8 x i8> %d1 to <8 x i32>
  %sum0 = add <8 x i32> %a1.wide, %b1.wide
  %sum1 = add <8 x i32> %sum0, %c1.wide
  %sum2 = add <8 x i32> %sum1, %d1.wide
  ret <8 x i32> %sum2
}

define <8 x i16> @slice_is_shifted_out(<32 x i8> noundef %v) {
; DAG-STOCK-LABEL: {{^}}slice_is_shifted_out:
; DAG-STOCK: vmovd .LCPI10_3(%rip), %xmm1
; DAG-STOCK: vextracti128 $1, %ymm0, %xmm2
; DAG-STOCK: vpshufb %xmm1, %xmm2, %xmm3
; DAG-STOCK: vpshufb %xmm1, %xmm0, %xmm1
; DAG-STOCK: vpunpckldq %xmm3, %xmm1, %xmm1
; DAG-STOCK: vmovd .LCPI10_4(%rip), %xmm3
; DAG-STOCK: vpshufb %xmm3, %xmm2, %xmm2
; DAG-STOCK: vpshufb %xmm3, %xmm0, %xmm0
; DAG-STOCK: vpunpckldq %xmm2, %xmm0, %xmm0
; DAG-STOCK: vpsrlw $5, %xmm1, %xmm1
; DAG-STOCK: vpbroadcastd .LCPI10_5(%rip), %xmm2
; DAG-STOCK: vpand %xmm2, %xmm1, %xmm1
; DAG-STOCK: vpmovzxbw %xmm1, %xmm1
; DAG-STOCK: vpsrlw $5, %xmm0, %xmm0
; DAG-STOCK: vpand %xmm2, %xmm0, %xmm0
; DAG-STOCK: vpmovzxbw %xmm0, %xmm0
; DAG-STOCK: vpaddw %xmm0, %xmm1, %xmm0
; DAG-STOCK: vzeroupper
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}slice_is_shifted_out:
; DAG-PLUGIN: vpand .LCPI10_0(%rip), %ymm0, %ymm0
; DAG-PLUGIN: vpmaddubsw .LCPI10_1(%rip), %ymm0, %ymm0
; DAG-PLUGIN: vpmaddwd .LCPI10_2(%rip), %ymm0, %ymm0
; DAG-PLUGIN: vpsrld $5, %ymm0, %ymm0
; DAG-PLUGIN: vextracti128 $1, %ymm0, %xmm1
; DAG-PLUGIN: vpackusdw %xmm1, %xmm0, %xmm0
; DAG-PLUGIN: vzeroupper
; DAG-PLUGIN: retq
  %v0 = shufflevector <32 x i8> %v, <32 x i8> poison, <8 x i32> <i32 0, i32 4, i32 8, i32 12, i32 16, i32 20, i32 24, i32 28>
  %v1 = shufflevector <32 x i8> %v, <32 x i8> poison, <8 x i32> <i32 1, i32 5, i32 9, i32 13, i32 17, i32 21, i32 25, i32 29>
  %v2 = shufflevector <32 x i8> %v, <32 x i8> poison, <8 x i32> <i32 2, i32 6, i32 10, i32 14, i32 18, i32 22, i32 26, i32 30>
  %wide0 = zext <8 x i8> %v0 to <8 x i64>
  %raised = shl <8 x i64> %wide0, splat (i64 60)
  %gone = trunc <8 x i64> %raised to <8 x i16>
  %term0 = mul <8 x i16> %gone, splat (i16 3)
  %top1 = lshr <8 x i8> %v1, splat (i8 5)
  %term1 = zext <8 x i8> %top1 to <8 x i16>
  %top2 = lshr <8 x i8> %v2, splat (i8 5)
  %term2 = zext <8 x i8> %top2 to <8 x i16>
  %sum0 = add <8 x i16> %term0, %term1
  %sum1 = add <8 x i16> %sum0, %term2
  ret <8 x i16> %sum1
}
