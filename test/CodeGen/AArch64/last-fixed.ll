; NEON vectors use clastb too.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-v2 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=aarch64 -mcpu=neoverse-v2 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-v2 -global-isel -global-isel-abort=0 < %s | FileCheck %s --check-prefixes=ALL,GI,GI-STOCK
; RUN: %llc -mtriple=aarch64 -mcpu=neoverse-v2 -global-isel -global-isel-abort=0 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,GI,GI-PLUGIN

define i32 @words(<4 x i32> %v, <4 x i32> %a, <4 x i32> %b, i32 %fallback) {
; DAG-STOCK-LABEL: {{^}}words:
; DAG-STOCK: str q0, [sp, #-16]!
; DAG-STOCK: cmgt v1.4s, v1.4s, v2.4s
; DAG-STOCK: index z0.h, #0, #1
; DAG-STOCK: mov x9, sp
; DAG-STOCK: xtn v2.4h, v1.4s
; DAG-STOCK: and v0.8b, v2.8b, v0.8b
; DAG-STOCK: umaxv h0, v0.4h
; DAG-STOCK: fmov w8, s0
; DAG-STOCK: umaxv s0, v1.4s
; DAG-STOCK: bfi x9, x8, #2, #2
; DAG-STOCK: ldr w8, [x9]
; DAG-STOCK: fmov w9, s0
; DAG-STOCK: tst w9, #0x1
; DAG-STOCK: csel w0, w8, w0, ne
; DAG-STOCK: add sp, sp, #16
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}words:
; DAG-PLUGIN: ptrue p0.s, vl4
; DAG-PLUGIN: cmpgt p0.s, p0/z, z1.s, z2.s
; DAG-PLUGIN: clastb w0, p0, w0, z0.s
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}words:
; GI-STOCK: str q0, [sp, #-16]!
; GI-STOCK: cmgt v1.4s, v1.4s, v2.4s
; GI-STOCK: index z0.h, #0, #1
; GI-STOCK: mov x9, sp
; GI-STOCK: xtn v2.4h, v1.4s
; GI-STOCK: and v0.8b, v2.8b, v0.8b
; GI-STOCK: umaxv h0, v0.4h
; GI-STOCK: fmov w8, s0
; GI-STOCK: umaxv s0, v1.4s
; GI-STOCK: bfi x9, x8, #2, #2
; GI-STOCK: ldr w8, [x9]
; GI-STOCK: fmov w9, s0
; GI-STOCK: tst w9, #0x1
; GI-STOCK: csel w0, w8, w0, ne
; GI-STOCK: add sp, sp, #16
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}words:
; GI-PLUGIN: ptrue p0.s, vl4
; GI-PLUGIN: cmpgt p0.s, p0/z, z1.s, z2.s
; GI-PLUGIN: clastb w0, p0, w0, z0.s
; GI-PLUGIN: ret
  %mask = icmp sgt <4 x i32> %a, %b
  %r = call i32 @llvm.experimental.vector.extract.last.active(<4 x i32> %v, <4 x i1> %mask, i32 %fallback)
  ret i32 %r
}

