define i32 @two_blocks(<2 x i16> %a, <2 x i16> %b, <4 x i32> %u, <4 x i32> %v, <4 x i32> %w, i64 %i, i1 %c) {
  br i1 %c, label %fields, label %lanes
fields:
  %x = trunc <2 x i16> %a to <2 x i8>
  %y = trunc <2 x i16> %b to <2 x i8>
  %bytes = shufflevector <2 x i8> %x, <2 x i8> %y, <4 x i32> <i32 0, i32 2, i32 1, i32 3>
  %r = bitcast <4 x i8> %bytes to i32
  ret i32 %r
lanes:
  %p = extractelement <4 x i32> %u, i64 %i
  %q = extractelement <4 x i32> %v, i64 %i
  %s = extractelement <4 x i32> %w, i64 %i
  %both = and i32 %p, %q
  %sum = add i32 %both, %s
  ret i32 %sum
}
