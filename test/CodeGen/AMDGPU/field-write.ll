; Values go straight into the fields of their words.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel -global-isel-abort=0 < %s | FileCheck %s --check-prefixes=ALL,GI,GI-STOCK
; RUN: %llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel -global-isel-abort=0 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,GI,GI-PLUGIN

define i32 @bytes_from_halves(<2 x i16> %a, <2 x i16> %b) {
; DAG-STOCK-LABEL: {{^}}bytes_from_halves:
; DAG-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-STOCK: s_movk_i32 s0, 0xff
; DAG-STOCK: v_lshrrev_b32_e32 v3, 16, v1
; DAG-STOCK: v_and_b32_sdwa v2, v0, s0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
; DAG-STOCK: v_lshlrev_b16_e32 v3, 8, v3
; DAG-STOCK: v_lshlrev_b16_e32 v1, 8, v1
; DAG-STOCK: v_or_b32_sdwa v2, v2, v3 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
; DAG-STOCK: v_or_b32_sdwa v0, v0, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:DWORD
; DAG-STOCK: v_or_b32_sdwa v0, v0, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
; DAG-STOCK: s_setpc_b64 s[30:31]
; DAG-PLUGIN-LABEL: {{^}}bytes_from_halves:
; DAG-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-PLUGIN: s_mov_b32 s0, 0x6020400
; DAG-PLUGIN: v_perm_b32 v0, v1, v0, s0
; DAG-PLUGIN: s_setpc_b64 s[30:31]
; GI-STOCK-LABEL: {{^}}bytes_from_halves:
; GI-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-STOCK: v_mov_b32_e32 v3, 8
; GI-STOCK: v_mov_b32_e32 v2, 0xff
; GI-STOCK: v_lshlrev_b32_sdwa v3, v3, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
; GI-STOCK: v_and_or_b32 v2, v0, v2, v3
; GI-STOCK: v_mov_b32_e32 v3, 16
; GI-STOCK: v_lshlrev_b32_sdwa v0, v3, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_2
; GI-STOCK: v_mov_b32_e32 v3, 24
; GI-STOCK: v_lshlrev_b32_sdwa v1, v3, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_2
; GI-STOCK: v_or3_b32 v0, v2, v0, v1
; GI-STOCK: s_setpc_b64 s[30:31]
; GI-PLUGIN-LABEL: {{^}}bytes_from_halves:
; GI-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-PLUGIN: v_mov_b32_e32 v2, 0x6020400
; GI-PLUGIN: v_perm_b32 v0, v1, v0, v2
; GI-PLUGIN: s_setpc_b64 s[30:31]
  %x = trunc <2 x i16> %a to <2 x i8>
  %y = trunc <2 x i16> %b to <2 x i8>
  %bytes = shufflevector <2 x i8> %x, <2 x i8> %y, <4 x i32> <i32 0, i32 2, i32 1, i32 3>
  %r = bitcast <4 x i8> %bytes to i32
  ret i32 %r
}
