; Three fields are packed as four and closed up, or never separated.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=x86_64 -mcpu=znver4 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=x86_64 -mcpu=znver4 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN

define void @bytes(<16 x i32> noundef %a0, <16 x i32> noundef %a1, <16 x i32> noundef %a2, ptr %out) {
; DAG-STOCK-LABEL: {{^}}bytes:
; DAG-STOCK: vpmovdb %zmm0, %xmm0
; DAG-STOCK: vmovdqa .LCPI0_0(%rip), %xmm6
; DAG-STOCK: vpmovdb %zmm2, %xmm2
; DAG-STOCK: vpmovdb %zmm1, %xmm1
; DAG-STOCK: vpalignr $6, %xmm0, %xmm0, %xmm3
; DAG-STOCK: vpalignr $11, %xmm1, %xmm1, %xmm4
; DAG-STOCK: vpalignr $5, %xmm3, %xmm2, %xmm5
; DAG-STOCK: vpalignr $5, %xmm4, %xmm3, %xmm3
; DAG-STOCK: vpalignr $5, %xmm2, %xmm4, %xmm4
; DAG-STOCK: vpermi2b %xmm1, %xmm5, %xmm6
; DAG-STOCK: vmovdqa .LCPI0_1(%rip), %xmm5
; DAG-STOCK: vmovdqu %xmm6, (%rdi)
; DAG-STOCK: vpermi2b %xmm2, %xmm3, %xmm5
; DAG-STOCK: vmovdqa .LCPI0_2(%rip), %xmm3
; DAG-STOCK: vmovdqu %xmm5, 16(%rdi)
; DAG-STOCK: vpermi2b %xmm0, %xmm4, %xmm3
; DAG-STOCK: vmovdqu %xmm3, 32(%rdi)
; DAG-STOCK: vzeroupper
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}bytes:
; DAG-PLUGIN: movabsq $2459565876494606882, %rax
; DAG-PLUGIN: vpslld $8, %zmm1, %zmm1
; DAG-PLUGIN: kmovq %rax, %k1
; DAG-PLUGIN: vmovdqu8 %zmm1, %zmm0 {%k1}
; DAG-PLUGIN: vmovdqa64 .LCPI0_0(%rip), %zmm1
; DAG-PLUGIN: vpermi2b %zmm2, %zmm0, %zmm1
; DAG-PLUGIN: vextracti32x4 $2, %zmm1, 32(%rdi)
; DAG-PLUGIN: vmovdqu %ymm1, (%rdi)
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

define void @halves(<8 x i32> noundef %a0, <8 x i32> noundef %a1, <8 x i32> noundef %a2, ptr %out) {
; DAG-STOCK-LABEL: {{^}}halves:
; DAG-STOCK: vinserti64x4 $1, %ymm1, %zmm0, %zmm0
; DAG-STOCK: vmovdqa64 .LCPI1_0(%rip), %zmm1
; DAG-STOCK: vpmovdw %ymm2, %xmm2
; DAG-STOCK: vpmovdw %zmm0, %ymm0
; DAG-STOCK: vinserti32x4 $2, %xmm2, %zmm2, %zmm2
; DAG-STOCK: vpermi2w %zmm2, %zmm0, %zmm1
; DAG-STOCK: vextracti32x4 $2, %zmm1, 32(%rdi)
; DAG-STOCK: vmovdqu %ymm1, (%rdi)
; DAG-STOCK: vzeroupper
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}halves:
; DAG-PLUGIN: vpslld $16, %ymm1, %ymm1
; DAG-PLUGIN: vpblendw $170, %ymm1, %ymm0, %ymm0
; DAG-PLUGIN: vmovdqa64 .LCPI1_0(%rip), %zmm1
; DAG-PLUGIN: vpermi2w %zmm2, %zmm0, %zmm1
; DAG-PLUGIN: vextracti32x4 $2, %zmm1, 32(%rdi)
; DAG-PLUGIN: vmovdqu %ymm1, (%rdi)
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

