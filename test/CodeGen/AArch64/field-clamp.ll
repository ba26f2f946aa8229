; Clamps that C spells with a comparison.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-n1 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=aarch64 -mcpu=neoverse-n1 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-n1 -global-isel -global-isel-abort=0 < %s | FileCheck %s --check-prefixes=ALL,GI,GI-STOCK
; RUN: %llc -mtriple=aarch64 -mcpu=neoverse-n1 -global-isel -global-isel-abort=0 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,GI,GI-PLUGIN

define <8 x i8> @early_return(<16 x i32> %pairs) {
; DAG-STOCK-LABEL: {{^}}early_return:
; DAG-STOCK: uzp1 v0.4s, v0.4s, v1.4s
; DAG-STOCK: uzp1 v1.4s, v2.4s, v3.4s
; DAG-STOCK: cmlt v2.4s, v1.4s, #0
; DAG-STOCK: cmlt v3.4s, v0.4s, #0
; DAG-STOCK: uzp1 v2.8h, v3.8h, v2.8h
; DAG-STOCK: movi v3.2d, #0x0000ff000000ff
; DAG-STOCK: umin v1.4s, v1.4s, v3.4s
; DAG-STOCK: umin v0.4s, v0.4s, v3.4s
; DAG-STOCK: xtn v2.8b, v2.8h
; DAG-STOCK: uzp1 v0.8h, v0.8h, v1.8h
; DAG-STOCK: xtn v0.8b, v0.8h
; DAG-STOCK: bic v0.8b, v0.8b, v2.8b
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}early_return:
; DAG-PLUGIN: uzp1 v0.4s, v0.4s, v1.4s
; DAG-PLUGIN: uzp1 v1.4s, v2.4s, v3.4s
; DAG-PLUGIN: movi v2.2d, #0000000000000000
; DAG-PLUGIN: movi v3.2d, #0x0000ff000000ff
; DAG-PLUGIN: smax v1.4s, v1.4s, v2.4s
; DAG-PLUGIN: smax v0.4s, v0.4s, v2.4s
; DAG-PLUGIN: smin v1.4s, v1.4s, v3.4s
; DAG-PLUGIN: smin v0.4s, v0.4s, v3.4s
; DAG-PLUGIN: uzp1 v0.8h, v0.8h, v1.8h
; DAG-PLUGIN: xtn v0.8b, v0.8h
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}early_return:
; GI-STOCK: movi v4.2d, #0x0000ff000000ff
; GI-STOCK: uzp1 v0.4s, v0.4s, v1.4s
; GI-STOCK: uzp1 v1.4s, v2.4s, v3.4s
; GI-STOCK: cmlt v2.4s, v0.4s, #0
; GI-STOCK: cmlt v3.4s, v1.4s, #0
; GI-STOCK: umin v0.4s, v0.4s, v4.4s
; GI-STOCK: umin v1.4s, v1.4s, v4.4s
; GI-STOCK: uzp1 v0.8h, v0.8h, v1.8h
; GI-STOCK: uzp1 v1.8h, v2.8h, v3.8h
; GI-STOCK: xtn v0.8b, v0.8h
; GI-STOCK: xtn v1.8b, v1.8h
; GI-STOCK: bic v0.8b, v0.8b, v1.8b
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}early_return:
; GI-PLUGIN: uzp1 v0.4s, v0.4s, v1.4s
; GI-PLUGIN: uzp1 v1.4s, v2.4s, v3.4s
; GI-PLUGIN: movi v2.2d, #0000000000000000
; GI-PLUGIN: smax v0.4s, v0.4s, v2.4s
; GI-PLUGIN: smax v1.4s, v1.4s, v2.4s
; GI-PLUGIN: movi v2.2d, #0x0000ff000000ff
; GI-PLUGIN: smin v0.4s, v0.4s, v2.4s
; GI-PLUGIN: smin v1.4s, v1.4s, v2.4s
; GI-PLUGIN: uzp1 v0.8h, v0.8h, v1.8h
; GI-PLUGIN: xtn v0.8b, v0.8h
; GI-PLUGIN: ret
  %x = shufflevector <16 x i32> %pairs, <16 x i32> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %below = icmp slt <8 x i32> %x, splat (i32 0)
  %least = call <8 x i32> @llvm.umin(<8 x i32> %x, <8 x i32> splat (i32 255))
  %narrow = trunc <8 x i32> %least to <8 x i8>
  %r = select <8 x i1> %below, <8 x i8> splat (i8 0), <8 x i8> %narrow
  ret <8 x i8> %r
}

