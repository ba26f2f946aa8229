; Fields that are used at their own width stay in their words.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel -global-isel-abort=0 < %s | FileCheck %s --check-prefixes=ALL,GI,GI-STOCK
; RUN: %llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel -global-isel-abort=0 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,GI,GI-PLUGIN

; AMDGPU separates so few bytes as cheaply.
define <8 x i8> @unpaid_brightest(<32 x i8> noundef %v) {
; DAG-LABEL: {{^}}unpaid_brightest:
; DAG: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG: v_and_b32_e32 v11, 0xff, v4
; DAG: v_and_b32_e32 v4, 0xff, v22
; DAG: v_and_b32_e32 v21, 0xff, v21
; DAG: v_and_b32_e32 v20, 0xff, v20
; DAG: v_and_b32_e32 v3, 0xff, v6
; DAG: v_and_b32_e32 v7, 0xff, v5
; DAG: v_and_b32_e32 v15, 0xff, v2
; DAG: v_and_b32_e32 v2, 0xff, v14
; DAG: v_and_b32_e32 v5, 0xff, v13
; DAG: v_and_b32_e32 v13, 0xff, v9
; DAG: v_and_b32_e32 v6, 0xff, v30
; DAG: v_and_b32_e32 v9, 0xff, v29
; DAG: v_and_b32_e32 v14, 0xff, v28
; DAG: v_and_b32_e32 v18, 0xff, v18
; DAG: v_and_b32_e32 v17, 0xff, v17
; DAG: v_and_b32_e32 v16, 0xff, v16
; DAG: v_max3_u16 v4, v20, v21, v4
; DAG: v_and_b32_e32 v12, 0xff, v12
; DAG: v_and_b32_e32 v19, 0xff, v26
; DAG: v_and_b32_e32 v23, 0xff, v25
; DAG: v_and_b32_e32 v24, 0xff, v24
; DAG: v_max3_u16 v16, v16, v17, v18
; DAG: v_lshlrev_b16_e32 v4, 8, v4
; DAG: v_max3_u16 v6, v14, v9, v6
; DAG: v_and_b32_e32 v10, 0xff, v10
; DAG: v_and_b32_e32 v8, 0xff, v8
; DAG: v_or_b32_e32 v4, v16, v4
; DAG: v_max3_u16 v16, v24, v23, v19
; DAG: v_lshlrev_b16_e32 v6, 8, v6
; DAG: v_max3_u16 v2, v12, v5, v2
; DAG: v_and_b32_e32 v1, 0xff, v1
; DAG: v_and_b32_e32 v0, 0xff, v0
; DAG: v_or_b32_e32 v6, v16, v6
; DAG: v_max3_u16 v8, v8, v13, v10
; DAG: v_lshlrev_b16_e32 v2, 8, v2
; DAG: v_lshlrev_b32_e32 v14, 16, v6
; DAG: v_or_b32_e32 v2, v8, v2
; DAG: v_max3_u16 v0, v0, v1, v15
; DAG: v_max3_u16 v1, v11, v7, v3
; DAG: v_or_b32_sdwa v9, v4, v14 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
; DAG: v_lshlrev_b32_e32 v8, 16, v2
; DAG: v_lshlrev_b16_e32 v1, 8, v1
; DAG: v_lshrrev_b32_e32 v5, 8, v9
; DAG: v_or_b32_e32 v0, v0, v1
; DAG: v_or_b32_e32 v1, v1, v8
; DAG: v_lshrrev_b64 v[8:9], 24, v[8:9]
; DAG: v_lshrrev_b32_e32 v7, 24, v14
; DAG: v_lshrrev_b32_e32 v1, 8, v1
; DAG: v_mov_b32_e32 v3, v8
; DAG: s_setpc_b64 s[30:31]
; GI-LABEL: {{^}}unpaid_brightest:
; GI: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI: v_max_u16_sdwa v0, v0, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
; GI: v_max_u16_sdwa v1, v4, v5 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
; GI: v_max_u16_sdwa v3, v8, v9 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
; GI: v_max_u16_sdwa v4, v12, v13 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
; GI: v_max_u16_sdwa v5, v16, v17 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
; GI: v_max_u16_sdwa v7, v20, v21 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
; GI: v_max_u16_sdwa v8, v24, v25 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
; GI: v_max_u16_sdwa v9, v28, v29 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
; GI: v_max_u16_sdwa v0, v0, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
; GI: v_max_u16_sdwa v1, v1, v6 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
; GI: v_max_u16_sdwa v2, v3, v10 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
; GI: v_max_u16_sdwa v3, v4, v14 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
; GI: v_max_u16_sdwa v4, v5, v18 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
; GI: v_max_u16_sdwa v5, v7, v22 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
; GI: v_max_u16_sdwa v6, v8, v26 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
; GI: v_max_u16_sdwa v7, v9, v30 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
; GI: s_setpc_b64 s[30:31]
  %r = shufflevector <32 x i8> %v, <32 x i8> poison, <8 x i32> <i32 0, i32 4, i32 8, i32 12, i32 16, i32 20, i32 24, i32 28>
  %g = shufflevector <32 x i8> %v, <32 x i8> poison, <8 x i32> <i32 1, i32 5, i32 9, i32 13, i32 17, i32 21, i32 25, i32 29>
  %b = shufflevector <32 x i8> %v, <32 x i8> poison, <8 x i32> <i32 2, i32 6, i32 10, i32 14, i32 18, i32 22, i32 26, i32 30>
  %rg = call <8 x i8> @llvm.umax(<8 x i8> %r, <8 x i8> %g)
  %rgb = call <8 x i8> @llvm.umax(<8 x i8> %rg, <8 x i8> %b)
  ret <8 x i8> %rgb
}

