; A uniform base and a 32-bit offset for each thread: the saddr form.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel -global-isel-abort=0 < %s | FileCheck %s --check-prefixes=ALL,GI,GI-STOCK
; RUN: %llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel -global-isel-abort=0 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,GI,GI-PLUGIN

define i32 @guarded_index(ptr addrspace(1) inreg %p, i32 %i) {
; DAG-STOCK-LABEL: {{^}}guarded_index:
; DAG-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-STOCK: s_mov_b32 s2, 0xf4240
; DAG-STOCK: v_cmp_gt_u32_e32 vcc, s2, v0
; DAG-STOCK: v_mov_b32_e32 v1, 0
; DAG-STOCK: v_mov_b32_e32 v2, 0
; DAG-STOCK: s_and_saveexec_b64 s[2:3], vcc
; DAG-STOCK: s_cbranch_execz .LBB0_2
; DAG-STOCK: v_lshl_add_u64 v[0:1], v[0:1], 2, s[0:1]
; DAG-STOCK: global_load_dword v2, v[0:1], off
; DAG-STOCK: global_load_dword v3, v[0:1], off offset:12
; DAG-STOCK: s_waitcnt vmcnt(0)
; DAG-STOCK: v_add_u32_e32 v2, v2, v3
; DAG-STOCK: .LBB0_2:
; DAG-STOCK: s_or_b64 exec, exec, s[2:3]
; DAG-STOCK: v_mov_b32_e32 v0, v2
; DAG-STOCK: s_setpc_b64 s[30:31]
; DAG-PLUGIN-LABEL: {{^}}guarded_index:
; DAG-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-PLUGIN: s_mov_b32 s2, 0xf4240
; DAG-PLUGIN: v_cmp_gt_u32_e32 vcc, s2, v0
; DAG-PLUGIN: v_mov_b32_e32 v1, 0
; DAG-PLUGIN: s_and_saveexec_b64 s[2:3], vcc
; DAG-PLUGIN: s_cbranch_execz .LBB0_2
; DAG-PLUGIN: v_lshlrev_b32_e32 v0, 2, v0
; DAG-PLUGIN: global_load_dword v1, v0, s[0:1]
; DAG-PLUGIN: global_load_dword v2, v0, s[0:1] offset:12
; DAG-PLUGIN: s_waitcnt vmcnt(0)
; DAG-PLUGIN: v_add_u32_e32 v1, v1, v2
; DAG-PLUGIN: .LBB0_2:
; DAG-PLUGIN: s_or_b64 exec, exec, s[2:3]
; DAG-PLUGIN: v_mov_b32_e32 v0, v1
; DAG-PLUGIN: s_setpc_b64 s[30:31]
; GI-STOCK-LABEL: {{^}}guarded_index:
; GI-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-STOCK: v_mov_b32_e32 v1, 0xf4240
; GI-STOCK: s_mov_b32 s2, 0
; GI-STOCK: v_cmp_lt_u32_e32 vcc, v0, v1
; GI-STOCK: v_mov_b32_e32 v1, s2
; GI-STOCK: s_and_saveexec_b64 s[2:3], vcc
; GI-STOCK: s_cbranch_execz .LBB0_2
; GI-STOCK: v_mov_b32_e32 v1, 0
; GI-STOCK: v_lshl_add_u64 v[0:1], v[0:1], 2, s[0:1]
; GI-STOCK: global_load_dword v2, v[0:1], off
; GI-STOCK: global_load_dword v3, v[0:1], off offset:12
; GI-STOCK: s_waitcnt vmcnt(0)
; GI-STOCK: v_add_u32_e32 v1, v2, v3
; GI-STOCK: .LBB0_2:
; GI-STOCK: s_or_b64 exec, exec, s[2:3]
; GI-STOCK: v_mov_b32_e32 v0, v1
; GI-STOCK: s_setpc_b64 s[30:31]
; GI-PLUGIN-LABEL: {{^}}guarded_index:
; GI-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-PLUGIN: v_mov_b32_e32 v1, 0xf4240
; GI-PLUGIN: s_mov_b32 s2, 0
; GI-PLUGIN: v_cmp_lt_u32_e32 vcc, v0, v1
; GI-PLUGIN: v_mov_b32_e32 v1, s2
; GI-PLUGIN: s_and_saveexec_b64 s[2:3], vcc
; GI-PLUGIN: s_cbranch_execz .LBB0_2
; GI-PLUGIN: v_lshlrev_b32_e32 v0, 2, v0
; GI-PLUGIN: global_load_dword v1, v0, s[0:1]
; GI-PLUGIN: global_load_dword v2, v0, s[0:1] offset:12
; GI-PLUGIN: s_waitcnt vmcnt(0)
; GI-PLUGIN: v_add_u32_e32 v1, v1, v2
; GI-PLUGIN: .LBB0_2:
; GI-PLUGIN: s_or_b64 exec, exec, s[2:3]
; GI-PLUGIN: v_mov_b32_e32 v0, v1
; GI-PLUGIN: s_setpc_b64 s[30:31]
  %holds = icmp ult i32 %i, 1000000
  br i1 %holds, label %inside, label %outside
outside:
  ret i32 0
inside:
  %wide = zext i32 %i to i64
  %at = getelementptr i32, ptr addrspace(1) %p, i64 %wide
  %next = getelementptr i8, ptr addrspace(1) %at, i64 12
  %x = load i32, ptr addrspace(1) %at
  %y = load i32, ptr addrspace(1) %next
  %r = add i32 %x, %y
  ret i32 %r
}

