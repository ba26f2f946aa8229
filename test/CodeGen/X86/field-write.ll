; Values go straight into the fields of their words.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=x86_64 -mcpu=x86-64-v3 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=x86_64 -mcpu=x86-64-v3 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN

define <8 x i16> @truncated_pairs(<4 x i32> %a, <4 x i32> %b) {
; DAG-STOCK-LABEL: {{^}}truncated_pairs:
; DAG-STOCK: vmovdqa .LCPI0_0(%rip), %xmm2
; DAG-STOCK: vpshufb %xmm2, %xmm1, %xmm1
; DAG-STOCK: vpshufb %xmm2, %xmm0, %xmm0
; DAG-STOCK: vpunpcklwd %xmm1, %xmm0, %xmm0
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}truncated_pairs:
; DAG-PLUGIN: vpslld $16, %xmm1, %xmm1
; DAG-PLUGIN: vpblendw $170, %xmm1, %xmm0, %xmm0
; DAG-PLUGIN: retq
  %x = trunc <4 x i32> %a to <4 x i16>
  %y = trunc <4 x i32> %b to <4 x i16>
  %r = shufflevector <4 x i16> %x, <4 x i16> %y, <8 x i32> <i32 0, i32 4, i32 1, i32 5, i32 2, i32 6, i32 3, i32 7>
  ret <8 x i16> %r
}

define <16 x i8> @pixels_with_constant_alpha(<4 x i32> %red, <4 x i32> %green, <4 x i32> %blue) {
; DAG-STOCK-LABEL: {{^}}pixels_with_constant_alpha:
; DAG-STOCK: vmovd .LCPI1_2(%rip), %xmm3
; DAG-STOCK: vpshufb %xmm3, %xmm1, %xmm1
; DAG-STOCK: vpshufb %xmm3, %xmm0, %xmm0
; DAG-STOCK: vpshufb %xmm3, %xmm2, %xmm2
; DAG-STOCK: movl $255, %eax
; DAG-STOCK: vpinsrb $4, %eax, %xmm2, %xmm2
; DAG-STOCK: vpinsrb $5, %eax, %xmm2, %xmm2
; DAG-STOCK: vpinsrb $6, %eax, %xmm2, %xmm2
; DAG-STOCK: vpinsrb $7, %eax, %xmm2, %xmm2
; DAG-STOCK: vpunpckldq %xmm1, %xmm0, %xmm0
; DAG-STOCK: vpunpcklbw %xmm2, %xmm0, %xmm0
; DAG-STOCK: vpshufb .LCPI1_1(%rip), %xmm0, %xmm0
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}pixels_with_constant_alpha:
; DAG-PLUGIN: vpslld $16, %xmm2, %xmm2
; DAG-PLUGIN: vpbroadcastd .LCPI1_0(%rip), %xmm3
; DAG-PLUGIN: vpor %xmm3, %xmm2, %xmm2
; DAG-PLUGIN: vpslld $8, %xmm1, %xmm1
; DAG-PLUGIN: vpand .LCPI1_1(%rip), %xmm0, %xmm0
; DAG-PLUGIN: vpor %xmm1, %xmm0, %xmm0
; DAG-PLUGIN: vpblendw $170, %xmm2, %xmm0, %xmm0
; DAG-PLUGIN: retq
  %r = trunc <4 x i32> %red to <4 x i8>
  %g = trunc <4 x i32> %green to <4 x i8>
  %b = trunc <4 x i32> %blue to <4 x i8>
  %rg = shufflevector <4 x i8> %r, <4 x i8> %g, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %ba = shufflevector <4 x i8> %b, <4 x i8> splat (i8 -1), <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %pixels = shufflevector <8 x i8> %rg, <8 x i8> %ba, <16 x i32> <i32 0, i32 4, i32 8, i32 12, i32 1, i32 5, i32 9, i32 13, i32 2, i32 6, i32 10, i32 14, i32 3, i32 7, i32 11, i32 15>
  ret <16 x i8> %pixels
}

define <8 x i16> @zero_and_passed_through(<8 x i16> %v) {
; ALL-LABEL: {{^}}zero_and_passed_through:
; ALL: vpslld $16, %xmm0, %xmm0
; ALL: retq
  %r = shufflevector <8 x i16> %v, <8 x i16> zeroinitializer, <8 x i32> <i32 8, i32 0, i32 8, i32 2, i32 8, i32 4, i32 8, i32 6>
  ret <8 x i16> %r
}

