; Sums within words become uaddlp and udot.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-n1 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=aarch64 -mcpu=neoverse-n1 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-n1 -global-isel -global-isel-abort=0 < %s | FileCheck %s --check-prefixes=ALL,GI,GI-STOCK
; RUN: %llc -mtriple=aarch64 -mcpu=neoverse-n1 -global-isel -global-isel-abort=0 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,GI,GI-PLUGIN

define <8 x i16> @byte_pairs(<16 x i8> noundef %v) {
; DAG-STOCK-LABEL: {{^}}byte_pairs:
; DAG-STOCK: mov v1.16b, v0.16b
; DAG-STOCK: bic v1.8h, #255, lsl #8
; DAG-STOCK: usra v1.8h, v0.8h, #8
; DAG-STOCK: mov v0.16b, v1.16b
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}byte_pairs:
; DAG-PLUGIN: uaddlp v0.8h, v0.16b
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}byte_pairs:
; GI-STOCK: uzp1 v1.16b, v0.16b, v0.16b
; GI-STOCK: uzp2 v0.16b, v0.16b, v0.16b
; GI-STOCK: uaddl v0.8h, v1.8b, v0.8b
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}byte_pairs:
; GI-PLUGIN: uaddlp v0.8h, v0.16b
; GI-PLUGIN: ret
  %field0 = shufflevector <16 x i8> %v, <16 x i8> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %wide0 = zext <8 x i8> %field0 to <8 x i16>
  %field1 = shufflevector <16 x i8> %v, <16 x i8> poison, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %wide1 = zext <8 x i8> %field1 to <8 x i16>
  %sum1 = add <8 x i16> %wide0, %wide1
  ret <8 x i16> %sum1
}

define <4 x i32> @gray(<16 x i8> noundef %v) {
; DAG-STOCK-LABEL: {{^}}gray:
; DAG-STOCK: mov b1, v0.b[0]
; DAG-STOCK: movi v2.2d, #0x0000ff000000ff
; DAG-STOCK: movi v3.4h, #77
; DAG-STOCK: movi v4.4h, #150
; DAG-STOCK: mov v1.b[2], v0.b[4]
; DAG-STOCK: mov v1.b[4], v0.b[8]
; DAG-STOCK: mov v1.b[6], v0.b[12]
; DAG-STOCK: ushll v1.4s, v1.4h, #0
; DAG-STOCK: and v1.16b, v1.16b, v2.16b
; DAG-STOCK: xtn v1.4h, v1.4s
; DAG-STOCK: umull v1.4s, v1.4h, v3.4h
; DAG-STOCK: mov b3, v0.b[1]
; DAG-STOCK: mov v3.b[2], v0.b[5]
; DAG-STOCK: mov v3.b[4], v0.b[9]
; DAG-STOCK: mov v3.b[6], v0.b[13]
; DAG-STOCK: ushll v3.4s, v3.4h, #0
; DAG-STOCK: and v3.16b, v3.16b, v2.16b
; DAG-STOCK: xtn v3.4h, v3.4s
; DAG-STOCK: umlal v1.4s, v3.4h, v4.4h
; DAG-STOCK: mov b3, v0.b[2]
; DAG-STOCK: mov v3.b[2], v0.b[6]
; DAG-STOCK: mov v3.b[4], v0.b[10]
; DAG-STOCK: mov v3.b[6], v0.b[14]
; DAG-STOCK: ushll v0.4s, v3.4h, #0
; DAG-STOCK: and v0.16b, v0.16b, v2.16b
; DAG-STOCK: movi v2.4h, #29
; DAG-STOCK: xtn v0.4h, v0.4s
; DAG-STOCK: umlal v1.4s, v0.4h, v2.4h
; DAG-STOCK: mov v0.16b, v1.16b
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}gray:
; DAG-PLUGIN: adrp x8, .LCPI1_0
; DAG-PLUGIN: movi v1.2d, #0000000000000000
; DAG-PLUGIN: ldr q2, [x8, :lo12:.LCPI1_0]
; DAG-PLUGIN: udot v1.4s, v0.16b, v2.16b
; DAG-PLUGIN: mov v0.16b, v1.16b
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}gray:
; GI-STOCK: adrp x8, .LCPI1_2
; GI-STOCK: movi v2.4s, #150
; GI-STOCK: movi v4.4s, #77
; GI-STOCK: ldr q5, [x8, :lo12:.LCPI1_2]
; GI-STOCK: movi v3.4s, #29
; GI-STOCK: tbl v5.16b, { v0.16b, v1.16b }, v5.16b
; GI-STOCK: fmov w8, s5
; GI-STOCK: mov b6, v5.b[1]
; GI-STOCK: mov b7, v5.b[2]
; GI-STOCK: mov b16, v5.b[3]
; GI-STOCK: uxtb w8, w8
; GI-STOCK: fmov w9, s6
; GI-STOCK: fmov w10, s7
; GI-STOCK: fmov w11, s16
; GI-STOCK: fmov s5, w8
; GI-STOCK: adrp x8, .LCPI1_1
; GI-STOCK: uxtb w10, w10
; GI-STOCK: ldr q6, [x8, :lo12:.LCPI1_1]
; GI-STOCK: uxtb w9, w9
; GI-STOCK: uxtb w11, w11
; GI-STOCK: mov v5.h[1], w9
; GI-STOCK: tbl v6.16b, { v0.16b, v1.16b }, v6.16b
; GI-STOCK: mov b16, v6.b[2]
; GI-STOCK: mov b7, v6.b[1]
; GI-STOCK: mov b17, v6.b[3]
; GI-STOCK: fmov w8, s6
; GI-STOCK: fmov s6, w10
; GI-STOCK: ushll v5.4s, v5.4h, #0
; GI-STOCK: fmov w10, s16
; GI-STOCK: uxtb w8, w8
; GI-STOCK: fmov w9, s7
; GI-STOCK: mov v6.h[1], w11
; GI-STOCK: fmov w11, s17
; GI-STOCK: fmov s7, w8
; GI-STOCK: uxtb w10, w10
; GI-STOCK: uxtb w9, w9
; GI-STOCK: fmov s16, w10
; GI-STOCK: uxtb w8, w11
; GI-STOCK: mov v7.h[1], w9
; GI-STOCK: ushll v6.4s, v6.4h, #0
; GI-STOCK: mov v16.h[1], w8
; GI-STOCK: adrp x8, .LCPI1_0
; GI-STOCK: mov v5.d[1], v6.d[0]
; GI-STOCK: ushll v7.4s, v7.4h, #0
; GI-STOCK: ushll v16.4s, v16.4h, #0
; GI-STOCK: mov v7.d[1], v16.d[0]
; GI-STOCK: mul v2.4s, v7.4s, v2.4s
; GI-STOCK: mla v2.4s, v5.4s, v4.4s
; GI-STOCK: ldr q4, [x8, :lo12:.LCPI1_0]
; GI-STOCK: tbl v0.16b, { v0.16b, v1.16b }, v4.16b
; GI-STOCK: mov b4, v0.b[2]
; GI-STOCK: fmov w8, s0
; GI-STOCK: mov b1, v0.b[1]
; GI-STOCK: mov b5, v0.b[3]
; GI-STOCK: fmov w10, s4
; GI-STOCK: uxtb w8, w8
; GI-STOCK: fmov w9, s1
; GI-STOCK: fmov w11, s5
; GI-STOCK: fmov s0, w8
; GI-STOCK: uxtb w10, w10
; GI-STOCK: uxtb w9, w9
; GI-STOCK: uxtb w11, w11
; GI-STOCK: fmov s1, w10
; GI-STOCK: mov v0.h[1], w9
; GI-STOCK: mov v1.h[1], w11
; GI-STOCK: ushll v0.4s, v0.4h, #0
; GI-STOCK: ushll v1.4s, v1.4h, #0
; GI-STOCK: mov v0.d[1], v1.d[0]
; GI-STOCK: mla v2.4s, v0.4s, v3.4s
; GI-STOCK: mov v0.16b, v2.16b
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}gray:
; GI-PLUGIN: adrp x8, .LCPI1_0
; GI-PLUGIN: movi v1.2d, #0000000000000000
; GI-PLUGIN: ldr q2, [x8, :lo12:.LCPI1_0]
; GI-PLUGIN: udot v1.4s, v0.16b, v2.16b
; GI-PLUGIN: mov v0.16b, v1.16b
; GI-PLUGIN: ret
  %field0 = shufflevector <16 x i8> %v, <16 x i8> poison, <4 x i32> <i32 0, i32 4, i32 8, i32 12>
  %wide0 = zext <4 x i8> %field0 to <4 x i32>
  %term0 = mul <4 x i32> %wide0, splat (i32 77)
  %field1 = shufflevector <16 x i8> %v, <16 x i8> poison, <4 x i32> <i32 1, i32 5, i32 9, i32 13>
  %wide1 = zext <4 x i8> %field1 to <4 x i32>
  %term1 = mul <4 x i32> %wide1, splat (i32 150)
  %sum1 = add <4 x i32> %term0, %term1
  %field2 = shufflevector <16 x i8> %v, <16 x i8> poison, <4 x i32> <i32 2, i32 6, i32 10, i32 14>
  %wide2 = zext <4 x i8> %field2 to <4 x i32>
  %term2 = mul <4 x i32> %wide2, splat (i32 29)
  %sum2 = add <4 x i32> %sum1, %term2
  ret <4 x i32> %sum2
}

