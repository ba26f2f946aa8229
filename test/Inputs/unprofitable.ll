; SSE2 multiplies 64-bit lanes in eight instructions, and a scalar in one.
define i64 @one_product(<2 x i64> %a, <2 x i64> %b) {
  %x = extractelement <2 x i64> %a, i64 0
  %y = extractelement <2 x i64> %b, i64 0
  %xy = mul i64 %x, %y
  %square = mul i64 %xy, %xy
  %product = mul i64 %square, %y
  ret i64 %product
}
