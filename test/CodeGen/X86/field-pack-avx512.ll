; With AVX-512, one permute picks the narrow lanes from two registers.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=x86_64 -mcpu=znver4 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=x86_64 -mcpu=znver4 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN

define <32 x i8> @two_steps(<32 x i32> %v) {
; DAG-STOCK-LABEL: {{^}}two_steps:
; DAG-STOCK: vpsrld $16, %zmm1, %zmm1
; DAG-STOCK: vpsrld $16, %zmm0, %zmm0
; DAG-STOCK: vpmovdw %zmm0, %ymm0
; DAG-STOCK: vpmovdw %zmm1, %ymm1
; DAG-STOCK: vinserti64x4 $1, %ymm1, %zmm0, %zmm0
; DAG-STOCK: vpaddw .LCPI0_0(%rip), %zmm0, %zmm0
; DAG-STOCK: vpsrlw $8, %zmm0, %zmm0
; DAG-STOCK: vpmovwb %zmm0, %ymm0
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}two_steps:
; DAG-PLUGIN: vpsrad $16, %zmm1, %zmm1
; DAG-PLUGIN: vpsrad $16, %zmm0, %zmm0
; DAG-PLUGIN: vmovdqa .LCPI0_0(%rip), %ymm2
; DAG-PLUGIN: vpackssdw %zmm1, %zmm0, %zmm0
; DAG-PLUGIN: vpaddw .LCPI0_1(%rip), %zmm0, %zmm0
; DAG-PLUGIN: vpermb %zmm0, %zmm2, %zmm0
; DAG-PLUGIN: retq
  %high = lshr <32 x i32> %v, splat (i32 16)
  %half = trunc <32 x i32> %high to <32 x i16>
  %rounded = add <32 x i16> %half, splat (i16 128)
  %top = lshr <32 x i16> %rounded, splat (i16 8)
  %r = trunc <32 x i16> %top to <32 x i8>
  ret <32 x i8> %r
}

define <64 x i8> @high_bytes(<64 x i16> %v) {
; DAG-STOCK-LABEL: {{^}}high_bytes:
; DAG-STOCK: vpsrlw $8, %zmm1, %zmm1
; DAG-STOCK: vpsrlw $8, %zmm0, %zmm0
; DAG-STOCK: vpmovwb %zmm0, %ymm0
; DAG-STOCK: vpmovwb %zmm1, %ymm1
; DAG-STOCK: vinserti64x4 $1, %ymm1, %zmm0, %zmm0
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}high_bytes:
; DAG-PLUGIN: vmovdqa64 .LCPI1_0(%rip), %zmm2
; DAG-PLUGIN: vpermt2b %zmm1, %zmm2, %zmm0
; DAG-PLUGIN: retq
  %top = lshr <64 x i16> %v, splat (i16 8)
  %r = trunc <64 x i16> %top to <64 x i8>
  ret <64 x i8> %r
}

; LLVM needs no extension for this, so field-read must not take one away.
define <32 x i16> @average(<64 x i16> %a, <64 x i16> %b) {
; ALL-LABEL: {{^}}average:
; ALL: vmovdqa64 .LCPI2_0(%rip), %zmm4
; ALL: vpermt2w %zmm1, %zmm4, %zmm0
; ALL: vpermt2w %zmm3, %zmm4, %zmm2
; ALL: vpandq %zmm2, %zmm0, %zmm1
; ALL: vpxorq %zmm2, %zmm0, %zmm0
; ALL: vpsrlw $1, %zmm0, %zmm0
; ALL: vpaddw %zmm0, %zmm1, %zmm0
; ALL: retq
  %x = shufflevector <64 x i16> %a, <64 x i16> poison, <32 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14, i32 16, i32 18, i32 20, i32 22, i32 24, i32 26, i32 28, i32 30, i32 32, i32 34, i32 36, i32 38, i32 40, i32 42, i32 44, i32 46, i32 48, i32 50, i32 52, i32 54, i32 56, i32 58, i32 60, i32 62>
  %y = shufflevector <64 x i16> %b, <64 x i16> poison, <32 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14, i32 16, i32 18, i32 20, i32 22, i32 24, i32 26, i32 28, i32 30, i32 32, i32 34, i32 36, i32 38, i32 40, i32 42, i32 44, i32 46, i32 48, i32 50, i32 52, i32 54, i32 56, i32 58, i32 60, i32 62>
  %wide.x = zext <32 x i16> %x to <32 x i32>
  %wide.y = zext <32 x i16> %y to <32 x i32>
  %sum = add <32 x i32> %wide.x, %wide.y
  %half = lshr <32 x i32> %sum, splat (i32 1)
  %r = trunc <32 x i32> %half to <32 x i16>
  ret <32 x i16> %r
}

