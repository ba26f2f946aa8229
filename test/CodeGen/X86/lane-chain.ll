; Scalar operations on one lane become vector operations and one extract.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=x86_64 -mcpu=x86-64-v3 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=x86_64 -mcpu=x86-64-v3 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN

define i32 @select_bits_constant_lane(<4 x i32> %m, <4 x i32> %a, <4 x i32> %b) {
; DAG-STOCK-LABEL: {{^}}select_bits_constant_lane:
; DAG-STOCK: vextractps $2, %xmm0, %eax
; DAG-STOCK: vextractps $2, %xmm1, %ecx
; DAG-STOCK: vextractps $2, %xmm2, %edx
; DAG-STOCK: andl %eax, %ecx
; DAG-STOCK: andnl %edx, %eax, %eax
; DAG-STOCK: orl %ecx, %eax
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}select_bits_constant_lane:
; DAG-PLUGIN: vandnps %xmm2, %xmm0, %xmm2
; DAG-PLUGIN: vandps %xmm0, %xmm1, %xmm0
; DAG-PLUGIN: vorps %xmm2, %xmm0, %xmm0
; DAG-PLUGIN: vextractps $2, %xmm0, %eax
; DAG-PLUGIN: retq
  %m2 = extractelement <4 x i32> %m, i64 2
  %a2 = extractelement <4 x i32> %a, i64 2
  %b2 = extractelement <4 x i32> %b, i64 2
  %not = xor i32 %m2, -1
  %on = and i32 %a2, %m2
  %off = and i32 %b2, %not
  %r = or i32 %on, %off
  ret i32 %r
}

define i32 @select_bits_variable_lane(<4 x i32> %m, <4 x i32> %a, <4 x i32> %b, i32 %k) {
; DAG-STOCK-LABEL: {{^}}select_bits_variable_lane:
; DAG-STOCK: andl $3, %edi
; DAG-STOCK: vmovaps %xmm0, -24(%rsp)
; DAG-STOCK: shll $2, %edi
; DAG-STOCK: movl -24(%rsp,%rdi), %eax
; DAG-STOCK: vmovaps %xmm1, -40(%rsp)
; DAG-STOCK: vmovaps %xmm2, -56(%rsp)
; DAG-STOCK: andnl -56(%rsp,%rdi), %eax, %ecx
; DAG-STOCK: andl -40(%rsp,%rdi), %eax
; DAG-STOCK: orl %ecx, %eax
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}select_bits_variable_lane:
; DAG-PLUGIN: andl $3, %edi
; DAG-PLUGIN: vandnps %xmm2, %xmm0, %xmm2
; DAG-PLUGIN: vandps %xmm0, %xmm1, %xmm0
; DAG-PLUGIN: vorps %xmm2, %xmm0, %xmm0
; DAG-PLUGIN: vmovaps %xmm0, -24(%rsp)
; DAG-PLUGIN: movl -24(%rsp,%rdi,4), %eax
; DAG-PLUGIN: retq
  %i = and i32 %k, 3
  %mi = extractelement <4 x i32> %m, i32 %i
  %ai = extractelement <4 x i32> %a, i32 %i
  %bi = extractelement <4 x i32> %b, i32 %i
  %differ = xor i32 %ai, %bi
  %flip = and i32 %differ, %mi
  %r = xor i32 %flip, %bi
  ret i32 %r
}

define i16 @clamp_halves(<2 x i16> %v, <2 x i16> %low, <2 x i16> %high, i32 %k) {
; DAG-STOCK-LABEL: {{^}}clamp_halves:
; DAG-STOCK: andl $1, %edi
; DAG-STOCK: vmovaps %xmm0, -24(%rsp)
; DAG-STOCK: addl %edi, %edi
; DAG-STOCK: movzwl -24(%rsp,%rdi), %ecx
; DAG-STOCK: vmovaps %xmm1, -40(%rsp)
; DAG-STOCK: movzwl -40(%rsp,%rdi), %eax
; DAG-STOCK: vmovaps %xmm2, -56(%rsp)
; DAG-STOCK: cmpw %ax, %cx
; DAG-STOCK: cmovgl %ecx, %eax
; DAG-STOCK: movzwl -56(%rsp,%rdi), %ecx
; DAG-STOCK: cmpw %cx, %ax
; DAG-STOCK: cmovgel %ecx, %eax
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}clamp_halves:
; DAG-PLUGIN: andl $1, %edi
; DAG-PLUGIN: vpmaxsw %xmm1, %xmm0, %xmm0
; DAG-PLUGIN: vpminsw %xmm2, %xmm0, %xmm0
; DAG-PLUGIN: vmovdqa %xmm0, -24(%rsp)
; DAG-PLUGIN: movzwl -24(%rsp,%rdi,2), %eax
; DAG-PLUGIN: retq
  %i = and i32 %k, 1
  %x = extractelement <2 x i16> %v, i32 %i
  %l = extractelement <2 x i16> %low, i32 %i
  %h = extractelement <2 x i16> %high, i32 %i
  %raised = call i16 @llvm.smax(i16 %x, i16 %l)
  %r = call i16 @llvm.smin(i16 %raised, i16 %h)
  ret i16 %r
}

