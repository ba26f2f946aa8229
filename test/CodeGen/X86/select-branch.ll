; A hinted group becomes one branch.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=x86_64 -mcpu=x86-64-v3 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=x86_64 -mcpu=x86-64-v3 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN
; RUN: llc -mtriple=x86_64 -mcpu=x86-64-v3 -global-isel -global-isel-abort=0 < %s | FileCheck %s --check-prefixes=ALL,GI,GI-STOCK
; RUN: %llc -mtriple=x86_64 -mcpu=x86-64-v3 -global-isel -global-isel-abort=0 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,GI,GI-PLUGIN

define i64 @expected_weights(ptr %p, i64 %n) {
; DAG-STOCK-LABEL: {{^}}expected_weights:
; DAG-STOCK: movq $-1, %rcx
; DAG-STOCK: xorl %eax, %eax
; DAG-STOCK: xorl %r8d, %r8d
; DAG-STOCK: .LBB0_1:
; DAG-STOCK: movq (%rdi,%rax,8), %r9
; DAG-STOCK: movq %r9, %rdx
; DAG-STOCK: testq %r9, %r9
; DAG-STOCK: js .LBB0_3
; DAG-STOCK: movq %r8, %rdx
; DAG-STOCK: .LBB0_3:
; DAG-STOCK: shrq $63, %r9
; DAG-STOCK: addq %r9, %rax
; DAG-STOCK: incq %rax
; DAG-STOCK: incq %rcx
; DAG-STOCK: movq %rdx, %r8
; DAG-STOCK: cmpq %rsi, %rcx
; DAG-STOCK: jb .LBB0_1
; DAG-STOCK: xorq %rdx, %rax
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}expected_weights:
; DAG-PLUGIN: movq $-1, %rcx
; DAG-PLUGIN: xorl %eax, %eax
; DAG-PLUGIN: xorl %edx, %edx
; DAG-PLUGIN: .LBB0_1:
; DAG-PLUGIN: movq (%rdi,%rax,8), %r8
; DAG-PLUGIN: testq %r8, %r8
; DAG-PLUGIN: js .LBB0_2
; DAG-PLUGIN: incq %rax
; DAG-PLUGIN: .LBB0_4:
; DAG-PLUGIN: incq %rcx
; DAG-PLUGIN: cmpq %rsi, %rcx
; DAG-PLUGIN: jb .LBB0_1
; DAG-PLUGIN: jmp .LBB0_5
; DAG-PLUGIN: .LBB0_2:
; DAG-PLUGIN: addq $2, %rax
; DAG-PLUGIN: movq %r8, %rdx
; DAG-PLUGIN: jmp .LBB0_4
; DAG-PLUGIN: .LBB0_5:
; DAG-PLUGIN: xorq %rdx, %rax
; DAG-PLUGIN: retq
; GI-STOCK-LABEL: {{^}}expected_weights:
; GI-STOCK: xorl %ecx, %ecx
; GI-STOCK: movq $-1, %rdx
; GI-STOCK: xorl %eax, %eax
; GI-STOCK: xorl %r9d, %r9d
; GI-STOCK: .LBB0_1:
; GI-STOCK: imulq $8, %rax, %r8
; GI-STOCK: addq %rdi, %r8
; GI-STOCK: movq (%r8), %r10
; GI-STOCK: cmpq %rcx, %r10
; GI-STOCK: setl %r11b
; GI-STOCK: movq %r10, %r8
; GI-STOCK: testb $1, %r11b
; GI-STOCK: jne .LBB0_3
; GI-STOCK: movq %r9, %r8
; GI-STOCK: .LBB0_3:
; GI-STOCK: shrq $63, %r10
; GI-STOCK: addq %r10, %rax
; GI-STOCK: incq %rax
; GI-STOCK: incq %rdx
; GI-STOCK: cmpq %rsi, %rdx
; GI-STOCK: setb %r10b
; GI-STOCK: movq %r8, %r9
; GI-STOCK: testb $1, %r10b
; GI-STOCK: jne .LBB0_1
; GI-STOCK: xorq %r8, %rax
; GI-STOCK: retq
; GI-PLUGIN-LABEL: {{^}}expected_weights:
; GI-PLUGIN: xorl %ecx, %ecx
; GI-PLUGIN: movq $-1, %rdx
; GI-PLUGIN: xorl %eax, %eax
; GI-PLUGIN: xorl %r8d, %r8d
; GI-PLUGIN: .LBB0_1:
; GI-PLUGIN: imulq $8, %rax, %r9
; GI-PLUGIN: addq %rdi, %r9
; GI-PLUGIN: movq (%r9), %r9
; GI-PLUGIN: cmpq %rcx, %r9
; GI-PLUGIN: setl %r10b
; GI-PLUGIN: testb $1, %r10b
; GI-PLUGIN: jne .LBB0_2
; GI-PLUGIN: incq %rax
; GI-PLUGIN: .LBB0_4:
; GI-PLUGIN: incq %rdx
; GI-PLUGIN: cmpq %rsi, %rdx
; GI-PLUGIN: setb %r9b
; GI-PLUGIN: testb $1, %r9b
; GI-PLUGIN: jne .LBB0_1
; GI-PLUGIN: jmp .LBB0_5
; GI-PLUGIN: .LBB0_2:
; GI-PLUGIN: addq $2, %rax
; GI-PLUGIN: movq %r9, %r8
; GI-PLUGIN: jmp .LBB0_4
; GI-PLUGIN: .LBB0_5:
; GI-PLUGIN: xorq %r8, %rax
; GI-PLUGIN: retq
entry:
  br label %loop
