; Scalar operations on one lane become vector operations and one extract.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-n1 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=aarch64 -mcpu=neoverse-n1 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-n1 -global-isel -global-isel-abort=0 < %s | FileCheck %s --check-prefixes=ALL,GI,GI-STOCK
; RUN: %llc -mtriple=aarch64 -mcpu=neoverse-n1 -global-isel -global-isel-abort=0 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,GI,GI-PLUGIN

define i32 @select_bits_constant_lane(<4 x i32> %m, <4 x i32> %a, <4 x i32> %b) {
; DAG-STOCK-LABEL: {{^}}select_bits_constant_lane:
; DAG-STOCK: mov w8, v0.s[2]
; DAG-STOCK: mov w9, v1.s[2]
; DAG-STOCK: and w9, w9, w8
; DAG-STOCK: mov w10, v2.s[2]
; DAG-STOCK: bic w8, w10, w8
; DAG-STOCK: orr w0, w9, w8
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}select_bits_constant_lane:
; DAG-PLUGIN: bsl v0.16b, v1.16b, v2.16b
; DAG-PLUGIN: mov w0, v0.s[2]
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}select_bits_constant_lane:
; GI-STOCK: mov s0, v0.s[2]
; GI-STOCK: mov w9, v1.s[2]
; GI-STOCK: mov w10, v2.s[2]
; GI-STOCK: fmov w8, s0
; GI-STOCK: and w9, w9, w8
; GI-STOCK: bic w8, w10, w8
; GI-STOCK: orr w0, w9, w8
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}select_bits_constant_lane:
; GI-PLUGIN: bsl v0.16b, v1.16b, v2.16b
; GI-PLUGIN: mov s0, v0.s[2]
; GI-PLUGIN: fmov w0, s0
; GI-PLUGIN: ret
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
; DAG-STOCK: sub sp, sp, #48
; DAG-STOCK: and w8, w0, #0x3
; DAG-STOCK: add x9, sp, #32
; DAG-STOCK: add x10, sp, #16
; DAG-STOCK: bfi x9, x8, #2, #2
; DAG-STOCK: bfi x10, x8, #2, #2
; DAG-STOCK: mov x11, sp
; DAG-STOCK: str q0, [sp, #32]
; DAG-STOCK: ldr w9, [x9]
; DAG-STOCK: orr x8, x11, x8, lsl #2
; DAG-STOCK: str q1, [sp, #16]
; DAG-STOCK: ldr w10, [x10]
; DAG-STOCK: str q2, [sp]
; DAG-STOCK: ldr w8, [x8]
; DAG-STOCK: bic w8, w8, w9
; DAG-STOCK: and w9, w10, w9
; DAG-STOCK: orr w0, w9, w8
; DAG-STOCK: add sp, sp, #48
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}select_bits_variable_lane:
; DAG-PLUGIN: sub sp, sp, #16
; DAG-PLUGIN: bsl v0.16b, v1.16b, v2.16b
; DAG-PLUGIN: and w8, w0, #0x3
; DAG-PLUGIN: mov x9, sp
; DAG-PLUGIN: orr x8, x9, x8, lsl #2
; DAG-PLUGIN: str q0, [sp]
; DAG-PLUGIN: ldr w0, [x8]
; DAG-PLUGIN: add sp, sp, #16
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}select_bits_variable_lane:
; GI-STOCK: str q0, [sp, #-48]!
; GI-STOCK: and w8, w0, #0x3
; GI-STOCK: mov w10, #4
; GI-STOCK: mov x9, sp
; GI-STOCK: umull x8, w8, w10
; GI-STOCK: add x10, sp, #16
; GI-STOCK: add x11, sp, #32
; GI-STOCK: ldr w9, [x9, x8]
; GI-STOCK: str q1, [sp, #16]
; GI-STOCK: ldr w10, [x10, x8]
; GI-STOCK: str q2, [sp, #32]
; GI-STOCK: ldr w8, [x11, x8]
; GI-STOCK: eor w10, w10, w8
; GI-STOCK: and w9, w10, w9
; GI-STOCK: eor w0, w9, w8
; GI-STOCK: add sp, sp, #48
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}select_bits_variable_lane:
; GI-PLUGIN: bsl v0.16b, v1.16b, v2.16b
; GI-PLUGIN: and w8, w0, #0x3
; GI-PLUGIN: str q0, [sp, #-16]!
; GI-PLUGIN: mov x9, sp
; GI-PLUGIN: ldr w0, [x9, w8, uxtw #2]
; GI-PLUGIN: add sp, sp, #16
; GI-PLUGIN: ret
  %i = and i32 %k, 3
  %mi = extractelement <4 x i32> %m, i32 %i
  %ai = extractelement <4 x i32> %a, i32 %i
  %bi = extractelement <4 x i32> %b, i32 %i
  %differ = xor i32 %ai, %bi
  %flip = and i32 %differ, %mi
  %r = xor i32 %flip, %bi
  ret i32 %r
}

define i32 @promoted_bytes(<16 x i8> %a, <16 x i8> %b) {
; DAG-STOCK-LABEL: {{^}}promoted_bytes:
; DAG-STOCK: umov w8, v1.b[5]
; DAG-STOCK: umov w9, v0.b[5]
; DAG-STOCK: add w0, w9, w8, uxtb
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}promoted_bytes:
; DAG-PLUGIN: uaddl v0.8h, v0.8b, v1.8b
; DAG-PLUGIN: umov w0, v0.h[5]
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}promoted_bytes:
; GI-STOCK: mov b0, v0.b[5]
; GI-STOCK: umov w9, v1.b[5]
; GI-STOCK: fmov w8, s0
; GI-STOCK: add w0, w9, w8, uxtb
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}promoted_bytes:
; GI-PLUGIN: uaddl v0.8h, v0.8b, v1.8b
; GI-PLUGIN: umov w0, v0.h[5]
; GI-PLUGIN: ret
  %a5 = extractelement <16 x i8> %a, i64 5
  %b5 = extractelement <16 x i8> %b, i64 5
  %x = zext i8 %a5 to i32
  %y = zext i8 %b5 to i32
  %r = add nuw nsw i32 %x, %y
  ret i32 %r
}

