; LLVM cannot select an extension of the low lanes of a 256-bit vector to 256 bits.
; RUN: %llc -mtriple=x86_64 -mcpu=x86-64-v4 -recombine-force -verify-machineinstrs < %s | FileCheck %s
; CHECK-LABEL: fields_are_widened:
; CHECK: vpsrlvd

define void @fields_are_widened(ptr dereferenceable(16) %p0, ptr dereferenceable(16) %p1, <8 x i32> %a2, i32 %a3, ptr %p4) {
entry:
  %v1 = load <16 x i8>, ptr %p0, align 1
  %v2 = shufflevector <16 x i8> %v1, <16 x i8> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %v3 = shufflevector <16 x i8> %v1, <16 x i8> poison, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %v4 = load <16 x i8>, ptr %p1, align 1
  %v5 = shufflevector <16 x i8> %v4, <16 x i8> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %v6 = shufflevector <16 x i8> %v4, <16 x i8> poison, <8 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15>
  %v7 = insertelement <8 x i32> poison, i32 %a3, i64 0
  %v8 = shufflevector <8 x i32> %v7, <8 x i32> poison, <8 x i32> zeroinitializer
  %v9 = call <8 x i32> @llvm.smax(<8 x i32> splat (i32 197), <8 x i32> %v8)
  %v10 = trunc <8 x i32> %v9 to <8 x i8>
  %v11 = zext <8 x i8> %v6 to <8 x i32>
  %v12 = and <8 x i32> %v11, splat (i32 31)
  %v13 = lshr <8 x i32> %v8, %v12
  %v14 = sext <8 x i8> %v6 to <8 x i32>
  %v15 = xor <8 x i32> %v14, splat (i32 2097152)
  %v16 = call <8 x i32> @llvm.uadd.sat(<8 x i32> %v15, <8 x i32> %v13)
  %v17 = trunc <8 x i32> %v16 to <8 x i8>
  %v18 = shufflevector <8 x i8> %v10, <8 x i8> %v17, <16 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11, i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %v19 = getelementptr i8, ptr %p4, i64 0
  store <16 x i8> %v18, ptr %v19, align 1
  ret void
}
