; Each function breaks one precondition of field-scale, so even -recombine-force must leave it.
; RUN: %unchanged %s field-scale aarch64

define <4 x float> @scale_is_no_power_of_two(<4 x i32> %v) {
  %floats = sitofp <4 x i32> %v to <4 x float>
  %r = fmul <4 x float> %floats, splat (float 0.75)
  ret <4 x float> %r
}

define <4 x float> @scale_is_negative(<4 x i32> %v) {
  %floats = sitofp <4 x i32> %v to <4 x float>
  %r = fmul <4 x float> %floats, splat (float -0.5)
  ret <4 x float> %r
}

define <4 x float> @scale_is_above_one(<4 x i32> %v) {
  %floats = sitofp <4 x i32> %v to <4 x float>
  %r = fmul <4 x float> %floats, splat (float 2.0)
  ret <4 x float> %r
}

define <4 x float> @scale_is_too_small(<4 x i32> %v) {
  %floats = sitofp <4 x i32> %v to <4 x float>
  %r = fmul <4 x float> %floats, splat (float 0x3DE0000000000000)
  ret <4 x float> %r
}

define <4 x float> @source_is_wider(<4 x i64> %v) {
  %floats = sitofp <4 x i64> %v to <4 x float>
  %r = fmul <4 x float> %floats, splat (float 0.5)
  ret <4 x float> %r
}

define <4 x half> @halves_could_overflow(<4 x i16> %v) {
  %floats = uitofp <4 x i16> %v to <4 x half>
  %r = fmul <4 x half> %floats, splat (half 0.5)
  ret <4 x half> %r
}
