; Guards, assumptions and accesses in other blocks.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel -global-isel-abort=0 < %s | FileCheck %s --check-prefixes=ALL,GI,GI-STOCK
; RUN: %llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel -global-isel-abort=0 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,GI,GI-PLUGIN

define i32 @below_a_bound(ptr addrspace(1) %p, i32 %i, i32 %bound) {
; DAG-STOCK-LABEL: {{^}}below_a_bound:
; DAG-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-STOCK: v_cmp_lt_u32_e32 vcc, v2, v3
; DAG-STOCK: v_mov_b32_e32 v3, 0
; DAG-STOCK: v_mov_b32_e32 v4, 0
; DAG-STOCK: s_and_saveexec_b64 s[0:1], vcc
; DAG-STOCK: s_cbranch_execz .LBB0_2
; DAG-STOCK: v_add_u32_e32 v4, 1, v2
; DAG-STOCK: v_mov_b32_e32 v5, v3
; DAG-STOCK: v_lshl_add_u64 v[2:3], v[2:3], 2, v[0:1]
; DAG-STOCK: v_lshl_add_u64 v[0:1], v[4:5], 2, v[0:1]
; DAG-STOCK: global_load_dword v4, v[2:3], off
; DAG-STOCK: global_load_dword v5, v[0:1], off
; DAG-STOCK: s_waitcnt vmcnt(0)
; DAG-STOCK: v_sub_u32_e32 v4, v4, v5
; DAG-STOCK: .LBB0_2:
; DAG-STOCK: s_or_b64 exec, exec, s[0:1]
; DAG-STOCK: v_mov_b32_e32 v0, v4
; DAG-STOCK: s_setpc_b64 s[30:31]
; DAG-PLUGIN-LABEL: {{^}}below_a_bound:
; DAG-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-PLUGIN: v_cmp_lt_u32_e32 vcc, v2, v3
; DAG-PLUGIN: v_mov_b32_e32 v3, 0
; DAG-PLUGIN: v_mov_b32_e32 v4, 0
; DAG-PLUGIN: s_and_saveexec_b64 s[0:1], vcc
; DAG-PLUGIN: s_cbranch_execz .LBB0_2
; DAG-PLUGIN: v_lshl_add_u64 v[0:1], v[2:3], 2, v[0:1]
; DAG-PLUGIN: global_load_dwordx2 v[0:1], v[0:1], off
; DAG-PLUGIN: s_waitcnt vmcnt(0)
; DAG-PLUGIN: v_sub_u32_e32 v4, v0, v1
; DAG-PLUGIN: .LBB0_2:
; DAG-PLUGIN: s_or_b64 exec, exec, s[0:1]
; DAG-PLUGIN: v_mov_b32_e32 v0, v4
; DAG-PLUGIN: s_setpc_b64 s[30:31]
; GI-STOCK-LABEL: {{^}}below_a_bound:
; GI-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-STOCK: s_mov_b32 s0, 0
; GI-STOCK: v_cmp_lt_u32_e32 vcc, v2, v3
; GI-STOCK: v_mov_b32_e32 v3, s0
; GI-STOCK: s_and_saveexec_b64 s[0:1], vcc
; GI-STOCK: s_cbranch_execz .LBB0_2
; GI-STOCK: v_mov_b32_e32 v3, 0
; GI-STOCK: v_add_u32_e32 v4, 1, v2
; GI-STOCK: v_mov_b32_e32 v5, v3
; GI-STOCK: v_lshl_add_u64 v[2:3], v[2:3], 2, v[0:1]
; GI-STOCK: v_lshl_add_u64 v[0:1], v[4:5], 2, v[0:1]
; GI-STOCK: global_load_dword v4, v[2:3], off
; GI-STOCK: global_load_dword v5, v[0:1], off
; GI-STOCK: s_waitcnt vmcnt(0)
; GI-STOCK: v_sub_u32_e32 v3, v4, v5
; GI-STOCK: .LBB0_2:
; GI-STOCK: s_or_b64 exec, exec, s[0:1]
; GI-STOCK: v_mov_b32_e32 v0, v3
; GI-STOCK: s_setpc_b64 s[30:31]
; GI-PLUGIN-LABEL: {{^}}below_a_bound:
; GI-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-PLUGIN: s_mov_b32 s0, 0
; GI-PLUGIN: v_cmp_lt_u32_e32 vcc, v2, v3
; GI-PLUGIN: v_mov_b32_e32 v3, s0
; GI-PLUGIN: s_and_saveexec_b64 s[0:1], vcc
; GI-PLUGIN: s_cbranch_execz .LBB0_2
; GI-PLUGIN: v_mov_b32_e32 v3, 0
; GI-PLUGIN: v_lshl_add_u64 v[0:1], v[2:3], 2, v[0:1]
; GI-PLUGIN: global_load_dwordx2 v[0:1], v[0:1], off
; GI-PLUGIN: s_waitcnt vmcnt(0)
; GI-PLUGIN: v_sub_u32_e32 v3, v0, v1
; GI-PLUGIN: .LBB0_2:
; GI-PLUGIN: s_or_b64 exec, exec, s[0:1]
; GI-PLUGIN: v_mov_b32_e32 v0, v3
; GI-PLUGIN: s_setpc_b64 s[30:31]
  %holds = icmp ult i32 %i, %bound
  br i1 %holds, label %inside, label %outside
outside:
  ret i32 0
inside:
  %j = add i32 %i, 1
  %wide.i = zext i32 %i to i64
  %wide.j = zext i32 %j to i64
  %at.i = getelementptr i32, ptr addrspace(1) %p, i64 %wide.i
  %at.j = getelementptr i32, ptr addrspace(1) %p, i64 %wide.j
  %x = load i32, ptr addrspace(1) %at.i
  %y = load i32, ptr addrspace(1) %at.j
  %r = sub i32 %x, %y
  ret i32 %r
}