define <4 x i32> @dot_of_four(<16 x i8> noundef %a, <16 x i8> noundef %b) {
; DAG-STOCK-LABEL: {{^}}dot_of_four:
; DAG-STOCK: mov b2, v0.b[0]
; DAG-STOCK: mov b3, v1.b[0]
; DAG-STOCK: mov b5, v1.b[1]
; DAG-STOCK: mov v2.b[2], v0.b[4]
; DAG-STOCK: mov v3.b[2], v1.b[4]
; DAG-STOCK: mov v5.b[2], v1.b[5]
; DAG-STOCK: mov v2.b[4], v0.b[8]
; DAG-STOCK: mov v3.b[4], v1.b[8]
; DAG-STOCK: mov v5.b[4], v1.b[9]
; DAG-STOCK: mov v2.b[6], v0.b[12]
; DAG-STOCK: mov v3.b[6], v1.b[12]
; DAG-STOCK: mov v5.b[6], v1.b[13]
; DAG-STOCK: ushll v2.4s, v2.4h, #0
; DAG-STOCK: ushll v5.4s, v5.4h, #0
; DAG-STOCK: shl v2.4s, v2.4s, #24
; DAG-STOCK: shl v5.4s, v5.4s, #24
; DAG-STOCK: sshr v4.4s, v2.4s, #24
; DAG-STOCK: ushll v2.4s, v3.4h, #0
; DAG-STOCK: sshr v5.4s, v5.4s, #24
; DAG-STOCK: shl v2.4s, v2.4s, #24
; DAG-STOCK: sshr v3.4s, v2.4s, #24
; DAG-STOCK: mov b2, v0.b[1]
; DAG-STOCK: mov v2.b[2], v0.b[5]
; DAG-STOCK: mov v2.b[4], v0.b[9]
; DAG-STOCK: mov v2.b[6], v0.b[13]
; DAG-STOCK: ushll v2.4s, v2.4h, #0
; DAG-STOCK: shl v2.4s, v2.4s, #24
; DAG-STOCK: sshr v2.4s, v2.4s, #24
; DAG-STOCK: mul v2.4s, v2.4s, v5.4s
; DAG-STOCK: mla v2.4s, v4.4s, v3.4s
; DAG-STOCK: mov b3, v0.b[2]
; DAG-STOCK: mov b4, v1.b[2]
; DAG-STOCK: mov v3.b[2], v0.b[6]
; DAG-STOCK: mov v4.b[2], v1.b[6]
; DAG-STOCK: mov v3.b[4], v0.b[10]
; DAG-STOCK: mov v4.b[4], v1.b[10]
; DAG-STOCK: mov v3.b[6], v0.b[14]
; DAG-STOCK: mov v4.b[6], v1.b[14]
; DAG-STOCK: ushll v3.4s, v3.4h, #0
; DAG-STOCK: ushll v4.4s, v4.4h, #0
; DAG-STOCK: shl v3.4s, v3.4s, #24
; DAG-STOCK: shl v4.4s, v4.4s, #24
; DAG-STOCK: sshr v3.4s, v3.4s, #24
; DAG-STOCK: sshr v4.4s, v4.4s, #24
; DAG-STOCK: mla v2.4s, v3.4s, v4.4s
; DAG-STOCK: mov b3, v0.b[3]
; DAG-STOCK: mov v3.b[2], v0.b[7]
; DAG-STOCK: mov v3.b[4], v0.b[11]
; DAG-STOCK: mov v3.b[6], v0.b[15]
; DAG-STOCK: mov b0, v1.b[3]
; DAG-STOCK: mov v0.b[2], v1.b[7]
; DAG-STOCK: mov v0.b[4], v1.b[11]
; DAG-STOCK: mov v0.b[6], v1.b[15]
; DAG-STOCK: ushll v1.4s, v3.4h, #0
; DAG-STOCK: ushll v0.4s, v0.4h, #0
; DAG-STOCK: shl v1.4s, v1.4s, #24
; DAG-STOCK: shl v0.4s, v0.4s, #24
; DAG-STOCK: sshr v1.4s, v1.4s, #24
; DAG-STOCK: sshr v0.4s, v0.4s, #24
; DAG-STOCK: mla v2.4s, v1.4s, v0.4s
; DAG-STOCK: mov v0.16b, v2.16b
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}dot_of_four:
; DAG-PLUGIN: movi v2.2d, #0000000000000000
; DAG-PLUGIN: sdot v2.4s, v0.16b, v1.16b
; DAG-PLUGIN: mov v0.16b, v2.16b
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}dot_of_four:
; GI-STOCK: adrp x8, .LCPI2_3
; GI-STOCK: mov v3.16b, v0.16b
; GI-STOCK: ldr q0, [x8, :lo12:.LCPI2_3]
; GI-STOCK: adrp x8, .LCPI2_2
; GI-STOCK: ldr q5, [x8, :lo12:.LCPI2_2]
; GI-STOCK: adrp x8, .LCPI2_1
; GI-STOCK: ldr q7, [x8, :lo12:.LCPI2_1]
; GI-STOCK: adrp x8, .LCPI2_0
; GI-STOCK: tbl v6.16b, { v3.16b, v4.16b }, v0.16b
; GI-STOCK: tbl v0.16b, { v1.16b, v2.16b }, v0.16b
; GI-STOCK: tbl v16.16b, { v3.16b, v4.16b }, v5.16b
; GI-STOCK: tbl v5.16b, { v1.16b, v2.16b }, v5.16b
; GI-STOCK: mov v18.b[0], v6.b[0]
; GI-STOCK: tbl v17.16b, { v3.16b, v4.16b }, v7.16b
; GI-STOCK: tbl v7.16b, { v1.16b, v2.16b }, v7.16b
; GI-STOCK: mov v18.b[1], v6.b[1]
; GI-STOCK: mov v18.b[2], v6.b[2]
; GI-STOCK: mov v18.b[3], v6.b[3]
; GI-STOCK: mov v6.b[0], v0.b[0]
; GI-STOCK: mov v6.b[1], v0.b[1]
; GI-STOCK: mov v6.b[2], v0.b[2]
; GI-STOCK: mov v6.b[3], v0.b[3]
; GI-STOCK: mov v0.b[0], v16.b[0]
; GI-STOCK: mov v0.b[1], v16.b[1]
; GI-STOCK: sshll v6.8h, v6.8b, #0
; GI-STOCK: mov v0.b[2], v16.b[2]
; GI-STOCK: mov v0.b[3], v16.b[3]
; GI-STOCK: mov v16.b[0], v5.b[0]
; GI-STOCK: mov v16.b[1], v5.b[1]
; GI-STOCK: sshll v0.8h, v0.8b, #0
; GI-STOCK: mov v16.b[2], v5.b[2]
; GI-STOCK: mov v16.b[3], v5.b[3]
; GI-STOCK: mov v5.b[0], v17.b[0]
; GI-STOCK: mov v5.b[1], v17.b[1]
; GI-STOCK: mov v5.b[2], v17.b[2]
; GI-STOCK: mov v5.b[3], v17.b[3]
; GI-STOCK: mov v17.b[0], v7.b[0]
; GI-STOCK: mov v17.b[1], v7.b[1]
; GI-STOCK: sshll v5.8h, v5.8b, #0
; GI-STOCK: mov v17.b[2], v7.b[2]
; GI-STOCK: mov v17.b[3], v7.b[3]
; GI-STOCK: sshll v7.8h, v18.8b, #0
; GI-STOCK: mul v6.4h, v7.4h, v6.4h
; GI-STOCK: sshll v7.8h, v16.8b, #0
; GI-STOCK: mul v0.4h, v0.4h, v7.4h
; GI-STOCK: sshll v7.8h, v17.8b, #0
; GI-STOCK: mul v5.4h, v5.4h, v7.4h
; GI-STOCK: saddl v0.4s, v6.4h, v0.4h
; GI-STOCK: saddw v0.4s, v0.4s, v5.4h
; GI-STOCK: ldr q5, [x8, :lo12:.LCPI2_0]
; GI-STOCK: tbl v3.16b, { v3.16b, v4.16b }, v5.16b
; GI-STOCK: tbl v1.16b, { v1.16b, v2.16b }, v5.16b
; GI-STOCK: mov v2.b[0], v3.b[0]
; GI-STOCK: mov v2.b[1], v3.b[1]
; GI-STOCK: mov v2.b[2], v3.b[2]
; GI-STOCK: mov v2.b[3], v3.b[3]
; GI-STOCK: mov v3.b[0], v1.b[0]
; GI-STOCK: mov v3.b[1], v1.b[1]
; GI-STOCK: sshll v2.8h, v2.8b, #0
; GI-STOCK: mov v3.b[2], v1.b[2]
; GI-STOCK: mov v3.b[3], v1.b[3]
; GI-STOCK: sshll v1.8h, v3.8b, #0
; GI-STOCK: mul v1.4h, v2.4h, v1.4h
; GI-STOCK: saddw v0.4s, v0.4s, v1.4h
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}dot_of_four:
; GI-PLUGIN: movi v2.2d, #0000000000000000
; GI-PLUGIN: sdot v2.4s, v0.16b, v1.16b
; GI-PLUGIN: mov v0.16b, v2.16b
; GI-PLUGIN: ret
  %a0 = shufflevector <16 x i8> %a, <16 x i8> poison, <4 x i32> <i32 0, i32 4, i32 8, i32 12>
  %b0 = shufflevector <16 x i8> %b, <16 x i8> poison, <4 x i32> <i32 0, i32 4, i32 8, i32 12>
  %x0 = sext <4 x i8> %a0 to <4 x i32>
  %y0 = sext <4 x i8> %b0 to <4 x i32>
  %product0 = mul <4 x i32> %x0, %y0
  %a1 = shufflevector <16 x i8> %a, <16 x i8> poison, <4 x i32> <i32 1, i32 5, i32 9, i32 13>
  %b1 = shufflevector <16 x i8> %b, <16 x i8> poison, <4 x i32> <i32 1, i32 5, i32 9, i32 13>
  %x1 = sext <4 x i8> %a1 to <4 x i32>
  %y1 = sext <4 x i8> %b1 to <4 x i32>
  %product1 = mul <4 x i32> %x1, %y1
  %sum1 = add <4 x i32> %product0, %product1
  %a2 = shufflevector <16 x i8> %a, <16 x i8> poison, <4 x i32> <i32 2, i32 6, i32 10, i32 14>
  %b2 = shufflevector <16 x i8> %b, <16 x i8> poison, <4 x i32> <i32 2, i32 6, i32 10, i32 14>
  %x2 = sext <4 x i8> %a2 to <4 x i32>
  %y2 = sext <4 x i8> %b2 to <4 x i32>
  %product2 = mul <4 x i32> %x2, %y2
  %sum2 = add <4 x i32> %sum1, %product2
  %a3 = shufflevector <16 x i8> %a, <16 x i8> poison, <4 x i32> <i32 3, i32 7, i32 11, i32 15>
  %b3 = shufflevector <16 x i8> %b, <16 x i8> poison, <4 x i32> <i32 3, i32 7, i32 11, i32 15>
  %x3 = sext <4 x i8> %a3 to <4 x i32>
  %y3 = sext <4 x i8> %b3 to <4 x i32>
  %product3 = mul <4 x i32> %x3, %y3
  %sum3 = add <4 x i32> %sum2, %product3
  ret <4 x i32> %sum3
}

