; Guards, assumptions and accesses in other blocks.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=x86_64 -mcpu=x86-64-v3 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=x86_64 -mcpu=x86-64-v3 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN
; RUN: llc -mtriple=x86_64 -mcpu=x86-64-v3 -global-isel -global-isel-abort=0 < %s | FileCheck %s --check-prefixes=ALL,GI,GI-STOCK
; RUN: %llc -mtriple=x86_64 -mcpu=x86-64-v3 -global-isel -global-isel-abort=0 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,GI,GI-PLUGIN

define i32 @below_a_bound(ptr %p, i32 %i, i32 %bound) {
; DAG-STOCK-LABEL: {{^}}below_a_bound:
; DAG-STOCK: cmpl %edx, %esi
; DAG-STOCK: jae .LBB0_1
; DAG-STOCK: movl %esi, %eax
; DAG-STOCK: incl %esi
; DAG-STOCK: movl (%rdi,%rax,4), %eax
; DAG-STOCK: subl (%rdi,%rsi,4), %eax
; DAG-STOCK: retq
; DAG-STOCK: .LBB0_1:
; DAG-STOCK: xorl %eax, %eax
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}below_a_bound:
; DAG-PLUGIN: cmpl %edx, %esi
; DAG-PLUGIN: jae .LBB0_1
; DAG-PLUGIN: movl %esi, %ecx
; DAG-PLUGIN: movl (%rdi,%rcx,4), %eax
; DAG-PLUGIN: subl 4(%rdi,%rcx,4), %eax
; DAG-PLUGIN: retq
; DAG-PLUGIN: .LBB0_1:
; DAG-PLUGIN: xorl %eax, %eax
; DAG-PLUGIN: retq
; GI-STOCK-LABEL: {{^}}below_a_bound:
; GI-STOCK: cmpl %edx, %esi
; GI-STOCK: setb %al
; GI-STOCK: testb $1, %al
; GI-STOCK: je .LBB0_1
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
; GI-STOCK: .LBB0_1:
; GI-STOCK: xorl %eax, %eax
; GI-STOCK: retq
; GI-PLUGIN-LABEL: {{^}}below_a_bound:
; GI-PLUGIN: cmpl %edx, %esi
; GI-PLUGIN: setb %al
; GI-PLUGIN: testb $1, %al
; GI-PLUGIN: je .LBB0_1
; GI-PLUGIN: movl %esi, %eax
; GI-PLUGIN: imulq $4, %rax, %rax
; GI-PLUGIN: leaq (%rdi,%rax), %rcx
; GI-PLUGIN: movl (%rcx), %eax
; GI-PLUGIN: subl 4(%rcx), %eax
; GI-PLUGIN: retq
; GI-PLUGIN: .LBB0_1:
; GI-PLUGIN: xorl %eax, %eax
; GI-PLUGIN: retq
  %holds = icmp ult i32 %i, %bound
  br i1 %holds, label %inside, label %outside
outside:
  ret i32 0
inside:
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

