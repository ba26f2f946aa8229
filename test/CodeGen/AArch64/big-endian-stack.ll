; On aarch64_be, LLVM cannot select some vector operations on an argument from the stack.
; RUN: %llc -mtriple=aarch64_be -mcpu=neoverse-n1 -recombine-force < %s > %t
; RUN: llc -mtriple=aarch64_be -mcpu=neoverse-n1 < %s | diff - %t

define double @lanes_from_the_stack(<3 x i64> %a0, <3 x i64> %a1, <3 x i64> %a2, <3 x i32> %a3, i64 %a4, i32 %a5) {
entry:
  %v1 = extractelement <3 x i64> %a0, i64 1
  %v2 = urem i32 %a5, 3
  %v3 = extractelement <3 x i64> %a2, i32 %v2
  %v4 = call i64 @llvm.vector.reduce.add(<3 x i64> %a2)
  %v5 = extractelement <3 x i64> %a2, i64 1
  %v6 = sitofp i64 %v5 to double
  %v7 = extractelement <3 x i32> %a3, i64 1
  %v8 = sitofp i32 %v7 to double
  %v9 = fmul double %v6, %v8
  %v10 = extractelement <3 x i64> %a2, i64 1
  %v11 = trunc i64 %v10 to i16
  %v12 = sitofp i16 %v11 to double
  %v13 = fsub double %v9, %v12
  %v14 = extractelement <3 x i32> %a3, i64 1
  %v15 = sext i32 %v14 to i64
  %v16 = trunc i64 %v15 to i16
  %v17 = uitofp i16 %v16 to double
  %v18 = call double @llvm.maximum(double %v13, double %v17)
  ret double %v18
}
