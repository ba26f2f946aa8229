; Words that are built in two steps, in reverse, from floats, or without separating fields.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-n1 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=aarch64 -mcpu=neoverse-n1 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-n1 -global-isel -global-isel-abort=0 < %s | FileCheck %s --check-prefixes=ALL,GI,GI-STOCK
; RUN: %llc -mtriple=aarch64 -mcpu=neoverse-n1 -global-isel -global-isel-abort=0 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,GI,GI-PLUGIN

define void @from_floats(<8 x i16> noundef %a0, <8 x i16> noundef %a1, ptr %out) {
; DAG-STOCK-LABEL: {{^}}from_floats:
; DAG-STOCK: sshll2 v2.4s, v0.8h, #0
; DAG-STOCK: fmov v4.4s, #0.75000000
; DAG-STOCK: sshll v0.4s, v0.4h, #0
; DAG-STOCK: scvtf v2.4s, v2.4s
; DAG-STOCK: sshll2 v3.4s, v1.8h, #0
; DAG-STOCK: sshll v1.4s, v1.4h, #0
; DAG-STOCK: scvtf v0.4s, v0.4s
; DAG-STOCK: fmul v0.4s, v0.4s, v4.4s
; DAG-STOCK: scvtf v3.4s, v3.4s
; DAG-STOCK: scvtf v1.4s, v1.4s
; DAG-STOCK: fmul v2.4s, v2.4s, v4.4s
; DAG-STOCK: fmul v1.4s, v1.4s, v4.4s
; DAG-STOCK: fmul v3.4s, v3.4s, v4.4s
; DAG-STOCK: zip2 v4.4s, v0.4s, v1.4s
; DAG-STOCK: zip1 v0.4s, v0.4s, v1.4s
; DAG-STOCK: zip2 v1.4s, v2.4s, v3.4s
; DAG-STOCK: zip1 v2.4s, v2.4s, v3.4s
; DAG-STOCK: fcvtzs v4.4s, v4.4s
; DAG-STOCK: fcvtzs v0.4s, v0.4s
; DAG-STOCK: uzp1 v0.8h, v0.8h, v4.8h
; DAG-STOCK: fcvtzs v1.4s, v1.4s
; DAG-STOCK: fcvtzs v2.4s, v2.4s
; DAG-STOCK: uzp1 v1.8h, v2.8h, v1.8h
; DAG-STOCK: stp q0, q1, [x0]
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}from_floats:
; DAG-PLUGIN: sshll v2.4s, v0.4h, #0
; DAG-PLUGIN: fmov v4.4s, #0.75000000
; DAG-PLUGIN: sshll2 v0.4s, v0.8h, #0
; DAG-PLUGIN: scvtf v2.4s, v2.4s
; DAG-PLUGIN: sshll v3.4s, v1.4h, #0
; DAG-PLUGIN: sshll2 v1.4s, v1.8h, #0
; DAG-PLUGIN: scvtf v0.4s, v0.4s
; DAG-PLUGIN: fmul v2.4s, v2.4s, v4.4s
; DAG-PLUGIN: scvtf v3.4s, v3.4s
; DAG-PLUGIN: scvtf v1.4s, v1.4s
; DAG-PLUGIN: fmul v3.4s, v3.4s, v4.4s
; DAG-PLUGIN: fmul v1.4s, v1.4s, v4.4s
; DAG-PLUGIN: fmul v0.4s, v0.4s, v4.4s
; DAG-PLUGIN: fcvtzs v3.4s, v3.4s
; DAG-PLUGIN: fcvtzs v2.4s, v2.4s
; DAG-PLUGIN: trn1 v2.8h, v2.8h, v3.8h
; DAG-PLUGIN: fcvtzs v1.4s, v1.4s
; DAG-PLUGIN: fcvtzs v0.4s, v0.4s
; DAG-PLUGIN: trn1 v0.8h, v0.8h, v1.8h
; DAG-PLUGIN: stp q2, q0, [x0]
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}from_floats:
; GI-STOCK: sshll v2.4s, v0.4h, #0
; GI-STOCK: fmov s4, #0.75000000
; GI-STOCK: sshll2 v0.4s, v0.8h, #0
; GI-STOCK: scvtf v2.4s, v2.4s
; GI-STOCK: sshll v3.4s, v1.4h, #0
; GI-STOCK: sshll2 v1.4s, v1.8h, #0
; GI-STOCK: scvtf v0.4s, v0.4s
; GI-STOCK: fmul v2.4s, v2.4s, v4.s[0]
; GI-STOCK: scvtf v3.4s, v3.4s
; GI-STOCK: scvtf v1.4s, v1.4s
; GI-STOCK: fmul v0.4s, v0.4s, v4.s[0]
; GI-STOCK: fmul v3.4s, v3.4s, v4.s[0]
; GI-STOCK: fmul v1.4s, v1.4s, v4.s[0]
; GI-STOCK: zip1 v4.4s, v2.4s, v3.4s
; GI-STOCK: zip2 v2.4s, v2.4s, v3.4s
; GI-STOCK: zip1 v3.4s, v0.4s, v1.4s
; GI-STOCK: zip2 v0.4s, v0.4s, v1.4s
; GI-STOCK: fcvtzs v4.4s, v4.4s
; GI-STOCK: fcvtzs v2.4s, v2.4s
; GI-STOCK: uzp1 v1.8h, v4.8h, v2.8h
; GI-STOCK: fcvtzs v3.4s, v3.4s
; GI-STOCK: fcvtzs v0.4s, v0.4s
; GI-STOCK: uzp1 v0.8h, v3.8h, v0.8h
; GI-STOCK: stp q1, q0, [x0]
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}from_floats:
; GI-PLUGIN: sshll v2.4s, v0.4h, #0
; GI-PLUGIN: fmov s4, #0.75000000
; GI-PLUGIN: sshll2 v0.4s, v0.8h, #0
; GI-PLUGIN: scvtf v2.4s, v2.4s
; GI-PLUGIN: sshll v3.4s, v1.4h, #0
; GI-PLUGIN: sshll2 v1.4s, v1.8h, #0
; GI-PLUGIN: scvtf v0.4s, v0.4s
; GI-PLUGIN: fmul v2.4s, v2.4s, v4.s[0]
; GI-PLUGIN: scvtf v3.4s, v3.4s
; GI-PLUGIN: scvtf v1.4s, v1.4s
; GI-PLUGIN: fmul v0.4s, v0.4s, v4.s[0]
; GI-PLUGIN: fmul v3.4s, v3.4s, v4.s[0]
; GI-PLUGIN: fmul v1.4s, v1.4s, v4.s[0]
; GI-PLUGIN: fcvtzs v2.4s, v2.4s
; GI-PLUGIN: fcvtzs v0.4s, v0.4s
; GI-PLUGIN: fcvtzs v3.4s, v3.4s
; GI-PLUGIN: trn1 v2.8h, v2.8h, v3.8h
; GI-PLUGIN: fcvtzs v1.4s, v1.4s
; GI-PLUGIN: trn1 v0.8h, v0.8h, v1.8h
; GI-PLUGIN: stp q2, q0, [x0]
; GI-PLUGIN: ret
  %x0 = sitofp <8 x i16> %a0 to <8 x float>
  %x1 = sitofp <8 x i16> %a1 to <8 x float>
  %h0 = fmul <8 x float> %x0, splat (float 0.75)
  %h1 = fmul <8 x float> %x1, splat (float 0.75)
  %both = shufflevector <8 x float> %h0, <8 x float> %h1, <16 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11, i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %r = fptosi <16 x float> %both to <16 x i16>
  store <16 x i16> %r, ptr %out, align 1
  ret void
}
