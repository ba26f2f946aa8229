; Three fields are packed as four and closed up, or never separated.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=x86_64 -mcpu=x86-64 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=x86_64 -mcpu=x86-64 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN

define void @bytes(<16 x i32> noundef %a0, <16 x i32> noundef %a1, <16 x i32> noundef %a2, ptr %out) {
; DAG-STOCK-LABEL: {{^}}bytes:
; DAG-STOCK: movdqa .LCPI0_0(%rip), %xmm8
; DAG-STOCK: pand %xmm8, %xmm3
; DAG-STOCK: pand %xmm8, %xmm2
; DAG-STOCK: packuswb %xmm3, %xmm2
; DAG-STOCK: pand %xmm8, %xmm1
; DAG-STOCK: pand %xmm8, %xmm0
; DAG-STOCK: packuswb %xmm1, %xmm0
; DAG-STOCK: movdqa %xmm0, %xmm3
; DAG-STOCK: packuswb %xmm2, %xmm3
; DAG-STOCK: pand %xmm8, %xmm7
; DAG-STOCK: pand %xmm8, %xmm6
; DAG-STOCK: packuswb %xmm7, %xmm6
; DAG-STOCK: pand %xmm8, %xmm5
; DAG-STOCK: pand %xmm8, %xmm4
; DAG-STOCK: packuswb %xmm5, %xmm4
; DAG-STOCK: packuswb %xmm6, %xmm4
; DAG-STOCK: movdqa 56(%rsp), %xmm5
; DAG-STOCK: pand %xmm8, %xmm5
; DAG-STOCK: movdqa 40(%rsp), %xmm1
; DAG-STOCK: pand %xmm8, %xmm1
; DAG-STOCK: packuswb %xmm5, %xmm1
; DAG-STOCK: movdqa 24(%rsp), %xmm5
; DAG-STOCK: pand %xmm8, %xmm5
; DAG-STOCK: pand 8(%rsp), %xmm8
; DAG-STOCK: packuswb %xmm5, %xmm8
; DAG-STOCK: movdqa %xmm8, %xmm5
; DAG-STOCK: packuswb %xmm1, %xmm5
; DAG-STOCK: pshuflw $255, %xmm3, %xmm3
; DAG-STOCK: pshufhw $96, %xmm3, %xmm6
; DAG-STOCK: movdqa .LCPI0_1(%rip), %xmm3
; DAG-STOCK: movdqa %xmm3, %xmm7
; DAG-STOCK: pandn %xmm6, %xmm7
; DAG-STOCK: pshufd $230, %xmm4, %xmm6
; DAG-STOCK: punpcklbw %xmm6, %xmm6
; DAG-STOCK: pshufd $78, %xmm6, %xmm6
; DAG-STOCK: pshuflw $233, %xmm6, %xmm6
; DAG-STOCK: pshufhw $148, %xmm6, %xmm6
; DAG-STOCK: pand %xmm3, %xmm6
; DAG-STOCK: por %xmm7, %xmm6
; DAG-STOCK: movdqa .LCPI0_2(%rip), %xmm7
; DAG-STOCK: pand %xmm7, %xmm6
; DAG-STOCK: pshuflw $246, %xmm5, %xmm5
; DAG-STOCK: pshufhw $0, %xmm5, %xmm9
; DAG-STOCK: movdqa %xmm7, %xmm5
; DAG-STOCK: pandn %xmm9, %xmm5
; DAG-STOCK: por %xmm6, %xmm5
; DAG-STOCK: movdqa %xmm4, %xmm6
; DAG-STOCK: punpcklbw %xmm4, %xmm6
; DAG-STOCK: pshufd $148, %xmm6, %xmm6
; DAG-STOCK: pshuflw $148, %xmm6, %xmm6
; DAG-STOCK: packuswb %xmm0, %xmm0
; DAG-STOCK: pshuflw $96, %xmm0, %xmm0
; DAG-STOCK: pshufhw $165, %xmm0, %xmm0
; DAG-STOCK: pand %xmm7, %xmm0
; DAG-STOCK: pandn %xmm6, %xmm7
; DAG-STOCK: por %xmm0, %xmm7
; DAG-STOCK: pand %xmm3, %xmm7
; DAG-STOCK: packuswb %xmm8, %xmm8
; DAG-STOCK: pshuflw $0, %xmm8, %xmm0
; DAG-STOCK: pshufhw $165, %xmm0, %xmm0
; DAG-STOCK: movdqa %xmm3, %xmm6
; DAG-STOCK: pandn %xmm0, %xmm6
; DAG-STOCK: por %xmm7, %xmm6
; DAG-STOCK: punpckhbw %xmm4, %xmm4
; DAG-STOCK: pshufd $233, %xmm4, %xmm0
; DAG-STOCK: pshufhw $233, %xmm0, %xmm0
; DAG-STOCK: packuswb %xmm2, %xmm2
; DAG-STOCK: pshuflw $165, %xmm2, %xmm2
; DAG-STOCK: pshufhw $255, %xmm2, %xmm2
; DAG-STOCK: pand %xmm3, %xmm2
; DAG-STOCK: pandn %xmm0, %xmm3
; DAG-STOCK: por %xmm2, %xmm3
; DAG-STOCK: movdqa .LCPI0_3(%rip), %xmm0
; DAG-STOCK: pand %xmm0, %xmm3
; DAG-STOCK: packuswb %xmm1, %xmm1
; DAG-STOCK: pshuflw $165, %xmm1, %xmm1
; DAG-STOCK: pshufhw $246, %xmm1, %xmm1
; DAG-STOCK: pandn %xmm1, %xmm0
; DAG-STOCK: por %xmm3, %xmm0
; DAG-STOCK: movdqu %xmm0, 32(%rdi)
; DAG-STOCK: movdqu %xmm6, (%rdi)
; DAG-STOCK: movdqu %xmm5, 16(%rdi)
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}bytes:
; DAG-PLUGIN: movdqa .LCPI0_0(%rip), %xmm8
; DAG-PLUGIN: pand %xmm8, %xmm1
; DAG-PLUGIN: pslld $8, %xmm5
; DAG-PLUGIN: por %xmm1, %xmm5
; DAG-PLUGIN: movdqa .LCPI0_1(%rip), %xmm9
; DAG-PLUGIN: pand %xmm9, %xmm5
; DAG-PLUGIN: movdqa 24(%rsp), %xmm1
; DAG-PLUGIN: pand %xmm8, %xmm1
; DAG-PLUGIN: pslld $16, %xmm1
; DAG-PLUGIN: por %xmm5, %xmm1
; DAG-PLUGIN: movdqa .LCPI0_2(%rip), %xmm5
; DAG-PLUGIN: movdqa %xmm1, %xmm10
; DAG-PLUGIN: pand %xmm5, %xmm10
; DAG-PLUGIN: psrlq $8, %xmm1
; DAG-PLUGIN: movdqa %xmm5, %xmm11
; DAG-PLUGIN: pandn %xmm1, %xmm11
; DAG-PLUGIN: por %xmm10, %xmm11
; DAG-PLUGIN: pshufd $108, %xmm11, %xmm1
; DAG-PLUGIN: pshufhw $36, %xmm1, %xmm1
; DAG-PLUGIN: pand %xmm8, %xmm0
; DAG-PLUGIN: pslld $8, %xmm4
; DAG-PLUGIN: por %xmm0, %xmm4
; DAG-PLUGIN: pand %xmm9, %xmm4
; DAG-PLUGIN: movdqa 8(%rsp), %xmm0
; DAG-PLUGIN: pand %xmm8, %xmm0
; DAG-PLUGIN: pslld $16, %xmm0
; DAG-PLUGIN: por %xmm4, %xmm0
; DAG-PLUGIN: movdqa %xmm0, %xmm4
; DAG-PLUGIN: pand %xmm5, %xmm4
; DAG-PLUGIN: psrlq $8, %xmm0
; DAG-PLUGIN: movdqa %xmm5, %xmm10
; DAG-PLUGIN: pandn %xmm0, %xmm10
; DAG-PLUGIN: por %xmm4, %xmm10
; DAG-PLUGIN: pshufd $108, %xmm10, %xmm0
; DAG-PLUGIN: pshufhw $36, %xmm0, %xmm0
; DAG-PLUGIN: pshufd $108, %xmm0, %xmm4
; DAG-PLUGIN: pshufhw $233, %xmm4, %xmm4
; DAG-PLUGIN: movsd %xmm1, %xmm4
; DAG-PLUGIN: shufps $44, %xmm4, %xmm0
; DAG-PLUGIN: pand %xmm8, %xmm3
; DAG-PLUGIN: pslld $8, %xmm7
; DAG-PLUGIN: por %xmm3, %xmm7
; DAG-PLUGIN: pand %xmm9, %xmm7
; DAG-PLUGIN: movdqa 56(%rsp), %xmm3
; DAG-PLUGIN: pand %xmm8, %xmm3
; DAG-PLUGIN: pslld $16, %xmm3
; DAG-PLUGIN: por %xmm7, %xmm3
; DAG-PLUGIN: movdqa %xmm3, %xmm4
; DAG-PLUGIN: pand %xmm5, %xmm4
; DAG-PLUGIN: psrlq $8, %xmm3
; DAG-PLUGIN: movdqa %xmm5, %xmm7
; DAG-PLUGIN: pandn %xmm3, %xmm7
; DAG-PLUGIN: por %xmm4, %xmm7
; DAG-PLUGIN: pshufd $108, %xmm7, %xmm3
; DAG-PLUGIN: pshufhw $36, %xmm3, %xmm3
; DAG-PLUGIN: pand %xmm8, %xmm2
; DAG-PLUGIN: pslld $8, %xmm6
; DAG-PLUGIN: por %xmm2, %xmm6
; DAG-PLUGIN: pand %xmm9, %xmm6
; DAG-PLUGIN: pand 40(%rsp), %xmm8
; DAG-PLUGIN: pslld $16, %xmm8
; DAG-PLUGIN: por %xmm6, %xmm8
; DAG-PLUGIN: movdqa %xmm8, %xmm2
; DAG-PLUGIN: pand %xmm5, %xmm2
; DAG-PLUGIN: psrlq $8, %xmm8
; DAG-PLUGIN: pandn %xmm8, %xmm5
; DAG-PLUGIN: por %xmm2, %xmm5
; DAG-PLUGIN: pshufd $108, %xmm5, %xmm2
; DAG-PLUGIN: pshufhw $36, %xmm2, %xmm2
; DAG-PLUGIN: pshufd $108, %xmm2, %xmm2
; DAG-PLUGIN: pshufhw $233, %xmm2, %xmm2
; DAG-PLUGIN: pshufd $108, %xmm1, %xmm1
; DAG-PLUGIN: pshufhw $233, %xmm1, %xmm1
; DAG-PLUGIN: shufps $73, %xmm2, %xmm1
; DAG-PLUGIN: shufps $78, %xmm3, %xmm2
; DAG-PLUGIN: pshufd $108, %xmm3, %xmm3
; DAG-PLUGIN: pshufhw $233, %xmm3, %xmm3
; DAG-PLUGIN: shufps $152, %xmm3, %xmm2
; DAG-PLUGIN: movups %xmm1, 16(%rdi)
; DAG-PLUGIN: movups %xmm2, 32(%rdi)
; DAG-PLUGIN: movups %xmm0, (%rdi)
; DAG-PLUGIN: retq
  %t0 = trunc <16 x i32> %a0 to <16 x i8>
  %t1 = trunc <16 x i32> %a1 to <16 x i8>
  %t2 = trunc <16 x i32> %a2 to <16 x i8>
  %joined1 = shufflevector <16 x i8> %t0, <16 x i8> %t1, <32 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %joined2 = shufflevector <16 x i8> %t2, <16 x i8> poison, <32 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %r = shufflevector <32 x i8> %joined1, <32 x i8> %joined2, <48 x i32> <i32 0, i32 16, i32 32, i32 1, i32 17, i32 33, i32 2, i32 18, i32 34, i32 3, i32 19, i32 35, i32 4, i32 20, i32 36, i32 5, i32 21, i32 37, i32 6, i32 22, i32 38, i32 7, i32 23, i32 39, i32 8, i32 24, i32 40, i32 9, i32 25, i32 41, i32 10, i32 26, i32 42, i32 11, i32 27, i32 43, i32 12, i32 28, i32 44, i32 13, i32 29, i32 45, i32 14, i32 30, i32 46, i32 15, i32 31, i32 47>
  store <48 x i8> %r, ptr %out, align 1
  ret void
}

