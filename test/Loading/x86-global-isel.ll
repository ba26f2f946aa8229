; X86's GlobalISel falls back on lanes, and the DAG combine then serves it.
; RUN: %llc -mtriple=x86_64 -mcpu=x86-64-v3 -global-isel -global-isel-abort=0 < %s | FileCheck %s
; CHECK: vpaddd
; CHECK-NOT: addl

define i32 @sum(<4 x i32> %a, <4 x i32> %b, i64 %i) {
  %x = extractelement <4 x i32> %a, i64 %i
  %y = extractelement <4 x i32> %b, i64 %i
  %r = add i32 %x, %y
  ret i32 %r
}
