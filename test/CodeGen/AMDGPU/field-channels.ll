; Like channels are computed together, in every second field.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel -global-isel-abort=0 < %s | FileCheck %s --check-prefixes=ALL,GI,GI-STOCK
; RUN: %llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel -global-isel-abort=0 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,GI,GI-PLUGIN

define void @premultiply(ptr dereferenceable(16) %p) {
; DAG-STOCK-LABEL: {{^}}premultiply:
; DAG-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-STOCK: flat_load_dwordx4 v[2:5], v[0:1]
; DAG-STOCK: s_movk_i32 s0, 0xff
; DAG-STOCK: s_mov_b32 s1, 0x5040100
; DAG-STOCK: s_waitcnt vmcnt(0) lgkmcnt(0)
; DAG-STOCK: v_lshrrev_b64 v[6:7], 24, v[2:3]
; DAG-STOCK: v_and_b32_e32 v8, 0xff, v2
; DAG-STOCK: v_and_b32_e32 v9, 0xff, v3
; DAG-STOCK: v_lshrrev_b32_e32 v12, 8, v3
; DAG-STOCK: v_lshrrev_b32_e32 v13, 8, v2
; DAG-STOCK: v_lshrrev_b32_e32 v14, 8, v5
; DAG-STOCK: v_lshrrev_b32_e32 v15, 8, v4
; DAG-STOCK: v_and_b32_sdwa v18, v2, s0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
; DAG-STOCK: v_and_b32_sdwa v19, v3, s0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
; DAG-STOCK: v_lshrrev_b32_e32 v7, 24, v3
; DAG-STOCK: v_lshrrev_b64 v[2:3], 24, v[4:5]
; DAG-STOCK: v_and_b32_e32 v10, 0xff, v4
; DAG-STOCK: v_and_b32_e32 v11, 0xff, v5
; DAG-STOCK: v_and_b32_sdwa v16, v4, s0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
; DAG-STOCK: v_and_b32_sdwa v17, v5, s0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
; DAG-STOCK: v_lshrrev_b32_e32 v3, 24, v5
; DAG-STOCK: v_and_b32_e32 v4, 0xff, v15
; DAG-STOCK: v_and_b32_e32 v5, 0xff, v14
; DAG-STOCK: v_and_b32_e32 v13, 0xff, v13
; DAG-STOCK: v_and_b32_e32 v12, 0xff, v12
; DAG-STOCK: v_and_b32_e32 v15, 0xff, v6
; DAG-STOCK: v_and_b32_e32 v20, 0xff, v2
; DAG-STOCK: v_lshlrev_b16_e32 v14, 8, v7
; DAG-STOCK: v_perm_b32 v18, v19, v18, s1
; DAG-STOCK: v_lshlrev_b16_e32 v19, 8, v3
; DAG-STOCK: v_perm_b32 v16, v17, v16, s1
; DAG-STOCK: v_perm_b32 v10, v11, v10, s1
; DAG-STOCK: v_perm_b32 v8, v9, v8, s1
; DAG-STOCK: v_perm_b32 v7, v7, v15, s1
; DAG-STOCK: v_perm_b32 v3, v3, v20, s1
; DAG-STOCK: v_perm_b32 v9, v12, v13, s1
; DAG-STOCK: v_perm_b32 v4, v5, v4, s1
; DAG-STOCK: v_pk_mul_lo_u16 v5, v18, v7
; DAG-STOCK: v_pk_mul_lo_u16 v11, v16, v3
; DAG-STOCK: v_pk_mul_lo_u16 v10, v10, v3
; DAG-STOCK: v_pk_mul_lo_u16 v8, v8, v7
; DAG-STOCK: v_pk_mul_lo_u16 v7, v9, v7
; DAG-STOCK: v_pk_mul_lo_u16 v3, v4, v3
; DAG-STOCK: v_lshlrev_b16_e32 v6, 8, v6
; DAG-STOCK: v_lshlrev_b16_e32 v2, 8, v2
; DAG-STOCK: v_pk_lshrrev_b16 v4, 8, v5 op_sel_hi:[0,1]
; DAG-STOCK: v_pk_lshrrev_b16 v5, 8, v11 op_sel_hi:[0,1]
; DAG-STOCK: v_pk_lshrrev_b16 v3, 8, v3 op_sel_hi:[0,1]
; DAG-STOCK: v_pk_lshrrev_b16 v7, 8, v7 op_sel_hi:[0,1]
; DAG-STOCK: v_pk_lshrrev_b16 v9, 8, v10 op_sel_hi:[0,1]
; DAG-STOCK: v_or_b32_sdwa v10, v4, v14 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
; DAG-STOCK: v_or_b32_sdwa v11, v5, v19 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
; DAG-STOCK: v_or_b32_sdwa v6, v4, v6 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
; DAG-STOCK: v_or_b32_sdwa v2, v5, v2 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
; DAG-STOCK: v_lshrrev_b32_e32 v4, 16, v7
; DAG-STOCK: v_lshrrev_b32_e32 v5, 16, v3
; DAG-STOCK: v_pk_lshrrev_b16 v8, 8, v8 op_sel_hi:[0,1]
; DAG-STOCK: v_lshlrev_b16_e32 v7, 8, v7
; DAG-STOCK: v_lshlrev_b16_e32 v3, 8, v3
; DAG-STOCK: v_lshlrev_b16_e32 v4, 8, v4
; DAG-STOCK: v_lshlrev_b16_e32 v5, 8, v5
; DAG-STOCK: v_or_b32_e32 v7, v8, v7
; DAG-STOCK: v_or_b32_e32 v3, v9, v3
; DAG-STOCK: v_or_b32_sdwa v8, v8, v4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
; DAG-STOCK: v_or_b32_sdwa v5, v9, v5 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
; DAG-STOCK: v_or_b32_sdwa v4, v3, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
; DAG-STOCK: v_or_b32_sdwa v2, v7, v6 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
; DAG-STOCK: v_or_b32_sdwa v5, v5, v11 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
; DAG-STOCK: v_or_b32_sdwa v3, v8, v10 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
; DAG-STOCK: flat_store_dwordx4 v[0:1], v[2:5]
; DAG-STOCK: s_waitcnt vmcnt(0) lgkmcnt(0)
; DAG-STOCK: s_setpc_b64 s[30:31]
; DAG-PLUGIN-LABEL: {{^}}premultiply:
; DAG-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-PLUGIN: flat_load_dwordx4 v[2:5], v[0:1]
; DAG-PLUGIN: s_movk_i32 s0, 0xff
; DAG-PLUGIN: s_mov_b32 s1, 0x5040100
; DAG-PLUGIN: s_mov_b32 s2, 0x6020400
; DAG-PLUGIN: s_mov_b32 s3, 0x7020100
; DAG-PLUGIN: s_waitcnt vmcnt(0) lgkmcnt(0)
; DAG-PLUGIN: v_and_b32_e32 v6, 0xff, v5
; DAG-PLUGIN: v_and_b32_sdwa v7, v5, s0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
; DAG-PLUGIN: v_and_b32_e32 v9, 0xff, v4
; DAG-PLUGIN: v_and_b32_sdwa v10, v4, s0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
; DAG-PLUGIN: v_pk_lshrrev_b16 v11, 8, v4 op_sel_hi:[0,1]
; DAG-PLUGIN: v_and_b32_e32 v12, 0xff, v3
; DAG-PLUGIN: v_and_b32_sdwa v13, v3, s0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
; DAG-PLUGIN: v_and_b32_e32 v15, 0xff, v2
; DAG-PLUGIN: v_and_b32_sdwa v16, v2, s0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
; DAG-PLUGIN: v_pk_lshrrev_b16 v8, 8, v5 op_sel_hi:[0,1]
; DAG-PLUGIN: v_pk_lshrrev_b16 v14, 8, v3 op_sel_hi:[0,1]
; DAG-PLUGIN: v_pk_lshrrev_b16 v17, 8, v2 op_sel_hi:[0,1]
; DAG-PLUGIN: v_perm_b32 v6, v7, v6, s1
; DAG-PLUGIN: v_perm_b32 v9, v10, v9, s1
; DAG-PLUGIN: v_pk_mul_lo_u16 v10, v11, v11 op_sel:[0,1]
; DAG-PLUGIN: v_perm_b32 v12, v13, v12, s1
; DAG-PLUGIN: v_perm_b32 v15, v16, v15, s1
; DAG-PLUGIN: v_pk_mul_lo_u16 v7, v8, v8 op_sel:[0,1]
; DAG-PLUGIN: v_pk_mul_lo_u16 v13, v14, v14 op_sel:[0,1]
; DAG-PLUGIN: v_pk_mul_lo_u16 v16, v17, v17 op_sel:[0,1]
; DAG-PLUGIN: v_pk_mul_lo_u16 v6, v6, v8 op_sel:[0,1]
; DAG-PLUGIN: v_pk_mul_lo_u16 v8, v9, v11 op_sel:[0,1]
; DAG-PLUGIN: v_pk_lshrrev_b16 v9, 8, v10 op_sel_hi:[0,1]
; DAG-PLUGIN: v_pk_mul_lo_u16 v10, v12, v14 op_sel:[0,1]
; DAG-PLUGIN: v_pk_mul_lo_u16 v12, v15, v17 op_sel:[0,1]
; DAG-PLUGIN: v_pk_lshrrev_b16 v7, 8, v7 op_sel_hi:[0,1]
; DAG-PLUGIN: v_pk_lshrrev_b16 v11, 8, v13 op_sel_hi:[0,1]
; DAG-PLUGIN: v_pk_lshrrev_b16 v13, 8, v16 op_sel_hi:[0,1]
; DAG-PLUGIN: v_pk_lshrrev_b16 v6, 8, v6 op_sel_hi:[0,1]
; DAG-PLUGIN: v_pk_lshrrev_b16 v8, 8, v8 op_sel_hi:[0,1]
; DAG-PLUGIN: v_pk_lshrrev_b16 v10, 8, v10 op_sel_hi:[0,1]
; DAG-PLUGIN: v_pk_lshrrev_b16 v12, 8, v12 op_sel_hi:[0,1]
; DAG-PLUGIN: v_perm_b32 v6, v7, v6, s2
; DAG-PLUGIN: v_perm_b32 v7, v9, v8, s2
; DAG-PLUGIN: v_perm_b32 v8, v11, v10, s2
; DAG-PLUGIN: v_perm_b32 v9, v13, v12, s2
; DAG-PLUGIN: v_perm_b32 v5, v5, v6, s3
; DAG-PLUGIN: v_perm_b32 v4, v4, v7, s3
; DAG-PLUGIN: v_perm_b32 v3, v3, v8, s3
; DAG-PLUGIN: v_perm_b32 v2, v2, v9, s3
; DAG-PLUGIN: flat_store_dwordx4 v[0:1], v[2:5]
; DAG-PLUGIN: s_waitcnt vmcnt(0) lgkmcnt(0)
; DAG-PLUGIN: s_setpc_b64 s[30:31]
; GI-LABEL: {{^}}premultiply:
; GI: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI: flat_load_dwordx4 v[2:5], v[0:1]
; GI: v_mov_b32_e32 v6, 0xff
; GI: v_mov_b32_e32 v7, 0xffff
; GI: v_mov_b32_e32 v8, 8
; GI: v_mov_b32_e32 v9, 16
; GI: s_waitcnt vmcnt(0) lgkmcnt(0)
; GI: v_lshrrev_b32_e32 v10, 8, v2
; GI: v_lshrrev_b32_e32 v11, 8, v3
; GI: v_lshrrev_b32_e32 v12, 8, v4
; GI: v_lshrrev_b32_e32 v13, 8, v5
; GI: v_and_b32_e32 v14, 0xff, v3
; GI: v_and_b32_e32 v15, 0xff, v5
; GI: v_and_b32_sdwa v16, v7, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
; GI: v_and_b32_sdwa v17, v7, v4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
; GI: v_and_b32_sdwa v18, v2, v6 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
; GI: v_and_b32_sdwa v20, v4, v6 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
; GI: v_and_b32_sdwa v22, v2, v6 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
; GI: v_and_b32_sdwa v24, v4, v6 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
; GI: v_and_b32_sdwa v19, v3, v6 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
; GI: v_and_b32_sdwa v21, v5, v6 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
; GI: v_and_b32_sdwa v23, v3, v6 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
; GI: v_and_b32_sdwa v25, v5, v6 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
; GI: v_lshl_or_b32 v14, v14, 16, v16
; GI: v_lshl_or_b32 v15, v15, 16, v17
; GI: v_and_b32_e32 v11, 0xff, v11
; GI: v_and_b32_e32 v13, 0xff, v13
; GI: v_and_b32_sdwa v10, v7, v10 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
; GI: v_and_b32_sdwa v7, v7, v12 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
; GI: v_and_b32_e32 v12, 0xffff, v18
; GI: v_and_b32_e32 v16, 0xffff, v20
; GI: v_and_b32_e32 v17, 0xffff, v22
; GI: v_and_b32_e32 v18, 0xffff, v24
; GI: v_lshl_or_b32 v10, v11, 16, v10
; GI: v_lshl_or_b32 v7, v13, 16, v7
; GI: v_lshl_or_b32 v11, v19, 16, v12
; GI: v_lshl_or_b32 v12, v21, 16, v16
; GI: v_lshl_or_b32 v13, v23, 16, v17
; GI: v_lshl_or_b32 v16, v25, 16, v18
; GI: v_pk_mul_lo_u16 v14, v14, v13
; GI: v_pk_mul_lo_u16 v15, v15, v16
; GI: v_pk_mul_lo_u16 v10, v10, v13
; GI: v_pk_mul_lo_u16 v7, v7, v16
; GI: v_pk_mul_lo_u16 v11, v11, v13
; GI: v_pk_mul_lo_u16 v12, v12, v16
; GI: v_pk_lshrrev_b16 v13, 8, v14 op_sel_hi:[0,1]
; GI: v_pk_lshrrev_b16 v14, 8, v15 op_sel_hi:[0,1]
; GI: v_pk_lshrrev_b16 v10, 8, v10 op_sel_hi:[0,1]
; GI: v_pk_lshrrev_b16 v7, 8, v7 op_sel_hi:[0,1]
; GI: v_pk_lshrrev_b16 v11, 8, v11 op_sel_hi:[0,1]
; GI: v_pk_lshrrev_b16 v12, 8, v12 op_sel_hi:[0,1]
; GI: v_lshlrev_b32_sdwa v15, v8, v10 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
; GI: v_and_b32_e32 v16, 0xff, v11
; GI: v_bfe_u32 v17, v13, 16, 8
; GI: v_bfe_u32 v10, v10, 16, 8
; GI: v_lshlrev_b32_sdwa v8, v8, v7 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
; GI: v_and_b32_e32 v18, 0xff, v12
; GI: v_bfe_u32 v19, v14, 16, 8
; GI: v_bfe_u32 v7, v7, 16, 8
; GI: v_and_b32_sdwa v2, v2, v6 dst_sel:BYTE_3 dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
; GI: v_and_b32_sdwa v3, v3, v6 dst_sel:BYTE_3 dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
; GI: v_and_b32_sdwa v4, v4, v6 dst_sel:BYTE_3 dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
; GI: v_and_b32_sdwa v5, v5, v6 dst_sel:BYTE_3 dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
; GI: v_lshlrev_b32_sdwa v11, v9, v11 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_2
; GI: v_lshlrev_b32_sdwa v9, v9, v12 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_2
; GI: v_and_or_b32 v12, v13, v6, v15
; GI: v_lshlrev_b32_e32 v13, 16, v16
; GI: v_lshl_or_b32 v10, v10, 8, v17
; GI: v_and_or_b32 v6, v14, v6, v8
; GI: v_lshlrev_b32_e32 v8, 16, v18
; GI: v_lshl_or_b32 v7, v7, 8, v19
; GI: v_or3_b32 v2, v12, v13, v2
; GI: v_or3_b32 v3, v10, v11, v3
; GI: v_or3_b32 v4, v6, v8, v4
; GI: v_or3_b32 v5, v7, v9, v5
; GI: flat_store_dwordx4 v[0:1], v[2:5]
; GI: s_waitcnt vmcnt(0) lgkmcnt(0)
; GI: s_setpc_b64 s[30:31]
  %v = load <16 x i8>, ptr %p, align 1
  %kept = freeze <16 x i8> %v
  %red = shufflevector <16 x i8> %kept, <16 x i8> poison, <4 x i32> <i32 0, i32 4, i32 8, i32 12>
  %red.wide = zext <4 x i8> %red to <4 x i16>
  %green = shufflevector <16 x i8> %kept, <16 x i8> poison, <4 x i32> <i32 1, i32 5, i32 9, i32 13>
  %green.wide = zext <4 x i8> %green to <4 x i16>
  %blue = shufflevector <16 x i8> %kept, <16 x i8> poison, <4 x i32> <i32 2, i32 6, i32 10, i32 14>
  %blue.wide = zext <4 x i8> %blue to <4 x i16>
  %alpha = shufflevector <16 x i8> %kept, <16 x i8> poison, <4 x i32> <i32 3, i32 7, i32 11, i32 15>
  %alpha.wide = zext <4 x i8> %alpha to <4 x i16>
  %red.scaled = mul <4 x i16> %red.wide, %alpha.wide
  %red.high = lshr <4 x i16> %red.scaled, splat (i16 8)
  %red.new = trunc <4 x i16> %red.high to <4 x i8>
  %green.scaled = mul <4 x i16> %green.wide, %alpha.wide
  %green.high = lshr <4 x i16> %green.scaled, splat (i16 8)
  %green.new = trunc <4 x i16> %green.high to <4 x i8>
  %blue.scaled = mul <4 x i16> %blue.wide, %alpha.wide
  %blue.high = lshr <4 x i16> %blue.scaled, splat (i16 8)
  %blue.new = trunc <4 x i16> %blue.high to <4 x i8>
  %rg = shufflevector <4 x i8> %red.new, <4 x i8> %green.new, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %ba = shufflevector <4 x i8> %blue.new, <4 x i8> %alpha, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %r = shufflevector <8 x i8> %rg, <8 x i8> %ba, <16 x i32> <i32 0, i32 4, i32 8, i32 12, i32 1, i32 5, i32 9, i32 13, i32 2, i32 6, i32 10, i32 14, i32 3, i32 7, i32 11, i32 15>
  store <16 x i8> %r, ptr %p, align 1
  ret void
}

