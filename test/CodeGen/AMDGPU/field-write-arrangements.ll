; Words that are built in two steps, in reverse, from floats, or without separating fields.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel -global-isel-abort=0 < %s | FileCheck %s --check-prefixes=ALL,GI,GI-STOCK
; RUN: %llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel -global-isel-abort=0 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,GI,GI-PLUGIN

define void @reversed(<8 x i32> noundef %a0, <8 x i32> noundef %a1, ptr %out) {
; DAG-LABEL: {{^}}reversed:
; DAG: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG: s_mov_b32 s0, 0x5040100
; DAG: v_perm_b32 v21, v12, v4, s0
; DAG: v_perm_b32 v20, v13, v5, s0
; DAG: v_perm_b32 v19, v14, v6, s0
; DAG: v_perm_b32 v18, v15, v7, s0
; DAG: v_perm_b32 v7, v8, v0, s0
; DAG: v_perm_b32 v6, v9, v1, s0
; DAG: v_perm_b32 v5, v10, v2, s0
; DAG: v_perm_b32 v4, v11, v3, s0
; DAG: flat_store_dwordx4 v[16:17], v[4:7] offset:16
; DAG: flat_store_dwordx4 v[16:17], v[18:21]
; DAG: s_waitcnt vmcnt(0) lgkmcnt(0)
; DAG: s_setpc_b64 s[30:31]
; GI-LABEL: {{^}}reversed:
; GI: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI: v_and_b32_e32 v7, 0xffff, v7
; GI: v_and_b32_e32 v6, 0xffff, v6
; GI: v_and_b32_e32 v5, 0xffff, v5
; GI: v_and_b32_e32 v4, 0xffff, v4
; GI: v_lshl_or_b32 v18, v15, 16, v7
; GI: v_lshl_or_b32 v19, v14, 16, v6
; GI: v_lshl_or_b32 v20, v13, 16, v5
; GI: v_lshl_or_b32 v21, v12, 16, v4
; GI: v_and_b32_e32 v3, 0xffff, v3
; GI: v_and_b32_e32 v2, 0xffff, v2
; GI: v_and_b32_e32 v1, 0xffff, v1
; GI: v_and_b32_e32 v0, 0xffff, v0
; GI: v_lshl_or_b32 v4, v11, 16, v3
; GI: v_lshl_or_b32 v5, v10, 16, v2
; GI: v_lshl_or_b32 v6, v9, 16, v1
; GI: v_lshl_or_b32 v7, v8, 16, v0
; GI: flat_store_dwordx4 v[16:17], v[18:21]
; GI: flat_store_dwordx4 v[16:17], v[4:7] offset:16
; GI: s_waitcnt vmcnt(0) lgkmcnt(0)
; GI: s_setpc_b64 s[30:31]
  %t0 = trunc <8 x i32> %a0 to <8 x i16>
  %t1 = trunc <8 x i32> %a1 to <8 x i16>
  %b0 = shufflevector <8 x i16> %t0, <8 x i16> poison, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %b1 = shufflevector <8 x i16> %t1, <8 x i16> poison, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %r = shufflevector <8 x i16> %b0, <8 x i16> %b1, <16 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11, i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  store <16 x i16> %r, ptr %out, align 1
  ret void
}