define <4 x i32> @mixed_signs(<16 x i8> noundef %a, <16 x i8> noundef %b) {
; DAG-STOCK-LABEL: {{^}}mixed_signs:
; DAG-STOCK: mov b2, v0.b[0]
; DAG-STOCK: mov b4, v1.b[0]
; DAG-STOCK: movi v3.2d, #0x0000ff000000ff
; DAG-STOCK: mov b6, v1.b[1]
; DAG-STOCK: mov v2.b[2], v0.b[4]
; DAG-STOCK: mov v4.b[2], v1.b[4]
; DAG-STOCK: mov v6.b[2], v1.b[5]
; DAG-STOCK: mov v2.b[4], v0.b[8]
; DAG-STOCK: mov v4.b[4], v1.b[8]
; DAG-STOCK: mov v6.b[4], v1.b[9]
; DAG-STOCK: mov v2.b[6], v0.b[12]
; DAG-STOCK: mov v4.b[6], v1.b[12]
; DAG-STOCK: mov v6.b[6], v1.b[13]
; DAG-STOCK: ushll v2.4s, v2.4h, #0
; DAG-STOCK: ushll v6.4s, v6.4h, #0
; DAG-STOCK: and v5.16b, v2.16b, v3.16b
; DAG-STOCK: ushll v2.4s, v4.4h, #0
; DAG-STOCK: shl v6.4s, v6.4s, #24
; DAG-STOCK: shl v2.4s, v2.4s, #24
; DAG-STOCK: sshr v6.4s, v6.4s, #24
; DAG-STOCK: sshr v4.4s, v2.4s, #24
; DAG-STOCK: mov b2, v0.b[1]
; DAG-STOCK: mov v2.b[2], v0.b[5]
; DAG-STOCK: mov v2.b[4], v0.b[9]
; DAG-STOCK: mov v2.b[6], v0.b[13]
; DAG-STOCK: ushll v2.4s, v2.4h, #0
; DAG-STOCK: and v2.16b, v2.16b, v3.16b
; DAG-STOCK: mul v2.4s, v2.4s, v6.4s
; DAG-STOCK: mla v2.4s, v5.4s, v4.4s
; DAG-STOCK: mov b5, v1.b[2]
; DAG-STOCK: mov b4, v0.b[2]
; DAG-STOCK: mov v5.b[2], v1.b[6]
; DAG-STOCK: mov v4.b[2], v0.b[6]
; DAG-STOCK: mov v5.b[4], v1.b[10]
; DAG-STOCK: mov v4.b[4], v0.b[10]
; DAG-STOCK: mov v5.b[6], v1.b[14]
; DAG-STOCK: mov v4.b[6], v0.b[14]
; DAG-STOCK: ushll v5.4s, v5.4h, #0
; DAG-STOCK: ushll v4.4s, v4.4h, #0
; DAG-STOCK: shl v5.4s, v5.4s, #24
; DAG-STOCK: and v4.16b, v4.16b, v3.16b
; DAG-STOCK: sshr v5.4s, v5.4s, #24
; DAG-STOCK: mla v2.4s, v4.4s, v5.4s
; DAG-STOCK: mov b4, v0.b[3]
; DAG-STOCK: mov v4.b[2], v0.b[7]
; DAG-STOCK: mov v4.b[4], v0.b[11]
; DAG-STOCK: mov v4.b[6], v0.b[15]
; DAG-STOCK: mov b0, v1.b[3]
; DAG-STOCK: mov v0.b[2], v1.b[7]
; DAG-STOCK: mov v0.b[4], v1.b[11]
; DAG-STOCK: mov v0.b[6], v1.b[15]
; DAG-STOCK: ushll v1.4s, v4.4h, #0
; DAG-STOCK: ushll v0.4s, v0.4h, #0
; DAG-STOCK: and v1.16b, v1.16b, v3.16b
; DAG-STOCK: shl v0.4s, v0.4s, #24
; DAG-STOCK: sshr v0.4s, v0.4s, #24
; DAG-STOCK: mla v2.4s, v1.4s, v0.4s
; DAG-STOCK: mov v0.16b, v2.16b
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}mixed_signs:
; DAG-PLUGIN: movi v2.16b, #128
; DAG-PLUGIN: movi v3.2d, #0000000000000000
; DAG-PLUGIN: movi v4.2d, #0000000000000000
; DAG-PLUGIN: eor v0.16b, v0.16b, v2.16b
; DAG-PLUGIN: sdot v4.4s, v1.16b, v2.16b
; DAG-PLUGIN: sdot v3.4s, v0.16b, v1.16b
; DAG-PLUGIN: sub v0.4s, v3.4s, v4.4s
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}mixed_signs:
; GI-STOCK: adrp x8, .LCPI3_3
; GI-STOCK: mov v3.16b, v0.16b
; GI-STOCK: adrp x9, .LCPI3_2
; GI-STOCK: ldr q0, [x8, :lo12:.LCPI3_3]
; GI-STOCK: tbl v6.16b, { v3.16b, v4.16b }, v0.16b
; GI-STOCK: ldr q5, [x9, :lo12:.LCPI3_2]
; GI-STOCK: tbl v0.16b, { v1.16b, v2.16b }, v0.16b
; GI-STOCK: tbl v7.16b, { v3.16b, v4.16b }, v5.16b
; GI-STOCK: tbl v5.16b, { v1.16b, v2.16b }, v5.16b
; GI-STOCK: fmov w8, s6
; GI-STOCK: mov b16, v6.b[1]
; GI-STOCK: mov b17, v6.b[2]
; GI-STOCK: mov b18, v6.b[3]
; GI-STOCK: mov b6, v0.b[1]
; GI-STOCK: fmov w9, s0
; GI-STOCK: fmov w10, s7
; GI-STOCK: mov b19, v0.b[2]
; GI-STOCK: mov b20, v0.b[3]
; GI-STOCK: mov b0, v7.b[1]
; GI-STOCK: mov b21, v7.b[2]
; GI-STOCK: mov b22, v7.b[3]
; GI-STOCK: uxtb w8, w8
; GI-STOCK: fmov w11, s16
; GI-STOCK: sxtb w9, w9
; GI-STOCK: fmov w14, s6
; GI-STOCK: uxtb w10, w10
; GI-STOCK: fmov w12, s17
; GI-STOCK: fmov w13, s18
; GI-STOCK: mov b18, v5.b[3]
; GI-STOCK: fmov s6, w8
; GI-STOCK: fmov s7, w9
; GI-STOCK: fmov w9, s0
; GI-STOCK: fmov s0, w10
; GI-STOCK: fmov w8, s19
; GI-STOCK: uxtb w10, w11
; GI-STOCK: uxtb w11, w13
; GI-STOCK: uxtb w9, w9
; GI-STOCK: sxtb w8, w8
; GI-STOCK: mov v6.h[1], w10
; GI-STOCK: sxtb w10, w14
; GI-STOCK: mov v0.h[1], w9
; GI-STOCK: mov v7.h[1], w10
; GI-STOCK: uxtb w10, w12
; GI-STOCK: fmov s16, w10
; GI-STOCK: fmov w10, s21
; GI-STOCK: fmov w9, s20
; GI-STOCK: sxtb w9, w9
; GI-STOCK: uxtb w10, w10
; GI-STOCK: fmov s17, w10
; GI-STOCK: mov v16.h[1], w11
; GI-STOCK: fmov w11, s22
; GI-STOCK: ushll v6.4s, v6.4h, #0
; GI-STOCK: ushll v0.4s, v0.4h, #0
; GI-STOCK: fmov w10, s5
; GI-STOCK: sshll v7.4s, v7.4h, #0
; GI-STOCK: uxtb w11, w11
; GI-STOCK: ushll v16.4s, v16.4h, #0
; GI-STOCK: mov v17.h[1], w11
; GI-STOCK: fmov w11, s18
; GI-STOCK: mov v6.d[1], v16.d[0]
; GI-STOCK: ushll v16.4s, v17.4h, #0
; GI-STOCK: mov b17, v5.b[2]
; GI-STOCK: mov v0.d[1], v16.d[0]
; GI-STOCK: mov b16, v5.b[1]
; GI-STOCK: fmov s5, w8
; GI-STOCK: sxtb w8, w10
; GI-STOCK: fmov w10, s17
; GI-STOCK: sxtb w10, w10
; GI-STOCK: mov v5.h[1], w9
; GI-STOCK: fmov w9, s16
; GI-STOCK: fmov s16, w8
; GI-STOCK: fmov s17, w10
; GI-STOCK: sxtb w8, w11
; GI-STOCK: sxtb w9, w9
; GI-STOCK: mov v16.h[1], w9
; GI-STOCK: mov v17.h[1], w8
; GI-STOCK: adrp x8, .LCPI3_1
; GI-STOCK: sshll v5.4s, v5.4h, #0
; GI-STOCK: mov v7.d[1], v5.d[0]
; GI-STOCK: sshll v16.4s, v16.4h, #0
; GI-STOCK: sshll v17.4s, v17.4h, #0
; GI-STOCK: ldr q5, [x8, :lo12:.LCPI3_1]
; GI-STOCK: mov v16.d[1], v17.d[0]
; GI-STOCK: mul v0.4s, v0.4s, v16.4s
; GI-STOCK: mla v0.4s, v6.4s, v7.4s
; GI-STOCK: tbl v6.16b, { v3.16b, v4.16b }, v5.16b
; GI-STOCK: tbl v5.16b, { v1.16b, v2.16b }, v5.16b
; GI-STOCK: mov b16, v6.b[2]
; GI-STOCK: fmov w8, s6
; GI-STOCK: mov b7, v6.b[1]
; GI-STOCK: mov b17, v6.b[3]
; GI-STOCK: fmov w10, s16
; GI-STOCK: uxtb w8, w8
; GI-STOCK: fmov w9, s7
; GI-STOCK: fmov w11, s17
; GI-STOCK: mov b16, v5.b[2]
; GI-STOCK: mov b17, v5.b[3]
; GI-STOCK: fmov s6, w8
; GI-STOCK: fmov w8, s5
; GI-STOCK: uxtb w10, w10
; GI-STOCK: uxtb w9, w9
; GI-STOCK: uxtb w11, w11
; GI-STOCK: fmov s7, w10
; GI-STOCK: fmov w10, s16
; GI-STOCK: sxtb w8, w8
; GI-STOCK: mov v6.h[1], w9
; GI-STOCK: sxtb w10, w10
; GI-STOCK: mov v7.h[1], w11
; GI-STOCK: fmov w11, s17
; GI-STOCK: ushll v6.4s, v6.4h, #0
; GI-STOCK: ushll v7.4s, v7.4h, #0
; GI-STOCK: mov v6.d[1], v7.d[0]
; GI-STOCK: mov b7, v5.b[1]
; GI-STOCK: fmov s5, w8
; GI-STOCK: sxtb w8, w11
; GI-STOCK: fmov w9, s7
; GI-STOCK: fmov s7, w10
; GI-STOCK: sxtb w9, w9
; GI-STOCK: mov v5.h[1], w9
; GI-STOCK: mov v7.h[1], w8
; GI-STOCK: adrp x8, .LCPI3_0
; GI-STOCK: sshll v5.4s, v5.4h, #0
; GI-STOCK: sshll v7.4s, v7.4h, #0
; GI-STOCK: mov v5.d[1], v7.d[0]
; GI-STOCK: mla v0.4s, v6.4s, v5.4s
; GI-STOCK: ldr q5, [x8, :lo12:.LCPI3_0]
; GI-STOCK: tbl v3.16b, { v3.16b, v4.16b }, v5.16b
; GI-STOCK: tbl v1.16b, { v1.16b, v2.16b }, v5.16b
; GI-STOCK: mov b4, v3.b[2]
; GI-STOCK: fmov w8, s3
; GI-STOCK: mov b2, v3.b[1]
; GI-STOCK: mov b5, v3.b[3]
; GI-STOCK: fmov w10, s4
; GI-STOCK: uxtb w8, w8
; GI-STOCK: fmov w9, s2
; GI-STOCK: fmov w11, s5
; GI-STOCK: mov b4, v1.b[2]
; GI-STOCK: mov b5, v1.b[3]
; GI-STOCK: fmov s2, w8
; GI-STOCK: uxtb w10, w10
; GI-STOCK: uxtb w9, w9
; GI-STOCK: uxtb w8, w11
; GI-STOCK: fmov w11, s5
; GI-STOCK: fmov s3, w10
; GI-STOCK: fmov w10, s4
; GI-STOCK: mov v2.h[1], w9
; GI-STOCK: sxtb w11, w11
; GI-STOCK: sxtb w10, w10
; GI-STOCK: mov v3.h[1], w8
; GI-STOCK: fmov w8, s1
; GI-STOCK: sxtb w8, w8
; GI-STOCK: ushll v2.4s, v2.4h, #0
; GI-STOCK: ushll v3.4s, v3.4h, #0
; GI-STOCK: mov v2.d[1], v3.d[0]
; GI-STOCK: mov b3, v1.b[1]
; GI-STOCK: fmov s1, w8
; GI-STOCK: fmov w9, s3
; GI-STOCK: fmov s3, w10
; GI-STOCK: sxtb w9, w9
; GI-STOCK: mov v1.h[1], w9
; GI-STOCK: mov v3.h[1], w11
; GI-STOCK: sshll v1.4s, v1.4h, #0
; GI-STOCK: sshll v3.4s, v3.4h, #0
; GI-STOCK: mov v1.d[1], v3.d[0]
; GI-STOCK: mla v0.4s, v2.4s, v1.4s
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}mixed_signs:
; GI-PLUGIN: movi v3.16b, #128
; GI-PLUGIN: movi v2.2d, #0000000000000000
; GI-PLUGIN: movi v4.2d, #0000000000000000
; GI-PLUGIN: eor v0.16b, v0.16b, v3.16b
; GI-PLUGIN: sdot v2.4s, v1.16b, v3.16b
; GI-PLUGIN: sdot v4.4s, v0.16b, v1.16b
; GI-PLUGIN: sub v0.4s, v4.4s, v2.4s
; GI-PLUGIN: ret
  %a0 = shufflevector <16 x i8> %a, <16 x i8> poison, <4 x i32> <i32 0, i32 4, i32 8, i32 12>
  %b0 = shufflevector <16 x i8> %b, <16 x i8> poison, <4 x i32> <i32 0, i32 4, i32 8, i32 12>
  %x0 = zext <4 x i8> %a0 to <4 x i32>
  %y0 = sext <4 x i8> %b0 to <4 x i32>
  %product0 = mul <4 x i32> %x0, %y0
  %a1 = shufflevector <16 x i8> %a, <16 x i8> poison, <4 x i32> <i32 1, i32 5, i32 9, i32 13>
  %b1 = shufflevector <16 x i8> %b, <16 x i8> poison, <4 x i32> <i32 1, i32 5, i32 9, i32 13>
  %x1 = zext <4 x i8> %a1 to <4 x i32>
  %y1 = sext <4 x i8> %b1 to <4 x i32>
  %product1 = mul <4 x i32> %x1, %y1
  %sum1 = add <4 x i32> %product0, %product1
  %a2 = shufflevector <16 x i8> %a, <16 x i8> poison, <4 x i32> <i32 2, i32 6, i32 10, i32 14>
  %b2 = shufflevector <16 x i8> %b, <16 x i8> poison, <4 x i32> <i32 2, i32 6, i32 10, i32 14>
  %x2 = zext <4 x i8> %a2 to <4 x i32>
  %y2 = sext <4 x i8> %b2 to <4 x i32>
  %product2 = mul <4 x i32> %x2, %y2
  %sum2 = add <4 x i32> %sum1, %product2
  %a3 = shufflevector <16 x i8> %a, <16 x i8> poison, <4 x i32> <i32 3, i32 7, i32 11, i32 15>
  %b3 = shufflevector <16 x i8> %b, <16 x i8> poison, <4 x i32> <i32 3, i32 7, i32 11, i32 15>
  %x3 = zext <4 x i8> %a3 to <4 x i32>
  %y3 = sext <4 x i8> %b3 to <4 x i32>
  %product3 = mul <4 x i32> %x3, %y3
  %sum3 = add <4 x i32> %sum2, %product3
  ret <4 x i32> %sum3
}

