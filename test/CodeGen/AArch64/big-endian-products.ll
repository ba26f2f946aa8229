; LLVM would narrow the rewritten fields for umlal2, in little-endian order.
; RUN: llc -mtriple=aarch64_be -mcpu=neoverse-n1 < %s > %t
; RUN: %llc -mtriple=aarch64_be -mcpu=neoverse-n1 -recombine-force < %s | diff %t -

define <2 x i64> @beside_a_high_half(ptr %first, ptr %second) {
  %a = load <4 x i32>, ptr %first, align 1
  %b = load <4 x i32>, ptr %second, align 1
  %a.even = shufflevector <4 x i32> %a, <4 x i32> poison, <2 x i32> <i32 0, i32 2>
  %a.odd = shufflevector <4 x i32> %a, <4 x i32> poison, <2 x i32> <i32 1, i32 3>
  %b.even = shufflevector <4 x i32> %b, <4 x i32> poison, <2 x i32> <i32 0, i32 2>
  %b.high = shufflevector <4 x i32> %b, <4 x i32> poison, <2 x i32> <i32 2, i32 3>
  %w = zext <2 x i32> %a.even to <2 x i64>
  %x = zext <2 x i32> %a.odd to <2 x i64>
  %y = zext <2 x i32> %b.even to <2 x i64>
  %z = zext <2 x i32> %b.high to <2 x i64>
  %outer = mul <2 x i64> %w, %z
  %inner = mul <2 x i64> %x, %y
  %r = add <2 x i64> %outer, %inner
  ret <2 x i64> %r
}