define void @whole_vectors(<32 x i8> noundef %a0, <32 x i8> noundef %a1, <32 x i8> noundef %a2, ptr %out) {
; DAG-STOCK-LABEL: {{^}}whole_vectors:
; DAG-STOCK: vpalignr $6, %ymm0, %ymm0, %ymm0
; DAG-STOCK: vpalignr $11, %ymm1, %ymm1, %ymm3
; DAG-STOCK: vmovdqa .LCPI2_1(%rip), %ymm6
; DAG-STOCK: vmovdqa .LCPI2_2(%rip), %ymm5
; DAG-STOCK: vpalignr $5, %ymm0, %ymm2, %ymm4
; DAG-STOCK: vpalignr $5, %ymm3, %ymm0, %ymm0
; DAG-STOCK: vpalignr $5, %ymm2, %ymm3, %ymm2
; DAG-STOCK: vmovdqa .LCPI2_0(%rip), %ymm3
; DAG-STOCK: vpalignr $5, %ymm0, %ymm2, %ymm0
; DAG-STOCK: vpalignr $5, %ymm4, %ymm1, %ymm1
; DAG-STOCK: vpalignr $5, %ymm2, %ymm4, %ymm2
; DAG-STOCK: vpermi2b %ymm1, %ymm2, %ymm6
; DAG-STOCK: vpermi2b %ymm2, %ymm0, %ymm5
; DAG-STOCK: vpermi2b %ymm0, %ymm1, %ymm3
; DAG-STOCK: vmovdqu %ymm5, 64(%rdi)
; DAG-STOCK: vinserti64x4 $1, %ymm6, %zmm3, %zmm0
; DAG-STOCK: vmovdqu64 %zmm0, (%rdi)
; DAG-STOCK: vzeroupper
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}whole_vectors:
; DAG-PLUGIN: vinserti64x4 $1, %ymm1, %zmm0, %zmm0
; DAG-PLUGIN: vbroadcasti64x4 .LCPI2_2(%rip), %zmm1
; DAG-PLUGIN: vmovdqa64 .LCPI2_1(%rip), %zmm3
; DAG-PLUGIN: vpermi2b %zmm2, %zmm0, %zmm1
; DAG-PLUGIN: vpermi2b %zmm2, %zmm0, %zmm3
; DAG-PLUGIN: vmovdqu64 %zmm3, (%rdi)
; DAG-PLUGIN: vmovdqu %ymm1, 64(%rdi)
; DAG-PLUGIN: vzeroupper
; DAG-PLUGIN: retq
  %joined1 = shufflevector <32 x i8> %a0, <32 x i8> %a1, <64 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31, i32 32, i32 33, i32 34, i32 35, i32 36, i32 37, i32 38, i32 39, i32 40, i32 41, i32 42, i32 43, i32 44, i32 45, i32 46, i32 47, i32 48, i32 49, i32 50, i32 51, i32 52, i32 53, i32 54, i32 55, i32 56, i32 57, i32 58, i32 59, i32 60, i32 61, i32 62, i32 63>
  %joined2 = shufflevector <32 x i8> %a2, <32 x i8> poison, <64 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31, i32 32, i32 33, i32 34, i32 35, i32 36, i32 37, i32 38, i32 39, i32 40, i32 41, i32 42, i32 43, i32 44, i32 45, i32 46, i32 47, i32 48, i32 49, i32 50, i32 51, i32 52, i32 53, i32 54, i32 55, i32 56, i32 57, i32 58, i32 59, i32 60, i32 61, i32 62, i32 63>
  %r = shufflevector <64 x i8> %joined1, <64 x i8> %joined2, <96 x i32> <i32 0, i32 32, i32 64, i32 1, i32 33, i32 65, i32 2, i32 34, i32 66, i32 3, i32 35, i32 67, i32 4, i32 36, i32 68, i32 5, i32 37, i32 69, i32 6, i32 38, i32 70, i32 7, i32 39, i32 71, i32 8, i32 40, i32 72, i32 9, i32 41, i32 73, i32 10, i32 42, i32 74, i32 11, i32 43, i32 75, i32 12, i32 44, i32 76, i32 13, i32 45, i32 77, i32 14, i32 46, i32 78, i32 15, i32 47, i32 79, i32 16, i32 48, i32 80, i32 17, i32 49, i32 81, i32 18, i32 50, i32 82, i32 19, i32 51, i32 83, i32 20, i32 52, i32 84, i32 21, i32 53, i32 85, i32 22, i32 54, i32 86, i32 23, i32 55, i32 87, i32 24, i32 56, i32 88, i32 25, i32 57, i32 89, i32 26, i32 58, i32 90, i32 27, i32 59, i32 91, i32 28, i32 60, i32 92, i32 29, i32 61, i32 93, i32 30, i32 62, i32 94, i32 31, i32 63, i32 95>
  store <96 x i8> %r, ptr %out, align 1
  ret void
}

define void @in_place(ptr %in, ptr %out) {
; DAG-STOCK-LABEL: {{^}}in_place:
; DAG-STOCK: vmovdqu (%rdi), %xmm0
; DAG-STOCK: vmovdqa .LCPI3_0(%rip), %xmm3
; DAG-STOCK: vmovdqu 16(%rdi), %xmm1
; DAG-STOCK: vmovdqu 32(%rdi), %xmm2
; DAG-STOCK: vmovdqa .LCPI3_4(%rip), %xmm6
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
; DAG-STOCK: vpalignr $5, %xmm0, %xmm2, %xmm4
; DAG-STOCK: vpalignr $5, %xmm1, %xmm0, %xmm5
; DAG-STOCK: vpermt2b %xmm0, %xmm6, %xmm3
; DAG-STOCK: vpermt2b %xmm1, %xmm6, %xmm4
; DAG-STOCK: vpermt2b %xmm2, %xmm6, %xmm5
; DAG-STOCK: vmovdqu %xmm4, 16(%rsi)
; DAG-STOCK: vmovdqu %xmm3, (%rsi)
; DAG-STOCK: vmovdqu %xmm5, 32(%rsi)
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
