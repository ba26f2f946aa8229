; Fields are extended within their words.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=x86_64 -mcpu=x86-64-v3 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=x86_64 -mcpu=x86-64-v3 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN

define <16 x i16> @byte_pairs(<32 x i8> %v) {
; DAG-STOCK-LABEL: {{^}}byte_pairs:
; DAG-STOCK: vextracti128 $1, %ymm0, %xmm1
; DAG-STOCK: vmovq .LCPI0_2(%rip), %xmm2
; DAG-STOCK: vpshufb %xmm2, %xmm1, %xmm1
; DAG-STOCK: vpshufb %xmm2, %xmm0, %xmm2
; DAG-STOCK: vpunpcklqdq %xmm1, %xmm2, %xmm1
; DAG-STOCK: vpand .LCPI0_1(%rip), %ymm0, %ymm0
; DAG-STOCK: vpmovsxbw %xmm1, %ymm1
; DAG-STOCK: vpmullw %ymm1, %ymm0, %ymm0
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}byte_pairs:
; DAG-PLUGIN: vpand .LCPI0_0(%rip), %ymm0, %ymm1
; DAG-PLUGIN: vpsraw $8, %ymm0, %ymm0
; DAG-PLUGIN: vpmullw %ymm0, %ymm1, %ymm0
; DAG-PLUGIN: retq
  %even = shufflevector <32 x i8> %v, <32 x i8> poison, <16 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14, i32 16, i32 18, i32 20, i32 22, i32 24, i32 26, i32 28, i32 30>
  %odd = shufflevector <32 x i8> %v, <32 x i8> poison, <16 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15, i32 17, i32 19, i32 21, i32 23, i32 25, i32 27, i32 29, i32 31>
  %x = zext <16 x i8> %even to <16 x i16>
  %y = sext <16 x i8> %odd to <16 x i16>
  %r = mul <16 x i16> %x, %y
  ret <16 x i16> %r
}

define <8 x float> @to_float(<32 x i8> %v) {
; ALL-LABEL: {{^}}to_float:
; ALL: vpshufb .LCPI1_0(%rip), %ymm0, %ymm0
; ALL: vcvtdq2ps %ymm0, %ymm0
; ALL: retq
  %field = shufflevector <32 x i8> %v, <32 x i8> poison, <8 x i32> <i32 2, i32 6, i32 10, i32 14, i32 18, i32 22, i32 26, i32 30>
  %r = uitofp <8 x i8> %field to <8 x float>
  ret <8 x float> %r
}

define <16 x i16> @narrower_than_the_word(<64 x i8> %v) {
; DAG-STOCK-LABEL: {{^}}narrower_than_the_word:
; DAG-STOCK: vpbroadcastd .LCPI2_2(%rip), %ymm2
; DAG-STOCK: vpshufb %ymm2, %ymm0, %ymm0
; DAG-STOCK: vextracti128 $1, %ymm0, %xmm3
; DAG-STOCK: vpunpckldq %xmm3, %xmm0, %xmm0
; DAG-STOCK: vpshufb %ymm2, %ymm1, %ymm1
; DAG-STOCK: vpbroadcastq .LCPI2_3(%rip), %xmm2
; DAG-STOCK: vpermd %ymm1, %ymm2, %ymm1
; DAG-STOCK: vpblendd $12, %xmm1, %xmm0, %xmm0
; DAG-STOCK: vpmovzxbw %xmm0, %ymm0
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}narrower_than_the_word:
; DAG-PLUGIN: vpsrld $24, %ymm1, %ymm1
; DAG-PLUGIN: vpsrld $24, %ymm0, %ymm0
; DAG-PLUGIN: vpackusdw %ymm1, %ymm0, %ymm0
; DAG-PLUGIN: vpermq $216, %ymm0, %ymm0
; DAG-PLUGIN: retq
  %field = shufflevector <64 x i8> %v, <64 x i8> poison, <16 x i32> <i32 3, i32 7, i32 11, i32 15, i32 19, i32 23, i32 27, i32 31, i32 35, i32 39, i32 43, i32 47, i32 51, i32 55, i32 59, i32 63>
  %r = zext <16 x i8> %field to <16 x i16>
  ret <16 x i16> %r
}

