; Constants leave the index for the offset field.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=x86_64 -mcpu=x86-64-v3 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=x86_64 -mcpu=x86-64-v3 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN
; RUN: llc -mtriple=x86_64 -mcpu=x86-64-v3 -global-isel -global-isel-abort=0 < %s | FileCheck %s --check-prefixes=ALL,GI,GI-STOCK
; RUN: %llc -mtriple=x86_64 -mcpu=x86-64-v3 -global-isel -global-isel-abort=0 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,GI,GI-PLUGIN

define i32 @aligned_index(ptr %p, i32 %k) {
; DAG-LABEL: {{^}}aligned_index:
; DAG: andl $-4, %esi
; DAG: movl (%rdi,%rsi,4), %eax
; DAG: subl 4(%rdi,%rsi,4), %eax
; DAG: retq
; GI-STOCK-LABEL: {{^}}aligned_index:
; GI-STOCK: andl $-4, %esi
; GI-STOCK: movl %esi, %eax
; GI-STOCK: incl %esi
; GI-STOCK: movl %esi, %ecx
; GI-STOCK: imulq $4, %rax, %rax
; GI-STOCK: addq %rdi, %rax
; GI-STOCK: imulq $4, %rcx, %rcx
; GI-STOCK: addq %rdi, %rcx
; GI-STOCK: movl (%rax), %eax
; GI-STOCK: subl (%rcx), %eax
; GI-STOCK: retq
; GI-PLUGIN-LABEL: {{^}}aligned_index:
; GI-PLUGIN: andl $-4, %esi
; GI-PLUGIN: movl %esi, %eax
; GI-PLUGIN: imulq $4, %rax, %rax
; GI-PLUGIN: leaq (%rdi,%rax), %rcx
; GI-PLUGIN: movl (%rcx), %eax
; GI-PLUGIN: subl 4(%rcx), %eax
; GI-PLUGIN: retq
  %i = and i32 %k, -4
  %j = add i32 %i, 1
  %wide.i = zext i32 %i to i64
  %wide.j = zext i32 %j to i64
  %at.i = getelementptr i32, ptr %p, i64 %wide.i
  %at.j = getelementptr i32, ptr %p, i64 %wide.j
  %x = load i32, ptr %at.i
  %y = load i32, ptr %at.j
  %r = sub i32 %x, %y
  ret i32 %r
}

define i32 @no_unsigned_wrap(ptr %p, i32 %small) {
; DAG-LABEL: {{^}}no_unsigned_wrap:
; DAG: movl %esi, %ecx
; DAG: movl (%rdi,%rcx,4), %eax
; DAG: subl 4(%rdi,%rcx,4), %eax
; DAG: retq
; GI-STOCK-LABEL: {{^}}no_unsigned_wrap:
; GI-STOCK: movl %esi, %eax
; GI-STOCK: incl %esi
; GI-STOCK: movl %esi, %ecx
; GI-STOCK: imulq $4, %rax, %rax
; GI-STOCK: addq %rdi, %rax
; GI-STOCK: imulq $4, %rcx, %rcx
; GI-STOCK: addq %rdi, %rcx
; GI-STOCK: movl (%rax), %eax
; GI-STOCK: subl (%rcx), %eax
; GI-STOCK: retq
; GI-PLUGIN-LABEL: {{^}}no_unsigned_wrap:
; GI-PLUGIN: movl %esi, %eax
; GI-PLUGIN: imulq $4, %rax, %rax
; GI-PLUGIN: leaq (%rdi,%rax), %rcx
; GI-PLUGIN: movl (%rcx), %eax
; GI-PLUGIN: subl 4(%rcx), %eax
; GI-PLUGIN: retq
  %j = add nuw i32 %small, 1
  %wide.i = zext i32 %small to i64
  %wide.j = zext i32 %j to i64
  %at.i = getelementptr i32, ptr %p, i64 %wide.i
  %at.j = getelementptr i32, ptr %p, i64 %wide.j
  %x = load i32, ptr %at.i
  %y = load i32, ptr %at.j
  %r = sub i32 %x, %y
  ret i32 %r
}

define i32 @no_signed_wrap(ptr %p, i32 %small) {
; DAG-LABEL: {{^}}no_signed_wrap:
; DAG: movslq %esi, %rcx
; DAG: movl (%rdi,%rcx,4), %eax
; DAG: subl -4(%rdi,%rcx,4), %eax
; DAG: retq
; GI-STOCK-LABEL: {{^}}no_signed_wrap:
; GI-STOCK: movslq %esi, %rax
; GI-STOCK: decl %esi
; GI-STOCK: movslq %esi, %rcx
; GI-STOCK: imulq $4, %rax, %rax
; GI-STOCK: addq %rdi, %rax
; GI-STOCK: imulq $4, %rcx, %rcx
; GI-STOCK: addq %rdi, %rcx
; GI-STOCK: movl (%rax), %eax
; GI-STOCK: subl (%rcx), %eax
; GI-STOCK: retq
; GI-PLUGIN-LABEL: {{^}}no_signed_wrap:
; GI-PLUGIN: movslq %esi, %rax
; GI-PLUGIN: imulq $4, %rax, %rax
; GI-PLUGIN: leaq (%rdi,%rax), %rcx
; GI-PLUGIN: movl (%rcx), %eax
; GI-PLUGIN: subl -4(%rcx), %eax
; GI-PLUGIN: retq
  %j = add nsw i32 %small, -1
  %wide.i = sext i32 %small to i64
  %wide.j = sext i32 %j to i64
  %at.i = getelementptr i32, ptr %p, i64 %wide.i
  %at.j = getelementptr i32, ptr %p, i64 %wide.j
  %x = load i32, ptr %at.i
  %y = load i32, ptr %at.j
  %r = sub i32 %x, %y
  ret i32 %r
}

