; Clamps that C spells with a comparison.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=x86_64 -mcpu=x86-64-v3 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=x86_64 -mcpu=x86-64-v3 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN

define <8 x i8> @early_return(<16 x i32> %pairs) {
; DAG-STOCK-LABEL: {{^}}early_return:
; DAG-STOCK: vshufps $136, %ymm1, %ymm0, %ymm0
; DAG-STOCK: vpermpd $216, %ymm0, %ymm0
; DAG-STOCK: vxorps %xmm1, %xmm1, %xmm1
; DAG-STOCK: vpcmpgtd %ymm0, %ymm1, %ymm1
; DAG-STOCK: vextracti128 $1, %ymm1, %xmm2
; DAG-STOCK: vpackssdw %xmm2, %xmm1, %xmm1
; DAG-STOCK: vpacksswb %xmm1, %xmm1, %xmm1
; DAG-STOCK: vpbroadcastd .LCPI0_0(%rip), %ymm2
; DAG-STOCK: vpminud %ymm2, %ymm0, %ymm0
; DAG-STOCK: vextracti128 $1, %ymm0, %xmm2
; DAG-STOCK: vpackusdw %xmm2, %xmm0, %xmm0
; DAG-STOCK: vpackuswb %xmm0, %xmm0, %xmm0
; DAG-STOCK: vpandn %xmm0, %xmm1, %xmm0
; DAG-STOCK: vzeroupper
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}early_return:
; DAG-PLUGIN: vextractf128 $1, %ymm1, %xmm2
; DAG-PLUGIN: vshufps $136, %xmm2, %xmm1, %xmm1
; DAG-PLUGIN: vextractf128 $1, %ymm0, %xmm2
; DAG-PLUGIN: vshufps $136, %xmm2, %xmm0, %xmm0
; DAG-PLUGIN: vpackssdw %xmm1, %xmm0, %xmm0
; DAG-PLUGIN: vpackuswb %xmm0, %xmm0, %xmm0
; DAG-PLUGIN: vzeroupper
; DAG-PLUGIN: retq
  %x = shufflevector <16 x i32> %pairs, <16 x i32> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %below = icmp slt <8 x i32> %x, splat (i32 0)
  %least = call <8 x i32> @llvm.umin(<8 x i32> %x, <8 x i32> splat (i32 255))
  %narrow = trunc <8 x i32> %least to <8 x i8>
  %r = select <8 x i1> %below, <8 x i8> splat (i8 0), <8 x i8> %narrow
  ret <8 x i8> %r
}

define <8 x i8> @sign_fills_the_bound(<16 x i32> %pairs) {
; DAG-STOCK-LABEL: {{^}}sign_fills_the_bound:
; DAG-STOCK: vshufps $136, %ymm1, %ymm0, %ymm0
; DAG-STOCK: vpermpd $216, %ymm0, %ymm0
; DAG-STOCK: vpbroadcastd .LCPI1_0(%rip), %ymm1
; DAG-STOCK: vpmaxud %ymm1, %ymm0, %ymm1
; DAG-STOCK: vpcmpeqd %ymm1, %ymm0, %ymm1
; DAG-STOCK: vextracti128 $1, %ymm1, %xmm2
; DAG-STOCK: vpackssdw %xmm2, %xmm1, %xmm1
; DAG-STOCK: vpacksswb %xmm1, %xmm1, %xmm1
; DAG-STOCK: vpcmpeqd %ymm2, %ymm2, %ymm2
; DAG-STOCK: vpcmpgtd %ymm2, %ymm0, %ymm2
; DAG-STOCK: vextracti128 $1, %ymm2, %xmm3
; DAG-STOCK: vpackssdw %xmm3, %xmm2, %xmm2
; DAG-STOCK: vpacksswb %xmm2, %xmm2, %xmm2
; DAG-STOCK: vextracti128 $1, %ymm0, %xmm3
; DAG-STOCK: vmovd .LCPI1_2(%rip), %xmm4
; DAG-STOCK: vpshufb %xmm4, %xmm3, %xmm3
; DAG-STOCK: vpshufb %xmm4, %xmm0, %xmm0
; DAG-STOCK: vpunpckldq %xmm3, %xmm0, %xmm0
; DAG-STOCK: vpblendvb %xmm1, %xmm2, %xmm0, %xmm0
; DAG-STOCK: vzeroupper
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}sign_fills_the_bound:
; DAG-PLUGIN: vextractf128 $1, %ymm1, %xmm2
; DAG-PLUGIN: vshufps $136, %xmm2, %xmm1, %xmm1
; DAG-PLUGIN: vextractf128 $1, %ymm0, %xmm2
; DAG-PLUGIN: vshufps $136, %xmm2, %xmm0, %xmm0
; DAG-PLUGIN: vpackssdw %xmm1, %xmm0, %xmm0
; DAG-PLUGIN: vpackuswb %xmm0, %xmm0, %xmm0
; DAG-PLUGIN: vzeroupper
; DAG-PLUGIN: retq
  %x = shufflevector <16 x i32> %pairs, <16 x i32> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %outside = icmp ugt <8 x i32> %x, splat (i32 255)
  %above = icmp sgt <8 x i32> %x, splat (i32 -1)
  %bound = sext <8 x i1> %above to <8 x i8>
  %narrow = trunc <8 x i32> %x to <8 x i8>
  %r = select <8 x i1> %outside, <8 x i8> %bound, <8 x i8> %narrow
  ret <8 x i8> %r
}

