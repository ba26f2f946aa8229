; Like channels are computed together, in every second field.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=x86_64 -mcpu=x86-64-v3 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=x86_64 -mcpu=x86-64-v3 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN

define void @premultiply(ptr dereferenceable(16) %p) {
; DAG-STOCK-LABEL: {{^}}premultiply:
; DAG-STOCK: vmovdqu (%rdi), %xmm0
; DAG-STOCK: vpshufb .LCPI0_0(%rip), %xmm0, %xmm1
; DAG-STOCK: vpshufb .LCPI0_1(%rip), %xmm0, %xmm2
; DAG-STOCK: vpmovzxbw %xmm1, %xmm3
; DAG-STOCK: vpmullw %xmm3, %xmm2, %xmm2
; DAG-STOCK: vmovd .LCPI0_6(%rip), %xmm4
; DAG-STOCK: vpshufb %xmm4, %xmm2, %xmm2
; DAG-STOCK: vpshufb .LCPI0_3(%rip), %xmm0, %xmm5
; DAG-STOCK: vpmullw %xmm3, %xmm5, %xmm5
; DAG-STOCK: vpshufb %xmm4, %xmm5, %xmm5
; DAG-STOCK: vpunpckldq %xmm5, %xmm2, %xmm2
; DAG-STOCK: vpshufb .LCPI0_4(%rip), %xmm0, %xmm0
; DAG-STOCK: vpmullw %xmm3, %xmm0, %xmm0
; DAG-STOCK: vpshufb %xmm4, %xmm0, %xmm0
; DAG-STOCK: vpunpckldq %xmm1, %xmm0, %xmm0
; DAG-STOCK: vpunpcklbw %xmm0, %xmm2, %xmm0
; DAG-STOCK: vpshufb .LCPI0_5(%rip), %xmm0, %xmm0
; DAG-STOCK: vmovdqu %xmm0, (%rdi)
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}premultiply:
; DAG-PLUGIN: vmovdqu (%rdi), %xmm0
; DAG-PLUGIN: vpshufb .LCPI0_0(%rip), %xmm0, %xmm1
; DAG-PLUGIN: vpand .LCPI0_1(%rip), %xmm0, %xmm2
; DAG-PLUGIN: vpmullw %xmm1, %xmm2, %xmm2
; DAG-PLUGIN: vpsrlw $8, %xmm2, %xmm2
; DAG-PLUGIN: vpsrlw $8, %xmm0, %xmm3
; DAG-PLUGIN: vpmullw %xmm1, %xmm3, %xmm1
; DAG-PLUGIN: vpand .LCPI0_2(%rip), %xmm1, %xmm1
; DAG-PLUGIN: vpor %xmm2, %xmm1, %xmm1
; DAG-PLUGIN: vpbroadcastd .LCPI0_4(%rip), %xmm2
; DAG-PLUGIN: vpblendvb %xmm2, %xmm1, %xmm0, %xmm0
; DAG-PLUGIN: vmovdqu %xmm0, (%rdi)
; DAG-PLUGIN: retq
  %v = load <16 x i8>, ptr %p, align 1
  %kept = freeze <16 x i8> %v
  %red = shufflevector <16 x i8> %kept, <16 x i8> poison, <4 x i32> <i32 0, i32 4, i32 8, i32 12>
  %red.wide = zext <4 x i8> %red to <4 x i16>
  %green = shufflevector <16 x i8> %kept, <16 x i8> poison, <4 x i32> <i32 1, i32 5, i32 9, i32 13>
  %green.wide = zext <4 x i8> %green to <4 x i16>
  %blue = shufflevector <16 x i8> %kept, <16 x i8> poison, <4 x i32> <i32 2, i32 6, i32 10, i32 14>
  %blue.wide = zext <4 x i8> %blue to <4 x i16>
  %alpha = shufflevector <16 x i8> %kept, <16 x i8> poison, <4 x i32> <i32 3, i32 7, i32 11, i32 15>
  %alpha.wide = zext <4 x i8> %alpha to <4 x i16>
  %red.scaled = mul <4 x i16> %red.wide, %alpha.wide
  %red.high = lshr <4 x i16> %red.scaled, splat (i16 8)
  %red.new = trunc <4 x i16> %red.high to <4 x i8>
  %green.scaled = mul <4 x i16> %green.wide, %alpha.wide
  %green.high = lshr <4 x i16> %green.scaled, splat (i16 8)
  %green.new = trunc <4 x i16> %green.high to <4 x i8>
  %blue.scaled = mul <4 x i16> %blue.wide, %alpha.wide
  %blue.high = lshr <4 x i16> %blue.scaled, splat (i16 8)
  %blue.new = trunc <4 x i16> %blue.high to <4 x i8>
  %rg = shufflevector <4 x i8> %red.new, <4 x i8> %green.new, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %ba = shufflevector <4 x i8> %blue.new, <4 x i8> %alpha, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %r = shufflevector <8 x i8> %rg, <8 x i8> %ba, <16 x i32> <i32 0, i32 4, i32 8, i32 12, i32 1, i32 5, i32 9, i32 13, i32 2, i32 6, i32 10, i32 14, i32 3, i32 7, i32 11, i32 15>
  store <16 x i8> %r, ptr %p, align 1
  ret void
}

