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

define i32 @words(<4 x i32> %v, i64 %k) {
; DAG-STOCK-LABEL: {{^}}words:
; DAG-STOCK: andl $3, %edi
; DAG-STOCK: vmovaps %xmm0, -24(%rsp)
; DAG-STOCK: movl -24(%rsp,%rdi,4), %eax
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}words:
; DAG-PLUGIN: vmovd %edi, %xmm1
; DAG-PLUGIN: vpermilps %xmm1, %xmm0, %xmm0
; DAG-PLUGIN: vextractps $0, %xmm0, %eax
; DAG-PLUGIN: retq
  %i = and i64 %k, 3
  %r = extractelement <4 x i32> %v, i64 %i
  ret i32 %r
}

; The mask keeps the index below 2, which the instruction alone would not.
define i32 @narrow_mask(<4 x i32> %v, i32 %k) {
; DAG-STOCK-LABEL: {{^}}narrow_mask:
; DAG-STOCK: andl $1, %edi
; DAG-STOCK: vmovaps %xmm0, -24(%rsp)
; DAG-STOCK: movl -24(%rsp,%rdi,4), %eax
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}narrow_mask:
; DAG-PLUGIN: andl $1, %edi
; DAG-PLUGIN: vmovd %edi, %xmm1
; DAG-PLUGIN: vpermilps %xmm1, %xmm0, %xmm0
; DAG-PLUGIN: vextractps $0, %xmm0, %eax
; DAG-PLUGIN: retq
  %i = and i32 %k, 1
  %r = extractelement <4 x i32> %v, i32 %i
  ret i32 %r
}

define i8 @bytes(<16 x i8> %v, i32 %k) {
; DAG-STOCK-LABEL: {{^}}bytes:
; DAG-STOCK: andl $15, %edi
; DAG-STOCK: vmovaps %xmm0, -24(%rsp)
; DAG-STOCK: movzbl -24(%rsp,%rdi), %eax
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}bytes:
; DAG-PLUGIN: andl $15, %edi
; DAG-PLUGIN: vmovd %edi, %xmm1
; DAG-PLUGIN: vpshufb %xmm1, %xmm0, %xmm0
; DAG-PLUGIN: vmovd %xmm0, %eax
; DAG-PLUGIN: retq
  %i = and i32 %k, 15
  %r = extractelement <16 x i8> %v, i32 %i
  ret i8 %r
}
