; The element is taken first. GlobalISel hands these functions to SelectionDAG.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-v2 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -recombine-trust-prices -mtriple=aarch64 -mcpu=neoverse-v2 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-v2 -global-isel -global-isel-abort=0 < %s | FileCheck %s --check-prefixes=ALL,GI,GI-STOCK
; RUN: %llc -recombine-trust-prices -mtriple=aarch64 -mcpu=neoverse-v2 -global-isel -global-isel-abort=0 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,GI,GI-PLUGIN

define i32 @plain_subtraction(<vscale x 4 x i1> %p, <vscale x 4 x i32> %v, i32 %k) {
; DAG-STOCK-LABEL: {{^}}plain_subtraction:
; DAG-STOCK: mov z1.s, w0
; DAG-STOCK: sub z0.s, z1.s, z0.s
; DAG-STOCK: lastb w0, p0, z0.s
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}plain_subtraction:
; DAG-PLUGIN: lastb w8, p0, z0.s
; DAG-PLUGIN: sub w0, w0, w8
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}plain_subtraction:
; GI-STOCK: mov z1.s, w0
; GI-STOCK: sub z0.s, z1.s, z0.s
; GI-STOCK: lastb w0, p0, z0.s
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}plain_subtraction:
; GI-PLUGIN: lastb w8, p0, z0.s
; GI-PLUGIN: sub w0, w0, w8
; GI-PLUGIN: ret
  %all.first = insertelement <vscale x 4 x i32> poison, i32 %k, i64 0
  %all = shufflevector <vscale x 4 x i32> %all.first, <vscale x 4 x i32> poison, <vscale x 4 x i32> zeroinitializer
  %w = sub <vscale x 4 x i32> %all, %v
  %r = call i32 @llvm.aarch64.sve.lastb(<vscale x 4 x i1> %p, <vscale x 4 x i32> %w)
  ret i32 %r
}

define i32 @after_the_last(<vscale x 4 x i1> %p, <vscale x 4 x i32> %v, i32 %k) {
; DAG-STOCK-LABEL: {{^}}after_the_last:
; DAG-STOCK: mov z1.s, w0
; DAG-STOCK: mul z0.s, z0.s, z1.s
; DAG-STOCK: lasta w0, p0, z0.s
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}after_the_last:
; DAG-PLUGIN: lasta w8, p0, z0.s
; DAG-PLUGIN: mul w0, w8, w0
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}after_the_last:
; GI-STOCK: mov z1.s, w0
; GI-STOCK: mul z0.s, z0.s, z1.s
; GI-STOCK: lasta w0, p0, z0.s
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}after_the_last:
; GI-PLUGIN: lasta w8, p0, z0.s
; GI-PLUGIN: mul w0, w8, w0
; GI-PLUGIN: ret
  %all.first = insertelement <vscale x 4 x i32> poison, i32 %k, i64 0
  %all = shufflevector <vscale x 4 x i32> %all.first, <vscale x 4 x i32> poison, <vscale x 4 x i32> zeroinitializer
  %w = mul <vscale x 4 x i32> %v, %all
  %r = call i32 @llvm.aarch64.sve.lasta(<vscale x 4 x i1> %p, <vscale x 4 x i32> %w)
  ret i32 %r
}

