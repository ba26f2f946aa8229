; Each function breaks one precondition of field-madd, so even -recombine-force must leave it.
; RUN: %unchanged %s field-madd x86 avx512

define <4 x i32> @weight_is_too_large(<8 x i16> noundef %v) {
  %field0 = shufflevector <8 x i16> %v, <8 x i16> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %wide0 = sext <4 x i16> %field0 to <4 x i32>
  %term0 = mul <4 x i32> %wide0, splat (i32 32768)
  %field1 = shufflevector <8 x i16> %v, <8 x i16> poison, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %wide1 = sext <4 x i16> %field1 to <4 x i32>
  %sum1 = add <4 x i32> %term0, %wide1
  ret <4 x i32> %sum1
}

define <8 x i16> @bytes_would_saturate(<16 x i8> noundef %v) {
  %field0 = shufflevector <16 x i8> %v, <16 x i8> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %wide0 = zext <8 x i8> %field0 to <8 x i16>
  %term0 = mul <8 x i16> %wide0, splat (i16 255)
  %field1 = shufflevector <16 x i8> %v, <16 x i8> poison, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %wide1 = zext <8 x i8> %field1 to <8 x i16>
  %term1 = mul <8 x i16> %wide1, splat (i16 2)
  %sum1 = add <8 x i16> %term0, %term1
  ret <8 x i16> %sum1
}

define <4 x i64> @sum_is_wider_than_the_instruction(<8 x i16> noundef %v) {
  %field0 = shufflevector <8 x i16> %v, <8 x i16> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %wide0 = sext <4 x i16> %field0 to <4 x i64>
  %term0 = mul <4 x i64> %wide0, splat (i64 -32768)
  %field1 = shufflevector <8 x i16> %v, <8 x i16> poison, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %wide1 = sext <4 x i16> %field1 to <4 x i64>
  %term1 = mul <4 x i64> %wide1, splat (i64 -32768)
  %sum1 = add <4 x i64> %term0, %term1
  ret <4 x i64> %sum1
}

define <4 x i32> @unsigned_halves(<8 x i16> noundef %a, <8 x i16> noundef %b) {
  %a0 = shufflevector <8 x i16> %a, <8 x i16> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %b0 = shufflevector <8 x i16> %b, <8 x i16> poison, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  %x0 = zext <4 x i16> %a0 to <4 x i32>
  %y0 = zext <4 x i16> %b0 to <4 x i32>
  %product0 = mul <4 x i32> %x0, %y0
  %a1 = shufflevector <8 x i16> %a, <8 x i16> poison, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %b1 = shufflevector <8 x i16> %b, <8 x i16> poison, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %x1 = zext <4 x i16> %a1 to <4 x i32>
  %y1 = zext <4 x i16> %b1 to <4 x i32>
  %product1 = mul <4 x i32> %x1, %y1
  %sum1 = add <4 x i32> %product0, %product1
  ret <4 x i32> %sum1
}

define <4 x i32> @comparison_has_the_other_sign(<16 x i8> noundef %a, <16 x i8> noundef %b) {
  %a0 = shufflevector <16 x i8> %a, <16 x i8> poison, <4 x i32> <i32 0, i32 4, i32 8, i32 12>
  %a0.wide = zext <4 x i8> %a0 to <4 x i32>
  %a1 = shufflevector <16 x i8> %a, <16 x i8> poison, <4 x i32> <i32 1, i32 5, i32 9, i32 13>
  %a1.wide = zext <4 x i8> %a1 to <4 x i32>
  %b0 = shufflevector <16 x i8> %b, <16 x i8> poison, <4 x i32> <i32 0, i32 4, i32 8, i32 12>
  %b0.wide = zext <4 x i8> %b0 to <4 x i32>
  %b1 = shufflevector <16 x i8> %b, <16 x i8> poison, <4 x i32> <i32 1, i32 5, i32 9, i32 13>
  %b1.wide = zext <4 x i8> %b1 to <4 x i32>
  %above0 = icmp sgt <4 x i8> %a0, %b0
  %up0 = sub <4 x i32> %a0.wide, %b0.wide
  %down0 = sub <4 x i32> %b0.wide, %a0.wide
  %distance0 = select <4 x i1> %above0, <4 x i32> %up0, <4 x i32> %down0
  %above1 = icmp sgt <4 x i8> %a1, %b1
  %up1 = sub <4 x i32> %a1.wide, %b1.wide
  %down1 = sub <4 x i32> %b1.wide, %a1.wide
  %distance1 = select <4 x i1> %above1, <4 x i32> %up1, <4 x i32> %down1
  %sum0 = add <4 x i32> %distance0, %distance1
  ret <4 x i32> %sum0
}