define i32 @or_beside_and(ptr %p, i32 %k) {
; DAG-STOCK-LABEL: {{^}}or_beside_and:
; DAG-STOCK: movl %esi, %eax
; DAG-STOCK: andl $-2, %eax
; DAG-STOCK: orl $1, %esi
; DAG-STOCK: movl (%rdi,%rax,4), %eax
; DAG-STOCK: subl (%rdi,%rsi,4), %eax
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}or_beside_and:
; DAG-PLUGIN: andl $-2, %esi
; DAG-PLUGIN: movl (%rdi,%rsi,4), %eax
; DAG-PLUGIN: subl 4(%rdi,%rsi,4), %eax
; DAG-PLUGIN: retq
; GI-STOCK-LABEL: {{^}}or_beside_and:
; GI-STOCK: movl %esi, %eax
; GI-STOCK: andl $-2, %eax
; GI-STOCK: orl $1, %esi
; GI-STOCK: movl %eax, %eax
; GI-STOCK: movl %esi, %ecx
; GI-STOCK: imulq $4, %rax, %rax
; GI-STOCK: addq %rdi, %rax
; GI-STOCK: imulq $4, %rcx, %rcx
; GI-STOCK: addq %rdi, %rcx
; GI-STOCK: movl (%rax), %eax
; GI-STOCK: subl (%rcx), %eax
; GI-STOCK: retq
; GI-PLUGIN-LABEL: {{^}}or_beside_and:
; GI-PLUGIN: andl $-2, %esi
; GI-PLUGIN: movl %esi, %eax
; GI-PLUGIN: imulq $4, %rax, %rax
; GI-PLUGIN: leaq (%rdi,%rax), %rcx
; GI-PLUGIN: movl (%rcx), %eax
; GI-PLUGIN: subl 4(%rcx), %eax
; GI-PLUGIN: retq
  %i = and i32 %k, -2
  %j = or i32 %k, 1
  %wide.i = zext i32 %i to i64
  %wide.j = zext i32 %j to i64
  %at.i = getelementptr i32, ptr %p, i64 %wide.i
  %at.j = getelementptr i32, ptr %p, i64 %wide.j
  %x = load i32, ptr %at.i
  %y = load i32, ptr %at.j
  %r = sub i32 %x, %y
  ret i32 %r
}

define i32 @shifted_right(ptr %p, i32 %k) {
; DAG-STOCK-LABEL: {{^}}shifted_right:
; DAG-STOCK: movzwl %si, %ecx
; DAG-STOCK: addl $32, %ecx
; DAG-STOCK: shrl $3, %esi
; DAG-STOCK: andl $8188, %esi
; DAG-STOCK: shrl $5, %ecx
; DAG-STOCK: movl (%rdi,%rsi), %eax
; DAG-STOCK: subl (%rdi,%rcx,4), %eax
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}shifted_right:
; DAG-PLUGIN: shrl $3, %esi
; DAG-PLUGIN: andl $8188, %esi
; DAG-PLUGIN: movl (%rdi,%rsi), %eax
; DAG-PLUGIN: subl 4(%rdi,%rsi), %eax
; DAG-PLUGIN: retq
; GI-STOCK-LABEL: {{^}}shifted_right:
; GI-STOCK: movzwl %si, %eax
; GI-STOCK: leal 32(%rax), %ecx
; GI-STOCK: shrl $5, %eax
; GI-STOCK: shrl $5, %ecx
; GI-STOCK: movl %eax, %eax
; GI-STOCK: movl %ecx, %ecx
; GI-STOCK: imulq $4, %rax, %rax
; GI-STOCK: addq %rdi, %rax
; GI-STOCK: imulq $4, %rcx, %rcx
; GI-STOCK: addq %rdi, %rcx
; GI-STOCK: movl (%rax), %eax
; GI-STOCK: subl (%rcx), %eax
; GI-STOCK: retq
; GI-PLUGIN-LABEL: {{^}}shifted_right:
; GI-PLUGIN: movzwl %si, %eax
; GI-PLUGIN: shrl $5, %eax
; GI-PLUGIN: movl %eax, %eax
; GI-PLUGIN: imulq $4, %rax, %rax
; GI-PLUGIN: leaq (%rdi,%rax), %rcx
; GI-PLUGIN: movl (%rcx), %eax
; GI-PLUGIN: subl 4(%rcx), %eax
; GI-PLUGIN: retq
  %bit = and i32 %k, 65535
  %next = add i32 %bit, 32
  %i = lshr i32 %bit, 5
  %j = lshr i32 %next, 5
  %wide.i = zext i32 %i to i64
  %wide.j = zext i32 %j to i64
  %at.i = getelementptr i32, ptr %p, i64 %wide.i
  %at.j = getelementptr i32, ptr %p, i64 %wide.j
  %x = load i32, ptr %at.i
  %y = load i32, ptr %at.j
  %r = sub i32 %x, %y
  ret i32 %r
}