define <16 x i16> @hoisted_above_arithmetic(<8 x i32> %a, <8 x i32> %b) {
; DAG-STOCK-LABEL: {{^}}hoisted_above_arithmetic:
; DAG-STOCK: vpunpckhdq %ymm1, %ymm0, %ymm2
; DAG-STOCK: vpunpckldq %ymm1, %ymm0, %ymm0
; DAG-STOCK: vperm2i128 $49, %ymm2, %ymm0, %ymm1
; DAG-STOCK: vperm2i128 $32, %ymm2, %ymm0, %ymm0
; DAG-STOCK: vpsrld $1, %ymm0, %ymm0
; DAG-STOCK: vpsrld $1, %ymm1, %ymm1
; DAG-STOCK: vpxor %xmm2, %xmm2, %xmm2
; DAG-STOCK: vpblendw $170, %ymm2, %ymm1, %ymm1
; DAG-STOCK: vpblendw $170, %ymm2, %ymm0, %ymm0
; DAG-STOCK: vpackusdw %ymm1, %ymm0, %ymm0
; DAG-STOCK: vpermq $216, %ymm0, %ymm0
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}hoisted_above_arithmetic:
; DAG-PLUGIN: vpslld $15, %ymm1, %ymm1
; DAG-PLUGIN: vpsrld $1, %ymm0, %ymm0
; DAG-PLUGIN: vpblendw $170, %ymm1, %ymm0, %ymm0
; DAG-PLUGIN: retq
  %mixed = shufflevector <8 x i32> %a, <8 x i32> %b, <16 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11, i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %halved = ashr <16 x i32> %mixed, splat (i32 1)
  %r = trunc <16 x i32> %halved to <16 x i16>
  ret <16 x i16> %r
}

define i32 @bytes_from_halves(<2 x i16> %a, <2 x i16> %b) {
; ALL-LABEL: {{^}}bytes_from_halves:
; ALL: vpunpcklbw %xmm1, %xmm0, %xmm0
; ALL: vpshuflw $232, %xmm0, %xmm0
; ALL: vmovd %xmm0, %eax
; ALL: retq
  %x = trunc <2 x i16> %a to <2 x i8>
  %y = trunc <2 x i16> %b to <2 x i8>
  %bytes = shufflevector <2 x i8> %x, <2 x i8> %y, <4 x i32> <i32 0, i32 2, i32 1, i32 3>
  %r = bitcast <4 x i8> %bytes to i32
  ret i32 %r
}

; X86, AArch64: with nothing to truncate, an unpack is best.
define <16 x i8> @unpaid_plain_interleave(<8 x i8> %a, <8 x i8> %b) {
; ALL-LABEL: {{^}}unpaid_plain_interleave:
; ALL: vpunpcklbw %xmm1, %xmm0, %xmm0
; ALL: retq
  %r = shufflevector <8 x i8> %a, <8 x i8> %b, <16 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11, i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  ret <16 x i8> %r
}

define <16 x i16> @clamped_sides(<8 x i32> noundef %l, <8 x i32> noundef %r) {
; DAG-STOCK-LABEL: {{^}}clamped_sides:
; DAG-STOCK: vextracti128 $1, %ymm0, %xmm2
; DAG-STOCK: vpackssdw %xmm2, %xmm0, %xmm0
; DAG-STOCK: vextracti128 $1, %ymm1, %xmm2
; DAG-STOCK: vpackssdw %xmm2, %xmm1, %xmm1
; DAG-STOCK: vpunpckhwd %xmm1, %xmm0, %xmm2
; DAG-STOCK: vpunpcklwd %xmm1, %xmm0, %xmm0
; DAG-STOCK: vinserti128 $1, %xmm2, %ymm0, %ymm0
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}clamped_sides:
; DAG-PLUGIN: vpackssdw %ymm1, %ymm0, %ymm0
; DAG-PLUGIN: vpshufb .LCPI6_0(%rip), %ymm0, %ymm0
; DAG-PLUGIN: retq
  %l.raised = call <8 x i32> @llvm.smax(<8 x i32> %l, <8 x i32> splat (i32 -32768))
  %l.clamped = call <8 x i32> @llvm.smin(<8 x i32> %l.raised, <8 x i32> splat (i32 32767))
  %l.narrow = trunc <8 x i32> %l.clamped to <8 x i16>
  %r.raised = call <8 x i32> @llvm.smax(<8 x i32> %r, <8 x i32> splat (i32 -32768))
  %r.clamped = call <8 x i32> @llvm.smin(<8 x i32> %r.raised, <8 x i32> splat (i32 32767))
  %r.narrow = trunc <8 x i32> %r.clamped to <8 x i16>
  %frames = shufflevector <8 x i16> %l.narrow, <8 x i16> %r.narrow, <16 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11, i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  ret <16 x i16> %frames
}

