; Each function breaks one precondition of field-narrow, so even -recombine-force must leave it.
; RUN: %unchanged %s field-narrow aarch64 x86 amdgpu

define <8 x i16> @shares_do_not_add_up(<32 x i8> noundef %v) {
  %f0 = shufflevector <32 x i8> %v, <32 x i8> poison, <8 x i32> <i32 0, i32 4, i32 8, i32 12, i32 16, i32 20, i32 24, i32 28>
  %f1 = shufflevector <32 x i8> %v, <32 x i8> poison, <8 x i32> <i32 1, i32 5, i32 9, i32 13, i32 17, i32 21, i32 25, i32 29>
  %f3 = shufflevector <32 x i8> %v, <32 x i8> poison, <8 x i32> <i32 3, i32 7, i32 11, i32 15, i32 19, i32 23, i32 27, i32 31>
  %a = zext <8 x i8> %f0 to <8 x i32>
  %b = zext <8 x i8> %f1 to <8 x i32>
  %share = zext <8 x i8> %f3 to <8 x i32>
  %rest = xor <8 x i32> %share, splat (i32 511)
  %front = mul <8 x i32> %a, %share
  %back = mul <8 x i32> %b, %rest
  %sum = add <8 x i32> %front, %back
  %mixed = udiv <8 x i32> %sum, splat (i32 255)
  %r = trunc <8 x i32> %mixed to <8 x i16>
  ret <8 x i16> %r
}

define <8 x i16> @divisor_is_too_wide(<32 x i8> noundef %v) {
  %f0 = shufflevector <32 x i8> %v, <32 x i8> poison, <8 x i32> <i32 0, i32 4, i32 8, i32 12, i32 16, i32 20, i32 24, i32 28>
  %f1 = shufflevector <32 x i8> %v, <32 x i8> poison, <8 x i32> <i32 1, i32 5, i32 9, i32 13, i32 17, i32 21, i32 25, i32 29>
  %f3 = shufflevector <32 x i8> %v, <32 x i8> poison, <8 x i32> <i32 3, i32 7, i32 11, i32 15, i32 19, i32 23, i32 27, i32 31>
  %a = zext <8 x i8> %f0 to <8 x i32>
  %b = zext <8 x i8> %f1 to <8 x i32>
  %share = zext <8 x i8> %f3 to <8 x i32>
  %rest = xor <8 x i32> %share, splat (i32 255)
  %front = mul <8 x i32> %a, %share
  %back = mul <8 x i32> %b, %rest
  %sum = add <8 x i32> %front, %back
  %mixed = udiv <8 x i32> %sum, splat (i32 65537)
  %r = trunc <8 x i32> %mixed to <8 x i16>
  ret <8 x i16> %r
}

define <8 x i16> @shifted_value_is_too_wide(<16 x i8> noundef %v) {
  %f0 = shufflevector <16 x i8> %v, <16 x i8> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %f1 = shufflevector <16 x i8> %v, <16 x i8> poison, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %a = zext <8 x i8> %f0 to <8 x i32>
  %b = zext <8 x i8> %f1 to <8 x i32>
  %difference = sub <8 x i32> %a, %b
  %scaled = mul <8 x i32> %difference, splat (i32 129)
  %half = lshr <8 x i32> %scaled, splat (i32 1)
  %r = trunc <8 x i32> %half to <8 x i16>
  ret <8 x i16> %r
}

define <8 x i16> @zeros_are_shifted_in(<16 x i8> noundef %v) {
  %f0 = shufflevector <16 x i8> %v, <16 x i8> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %f1 = shufflevector <16 x i8> %v, <16 x i8> poison, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %a = zext <8 x i8> %f0 to <8 x i32>
  %b = zext <8 x i8> %f1 to <8 x i32>
  %difference = sub <8 x i32> %a, %b
  %top = lshr <8 x i32> %difference, splat (i32 17)
  %r = trunc <8 x i32> %top to <8 x i16>
  ret <8 x i16> %r
}

define <8 x i16> @reads_no_field(<8 x i8> noundef %x, <8 x i8> noundef %y) {
  %a = zext <8 x i8> %x to <8 x i32>
  %b = zext <8 x i8> %y to <8 x i32>
  %difference = sub <8 x i32> %a, %b
  %half = lshr <8 x i32> %difference, splat (i32 1)
  %r = trunc <8 x i32> %half to <8 x i16>
  %moved = shufflevector <8 x i16> %r, <8 x i16> poison, <8 x i32> <i32 1, i32 0, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  ret <8 x i16> %moved
}

; The largest factor times 255 wraps around to 254, which would seem to fit 16 bits.
define <8 x i16> @blend_overflows(<32 x i8> noundef %v, <8 x i32> noundef %w) {
  %f0 = shufflevector <32 x i8> %v, <32 x i8> poison, <8 x i32> <i32 0, i32 4, i32 8, i32 12, i32 16, i32 20, i32 24, i32 28>
  %f3 = shufflevector <32 x i8> %v, <32 x i8> poison, <8 x i32> <i32 3, i32 7, i32 11, i32 15, i32 19, i32 23, i32 27, i32 31>
  %a = call <8 x i32> @llvm.umin(<8 x i32> %w, <8 x i32> splat (i32 16843010))
  %b = zext <8 x i8> %f0 to <8 x i32>
  %share = zext <8 x i8> %f3 to <8 x i32>
  %rest = xor <8 x i32> %share, splat (i32 255)
  %front = mul <8 x i32> %a, %share
  %back = mul <8 x i32> %b, %rest
  %sum = add <8 x i32> %front, %back
  %mixed = udiv <8 x i32> %sum, splat (i32 255)
  %r = trunc <8 x i32> %mixed to <8 x i16>
  ret <8 x i16> %r
}
