; Lanes on their way to another vector stay in vector registers.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel -global-isel-abort=0 < %s | FileCheck %s --check-prefixes=ALL,GI,GI-STOCK
; RUN: %llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel -global-isel-abort=0 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,GI,GI-PLUGIN

define <4 x i32> @update_variable_lane(<4 x i32> %a, <4 x i32> %b, i32 %k) {
; DAG-STOCK-LABEL: {{^}}update_variable_lane:
; DAG-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-STOCK: v_and_b32_e32 v8, 3, v8
; DAG-STOCK: v_cmp_eq_u32_e32 vcc, 1, v8
; DAG-STOCK: v_cmp_eq_u32_e64 s[0:1], 2, v8
; DAG-STOCK: v_cmp_eq_u32_e64 s[2:3], 3, v8
; DAG-STOCK: v_cndmask_b32_e32 v9, v0, v1, vcc
; DAG-STOCK: v_cndmask_b32_e32 v4, v4, v5, vcc
; DAG-STOCK: v_cndmask_b32_e64 v9, v9, v2, s[0:1]
; DAG-STOCK: v_cndmask_b32_e64 v4, v4, v6, s[0:1]
; DAG-STOCK: v_cndmask_b32_e64 v9, v9, v3, s[2:3]
; DAG-STOCK: v_cndmask_b32_e64 v4, v4, v7, s[2:3]
; DAG-STOCK: v_add_u32_e32 v4, v9, v4
; DAG-STOCK: v_cmp_eq_u32_e64 s[4:5], 0, v8
; DAG-STOCK: v_cndmask_b32_e32 v1, v1, v4, vcc
; DAG-STOCK: v_cndmask_b32_e64 v2, v2, v4, s[0:1]
; DAG-STOCK: v_cndmask_b32_e64 v0, v0, v4, s[4:5]
; DAG-STOCK: v_cndmask_b32_e64 v3, v3, v4, s[2:3]
; DAG-STOCK: s_setpc_b64 s[30:31]
; DAG-PLUGIN-LABEL: {{^}}update_variable_lane:
; DAG-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-PLUGIN: v_and_b32_e32 v8, 3, v8
; DAG-PLUGIN: v_add_u32_e32 v4, v0, v4
; DAG-PLUGIN: v_cmp_eq_u32_e32 vcc, 0, v8
; DAG-PLUGIN: s_nop 1
; DAG-PLUGIN: v_cndmask_b32_e32 v0, v0, v4, vcc
; DAG-PLUGIN: v_add_u32_e32 v4, v1, v5
; DAG-PLUGIN: v_cmp_eq_u32_e32 vcc, 1, v8
; DAG-PLUGIN: s_nop 1
; DAG-PLUGIN: v_cndmask_b32_e32 v1, v1, v4, vcc
; DAG-PLUGIN: v_add_u32_e32 v4, v2, v6
; DAG-PLUGIN: v_cmp_eq_u32_e32 vcc, 2, v8
; DAG-PLUGIN: s_nop 1
; DAG-PLUGIN: v_cndmask_b32_e32 v2, v2, v4, vcc
; DAG-PLUGIN: v_add_u32_e32 v4, v3, v7
; DAG-PLUGIN: v_cmp_eq_u32_e32 vcc, 3, v8
; DAG-PLUGIN: s_nop 1
; DAG-PLUGIN: v_cndmask_b32_e32 v3, v3, v4, vcc
; DAG-PLUGIN: s_setpc_b64 s[30:31]
; GI-STOCK-LABEL: {{^}}update_variable_lane:
; GI-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-STOCK: v_and_b32_e32 v8, 3, v8
; GI-STOCK: v_cmp_eq_u32_e32 vcc, 1, v8
; GI-STOCK: v_cmp_eq_u32_e64 s[0:1], 2, v8
; GI-STOCK: v_cmp_eq_u32_e64 s[2:3], 3, v8
; GI-STOCK: v_cndmask_b32_e32 v9, v0, v1, vcc
; GI-STOCK: v_cndmask_b32_e32 v4, v4, v5, vcc
; GI-STOCK: v_cndmask_b32_e64 v9, v9, v2, s[0:1]
; GI-STOCK: v_cndmask_b32_e64 v4, v4, v6, s[0:1]
; GI-STOCK: v_cndmask_b32_e64 v9, v9, v3, s[2:3]
; GI-STOCK: v_cndmask_b32_e64 v4, v4, v7, s[2:3]
; GI-STOCK: v_add_u32_e32 v4, v9, v4
; GI-STOCK: v_cmp_eq_u32_e64 s[4:5], 0, v8
; GI-STOCK: v_cndmask_b32_e32 v1, v1, v4, vcc
; GI-STOCK: v_cndmask_b32_e64 v2, v2, v4, s[0:1]
; GI-STOCK: v_cndmask_b32_e64 v0, v0, v4, s[4:5]
; GI-STOCK: v_cndmask_b32_e64 v3, v3, v4, s[2:3]
; GI-STOCK: s_setpc_b64 s[30:31]
; GI-PLUGIN-LABEL: {{^}}update_variable_lane:
; GI-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-PLUGIN: v_and_b32_e32 v8, 3, v8
; GI-PLUGIN: v_add_u32_e32 v4, v0, v4
; GI-PLUGIN: v_cmp_eq_u32_e32 vcc, 0, v8
; GI-PLUGIN: v_add_u32_e32 v5, v1, v5
; GI-PLUGIN: v_add_u32_e32 v6, v2, v6
; GI-PLUGIN: v_cndmask_b32_e32 v0, v0, v4, vcc
; GI-PLUGIN: v_cmp_eq_u32_e32 vcc, 1, v8
; GI-PLUGIN: v_add_u32_e32 v7, v3, v7
; GI-PLUGIN: s_nop 0
; GI-PLUGIN: v_cndmask_b32_e32 v1, v1, v5, vcc
; GI-PLUGIN: v_cmp_eq_u32_e32 vcc, 2, v8
; GI-PLUGIN: s_nop 1
; GI-PLUGIN: v_cndmask_b32_e32 v2, v2, v6, vcc
; GI-PLUGIN: v_cmp_eq_u32_e32 vcc, 3, v8
; GI-PLUGIN: s_nop 1
; GI-PLUGIN: v_cndmask_b32_e32 v3, v3, v7, vcc
; GI-PLUGIN: s_setpc_b64 s[30:31]
  %i = and i32 %k, 3
  %x = extractelement <4 x i32> %a, i32 %i
  %y = extractelement <4 x i32> %b, i32 %i
  %sum = add i32 %x, %y
  %r = insertelement <4 x i32> %a, i32 %sum, i32 %i
  ret <4 x i32> %r
}