define i16 @clamp_halves(<2 x i16> %v, <2 x i16> %low, <2 x i16> %high, i32 %k) {
; DAG-STOCK-LABEL: {{^}}clamp_halves:
; DAG-STOCK: sub sp, sp, #32
; DAG-STOCK: and w8, w0, #0x1
; DAG-STOCK: add x9, sp, #24
; DAG-STOCK: add x11, sp, #16
; DAG-STOCK: bfi x9, x8, #2, #1
; DAG-STOCK: str d0, [sp, #24]
; DAG-STOCK: bfi x11, x8, #2, #1
; DAG-STOCK: add x10, sp, #8
; DAG-STOCK: orr x10, x10, x8, lsl #2
; DAG-STOCK: ldrsh w9, [x9]
; DAG-STOCK: str d1, [sp, #16]
; DAG-STOCK: ldrsh w8, [x11]
; DAG-STOCK: str d2, [sp, #8]
; DAG-STOCK: ldrsh w10, [x10]
; DAG-STOCK: cmp w9, w8
; DAG-STOCK: csel w8, w9, w8, gt
; DAG-STOCK: cmp w8, w10
; DAG-STOCK: csel w0, w8, w10, lt
; DAG-STOCK: add sp, sp, #32
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}clamp_halves:
; DAG-PLUGIN: sub sp, sp, #16
; DAG-PLUGIN: shl v1.2s, v1.2s, #16
; DAG-PLUGIN: and w8, w0, #0x1
; DAG-PLUGIN: add x9, sp, #8
; DAG-PLUGIN: shl v0.2s, v0.2s, #16
; DAG-PLUGIN: orr x8, x9, x8, lsl #2
; DAG-PLUGIN: shl v2.2s, v2.2s, #16
; DAG-PLUGIN: sshr v1.2s, v1.2s, #16
; DAG-PLUGIN: sshr v0.2s, v0.2s, #16
; DAG-PLUGIN: smax v0.2s, v0.2s, v1.2s
; DAG-PLUGIN: sshr v2.2s, v2.2s, #16
; DAG-PLUGIN: smin v0.2s, v0.2s, v2.2s
; DAG-PLUGIN: str d0, [sp, #8]
; DAG-PLUGIN: ldr w0, [x8]
; DAG-PLUGIN: add sp, sp, #16
; DAG-PLUGIN: ret
; GI-LABEL: {{^}}clamp_halves:
; GI: sub sp, sp, #16
; GI: and w8, w0, #0x1
; GI: mov s3, v0.s[1]
; GI: mov w10, #2
; GI: str h0, [sp, #4]
; GI: umull x8, w8, w10
; GI: mov s0, v1.s[1]
; GI: add x9, sp, #4
; GI: add x10, sp, #8
; GI: str h3, [sp, #6]
; GI: ldrsh w9, [x9, x8]
; GI: str h1, [sp, #8]
; GI: add x11, sp, #12
; GI: str h0, [sp, #10]
; GI: mov s0, v2.s[1]
; GI: ldrsh w10, [x10, x8]
; GI: str h2, [sp, #12]
; GI: str h0, [sp, #14]
; GI: ldrsh w8, [x11, x8]
; GI: cmp w9, w10
; GI: csel w9, w9, w10, gt
; GI: cmp w9, w8
; GI: csel w0, w9, w8, lt
; GI: add sp, sp, #16
; GI: ret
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
; DAG-STOCK: sub sp, sp, #48
; DAG-STOCK: and w8, w0, #0x3
; DAG-STOCK: add x9, sp, #32
; DAG-STOCK: add x10, sp, #16
; DAG-STOCK: bfi x9, x8, #2, #2
; DAG-STOCK: bfi x10, x8, #2, #2
; DAG-STOCK: str q0, [sp, #32]
; DAG-STOCK: ldr s0, [x9]
; DAG-STOCK: str q1, [sp, #16]
; DAG-STOCK: mov x9, sp
; DAG-STOCK: orr x9, x9, x8, lsl #2
; DAG-STOCK: ldr s1, [x10]
; DAG-STOCK: fadd s1, s0, s1
; DAG-STOCK: str q2, [sp]
; DAG-STOCK: ldr s2, [x9]
; DAG-STOCK: fcmp s1, s2
; DAG-STOCK: fcsel s0, s0, s2, mi
; DAG-STOCK: add sp, sp, #48
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}compare_and_select_floats:
; DAG-PLUGIN: sub sp, sp, #16
; DAG-PLUGIN: fadd v1.4s, v0.4s, v1.4s
; DAG-PLUGIN: and w8, w0, #0x3
; DAG-PLUGIN: mov x9, sp
; DAG-PLUGIN: orr x8, x9, x8, lsl #2
; DAG-PLUGIN: fcmgt v1.4s, v2.4s, v1.4s
; DAG-PLUGIN: bif v0.16b, v2.16b, v1.16b
; DAG-PLUGIN: str q0, [sp]
; DAG-PLUGIN: ldr s0, [x8]
; DAG-PLUGIN: add sp, sp, #16
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}compare_and_select_floats:
; GI-STOCK: str q0, [sp, #-48]!
; GI-STOCK: and w8, w0, #0x3
; GI-STOCK: mov w10, #4
; GI-STOCK: mov x9, sp
; GI-STOCK: umull x8, w8, w10
; GI-STOCK: ldr s0, [x9, x8]
; GI-STOCK: str q1, [sp, #16]
; GI-STOCK: add x9, sp, #16
; GI-STOCK: ldr s1, [x9, x8]
; GI-STOCK: add x9, sp, #32
; GI-STOCK: str q2, [sp, #32]
; GI-STOCK: ldr s2, [x9, x8]
; GI-STOCK: fadd s1, s0, s1
; GI-STOCK: fcmp s1, s2
; GI-STOCK: fcsel s0, s0, s2, mi
; GI-STOCK: add sp, sp, #48
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}compare_and_select_floats:
; GI-PLUGIN: sub sp, sp, #16
; GI-PLUGIN: fadd v1.4s, v0.4s, v1.4s
; GI-PLUGIN: and w8, w0, #0x3
; GI-PLUGIN: mov x9, sp
; GI-PLUGIN: fcmgt v1.4s, v2.4s, v1.4s
; GI-PLUGIN: bif v0.16b, v2.16b, v1.16b
; GI-PLUGIN: str q0, [sp]
; GI-PLUGIN: ldr s0, [x9, w8, uxtw #2]
; GI-PLUGIN: add sp, sp, #16
; GI-PLUGIN: ret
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
; DAG-STOCK: ext v2.16b, v2.16b, v2.16b, #8
; DAG-STOCK: ext v0.16b, v0.16b, v0.16b, #8
; DAG-STOCK: ext v1.16b, v1.16b, v1.16b, #8
; DAG-STOCK: zip1 v0.2s, v0.2s, v2.2s
; DAG-STOCK: zip1 v1.2s, v2.2s, v1.2s
; DAG-STOCK: eor v0.8b, v0.8b, v1.8b
; DAG-STOCK: dup v1.2s, v0.s[1]
; DAG-STOCK: orr v0.8b, v0.8b, v1.8b
; DAG-STOCK: fmov w0, s0
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}shuffled_by_slp:
; DAG-PLUGIN: eor v1.16b, v2.16b, v1.16b
; DAG-PLUGIN: eor v0.16b, v0.16b, v2.16b
; DAG-PLUGIN: orr v0.16b, v0.16b, v1.16b
; DAG-PLUGIN: mov w0, v0.s[2]
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}shuffled_by_slp:
; GI-STOCK: zip2 v0.4s, v0.4s, v2.4s
; GI-STOCK: zip2 v1.4s, v2.4s, v1.4s
; GI-STOCK: eor v0.8b, v0.8b, v1.8b
; GI-STOCK: dup v1.2s, v0.s[1]
; GI-STOCK: orr v0.8b, v0.8b, v1.8b
; GI-STOCK: fmov w0, s0
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}shuffled_by_slp:
; GI-PLUGIN: eor v0.16b, v0.16b, v2.16b
; GI-PLUGIN: eor v1.16b, v2.16b, v1.16b
; GI-PLUGIN: orr v0.16b, v0.16b, v1.16b
; GI-PLUGIN: mov s0, v0.s[2]
; GI-PLUGIN: fmov w0, s0
; GI-PLUGIN: ret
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
; ALL: and w8, w2, #0x3
; ALL: ldr w9, [x0, w8, uxtw #2]
; ALL: ldr w8, [x1, w8, uxtw #2]
; ALL: add w0, w9, w8
; ALL: ret
  %i = and i32 %k, 3
  %a = load <4 x i32>, ptr %p, align 4
  %b = load <4 x i32>, ptr %q, align 4
  %x = extractelement <4 x i32> %a, i32 %i
  %y = extractelement <4 x i32> %b, i32 %i
  %r = add i32 %x, %y
  ret i32 %r
}
