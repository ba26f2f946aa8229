; Baseline x86-64 has only pmaddwd.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=x86_64 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=x86_64 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN

define <4 x i32> @gray(<16 x i8> noundef %v) {
; DAG-STOCK-LABEL: {{^}}gray:
; DAG-STOCK: pshuflw $232, %xmm0, %xmm1
; DAG-STOCK: pshufhw $232, %xmm1, %xmm1
; DAG-STOCK: movdqa .LCPI0_0(%rip), %xmm2
; DAG-STOCK: movdqa %xmm1, %xmm3
; DAG-STOCK: pand %xmm2, %xmm3
; DAG-STOCK: pshufd $232, %xmm3, %xmm3
; DAG-STOCK: psrlw $8, %xmm1
; DAG-STOCK: pand %xmm2, %xmm1
; DAG-STOCK: pshufd $232, %xmm1, %xmm1
; DAG-STOCK: punpcklwd %xmm1, %xmm3
; DAG-STOCK: pmaddwd .LCPI0_1(%rip), %xmm3
; DAG-STOCK: psrld $16, %xmm0
; DAG-STOCK: pand .LCPI0_2(%rip), %xmm0
; DAG-STOCK: pmaddwd .LCPI0_3(%rip), %xmm0
; DAG-STOCK: paddd %xmm3, %xmm0
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}gray:
; DAG-PLUGIN: movdqa %xmm0, %xmm1
; DAG-PLUGIN: psrlw $8, %xmm1
; DAG-PLUGIN: pmaddwd .LCPI0_0(%rip), %xmm1
; DAG-PLUGIN: pand .LCPI0_1(%rip), %xmm0
; DAG-PLUGIN: pmaddwd .LCPI0_2(%rip), %xmm0
; DAG-PLUGIN: paddd %xmm1, %xmm0
; DAG-PLUGIN: retq
  %field0 = shufflevector <16 x i8> %v, <16 x i8> poison, <4 x i32> <i32 0, i32 4, i32 8, i32 12>
  %wide0 = zext <4 x i8> %field0 to <4 x i32>
  %term0 = mul <4 x i32> %wide0, splat (i32 77)
  %field1 = shufflevector <16 x i8> %v, <16 x i8> poison, <4 x i32> <i32 1, i32 5, i32 9, i32 13>
  %wide1 = zext <4 x i8> %field1 to <4 x i32>
  %term1 = mul <4 x i32> %wide1, splat (i32 150)
  %sum1 = add <4 x i32> %term0, %term1
  %field2 = shufflevector <16 x i8> %v, <16 x i8> poison, <4 x i32> <i32 2, i32 6, i32 10, i32 14>
  %wide2 = zext <4 x i8> %field2 to <4 x i32>
  %term2 = mul <4 x i32> %wide2, splat (i32 29)
  %sum2 = add <4 x i32> %sum1, %term2
  ret <4 x i32> %sum2
}
