; Fields are extended within their words.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-n1 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=aarch64 -mcpu=neoverse-n1 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-n1 -global-isel -global-isel-abort=0 < %s | FileCheck %s --check-prefixes=ALL,GI,GI-STOCK
; RUN: %llc -mtriple=aarch64 -mcpu=neoverse-n1 -global-isel -global-isel-abort=0 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,GI,GI-PLUGIN

define <16 x i16> @byte_pairs(<32 x i8> %v) {
; DAG-STOCK-LABEL: {{^}}byte_pairs:
; DAG-STOCK: uzp2 v2.16b, v0.16b, v1.16b
; DAG-STOCK: bic v0.8h, #255, lsl #8
; DAG-STOCK: bic v1.8h, #255, lsl #8
; DAG-STOCK: sshll2 v3.8h, v2.16b, #0
; DAG-STOCK: sshll v2.8h, v2.8b, #0
; DAG-STOCK: mul v1.8h, v1.8h, v3.8h
; DAG-STOCK: mul v0.8h, v0.8h, v2.8h
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}byte_pairs:
; DAG-PLUGIN: sshr v2.8h, v1.8h, #8
; DAG-PLUGIN: bic v1.8h, #255, lsl #8
; DAG-PLUGIN: sshr v3.8h, v0.8h, #8
; DAG-PLUGIN: bic v0.8h, #255, lsl #8
; DAG-PLUGIN: mul v0.8h, v0.8h, v3.8h
; DAG-PLUGIN: mul v1.8h, v1.8h, v2.8h
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}byte_pairs:
; GI-STOCK: uzp1 v2.16b, v0.16b, v1.16b
; GI-STOCK: uzp2 v1.16b, v0.16b, v1.16b
; GI-STOCK: ushll v0.8h, v2.8b, #0
; GI-STOCK: ushll2 v2.8h, v2.16b, #0
; GI-STOCK: sshll v3.8h, v1.8b, #0
; GI-STOCK: sshll2 v1.8h, v1.16b, #0
; GI-STOCK: mul v0.8h, v0.8h, v3.8h
; GI-STOCK: mul v1.8h, v2.8h, v1.8h
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}byte_pairs:
; GI-PLUGIN: movi v2.2d, #0xff00ff00ff00ff
; GI-PLUGIN: and v3.16b, v0.16b, v2.16b
; GI-PLUGIN: and v2.16b, v1.16b, v2.16b
; GI-PLUGIN: sshr v0.8h, v0.8h, #8
; GI-PLUGIN: sshr v1.8h, v1.8h, #8
; GI-PLUGIN: mul v0.8h, v3.8h, v0.8h
; GI-PLUGIN: mul v1.8h, v2.8h, v1.8h
; GI-PLUGIN: ret
  %even = shufflevector <32 x i8> %v, <32 x i8> poison, <16 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14, i32 16, i32 18, i32 20, i32 22, i32 24, i32 26, i32 28, i32 30>
  %odd = shufflevector <32 x i8> %v, <32 x i8> poison, <16 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15, i32 17, i32 19, i32 21, i32 23, i32 25, i32 27, i32 29, i32 31>
  %x = zext <16 x i8> %even to <16 x i16>
  %y = sext <16 x i8> %odd to <16 x i16>
  %r = mul <16 x i16> %x, %y
  ret <16 x i16> %r
}

