; With these trees in padded vectors, LLVM's combiner would overflow its stack.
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

define float @variable_lane_negated(<5 x float> %a, <5 x float> %b, i64 %index) {
  %lane = urem i64 %index, 5
  %x = extractelement <5 x float> %a, i64 %lane
  %y = extractelement <5 x float> %b, i64 %lane
  %difference = fsub float %x, %y
  %negated = fneg float %y
  %r = fadd float %difference, %negated
  ret float %r
}
