; Counts, numbers read from bytes, and products with a value that is no field.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=x86_64 -mcpu=x86-64-v3 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=x86_64 -mcpu=x86-64-v3 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN

define <8 x i32> @counted(<32 x i8> noundef %v, <32 x i8> noundef %w) {
; DAG-STOCK-LABEL: {{^}}counted:
; DAG-STOCK: vextracti128 $1, %ymm0, %xmm2
; DAG-STOCK: vmovd .LCPI0_3(%rip), %xmm3
; DAG-STOCK: vpshufb %xmm3, %xmm2, %xmm2
; DAG-STOCK: vpshufb %xmm3, %xmm0, %xmm0
; DAG-STOCK: vpunpckldq %xmm2, %xmm0, %xmm0
; DAG-STOCK: vextracti128 $1, %ymm1, %xmm2
; DAG-STOCK: vpshufb %xmm3, %xmm2, %xmm2
; DAG-STOCK: vpshufb %xmm3, %xmm1, %xmm1
; DAG-STOCK: vpunpckldq %xmm2, %xmm1, %xmm1
; DAG-STOCK: vpbroadcastd .LCPI0_4(%rip), %xmm2
; DAG-STOCK: vpmaxub %xmm2, %xmm0, %xmm3
; DAG-STOCK: vpcmpeqb %xmm3, %xmm0, %xmm0
; DAG-STOCK: vpcmpeqd %xmm3, %xmm3, %xmm3
; DAG-STOCK: vpxor %xmm3, %xmm0, %xmm0
; DAG-STOCK: vpmovzxbd %xmm0, %ymm0
; DAG-STOCK: vpbroadcastd .LCPI0_2(%rip), %ymm4
; DAG-STOCK: vpand %ymm4, %ymm0, %ymm0
; DAG-STOCK: vpmaxub %xmm2, %xmm1, %xmm2
; DAG-STOCK: vpcmpeqb %xmm2, %xmm1, %xmm1
; DAG-STOCK: vpxor %xmm3, %xmm1, %xmm1
; DAG-STOCK: vpmovzxbd %xmm1, %ymm1
; DAG-STOCK: vpand %ymm4, %ymm1, %ymm1
; DAG-STOCK: vpaddd %ymm1, %ymm0, %ymm0
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}counted:
; DAG-PLUGIN: vpbroadcastd .LCPI0_3(%rip), %ymm2
; DAG-PLUGIN: vpminub %ymm2, %ymm1, %ymm3
; DAG-PLUGIN: vpminub %ymm2, %ymm0, %ymm2
; DAG-PLUGIN: vpcmpeqb %ymm2, %ymm0, %ymm0
; DAG-PLUGIN: vpand .LCPI0_1(%rip), %ymm0, %ymm0
; DAG-PLUGIN: vpcmpeqb %ymm3, %ymm1, %ymm1
; DAG-PLUGIN: vpsubb %ymm1, %ymm0, %ymm0
; DAG-PLUGIN: vpshufb .LCPI0_2(%rip), %ymm0, %ymm0
; DAG-PLUGIN: retq
  %f1 = shufflevector <32 x i8> %v, <32 x i8> poison, <8 x i32> <i32 1, i32 5, i32 9, i32 13, i32 17, i32 21, i32 25, i32 29>
  %wf1 = shufflevector <32 x i8> %w, <32 x i8> poison, <8 x i32> <i32 1, i32 5, i32 9, i32 13, i32 17, i32 21, i32 25, i32 29>
  %first = icmp ult <8 x i8> %f1, splat (i8 16)
  %second = icmp ult <8 x i8> %wf1, splat (i8 16)
  %x = zext <8 x i1> %first to <8 x i32>
  %y = zext <8 x i1> %second to <8 x i32>
  %r = add <8 x i32> %x, %y
  ret <8 x i32> %r
}