define void @neighbours_differ(ptr addrspace(1) %p) {
; DAG-LABEL: {{^}}neighbours_differ:
; DAG: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG: global_load_dwordx4 v[2:5], v[0:1], off
; DAG: s_waitcnt vmcnt(0)
; DAG: v_lshrrev_b32_e32 v6, 8, v3
; DAG: v_lshrrev_b32_e32 v7, 8, v2
; DAG: v_lshrrev_b32_e32 v8, 8, v5
; DAG: v_lshrrev_b32_e32 v9, 8, v4
; DAG: v_xor_b32_sdwa v10, v4, v4 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:BYTE_3
; DAG: v_xor_b32_sdwa v11, v5, v5 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:BYTE_3
; DAG: v_xor_b32_sdwa v12, v2, v2 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:BYTE_3
; DAG: v_xor_b32_sdwa v13, v3, v3 dst_sel:BYTE_1 dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:BYTE_3
; DAG: v_xor_b32_e32 v4, v4, v9
; DAG: v_xor_b32_e32 v5, v5, v8
; DAG: v_xor_b32_e32 v2, v2, v7
; DAG: v_xor_b32_e32 v3, v3, v6
; DAG: v_or_b32_sdwa v4, v4, v10 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
; DAG: v_or_b32_sdwa v5, v5, v11 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
; DAG: v_or_b32_sdwa v2, v2, v12 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
; DAG: v_or_b32_sdwa v6, v3, v13 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
; DAG: v_or_b32_sdwa v3, v4, v5 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
; DAG: v_or_b32_sdwa v2, v2, v6 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
; DAG: global_store_dwordx2 v[0:1], v[2:3], off
; DAG: s_waitcnt vmcnt(0)
; DAG: s_setpc_b64 s[30:31]
; GI-LABEL: {{^}}neighbours_differ:
; GI: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI: global_load_dwordx4 v[2:5], v[0:1], off
; GI: v_mov_b32_e32 v7, 8
; GI: v_mov_b32_e32 v6, 0xff
; GI: s_waitcnt vmcnt(0)
; GI: v_lshrrev_b32_e32 v9, 8, v3
; GI: v_lshrrev_b32_e32 v11, 8, v5
; GI: v_lshrrev_b32_e32 v8, 8, v2
; GI: v_lshrrev_b32_e32 v10, 8, v4
; GI: v_xor_b32_sdwa v12, v2, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:BYTE_3
; GI: v_xor_b32_sdwa v13, v3, v3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:BYTE_3
; GI: v_xor_b32_sdwa v14, v4, v4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:BYTE_3
; GI: v_xor_b32_sdwa v15, v5, v5 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:BYTE_3
; GI: v_xor_b32_e32 v3, v3, v9
; GI: v_xor_b32_e32 v5, v5, v11
; GI: v_xor_b32_e32 v2, v2, v8
; GI: v_xor_b32_e32 v4, v4, v10
; GI: v_lshlrev_b32_sdwa v8, v7, v12 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
; GI: v_and_b32_e32 v9, 0xff, v13
; GI: v_lshlrev_b32_sdwa v7, v7, v14 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
; GI: v_and_b32_e32 v10, 0xff, v15
; GI: v_and_b32_e32 v3, 0xff, v3
; GI: v_and_b32_e32 v5, 0xff, v5
; GI: v_and_or_b32 v2, v2, v6, v8
; GI: v_lshlrev_b32_e32 v8, 24, v9
; GI: v_and_or_b32 v4, v4, v6, v7
; GI: v_lshlrev_b32_e32 v6, 24, v10
; GI: v_lshlrev_b32_e32 v3, 16, v3
; GI: v_lshlrev_b32_e32 v5, 16, v5
; GI: v_or3_b32 v2, v2, v3, v8
; GI: v_or3_b32 v3, v4, v5, v6
; GI: global_store_dwordx2 v[0:1], v[2:3], off
; GI: s_waitcnt vmcnt(0)
; GI: s_setpc_b64 s[30:31]
  %v = load <16 x i8>, ptr addrspace(1) %p
  %v0 = shufflevector <16 x i8> %v, <16 x i8> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %v1 = shufflevector <16 x i8> %v, <16 x i8> poison, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %r = xor <8 x i8> %v0, %v1
  store <8 x i8> %r, ptr addrspace(1) %p
  ret void
}
