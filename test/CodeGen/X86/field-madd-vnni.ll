; With VNNI, four bytes take one instruction.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=x86_64 -mcpu=znver4 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=x86_64 -mcpu=znver4 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN

define <16 x i32> @gray(<64 x i8> noundef %v) {
; DAG-STOCK-LABEL: {{^}}gray:
; DAG-STOCK: vpandd .LCPI0_0(%rip){1to16}, %zmm0, %zmm1
; DAG-STOCK: vpshufb .LCPI0_2(%rip), %zmm0, %zmm2
; DAG-STOCK: vpshufb .LCPI0_4(%rip), %zmm0, %zmm0
; DAG-STOCK: vpmaddwd .LCPI0_1(%rip), %zmm1, %zmm1
; DAG-STOCK: vpdpwssd .LCPI0_6(%rip){1to16}, %zmm2, %zmm1
; DAG-STOCK: vpdpwssd .LCPI0_7(%rip){1to16}, %zmm0, %zmm1
; DAG-STOCK: vmovdqa64 %zmm1, %zmm0
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}gray:
; DAG-PLUGIN: vpxord .LCPI0_3(%rip){1to16}, %zmm0, %zmm0
; DAG-PLUGIN: vpbroadcastd .LCPI0_1(%rip), %zmm1
; DAG-PLUGIN: vpxor %xmm2, %xmm2, %xmm2
; DAG-PLUGIN: vpdpbusd %zmm0, %zmm1, %zmm2
; DAG-PLUGIN: vpaddd .LCPI0_2(%rip){1to16}, %zmm2, %zmm0
; DAG-PLUGIN: retq
  %field0 = shufflevector <64 x i8> %v, <64 x i8> poison, <16 x i32> <i32 0, i32 4, i32 8, i32 12, i32 16, i32 20, i32 24, i32 28, i32 32, i32 36, i32 40, i32 44, i32 48, i32 52, i32 56, i32 60>
  %wide0 = zext <16 x i8> %field0 to <16 x i32>
  %term0 = mul <16 x i32> %wide0, splat (i32 77)
  %field1 = shufflevector <64 x i8> %v, <64 x i8> poison, <16 x i32> <i32 1, i32 5, i32 9, i32 13, i32 17, i32 21, i32 25, i32 29, i32 33, i32 37, i32 41, i32 45, i32 49, i32 53, i32 57, i32 61>
  %wide1 = zext <16 x i8> %field1 to <16 x i32>
  %term1 = mul <16 x i32> %wide1, splat (i32 150)
  %sum1 = add <16 x i32> %term0, %term1
  %field2 = shufflevector <64 x i8> %v, <64 x i8> poison, <16 x i32> <i32 2, i32 6, i32 10, i32 14, i32 18, i32 22, i32 26, i32 30, i32 34, i32 38, i32 42, i32 46, i32 50, i32 54, i32 58, i32 62>
  %wide2 = zext <16 x i8> %field2 to <16 x i32>
  %term2 = mul <16 x i32> %wide2, splat (i32 29)
  %sum2 = add <16 x i32> %sum1, %term2
  ret <16 x i32> %sum2
}