define <4 x i32> @distances(<16 x i8> noundef %a, <16 x i8> noundef %b) {
; DAG-STOCK-LABEL: {{^}}distances:
; DAG-STOCK: mov b3, v0.b[0]
; DAG-STOCK: mov b6, v1.b[0]
; DAG-STOCK: mov b2, v0.b[1]
; DAG-STOCK: mov b16, v1.b[1]
; DAG-STOCK: movi v4.2d, #0x0000ff000000ff
; DAG-STOCK: mov v3.b[2], v0.b[4]
; DAG-STOCK: mov v6.b[2], v1.b[4]
; DAG-STOCK: mov v2.b[2], v0.b[5]
; DAG-STOCK: mov v16.b[2], v1.b[5]
; DAG-STOCK: mov v3.b[4], v0.b[8]
; DAG-STOCK: mov v6.b[4], v1.b[8]
; DAG-STOCK: mov v2.b[4], v0.b[9]
; DAG-STOCK: mov v16.b[4], v1.b[9]
; DAG-STOCK: mov v3.b[6], v0.b[12]
; DAG-STOCK: mov v6.b[6], v1.b[12]
; DAG-STOCK: mov v2.b[6], v0.b[13]
; DAG-STOCK: mov v16.b[6], v1.b[13]
; DAG-STOCK: ushll v5.4s, v3.4h, #0
; DAG-STOCK: bic v3.4h, #255, lsl #8
; DAG-STOCK: ushll v7.4s, v6.4h, #0
; DAG-STOCK: bic v6.4h, #255, lsl #8
; DAG-STOCK: ushll v0.4s, v2.4h, #0
; DAG-STOCK: bic v2.4h, #255, lsl #8
; DAG-STOCK: ushll v1.4s, v16.4h, #0
; DAG-STOCK: bic v16.4h, #255, lsl #8
; DAG-STOCK: and v5.16b, v5.16b, v4.16b
; DAG-STOCK: and v7.16b, v7.16b, v4.16b
; DAG-STOCK: cmhi v3.4h, v3.4h, v6.4h
; DAG-STOCK: and v0.16b, v0.16b, v4.16b
; DAG-STOCK: and v1.16b, v1.16b, v4.16b
; DAG-STOCK: cmhi v2.4h, v2.4h, v16.4h
; DAG-STOCK: sshll v3.4s, v3.4h, #0
; DAG-STOCK: sub v4.4s, v5.4s, v7.4s
; DAG-STOCK: sub v5.4s, v7.4s, v5.4s
; DAG-STOCK: sshll v2.4s, v2.4h, #0
; DAG-STOCK: bsl v3.16b, v4.16b, v5.16b
; DAG-STOCK: sub v4.4s, v0.4s, v1.4s
; DAG-STOCK: sub v0.4s, v1.4s, v0.4s
; DAG-STOCK: bit v0.16b, v4.16b, v2.16b
; DAG-STOCK: add v0.4s, v3.4s, v0.4s
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}distances:
; DAG-PLUGIN: adrp x8, .LCPI4_0
; DAG-PLUGIN: uabd v1.16b, v0.16b, v1.16b
; DAG-PLUGIN: movi v0.2d, #0000000000000000
; DAG-PLUGIN: ldr q2, [x8, :lo12:.LCPI4_0]
; DAG-PLUGIN: udot v0.4s, v1.16b, v2.16b
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}distances:
; GI-STOCK: adrp x8, .LCPI4_1
; GI-STOCK: mov v2.16b, v1.16b
; GI-STOCK: ldr q4, [x8, :lo12:.LCPI4_1]
; GI-STOCK: adrp x8, .LCPI4_0
; GI-STOCK: ldr q6, [x8, :lo12:.LCPI4_0]
; GI-STOCK: tbl v5.16b, { v0.16b, v1.16b }, v4.16b
; GI-STOCK: tbl v4.16b, { v2.16b, v3.16b }, v4.16b
; GI-STOCK: tbl v1.16b, { v0.16b, v1.16b }, v6.16b
; GI-STOCK: tbl v0.16b, { v2.16b, v3.16b }, v6.16b
; GI-STOCK: mov v2.b[0], v5.b[0]
; GI-STOCK: mov v3.b[0], v4.b[0]
; GI-STOCK: mov v6.b[0], v1.b[0]
; GI-STOCK: mov v2.b[1], v5.b[1]
; GI-STOCK: mov v3.b[1], v4.b[1]
; GI-STOCK: mov v6.b[1], v1.b[1]
; GI-STOCK: mov v2.b[2], v5.b[2]
; GI-STOCK: mov v3.b[2], v4.b[2]
; GI-STOCK: mov v6.b[2], v1.b[2]
; GI-STOCK: mov v2.b[3], v5.b[3]
; GI-STOCK: mov v3.b[3], v4.b[3]
; GI-STOCK: mov v6.b[3], v1.b[3]
; GI-STOCK: cmhi v2.8b, v2.8b, v3.8b
; GI-STOCK: mov v3.b[0], v0.b[0]
; GI-STOCK: mov v3.b[1], v0.b[1]
; GI-STOCK: umov w8, v2.b[0]
; GI-STOCK: umov w9, v2.b[1]
; GI-STOCK: umov w10, v2.b[2]
; GI-STOCK: umov w11, v2.b[3]
; GI-STOCK: mov v3.b[2], v0.b[2]
; GI-STOCK: mov v3.b[3], v0.b[3]
; GI-STOCK: cmhi v3.8b, v6.8b, v3.8b
; GI-STOCK: mov v6.b[0], v5.b[0]
; GI-STOCK: mov v6.b[1], v5.b[1]
; GI-STOCK: mov v6.b[2], v5.b[2]
; GI-STOCK: mov v6.b[3], v5.b[3]
; GI-STOCK: mov v5.b[0], v4.b[0]
; GI-STOCK: mov v5.b[1], v4.b[1]
; GI-STOCK: mov v5.b[2], v4.b[2]
; GI-STOCK: mov v5.b[3], v4.b[3]
; GI-STOCK: mov v4.b[0], v1.b[0]
; GI-STOCK: mov v4.b[1], v1.b[1]
; GI-STOCK: ushll v5.8h, v5.8b, #0
; GI-STOCK: mov v4.b[2], v1.b[2]
; GI-STOCK: mov v4.b[3], v1.b[3]
; GI-STOCK: mov v1.b[0], v0.b[0]
; GI-STOCK: mov v1.b[1], v0.b[1]
; GI-STOCK: ushll v4.8h, v4.8b, #0
; GI-STOCK: mov v1.b[2], v0.b[2]
; GI-STOCK: mov v1.b[3], v0.b[3]
; GI-STOCK: ushll v0.8h, v6.8b, #0
; GI-STOCK: sub v6.4h, v0.4h, v5.4h
; GI-STOCK: ushll v1.8h, v1.8b, #0
; GI-STOCK: sub v0.4h, v5.4h, v0.4h
; GI-STOCK: sshll v5.4s, v6.4h, #0
; GI-STOCK: fmov s6, w8
; GI-STOCK: umov w8, v3.b[0]
; GI-STOCK: sub v2.4h, v4.4h, v1.4h
; GI-STOCK: sub v1.4h, v1.4h, v4.4h
; GI-STOCK: sshll v0.4s, v0.4h, #0
; GI-STOCK: fmov s4, w8
; GI-STOCK: umov w8, v3.b[2]
; GI-STOCK: sshll v2.4s, v2.4h, #0
; GI-STOCK: sshll v1.4s, v1.4h, #0
; GI-STOCK: mov v6.s[1], w9
; GI-STOCK: umov w9, v3.b[1]
; GI-STOCK: mov v4.s[1], w9
; GI-STOCK: mov v6.s[2], w10
; GI-STOCK: mov v4.s[2], w8
; GI-STOCK: umov w8, v3.b[3]
; GI-STOCK: mov v6.s[3], w11
; GI-STOCK: shl v6.4s, v6.4s, #31
; GI-STOCK: mov v4.s[3], w8
; GI-STOCK: shl v3.4s, v4.4s, #31
; GI-STOCK: cmlt v6.4s, v6.4s, #0
; GI-STOCK: cmlt v3.4s, v3.4s, #0
; GI-STOCK: bit v0.16b, v5.16b, v6.16b
; GI-STOCK: bit v1.16b, v2.16b, v3.16b
; GI-STOCK: add v0.4s, v0.4s, v1.4s
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}distances:
; GI-PLUGIN: adrp x8, .LCPI4_0
; GI-PLUGIN: umax v3.16b, v0.16b, v1.16b
; GI-PLUGIN: umin v0.16b, v0.16b, v1.16b
; GI-PLUGIN: ldr q1, [x8, :lo12:.LCPI4_0]
; GI-PLUGIN: movi v2.2d, #0000000000000000
; GI-PLUGIN: sub v0.16b, v3.16b, v0.16b
; GI-PLUGIN: udot v2.4s, v0.16b, v1.16b
; GI-PLUGIN: mov v0.16b, v2.16b
; GI-PLUGIN: ret
  %a0 = shufflevector <16 x i8> %a, <16 x i8> poison, <4 x i32> <i32 0, i32 4, i32 8, i32 12>
  %a0.wide = zext <4 x i8> %a0 to <4 x i32>
  %a1 = shufflevector <16 x i8> %a, <16 x i8> poison, <4 x i32> <i32 1, i32 5, i32 9, i32 13>
  %a1.wide = zext <4 x i8> %a1 to <4 x i32>
  %b0 = shufflevector <16 x i8> %b, <16 x i8> poison, <4 x i32> <i32 0, i32 4, i32 8, i32 12>
  %b0.wide = zext <4 x i8> %b0 to <4 x i32>
  %b1 = shufflevector <16 x i8> %b, <16 x i8> poison, <4 x i32> <i32 1, i32 5, i32 9, i32 13>
  %b1.wide = zext <4 x i8> %b1 to <4 x i32>
  %above0 = icmp ugt <4 x i8> %a0, %b0
  %up0 = sub <4 x i32> %a0.wide, %b0.wide
  %down0 = sub <4 x i32> %b0.wide, %a0.wide
  %distance0 = select <4 x i1> %above0, <4 x i32> %up0, <4 x i32> %down0
  %above1 = icmp ugt <4 x i8> %a1, %b1
  %up1 = sub <4 x i32> %a1.wide, %b1.wide
  %down1 = sub <4 x i32> %b1.wide, %a1.wide
  %distance1 = select <4 x i1> %above1, <4 x i32> %up1, <4 x i32> %down1
  %sum0 = add <4 x i32> %distance0, %distance1
  ret <4 x i32> %sum0
}

