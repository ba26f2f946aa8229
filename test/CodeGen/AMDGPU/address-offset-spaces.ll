; Each address space has its own offset field.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel -global-isel-abort=0 < %s | FileCheck %s --check-prefixes=ALL,GI,GI-STOCK
; RUN: %llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel -global-isel-abort=0 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,GI,GI-PLUGIN

define i32 @flat(ptr %p, i32 %k) {
; DAG-STOCK-LABEL: {{^}}flat:
; DAG-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-STOCK: v_and_b32_e32 v2, 63, v2
; DAG-STOCK: v_xor_b32_e32 v3, 2, v2
; DAG-STOCK: v_xor_b32_e32 v6, 0x42, v2
; DAG-STOCK: v_lshlrev_b32_e32 v2, 2, v3
; DAG-STOCK: v_mov_b32_e32 v3, 0
; DAG-STOCK: v_lshl_add_u64 v[4:5], v[0:1], 0, v[2:3]
; DAG-STOCK: v_lshlrev_b32_e32 v2, 2, v6
; DAG-STOCK: v_lshl_add_u64 v[0:1], v[0:1], 0, v[2:3]
; DAG-STOCK: flat_load_dword v2, v[4:5]
; DAG-STOCK: flat_load_dword v3, v[0:1]
; DAG-STOCK: s_waitcnt vmcnt(0) lgkmcnt(0)
; DAG-STOCK: v_sub_u32_e32 v0, v2, v3
; DAG-STOCK: s_setpc_b64 s[30:31]
; DAG-PLUGIN-LABEL: {{^}}flat:
; DAG-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-PLUGIN: v_and_b32_e32 v2, 63, v2
; DAG-PLUGIN: v_xor_b32_e32 v2, 2, v2
; DAG-PLUGIN: v_lshlrev_b32_e32 v2, 2, v2
; DAG-PLUGIN: v_mov_b32_e32 v3, 0
; DAG-PLUGIN: v_lshl_add_u64 v[0:1], v[0:1], 0, v[2:3]
; DAG-PLUGIN: flat_load_dword v2, v[0:1]
; DAG-PLUGIN: flat_load_dword v3, v[0:1] offset:256
; DAG-PLUGIN: s_waitcnt vmcnt(0) lgkmcnt(0)
; DAG-PLUGIN: v_sub_u32_e32 v0, v2, v3
; DAG-PLUGIN: s_setpc_b64 s[30:31]
; GI-STOCK-LABEL: {{^}}flat:
; GI-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-STOCK: v_and_b32_e32 v2, 63, v2
; GI-STOCK: v_xor_b32_e32 v3, 2, v2
; GI-STOCK: v_xor_b32_e32 v4, 0x42, v2
; GI-STOCK: v_lshlrev_b32_e32 v2, 2, v3
; GI-STOCK: v_add_co_u32_e32 v2, vcc, v0, v2
; GI-STOCK: v_lshlrev_b32_e32 v4, 2, v4
; GI-STOCK: s_nop 0
; GI-STOCK: v_addc_co_u32_e32 v3, vcc, 0, v1, vcc
; GI-STOCK: v_add_co_u32_e32 v0, vcc, v0, v4
; GI-STOCK: s_nop 1
; GI-STOCK: v_addc_co_u32_e32 v1, vcc, 0, v1, vcc
; GI-STOCK: flat_load_dword v4, v[2:3]
; GI-STOCK: flat_load_dword v5, v[0:1]
; GI-STOCK: s_waitcnt vmcnt(0) lgkmcnt(0)
; GI-STOCK: v_sub_u32_e32 v0, v4, v5
; GI-STOCK: s_setpc_b64 s[30:31]
; GI-PLUGIN-LABEL: {{^}}flat:
; GI-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-PLUGIN: v_and_b32_e32 v2, 63, v2
; GI-PLUGIN: v_xor_b32_e32 v2, 2, v2
; GI-PLUGIN: v_lshlrev_b32_e32 v2, 2, v2
; GI-PLUGIN: v_add_co_u32_e32 v0, vcc, v0, v2
; GI-PLUGIN: s_nop 1
; GI-PLUGIN: v_addc_co_u32_e32 v1, vcc, 0, v1, vcc
; GI-PLUGIN: flat_load_dword v2, v[0:1]
; GI-PLUGIN: flat_load_dword v3, v[0:1] offset:256
; GI-PLUGIN: s_waitcnt vmcnt(0) lgkmcnt(0)
; GI-PLUGIN: v_sub_u32_e32 v0, v2, v3
; GI-PLUGIN: s_setpc_b64 s[30:31]
  %i = and i32 %k, 63
  %swizzled.i = xor i32 %i, 2
  %swizzled.j = xor i32 %i, 66
  %at.i = getelementptr i32, ptr %p, i32 %swizzled.i
  %at.j = getelementptr i32, ptr %p, i32 %swizzled.j
  %x = load i32, ptr %at.i
  %y = load i32, ptr %at.j
  %r = sub i32 %x, %y
  ret i32 %r
}