define void @from_floats(<8 x i16> noundef %a0, <8 x i16> noundef %a1, ptr %out) {
; DAG-LABEL: {{^}}from_floats:
; DAG: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG: v_cvt_f32_i32_sdwa v11, sext(v1) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1
; DAG: v_cvt_f32_i32_sdwa v13, sext(v0) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1
; DAG: v_cvt_f32_i32_sdwa v15, sext(v3) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1
; DAG: v_cvt_f32_i32_sdwa v17, sext(v2) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1
; DAG: v_cvt_f32_i32_sdwa v10, sext(v1) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0
; DAG: v_cvt_f32_i32_sdwa v12, sext(v0) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0
; DAG: v_cvt_f32_i32_sdwa v14, sext(v3) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0
; DAG: v_cvt_f32_i32_sdwa v16, sext(v2) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0
; DAG: v_cvt_f32_i32_sdwa v1, sext(v5) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1
; DAG: v_cvt_f32_i32_sdwa v3, sext(v4) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1
; DAG: v_cvt_f32_i32_sdwa v0, sext(v5) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0
; DAG: v_cvt_f32_i32_sdwa v2, sext(v4) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0
; DAG: v_cvt_f32_i32_sdwa v19, sext(v7) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1
; DAG: v_cvt_f32_i32_sdwa v18, sext(v7) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0
; DAG: s_mov_b32 s0, 0x3f400000
; DAG: v_cvt_f32_i32_sdwa v21, sext(v6) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1
; DAG: v_cvt_f32_i32_sdwa v20, sext(v6) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0
; DAG: v_pk_mul_f32 v[12:13], v[12:13], s[0:1] op_sel_hi:[1,0]
; DAG: v_pk_mul_f32 v[10:11], v[10:11], s[0:1] op_sel_hi:[1,0]
; DAG: v_pk_mul_f32 v[2:3], v[2:3], s[0:1] op_sel_hi:[1,0]
; DAG: v_pk_mul_f32 v[0:1], v[0:1], s[0:1] op_sel_hi:[1,0]
; DAG: v_pk_mul_f32 v[4:5], v[16:17], s[0:1] op_sel_hi:[1,0]
; DAG: v_pk_mul_f32 v[16:17], v[18:19], s[0:1] op_sel_hi:[1,0]
; DAG: v_cvt_i32_f32_e32 v11, v11
; DAG: v_cvt_i32_f32_e32 v1, v1
; DAG: v_cvt_i32_f32_e32 v10, v10
; DAG: v_cvt_i32_f32_e32 v0, v0
; DAG: v_cvt_i32_f32_e32 v13, v13
; DAG: v_cvt_i32_f32_e32 v18, v3
; DAG: v_cvt_i32_f32_e32 v12, v12
; DAG: v_cvt_i32_f32_e32 v19, v2
; DAG: v_pk_mul_f32 v[6:7], v[14:15], s[0:1] op_sel_hi:[1,0]
; DAG: v_pk_mul_f32 v[14:15], v[20:21], s[0:1] op_sel_hi:[1,0]
; DAG: s_mov_b32 s0, 0x5040100
; DAG: v_perm_b32 v3, v1, v11, s0
; DAG: v_perm_b32 v2, v0, v10, s0
; DAG: v_perm_b32 v1, v18, v13, s0
; DAG: v_perm_b32 v0, v19, v12, s0
; DAG: v_cvt_i32_f32_e32 v7, v7
; DAG: v_cvt_i32_f32_e32 v10, v17
; DAG: v_cvt_i32_f32_e32 v6, v6
; DAG: v_cvt_i32_f32_e32 v11, v16
; DAG: v_cvt_i32_f32_e32 v5, v5
; DAG: v_cvt_i32_f32_e32 v12, v15
; DAG: v_cvt_i32_f32_e32 v4, v4
; DAG: v_cvt_i32_f32_e32 v13, v14
; DAG: v_perm_b32 v7, v10, v7, s0
; DAG: v_perm_b32 v6, v11, v6, s0
; DAG: v_perm_b32 v5, v12, v5, s0
; DAG: v_perm_b32 v4, v13, v4, s0
; DAG: flat_store_dwordx4 v[8:9], v[4:7] offset:16
; DAG: flat_store_dwordx4 v[8:9], v[0:3]
; DAG: s_waitcnt vmcnt(0) lgkmcnt(0)
; DAG: s_setpc_b64 s[30:31]
; GI-LABEL: {{^}}from_floats:
; GI: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI: v_cvt_f32_i32_sdwa v10, sext(v0) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0
; GI: v_cvt_f32_i32_sdwa v11, sext(v0) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1
; GI: v_cvt_f32_i32_sdwa v0, sext(v1) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0
; GI: v_cvt_f32_i32_sdwa v1, sext(v1) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1
; GI: v_cvt_f32_i32_sdwa v12, sext(v2) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0
; GI: v_cvt_f32_i32_sdwa v13, sext(v2) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1
; GI: v_cvt_f32_i32_sdwa v2, sext(v3) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0
; GI: v_cvt_f32_i32_sdwa v3, sext(v3) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1
; GI: v_cvt_f32_i32_sdwa v14, sext(v4) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0
; GI: v_cvt_f32_i32_sdwa v15, sext(v4) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1
; GI: v_cvt_f32_i32_sdwa v4, sext(v5) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0
; GI: v_cvt_f32_i32_sdwa v5, sext(v5) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1
; GI: v_cvt_f32_i32_sdwa v16, sext(v6) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0
; GI: v_cvt_f32_i32_sdwa v17, sext(v6) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1
; GI: v_cvt_f32_i32_sdwa v6, sext(v7) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0
; GI: v_cvt_f32_i32_sdwa v7, sext(v7) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1
; GI: s_mov_b32 s0, 0x3f400000
; GI: s_mov_b32 s1, s0
; GI: v_pk_mul_f32 v[10:11], v[10:11], s[0:1]
; GI: v_pk_mul_f32 v[0:1], v[0:1], s[0:1]
; GI: v_pk_mul_f32 v[2:3], v[2:3], s[0:1]
; GI: v_pk_mul_f32 v[12:13], v[12:13], s[0:1]
; GI: v_pk_mul_f32 v[14:15], v[14:15], s[0:1]
; GI: v_pk_mul_f32 v[4:5], v[4:5], s[0:1]
; GI: v_pk_mul_f32 v[6:7], v[6:7], s[0:1]
; GI: v_cvt_i32_f32_e32 v10, v10
; GI: v_cvt_i32_f32_e32 v11, v11
; GI: v_cvt_i32_f32_e32 v18, v0
; GI: v_cvt_i32_f32_e32 v19, v1
; GI: v_cvt_i32_f32_e32 v20, v2
; GI: v_pk_mul_f32 v[16:17], v[16:17], s[0:1]
; GI: v_cvt_i32_f32_e32 v14, v14
; GI: v_cvt_i32_f32_e32 v15, v15
; GI: v_cvt_i32_f32_e32 v4, v4
; GI: v_cvt_i32_f32_e32 v5, v5
; GI: v_cvt_i32_f32_e32 v12, v12
; GI: v_cvt_i32_f32_e32 v13, v13
; GI: v_cvt_i32_f32_e32 v6, v6
; GI: v_cvt_i32_f32_e32 v21, v3
; GI: v_cvt_i32_f32_e32 v16, v16
; GI: v_cvt_i32_f32_e32 v17, v17
; GI: v_cvt_i32_f32_e32 v7, v7
; GI: v_and_b32_e32 v0, 0xffff, v10
; GI: v_and_b32_e32 v1, 0xffff, v11
; GI: v_and_b32_e32 v2, 0xffff, v18
; GI: v_and_b32_e32 v3, 0xffff, v19
; GI: v_and_b32_e32 v10, 0xffff, v20
; GI: v_lshl_or_b32 v0, v14, 16, v0
; GI: v_lshl_or_b32 v1, v15, 16, v1
; GI: v_lshl_or_b32 v2, v4, 16, v2
; GI: v_lshl_or_b32 v3, v5, 16, v3
; GI: v_and_b32_e32 v4, 0xffff, v12
; GI: v_and_b32_e32 v5, 0xffff, v13
; GI: v_lshl_or_b32 v6, v6, 16, v10
; GI: v_and_b32_e32 v10, 0xffff, v21
; GI: v_lshl_or_b32 v4, v16, 16, v4
; GI: v_lshl_or_b32 v5, v17, 16, v5
; GI: v_lshl_or_b32 v7, v7, 16, v10
; GI: flat_store_dwordx4 v[8:9], v[0:3]
; GI: flat_store_dwordx4 v[8:9], v[4:7] offset:16
; GI: s_waitcnt vmcnt(0) lgkmcnt(0)
; GI: s_setpc_b64 s[30:31]
  %x0 = sitofp <8 x i16> %a0 to <8 x float>
  %x1 = sitofp <8 x i16> %a1 to <8 x float>
  %h0 = fmul <8 x float> %x0, splat (float 0.75)
  %h1 = fmul <8 x float> %x1, splat (float 0.75)
  %both = shufflevector <8 x float> %h0, <8 x float> %h1, <16 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11, i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %r = fptosi <16 x float> %both to <16 x i16>
  store <16 x i16> %r, ptr %out, align 1
  ret void
}
