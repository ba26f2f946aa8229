; Arithmetic in int goes back to the narrowest lanes that hold its values.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-n1 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=aarch64 -mcpu=neoverse-n1 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-n1 -global-isel -global-isel-abort=0 < %s | FileCheck %s --check-prefixes=ALL,GI,GI-STOCK
; RUN: %llc -mtriple=aarch64 -mcpu=neoverse-n1 -global-isel -global-isel-abort=0 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,GI,GI-PLUGIN

define <16 x i16> @two_results_share_steps(<32 x i8> noundef %v, ptr %out) {
; DAG-STOCK-LABEL: {{^}}two_results_share_steps:
; DAG-STOCK: ushr v2.8h, v0.8h, #8
; DAG-STOCK: bic v0.8h, #255, lsl #8
; DAG-STOCK: movi v16.8h, #127
; DAG-STOCK: ushr v4.8h, v1.8h, #8
; DAG-STOCK: bic v1.8h, #255, lsl #8
; DAG-STOCK: sub v1.8h, v1.8h, v4.8h
; DAG-STOCK: sub v6.8h, v0.8h, v2.8h
; DAG-STOCK: movi v0.4h, #127
; DAG-STOCK: ushll v3.4s, v2.4h, #0
; DAG-STOCK: ushll v5.4s, v4.4h, #0
; DAG-STOCK: smull v7.4s, v6.4h, v0.4h
; DAG-STOCK: smull v0.4s, v1.4h, v0.4h
; DAG-STOCK: smull2 v17.4s, v1.8h, v16.8h
; DAG-STOCK: smull2 v16.4s, v6.8h, v16.8h
; DAG-STOCK: ushr v16.4s, v16.4s, #1
; DAG-STOCK: ushr v17.4s, v17.4s, #1
; DAG-STOCK: usra v5.4s, v0.4s, #1
; DAG-STOCK: usra v3.4s, v7.4s, #1
; DAG-STOCK: uaddw2 v4.4s, v17.4s, v4.8h
; DAG-STOCK: uaddw2 v0.4s, v16.4s, v2.8h
; DAG-STOCK: uzp1 v0.8h, v3.8h, v0.8h
; DAG-STOCK: stp q6, q1, [x0]
; DAG-STOCK: uzp1 v1.8h, v5.8h, v4.8h
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}two_results_share_steps:
; DAG-PLUGIN: mov v4.16b, v0.16b
; DAG-PLUGIN: ushr v2.8h, v0.8h, #8
; DAG-PLUGIN: mov v5.16b, v1.16b
; DAG-PLUGIN: movi v3.8h, #127
; DAG-PLUGIN: bic v4.8h, #255, lsl #8
; DAG-PLUGIN: bic v5.8h, #255, lsl #8
; DAG-PLUGIN: sub v4.8h, v4.8h, v2.8h
; DAG-PLUGIN: ushr v2.8h, v1.8h, #8
; DAG-PLUGIN: sub v5.8h, v5.8h, v2.8h
; DAG-PLUGIN: mul v2.8h, v4.8h, v3.8h
; DAG-PLUGIN: sshr v2.8h, v2.8h, #1
; DAG-PLUGIN: mul v3.8h, v5.8h, v3.8h
; DAG-PLUGIN: sshr v3.8h, v3.8h, #1
; DAG-PLUGIN: usra v2.8h, v0.8h, #8
; DAG-PLUGIN: usra v3.8h, v1.8h, #8
; DAG-PLUGIN: mov v0.16b, v2.16b
; DAG-PLUGIN: stp q4, q5, [x0]
; DAG-PLUGIN: mov v1.16b, v3.16b
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}two_results_share_steps:
; GI-STOCK: uzp1 v2.16b, v0.16b, v1.16b
; GI-STOCK: uzp2 v0.16b, v0.16b, v1.16b
; GI-STOCK: movi v16.4h, #127
; GI-STOCK: ushll v1.8h, v0.8b, #0
; GI-STOCK: ushll2 v4.8h, v0.16b, #0
; GI-STOCK: usubl v6.8h, v2.8b, v0.8b
; GI-STOCK: usubl2 v0.8h, v2.16b, v0.16b
; GI-STOCK: mov d2, v6.d[1]
; GI-STOCK: mov d7, v0.d[1]
; GI-STOCK: smull v17.4s, v6.4h, v16.4h
; GI-STOCK: smull v19.4s, v0.4h, v16.4h
; GI-STOCK: ushll v3.4s, v1.4h, #0
; GI-STOCK: ushll v5.4s, v4.4h, #0
; GI-STOCK: smull v18.4s, v2.4h, v16.4h
; GI-STOCK: smull v16.4s, v7.4h, v16.4h
; GI-STOCK: mov v6.d[1], v2.d[0]
; GI-STOCK: mov v0.d[1], v7.d[0]
; GI-STOCK: usra v3.4s, v17.4s, #1
; GI-STOCK: usra v5.4s, v19.4s, #1
; GI-STOCK: ushr v18.4s, v18.4s, #1
; GI-STOCK: ushr v16.4s, v16.4s, #1
; GI-STOCK: stp q6, q0, [x0]
; GI-STOCK: uaddw2 v1.4s, v18.4s, v1.8h
; GI-STOCK: uaddw2 v2.4s, v16.4s, v4.8h
; GI-STOCK: uzp1 v0.8h, v3.8h, v1.8h
; GI-STOCK: uzp1 v1.8h, v5.8h, v2.8h
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}two_results_share_steps:
; GI-PLUGIN: uzp1 v2.16b, v0.16b, v1.16b
; GI-PLUGIN: uzp2 v1.16b, v0.16b, v1.16b
; GI-PLUGIN: movi v4.8h, #127
; GI-PLUGIN: usubl v3.8h, v2.8b, v1.8b
; GI-PLUGIN: usubl2 v2.8h, v2.16b, v1.16b
; GI-PLUGIN: ushll v0.8h, v1.8b, #0
; GI-PLUGIN: mul v5.8h, v3.8h, v4.8h
; GI-PLUGIN: ssra v0.8h, v5.8h, #1
; GI-PLUGIN: mul v4.8h, v2.8h, v4.8h
; GI-PLUGIN: stp q3, q2, [x0]
; GI-PLUGIN: sshr v3.8h, v4.8h, #1
; GI-PLUGIN: uaddw2 v1.8h, v3.8h, v1.16b
; GI-PLUGIN: ret
  %f0 = shufflevector <32 x i8> %v, <32 x i8> poison, <16 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14, i32 16, i32 18, i32 20, i32 22, i32 24, i32 26, i32 28, i32 30>
  %f1 = shufflevector <32 x i8> %v, <32 x i8> poison, <16 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15, i32 17, i32 19, i32 21, i32 23, i32 25, i32 27, i32 29, i32 31>
  %a = zext <16 x i8> %f0 to <16 x i32>
  %b = zext <16 x i8> %f1 to <16 x i32>
  %difference = sub <16 x i32> %a, %b
  %scaled = mul <16 x i32> %difference, splat (i32 127)
  %half = lshr <16 x i32> %scaled, splat (i32 1)
  %mean = add <16 x i32> %half, %b
  %x = trunc <16 x i32> %mean to <16 x i16>
  %y = trunc <16 x i32> %difference to <16 x i16>
  store <16 x i16> %y, ptr %out, align 1
  ret <16 x i16> %x
}

