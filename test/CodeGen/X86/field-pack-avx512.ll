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