define i32 @above_zero(ptr %p, i32 %i) {
; DAG-STOCK-LABEL: {{^}}above_zero:
; DAG-STOCK: testl %esi, %esi
; DAG-STOCK: je .LBB1_1
; DAG-STOCK: movl %esi, %eax
; DAG-STOCK: decl %esi
; DAG-STOCK: movl (%rdi,%rax,4), %eax
; DAG-STOCK: subl (%rdi,%rsi,4), %eax
; DAG-STOCK: retq
; DAG-STOCK: .LBB1_1:
; DAG-STOCK: xorl %eax, %eax
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}above_zero:
; DAG-PLUGIN: testl %esi, %esi
; DAG-PLUGIN: je .LBB1_1
; DAG-PLUGIN: movl %esi, %ecx
; DAG-PLUGIN: movl (%rdi,%rcx,4), %eax
; DAG-PLUGIN: subl -4(%rdi,%rcx,4), %eax
; DAG-PLUGIN: retq
; DAG-PLUGIN: .LBB1_1:
; DAG-PLUGIN: xorl %eax, %eax
; DAG-PLUGIN: retq
; GI-STOCK-LABEL: {{^}}above_zero:
; GI-STOCK: cmpl $0, %esi
; GI-STOCK: setne %al
; GI-STOCK: testb $1, %al
; GI-STOCK: je .LBB1_1
; GI-STOCK: movl %esi, %eax
; GI-STOCK: decl %esi
; GI-STOCK: movl %esi, %ecx
; GI-STOCK: imulq $4, %rax, %rax
; GI-STOCK: addq %rdi, %rax
; GI-STOCK: imulq $4, %rcx, %rcx
; GI-STOCK: addq %rdi, %rcx
; GI-STOCK: movl (%rax), %eax
; GI-STOCK: subl (%rcx), %eax
; GI-STOCK: retq
; GI-STOCK: .LBB1_1:
; GI-STOCK: xorl %eax, %eax
; GI-STOCK: retq
; GI-PLUGIN-LABEL: {{^}}above_zero:
; GI-PLUGIN: cmpl $0, %esi
; GI-PLUGIN: setne %al
; GI-PLUGIN: testb $1, %al
; GI-PLUGIN: je .LBB1_1
; GI-PLUGIN: movl %esi, %eax
; GI-PLUGIN: imulq $4, %rax, %rax
; GI-PLUGIN: leaq (%rdi,%rax), %rcx
; GI-PLUGIN: movl (%rcx), %eax
; GI-PLUGIN: subl -4(%rcx), %eax
; GI-PLUGIN: retq
; GI-PLUGIN: .LBB1_1:
; GI-PLUGIN: xorl %eax, %eax
; GI-PLUGIN: retq
  %holds = icmp ne i32 %i, 0
  br i1 %holds, label %inside, label %outside
outside:
  ret i32 0
inside:
  %j = add i32 %i, -1
  %wide.i = zext i32 %i to i64
  %wide.j = zext i32 %j to i64
  %at.i = getelementptr i32, ptr %p, i64 %wide.i
  %at.j = getelementptr i32, ptr %p, i64 %wide.j
  %x = load i32, ptr %at.i
  %y = load i32, ptr %at.j
  %r = sub i32 %x, %y
  ret i32 %r
}

define i32 @assumed(ptr %p, i32 %small) {
; DAG-STOCK-LABEL: {{^}}assumed:
; DAG-STOCK: movl %esi, %eax
; DAG-STOCK: incl %esi
; DAG-STOCK: movl (%rdi,%rax,4), %eax
; DAG-STOCK: subl (%rdi,%rsi,4), %eax
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}assumed:
; DAG-PLUGIN: movl %esi, %ecx
; DAG-PLUGIN: movl (%rdi,%rcx,4), %eax
; DAG-PLUGIN: subl 4(%rdi,%rcx,4), %eax
; DAG-PLUGIN: retq
; GI-STOCK-LABEL: {{^}}assumed:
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
; GI-PLUGIN-LABEL: {{^}}assumed:
; GI-PLUGIN: movl %esi, %eax
; GI-PLUGIN: imulq $4, %rax, %rax
; GI-PLUGIN: leaq (%rdi,%rax), %rcx
; GI-PLUGIN: movl (%rcx), %eax
; GI-PLUGIN: subl 4(%rcx), %eax
; GI-PLUGIN: retq
  %holds = icmp ult i32 %small, 100000000
  call void @llvm.assume(i1 %holds)
  %j = add i32 %small, 1
  %wide.i = zext i32 %small to i64
  %wide.j = zext i32 %j to i64
  %at.i = getelementptr i32, ptr %p, i64 %wide.i
  %at.j = getelementptr i32, ptr %p, i64 %wide.j
  %x = load i32, ptr %at.i
  %y = load i32, ptr %at.j
  %r = sub i32 %x, %y
  ret i32 %r
}

