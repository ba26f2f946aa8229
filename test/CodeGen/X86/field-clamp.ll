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

; A selector would offer the interleaving first.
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