define void @six_bytes(<8 x i32> noundef %a0, <8 x i32> noundef %a1, <8 x i32> noundef %a2, <8 x i32> noundef %a3, <8 x i32> noundef %a4, <8 x i32> noundef %a5, ptr %out) {
; ALL-LABEL: {{^}}six_bytes:
; ALL: movdqa .LCPI1_0(%rip), %xmm8
; ALL: pand %xmm8, %xmm1
; ALL: pand %xmm8, %xmm0
; ALL: packuswb %xmm1, %xmm0
; ALL: packuswb %xmm0, %xmm0
; ALL: pand %xmm8, %xmm3
; ALL: pand %xmm8, %xmm2
; ALL: packuswb %xmm3, %xmm2
; ALL: packuswb %xmm2, %xmm2
; ALL: punpcklbw %xmm2, %xmm0
; ALL: pand %xmm8, %xmm5
; ALL: pand %xmm8, %xmm4
; ALL: packuswb %xmm5, %xmm4
; ALL: packuswb %xmm4, %xmm4
; ALL: pand %xmm8, %xmm7
; ALL: pand %xmm8, %xmm6
; ALL: packuswb %xmm7, %xmm6
; ALL: packuswb %xmm6, %xmm6
; ALL: punpcklbw %xmm6, %xmm4
; ALL: movdqa 24(%rsp), %xmm2
; ALL: pand %xmm8, %xmm2
; ALL: movdqa 8(%rsp), %xmm1
; ALL: pand %xmm8, %xmm1
; ALL: packuswb %xmm2, %xmm1
; ALL: movdqa 56(%rsp), %xmm2
; ALL: pand %xmm8, %xmm2
; ALL: pand 40(%rsp), %xmm8
; ALL: packuswb %xmm2, %xmm8
; ALL: packuswb %xmm8, %xmm1
; ALL: pxor %xmm2, %xmm2
; ALL: movdqa %xmm1, %xmm3
; ALL: punpckhbw %xmm2, %xmm3
; ALL: punpcklbw %xmm2, %xmm1
; ALL: movdqa %xmm1, %xmm2
; ALL: punpckhwd %xmm3, %xmm2
; ALL: punpcklwd %xmm3, %xmm1
; ALL: movdqa %xmm1, %xmm3
; ALL: packuswb %xmm2, %xmm3
; ALL: pshufd $165, %xmm3, %xmm6
; ALL: movdqa .LCPI1_1(%rip), %xmm3
; ALL: pshufd $165, %xmm0, %xmm7
; ALL: movdqa .LCPI1_2(%rip), %xmm5
; ALL: pand %xmm5, %xmm7
; ALL: pshuflw $255, %xmm4, %xmm8
; ALL: pshufhw $0, %xmm8, %xmm8
; ALL: movdqa %xmm5, %xmm9
; ALL: pandn %xmm8, %xmm9
; ALL: por %xmm7, %xmm9
; ALL: pand %xmm3, %xmm9
; ALL: pandn %xmm6, %xmm3
; ALL: por %xmm9, %xmm3
; ALL: pshufd $80, %xmm0, %xmm7
; ALL: movdqa .LCPI1_3(%rip), %xmm6
; ALL: pand %xmm6, %xmm7
; ALL: pshuflw $161, %xmm4, %xmm8
; ALL: pshufd $68, %xmm8, %xmm8
; ALL: movdqa %xmm6, %xmm9
; ALL: pandn %xmm8, %xmm9
; ALL: por %xmm7, %xmm9
; ALL: pand %xmm5, %xmm9
; ALL: packuswb %xmm1, %xmm1
; ALL: pshufd $224, %xmm1, %xmm1
; ALL: movdqa %xmm5, %xmm7
; ALL: pandn %xmm1, %xmm7
; ALL: por %xmm9, %xmm7
; ALL: pshufd $255, %xmm0, %xmm0
; ALL: pshufhw $249, %xmm4, %xmm1
; ALL: pshufd $234, %xmm1, %xmm1
; ALL: pand %xmm5, %xmm1
; ALL: pandn %xmm0, %xmm5
; ALL: por %xmm1, %xmm5
; ALL: pand %xmm6, %xmm5
; ALL: packuswb %xmm2, %xmm2
; ALL: pshufd $244, %xmm2, %xmm0
; ALL: pandn %xmm0, %xmm6
; ALL: por %xmm5, %xmm6
; ALL: movdqu %xmm6, 32(%rdi)
; ALL: movdqu %xmm3, 16(%rdi)
; ALL: movdqu %xmm7, (%rdi)
; ALL: retq
  %t0 = trunc <8 x i32> %a0 to <8 x i8>
  %t1 = trunc <8 x i32> %a1 to <8 x i8>
  %t2 = trunc <8 x i32> %a2 to <8 x i8>
  %t3 = trunc <8 x i32> %a3 to <8 x i8>
  %t4 = trunc <8 x i32> %a4 to <8 x i8>
  %t5 = trunc <8 x i32> %a5 to <8 x i8>
  %joined1 = shufflevector <8 x i8> %t0, <8 x i8> %t1, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %joined2 = shufflevector <8 x i8> %t2, <8 x i8> %t3, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %joined3 = shufflevector <8 x i8> %t4, <8 x i8> %t5, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %joined4 = shufflevector <16 x i8> %joined1, <16 x i8> %joined2, <32 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %joined5 = shufflevector <16 x i8> %joined3, <16 x i8> poison, <32 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %r = shufflevector <32 x i8> %joined4, <32 x i8> %joined5, <48 x i32> <i32 0, i32 8, i32 16, i32 24, i32 32, i32 40, i32 1, i32 9, i32 17, i32 25, i32 33, i32 41, i32 2, i32 10, i32 18, i32 26, i32 34, i32 42, i32 3, i32 11, i32 19, i32 27, i32 35, i32 43, i32 4, i32 12, i32 20, i32 28, i32 36, i32 44, i32 5, i32 13, i32 21, i32 29, i32 37, i32 45, i32 6, i32 14, i32 22, i32 30, i32 38, i32 46, i32 7, i32 15, i32 23, i32 31, i32 39, i32 47>
  store <48 x i8> %r, ptr %out, align 1
  ret void
}