define <8 x i8> @chosen_before_truncation(<16 x i32> %pairs) {
; DAG-STOCK-LABEL: {{^}}chosen_before_truncation:
; DAG-STOCK: vshufps $136, %ymm1, %ymm0, %ymm0
; DAG-STOCK: vpermpd $216, %ymm0, %ymm0
; DAG-STOCK: vpbroadcastd .LCPI2_0(%rip), %ymm1
; DAG-STOCK: vpmaxud %ymm1, %ymm0, %ymm1
; DAG-STOCK: vpcmpeqd %ymm1, %ymm0, %ymm1
; DAG-STOCK: vpxor %xmm2, %xmm2, %xmm2
; DAG-STOCK: vpcmpgtd %ymm2, %ymm0, %ymm2
; DAG-STOCK: vblendvps %ymm1, %ymm2, %ymm0, %ymm0
; DAG-STOCK: vextractf128 $1, %ymm0, %xmm1
; DAG-STOCK: vmovd .LCPI2_2(%rip), %xmm2
; DAG-STOCK: vpshufb %xmm2, %xmm1, %xmm1
; DAG-STOCK: vpshufb %xmm2, %xmm0, %xmm0
; DAG-STOCK: vpunpckldq %xmm1, %xmm0, %xmm0
; DAG-STOCK: vzeroupper
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}chosen_before_truncation:
; DAG-PLUGIN: vextractf128 $1, %ymm1, %xmm2
; DAG-PLUGIN: vshufps $136, %xmm2, %xmm1, %xmm1
; DAG-PLUGIN: vextractf128 $1, %ymm0, %xmm2
; DAG-PLUGIN: vshufps $136, %xmm2, %xmm0, %xmm0
; DAG-PLUGIN: vpackssdw %xmm1, %xmm0, %xmm0
; DAG-PLUGIN: vpackuswb %xmm0, %xmm0, %xmm0
; DAG-PLUGIN: vzeroupper
; DAG-PLUGIN: retq
  %x = shufflevector <16 x i32> %pairs, <16 x i32> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %outside = icmp ugt <8 x i32> %x, splat (i32 255)
  %above = icmp sgt <8 x i32> %x, splat (i32 0)
  %bound = sext <8 x i1> %above to <8 x i32>
  %chosen = select <8 x i1> %outside, <8 x i32> %bound, <8 x i32> %x
  %r = trunc <8 x i32> %chosen to <8 x i8>
  ret <8 x i8> %r
}

