; Triples that are all computed alike are never separated.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=x86_64 -mcpu=x86-64-v3 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=x86_64 -mcpu=x86-64-v3 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN

define void @in_place(ptr %in, ptr %out) {
; DAG-STOCK-LABEL: {{^}}in_place:
; DAG-STOCK: vmovdqu (%rdi), %xmm0
; DAG-STOCK: vmovdqu 16(%rdi), %xmm1
; DAG-STOCK: vmovdqu 32(%rdi), %xmm2
; DAG-STOCK: vmovdqa .LCPI0_0(%rip), %xmm3
; DAG-STOCK: vpshufb %xmm3, %xmm0, %xmm0
; DAG-STOCK: vpshufb %xmm3, %xmm1, %xmm1
; DAG-STOCK: vpshufb %xmm3, %xmm2, %xmm2
; DAG-STOCK: vpalignr $11, %xmm2, %xmm0, %xmm3
; DAG-STOCK: vpalignr $11, %xmm0, %xmm1, %xmm0
; DAG-STOCK: vpalignr $11, %xmm1, %xmm2, %xmm1
; DAG-STOCK: vpalignr $11, %xmm0, %xmm3, %xmm2
; DAG-STOCK: vpalignr $11, %xmm1, %xmm0, %xmm0
; DAG-STOCK: vpalignr $11, %xmm3, %xmm1, %xmm1
; DAG-STOCK: vpaddusb .LCPI0_1(%rip), %xmm1, %xmm1
; DAG-STOCK: vpaddusb .LCPI0_2(%rip), %xmm2, %xmm2
; DAG-STOCK: vpaddusb .LCPI0_3(%rip), %xmm0, %xmm0
; DAG-STOCK: vpalignr $5, %xmm2, %xmm1, %xmm3
; DAG-STOCK: vpalignr $5, %xmm0, %xmm2, %xmm2
; DAG-STOCK: vpalignr $5, %xmm1, %xmm0, %xmm0
; DAG-STOCK: vpalignr $5, %xmm3, %xmm2, %xmm1
; DAG-STOCK: vpalignr $5, %xmm2, %xmm0, %xmm2
; DAG-STOCK: vpalignr $5, %xmm0, %xmm3, %xmm0
; DAG-STOCK: vbroadcasti128 .LCPI0_5(%rip), %ymm3
; DAG-STOCK: vpshufb %xmm3, %xmm0, %xmm0
; DAG-STOCK: vinserti128 $1, %xmm2, %ymm1, %ymm1
; DAG-STOCK: vpshufb %ymm3, %ymm1, %ymm1
; DAG-STOCK: vmovdqu %xmm0, 32(%rsi)
; DAG-STOCK: vmovdqu %ymm1, (%rsi)
; DAG-STOCK: vzeroupper
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}in_place:
; DAG-PLUGIN: vmovdqu (%rdi), %xmm0
; DAG-PLUGIN: vmovdqu 16(%rdi), %xmm1
; DAG-PLUGIN: vmovdqu 32(%rdi), %xmm2
; DAG-PLUGIN: vpaddusb .LCPI0_0(%rip), %xmm2, %xmm2
; DAG-PLUGIN: vpaddusb .LCPI0_1(%rip), %xmm0, %xmm0
; DAG-PLUGIN: vpaddusb .LCPI0_2(%rip), %xmm1, %xmm1
; DAG-PLUGIN: vmovdqu %xmm1, 16(%rsi)
; DAG-PLUGIN: vmovdqu %xmm0, (%rsi)
; DAG-PLUGIN: vmovdqu %xmm2, 32(%rsi)
; DAG-PLUGIN: retq
  %v = load <48 x i8>, ptr %in, align 1
  %f0 = shufflevector <48 x i8> %v, <48 x i8> poison, <16 x i32> <i32 0, i32 3, i32 6, i32 9, i32 12, i32 15, i32 18, i32 21, i32 24, i32 27, i32 30, i32 33, i32 36, i32 39, i32 42, i32 45>
  %f1 = shufflevector <48 x i8> %v, <48 x i8> poison, <16 x i32> <i32 1, i32 4, i32 7, i32 10, i32 13, i32 16, i32 19, i32 22, i32 25, i32 28, i32 31, i32 34, i32 37, i32 40, i32 43, i32 46>
  %f2 = shufflevector <48 x i8> %v, <48 x i8> poison, <16 x i32> <i32 2, i32 5, i32 8, i32 11, i32 14, i32 17, i32 20, i32 23, i32 26, i32 29, i32 32, i32 35, i32 38, i32 41, i32 44, i32 47>
  %s0 = call <16 x i8> @llvm.uadd.sat(<16 x i8> %f0, <16 x i8> splat (i8 100))
  %s1 = call <16 x i8> @llvm.uadd.sat(<16 x i8> %f1, <16 x i8> splat (i8 137))
  %s2 = call <16 x i8> @llvm.uadd.sat(<16 x i8> %f2, <16 x i8> splat (i8 174))
  %joined1 = shufflevector <16 x i8> %s0, <16 x i8> %s1, <32 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %joined2 = shufflevector <16 x i8> %s2, <16 x i8> poison, <32 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %r = shufflevector <32 x i8> %joined1, <32 x i8> %joined2, <48 x i32> <i32 0, i32 16, i32 32, i32 1, i32 17, i32 33, i32 2, i32 18, i32 34, i32 3, i32 19, i32 35, i32 4, i32 20, i32 36, i32 5, i32 21, i32 37, i32 6, i32 22, i32 38, i32 7, i32 23, i32 39, i32 8, i32 24, i32 40, i32 9, i32 25, i32 41, i32 10, i32 26, i32 42, i32 11, i32 27, i32 43, i32 12, i32 28, i32 44, i32 13, i32 29, i32 45, i32 14, i32 30, i32 46, i32 15, i32 31, i32 47>
  store <48 x i8> %r, ptr %out, align 1
  ret void
}
