; SVE2 has bsl too.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-v2 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -recombine-trust-prices -mtriple=aarch64 -mcpu=neoverse-v2 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN

define <vscale x 8 x i16> @nested_constant_masks(<vscale x 8 x i16> %top, <vscale x 8 x i16> %middle, <vscale x 8 x i16> %low) {
; DAG-STOCK-LABEL: {{^}}nested_constant_masks:
; DAG-STOCK: and z0.h, z0.h, #0xf800
; DAG-STOCK: and z1.h, z1.h, #0x7e0
; DAG-STOCK: and z2.h, z2.h, #0x1f
; DAG-STOCK: orr z0.d, z1.d, z0.d
; DAG-STOCK: orr z0.d, z0.d, z2.d
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}nested_constant_masks:
; DAG-PLUGIN: mov z3.h, #-2048
; DAG-PLUGIN: bsl z0.d, z0.d, z1.d, z3.d
; DAG-PLUGIN: mov z1.h, #31
; DAG-PLUGIN: bsl z2.d, z2.d, z0.d, z1.d
; DAG-PLUGIN: mov z0.d, z2.d
; DAG-PLUGIN: ret
  %t = and <vscale x 8 x i16> %top, splat (i16 -2048)
  %m = and <vscale x 8 x i16> %middle, splat (i16 2016)
  %l = and <vscale x 8 x i16> %low, splat (i16 31)
  %upper = or disjoint <vscale x 8 x i16> %m, %t
  %r = or disjoint <vscale x 8 x i16> %upper, %l
  ret <vscale x 8 x i16> %r
}
