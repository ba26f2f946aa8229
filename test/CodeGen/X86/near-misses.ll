; Each function just misses one plan, while other plans may still change it. It is here for the
; proofs and the execution tests, which would refute that plan's result.
; RUN: %llc -mtriple=x86_64 -mcpu=x86-64-v3 -recombine-force -verify-machineinstrs < %s | FileCheck %s

; CHECK-LABEL: two_fields_at_one_place:
; CHECK: {{vpadd|vpmadd}}
define <8 x i32> @two_fields_at_one_place(<32 x i8> noundef %v) {
  %f0 = shufflevector <32 x i8> %v, <32 x i8> poison, <8 x i32> <i32 0, i32 4, i32 8, i32 12, i32 16, i32 20, i32 24, i32 28>
  %f1 = shufflevector <32 x i8> %v, <32 x i8> poison, <8 x i32> <i32 1, i32 5, i32 9, i32 13, i32 17, i32 21, i32 25, i32 29>
  %f2 = shufflevector <32 x i8> %v, <32 x i8> poison, <8 x i32> <i32 2, i32 6, i32 10, i32 14, i32 18, i32 22, i32 26, i32 30>
  %a = zext <8 x i8> %f0 to <8 x i32>
  %b = zext <8 x i8> %f1 to <8 x i32>
  %c = zext <8 x i8> %f2 to <8 x i32>
  %high = shl <8 x i32> %a, splat (i32 16)
  %alsoHigh = shl <8 x i32> %b, splat (i32 16)
  %both = add <8 x i32> %high, %alsoHigh
  %r = add <8 x i32> %both, %c
  ret <8 x i32> %r
}

; Only one field's sum may be fused, so the fields cannot be computed as one.
; CHECK-LABEL: float_flags_differ:
; CHECK-DAG: vfmadd
; CHECK-DAG: vaddps
define void @float_flags_differ(ptr %in, ptr %out) {
  %v = load <16 x i16>, ptr %in, align 1
  %f0 = shufflevector <16 x i16> %v, <16 x i16> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %x0 = uitofp <8 x i16> %f0 to <8 x float>
  %p0 = fmul contract <8 x float> %x0, splat (float 0.5)
  %s0 = fadd contract <8 x float> %p0, splat (float 3.0)
  %r0 = fptoui <8 x float> %s0 to <8 x i16>
  %f1 = shufflevector <16 x i16> %v, <16 x i16> poison, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %x1 = uitofp <8 x i16> %f1 to <8 x float>
  %p1 = fmul <8 x float> %x1, splat (float 0.5)
  %s1 = fadd <8 x float> %p1, splat (float 3.0)
  %r1 = fptoui <8 x float> %s1 to <8 x i16>
  %r = shufflevector <8 x i16> %r0, <8 x i16> %r1, <16 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11, i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  store <16 x i16> %r, ptr %out, align 1
  ret void
}
