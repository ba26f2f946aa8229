; Words that are built in two steps, in reverse, or from floats.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=x86_64 -mcpu=x86-64-v3 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=x86_64 -mcpu=x86-64-v3 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN

define void @four_halves(<16 x i16> noundef %a0, <16 x i16> noundef %a1, <16 x i16> noundef %a2, <16 x i16> noundef %a3, ptr %out) {
; DAG-STOCK-LABEL: {{^}}four_halves:
; DAG-STOCK: vpunpcklwd %xmm1, %xmm0, %xmm4
; DAG-STOCK: vpmovzxdq %xmm4, %xmm5
; DAG-STOCK: vpshufd $250, %xmm4, %xmm4
; DAG-STOCK: vinserti128 $1, %xmm4, %ymm5, %ymm4
; DAG-STOCK: vpunpcklwd %xmm3, %xmm2, %xmm5
; DAG-STOCK: vmovdqa .LCPI0_0(%rip), %ymm6
; DAG-STOCK: vpermd %ymm5, %ymm6, %ymm5
; DAG-STOCK: vpblendd $170, %ymm5, %ymm4, %ymm4
; DAG-STOCK: vpunpckhwd %xmm1, %xmm0, %xmm5
; DAG-STOCK: vpmovzxdq %xmm5, %xmm7
; DAG-STOCK: vpshufd $250, %xmm5, %xmm5
; DAG-STOCK: vinserti128 $1, %xmm5, %ymm7, %ymm5
; DAG-STOCK: vpunpckhwd %xmm3, %xmm2, %xmm7
; DAG-STOCK: vpermd %ymm7, %ymm6, %ymm7
; DAG-STOCK: vpblendd $170, %ymm7, %ymm5, %ymm5
; DAG-STOCK: vextracti128 $1, %ymm1, %xmm1
; DAG-STOCK: vextracti128 $1, %ymm0, %xmm0
; DAG-STOCK: vpunpcklwd %xmm1, %xmm0, %xmm7
; DAG-STOCK: vpmovzxdq %xmm7, %xmm8
; DAG-STOCK: vpshufd $250, %xmm7, %xmm7
; DAG-STOCK: vinserti128 $1, %xmm7, %ymm8, %ymm7
; DAG-STOCK: vextracti128 $1, %ymm3, %xmm3
; DAG-STOCK: vextracti128 $1, %ymm2, %xmm2
; DAG-STOCK: vpunpcklwd %xmm3, %xmm2, %xmm8
; DAG-STOCK: vpermd %ymm8, %ymm6, %ymm8
; DAG-STOCK: vpblendd $170, %ymm8, %ymm7, %ymm7
; DAG-STOCK: vpunpckhwd %xmm1, %xmm0, %xmm0
; DAG-STOCK: vpmovzxdq %xmm0, %xmm1
; DAG-STOCK: vpshufd $250, %xmm0, %xmm0
; DAG-STOCK: vinserti128 $1, %xmm0, %ymm1, %ymm0
; DAG-STOCK: vpunpckhwd %xmm3, %xmm2, %xmm1
; DAG-STOCK: vpermd %ymm1, %ymm6, %ymm1
; DAG-STOCK: vpblendd $170, %ymm1, %ymm0, %ymm0
; DAG-STOCK: vmovdqu %ymm0, 96(%rdi)
; DAG-STOCK: vmovdqu %ymm7, 64(%rdi)
; DAG-STOCK: vmovdqu %ymm5, 32(%rdi)
; DAG-STOCK: vmovdqu %ymm4, (%rdi)
; DAG-STOCK: vzeroupper
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}four_halves:
; DAG-PLUGIN: vpunpckhwd %ymm3, %ymm2, %ymm4
; DAG-PLUGIN: vpunpcklwd %ymm3, %ymm2, %ymm2
; DAG-PLUGIN: vperm2i128 $32, %ymm4, %ymm2, %ymm3
; DAG-PLUGIN: vpunpckhwd %ymm1, %ymm0, %ymm5
; DAG-PLUGIN: vpunpcklwd %ymm1, %ymm0, %ymm0
; DAG-PLUGIN: vperm2i128 $32, %ymm5, %ymm0, %ymm1
; DAG-PLUGIN: vpunpckhdq %ymm3, %ymm1, %ymm6
; DAG-PLUGIN: vpunpckldq %ymm3, %ymm1, %ymm1
; DAG-PLUGIN: vperm2i128 $32, %ymm6, %ymm1, %ymm3
; DAG-PLUGIN: vperm2i128 $49, %ymm6, %ymm1, %ymm1
; DAG-PLUGIN: vperm2i128 $49, %ymm4, %ymm2, %ymm2
; DAG-PLUGIN: vperm2i128 $49, %ymm5, %ymm0, %ymm0
; DAG-PLUGIN: vpunpckhdq %ymm2, %ymm0, %ymm4
; DAG-PLUGIN: vpunpckldq %ymm2, %ymm0, %ymm0
; DAG-PLUGIN: vperm2i128 $32, %ymm4, %ymm0, %ymm2
; DAG-PLUGIN: vperm2i128 $49, %ymm4, %ymm0, %ymm0
; DAG-PLUGIN: vmovdqu %ymm0, 96(%rdi)
; DAG-PLUGIN: vmovdqu %ymm2, 64(%rdi)
; DAG-PLUGIN: vmovdqu %ymm1, 32(%rdi)
; DAG-PLUGIN: vmovdqu %ymm3, (%rdi)
; DAG-PLUGIN: vzeroupper
; DAG-PLUGIN: retq
  %joined1 = shufflevector <16 x i16> %a0, <16 x i16> %a1, <32 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %joined2 = shufflevector <16 x i16> %a2, <16 x i16> %a3, <32 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %r = shufflevector <32 x i16> %joined1, <32 x i16> %joined2, <64 x i32> <i32 0, i32 16, i32 32, i32 48, i32 1, i32 17, i32 33, i32 49, i32 2, i32 18, i32 34, i32 50, i32 3, i32 19, i32 35, i32 51, i32 4, i32 20, i32 36, i32 52, i32 5, i32 21, i32 37, i32 53, i32 6, i32 22, i32 38, i32 54, i32 7, i32 23, i32 39, i32 55, i32 8, i32 24, i32 40, i32 56, i32 9, i32 25, i32 41, i32 57, i32 10, i32 26, i32 42, i32 58, i32 11, i32 27, i32 43, i32 59, i32 12, i32 28, i32 44, i32 60, i32 13, i32 29, i32 45, i32 61, i32 14, i32 30, i32 46, i32 62, i32 15, i32 31, i32 47, i32 63>
  store <64 x i16> %r, ptr %out, align 1
  ret void
}