define void @two_pixels(ptr dereferenceable(8) %p) {
; DAG-STOCK-LABEL: {{^}}two_pixels:
; DAG-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-STOCK: flat_load_dwordx2 v[2:3], v[0:1]
; DAG-STOCK: s_movk_i32 s0, 0xff
; DAG-STOCK: s_mov_b32 s1, 0x5040100
; DAG-STOCK: s_waitcnt vmcnt(0) lgkmcnt(0)
; DAG-STOCK: v_and_b32_e32 v4, 0xff, v2
; DAG-STOCK: v_and_b32_e32 v5, 0xff, v3
; DAG-STOCK: v_lshrrev_b32_e32 v6, 8, v3
; DAG-STOCK: v_lshrrev_b32_e32 v7, 8, v2
; DAG-STOCK: v_and_b32_sdwa v8, v2, s0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
; DAG-STOCK: v_and_b32_sdwa v9, v3, s0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
; DAG-STOCK: v_lshrrev_b32_e32 v10, 24, v3
; DAG-STOCK: v_lshrrev_b64 v[2:3], 24, v[2:3]
; DAG-STOCK: v_perm_b32 v3, v5, v4, s1
; DAG-STOCK: v_and_b32_e32 v4, 0xff, v7
; DAG-STOCK: v_and_b32_e32 v5, 0xff, v6
; DAG-STOCK: v_perm_b32 v6, v9, v8, s1
; DAG-STOCK: v_and_b32_e32 v8, 0xff, v2
; DAG-STOCK: v_perm_b32 v4, v5, v4, s1
; DAG-STOCK: v_perm_b32 v5, v10, v8, s1
; DAG-STOCK: v_pk_mul_lo_u16 v6, v6, v5
; DAG-STOCK: v_pk_mul_lo_u16 v4, v4, v5
; DAG-STOCK: v_lshlrev_b16_e32 v7, 8, v10
; DAG-STOCK: v_lshlrev_b16_e32 v2, 8, v2
; DAG-STOCK: v_pk_mul_lo_u16 v3, v3, v5
; DAG-STOCK: v_pk_lshrrev_b16 v5, 8, v6 op_sel_hi:[0,1]
; DAG-STOCK: v_pk_lshrrev_b16 v4, 8, v4 op_sel_hi:[0,1]
; DAG-STOCK: v_or_b32_sdwa v6, v5, v7 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
; DAG-STOCK: v_or_b32_sdwa v2, v5, v2 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
; DAG-STOCK: v_lshrrev_b32_e32 v5, 16, v4
; DAG-STOCK: v_pk_lshrrev_b16 v3, 8, v3 op_sel_hi:[0,1]
; DAG-STOCK: v_lshlrev_b16_e32 v4, 8, v4
; DAG-STOCK: v_lshlrev_b16_e32 v5, 8, v5
; DAG-STOCK: v_or_b32_e32 v4, v3, v4
; DAG-STOCK: v_or_b32_sdwa v3, v3, v5 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
; DAG-STOCK: v_or_b32_sdwa v2, v4, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
; DAG-STOCK: v_or_b32_sdwa v3, v3, v6 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
; DAG-STOCK: flat_store_dwordx2 v[0:1], v[2:3]
; DAG-STOCK: s_waitcnt vmcnt(0) lgkmcnt(0)
; DAG-STOCK: s_setpc_b64 s[30:31]
; DAG-PLUGIN-LABEL: {{^}}two_pixels:
; DAG-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-PLUGIN: flat_load_dwordx2 v[2:3], v[0:1]
; DAG-PLUGIN: s_movk_i32 s0, 0xff
; DAG-PLUGIN: s_mov_b32 s1, 0x5040100
; DAG-PLUGIN: s_mov_b32 s2, 0x6020400
; DAG-PLUGIN: s_waitcnt vmcnt(0) lgkmcnt(0)
; DAG-PLUGIN: v_and_b32_e32 v4, 0xff, v3
; DAG-PLUGIN: v_and_b32_sdwa v5, v3, s0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
; DAG-PLUGIN: v_and_b32_e32 v7, 0xff, v2
; DAG-PLUGIN: v_and_b32_sdwa v8, v2, s0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
; DAG-PLUGIN: v_pk_lshrrev_b16 v6, 8, v3 op_sel_hi:[0,1]
; DAG-PLUGIN: v_pk_lshrrev_b16 v9, 8, v2 op_sel_hi:[0,1]
; DAG-PLUGIN: v_perm_b32 v4, v5, v4, s1
; DAG-PLUGIN: v_perm_b32 v7, v8, v7, s1
; DAG-PLUGIN: v_pk_mul_lo_u16 v5, v6, v6 op_sel:[0,1]
; DAG-PLUGIN: v_pk_mul_lo_u16 v8, v9, v9 op_sel:[0,1]
; DAG-PLUGIN: v_pk_mul_lo_u16 v4, v4, v6 op_sel:[0,1]
; DAG-PLUGIN: v_pk_mul_lo_u16 v6, v7, v9 op_sel:[0,1]
; DAG-PLUGIN: v_pk_lshrrev_b16 v5, 8, v5 op_sel_hi:[0,1]
; DAG-PLUGIN: v_pk_lshrrev_b16 v7, 8, v8 op_sel_hi:[0,1]
; DAG-PLUGIN: v_pk_lshrrev_b16 v4, 8, v4 op_sel_hi:[0,1]
; DAG-PLUGIN: v_pk_lshrrev_b16 v6, 8, v6 op_sel_hi:[0,1]
; DAG-PLUGIN: v_perm_b32 v4, v5, v4, s2
; DAG-PLUGIN: v_perm_b32 v5, v7, v6, s2
; DAG-PLUGIN: v_and_b32_e32 v3, 0xff000000, v3
; DAG-PLUGIN: v_and_b32_e32 v2, 0xff000000, v2
; DAG-PLUGIN: v_and_b32_e32 v4, 0xffffff, v4
; DAG-PLUGIN: v_and_b32_e32 v5, 0xffffff, v5
; DAG-PLUGIN: v_or_b32_e32 v3, v4, v3
; DAG-PLUGIN: v_or_b32_e32 v2, v5, v2
; DAG-PLUGIN: flat_store_dwordx2 v[0:1], v[2:3]
; DAG-PLUGIN: s_waitcnt vmcnt(0) lgkmcnt(0)
; DAG-PLUGIN: s_setpc_b64 s[30:31]
; GI-LABEL: {{^}}two_pixels:
; GI: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI: flat_load_dwordx2 v[2:3], v[0:1]
; GI: v_mov_b32_e32 v4, 0xff
; GI: v_mov_b32_e32 v5, 0xffff
; GI: v_mov_b32_e32 v6, 8
; GI: v_mov_b32_e32 v7, 16
; GI: s_waitcnt vmcnt(0) lgkmcnt(0)
; GI: v_lshrrev_b32_e32 v8, 8, v2
; GI: v_lshrrev_b32_e32 v9, 8, v3
; GI: v_and_b32_e32 v10, 0xff, v3
; GI: v_and_b32_sdwa v11, v5, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
; GI: v_and_b32_sdwa v12, v2, v4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
; GI: v_and_b32_sdwa v14, v2, v4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
; GI: v_and_b32_sdwa v13, v3, v4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
; GI: v_and_b32_sdwa v15, v3, v4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
; GI: v_lshl_or_b32 v10, v10, 16, v11
; GI: v_and_b32_e32 v9, 0xff, v9
; GI: v_and_b32_sdwa v5, v5, v8 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
; GI: v_and_b32_e32 v8, 0xffff, v12
; GI: v_and_b32_e32 v11, 0xffff, v14
; GI: v_lshl_or_b32 v5, v9, 16, v5
; GI: v_lshl_or_b32 v8, v13, 16, v8
; GI: v_lshl_or_b32 v9, v15, 16, v11
; GI: v_pk_mul_lo_u16 v10, v10, v9
; GI: v_pk_mul_lo_u16 v5, v5, v9
; GI: v_pk_mul_lo_u16 v8, v8, v9
; GI: v_pk_lshrrev_b16 v9, 8, v10 op_sel_hi:[0,1]
; GI: v_pk_lshrrev_b16 v5, 8, v5 op_sel_hi:[0,1]
; GI: v_pk_lshrrev_b16 v8, 8, v8 op_sel_hi:[0,1]
; GI: v_lshlrev_b32_sdwa v6, v6, v5 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
; GI: v_and_b32_e32 v10, 0xff, v8
; GI: v_bfe_u32 v11, v9, 16, 8
; GI: v_bfe_u32 v5, v5, 16, 8
; GI: v_and_b32_sdwa v2, v2, v4 dst_sel:BYTE_3 dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
; GI: v_and_b32_sdwa v3, v3, v4 dst_sel:BYTE_3 dst_unused:UNUSED_PAD src0_sel:BYTE_3 src1_sel:DWORD
; GI: v_lshlrev_b32_sdwa v7, v7, v8 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_2
; GI: v_and_or_b32 v4, v9, v4, v6
; GI: v_lshlrev_b32_e32 v6, 16, v10
; GI: v_lshl_or_b32 v5, v5, 8, v11
; GI: v_or3_b32 v2, v4, v6, v2
; GI: v_or3_b32 v3, v5, v7, v3
; GI: flat_store_dwordx2 v[0:1], v[2:3]
; GI: s_waitcnt vmcnt(0) lgkmcnt(0)
; GI: s_setpc_b64 s[30:31]
  %v = load <8 x i8>, ptr %p, align 1
  %kept = freeze <8 x i8> %v
  %red = shufflevector <8 x i8> %kept, <8 x i8> poison, <2 x i32> <i32 0, i32 4>
  %red.wide = zext <2 x i8> %red to <2 x i16>
  %green = shufflevector <8 x i8> %kept, <8 x i8> poison, <2 x i32> <i32 1, i32 5>
  %green.wide = zext <2 x i8> %green to <2 x i16>
  %blue = shufflevector <8 x i8> %kept, <8 x i8> poison, <2 x i32> <i32 2, i32 6>
  %blue.wide = zext <2 x i8> %blue to <2 x i16>
  %alpha = shufflevector <8 x i8> %kept, <8 x i8> poison, <2 x i32> <i32 3, i32 7>
  %alpha.wide = zext <2 x i8> %alpha to <2 x i16>
  %red.scaled = mul <2 x i16> %red.wide, %alpha.wide
  %red.high = lshr <2 x i16> %red.scaled, splat (i16 8)
  %red.new = trunc <2 x i16> %red.high to <2 x i8>
  %green.scaled = mul <2 x i16> %green.wide, %alpha.wide
  %green.high = lshr <2 x i16> %green.scaled, splat (i16 8)
  %green.new = trunc <2 x i16> %green.high to <2 x i8>
  %blue.scaled = mul <2 x i16> %blue.wide, %alpha.wide
  %blue.high = lshr <2 x i16> %blue.scaled, splat (i16 8)
  %blue.new = trunc <2 x i16> %blue.high to <2 x i8>
  %rg = shufflevector <2 x i8> %red.new, <2 x i8> %green.new, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %ba = shufflevector <2 x i8> %blue.new, <2 x i8> %alpha, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %r = shufflevector <4 x i8> %rg, <4 x i8> %ba, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 1, i32 3, i32 5, i32 7>
  store <8 x i8> %r, ptr %p, align 1
  ret void
}
