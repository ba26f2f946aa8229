; With 16-bit registers, GlobalISel makes invalid MIR of a cast from halves to bytes, so no rule builds one.
; RUN: %llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -global-isel -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: high_bytes:
; CHECK: flat_store_b32
define void @high_bytes(<2 x i8> %v, ptr %out) {
  %r = shufflevector <2 x i8> zeroinitializer, <2 x i8> %v, <4 x i32> <i32 0, i32 2, i32 1, i32 3>
  store <4 x i8> %r, ptr %out, align 4
  ret void
}