define i32 @above_zero(ptr addrspace(1) %p, i32 %i) {
; DAG-STOCK-LABEL: {{^}}above_zero:
; DAG-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-STOCK: v_mov_b32_e32 v3, 0
; DAG-STOCK: v_cmp_ne_u32_e32 vcc, 0, v2
; DAG-STOCK: v_mov_b32_e32 v4, 0
; DAG-STOCK: s_and_saveexec_b64 s[0:1], vcc
; DAG-STOCK: s_cbranch_execz .LBB1_2
; DAG-STOCK: v_add_u32_e32 v4, -1, v2
; DAG-STOCK: v_mov_b32_e32 v5, v3
; DAG-STOCK: v_lshl_add_u64 v[2:3], v[2:3], 2, v[0:1]
; DAG-STOCK: v_lshl_add_u64 v[0:1], v[4:5], 2, v[0:1]
; DAG-STOCK: global_load_dword v4, v[2:3], off
; DAG-STOCK: global_load_dword v5, v[0:1], off
; DAG-STOCK: s_waitcnt vmcnt(0)
; DAG-STOCK: v_sub_u32_e32 v4, v4, v5
; DAG-STOCK: .LBB1_2:
; DAG-STOCK: s_or_b64 exec, exec, s[0:1]
; DAG-STOCK: v_mov_b32_e32 v0, v4
; DAG-STOCK: s_setpc_b64 s[30:31]
; DAG-PLUGIN-LABEL: {{^}}above_zero:
; DAG-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-PLUGIN: v_mov_b32_e32 v3, 0
; DAG-PLUGIN: v_cmp_ne_u32_e32 vcc, 0, v2
; DAG-PLUGIN: v_mov_b32_e32 v4, 0
; DAG-PLUGIN: s_and_saveexec_b64 s[0:1], vcc
; DAG-PLUGIN: s_cbranch_execz .LBB1_2
; DAG-PLUGIN: v_lshl_add_u64 v[0:1], v[2:3], 2, v[0:1]
; DAG-PLUGIN: global_load_dwordx2 v[0:1], v[0:1], off offset:-4
; DAG-PLUGIN: s_waitcnt vmcnt(0)
; DAG-PLUGIN: v_sub_u32_e32 v4, v1, v0
; DAG-PLUGIN: .LBB1_2:
; DAG-PLUGIN: s_or_b64 exec, exec, s[0:1]
; DAG-PLUGIN: v_mov_b32_e32 v0, v4
; DAG-PLUGIN: s_setpc_b64 s[30:31]
; GI-STOCK-LABEL: {{^}}above_zero:
; GI-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-STOCK: s_mov_b32 s0, 0
; GI-STOCK: v_cmp_ne_u32_e32 vcc, 0, v2
; GI-STOCK: v_mov_b32_e32 v3, s0
; GI-STOCK: s_and_saveexec_b64 s[0:1], vcc
; GI-STOCK: s_cbranch_execz .LBB1_2
; GI-STOCK: v_mov_b32_e32 v3, 0
; GI-STOCK: v_add_u32_e32 v4, -1, v2
; GI-STOCK: v_mov_b32_e32 v5, v3
; GI-STOCK: v_lshl_add_u64 v[2:3], v[2:3], 2, v[0:1]
; GI-STOCK: v_lshl_add_u64 v[0:1], v[4:5], 2, v[0:1]
; GI-STOCK: global_load_dword v4, v[2:3], off
; GI-STOCK: global_load_dword v5, v[0:1], off
; GI-STOCK: s_waitcnt vmcnt(0)
; GI-STOCK: v_sub_u32_e32 v3, v4, v5
; GI-STOCK: .LBB1_2:
; GI-STOCK: s_or_b64 exec, exec, s[0:1]
; GI-STOCK: v_mov_b32_e32 v0, v3
; GI-STOCK: s_setpc_b64 s[30:31]
; GI-PLUGIN-LABEL: {{^}}above_zero:
; GI-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-PLUGIN: s_mov_b32 s0, 0
; GI-PLUGIN: v_cmp_ne_u32_e32 vcc, 0, v2
; GI-PLUGIN: v_mov_b32_e32 v3, s0
; GI-PLUGIN: s_and_saveexec_b64 s[0:1], vcc
; GI-PLUGIN: s_cbranch_execz .LBB1_2
; GI-PLUGIN: v_mov_b32_e32 v3, 0
; GI-PLUGIN: v_lshl_add_u64 v[0:1], v[2:3], 2, v[0:1]
; GI-PLUGIN: global_load_dwordx2 v[0:1], v[0:1], off offset:-4
; GI-PLUGIN: s_waitcnt vmcnt(0)
; GI-PLUGIN: v_sub_u32_e32 v3, v1, v0
; GI-PLUGIN: .LBB1_2:
; GI-PLUGIN: s_or_b64 exec, exec, s[0:1]
; GI-PLUGIN: v_mov_b32_e32 v0, v3
; GI-PLUGIN: s_setpc_b64 s[30:31]
  %holds = icmp ne i32 %i, 0
  br i1 %holds, label %inside, label %outside
outside:
  ret i32 0
inside:
  %j = add i32 %i, -1
  %wide.i = zext i32 %i to i64
  %wide.j = zext i32 %j to i64
  %at.i = getelementptr i32, ptr addrspace(1) %p, i64 %wide.i
  %at.j = getelementptr i32, ptr addrspace(1) %p, i64 %wide.j
  %x = load i32, ptr addrspace(1) %at.i
  %y = load i32, ptr addrspace(1) %at.j
  %r = sub i32 %x, %y
  ret i32 %r
}