define <8 x i8> @video_range(<16 x i16> %pairs) {
; DAG-STOCK-LABEL: {{^}}video_range:
; DAG-STOCK: vextracti128 $1, %ymm0, %xmm1
; DAG-STOCK: vpxor %xmm2, %xmm2, %xmm2
; DAG-STOCK: vpblendw $170, %xmm2, %xmm1, %xmm1
; DAG-STOCK: vpblendw $170, %xmm2, %xmm0, %xmm0
; DAG-STOCK: vpackusdw %xmm1, %xmm0, %xmm0
; DAG-STOCK: vpcmpgtw .LCPI3_0(%rip), %xmm0, %xmm1
; DAG-STOCK: vpacksswb %xmm1, %xmm1, %xmm1
; DAG-STOCK: vpminuw .LCPI3_1(%rip), %xmm0, %xmm0
; DAG-STOCK: vpackuswb %xmm0, %xmm0, %xmm0
; DAG-STOCK: vpbroadcastd .LCPI3_3(%rip), %xmm2
; DAG-STOCK: vpblendvb %xmm1, %xmm0, %xmm2, %xmm0
; DAG-STOCK: vzeroupper
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}video_range:
; DAG-PLUGIN: vextracti128 $1, %ymm0, %xmm1
; DAG-PLUGIN: vpxor %xmm2, %xmm2, %xmm2
; DAG-PLUGIN: vpblendw $170, %xmm2, %xmm1, %xmm1
; DAG-PLUGIN: vpblendw $170, %xmm2, %xmm0, %xmm0
; DAG-PLUGIN: vpackusdw %xmm1, %xmm0, %xmm0
; DAG-PLUGIN: vpmaxsw .LCPI3_0(%rip), %xmm0, %xmm0
; DAG-PLUGIN: vpminsw .LCPI3_1(%rip), %xmm0, %xmm0
; DAG-PLUGIN: vpackuswb %xmm0, %xmm0, %xmm0
; DAG-PLUGIN: vzeroupper
; DAG-PLUGIN: retq
  %x = shufflevector <16 x i16> %pairs, <16 x i16> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %below = icmp slt <8 x i16> %x, splat (i16 17)
  %least = call <8 x i16> @llvm.umin(<8 x i16> %x, <8 x i16> splat (i16 235))
  %narrow = trunc <8 x i16> %least to <8 x i8>
  %r = select <8 x i1> %below, <8 x i8> splat (i8 16), <8 x i8> %narrow
  ret <8 x i8> %r
}

define <8 x i16> @signed_by_one_test(<16 x i32> %pairs) {
; DAG-STOCK-LABEL: {{^}}signed_by_one_test:
; DAG-STOCK: vshufps $136, %ymm1, %ymm0, %ymm0
; DAG-STOCK: vpermpd $216, %ymm0, %ymm0
; DAG-STOCK: vpbroadcastd .LCPI4_0(%rip), %ymm1
; DAG-STOCK: vpaddd %ymm1, %ymm0, %ymm1
; DAG-STOCK: vpbroadcastd .LCPI4_1(%rip), %ymm2
; DAG-STOCK: vpmaxud %ymm2, %ymm1, %ymm2
; DAG-STOCK: vpcmpeqd %ymm2, %ymm1, %ymm1
; DAG-STOCK: vpsrad $31, %ymm0, %ymm2
; DAG-STOCK: vextracti128 $1, %ymm2, %xmm3
; DAG-STOCK: vpackssdw %xmm3, %xmm2, %xmm2
; DAG-STOCK: vextracti128 $1, %ymm1, %xmm3
; DAG-STOCK: vpxor .LCPI4_2(%rip), %xmm2, %xmm2
; DAG-STOCK: vpshufb .LCPI4_3(%rip), %ymm0, %ymm0
; DAG-STOCK: vpackssdw %xmm3, %xmm1, %xmm1
; DAG-STOCK: vpermq $232, %ymm0, %ymm0
; DAG-STOCK: vpblendvb %xmm1, %xmm2, %xmm0, %xmm0
; DAG-STOCK: vzeroupper
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}signed_by_one_test:
; DAG-PLUGIN: vextractf128 $1, %ymm1, %xmm2
; DAG-PLUGIN: vshufps $136, %xmm2, %xmm1, %xmm1
; DAG-PLUGIN: vextractf128 $1, %ymm0, %xmm2
; DAG-PLUGIN: vshufps $136, %xmm2, %xmm0, %xmm0
; DAG-PLUGIN: vpackssdw %xmm1, %xmm0, %xmm0
; DAG-PLUGIN: vzeroupper
; DAG-PLUGIN: retq
  %x = shufflevector <16 x i32> %pairs, <16 x i32> poison, <8 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14>
  %moved = add <8 x i32> %x, splat (i32 32768)
  %outside = icmp ugt <8 x i32> %moved, splat (i32 65535)
  %sign = ashr <8 x i32> %x, splat (i32 31)
  %flipped = xor <8 x i32> %sign, splat (i32 32767)
  %bound = trunc <8 x i32> %flipped to <8 x i16>
  %narrow = trunc <8 x i32> %x to <8 x i16>
  %r = select <8 x i1> %outside, <8 x i16> %bound, <8 x i16> %narrow
  ret <8 x i16> %r
}