define <2 x i16> @rebuilt_halves(<2 x i16> %a, <2 x i16> %b) {
; DAG-STOCK-LABEL: {{^}}rebuilt_halves:
; DAG-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-STOCK: v_sub_u16_e32 v2, v0, v1
; DAG-STOCK: v_sub_u16_sdwa v0, v0, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:WORD_1
; DAG-STOCK: s_mov_b32 s0, 0x5040100
; DAG-STOCK: v_perm_b32 v0, v0, v2, s0
; DAG-STOCK: s_setpc_b64 s[30:31]
; DAG-PLUGIN-LABEL: {{^}}rebuilt_halves:
; DAG-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-PLUGIN: v_pk_sub_i16 v0, v0, v1
; DAG-PLUGIN: s_setpc_b64 s[30:31]
; GI-STOCK-LABEL: {{^}}rebuilt_halves:
; GI-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-STOCK: v_sub_u16_e32 v2, v0, v1
; GI-STOCK: v_sub_u16_sdwa v0, v0, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:WORD_1
; GI-STOCK: v_lshl_or_b32 v0, v0, 16, v2
; GI-STOCK: s_setpc_b64 s[30:31]
; GI-PLUGIN-LABEL: {{^}}rebuilt_halves:
; GI-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-PLUGIN: v_pk_sub_i16 v0, v0, v1
; GI-PLUGIN: s_setpc_b64 s[30:31]
  %a0 = extractelement <2 x i16> %a, i64 0
  %b0 = extractelement <2 x i16> %b, i64 0
  %a1 = extractelement <2 x i16> %a, i64 1
  %b1 = extractelement <2 x i16> %b, i64 1
  %d0 = sub i16 %a0, %b0
  %d1 = sub i16 %a1, %b1
  %first = insertelement <2 x i16> poison, i16 %d0, i64 0
  %r = insertelement <2 x i16> %first, i16 %d1, i64 1
  ret <2 x i16> %r
}