define void @two_pixels(ptr dereferenceable(8) %p) {
; DAG-STOCK-LABEL: {{^}}two_pixels:
; DAG-STOCK: vmovq (%rdi), %xmm0
; DAG-STOCK: vpshufb .LCPI1_0(%rip), %xmm0, %xmm1
; DAG-STOCK: vpshufb .LCPI1_1(%rip), %xmm0, %xmm2
; DAG-STOCK: vpmullw %xmm2, %xmm1, %xmm1
; DAG-STOCK: vmovq .LCPI1_6(%rip), %xmm3
; DAG-STOCK: vpshufb %xmm3, %xmm1, %xmm1
; DAG-STOCK: vpshufb .LCPI1_3(%rip), %xmm0, %xmm4
; DAG-STOCK: vpmullw %xmm2, %xmm4, %xmm4
; DAG-STOCK: vpshufb %xmm3, %xmm4, %xmm4
; DAG-STOCK: vpunpcklbw %xmm4, %xmm1, %xmm1
; DAG-STOCK: vpshufb .LCPI1_4(%rip), %xmm0, %xmm4
; DAG-STOCK: vpmullw %xmm2, %xmm4, %xmm2
; DAG-STOCK: vpshufb %xmm3, %xmm2, %xmm2
; DAG-STOCK: vpunpcklbw %xmm0, %xmm2, %xmm0
; DAG-STOCK: vpshufb .LCPI1_5(%rip), %xmm0, %xmm0
; DAG-STOCK: vpmovzxwd %xmm1, %xmm1
; DAG-STOCK: vpblendw $10, %xmm0, %xmm1, %xmm0
; DAG-STOCK: vmovq %xmm0, (%rdi)
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}two_pixels:
; DAG-PLUGIN: vmovq (%rdi), %xmm0
; DAG-PLUGIN: vpshufb .LCPI1_0(%rip), %xmm0, %xmm1
; DAG-PLUGIN: vpand .LCPI1_1(%rip), %xmm0, %xmm2
; DAG-PLUGIN: vpmullw %xmm1, %xmm2, %xmm2
; DAG-PLUGIN: vpsrlw $8, %xmm2, %xmm2
; DAG-PLUGIN: vpsrlw $8, %xmm0, %xmm3
; DAG-PLUGIN: vpmullw %xmm1, %xmm3, %xmm1
; DAG-PLUGIN: vpand .LCPI1_2(%rip), %xmm1, %xmm1
; DAG-PLUGIN: vpor %xmm2, %xmm1, %xmm1
; DAG-PLUGIN: vpbroadcastd .LCPI1_4(%rip), %xmm2
; DAG-PLUGIN: vpblendvb %xmm2, %xmm1, %xmm0, %xmm0
; DAG-PLUGIN: vmovq %xmm0, (%rdi)
; DAG-PLUGIN: retq
  %v = load <8 x i8>, ptr %p, align 1
  %kept = freeze <8 x i8> %v
  %red = shufflevector <8 x i8> %kept, <8 x i8> poison, <2 x i32> <i32 0, i32 4>
  %red.wide = zext <2 x i8> %red to <2 x i16>
  %green = shufflevector <8 x i8> %kept, <8 x i8> poison, <2 x i32> <i32 1, i32 5>
  %green.wide = zext <2 x i8> %green to <2 x i16>
  %blue = shufflevector <8 x i8> %kept, <8 x i8> poison, <2 x i32> <i32 2, i32 6>
  %blue.wide = zext <2 x i8> %blue to <2 x i16>
  %alpha = shufflevector <8 x i8> %kept, <8 x i8> poison, <2 x i32> <i32 3, i32 7>
  %alpha.wide = zext <2 x i8> %alpha to <2 x i16>
  %red.scaled = mul <2 x i16> %red.wide, %alpha.wide
  %red.high = lshr <2 x i16> %red.scaled, splat (i16 8)
  %red.new = trunc <2 x i16> %red.high to <2 x i8>
  %green.scaled = mul <2 x i16> %green.wide, %alpha.wide
  %green.high = lshr <2 x i16> %green.scaled, splat (i16 8)
  %green.new = trunc <2 x i16> %green.high to <2 x i8>
  %blue.scaled = mul <2 x i16> %blue.wide, %alpha.wide
  %blue.high = lshr <2 x i16> %blue.scaled, splat (i16 8)
  %blue.new = trunc <2 x i16> %blue.high to <2 x i8>
  %rg = shufflevector <2 x i8> %red.new, <2 x i8> %green.new, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %ba = shufflevector <2 x i8> %blue.new, <2 x i8> %alpha, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %r = shufflevector <4 x i8> %rg, <4 x i8> %ba, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 1, i32 3, i32 5, i32 7>
  store <8 x i8> %r, ptr %p, align 1
  ret void
}
