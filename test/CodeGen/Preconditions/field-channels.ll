; Each function breaks one precondition of field-channels, so even -recombine-force must leave it.
; RUN: %unchanged %s field-channels aarch64 x86 amdgpu

define void @channels_differ(ptr dereferenceable(16) %p) {
  %v = load <16 x i8>, ptr %p, align 1
  %kept = freeze <16 x i8> %v
  %red = shufflevector <16 x i8> %kept, <16 x i8> poison, <4 x i32> <i32 0, i32 4, i32 8, i32 12>
  %red.wide = zext <4 x i8> %red to <4 x i16>
  %green = shufflevector <16 x i8> %kept, <16 x i8> poison, <4 x i32> <i32 1, i32 5, i32 9, i32 13>
  %green.wide = zext <4 x i8> %green to <4 x i16>
  %blue = shufflevector <16 x i8> %kept, <16 x i8> poison, <4 x i32> <i32 2, i32 6, i32 10, i32 14>
  %blue.wide = zext <4 x i8> %blue to <4 x i16>
  %alpha = shufflevector <16 x i8> %kept, <16 x i8> poison, <4 x i32> <i32 3, i32 7, i32 11, i32 15>
  %alpha.wide = zext <4 x i8> %alpha to <4 x i16>
  %red.scaled = mul <4 x i16> %red.wide, %alpha.wide
  %red.high = lshr <4 x i16> %red.scaled, splat (i16 8)
  %red.new = trunc <4 x i16> %red.high to <4 x i8>
  %green.scaled = add <4 x i16> %green.wide, %alpha.wide
  %green.high = lshr <4 x i16> %green.scaled, splat (i16 8)
  %green.new = trunc <4 x i16> %green.high to <4 x i8>
  %blue.scaled = sub <4 x i16> %blue.wide, %alpha.wide
  %blue.high = lshr <4 x i16> %blue.scaled, splat (i16 8)
  %blue.new = trunc <4 x i16> %blue.high to <4 x i8>
  %rg = shufflevector <4 x i8> %red.new, <4 x i8> %green.new, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %ba = shufflevector <4 x i8> %blue.new, <4 x i8> %alpha, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %r = shufflevector <8 x i8> %rg, <8 x i8> %ba, <16 x i32> <i32 0, i32 4, i32 8, i32 12, i32 1, i32 5, i32 9, i32 13, i32 2, i32 6, i32 10, i32 14, i32 3, i32 7, i32 11, i32 15>
  store <16 x i8> %r, ptr %p, align 1
  ret void
}

define <16 x i8> @extensions_differ(<16 x i8> noundef %v, <16 x i8> noundef %w) {
  %v0 = shufflevector <16 x i8> %v, <16 x i8> poison, <4 x i32> <i32 0, i32 4, i32 8, i32 12>
  %v1 = shufflevector <16 x i8> %v, <16 x i8> poison, <4 x i32> <i32 1, i32 5, i32 9, i32 13>
  %v2 = shufflevector <16 x i8> %v, <16 x i8> poison, <4 x i32> <i32 2, i32 6, i32 10, i32 14>
  %v3 = shufflevector <16 x i8> %v, <16 x i8> poison, <4 x i32> <i32 3, i32 7, i32 11, i32 15>
  %w1 = shufflevector <16 x i8> %w, <16 x i8> poison, <4 x i32> <i32 1, i32 5, i32 9, i32 13>
  %wide0 = zext <4 x i8> %v0 to <4 x i16>
  %scaled0 = mul <4 x i16> %wide0, splat (i16 77)
  %high0 = lshr <4 x i16> %scaled0, splat (i16 8)
  %new0 = trunc <4 x i16> %high0 to <4 x i8>
  %wide1 = sext <4 x i8> %v1 to <4 x i16>
  %scaled1 = mul <4 x i16> %wide1, splat (i16 77)
  %high1 = lshr <4 x i16> %scaled1, splat (i16 8)
  %new1 = trunc <4 x i16> %high1 to <4 x i8>
  %rg = shufflevector <4 x i8> %new0, <4 x i8> %new1, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %r = shufflevector <8 x i8> %rg, <8 x i8> zeroinitializer, <16 x i32> <i32 0, i32 4, i32 8, i32 12, i32 1, i32 5, i32 9, i32 13, i32 2, i32 6, i32 10, i32 14, i32 3, i32 7, i32 11, i32 15>
  ret <16 x i8> %r
}