define <8 x i8> @sign_fills_the_bound(<16 x i32> %pairs) {
; DAG-STOCK-LABEL: {{^}}sign_fills_the_bound:
; DAG-STOCK: uzp1 v0.4s, v0.4s, v1.4s
; DAG-STOCK: uzp1 v1.4s, v2.4s, v3.4s
; DAG-STOCK: movi v2.2d, #0x0000ff000000ff
; DAG-STOCK: cmhi v3.4s, v1.4s, v2.4s
; DAG-STOCK: cmhi v2.4s, v0.4s, v2.4s
; DAG-STOCK: cmge v4.4s, v1.4s, #0
; DAG-STOCK: cmge v5.4s, v0.4s, #0
; DAG-STOCK: uzp1 v0.8h, v0.8h, v1.8h
; DAG-STOCK: uzp1 v2.8h, v2.8h, v3.8h
; DAG-STOCK: uzp1 v4.8h, v5.8h, v4.8h
; DAG-STOCK: xtn v0.8b, v0.8h
; DAG-STOCK: xtn v3.8b, v2.8h
; DAG-STOCK: and v1.16b, v4.16b, v2.16b
; DAG-STOCK: bic v0.8b, v0.8b, v3.8b
; DAG-STOCK: xtn v1.8b, v1.8h
; DAG-STOCK: orr v0.8b, v1.8b, v0.8b
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}sign_fills_the_bound:
; DAG-PLUGIN: uzp1 v0.4s, v0.4s, v1.4s
; DAG-PLUGIN: uzp1 v1.4s, v2.4s, v3.4s
; DAG-PLUGIN: movi v3.2d, #0000000000000000
; DAG-PLUGIN: movi v2.2d, #0x0000ff000000ff
; DAG-PLUGIN: smax v1.4s, v1.4s, v3.4s
; DAG-PLUGIN: smax v0.4s, v0.4s, v3.4s
; DAG-PLUGIN: smin v1.4s, v1.4s, v2.4s
; DAG-PLUGIN: smin v0.4s, v0.4s, v2.4s
; DAG-PLUGIN: uzp1 v0.8h, v0.8h, v1.8h
; DAG-PLUGIN: xtn v0.8b, v0.8h
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}sign_fills_the_bound:
; GI-STOCK: movi v4.2d, #0x0000ff000000ff
; GI-STOCK: uzp1 v0.4s, v0.4s, v1.4s
; GI-STOCK: uzp1 v1.4s, v2.4s, v3.4s
; GI-STOCK: cmhi v2.4s, v0.4s, v4.4s
; GI-STOCK: cmhi v3.4s, v1.4s, v4.4s
; GI-STOCK: cmge v4.4s, v0.4s, #0
; GI-STOCK: cmge v5.4s, v1.4s, #0
; GI-STOCK: uzp1 v0.8h, v0.8h, v1.8h
; GI-STOCK: uzp1 v4.8h, v4.8h, v5.8h
; GI-STOCK: uzp1 v1.8h, v2.8h, v3.8h
; GI-STOCK: xtn v0.8b, v0.8h
; GI-STOCK: xtn v4.8b, v4.8h
; GI-STOCK: xtn v1.8b, v1.8h
; GI-STOCK: bit v0.8b, v4.8b, v1.8b
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}sign_fills_the_bound:
; GI-PLUGIN: uzp1 v0.4s, v0.4s, v1.4s
; GI-PLUGIN: uzp1 v1.4s, v2.4s, v3.4s
; GI-PLUGIN: movi v2.2d, #0000000000000000
; GI-PLUGIN: smax v0.4s, v0.4s, v2.4s
; GI-PLUGIN: smax v1.4s, v1.4s, v2.4s
; GI-PLUGIN: movi v2.2d, #0x0000ff000000ff
; GI-PLUGIN: smin v0.4s, v0.4s, v2.4s
; GI-PLUGIN: smin v1.4s, v1.4s, v2.4s
; GI-PLUGIN: uzp1 v0.8h, v0.8h, v1.8h
; GI-PLUGIN: xtn v0.8b, v0.8h
; GI-PLUGIN: ret
  %x = shufflevector <16 x i32> %pairs, <16 x i32> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %outside = icmp ugt <8 x i32> %x, splat (i32 255)
  %above = icmp sgt <8 x i32> %x, splat (i32 -1)
  %bound = sext <8 x i1> %above to <8 x i8>
  %narrow = trunc <8 x i32> %x to <8 x i8>
  %r = select <8 x i1> %outside, <8 x i8> %bound, <8 x i8> %narrow
  ret <8 x i8> %r
}

