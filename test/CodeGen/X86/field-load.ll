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

define void @two_of_four_planes(ptr dereferenceable(128) %in, ptr %out) {
; DAG-STOCK-LABEL: {{^}}two_of_four_planes:
; DAG-STOCK: vmovdqu (%rdi), %ymm0
; DAG-STOCK: vmovdqu 32(%rdi), %ymm1
; DAG-STOCK: vmovdqu 64(%rdi), %ymm2
; DAG-STOCK: vmovdqu 96(%rdi), %ymm3
; DAG-STOCK: vpbroadcastd .LCPI1_3(%rip), %ymm4
; DAG-STOCK: vpshufb %ymm4, %ymm3, %ymm5
; DAG-STOCK: vpbroadcastq .LCPI1_1(%rip), %ymm6
; DAG-STOCK: vpermd %ymm5, %ymm6, %ymm5
; DAG-STOCK: vpshufb %ymm4, %ymm2, %ymm7
; DAG-STOCK: vpermd %ymm7, %ymm6, %ymm7
; DAG-STOCK: vpblendd $192, %ymm5, %ymm7, %ymm5
; DAG-STOCK: vpshufb %ymm4, %ymm0, %ymm7
; DAG-STOCK: vextracti128 $1, %ymm7, %xmm8
; DAG-STOCK: vpunpckldq %xmm8, %xmm7, %xmm7
; DAG-STOCK: vpshufb %ymm4, %ymm1, %ymm4
; DAG-STOCK: vpermd %ymm4, %ymm6, %ymm4
; DAG-STOCK: vpblendd $12, %xmm4, %xmm7, %xmm4
; DAG-STOCK: vpblendd $240, %ymm5, %ymm4, %ymm4
; DAG-STOCK: vpbroadcastd .LCPI1_4(%rip), %ymm5
; DAG-STOCK: vpshufb %ymm5, %ymm3, %ymm3
; DAG-STOCK: vpermd %ymm3, %ymm6, %ymm3
; DAG-STOCK: vpshufb %ymm5, %ymm2, %ymm2
; DAG-STOCK: vpermd %ymm2, %ymm6, %ymm2
; DAG-STOCK: vpblendd $192, %ymm3, %ymm2, %ymm2
; DAG-STOCK: vpshufb %ymm5, %ymm0, %ymm0
; DAG-STOCK: vextracti128 $1, %ymm0, %xmm3
; DAG-STOCK: vpunpckldq %xmm3, %xmm0, %xmm0
; DAG-STOCK: vpshufb %ymm5, %ymm1, %ymm1
; DAG-STOCK: vpermd %ymm1, %ymm6, %ymm1
; DAG-STOCK: vpblendd $12, %xmm1, %xmm0, %xmm0
; DAG-STOCK: vpblendd $240, %ymm2, %ymm0, %ymm0
; DAG-STOCK: vmovdqu %ymm4, (%rsi)
; DAG-STOCK: vmovdqu %ymm0, 32(%rsi)
; DAG-STOCK: vzeroupper
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}two_of_four_planes:
; DAG-PLUGIN: vmovdqu (%rdi), %ymm0
; DAG-PLUGIN: vmovdqu 32(%rdi), %ymm1
; DAG-PLUGIN: vmovdqu 64(%rdi), %ymm2
; DAG-PLUGIN: vmovdqu 96(%rdi), %ymm3
; DAG-PLUGIN: vbroadcasti128 .LCPI1_1(%rip), %ymm4
; DAG-PLUGIN: vpshufb %ymm4, %ymm3, %ymm3
; DAG-PLUGIN: vpshufb %ymm4, %ymm2, %ymm2
; DAG-PLUGIN: vpunpckldq %ymm3, %ymm2, %ymm5
; DAG-PLUGIN: vpshufb %ymm4, %ymm1, %ymm1
; DAG-PLUGIN: vpshufb %ymm4, %ymm0, %ymm0
; DAG-PLUGIN: vpunpckldq %ymm1, %ymm0, %ymm4
; DAG-PLUGIN: vperm2i128 $49, %ymm5, %ymm4, %ymm6
; DAG-PLUGIN: vinserti128 $1, %xmm5, %ymm4, %ymm4
; DAG-PLUGIN: vpunpckldq %ymm6, %ymm4, %ymm4
; DAG-PLUGIN: vpunpckhdq %ymm3, %ymm2, %ymm2
; DAG-PLUGIN: vpunpckhdq %ymm1, %ymm0, %ymm0
; DAG-PLUGIN: vperm2i128 $49, %ymm2, %ymm0, %ymm1
; DAG-PLUGIN: vinserti128 $1, %xmm2, %ymm0, %ymm0
; DAG-PLUGIN: vpunpckldq %ymm1, %ymm0, %ymm0
; DAG-PLUGIN: vmovdqu %ymm4, (%rsi)
; DAG-PLUGIN: vmovdqu %ymm0, 32(%rsi)
; DAG-PLUGIN: vzeroupper
; DAG-PLUGIN: retq
  %v = load <128 x i8>, ptr %in, align 1
  %v0 = shufflevector <128 x i8> %v, <128 x i8> poison, <32 x i32> <i32 0, i32 4, i32 8, i32 12, i32 16, i32 20, i32 24, i32 28, i32 32, i32 36, i32 40, i32 44, i32 48, i32 52, i32 56, i32 60, i32 64, i32 68, i32 72, i32 76, i32 80, i32 84, i32 88, i32 92, i32 96, i32 100, i32 104, i32 108, i32 112, i32 116, i32 120, i32 124>
  %v2 = shufflevector <128 x i8> %v, <128 x i8> poison, <32 x i32> <i32 2, i32 6, i32 10, i32 14, i32 18, i32 22, i32 26, i32 30, i32 34, i32 38, i32 42, i32 46, i32 50, i32 54, i32 58, i32 62, i32 66, i32 70, i32 74, i32 78, i32 82, i32 86, i32 90, i32 94, i32 98, i32 102, i32 106, i32 110, i32 114, i32 118, i32 122, i32 126>
  store <32 x i8> %v0, ptr %out, align 1
  %next = getelementptr i8, ptr %out, i64 32
  store <32 x i8> %v2, ptr %next, align 1
  ret void
}