loop:
  %trip = phi i64 [ 0, %entry ], [ %trip.next, %loop ]
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %sum = phi i64 [ 0, %entry ], [ %sum.next, %loop ]
  %at = getelementptr i64, ptr %p, i64 %i
  %x = load i64, ptr %at
  %rare = icmp slt i64 %x, 0
  %sum.next = select i1 %rare, i64 %x, i64 %sum, !prof !0
  %bit = lshr i64 %x, 63
  %stepped = add i64 %i, 1
  %i.next = add i64 %stepped, %bit
  %trip.next = add i64 %trip, 1
  %again = icmp ult i64 %trip, %n
  br i1 %again, label %loop, label %done
done:
  %r = xor i64 %i.next, %sum.next
  ret i64 %r
}

define i64 @expect_call(ptr %p, i64 %n) {
; DAG-STOCK-LABEL: {{^}}expect_call:
; DAG-STOCK: movq $-1, %rcx
; DAG-STOCK: xorl %eax, %eax
; DAG-STOCK: xorl %edx, %edx
; DAG-STOCK: .LBB1_1:
; DAG-STOCK: movq (%rdi,%rax,8), %r8
; DAG-STOCK: movq %r8, %r9
; DAG-STOCK: notq %r9
; DAG-STOCK: sarq $63, %r9
; DAG-STOCK: andq %r8, %r9
; DAG-STOCK: addq %r9, %rdx
; DAG-STOCK: shrq $63, %r8
; DAG-STOCK: addq %r8, %rax
; DAG-STOCK: incq %rax
; DAG-STOCK: incq %rcx
; DAG-STOCK: cmpq %rsi, %rcx
; DAG-STOCK: jb .LBB1_1
; DAG-STOCK: xorq %rdx, %rax
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}expect_call:
; DAG-PLUGIN: movq $-1, %rcx
; DAG-PLUGIN: xorl %eax, %eax
; DAG-PLUGIN: xorl %edx, %edx
; DAG-PLUGIN: .LBB1_1:
; DAG-PLUGIN: movq (%rdi,%rax,8), %r8
; DAG-PLUGIN: testq %r8, %r8
; DAG-PLUGIN: js .LBB1_2
; DAG-PLUGIN: addq %r8, %rdx
; DAG-PLUGIN: incq %rax
; DAG-PLUGIN: .LBB1_4:
; DAG-PLUGIN: incq %rcx
; DAG-PLUGIN: cmpq %rsi, %rcx
; DAG-PLUGIN: jb .LBB1_1
; DAG-PLUGIN: jmp .LBB1_5
; DAG-PLUGIN: .LBB1_2:
; DAG-PLUGIN: addq $2, %rax
; DAG-PLUGIN: jmp .LBB1_4
; DAG-PLUGIN: .LBB1_5:
; DAG-PLUGIN: xorq %rdx, %rax
; DAG-PLUGIN: retq
; GI-STOCK-LABEL: {{^}}expect_call:
; GI-STOCK: xorl %ecx, %ecx
; GI-STOCK: movq $-1, %rdx
; GI-STOCK: movb $63, %r8b
; GI-STOCK: xorl %eax, %eax
; GI-STOCK: xorl %r9d, %r9d
; GI-STOCK: .LBB1_1:
; GI-STOCK: imulq $8, %rax, %r10
; GI-STOCK: addq %rdi, %r10
; GI-STOCK: cmpq %rcx, (%r10)
; GI-STOCK: setl %r11b
; GI-STOCK: xorb $1, %r11b
; GI-STOCK: movzbl %r11b, %r11d
; GI-STOCK: shlxq %r8, %r11, %r11
; GI-STOCK: sarxq %r8, %r11, %r11
; GI-STOCK: andq (%r10), %r11
; GI-STOCK: addq %r11, %r9
; GI-STOCK: shrxq %r8, (%r10), %r10
; GI-STOCK: addq %r10, %rax
; GI-STOCK: incq %rax
; GI-STOCK: incq %rdx
; GI-STOCK: cmpq %rsi, %rdx
; GI-STOCK: setb %r10b
; GI-STOCK: testb $1, %r10b
; GI-STOCK: jne .LBB1_1
; GI-STOCK: xorq %r9, %rax
; GI-STOCK: retq
; GI-PLUGIN-LABEL: {{^}}expect_call:
; GI-PLUGIN: xorl %ecx, %ecx
; GI-PLUGIN: movq $-1, %rdx
; GI-PLUGIN: xorl %eax, %eax
; GI-PLUGIN: xorl %r8d, %r8d
; GI-PLUGIN: .LBB1_1:
; GI-PLUGIN: imulq $8, %rax, %r9
; GI-PLUGIN: addq %rdi, %r9
; GI-PLUGIN: movq (%r9), %r9
; GI-PLUGIN: cmpq %rcx, %r9
; GI-PLUGIN: setl %r10b
; GI-PLUGIN: testb $1, %r10b
; GI-PLUGIN: jne .LBB1_2
; GI-PLUGIN: addq %r9, %r8
; GI-PLUGIN: incq %rax
; GI-PLUGIN: .LBB1_4:
; GI-PLUGIN: incq %rdx
; GI-PLUGIN: cmpq %rsi, %rdx
; GI-PLUGIN: setb %r9b
; GI-PLUGIN: testb $1, %r9b
; GI-PLUGIN: jne .LBB1_1
; GI-PLUGIN: jmp .LBB1_5
; GI-PLUGIN: .LBB1_2:
; GI-PLUGIN: addq $2, %rax
; GI-PLUGIN: jmp .LBB1_4
; GI-PLUGIN: .LBB1_5:
; GI-PLUGIN: xorq %r8, %rax
; GI-PLUGIN: retq
entry:
  br label %loop