define <8 x i8> @chosen_before_truncation(<16 x i32> %pairs) {
; DAG-STOCK-LABEL: {{^}}chosen_before_truncation:
; DAG-STOCK: uzp1 v2.4s, v2.4s, v3.4s
; DAG-STOCK: uzp1 v0.4s, v0.4s, v1.4s
; DAG-STOCK: movi v1.2d, #0x0000ff000000ff
; DAG-STOCK: cmhi v3.4s, v0.4s, v1.4s
; DAG-STOCK: cmhi v1.4s, v2.4s, v1.4s
; DAG-STOCK: cmgt v4.4s, v0.4s, #0
; DAG-STOCK: cmgt v5.4s, v2.4s, #0
; DAG-STOCK: bsl v1.16b, v5.16b, v2.16b
; DAG-STOCK: bit v0.16b, v4.16b, v3.16b
; DAG-STOCK: uzp1 v0.8h, v0.8h, v1.8h
; DAG-STOCK: xtn v0.8b, v0.8h
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}chosen_before_truncation:
; DAG-PLUGIN: uzp1 v0.4s, v0.4s, v1.4s
; DAG-PLUGIN: uzp1 v1.4s, v2.4s, v3.4s
; DAG-PLUGIN: movi v3.2d, #0000000000000000
; DAG-PLUGIN: movi v2.2d, #0x0000ff000000ff
; DAG-PLUGIN: smax v1.4s, v1.4s, v3.4s
; DAG-PLUGIN: smax v0.4s, v0.4s, v3.4s
; DAG-PLUGIN: smin v1.4s, v1.4s, v2.4s
; DAG-PLUGIN: smin v0.4s, v0.4s, v2.4s
; DAG-PLUGIN: uzp1 v0.8h, v0.8h, v1.8h
; DAG-PLUGIN: xtn v0.8b, v0.8h
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}chosen_before_truncation:
; GI-STOCK: movi v4.2d, #0x0000ff000000ff
; GI-STOCK: uzp1 v0.4s, v0.4s, v1.4s
; GI-STOCK: uzp1 v1.4s, v2.4s, v3.4s
; GI-STOCK: cmhi v2.4s, v0.4s, v4.4s
; GI-STOCK: cmhi v3.4s, v1.4s, v4.4s
; GI-STOCK: cmgt v4.4s, v0.4s, #0
; GI-STOCK: cmgt v5.4s, v1.4s, #0
; GI-STOCK: bit v0.16b, v4.16b, v2.16b
; GI-STOCK: bit v1.16b, v5.16b, v3.16b
; GI-STOCK: uzp1 v0.8h, v0.8h, v1.8h
; GI-STOCK: xtn v0.8b, v0.8h
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}chosen_before_truncation:
; GI-PLUGIN: uzp1 v0.4s, v0.4s, v1.4s
; GI-PLUGIN: uzp1 v1.4s, v2.4s, v3.4s
; GI-PLUGIN: movi v2.2d, #0000000000000000
; GI-PLUGIN: smax v0.4s, v0.4s, v2.4s
; GI-PLUGIN: smax v1.4s, v1.4s, v2.4s
; GI-PLUGIN: movi v2.2d, #0x0000ff000000ff
; GI-PLUGIN: smin v0.4s, v0.4s, v2.4s
; GI-PLUGIN: smin v1.4s, v1.4s, v2.4s
; GI-PLUGIN: uzp1 v0.8h, v0.8h, v1.8h
; GI-PLUGIN: xtn v0.8b, v0.8h
; GI-PLUGIN: ret
  %x = shufflevector <16 x i32> %pairs, <16 x i32> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %outside = icmp ugt <8 x i32> %x, splat (i32 255)
  %above = icmp sgt <8 x i32> %x, splat (i32 0)
  %bound = sext <8 x i1> %above to <8 x i32>
  %chosen = select <8 x i1> %outside, <8 x i32> %bound, <8 x i32> %x
  %r = trunc <8 x i32> %chosen to <8 x i8>
  ret <8 x i8> %r
}

