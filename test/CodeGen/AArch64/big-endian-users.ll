; On aarch64_be, LLVM merges a rewritten field into the truncations and shuffles after it, and gets
; the lanes wrong. The execution tests run this function too.
; RUN: %llc -mtriple=aarch64_be -mcpu=neoverse-n1 -recombine-only=field-read -recombine-force < %s > %t
; RUN: llc -mtriple=aarch64_be -mcpu=neoverse-n1 < %s | diff - %t

define void @fields_are_narrowed_and_shuffled(ptr dereferenceable(16) %p0, ptr dereferenceable(16) %p1, <2 x i64> %a2, i64 %a3, ptr %p4) {
entry:
  %v1 = load <16 x i8>, ptr %p0, align 1
  %v3 = shufflevector <16 x i8> %v1, <16 x i8> poison, <2 x i32> <i32 1, i32 9>
  %v5 = shufflevector <16 x i8> %v1, <16 x i8> poison, <2 x i32> <i32 3, i32 11>
  %v6 = shufflevector <16 x i8> %v1, <16 x i8> poison, <2 x i32> <i32 4, i32 12>
  %v9 = shufflevector <16 x i8> %v1, <16 x i8> poison, <2 x i32> <i32 7, i32 15>
  %v10 = load <16 x i8>, ptr %p1, align 1
  %v16 = shufflevector <16 x i8> %v10, <16 x i8> poison, <2 x i32> <i32 5, i32 13>
  %v21 = sext <2 x i8> %v9 to <2 x i64>
  %v22 = trunc <2 x i64> %v21 to <2 x i8>
  %v23 = sext <2 x i8> %v3 to <2 x i64>
  %v24 = call <2 x i64> @llvm.ssub.sat.v2i64(<2 x i64> %v23, <2 x i64> %a2)
  %v25 = trunc <2 x i64> %v24 to <2 x i8>
  %v26 = sext <2 x i8> %v9 to <2 x i64>
  %v27 = trunc <2 x i64> %v26 to <2 x i8>
  %v28 = sext <2 x i8> %v5 to <2 x i64>
  %v29 = zext <2 x i8> %v5 to <2 x i64>
  %v30 = xor <2 x i64> %v28, %v29
  %v31 = sext <2 x i8> %v5 to <2 x i16>
  %v32 = sext <2 x i16> %v31 to <2 x i64>
  %v33 = xor <2 x i64> %v32, %v30
  %v34 = trunc <2 x i64> %v33 to <2 x i8>
  %v35 = zext <2 x i8> %v16 to <2 x i64>
  %v36 = call <2 x i64> @llvm.umax.v2i64(<2 x i64> %a2, <2 x i64> %v35)
  %v37 = trunc <2 x i64> %v36 to <2 x i8>
  %v38 = sext <2 x i8> %v9 to <2 x i64>
  %v39 = trunc <2 x i64> %v38 to <2 x i8>
  %v40 = shufflevector <2 x i8> %v22, <2 x i8> %v25, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v41 = shufflevector <2 x i8> %v27, <2 x i8> %v34, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v42 = shufflevector <2 x i8> %v6, <2 x i8> %v37, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v43 = shufflevector <2 x i8> %v39, <2 x i8> splat (i8 2), <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v44 = shufflevector <4 x i8> %v40, <4 x i8> %v41, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v45 = shufflevector <4 x i8> %v42, <4 x i8> %v43, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %v46 = shufflevector <8 x i8> %v44, <8 x i8> %v45, <16 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14, i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %v47 = getelementptr i8, ptr %p4, i64 0
  store <16 x i8> %v46, ptr %v47, align 1
  ret void
}