define i8 @division_of_bytes(<vscale x 16 x i1> %p, <vscale x 16 x i8> %v, i8 %k) {
; DAG-STOCK-LABEL: {{^}}division_of_bytes:
; DAG-STOCK: orr w8, w0, #0x1
; DAG-STOCK: uunpkhi z2.h, z0.b
; DAG-STOCK: ptrue p1.s
; DAG-STOCK: uunpklo z0.h, z0.b
; DAG-STOCK: mov z1.b, w8
; DAG-STOCK: uunpkhi z3.s, z2.h
; DAG-STOCK: uunpklo z2.s, z2.h
; DAG-STOCK: uunpkhi z4.h, z1.b
; DAG-STOCK: uunpklo z1.h, z1.b
; DAG-STOCK: uunpkhi z5.s, z4.h
; DAG-STOCK: uunpklo z4.s, z4.h
; DAG-STOCK: udiv z3.s, p1/m, z3.s, z5.s
; DAG-STOCK: udiv z2.s, p1/m, z2.s, z4.s
; DAG-STOCK: uunpkhi z4.s, z1.h
; DAG-STOCK: uunpklo z1.s, z1.h
; DAG-STOCK: uzp1 z2.h, z2.h, z3.h
; DAG-STOCK: uunpkhi z3.s, z0.h
; DAG-STOCK: uunpklo z0.s, z0.h
; DAG-STOCK: udiv z3.s, p1/m, z3.s, z4.s
; DAG-STOCK: udiv z0.s, p1/m, z0.s, z1.s
; DAG-STOCK: uzp1 z0.h, z0.h, z3.h
; DAG-STOCK: uzp1 z0.b, z0.b, z2.b
; DAG-STOCK: lastb w0, p0, z0.b
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}division_of_bytes:
; DAG-PLUGIN: lastb w8, p0, z0.b
; DAG-PLUGIN: orr w9, w0, #0x1
; DAG-PLUGIN: and w9, w9, #0xff
; DAG-PLUGIN: and w8, w8, #0xff
; DAG-PLUGIN: udiv w0, w8, w9
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}division_of_bytes:
; GI-STOCK: orr w8, w0, #0x1
; GI-STOCK: uunpkhi z2.h, z0.b
; GI-STOCK: ptrue p1.s
; GI-STOCK: uunpklo z0.h, z0.b
; GI-STOCK: mov z1.b, w8
; GI-STOCK: uunpkhi z3.s, z2.h
; GI-STOCK: uunpklo z2.s, z2.h
; GI-STOCK: uunpkhi z4.h, z1.b
; GI-STOCK: uunpklo z1.h, z1.b
; GI-STOCK: uunpkhi z5.s, z4.h
; GI-STOCK: uunpklo z4.s, z4.h
; GI-STOCK: udiv z3.s, p1/m, z3.s, z5.s
; GI-STOCK: udiv z2.s, p1/m, z2.s, z4.s
; GI-STOCK: uunpkhi z4.s, z1.h
; GI-STOCK: uunpklo z1.s, z1.h
; GI-STOCK: uzp1 z2.h, z2.h, z3.h
; GI-STOCK: uunpkhi z3.s, z0.h
; GI-STOCK: uunpklo z0.s, z0.h
; GI-STOCK: udiv z3.s, p1/m, z3.s, z4.s
; GI-STOCK: udiv z0.s, p1/m, z0.s, z1.s
; GI-STOCK: uzp1 z0.h, z0.h, z3.h
; GI-STOCK: uzp1 z0.b, z0.b, z2.b
; GI-STOCK: lastb w0, p0, z0.b
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}division_of_bytes:
; GI-PLUGIN: lastb w8, p0, z0.b
; GI-PLUGIN: orr w9, w0, #0x1
; GI-PLUGIN: and w9, w9, #0xff
; GI-PLUGIN: and w8, w8, #0xff
; GI-PLUGIN: udiv w0, w8, w9
; GI-PLUGIN: ret
  %all.first = insertelement <vscale x 16 x i8> poison, i8 %k, i64 0
  %all = shufflevector <vscale x 16 x i8> %all.first, <vscale x 16 x i8> poison, <vscale x 16 x i32> zeroinitializer
  %odd = or <vscale x 16 x i8> %all, splat (i8 1)
  %w = udiv <vscale x 16 x i8> %v, %odd
  %r = call i8 @llvm.aarch64.sve.lastb(<vscale x 16 x i1> %p, <vscale x 16 x i8> %w)
  ret i8 %r
}

define i32 @division_by_anything(<vscale x 4 x i1> %p, <vscale x 4 x i32> %v, i32 %k) {
; DAG-STOCK-LABEL: {{^}}division_by_anything:
; DAG-STOCK: mov z1.s, w0
; DAG-STOCK: ptrue p1.s
; DAG-STOCK: sdiv z0.s, p1/m, z0.s, z1.s
; DAG-STOCK: lastb w0, p0, z0.s
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}division_by_anything:
; DAG-PLUGIN: lastb w8, p0, z0.s
; DAG-PLUGIN: sdiv w0, w8, w0
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}division_by_anything:
; GI-STOCK: mov z1.s, w0
; GI-STOCK: ptrue p1.s
; GI-STOCK: sdiv z0.s, p1/m, z0.s, z1.s
; GI-STOCK: lastb w0, p0, z0.s
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}division_by_anything:
; GI-PLUGIN: lastb w8, p0, z0.s
; GI-PLUGIN: sdiv w0, w8, w0
; GI-PLUGIN: ret
  %all.first = insertelement <vscale x 4 x i32> poison, i32 %k, i64 0
  %all = shufflevector <vscale x 4 x i32> %all.first, <vscale x 4 x i32> poison, <vscale x 4 x i32> zeroinitializer
  %w = call <vscale x 4 x i32> @llvm.aarch64.sve.sdiv.u(<vscale x 4 x i1> splat (i1 true), <vscale x 4 x i32> %v, <vscale x 4 x i32> %all)
  %r = call i32 @llvm.aarch64.sve.lastb(<vscale x 4 x i1> %p, <vscale x 4 x i32> %w)
  ret i32 %r
}

