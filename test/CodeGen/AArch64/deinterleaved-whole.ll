; The results of an ld4 together are in no register, so no step may read them as one vector.
; RUN: %llc -mtriple=aarch64 -mcpu=neoverse-n1 -recombine-force -verify-machineinstrs < %s | FileCheck %s
; CHECK: ld4 { {{.*}}.2s }, [x0]

define <8 x i16> @field_is_repeated(ptr dereferenceable(32) %p) {
  %words = load <8 x i32>, ptr %p, align 4
  %field = shufflevector <8 x i32> %words, <8 x i32> poison, <2 x i32> <i32 0, i32 4>
  %narrow = trunc <2 x i32> %field to <2 x i16>
  %low = shufflevector <2 x i16> %narrow, <2 x i16> zeroinitializer, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %high = shufflevector <2 x i16> zeroinitializer, <2 x i16> %narrow, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %r = shufflevector <4 x i16> %low, <4 x i16> %high, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 1, i32 3, i32 5, i32 7>
  ret <8 x i16> %r
}