define <8 x i16> @blend_fits_16_bits(<32 x i8> noundef %v) {
; DAG-STOCK-LABEL: {{^}}blend_fits_16_bits:
; DAG-STOCK: uzp1 v2.8h, v0.8h, v1.8h
; DAG-STOCK: uzp2 v0.8h, v0.8h, v1.8h
; DAG-STOCK: mov w8, #258
; DAG-STOCK: ushr v1.4s, v1.4s, #24
; DAG-STOCK: movi v5.2d, #0x0000ff000000ff
; DAG-STOCK: movk w8, #257, lsl #16
; DAG-STOCK: ushr v3.8h, v2.8h, #8
; DAG-STOCK: ushr v0.8h, v0.8h, #8
; DAG-STOCK: bic v2.8h, #255, lsl #8
; DAG-STOCK: eor v1.16b, v1.16b, v5.16b
; DAG-STOCK: ushll v4.4s, v0.4h, #0
; DAG-STOCK: eor v4.16b, v4.16b, v5.16b
; DAG-STOCK: mul v0.8h, v2.8h, v0.8h
; DAG-STOCK: uzp1 v1.8h, v4.8h, v1.8h
; DAG-STOCK: ushll2 v2.4s, v0.8h, #0
; DAG-STOCK: ushll v0.4s, v0.4h, #0
; DAG-STOCK: umlal2 v2.4s, v3.8h, v1.8h
; DAG-STOCK: umlal v0.4s, v3.4h, v1.4h
; DAG-STOCK: dup v1.4s, w8
; DAG-STOCK: umull2 v3.2d, v2.4s, v1.4s
; DAG-STOCK: umull v2.2d, v2.2s, v1.2s
; DAG-STOCK: uzp2 v2.4s, v2.4s, v3.4s
; DAG-STOCK: umull2 v3.2d, v0.4s, v1.4s
; DAG-STOCK: umull v0.2d, v0.2s, v1.2s
; DAG-STOCK: uzp2 v0.4s, v0.4s, v3.4s
; DAG-STOCK: uzp1 v0.8h, v0.8h, v2.8h
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}blend_fits_16_bits:
; DAG-PLUGIN: uzp2 v2.8h, v0.8h, v1.8h
; DAG-PLUGIN: uzp1 v0.8h, v0.8h, v1.8h
; DAG-PLUGIN: movi v1.2d, #0xff00ff00ff00ff
; DAG-PLUGIN: ushr v2.8h, v2.8h, #8
; DAG-PLUGIN: ushr v3.8h, v0.8h, #8
; DAG-PLUGIN: bic v0.8h, #255, lsl #8
; DAG-PLUGIN: eor v1.16b, v2.16b, v1.16b
; DAG-PLUGIN: mul v1.8h, v3.8h, v1.8h
; DAG-PLUGIN: mla v1.8h, v0.8h, v2.8h
; DAG-PLUGIN: movi v0.8h, #129
; DAG-PLUGIN: fneg v0.8h, v0.8h
; DAG-PLUGIN: umull2 v2.4s, v1.8h, v0.8h
; DAG-PLUGIN: umull v0.4s, v1.4h, v0.4h
; DAG-PLUGIN: uzp2 v0.8h, v0.8h, v2.8h
; DAG-PLUGIN: ushr v0.8h, v0.8h, #7
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}blend_fits_16_bits:
; GI-STOCK: adrp x8, .LCPI1_3
; GI-STOCK: movi v2.2d, #0x0000ff000000ff
; GI-STOCK: ldr q3, [x8, :lo12:.LCPI1_3]
; GI-STOCK: adrp x8, .LCPI1_2
; GI-STOCK: ldr q4, [x8, :lo12:.LCPI1_2]
; GI-STOCK: adrp x8, .LCPI1_1
; GI-STOCK: ldr q5, [x8, :lo12:.LCPI1_1]
; GI-STOCK: adrp x8, .LCPI1_0
; GI-STOCK: tbl v3.16b, { v0.16b, v1.16b }, v3.16b
; GI-STOCK: tbl v4.16b, { v0.16b, v1.16b }, v4.16b
; GI-STOCK: tbl v0.16b, { v0.16b, v1.16b }, v5.16b
; GI-STOCK: ushll v1.8h, v4.8b, #0
; GI-STOCK: ushll v5.8h, v0.8b, #0
; GI-STOCK: umull v0.8h, v3.8b, v0.8b
; GI-STOCK: mov d4, v1.d[1]
; GI-STOCK: ushll v6.4s, v5.4h, #0
; GI-STOCK: ushll2 v5.4s, v5.8h, #0
; GI-STOCK: eor v6.16b, v6.16b, v2.16b
; GI-STOCK: eor v2.16b, v5.16b, v2.16b
; GI-STOCK: xtn v3.4h, v6.4s
; GI-STOCK: xtn v2.4h, v2.4s
; GI-STOCK: umull v1.4s, v1.4h, v3.4h
; GI-STOCK: umull v2.4s, v4.4h, v2.4h
; GI-STOCK: uaddw v1.4s, v1.4s, v0.4h
; GI-STOCK: uaddw2 v0.4s, v2.4s, v0.8h
; GI-STOCK: mov d3, v1.d[1]
; GI-STOCK: ldr d2, [x8, :lo12:.LCPI1_0]
; GI-STOCK: mov d4, v0.d[1]
; GI-STOCK: umull v1.2d, v1.2s, v2.2s
; GI-STOCK: umull v3.2d, v3.2s, v2.2s
; GI-STOCK: umull v0.2d, v0.2s, v2.2s
; GI-STOCK: umull v2.2d, v4.2s, v2.2s
; GI-STOCK: uzp2 v1.4s, v1.4s, v3.4s
; GI-STOCK: uzp2 v0.4s, v0.4s, v2.4s
; GI-STOCK: uzp1 v0.8h, v1.8h, v0.8h
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}blend_fits_16_bits:
; GI-PLUGIN: uzp1 v2.8h, v0.8h, v1.8h
; GI-PLUGIN: uzp2 v0.8h, v0.8h, v1.8h
; GI-PLUGIN: movi v3.2d, #0xff00ff00ff00ff
; GI-PLUGIN: ushr v0.8h, v0.8h, #8
; GI-PLUGIN: and v4.16b, v2.16b, v3.16b
; GI-PLUGIN: ushr v1.8h, v2.8h, #8
; GI-PLUGIN: eor v2.16b, v0.16b, v3.16b
; GI-PLUGIN: mul v1.8h, v1.8h, v2.8h
; GI-PLUGIN: mla v1.8h, v4.8h, v0.8h
; GI-PLUGIN: movi v0.8h, #129
; GI-PLUGIN: fneg v0.8h, v0.8h
; GI-PLUGIN: umull2 v2.4s, v1.8h, v0.8h
; GI-PLUGIN: umull v0.4s, v1.4h, v0.4h
; GI-PLUGIN: uzp2 v0.8h, v0.8h, v2.8h
; GI-PLUGIN: ushr v0.8h, v0.8h, #7
; GI-PLUGIN: ret
  %f0 = shufflevector <32 x i8> %v, <32 x i8> poison, <8 x i32> <i32 0, i32 4, i32 8, i32 12, i32 16, i32 20, i32 24, i32 28>
  %f1 = shufflevector <32 x i8> %v, <32 x i8> poison, <8 x i32> <i32 1, i32 5, i32 9, i32 13, i32 17, i32 21, i32 25, i32 29>
  %f3 = shufflevector <32 x i8> %v, <32 x i8> poison, <8 x i32> <i32 3, i32 7, i32 11, i32 15, i32 19, i32 23, i32 27, i32 31>
  %a = zext <8 x i8> %f0 to <8 x i32>
  %b = zext <8 x i8> %f1 to <8 x i32>
  %share = zext <8 x i8> %f3 to <8 x i32>
  %rest = xor <8 x i32> %share, splat (i32 255)
  %front = mul <8 x i32> %a, %share
  %back = mul <8 x i32> %b, %rest
  %sum = add <8 x i32> %front, %back
  %mixed = udiv <8 x i32> %sum, splat (i32 255)
  %r = trunc <8 x i32> %mixed to <8 x i16>
  ret <8 x i16> %r
}

