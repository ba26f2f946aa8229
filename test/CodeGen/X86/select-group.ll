; Members share one comparison, without a branch.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=x86_64 -mcpu=x86-64-v3 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=x86_64 -mcpu=x86-64-v3 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN
; RUN: llc -mtriple=x86_64 -mcpu=x86-64-v3 -global-isel -global-isel-abort=0 < %s | FileCheck %s --check-prefixes=ALL,GI,GI-STOCK
; RUN: %llc -mtriple=x86_64 -mcpu=x86-64-v3 -global-isel -global-isel-abort=0 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,GI,GI-PLUGIN

define void @crossed_counters(ptr dereferenceable(8) %out, i32 %hits, i32 %misses, i32 %code) {
; DAG-STOCK-LABEL: {{^}}crossed_counters:
; DAG-STOCK: testl %ecx, %ecx
; DAG-STOCK: movl %edx, %eax
; DAG-STOCK: cmovel %esi, %eax
; DAG-STOCK: incl %eax
; DAG-STOCK: testl %ecx, %ecx
; DAG-STOCK: cmovel %eax, %esi
; DAG-STOCK: cmovel %edx, %eax
; DAG-STOCK: movl %esi, (%rdi)
; DAG-STOCK: movl %eax, 4(%rdi)
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}crossed_counters:
; DAG-PLUGIN: xorl %eax, %eax
; DAG-PLUGIN: xorl %r8d, %r8d
; DAG-PLUGIN: testl %ecx, %ecx
; DAG-PLUGIN: setne %al
; DAG-PLUGIN: sete %r8b
; DAG-PLUGIN: addl %esi, %r8d
; DAG-PLUGIN: addl %edx, %eax
; DAG-PLUGIN: movl %r8d, (%rdi)
; DAG-PLUGIN: movl %eax, 4(%rdi)
; DAG-PLUGIN: retq
; GI-STOCK-LABEL: {{^}}crossed_counters:
; GI-STOCK: xorl %eax, %eax
; GI-STOCK: cmpl $0, %ecx
; GI-STOCK: sete %al
; GI-STOCK: andl $1, %eax
; GI-STOCK: movl %esi, %ecx
; GI-STOCK: cmovel %edx, %ecx
; GI-STOCK: incl %ecx
; GI-STOCK: testl %eax, %eax
; GI-STOCK: cmovnel %ecx, %esi
; GI-STOCK: cmovnel %edx, %ecx
; GI-STOCK: movl %esi, (%rdi)
; GI-STOCK: movl %ecx, 4(%rdi)
; GI-STOCK: retq
; GI-PLUGIN-LABEL: {{^}}crossed_counters:
; GI-PLUGIN: xorl %eax, %eax
; GI-PLUGIN: cmpl $0, %ecx
; GI-PLUGIN: sete %al
; GI-PLUGIN: movl %eax, %ecx
; GI-PLUGIN: andl $1, %ecx
; GI-PLUGIN: addl %esi, %ecx
; GI-PLUGIN: xorb $1, %al
; GI-PLUGIN: movzbl %al, %eax
; GI-PLUGIN: andl $1, %eax
; GI-PLUGIN: addl %edx, %eax
; GI-PLUGIN: movl %ecx, (%rdi)
; GI-PLUGIN: movl %eax, 4(%rdi)
; GI-PLUGIN: retq
  %hit = icmp eq i32 %code, 0
  %chosen = select i1 %hit, i32 %hits, i32 %misses
  %next = add i32 %chosen, 1
  %new.hits = select i1 %hit, i32 %next, i32 %hits
  %new.misses = select i1 %hit, i32 %misses, i32 %next
  %second = getelementptr i32, ptr %out, i64 1
  store i32 %new.hits, ptr %out
  store i32 %new.misses, ptr %second
  ret void
}

define i32 @step_down_on_the_inverse(i32 %x, i32 %a, i32 %b) {
; DAG-STOCK-LABEL: {{^}}step_down_on_the_inverse:
; DAG-STOCK: leal -1(%rdi), %eax
; DAG-STOCK: cmpl %edx, %esi
; DAG-STOCK: cmovbl %edi, %eax
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}step_down_on_the_inverse:
; DAG-PLUGIN: movl %edi, %eax
; DAG-PLUGIN: cmpl %edx, %esi
; DAG-PLUGIN: adcl $-1, %eax
; DAG-PLUGIN: retq
; GI-STOCK-LABEL: {{^}}step_down_on_the_inverse:
; GI-STOCK: xorl %ecx, %ecx
; GI-STOCK: cmpl %edx, %esi
; GI-STOCK: setb %cl
; GI-STOCK: leal -1(%rdi), %eax
; GI-STOCK: andl $1, %ecx
; GI-STOCK: cmovnel %edi, %eax
; GI-STOCK: retq
; GI-PLUGIN-LABEL: {{^}}step_down_on_the_inverse:
; GI-PLUGIN: movl %edi, %eax
; GI-PLUGIN: cmpl %edx, %esi
; GI-PLUGIN: setb %cl
; GI-PLUGIN: xorb $1, %cl
; GI-PLUGIN: movzbl %cl, %ecx
; GI-PLUGIN: andl $1, %ecx
; GI-PLUGIN: subl %ecx, %eax
; GI-PLUGIN: retq
  %less = icmp ult i32 %a, %b
  %lower = add i32 %x, -1
  %r = select i1 %less, i32 %x, i32 %lower
  ret i32 %r
}