define <16 x i8> @words_differ(<16 x i8> noundef %v, <16 x i8> noundef %w) {
  %v0 = shufflevector <16 x i8> %v, <16 x i8> poison, <4 x i32> <i32 0, i32 4, i32 8, i32 12>
  %v1 = shufflevector <16 x i8> %v, <16 x i8> poison, <4 x i32> <i32 1, i32 5, i32 9, i32 13>
  %v2 = shufflevector <16 x i8> %v, <16 x i8> poison, <4 x i32> <i32 2, i32 6, i32 10, i32 14>
  %v3 = shufflevector <16 x i8> %v, <16 x i8> poison, <4 x i32> <i32 3, i32 7, i32 11, i32 15>
  %w1 = shufflevector <16 x i8> %w, <16 x i8> poison, <4 x i32> <i32 1, i32 5, i32 9, i32 13>
  %wide0 = zext <4 x i8> %v0 to <4 x i16>
  %scaled0 = mul <4 x i16> %wide0, splat (i16 77)
  %high0 = lshr <4 x i16> %scaled0, splat (i16 8)
  %new0 = trunc <4 x i16> %high0 to <4 x i8>
  %wide1 = zext <4 x i8> %w1 to <4 x i16>
  %scaled1 = mul <4 x i16> %wide1, splat (i16 77)
  %high1 = lshr <4 x i16> %scaled1, splat (i16 8)
  %new1 = trunc <4 x i16> %high1 to <4 x i8>
  %rg = shufflevector <4 x i8> %new0, <4 x i8> %new1, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %r = shufflevector <8 x i8> %rg, <8 x i8> zeroinitializer, <16 x i32> <i32 0, i32 4, i32 8, i32 12, i32 1, i32 5, i32 9, i32 13, i32 2, i32 6, i32 10, i32 14, i32 3, i32 7, i32 11, i32 15>
  ret <16 x i8> %r
}

define <16 x i8> @operands_of_a_subtraction_are_swapped(<16 x i8> noundef %v, <16 x i8> noundef %w) {
  %v0 = shufflevector <16 x i8> %v, <16 x i8> poison, <4 x i32> <i32 0, i32 4, i32 8, i32 12>
  %v1 = shufflevector <16 x i8> %v, <16 x i8> poison, <4 x i32> <i32 1, i32 5, i32 9, i32 13>
  %v2 = shufflevector <16 x i8> %v, <16 x i8> poison, <4 x i32> <i32 2, i32 6, i32 10, i32 14>
  %v3 = shufflevector <16 x i8> %v, <16 x i8> poison, <4 x i32> <i32 3, i32 7, i32 11, i32 15>
  %w1 = shufflevector <16 x i8> %w, <16 x i8> poison, <4 x i32> <i32 1, i32 5, i32 9, i32 13>
  %wide0 = zext <4 x i8> %v0 to <4 x i16>
  %scaled0 = sub <4 x i16> splat (i16 77), %wide0
  %high0 = lshr <4 x i16> %scaled0, splat (i16 8)
  %new0 = trunc <4 x i16> %high0 to <4 x i8>
  %wide1 = zext <4 x i8> %v1 to <4 x i16>
  %scaled1 = sub <4 x i16> %wide1, splat (i16 77)
  %high1 = lshr <4 x i16> %scaled1, splat (i16 8)
  %new1 = trunc <4 x i16> %high1 to <4 x i8>
  %rg = shufflevector <4 x i8> %new0, <4 x i8> %new1, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %r = shufflevector <8 x i8> %rg, <8 x i8> zeroinitializer, <16 x i32> <i32 0, i32 4, i32 8, i32 12, i32 1, i32 5, i32 9, i32 13, i32 2, i32 6, i32 10, i32 14, i32 3, i32 7, i32 11, i32 15>
  ret <16 x i8> %r
}
