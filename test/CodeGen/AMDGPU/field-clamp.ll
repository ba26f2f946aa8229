; Clamps that C spells with a comparison.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel -global-isel-abort=0 < %s | FileCheck %s --check-prefixes=ALL,GI,GI-STOCK
; RUN: %llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel -global-isel-abort=0 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,GI,GI-PLUGIN

define <8 x i8> @early_return(<16 x i32> %pairs) {
; DAG-STOCK-LABEL: {{^}}early_return:
; DAG-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-STOCK: v_min_u32_e32 v1, 0xff, v8
; DAG-STOCK: v_cmp_lt_i32_e32 vcc, -1, v8
; DAG-STOCK: v_min_u32_e32 v3, 0xff, v10
; DAG-STOCK: v_min_u32_e32 v5, 0xff, v12
; DAG-STOCK: v_cndmask_b32_e32 v1, 0, v1, vcc
; DAG-STOCK: v_cmp_lt_i32_e32 vcc, -1, v10
; DAG-STOCK: v_min_u32_e32 v7, 0xff, v14
; DAG-STOCK: v_min_u32_e32 v11, 0xff, v4
; DAG-STOCK: v_cndmask_b32_e32 v3, 0, v3, vcc
; DAG-STOCK: v_lshlrev_b16_e32 v3, 8, v3
; DAG-STOCK: v_cmp_lt_i32_e32 vcc, -1, v12
; DAG-STOCK: v_or_b32_e32 v8, v1, v3
; DAG-STOCK: v_min_u32_e32 v13, 0xff, v6
; DAG-STOCK: v_cndmask_b32_e32 v1, 0, v5, vcc
; DAG-STOCK: v_cmp_lt_i32_e32 vcc, -1, v14
; DAG-STOCK: v_min_u32_e32 v15, 0xff, v0
; DAG-STOCK: v_min_u32_e32 v16, 0xff, v2
; DAG-STOCK: v_cndmask_b32_e32 v3, 0, v7, vcc
; DAG-STOCK: v_lshlrev_b16_e32 v3, 8, v3
; DAG-STOCK: v_cmp_lt_i32_e32 vcc, -1, v4
; DAG-STOCK: v_or_b32_e32 v9, v1, v3
; DAG-STOCK: v_lshlrev_b32_e32 v1, 16, v9
; DAG-STOCK: v_cndmask_b32_e32 v3, 0, v11, vcc
; DAG-STOCK: v_cmp_lt_i32_e32 vcc, -1, v6
; DAG-STOCK: v_or_b32_sdwa v7, v8, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
; DAG-STOCK: v_lshrrev_b32_e32 v5, 8, v7
; DAG-STOCK: v_cndmask_b32_e32 v4, 0, v13, vcc
; DAG-STOCK: v_cmp_lt_i32_e32 vcc, -1, v0
; DAG-STOCK: v_lshlrev_b16_e32 v4, 8, v4
; DAG-STOCK: v_or_b32_e32 v3, v3, v4
; DAG-STOCK: v_cndmask_b32_e32 v0, 0, v15, vcc
; DAG-STOCK: v_cmp_lt_i32_e32 vcc, -1, v2
; DAG-STOCK: v_lshlrev_b32_e32 v6, 16, v3
; DAG-STOCK: v_mov_b32_e32 v4, v8
; DAG-STOCK: v_cndmask_b32_e32 v2, 0, v16, vcc
; DAG-STOCK: v_lshlrev_b16_e32 v2, 8, v2
; DAG-STOCK: v_or_b32_e32 v0, v0, v2
; DAG-STOCK: v_or_b32_e32 v2, v2, v6
; DAG-STOCK: v_lshrrev_b64 v[6:7], 24, v[6:7]
; DAG-STOCK: v_lshrrev_b32_e32 v7, 24, v1
; DAG-STOCK: v_lshrrev_b32_e32 v1, 8, v2
; DAG-STOCK: v_mov_b32_e32 v2, v3
; DAG-STOCK: v_mov_b32_e32 v3, v6
; DAG-STOCK: v_mov_b32_e32 v6, v9
; DAG-STOCK: s_setpc_b64 s[30:31]
; DAG-PLUGIN-LABEL: {{^}}early_return:
; DAG-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-PLUGIN: v_mov_b32_e32 v1, 0xff
; DAG-PLUGIN: v_med3_i32 v3, v10, 0, v1
; DAG-PLUGIN: v_lshlrev_b16_e32 v3, 8, v3
; DAG-PLUGIN: v_med3_i32 v5, v8, 0, v1
; DAG-PLUGIN: v_or_b32_e32 v8, v5, v3
; DAG-PLUGIN: v_med3_i32 v3, v14, 0, v1
; DAG-PLUGIN: v_lshlrev_b16_e32 v3, 8, v3
; DAG-PLUGIN: v_med3_i32 v5, v12, 0, v1
; DAG-PLUGIN: v_or_b32_e32 v9, v5, v3
; DAG-PLUGIN: v_med3_i32 v3, v6, 0, v1
; DAG-PLUGIN: v_lshlrev_b16_e32 v3, 8, v3
; DAG-PLUGIN: v_med3_i32 v4, v4, 0, v1
; DAG-PLUGIN: v_med3_i32 v2, v2, 0, v1
; DAG-PLUGIN: v_lshlrev_b32_e32 v10, 16, v9
; DAG-PLUGIN: v_or_b32_e32 v3, v4, v3
; DAG-PLUGIN: v_lshlrev_b16_e32 v2, 8, v2
; DAG-PLUGIN: v_med3_i32 v0, v0, 0, v1
; DAG-PLUGIN: v_or_b32_sdwa v7, v8, v10 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
; DAG-PLUGIN: v_lshlrev_b32_e32 v6, 16, v3
; DAG-PLUGIN: v_or_b32_e32 v0, v0, v2
; DAG-PLUGIN: v_lshrrev_b32_e32 v5, 8, v7
; DAG-PLUGIN: v_or_b32_sdwa v1, v0, v6 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
; DAG-PLUGIN: v_lshrrev_b64 v[6:7], 24, v[6:7]
; DAG-PLUGIN: v_lshrrev_b32_e32 v1, 8, v1
; DAG-PLUGIN: v_lshrrev_b32_e32 v7, 24, v10
; DAG-PLUGIN: v_mov_b32_e32 v2, v3
; DAG-PLUGIN: v_mov_b32_e32 v3, v6
; DAG-PLUGIN: v_mov_b32_e32 v4, v8
; DAG-PLUGIN: v_mov_b32_e32 v6, v9
; DAG-PLUGIN: s_setpc_b64 s[30:31]
; GI-STOCK-LABEL: {{^}}early_return:
; GI-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-STOCK: v_min_u32_e32 v1, 0xff, v0
; GI-STOCK: v_cmp_gt_i32_e32 vcc, 0, v0
; GI-STOCK: v_min_u32_e32 v3, 0xff, v2
; GI-STOCK: v_min_u32_e32 v5, 0xff, v4
; GI-STOCK: v_cndmask_b32_e64 v0, v1, 0, vcc
; GI-STOCK: v_cmp_gt_i32_e32 vcc, 0, v2
; GI-STOCK: v_min_u32_e32 v7, 0xff, v6
; GI-STOCK: v_min_u32_e32 v9, 0xff, v8
; GI-STOCK: v_cndmask_b32_e64 v1, v3, 0, vcc
; GI-STOCK: v_cmp_gt_i32_e32 vcc, 0, v4
; GI-STOCK: v_min_u32_e32 v11, 0xff, v10
; GI-STOCK: v_min_u32_e32 v13, 0xff, v12
; GI-STOCK: v_cndmask_b32_e64 v2, v5, 0, vcc
; GI-STOCK: v_cmp_gt_i32_e32 vcc, 0, v6
; GI-STOCK: v_min_u32_e32 v15, 0xff, v14
; GI-STOCK: s_nop 0
; GI-STOCK: v_cndmask_b32_e64 v3, v7, 0, vcc
; GI-STOCK: v_cmp_gt_i32_e32 vcc, 0, v8
; GI-STOCK: s_nop 1
; GI-STOCK: v_cndmask_b32_e64 v4, v9, 0, vcc
; GI-STOCK: v_cmp_gt_i32_e32 vcc, 0, v10
; GI-STOCK: s_nop 1
; GI-STOCK: v_cndmask_b32_e64 v5, v11, 0, vcc
; GI-STOCK: v_cmp_gt_i32_e32 vcc, 0, v12
; GI-STOCK: s_nop 1
; GI-STOCK: v_cndmask_b32_e64 v6, v13, 0, vcc
; GI-STOCK: v_cmp_gt_i32_e32 vcc, 0, v14
; GI-STOCK: s_nop 1
; GI-STOCK: v_cndmask_b32_e64 v7, v15, 0, vcc
; GI-STOCK: s_setpc_b64 s[30:31]
; GI-PLUGIN-LABEL: {{^}}early_return:
; GI-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-PLUGIN: v_mov_b32_e32 v7, 0xff
; GI-PLUGIN: v_med3_i32 v0, v0, 0, v7
; GI-PLUGIN: v_med3_i32 v1, v2, 0, v7
; GI-PLUGIN: v_med3_i32 v2, v4, 0, v7
; GI-PLUGIN: v_med3_i32 v3, v6, 0, v7
; GI-PLUGIN: v_med3_i32 v4, v8, 0, v7
; GI-PLUGIN: v_med3_i32 v5, v10, 0, v7
; GI-PLUGIN: v_med3_i32 v6, v12, 0, v7
; GI-PLUGIN: v_med3_i32 v7, v14, 0, v7
; GI-PLUGIN: s_setpc_b64 s[30:31]
  %x = shufflevector <16 x i32> %pairs, <16 x i32> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %below = icmp slt <8 x i32> %x, splat (i32 0)
  %least = call <8 x i32> @llvm.umin(<8 x i32> %x, <8 x i32> splat (i32 255))
  %narrow = trunc <8 x i32> %least to <8 x i8>
  %r = select <8 x i1> %below, <8 x i8> splat (i8 0), <8 x i8> %narrow
  ret <8 x i8> %r
}

