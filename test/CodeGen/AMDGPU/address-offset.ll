; Constants leave the index for the offset field.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel -global-isel-abort=0 < %s | FileCheck %s --check-prefixes=ALL,GI,GI-STOCK
; RUN: %llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel -global-isel-abort=0 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,GI,GI-PLUGIN

define i32 @or_beside_and(ptr addrspace(1) %p, i32 %k) {
; DAG-STOCK-LABEL: {{^}}or_beside_and:
; DAG-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-STOCK: v_and_b32_e32 v4, -2, v2
; DAG-STOCK: v_mov_b32_e32 v5, 0
; DAG-STOCK: v_or_b32_e32 v2, 1, v2
; DAG-STOCK: v_mov_b32_e32 v3, v5
; DAG-STOCK: v_lshl_add_u64 v[4:5], v[4:5], 2, v[0:1]
; DAG-STOCK: v_lshl_add_u64 v[0:1], v[2:3], 2, v[0:1]
; DAG-STOCK: global_load_dword v2, v[4:5], off
; DAG-STOCK: global_load_dword v3, v[0:1], off
; DAG-STOCK: s_waitcnt vmcnt(0)
; DAG-STOCK: v_sub_u32_e32 v0, v2, v3
; DAG-STOCK: s_setpc_b64 s[30:31]
; DAG-PLUGIN-LABEL: {{^}}or_beside_and:
; DAG-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-PLUGIN: v_and_b32_e32 v2, -2, v2
; DAG-PLUGIN: v_mov_b32_e32 v3, 0
; DAG-PLUGIN: v_lshl_add_u64 v[0:1], v[2:3], 2, v[0:1]
; DAG-PLUGIN: global_load_dwordx2 v[0:1], v[0:1], off
; DAG-PLUGIN: s_waitcnt vmcnt(0)
; DAG-PLUGIN: v_sub_u32_e32 v0, v0, v1
; DAG-PLUGIN: s_setpc_b64 s[30:31]
; GI-STOCK-LABEL: {{^}}or_beside_and:
; GI-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-STOCK: v_and_b32_e32 v4, -2, v2
; GI-STOCK: v_mov_b32_e32 v5, 0
; GI-STOCK: v_or_b32_e32 v2, 1, v2
; GI-STOCK: v_mov_b32_e32 v3, v5
; GI-STOCK: v_lshl_add_u64 v[4:5], v[4:5], 2, v[0:1]
; GI-STOCK: v_lshl_add_u64 v[0:1], v[2:3], 2, v[0:1]
; GI-STOCK: global_load_dword v2, v[4:5], off
; GI-STOCK: global_load_dword v3, v[0:1], off
; GI-STOCK: s_waitcnt vmcnt(0)
; GI-STOCK: v_sub_u32_e32 v0, v2, v3
; GI-STOCK: s_setpc_b64 s[30:31]
; GI-PLUGIN-LABEL: {{^}}or_beside_and:
; GI-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-PLUGIN: v_and_b32_e32 v2, -2, v2
; GI-PLUGIN: v_mov_b32_e32 v3, 0
; GI-PLUGIN: v_lshl_add_u64 v[0:1], v[2:3], 2, v[0:1]
; GI-PLUGIN: global_load_dwordx2 v[0:1], v[0:1], off
; GI-PLUGIN: s_waitcnt vmcnt(0)
; GI-PLUGIN: v_sub_u32_e32 v0, v0, v1
; GI-PLUGIN: s_setpc_b64 s[30:31]
  %i = and i32 %k, -2
  %j = or i32 %k, 1
  %wide.i = zext i32 %i to i64
  %wide.j = zext i32 %j to i64
  %at.i = getelementptr i32, ptr addrspace(1) %p, i64 %wide.i
  %at.j = getelementptr i32, ptr addrspace(1) %p, i64 %wide.j
  %x = load i32, ptr addrspace(1) %at.i
  %y = load i32, ptr addrspace(1) %at.j
  %r = sub i32 %x, %y
  ret i32 %r
}

