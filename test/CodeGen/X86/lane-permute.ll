; A variable lane is read without the stack.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=x86_64 -mcpu=x86-64-v3 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=x86_64 -mcpu=x86-64-v3 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN

define float @floats(<8 x float> %v, i32 %k) {
; DAG-STOCK-LABEL: {{^}}floats:
; DAG-STOCK: pushq %rbp
; DAG-STOCK: movq %rsp, %rbp
; DAG-STOCK: andq $-32, %rsp
; DAG-STOCK: subq $64, %rsp
; DAG-STOCK: andl $7, %edi
; DAG-STOCK: vmovaps %ymm0, (%rsp)
; DAG-STOCK: vmovss (%rsp,%rdi,4), %xmm0
; DAG-STOCK: movq %rbp, %rsp
; DAG-STOCK: popq %rbp
; DAG-STOCK: vzeroupper
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}floats:
; DAG-PLUGIN: vmovd %edi, %xmm1
; DAG-PLUGIN: vpermd %ymm0, %ymm1, %ymm0
; DAG-PLUGIN: vzeroupper
; DAG-PLUGIN: retq
  %i = and i32 %k, 7
  %r = extractelement <8 x float> %v, i32 %i
  ret float %r
}

define i32 @words(<8 x i32> %v, i64 %k) optsize {
; ALL-LABEL: {{^}}words:
; ALL: pushq %rbp
; ALL: movq %rsp, %rbp
; ALL: andq $-32, %rsp
; ALL: subq $64, %rsp
; ALL: andl $7, %edi
; ALL: vmovaps %ymm0, (%rsp)
; ALL: movl (%rsp,%rdi,4), %eax
; ALL: movq %rbp, %rsp
; ALL: popq %rbp
; ALL: vzeroupper
; ALL: retq
  %i = and i64 %k, 7
  %r = extractelement <8 x i32> %v, i64 %i
  ret i32 %r
}

; The mask keeps the index below 2, which the instruction alone would not.
define i32 @narrow_mask(<8 x i32> %v, i32 %k) optsize {
; ALL-LABEL: {{^}}narrow_mask:
; ALL: pushq %rbp
; ALL: movq %rsp, %rbp
; ALL: andq $-32, %rsp
; ALL: subq $64, %rsp
; ALL: andl $1, %edi
; ALL: vmovaps %ymm0, (%rsp)
; ALL: movl (%rsp,%rdi,4), %eax
; ALL: movq %rbp, %rsp
; ALL: popq %rbp
; ALL: vzeroupper
; ALL: retq
  %i = and i32 %k, 1
  %r = extractelement <8 x i32> %v, i32 %i
  ret i32 %r
}

; For an integer, the stack is faster.
define i8 @bytes(<16 x i8> %v, i32 %k) {
; ALL-LABEL: {{^}}bytes:
; ALL: andl $15, %edi
; ALL: vmovaps %xmm0, -24(%rsp)
; ALL: movzbl -24(%rsp,%rdi), %eax
; ALL: retq
  %i = and i32 %k, 15
  %r = extractelement <16 x i8> %v, i32 %i
  ret i8 %r
}