define <8 x i8> @sign_fills_the_bound(<16 x i32> %pairs) {
; DAG-STOCK-LABEL: {{^}}sign_fills_the_bound:
; DAG-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-STOCK: v_cmp_lt_i32_e32 vcc, -1, v0
; DAG-STOCK: s_movk_i32 s0, 0xff
; DAG-STOCK: s_nop 0
; DAG-STOCK: v_cndmask_b32_e64 v1, 0, -1, vcc
; DAG-STOCK: v_cmp_lt_i32_e32 vcc, -1, v2
; DAG-STOCK: s_nop 1
; DAG-STOCK: v_cndmask_b32_e64 v11, 0, -1, vcc
; DAG-STOCK: v_cmp_lt_i32_e32 vcc, -1, v4
; DAG-STOCK: s_nop 1
; DAG-STOCK: v_cndmask_b32_e64 v3, 0, -1, vcc
; DAG-STOCK: v_cmp_lt_i32_e32 vcc, -1, v6
; DAG-STOCK: s_nop 1
; DAG-STOCK: v_cndmask_b32_e64 v5, 0, -1, vcc
; DAG-STOCK: v_cmp_lt_i32_e32 vcc, -1, v12
; DAG-STOCK: s_nop 1
; DAG-STOCK: v_cndmask_b32_e64 v7, 0, -1, vcc
; DAG-STOCK: v_cmp_lt_i32_e32 vcc, -1, v14
; DAG-STOCK: s_nop 1
; DAG-STOCK: v_cndmask_b32_e64 v9, 0, -1, vcc
; DAG-STOCK: v_cmp_lt_i32_e32 vcc, -1, v8
; DAG-STOCK: s_nop 1
; DAG-STOCK: v_cndmask_b32_e64 v13, 0, -1, vcc
; DAG-STOCK: v_cmp_lt_i32_e32 vcc, -1, v10
; DAG-STOCK: s_nop 1
; DAG-STOCK: v_cndmask_b32_e64 v15, 0, -1, vcc
; DAG-STOCK: v_cmp_lt_u32_e32 vcc, s0, v10
; DAG-STOCK: s_nop 1
; DAG-STOCK: v_cndmask_b32_e32 v10, v10, v15, vcc
; DAG-STOCK: v_cmp_lt_u32_e32 vcc, s0, v8
; DAG-STOCK: v_lshlrev_b16_e32 v10, 8, v10
; DAG-STOCK: s_nop 0
; DAG-STOCK: v_cndmask_b32_e32 v8, v8, v13, vcc
; DAG-STOCK: v_cmp_lt_u32_e32 vcc, s0, v14
; DAG-STOCK: v_or_b32_sdwa v8, v8, v10 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
; DAG-STOCK: s_nop 0
; DAG-STOCK: v_cndmask_b32_e32 v9, v14, v9, vcc
; DAG-STOCK: v_cmp_lt_u32_e32 vcc, s0, v12
; DAG-STOCK: v_lshlrev_b16_e32 v9, 8, v9
; DAG-STOCK: s_nop 0
; DAG-STOCK: v_cndmask_b32_e32 v7, v12, v7, vcc
; DAG-STOCK: v_cmp_lt_u32_e32 vcc, s0, v6
; DAG-STOCK: v_or_b32_sdwa v9, v7, v9 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
; DAG-STOCK: v_lshlrev_b32_e32 v10, 16, v9
; DAG-STOCK: v_cndmask_b32_e32 v5, v6, v5, vcc
; DAG-STOCK: v_cmp_lt_u32_e32 vcc, s0, v4
; DAG-STOCK: v_lshlrev_b16_e32 v5, 8, v5
; DAG-STOCK: v_or_b32_sdwa v7, v8, v10 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
; DAG-STOCK: v_cndmask_b32_e32 v3, v4, v3, vcc
; DAG-STOCK: v_cmp_lt_u32_e32 vcc, s0, v2
; DAG-STOCK: v_or_b32_sdwa v3, v3, v5 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
; DAG-STOCK: v_lshlrev_b32_e32 v6, 16, v3
; DAG-STOCK: v_cndmask_b32_e32 v2, v2, v11, vcc
; DAG-STOCK: v_lshlrev_b16_e32 v2, 8, v2
; DAG-STOCK: v_cmp_lt_u32_e32 vcc, s0, v0
; DAG-STOCK: v_lshrrev_b32_e32 v5, 8, v7
; DAG-STOCK: v_mov_b32_e32 v4, v8
; DAG-STOCK: v_cndmask_b32_e32 v0, v0, v1, vcc
; DAG-STOCK: v_or_b32_e32 v1, v2, v6
; DAG-STOCK: v_lshrrev_b64 v[6:7], 24, v[6:7]
; DAG-STOCK: v_or_b32_sdwa v0, v0, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
; DAG-STOCK: v_lshrrev_b32_e32 v7, 24, v10
; DAG-STOCK: v_lshrrev_b32_e32 v1, 8, v1
; DAG-STOCK: v_mov_b32_e32 v2, v3
; DAG-STOCK: v_mov_b32_e32 v3, v6
; DAG-STOCK: v_mov_b32_e32 v6, v9
; DAG-STOCK: s_setpc_b64 s[30:31]
; DAG-PLUGIN-LABEL: {{^}}sign_fills_the_bound:
; DAG-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-PLUGIN: v_mov_b32_e32 v1, 0xff
; DAG-PLUGIN: v_med3_i32 v3, v10, 0, v1
; DAG-PLUGIN: v_lshlrev_b16_e32 v3, 8, v3
; DAG-PLUGIN: v_med3_i32 v5, v8, 0, v1
; DAG-PLUGIN: v_or_b32_e32 v8, v5, v3
; DAG-PLUGIN: v_med3_i32 v3, v14, 0, v1
; DAG-PLUGIN: v_lshlrev_b16_e32 v3, 8, v3
; DAG-PLUGIN: v_med3_i32 v5, v12, 0, v1
; DAG-PLUGIN: v_or_b32_e32 v9, v5, v3
; DAG-PLUGIN: v_med3_i32 v3, v6, 0, v1
; DAG-PLUGIN: v_lshlrev_b16_e32 v3, 8, v3
; DAG-PLUGIN: v_med3_i32 v4, v4, 0, v1
; DAG-PLUGIN: v_med3_i32 v2, v2, 0, v1
; DAG-PLUGIN: v_lshlrev_b32_e32 v10, 16, v9
; DAG-PLUGIN: v_or_b32_e32 v3, v4, v3
; DAG-PLUGIN: v_lshlrev_b16_e32 v2, 8, v2
; DAG-PLUGIN: v_med3_i32 v0, v0, 0, v1
; DAG-PLUGIN: v_or_b32_sdwa v7, v8, v10 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
; DAG-PLUGIN: v_lshlrev_b32_e32 v6, 16, v3
; DAG-PLUGIN: v_or_b32_e32 v0, v0, v2
; DAG-PLUGIN: v_lshrrev_b32_e32 v5, 8, v7
; DAG-PLUGIN: v_or_b32_sdwa v1, v0, v6 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
; DAG-PLUGIN: v_lshrrev_b64 v[6:7], 24, v[6:7]
; DAG-PLUGIN: v_lshrrev_b32_e32 v1, 8, v1
; DAG-PLUGIN: v_lshrrev_b32_e32 v7, 24, v10
; DAG-PLUGIN: v_mov_b32_e32 v2, v3
; DAG-PLUGIN: v_mov_b32_e32 v3, v6
; DAG-PLUGIN: v_mov_b32_e32 v4, v8
; DAG-PLUGIN: v_mov_b32_e32 v6, v9
; DAG-PLUGIN: s_setpc_b64 s[30:31]
; GI-STOCK-LABEL: {{^}}sign_fills_the_bound:
; GI-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-STOCK: v_mov_b32_e32 v7, 0xff
; GI-STOCK: v_cmp_lt_i32_e32 vcc, -1, v0
; GI-STOCK: s_nop 1
; GI-STOCK: v_cndmask_b32_e64 v1, 0, -1, vcc
; GI-STOCK: v_cmp_gt_u32_e32 vcc, v0, v7
; GI-STOCK: s_nop 1
; GI-STOCK: v_cndmask_b32_e32 v0, v0, v1, vcc
; GI-STOCK: v_cmp_lt_i32_e32 vcc, -1, v2
; GI-STOCK: s_nop 1
; GI-STOCK: v_cndmask_b32_e64 v1, 0, -1, vcc
; GI-STOCK: v_cmp_gt_u32_e32 vcc, v2, v7
; GI-STOCK: s_nop 1
; GI-STOCK: v_cndmask_b32_e32 v1, v2, v1, vcc
; GI-STOCK: v_cmp_lt_i32_e32 vcc, -1, v4
; GI-STOCK: s_nop 1
; GI-STOCK: v_cndmask_b32_e64 v2, 0, -1, vcc
; GI-STOCK: v_cmp_gt_u32_e32 vcc, v4, v7
; GI-STOCK: s_nop 1
; GI-STOCK: v_cndmask_b32_e32 v2, v4, v2, vcc
; GI-STOCK: v_cmp_lt_i32_e32 vcc, -1, v6
; GI-STOCK: s_nop 1
; GI-STOCK: v_cndmask_b32_e64 v3, 0, -1, vcc
; GI-STOCK: v_cmp_gt_u32_e32 vcc, v6, v7
; GI-STOCK: s_nop 1
; GI-STOCK: v_cndmask_b32_e32 v3, v6, v3, vcc
; GI-STOCK: v_cmp_lt_i32_e32 vcc, -1, v8
; GI-STOCK: s_nop 1
; GI-STOCK: v_cndmask_b32_e64 v4, 0, -1, vcc
; GI-STOCK: v_cmp_gt_u32_e32 vcc, v8, v7
; GI-STOCK: s_nop 1
; GI-STOCK: v_cndmask_b32_e32 v4, v8, v4, vcc
; GI-STOCK: v_cmp_lt_i32_e32 vcc, -1, v10
; GI-STOCK: s_nop 1
; GI-STOCK: v_cndmask_b32_e64 v5, 0, -1, vcc
; GI-STOCK: v_cmp_gt_u32_e32 vcc, v10, v7
; GI-STOCK: s_nop 1
; GI-STOCK: v_cndmask_b32_e32 v5, v10, v5, vcc
; GI-STOCK: v_cmp_lt_i32_e32 vcc, -1, v12
; GI-STOCK: s_nop 1
; GI-STOCK: v_cndmask_b32_e64 v6, 0, -1, vcc
; GI-STOCK: v_cmp_gt_u32_e32 vcc, v12, v7
; GI-STOCK: s_nop 1
; GI-STOCK: v_cndmask_b32_e32 v6, v12, v6, vcc
; GI-STOCK: v_cmp_lt_i32_e32 vcc, -1, v14
; GI-STOCK: s_nop 1
; GI-STOCK: v_cndmask_b32_e64 v8, 0, -1, vcc
; GI-STOCK: v_cmp_gt_u32_e32 vcc, v14, v7
; GI-STOCK: s_nop 1
; GI-STOCK: v_cndmask_b32_e32 v7, v14, v8, vcc
; GI-STOCK: s_setpc_b64 s[30:31]
; GI-PLUGIN-LABEL: {{^}}sign_fills_the_bound:
; GI-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-PLUGIN: v_mov_b32_e32 v7, 0xff
; GI-PLUGIN: v_med3_i32 v0, v0, 0, v7
; GI-PLUGIN: v_med3_i32 v1, v2, 0, v7
; GI-PLUGIN: v_med3_i32 v2, v4, 0, v7
; GI-PLUGIN: v_med3_i32 v3, v6, 0, v7
; GI-PLUGIN: v_med3_i32 v4, v8, 0, v7
; GI-PLUGIN: v_med3_i32 v5, v10, 0, v7
; GI-PLUGIN: v_med3_i32 v6, v12, 0, v7
; GI-PLUGIN: v_med3_i32 v7, v14, 0, v7
; GI-PLUGIN: s_setpc_b64 s[30:31]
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
; DAG-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-STOCK: v_cmp_lt_i32_e32 vcc, 0, v10
; DAG-STOCK: s_movk_i32 s0, 0xff
; DAG-STOCK: s_nop 0
; DAG-STOCK: v_cndmask_b32_e64 v1, 0, -1, vcc
; DAG-STOCK: v_cmp_lt_i32_e32 vcc, 0, v8
; DAG-STOCK: s_nop 1
; DAG-STOCK: v_cndmask_b32_e64 v3, 0, -1, vcc
; DAG-STOCK: v_cmp_lt_i32_e32 vcc, 0, v14
; DAG-STOCK: s_nop 1
; DAG-STOCK: v_cndmask_b32_e64 v5, 0, -1, vcc
; DAG-STOCK: v_cmp_lt_i32_e32 vcc, 0, v12
; DAG-STOCK: s_nop 1
; DAG-STOCK: v_cndmask_b32_e64 v7, 0, -1, vcc
; DAG-STOCK: v_cmp_lt_i32_e32 vcc, 0, v6
; DAG-STOCK: s_nop 1
; DAG-STOCK: v_cndmask_b32_e64 v9, 0, -1, vcc
; DAG-STOCK: v_cmp_lt_i32_e32 vcc, 0, v4
; DAG-STOCK: s_nop 1
; DAG-STOCK: v_cndmask_b32_e64 v11, 0, -1, vcc
; DAG-STOCK: v_cmp_lt_i32_e32 vcc, 0, v2
; DAG-STOCK: s_nop 1
; DAG-STOCK: v_cndmask_b32_e64 v13, 0, -1, vcc
; DAG-STOCK: v_cmp_lt_i32_e32 vcc, 0, v0
; DAG-STOCK: s_nop 1
; DAG-STOCK: v_cndmask_b32_e64 v15, 0, -1, vcc
; DAG-STOCK: v_cmp_lt_u32_e32 vcc, s0, v0
; DAG-STOCK: s_nop 1
; DAG-STOCK: v_cndmask_b32_e32 v0, v0, v15, vcc
; DAG-STOCK: v_cmp_lt_u32_e32 vcc, s0, v2
; DAG-STOCK: s_nop 1
; DAG-STOCK: v_cndmask_b32_e32 v13, v2, v13, vcc
; DAG-STOCK: v_cmp_lt_u32_e32 vcc, s0, v4
; DAG-STOCK: s_nop 1
; DAG-STOCK: v_cndmask_b32_e32 v2, v4, v11, vcc
; DAG-STOCK: v_cmp_lt_u32_e32 vcc, s0, v6
; DAG-STOCK: s_nop 1
; DAG-STOCK: v_cndmask_b32_e32 v11, v6, v9, vcc
; DAG-STOCK: v_cmp_lt_u32_e32 vcc, s0, v12
; DAG-STOCK: s_nop 1
; DAG-STOCK: v_cndmask_b32_e32 v6, v12, v7, vcc
; DAG-STOCK: v_cmp_lt_u32_e32 vcc, s0, v14
; DAG-STOCK: s_nop 1
; DAG-STOCK: v_cndmask_b32_e32 v5, v14, v5, vcc
; DAG-STOCK: v_cmp_lt_u32_e32 vcc, s0, v8
; DAG-STOCK: s_nop 1
; DAG-STOCK: v_cndmask_b32_e32 v3, v8, v3, vcc
; DAG-STOCK: v_cmp_lt_u32_e32 vcc, s0, v10
; DAG-STOCK: s_nop 1
; DAG-STOCK: v_cndmask_b32_e32 v1, v10, v1, vcc
; DAG-STOCK: v_lshlrev_b16_e32 v1, 8, v1
; DAG-STOCK: v_or_b32_sdwa v4, v3, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
; DAG-STOCK: v_lshlrev_b16_e32 v1, 8, v5
; DAG-STOCK: v_or_b32_sdwa v6, v6, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
; DAG-STOCK: v_lshlrev_b16_e32 v3, 8, v11
; DAG-STOCK: v_lshlrev_b32_e32 v1, 16, v6
; DAG-STOCK: v_or_b32_sdwa v2, v2, v3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
; DAG-STOCK: v_or_b32_sdwa v9, v4, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
; DAG-STOCK: v_lshlrev_b32_e32 v8, 16, v2
; DAG-STOCK: v_lshlrev_b16_e32 v3, 8, v13
; DAG-STOCK: v_lshrrev_b32_e32 v5, 8, v9
; DAG-STOCK: v_or_b32_sdwa v0, v0, v3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
; DAG-STOCK: v_or_b32_e32 v3, v3, v8
; DAG-STOCK: v_lshrrev_b64 v[8:9], 24, v[8:9]
; DAG-STOCK: v_lshrrev_b32_e32 v7, 24, v1
; DAG-STOCK: v_lshrrev_b32_e32 v1, 8, v3
; DAG-STOCK: v_mov_b32_e32 v3, v8
; DAG-STOCK: s_setpc_b64 s[30:31]
; DAG-PLUGIN-LABEL: {{^}}chosen_before_truncation:
; DAG-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-PLUGIN: v_mov_b32_e32 v1, 0xff
; DAG-PLUGIN: v_med3_i32 v3, v10, 0, v1
; DAG-PLUGIN: v_lshlrev_b16_e32 v3, 8, v3
; DAG-PLUGIN: v_med3_i32 v5, v8, 0, v1
; DAG-PLUGIN: v_or_b32_e32 v8, v5, v3
; DAG-PLUGIN: v_med3_i32 v3, v14, 0, v1
; DAG-PLUGIN: v_lshlrev_b16_e32 v3, 8, v3
; DAG-PLUGIN: v_med3_i32 v5, v12, 0, v1
; DAG-PLUGIN: v_or_b32_e32 v9, v5, v3
; DAG-PLUGIN: v_med3_i32 v3, v6, 0, v1
; DAG-PLUGIN: v_lshlrev_b16_e32 v3, 8, v3
; DAG-PLUGIN: v_med3_i32 v4, v4, 0, v1
; DAG-PLUGIN: v_med3_i32 v2, v2, 0, v1
; DAG-PLUGIN: v_lshlrev_b32_e32 v10, 16, v9
; DAG-PLUGIN: v_or_b32_e32 v3, v4, v3
; DAG-PLUGIN: v_lshlrev_b16_e32 v2, 8, v2
; DAG-PLUGIN: v_med3_i32 v0, v0, 0, v1
; DAG-PLUGIN: v_or_b32_sdwa v7, v8, v10 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
; DAG-PLUGIN: v_lshlrev_b32_e32 v6, 16, v3
; DAG-PLUGIN: v_or_b32_e32 v0, v0, v2
; DAG-PLUGIN: v_lshrrev_b32_e32 v5, 8, v7
; DAG-PLUGIN: v_or_b32_sdwa v1, v0, v6 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
; DAG-PLUGIN: v_lshrrev_b64 v[6:7], 24, v[6:7]
; DAG-PLUGIN: v_lshrrev_b32_e32 v1, 8, v1
; DAG-PLUGIN: v_lshrrev_b32_e32 v7, 24, v10
; DAG-PLUGIN: v_mov_b32_e32 v2, v3
; DAG-PLUGIN: v_mov_b32_e32 v3, v6
; DAG-PLUGIN: v_mov_b32_e32 v4, v8
; DAG-PLUGIN: v_mov_b32_e32 v6, v9
; DAG-PLUGIN: s_setpc_b64 s[30:31]
; GI-STOCK-LABEL: {{^}}chosen_before_truncation:
; GI-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-STOCK: v_mov_b32_e32 v7, 0xff
; GI-STOCK: v_cmp_lt_i32_e32 vcc, 0, v0
; GI-STOCK: s_nop 1
; GI-STOCK: v_cndmask_b32_e64 v1, 0, -1, vcc
; GI-STOCK: v_cmp_gt_u32_e32 vcc, v0, v7
; GI-STOCK: s_nop 1
; GI-STOCK: v_cndmask_b32_e32 v0, v0, v1, vcc
; GI-STOCK: v_cmp_lt_i32_e32 vcc, 0, v2
; GI-STOCK: s_nop 1
; GI-STOCK: v_cndmask_b32_e64 v1, 0, -1, vcc
; GI-STOCK: v_cmp_gt_u32_e32 vcc, v2, v7
; GI-STOCK: s_nop 1
; GI-STOCK: v_cndmask_b32_e32 v1, v2, v1, vcc
; GI-STOCK: v_cmp_lt_i32_e32 vcc, 0, v4
; GI-STOCK: s_nop 1
; GI-STOCK: v_cndmask_b32_e64 v2, 0, -1, vcc
; GI-STOCK: v_cmp_gt_u32_e32 vcc, v4, v7
; GI-STOCK: s_nop 1
; GI-STOCK: v_cndmask_b32_e32 v2, v4, v2, vcc
; GI-STOCK: v_cmp_lt_i32_e32 vcc, 0, v6
; GI-STOCK: s_nop 1
; GI-STOCK: v_cndmask_b32_e64 v3, 0, -1, vcc
; GI-STOCK: v_cmp_gt_u32_e32 vcc, v6, v7
; GI-STOCK: s_nop 1
; GI-STOCK: v_cndmask_b32_e32 v3, v6, v3, vcc
; GI-STOCK: v_cmp_lt_i32_e32 vcc, 0, v8
; GI-STOCK: s_nop 1
; GI-STOCK: v_cndmask_b32_e64 v4, 0, -1, vcc
; GI-STOCK: v_cmp_gt_u32_e32 vcc, v8, v7
; GI-STOCK: s_nop 1
; GI-STOCK: v_cndmask_b32_e32 v4, v8, v4, vcc
; GI-STOCK: v_cmp_lt_i32_e32 vcc, 0, v10
; GI-STOCK: s_nop 1
; GI-STOCK: v_cndmask_b32_e64 v5, 0, -1, vcc
; GI-STOCK: v_cmp_gt_u32_e32 vcc, v10, v7
; GI-STOCK: s_nop 1
; GI-STOCK: v_cndmask_b32_e32 v5, v10, v5, vcc
; GI-STOCK: v_cmp_lt_i32_e32 vcc, 0, v12
; GI-STOCK: s_nop 1
; GI-STOCK: v_cndmask_b32_e64 v6, 0, -1, vcc
; GI-STOCK: v_cmp_gt_u32_e32 vcc, v12, v7
; GI-STOCK: s_nop 1
; GI-STOCK: v_cndmask_b32_e32 v6, v12, v6, vcc
; GI-STOCK: v_cmp_lt_i32_e32 vcc, 0, v14
; GI-STOCK: s_nop 1
; GI-STOCK: v_cndmask_b32_e64 v8, 0, -1, vcc
; GI-STOCK: v_cmp_gt_u32_e32 vcc, v14, v7
; GI-STOCK: s_nop 1
; GI-STOCK: v_cndmask_b32_e32 v7, v14, v8, vcc
; GI-STOCK: s_setpc_b64 s[30:31]
; GI-PLUGIN-LABEL: {{^}}chosen_before_truncation:
; GI-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-PLUGIN: v_mov_b32_e32 v7, 0xff
; GI-PLUGIN: v_med3_i32 v0, v0, 0, v7
; GI-PLUGIN: v_med3_i32 v1, v2, 0, v7
; GI-PLUGIN: v_med3_i32 v2, v4, 0, v7
; GI-PLUGIN: v_med3_i32 v3, v6, 0, v7
; GI-PLUGIN: v_med3_i32 v4, v8, 0, v7
; GI-PLUGIN: v_med3_i32 v5, v10, 0, v7
; GI-PLUGIN: v_med3_i32 v6, v12, 0, v7
; GI-PLUGIN: v_med3_i32 v7, v14, 0, v7
; GI-PLUGIN: s_setpc_b64 s[30:31]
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
; DAG-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-STOCK: s_mov_b32 s0, 0x5040100
; DAG-STOCK: v_perm_b32 v8, v1, v0, s0
; DAG-STOCK: v_perm_b32 v9, v3, v2, s0
; DAG-STOCK: v_perm_b32 v10, v7, v6, s0
; DAG-STOCK: v_perm_b32 v11, v5, v4, s0
; DAG-STOCK: s_movk_i32 s0, 0xeb
; DAG-STOCK: v_pk_min_u16 v11, v11, s0 op_sel_hi:[1,0]
; DAG-STOCK: v_cmp_lt_i16_e32 vcc, 16, v4
; DAG-STOCK: v_lshrrev_b32_e32 v15, 16, v11
; DAG-STOCK: v_pk_min_u16 v10, v10, s0 op_sel_hi:[1,0]
; DAG-STOCK: v_cndmask_b32_e32 v4, 16, v11, vcc
; DAG-STOCK: v_cmp_lt_i16_e32 vcc, 16, v5
; DAG-STOCK: v_pk_min_u16 v12, v9, s0 op_sel_hi:[1,0]
; DAG-STOCK: v_lshrrev_b32_e32 v9, 16, v10
; DAG-STOCK: v_cndmask_b32_e32 v5, 16, v15, vcc
; DAG-STOCK: v_lshlrev_b16_e32 v5, 8, v5
; DAG-STOCK: v_cmp_lt_i16_e32 vcc, 16, v6
; DAG-STOCK: v_or_b32_e32 v4, v4, v5
; DAG-STOCK: v_pk_min_u16 v13, v8, s0 op_sel_hi:[1,0]
; DAG-STOCK: v_cndmask_b32_e32 v5, 16, v10, vcc
; DAG-STOCK: v_cmp_lt_i16_e32 vcc, 16, v7
; DAG-STOCK: v_lshrrev_b32_e32 v8, 16, v12
; DAG-STOCK: v_lshrrev_b32_e32 v14, 16, v13
; DAG-STOCK: v_cndmask_b32_e32 v6, 16, v9, vcc
; DAG-STOCK: v_cmp_lt_i16_e32 vcc, 16, v2
; DAG-STOCK: v_lshlrev_b16_e32 v6, 8, v6
; DAG-STOCK: v_or_b32_e32 v6, v5, v6
; DAG-STOCK: v_cndmask_b32_e32 v2, 16, v12, vcc
; DAG-STOCK: v_cmp_lt_i16_e32 vcc, 16, v3
; DAG-STOCK: v_lshlrev_b32_e32 v7, 16, v6
; DAG-STOCK: v_or_b32_sdwa v9, v4, v7 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
; DAG-STOCK: v_cndmask_b32_e32 v3, 16, v8, vcc
; DAG-STOCK: v_cmp_lt_i16_e32 vcc, 16, v0
; DAG-STOCK: v_lshlrev_b16_e32 v3, 8, v3
; DAG-STOCK: v_or_b32_e32 v2, v2, v3
; DAG-STOCK: v_cndmask_b32_e32 v0, 16, v13, vcc
; DAG-STOCK: v_cmp_lt_i16_e32 vcc, 16, v1
; DAG-STOCK: v_lshlrev_b32_e32 v8, 16, v2
; DAG-STOCK: v_lshrrev_b32_e32 v5, 8, v9
; DAG-STOCK: v_cndmask_b32_e32 v1, 16, v14, vcc
; DAG-STOCK: v_lshlrev_b16_e32 v1, 8, v1
; DAG-STOCK: v_or_b32_e32 v0, v0, v1
; DAG-STOCK: v_or_b32_sdwa v1, v0, v8 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
; DAG-STOCK: v_lshrrev_b64 v[8:9], 24, v[8:9]
; DAG-STOCK: v_lshrrev_b32_e32 v1, 8, v1
; DAG-STOCK: v_lshrrev_b32_e32 v7, 24, v7
; DAG-STOCK: v_mov_b32_e32 v3, v8
; DAG-STOCK: s_setpc_b64 s[30:31]
; DAG-PLUGIN-LABEL: {{^}}video_range:
; DAG-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-PLUGIN: s_mov_b32 s0, 0x5040100
; DAG-PLUGIN: v_perm_b32 v0, v1, v0, s0
; DAG-PLUGIN: v_perm_b32 v1, v3, v2, s0
; DAG-PLUGIN: v_perm_b32 v3, v5, v4, s0
; DAG-PLUGIN: v_perm_b32 v2, v7, v6, s0
; DAG-PLUGIN: v_pk_max_i16 v3, v3, 16 op_sel_hi:[1,0]
; DAG-PLUGIN: s_movk_i32 s0, 0xeb
; DAG-PLUGIN: v_pk_min_i16 v3, v3, s0 op_sel_hi:[1,0]
; DAG-PLUGIN: v_pk_max_i16 v2, v2, 16 op_sel_hi:[1,0]
; DAG-PLUGIN: v_lshrrev_b32_e32 v4, 16, v3
; DAG-PLUGIN: v_lshlrev_b16_e32 v4, 8, v4
; DAG-PLUGIN: v_pk_min_i16 v2, v2, s0 op_sel_hi:[1,0]
; DAG-PLUGIN: v_or_b32_e32 v4, v3, v4
; DAG-PLUGIN: v_lshrrev_b32_e32 v3, 16, v2
; DAG-PLUGIN: v_pk_max_i16 v1, v1, 16 op_sel_hi:[1,0]
; DAG-PLUGIN: v_lshlrev_b16_e32 v3, 8, v3
; DAG-PLUGIN: v_pk_min_i16 v1, v1, s0 op_sel_hi:[1,0]
; DAG-PLUGIN: v_or_b32_e32 v6, v2, v3
; DAG-PLUGIN: v_lshrrev_b32_e32 v2, 16, v1
; DAG-PLUGIN: v_pk_max_i16 v0, v0, 16 op_sel_hi:[1,0]
; DAG-PLUGIN: v_lshlrev_b16_e32 v2, 8, v2
; DAG-PLUGIN: v_pk_min_i16 v0, v0, s0 op_sel_hi:[1,0]
; DAG-PLUGIN: v_or_b32_e32 v2, v1, v2
; DAG-PLUGIN: v_lshrrev_b32_e32 v1, 16, v0
; DAG-PLUGIN: v_lshlrev_b32_e32 v3, 16, v6
; DAG-PLUGIN: v_lshlrev_b16_e32 v1, 8, v1
; DAG-PLUGIN: v_or_b32_sdwa v9, v4, v3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
; DAG-PLUGIN: v_lshlrev_b32_e32 v8, 16, v2
; DAG-PLUGIN: v_or_b32_e32 v0, v0, v1
; DAG-PLUGIN: v_lshrrev_b32_e32 v5, 8, v9
; DAG-PLUGIN: v_or_b32_sdwa v1, v0, v8 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
; DAG-PLUGIN: v_lshrrev_b64 v[8:9], 24, v[8:9]
; DAG-PLUGIN: v_lshrrev_b32_e32 v1, 8, v1
; DAG-PLUGIN: v_lshrrev_b32_e32 v7, 24, v3
; DAG-PLUGIN: v_mov_b32_e32 v3, v8
; DAG-PLUGIN: s_setpc_b64 s[30:31]
; GI-STOCK-LABEL: {{^}}video_range:
; GI-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-STOCK: v_and_b32_e32 v8, 0xffff, v0
; GI-STOCK: v_lshl_or_b32 v8, v1, 16, v8
; GI-STOCK: v_and_b32_e32 v9, 0xffff, v2
; GI-STOCK: v_and_b32_e32 v10, 0xffff, v4
; GI-STOCK: v_and_b32_e32 v11, 0xffff, v6
; GI-STOCK: v_mov_b32_e32 v12, 0xeb00eb
; GI-STOCK: v_lshl_or_b32 v9, v3, 16, v9
; GI-STOCK: v_lshl_or_b32 v10, v5, 16, v10
; GI-STOCK: v_lshl_or_b32 v11, v7, 16, v11
; GI-STOCK: v_pk_min_u16 v8, v8, v12
; GI-STOCK: v_cmp_gt_i16_e32 vcc, 17, v0
; GI-STOCK: v_pk_min_u16 v9, v9, v12
; GI-STOCK: v_pk_min_u16 v10, v10, v12
; GI-STOCK: v_pk_min_u16 v11, v11, v12
; GI-STOCK: v_lshrrev_b32_e32 v12, 16, v8
; GI-STOCK: v_cndmask_b32_e64 v0, v8, 16, vcc
; GI-STOCK: v_cmp_gt_i16_e32 vcc, 17, v1
; GI-STOCK: v_lshrrev_b32_e32 v13, 16, v9
; GI-STOCK: v_lshrrev_b32_e32 v14, 16, v10
; GI-STOCK: v_cndmask_b32_e64 v1, v12, 16, vcc
; GI-STOCK: v_cmp_gt_i16_e32 vcc, 17, v2
; GI-STOCK: v_lshrrev_b32_e32 v15, 16, v11
; GI-STOCK: s_nop 0
; GI-STOCK: v_cndmask_b32_e64 v2, v9, 16, vcc
; GI-STOCK: v_cmp_gt_i16_e32 vcc, 17, v3
; GI-STOCK: s_nop 1
; GI-STOCK: v_cndmask_b32_e64 v3, v13, 16, vcc
; GI-STOCK: v_cmp_gt_i16_e32 vcc, 17, v4
; GI-STOCK: s_nop 1
; GI-STOCK: v_cndmask_b32_e64 v4, v10, 16, vcc
; GI-STOCK: v_cmp_gt_i16_e32 vcc, 17, v5
; GI-STOCK: s_nop 1
; GI-STOCK: v_cndmask_b32_e64 v5, v14, 16, vcc
; GI-STOCK: v_cmp_gt_i16_e32 vcc, 17, v6
; GI-STOCK: s_nop 1
; GI-STOCK: v_cndmask_b32_e64 v6, v11, 16, vcc
; GI-STOCK: v_cmp_gt_i16_e32 vcc, 17, v7
; GI-STOCK: s_nop 1
; GI-STOCK: v_cndmask_b32_e64 v7, v15, 16, vcc
; GI-STOCK: s_setpc_b64 s[30:31]
; GI-PLUGIN-LABEL: {{^}}video_range:
; GI-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-PLUGIN: v_and_b32_e32 v0, 0xffff, v0
; GI-PLUGIN: v_lshl_or_b32 v0, v1, 16, v0
; GI-PLUGIN: v_and_b32_e32 v1, 0xffff, v2
; GI-PLUGIN: v_lshl_or_b32 v1, v3, 16, v1
; GI-PLUGIN: v_and_b32_e32 v2, 0xffff, v4
; GI-PLUGIN: v_and_b32_e32 v3, 0xffff, v6
; GI-PLUGIN: v_lshl_or_b32 v2, v5, 16, v2
; GI-PLUGIN: v_lshl_or_b32 v3, v7, 16, v3
; GI-PLUGIN: v_pk_max_i16 v0, v0, 16 op_sel_hi:[1,0]
; GI-PLUGIN: v_pk_max_i16 v1, v1, 16 op_sel_hi:[1,0]
; GI-PLUGIN: v_pk_max_i16 v4, v2, 16 op_sel_hi:[1,0]
; GI-PLUGIN: v_pk_max_i16 v3, v3, 16 op_sel_hi:[1,0]
; GI-PLUGIN: v_mov_b32_e32 v5, 0xeb00eb
; GI-PLUGIN: v_pk_min_i16 v0, v0, v5
; GI-PLUGIN: v_pk_min_i16 v2, v1, v5
; GI-PLUGIN: v_pk_min_i16 v4, v4, v5
; GI-PLUGIN: v_pk_min_i16 v6, v3, v5
; GI-PLUGIN: v_lshrrev_b32_e32 v1, 16, v0
; GI-PLUGIN: v_lshrrev_b32_e32 v3, 16, v2
; GI-PLUGIN: v_lshrrev_b32_e32 v5, 16, v4
; GI-PLUGIN: v_lshrrev_b32_e32 v7, 16, v6
; GI-PLUGIN: s_setpc_b64 s[30:31]
  %x = shufflevector <16 x i16> %pairs, <16 x i16> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %below = icmp slt <8 x i16> %x, splat (i16 17)
  %least = call <8 x i16> @llvm.umin(<8 x i16> %x, <8 x i16> splat (i16 235))
  %narrow = trunc <8 x i16> %least to <8 x i8>
  %r = select <8 x i1> %below, <8 x i8> splat (i8 16), <8 x i8> %narrow
  ret <8 x i8> %r
}