define float @compare_and_select_floats(<4 x float> %a, <4 x float> %b, <4 x float> %c, i32 %k) {
; DAG-STOCK-LABEL: {{^}}compare_and_select_floats:
; DAG-STOCK: andl $3, %edi
; DAG-STOCK: vmovaps %xmm0, -24(%rsp)
; DAG-STOCK: shll $2, %edi
; DAG-STOCK: vmovss -24(%rsp,%rdi), %xmm0
; DAG-STOCK: vmovaps %xmm1, -40(%rsp)
; DAG-STOCK: vmovaps %xmm2, -56(%rsp)
; DAG-STOCK: vaddss -40(%rsp,%rdi), %xmm0, %xmm1
; DAG-STOCK: vmovss -56(%rsp,%rdi), %xmm2
; DAG-STOCK: vcmpltss %xmm2, %xmm1, %xmm1
; DAG-STOCK: vblendvps %xmm1, %xmm0, %xmm2, %xmm0
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}compare_and_select_floats:
; DAG-PLUGIN: vaddps %xmm1, %xmm0, %xmm1
; DAG-PLUGIN: vcmpltps %xmm2, %xmm1, %xmm1
; DAG-PLUGIN: vblendvps %xmm1, %xmm0, %xmm2, %xmm0
; DAG-PLUGIN: vmovd %edi, %xmm1
; DAG-PLUGIN: vpermilps %xmm1, %xmm0, %xmm0
; DAG-PLUGIN: retq
  %i = and i32 %k, 3
  %x = extractelement <4 x float> %a, i32 %i
  %y = extractelement <4 x float> %b, i32 %i
  %z = extractelement <4 x float> %c, i32 %i
  %sum = fadd float %x, %y
  %less = fcmp olt float %sum, %z
  %r = select i1 %less, float %x, float %z
  ret float %r
}

define i32 @shuffled_by_slp(<4 x i32> %a, <4 x i32> %b, <4 x i32> %c) {
; DAG-STOCK-LABEL: {{^}}shuffled_by_slp:
; DAG-STOCK: vpunpckhdq %xmm2, %xmm0, %xmm0
; DAG-STOCK: vpunpckhdq %xmm1, %xmm2, %xmm1
; DAG-STOCK: vpxor %xmm1, %xmm0, %xmm0
; DAG-STOCK: vpshufd $85, %xmm0, %xmm1
; DAG-STOCK: vpor %xmm1, %xmm0, %xmm0
; DAG-STOCK: vmovd %xmm0, %eax
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}shuffled_by_slp:
; DAG-PLUGIN: vxorps %xmm1, %xmm2, %xmm1
; DAG-PLUGIN: vxorps %xmm2, %xmm0, %xmm0
; DAG-PLUGIN: vorps %xmm1, %xmm0, %xmm0
; DAG-PLUGIN: vextractps $2, %xmm0, %eax
; DAG-PLUGIN: retq
  %left = shufflevector <4 x i32> %a, <4 x i32> %c, <2 x i32> <i32 2, i32 6>
  %right = shufflevector <4 x i32> %c, <4 x i32> %b, <2 x i32> <i32 2, i32 6>
  %both = xor <2 x i32> %left, %right
  %high = shufflevector <2 x i32> %both, <2 x i32> poison, <2 x i32> <i32 1, i32 poison>
  %joined = or <2 x i32> %both, %high
  %r = extractelement <2 x i32> %joined, i64 0
  ret i32 %r
}

; X86, AArch64, AMDGPU: scalar loads are cheaper.
define i32 @unpaid_from_memory(ptr dereferenceable(16) %p, ptr dereferenceable(16) %q, i32 %k) {
; ALL-LABEL: {{^}}unpaid_from_memory:
; ALL: andl $3, %edx
; ALL: shll $2, %edx
; ALL: movl (%rdi,%rdx), %eax
; ALL: addl (%rsi,%rdx), %eax
; ALL: retq
  %i = and i32 %k, 3
  %a = load <4 x i32>, ptr %p, align 4
  %b = load <4 x i32>, ptr %q, align 4
  %x = extractelement <4 x i32> %a, i32 %i
  %y = extractelement <4 x i32> %b, i32 %i
  %r = add i32 %x, %y
  ret i32 %r
}