define i32 @undefined_inactive_lanes(<vscale x 4 x i1> %some, <vscale x 4 x i32> %v, i32 %k) {
; DAG-STOCK-LABEL: {{^}}undefined_inactive_lanes:
; DAG-STOCK: mov z1.s, w0
; DAG-STOCK: mad z0.s, p0/m, z1.s, z1.s
; DAG-STOCK: lastb w0, p0, z0.s
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}undefined_inactive_lanes:
; DAG-PLUGIN: lastb w8, p0, z0.s
; DAG-PLUGIN: madd w0, w8, w0, w0
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}undefined_inactive_lanes:
; GI-STOCK: mov z1.s, w0
; GI-STOCK: mad z0.s, p0/m, z1.s, z1.s
; GI-STOCK: lastb w0, p0, z0.s
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}undefined_inactive_lanes:
; GI-PLUGIN: lastb w8, p0, z0.s
; GI-PLUGIN: madd w0, w8, w0, w0
; GI-PLUGIN: ret
  %all.first = insertelement <vscale x 4 x i32> poison, i32 %k, i64 0
  %all = shufflevector <vscale x 4 x i32> %all.first, <vscale x 4 x i32> poison, <vscale x 4 x i32> zeroinitializer
  %w = call <vscale x 4 x i32> @llvm.aarch64.sve.mla.u(<vscale x 4 x i1> %some, <vscale x 4 x i32> %all, <vscale x 4 x i32> %v, <vscale x 4 x i32> %all)
  %r = call i32 @llvm.aarch64.sve.lastb(<vscale x 4 x i1> %some, <vscale x 4 x i32> %w)
  ret i32 %r
}

define i32 @merging_under_clastb(<vscale x 4 x i1> %p, <vscale x 4 x i32> %v, i32 %k) {
; DAG-STOCK-LABEL: {{^}}merging_under_clastb:
; DAG-STOCK: mov z1.s, w0
; DAG-STOCK: udiv z0.s, p0/m, z0.s, z1.s
; DAG-STOCK: clastb w0, p0, w0, z0.s
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}merging_under_clastb:
; DAG-PLUGIN: lastb w8, p0, z0.s
; DAG-PLUGIN: ptrue p1.s
; DAG-PLUGIN: ptest p1, p0.b
; DAG-PLUGIN: udiv w8, w8, w0
; DAG-PLUGIN: csel w0, w8, w0, ne
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}merging_under_clastb:
; GI-STOCK: mov z1.s, w0
; GI-STOCK: udiv z0.s, p0/m, z0.s, z1.s
; GI-STOCK: clastb w0, p0, w0, z0.s
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}merging_under_clastb:
; GI-PLUGIN: lastb w8, p0, z0.s
; GI-PLUGIN: ptrue p1.s
; GI-PLUGIN: ptest p1, p0.b
; GI-PLUGIN: udiv w8, w8, w0
; GI-PLUGIN: csel w0, w8, w0, ne
; GI-PLUGIN: ret
  %all.first = insertelement <vscale x 4 x i32> poison, i32 %k, i64 0
  %all = shufflevector <vscale x 4 x i32> %all.first, <vscale x 4 x i32> poison, <vscale x 4 x i32> zeroinitializer
  %w = call <vscale x 4 x i32> @llvm.aarch64.sve.udiv(<vscale x 4 x i1> %p, <vscale x 4 x i32> %v, <vscale x 4 x i32> %all)
  %r = call i32 @llvm.aarch64.sve.clastb.n(<vscale x 4 x i1> %p, i32 %k, <vscale x 4 x i32> %w)
  ret i32 %r
}

