; Members share one comparison, without a branch.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel -global-isel-abort=0 < %s | FileCheck %s --check-prefixes=ALL,GI,GI-STOCK
; RUN: %llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel -global-isel-abort=0 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,GI,GI-PLUGIN

define void @crossed_counters(ptr dereferenceable(8) %out, i32 %hits, i32 %misses, i32 %code) {
; DAG-STOCK-LABEL: {{^}}crossed_counters:
; DAG-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-STOCK: v_cmp_eq_u32_e32 vcc, 0, v4
; DAG-STOCK: s_nop 1
; DAG-STOCK: v_cndmask_b32_e32 v4, v3, v2, vcc
; DAG-STOCK: v_add_u32_e32 v4, 1, v4
; DAG-STOCK: v_cndmask_b32_e32 v2, v2, v4, vcc
; DAG-STOCK: v_cndmask_b32_e32 v3, v4, v3, vcc
; DAG-STOCK: flat_store_dwordx2 v[0:1], v[2:3]
; DAG-STOCK: s_waitcnt vmcnt(0) lgkmcnt(0)
; DAG-STOCK: s_setpc_b64 s[30:31]
; DAG-PLUGIN-LABEL: {{^}}crossed_counters:
; DAG-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-PLUGIN: v_cmp_eq_u32_e32 vcc, 0, v4
; DAG-PLUGIN: s_nop 1
; DAG-PLUGIN: v_addc_co_u32_e32 v2, vcc, 0, v2, vcc
; DAG-PLUGIN: v_cmp_ne_u32_e32 vcc, 0, v4
; DAG-PLUGIN: s_nop 1
; DAG-PLUGIN: v_addc_co_u32_e32 v3, vcc, 0, v3, vcc
; DAG-PLUGIN: flat_store_dwordx2 v[0:1], v[2:3]
; DAG-PLUGIN: s_waitcnt vmcnt(0) lgkmcnt(0)
; DAG-PLUGIN: s_setpc_b64 s[30:31]
; GI-STOCK-LABEL: {{^}}crossed_counters:
; GI-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-STOCK: v_cmp_eq_u32_e32 vcc, 0, v4
; GI-STOCK: s_nop 1
; GI-STOCK: v_cndmask_b32_e32 v4, v3, v2, vcc
; GI-STOCK: v_add_u32_e32 v4, 1, v4
; GI-STOCK: v_cndmask_b32_e32 v2, v2, v4, vcc
; GI-STOCK: v_cndmask_b32_e32 v3, v4, v3, vcc
; GI-STOCK: flat_store_dwordx2 v[0:1], v[2:3]
; GI-STOCK: s_waitcnt vmcnt(0) lgkmcnt(0)
; GI-STOCK: s_setpc_b64 s[30:31]
; GI-PLUGIN-LABEL: {{^}}crossed_counters:
; GI-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-PLUGIN: v_cmp_eq_u32_e32 vcc, 0, v4
; GI-PLUGIN: s_xor_b64 s[0:1], vcc, -1
; GI-PLUGIN: s_nop 0
; GI-PLUGIN: v_cndmask_b32_e64 v4, 0, 1, vcc
; GI-PLUGIN: v_add_u32_e32 v2, v2, v4
; GI-PLUGIN: v_cndmask_b32_e64 v4, 0, 1, s[0:1]
; GI-PLUGIN: v_add_u32_e32 v3, v3, v4
; GI-PLUGIN: flat_store_dwordx2 v[0:1], v[2:3]
; GI-PLUGIN: s_waitcnt vmcnt(0) lgkmcnt(0)
; GI-PLUGIN: s_setpc_b64 s[30:31]
  %hit = icmp eq i32 %code, 0
  %chosen = select i1 %hit, i32 %hits, i32 %misses
  %next = add i32 %chosen, 1
  %new.hits = select i1 %hit, i32 %next, i32 %hits
  %new.misses = select i1 %hit, i32 %misses, i32 %next
  %second = getelementptr i32, ptr %out, i64 1
  store i32 %new.hits, ptr %out
  store i32 %new.misses, ptr %second
  ret void
}

define i32 @conditional_subtraction(i32 %position, i32 %size) {
; DAG-STOCK-LABEL: {{^}}conditional_subtraction:
; DAG-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-STOCK: v_sub_u32_e32 v1, v0, v1
; DAG-STOCK: v_min_u32_e32 v0, v0, v1
; DAG-STOCK: s_setpc_b64 s[30:31]
; DAG-PLUGIN-LABEL: {{^}}conditional_subtraction:
; DAG-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-PLUGIN: v_sub_u32_e32 v2, v0, v1
; DAG-PLUGIN: v_cmp_ge_u32_e32 vcc, v0, v1
; DAG-PLUGIN: s_nop 1
; DAG-PLUGIN: v_cndmask_b32_e32 v0, v0, v2, vcc
; DAG-PLUGIN: s_setpc_b64 s[30:31]
; GI-STOCK-LABEL: {{^}}conditional_subtraction:
; GI-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-STOCK: v_cmp_ge_u32_e32 vcc, v0, v1
; GI-STOCK: s_nop 1
; GI-STOCK: v_cndmask_b32_e64 v2, 0, -1, vcc
; GI-STOCK: v_and_b32_e32 v1, v2, v1
; GI-STOCK: v_sub_u32_e32 v0, v0, v1
; GI-STOCK: s_setpc_b64 s[30:31]
; GI-PLUGIN-LABEL: {{^}}conditional_subtraction:
; GI-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-PLUGIN: v_sub_u32_e32 v2, v0, v1
; GI-PLUGIN: v_cmp_ge_u32_e32 vcc, v0, v1
; GI-PLUGIN: s_nop 1
; GI-PLUGIN: v_cndmask_b32_e32 v0, v0, v2, vcc
; GI-PLUGIN: s_setpc_b64 s[30:31]
  %past = icmp uge i32 %position, %size
  %mask = sext i1 %past to i32
  %excess = and i32 %mask, %size
  %r = sub i32 %position, %excess
  ret i32 %r
}