define <2 x i16> @one_word(i32 %word) {
; DAG-STOCK-LABEL: {{^}}one_word:
; DAG-STOCK: fmov s0, w0
; DAG-STOCK: mov b1, v0.b[0]
; DAG-STOCK: mov b2, v0.b[1]
; DAG-STOCK: mov v1.b[4], v0.b[2]
; DAG-STOCK: mov v2.b[4], v0.b[3]
; DAG-STOCK: movi d0, #0x0000ff000000ff
; DAG-STOCK: and v1.8b, v1.8b, v0.8b
; DAG-STOCK: and v0.8b, v2.8b, v0.8b
; DAG-STOCK: mul v0.2s, v1.2s, v0.2s
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}one_word:
; DAG-PLUGIN: fmov s1, w0
; DAG-PLUGIN: movi d0, #0x0000ff000000ff
; DAG-PLUGIN: movi d2, #0x00ffff0000ffff
; DAG-PLUGIN: zip1 v1.4h, v1.4h, v1.4h
; DAG-PLUGIN: and v0.8b, v1.8b, v0.8b
; DAG-PLUGIN: and v1.8b, v1.8b, v2.8b
; DAG-PLUGIN: ushr v1.2s, v1.2s, #8
; DAG-PLUGIN: mul v0.2s, v0.2s, v1.2s
; DAG-PLUGIN: ret
; GI-LABEL: {{^}}one_word:
; GI: fmov s0, w0
; GI: mov b1, v0.b[1]
; GI: mov b2, v0.b[2]
; GI: mov b3, v0.b[3]
; GI: mov v0.b[0], v0.b[0]
; GI: mov v0.b[1], v1.b[0]
; GI: mov v0.b[2], v2.b[0]
; GI: mov v0.b[3], v3.b[0]
; GI: uzp1 v1.8b, v0.8b, v0.8b
; GI: uzp2 v0.8b, v0.8b, v0.8b
; GI: umov w8, v1.b[0]
; GI: umov w9, v1.b[1]
; GI: fmov s1, w8
; GI: umov w8, v0.b[0]
; GI: mov v1.s[1], w9
; GI: umov w9, v0.b[1]
; GI: fmov s0, w8
; GI: mov v0.s[1], w9
; GI: mul v0.2s, v1.2s, v0.2s
; GI: ret
  %v = bitcast i32 %word to <4 x i8>
  %even = shufflevector <4 x i8> %v, <4 x i8> poison, <2 x i32> <i32 0, i32 2>
  %odd = shufflevector <4 x i8> %v, <4 x i8> poison, <2 x i32> <i32 1, i32 3>
  %x = zext <2 x i8> %even to <2 x i16>
  %y = zext <2 x i8> %odd to <2 x i16>
  %r = mul <2 x i16> %x, %y
  ret <2 x i16> %r
}

define <4 x i32> @second_of_four(<16 x i8> %v) {
; DAG-STOCK-LABEL: {{^}}second_of_four:
; DAG-STOCK: mov b1, v0.b[1]
; DAG-STOCK: mov v1.b[2], v0.b[5]
; DAG-STOCK: mov v1.b[4], v0.b[9]
; DAG-STOCK: mov v1.b[6], v0.b[13]
; DAG-STOCK: ushll v0.4s, v1.4h, #0
; DAG-STOCK: movi v1.2d, #0x0000ff000000ff
; DAG-STOCK: and v0.16b, v0.16b, v1.16b
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}second_of_four:
; DAG-PLUGIN: ushr v0.4s, v0.4s, #8
; DAG-PLUGIN: movi v1.2d, #0x0000ff000000ff
; DAG-PLUGIN: and v0.16b, v0.16b, v1.16b
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}second_of_four:
; GI-STOCK: adrp x8, .LCPI2_0
; GI-STOCK: ldr q2, [x8, :lo12:.LCPI2_0]
; GI-STOCK: tbl v0.16b, { v0.16b, v1.16b }, v2.16b
; GI-STOCK: mov b2, v0.b[2]
; GI-STOCK: fmov w8, s0
; GI-STOCK: mov b1, v0.b[1]
; GI-STOCK: mov b3, v0.b[3]
; GI-STOCK: fmov w10, s2
; GI-STOCK: uxtb w8, w8
; GI-STOCK: fmov w9, s1
; GI-STOCK: fmov w11, s3
; GI-STOCK: fmov s0, w8
; GI-STOCK: uxtb w10, w10
; GI-STOCK: uxtb w9, w9
; GI-STOCK: uxtb w11, w11
; GI-STOCK: fmov s1, w10
; GI-STOCK: mov v0.h[1], w9
; GI-STOCK: ushll v0.4s, v0.4h, #0
; GI-STOCK: mov v1.h[1], w11
; GI-STOCK: ushll v1.4s, v1.4h, #0
; GI-STOCK: mov v0.d[1], v1.d[0]
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}second_of_four:
; GI-PLUGIN: shl v0.4s, v0.4s, #16
; GI-PLUGIN: ushr v0.4s, v0.4s, #24
; GI-PLUGIN: ret
  %field = shufflevector <16 x i8> %v, <16 x i8> poison, <4 x i32> <i32 1, i32 5, i32 9, i32 13>
  %r = zext <4 x i8> %field to <4 x i32>
  ret <4 x i32> %r
}