define i32 @shift_past_the_width(<vscale x 4 x i1> %p, <vscale x 4 x i32> %v, i32 %k) {
; DAG-STOCK-LABEL: {{^}}shift_past_the_width:
; DAG-STOCK: mov z1.s, w0
; DAG-STOCK: ptrue p1.s
; DAG-STOCK: add z0.s, z0.s, z1.s
; DAG-STOCK: asr z0.s, p1/m, z0.s, #32
; DAG-STOCK: lastb w0, p0, z0.s
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}shift_past_the_width:
; DAG-PLUGIN: lastb w8, p0, z0.s
; DAG-PLUGIN: add w8, w8, w0
; DAG-PLUGIN: asr w0, w8, #31
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}shift_past_the_width:
; GI-STOCK: mov z1.s, w0
; GI-STOCK: ptrue p1.s
; GI-STOCK: add z0.s, z0.s, z1.s
; GI-STOCK: asr z0.s, p1/m, z0.s, #32
; GI-STOCK: lastb w0, p0, z0.s
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}shift_past_the_width:
; GI-PLUGIN: lastb w8, p0, z0.s
; GI-PLUGIN: add w8, w8, w0
; GI-PLUGIN: asr w0, w8, #31
; GI-PLUGIN: ret
  %all.first = insertelement <vscale x 4 x i32> poison, i32 %k, i64 0
  %all = shufflevector <vscale x 4 x i32> %all.first, <vscale x 4 x i32> poison, <vscale x 4 x i32> zeroinitializer
  %x = add <vscale x 4 x i32> %v, %all
  %w = call <vscale x 4 x i32> @llvm.aarch64.sve.asr(<vscale x 4 x i1> splat (i1 true), <vscale x 4 x i32> %x, <vscale x 4 x i32> splat (i32 40))
  %r = call i32 @llvm.aarch64.sve.lastb(<vscale x 4 x i1> %p, <vscale x 4 x i32> %w)
  ret i32 %r
}

define i32 @generic_root(<vscale x 4 x i1> %p, <vscale x 4 x i32> %v, i32 %k) {
; DAG-STOCK-LABEL: {{^}}generic_root:
; DAG-STOCK: mov w8, #1000
; DAG-STOCK: mov z1.s, w0
; DAG-STOCK: ptrue p1.s
; DAG-STOCK: mov z2.s, w8
; DAG-STOCK: mad z0.s, p1/m, z1.s, z2.s
; DAG-STOCK: clastb w0, p0, w0, z0.s
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}generic_root:
; DAG-PLUGIN: lastb w8, p0, z0.s
; DAG-PLUGIN: ptrue p1.s
; DAG-PLUGIN: mov w9, #1000
; DAG-PLUGIN: ptest p1, p0.b
; DAG-PLUGIN: madd w8, w8, w0, w9
; DAG-PLUGIN: csel w0, w8, w0, ne
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}generic_root:
; GI-STOCK: mov w8, #1000
; GI-STOCK: mov z1.s, w0
; GI-STOCK: ptrue p1.s
; GI-STOCK: mov z2.s, w8
; GI-STOCK: mad z0.s, p1/m, z1.s, z2.s
; GI-STOCK: clastb w0, p0, w0, z0.s
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}generic_root:
; GI-PLUGIN: lastb w8, p0, z0.s
; GI-PLUGIN: ptrue p1.s
; GI-PLUGIN: mov w9, #1000
; GI-PLUGIN: ptest p1, p0.b
; GI-PLUGIN: madd w8, w8, w0, w9
; GI-PLUGIN: csel w0, w8, w0, ne
; GI-PLUGIN: ret
  %all.first = insertelement <vscale x 4 x i32> poison, i32 %k, i64 0
  %all = shufflevector <vscale x 4 x i32> %all.first, <vscale x 4 x i32> poison, <vscale x 4 x i32> zeroinitializer
  %x = mul <vscale x 4 x i32> %v, %all
  %w = add <vscale x 4 x i32> %x, splat (i32 1000)
  %r = call i32 @llvm.experimental.vector.extract.last.active(<vscale x 4 x i32> %w, <vscale x 4 x i1> %p, i32 %k)
  ret i32 %r
}