loop:
  %trip = phi i64 [ 0, %entry ], [ %trip.next, %loop ]
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %sum = phi i64 [ 0, %entry ], [ %sum.next, %loop ]
  %at = getelementptr i64, ptr %p, i64 %i
  %x = load i64, ptr %at
  %rare = icmp slt i64 %x, 0
  %hinted = call i1 @llvm.expect(i1 %rare, i1 false)
  %common = xor i1 %hinted, true
  %mask = sext i1 %common to i64
  %part = and i64 %x, %mask
  %sum.next = add i64 %sum, %part
  %bit = lshr i64 %x, 63
  %stepped = add i64 %i, 1
  %i.next = add i64 %stepped, %bit
  %trip.next = add i64 %trip, 1
  %again = icmp ult i64 %trip, %n
  br i1 %again, label %loop, label %done
done:
  %r = xor i64 %i.next, %sum.next
  ret i64 %r
}

; X86, AArch64: no later condition waits for this one.
define i64 @unpaid_off_the_critical_path(ptr %p, i64 %n) {
; DAG-LABEL: {{^}}unpaid_off_the_critical_path:
; DAG: movq $-1, %rcx
; DAG: xorl %eax, %eax
; DAG: xorl %r8d, %r8d
; DAG: .LBB2_1:
; DAG: movq 8(%rdi,%rcx,8), %r9
; DAG: movq %r9, %rdx
; DAG: testq %r9, %r9
; DAG: js .LBB2_3
; DAG: movq %r8, %rdx
; DAG: .LBB2_3:
; DAG: shrq $63, %r9
; DAG: addq %r9, %rax
; DAG: incq %rax
; DAG: incq %rcx
; DAG: movq %rdx, %r8
; DAG: cmpq %rsi, %rcx
; DAG: jb .LBB2_1
; DAG: xorq %rdx, %rax
; DAG: retq
; GI-LABEL: {{^}}unpaid_off_the_critical_path:
; GI: xorl %ecx, %ecx
; GI: movq $-1, %rdx
; GI: xorl %eax, %eax
; GI: xorl %r9d, %r9d
; GI: .LBB2_1:
; GI: leaq (,%rdx,8), %r8
; GI: addq %rdi, %r8
; GI: movq 8(%r8), %r10
; GI: cmpq %rcx, %r10
; GI: setl %r11b
; GI: movq %r10, %r8
; GI: testb $1, %r11b
; GI: jne .LBB2_3
; GI: movq %r9, %r8
; GI: .LBB2_3:
; GI: shrq $63, %r10
; GI: addq %r10, %rax
; GI: incq %rax
; GI: incq %rdx
; GI: cmpq %rsi, %rdx
; GI: setb %r10b
; GI: movq %r8, %r9
; GI: testb $1, %r10b
; GI: jne .LBB2_1
; GI: xorq %r8, %rax
; GI: retq
entry:
  br label %loop
loop:
  %trip = phi i64 [ 0, %entry ], [ %trip.next, %loop ]
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %sum = phi i64 [ 0, %entry ], [ %sum.next, %loop ]
  %at = getelementptr i64, ptr %p, i64 %trip
  %x = load i64, ptr %at
  %rare = icmp slt i64 %x, 0
  %sum.next = select i1 %rare, i64 %x, i64 %sum, !prof !0
  %bit = lshr i64 %x, 63
  %stepped = add i64 %i, 1
  %i.next = add i64 %stepped, %bit
  %trip.next = add i64 %trip, 1
  %again = icmp ult i64 %trip, %n
  br i1 %again, label %loop, label %done
done:
  %r = xor i64 %i.next, %sum.next
  ret i64 %r
}