define <8 x i16> @middle_of_three(<16 x i16> noundef %v, <8 x i16> noundef %w) {
; DAG-STOCK-LABEL: {{^}}middle_of_three:
; DAG-STOCK: uzp1 v3.8h, v0.8h, v1.8h
; DAG-STOCK: uzp2 v0.8h, v0.8h, v1.8h
; DAG-STOCK: sshll2 v5.4s, v2.8h, #0
; DAG-STOCK: sshll v2.4s, v2.4h, #0
; DAG-STOCK: sshll2 v1.4s, v3.8h, #0
; DAG-STOCK: sshll v3.4s, v3.4h, #0
; DAG-STOCK: sshll2 v4.4s, v0.8h, #0
; DAG-STOCK: smin v7.4s, v1.4s, v4.4s
; DAG-STOCK: smax v1.4s, v1.4s, v4.4s
; DAG-STOCK: smin v1.4s, v1.4s, v5.4s
; DAG-STOCK: sshll v0.4s, v0.4h, #0
; DAG-STOCK: smin v6.4s, v3.4s, v0.4s
; DAG-STOCK: smax v0.4s, v3.4s, v0.4s
; DAG-STOCK: smin v0.4s, v0.4s, v2.4s
; DAG-STOCK: smax v1.4s, v7.4s, v1.4s
; DAG-STOCK: smax v0.4s, v6.4s, v0.4s
; DAG-STOCK: uzp1 v0.8h, v0.8h, v1.8h
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}middle_of_three:
; DAG-PLUGIN: uzp1 v3.8h, v0.8h, v1.8h
; DAG-PLUGIN: uzp2 v0.8h, v0.8h, v1.8h
; DAG-PLUGIN: smin v1.8h, v3.8h, v0.8h
; DAG-PLUGIN: smax v0.8h, v3.8h, v0.8h
; DAG-PLUGIN: smin v0.8h, v0.8h, v2.8h
; DAG-PLUGIN: smax v0.8h, v1.8h, v0.8h
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}middle_of_three:
; GI-STOCK: uzp1 v3.8h, v0.8h, v1.8h
; GI-STOCK: uzp2 v0.8h, v0.8h, v1.8h
; GI-STOCK: sshll v5.4s, v2.4h, #0
; GI-STOCK: sshll2 v2.4s, v2.8h, #0
; GI-STOCK: sshll v1.4s, v3.4h, #0
; GI-STOCK: sshll2 v3.4s, v3.8h, #0
; GI-STOCK: sshll v4.4s, v0.4h, #0
; GI-STOCK: smin v6.4s, v1.4s, v4.4s
; GI-STOCK: smax v1.4s, v1.4s, v4.4s
; GI-STOCK: smin v1.4s, v1.4s, v5.4s
; GI-STOCK: sshll2 v0.4s, v0.8h, #0
; GI-STOCK: smin v7.4s, v3.4s, v0.4s
; GI-STOCK: smax v0.4s, v3.4s, v0.4s
; GI-STOCK: smin v0.4s, v0.4s, v2.4s
; GI-STOCK: smax v1.4s, v6.4s, v1.4s
; GI-STOCK: smax v0.4s, v7.4s, v0.4s
; GI-STOCK: uzp1 v0.8h, v1.8h, v0.8h
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}middle_of_three:
; GI-PLUGIN: uzp1 v3.8h, v0.8h, v1.8h
; GI-PLUGIN: uzp2 v0.8h, v0.8h, v1.8h
; GI-PLUGIN: smin v1.8h, v3.8h, v0.8h
; GI-PLUGIN: smax v0.8h, v3.8h, v0.8h
; GI-PLUGIN: smin v0.8h, v0.8h, v2.8h
; GI-PLUGIN: smax v0.8h, v1.8h, v0.8h
; GI-PLUGIN: ret
  %f0 = shufflevector <16 x i16> %v, <16 x i16> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %f1 = shufflevector <16 x i16> %v, <16 x i16> poison, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %a = sext <8 x i16> %f0 to <8 x i32>
  %b = sext <8 x i16> %f1 to <8 x i32>
  %c = sext <8 x i16> %w to <8 x i32>
  %low = call <8 x i32> @llvm.smin(<8 x i32> %a, <8 x i32> %b)
  %high = call <8 x i32> @llvm.smax(<8 x i32> %a, <8 x i32> %b)
  %capped = call <8 x i32> @llvm.smin(<8 x i32> %high, <8 x i32> %c)
  %middle = call <8 x i32> @llvm.smax(<8 x i32> %low, <8 x i32> %capped)
  %r = trunc <8 x i32> %middle to <8 x i16>
  ret <8 x i16> %r
}