define i32 @constant_predicate(i32 %k) {
; DAG-STOCK-LABEL: {{^}}constant_predicate:
; DAG-STOCK: index z1.s, w0, #5
; DAG-STOCK: ptrue p0.s, vl3
; DAG-STOCK: mov z0.s, w0
; DAG-STOCK: add z1.s, p0/m, z1.s, z0.s
; DAG-STOCK: lastb w0, p0, z1.s
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}constant_predicate:
; DAG-PLUGIN: add w8, w0, w0
; DAG-PLUGIN: add w0, w8, #10
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}constant_predicate:
; GI-STOCK: index z1.s, w0, #5
; GI-STOCK: ptrue p0.s, vl3
; GI-STOCK: mov z0.s, w0
; GI-STOCK: add z1.s, p0/m, z1.s, z0.s
; GI-STOCK: lastb w0, p0, z1.s
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}constant_predicate:
; GI-PLUGIN: add w8, w0, w0
; GI-PLUGIN: add w0, w8, #10
; GI-PLUGIN: ret
  %all.first = insertelement <vscale x 4 x i32> poison, i32 %k, i64 0
  %all = shufflevector <vscale x 4 x i32> %all.first, <vscale x 4 x i32> poison, <vscale x 4 x i32> zeroinitializer
  %three = call <vscale x 4 x i1> @llvm.aarch64.sve.ptrue(i32 3)
  %x = call <vscale x 4 x i32> @llvm.aarch64.sve.index(i32 %k, i32 5)
  %w = call <vscale x 4 x i32> @llvm.aarch64.sve.add(<vscale x 4 x i1> %three, <vscale x 4 x i32> %x, <vscale x 4 x i32> %all)
  %r = call i32 @llvm.aarch64.sve.lastb(<vscale x 4 x i1> %three, <vscale x 4 x i32> %w)
  ret i32 %r
}

define i32 @saturating_conversion(<vscale x 4 x i1> %p, <vscale x 4 x float> %v, i32 %k) {
; DAG-STOCK-LABEL: {{^}}saturating_conversion:
; DAG-STOCK: ptrue p1.s
; DAG-STOCK: mov z1.s, w0
; DAG-STOCK: fcvtzs z0.s, p1/m, z0.s
; DAG-STOCK: add z0.s, z0.s, z1.s
; DAG-STOCK: lastb w0, p0, z0.s
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}saturating_conversion:
; DAG-PLUGIN: lastb s0, p0, z0.s
; DAG-PLUGIN: fcvtzs w8, s0
; DAG-PLUGIN: add w0, w8, w0
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}saturating_conversion:
; GI-STOCK: ptrue p1.s
; GI-STOCK: mov z1.s, w0
; GI-STOCK: fcvtzs z0.s, p1/m, z0.s
; GI-STOCK: add z0.s, z0.s, z1.s
; GI-STOCK: lastb w0, p0, z0.s
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}saturating_conversion:
; GI-PLUGIN: lastb s0, p0, z0.s
; GI-PLUGIN: fcvtzs w8, s0
; GI-PLUGIN: add w0, w8, w0
; GI-PLUGIN: ret
  %all.first = insertelement <vscale x 4 x i32> poison, i32 %k, i64 0
  %all = shufflevector <vscale x 4 x i32> %all.first, <vscale x 4 x i32> poison, <vscale x 4 x i32> zeroinitializer
  %x = call <vscale x 4 x i32> @llvm.aarch64.sve.fcvtzs(<vscale x 4 x i32> undef, <vscale x 4 x i1> splat (i1 true), <vscale x 4 x float> %v)
  %w = add <vscale x 4 x i32> %x, %all
  %r = call i32 @llvm.aarch64.sve.lastb(<vscale x 4 x i1> %p, <vscale x 4 x i32> %w)
  ret i32 %r
}