define i32 @shifted_right(ptr addrspace(1) %p, i32 %k) {
; DAG-STOCK-LABEL: {{^}}shifted_right:
; DAG-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-STOCK: v_mov_b32_e32 v3, 32
; DAG-STOCK: v_add_u32_sdwa v6, v2, v3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
; DAG-STOCK: v_lshrrev_b32_e32 v2, 3, v2
; DAG-STOCK: v_and_b32_e32 v2, 0x1ffc, v2
; DAG-STOCK: v_mov_b32_e32 v3, 0
; DAG-STOCK: v_lshl_add_u64 v[4:5], v[0:1], 0, v[2:3]
; DAG-STOCK: v_lshrrev_b32_e32 v2, 3, v6
; DAG-STOCK: v_and_b32_e32 v2, 0x3ffc, v2
; DAG-STOCK: v_lshl_add_u64 v[0:1], v[0:1], 0, v[2:3]
; DAG-STOCK: global_load_dword v2, v[4:5], off
; DAG-STOCK: global_load_dword v3, v[0:1], off
; DAG-STOCK: s_waitcnt vmcnt(0)
; DAG-STOCK: v_sub_u32_e32 v0, v2, v3
; DAG-STOCK: s_setpc_b64 s[30:31]
; DAG-PLUGIN-LABEL: {{^}}shifted_right:
; DAG-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-PLUGIN: v_and_b32_e32 v2, 0xffe0, v2
; DAG-PLUGIN: v_lshrrev_b32_e32 v2, 3, v2
; DAG-PLUGIN: v_mov_b32_e32 v3, 0
; DAG-PLUGIN: v_lshl_add_u64 v[0:1], v[0:1], 0, v[2:3]
; DAG-PLUGIN: global_load_dwordx2 v[0:1], v[0:1], off
; DAG-PLUGIN: s_waitcnt vmcnt(0)
; DAG-PLUGIN: v_sub_u32_e32 v0, v0, v1
; DAG-PLUGIN: s_setpc_b64 s[30:31]
; GI-STOCK-LABEL: {{^}}shifted_right:
; GI-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-STOCK: v_mov_b32_e32 v3, 32
; GI-STOCK: v_mov_b32_e32 v4, 5
; GI-STOCK: v_add_u32_sdwa v3, v2, v3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:DWORD
; GI-STOCK: v_lshrrev_b32_sdwa v2, v4, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
; GI-STOCK: v_lshlrev_b32_e32 v2, 2, v2
; GI-STOCK: v_lshrrev_b32_e32 v4, 5, v3
; GI-STOCK: v_add_co_u32_e32 v2, vcc, v0, v2
; GI-STOCK: v_lshlrev_b32_e32 v4, 2, v4
; GI-STOCK: s_nop 0
; GI-STOCK: v_addc_co_u32_e32 v3, vcc, 0, v1, vcc
; GI-STOCK: v_add_co_u32_e32 v0, vcc, v0, v4
; GI-STOCK: s_nop 1
; GI-STOCK: v_addc_co_u32_e32 v1, vcc, 0, v1, vcc
; GI-STOCK: global_load_dword v4, v[2:3], off
; GI-STOCK: global_load_dword v5, v[0:1], off
; GI-STOCK: s_waitcnt vmcnt(0)
; GI-STOCK: v_sub_u32_e32 v0, v4, v5
; GI-STOCK: s_setpc_b64 s[30:31]
; GI-PLUGIN-LABEL: {{^}}shifted_right:
; GI-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-PLUGIN: v_bfe_u32 v2, v2, 5, 11
; GI-PLUGIN: v_lshlrev_b32_e32 v2, 2, v2
; GI-PLUGIN: v_add_co_u32_e32 v0, vcc, v0, v2
; GI-PLUGIN: s_nop 1
; GI-PLUGIN: v_addc_co_u32_e32 v1, vcc, 0, v1, vcc
; GI-PLUGIN: global_load_dwordx2 v[0:1], v[0:1], off
; GI-PLUGIN: s_waitcnt vmcnt(0)
; GI-PLUGIN: v_sub_u32_e32 v0, v0, v1
; GI-PLUGIN: s_setpc_b64 s[30:31]
  %bit = and i32 %k, 65535
  %next = add i32 %bit, 32
  %i = lshr i32 %bit, 5
  %j = lshr i32 %next, 5
  %wide.i = zext i32 %i to i64
  %wide.j = zext i32 %j to i64
  %at.i = getelementptr i32, ptr addrspace(1) %p, i64 %wide.i
  %at.j = getelementptr i32, ptr addrspace(1) %p, i64 %wide.j
  %x = load i32, ptr addrspace(1) %at.i
  %y = load i32, ptr addrspace(1) %at.j
  %r = sub i32 %x, %y
  ret i32 %r
}