define <4 x i32> @comparison_is_the_wrong_way(<16 x i8> noundef %a, <16 x i8> noundef %b) {
  %a0 = shufflevector <16 x i8> %a, <16 x i8> poison, <4 x i32> <i32 0, i32 4, i32 8, i32 12>
  %a0.wide = zext <4 x i8> %a0 to <4 x i32>
  %a1 = shufflevector <16 x i8> %a, <16 x i8> poison, <4 x i32> <i32 1, i32 5, i32 9, i32 13>
  %a1.wide = zext <4 x i8> %a1 to <4 x i32>
  %b0 = shufflevector <16 x i8> %b, <16 x i8> poison, <4 x i32> <i32 0, i32 4, i32 8, i32 12>
  %b0.wide = zext <4 x i8> %b0 to <4 x i32>
  %b1 = shufflevector <16 x i8> %b, <16 x i8> poison, <4 x i32> <i32 1, i32 5, i32 9, i32 13>
  %b1.wide = zext <4 x i8> %b1 to <4 x i32>
  %above0 = icmp ult <4 x i8> %a0, %b0
  %up0 = sub <4 x i32> %a0.wide, %b0.wide
  %down0 = sub <4 x i32> %b0.wide, %a0.wide
  %distance0 = select <4 x i1> %above0, <4 x i32> %up0, <4 x i32> %down0
  %above1 = icmp ult <4 x i8> %a1, %b1
  %up1 = sub <4 x i32> %a1.wide, %b1.wide
  %down1 = sub <4 x i32> %b1.wide, %a1.wide
  %distance1 = select <4 x i1> %above1, <4 x i32> %up1, <4 x i32> %down1
  %sum0 = add <4 x i32> %distance0, %distance1
  ret <4 x i32> %sum0
}

define <4 x i32> @distance_between_different_fields(<16 x i8> noundef %a, <16 x i8> noundef %b) {
  %a0 = shufflevector <16 x i8> %a, <16 x i8> poison, <4 x i32> <i32 0, i32 4, i32 8, i32 12>
  %a0.wide = zext <4 x i8> %a0 to <4 x i32>
  %a1 = shufflevector <16 x i8> %a, <16 x i8> poison, <4 x i32> <i32 1, i32 5, i32 9, i32 13>
  %a1.wide = zext <4 x i8> %a1 to <4 x i32>
  %b0 = shufflevector <16 x i8> %b, <16 x i8> poison, <4 x i32> <i32 0, i32 4, i32 8, i32 12>
  %b0.wide = zext <4 x i8> %b0 to <4 x i32>
  %b1 = shufflevector <16 x i8> %b, <16 x i8> poison, <4 x i32> <i32 1, i32 5, i32 9, i32 13>
  %b1.wide = zext <4 x i8> %b1 to <4 x i32>
  %above0 = icmp ugt <4 x i8> %a0, %b1
  %up0 = sub <4 x i32> %a0.wide, %b1.wide
  %down0 = sub <4 x i32> %b1.wide, %a0.wide
  %distance0 = select <4 x i1> %above0, <4 x i32> %up0, <4 x i32> %down0
  %above1 = icmp ugt <4 x i8> %a1, %b0
  %up1 = sub <4 x i32> %a1.wide, %b0.wide
  %down1 = sub <4 x i32> %b0.wide, %a1.wide
  %distance1 = select <4 x i1> %above1, <4 x i32> %up1, <4 x i32> %down1
  %sum0 = add <4 x i32> %distance0, %distance1
  ret <4 x i32> %sum0
}

define <4 x i32> @too_few_words(<16 x i8> noundef %a, <16 x i8> noundef %b) {
  %a1 = shufflevector <16 x i8> %a, <16 x i8> poison, <4 x i32> <i32 1, i32 5, i32 9, i32 13>
  %a1.wide = zext <4 x i8> %a1 to <4 x i32>
  %b1 = shufflevector <16 x i8> %b, <16 x i8> poison, <4 x i32> <i32 1, i32 5, i32 9, i32 13>
  %b1.wide = zext <4 x i8> %b1 to <4 x i32>
  %sum0 = add <4 x i32> %a1.wide, %b1.wide
  ret <4 x i32> %sum0
}

define <3 x i32> @odd_number_of_words(<3 x i32> %words) {
  %v = shufflevector <3 x i32> %words, <3 x i32> poison, <3 x i32> <i32 1, i32 2, i32 0>
  %low = and <3 x i32> %v, splat (i32 65535)
  %high = lshr <3 x i32> %v, splat (i32 16)
  %first = mul <3 x i32> %low, splat (i32 3)
  %second = mul <3 x i32> %high, splat (i32 3)
  %sum = add <3 x i32> %first, %second
  ret <3 x i32> %sum
}

define <8 x i32> @plain_factor_is_too_wide(<16 x i16> noundef %v, <8 x i16> noundef %w) {
  %f1 = shufflevector <16 x i16> %v, <16 x i16> poison, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %x = sext <8 x i16> %f1 to <8 x i32>
  %y = zext <8 x i16> %w to <8 x i32>
  %r = mul <8 x i32> %x, %y
  ret <8 x i32> %r
}

define <8 x i32> @tests_have_no_constant(<32 x i8> noundef %v, <32 x i8> noundef %w, <8 x i8> noundef %limit) {
  %f1 = shufflevector <32 x i8> %v, <32 x i8> poison, <8 x i32> <i32 1, i32 5, i32 9, i32 13, i32 17, i32 21, i32 25, i32 29>
  %wf1 = shufflevector <32 x i8> %w, <32 x i8> poison, <8 x i32> <i32 1, i32 5, i32 9, i32 13, i32 17, i32 21, i32 25, i32 29>
  %first = icmp ult <8 x i8> %f1, %limit
  %second = icmp ult <8 x i8> %wf1, %limit
  %x = zext <8 x i1> %first to <8 x i32>
  %y = zext <8 x i1> %second to <8 x i32>
  %r = add <8 x i32> %x, %y
  ret <8 x i32> %r
}