define <8 x i16> @signed_by_one_test(<16 x i32> %pairs) {
; DAG-STOCK-LABEL: {{^}}signed_by_one_test:
; DAG-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-STOCK: v_add_u32_e32 v1, 0x8000, v12
; DAG-STOCK: s_mov_b32 s0, 0xffff
; DAG-STOCK: v_ashrrev_i32_e32 v23, 31, v12
; DAG-STOCK: v_add_u32_e32 v3, 0x8000, v14
; DAG-STOCK: v_ashrrev_i32_e32 v22, 31, v14
; DAG-STOCK: v_xor_b32_e32 v23, 0x7fff, v23
; DAG-STOCK: v_cmp_lt_u32_e32 vcc, s0, v1
; DAG-STOCK: v_add_u32_e32 v5, 0x8000, v8
; DAG-STOCK: v_ashrrev_i32_e32 v21, 31, v8
; DAG-STOCK: v_xor_b32_e32 v22, 0x7fff, v22
; DAG-STOCK: v_cndmask_b32_e32 v12, v12, v23, vcc
; DAG-STOCK: v_cmp_lt_u32_e32 vcc, s0, v3
; DAG-STOCK: v_add_u32_e32 v7, 0x8000, v10
; DAG-STOCK: v_ashrrev_i32_e32 v20, 31, v10
; DAG-STOCK: v_xor_b32_e32 v21, 0x7fff, v21
; DAG-STOCK: v_cndmask_b32_e32 v3, v14, v22, vcc
; DAG-STOCK: v_cmp_lt_u32_e32 vcc, s0, v5
; DAG-STOCK: v_add_u32_e32 v9, 0x8000, v4
; DAG-STOCK: v_ashrrev_i32_e32 v19, 31, v4
; DAG-STOCK: v_xor_b32_e32 v20, 0x7fff, v20
; DAG-STOCK: v_cndmask_b32_e32 v5, v8, v21, vcc
; DAG-STOCK: v_cmp_lt_u32_e32 vcc, s0, v7
; DAG-STOCK: v_add_u32_e32 v11, 0x8000, v6
; DAG-STOCK: v_ashrrev_i32_e32 v18, 31, v6
; DAG-STOCK: v_xor_b32_e32 v19, 0x7fff, v19
; DAG-STOCK: v_cndmask_b32_e32 v7, v10, v20, vcc
; DAG-STOCK: v_cmp_lt_u32_e32 vcc, s0, v9
; DAG-STOCK: v_add_u32_e32 v13, 0x8000, v0
; DAG-STOCK: v_ashrrev_i32_e32 v17, 31, v0
; DAG-STOCK: v_xor_b32_e32 v18, 0x7fff, v18
; DAG-STOCK: v_cndmask_b32_e32 v1, v4, v19, vcc
; DAG-STOCK: v_cmp_lt_u32_e32 vcc, s0, v11
; DAG-STOCK: v_add_u32_e32 v15, 0x8000, v2
; DAG-STOCK: v_ashrrev_i32_e32 v16, 31, v2
; DAG-STOCK: v_xor_b32_e32 v17, 0x7fff, v17
; DAG-STOCK: v_cndmask_b32_e32 v4, v6, v18, vcc
; DAG-STOCK: v_cmp_lt_u32_e32 vcc, s0, v13
; DAG-STOCK: v_xor_b32_e32 v16, 0x7fff, v16
; DAG-STOCK: s_nop 0
; DAG-STOCK: v_cndmask_b32_e32 v0, v0, v17, vcc
; DAG-STOCK: v_cmp_lt_u32_e32 vcc, s0, v15
; DAG-STOCK: s_mov_b32 s0, 0x5040100
; DAG-STOCK: v_perm_b32 v1, v4, v1, s0
; DAG-STOCK: v_cndmask_b32_e32 v2, v2, v16, vcc
; DAG-STOCK: v_perm_b32 v0, v2, v0, s0
; DAG-STOCK: v_perm_b32 v2, v7, v5, s0
; DAG-STOCK: v_perm_b32 v3, v3, v12, s0
; DAG-STOCK: s_setpc_b64 s[30:31]
; DAG-PLUGIN-LABEL: {{^}}signed_by_one_test:
; DAG-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-PLUGIN: s_movk_i32 s0, 0x8000
; DAG-PLUGIN: v_mov_b32_e32 v1, 0x7fff
; DAG-PLUGIN: v_med3_i32 v3, v12, s0, v1
; DAG-PLUGIN: v_med3_i32 v5, v14, s0, v1
; DAG-PLUGIN: v_med3_i32 v7, v8, s0, v1
; DAG-PLUGIN: v_med3_i32 v8, v10, s0, v1
; DAG-PLUGIN: v_med3_i32 v4, v4, s0, v1
; DAG-PLUGIN: v_med3_i32 v6, v6, s0, v1
; DAG-PLUGIN: v_med3_i32 v0, v0, s0, v1
; DAG-PLUGIN: v_med3_i32 v1, v2, s0, v1
; DAG-PLUGIN: s_mov_b32 s0, 0x5040100
; DAG-PLUGIN: v_perm_b32 v0, v1, v0, s0
; DAG-PLUGIN: v_perm_b32 v1, v6, v4, s0
; DAG-PLUGIN: v_perm_b32 v2, v8, v7, s0
; DAG-PLUGIN: v_perm_b32 v3, v5, v3, s0
; DAG-PLUGIN: s_setpc_b64 s[30:31]
; GI-STOCK-LABEL: {{^}}signed_by_one_test:
; GI-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-STOCK: v_add_u32_e32 v1, 0x8000, v0
; GI-STOCK: v_mov_b32_e32 v16, 0xffff
; GI-STOCK: v_ashrrev_i32_e32 v17, 31, v0
; GI-STOCK: v_add_u32_e32 v3, 0x8000, v2
; GI-STOCK: v_ashrrev_i32_e32 v18, 31, v2
; GI-STOCK: v_xor_b32_e32 v17, 0x7fff, v17
; GI-STOCK: v_cmp_gt_u32_e32 vcc, v1, v16
; GI-STOCK: v_add_u32_e32 v5, 0x8000, v4
; GI-STOCK: v_ashrrev_i32_e32 v19, 31, v4
; GI-STOCK: v_xor_b32_e32 v18, 0x7fff, v18
; GI-STOCK: v_cndmask_b32_e32 v0, v0, v17, vcc
; GI-STOCK: v_cmp_gt_u32_e32 vcc, v3, v16
; GI-STOCK: v_add_u32_e32 v7, 0x8000, v6
; GI-STOCK: v_ashrrev_i32_e32 v20, 31, v6
; GI-STOCK: v_xor_b32_e32 v19, 0x7fff, v19
; GI-STOCK: v_cndmask_b32_e32 v1, v2, v18, vcc
; GI-STOCK: v_cmp_gt_u32_e32 vcc, v5, v16
; GI-STOCK: v_add_u32_e32 v9, 0x8000, v8
; GI-STOCK: v_ashrrev_i32_e32 v21, 31, v8
; GI-STOCK: v_xor_b32_e32 v20, 0x7fff, v20
; GI-STOCK: v_cndmask_b32_e32 v2, v4, v19, vcc
; GI-STOCK: v_cmp_gt_u32_e32 vcc, v7, v16
; GI-STOCK: v_add_u32_e32 v11, 0x8000, v10
; GI-STOCK: v_ashrrev_i32_e32 v22, 31, v10
; GI-STOCK: v_xor_b32_e32 v21, 0x7fff, v21
; GI-STOCK: v_cndmask_b32_e32 v3, v6, v20, vcc
; GI-STOCK: v_cmp_gt_u32_e32 vcc, v9, v16
; GI-STOCK: v_add_u32_e32 v13, 0x8000, v12
; GI-STOCK: v_ashrrev_i32_e32 v23, 31, v12
; GI-STOCK: v_xor_b32_e32 v22, 0x7fff, v22
; GI-STOCK: v_cndmask_b32_e32 v4, v8, v21, vcc
; GI-STOCK: v_cmp_gt_u32_e32 vcc, v11, v16
; GI-STOCK: v_add_u32_e32 v15, 0x8000, v14
; GI-STOCK: v_ashrrev_i32_e32 v24, 31, v14
; GI-STOCK: v_xor_b32_e32 v23, 0x7fff, v23
; GI-STOCK: v_cndmask_b32_e32 v5, v10, v22, vcc
; GI-STOCK: v_cmp_gt_u32_e32 vcc, v13, v16
; GI-STOCK: v_and_b32_e32 v0, 0xffff, v0
; GI-STOCK: v_xor_b32_e32 v24, 0x7fff, v24
; GI-STOCK: v_cndmask_b32_e32 v6, v12, v23, vcc
; GI-STOCK: v_cmp_gt_u32_e32 vcc, v15, v16
; GI-STOCK: v_lshl_or_b32 v0, v1, 16, v0
; GI-STOCK: v_and_b32_e32 v1, 0xffff, v2
; GI-STOCK: v_cndmask_b32_e32 v7, v14, v24, vcc
; GI-STOCK: v_lshl_or_b32 v1, v3, 16, v1
; GI-STOCK: v_and_b32_e32 v2, 0xffff, v4
; GI-STOCK: v_and_b32_e32 v3, 0xffff, v6
; GI-STOCK: v_lshl_or_b32 v2, v5, 16, v2
; GI-STOCK: v_lshl_or_b32 v3, v7, 16, v3
; GI-STOCK: s_setpc_b64 s[30:31]
; GI-PLUGIN-LABEL: {{^}}signed_by_one_test:
; GI-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-PLUGIN: v_mov_b32_e32 v5, 0xffff8000
; GI-PLUGIN: v_mov_b32_e32 v7, 0x7fff
; GI-PLUGIN: v_med3_i32 v0, v0, v5, v7
; GI-PLUGIN: v_med3_i32 v9, v2, v5, v7
; GI-PLUGIN: v_med3_i32 v1, v4, v5, v7
; GI-PLUGIN: v_med3_i32 v4, v6, v5, v7
; GI-PLUGIN: v_med3_i32 v2, v8, v5, v7
; GI-PLUGIN: v_med3_i32 v6, v10, v5, v7
; GI-PLUGIN: v_med3_i32 v3, v12, v5, v7
; GI-PLUGIN: v_med3_i32 v5, v14, v5, v7
; GI-PLUGIN: v_mov_b32_sdwa v0, v9 dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE src0_sel:WORD_0
; GI-PLUGIN: v_mov_b32_sdwa v1, v4 dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE src0_sel:WORD_0
; GI-PLUGIN: v_mov_b32_sdwa v2, v6 dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE src0_sel:WORD_0
; GI-PLUGIN: v_mov_b32_sdwa v3, v5 dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE src0_sel:WORD_0
; GI-PLUGIN: s_setpc_b64 s[30:31]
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