define i32 @store_sunk_from_branches(ptr addrspace(1) %p, i32 %k, i32 %c) {
; DAG-STOCK-LABEL: {{^}}store_sunk_from_branches:
; DAG-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-STOCK: v_lshlrev_b32_e32 v6, 2, v2
; DAG-STOCK: v_mov_b32_e32 v7, 0
; DAG-STOCK: v_lshl_add_u64 v[8:9], v[6:7], 2, v[0:1]
; DAG-STOCK: global_load_dword v2, v[8:9], off
; DAG-STOCK: v_cmp_ne_u32_e32 vcc, 0, v3
; DAG-STOCK: s_and_saveexec_b64 s[0:1], vcc
; DAG-STOCK: s_xor_b64 s[0:1], exec, s[0:1]
; DAG-STOCK: s_cbranch_execz .LBB2_2
; DAG-STOCK: global_store_dword v[0:1], v3, off sc0 sc1
; DAG-STOCK: s_waitcnt vmcnt(0)
; DAG-STOCK: v_or_b32_e32 v4, 3, v6
; DAG-STOCK: .LBB2_2:
; DAG-STOCK: s_andn2_saveexec_b64 s[0:1], s[0:1]
; DAG-STOCK: s_cbranch_execz .LBB2_4
; DAG-STOCK: v_or_b32_e32 v4, 2, v6
; DAG-STOCK: s_waitcnt vmcnt(0)
; DAG-STOCK: global_store_dword v[8:9], v2, off offset:4
; DAG-STOCK: .LBB2_4:
; DAG-STOCK: s_or_b64 exec, exec, s[0:1]
; DAG-STOCK: v_mov_b32_e32 v5, 0
; DAG-STOCK: v_lshl_add_u64 v[0:1], v[4:5], 2, v[0:1]
; DAG-STOCK: global_store_dword v[0:1], v3, off
; DAG-STOCK: s_waitcnt vmcnt(1)
; DAG-STOCK: v_mov_b32_e32 v0, v2
; DAG-STOCK: s_waitcnt vmcnt(0)
; DAG-STOCK: s_setpc_b64 s[30:31]
; DAG-PLUGIN-LABEL: {{^}}store_sunk_from_branches:
; DAG-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-PLUGIN: v_lshlrev_b32_e32 v4, 2, v2
; DAG-PLUGIN: v_mov_b32_e32 v5, 0
; DAG-PLUGIN: v_lshl_add_u64 v[4:5], v[4:5], 2, v[0:1]
; DAG-PLUGIN: global_load_dword v2, v[4:5], off
; DAG-PLUGIN: v_cmp_ne_u32_e32 vcc, 0, v3
; DAG-PLUGIN: s_and_saveexec_b64 s[0:1], vcc
; DAG-PLUGIN: s_xor_b64 s[0:1], exec, s[0:1]
; DAG-PLUGIN: s_cbranch_execz .LBB2_2
; DAG-PLUGIN: global_store_dword v[0:1], v3, off sc0 sc1
; DAG-PLUGIN: s_waitcnt vmcnt(0)
; DAG-PLUGIN: global_store_dword v[4:5], v3, off offset:12
; DAG-PLUGIN: .LBB2_2:
; DAG-PLUGIN: s_andn2_saveexec_b64 s[0:1], s[0:1]
; DAG-PLUGIN: s_cbranch_execz .LBB2_4
; DAG-PLUGIN: s_waitcnt vmcnt(0)
; DAG-PLUGIN: global_store_dwordx2 v[4:5], v[2:3], off offset:4
; DAG-PLUGIN: .LBB2_4:
; DAG-PLUGIN: s_or_b64 exec, exec, s[0:1]
; DAG-PLUGIN: s_waitcnt vmcnt(0)
; DAG-PLUGIN: v_mov_b32_e32 v0, v2
; DAG-PLUGIN: s_setpc_b64 s[30:31]
; GI-STOCK-LABEL: {{^}}store_sunk_from_branches:
; GI-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-STOCK: v_lshlrev_b32_e32 v6, 2, v2
; GI-STOCK: v_mov_b32_e32 v7, 0
; GI-STOCK: v_lshl_add_u64 v[8:9], v[6:7], 2, v[0:1]
; GI-STOCK: global_load_dword v2, v[8:9], off
; GI-STOCK: v_cmp_ne_u32_e32 vcc, 0, v3
; GI-STOCK: s_and_saveexec_b64 s[0:1], vcc
; GI-STOCK: s_xor_b64 s[0:1], exec, s[0:1]
; GI-STOCK: s_cbranch_execz .LBB2_2
; GI-STOCK: global_store_dword v[0:1], v3, off sc0 sc1
; GI-STOCK: s_waitcnt vmcnt(0)
; GI-STOCK: v_or_b32_e32 v4, 3, v6
; GI-STOCK: .LBB2_2:
; GI-STOCK: s_andn2_saveexec_b64 s[0:1], s[0:1]
; GI-STOCK: s_cbranch_execz .LBB2_4
; GI-STOCK: v_or_b32_e32 v4, 2, v6
; GI-STOCK: s_waitcnt vmcnt(0)
; GI-STOCK: global_store_dword v[8:9], v2, off offset:4
; GI-STOCK: .LBB2_4:
; GI-STOCK: s_or_b64 exec, exec, s[0:1]
; GI-STOCK: v_mov_b32_e32 v5, 0
; GI-STOCK: v_lshl_add_u64 v[0:1], v[4:5], 2, v[0:1]
; GI-STOCK: global_store_dword v[0:1], v3, off
; GI-STOCK: s_waitcnt vmcnt(1)
; GI-STOCK: v_mov_b32_e32 v0, v2
; GI-STOCK: s_waitcnt vmcnt(0)
; GI-STOCK: s_setpc_b64 s[30:31]
; GI-PLUGIN-LABEL: {{^}}store_sunk_from_branches:
; GI-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-PLUGIN: v_mov_b32_e32 v4, v0
; GI-PLUGIN: v_mov_b32_e32 v5, v1
; GI-PLUGIN: v_mov_b32_e32 v1, v3
; GI-PLUGIN: v_lshlrev_b32_e32 v2, 2, v2
; GI-PLUGIN: v_mov_b32_e32 v3, 0
; GI-PLUGIN: v_lshl_add_u64 v[2:3], v[2:3], 2, v[4:5]
; GI-PLUGIN: global_load_dword v0, v[2:3], off
; GI-PLUGIN: v_cmp_ne_u32_e32 vcc, 0, v1
; GI-PLUGIN: s_and_saveexec_b64 s[0:1], vcc
; GI-PLUGIN: s_xor_b64 s[0:1], exec, s[0:1]
; GI-PLUGIN: s_cbranch_execnz .LBB2_3
; GI-PLUGIN: s_andn2_saveexec_b64 s[0:1], s[0:1]
; GI-PLUGIN: s_cbranch_execnz .LBB2_4
; GI-PLUGIN: .LBB2_2:
; GI-PLUGIN: s_or_b64 exec, exec, s[0:1]
; GI-PLUGIN: s_waitcnt vmcnt(0)
; GI-PLUGIN: s_setpc_b64 s[30:31]
; GI-PLUGIN: .LBB2_3:
; GI-PLUGIN: global_store_dword v[4:5], v1, off sc0 sc1
; GI-PLUGIN: s_waitcnt vmcnt(0)
; GI-PLUGIN: global_store_dword v[2:3], v1, off offset:12
; GI-PLUGIN: s_andn2_saveexec_b64 s[0:1], s[0:1]
; GI-PLUGIN: s_cbranch_execz .LBB2_2
; GI-PLUGIN: .LBB2_4:
; GI-PLUGIN: s_waitcnt vmcnt(0)
; GI-PLUGIN: global_store_dwordx2 v[2:3], v[0:1], off offset:4
; GI-PLUGIN: s_or_b64 exec, exec, s[0:1]
; GI-PLUGIN: s_waitcnt vmcnt(0)
; GI-PLUGIN: s_setpc_b64 s[30:31]
  %i = shl i32 %k, 2
  %wide.i = zext i32 %i to i64
  %at.i = getelementptr i32, ptr addrspace(1) %p, i64 %wide.i
  %x = load i32, ptr addrspace(1) %at.i
  %none = icmp eq i32 %c, 0
  br i1 %none, label %left, label %right
left:
  %one = or disjoint i32 %i, 1
  %wide.one = zext i32 %one to i64
  %at.one = getelementptr i32, ptr addrspace(1) %p, i64 %wide.one
  store i32 %x, ptr addrspace(1) %at.one
  %two = or disjoint i32 %i, 2
  br label %join
right:
  store volatile i32 %c, ptr addrspace(1) %p
  %three = or disjoint i32 %i, 3
  br label %join
join:
  %j = phi i32 [ %two, %left ], [ %three, %right ]
  %wide.j = zext i32 %j to i64
  %at.j = getelementptr i32, ptr addrspace(1) %p, i64 %wide.j
  store i32 %c, ptr addrspace(1) %at.j
  ret i32 %x
}