define void @luma_and_chroma(ptr %in, <32 x i8> noundef %u, <32 x i8> noundef %w, ptr %out) {
; DAG-STOCK-LABEL: {{^}}luma_and_chroma:
; DAG-STOCK: vmovdqu (%rdi), %ymm2
; DAG-STOCK: vmovdqu 32(%rdi), %ymm3
; DAG-STOCK: vpbroadcastq .LCPI1_2(%rip), %ymm4
; DAG-STOCK: vpshufb %ymm4, %ymm3, %ymm5
; DAG-STOCK: vpshufb %ymm4, %ymm2, %ymm4
; DAG-STOCK: vpblendd $204, %ymm5, %ymm4, %ymm4
; DAG-STOCK: vpermq $216, %ymm4, %ymm4
; DAG-STOCK: vpbroadcastq .LCPI1_3(%rip), %ymm5
; DAG-STOCK: vpshufb %ymm5, %ymm3, %ymm3
; DAG-STOCK: vpshufb %ymm5, %ymm2, %ymm2
; DAG-STOCK: vpblendd $204, %ymm3, %ymm2, %ymm2
; DAG-STOCK: vpermq $216, %ymm2, %ymm2
; DAG-STOCK: vpunpcklbw %ymm0, %ymm4, %ymm3
; DAG-STOCK: vpunpckhbw %ymm0, %ymm4, %ymm0
; DAG-STOCK: vpunpcklbw %ymm1, %ymm2, %ymm4
; DAG-STOCK: vpunpckhbw %ymm1, %ymm2, %ymm1
; DAG-STOCK: vpunpcklwd %ymm4, %ymm3, %ymm2
; DAG-STOCK: vpunpckhwd %ymm4, %ymm3, %ymm3
; DAG-STOCK: vpunpcklwd %ymm1, %ymm0, %ymm4
; DAG-STOCK: vpunpckhwd %ymm1, %ymm0, %ymm0
; DAG-STOCK: vinserti128 $1, %xmm3, %ymm2, %ymm1
; DAG-STOCK: vinserti128 $1, %xmm0, %ymm4, %ymm5
; DAG-STOCK: vperm2i128 $49, %ymm3, %ymm2, %ymm2
; DAG-STOCK: vperm2i128 $49, %ymm0, %ymm4, %ymm0
; DAG-STOCK: vmovdqu %ymm0, 96(%rsi)
; DAG-STOCK: vmovdqu %ymm2, 64(%rsi)
; DAG-STOCK: vmovdqu %ymm5, 32(%rsi)
; DAG-STOCK: vmovdqu %ymm1, (%rsi)
; DAG-STOCK: vzeroupper
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}luma_and_chroma:
; DAG-PLUGIN: vpunpckhbw %ymm1, %ymm0, %ymm2
; DAG-PLUGIN: vpunpcklbw %ymm1, %ymm0, %ymm0
; DAG-PLUGIN: vperm2i128 $32, %ymm2, %ymm0, %ymm1
; DAG-PLUGIN: vmovdqu (%rdi), %ymm3
; DAG-PLUGIN: vmovdqu 32(%rdi), %ymm4
; DAG-PLUGIN: vpunpckhbw %ymm1, %ymm3, %ymm5
; DAG-PLUGIN: vpunpcklbw %ymm1, %ymm3, %ymm1
; DAG-PLUGIN: vperm2i128 $32, %ymm5, %ymm1, %ymm3
; DAG-PLUGIN: vperm2i128 $49, %ymm5, %ymm1, %ymm1
; DAG-PLUGIN: vperm2i128 $49, %ymm2, %ymm0, %ymm0
; DAG-PLUGIN: vpunpckhbw %ymm0, %ymm4, %ymm2
; DAG-PLUGIN: vpunpcklbw %ymm0, %ymm4, %ymm0
; DAG-PLUGIN: vperm2i128 $32, %ymm2, %ymm0, %ymm4
; DAG-PLUGIN: vperm2i128 $49, %ymm2, %ymm0, %ymm0
; DAG-PLUGIN: vmovdqu %ymm0, 96(%rsi)
; DAG-PLUGIN: vmovdqu %ymm4, 64(%rsi)
; DAG-PLUGIN: vmovdqu %ymm1, 32(%rsi)
; DAG-PLUGIN: vmovdqu %ymm3, (%rsi)
; DAG-PLUGIN: vzeroupper
; DAG-PLUGIN: retq
  %v = load <64 x i8>, ptr %in, align 1
  %f0 = shufflevector <64 x i8> %v, <64 x i8> poison, <32 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14, i32 16, i32 18, i32 20, i32 22, i32 24, i32 26, i32 28, i32 30, i32 32, i32 34, i32 36, i32 38, i32 40, i32 42, i32 44, i32 46, i32 48, i32 50, i32 52, i32 54, i32 56, i32 58, i32 60, i32 62>
  %f1 = shufflevector <64 x i8> %v, <64 x i8> poison, <32 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15, i32 17, i32 19, i32 21, i32 23, i32 25, i32 27, i32 29, i32 31, i32 33, i32 35, i32 37, i32 39, i32 41, i32 43, i32 45, i32 47, i32 49, i32 51, i32 53, i32 55, i32 57, i32 59, i32 61, i32 63>
  %joined1 = shufflevector <32 x i8> %f0, <32 x i8> %u, <64 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31, i32 32, i32 33, i32 34, i32 35, i32 36, i32 37, i32 38, i32 39, i32 40, i32 41, i32 42, i32 43, i32 44, i32 45, i32 46, i32 47, i32 48, i32 49, i32 50, i32 51, i32 52, i32 53, i32 54, i32 55, i32 56, i32 57, i32 58, i32 59, i32 60, i32 61, i32 62, i32 63>
  %joined2 = shufflevector <32 x i8> %f1, <32 x i8> %w, <64 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31, i32 32, i32 33, i32 34, i32 35, i32 36, i32 37, i32 38, i32 39, i32 40, i32 41, i32 42, i32 43, i32 44, i32 45, i32 46, i32 47, i32 48, i32 49, i32 50, i32 51, i32 52, i32 53, i32 54, i32 55, i32 56, i32 57, i32 58, i32 59, i32 60, i32 61, i32 62, i32 63>
  %r = shufflevector <64 x i8> %joined1, <64 x i8> %joined2, <128 x i32> <i32 0, i32 32, i32 64, i32 96, i32 1, i32 33, i32 65, i32 97, i32 2, i32 34, i32 66, i32 98, i32 3, i32 35, i32 67, i32 99, i32 4, i32 36, i32 68, i32 100, i32 5, i32 37, i32 69, i32 101, i32 6, i32 38, i32 70, i32 102, i32 7, i32 39, i32 71, i32 103, i32 8, i32 40, i32 72, i32 104, i32 9, i32 41, i32 73, i32 105, i32 10, i32 42, i32 74, i32 106, i32 11, i32 43, i32 75, i32 107, i32 12, i32 44, i32 76, i32 108, i32 13, i32 45, i32 77, i32 109, i32 14, i32 46, i32 78, i32 110, i32 15, i32 47, i32 79, i32 111, i32 16, i32 48, i32 80, i32 112, i32 17, i32 49, i32 81, i32 113, i32 18, i32 50, i32 82, i32 114, i32 19, i32 51, i32 83, i32 115, i32 20, i32 52, i32 84, i32 116, i32 21, i32 53, i32 85, i32 117, i32 22, i32 54, i32 86, i32 118, i32 23, i32 55, i32 87, i32 119, i32 24, i32 56, i32 88, i32 120, i32 25, i32 57, i32 89, i32 121, i32 26, i32 58, i32 90, i32 122, i32 27, i32 59, i32 91, i32 123, i32 28, i32 60, i32 92, i32 124, i32 29, i32 61, i32 93, i32 125, i32 30, i32 62, i32 94, i32 126, i32 31, i32 63, i32 95, i32 127>
  store <128 x i8> %r, ptr %out, align 1
  ret void
}