define half @halves(<vscale x 8 x i1> %p, <vscale x 8 x half> %v, half %k) {
; DAG-STOCK-LABEL: {{^}}halves:
; DAG-STOCK: mov z1.h, h1
; DAG-STOCK: fmul z0.h, z0.h, z1.h
; DAG-STOCK: lastb h0, p0, z0.h
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}halves:
; DAG-PLUGIN: lastb h0, p0, z0.h
; DAG-PLUGIN: fmul h0, h0, h1
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}halves:
; GI-STOCK: mov z1.h, h1
; GI-STOCK: fmul z0.h, z0.h, z1.h
; GI-STOCK: lastb h0, p0, z0.h
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}halves:
; GI-PLUGIN: lastb h0, p0, z0.h
; GI-PLUGIN: fmul h0, h0, h1
; GI-PLUGIN: ret
  %all.first = insertelement <vscale x 8 x half> poison, half %k, i64 0
  %all = shufflevector <vscale x 8 x half> %all.first, <vscale x 8 x half> poison, <vscale x 8 x i32> zeroinitializer
  %w = fmul <vscale x 8 x half> %v, %all
  %r = call half @llvm.aarch64.sve.lastb(<vscale x 8 x i1> %p, <vscale x 8 x half> %w)
  ret half %r
}

define bfloat @brain_floats(<vscale x 8 x i1> %p, <vscale x 8 x bfloat> %v, bfloat %k) {
; DAG-STOCK-LABEL: {{^}}brain_floats:
; DAG-STOCK: mov z1.h, h1
; DAG-STOCK: uunpkhi z3.s, z0.h
; DAG-STOCK: uunpklo z0.s, z0.h
; DAG-STOCK: ptrue p1.s
; DAG-STOCK: uunpkhi z2.s, z1.h
; DAG-STOCK: uunpklo z1.s, z1.h
; DAG-STOCK: lsl z3.s, z3.s, #16
; DAG-STOCK: lsl z0.s, z0.s, #16
; DAG-STOCK: lsl z2.s, z2.s, #16
; DAG-STOCK: lsl z1.s, z1.s, #16
; DAG-STOCK: fadd z2.s, z3.s, z2.s
; DAG-STOCK: fadd z0.s, z0.s, z1.s
; DAG-STOCK: bfcvt z2.h, p1/m, z2.s
; DAG-STOCK: bfcvt z0.h, p1/m, z0.s
; DAG-STOCK: uzp1 z0.h, z0.h, z2.h
; DAG-STOCK: lastb h0, p0, z0.h
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}brain_floats:
; DAG-PLUGIN: lastb h0, p0, z0.h
; DAG-PLUGIN: shll v1.4s, v1.4h, #16
; DAG-PLUGIN: shll v0.4s, v0.4h, #16
; DAG-PLUGIN: fadd s0, s0, s1
; DAG-PLUGIN: bfcvt h0, s0
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}brain_floats:
; GI-STOCK: mov z1.h, h1
; GI-STOCK: uunpkhi z3.s, z0.h
; GI-STOCK: uunpklo z0.s, z0.h
; GI-STOCK: ptrue p1.s
; GI-STOCK: uunpkhi z2.s, z1.h
; GI-STOCK: uunpklo z1.s, z1.h
; GI-STOCK: lsl z3.s, z3.s, #16
; GI-STOCK: lsl z0.s, z0.s, #16
; GI-STOCK: lsl z2.s, z2.s, #16
; GI-STOCK: lsl z1.s, z1.s, #16
; GI-STOCK: fadd z2.s, z3.s, z2.s
; GI-STOCK: fadd z0.s, z0.s, z1.s
; GI-STOCK: bfcvt z2.h, p1/m, z2.s
; GI-STOCK: bfcvt z0.h, p1/m, z0.s
; GI-STOCK: uzp1 z0.h, z0.h, z2.h
; GI-STOCK: lastb h0, p0, z0.h
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}brain_floats:
; GI-PLUGIN: lastb h0, p0, z0.h
; GI-PLUGIN: shll v1.4s, v1.4h, #16
; GI-PLUGIN: shll v0.4s, v0.4h, #16
; GI-PLUGIN: fadd s0, s0, s1
; GI-PLUGIN: bfcvt h0, s0
; GI-PLUGIN: ret
  %all.first = insertelement <vscale x 8 x bfloat> poison, bfloat %k, i64 0
  %all = shufflevector <vscale x 8 x bfloat> %all.first, <vscale x 8 x bfloat> poison, <vscale x 8 x i32> zeroinitializer
  %w = fadd <vscale x 8 x bfloat> %v, %all
  %r = call bfloat @llvm.aarch64.sve.lastb(<vscale x 8 x i1> %p, <vscale x 8 x bfloat> %w)
  ret bfloat %r
}

