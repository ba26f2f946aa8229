; Bitwise trees become bsl, vpternlog or v_bfi.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=x86_64 -mcpu=x86-64-v4 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=x86_64 -mcpu=x86-64-v4 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN

define <8 x i16> @nested_constant_masks(<8 x i16> %top, <8 x i16> %middle, <8 x i16> %low) {
; DAG-STOCK-LABEL: {{^}}nested_constant_masks:
; DAG-STOCK: vpandd .LCPI0_3(%rip){1to4}, %xmm1, %xmm1
; DAG-STOCK: vpternlogd $236, .LCPI0_4(%rip){1to4}, %xmm1, %xmm0
; DAG-STOCK: vpternlogd $248, .LCPI0_5(%rip){1to4}, %xmm2, %xmm0
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}nested_constant_masks:
; DAG-PLUGIN: vpternlogd $228, .LCPI0_0(%rip){1to4}, %xmm1, %xmm0
; DAG-PLUGIN: vpternlogd $216, .LCPI0_1(%rip){1to4}, %xmm2, %xmm0
; DAG-PLUGIN: retq
  %t = and <8 x i16> %top, splat (i16 -2048)
  %m = and <8 x i16> %middle, splat (i16 2016)
  %l = and <8 x i16> %low, splat (i16 31)
  %upper = or disjoint <8 x i16> %m, %t
  %r = or disjoint <8 x i16> %upper, %l
  ret <8 x i16> %r
}

define <4 x i32> @majority(<4 x i32> %a, <4 x i32> %b, <4 x i32> %c) {
; DAG-STOCK-LABEL: {{^}}majority:
; DAG-STOCK: vpand %xmm1, %xmm0, %xmm3
; DAG-STOCK: vpor %xmm1, %xmm0, %xmm0
; DAG-STOCK: vpternlogd $236, %xmm2, %xmm3, %xmm0
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}majority:
; DAG-PLUGIN: vpternlogd $232, %xmm2, %xmm1, %xmm0
; DAG-PLUGIN: retq
  %both = and <4 x i32> %a, %b
  %either = or <4 x i32> %a, %b
  %third = and <4 x i32> %either, %c
  %r = or <4 x i32> %both, %third
  ret <4 x i32> %r
}

define <4 x i32> @masks_leave_bits_out(<4 x i32> %a, <4 x i32> %b, <4 x i32> %c, <4 x i32> %d) {
; ALL-LABEL: {{^}}masks_leave_bits_out:
; ALL: vpandd .LCPI2_0(%rip){1to4}, %xmm0, %xmm0
; ALL: vpandd .LCPI2_1(%rip){1to4}, %xmm2, %xmm2
; ALL: vpandd .LCPI2_2(%rip){1to4}, %xmm3, %xmm3
; ALL: vpternlogd $248, .LCPI2_3(%rip){1to4}, %xmm1, %xmm0
; ALL: vpternlogd $254, %xmm3, %xmm2, %xmm0
; ALL: retq
  %w = and <4 x i32> %a, splat (i32 7)
  %x = and <4 x i32> %b, splat (i32 56)
  %y = and <4 x i32> %c, splat (i32 192)
  %z = and <4 x i32> %d, splat (i32 3840)
  %wx = or <4 x i32> %w, %x
  %yz = or <4 x i32> %y, %z
  %r = or <4 x i32> %wx, %yz
  ret <4 x i32> %r
}