define <8 x i32> @products_of_pairs(<16 x i8> noundef %a, <16 x i8> noundef %b) {
; DAG-STOCK-LABEL: {{^}}products_of_pairs:
; DAG-STOCK: xtn v2.8b, v0.8h
; DAG-STOCK: uzp2 v0.16b, v0.16b, v0.16b
; DAG-STOCK: xtn v3.8b, v1.8h
; DAG-STOCK: uzp2 v1.16b, v1.16b, v0.16b
; DAG-STOCK: smull v2.8h, v2.8b, v3.8b
; DAG-STOCK: smull v0.8h, v0.8b, v1.8b
; DAG-STOCK: saddl2 v1.4s, v2.8h, v0.8h
; DAG-STOCK: saddl v0.4s, v2.4h, v0.4h
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}products_of_pairs:
; DAG-PLUGIN: smull2 v2.8h, v0.16b, v1.16b
; DAG-PLUGIN: saddlp v2.4s, v2.8h
; DAG-PLUGIN: smull v0.8h, v0.8b, v1.8b
; DAG-PLUGIN: saddlp v0.4s, v0.8h
; DAG-PLUGIN: mov v1.16b, v2.16b
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}products_of_pairs:
; GI-STOCK: uzp1 v2.16b, v0.16b, v0.16b
; GI-STOCK: uzp2 v0.16b, v0.16b, v0.16b
; GI-STOCK: uzp1 v3.16b, v1.16b, v0.16b
; GI-STOCK: uzp2 v1.16b, v1.16b, v0.16b
; GI-STOCK: smull v2.8h, v2.8b, v3.8b
; GI-STOCK: smull v1.8h, v0.8b, v1.8b
; GI-STOCK: saddl v0.4s, v2.4h, v1.4h
; GI-STOCK: saddl2 v1.4s, v2.8h, v1.8h
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}products_of_pairs:
; GI-PLUGIN: smull v2.8h, v0.8b, v1.8b
; GI-PLUGIN: smull2 v1.8h, v0.16b, v1.16b
; GI-PLUGIN: saddlp v0.4s, v2.8h
; GI-PLUGIN: saddlp v1.4s, v1.8h
; GI-PLUGIN: ret
  %a0 = shufflevector <16 x i8> %a, <16 x i8> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %a0.wide = sext <8 x i8> %a0 to <8 x i32>
  %a1 = shufflevector <16 x i8> %a, <16 x i8> poison, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %a1.wide = sext <8 x i8> %a1 to <8 x i32>
  %b0 = shufflevector <16 x i8> %b, <16 x i8> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %b0.wide = sext <8 x i8> %b0 to <8 x i32>
  %b1 = shufflevector <16 x i8> %b, <16 x i8> poison, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %b1.wide = sext <8 x i8> %b1 to <8 x i32>
  %first = mul <8 x i32> %a0.wide, %b0.wide
  %second = mul <8 x i32> %a1.wide, %b1.wide
  %sum0 = add <8 x i32> %first, %second
  ret <8 x i32> %sum0
}