define i32 @streaming(<vscale x 4 x i1> %p, <vscale x 4 x i32> %v, i32 %k) "aarch64_pstate_sm_enabled" "target-features"="+sme" {
; DAG-STOCK-LABEL: {{^}}streaming:
; DAG-STOCK: mov z1.s, w0
; DAG-STOCK: ptrue p1.s
; DAG-STOCK: mul z0.s, z0.s, z1.s
; DAG-STOCK: sdiv z0.s, p1/m, z0.s, z1.s
; DAG-STOCK: lastb w0, p0, z0.s
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}streaming:
; DAG-PLUGIN: lastb w8, p0, z0.s
; DAG-PLUGIN: mul w8, w8, w0
; DAG-PLUGIN: sdiv w0, w8, w0
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}streaming:
; GI-STOCK: mov z1.s, w0
; GI-STOCK: ptrue p1.s
; GI-STOCK: mul z0.s, z0.s, z1.s
; GI-STOCK: sdiv z0.s, p1/m, z0.s, z1.s
; GI-STOCK: lastb w0, p0, z0.s
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}streaming:
; GI-PLUGIN: lastb w8, p0, z0.s
; GI-PLUGIN: mul w8, w8, w0
; GI-PLUGIN: sdiv w0, w8, w0
; GI-PLUGIN: ret
  %all.first = insertelement <vscale x 4 x i32> poison, i32 %k, i64 0
  %all = shufflevector <vscale x 4 x i32> %all.first, <vscale x 4 x i32> poison, <vscale x 4 x i32> zeroinitializer
  %x = mul <vscale x 4 x i32> %v, %all
  %w = call <vscale x 4 x i32> @llvm.aarch64.sve.sdiv.u(<vscale x 4 x i1> splat (i1 true), <vscale x 4 x i32> %x, <vscale x 4 x i32> %all)
  %r = call i32 @llvm.aarch64.sve.lastb(<vscale x 4 x i1> %p, <vscale x 4 x i32> %w)
  ret i32 %r
}

; AArch64: the scalar form is longer.
define i32 @unpaid_saturating_add(<vscale x 4 x i1> %p, <vscale x 4 x i32> %v, i32 %k) {
; ALL-LABEL: {{^}}unpaid_saturating_add:
; ALL: mov z1.s, w0
; ALL: sqadd z0.s, z0.s, z1.s
; ALL: lastb w0, p0, z0.s
; ALL: ret
  %all.first = insertelement <vscale x 4 x i32> poison, i32 %k, i64 0
  %all = shufflevector <vscale x 4 x i32> %all.first, <vscale x 4 x i32> poison, <vscale x 4 x i32> zeroinitializer
  %w = call <vscale x 4 x i32> @llvm.sadd.sat(<vscale x 4 x i32> %v, <vscale x 4 x i32> %all)
  %r = call i32 @llvm.aarch64.sve.lastb(<vscale x 4 x i1> %p, <vscale x 4 x i32> %w)
  ret i32 %r
}

; When the sum is +0, its negation is -0; fnmadd would give +0.
define double @negated_fused_sum(<vscale x 2 x i1> %p, <vscale x 2 x double> %v) {
; DAG-STOCK-LABEL: {{^}}negated_fused_sum:
; DAG-STOCK: mov x8, #-4584664420663164928
; DAG-STOCK: ptrue p1.d
; DAG-STOCK: mov z1.d, x8
; DAG-STOCK: fmad z0.d, p1/m, z1.d, z0.d
; DAG-STOCK: fneg z0.d, p1/m, z0.d
; DAG-STOCK: lastb d0, p0, z0.d
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}negated_fused_sum:
; DAG-PLUGIN: mov x8, #-4584664420663164928
; DAG-PLUGIN: lastb d0, p0, z0.d
; DAG-PLUGIN: fmov d1, x8
; DAG-PLUGIN: fmadd d0, d0, d1, d0
; DAG-PLUGIN: fneg d0, d0
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}negated_fused_sum:
; GI-STOCK: mov x8, #-4584664420663164928
; GI-STOCK: ptrue p1.d
; GI-STOCK: mov z1.d, x8
; GI-STOCK: fmad z0.d, p1/m, z1.d, z0.d
; GI-STOCK: fneg z0.d, p1/m, z0.d
; GI-STOCK: lastb d0, p0, z0.d
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}negated_fused_sum:
; GI-PLUGIN: mov x8, #-4584664420663164928
; GI-PLUGIN: lastb d0, p0, z0.d
; GI-PLUGIN: fmov d1, x8
; GI-PLUGIN: fmadd d0, d0, d1, d0
; GI-PLUGIN: fneg d0, d0
; GI-PLUGIN: ret
  %sum = call <vscale x 2 x double> @llvm.fma(<vscale x 2 x double> %v, <vscale x 2 x double> splat (double -128.0), <vscale x 2 x double> %v)
  %negated = fneg <vscale x 2 x double> %sum
  %r = call double @llvm.aarch64.sve.lastb(<vscale x 2 x i1> %p, <vscale x 2 x double> %negated)
  ret double %r
}

