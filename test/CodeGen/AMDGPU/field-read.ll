; Fields are extended within their words.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel -global-isel-abort=0 < %s | FileCheck %s --check-prefixes=ALL,GI,GI-STOCK
; RUN: %llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel -global-isel-abort=0 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,GI,GI-PLUGIN

define <2 x i16> @one_word(i32 %word) {
; DAG-STOCK-LABEL: {{^}}one_word:
; DAG-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-STOCK: v_lshrrev_b32_e32 v2, 8, v0
; DAG-STOCK: s_movk_i32 s0, 0xff
; DAG-STOCK: v_lshrrev_b32_e32 v1, 24, v0
; DAG-STOCK: v_and_b32_e32 v3, 0xff, v0
; DAG-STOCK: v_and_b32_sdwa v0, v0, s0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
; DAG-STOCK: s_mov_b32 s0, 0x5040100
; DAG-STOCK: v_and_b32_e32 v2, 0xff, v2
; DAG-STOCK: v_perm_b32 v0, v0, v3, s0
; DAG-STOCK: v_perm_b32 v1, v1, v2, s0
; DAG-STOCK: v_pk_mul_lo_u16 v0, v0, v1
; DAG-STOCK: s_setpc_b64 s[30:31]
; DAG-PLUGIN-LABEL: {{^}}one_word:
; DAG-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-PLUGIN: v_and_b32_e32 v1, 0xff00ff, v0
; DAG-PLUGIN: v_pk_lshrrev_b16 v0, 8, v0 op_sel_hi:[0,1]
; DAG-PLUGIN: v_pk_mul_lo_u16 v0, v1, v0
; DAG-PLUGIN: s_setpc_b64 s[30:31]
; GI-STOCK-LABEL: {{^}}one_word:
; GI-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-STOCK: v_lshrrev_b32_e32 v1, 8, v0
; GI-STOCK: v_mov_b32_e32 v3, 0xff
; GI-STOCK: v_mov_b32_e32 v4, 0xffff
; GI-STOCK: v_lshrrev_b32_e32 v2, 24, v0
; GI-STOCK: v_and_b32_sdwa v3, v0, v3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
; GI-STOCK: v_and_b32_sdwa v0, v4, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
; GI-STOCK: v_and_b32_sdwa v1, v4, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
; GI-STOCK: v_lshl_or_b32 v0, v3, 16, v0
; GI-STOCK: v_lshl_or_b32 v1, v2, 16, v1
; GI-STOCK: v_pk_mul_lo_u16 v0, v0, v1
; GI-STOCK: s_setpc_b64 s[30:31]
; GI-PLUGIN-LABEL: {{^}}one_word:
; GI-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-PLUGIN: v_and_b32_e32 v1, 0xff00ff, v0
; GI-PLUGIN: v_pk_lshrrev_b16 v0, 8, v0 op_sel_hi:[0,1]
; GI-PLUGIN: v_pk_mul_lo_u16 v0, v1, v0
; GI-PLUGIN: s_setpc_b64 s[30:31]
  %v = bitcast i32 %word to <4 x i8>
  %even = shufflevector <4 x i8> %v, <4 x i8> poison, <2 x i32> <i32 0, i32 2>
  %odd = shufflevector <4 x i8> %v, <4 x i8> poison, <2 x i32> <i32 1, i32 3>
  %x = zext <2 x i8> %even to <2 x i16>
  %y = zext <2 x i8> %odd to <2 x i16>
  %r = mul <2 x i16> %x, %y
  ret <2 x i16> %r
}