define i32 @swizzled(ptr addrspace(1) %p, i32 %small, i32 %s) {
; DAG-STOCK-LABEL: {{^}}swizzled:
; DAG-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-STOCK: v_and_b32_e32 v3, 31, v3
; DAG-STOCK: v_add_u32_e32 v4, 64, v2
; DAG-STOCK: v_xor_b32_e32 v2, v2, v3
; DAG-STOCK: v_xor_b32_e32 v4, v4, v3
; DAG-STOCK: v_mov_b32_e32 v3, 0
; DAG-STOCK: v_mov_b32_e32 v5, v3
; DAG-STOCK: v_lshl_add_u64 v[2:3], v[2:3], 2, v[0:1]
; DAG-STOCK: v_lshl_add_u64 v[0:1], v[4:5], 2, v[0:1]
; DAG-STOCK: global_load_dword v4, v[2:3], off
; DAG-STOCK: global_load_dword v5, v[0:1], off
; DAG-STOCK: s_waitcnt vmcnt(0)
; DAG-STOCK: v_sub_u32_e32 v0, v4, v5
; DAG-STOCK: s_setpc_b64 s[30:31]
; DAG-PLUGIN-LABEL: {{^}}swizzled:
; DAG-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-PLUGIN: v_and_b32_e32 v3, 31, v3
; DAG-PLUGIN: v_xor_b32_e32 v2, v2, v3
; DAG-PLUGIN: v_mov_b32_e32 v3, 0
; DAG-PLUGIN: v_lshl_add_u64 v[0:1], v[2:3], 2, v[0:1]
; DAG-PLUGIN: global_load_dword v2, v[0:1], off
; DAG-PLUGIN: global_load_dword v3, v[0:1], off offset:256
; DAG-PLUGIN: s_waitcnt vmcnt(0)
; DAG-PLUGIN: v_sub_u32_e32 v0, v2, v3
; DAG-PLUGIN: s_setpc_b64 s[30:31]
; GI-STOCK-LABEL: {{^}}swizzled:
; GI-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-STOCK: v_and_b32_e32 v3, 31, v3
; GI-STOCK: v_add_u32_e32 v4, 64, v2
; GI-STOCK: v_xor_b32_e32 v2, v2, v3
; GI-STOCK: v_xor_b32_e32 v4, v4, v3
; GI-STOCK: v_mov_b32_e32 v3, 0
; GI-STOCK: v_mov_b32_e32 v5, v3
; GI-STOCK: v_lshl_add_u64 v[2:3], v[2:3], 2, v[0:1]
; GI-STOCK: v_lshl_add_u64 v[0:1], v[4:5], 2, v[0:1]
; GI-STOCK: global_load_dword v4, v[2:3], off
; GI-STOCK: global_load_dword v5, v[0:1], off
; GI-STOCK: s_waitcnt vmcnt(0)
; GI-STOCK: v_sub_u32_e32 v0, v4, v5
; GI-STOCK: s_setpc_b64 s[30:31]
; GI-PLUGIN-LABEL: {{^}}swizzled:
; GI-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-PLUGIN: v_and_b32_e32 v3, 31, v3
; GI-PLUGIN: v_xor_b32_e32 v2, v2, v3
; GI-PLUGIN: v_mov_b32_e32 v3, 0
; GI-PLUGIN: v_lshl_add_u64 v[0:1], v[2:3], 2, v[0:1]
; GI-PLUGIN: global_load_dword v2, v[0:1], off
; GI-PLUGIN: global_load_dword v3, v[0:1], off offset:256
; GI-PLUGIN: s_waitcnt vmcnt(0)
; GI-PLUGIN: v_sub_u32_e32 v0, v2, v3
; GI-PLUGIN: s_setpc_b64 s[30:31]
  %lane = and i32 %s, 31
  %next = add nuw i32 %small, 64
  %i = xor i32 %small, %lane
  %j = xor i32 %next, %lane
  %wide.i = zext i32 %i to i64
  %wide.j = zext i32 %j to i64
  %at.i = getelementptr i32, ptr addrspace(1) %p, i64 %wide.i
  %at.j = getelementptr i32, ptr addrspace(1) %p, i64 %wide.j
  %x = load i32, ptr addrspace(1) %at.i
  %y = load i32, ptr addrspace(1) %at.j
  %r = sub i32 %x, %y
  ret i32 %r
}