define <8 x float> @to_float(<32 x i8> %v) {
; DAG-STOCK-LABEL: {{^}}to_float:
; DAG-STOCK: adrp x8, .LCPI3_0
; DAG-STOCK: ldr q2, [x8, :lo12:.LCPI3_0]
; DAG-STOCK: tbl v1.16b, { v0.16b, v1.16b }, v2.16b
; DAG-STOCK: zip1 v0.8b, v1.8b, v0.8b
; DAG-STOCK: bic v0.4h, #255, lsl #8
; DAG-STOCK: ushll v0.4s, v0.4h, #0
; DAG-STOCK: ucvtf v0.4s, v0.4s
; DAG-STOCK: zip2 v1.8b, v1.8b, v0.8b
; DAG-STOCK: bic v1.4h, #255, lsl #8
; DAG-STOCK: ushll v1.4s, v1.4h, #0
; DAG-STOCK: ucvtf v1.4s, v1.4s
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}to_float:
; DAG-PLUGIN: ushr v0.4s, v0.4s, #16
; DAG-PLUGIN: bic v0.4s, #255, lsl #8
; DAG-PLUGIN: ushr v1.4s, v1.4s, #16
; DAG-PLUGIN: bic v1.4s, #255, lsl #8
; DAG-PLUGIN: scvtf v0.4s, v0.4s
; DAG-PLUGIN: scvtf v1.4s, v1.4s
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}to_float:
; GI-STOCK: adrp x8, .LCPI3_0
; GI-STOCK: ldr q2, [x8, :lo12:.LCPI3_0]
; GI-STOCK: tbl v0.16b, { v0.16b, v1.16b }, v2.16b
; GI-STOCK: ushll v1.8h, v0.8b, #0
; GI-STOCK: ushll v0.4s, v1.4h, #0
; GI-STOCK: ushll2 v1.4s, v1.8h, #0
; GI-STOCK: ucvtf v0.4s, v0.4s
; GI-STOCK: ucvtf v1.4s, v1.4s
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}to_float:
; GI-PLUGIN: shl v0.4s, v0.4s, #8
; GI-PLUGIN: shl v1.4s, v1.4s, #8
; GI-PLUGIN: ushr v0.4s, v0.4s, #24
; GI-PLUGIN: scvtf v0.4s, v0.4s
; GI-PLUGIN: ushr v1.4s, v1.4s, #24
; GI-PLUGIN: scvtf v1.4s, v1.4s
; GI-PLUGIN: ret
  %field = shufflevector <32 x i8> %v, <32 x i8> poison, <8 x i32> <i32 2, i32 6, i32 10, i32 14, i32 18, i32 22, i32 26, i32 30>
  %r = uitofp <8 x i8> %field to <8 x float>
  ret <8 x float> %r
}

