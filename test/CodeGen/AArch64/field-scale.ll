; A conversion takes over a scale of 2^-k.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-n1 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=aarch64 -mcpu=neoverse-n1 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-n1 -global-isel -global-isel-abort=0 < %s | FileCheck %s --check-prefixes=ALL,GI,GI-STOCK
; RUN: %llc -mtriple=aarch64 -mcpu=neoverse-n1 -global-isel -global-isel-abort=0 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,GI,GI-PLUGIN

define <8 x float> @signed_halves(<8 x i16> %v) {
; DAG-STOCK-LABEL: {{^}}signed_halves:
; DAG-STOCK: sshll v1.4s, v0.4h, #0
; DAG-STOCK: movi v3.4s, #56, lsl #24
; DAG-STOCK: sshll2 v0.4s, v0.8h, #0
; DAG-STOCK: scvtf v2.4s, v1.4s
; DAG-STOCK: scvtf v0.4s, v0.4s
; DAG-STOCK: fmul v1.4s, v0.4s, v3.4s
; DAG-STOCK: fmul v0.4s, v2.4s, v3.4s
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}signed_halves:
; DAG-PLUGIN: sshll2 v1.4s, v0.8h, #0
; DAG-PLUGIN: scvtf v1.4s, v1.4s, #15
; DAG-PLUGIN: sshll v0.4s, v0.4h, #0
; DAG-PLUGIN: scvtf v0.4s, v0.4s, #15
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}signed_halves:
; GI-STOCK: sshll v2.4s, v0.4h, #0
; GI-STOCK: movi v1.2s, #56, lsl #24
; GI-STOCK: sshll2 v0.4s, v0.8h, #0
; GI-STOCK: scvtf v2.4s, v2.4s
; GI-STOCK: scvtf v3.4s, v0.4s
; GI-STOCK: fmul v0.4s, v2.4s, v1.s[0]
; GI-STOCK: fmul v1.4s, v3.4s, v1.s[0]
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}signed_halves:
; GI-PLUGIN: sshll v1.4s, v0.4h, #0
; GI-PLUGIN: sshll2 v2.4s, v0.8h, #0
; GI-PLUGIN: scvtf v0.4s, v1.4s, #15
; GI-PLUGIN: scvtf v1.4s, v2.4s, #15
; GI-PLUGIN: ret
  %floats = sitofp <8 x i16> %v to <8 x float>
  %r = fmul <8 x float> %floats, splat (float 0x3F00000000000000)
  ret <8 x float> %r
}

define <4 x float> @unsigned_words(<4 x i32> %v) {
; DAG-STOCK-LABEL: {{^}}unsigned_words:
; DAG-STOCK: ucvtf v0.4s, v0.4s
; DAG-STOCK: mov w8, #796917760
; DAG-STOCK: dup v1.4s, w8
; DAG-STOCK: fmul v0.4s, v0.4s, v1.4s
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}unsigned_words:
; DAG-PLUGIN: ucvtf v0.4s, v0.4s, #32
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}unsigned_words:
; GI-STOCK: mov w8, #796917760
; GI-STOCK: ucvtf v0.4s, v0.4s
; GI-STOCK: fmov s1, w8
; GI-STOCK: fmul v0.4s, v0.4s, v1.s[0]
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}unsigned_words:
; GI-PLUGIN: ucvtf v0.4s, v0.4s, #32
; GI-PLUGIN: ret
  %floats = uitofp <4 x i32> %v to <4 x float>
  %r = fmul <4 x float> %floats, splat (float 0x3DF0000000000000)
  ret <4 x float> %r
}

define <2 x double> @doubles(<2 x i64> %v) {
; DAG-STOCK-LABEL: {{^}}doubles:
; DAG-STOCK: scvtf v0.2d, v0.2d
; DAG-STOCK: fmov v1.2d, #0.50000000
; DAG-STOCK: fmul v0.2d, v0.2d, v1.2d
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}doubles:
; DAG-PLUGIN: scvtf v0.2d, v0.2d, #1
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}doubles:
; GI-STOCK: scvtf v0.2d, v0.2d
; GI-STOCK: fmov d1, #0.50000000
; GI-STOCK: fmul v0.2d, v0.2d, v1.d[0]
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}doubles:
; GI-PLUGIN: scvtf v0.2d, v0.2d, #1
; GI-PLUGIN: ret
  %floats = sitofp <2 x i64> %v to <2 x double>
  %r = fmul <2 x double> %floats, splat (double 0.5)
  ret <2 x double> %r
}
