; Byte maps over more registers than LLVM gives one tbl. SelectionDAG does nearly as well alone.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-n1 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=aarch64 -mcpu=neoverse-n1 -verify-machineinstrs -recombine-force < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-n1 -global-isel -global-isel-abort=0 < %s | FileCheck %s --check-prefixes=ALL,GI,GI-STOCK
; RUN: %llc -mtriple=aarch64 -mcpu=neoverse-n1 -global-isel -global-isel-abort=0 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,GI,GI-PLUGIN

define <16 x i8> @every_third(<32 x i8> noundef %a, <32 x i8> noundef %b) {
; DAG-LABEL: {{^}}every_third:
; DAG: adrp x8, .LCPI0_0
; DAG: mov v4.16b, v1.16b
; DAG: mov v3.16b, v0.16b
; DAG: ldr q5, [x8, :lo12:.LCPI0_0]
; DAG: adrp x8, .LCPI0_1
; DAG: ldr q6, [x8, :lo12:.LCPI0_1]
; DAG: tbl v1.16b, { v3.16b, v4.16b }, v5.16b
; DAG: tbl v0.16b, { v1.16b, v2.16b }, v6.16b
; DAG: ret
; GI-STOCK-LABEL: {{^}}every_third:
; GI-STOCK: mov b3, v0.b[1]
; GI-STOCK: mov v3.b[1], v0.b[4]
; GI-STOCK: mov v3.b[2], v0.b[7]
; GI-STOCK: mov v3.b[3], v0.b[10]
; GI-STOCK: mov v3.b[4], v0.b[13]
; GI-STOCK: mov v3.b[5], v1.b[0]
; GI-STOCK: mov v3.b[6], v1.b[3]
; GI-STOCK: mov v3.b[7], v1.b[6]
; GI-STOCK: mov v3.b[8], v1.b[9]
; GI-STOCK: mov v3.b[9], v1.b[12]
; GI-STOCK: mov v3.b[10], v1.b[15]
; GI-STOCK: mov v3.b[11], v2.b[2]
; GI-STOCK: mov v3.b[12], v2.b[5]
; GI-STOCK: mov v3.b[13], v2.b[8]
; GI-STOCK: mov v3.b[14], v2.b[11]
; GI-STOCK: mov v3.b[15], v2.b[14]
; GI-STOCK: mov v0.16b, v3.16b
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}every_third:
; GI-PLUGIN: adrp x8, .LCPI0_0
; GI-PLUGIN: ldr q3, [x8, :lo12:.LCPI0_0]
; GI-PLUGIN: tbl v0.16b, { v0.16b, v1.16b, v2.16b }, v3.16b
; GI-PLUGIN: ret
  %r = shufflevector <32 x i8> %a, <32 x i8> %b, <16 x i32> <i32 1, i32 4, i32 7, i32 10, i32 13, i32 16, i32 19, i32 22, i32 25, i32 28, i32 31, i32 34, i32 37, i32 40, i32 43, i32 46>
  ret <16 x i8> %r
}

define <16 x i8> @every_fourth(<32 x i8> noundef %a, <32 x i8> noundef %b) {
; DAG-LABEL: {{^}}every_fourth:
; DAG: adrp x8, .LCPI1_0
; DAG: ldr q4, [x8, :lo12:.LCPI1_0]
; DAG: adrp x8, .LCPI1_1
; DAG: tbl v2.16b, { v2.16b, v3.16b }, v4.16b
; DAG: ldr q3, [x8, :lo12:.LCPI1_1]
; DAG: tbl v0.16b, { v0.16b, v1.16b }, v3.16b
; DAG: mov v0.d[1], v2.d[1]
; DAG: ret
; GI-LABEL: {{^}}every_fourth:
; GI: mov b4, v0.b[1]
; GI: mov v4.b[1], v0.b[5]
; GI: mov v4.b[2], v0.b[9]
; GI: mov v4.b[3], v0.b[13]
; GI: mov v4.b[4], v1.b[1]
; GI: mov v4.b[5], v1.b[5]
; GI: mov v4.b[6], v1.b[9]
; GI: mov v4.b[7], v1.b[13]
; GI: mov v4.b[8], v2.b[1]
; GI: mov v4.b[9], v2.b[5]
; GI: mov v4.b[10], v2.b[9]
; GI: mov v4.b[11], v2.b[13]
; GI: mov v4.b[12], v3.b[1]
; GI: mov v4.b[13], v3.b[5]
; GI: mov v4.b[14], v3.b[9]
; GI: mov v4.b[15], v3.b[13]
; GI: mov v0.16b, v4.16b
; GI: ret
  %r = shufflevector <32 x i8> %a, <32 x i8> %b, <16 x i32> <i32 1, i32 5, i32 9, i32 13, i32 17, i32 21, i32 25, i32 29, i32 33, i32 37, i32 41, i32 45, i32 49, i32 53, i32 57, i32 61>
  ret <16 x i8> %r
}