; Here it would truncate both terms.
define <32 x i16> @signed_average(<32 x i32> %a, <32 x i32> %b) {
; DAG-STOCK-LABEL: {{^}}signed_average:
; DAG-STOCK: vpsrld $16, %zmm1, %zmm1
; DAG-STOCK: vpsrld $16, %zmm0, %zmm0
; DAG-STOCK: vpsrld $16, %zmm3, %zmm3
; DAG-STOCK: vpsrld $16, %zmm2, %zmm2
; DAG-STOCK: vpmovdw %zmm2, %ymm2
; DAG-STOCK: vpmovdw %zmm3, %ymm3
; DAG-STOCK: vpmovdw %zmm0, %ymm0
; DAG-STOCK: vpmovdw %zmm1, %ymm1
; DAG-STOCK: vinserti64x4 $1, %ymm3, %zmm2, %zmm2
; DAG-STOCK: vinserti64x4 $1, %ymm1, %zmm0, %zmm0
; DAG-STOCK: vpandq %zmm2, %zmm0, %zmm1
; DAG-STOCK: vpxorq %zmm2, %zmm0, %zmm0
; DAG-STOCK: vmovdqa64 .LCPI3_0(%rip), %zmm2
; DAG-STOCK: vpsraw $1, %zmm0, %zmm0
; DAG-STOCK: vpaddw %zmm0, %zmm1, %zmm0
; DAG-STOCK: vpermw %zmm0, %zmm2, %zmm0
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}signed_average:
; DAG-PLUGIN: vpsrad $16, %zmm0, %zmm0
; DAG-PLUGIN: vpsrad $16, %zmm2, %zmm2
; DAG-PLUGIN: vpsrad $16, %zmm3, %zmm4
; DAG-PLUGIN: vpsrad $16, %zmm1, %zmm1
; DAG-PLUGIN: vpaddd %zmm2, %zmm0, %zmm0
; DAG-PLUGIN: vpaddd %zmm4, %zmm1, %zmm1
; DAG-PLUGIN: vpslld $15, %zmm0, %zmm3
; DAG-PLUGIN: vmovdqa64 .LCPI3_0(%rip), %zmm0
; DAG-PLUGIN: vpslld $15, %zmm1, %zmm1
; DAG-PLUGIN: vpermi2w %zmm3, %zmm1, %zmm0
; DAG-PLUGIN: retq
  %x = ashr <32 x i32> %a, splat (i32 16)
  %y = ashr <32 x i32> %b, splat (i32 16)
  %sum = add <32 x i32> %x, %y
  %half = ashr <32 x i32> %sum, splat (i32 1)
  %r = trunc <32 x i32> %half to <32 x i16>
  %swapped = shufflevector <32 x i16> %r, <32 x i16> poison, <32 x i32> <i32 31, i32 30, i32 29, i32 28, i32 27, i32 26, i32 25, i32 24, i32 23, i32 22, i32 21, i32 20, i32 19, i32 18, i32 17, i32 16, i32 15, i32 14, i32 13, i32 12, i32 11, i32 10, i32 9, i32 8, i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  ret <32 x i16> %swapped
}
