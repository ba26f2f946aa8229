; Each function breaks one precondition of field-dot, so even -recombine-force must leave it.
; RUN: %unchanged %s field-dot aarch64

define <8 x i16> @weights_differ(<16 x i8> noundef %v) {
  %field0 = shufflevector <16 x i8> %v, <16 x i8> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %wide0 = zext <8 x i8> %field0 to <8 x i16>
  %field1 = shufflevector <16 x i8> %v, <16 x i8> poison, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %wide1 = zext <8 x i8> %field1 to <8 x i16>
  %term1 = mul <8 x i16> %wide1, splat (i16 2)
  %sum1 = add <8 x i16> %wide0, %term1
  ret <8 x i16> %sum1
}

define <4 x i32> @weight_is_too_large(<16 x i8> noundef %v) {
  %field0 = shufflevector <16 x i8> %v, <16 x i8> poison, <4 x i32> <i32 0, i32 4, i32 8, i32 12>
  %wide0 = sext <4 x i8> %field0 to <4 x i32>
  %term0 = mul <4 x i32> %wide0, splat (i32 128)
  %field1 = shufflevector <16 x i8> %v, <16 x i8> poison, <4 x i32> <i32 1, i32 5, i32 9, i32 13>
  %wide1 = sext <4 x i8> %field1 to <4 x i32>
  %sum1 = add <4 x i32> %term0, %wide1
  %field2 = shufflevector <16 x i8> %v, <16 x i8> poison, <4 x i32> <i32 2, i32 6, i32 10, i32 14>
  %wide2 = sext <4 x i8> %field2 to <4 x i32>
  %sum2 = add <4 x i32> %sum1, %wide2
  %field3 = shufflevector <16 x i8> %v, <16 x i8> poison, <4 x i32> <i32 3, i32 7, i32 11, i32 15>
  %wide3 = sext <4 x i8> %field3 to <4 x i32>
  %sum3 = add <4 x i32> %sum2, %wide3
  ret <4 x i32> %sum3
}
