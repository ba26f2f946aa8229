; Whole words are loaded, and nothing past the last byte that the program reads.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-n1 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=aarch64 -mcpu=neoverse-n1 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-n1 -global-isel -global-isel-abort=0 < %s | FileCheck %s --check-prefixes=ALL,GI,GI-STOCK
; RUN: %llc -mtriple=aarch64 -mcpu=neoverse-n1 -global-isel -global-isel-abort=0 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,GI,GI-PLUGIN

define <16 x i8> @trimmed(ptr dereferenceable(31) %p) {
; DAG-STOCK-LABEL: {{^}}trimmed:
; DAG-STOCK: ldr q2, [x0]
; DAG-STOCK: add x8, x0, #24
; DAG-STOCK: ldr d1, [x0, #16]
; DAG-STOCK: mov v0.16b, v2.16b
; DAG-STOCK: ld1 { v1.s }[2], [x8]
; DAG-STOCK: add x8, x0, #28
; DAG-STOCK: mov v0.b[1], v2.b[2]
; DAG-STOCK: mov v0.b[2], v2.b[4]
; DAG-STOCK: mov v0.b[3], v2.b[6]
; DAG-STOCK: ld1 { v1.h }[6], [x8]
; DAG-STOCK: ldrsb w8, [x0, #30]
; DAG-STOCK: mov v0.b[4], v2.b[8]
; DAG-STOCK: mov v0.b[5], v2.b[10]
; DAG-STOCK: mov v0.b[6], v2.b[12]
; DAG-STOCK: mov v0.b[7], v2.b[14]
; DAG-STOCK: mov v0.b[8], v1.b[0]
; DAG-STOCK: mov v0.b[9], v1.b[2]
; DAG-STOCK: mov v0.b[10], v1.b[4]
; DAG-STOCK: mov v0.b[11], v1.b[6]
; DAG-STOCK: mov v0.b[12], v1.b[8]
; DAG-STOCK: mov v0.b[13], v1.b[10]
; DAG-STOCK: mov v0.b[14], v1.b[12]
; DAG-STOCK: mov v0.b[15], w8
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}trimmed:
; DAG-PLUGIN: ldr q0, [x0]
; DAG-PLUGIN: ldur q1, [x0, #15]
; DAG-PLUGIN: xtn v0.8b, v0.8h
; DAG-PLUGIN: shrn2 v0.16b, v1.8h, #8
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}trimmed:
; GI-STOCK: ldr q0, [x0]
; GI-STOCK: ldrb w8, [x0, #16]!
; GI-STOCK: fmov s1, w8
; GI-STOCK: ldr b2, [x0, #1]
; GI-STOCK: mov v1.b[1], v2.b[0]
; GI-STOCK: ldr b3, [x0, #2]
; GI-STOCK: mov v1.b[2], v3.b[0]
; GI-STOCK: ldr b4, [x0, #3]
; GI-STOCK: mov v1.b[3], v4.b[0]
; GI-STOCK: ldr b5, [x0, #4]
; GI-STOCK: mov v1.b[4], v5.b[0]
; GI-STOCK: ldr b6, [x0, #5]
; GI-STOCK: mov v1.b[5], v6.b[0]
; GI-STOCK: ldr b7, [x0, #6]
; GI-STOCK: mov v1.b[6], v7.b[0]
; GI-STOCK: ldr b16, [x0, #7]
; GI-STOCK: mov v1.b[7], v16.b[0]
; GI-STOCK: ldr b17, [x0, #8]
; GI-STOCK: mov v1.b[8], v17.b[0]
; GI-STOCK: ldr b18, [x0, #9]
; GI-STOCK: mov v1.b[9], v18.b[0]
; GI-STOCK: ldr b19, [x0, #10]
; GI-STOCK: mov v1.b[10], v19.b[0]
; GI-STOCK: ldr b20, [x0, #11]
; GI-STOCK: mov v1.b[11], v20.b[0]
; GI-STOCK: ldr b21, [x0, #12]
; GI-STOCK: mov v1.b[12], v21.b[0]
; GI-STOCK: ldr b22, [x0, #13]
; GI-STOCK: mov v1.b[13], v22.b[0]
; GI-STOCK: ldr b23, [x0, #14]
; GI-STOCK: mov v1.b[14], v23.b[0]
; GI-STOCK: uzp1 v0.16b, v0.16b, v1.16b
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}trimmed:
; GI-PLUGIN: ldr q0, [x0]
; GI-PLUGIN: ldur q1, [x0, #15]
; GI-PLUGIN: xtn v0.8b, v0.8h
; GI-PLUGIN: shrn2 v0.16b, v1.8h, #8
; GI-PLUGIN: ret
  %v = load <31 x i8>, ptr %p, align 1
  %r = shufflevector <31 x i8> %v, <31 x i8> poison, <16 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14, i32 16, i32 18, i32 20, i32 22, i32 24, i32 26, i32 28, i32 30>
  ret <16 x i8> %r
}

define <4 x i16> @scalars(ptr dereferenceable(14) %p) {
; DAG-STOCK-LABEL: {{^}}scalars:
; DAG-STOCK: ldr h0, [x0]
; DAG-STOCK: add x8, x0, #4
; DAG-STOCK: ld1 { v0.h }[1], [x8]
; DAG-STOCK: add x8, x0, #8
; DAG-STOCK: ld1 { v0.h }[2], [x8]
; DAG-STOCK: add x8, x0, #12
; DAG-STOCK: strh wzr, [x0, #8]
; DAG-STOCK: ld1 { v0.h }[3], [x8]
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}scalars:
; DAG-PLUGIN: ldur d1, [x0, #6]
; DAG-PLUGIN: ldr d0, [x0]
; DAG-PLUGIN: strh wzr, [x0, #8]
; DAG-PLUGIN: ushr v1.2s, v1.2s, #16
; DAG-PLUGIN: uzp1 v0.4h, v0.4h, v1.4h
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}scalars:
; GI-STOCK: ldr h0, [x0]
; GI-STOCK: add x8, x0, #4
; GI-STOCK: ld1 { v0.h }[1], [x8]
; GI-STOCK: add x8, x0, #8
; GI-STOCK: ld1 { v0.h }[2], [x8]
; GI-STOCK: add x8, x0, #12
; GI-STOCK: strh wzr, [x0, #8]
; GI-STOCK: ld1 { v0.h }[3], [x8]
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}scalars:
; GI-PLUGIN: ldur d1, [x0, #6]
; GI-PLUGIN: ldr d0, [x0]
; GI-PLUGIN: strh wzr, [x0, #8]
; GI-PLUGIN: ushr v1.2s, v1.2s, #16
; GI-PLUGIN: uzp1 v0.4h, v0.4h, v1.4h
; GI-PLUGIN: ret
  %p1 = getelementptr i16, ptr %p, i64 2
  %p2 = getelementptr i16, ptr %p, i64 4
  %p3 = getelementptr i16, ptr %p, i64 6
  %a = load i16, ptr %p
  %b = load i16, ptr %p1
  %c = load i16, ptr %p2
  %d = load i16, ptr %p3
  %with.a = insertelement <4 x i16> poison, i16 %a, i64 0
  %with.b = insertelement <4 x i16> %with.a, i16 %b, i64 1
  %with.c = insertelement <4 x i16> %with.b, i16 %c, i64 2
  %r = insertelement <4 x i16> %with.c, i16 %d, i64 3
  store i16 0, ptr %p2
  ret <4 x i16> %r
}
