; Arithmetic in int goes back to the narrowest lanes that hold its values.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN
; RUN: llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel -global-isel-abort=0 < %s | FileCheck %s --check-prefixes=ALL,GI,GI-STOCK
; RUN: %llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -global-isel -global-isel-abort=0 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,GI,GI-PLUGIN

; AMDGPU has no lanes of bytes, and adds in 32 bits as cheaply.
define <2 x i8> @unpaid(<4 x i8> noundef %v) {
; DAG-LABEL: {{^}}unpaid:
; DAG: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; DAG: v_max_u32_sdwa v0, v0, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
; DAG: v_max_u32_sdwa v1, v2, v3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
; DAG: v_lshlrev_b16_e32 v2, 8, v1
; DAG: v_or_b32_e32 v0, v0, v2
; DAG: s_setpc_b64 s[30:31]
; GI-LABEL: {{^}}unpaid:
; GI: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GI: v_max_u32_sdwa v0, v0, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
; GI: v_max_u32_sdwa v1, v2, v3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
; GI: s_setpc_b64 s[30:31]
  %f0 = shufflevector <4 x i8> %v, <4 x i8> poison, <2 x i32> <i32 0, i32 2>
  %f1 = shufflevector <4 x i8> %v, <4 x i8> poison, <2 x i32> <i32 1, i32 3>
  %a = zext <2 x i8> %f0 to <2 x i32>
  %b = zext <2 x i8> %f1 to <2 x i32>
  %most = call <2 x i32> @llvm.umax(<2 x i32> %a, <2 x i32> %b)
  %r = trunc <2 x i32> %most to <2 x i8>
  ret <2 x i8> %r
}