define i8 @half_a_register(<8 x i8> %v, <8 x i8> %a, <8 x i8> %b, i8 %fallback) {
; DAG-STOCK-LABEL: {{^}}half_a_register:
; DAG-STOCK: sub sp, sp, #16
; DAG-STOCK: str d0, [sp, #8]
; DAG-STOCK: cmgt v0.8b, v1.8b, v2.8b
; DAG-STOCK: index z1.b, #0, #1
; DAG-STOCK: add x9, sp, #8
; DAG-STOCK: and v1.8b, v0.8b, v1.8b
; DAG-STOCK: umaxv b0, v0.8b
; DAG-STOCK: umaxv b1, v1.8b
; DAG-STOCK: fmov w8, s1
; DAG-STOCK: bfxil x9, x8, #0, #3
; DAG-STOCK: ldrb w8, [x9]
; DAG-STOCK: fmov w9, s0
; DAG-STOCK: tst w9, #0x1
; DAG-STOCK: csel w0, w8, w0, ne
; DAG-STOCK: add sp, sp, #16
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}half_a_register:
; DAG-PLUGIN: ptrue p0.b, vl8
; DAG-PLUGIN: cmpgt p0.b, p0/z, z1.b, z2.b
; DAG-PLUGIN: clastb w0, p0, w0, z0.b
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}half_a_register:
; GI-STOCK: sub sp, sp, #16
; GI-STOCK: str d0, [sp, #8]
; GI-STOCK: cmgt v0.8b, v1.8b, v2.8b
; GI-STOCK: index z1.b, #0, #1
; GI-STOCK: add x9, sp, #8
; GI-STOCK: and v1.8b, v0.8b, v1.8b
; GI-STOCK: umaxv b0, v0.8b
; GI-STOCK: umaxv b1, v1.8b
; GI-STOCK: fmov w8, s1
; GI-STOCK: bfxil x9, x8, #0, #3
; GI-STOCK: ldrb w8, [x9]
; GI-STOCK: fmov w9, s0
; GI-STOCK: tst w9, #0x1
; GI-STOCK: csel w0, w8, w0, ne
; GI-STOCK: add sp, sp, #16
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}half_a_register:
; GI-PLUGIN: ptrue p0.b, vl8
; GI-PLUGIN: cmpgt p0.b, p0/z, z1.b, z2.b
; GI-PLUGIN: clastb w0, p0, w0, z0.b
; GI-PLUGIN: ret
  %mask = icmp sgt <8 x i8> %a, %b
  %r = call i8 @llvm.experimental.vector.extract.last.active(<8 x i8> %v, <8 x i1> %mask, i8 %fallback)
  ret i8 %r
}

define float @mask_of_other_lanes(<4 x float> %v, <4 x i16> %a, <4 x i16> %b, float %fallback) {
; DAG-STOCK-LABEL: {{^}}mask_of_other_lanes:
; DAG-STOCK: str q0, [sp, #-16]!
; DAG-STOCK: cmeq v0.4h, v1.4h, v2.4h
; DAG-STOCK: index z1.h, #0, #1
; DAG-STOCK: mov x9, sp
; DAG-STOCK: and v1.8b, v0.8b, v1.8b
; DAG-STOCK: umaxv h0, v0.4h
; DAG-STOCK: umaxv h1, v1.4h
; DAG-STOCK: fmov w8, s1
; DAG-STOCK: bfi x9, x8, #2, #2
; DAG-STOCK: fmov w8, s0
; DAG-STOCK: ldr s1, [x9]
; DAG-STOCK: tst w8, #0x1
; DAG-STOCK: fcsel s0, s1, s3, ne
; DAG-STOCK: add sp, sp, #16
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}mask_of_other_lanes:
; DAG-PLUGIN: cmeq v1.4h, v1.4h, v2.4h
; DAG-PLUGIN: ptrue p0.s, vl4
; DAG-PLUGIN: sshll v1.4s, v1.4h, #0
; DAG-PLUGIN: cmpne p0.s, p0/z, z1.s, #0
; DAG-PLUGIN: clastb s3, p0, s3, z0.s
; DAG-PLUGIN: fmov s0, s3
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}mask_of_other_lanes:
; GI-STOCK: str q0, [sp, #-16]!
; GI-STOCK: cmeq v0.4h, v1.4h, v2.4h
; GI-STOCK: index z1.h, #0, #1
; GI-STOCK: mov x9, sp
; GI-STOCK: and v1.8b, v0.8b, v1.8b
; GI-STOCK: umaxv h0, v0.4h
; GI-STOCK: umaxv h1, v1.4h
; GI-STOCK: fmov w8, s1
; GI-STOCK: bfi x9, x8, #2, #2
; GI-STOCK: fmov w8, s0
; GI-STOCK: ldr s1, [x9]
; GI-STOCK: tst w8, #0x1
; GI-STOCK: fcsel s0, s1, s3, ne
; GI-STOCK: add sp, sp, #16
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}mask_of_other_lanes:
; GI-PLUGIN: cmeq v1.4h, v1.4h, v2.4h
; GI-PLUGIN: ptrue p0.s, vl4
; GI-PLUGIN: sshll v1.4s, v1.4h, #0
; GI-PLUGIN: cmpne p0.s, p0/z, z1.s, #0
; GI-PLUGIN: clastb s3, p0, s3, z0.s
; GI-PLUGIN: fmov s0, s3
; GI-PLUGIN: ret
  %mask = icmp eq <4 x i16> %a, %b
  %r = call float @llvm.experimental.vector.extract.last.active(<4 x float> %v, <4 x i1> %mask, float %fallback)
  ret float %r
}