define i32 @local(ptr addrspace(3) %p, i32 %k) {
; DAG-STOCK-LABEL: {{^}}local:
; DAG-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-STOCK: v_and_b32_e32 v1, 63, v1
; DAG-STOCK: v_xor_b32_e32 v2, 2, v1
; DAG-STOCK: v_xor_b32_e32 v1, 0x42, v1
; DAG-STOCK: v_lshl_add_u32 v2, v2, 2, v0
; DAG-STOCK: v_lshl_add_u32 v0, v1, 2, v0
; DAG-STOCK: ds_read_b32 v1, v2
; DAG-STOCK: ds_read_b32 v0, v0
; DAG-STOCK: s_waitcnt lgkmcnt(0)
; DAG-STOCK: v_sub_u32_e32 v0, v1, v0
; DAG-STOCK: s_setpc_b64 s[30:31]
; DAG-PLUGIN-LABEL: {{^}}local:
; DAG-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-PLUGIN: v_and_b32_e32 v1, 63, v1
; DAG-PLUGIN: v_xor_b32_e32 v1, 2, v1
; DAG-PLUGIN: v_lshl_add_u32 v0, v1, 2, v0
; DAG-PLUGIN: ds_read2st64_b32 v[0:1], v0 offset1:1
; DAG-PLUGIN: s_waitcnt lgkmcnt(0)
; DAG-PLUGIN: v_sub_u32_e32 v0, v0, v1
; DAG-PLUGIN: s_setpc_b64 s[30:31]
; GI-STOCK-LABEL: {{^}}local:
; GI-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-STOCK: v_and_b32_e32 v1, 63, v1
; GI-STOCK: v_xor_b32_e32 v2, 2, v1
; GI-STOCK: v_xor_b32_e32 v1, 0x42, v1
; GI-STOCK: v_lshlrev_b32_e32 v2, 2, v2
; GI-STOCK: v_lshlrev_b32_e32 v1, 2, v1
; GI-STOCK: v_add_u32_e32 v2, v0, v2
; GI-STOCK: v_add_u32_e32 v0, v0, v1
; GI-STOCK: ds_read_b32 v1, v2
; GI-STOCK: ds_read_b32 v0, v0
; GI-STOCK: s_waitcnt lgkmcnt(0)
; GI-STOCK: v_sub_u32_e32 v0, v1, v0
; GI-STOCK: s_setpc_b64 s[30:31]
; GI-PLUGIN-LABEL: {{^}}local:
; GI-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-PLUGIN: v_and_b32_e32 v1, 63, v1
; GI-PLUGIN: v_xor_b32_e32 v1, 2, v1
; GI-PLUGIN: v_lshlrev_b32_e32 v1, 2, v1
; GI-PLUGIN: v_add_u32_e32 v0, v0, v1
; GI-PLUGIN: ds_read2st64_b32 v[0:1], v0 offset1:1
; GI-PLUGIN: s_waitcnt lgkmcnt(0)
; GI-PLUGIN: v_sub_u32_e32 v0, v0, v1
; GI-PLUGIN: s_setpc_b64 s[30:31]
  %i = and i32 %k, 63
  %swizzled.i = xor i32 %i, 2
  %swizzled.j = xor i32 %i, 66
  %at.i = getelementptr i32, ptr addrspace(3) %p, i32 %swizzled.i
  %at.j = getelementptr i32, ptr addrspace(3) %p, i32 %swizzled.j
  %x = load i32, ptr addrspace(3) %at.i
  %y = load i32, ptr addrspace(3) %at.j
  %r = sub i32 %x, %y
  ret i32 %r
}

