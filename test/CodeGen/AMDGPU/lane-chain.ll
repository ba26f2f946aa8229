; Scalar operations on one lane become vector operations and one extract.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel -global-isel-abort=0 < %s | FileCheck %s --check-prefixes=ALL,GI,GI-STOCK
; RUN: %llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel -global-isel-abort=0 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,GI,GI-PLUGIN

define i16 @clamp_halves(<2 x i16> %v, <2 x i16> %low, <2 x i16> %high, i32 %k) {
; DAG-STOCK-LABEL: {{^}}clamp_halves:
; DAG-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-STOCK: v_lshlrev_b32_e32 v3, 4, v3
; DAG-STOCK: v_lshrrev_b32_e32 v0, v3, v0
; DAG-STOCK: v_lshrrev_b32_e32 v1, v3, v1
; DAG-STOCK: v_lshrrev_b32_e32 v2, v3, v2
; DAG-STOCK: v_max_i16_e32 v0, v0, v1
; DAG-STOCK: v_min_i16_e32 v0, v0, v2
; DAG-STOCK: s_setpc_b64 s[30:31]
; DAG-PLUGIN-LABEL: {{^}}clamp_halves:
; DAG-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-PLUGIN: v_and_b32_e32 v3, 1, v3
; DAG-PLUGIN: v_pk_max_i16 v0, v0, v1
; DAG-PLUGIN: v_lshlrev_b32_e32 v1, 4, v3
; DAG-PLUGIN: v_pk_min_i16 v0, v0, v2
; DAG-PLUGIN: s_nop 0
; DAG-PLUGIN: v_lshrrev_b32_e32 v0, v1, v0
; DAG-PLUGIN: s_setpc_b64 s[30:31]
; GI-STOCK-LABEL: {{^}}clamp_halves:
; GI-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-STOCK: v_and_b32_e32 v3, 1, v3
; GI-STOCK: v_lshlrev_b32_e32 v3, 4, v3
; GI-STOCK: v_lshrrev_b32_e32 v0, v3, v0
; GI-STOCK: v_lshrrev_b32_e32 v1, v3, v1
; GI-STOCK: v_lshrrev_b32_e32 v2, v3, v2
; GI-STOCK: v_max_i16_e32 v0, v0, v1
; GI-STOCK: v_min_i16_e32 v0, v0, v2
; GI-STOCK: s_setpc_b64 s[30:31]
; GI-PLUGIN-LABEL: {{^}}clamp_halves:
; GI-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-PLUGIN: v_and_b32_e32 v3, 1, v3
; GI-PLUGIN: v_pk_max_i16 v0, v0, v1
; GI-PLUGIN: v_lshlrev_b32_e32 v1, 4, v3
; GI-PLUGIN: v_pk_min_i16 v0, v0, v2
; GI-PLUGIN: s_nop 0
; GI-PLUGIN: v_lshrrev_b32_e32 v0, v1, v0
; GI-PLUGIN: s_setpc_b64 s[30:31]
  %i = and i32 %k, 1
  %x = extractelement <2 x i16> %v, i32 %i
  %l = extractelement <2 x i16> %low, i32 %i
  %h = extractelement <2 x i16> %high, i32 %i
  %raised = call i16 @llvm.smax(i16 %x, i16 %l)
  %r = call i16 @llvm.smin(i16 %raised, i16 %h)
  ret i16 %r
}

; X86, AArch64, AMDGPU: scalar loads are cheaper.
define i32 @unpaid_from_memory(ptr dereferenceable(16) %p, ptr dereferenceable(16) %q, i32 %k) {
; DAG-LABEL: {{^}}unpaid_from_memory:
; DAG: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG: v_and_b32_e32 v4, 3, v4
; DAG: v_mad_u64_u32 v[0:1], s[0:1], v4, 4, v[0:1]
; DAG: v_mad_u64_u32 v[2:3], s[0:1], v4, 4, v[2:3]
; DAG: flat_load_dword v4, v[0:1]
; DAG: flat_load_dword v5, v[2:3]
; DAG: s_waitcnt vmcnt(0) lgkmcnt(0)
; DAG: v_add_u32_e32 v0, v4, v5
; DAG: s_setpc_b64 s[30:31]
; GI-LABEL: {{^}}unpaid_from_memory:
; GI: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI: v_and_b32_e32 v4, 3, v4
; GI: v_lshlrev_b32_e32 v4, 2, v4
; GI: v_add_co_u32_e32 v0, vcc, v0, v4
; GI: s_nop 1
; GI: v_addc_co_u32_e32 v1, vcc, 0, v1, vcc
; GI: flat_load_dword v5, v[0:1]
; GI: v_add_co_u32_e32 v0, vcc, v2, v4
; GI: s_nop 1
; GI: v_addc_co_u32_e32 v1, vcc, 0, v3, vcc
; GI: flat_load_dword v0, v[0:1]
; GI: s_waitcnt vmcnt(0) lgkmcnt(0)
; GI: v_add_u32_e32 v0, v5, v0
; GI: s_setpc_b64 s[30:31]
  %i = and i32 %k, 3
  %a = load <4 x i32>, ptr %p, align 4
  %b = load <4 x i32>, ptr %q, align 4
  %x = extractelement <4 x i32> %a, i32 %i
  %y = extractelement <4 x i32> %b, i32 %i
  %r = add i32 %x, %y
  ret i32 %r
}

; AMDGPU: a constant 32-bit lane is just a register.
define i32 @unpaid_registers(<4 x i32> %a, <4 x i32> %b) {
; ALL-LABEL: {{^}}unpaid_registers:
; ALL: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; ALL: v_add_u32_e32 v0, v2, v6
; ALL: s_setpc_b64 s[30:31]
  %x = extractelement <4 x i32> %a, i64 2
  %y = extractelement <4 x i32> %b, i64 2
  %r = add i32 %x, %y
  ret i32 %r
}