define <16 x i16> @narrower_than_the_word(<64 x i8> %v) {
; DAG-STOCK-LABEL: {{^}}narrower_than_the_word:
; DAG-STOCK: adrp x8, .LCPI4_0
; DAG-STOCK: ldr q4, [x8, :lo12:.LCPI4_0]
; DAG-STOCK: adrp x8, .LCPI4_1
; DAG-STOCK: tbl v2.16b, { v2.16b, v3.16b }, v4.16b
; DAG-STOCK: ldr q3, [x8, :lo12:.LCPI4_1]
; DAG-STOCK: tbl v0.16b, { v0.16b, v1.16b }, v3.16b
; DAG-STOCK: mov v0.d[1], v2.d[1]
; DAG-STOCK: ushll2 v1.8h, v0.16b, #0
; DAG-STOCK: ushll v0.8h, v0.8b, #0
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}narrower_than_the_word:
; DAG-PLUGIN: uzp2 v0.8h, v0.8h, v1.8h
; DAG-PLUGIN: uzp2 v1.8h, v2.8h, v3.8h
; DAG-PLUGIN: ushr v0.8h, v0.8h, #8
; DAG-PLUGIN: ushr v1.8h, v1.8h, #8
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}narrower_than_the_word:
; GI-STOCK: mov v4.b[0], v0.b[3]
; GI-STOCK: mov v4.b[1], v0.b[7]
; GI-STOCK: mov v4.b[2], v0.b[11]
; GI-STOCK: mov v4.b[3], v0.b[15]
; GI-STOCK: mov v4.b[4], v1.b[3]
; GI-STOCK: mov v4.b[5], v1.b[7]
; GI-STOCK: mov v4.b[6], v1.b[11]
; GI-STOCK: mov v4.b[7], v1.b[15]
; GI-STOCK: mov v1.b[0], v2.b[3]
; GI-STOCK: mov v1.b[1], v2.b[7]
; GI-STOCK: ushll v0.8h, v4.8b, #0
; GI-STOCK: mov v1.b[2], v2.b[11]
; GI-STOCK: mov v1.b[3], v2.b[15]
; GI-STOCK: mov v1.b[4], v3.b[3]
; GI-STOCK: mov v1.b[5], v3.b[7]
; GI-STOCK: mov v1.b[6], v3.b[11]
; GI-STOCK: mov v1.b[7], v3.b[15]
; GI-STOCK: ushll v1.8h, v1.8b, #0
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}narrower_than_the_word:
; GI-PLUGIN: uzp2 v0.8h, v0.8h, v1.8h
; GI-PLUGIN: uzp2 v1.8h, v2.8h, v3.8h
; GI-PLUGIN: ushr v0.8h, v0.8h, #8
; GI-PLUGIN: ushr v1.8h, v1.8h, #8
; GI-PLUGIN: ret
  %field = shufflevector <64 x i8> %v, <64 x i8> poison, <16 x i32> <i32 3, i32 7, i32 11, i32 15, i32 19, i32 23, i32 27, i32 31, i32 35, i32 39, i32 43, i32 47, i32 51, i32 55, i32 59, i32 63>
  %r = zext <16 x i8> %field to <16 x i16>
  ret <16 x i16> %r
}

define <2 x i64> @last_of_eight(<16 x i8> %v) {
; DAG-STOCK-LABEL: {{^}}last_of_eight:
; DAG-STOCK: mov b1, v0.b[7]
; DAG-STOCK: mov v1.b[4], v0.b[15]
; DAG-STOCK: ushll v0.2d, v1.2s, #0
; DAG-STOCK: shl v0.2d, v0.2d, #56
; DAG-STOCK: sshr v0.2d, v0.2d, #56
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}last_of_eight:
; DAG-PLUGIN: sshr v0.2d, v0.2d, #56
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}last_of_eight:
; GI-STOCK: adrp x8, .LCPI5_0
; GI-STOCK: ldr q2, [x8, :lo12:.LCPI5_0]
; GI-STOCK: tbl v0.16b, { v0.16b, v1.16b }, v2.16b
; GI-STOCK: smov x8, v0.b[0]
; GI-STOCK: smov x9, v0.b[1]
; GI-STOCK: fmov d0, x8
; GI-STOCK: mov v0.d[1], x9
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}last_of_eight:
; GI-PLUGIN: sshr v0.2d, v0.2d, #56
; GI-PLUGIN: ret
  %field = shufflevector <16 x i8> %v, <16 x i8> poison, <2 x i32> <i32 7, i32 15>
  %r = sext <2 x i8> %field to <2 x i64>
  ret <2 x i64> %r
}

