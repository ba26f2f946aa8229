; Each function breaks one precondition of field-clamp, so even -recombine-force must leave it.
; RUN: %unchanged %s field-clamp aarch64 x86 amdgpu

define <8 x i8> @gap_below_the_range(<16 x i32> %pairs) {
  %x = shufflevector <16 x i32> %pairs, <16 x i32> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %below = icmp slt <8 x i32> %x, splat (i32 -1)
  %least = call <8 x i32> @llvm.umin(<8 x i32> %x, <8 x i32> splat (i32 255))
  %narrow = trunc <8 x i32> %least to <8 x i8>
  %r = select <8 x i1> %below, <8 x i8> splat (i8 0), <8 x i8> %narrow
  ret <8 x i8> %r
}

define <8 x i8> @test_cuts_into_the_range(<16 x i32> %pairs) {
  %x = shufflevector <16 x i32> %pairs, <16 x i32> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %below = icmp slt <8 x i32> %x, splat (i32 2)
  %least = call <8 x i32> @llvm.umin(<8 x i32> %x, <8 x i32> splat (i32 255))
  %narrow = trunc <8 x i32> %least to <8 x i8>
  %r = select <8 x i1> %below, <8 x i8> splat (i8 0), <8 x i8> %narrow
  ret <8 x i8> %r
}

define <8 x i8> @range_outgrows_the_field(<16 x i32> %pairs) {
  %x = shufflevector <16 x i32> %pairs, <16 x i32> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %below = icmp slt <8 x i32> %x, splat (i32 0)
  %least = call <8 x i32> @llvm.umin(<8 x i32> %x, <8 x i32> splat (i32 511))
  %narrow = trunc <8 x i32> %least to <8 x i8>
  %r = select <8 x i1> %below, <8 x i8> splat (i8 0), <8 x i8> %narrow
  ret <8 x i8> %r
}

define <8 x i8> @bound_is_not_the_least(<16 x i32> %pairs) {
  %x = shufflevector <16 x i32> %pairs, <16 x i32> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %below = icmp slt <8 x i32> %x, splat (i32 0)
  %least = call <8 x i32> @llvm.umin(<8 x i32> %x, <8 x i32> splat (i32 255))
  %narrow = trunc <8 x i32> %least to <8 x i8>
  %r = select <8 x i1> %below, <8 x i8> splat (i8 1), <8 x i8> %narrow
  ret <8 x i8> %r
}

define <8 x i8> @another_value_is_tested(<16 x i32> %pairs, <8 x i32> %other) {
  %x = shufflevector <16 x i32> %pairs, <16 x i32> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %below = icmp slt <8 x i32> %other, splat (i32 0)
  %least = call <8 x i32> @llvm.umin(<8 x i32> %x, <8 x i32> splat (i32 255))
  %narrow = trunc <8 x i32> %least to <8 x i8>
  %r = select <8 x i1> %below, <8 x i8> splat (i8 0), <8 x i8> %narrow
  ret <8 x i8> %r
}

define <8 x i8> @gap_above_the_range(<16 x i32> %pairs) {
  %x = shufflevector <16 x i32> %pairs, <16 x i32> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %outside = icmp ugt <8 x i32> %x, splat (i32 256)
  %above = icmp sgt <8 x i32> %x, splat (i32 -1)
  %bound = sext <8 x i1> %above to <8 x i8>
  %narrow = trunc <8 x i32> %x to <8 x i8>
  %r = select <8 x i1> %outside, <8 x i8> %bound, <8 x i8> %narrow
  ret <8 x i8> %r
}

define <8 x i8> @high_bound_comes_late(<16 x i32> %pairs) {
  %x = shufflevector <16 x i32> %pairs, <16 x i32> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %outside = icmp ugt <8 x i32> %x, splat (i32 255)
  %above = icmp sgt <8 x i32> %x, splat (i32 300)
  %bound = sext <8 x i1> %above to <8 x i8>
  %narrow = trunc <8 x i32> %x to <8 x i8>
  %r = select <8 x i1> %outside, <8 x i8> %bound, <8 x i8> %narrow
  ret <8 x i8> %r
}