define i32 @masked_sum(ptr addrspace(1) %p, i64 %key) {
; DAG-STOCK-LABEL: {{^}}masked_sum:
; DAG-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-STOCK: v_and_b32_e32 v4, -8, v2
; DAG-STOCK: v_mov_b32_e32 v5, v3
; DAG-STOCK: v_lshl_add_u64 v[4:5], v[0:1], 0, v[4:5]
; DAG-STOCK: global_load_dword v4, v[4:5], off
; DAG-STOCK: v_lshl_add_u64 v[2:3], v[2:3], 0, 40
; DAG-STOCK: v_and_b32_e32 v2, -8, v2
; DAG-STOCK: v_lshl_add_u64 v[0:1], v[0:1], 0, v[2:3]
; DAG-STOCK: s_waitcnt vmcnt(0)
; DAG-STOCK: global_store_dword v[0:1], v4, off
; DAG-STOCK: v_mov_b32_e32 v0, v4
; DAG-STOCK: s_waitcnt vmcnt(0)
; DAG-STOCK: s_setpc_b64 s[30:31]
; DAG-PLUGIN-LABEL: {{^}}masked_sum:
; DAG-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-PLUGIN: v_and_b32_e32 v2, -8, v2
; DAG-PLUGIN: v_lshl_add_u64 v[2:3], v[0:1], 0, v[2:3]
; DAG-PLUGIN: global_load_dword v0, v[2:3], off
; DAG-PLUGIN: s_waitcnt vmcnt(0)
; DAG-PLUGIN: global_store_dword v[2:3], v0, off offset:40
; DAG-PLUGIN: s_waitcnt vmcnt(0)
; DAG-PLUGIN: s_setpc_b64 s[30:31]
; GI-STOCK-LABEL: {{^}}masked_sum:
; GI-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-STOCK: v_and_b32_e32 v4, -8, v2
; GI-STOCK: v_add_co_u32_e32 v4, vcc, v0, v4
; GI-STOCK: s_nop 1
; GI-STOCK: v_addc_co_u32_e32 v5, vcc, v1, v3, vcc
; GI-STOCK: global_load_dword v4, v[4:5], off
; GI-STOCK: v_add_co_u32_e32 v2, vcc, 40, v2
; GI-STOCK: v_and_b32_e32 v2, -8, v2
; GI-STOCK: s_nop 0
; GI-STOCK: v_addc_co_u32_e32 v3, vcc, 0, v3, vcc
; GI-STOCK: v_add_co_u32_e32 v0, vcc, v0, v2
; GI-STOCK: s_nop 1
; GI-STOCK: v_addc_co_u32_e32 v1, vcc, v1, v3, vcc
; GI-STOCK: s_waitcnt vmcnt(0)
; GI-STOCK: global_store_dword v[0:1], v4, off
; GI-STOCK: v_mov_b32_e32 v0, v4
; GI-STOCK: s_waitcnt vmcnt(0)
; GI-STOCK: s_setpc_b64 s[30:31]
; GI-PLUGIN-LABEL: {{^}}masked_sum:
; GI-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-PLUGIN: v_and_b32_e32 v2, -8, v2
; GI-PLUGIN: v_add_co_u32_e32 v2, vcc, v0, v2
; GI-PLUGIN: s_nop 1
; GI-PLUGIN: v_addc_co_u32_e32 v3, vcc, v1, v3, vcc
; GI-PLUGIN: global_load_dword v0, v[2:3], off
; GI-PLUGIN: s_waitcnt vmcnt(0)
; GI-PLUGIN: global_store_dword v[2:3], v0, off offset:40
; GI-PLUGIN: s_waitcnt vmcnt(0)
; GI-PLUGIN: s_setpc_b64 s[30:31]
  %i = and i64 %key, -8
  %moved = add i64 %key, 40
  %j = and i64 %moved, -8
  %at.i = getelementptr i8, ptr addrspace(1) %p, i64 %i
  %at.j = getelementptr i8, ptr addrspace(1) %p, i64 %j
  %x = load i32, ptr addrspace(1) %at.i
  store i32 %x, ptr addrspace(1) %at.j
  ret i32 %x
}