define <8 x i8> @video_range(<16 x i16> %pairs) {
; DAG-STOCK-LABEL: {{^}}video_range:
; DAG-STOCK: uzp1 v0.8h, v0.8h, v1.8h
; DAG-STOCK: movi v1.8h, #17
; DAG-STOCK: movi v2.8h, #235
; DAG-STOCK: cmgt v1.8h, v1.8h, v0.8h
; DAG-STOCK: umin v0.8h, v0.8h, v2.8h
; DAG-STOCK: movi v2.8b, #16
; DAG-STOCK: xtn v1.8b, v1.8h
; DAG-STOCK: xtn v0.8b, v0.8h
; DAG-STOCK: bit v0.8b, v2.8b, v1.8b
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}video_range:
; DAG-PLUGIN: uzp1 v0.8h, v0.8h, v1.8h
; DAG-PLUGIN: movi v1.8h, #16
; DAG-PLUGIN: smax v0.8h, v0.8h, v1.8h
; DAG-PLUGIN: movi v1.8h, #235
; DAG-PLUGIN: smin v0.8h, v0.8h, v1.8h
; DAG-PLUGIN: xtn v0.8b, v0.8h
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}video_range:
; GI-STOCK: movi v2.8h, #17
; GI-STOCK: movi v3.8h, #235
; GI-STOCK: uzp1 v0.8h, v0.8h, v1.8h
; GI-STOCK: movi v4.8b, #16
; GI-STOCK: cmgt v1.8h, v2.8h, v0.8h
; GI-STOCK: umin v0.8h, v0.8h, v3.8h
; GI-STOCK: xtn v0.8b, v0.8h
; GI-STOCK: xtn v1.8b, v1.8h
; GI-STOCK: bit v0.8b, v4.8b, v1.8b
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}video_range:
; GI-PLUGIN: uzp1 v0.8h, v0.8h, v1.8h
; GI-PLUGIN: movi v1.8h, #16
; GI-PLUGIN: smax v0.8h, v0.8h, v1.8h
; GI-PLUGIN: movi v1.8h, #235
; GI-PLUGIN: smin v0.8h, v0.8h, v1.8h
; GI-PLUGIN: xtn v0.8b, v0.8h
; GI-PLUGIN: ret
  %x = shufflevector <16 x i16> %pairs, <16 x i16> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %below = icmp slt <8 x i16> %x, splat (i16 17)
  %least = call <8 x i16> @llvm.umin(<8 x i16> %x, <8 x i16> splat (i16 235))
  %narrow = trunc <8 x i16> %least to <8 x i8>
  %r = select <8 x i1> %below, <8 x i8> splat (i8 16), <8 x i8> %narrow
  ret <8 x i8> %r
}