define i32 @store_sunk_from_branches(ptr %p, i32 %k, i32 %c) {
; DAG-STOCK-LABEL: {{^}}store_sunk_from_branches:
; DAG-STOCK: shll $2, %esi
; DAG-STOCK: movl (%rdi,%rsi,4), %eax
; DAG-STOCK: testl %edx, %edx
; DAG-STOCK: je .LBB3_1
; DAG-STOCK: movl %edx, (%rdi)
; DAG-STOCK: orl $3, %esi
; DAG-STOCK: jmp .LBB3_3
; DAG-STOCK: .LBB3_1:
; DAG-STOCK: movl %esi, %ecx
; DAG-STOCK: movl %eax, 4(%rdi,%rcx,4)
; DAG-STOCK: orl $2, %esi
; DAG-STOCK: .LBB3_3:
; DAG-STOCK: movl %esi, %ecx
; DAG-STOCK: movl %edx, (%rdi,%rcx,4)
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}store_sunk_from_branches:
; DAG-PLUGIN: shll $2, %esi
; DAG-PLUGIN: leaq (%rdi,%rsi,4), %rcx
; DAG-PLUGIN: movl (%rdi,%rsi,4), %eax
; DAG-PLUGIN: testl %edx, %edx
; DAG-PLUGIN: je .LBB3_1
; DAG-PLUGIN: movl %edx, (%rdi)
; DAG-PLUGIN: movl %edx, 12(%rcx)
; DAG-PLUGIN: retq
; DAG-PLUGIN: .LBB3_1:
; DAG-PLUGIN: movl %eax, 4(%rcx)
; DAG-PLUGIN: movl %edx, 8(%rcx)
; DAG-PLUGIN: retq
; GI-STOCK-LABEL: {{^}}store_sunk_from_branches:
; GI-STOCK: shll $2, %esi
; GI-STOCK: movl %esi, %eax
; GI-STOCK: imulq $4, %rax, %rax
; GI-STOCK: addq %rdi, %rax
; GI-STOCK: movl (%rax), %eax
; GI-STOCK: cmpl $0, %edx
; GI-STOCK: sete %cl
; GI-STOCK: testb $1, %cl
; GI-STOCK: jne .LBB3_1
; GI-STOCK: movl %edx, (%rdi)
; GI-STOCK: orl $3, %esi
; GI-STOCK: jmp .LBB3_3
; GI-STOCK: .LBB3_1:
; GI-STOCK: movl %esi, %ecx
; GI-STOCK: orl $1, %ecx
; GI-STOCK: movl %ecx, %ecx
; GI-STOCK: imulq $4, %rcx, %rcx
; GI-STOCK: addq %rdi, %rcx
; GI-STOCK: movl %eax, (%rcx)
; GI-STOCK: orl $2, %esi
; GI-STOCK: .LBB3_3:
; GI-STOCK: movl %esi, %ecx
; GI-STOCK: imulq $4, %rcx, %rcx
; GI-STOCK: addq %rdi, %rcx
; GI-STOCK: movl %edx, (%rcx)
; GI-STOCK: retq
; GI-PLUGIN-LABEL: {{^}}store_sunk_from_branches:
; GI-PLUGIN: shll $2, %esi
; GI-PLUGIN: movl %esi, %eax
; GI-PLUGIN: imulq $4, %rax, %rax
; GI-PLUGIN: leaq (%rdi,%rax), %rcx
; GI-PLUGIN: movl (%rcx), %eax
; GI-PLUGIN: cmpl $0, %edx
; GI-PLUGIN: sete %sil
; GI-PLUGIN: testb $1, %sil
; GI-PLUGIN: jne .LBB3_1
; GI-PLUGIN: movl %edx, (%rdi)
; GI-PLUGIN: movl %edx, 12(%rcx)
; GI-PLUGIN: retq
; GI-PLUGIN: .LBB3_1:
; GI-PLUGIN: movl %eax, 4(%rcx)
; GI-PLUGIN: movl %edx, 8(%rcx)
; GI-PLUGIN: retq
  %i = shl i32 %k, 2
  %wide.i = zext i32 %i to i64
  %at.i = getelementptr i32, ptr %p, i64 %wide.i
  %x = load i32, ptr %at.i
  %none = icmp eq i32 %c, 0
  br i1 %none, label %left, label %right
left:
  %one = or disjoint i32 %i, 1
  %wide.one = zext i32 %one to i64
  %at.one = getelementptr i32, ptr %p, i64 %wide.one
  store i32 %x, ptr %at.one
  %two = or disjoint i32 %i, 2
  br label %join
right:
  store volatile i32 %c, ptr %p
  %three = or disjoint i32 %i, 3
  br label %join
join:
  %j = phi i32 [ %two, %left ], [ %three, %right ]
  %wide.j = zext i32 %j to i64
  %at.j = getelementptr i32, ptr %p, i64 %wide.j
  store i32 %c, ptr %at.j
  ret i32 %x
}
