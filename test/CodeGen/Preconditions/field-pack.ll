; Each function breaks one precondition of field-pack, so even -recombine-force must leave it.
; RUN: %unchanged %s field-pack x86 avx512

define <8 x i8> @less_than_a_block(<8 x i16> %v) {
  %top = lshr <8 x i16> %v, splat (i16 8)
  %r = trunc <8 x i16> %top to <8 x i8>
  ret <8 x i8> %r
}

define <24 x i8> @odd_length(<24 x i16> %v) {
  %top = lshr <24 x i16> %v, splat (i16 8)
  %r = trunc <24 x i16> %top to <24 x i8>
  ret <24 x i8> %r
}

define <32 x i8> @llvm_forms_an_average(<32 x i8> %a, <32 x i8> %b) {
  %x = zext <32 x i8> %a to <32 x i16>
  %y = zext <32 x i8> %b to <32 x i16>
  %sum = add <32 x i16> %x, %y
  %mean = lshr <32 x i16> %sum, splat (i16 1)
  %r = trunc <32 x i16> %mean to <32 x i8>
  ret <32 x i8> %r
}

define <16 x i16> @llvm_forms_a_high_product(<16 x i16> %a, <16 x i16> %b) {
  %x = sext <16 x i16> %a to <16 x i32>
  %y = sext <16 x i16> %b to <16 x i32>
  %product = mul <16 x i32> %x, %y
  %high = lshr <16 x i32> %product, splat (i32 16)
  %r = trunc <16 x i32> %high to <16 x i16>
  ret <16 x i16> %r
}

define <16 x i16> @llvm_multiplies_in_narrow_lanes(<16 x i32> %v) {
  %product = mul <16 x i32> %v, splat (i32 77)
  %r = trunc <16 x i32> %product to <16 x i16>
  ret <16 x i16> %r
}