define <8 x i16> @signed_by_one_test(<16 x i32> %pairs) {
; DAG-STOCK-LABEL: {{^}}signed_by_one_test:
; DAG-STOCK: uzp1 v2.4s, v2.4s, v3.4s
; DAG-STOCK: uzp1 v0.4s, v0.4s, v1.4s
; DAG-STOCK: movi v1.4s, #128, lsl #8
; DAG-STOCK: movi v4.2d, #0x00ffff0000ffff
; DAG-STOCK: add v3.4s, v0.4s, v1.4s
; DAG-STOCK: add v1.4s, v2.4s, v1.4s
; DAG-STOCK: cmhi v1.4s, v1.4s, v4.4s
; DAG-STOCK: cmhi v3.4s, v3.4s, v4.4s
; DAG-STOCK: cmlt v4.4s, v0.4s, #0
; DAG-STOCK: uzp1 v0.8h, v0.8h, v2.8h
; DAG-STOCK: uzp1 v1.8h, v3.8h, v1.8h
; DAG-STOCK: cmlt v3.4s, v2.4s, #0
; DAG-STOCK: uzp1 v3.8h, v4.8h, v3.8h
; DAG-STOCK: mvni v4.8h, #128, lsl #8
; DAG-STOCK: eor v3.16b, v3.16b, v4.16b
; DAG-STOCK: bit v0.16b, v3.16b, v1.16b
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}signed_by_one_test:
; DAG-PLUGIN: uzp1 v0.4s, v0.4s, v1.4s
; DAG-PLUGIN: uzp1 v2.4s, v2.4s, v3.4s
; DAG-PLUGIN: sqxtn v0.4h, v0.4s
; DAG-PLUGIN: sqxtn2 v0.8h, v2.4s
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}signed_by_one_test:
; GI-STOCK: movi v4.4s, #128, lsl #8
; GI-STOCK: uzp1 v0.4s, v0.4s, v1.4s
; GI-STOCK: uzp1 v1.4s, v2.4s, v3.4s
; GI-STOCK: movi v5.2d, #0x00ffff0000ffff
; GI-STOCK: movi v6.4s, #127, msl #8
; GI-STOCK: add v2.4s, v0.4s, v4.4s
; GI-STOCK: add v3.4s, v1.4s, v4.4s
; GI-STOCK: cmlt v4.4s, v0.4s, #0
; GI-STOCK: uzp1 v0.8h, v0.8h, v1.8h
; GI-STOCK: cmhi v2.4s, v2.4s, v5.4s
; GI-STOCK: cmhi v3.4s, v3.4s, v5.4s
; GI-STOCK: cmlt v5.4s, v1.4s, #0
; GI-STOCK: eor v4.16b, v4.16b, v6.16b
; GI-STOCK: eor v5.16b, v5.16b, v6.16b
; GI-STOCK: uzp1 v1.8h, v2.8h, v3.8h
; GI-STOCK: uzp1 v4.8h, v4.8h, v5.8h
; GI-STOCK: bit v0.16b, v4.16b, v1.16b
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}signed_by_one_test:
; GI-PLUGIN: uzp1 v0.4s, v0.4s, v1.4s
; GI-PLUGIN: uzp1 v1.4s, v2.4s, v3.4s
; GI-PLUGIN: sqxtn v0.4h, v0.4s
; GI-PLUGIN: sqxtn2 v0.8h, v1.4s
; GI-PLUGIN: ret
  %x = shufflevector <16 x i32> %pairs, <16 x i32> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %moved = add <8 x i32> %x, splat (i32 32768)
  %outside = icmp ugt <8 x i32> %moved, splat (i32 65535)
  %sign = ashr <8 x i32> %x, splat (i32 31)
  %flipped = xor <8 x i32> %sign, splat (i32 32767)
  %bound = trunc <8 x i32> %flipped to <8 x i16>
  %narrow = trunc <8 x i32> %x to <8 x i16>
  %r = select <8 x i1> %outside, <8 x i16> %bound, <8 x i16> %narrow
  ret <8 x i16> %r
}