define i64 @wide_count(i64 %total, i32 %a, i32 %b) {
; DAG-STOCK-LABEL: {{^}}wide_count:
; DAG-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-STOCK: v_cmp_lt_u32_e32 vcc, v2, v3
; DAG-STOCK: s_mov_b32 s0, 0
; DAG-STOCK: v_mov_b32_e32 v3, s0
; DAG-STOCK: v_cndmask_b32_e64 v2, 0, 1, vcc
; DAG-STOCK: v_lshl_add_u64 v[0:1], v[0:1], 0, v[2:3]
; DAG-STOCK: s_setpc_b64 s[30:31]
; DAG-PLUGIN-LABEL: {{^}}wide_count:
; DAG-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-PLUGIN: v_cmp_lt_u32_e32 vcc, v2, v3
; DAG-PLUGIN: s_nop 1
; DAG-PLUGIN: v_addc_co_u32_e32 v0, vcc, 0, v0, vcc
; DAG-PLUGIN: s_nop 1
; DAG-PLUGIN: v_addc_co_u32_e32 v1, vcc, 0, v1, vcc
; DAG-PLUGIN: s_setpc_b64 s[30:31]
; GI-STOCK-LABEL: {{^}}wide_count:
; GI-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-STOCK: v_cmp_lt_u32_e32 vcc, v2, v3
; GI-STOCK: s_nop 1
; GI-STOCK: v_cndmask_b32_e64 v2, 0, 1, vcc
; GI-STOCK: v_add_co_u32_e32 v0, vcc, v0, v2
; GI-STOCK: s_nop 1
; GI-STOCK: v_addc_co_u32_e32 v1, vcc, 0, v1, vcc
; GI-STOCK: s_setpc_b64 s[30:31]
; GI-PLUGIN-LABEL: {{^}}wide_count:
; GI-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-PLUGIN: v_cmp_lt_u32_e32 vcc, v2, v3
; GI-PLUGIN: s_nop 1
; GI-PLUGIN: v_addc_co_u32_e32 v0, vcc, 0, v0, vcc
; GI-PLUGIN: s_nop 1
; GI-PLUGIN: v_addc_co_u32_e32 v1, vcc, 0, v1, vcc
; GI-PLUGIN: s_setpc_b64 s[30:31]
  %less = icmp ult i32 %a, %b
  %bit = zext i1 %less to i64
  %r = add i64 %total, %bit
  ret i64 %r
}

define i32 @step_down_on_the_inverse(i32 %x, i32 %a, i32 %b) {
; DAG-STOCK-LABEL: {{^}}step_down_on_the_inverse:
; DAG-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-STOCK: v_add_u32_e32 v3, -1, v0
; DAG-STOCK: v_cmp_lt_u32_e32 vcc, v1, v2
; DAG-STOCK: s_nop 1
; DAG-STOCK: v_cndmask_b32_e32 v0, v3, v0, vcc
; DAG-STOCK: s_setpc_b64 s[30:31]
; DAG-PLUGIN-LABEL: {{^}}step_down_on_the_inverse:
; DAG-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-PLUGIN: v_cmp_ge_u32_e32 vcc, v1, v2
; DAG-PLUGIN: s_nop 1
; DAG-PLUGIN: v_subbrev_co_u32_e32 v0, vcc, 0, v0, vcc
; DAG-PLUGIN: s_setpc_b64 s[30:31]
; GI-STOCK-LABEL: {{^}}step_down_on_the_inverse:
; GI-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-STOCK: v_add_u32_e32 v3, -1, v0
; GI-STOCK: v_cmp_lt_u32_e32 vcc, v1, v2
; GI-STOCK: s_nop 1
; GI-STOCK: v_cndmask_b32_e32 v0, v3, v0, vcc
; GI-STOCK: s_setpc_b64 s[30:31]
; GI-PLUGIN-LABEL: {{^}}step_down_on_the_inverse:
; GI-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-PLUGIN: v_cmp_ge_u32_e32 vcc, v1, v2
; GI-PLUGIN: s_nop 1
; GI-PLUGIN: v_cndmask_b32_e64 v1, 0, 1, vcc
; GI-PLUGIN: v_sub_u32_e32 v0, v0, v1
; GI-PLUGIN: s_setpc_b64 s[30:31]
  %less = icmp ult i32 %a, %b
  %lower = add i32 %x, -1
  %r = select i1 %less, i32 %x, i32 %lower
  ret i32 %r
}