define double @fused_sum_negated_later(<vscale x 2 x i1> %p, <vscale x 2 x double> %v) {
; DAG-STOCK-LABEL: {{^}}fused_sum_negated_later:
; DAG-STOCK: fmov z1.d, #3.00000000
; DAG-STOCK: ptrue p1.d
; DAG-STOCK: fmad z0.d, p1/m, z1.d, z0.d
; DAG-STOCK: lastb d0, p0, z0.d
; DAG-STOCK: fneg d0, d0
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}fused_sum_negated_later:
; DAG-PLUGIN: lastb d0, p0, z0.d
; DAG-PLUGIN: fmov d1, #3.00000000
; DAG-PLUGIN: fmadd d0, d0, d1, d0
; DAG-PLUGIN: fneg d0, d0
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}fused_sum_negated_later:
; GI-STOCK: fmov z1.d, #3.00000000
; GI-STOCK: ptrue p1.d
; GI-STOCK: fmad z0.d, p1/m, z1.d, z0.d
; GI-STOCK: lastb d0, p0, z0.d
; GI-STOCK: fneg d0, d0
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}fused_sum_negated_later:
; GI-PLUGIN: lastb d0, p0, z0.d
; GI-PLUGIN: fmov d1, #3.00000000
; GI-PLUGIN: fmadd d0, d0, d1, d0
; GI-PLUGIN: fneg d0, d0
; GI-PLUGIN: ret
  %sum = call <vscale x 2 x double> @llvm.fma(<vscale x 2 x double> %v, <vscale x 2 x double> splat (double 3.0), <vscale x 2 x double> %v)
  %last = call double @llvm.aarch64.sve.lastb(<vscale x 2 x i1> %p, <vscale x 2 x double> %sum)
  %r = fneg double %last
  ret double %r
}

define double @contracted_sum_negated_later(<vscale x 2 x i1> %p, <vscale x 2 x double> %v) {
; DAG-STOCK-LABEL: {{^}}contracted_sum_negated_later:
; DAG-STOCK: fmov z1.d, #3.00000000
; DAG-STOCK: ptrue p1.d
; DAG-STOCK: fmad z0.d, p1/m, z1.d, z0.d
; DAG-STOCK: lastb d0, p0, z0.d
; DAG-STOCK: fneg d0, d0
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}contracted_sum_negated_later:
; DAG-PLUGIN: lastb d0, p0, z0.d
; DAG-PLUGIN: fmov d1, #3.00000000
; DAG-PLUGIN: fmadd d0, d0, d1, d0
; DAG-PLUGIN: fneg d0, d0
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}contracted_sum_negated_later:
; GI-STOCK: fmov z1.d, #3.00000000
; GI-STOCK: ptrue p1.d
; GI-STOCK: fmad z0.d, p1/m, z1.d, z0.d
; GI-STOCK: lastb d0, p0, z0.d
; GI-STOCK: fneg d0, d0
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}contracted_sum_negated_later:
; GI-PLUGIN: lastb d0, p0, z0.d
; GI-PLUGIN: fmov d1, #3.00000000
; GI-PLUGIN: fmadd d0, d0, d1, d0
; GI-PLUGIN: fneg d0, d0
; GI-PLUGIN: ret
  %product = fmul contract <vscale x 2 x double> %v, splat (double 3.0)
  %sum = fadd contract <vscale x 2 x double> %product, %v
  %last = call double @llvm.aarch64.sve.lastb(<vscale x 2 x i1> %p, <vscale x 2 x double> %sum)
  %r = fneg double %last
  ret double %r
}