define i32 @scratch(ptr addrspace(5) %p, i32 %k) {
; DAG-STOCK-LABEL: {{^}}scratch:
; DAG-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-STOCK: v_and_b32_e32 v1, 63, v1
; DAG-STOCK: v_xor_b32_e32 v2, 2, v1
; DAG-STOCK: v_xor_b32_e32 v1, 0x42, v1
; DAG-STOCK: v_lshl_add_u32 v2, v2, 2, v0
; DAG-STOCK: v_lshl_add_u32 v0, v1, 2, v0
; DAG-STOCK: scratch_load_dword v1, v2, off
; DAG-STOCK: scratch_load_dword v3, v0, off
; DAG-STOCK: s_waitcnt vmcnt(0)
; DAG-STOCK: v_sub_u32_e32 v0, v1, v3
; DAG-STOCK: s_setpc_b64 s[30:31]
; DAG-PLUGIN-LABEL: {{^}}scratch:
; DAG-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-PLUGIN: v_and_b32_e32 v1, 63, v1
; DAG-PLUGIN: v_xor_b32_e32 v1, 2, v1
; DAG-PLUGIN: v_lshl_add_u32 v0, v1, 2, v0
; DAG-PLUGIN: scratch_load_dword v1, v0, off
; DAG-PLUGIN: scratch_load_dword v2, v0, off offset:256
; DAG-PLUGIN: s_waitcnt vmcnt(0)
; DAG-PLUGIN: v_sub_u32_e32 v0, v1, v2
; DAG-PLUGIN: s_setpc_b64 s[30:31]
; GI-STOCK-LABEL: {{^}}scratch:
; GI-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-STOCK: v_and_b32_e32 v1, 63, v1
; GI-STOCK: v_xor_b32_e32 v2, 2, v1
; GI-STOCK: v_xor_b32_e32 v1, 0x42, v1
; GI-STOCK: v_lshlrev_b32_e32 v2, 2, v2
; GI-STOCK: v_add_u32_e32 v2, v0, v2
; GI-STOCK: v_lshlrev_b32_e32 v1, 2, v1
; GI-STOCK: v_add_u32_e32 v0, v0, v1
; GI-STOCK: scratch_load_dword v1, v2, off
; GI-STOCK: scratch_load_dword v3, v0, off
; GI-STOCK: s_waitcnt vmcnt(0)
; GI-STOCK: v_sub_u32_e32 v0, v1, v3
; GI-STOCK: s_setpc_b64 s[30:31]
; GI-PLUGIN-LABEL: {{^}}scratch:
; GI-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-PLUGIN: v_and_b32_e32 v1, 63, v1
; GI-PLUGIN: v_xor_b32_e32 v1, 2, v1
; GI-PLUGIN: v_lshlrev_b32_e32 v1, 2, v1
; GI-PLUGIN: v_add_u32_e32 v0, v0, v1
; GI-PLUGIN: scratch_load_dword v1, v0, off
; GI-PLUGIN: scratch_load_dword v2, v0, off offset:256
; GI-PLUGIN: s_waitcnt vmcnt(0)
; GI-PLUGIN: v_sub_u32_e32 v0, v1, v2
; GI-PLUGIN: s_setpc_b64 s[30:31]
  %i = and i32 %k, 63
  %swizzled.i = xor i32 %i, 2
  %swizzled.j = xor i32 %i, 66
  %at.i = getelementptr i32, ptr addrspace(5) %p, i32 %swizzled.i
  %at.j = getelementptr i32, ptr addrspace(5) %p, i32 %swizzled.j
  %x = load i32, ptr addrspace(5) %at.i
  %y = load i32, ptr addrspace(5) %at.j
  %r = sub i32 %x, %y
  ret i32 %r
}

define i32 @scalar(ptr addrspace(4) inreg %p, i32 inreg %k) {
; DAG-STOCK-LABEL: {{^}}scalar:
; DAG-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-STOCK: s_and_b32 s2, s2, 63
; DAG-STOCK: s_xor_b32 s3, s2, 2
; DAG-STOCK: s_xor_b32 s2, s2, 0x42
; DAG-STOCK: s_lshl_b32 s3, s3, 2
; DAG-STOCK: s_lshl_b32 s2, s2, 2
; DAG-STOCK: s_load_dword s4, s[0:1], s3 offset:0x0
; DAG-STOCK: s_load_dword s5, s[0:1], s2 offset:0x0
; DAG-STOCK: s_waitcnt lgkmcnt(0)
; DAG-STOCK: s_sub_i32 s0, s4, s5
; DAG-STOCK: v_mov_b32_e32 v0, s0
; DAG-STOCK: s_setpc_b64 s[30:31]
; DAG-PLUGIN-LABEL: {{^}}scalar:
; DAG-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-PLUGIN: s_and_b32 s2, s2, 63
; DAG-PLUGIN: s_xor_b32 s2, s2, 2
; DAG-PLUGIN: s_lshl_b32 s2, s2, 2
; DAG-PLUGIN: s_load_dword s3, s[0:1], s2 offset:0x0
; DAG-PLUGIN: s_load_dword s4, s[0:1], s2 offset:0x100
; DAG-PLUGIN: s_waitcnt lgkmcnt(0)
; DAG-PLUGIN: s_sub_i32 s0, s3, s4
; DAG-PLUGIN: v_mov_b32_e32 v0, s0
; DAG-PLUGIN: s_setpc_b64 s[30:31]
; GI-STOCK-LABEL: {{^}}scalar:
; GI-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-STOCK: s_and_b32 s2, s2, 63
; GI-STOCK: s_xor_b32 s3, s2, 2
; GI-STOCK: s_xor_b32 s2, s2, 0x42
; GI-STOCK: s_lshl_b32 s3, s3, 2
; GI-STOCK: s_lshl_b32 s2, s2, 2
; GI-STOCK: s_load_dword s4, s[0:1], s3 offset:0x0
; GI-STOCK: s_load_dword s5, s[0:1], s2 offset:0x0
; GI-STOCK: s_waitcnt lgkmcnt(0)
; GI-STOCK: s_sub_i32 s0, s4, s5
; GI-STOCK: v_mov_b32_e32 v0, s0
; GI-STOCK: s_setpc_b64 s[30:31]
; GI-PLUGIN-LABEL: {{^}}scalar:
; GI-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-PLUGIN: s_and_b32 s2, s2, 63
; GI-PLUGIN: s_xor_b32 s2, s2, 2
; GI-PLUGIN: s_lshl_b32 s2, s2, 2
; GI-PLUGIN: s_load_dword s3, s[0:1], s2 offset:0x0
; GI-PLUGIN: s_load_dword s4, s[0:1], s2 offset:0x100
; GI-PLUGIN: s_waitcnt lgkmcnt(0)
; GI-PLUGIN: s_sub_i32 s0, s3, s4
; GI-PLUGIN: v_mov_b32_e32 v0, s0
; GI-PLUGIN: s_setpc_b64 s[30:31]
  %i = and i32 %k, 63
  %swizzled.i = xor i32 %i, 2
  %swizzled.j = xor i32 %i, 66
  %at.i = getelementptr i32, ptr addrspace(4) %p, i32 %swizzled.i
  %at.j = getelementptr i32, ptr addrspace(4) %p, i32 %swizzled.j
  %x = load i32, ptr addrspace(4) %at.i
  %y = load i32, ptr addrspace(4) %at.j
  %r = sub i32 %x, %y
  ret i32 %r
}

