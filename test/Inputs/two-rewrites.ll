define i32 @chains(<4 x i32> %a, <4 x i32> %b, <4 x i32> %c, i64 %i, ptr %out) {
  %x = extractelement <4 x i32> %a, i64 %i
  %y = extractelement <4 x i32> %b, i64 %i
  %first = add i32 %x, %y
  store i32 %first, ptr %out
  %p = extractelement <4 x i32> %a, i64 1
  %q = extractelement <4 x i32> %c, i64 1
  %second = xor i32 %p, %q
  ret i32 %second
}

define <4 x i32> @field(<16 x i8> %v) {
  %field = shufflevector <16 x i8> %v, <16 x i8> poison, <4 x i32> <i32 3, i32 7, i32 11, i32 15>
  %r = zext <4 x i8> %field to <4 x i32>
  ret <4 x i32> %r
}