define void @halves(<8 x i32> noundef %a0, <8 x i32> noundef %a1, <8 x i32> noundef %a2, ptr %out) {
; ALL-LABEL: {{^}}halves:
; ALL: pslld $16, %xmm1
; ALL: psrad $16, %xmm1
; ALL: pslld $16, %xmm0
; ALL: psrad $16, %xmm0
; ALL: packssdw %xmm1, %xmm0
; ALL: movaps %xmm2, %xmm1
; ALL: shufps $78, %xmm3, %xmm2
; ALL: pslld $16, %xmm3
; ALL: psrad $16, %xmm3
; ALL: pslld $16, %xmm1
; ALL: psrad $16, %xmm1
; ALL: packssdw %xmm3, %xmm1
; ALL: pslld $16, %xmm5
; ALL: psrad $16, %xmm5
; ALL: pslld $16, %xmm4
; ALL: psrad $16, %xmm4
; ALL: packssdw %xmm5, %xmm4
; ALL: movdqa %xmm0, %xmm3
; ALL: punpcklwd %xmm1, %xmm3
; ALL: pshufd $100, %xmm3, %xmm3
; ALL: pshuflw $164, %xmm3, %xmm3
; ALL: pshufhw $71, %xmm3, %xmm5
; ALL: movdqa .LCPI2_0(%rip), %xmm6
; ALL: pand %xmm6, %xmm5
; ALL: pshufd $0, %xmm4, %xmm7
; ALL: movdqa %xmm6, %xmm3
; ALL: pandn %xmm7, %xmm3
; ALL: por %xmm5, %xmm3
; ALL: pshufhw $0, %xmm2, %xmm2
; ALL: pshufd $165, %xmm0, %xmm5
; ALL: pand %xmm6, %xmm5
; ALL: pandn %xmm2, %xmm6
; ALL: por %xmm5, %xmm6
; ALL: movdqa .LCPI2_1(%rip), %xmm2
; ALL: pand %xmm2, %xmm6
; ALL: pshufd $165, %xmm4, %xmm5
; ALL: pandn %xmm5, %xmm2
; ALL: por %xmm6, %xmm2
; ALL: punpckhwd %xmm0, %xmm1
; ALL: pshufd $246, %xmm1, %xmm0
; ALL: pshuflw $22, %xmm0, %xmm0
; ALL: movdqa .LCPI2_2(%rip), %xmm1
; ALL: pand %xmm1, %xmm0
; ALL: pshufd $250, %xmm4, %xmm4
; ALL: pandn %xmm4, %xmm1
; ALL: por %xmm0, %xmm1
; ALL: movdqu %xmm1, 32(%rdi)
; ALL: movdqu %xmm2, 16(%rdi)
; ALL: movdqu %xmm3, (%rdi)
; ALL: retq
  %t0 = trunc <8 x i32> %a0 to <8 x i16>
  %t1 = trunc <8 x i32> %a1 to <8 x i16>
  %t2 = trunc <8 x i32> %a2 to <8 x i16>
  %joined1 = shufflevector <8 x i16> %t0, <8 x i16> %t1, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %joined2 = shufflevector <8 x i16> %t2, <8 x i16> poison, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %r = shufflevector <16 x i16> %joined1, <16 x i16> %joined2, <24 x i32> <i32 0, i32 8, i32 16, i32 1, i32 9, i32 17, i32 2, i32 10, i32 18, i32 3, i32 11, i32 19, i32 4, i32 12, i32 20, i32 5, i32 13, i32 21, i32 6, i32 14, i32 22, i32 7, i32 15, i32 23>
  store <24 x i16> %r, ptr %out, align 1
  ret void
}