define i32 @swizzled(ptr %p, i32 %small, i32 %s) {
; DAG-STOCK-LABEL: {{^}}swizzled:
; DAG-STOCK: andl $31, %edx
; DAG-STOCK: leal 64(%rsi), %ecx
; DAG-STOCK: xorl %edx, %esi
; DAG-STOCK: xorl %edx, %ecx
; DAG-STOCK: movl (%rdi,%rsi,4), %eax
; DAG-STOCK: subl (%rdi,%rcx,4), %eax
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}swizzled:
; DAG-PLUGIN: andl $31, %edx
; DAG-PLUGIN: xorl %esi, %edx
; DAG-PLUGIN: movl (%rdi,%rdx,4), %eax
; DAG-PLUGIN: subl 256(%rdi,%rdx,4), %eax
; DAG-PLUGIN: retq
; GI-STOCK-LABEL: {{^}}swizzled:
; GI-STOCK: andl $31, %edx
; GI-STOCK: leal 64(%rsi), %eax
; GI-STOCK: xorl %edx, %esi
; GI-STOCK: xorl %edx, %eax
; GI-STOCK: movl %esi, %ecx
; GI-STOCK: movl %eax, %eax
; GI-STOCK: imulq $4, %rcx, %rcx
; GI-STOCK: addq %rdi, %rcx
; GI-STOCK: imulq $4, %rax, %rax
; GI-STOCK: leaq (%rdi,%rax), %rdx
; GI-STOCK: movl (%rcx), %eax
; GI-STOCK: subl (%rdx), %eax
; GI-STOCK: retq
; GI-PLUGIN-LABEL: {{^}}swizzled:
; GI-PLUGIN: andl $31, %edx
; GI-PLUGIN: xorl %esi, %edx
; GI-PLUGIN: movl %edx, %eax
; GI-PLUGIN: imulq $4, %rax, %rax
; GI-PLUGIN: leaq (%rdi,%rax), %rcx
; GI-PLUGIN: movl (%rcx), %eax
; GI-PLUGIN: subl 256(%rcx), %eax
; GI-PLUGIN: retq
  %lane = and i32 %s, 31
  %next = add nuw i32 %small, 64
  %i = xor i32 %small, %lane
  %j = xor i32 %next, %lane
  %wide.i = zext i32 %i to i64
  %wide.j = zext i32 %j to i64
  %at.i = getelementptr i32, ptr %p, i64 %wide.i
  %at.j = getelementptr i32, ptr %p, i64 %wide.j
  %x = load i32, ptr %at.i
  %y = load i32, ptr %at.j
  %r = sub i32 %x, %y
  ret i32 %r
}

define i32 @masked_sum(ptr %p, i64 %key) {
; DAG-STOCK-LABEL: {{^}}masked_sum:
; DAG-STOCK: movq %rsi, %rax
; DAG-STOCK: andq $-8, %rax
; DAG-STOCK: addq $40, %rsi
; DAG-STOCK: andq $-8, %rsi
; DAG-STOCK: movl (%rdi,%rax), %eax
; DAG-STOCK: movl %eax, (%rdi,%rsi)
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}masked_sum:
; DAG-PLUGIN: andq $-8, %rsi
; DAG-PLUGIN: movl (%rdi,%rsi), %eax
; DAG-PLUGIN: movl %eax, 40(%rdi,%rsi)
; DAG-PLUGIN: retq
; GI-STOCK-LABEL: {{^}}masked_sum:
; GI-STOCK: movq %rsi, %rax
; GI-STOCK: andq $-8, %rax
; GI-STOCK: addq $40, %rsi
; GI-STOCK: andq $-8, %rsi
; GI-STOCK: addq %rdi, %rax
; GI-STOCK: leaq (%rdi,%rsi), %rcx
; GI-STOCK: movl (%rax), %eax
; GI-STOCK: movl %eax, (%rcx)
; GI-STOCK: retq
; GI-PLUGIN-LABEL: {{^}}masked_sum:
; GI-PLUGIN: andq $-8, %rsi
; GI-PLUGIN: leaq (%rdi,%rsi), %rcx
; GI-PLUGIN: movl (%rcx), %eax
; GI-PLUGIN: movl %eax, 40(%rcx)
; GI-PLUGIN: retq
  %i = and i64 %key, -8
  %moved = add i64 %key, 40
  %j = and i64 %moved, -8
  %at.i = getelementptr i8, ptr %p, i64 %i
  %at.j = getelementptr i8, ptr %p, i64 %j
  %x = load i32, ptr %at.i
  store i32 %x, ptr %at.j
  ret i32 %x
}
