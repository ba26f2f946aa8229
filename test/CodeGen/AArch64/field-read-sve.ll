; Scalable vectors, from registers and in place of ld4.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-v2 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=aarch64 -mcpu=neoverse-v2 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN

define <vscale x 4 x i32> @pairs(<vscale x 8 x i16> %v) {
; DAG-STOCK-LABEL: {{^}}pairs:
; DAG-STOCK: uunpkhi z1.s, z0.h
; DAG-STOCK: uunpklo z0.s, z0.h
; DAG-STOCK: ptrue p0.s
; DAG-STOCK: uzp2 z2.s, z0.s, z1.s
; DAG-STOCK: uzp1 z0.s, z0.s, z1.s
; DAG-STOCK: and z0.s, z0.s, #0xffff
; DAG-STOCK: sxth z2.s, p0/m, z2.s
; DAG-STOCK: eor z0.d, z0.d, z2.d
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}pairs:
; DAG-PLUGIN: asr z1.s, z0.s, #16
; DAG-PLUGIN: and z0.s, z0.s, #0xffff
; DAG-PLUGIN: eor z0.d, z0.d, z1.d
; DAG-PLUGIN: ret
  %parts = call {<vscale x 4 x i16>, <vscale x 4 x i16>} @llvm.vector.deinterleave2(<vscale x 8 x i16> %v)
  %even = extractvalue {<vscale x 4 x i16>, <vscale x 4 x i16>} %parts, 0
  %odd = extractvalue {<vscale x 4 x i16>, <vscale x 4 x i16>} %parts, 1
  %x = zext <vscale x 4 x i16> %even to <vscale x 4 x i32>
  %y = sext <vscale x 4 x i16> %odd to <vscale x 4 x i32>
  %r = xor <vscale x 4 x i32> %x, %y
  ret <vscale x 4 x i32> %r
}

define <vscale x 16 x float> @loaded_channel(ptr %p) {
; DAG-STOCK-LABEL: {{^}}loaded_channel:
; DAG-STOCK: ptrue p0.b
; DAG-STOCK: ld4b { z2.b - z5.b }, p0/z, [x0]
; DAG-STOCK: ptrue p0.s
; DAG-STOCK: uunpklo z1.h, z5.b
; DAG-STOCK: uunpkhi z3.h, z5.b
; DAG-STOCK: uunpklo z0.s, z1.h
; DAG-STOCK: uunpkhi z1.s, z1.h
; DAG-STOCK: uunpklo z2.s, z3.h
; DAG-STOCK: uunpkhi z3.s, z3.h
; DAG-STOCK: ucvtf z0.s, p0/m, z0.s
; DAG-STOCK: ucvtf z1.s, p0/m, z1.s
; DAG-STOCK: ucvtf z2.s, p0/m, z2.s
; DAG-STOCK: ucvtf z3.s, p0/m, z3.s
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}loaded_channel:
; DAG-PLUGIN: ldr z0, [x0]
; DAG-PLUGIN: ldr z1, [x0, #1, mul vl]
; DAG-PLUGIN: ldr z2, [x0, #2, mul vl]
; DAG-PLUGIN: ptrue p0.s
; DAG-PLUGIN: lsr z0.s, z0.s, #24
; DAG-PLUGIN: ldr z3, [x0, #3, mul vl]
; DAG-PLUGIN: lsr z1.s, z1.s, #24
; DAG-PLUGIN: lsr z2.s, z2.s, #24
; DAG-PLUGIN: lsr z3.s, z3.s, #24
; DAG-PLUGIN: scvtf z0.s, p0/m, z0.s
; DAG-PLUGIN: scvtf z1.s, p0/m, z1.s
; DAG-PLUGIN: scvtf z2.s, p0/m, z2.s
; DAG-PLUGIN: scvtf z3.s, p0/m, z3.s
; DAG-PLUGIN: ret
  %v = load <vscale x 64 x i8>, ptr %p, align 1
  %parts = call {<vscale x 16 x i8>, <vscale x 16 x i8>, <vscale x 16 x i8>, <vscale x 16 x i8>} @llvm.vector.deinterleave4(<vscale x 64 x i8> %v)
  %alpha = extractvalue {<vscale x 16 x i8>, <vscale x 16 x i8>, <vscale x 16 x i8>, <vscale x 16 x i8>} %parts, 3
  %r = uitofp <vscale x 16 x i8> %alpha to <vscale x 16 x float>
  ret <vscale x 16 x float> %r
}