define <4 x i32> @operation_before_the_extension(<8 x i16> %v) {
; DAG-STOCK-LABEL: {{^}}operation_before_the_extension:
; DAG-STOCK: vpshufb .LCPI3_0(%rip), %xmm0, %xmm1
; DAG-STOCK: vpshufb .LCPI3_1(%rip), %xmm0, %xmm0
; DAG-STOCK: vpxor %xmm0, %xmm1, %xmm0
; DAG-STOCK: vpmovzxwd %xmm0, %xmm0
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}operation_before_the_extension:
; DAG-PLUGIN: vpslld $16, %xmm0, %xmm1
; DAG-PLUGIN: vpxor %xmm0, %xmm1, %xmm0
; DAG-PLUGIN: vpsrld $16, %xmm0, %xmm0
; DAG-PLUGIN: retq
  %even = shufflevector <8 x i16> %v, <8 x i16> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %odd = shufflevector <8 x i16> %v, <8 x i16> poison, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %mixed = xor <4 x i16> %even, %odd
  %r = zext <4 x i16> %mixed to <4 x i32>
  ret <4 x i32> %r
}

define <4 x i32> @scalar_loads(ptr dereferenceable(14) %p) {
; DAG-STOCK-LABEL: {{^}}scalar_loads:
; DAG-STOCK: movzwl (%rdi), %eax
; DAG-STOCK: vmovd %eax, %xmm0
; DAG-STOCK: vpinsrw $2, 4(%rdi), %xmm0, %xmm0
; DAG-STOCK: vpinsrw $4, 8(%rdi), %xmm0, %xmm0
; DAG-STOCK: vpinsrw $6, 12(%rdi), %xmm0, %xmm0
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}scalar_loads:
; DAG-PLUGIN: vmovq (%rdi), %xmm0
; DAG-PLUGIN: vmovq 6(%rdi), %xmm1
; DAG-PLUGIN: vpsrld $16, %xmm1, %xmm1
; DAG-PLUGIN: vpunpcklwd %xmm1, %xmm0, %xmm0
; DAG-PLUGIN: vpshufb .LCPI4_0(%rip), %xmm0, %xmm0
; DAG-PLUGIN: retq
  %p1 = getelementptr i16, ptr %p, i64 2
  %p2 = getelementptr i16, ptr %p, i64 4
  %p3 = getelementptr i16, ptr %p, i64 6
  %a = load i16, ptr %p
  %b = load i16, ptr %p1
  %c = load i16, ptr %p2
  %d = load i16, ptr %p3
  %with.a = insertelement <4 x i16> poison, i16 %a, i64 0
  %with.b = insertelement <4 x i16> %with.a, i16 %b, i64 1
  %with.c = insertelement <4 x i16> %with.b, i16 %c, i64 2
  %all = insertelement <4 x i16> %with.c, i16 %d, i64 3
  %r = zext <4 x i16> %all to <4 x i32>
  ret <4 x i32> %r
}

define <4 x i32> @two_bytes_of_three(ptr dereferenceable(11) %p) {
; DAG-STOCK-LABEL: {{^}}two_bytes_of_three:
; DAG-STOCK: movzwl (%rdi), %eax
; DAG-STOCK: vmovd %eax, %xmm0
; DAG-STOCK: vpinsrw $2, 3(%rdi), %xmm0, %xmm0
; DAG-STOCK: vpinsrw $4, 6(%rdi), %xmm0, %xmm0
; DAG-STOCK: vpinsrw $6, 9(%rdi), %xmm0, %xmm0
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}two_bytes_of_three:
; DAG-PLUGIN: vmovq 3(%rdi), %xmm0
; DAG-PLUGIN: vmovq (%rdi), %xmm1
; DAG-PLUGIN: vpunpcklbw %xmm0, %xmm1, %xmm0
; DAG-PLUGIN: vpshufb .LCPI5_0(%rip), %xmm0, %xmm0
; DAG-PLUGIN: retq
  %at0 = getelementptr i8, ptr %p, i64 0
  %half0 = load i16, ptr %at0, align 1
  %lanes0 = insertelement <4 x i16> poison, i16 %half0, i64 0
  %at1 = getelementptr i8, ptr %p, i64 3
  %half1 = load i16, ptr %at1, align 1
  %lanes1 = insertelement <4 x i16> %lanes0, i16 %half1, i64 1
  %at2 = getelementptr i8, ptr %p, i64 6
  %half2 = load i16, ptr %at2, align 1
  %lanes2 = insertelement <4 x i16> %lanes1, i16 %half2, i64 2
  %at3 = getelementptr i8, ptr %p, i64 9
  %half3 = load i16, ptr %at3, align 1
  %lanes3 = insertelement <4 x i16> %lanes2, i16 %half3, i64 3
  %r = zext <4 x i16> %lanes3 to <4 x i32>
  ret <4 x i32> %r
}
