; Whole words are loaded, and nothing past the last byte that the program reads.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=x86_64 -mcpu=x86-64-v3 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=x86_64 -mcpu=x86-64-v3 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN

define <16 x i8> @trimmed(ptr dereferenceable(31) %p) {
; DAG-STOCK-LABEL: {{^}}trimmed:
; DAG-STOCK: vpinsrw $6, 28(%rdi), %xmm0, %xmm0
; DAG-STOCK: movq 16(%rdi), %rax
; DAG-STOCK: vmovq %rax, %xmm1
; DAG-STOCK: vpinsrd $2, 24(%rdi), %xmm1, %xmm1
; DAG-STOCK: vmovdqu (%rdi), %xmm2
; DAG-STOCK: vpshufb .LCPI0_0(%rip), %xmm2, %xmm2
; DAG-STOCK: vpinsrb $8, %eax, %xmm2, %xmm2
; DAG-STOCK: movl %eax, %ecx
; DAG-STOCK: shrl $16, %ecx
; DAG-STOCK: vpinsrb $9, %ecx, %xmm2, %xmm2
; DAG-STOCK: movq %rax, %rcx
; DAG-STOCK: shrq $32, %rcx
; DAG-STOCK: vpinsrb $10, %ecx, %xmm2, %xmm2
; DAG-STOCK: shrq $48, %rax
; DAG-STOCK: vpinsrb $11, %eax, %xmm2, %xmm2
; DAG-STOCK: vpextrb $8, %xmm1, %eax
; DAG-STOCK: vpinsrb $12, %eax, %xmm2, %xmm2
; DAG-STOCK: vpextrb $10, %xmm1, %eax
; DAG-STOCK: vpinsrb $13, %eax, %xmm2, %xmm1
; DAG-STOCK: vpextrb $12, %xmm0, %eax
; DAG-STOCK: vpinsrb $14, %eax, %xmm1, %xmm0
; DAG-STOCK: vpinsrb $15, 30(%rdi), %xmm0, %xmm0
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}trimmed:
; DAG-PLUGIN: vmovdqu (%rdi), %xmm0
; DAG-PLUGIN: vmovdqu 15(%rdi), %xmm1
; DAG-PLUGIN: vpsrlw $8, %xmm1, %xmm1
; DAG-PLUGIN: vpand .LCPI0_0(%rip), %xmm0, %xmm0
; DAG-PLUGIN: vpackuswb %xmm1, %xmm0, %xmm0
; DAG-PLUGIN: retq
  %v = load <31 x i8>, ptr %p, align 1
  %r = shufflevector <31 x i8> %v, <31 x i8> poison, <16 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14, i32 16, i32 18, i32 20, i32 22, i32 24, i32 26, i32 28, i32 30>
  ret <16 x i8> %r
}