define void @in_place(ptr %in, ptr %out) {
; DAG-STOCK-LABEL: {{^}}in_place:
; DAG-STOCK: movdqu (%rdi), %xmm4
; DAG-STOCK: movdqu 16(%rdi), %xmm3
; DAG-STOCK: movdqu 32(%rdi), %xmm2
; DAG-STOCK: movdqa .LCPI3_0(%rip), %xmm0
; DAG-STOCK: movdqa %xmm0, %xmm5
; DAG-STOCK: pandn %xmm3, %xmm5
; DAG-STOCK: movdqa .LCPI3_4(%rip), %xmm1
; DAG-STOCK: movdqa %xmm1, %xmm7
; DAG-STOCK: pandn %xmm4, %xmm7
; DAG-STOCK: movdqa %xmm0, %xmm10
; DAG-STOCK: pandn %xmm4, %xmm10
; DAG-STOCK: pand %xmm0, %xmm4
; DAG-STOCK: por %xmm5, %xmm4
; DAG-STOCK: pxor %xmm9, %xmm9
; DAG-STOCK: movdqa %xmm4, %xmm5
; DAG-STOCK: punpckhbw %xmm9, %xmm5
; DAG-STOCK: movdqa .LCPI3_1(%rip), %xmm6
; DAG-STOCK: movdqa %xmm6, %xmm8
; DAG-STOCK: pandn %xmm5, %xmm8
; DAG-STOCK: punpcklbw %xmm9, %xmm4
; DAG-STOCK: pand %xmm6, %xmm4
; DAG-STOCK: por %xmm8, %xmm4
; DAG-STOCK: pshufd $216, %xmm4, %xmm4
; DAG-STOCK: pshufhw $108, %xmm4, %xmm4
; DAG-STOCK: pshufd $108, %xmm4, %xmm4
; DAG-STOCK: pshuflw $108, %xmm4, %xmm4
; DAG-STOCK: pshufhw $198, %xmm4, %xmm12
; DAG-STOCK: pshuflw $236, %xmm5, %xmm4
; DAG-STOCK: pshufd $236, %xmm4, %xmm4
; DAG-STOCK: packuswb %xmm4, %xmm12
; DAG-STOCK: movdqa .LCPI3_2(%rip), %xmm4
; DAG-STOCK: pand %xmm4, %xmm12
; DAG-STOCK: movdqa %xmm2, %xmm8
; DAG-STOCK: punpckhbw %xmm9, %xmm8
; DAG-STOCK: movdqa .LCPI3_3(%rip), %xmm11
; DAG-STOCK: movdqa %xmm11, %xmm5
; DAG-STOCK: pandn %xmm8, %xmm5
; DAG-STOCK: punpcklbw %xmm9, %xmm2
; DAG-STOCK: movdqa %xmm2, %xmm13
; DAG-STOCK: pand %xmm11, %xmm13
; DAG-STOCK: por %xmm5, %xmm13
; DAG-STOCK: pshufd $39, %xmm13, %xmm5
; DAG-STOCK: pshuflw $230, %xmm5, %xmm5
; DAG-STOCK: pshufd $44, %xmm5, %xmm5
; DAG-STOCK: pshufhw $108, %xmm5, %xmm5
; DAG-STOCK: packuswb %xmm5, %xmm13
; DAG-STOCK: movdqa %xmm4, %xmm5
; DAG-STOCK: pandn %xmm13, %xmm5
; DAG-STOCK: por %xmm12, %xmm5
; DAG-STOCK: movdqa %xmm3, %xmm12
; DAG-STOCK: pand %xmm1, %xmm12
; DAG-STOCK: por %xmm7, %xmm12
; DAG-STOCK: movdqa %xmm12, %xmm7
; DAG-STOCK: punpckhbw %xmm9, %xmm7
; DAG-STOCK: movdqa %xmm11, %xmm13
; DAG-STOCK: pandn %xmm7, %xmm13
; DAG-STOCK: punpcklbw %xmm9, %xmm12
; DAG-STOCK: pand %xmm11, %xmm12
; DAG-STOCK: por %xmm13, %xmm12
; DAG-STOCK: pshuflw $198, %xmm12, %xmm12
; DAG-STOCK: pshufhw $198, %xmm12, %xmm12
; DAG-STOCK: pshufd $108, %xmm12, %xmm12
; DAG-STOCK: pshuflw $57, %xmm12, %xmm12
; DAG-STOCK: pshufhw $57, %xmm12, %xmm12
; DAG-STOCK: pshufhw $236, %xmm7, %xmm7
; DAG-STOCK: pshufd $232, %xmm7, %xmm7
; DAG-STOCK: pshuflw $249, %xmm7, %xmm7
; DAG-STOCK: packuswb %xmm7, %xmm12
; DAG-STOCK: pand %xmm4, %xmm12
; DAG-STOCK: movdqa %xmm8, %xmm7
; DAG-STOCK: pand %xmm11, %xmm7
; DAG-STOCK: pandn %xmm2, %xmm11
; DAG-STOCK: por %xmm7, %xmm11
; DAG-STOCK: pshuflw $236, %xmm11, %xmm7
; DAG-STOCK: pshufhw $230, %xmm7, %xmm7
; DAG-STOCK: pshufd $36, %xmm7, %xmm7
; DAG-STOCK: pshuflw $170, %xmm7, %xmm7
; DAG-STOCK: pshufhw $57, %xmm7, %xmm7
; DAG-STOCK: packuswb %xmm7, %xmm7
; DAG-STOCK: pandn %xmm7, %xmm4
; DAG-STOCK: por %xmm12, %xmm4
; DAG-STOCK: pand %xmm0, %xmm3
; DAG-STOCK: por %xmm10, %xmm3
; DAG-STOCK: movdqa %xmm3, %xmm7
; DAG-STOCK: punpckhbw %xmm9, %xmm7
; DAG-STOCK: movdqa .LCPI3_5(%rip), %xmm10
; DAG-STOCK: punpcklbw %xmm9, %xmm3
; DAG-STOCK: pand %xmm10, %xmm3
; DAG-STOCK: pandn %xmm7, %xmm10
; DAG-STOCK: por %xmm3, %xmm10
; DAG-STOCK: pshufd $39, %xmm10, %xmm3
; DAG-STOCK: pshufhw $108, %xmm3, %xmm3
; DAG-STOCK: pshufd $39, %xmm3, %xmm3
; DAG-STOCK: pshuflw $198, %xmm3, %xmm3
; DAG-STOCK: pshufhw $198, %xmm3, %xmm9
; DAG-STOCK: pshufd $230, %xmm7, %xmm3
; DAG-STOCK: pshuflw $230, %xmm3, %xmm3
; DAG-STOCK: packuswb %xmm3, %xmm9
; DAG-STOCK: movdqa .LCPI3_6(%rip), %xmm3
; DAG-STOCK: pand %xmm3, %xmm9
; DAG-STOCK: pand %xmm6, %xmm2
; DAG-STOCK: pandn %xmm8, %xmm6
; DAG-STOCK: por %xmm2, %xmm6
; DAG-STOCK: pshufd $216, %xmm6, %xmm2
; DAG-STOCK: pshuflw $100, %xmm2, %xmm2
; DAG-STOCK: pshufd $216, %xmm2, %xmm2
; DAG-STOCK: pshuflw $196, %xmm2, %xmm2
; DAG-STOCK: pshufhw $198, %xmm2, %xmm2
; DAG-STOCK: packuswb %xmm2, %xmm2
; DAG-STOCK: pandn %xmm2, %xmm3
; DAG-STOCK: paddusb .LCPI3_7(%rip), %xmm5
; DAG-STOCK: paddusb .LCPI3_8(%rip), %xmm4
; DAG-STOCK: por %xmm9, %xmm3
; DAG-STOCK: paddusb .LCPI3_9(%rip), %xmm3
; DAG-STOCK: pshuflw $255, %xmm5, %xmm2
; DAG-STOCK: pshufhw $96, %xmm2, %xmm2
; DAG-STOCK: movdqa %xmm0, %xmm6
; DAG-STOCK: pandn %xmm2, %xmm6
; DAG-STOCK: pshufd $230, %xmm4, %xmm2
; DAG-STOCK: punpcklbw %xmm2, %xmm2
; DAG-STOCK: pshufd $78, %xmm2, %xmm2
; DAG-STOCK: pshuflw $233, %xmm2, %xmm2
; DAG-STOCK: pshufhw $148, %xmm2, %xmm7
; DAG-STOCK: pand %xmm0, %xmm7
; DAG-STOCK: por %xmm6, %xmm7
; DAG-STOCK: pand %xmm1, %xmm7
; DAG-STOCK: pshuflw $246, %xmm3, %xmm2
; DAG-STOCK: pshufhw $0, %xmm2, %xmm6
; DAG-STOCK: movdqa %xmm1, %xmm2
; DAG-STOCK: pandn %xmm6, %xmm2
; DAG-STOCK: por %xmm7, %xmm2
; DAG-STOCK: movdqa %xmm4, %xmm6
; DAG-STOCK: punpcklbw %xmm4, %xmm6
; DAG-STOCK: pshufd $148, %xmm6, %xmm6
; DAG-STOCK: pshuflw $148, %xmm6, %xmm6
; DAG-STOCK: pshufd $68, %xmm5, %xmm7
; DAG-STOCK: pshuflw $96, %xmm7, %xmm7
; DAG-STOCK: pshufhw $165, %xmm7, %xmm7
; DAG-STOCK: pand %xmm1, %xmm7
; DAG-STOCK: pandn %xmm6, %xmm1
; DAG-STOCK: por %xmm7, %xmm1
; DAG-STOCK: pand %xmm0, %xmm1
; DAG-STOCK: pshufd $68, %xmm3, %xmm6
; DAG-STOCK: pshuflw $0, %xmm6, %xmm6
; DAG-STOCK: pshufhw $165, %xmm6, %xmm6
; DAG-STOCK: movdqa %xmm0, %xmm7
; DAG-STOCK: pandn %xmm6, %xmm7
; DAG-STOCK: por %xmm1, %xmm7
; DAG-STOCK: punpckhbw %xmm4, %xmm4
; DAG-STOCK: pshufd $233, %xmm4, %xmm1
; DAG-STOCK: pshufhw $233, %xmm1, %xmm1
; DAG-STOCK: pshufd $238, %xmm5, %xmm4
; DAG-STOCK: pshuflw $165, %xmm4, %xmm4
; DAG-STOCK: pshufhw $255, %xmm4, %xmm4
; DAG-STOCK: pand %xmm0, %xmm4
; DAG-STOCK: pandn %xmm1, %xmm0
; DAG-STOCK: por %xmm4, %xmm0
; DAG-STOCK: movdqa .LCPI3_10(%rip), %xmm1
; DAG-STOCK: pand %xmm1, %xmm0
; DAG-STOCK: pshufd $238, %xmm3, %xmm3
; DAG-STOCK: pshuflw $165, %xmm3, %xmm3
; DAG-STOCK: pshufhw $246, %xmm3, %xmm3
; DAG-STOCK: pandn %xmm3, %xmm1
; DAG-STOCK: por %xmm0, %xmm1
; DAG-STOCK: movdqu %xmm1, 32(%rsi)
; DAG-STOCK: movdqu %xmm7, (%rsi)
; DAG-STOCK: movdqu %xmm2, 16(%rsi)
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}in_place:
; DAG-PLUGIN: movdqu (%rdi), %xmm0
; DAG-PLUGIN: movdqu 16(%rdi), %xmm1
; DAG-PLUGIN: movdqu 32(%rdi), %xmm2
; DAG-PLUGIN: paddusb .LCPI3_0(%rip), %xmm0
; DAG-PLUGIN: paddusb .LCPI3_1(%rip), %xmm1
; DAG-PLUGIN: paddusb .LCPI3_2(%rip), %xmm2
; DAG-PLUGIN: movdqu %xmm2, 32(%rsi)
; DAG-PLUGIN: movdqu %xmm1, 16(%rsi)
; DAG-PLUGIN: movdqu %xmm0, (%rsi)
; DAG-PLUGIN: retq
  %v = load <48 x i8>, ptr %in, align 1
  %f0 = shufflevector <48 x i8> %v, <48 x i8> poison, <16 x i32> <i32 0, i32 3, i32 6, i32 9, i32 12, i32 15, i32 18, i32 21, i32 24, i32 27, i32 30, i32 33, i32 36, i32 39, i32 42, i32 45>
  %f1 = shufflevector <48 x i8> %v, <48 x i8> poison, <16 x i32> <i32 1, i32 4, i32 7, i32 10, i32 13, i32 16, i32 19, i32 22, i32 25, i32 28, i32 31, i32 34, i32 37, i32 40, i32 43, i32 46>
  %f2 = shufflevector <48 x i8> %v, <48 x i8> poison, <16 x i32> <i32 2, i32 5, i32 8, i32 11, i32 14, i32 17, i32 20, i32 23, i32 26, i32 29, i32 32, i32 35, i32 38, i32 41, i32 44, i32 47>
  %s0 = call <16 x i8> @llvm.uadd.sat(<16 x i8> %f0, <16 x i8> splat (i8 100))
  %s1 = call <16 x i8> @llvm.uadd.sat(<16 x i8> %f1, <16 x i8> splat (i8 137))
  %s2 = call <16 x i8> @llvm.uadd.sat(<16 x i8> %f2, <16 x i8> splat (i8 174))
  %joined1 = shufflevector <16 x i8> %s0, <16 x i8> %s1, <32 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %joined2 = shufflevector <16 x i8> %s2, <16 x i8> poison, <32 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %r = shufflevector <32 x i8> %joined1, <32 x i8> %joined2, <48 x i32> <i32 0, i32 16, i32 32, i32 1, i32 17, i32 33, i32 2, i32 18, i32 34, i32 3, i32 19, i32 35, i32 4, i32 20, i32 36, i32 5, i32 21, i32 37, i32 6, i32 22, i32 38, i32 7, i32 23, i32 39, i32 8, i32 24, i32 40, i32 9, i32 25, i32 41, i32 10, i32 26, i32 42, i32 11, i32 27, i32 43, i32 12, i32 28, i32 44, i32 13, i32 29, i32 45, i32 14, i32 30, i32 46, i32 15, i32 31, i32 47>
  store <48 x i8> %r, ptr %out, align 1
  ret void
}
