; Scalable vectors, whose lanes no shuffle can list.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-v2 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=aarch64 -mcpu=neoverse-v2 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN

define <vscale x 8 x i16> @two_planes(<vscale x 4 x i32> %a, <vscale x 4 x i32> %b) {
; DAG-STOCK-LABEL: {{^}}two_planes:
; DAG-STOCK: zip2 z2.s, z0.s, z1.s
; DAG-STOCK: zip1 z0.s, z0.s, z1.s
; DAG-STOCK: uzp1 z0.h, z0.h, z2.h
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}two_planes:
; DAG-PLUGIN: sli z0.s, z1.s, #16
; DAG-PLUGIN: ret
  %x = trunc <vscale x 4 x i32> %a to <vscale x 4 x i16>
  %y = trunc <vscale x 4 x i32> %b to <vscale x 4 x i16>
  %r = call <vscale x 8 x i16> @llvm.vector.interleave2(<vscale x 4 x i16> %x, <vscale x 4 x i16> %y)
  ret <vscale x 8 x i16> %r
}

; With a fixed length, one shuffle would do each of the next two.
define <vscale x 8 x i16> @doubled(<vscale x 4 x i32> %words) {
; DAG-STOCK-LABEL: {{^}}doubled:
; DAG-STOCK: zip2 z1.s, z0.s, z0.s
; DAG-STOCK: zip1 z0.s, z0.s, z0.s
; DAG-STOCK: uzp1 z0.h, z0.h, z1.h
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}doubled:
; DAG-PLUGIN: sli z0.s, z0.s, #16
; DAG-PLUGIN: ret
  %low = trunc <vscale x 4 x i32> %words to <vscale x 4 x i16>
  %r = call <vscale x 8 x i16> @llvm.vector.interleave2(<vscale x 4 x i16> %low, <vscale x 4 x i16> %low)
  ret <vscale x 8 x i16> %r
}

define <vscale x 8 x i16> @beside_a_constant(<vscale x 4 x i32> %words) {
; DAG-STOCK-LABEL: {{^}}beside_a_constant:
; DAG-STOCK: mov z1.s, #7
; DAG-STOCK: zip2 z2.s, z1.s, z0.s
; DAG-STOCK: zip1 z0.s, z1.s, z0.s
; DAG-STOCK: uzp1 z0.h, z0.h, z2.h
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}beside_a_constant:
; DAG-PLUGIN: lsl z0.s, z0.s, #16
; DAG-PLUGIN: orr z0.s, z0.s, #0x7
; DAG-PLUGIN: ret
  %low = trunc <vscale x 4 x i32> %words to <vscale x 4 x i16>
  %r = call <vscale x 8 x i16> @llvm.vector.interleave2(<vscale x 4 x i16> splat (i16 7), <vscale x 4 x i16> %low)
  ret <vscale x 8 x i16> %r
}