define void @reversed(<8 x i32> noundef %a0, <8 x i32> noundef %a1, ptr %out) {
; DAG-STOCK-LABEL: {{^}}reversed:
; DAG-STOCK: vmovdqa .LCPI2_0(%rip), %ymm2
; DAG-STOCK: vpshufb %ymm2, %ymm0, %ymm0
; DAG-STOCK: vpermq $232, %ymm0, %ymm0
; DAG-STOCK: vpshufb %ymm2, %ymm1, %ymm1
; DAG-STOCK: vpermq $232, %ymm1, %ymm1
; DAG-STOCK: vmovdqa .LCPI2_1(%rip), %xmm2
; DAG-STOCK: vpshufb %xmm2, %xmm0, %xmm0
; DAG-STOCK: vpshufb %xmm2, %xmm1, %xmm1
; DAG-STOCK: vpunpcklwd %xmm1, %xmm0, %xmm2
; DAG-STOCK: vpunpckhwd %xmm1, %xmm0, %xmm0
; DAG-STOCK: vmovdqu %xmm0, 16(%rdi)
; DAG-STOCK: vmovdqu %xmm2, (%rdi)
; DAG-STOCK: vzeroupper
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}reversed:
; DAG-PLUGIN: vpslld $16, %ymm1, %ymm1
; DAG-PLUGIN: vpblendw $170, %ymm1, %ymm0, %ymm0
; DAG-PLUGIN: vmovdqa .LCPI2_0(%rip), %ymm1
; DAG-PLUGIN: vpermd %ymm0, %ymm1, %ymm0
; DAG-PLUGIN: vmovdqu %ymm0, (%rdi)
; DAG-PLUGIN: vzeroupper
; DAG-PLUGIN: retq
  %t0 = trunc <8 x i32> %a0 to <8 x i16>
  %t1 = trunc <8 x i32> %a1 to <8 x i16>
  %b0 = shufflevector <8 x i16> %t0, <8 x i16> poison, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %b1 = shufflevector <8 x i16> %t1, <8 x i16> poison, <8 x i32> <i32 7, i32 6, i32 5, i32 4, i32 3, i32 2, i32 1, i32 0>
  %r = shufflevector <8 x i16> %b0, <8 x i16> %b1, <16 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11, i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  store <16 x i16> %r, ptr %out, align 1
  ret void
}

