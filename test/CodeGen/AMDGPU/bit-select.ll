; Bitwise trees become bsl, vpternlog or v_bfi.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -recombine-trust-prices -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel -global-isel-abort=0 < %s | FileCheck %s --check-prefixes=ALL,GI,GI-STOCK
; RUN: %llc -recombine-trust-prices -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel -global-isel-abort=0 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,GI,GI-PLUGIN

define <8 x i16> @nested_constant_masks(<8 x i16> %top, <8 x i16> %middle, <8 x i16> %low) {
; DAG-STOCK-LABEL: {{^}}nested_constant_masks:
; DAG-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-STOCK: s_movk_i32 s0, 0xf800
; DAG-STOCK: v_and_b32_e32 v12, 0xfffff800, v3
; DAG-STOCK: v_and_b32_sdwa v3, v3, s0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
; DAG-STOCK: v_and_b32_e32 v13, 0xfffff800, v2
; DAG-STOCK: v_and_b32_sdwa v2, v2, s0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
; DAG-STOCK: v_and_b32_e32 v14, 0xfffff800, v1
; DAG-STOCK: v_and_b32_sdwa v1, v1, s0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
; DAG-STOCK: v_and_b32_e32 v15, 0xfffff800, v0
; DAG-STOCK: v_and_b32_sdwa v0, v0, s0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
; DAG-STOCK: s_movk_i32 s0, 0x7e0
; DAG-STOCK: v_and_b32_e32 v16, 0x7e0, v7
; DAG-STOCK: v_and_b32_sdwa v7, v7, s0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
; DAG-STOCK: v_and_b32_e32 v17, 0x7e0, v6
; DAG-STOCK: v_and_b32_sdwa v6, v6, s0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
; DAG-STOCK: v_and_b32_e32 v18, 0x7e0, v5
; DAG-STOCK: v_and_b32_sdwa v5, v5, s0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
; DAG-STOCK: v_and_b32_e32 v19, 0x7e0, v4
; DAG-STOCK: v_and_b32_sdwa v4, v4, s0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
; DAG-STOCK: v_mov_b32_e32 v20, 31
; DAG-STOCK: v_and_b32_sdwa v21, v8, v20 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
; DAG-STOCK: v_and_b32_e32 v8, 31, v8
; DAG-STOCK: v_and_b32_sdwa v22, v9, v20 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
; DAG-STOCK: v_and_b32_e32 v9, 31, v9
; DAG-STOCK: v_and_b32_sdwa v23, v10, v20 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
; DAG-STOCK: v_and_b32_e32 v10, 31, v10
; DAG-STOCK: v_and_b32_sdwa v20, v11, v20 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
; DAG-STOCK: v_and_b32_e32 v11, 31, v11
; DAG-STOCK: v_or_b32_e32 v0, v4, v0
; DAG-STOCK: v_or_b32_e32 v4, v19, v15
; DAG-STOCK: v_or_b32_e32 v1, v5, v1
; DAG-STOCK: v_or_b32_e32 v5, v18, v14
; DAG-STOCK: v_or_b32_e32 v2, v6, v2
; DAG-STOCK: v_or_b32_e32 v6, v17, v13
; DAG-STOCK: v_or_b32_e32 v3, v7, v3
; DAG-STOCK: v_or_b32_e32 v7, v16, v12
; DAG-STOCK: v_or_b32_e32 v7, v7, v11
; DAG-STOCK: v_or_b32_e32 v3, v3, v20
; DAG-STOCK: v_or_b32_e32 v6, v6, v10
; DAG-STOCK: v_or_b32_e32 v2, v2, v23
; DAG-STOCK: v_or_b32_e32 v5, v5, v9
; DAG-STOCK: v_or_b32_e32 v1, v1, v22
; DAG-STOCK: v_or_b32_e32 v4, v4, v8
; DAG-STOCK: v_or_b32_e32 v0, v0, v21
; DAG-STOCK: s_mov_b32 s0, 0x5040100
; DAG-STOCK: v_perm_b32 v0, v0, v4, s0
; DAG-STOCK: v_perm_b32 v1, v1, v5, s0
; DAG-STOCK: v_perm_b32 v2, v2, v6, s0
; DAG-STOCK: v_perm_b32 v3, v3, v7, s0
; DAG-STOCK: s_setpc_b64 s[30:31]
; DAG-PLUGIN-LABEL: {{^}}nested_constant_masks:
; DAG-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-PLUGIN: s_mov_b32 s0, 0xf800f800
; DAG-PLUGIN: v_bfi_b32 v0, s0, v0, v4
; DAG-PLUGIN: s_mov_b32 s1, 0x1f001f
; DAG-PLUGIN: v_bfi_b32 v1, s0, v1, v5
; DAG-PLUGIN: v_bfi_b32 v2, s0, v2, v6
; DAG-PLUGIN: v_bfi_b32 v3, s0, v3, v7
; DAG-PLUGIN: v_bfi_b32 v0, s1, v8, v0
; DAG-PLUGIN: v_bfi_b32 v1, s1, v9, v1
; DAG-PLUGIN: v_bfi_b32 v2, s1, v10, v2
; DAG-PLUGIN: v_bfi_b32 v3, s1, v11, v3
; DAG-PLUGIN: s_setpc_b64 s[30:31]
; GI-LABEL: {{^}}nested_constant_masks:
; GI: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI: v_and_b32_e32 v0, 0xf800f800, v0
; GI: v_and_b32_e32 v1, 0xf800f800, v1
; GI: v_and_b32_e32 v2, 0xf800f800, v2
; GI: v_and_b32_e32 v3, 0xf800f800, v3
; GI: v_and_b32_e32 v4, 0x7e007e0, v4
; GI: v_and_b32_e32 v5, 0x7e007e0, v5
; GI: v_and_b32_e32 v6, 0x7e007e0, v6
; GI: v_and_b32_e32 v7, 0x7e007e0, v7
; GI: v_and_b32_e32 v8, 0x1f001f, v8
; GI: v_and_b32_e32 v9, 0x1f001f, v9
; GI: v_and_b32_e32 v10, 0x1f001f, v10
; GI: v_and_b32_e32 v11, 0x1f001f, v11
; GI: v_or_b32_e32 v0, v4, v0
; GI: v_or_b32_e32 v1, v5, v1
; GI: v_or_b32_e32 v2, v6, v2
; GI: v_or_b32_e32 v3, v7, v3
; GI: v_or_b32_e32 v0, v0, v8
; GI: v_or_b32_e32 v1, v1, v9
; GI: v_or_b32_e32 v2, v2, v10
; GI: v_or_b32_e32 v3, v3, v11
; GI: s_setpc_b64 s[30:31]
  %t = and <8 x i16> %top, splat (i16 -2048)
  %m = and <8 x i16> %middle, splat (i16 2016)
  %l = and <8 x i16> %low, splat (i16 31)
  %upper = or disjoint <8 x i16> %m, %t
  %r = or disjoint <8 x i16> %upper, %l
  ret <8 x i16> %r
}

