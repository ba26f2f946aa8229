; GlobalISel reads a store as a node too, and costs ask who uses it. It has no result to look up.
; RUN: %llc -recombine-trust-prices -mtriple=aarch64 -mcpu=neoverse-n1 -global-isel -global-isel-abort=0 -verify-machineinstrs < %s | FileCheck %s
; CHECK: and [[FIELD:v[0-9]+]].16b, v0.16b
; CHECK: st2 { [[FIELD]].8h

define void @field_goes_into_st2(<16 x i8> %v, <8 x i16> %other, ptr %out) {
  %even = shufflevector <16 x i8> %v, <16 x i8> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %wide = zext <8 x i8> %even to <8 x i16>
  %both = shufflevector <8 x i16> %wide, <8 x i16> %other, <16 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11, i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  store <16 x i16> %both, ptr %out, align 2
  ret void
}
