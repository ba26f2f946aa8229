; Three fields are packed as four and closed up, or never separated.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=x86_64 -mcpu=x86-64-v3 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=x86_64 -mcpu=x86-64-v3 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN

define void @bytes(<16 x i32> noundef %a0, <16 x i32> noundef %a1, <16 x i32> noundef %a2, ptr %out) {
; DAG-STOCK-LABEL: {{^}}bytes:
; DAG-STOCK: vpbroadcastd .LCPI0_0(%rip), %ymm6
; DAG-STOCK: vpand %ymm6, %ymm1, %ymm1
; DAG-STOCK: vpand %ymm6, %ymm0, %ymm0
; DAG-STOCK: vpackusdw %ymm1, %ymm0, %ymm0
; DAG-STOCK: vextracti128 $1, %ymm0, %xmm1
; DAG-STOCK: vpackuswb %xmm1, %xmm0, %xmm0
; DAG-STOCK: vpand %ymm6, %ymm3, %ymm1
; DAG-STOCK: vpand %ymm6, %ymm2, %ymm2
; DAG-STOCK: vpackusdw %ymm1, %ymm2, %ymm1
; DAG-STOCK: vextracti128 $1, %ymm1, %xmm2
; DAG-STOCK: vpackuswb %xmm2, %xmm1, %xmm1
; DAG-STOCK: vpand %ymm6, %ymm5, %ymm2
; DAG-STOCK: vpand %ymm6, %ymm4, %ymm3
; DAG-STOCK: vpackusdw %ymm2, %ymm3, %ymm2
; DAG-STOCK: vextracti128 $1, %ymm2, %xmm3
; DAG-STOCK: vpackuswb %xmm3, %xmm2, %xmm2
; DAG-STOCK: vpshufd $216, %xmm2, %xmm2
; DAG-STOCK: vpshufb .LCPI0_1(%rip), %xmm0, %xmm0
; DAG-STOCK: vpshufb .LCPI0_2(%rip), %xmm1, %xmm1
; DAG-STOCK: vpalignr $5, %xmm0, %xmm2, %xmm3
; DAG-STOCK: vpalignr $5, %xmm1, %xmm0, %xmm0
; DAG-STOCK: vpalignr $5, %xmm2, %xmm1, %xmm1
; DAG-STOCK: vpalignr $5, %xmm3, %xmm0, %xmm2
; DAG-STOCK: vpalignr $5, %xmm0, %xmm1, %xmm0
; DAG-STOCK: vpalignr $5, %xmm1, %xmm3, %xmm1
; DAG-STOCK: vbroadcasti128 .LCPI0_4(%rip), %ymm3
; DAG-STOCK: vpshufb %xmm3, %xmm1, %xmm1
; DAG-STOCK: vinserti128 $1, %xmm0, %ymm2, %ymm0
; DAG-STOCK: vpshufb %ymm3, %ymm0, %ymm0
; DAG-STOCK: vmovdqu %xmm1, 32(%rdi)
; DAG-STOCK: vmovdqu %ymm0, (%rdi)
; DAG-STOCK: vzeroupper
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}bytes:
; DAG-PLUGIN: vmovdqa .LCPI0_0(%rip), %ymm6
; DAG-PLUGIN: vpshufb %ymm6, %ymm5, %ymm5
; DAG-PLUGIN: vpbroadcastd .LCPI0_1(%rip), %ymm7
; DAG-PLUGIN: vpand %ymm7, %ymm1, %ymm1
; DAG-PLUGIN: vpslld $8, %ymm3, %ymm3
; DAG-PLUGIN: vpor %ymm3, %ymm1, %ymm1
; DAG-PLUGIN: vpblendw $170, %ymm5, %ymm1, %ymm1
; DAG-PLUGIN: vbroadcasti128 .LCPI0_5(%rip), %ymm3
; DAG-PLUGIN: vpshufb %ymm3, %ymm1, %ymm1
; DAG-PLUGIN: vmovdqa .LCPI0_3(%rip), %ymm5
; DAG-PLUGIN: vpermd %ymm1, %ymm5, %ymm1
; DAG-PLUGIN: vpshufb %ymm6, %ymm4, %ymm4
; DAG-PLUGIN: vpand %ymm7, %ymm0, %ymm0
; DAG-PLUGIN: vpslld $8, %ymm2, %ymm2
; DAG-PLUGIN: vpor %ymm2, %ymm0, %ymm0
; DAG-PLUGIN: vpblendw $170, %ymm4, %ymm0, %ymm0
; DAG-PLUGIN: vpshufb %ymm3, %ymm0, %ymm0
; DAG-PLUGIN: vmovdqa .LCPI0_4(%rip), %ymm2
; DAG-PLUGIN: vpermd %ymm0, %ymm2, %ymm0
; DAG-PLUGIN: vpblendd $192, %ymm1, %ymm0, %ymm0
; DAG-PLUGIN: vmovdqu %xmm1, 32(%rdi)
; DAG-PLUGIN: vmovdqu %ymm0, (%rdi)
; DAG-PLUGIN: vzeroupper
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
; DAG-STOCK-LABEL: {{^}}six_bytes:
; DAG-STOCK: vpbroadcastd .LCPI1_8(%rip), %ymm6
; DAG-STOCK: vpshufb %ymm6, %ymm1, %ymm1
; DAG-STOCK: vpbroadcastq .LCPI1_9(%rip), %xmm7
; DAG-STOCK: vpermd %ymm1, %ymm7, %ymm1
; DAG-STOCK: vpshufb %ymm6, %ymm0, %ymm0
; DAG-STOCK: vpshufb %ymm6, %ymm3, %ymm3
; DAG-STOCK: vpermd %ymm3, %ymm7, %ymm3
; DAG-STOCK: vpshufb %ymm6, %ymm2, %ymm2
; DAG-STOCK: vinserti128 $1, %xmm3, %ymm1, %ymm1
; DAG-STOCK: vperm2i128 $49, %ymm2, %ymm0, %ymm3
; DAG-STOCK: vinserti128 $1, %xmm2, %ymm0, %ymm0
; DAG-STOCK: vpunpckldq %ymm3, %ymm0, %ymm0
; DAG-STOCK: vpblendd $204, %ymm1, %ymm0, %ymm0
; DAG-STOCK: vpshufb %ymm6, %ymm4, %ymm1
; DAG-STOCK: vextracti128 $1, %ymm1, %xmm2
; DAG-STOCK: vpunpckldq %xmm2, %xmm1, %xmm1
; DAG-STOCK: vpshufb %ymm6, %ymm5, %ymm2
; DAG-STOCK: vpermd %ymm2, %ymm7, %ymm2
; DAG-STOCK: vpblendd $12, %xmm2, %xmm1, %xmm1
; DAG-STOCK: vmovdqa .LCPI1_2(%rip), %ymm2
; DAG-STOCK: vpshufb %ymm2, %ymm0, %ymm3
; DAG-STOCK: vpermq $78, %ymm0, %ymm4
; DAG-STOCK: vpshufb %ymm2, %ymm4, %ymm2
; DAG-STOCK: vpblendw $109, %ymm3, %ymm2, %ymm2
; DAG-STOCK: vpshufb .LCPI1_3(%rip), %xmm1, %xmm3
; DAG-STOCK: vpermq $64, %ymm3, %ymm3
; DAG-STOCK: vmovdqa .LCPI1_4(%rip), %ymm4
; DAG-STOCK: vpblendvb %ymm4, %ymm2, %ymm3, %ymm2
; DAG-STOCK: vpshufb .LCPI1_5(%rip), %xmm0, %xmm3
; DAG-STOCK: vextracti128 $1, %ymm0, %xmm0
; DAG-STOCK: vpshufb .LCPI1_6(%rip), %xmm0, %xmm0
; DAG-STOCK: vpor %xmm3, %xmm0, %xmm0
; DAG-STOCK: vpshufb .LCPI1_7(%rip), %xmm1, %xmm1
; DAG-STOCK: vpblendw $146, %xmm1, %xmm0, %xmm0
; DAG-STOCK: vmovdqu %xmm0, 32(%rdi)
; DAG-STOCK: vmovdqu %ymm2, (%rdi)
; DAG-STOCK: vzeroupper
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}six_bytes:
; DAG-PLUGIN: vmovdqa .LCPI1_0(%rip), %ymm6
; DAG-PLUGIN: vpshufb %ymm6, %ymm5, %ymm5
; DAG-PLUGIN: vpbroadcastd .LCPI1_1(%rip), %ymm7
; DAG-PLUGIN: vpand %ymm7, %ymm3, %ymm3
; DAG-PLUGIN: vpslld $8, %ymm4, %ymm4
; DAG-PLUGIN: vpor %ymm4, %ymm3, %ymm3
; DAG-PLUGIN: vpblendw $170, %ymm5, %ymm3, %ymm3
; DAG-PLUGIN: vpshufb %ymm6, %ymm2, %ymm2
; DAG-PLUGIN: vpand %ymm7, %ymm0, %ymm0
; DAG-PLUGIN: vpslld $8, %ymm1, %ymm1
; DAG-PLUGIN: vpor %ymm1, %ymm0, %ymm0
; DAG-PLUGIN: vpblendw $170, %ymm2, %ymm0, %ymm0
; DAG-PLUGIN: vpunpckhdq %ymm3, %ymm0, %ymm1
; DAG-PLUGIN: vpunpckldq %ymm3, %ymm0, %ymm0
; DAG-PLUGIN: vperm2i128 $49, %ymm1, %ymm0, %ymm2
; DAG-PLUGIN: vbroadcasti128 .LCPI1_5(%rip), %ymm3
; DAG-PLUGIN: vpshufb %ymm3, %ymm2, %ymm2
; DAG-PLUGIN: vmovdqa .LCPI1_3(%rip), %ymm4
; DAG-PLUGIN: vpermd %ymm2, %ymm4, %ymm2
; DAG-PLUGIN: vperm2i128 $32, %ymm1, %ymm0, %ymm0
; DAG-PLUGIN: vpshufb %ymm3, %ymm0, %ymm0
; DAG-PLUGIN: vmovdqa .LCPI1_4(%rip), %ymm1
; DAG-PLUGIN: vpermd %ymm0, %ymm1, %ymm0
; DAG-PLUGIN: vpblendd $192, %ymm2, %ymm0, %ymm0
; DAG-PLUGIN: vmovdqu %xmm2, 32(%rdi)
; DAG-PLUGIN: vmovdqu %ymm0, (%rdi)
; DAG-PLUGIN: vzeroupper
; DAG-PLUGIN: retq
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
; DAG-STOCK-LABEL: {{^}}halves:
; DAG-STOCK: vmovdqa .LCPI2_0(%rip), %ymm3
; DAG-STOCK: vpshufb %ymm3, %ymm0, %ymm0
; DAG-STOCK: vpshufb %ymm3, %ymm1, %ymm1
; DAG-STOCK: vpunpcklqdq %ymm1, %ymm0, %ymm0
; DAG-STOCK: vpbroadcastq .LCPI2_8(%rip), %xmm1
; DAG-STOCK: vpshufb .LCPI2_2(%rip), %ymm2, %ymm2
; DAG-STOCK: vpermq $216, %ymm0, %ymm3
; DAG-STOCK: vextracti128 $1, %ymm0, %xmm0
; DAG-STOCK: vpunpckhwd %xmm3, %xmm0, %xmm0
; DAG-STOCK: vpshufb .LCPI2_3(%rip), %xmm0, %xmm0
; DAG-STOCK: vpermd %ymm2, %ymm1, %ymm1
; DAG-STOCK: vpshufd $250, %xmm1, %xmm1
; DAG-STOCK: vpblendw $146, %xmm1, %xmm0, %xmm0
; DAG-STOCK: vmovdqa .LCPI2_4(%rip), %ymm1
; DAG-STOCK: vpermd %ymm3, %ymm1, %ymm1
; DAG-STOCK: vpshufb .LCPI2_5(%rip), %ymm1, %ymm1
; DAG-STOCK: vmovdqa .LCPI2_6(%rip), %ymm3
; DAG-STOCK: vpermd %ymm2, %ymm3, %ymm2
; DAG-STOCK: vmovdqa .LCPI2_7(%rip), %ymm3
; DAG-STOCK: vpblendvb %ymm3, %ymm1, %ymm2, %ymm1
; DAG-STOCK: vmovdqu %ymm1, (%rdi)
; DAG-STOCK: vmovdqu %xmm0, 32(%rdi)
; DAG-STOCK: vzeroupper
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}halves:
; DAG-PLUGIN: vpxor %xmm3, %xmm3, %xmm3
; DAG-PLUGIN: vpblendw $170, %ymm3, %ymm2, %ymm2
; DAG-PLUGIN: vpslld $16, %ymm1, %ymm1
; DAG-PLUGIN: vpblendw $170, %ymm1, %ymm0, %ymm0
; DAG-PLUGIN: vpunpckhdq %ymm2, %ymm0, %ymm1
; DAG-PLUGIN: vpunpckldq %ymm2, %ymm0, %ymm0
; DAG-PLUGIN: vperm2i128 $49, %ymm1, %ymm0, %ymm2
; DAG-PLUGIN: vbroadcasti128 .LCPI2_3(%rip), %ymm3
; DAG-PLUGIN: vpshufb %ymm3, %ymm2, %ymm2
; DAG-PLUGIN: vmovdqa .LCPI2_1(%rip), %ymm4
; DAG-PLUGIN: vpermd %ymm2, %ymm4, %ymm2
; DAG-PLUGIN: vperm2i128 $32, %ymm1, %ymm0, %ymm0
; DAG-PLUGIN: vpshufb %ymm3, %ymm0, %ymm0
; DAG-PLUGIN: vmovdqa .LCPI2_2(%rip), %ymm1
; DAG-PLUGIN: vpermd %ymm0, %ymm1, %ymm0
; DAG-PLUGIN: vpblendd $192, %ymm2, %ymm0, %ymm0
; DAG-PLUGIN: vmovdqu %xmm2, 32(%rdi)
; DAG-PLUGIN: vmovdqu %ymm0, (%rdi)
; DAG-PLUGIN: vzeroupper
; DAG-PLUGIN: retq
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
; DAG-STOCK: vmovdqu (%rdi), %xmm0
; DAG-STOCK: vmovdqu 16(%rdi), %xmm1
; DAG-STOCK: vmovdqu 32(%rdi), %xmm2
; DAG-STOCK: vmovdqa .LCPI3_0(%rip), %xmm3
; DAG-STOCK: vpshufb %xmm3, %xmm0, %xmm0
; DAG-STOCK: vpshufb %xmm3, %xmm1, %xmm1
; DAG-STOCK: vpshufb %xmm3, %xmm2, %xmm2
; DAG-STOCK: vpalignr $11, %xmm2, %xmm0, %xmm3
; DAG-STOCK: vpalignr $11, %xmm0, %xmm1, %xmm0
; DAG-STOCK: vpalignr $11, %xmm1, %xmm2, %xmm1
; DAG-STOCK: vpalignr $11, %xmm0, %xmm3, %xmm2
; DAG-STOCK: vpalignr $11, %xmm1, %xmm0, %xmm0
; DAG-STOCK: vpalignr $11, %xmm3, %xmm1, %xmm1
; DAG-STOCK: vpaddusb .LCPI3_1(%rip), %xmm1, %xmm1
; DAG-STOCK: vpaddusb .LCPI3_2(%rip), %xmm2, %xmm2
; DAG-STOCK: vpaddusb .LCPI3_3(%rip), %xmm0, %xmm0
; DAG-STOCK: vpalignr $5, %xmm2, %xmm1, %xmm3
; DAG-STOCK: vpalignr $5, %xmm0, %xmm2, %xmm2
; DAG-STOCK: vpalignr $5, %xmm1, %xmm0, %xmm0
; DAG-STOCK: vpalignr $5, %xmm3, %xmm2, %xmm1
; DAG-STOCK: vpalignr $5, %xmm2, %xmm0, %xmm2
; DAG-STOCK: vpalignr $5, %xmm0, %xmm3, %xmm0
; DAG-STOCK: vbroadcasti128 .LCPI3_5(%rip), %ymm3
; DAG-STOCK: vpshufb %xmm3, %xmm0, %xmm0
; DAG-STOCK: vinserti128 $1, %xmm2, %ymm1, %ymm1
; DAG-STOCK: vpshufb %ymm3, %ymm1, %ymm1
; DAG-STOCK: vmovdqu %xmm0, 32(%rsi)
; DAG-STOCK: vmovdqu %ymm1, (%rsi)
; DAG-STOCK: vzeroupper
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}in_place:
; DAG-PLUGIN: vmovdqu (%rdi), %xmm0
; DAG-PLUGIN: vmovdqu 16(%rdi), %xmm1
; DAG-PLUGIN: vmovdqu 32(%rdi), %xmm2
; DAG-PLUGIN: vpaddusb .LCPI3_0(%rip), %xmm2, %xmm2
; DAG-PLUGIN: vpaddusb .LCPI3_1(%rip), %xmm0, %xmm0
; DAG-PLUGIN: vpaddusb .LCPI3_2(%rip), %xmm1, %xmm1
; DAG-PLUGIN: vmovdqu %xmm1, 16(%rsi)
; DAG-PLUGIN: vmovdqu %xmm0, (%rsi)
; DAG-PLUGIN: vmovdqu %xmm2, 32(%rsi)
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
