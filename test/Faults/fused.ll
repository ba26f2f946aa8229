; As fused.c, for lanes that no optimizer has put together.
; RUN: %llc -mtriple=x86_64 -mattr=+avx < %s | FileCheck %s
; RUN: %llc -mtriple=x86_64 -mattr=+avx -recombine-trust-prices < %s | FileCheck %s
; CHECK-LABEL: pairs:
; CHECK:      vhaddpd
; CHECK-NEXT: retq
; CHECK-LABEL: bytes:
; CHECK:      vpsadbw
; CHECK-LABEL: in_turns:
; CHECK:      vaddsubpd
; CHECK-NEXT: retq
define <2 x double> @pairs(<2 x double> %p, <2 x double> %q) {
  %p0 = extractelement <2 x double> %p, i64 0
  %p1 = extractelement <2 x double> %p, i64 1
  %q0 = extractelement <2 x double> %q, i64 0
  %q1 = extractelement <2 x double> %q, i64 1
  %lo = fadd double %p0, %p1
  %hi = fadd double %q0, %q1
  %half = insertelement <2 x double> poison, double %lo, i64 0
  %both = insertelement <2 x double> %half, double %hi, i64 1
  ret <2 x double> %both
}
define i64 @bytes(<16 x i8> %v) {
  %wide = zext <16 x i8> %v to <16 x i64>
  %sum = call i64 @llvm.vector.reduce.add.v16i64(<16 x i64> %wide)
  ret i64 %sum
}
define <2 x double> @in_turns(<2 x double> %p, <2 x double> %q) {
  %p0 = extractelement <2 x double> %p, i64 0
  %p1 = extractelement <2 x double> %p, i64 1
  %q0 = extractelement <2 x double> %q, i64 0
  %q1 = extractelement <2 x double> %q, i64 1
  %lo = fsub double %p0, %q0
  %hi = fadd double %p1, %q1
  %half = insertelement <2 x double> poison, double %lo, i64 0
  %both = insertelement <2 x double> %half, double %hi, i64 1
  ret <2 x double> %both
}
