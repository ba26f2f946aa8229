; Without SSE4.1, pmaddwd readies lanes for the signed pack.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=x86_64 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -recombine-trust-prices -mtriple=x86_64 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN

define <8 x i16> @low_halves(<8 x i32> %v) {
; DAG-STOCK-LABEL: {{^}}low_halves:
; DAG-STOCK: pslld $13, %xmm1
; DAG-STOCK: psrad $16, %xmm1
; DAG-STOCK: pslld $13, %xmm0
; DAG-STOCK: psrad $16, %xmm0
; DAG-STOCK: packssdw %xmm1, %xmm0
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}low_halves:
; DAG-PLUGIN: psrld $3, %xmm0
; DAG-PLUGIN: psrld $3, %xmm1
; DAG-PLUGIN: movdqa .LCPI0_0(%rip), %xmm2
; DAG-PLUGIN: pmaddwd %xmm2, %xmm1
; DAG-PLUGIN: pmaddwd %xmm2, %xmm0
; DAG-PLUGIN: packssdw %xmm1, %xmm0
; DAG-PLUGIN: retq
  %shifted = lshr <8 x i32> %v, splat (i32 3)
  %r = trunc <8 x i32> %shifted to <8 x i16>
  ret <8 x i16> %r
}