define <4 x i32> @negative_weight(<16 x i8> noundef %v) {
; DAG-STOCK-LABEL: {{^}}negative_weight:
; DAG-STOCK: mov b1, v0.b[0]
; DAG-STOCK: mov b3, v0.b[1]
; DAG-STOCK: movi v2.2d, #0x0000ff000000ff
; DAG-STOCK: mov v1.b[2], v0.b[4]
; DAG-STOCK: mov v3.b[2], v0.b[5]
; DAG-STOCK: mov v1.b[4], v0.b[8]
; DAG-STOCK: mov v3.b[4], v0.b[9]
; DAG-STOCK: mov v1.b[6], v0.b[12]
; DAG-STOCK: mov v3.b[6], v0.b[13]
; DAG-STOCK: ushll v1.4s, v1.4h, #0
; DAG-STOCK: ushll v0.4s, v3.4h, #0
; DAG-STOCK: and v1.16b, v1.16b, v2.16b
; DAG-STOCK: and v0.16b, v0.16b, v2.16b
; DAG-STOCK: xtn v1.4h, v1.4s
; DAG-STOCK: xtn v2.4h, v0.4s
; DAG-STOCK: movi v0.4h, #112
; DAG-STOCK: umull v0.4s, v1.4h, v0.4h
; DAG-STOCK: mvni v1.4h, #93
; DAG-STOCK: smlal v0.4s, v2.4h, v1.4h
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}negative_weight:
; DAG-PLUGIN: adrp x8, .LCPI6_0
; DAG-PLUGIN: movi v1.16b, #128
; DAG-PLUGIN: eor v1.16b, v0.16b, v1.16b
; DAG-PLUGIN: ldr q2, [x8, :lo12:.LCPI6_0]
; DAG-PLUGIN: movi v0.4s, #9, lsl #8
; DAG-PLUGIN: sdot v0.4s, v1.16b, v2.16b
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}negative_weight:
; GI-STOCK: adrp x8, .LCPI6_1
; GI-STOCK: mvni v3.4s, #93
; GI-STOCK: movi v2.4s, #112
; GI-STOCK: ldr q4, [x8, :lo12:.LCPI6_1]
; GI-STOCK: tbl v4.16b, { v0.16b, v1.16b }, v4.16b
; GI-STOCK: mov b6, v4.b[2]
; GI-STOCK: mov b5, v4.b[1]
; GI-STOCK: mov b7, v4.b[3]
; GI-STOCK: fmov w8, s4
; GI-STOCK: fmov w10, s6
; GI-STOCK: uxtb w8, w8
; GI-STOCK: fmov w9, s5
; GI-STOCK: fmov w11, s7
; GI-STOCK: fmov s4, w8
; GI-STOCK: uxtb w10, w10
; GI-STOCK: uxtb w8, w11
; GI-STOCK: uxtb w9, w9
; GI-STOCK: fmov s5, w10
; GI-STOCK: mov v4.h[1], w9
; GI-STOCK: mov v5.h[1], w8
; GI-STOCK: adrp x8, .LCPI6_0
; GI-STOCK: ldr q6, [x8, :lo12:.LCPI6_0]
; GI-STOCK: ushll v4.4s, v4.4h, #0
; GI-STOCK: ushll v5.4s, v5.4h, #0
; GI-STOCK: tbl v0.16b, { v0.16b, v1.16b }, v6.16b
; GI-STOCK: mov v4.d[1], v5.d[0]
; GI-STOCK: mov b5, v0.b[2]
; GI-STOCK: fmov w8, s0
; GI-STOCK: mov b1, v0.b[1]
; GI-STOCK: mov b6, v0.b[3]
; GI-STOCK: fmov w10, s5
; GI-STOCK: uxtb w8, w8
; GI-STOCK: fmov w9, s1
; GI-STOCK: fmov w11, s6
; GI-STOCK: fmov s0, w8
; GI-STOCK: uxtb w10, w10
; GI-STOCK: uxtb w9, w9
; GI-STOCK: uxtb w8, w11
; GI-STOCK: fmov s1, w10
; GI-STOCK: mov v0.h[1], w9
; GI-STOCK: mov v1.h[1], w8
; GI-STOCK: ushll v0.4s, v0.4h, #0
; GI-STOCK: ushll v1.4s, v1.4h, #0
; GI-STOCK: mov v0.d[1], v1.d[0]
; GI-STOCK: mul v0.4s, v0.4s, v3.4s
; GI-STOCK: mla v0.4s, v4.4s, v2.4s
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}negative_weight:
; GI-PLUGIN: movi v2.16b, #128
; GI-PLUGIN: adrp x8, .LCPI6_0
; GI-PLUGIN: movi v1.2d, #0000000000000000
; GI-PLUGIN: eor v0.16b, v0.16b, v2.16b
; GI-PLUGIN: ldr q2, [x8, :lo12:.LCPI6_0]
; GI-PLUGIN: sdot v1.4s, v0.16b, v2.16b
; GI-PLUGIN: movi v0.4s, #9, lsl #8
; GI-PLUGIN: add v0.4s, v1.4s, v0.4s
; GI-PLUGIN: ret
  %v0 = shufflevector <16 x i8> %v, <16 x i8> poison, <4 x i32> <i32 0, i32 4, i32 8, i32 12>
  %v0.wide = zext <4 x i8> %v0 to <4 x i32>
  %v1 = shufflevector <16 x i8> %v, <16 x i8> poison, <4 x i32> <i32 1, i32 5, i32 9, i32 13>
  %v1.wide = zext <4 x i8> %v1 to <4 x i32>
  %first = mul <4 x i32> %v0.wide, splat (i32 112)
  %second = mul <4 x i32> %v1.wide, splat (i32 -94)
  %sum0 = add <4 x i32> %first, %second
  ret <4 x i32> %sum0
}
