; A few lanes are widened without a trip through general registers.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-n1 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=aarch64 -mcpu=neoverse-n1 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-n1 -global-isel -global-isel-abort=0 < %s | FileCheck %s --check-prefixes=ALL,GI,GI-STOCK
; RUN: %llc -mtriple=aarch64 -mcpu=neoverse-n1 -global-isel -global-isel-abort=0 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,GI,GI-PLUGIN

define <2 x i64> @middle_pair(<8 x i16> %v) {
; DAG-STOCK-LABEL: {{^}}middle_pair:
; DAG-STOCK: mov h1, v0.h[2]
; DAG-STOCK: mov v1.h[2], v0.h[3]
; DAG-STOCK: ushll v0.2d, v1.2s, #0
; DAG-STOCK: movi v1.2d, #0x0000000000ffff
; DAG-STOCK: and v0.16b, v0.16b, v1.16b
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}middle_pair:
; DAG-PLUGIN: ushll v0.4s, v0.4h, #0
; DAG-PLUGIN: ushll2 v0.2d, v0.4s, #0
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}middle_pair:
; GI-STOCK: ext v0.16b, v0.16b, v0.16b, #4
; GI-STOCK: umov w8, v0.h[0]
; GI-STOCK: umov w9, v0.h[1]
; GI-STOCK: fmov d0, x8
; GI-STOCK: mov v0.d[1], x9
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}middle_pair:
; GI-PLUGIN: ushll v0.4s, v0.4h, #0
; GI-PLUGIN: ushll2 v0.2d, v0.4s, #0
; GI-PLUGIN: ret
  %pair = shufflevector <8 x i16> %v, <8 x i16> poison, <2 x i32> <i32 2, i32 3>
  %r = zext <2 x i16> %pair to <2 x i64>
  ret <2 x i64> %r
}

define <4 x i32> @last_four(<16 x i8> %v) {
; DAG-STOCK-LABEL: {{^}}last_four:
; DAG-STOCK: ext v0.16b, v0.16b, v0.16b, #8
; DAG-STOCK: zip2 v0.8b, v0.8b, v0.8b
; DAG-STOCK: ushll v0.4s, v0.4h, #0
; DAG-STOCK: shl v0.4s, v0.4s, #24
; DAG-STOCK: sshr v0.4s, v0.4s, #24
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}last_four:
; DAG-PLUGIN: sshll2 v0.8h, v0.16b, #0
; DAG-PLUGIN: sshll2 v0.4s, v0.8h, #0
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}last_four:
; GI-STOCK: ext v0.16b, v0.16b, v0.16b, #12
; GI-STOCK: mov b2, v0.b[2]
; GI-STOCK: fmov w8, s0
; GI-STOCK: mov b1, v0.b[1]
; GI-STOCK: mov b3, v0.b[3]
; GI-STOCK: fmov w10, s2
; GI-STOCK: sxtb w8, w8
; GI-STOCK: fmov w9, s1
; GI-STOCK: fmov w11, s3
; GI-STOCK: fmov s0, w8
; GI-STOCK: sxtb w10, w10
; GI-STOCK: sxtb w9, w9
; GI-STOCK: sxtb w11, w11
; GI-STOCK: fmov s1, w10
; GI-STOCK: mov v0.h[1], w9
; GI-STOCK: sshll v0.4s, v0.4h, #0
; GI-STOCK: mov v1.h[1], w11
; GI-STOCK: sshll v1.4s, v1.4h, #0
; GI-STOCK: mov v0.d[1], v1.d[0]
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}last_four:
; GI-PLUGIN: sshll2 v0.8h, v0.16b, #0
; GI-PLUGIN: sshll2 v0.4s, v0.8h, #0
; GI-PLUGIN: ret
  %four = shufflevector <16 x i8> %v, <16 x i8> poison, <4 x i32> <i32 12, i32 13, i32 14, i32 15>
  %r = sext <4 x i8> %four to <4 x i32>
  ret <4 x i32> %r
}