define float @buffer(ptr addrspace(8) inreg %descriptor, i32 %k) {
; DAG-STOCK-LABEL: {{^}}buffer:
; DAG-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-STOCK: v_and_b32_e32 v0, 0xfc, v0
; DAG-STOCK: v_xor_b32_e32 v1, 8, v0
; DAG-STOCK: v_xor_b32_e32 v0, 0x108, v0
; DAG-STOCK: buffer_load_dword v2, v1, s[0:3], 0 offen
; DAG-STOCK: buffer_load_dword v3, v0, s[0:3], 0 offen
; DAG-STOCK: s_waitcnt vmcnt(0)
; DAG-STOCK: v_add_f32_e32 v0, v2, v3
; DAG-STOCK: s_setpc_b64 s[30:31]
; DAG-PLUGIN-LABEL: {{^}}buffer:
; DAG-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG-PLUGIN: v_and_b32_e32 v0, 0xfc, v0
; DAG-PLUGIN: v_xor_b32_e32 v0, 8, v0
; DAG-PLUGIN: buffer_load_dword v1, v0, s[0:3], 0 offen
; DAG-PLUGIN: buffer_load_dword v2, v0, s[0:3], 0 offen offset:256
; DAG-PLUGIN: s_waitcnt vmcnt(0)
; DAG-PLUGIN: v_add_f32_e32 v0, v1, v2
; DAG-PLUGIN: s_setpc_b64 s[30:31]
; GI-STOCK-LABEL: {{^}}buffer:
; GI-STOCK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-STOCK: v_and_b32_e32 v0, 0xfc, v0
; GI-STOCK: v_xor_b32_e32 v1, 8, v0
; GI-STOCK: v_xor_b32_e32 v0, 0x108, v0
; GI-STOCK: buffer_load_dword v2, v1, s[0:3], 0 offen
; GI-STOCK: buffer_load_dword v3, v0, s[0:3], 0 offen
; GI-STOCK: s_waitcnt vmcnt(0)
; GI-STOCK: v_add_f32_e32 v0, v2, v3
; GI-STOCK: s_setpc_b64 s[30:31]
; GI-PLUGIN-LABEL: {{^}}buffer:
; GI-PLUGIN: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI-PLUGIN: v_and_b32_e32 v0, 0xfc, v0
; GI-PLUGIN: v_xor_b32_e32 v0, 8, v0
; GI-PLUGIN: buffer_load_dword v1, v0, s[0:3], 0 offen
; GI-PLUGIN: buffer_load_dword v2, v0, s[0:3], 0 offen offset:256
; GI-PLUGIN: s_waitcnt vmcnt(0)
; GI-PLUGIN: v_add_f32_e32 v0, v1, v2
; GI-PLUGIN: s_setpc_b64 s[30:31]
  %base = and i32 %k, 252
  %i = xor i32 %base, 8
  %j = xor i32 %base, 264
  %x = call float @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %descriptor, i32 %i, i32 0, i32 0)
  %y = call float @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %descriptor, i32 %j, i32 0, i32 0)
  %r = fadd float %x, %y
  ret float %r
}