define <32 x i8> @three_bytes_to_four(ptr dereferenceable(24) %p) {
; DAG-STOCK-LABEL: {{^}}three_bytes_to_four:
; DAG-STOCK: movq 16(%rdi), %rax
; DAG-STOCK: vmovdqu (%rdi), %xmm0
; DAG-STOCK: movl %eax, %edx
; DAG-STOCK: shrl $8, %edx
; DAG-STOCK: vpshufb .LCPI7_0(%rip), %xmm0, %xmm1
; DAG-STOCK: movl $255, %ecx
; DAG-STOCK: vpinsrb $3, %ecx, %xmm1, %xmm1
; DAG-STOCK: vpinsrb $4, %edx, %xmm1, %xmm1
; DAG-STOCK: vpextrb $15, %xmm0, %edx
; DAG-STOCK: vpinsrb $5, %eax, %xmm1, %xmm1
; DAG-STOCK: vpinsrb $6, %edx, %xmm1, %xmm1
; DAG-STOCK: movq %rax, %rdx
; DAG-STOCK: shrq $32, %rdx
; DAG-STOCK: vpinsrb $7, %ecx, %xmm1, %xmm1
; DAG-STOCK: vpinsrb $8, %edx, %xmm1, %xmm1
; DAG-STOCK: movl %eax, %edx
; DAG-STOCK: shrl $24, %edx
; DAG-STOCK: vpinsrb $9, %edx, %xmm1, %xmm1
; DAG-STOCK: movl %eax, %edx
; DAG-STOCK: shrl $16, %edx
; DAG-STOCK: vpinsrb $10, %edx, %xmm1, %xmm1
; DAG-STOCK: movq %rax, %rdx
; DAG-STOCK: shrq $56, %rdx
; DAG-STOCK: vpinsrb $11, %ecx, %xmm1, %xmm1
; DAG-STOCK: vpinsrb $12, %edx, %xmm1, %xmm1
; DAG-STOCK: movq %rax, %rdx
; DAG-STOCK: shrq $48, %rdx
; DAG-STOCK: vpinsrb $13, %edx, %xmm1, %xmm1
; DAG-STOCK: shrq $40, %rax
; DAG-STOCK: vpinsrb $14, %eax, %xmm1, %xmm1
; DAG-STOCK: vpextrb $5, %xmm0, %eax
; DAG-STOCK: vpshufb .LCPI7_1(%rip), %xmm0, %xmm2
; DAG-STOCK: vpinsrb $3, %ecx, %xmm2, %xmm2
; DAG-STOCK: vpinsrb $4, %eax, %xmm2, %xmm2
; DAG-STOCK: vpextrb $4, %xmm0, %eax
; DAG-STOCK: vpinsrb $5, %eax, %xmm2, %xmm2
; DAG-STOCK: vpextrb $3, %xmm0, %eax
; DAG-STOCK: vpinsrb $6, %eax, %xmm2, %xmm2
; DAG-STOCK: vpextrb $8, %xmm0, %eax
; DAG-STOCK: vpinsrb $7, %ecx, %xmm2, %xmm2
; DAG-STOCK: vpinsrb $8, %eax, %xmm2, %xmm2
; DAG-STOCK: vpextrb $7, %xmm0, %eax
; DAG-STOCK: vpinsrb $9, %eax, %xmm2, %xmm2
; DAG-STOCK: vpextrb $6, %xmm0, %eax
; DAG-STOCK: vpinsrb $10, %eax, %xmm2, %xmm2
; DAG-STOCK: vpextrb $11, %xmm0, %eax
; DAG-STOCK: vpinsrb $11, %ecx, %xmm2, %xmm2
; DAG-STOCK: vpinsrb $12, %eax, %xmm2, %xmm2
; DAG-STOCK: vpextrb $10, %xmm0, %eax
; DAG-STOCK: vpinsrb $13, %eax, %xmm2, %xmm2
; DAG-STOCK: vpextrb $9, %xmm0, %eax
; DAG-STOCK: vpinsrb $14, %eax, %xmm2, %xmm0
; DAG-STOCK: vpinsrb $15, %ecx, %xmm1, %xmm1
; DAG-STOCK: vpinsrb $15, %ecx, %xmm0, %xmm0
; DAG-STOCK: vinserti128 $1, %xmm1, %ymm0, %ymm0
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}three_bytes_to_four:
; DAG-PLUGIN: vmovdqu (%rdi), %xmm0
; DAG-PLUGIN: vinserti128 $1, 8(%rdi), %ymm0, %ymm0
; DAG-PLUGIN: vpshufb .LCPI7_0(%rip), %ymm0, %ymm0
; DAG-PLUGIN: vpor .LCPI7_1(%rip), %ymm0, %ymm0
; DAG-PLUGIN: retq
  %v = load <24 x i8>, ptr %p, align 1
  %v0 = shufflevector <24 x i8> %v, <24 x i8> poison, <8 x i32> <i32 0, i32 3, i32 6, i32 9, i32 12, i32 15, i32 18, i32 21>
  %v1 = shufflevector <24 x i8> %v, <24 x i8> poison, <8 x i32> <i32 1, i32 4, i32 7, i32 10, i32 13, i32 16, i32 19, i32 22>
  %v2 = shufflevector <24 x i8> %v, <24 x i8> poison, <8 x i32> <i32 2, i32 5, i32 8, i32 11, i32 14, i32 17, i32 20, i32 23>
  %low = shufflevector <8 x i8> %v2, <8 x i8> %v1, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %high = shufflevector <8 x i8> %v0, <8 x i8> splat (i8 -1), <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %r = shufflevector <16 x i8> %low, <16 x i8> %high, <32 x i32> <i32 0, i32 8, i32 16, i32 24, i32 1, i32 9, i32 17, i32 25, i32 2, i32 10, i32 18, i32 26, i32 3, i32 11, i32 19, i32 27, i32 4, i32 12, i32 20, i32 28, i32 5, i32 13, i32 21, i32 29, i32 6, i32 14, i32 22, i32 30, i32 7, i32 15, i32 23, i32 31>
  ret <32 x i8> %r
}
