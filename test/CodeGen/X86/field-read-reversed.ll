; The fields of a loop that goes down.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=x86_64 -mcpu=x86-64-v3 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=x86_64 -mcpu=x86-64-v3 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN

define <8 x i32> @reversed(<32 x i8> noundef %v) {
; DAG-STOCK-LABEL: {{^}}reversed:
; DAG-STOCK: vmovd .LCPI0_1(%rip), %xmm1
; DAG-STOCK: vpshufb %xmm1, %xmm0, %xmm2
; DAG-STOCK: vextracti128 $1, %ymm0, %xmm0
; DAG-STOCK: vpshufb %xmm1, %xmm0, %xmm0
; DAG-STOCK: vpunpckldq %xmm2, %xmm0, %xmm0
; DAG-STOCK: vpmovzxbd %xmm0, %ymm0
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}reversed:
; DAG-PLUGIN: vmovdqa .LCPI0_0(%rip), %ymm1
; DAG-PLUGIN: vpermd %ymm0, %ymm1, %ymm0
; DAG-PLUGIN: vpshufb .LCPI0_1(%rip), %ymm0, %ymm0
; DAG-PLUGIN: retq
  %f2 = shufflevector <32 x i8> %v, <32 x i8> poison, <8 x i32> <i32 30, i32 26, i32 22, i32 18, i32 14, i32 10, i32 6, i32 2>
  %r = zext <8 x i8> %f2 to <8 x i32>
  ret <8 x i32> %r
}
