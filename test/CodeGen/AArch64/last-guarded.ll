; An earlier test proves that the last lane is active.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-v2 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=aarch64 -mcpu=neoverse-v2 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-v2 -global-isel -global-isel-abort=0 < %s | FileCheck %s --check-prefixes=ALL,GI,GI-STOCK
; RUN: %llc -mtriple=aarch64 -mcpu=neoverse-v2 -global-isel -global-isel-abort=0 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,GI,GI-PLUGIN

define i32 @zeroing_multiply(<vscale x 16 x i1> %bits, <vscale x 4 x i32> %v, i32 %k) {
; DAG-STOCK-LABEL: {{^}}zeroing_multiply:
; DAG-STOCK: mov z1.s, w0
; DAG-STOCK: movi v2.2d, #0000000000000000
; DAG-STOCK: sel z0.s, p0, z0.s, z2.s
; DAG-STOCK: ptrue p1.s
; DAG-STOCK: ptest p1, p0.b
; DAG-STOCK: mul z0.s, p0/m, z0.s, z1.s
; DAG-STOCK: lastb w8, p0, z0.s
; DAG-STOCK: csel w0, w8, wzr, ne
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}zeroing_multiply:
; DAG-PLUGIN: lastb w8, p0, z0.s
; DAG-PLUGIN: ptrue p1.s
; DAG-PLUGIN: ptest p1, p0.b
; DAG-PLUGIN: mul w8, w8, w0
; DAG-PLUGIN: csel w0, w8, wzr, ne
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}zeroing_multiply:
; GI-STOCK: mov z1.s, w0
; GI-STOCK: movi v2.2d, #0000000000000000
; GI-STOCK: sel z0.s, p0, z0.s, z2.s
; GI-STOCK: ptrue p1.s
; GI-STOCK: ptest p1, p0.b
; GI-STOCK: mul z0.s, p0/m, z0.s, z1.s
; GI-STOCK: lastb w8, p0, z0.s
; GI-STOCK: csel w0, w8, wzr, ne
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}zeroing_multiply:
; GI-PLUGIN: lastb w8, p0, z0.s
; GI-PLUGIN: ptrue p1.s
; GI-PLUGIN: ptest p1, p0.b
; GI-PLUGIN: mul w8, w8, w0
; GI-PLUGIN: csel w0, w8, wzr, ne
; GI-PLUGIN: ret
  %all.first = insertelement <vscale x 4 x i32> poison, i32 %k, i64 0
  %all = shufflevector <vscale x 4 x i32> %all.first, <vscale x 4 x i32> poison, <vscale x 4 x i32> zeroinitializer
  %lanes = call <vscale x 4 x i1> @llvm.aarch64.sve.ptrue(i32 31)
  %everything = call <vscale x 16 x i1> @llvm.aarch64.sve.convert.to.svbool(<vscale x 4 x i1> %lanes)
  %any = call i1 @llvm.aarch64.sve.ptest.any(<vscale x 16 x i1> %everything, <vscale x 16 x i1> %bits)
  br i1 %any, label %some, label %none
none:
  ret i32 0
some:
  %p = call <vscale x 4 x i1> @llvm.aarch64.sve.convert.from.svbool(<vscale x 16 x i1> %bits)
  %zeroed = select <vscale x 4 x i1> %p, <vscale x 4 x i32> %v, <vscale x 4 x i32> zeroinitializer
  %w = call <vscale x 4 x i32> @llvm.aarch64.sve.mul(<vscale x 4 x i1> %p, <vscale x 4 x i32> %zeroed, <vscale x 4 x i32> %all)
  %r = call i32 @llvm.aarch64.sve.lastb(<vscale x 4 x i1> %p, <vscale x 4 x i32> %w)
  ret i32 %r
}
