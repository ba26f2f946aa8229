; Big-endian words hold their first field at the top.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=aarch64_be < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=aarch64_be -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN

define <4 x i32> @second_of_four(ptr dereferenceable(16) %p) {
; DAG-STOCK-LABEL: {{^}}second_of_four:
; DAG-STOCK: ld1 { v0.16b }, [x0]
; DAG-STOCK: mov b1, v0.b[1]
; DAG-STOCK: mov v1.b[2], v0.b[5]
; DAG-STOCK: mov v1.b[4], v0.b[9]
; DAG-STOCK: mov v1.b[6], v0.b[13]
; DAG-STOCK: movi v0.2d, #0x0000ff000000ff
; DAG-STOCK: ushll v1.4s, v1.4h, #0
; DAG-STOCK: and v0.16b, v1.16b, v0.16b
; DAG-STOCK: rev64 v0.4s, v0.4s
; DAG-STOCK: ext v0.16b, v0.16b, v0.16b, #8
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}second_of_four:
; DAG-PLUGIN: ld1 { v0.4s }, [x0]
; DAG-PLUGIN: ushr v0.4s, v0.4s, #16
; DAG-PLUGIN: bic v0.4s, #255, lsl #8
; DAG-PLUGIN: rev64 v0.4s, v0.4s
; DAG-PLUGIN: ext v0.16b, v0.16b, v0.16b, #8
; DAG-PLUGIN: ret
  %v = load <16 x i8>, ptr %p, align 1
  %field = shufflevector <16 x i8> %v, <16 x i8> poison, <4 x i32> <i32 1, i32 5, i32 9, i32 13>
  %r = zext <4 x i8> %field to <4 x i32>
  ret <4 x i32> %r
}