define <8 x i32> @big_endian_number(<32 x i8> noundef %v) {
; DAG-STOCK-LABEL: {{^}}big_endian_number:
; DAG-STOCK: vmovd .LCPI1_3(%rip), %xmm1
; DAG-STOCK: vextracti128 $1, %ymm0, %xmm2
; DAG-STOCK: vpshufb %xmm1, %xmm2, %xmm3
; DAG-STOCK: vpshufb %xmm1, %xmm0, %xmm1
; DAG-STOCK: vpunpckldq %xmm3, %xmm1, %xmm1
; DAG-STOCK: vmovd .LCPI1_4(%rip), %xmm3
; DAG-STOCK: vpshufb %xmm3, %xmm2, %xmm4
; DAG-STOCK: vpshufb %xmm3, %xmm0, %xmm3
; DAG-STOCK: vpunpckldq %xmm4, %xmm3, %xmm3
; DAG-STOCK: vmovd .LCPI1_5(%rip), %xmm4
; DAG-STOCK: vpshufb %xmm4, %xmm2, %xmm2
; DAG-STOCK: vpshufb %xmm4, %xmm0, %xmm0
; DAG-STOCK: vpunpckldq %xmm2, %xmm0, %xmm0
; DAG-STOCK: vpmovzxbd %xmm1, %ymm1
; DAG-STOCK: vpmovzxbd %xmm3, %ymm2
; DAG-STOCK: vpmovzxbd %xmm0, %ymm0
; DAG-STOCK: vpslld $16, %ymm1, %ymm1
; DAG-STOCK: vpslld $8, %ymm2, %ymm2
; DAG-STOCK: vpor %ymm2, %ymm1, %ymm1
; DAG-STOCK: vpor %ymm0, %ymm1, %ymm0
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}big_endian_number:
; DAG-PLUGIN: vpshufb .LCPI1_0(%rip), %ymm0, %ymm0
; DAG-PLUGIN: retq
  %f0 = shufflevector <32 x i8> %v, <32 x i8> poison, <8 x i32> <i32 0, i32 4, i32 8, i32 12, i32 16, i32 20, i32 24, i32 28>
  %f1 = shufflevector <32 x i8> %v, <32 x i8> poison, <8 x i32> <i32 1, i32 5, i32 9, i32 13, i32 17, i32 21, i32 25, i32 29>
  %f2 = shufflevector <32 x i8> %v, <32 x i8> poison, <8 x i32> <i32 2, i32 6, i32 10, i32 14, i32 18, i32 22, i32 26, i32 30>
  %w0 = zext <8 x i8> %f0 to <8 x i32>
  %w1 = zext <8 x i8> %f1 to <8 x i32>
  %w2 = zext <8 x i8> %f2 to <8 x i32>
  %top = shl <8 x i32> %w0, splat (i32 16)
  %middle = shl <8 x i32> %w1, splat (i32 8)
  %upper = or disjoint <8 x i32> %top, %middle
  %r = or disjoint <8 x i32> %upper, %w2
  ret <8 x i32> %r
}

define <8 x i32> @field_times_plain_value(<16 x i16> noundef %v, <8 x i16> noundef %w) {
; DAG-STOCK-LABEL: {{^}}field_times_plain_value:
; DAG-STOCK: vextracti128 $1, %ymm0, %xmm2
; DAG-STOCK: vpsrld $16, %xmm2, %xmm2
; DAG-STOCK: vpsrld $16, %xmm0, %xmm0
; DAG-STOCK: vpackusdw %xmm2, %xmm0, %xmm0
; DAG-STOCK: vpmovsxwd %xmm0, %ymm0
; DAG-STOCK: vpmovsxwd %xmm1, %ymm1
; DAG-STOCK: vpmulld %ymm1, %ymm0, %ymm0
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}field_times_plain_value:
; DAG-PLUGIN: vpmovzxwd %xmm1, %ymm1
; DAG-PLUGIN: vpslld $16, %ymm1, %ymm1
; DAG-PLUGIN: vpmaddwd %ymm1, %ymm0, %ymm0
; DAG-PLUGIN: retq
  %f1 = shufflevector <16 x i16> %v, <16 x i16> poison, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %x = sext <8 x i16> %f1 to <8 x i32>
  %y = sext <8 x i16> %w to <8 x i32>
  %r = mul <8 x i32> %x, %y
  ret <8 x i32> %r
}
