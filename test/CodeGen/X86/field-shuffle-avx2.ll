; Bytes are followed back through truncations and shifts.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=x86_64 -mcpu=x86-64-v3 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=x86_64 -mcpu=x86-64-v3 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN

define void @three_bytes_of_each_word(<8 x i32> noundef %v, ptr %out) {
; DAG-STOCK-LABEL: {{^}}three_bytes_of_each_word:
; DAG-STOCK: vpsrld $24, %ymm0, %ymm1
; DAG-STOCK: vpsrld $8, %ymm0, %ymm2
; DAG-STOCK: vextracti128 $1, %ymm1, %xmm3
; DAG-STOCK: vpackusdw %xmm3, %xmm1, %xmm1
; DAG-STOCK: vpackuswb %xmm1, %xmm1, %xmm1
; DAG-STOCK: vextracti128 $1, %ymm2, %xmm3
; DAG-STOCK: vmovd .LCPI0_7(%rip), %xmm4
; DAG-STOCK: vpshufb %xmm4, %xmm3, %xmm3
; DAG-STOCK: vpshufb %xmm4, %xmm2, %xmm2
; DAG-STOCK: vpunpckldq %xmm3, %xmm2, %xmm2
; DAG-STOCK: vpbroadcastq .LCPI0_8(%rip), %xmm3
; DAG-STOCK: vpshufb .LCPI0_2(%rip), %ymm0, %ymm0
; DAG-STOCK: vpermd %ymm0, %ymm3, %ymm0
; DAG-STOCK: vpblendd $12, %xmm0, %xmm1, %xmm0
; DAG-STOCK: vpshufb .LCPI0_3(%rip), %xmm2, %xmm1
; DAG-STOCK: vpshufb .LCPI0_4(%rip), %xmm0, %xmm3
; DAG-STOCK: vpshufb .LCPI0_5(%rip), %xmm2, %xmm2
; DAG-STOCK: vpor %xmm1, %xmm3, %xmm1
; DAG-STOCK: vpshufb .LCPI0_6(%rip), %xmm0, %xmm0
; DAG-STOCK: vpor %xmm2, %xmm0, %xmm0
; DAG-STOCK: vmovq %xmm0, 16(%rdi)
; DAG-STOCK: vmovdqu %xmm1, (%rdi)
; DAG-STOCK: vzeroupper
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}three_bytes_of_each_word:
; DAG-PLUGIN: vextracti128 $1, %ymm0, %xmm1
; DAG-PLUGIN: vpshufb .LCPI0_0(%rip), %xmm1, %xmm2
; DAG-PLUGIN: vpshufb .LCPI0_1(%rip), %xmm0, %xmm0
; DAG-PLUGIN: #ARITH_FENCE
; DAG-PLUGIN: #ARITH_FENCE
; DAG-PLUGIN: vorps %xmm2, %xmm0, %xmm0
; DAG-PLUGIN: vpshufb .LCPI0_2(%rip), %xmm1, %xmm1
; DAG-PLUGIN: #ARITH_FENCE
; DAG-PLUGIN: vmovlps %xmm1, 16(%rdi)
; DAG-PLUGIN: vmovups %xmm0, (%rdi)
; DAG-PLUGIN: vzeroupper
; DAG-PLUGIN: retq
  %high = lshr <8 x i32> %v, splat (i32 24)
  %middle = lshr <8 x i32> %v, splat (i32 16)
  %low = lshr <8 x i32> %v, splat (i32 8)
  %a = trunc <8 x i32> %high to <8 x i8>
  %b = trunc <8 x i32> %middle to <8 x i8>
  %c = trunc <8 x i32> %low to <8 x i8>
  %ab = shufflevector <8 x i8> %a, <8 x i8> %b, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %padded = shufflevector <8 x i8> %c, <8 x i8> poison, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison, i32 poison>
  %r = shufflevector <16 x i8> %ab, <16 x i8> %padded, <24 x i32> <i32 0, i32 8, i32 16, i32 1, i32 9, i32 17, i32 2, i32 10, i32 18, i32 3, i32 11, i32 19, i32 4, i32 12, i32 20, i32 5, i32 13, i32 21, i32 6, i32 14, i32 22, i32 7, i32 15, i32 23>
  store <24 x i8> %r, ptr %out, align 1
  ret void
}