define i32 @nested_in_a_word(i32 %a, i32 %b, i32 %c, i32 %d) {
; DAG-STOCK-LABEL: {{^}}nested_in_a_word:
; DAG-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-STOCK: v_and_b32_e32 v3, 0xfff00000, v3
; DAG-STOCK: s_mov_b32 s0, 0xff800
; DAG-STOCK: v_and_b32_e32 v0, 7, v0
; DAG-STOCK: v_and_b32_e32 v1, 0x7f8, v1
; DAG-STOCK: v_and_or_b32 v2, v2, s0, v3
; DAG-STOCK: v_or3_b32 v0, v0, v1, v2
; DAG-STOCK: s_setpc_b64 s[30:31]
; DAG-PLUGIN-LABEL: {{^}}nested_in_a_word:
; DAG-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-PLUGIN: s_movk_i32 s0, 0x7f8
; DAG-PLUGIN: v_bfi_b32 v0, s0, v1, v0
; DAG-PLUGIN: s_mov_b32 s0, 0xff800
; DAG-PLUGIN: v_bfi_b32 v0, s0, v2, v0
; DAG-PLUGIN: s_mov_b32 s0, 0xfff00000
; DAG-PLUGIN: v_bfi_b32 v0, s0, v3, v0
; DAG-PLUGIN: s_setpc_b64 s[30:31]
; GI-LABEL: {{^}}nested_in_a_word:
; GI: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI: v_mov_b32_e32 v4, 0xff800
; GI: v_and_b32_e32 v3, 0xfff00000, v3
; GI: v_and_b32_e32 v0, 7, v0
; GI: v_and_b32_e32 v1, 0x7f8, v1
; GI: v_and_or_b32 v2, v2, v4, v3
; GI: v_or3_b32 v0, v0, v1, v2
; GI: s_setpc_b64 s[30:31]
  %w = and i32 %a, 7
  %x = and i32 %b, 2040
  %y = and i32 %c, 1046528
  %z = and i32 %d, -1048576
  %wx = or i32 %w, %x
  %yz = or i32 %y, %z
  %r = or i32 %wx, %yz
  ret i32 %r
}

