; Lanes on their way to another vector stay in vector registers.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=x86_64 -mcpu=x86-64-v3 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=x86_64 -mcpu=x86-64-v3 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN

define <4 x i32> @splat_of_lane_arithmetic(<4 x i32> %v) {
; DAG-STOCK-LABEL: {{^}}splat_of_lane_arithmetic:
; DAG-STOCK: vextractps $1, %xmm0, %eax
; DAG-STOCK: shll $3, %eax
; DAG-STOCK: vmovd %eax, %xmm0
; DAG-STOCK: vpbroadcastd %xmm0, %xmm0
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}splat_of_lane_arithmetic:
; DAG-PLUGIN: vpshufd $85, %xmm0, %xmm0
; DAG-PLUGIN: vpslld $3, %xmm0, %xmm0
; DAG-PLUGIN: retq
  %x = extractelement <4 x i32> %v, i64 1
  %rest = shl i32 %x, 3
  %first = insertelement <4 x i32> poison, i32 %rest, i64 0
  %r = shufflevector <4 x i32> %first, <4 x i32> poison, <4 x i32> <i32 0, i32 0, i32 0, i32 0>
  ret <4 x i32> %r
}

define <4 x i32> @update_variable_lane(<4 x i32> %a, <4 x i32> %b, i32 %k) {
; DAG-STOCK-LABEL: {{^}}update_variable_lane:
; DAG-STOCK: andl $3, %edi
; DAG-STOCK: vmovaps %xmm1, -24(%rsp)
; DAG-STOCK: shll $2, %edi
; DAG-STOCK: movl -24(%rsp,%rdi), %eax
; DAG-STOCK: vmovaps %xmm0, -40(%rsp)
; DAG-STOCK: addl %eax, -40(%rsp,%rdi)
; DAG-STOCK: vmovaps -40(%rsp), %xmm0
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}update_variable_lane:
; DAG-PLUGIN: andl $3, %edi
; DAG-PLUGIN: vpaddd %xmm1, %xmm0, %xmm1
; DAG-PLUGIN: vmovd %edi, %xmm2
; DAG-PLUGIN: vpbroadcastd %xmm2, %xmm2
; DAG-PLUGIN: vpcmpeqd .LCPI1_0(%rip), %xmm2, %xmm2
; DAG-PLUGIN: vblendvps %xmm2, %xmm1, %xmm0, %xmm0
; DAG-PLUGIN: retq
  %i = and i32 %k, 3
  %x = extractelement <4 x i32> %a, i32 %i
  %y = extractelement <4 x i32> %b, i32 %i
  %sum = add i32 %x, %y
  %r = insertelement <4 x i32> %a, i32 %sum, i32 %i
  ret <4 x i32> %r
}

define <2 x i64> @rebuilt_lane_by_lane(<2 x i64> %a, <2 x i64> %b) {
; DAG-STOCK-LABEL: {{^}}rebuilt_lane_by_lane:
; DAG-STOCK: vmovq %xmm0, %rax
; DAG-STOCK: vmovq %xmm1, %rcx
; DAG-STOCK: subq %rcx, %rax
; DAG-STOCK: vpextrq $1, %xmm0, %rcx
; DAG-STOCK: vpextrq $1, %xmm1, %rdx
; DAG-STOCK: subq %rdx, %rcx
; DAG-STOCK: vmovq %rcx, %xmm0
; DAG-STOCK: vmovq %rax, %xmm1
; DAG-STOCK: vpunpcklqdq %xmm0, %xmm1, %xmm0
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}rebuilt_lane_by_lane:
; DAG-PLUGIN: vpsubq %xmm1, %xmm0, %xmm0
; DAG-PLUGIN: retq
  %a0 = extractelement <2 x i64> %a, i64 0
  %b0 = extractelement <2 x i64> %b, i64 0
  %a1 = extractelement <2 x i64> %a, i64 1
  %b1 = extractelement <2 x i64> %b, i64 1
  %d0 = sub i64 %a0, %b0
  %d1 = sub i64 %a1, %b1
  %first = insertelement <2 x i64> poison, i64 %d0, i64 0
  %r = insertelement <2 x i64> %first, i64 %d1, i64 1
  ret <2 x i64> %r
}

define <2 x i16> @rebuilt_halves(<2 x i16> %a, <2 x i16> %b) {
; DAG-STOCK-LABEL: {{^}}rebuilt_halves:
; DAG-STOCK: vmovd %xmm0, %eax
; DAG-STOCK: vmovd %xmm1, %ecx
; DAG-STOCK: subl %ecx, %eax
; DAG-STOCK: vpextrw $1, %xmm0, %ecx
; DAG-STOCK: vpextrw $1, %xmm1, %edx
; DAG-STOCK: subl %edx, %ecx
; DAG-STOCK: vmovd %eax, %xmm0
; DAG-STOCK: vpinsrw $1, %ecx, %xmm0, %xmm0
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}rebuilt_halves:
; DAG-PLUGIN: vpsubw %xmm1, %xmm0, %xmm0
; DAG-PLUGIN: retq
  %a0 = extractelement <2 x i16> %a, i64 0
  %b0 = extractelement <2 x i16> %b, i64 0
  %a1 = extractelement <2 x i16> %a, i64 1
  %b1 = extractelement <2 x i16> %b, i64 1
  %d0 = sub i16 %a0, %b0
  %d1 = sub i16 %a1, %b1
  %first = insertelement <2 x i16> poison, i16 %d0, i64 0
  %r = insertelement <2 x i16> %first, i16 %d1, i64 1
  ret <2 x i16> %r
}

define <4 x i32> @splat_of_reduction(<4 x i32> %v) {
; ALL-LABEL: {{^}}splat_of_reduction:
; ALL: vpshufd $238, %xmm0, %xmm1
; ALL: vpaddd %xmm1, %xmm0, %xmm0
; ALL: vpshufd $85, %xmm0, %xmm1
; ALL: vpaddd %xmm1, %xmm0, %xmm0
; ALL: vmovd %xmm0, %eax
; ALL: addl $2, %eax
; ALL: shrl $2, %eax
; ALL: vmovd %eax, %xmm0
; ALL: vpbroadcastd %xmm0, %xmm0
; ALL: retq
  %sum = call i32 @llvm.vector.reduce.add(<4 x i32> %v)
  %biased = add i32 %sum, 2
  %mean = lshr i32 %biased, 2
  %first = insertelement <4 x i32> poison, i32 %mean, i64 0
  %r = shufflevector <4 x i32> %first, <4 x i32> poison, <4 x i32> <i32 0, i32 0, i32 0, i32 0>
  ret <4 x i32> %r
}
