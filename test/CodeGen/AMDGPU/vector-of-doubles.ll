; With this tree in vectors, LLVM's combiner would overflow its stack.
; RUN: %unchanged %s lane-chain amdgpu

define double @variable_lane(<5 x double> %a, <5 x double> %b, i64 %index, ptr %out) {
  %lane = urem i64 %index, 5
  %x = extractelement <5 x double> %b, i64 %lane
  %y = extractelement <5 x double> %a, i64 %lane
  %difference = fsub double %x, %y
  %size = call double @llvm.fabs(double %x)
  %r = call double @llvm.maximum(double %difference, double %size)
  store double %x, ptr %out, align 1
  ret double %r
}