define <8 x i8> @low_bound_ends_early(<16 x i32> %pairs) {
  %x = shufflevector <16 x i32> %pairs, <16 x i32> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %outside = icmp ugt <8 x i32> %x, splat (i32 255)
  %above = icmp sgt <8 x i32> %x, splat (i32 -9)
  %bound = sext <8 x i1> %above to <8 x i8>
  %narrow = trunc <8 x i32> %x to <8 x i8>
  %r = select <8 x i1> %outside, <8 x i8> %bound, <8 x i8> %narrow
  ret <8 x i8> %r
}

define <8 x i8> @range_is_changed(<16 x i32> %pairs) {
  %x = shufflevector <16 x i32> %pairs, <16 x i32> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %outside = icmp ugt <8 x i32> %x, splat (i32 255)
  %above = icmp sgt <8 x i32> %x, splat (i32 -1)
  %bound = sext <8 x i1> %above to <8 x i8>
  %product = mul <8 x i32> %x, %x
  %square = trunc <8 x i32> %product to <8 x i8>
  %narrow = trunc <8 x i32> %x to <8 x i8>
  %isMiddle = icmp eq <8 x i32> %x, splat (i32 77)
  %inside = select <8 x i1> %isMiddle, <8 x i8> %square, <8 x i8> %narrow
  %r = select <8 x i1> %outside, <8 x i8> %bound, <8 x i8> %inside
  ret <8 x i8> %r
}

define <8 x i8> @another_field_is_tested(<16 x i32> %pairs) {
  %x = shufflevector <16 x i32> %pairs, <16 x i32> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %y = shufflevector <16 x i32> %pairs, <16 x i32> poison, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %below = icmp slt <8 x i32> %y, splat (i32 0)
  %least = call <8 x i32> @llvm.umin(<8 x i32> %x, <8 x i32> splat (i32 255))
  %narrow = trunc <8 x i32> %least to <8 x i8>
  %r = select <8 x i1> %below, <8 x i8> splat (i8 0), <8 x i8> %narrow
  ret <8 x i8> %r
}

define <8 x i8> @another_vector_is_tested(<16 x i32> %pairs) {
  %x = shufflevector <16 x i32> %pairs, <16 x i32> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %moved = add <16 x i32> %pairs, splat (i32 9)
  %y = shufflevector <16 x i32> %moved, <16 x i32> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %below = icmp slt <8 x i32> %y, splat (i32 0)
  %least = call <8 x i32> @llvm.umin(<8 x i32> %x, <8 x i32> splat (i32 255))
  %narrow = trunc <8 x i32> %least to <8 x i8>
  %r = select <8 x i1> %below, <8 x i8> splat (i8 0), <8 x i8> %narrow
  ret <8 x i8> %r
}

define <8 x i8> @bound_itself_is_changed(<16 x i32> %pairs) {
  %x = shufflevector <16 x i32> %pairs, <16 x i32> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %below = icmp slt <8 x i32> %x, splat (i32 0)
  %least = call <8 x i32> @llvm.umin(<8 x i32> %x, <8 x i32> splat (i32 255))
  %narrow = trunc <8 x i32> %least to <8 x i8>
  %isBound = icmp eq <8 x i32> %x, splat (i32 255)
  %inside = select <8 x i1> %isBound, <8 x i8> splat (i8 7), <8 x i8> %narrow
  %r = select <8 x i1> %below, <8 x i8> splat (i8 0), <8 x i8> %inside
  ret <8 x i8> %r
}

define <8 x i16> @range_loses_its_upper_bits(<16 x i32> %pairs) {
  %x = shufflevector <16 x i32> %pairs, <16 x i32> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %below = icmp slt <8 x i32> %x, splat (i32 0)
  %above = icmp sgt <8 x i32> %x, splat (i32 999)
  %byte = trunc <8 x i32> %x to <8 x i8>
  %low = zext <8 x i8> %byte to <8 x i16>
  %inside = select <8 x i1> %above, <8 x i16> splat (i16 1000), <8 x i16> %low
  %r = select <8 x i1> %below, <8 x i16> splat (i16 0), <8 x i16> %inside
  ret <8 x i16> %r
}

define <8 x i32> @result_is_no_narrower(<16 x i32> %pairs) {
  %x = shufflevector <16 x i32> %pairs, <16 x i32> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %below = icmp slt <8 x i32> %x, splat (i32 0)
  %least = call <8 x i32> @llvm.umin(<8 x i32> %x, <8 x i32> splat (i32 255))
  %r = select <8 x i1> %below, <8 x i32> splat (i32 0), <8 x i32> %least
  ret <8 x i32> %r
}
