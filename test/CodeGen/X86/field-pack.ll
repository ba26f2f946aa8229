; Truncations become packs, with one permute for all steps.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=x86_64 -mcpu=x86-64-v3 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=x86_64 -mcpu=x86-64-v3 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN

define <32 x i8> @two_steps(<32 x i32> %v) {
; DAG-STOCK-LABEL: {{^}}two_steps:
; DAG-STOCK: vpsrld $16, %ymm1, %ymm1
; DAG-STOCK: vpsrld $16, %ymm0, %ymm0
; DAG-STOCK: vpackusdw %ymm1, %ymm0, %ymm0
; DAG-STOCK: vpsrld $16, %ymm3, %ymm1
; DAG-STOCK: vpsrld $16, %ymm2, %ymm2
; DAG-STOCK: vpackusdw %ymm1, %ymm2, %ymm1
; DAG-STOCK: vpermq $216, %ymm1, %ymm1
; DAG-STOCK: vpermq $216, %ymm0, %ymm0
; DAG-STOCK: vpbroadcastd .LCPI0_1(%rip), %ymm2
; DAG-STOCK: vpaddw %ymm2, %ymm0, %ymm0
; DAG-STOCK: vpaddw %ymm2, %ymm1, %ymm1
; DAG-STOCK: vpsrlw $8, %ymm1, %ymm1
; DAG-STOCK: vpsrlw $8, %ymm0, %ymm0
; DAG-STOCK: vpackuswb %ymm1, %ymm0, %ymm0
; DAG-STOCK: vpermq $216, %ymm0, %ymm0
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}two_steps:
; DAG-PLUGIN: vpbroadcastd .LCPI0_2(%rip), %ymm4
; DAG-PLUGIN: vpsrad $16, %ymm3, %ymm3
; DAG-PLUGIN: vpsrad $16, %ymm2, %ymm2
; DAG-PLUGIN: vpackssdw %ymm3, %ymm2, %ymm2
; DAG-PLUGIN: vpaddw %ymm4, %ymm2, %ymm2
; DAG-PLUGIN: vpsraw $8, %ymm2, %ymm2
; DAG-PLUGIN: vpsrad $16, %ymm1, %ymm1
; DAG-PLUGIN: vpsrad $16, %ymm0, %ymm0
; DAG-PLUGIN: vpackssdw %ymm1, %ymm0, %ymm0
; DAG-PLUGIN: vpaddw %ymm4, %ymm0, %ymm0
; DAG-PLUGIN: vpsraw $8, %ymm0, %ymm0
; DAG-PLUGIN: vpacksswb %ymm2, %ymm0, %ymm0
; DAG-PLUGIN: vmovdqa .LCPI0_1(%rip), %ymm1
; DAG-PLUGIN: vpermd %ymm0, %ymm1, %ymm0
; DAG-PLUGIN: retq
  %high = lshr <32 x i32> %v, splat (i32 16)
  %half = trunc <32 x i32> %high to <32 x i16>
  %rounded = add <32 x i16> %half, splat (i16 128)
  %top = lshr <32 x i16> %rounded, splat (i16 8)
  %r = trunc <32 x i16> %top to <32 x i8>
  ret <32 x i8> %r
}

define <64 x i8> @high_bytes(<64 x i16> %v) {
; ALL-LABEL: {{^}}high_bytes:
; ALL: vpsrlw $8, %ymm3, %ymm3
; ALL: vpsrlw $8, %ymm2, %ymm2
; ALL: vpackuswb %ymm3, %ymm2, %ymm2
; ALL: vpsrlw $8, %ymm1, %ymm1
; ALL: vpsrlw $8, %ymm0, %ymm0
; ALL: vpackuswb %ymm1, %ymm0, %ymm0
; ALL: vpermq $216, %ymm0, %ymm0
; ALL: vpermq $216, %ymm2, %ymm1
; ALL: retq
  %top = lshr <64 x i16> %v, splat (i16 8)
  %r = trunc <64 x i16> %top to <64 x i8>
  ret <64 x i8> %r
}

define <16 x i16> @pair_sums_fit(<32 x i16> noundef %v) {
; DAG-STOCK-LABEL: {{^}}pair_sums_fit:
; DAG-STOCK: vmovdqa .LCPI2_0(%rip), %ymm2
; DAG-STOCK: vpshufb %ymm2, %ymm1, %ymm3
; DAG-STOCK: vpshufb %ymm2, %ymm0, %ymm2
; DAG-STOCK: vshufps $136, %ymm3, %ymm2, %ymm2
; DAG-STOCK: vpermpd $216, %ymm2, %ymm2
; DAG-STOCK: vmovdqa .LCPI2_1(%rip), %ymm3
; DAG-STOCK: vpshufb %ymm3, %ymm1, %ymm1
; DAG-STOCK: vpshufb %ymm3, %ymm0, %ymm0
; DAG-STOCK: vpblendd $204, %ymm1, %ymm0, %ymm0
; DAG-STOCK: vpermq $216, %ymm0, %ymm0
; DAG-STOCK: vandps %ymm0, %ymm2, %ymm1
; DAG-STOCK: vxorps %ymm0, %ymm2, %ymm0
; DAG-STOCK: vpsraw $1, %ymm0, %ymm0
; DAG-STOCK: vpaddw %ymm0, %ymm1, %ymm0
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}pair_sums_fit:
; DAG-PLUGIN: vpbroadcastd .LCPI2_1(%rip), %ymm2
; DAG-PLUGIN: vpmaddwd %ymm2, %ymm0, %ymm0
; DAG-PLUGIN: vpmaddwd %ymm2, %ymm1, %ymm1
; DAG-PLUGIN: vpsrad $1, %ymm1, %ymm1
; DAG-PLUGIN: vpsrad $1, %ymm0, %ymm0
; DAG-PLUGIN: vpackssdw %ymm1, %ymm0, %ymm0
; DAG-PLUGIN: vpermq $216, %ymm0, %ymm0
; DAG-PLUGIN: retq
  %v0 = shufflevector <32 x i16> %v, <32 x i16> poison, <16 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14, i32 16, i32 18, i32 20, i32 22, i32 24, i32 26, i32 28, i32 30>
  %v0.wide = sext <16 x i16> %v0 to <16 x i32>
  %v1 = shufflevector <32 x i16> %v, <32 x i16> poison, <16 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15, i32 17, i32 19, i32 21, i32 23, i32 25, i32 27, i32 29, i32 31>
  %v1.wide = sext <16 x i16> %v1 to <16 x i32>
  %sum = add <16 x i32> %v0.wide, %v1.wide
  %mean = lshr <16 x i32> %sum, splat (i32 1)
  %r = trunc <16 x i32> %mean to <16 x i16>
  ret <16 x i16> %r
}