define <4 x i32> @operation_before_the_extension(<8 x i16> %v) {
; DAG-STOCK-LABEL: {{^}}operation_before_the_extension:
; DAG-STOCK: xtn v1.4h, v0.4s
; DAG-STOCK: uzp2 v0.8h, v0.8h, v0.8h
; DAG-STOCK: eor v0.8b, v1.8b, v0.8b
; DAG-STOCK: ushll v0.4s, v0.4h, #0
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}operation_before_the_extension:
; DAG-PLUGIN: shl v1.4s, v0.4s, #16
; DAG-PLUGIN: eor v0.16b, v1.16b, v0.16b
; DAG-PLUGIN: ushr v0.4s, v0.4s, #16
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}operation_before_the_extension:
; GI-STOCK: uzp1 v1.8h, v0.8h, v0.8h
; GI-STOCK: uzp2 v0.8h, v0.8h, v0.8h
; GI-STOCK: eor v0.8b, v1.8b, v0.8b
; GI-STOCK: ushll v0.4s, v0.4h, #0
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}operation_before_the_extension:
; GI-PLUGIN: shl v1.4s, v0.4s, #16
; GI-PLUGIN: eor v0.16b, v1.16b, v0.16b
; GI-PLUGIN: ushr v0.4s, v0.4s, #16
; GI-PLUGIN: ret
  %even = shufflevector <8 x i16> %v, <8 x i16> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %odd = shufflevector <8 x i16> %v, <8 x i16> poison, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %mixed = xor <4 x i16> %even, %odd
  %r = zext <4 x i16> %mixed to <4 x i32>
  ret <4 x i32> %r
}

define <4 x i32> @scalar_loads(ptr dereferenceable(14) %p) {
; DAG-STOCK-LABEL: {{^}}scalar_loads:
; DAG-STOCK: ldr h0, [x0]
; DAG-STOCK: add x8, x0, #4
; DAG-STOCK: ld1 { v0.h }[1], [x8]
; DAG-STOCK: add x8, x0, #8
; DAG-STOCK: ld1 { v0.h }[2], [x8]
; DAG-STOCK: add x8, x0, #12
; DAG-STOCK: ld1 { v0.h }[3], [x8]
; DAG-STOCK: ushll v0.4s, v0.4h, #0
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}scalar_loads:
; DAG-PLUGIN: ldur d1, [x0, #6]
; DAG-PLUGIN: ldr d0, [x0]
; DAG-PLUGIN: ushr v1.2s, v1.2s, #16
; DAG-PLUGIN: uzp1 v0.4h, v0.4h, v1.4h
; DAG-PLUGIN: ushll v0.4s, v0.4h, #0
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}scalar_loads:
; GI-STOCK: ldr h0, [x0]
; GI-STOCK: add x8, x0, #4
; GI-STOCK: ld1 { v0.h }[1], [x8]
; GI-STOCK: add x8, x0, #8
; GI-STOCK: ld1 { v0.h }[2], [x8]
; GI-STOCK: add x8, x0, #12
; GI-STOCK: ld1 { v0.h }[3], [x8]
; GI-STOCK: ushll v0.4s, v0.4h, #0
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}scalar_loads:
; GI-PLUGIN: ldur d1, [x0, #6]
; GI-PLUGIN: ldr d0, [x0]
; GI-PLUGIN: ushr v1.2s, v1.2s, #16
; GI-PLUGIN: uzp1 v0.4h, v0.4h, v1.4h
; GI-PLUGIN: ushll v0.4s, v0.4h, #0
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
  %all = insertelement <4 x i16> %with.c, i16 %d, i64 3
  %r = zext <4 x i16> %all to <4 x i32>
  ret <4 x i32> %r
}

; AArch64: ssubl takes the fields as they are.
define <4 x i32> @unpaid_widening_user(<8 x i16> %v) {
; DAG-LABEL: {{^}}unpaid_widening_user:
; DAG: xtn v1.4h, v0.4s
; DAG: uzp2 v0.8h, v0.8h, v0.8h
; DAG: ssubl v0.4s, v1.4h, v0.4h
; DAG: ret
; GI-LABEL: {{^}}unpaid_widening_user:
; GI: uzp1 v1.8h, v0.8h, v0.8h
; GI: uzp2 v0.8h, v0.8h, v0.8h
; GI: ssubl v0.4s, v1.4h, v0.4h
; GI: ret
  %even = shufflevector <8 x i16> %v, <8 x i16> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %odd = shufflevector <8 x i16> %v, <8 x i16> poison, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %x = sext <4 x i16> %even to <4 x i32>
  %y = sext <4 x i16> %odd to <4 x i32>
  %r = sub <4 x i32> %x, %y
  ret <4 x i32> %r
}
