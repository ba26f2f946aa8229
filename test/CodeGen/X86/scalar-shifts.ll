; The amount of a scalar shift is a byte, so these must not be merged into one shift of a vector.
; The execution tests check the values.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=x86_64 -mcpu=x86-64-v3 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=x86_64 -mcpu=x86-64-v3 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN

define <8 x i16> @shifted_apart(ptr %in) {
; ALL-LABEL: {{^}}shifted_apart:
; ALL: movzwl (%rdi), %eax
; ALL: movzwl 2(%rdi), %ecx
; ALL: movzwl 4(%rdi), %edx
; ALL: shll $3, %edx
; ALL: movzwl 6(%rdi), %esi
; ALL: shll $4, %esi
; ALL: movzwl 8(%rdi), %r8d
; ALL: shll $5, %r8d
; ALL: movzwl 10(%rdi), %r9d
; ALL: shll $6, %r9d
; ALL: movzwl 12(%rdi), %r10d
; ALL: shll $7, %r10d
; ALL: movzwl 14(%rdi), %edi
; ALL: shll $8, %edi
; ALL: vmovd %eax, %xmm0
; ALL: vpaddd %xmm0, %xmm0, %xmm0
; ALL: vpinsrw $1, %edx, %xmm0, %xmm0
; ALL: vpinsrw $2, %r8d, %xmm0, %xmm0
; ALL: vpinsrw $3, %r10d, %xmm0, %xmm0
; ALL: vmovd %ecx, %xmm1
; ALL: vpslld $2, %xmm1, %xmm1
; ALL: vpinsrw $1, %esi, %xmm1, %xmm1
; ALL: vpinsrw $2, %r9d, %xmm1, %xmm1
; ALL: vpinsrw $3, %edi, %xmm1, %xmm1
; ALL: vpunpcklwd %xmm1, %xmm0, %xmm0
; ALL: vpaddw .LCPI0_0(%rip), %xmm0, %xmm0
; ALL: retq
  %at0 = getelementptr i16, ptr %in, i64 0
  %x0 = load i16, ptr %at0, align 1
  %shifted0 = shl i16 %x0, 1
  %at1 = getelementptr i16, ptr %in, i64 1
  %x1 = load i16, ptr %at1, align 1
  %shifted1 = shl i16 %x1, 2
  %at2 = getelementptr i16, ptr %in, i64 2
  %x2 = load i16, ptr %at2, align 1
  %shifted2 = shl i16 %x2, 3
  %at3 = getelementptr i16, ptr %in, i64 3
  %x3 = load i16, ptr %at3, align 1
  %shifted3 = shl i16 %x3, 4
  %at4 = getelementptr i16, ptr %in, i64 4
  %x4 = load i16, ptr %at4, align 1
  %shifted4 = shl i16 %x4, 5
  %at5 = getelementptr i16, ptr %in, i64 5
  %x5 = load i16, ptr %at5, align 1
  %shifted5 = shl i16 %x5, 6
  %at6 = getelementptr i16, ptr %in, i64 6
  %x6 = load i16, ptr %at6, align 1
  %shifted6 = shl i16 %x6, 7
  %at7 = getelementptr i16, ptr %in, i64 7
  %x7 = load i16, ptr %at7, align 1
  %shifted7 = shl i16 %x7, 8
  %even0 = insertelement <4 x i16> poison, i16 %shifted0, i64 0
  %even1 = insertelement <4 x i16> %even0, i16 %shifted2, i64 1
  %even2 = insertelement <4 x i16> %even1, i16 %shifted4, i64 2
  %even3 = insertelement <4 x i16> %even2, i16 %shifted6, i64 3
  %odd0 = insertelement <4 x i16> poison, i16 %shifted1, i64 0
  %odd1 = insertelement <4 x i16> %odd0, i16 %shifted3, i64 1
  %odd2 = insertelement <4 x i16> %odd1, i16 %shifted5, i64 2
  %odd3 = insertelement <4 x i16> %odd2, i16 %shifted7, i64 3
  %a = add <4 x i16> %even3, splat (i16 3)
  %b = add <4 x i16> %odd3, splat (i16 9)
  %r = shufflevector <4 x i16> %a, <4 x i16> %b, <8 x i32> <i32 0, i32 4, i32 1, i32 5, i32 2, i32 6, i32 3, i32 7>
  ret <8 x i16> %r
}