; The comparison has a copy of the shuffle to itself.
define void @loop_of_pairs(ptr noalias %out, ptr noalias %in, i64 %n) {
; DAG-STOCK-LABEL: {{^}}loop_of_pairs:
; DAG-STOCK: xorl %eax, %eax
; DAG-STOCK: vpxor %xmm0, %xmm0, %xmm0
; DAG-STOCK: vpbroadcastd .LCPI5_0(%rip), %ymm1
; DAG-STOCK: .LBB5_1:
; DAG-STOCK: vmovdqu (%rsi,%rax,4), %ymm2
; DAG-STOCK: vpsrad $20, %ymm2, %ymm3
; DAG-STOCK: vpunpckhdq %ymm3, %ymm2, %ymm4
; DAG-STOCK: vpunpckldq %ymm3, %ymm2, %ymm2
; DAG-STOCK: vperm2i128 $32, %ymm4, %ymm2, %ymm3
; DAG-STOCK: vperm2i128 $49, %ymm4, %ymm2, %ymm2
; DAG-STOCK: vpcmpgtd %ymm2, %ymm0, %ymm4
; DAG-STOCK: vpcmpgtd %ymm3, %ymm0, %ymm5
; DAG-STOCK: vpackssdw %ymm4, %ymm5, %ymm4
; DAG-STOCK: vextracti128 $1, %ymm4, %xmm5
; DAG-STOCK: vpacksswb %xmm5, %xmm4, %xmm4
; DAG-STOCK: vpshufd $216, %xmm4, %xmm4
; DAG-STOCK: vpminud %ymm1, %ymm2, %ymm2
; DAG-STOCK: vpminud %ymm1, %ymm3, %ymm3
; DAG-STOCK: vpackusdw %ymm2, %ymm3, %ymm2
; DAG-STOCK: vextracti128 $1, %ymm2, %xmm3
; DAG-STOCK: vpackuswb %xmm3, %xmm2, %xmm2
; DAG-STOCK: vpshufd $216, %xmm2, %xmm2
; DAG-STOCK: vpandn %xmm2, %xmm4, %xmm2
; DAG-STOCK: vmovdqu %xmm2, (%rdi,%rax,2)
; DAG-STOCK: addq $8, %rax
; DAG-STOCK: cmpq %rdx, %rax
; DAG-STOCK: jb .LBB5_1
; DAG-STOCK: vzeroupper
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}loop_of_pairs:
; DAG-PLUGIN: xorl %eax, %eax
; DAG-PLUGIN: .LBB5_1:
; DAG-PLUGIN: vmovdqu (%rsi,%rax,4), %ymm0
; DAG-PLUGIN: vpsrad $20, %ymm0, %ymm1
; DAG-PLUGIN: vpunpckhdq %ymm1, %ymm0, %ymm2
; DAG-PLUGIN: vpunpckldq %ymm1, %ymm0, %ymm0
; DAG-PLUGIN: vpackssdw %ymm2, %ymm0, %ymm0
; DAG-PLUGIN: vextracti128 $1, %ymm0, %xmm1
; DAG-PLUGIN: vpackuswb %xmm1, %xmm0, %xmm0
; DAG-PLUGIN: vmovdqu %xmm0, (%rdi,%rax,2)
; DAG-PLUGIN: addq $8, %rax
; DAG-PLUGIN: cmpq %rdx, %rax
; DAG-PLUGIN: jb .LBB5_1
; DAG-PLUGIN: vzeroupper
; DAG-PLUGIN: retq
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %from = getelementptr i32, ptr %in, i64 %i
  %a = load <8 x i32>, ptr %from, align 1
  %b = ashr <8 x i32> %a, splat (i32 20)
  %tested = shufflevector <8 x i32> %a, <8 x i32> %b, <16 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11, i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %below = icmp slt <16 x i32> %tested, zeroinitializer
  %x = shufflevector <8 x i32> %a, <8 x i32> %b, <16 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11, i32 4, i32 12, i32 5, i32 13, i32 6, i32 14, i32 7, i32 15>
  %least = call <16 x i32> @llvm.umin(<16 x i32> %x, <16 x i32> splat (i32 255))
  %narrow = trunc nuw <16 x i32> %least to <16 x i8>
  %r = select <16 x i1> %below, <16 x i8> zeroinitializer, <16 x i8> %narrow
  %to = getelementptr i16, ptr %out, i64 %i
  store <16 x i8> %r, ptr %to, align 1
  %next = add i64 %i, 8
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}