define i32 @pointer_stepped_in_a_loop(ptr addrspace(1) inreg %p, i32 %thread, i32 inreg %n) {
; DAG-STOCK-LABEL: {{^}}pointer_stepped_in_a_loop:
; DAG-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-STOCK: v_and_b32_e32 v0, 0x3ff, v0
; DAG-STOCK: v_lshlrev_b32_e32 v0, 2, v0
; DAG-STOCK: v_mov_b32_e32 v1, 0
; DAG-STOCK: v_lshl_add_u64 v[2:3], s[0:1], 0, v[0:1]
; DAG-STOCK: s_mov_b32 s3, -1
; DAG-STOCK: v_mov_b32_e32 v0, 0
; DAG-STOCK: s_mov_b64 s[0:1], 0x400
; DAG-STOCK: .LBB1_1:
; DAG-STOCK: global_load_dword v1, v[2:3], off
; DAG-STOCK: s_add_i32 s3, s3, 1
; DAG-STOCK: v_lshl_add_u64 v[2:3], v[2:3], 0, s[0:1]
; DAG-STOCK: s_cmp_lt_u32 s3, s2
; DAG-STOCK: s_waitcnt vmcnt(0)
; DAG-STOCK: v_add_u32_e32 v0, v0, v1
; DAG-STOCK: s_cbranch_scc1 .LBB1_1
; DAG-STOCK: s_setpc_b64 s[30:31]
; DAG-PLUGIN-LABEL: {{^}}pointer_stepped_in_a_loop:
; DAG-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-PLUGIN: v_and_b32_e32 v1, 0x3ff, v0
; DAG-PLUGIN: s_mov_b32 s3, -1
; DAG-PLUGIN: v_mov_b32_e32 v0, 0
; DAG-PLUGIN: v_lshlrev_b32_e32 v1, 2, v1
; DAG-PLUGIN: .LBB1_1:
; DAG-PLUGIN: global_load_dword v2, v1, s[0:1]
; DAG-PLUGIN: s_add_u32 s0, s0, 0x400
; DAG-PLUGIN: s_addc_u32 s1, s1, 0
; DAG-PLUGIN: s_add_i32 s3, s3, 1
; DAG-PLUGIN: s_cmp_lt_u32 s3, s2
; DAG-PLUGIN: s_waitcnt vmcnt(0)
; DAG-PLUGIN: v_add_u32_e32 v0, v0, v2
; DAG-PLUGIN: s_cbranch_scc1 .LBB1_1
; DAG-PLUGIN: s_setpc_b64 s[30:31]
; GI-STOCK-LABEL: {{^}}pointer_stepped_in_a_loop:
; GI-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-STOCK: v_and_b32_e32 v0, 0x3ff, v0
; GI-STOCK: v_lshlrev_b32_e32 v2, 2, v0
; GI-STOCK: v_mov_b64_e32 v[0:1], s[0:1]
; GI-STOCK: v_add_co_u32_e32 v2, vcc, v0, v2
; GI-STOCK: s_mov_b32 s0, 0
; GI-STOCK: s_mov_b32 s1, -1
; GI-STOCK: v_addc_co_u32_e32 v3, vcc, 0, v1, vcc
; GI-STOCK: v_mov_b32_e32 v1, s1
; GI-STOCK: v_mov_b32_e32 v0, s0
; GI-STOCK: .LBB1_1:
; GI-STOCK: global_load_dword v4, v[2:3], off
; GI-STOCK: v_add_co_u32_e32 v2, vcc, 0x400, v2
; GI-STOCK: v_add_u32_e32 v1, 1, v1
; GI-STOCK: s_nop 0
; GI-STOCK: v_addc_co_u32_e32 v3, vcc, 0, v3, vcc
; GI-STOCK: v_cmp_gt_u32_e32 vcc, s2, v1
; GI-STOCK: s_waitcnt vmcnt(0)
; GI-STOCK: v_add_u32_e32 v0, v0, v4
; GI-STOCK: s_cbranch_vccnz .LBB1_1
; GI-STOCK: s_setpc_b64 s[30:31]
; GI-PLUGIN-LABEL: {{^}}pointer_stepped_in_a_loop:
; GI-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-PLUGIN: v_and_b32_e32 v0, 0x3ff, v0
; GI-PLUGIN: s_mov_b32 s3, 0
; GI-PLUGIN: s_mov_b32 s4, -1
; GI-PLUGIN: v_lshlrev_b32_e32 v1, 2, v0
; GI-PLUGIN: v_mov_b32_e32 v4, s4
; GI-PLUGIN: v_mov_b64_e32 v[2:3], s[0:1]
; GI-PLUGIN: v_mov_b32_e32 v0, s3
; GI-PLUGIN: .LBB1_1:
; GI-PLUGIN: v_add_co_u32_e32 v6, vcc, v2, v1
; GI-PLUGIN: v_add_u32_e32 v4, 1, v4
; GI-PLUGIN: s_nop 0
; GI-PLUGIN: v_addc_co_u32_e32 v7, vcc, 0, v3, vcc
; GI-PLUGIN: global_load_dword v5, v[6:7], off
; GI-PLUGIN: v_add_co_u32_e32 v2, vcc, 0x400, v2
; GI-PLUGIN: s_waitcnt vmcnt(0)
; GI-PLUGIN: v_add_u32_e32 v0, v0, v5
; GI-PLUGIN: v_addc_co_u32_e32 v3, vcc, 0, v3, vcc
; GI-PLUGIN: v_cmp_gt_u32_e32 vcc, s2, v4
; GI-PLUGIN: s_cbranch_vccnz .LBB1_1
; GI-PLUGIN: s_setpc_b64 s[30:31]
entry:
  %lane = and i32 %thread, 1023
  %wide = zext i32 %lane to i64
  %start = getelementptr i32, ptr addrspace(1) %p, i64 %wide
  br label %loop
loop:
  %at = phi ptr addrspace(1) [ %start, %entry ], [ %next, %loop ]
  %trip = phi i32 [ 0, %entry ], [ %trip.next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %sum.next, %loop ]
  %x = load i32, ptr addrspace(1) %at
  %sum.next = add i32 %sum, %x
  %next = getelementptr i8, ptr addrspace(1) %at, i64 1024
  %trip.next = add i32 %trip, 1
  %again = icmp ult i32 %trip, %n
  br i1 %again, label %loop, label %done
done:
  ret i32 %sum.next
}