define void @from_floats(<8 x i16> noundef %a0, <8 x i16> noundef %a1, ptr %out) {
; DAG-STOCK-LABEL: {{^}}from_floats:
; DAG-STOCK: vpmovsxwd %xmm0, %ymm0
; DAG-STOCK: vcvtdq2ps %ymm0, %ymm0
; DAG-STOCK: vpmovsxwd %xmm1, %ymm1
; DAG-STOCK: vcvtdq2ps %ymm1, %ymm1
; DAG-STOCK: vbroadcastss .LCPI3_0(%rip), %ymm2
; DAG-STOCK: vmulps %ymm2, %ymm0, %ymm0
; DAG-STOCK: vmulps %ymm2, %ymm1, %ymm1
; DAG-STOCK: vunpckhps %ymm1, %ymm0, %ymm2
; DAG-STOCK: vunpcklps %ymm1, %ymm0, %ymm0
; DAG-STOCK: vperm2f128 $32, %ymm2, %ymm0, %ymm1
; DAG-STOCK: vperm2f128 $49, %ymm2, %ymm0, %ymm0
; DAG-STOCK: vcvttps2dq %ymm0, %ymm0
; DAG-STOCK: vcvttps2dq %ymm1, %ymm1
; DAG-STOCK: vpackssdw %ymm0, %ymm1, %ymm0
; DAG-STOCK: vpermq $216, %ymm0, %ymm0
; DAG-STOCK: vmovdqu %ymm0, (%rdi)
; DAG-STOCK: vzeroupper
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}from_floats:
; DAG-PLUGIN: vpmovsxwd %xmm0, %ymm0
; DAG-PLUGIN: vcvtdq2ps %ymm0, %ymm0
; DAG-PLUGIN: vpmovsxwd %xmm1, %ymm1
; DAG-PLUGIN: vcvtdq2ps %ymm1, %ymm1
; DAG-PLUGIN: vbroadcastss .LCPI3_0(%rip), %ymm2
; DAG-PLUGIN: vmulps %ymm2, %ymm0, %ymm0
; DAG-PLUGIN: vmulps %ymm2, %ymm1, %ymm1
; DAG-PLUGIN: vcvttps2dq %ymm0, %ymm0
; DAG-PLUGIN: vcvttps2dq %ymm1, %ymm1
; DAG-PLUGIN: vpslld $16, %ymm1, %ymm1
; DAG-PLUGIN: vpblendw $170, %ymm1, %ymm0, %ymm0
; DAG-PLUGIN: vmovdqu %ymm0, (%rdi)
; DAG-PLUGIN: vzeroupper
; DAG-PLUGIN: retq
  %x0 = sitofp <8 x i16> %a0 to <8 x float>
  %x1 = sitofp <8 x i16> %a1 to <8 x float>
  %h0 = fmul <8 x float> %x0, splat (float 0.75)
  %h1 = fmul <8 x float> %x1, splat (float 0.75)
  %both = shufflevector <8 x float> %h0, <8 x float> %h1, <16 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11, i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %r = fptosi <16 x float> %both to <16 x i16>
  store <16 x i16> %r, ptr %out, align 1
  ret void
}