; X86, AArch64: mispredictions would cost more.
define i64 @unpaid_even_odds(ptr %p, i64 %n) {
; DAG-LABEL: {{^}}unpaid_even_odds:
; DAG: movq $-1, %rcx
; DAG: xorl %eax, %eax
; DAG: xorl %edx, %edx
; DAG: .LBB3_1:
; DAG: movq (%rdi,%rax,8), %r8
; DAG: testq %r8, %r8
; DAG: cmovsq %r8, %rdx
; DAG: shrq $63, %r8
; DAG: addq %r8, %rax
; DAG: incq %rax
; DAG: incq %rcx
; DAG: cmpq %rsi, %rcx
; DAG: jb .LBB3_1
; DAG: xorq %rdx, %rax
; DAG: retq
; GI-LABEL: {{^}}unpaid_even_odds:
; GI: pushq %rbx
; GI: xorl %ecx, %ecx
; GI: movq $-1, %rdx
; GI: movb $63, %r8b
; GI: xorl %eax, %eax
; GI: xorl %r9d, %r9d
; GI: .LBB3_1:
; GI: imulq $8, %rax, %r10
; GI: addq %rdi, %r10
; GI: movq (%r10), %r11
; GI: xorl %ebx, %ebx
; GI: cmpq %rcx, %r11
; GI: setl %bl
; GI: andl $1, %ebx
; GI: cmovneq %r11, %r9
; GI: shrxq %r8, (%r10), %r10
; GI: addq %r10, %rax
; GI: incq %rax
; GI: incq %rdx
; GI: cmpq %rsi, %rdx
; GI: setb %r10b
; GI: testb $1, %r10b
; GI: jne .LBB3_1
; GI: xorq %r9, %rax
; GI: popq %rbx
; GI: retq
entry:
  br label %loop
loop:
  %trip = phi i64 [ 0, %entry ], [ %trip.next, %loop ]
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %sum = phi i64 [ 0, %entry ], [ %sum.next, %loop ]
  %at = getelementptr i64, ptr %p, i64 %i
  %x = load i64, ptr %at
  %rare = icmp slt i64 %x, 0
  %hinted = call i1 @llvm.expect.with.probability(i1 %rare, i1 false, double 0.6)
  %sum.next = select i1 %hinted, i64 %x, i64 %sum
  %bit = lshr i64 %x, 63
  %stepped = add i64 %i, 1
  %i.next = add i64 %stepped, %bit
  %trip.next = add i64 %trip, 1
  %again = icmp ult i64 %trip, %n
  br i1 %again, label %loop, label %done
done:
  %r = xor i64 %i.next, %sum.next
  ret i64 %r
}

!0 = !{!"branch_weights", !"expected", i32 1, i32 2000}