define <4 x i32> @masks_leave_bits_out(<4 x i32> %a, <4 x i32> %b, <4 x i32> %c, <4 x i32> %d) {
; DAG-STOCK-LABEL: {{^}}masks_leave_bits_out:
; DAG-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-STOCK: v_and_b32_e32 v12, 0xf00, v12
; DAG-STOCK: v_and_b32_e32 v13, 0xf00, v13
; DAG-STOCK: v_and_b32_e32 v14, 0xf00, v14
; DAG-STOCK: v_and_b32_e32 v15, 0xf00, v15
; DAG-STOCK: s_movk_i32 s0, 0xc0
; DAG-STOCK: v_and_b32_e32 v3, 7, v3
; DAG-STOCK: v_and_b32_e32 v2, 7, v2
; DAG-STOCK: v_and_b32_e32 v1, 7, v1
; DAG-STOCK: v_and_b32_e32 v0, 7, v0
; DAG-STOCK: v_and_b32_e32 v7, 56, v7
; DAG-STOCK: v_and_b32_e32 v6, 56, v6
; DAG-STOCK: v_and_b32_e32 v5, 56, v5
; DAG-STOCK: v_and_b32_e32 v4, 56, v4
; DAG-STOCK: v_and_or_b32 v11, v11, s0, v15
; DAG-STOCK: v_and_or_b32 v10, v10, s0, v14
; DAG-STOCK: v_and_or_b32 v9, v9, s0, v13
; DAG-STOCK: v_and_or_b32 v8, v8, s0, v12
; DAG-STOCK: v_or3_b32 v0, v0, v4, v8
; DAG-STOCK: v_or3_b32 v1, v1, v5, v9
; DAG-STOCK: v_or3_b32 v2, v2, v6, v10
; DAG-STOCK: v_or3_b32 v3, v3, v7, v11
; DAG-STOCK: s_setpc_b64 s[30:31]
; DAG-PLUGIN-LABEL: {{^}}masks_leave_bits_out:
; DAG-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-PLUGIN: v_bfi_b32 v0, 56, v4, v0
; DAG-PLUGIN: s_movk_i32 s0, 0xc0
; DAG-PLUGIN: v_bfi_b32 v1, 56, v5, v1
; DAG-PLUGIN: v_bfi_b32 v2, 56, v6, v2
; DAG-PLUGIN: v_bfi_b32 v3, 56, v7, v3
; DAG-PLUGIN: v_bfi_b32 v0, s0, v8, v0
; DAG-PLUGIN: s_movk_i32 s1, 0xf00
; DAG-PLUGIN: v_bfi_b32 v1, s0, v9, v1
; DAG-PLUGIN: v_bfi_b32 v2, s0, v10, v2
; DAG-PLUGIN: v_bfi_b32 v3, s0, v11, v3
; DAG-PLUGIN: v_bfi_b32 v0, s1, v12, v0
; DAG-PLUGIN: v_bfi_b32 v1, s1, v13, v1
; DAG-PLUGIN: v_bfi_b32 v2, s1, v14, v2
; DAG-PLUGIN: v_bfi_b32 v3, s1, v15, v3
; DAG-PLUGIN: v_and_b32_e32 v0, 0xfff, v0
; DAG-PLUGIN: v_and_b32_e32 v1, 0xfff, v1
; DAG-PLUGIN: v_and_b32_e32 v2, 0xfff, v2
; DAG-PLUGIN: v_and_b32_e32 v3, 0xfff, v3
; DAG-PLUGIN: s_setpc_b64 s[30:31]
; GI-LABEL: {{^}}masks_leave_bits_out:
; GI: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI: s_movk_i32 s0, 0xc0
; GI: v_and_b32_e32 v12, 0xf00, v12
; GI: v_and_b32_e32 v13, 0xf00, v13
; GI: v_and_b32_e32 v14, 0xf00, v14
; GI: v_and_b32_e32 v15, 0xf00, v15
; GI: v_and_b32_e32 v0, 7, v0
; GI: v_and_b32_e32 v1, 7, v1
; GI: v_and_b32_e32 v2, 7, v2
; GI: v_and_b32_e32 v3, 7, v3
; GI: v_and_b32_e32 v4, 56, v4
; GI: v_and_b32_e32 v5, 56, v5
; GI: v_and_b32_e32 v6, 56, v6
; GI: v_and_b32_e32 v7, 56, v7
; GI: v_and_or_b32 v8, v8, s0, v12
; GI: v_and_or_b32 v9, v9, s0, v13
; GI: v_and_or_b32 v10, v10, s0, v14
; GI: v_and_or_b32 v11, v11, s0, v15
; GI: v_or3_b32 v0, v0, v4, v8
; GI: v_or3_b32 v1, v1, v5, v9
; GI: v_or3_b32 v2, v2, v6, v10
; GI: v_or3_b32 v3, v3, v7, v11
; GI: s_setpc_b64 s[30:31]
  %w = and <4 x i32> %a, splat (i32 7)
  %x = and <4 x i32> %b, splat (i32 56)
  %y = and <4 x i32> %c, splat (i32 192)
  %z = and <4 x i32> %d, splat (i32 3840)
  %wx = or <4 x i32> %w, %x
  %yz = or <4 x i32> %y, %z
  %r = or <4 x i32> %wx, %yz
  ret <4 x i32> %r
}