; A selector would offer the interleaving first, and hide the clamps in its words.
define void @loop_of_four_planes(ptr noalias %out, ptr noalias %in, i64 %n) {
; DAG-STOCK-LABEL: {{^}}loop_of_four_planes:
; DAG-STOCK: xorl %eax, %eax
; DAG-STOCK: vpxor %xmm0, %xmm0, %xmm0
; DAG-STOCK: vpbroadcastd .LCPI6_0(%rip), %ymm1
; DAG-STOCK: .LBB6_1:
; DAG-STOCK: vmovdqu (%rsi,%rax,4), %ymm2
; DAG-STOCK: vmovdqu 32(%rsi,%rax,4), %ymm3
; DAG-STOCK: vpsrad $20, %ymm2, %ymm4
; DAG-STOCK: vpsrad $20, %ymm3, %ymm7
; DAG-STOCK: vpsrad $21, %ymm2, %ymm8
; DAG-STOCK: vpsrad $21, %ymm3, %ymm9
; DAG-STOCK: vpsrad $22, %ymm2, %ymm5
; DAG-STOCK: vpsrad $22, %ymm3, %ymm6
; DAG-STOCK: vpsrad $23, %ymm2, %ymm2
; DAG-STOCK: vpsrad $23, %ymm3, %ymm3
; DAG-STOCK: vpcmpgtd %ymm7, %ymm0, %ymm10
; DAG-STOCK: vpcmpgtd %ymm4, %ymm0, %ymm11
; DAG-STOCK: vpackssdw %ymm10, %ymm11, %ymm10
; DAG-STOCK: vextracti128 $1, %ymm10, %xmm11
; DAG-STOCK: vpacksswb %xmm11, %xmm10, %xmm10
; DAG-STOCK: vpshufd $216, %xmm10, %xmm10
; DAG-STOCK: vpminud %ymm1, %ymm7, %ymm7
; DAG-STOCK: vpminud %ymm1, %ymm4, %ymm4
; DAG-STOCK: vpackusdw %ymm7, %ymm4, %ymm4
; DAG-STOCK: vextracti128 $1, %ymm4, %xmm7
; DAG-STOCK: vpackuswb %xmm7, %xmm4, %xmm4
; DAG-STOCK: vpshufd $216, %xmm4, %xmm4
; DAG-STOCK: vpandn %xmm4, %xmm10, %xmm4
; DAG-STOCK: vpcmpgtd %ymm9, %ymm0, %ymm7
; DAG-STOCK: vpcmpgtd %ymm8, %ymm0, %ymm10
; DAG-STOCK: vpackssdw %ymm7, %ymm10, %ymm7
; DAG-STOCK: vextracti128 $1, %ymm7, %xmm10
; DAG-STOCK: vpacksswb %xmm10, %xmm7, %xmm7
; DAG-STOCK: vpshufd $216, %xmm7, %xmm7
; DAG-STOCK: vpminud %ymm1, %ymm9, %ymm9
; DAG-STOCK: vpminud %ymm1, %ymm8, %ymm8
; DAG-STOCK: vpackusdw %ymm9, %ymm8, %ymm8
; DAG-STOCK: vextracti128 $1, %ymm8, %xmm9
; DAG-STOCK: vpackuswb %xmm9, %xmm8, %xmm8
; DAG-STOCK: vpshufd $216, %xmm8, %xmm8
; DAG-STOCK: vpandn %xmm8, %xmm7, %xmm7
; DAG-STOCK: vpcmpgtd %ymm6, %ymm0, %ymm8
; DAG-STOCK: vpcmpgtd %ymm5, %ymm0, %ymm9
; DAG-STOCK: vpackssdw %ymm8, %ymm9, %ymm8
; DAG-STOCK: vextracti128 $1, %ymm8, %xmm9
; DAG-STOCK: vpacksswb %xmm9, %xmm8, %xmm8
; DAG-STOCK: vpshufd $216, %xmm8, %xmm8
; DAG-STOCK: vpminud %ymm1, %ymm6, %ymm6
; DAG-STOCK: vpminud %ymm1, %ymm5, %ymm5
; DAG-STOCK: vpackusdw %ymm6, %ymm5, %ymm5
; DAG-STOCK: vextracti128 $1, %ymm5, %xmm6
; DAG-STOCK: vpackuswb %xmm6, %xmm5, %xmm5
; DAG-STOCK: vpshufd $216, %xmm5, %xmm5
; DAG-STOCK: vpandn %xmm5, %xmm8, %xmm5
; DAG-STOCK: vpcmpgtd %ymm3, %ymm0, %ymm6
; DAG-STOCK: vpcmpgtd %ymm2, %ymm0, %ymm8
; DAG-STOCK: vpackssdw %ymm6, %ymm8, %ymm6
; DAG-STOCK: vextracti128 $1, %ymm6, %xmm8
; DAG-STOCK: vpacksswb %xmm8, %xmm6, %xmm6
; DAG-STOCK: vpshufd $216, %xmm6, %xmm6
; DAG-STOCK: vpminud %ymm1, %ymm3, %ymm3
; DAG-STOCK: vpminud %ymm1, %ymm2, %ymm2
; DAG-STOCK: vpackusdw %ymm3, %ymm2, %ymm2
; DAG-STOCK: vextracti128 $1, %ymm2, %xmm3
; DAG-STOCK: vpackuswb %xmm3, %xmm2, %xmm2
; DAG-STOCK: vpshufd $216, %xmm2, %xmm2
; DAG-STOCK: vpandn %xmm2, %xmm6, %xmm2
; DAG-STOCK: vpunpcklbw %xmm7, %xmm4, %xmm3
; DAG-STOCK: vpunpckhbw %xmm7, %xmm4, %xmm4
; DAG-STOCK: vpunpcklbw %xmm2, %xmm5, %xmm6
; DAG-STOCK: vpunpckhbw %xmm2, %xmm5, %xmm2
; DAG-STOCK: vpunpcklwd %xmm6, %xmm3, %xmm5
; DAG-STOCK: vpunpckhwd %xmm6, %xmm3, %xmm3
; DAG-STOCK: vpunpcklwd %xmm2, %xmm4, %xmm6
; DAG-STOCK: vpunpckhwd %xmm2, %xmm4, %xmm2
; DAG-STOCK: vmovdqu %xmm2, 48(%rdi,%rax,4)
; DAG-STOCK: vmovdqu %xmm6, 32(%rdi,%rax,4)
; DAG-STOCK: vmovdqu %xmm3, 16(%rdi,%rax,4)
; DAG-STOCK: vmovdqu %xmm5, (%rdi,%rax,4)
; DAG-STOCK: addq $16, %rax
; DAG-STOCK: cmpq %rdx, %rax
; DAG-STOCK: jb .LBB6_1
; DAG-STOCK: vzeroupper
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}loop_of_four_planes:
; DAG-PLUGIN: xorl %eax, %eax
; DAG-PLUGIN: vbroadcasti128 .LCPI6_1(%rip), %ymm0
; DAG-PLUGIN: .LBB6_1:
; DAG-PLUGIN: vmovdqu (%rsi,%rax,4), %ymm1
; DAG-PLUGIN: vmovdqu 32(%rsi,%rax,4), %ymm2
; DAG-PLUGIN: vpsrad $20, %ymm2, %ymm3
; DAG-PLUGIN: vpsrad $20, %ymm1, %ymm4
; DAG-PLUGIN: vpsrad $21, %ymm2, %ymm5
; DAG-PLUGIN: vpackssdw %ymm5, %ymm3, %ymm3
; DAG-PLUGIN: vpsrad $21, %ymm1, %ymm5
; DAG-PLUGIN: vpackssdw %ymm5, %ymm4, %ymm4
; DAG-PLUGIN: vpsrad $22, %ymm2, %ymm5
; DAG-PLUGIN: vpsrad $22, %ymm1, %ymm6
; DAG-PLUGIN: vpsrad $23, %ymm2, %ymm2
; DAG-PLUGIN: vpackssdw %ymm2, %ymm5, %ymm2
; DAG-PLUGIN: vpackuswb %ymm2, %ymm3, %ymm2
; DAG-PLUGIN: vpsrad $23, %ymm1, %ymm1
; DAG-PLUGIN: vpackssdw %ymm1, %ymm6, %ymm1
; DAG-PLUGIN: vpackuswb %ymm1, %ymm4, %ymm1
; DAG-PLUGIN: vpshufb %ymm0, %ymm1, %ymm1
; DAG-PLUGIN: vpshufb %ymm0, %ymm2, %ymm2
; DAG-PLUGIN: vmovdqu %ymm2, 32(%rdi,%rax,4)
; DAG-PLUGIN: vmovdqu %ymm1, (%rdi,%rax,4)
; DAG-PLUGIN: addq $16, %rax
; DAG-PLUGIN: cmpq %rdx, %rax
; DAG-PLUGIN: jb .LBB6_1
; DAG-PLUGIN: vzeroupper
; DAG-PLUGIN: retq
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %from = getelementptr i32, ptr %in, i64 %i
  %v = load <16 x i32>, ptr %from, align 1
  %a = ashr <16 x i32> %v, splat (i32 20)
  %b = ashr <16 x i32> %v, splat (i32 21)
  %c = ashr <16 x i32> %v, splat (i32 22)
  %d = ashr <16 x i32> %v, splat (i32 23)
  %below.a = icmp slt <16 x i32> %a, zeroinitializer
  %least.a = call <16 x i32> @llvm.umin(<16 x i32> %a, <16 x i32> splat (i32 255))
  %narrow.a = trunc nuw <16 x i32> %least.a to <16 x i8>
  %r.a = select <16 x i1> %below.a, <16 x i8> zeroinitializer, <16 x i8> %narrow.a
  %below.b = icmp slt <16 x i32> %b, zeroinitializer
  %least.b = call <16 x i32> @llvm.umin(<16 x i32> %b, <16 x i32> splat (i32 255))
  %narrow.b = trunc nuw <16 x i32> %least.b to <16 x i8>
  %r.b = select <16 x i1> %below.b, <16 x i8> zeroinitializer, <16 x i8> %narrow.b
  %below.c = icmp slt <16 x i32> %c, zeroinitializer
  %least.c = call <16 x i32> @llvm.umin(<16 x i32> %c, <16 x i32> splat (i32 255))
  %narrow.c = trunc nuw <16 x i32> %least.c to <16 x i8>
  %r.c = select <16 x i1> %below.c, <16 x i8> zeroinitializer, <16 x i8> %narrow.c
  %below.d = icmp slt <16 x i32> %d, zeroinitializer
  %least.d = call <16 x i32> @llvm.umin(<16 x i32> %d, <16 x i32> splat (i32 255))
  %narrow.d = trunc nuw <16 x i32> %least.d to <16 x i8>
  %r.d = select <16 x i1> %below.d, <16 x i8> zeroinitializer, <16 x i8> %narrow.d
  %ab = shufflevector <16 x i8> %r.a, <16 x i8> %r.b, <32 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %cd = shufflevector <16 x i8> %r.c, <16 x i8> %r.d, <32 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31>
  %r = shufflevector <32 x i8> %ab, <32 x i8> %cd, <64 x i32> <i32 0, i32 16, i32 32, i32 48, i32 1, i32 17, i32 33, i32 49, i32 2, i32 18, i32 34, i32 50, i32 3, i32 19, i32 35, i32 51, i32 4, i32 20, i32 36, i32 52, i32 5, i32 21, i32 37, i32 53, i32 6, i32 22, i32 38, i32 54, i32 7, i32 23, i32 39, i32 55, i32 8, i32 24, i32 40, i32 56, i32 9, i32 25, i32 41, i32 57, i32 10, i32 26, i32 42, i32 58, i32 11, i32 27, i32 43, i32 59, i32 12, i32 28, i32 44, i32 60, i32 13, i32 29, i32 45, i32 61, i32 14, i32 30, i32 46, i32 62, i32 15, i32 31, i32 47, i32 63>
  %to = getelementptr i32, ptr %out, i64 %i
  store <64 x i8> %r, ptr %to, align 1
  %next = add i64 %i, 16
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}
