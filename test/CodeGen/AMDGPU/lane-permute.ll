; A variable lane is read without the stack.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -recombine-trust-prices -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel -global-isel-abort=0 < %s | FileCheck %s --check-prefixes=ALL,GI,GI-STOCK
; RUN: %llc -recombine-trust-prices -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel -global-isel-abort=0 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,GI,GI-PLUGIN

define i16 @packed_maximum(<2 x i16> %a, <2 x i16> %b, i32 %k) {
; DAG-STOCK-LABEL: {{^}}packed_maximum:
; DAG-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-STOCK: v_lshlrev_b32_e32 v2, 4, v2
; DAG-STOCK: v_lshrrev_b32_e32 v1, v2, v1
; DAG-STOCK: v_lshrrev_b32_e32 v0, v2, v0
; DAG-STOCK: v_max_i16_e32 v0, v0, v1
; DAG-STOCK: s_setpc_b64 s[30:31]
; DAG-PLUGIN-LABEL: {{^}}packed_maximum:
; DAG-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-PLUGIN: v_and_b32_e32 v2, 1, v2
; DAG-PLUGIN: v_pk_max_i16 v0, v0, v1
; DAG-PLUGIN: v_lshlrev_b32_e32 v1, 4, v2
; DAG-PLUGIN: v_lshrrev_b32_e32 v0, v1, v0
; DAG-PLUGIN: s_setpc_b64 s[30:31]
; GI-LABEL: {{^}}packed_maximum:
; GI: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI: v_and_b32_e32 v2, 1, v2
; GI: v_pk_max_i16 v0, v0, v1
; GI: v_lshlrev_b32_e32 v1, 4, v2
; GI: v_lshrrev_b32_e32 v0, v1, v0
; GI: s_setpc_b64 s[30:31]
  %i = and i32 %k, 1
  %most = call <2 x i16> @llvm.smax(<2 x i16> %a, <2 x i16> %b)
  %r = extractelement <2 x i16> %most, i32 %i
  ret i16 %r
}