; The comparison has a copy of the shuffle to itself.
define void @loop_of_pairs(ptr noalias %out, ptr noalias %in, i64 %n) {
; DAG-STOCK-LABEL: {{^}}loop_of_pairs:
; DAG-STOCK: adrp x9, .LCPI5_0
; DAG-STOCK: movi v0.2d, #0x0000ff000000ff
; DAG-STOCK: mov x8, xzr
; DAG-STOCK: ldr q1, [x9, :lo12:.LCPI5_0]
; DAG-STOCK: .LBB5_1:
; DAG-STOCK: ldp q2, q3, [x1], #32
; DAG-STOCK: add x8, x8, #8
; DAG-STOCK: cmp x8, x2
; DAG-STOCK: sshr v4.4s, v3.4s, #20
; DAG-STOCK: sshr v5.4s, v2.4s, #20
; DAG-STOCK: zip1 v6.4s, v2.4s, v5.4s
; DAG-STOCK: zip2 v2.4s, v2.4s, v5.4s
; DAG-STOCK: zip1 v5.4s, v3.4s, v4.4s
; DAG-STOCK: zip2 v3.4s, v3.4s, v4.4s
; DAG-STOCK: cmlt v4.4s, v3.4s, #0
; DAG-STOCK: cmlt v7.4s, v5.4s, #0
; DAG-STOCK: cmlt v16.4s, v6.4s, #0
; DAG-STOCK: uzp1 v4.8h, v7.8h, v4.8h
; DAG-STOCK: cmlt v7.4s, v2.4s, #0
; DAG-STOCK: uzp1 v7.8h, v16.8h, v7.8h
; DAG-STOCK: umin v19.4s, v3.4s, v0.4s
; DAG-STOCK: umin v18.4s, v5.4s, v0.4s
; DAG-STOCK: umin v17.4s, v2.4s, v0.4s
; DAG-STOCK: umin v16.4s, v6.4s, v0.4s
; DAG-STOCK: tbl v2.16b, { v16.16b, v17.16b, v18.16b, v19.16b }, v1.16b
; DAG-STOCK: uzp1 v4.16b, v7.16b, v4.16b
; DAG-STOCK: bic v2.16b, v2.16b, v4.16b
; DAG-STOCK: str q2, [x0], #16
; DAG-STOCK: b.lo .LBB5_1
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}loop_of_pairs:
; DAG-PLUGIN: adrp x9, .LCPI5_0
; DAG-PLUGIN: movi v0.2d, #0000000000000000
; DAG-PLUGIN: movi v1.2d, #0x0000ff000000ff
; DAG-PLUGIN: ldr q2, [x9, :lo12:.LCPI5_0]
; DAG-PLUGIN: mov x8, xzr
; DAG-PLUGIN: .LBB5_1:
; DAG-PLUGIN: ldp q4, q3, [x1], #32
; DAG-PLUGIN: add x8, x8, #8
; DAG-PLUGIN: cmp x8, x2
; DAG-PLUGIN: sshr v6.4s, v3.4s, #20
; DAG-PLUGIN: zip2 v7.4s, v3.4s, v6.4s
; DAG-PLUGIN: zip1 v3.4s, v3.4s, v6.4s
; DAG-PLUGIN: sshr v5.4s, v4.4s, #20
; DAG-PLUGIN: smax v3.4s, v3.4s, v0.4s
; DAG-PLUGIN: zip2 v6.4s, v4.4s, v5.4s
; DAG-PLUGIN: zip1 v4.4s, v4.4s, v5.4s
; DAG-PLUGIN: smax v4.4s, v4.4s, v0.4s
; DAG-PLUGIN: smax v5.4s, v6.4s, v0.4s
; DAG-PLUGIN: smax v6.4s, v7.4s, v0.4s
; DAG-PLUGIN: smin v19.4s, v6.4s, v1.4s
; DAG-PLUGIN: smin v18.4s, v3.4s, v1.4s
; DAG-PLUGIN: smin v17.4s, v5.4s, v1.4s
; DAG-PLUGIN: smin v16.4s, v4.4s, v1.4s
; DAG-PLUGIN: tbl v3.16b, { v16.16b, v17.16b, v18.16b, v19.16b }, v2.16b
; DAG-PLUGIN: str q3, [x0], #16
; DAG-PLUGIN: b.lo .LBB5_1
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}loop_of_pairs:
; GI-STOCK: adrp x9, .LCPI5_0
; GI-STOCK: movi v0.2d, #0x0000ff000000ff
; GI-STOCK: mov x8, xzr
; GI-STOCK: ldr q1, [x9, :lo12:.LCPI5_0]
; GI-STOCK: .LBB5_1:
; GI-STOCK: ldp q2, q3, [x1], #32
; GI-STOCK: add x8, x8, #8
; GI-STOCK: cmp x8, x2
; GI-STOCK: sshr v5.4s, v3.4s, #20
; GI-STOCK: sshr v4.4s, v2.4s, #20
; GI-STOCK: zip1 v6.4s, v2.4s, v4.4s
; GI-STOCK: zip2 v2.4s, v2.4s, v4.4s
; GI-STOCK: zip1 v4.4s, v3.4s, v5.4s
; GI-STOCK: zip2 v3.4s, v3.4s, v5.4s
; GI-STOCK: cmlt v5.4s, v6.4s, #0
; GI-STOCK: cmlt v7.4s, v2.4s, #0
; GI-STOCK: cmlt v16.4s, v4.4s, #0
; GI-STOCK: cmlt v17.4s, v3.4s, #0
; GI-STOCK: umin v18.4s, v6.4s, v0.4s
; GI-STOCK: umin v19.4s, v2.4s, v0.4s
; GI-STOCK: umin v20.4s, v4.4s, v0.4s
; GI-STOCK: umin v21.4s, v3.4s, v0.4s
; GI-STOCK: uzp1 v3.8h, v5.8h, v7.8h
; GI-STOCK: uzp1 v4.8h, v16.8h, v17.8h
; GI-STOCK: tbl v2.16b, { v18.16b, v19.16b, v20.16b, v21.16b }, v1.16b
; GI-STOCK: uzp1 v3.16b, v3.16b, v4.16b
; GI-STOCK: bic v2.16b, v2.16b, v3.16b
; GI-STOCK: str q2, [x0], #16
; GI-STOCK: b.lo .LBB5_1
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}loop_of_pairs:
; GI-PLUGIN: adrp x9, .LCPI5_0
; GI-PLUGIN: movi v0.2d, #0000000000000000
; GI-PLUGIN: movi v1.2d, #0x0000ff000000ff
; GI-PLUGIN: ldr q2, [x9, :lo12:.LCPI5_0]
; GI-PLUGIN: mov x8, xzr
; GI-PLUGIN: .LBB5_1:
; GI-PLUGIN: ldp q3, q4, [x1], #32
; GI-PLUGIN: add x8, x8, #8
; GI-PLUGIN: cmp x8, x2
; GI-PLUGIN: sshr v6.4s, v4.4s, #20
; GI-PLUGIN: sshr v5.4s, v3.4s, #20
; GI-PLUGIN: zip1 v7.4s, v3.4s, v5.4s
; GI-PLUGIN: zip2 v3.4s, v3.4s, v5.4s
; GI-PLUGIN: zip1 v5.4s, v4.4s, v6.4s
; GI-PLUGIN: zip2 v4.4s, v4.4s, v6.4s
; GI-PLUGIN: smax v6.4s, v7.4s, v0.4s
; GI-PLUGIN: smax v3.4s, v3.4s, v0.4s
; GI-PLUGIN: smax v5.4s, v5.4s, v0.4s
; GI-PLUGIN: smax v4.4s, v4.4s, v0.4s
; GI-PLUGIN: smin v16.4s, v6.4s, v1.4s
; GI-PLUGIN: smin v17.4s, v3.4s, v1.4s
; GI-PLUGIN: smin v18.4s, v5.4s, v1.4s
; GI-PLUGIN: smin v19.4s, v4.4s, v1.4s
; GI-PLUGIN: tbl v3.16b, { v16.16b, v17.16b, v18.16b, v19.16b }, v2.16b
; GI-PLUGIN: str q3, [x0], #16
; GI-PLUGIN: b.lo .LBB5_1
; GI-PLUGIN: ret
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %from = getelementptr i32, ptr %in, i64 %i
  %a = load <8 x i32>, ptr %from, align 1
  %b = ashr <8 x i32> %a, splat (i32 20)
  %tested = shufflevector <8 x i32> %a, <8 x i32> %b, <16 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11, i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %below = icmp slt <16 x i32> %tested, zeroinitializer
  %x = shufflevector <8 x i32> %a, <8 x i32> %b, <16 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11, i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %least = call <16 x i32> @llvm.umin(<16 x i32> %x, <16 x i32> splat (i32 255))
  %narrow = trunc nuw <16 x i32> %least to <16 x i8>
  %r = select <16 x i1> %below, <16 x i8> zeroinitializer, <16 x i8> %narrow
  %to = getelementptr i16, ptr %out, i64 %i
  store <16 x i8> %r, ptr %to, align 1
  %next = add i64 %i, 8
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}
