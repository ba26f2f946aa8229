; In a loop, CodeGenPrepare would hide the extensions and the truncation in tbl.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-n1 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=aarch64 -mcpu=neoverse-n1 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN
; RUN: llc -mtriple=aarch64 -mcpu=neoverse-n1 -global-isel -global-isel-abort=0 < %s | FileCheck %s --check-prefixes=ALL,GI,GI-STOCK
; RUN: %llc -mtriple=aarch64 -mcpu=neoverse-n1 -global-isel -global-isel-abort=0 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,GI,GI-PLUGIN

define void @sharpen_pairs(ptr noalias %out, ptr noalias %in, i64 %n) {
; DAG-STOCK-LABEL: {{^}}sharpen_pairs:
; DAG-STOCK: adrp x9, .LCPI0_0
; DAG-STOCK: movi v5.4h, #6
; DAG-STOCK: movi v6.8h, #6
; DAG-STOCK: ldr q0, [x9, :lo12:.LCPI0_0]
; DAG-STOCK: adrp x9, .LCPI0_1
; DAG-STOCK: ldr q1, [x9, :lo12:.LCPI0_1]
; DAG-STOCK: adrp x9, .LCPI0_2
; DAG-STOCK: ldr q2, [x9, :lo12:.LCPI0_2]
; DAG-STOCK: adrp x9, .LCPI0_3
; DAG-STOCK: ldr q3, [x9, :lo12:.LCPI0_3]
; DAG-STOCK: adrp x9, .LCPI0_4
; DAG-STOCK: ldr q4, [x9, :lo12:.LCPI0_4]
; DAG-STOCK: movi v7.4s, #40
; DAG-STOCK: movi v16.2d, #0000000000000000
; DAG-STOCK: movi v17.2d, #0x0000ff000000ff
; DAG-STOCK: mov x8, xzr
; DAG-STOCK: .LBB0_1:
; DAG-STOCK: ld2 { v18.16b, v19.16b }, [x1], #32
; DAG-STOCK: ushll2 v20.8h, v18.16b, #0
; DAG-STOCK: ushll v21.8h, v18.8b, #0
; DAG-STOCK: tbl v22.16b, { v19.16b }, v0.16b
; DAG-STOCK: tbl v23.16b, { v19.16b }, v1.16b
; DAG-STOCK: tbl v24.16b, { v19.16b }, v2.16b
; DAG-STOCK: tbl v18.16b, { v19.16b }, v3.16b
; DAG-STOCK: umull v25.4s, v20.4h, v5.4h
; DAG-STOCK: umull2 v20.4s, v20.8h, v6.8h
; DAG-STOCK: umull v19.4s, v21.4h, v5.4h
; DAG-STOCK: umull2 v21.4s, v21.8h, v6.8h
; DAG-STOCK: sub v20.4s, v20.4s, v18.4s
; DAG-STOCK: sub v25.4s, v25.4s, v24.4s
; DAG-STOCK: sub v21.4s, v21.4s, v23.4s
; DAG-STOCK: sub v19.4s, v19.4s, v22.4s
; DAG-STOCK: sshr v28.4s, v25.4s, #2
; DAG-STOCK: sshr v29.4s, v20.4s, #2
; DAG-STOCK: cmgt v25.4s, v7.4s, v25.4s
; DAG-STOCK: cmgt v20.4s, v7.4s, v20.4s
; DAG-STOCK: sshr v26.4s, v19.4s, #2
; DAG-STOCK: sshr v27.4s, v21.4s, #2
; DAG-STOCK: cmgt v19.4s, v7.4s, v19.4s
; DAG-STOCK: cmgt v21.4s, v7.4s, v21.4s
; DAG-STOCK: bif v18.16b, v29.16b, v20.16b
; DAG-STOCK: mov v20.16b, v25.16b
; DAG-STOCK: bsl v21.16b, v23.16b, v27.16b
; DAG-STOCK: bsl v19.16b, v22.16b, v26.16b
; DAG-STOCK: bsl v20.16b, v24.16b, v28.16b
; DAG-STOCK: smax v19.4s, v19.4s, v16.4s
; DAG-STOCK: smax v21.4s, v21.4s, v16.4s
; DAG-STOCK: smax v18.4s, v18.4s, v16.4s
; DAG-STOCK: smax v20.4s, v20.4s, v16.4s
; DAG-STOCK: smin v25.4s, v18.4s, v17.4s
; DAG-STOCK: smin v24.4s, v20.4s, v17.4s
; DAG-STOCK: smin v23.4s, v21.4s, v17.4s
; DAG-STOCK: smin v22.4s, v19.4s, v17.4s
; DAG-STOCK: tbl v18.16b, { v22.16b, v23.16b, v24.16b, v25.16b }, v4.16b
; DAG-STOCK: str q18, [x0, x8]
; DAG-STOCK: add x8, x8, #16
; DAG-STOCK: cmp x8, x2
; DAG-STOCK: b.lo .LBB0_1
; DAG-STOCK: ret
; DAG-PLUGIN-LABEL: {{^}}sharpen_pairs:
; DAG-PLUGIN: movi v0.8b, #6
; DAG-PLUGIN: movi v1.16b, #6
; DAG-PLUGIN: mov x8, xzr
; DAG-PLUGIN: movi v2.8h, #40
; DAG-PLUGIN: .LBB0_1:
; DAG-PLUGIN: ld2 { v3.16b, v4.16b }, [x1], #32
; DAG-PLUGIN: umull v5.8h, v3.8b, v0.8b
; DAG-PLUGIN: umull2 v6.8h, v3.16b, v1.16b
; DAG-PLUGIN: ushll v7.8h, v4.8b, #0
; DAG-PLUGIN: ushll2 v16.8h, v4.16b, #0
; DAG-PLUGIN: usubw v3.8h, v5.8h, v4.8b
; DAG-PLUGIN: usubw2 v6.8h, v6.8h, v4.16b
; DAG-PLUGIN: cmgt v4.8h, v2.8h, v3.8h
; DAG-PLUGIN: sshr v3.8h, v3.8h, #2
; DAG-PLUGIN: cmgt v5.8h, v2.8h, v6.8h
; DAG-PLUGIN: sshr v6.8h, v6.8h, #2
; DAG-PLUGIN: bit v3.16b, v7.16b, v4.16b
; DAG-PLUGIN: bsl v5.16b, v16.16b, v6.16b
; DAG-PLUGIN: sqxtun v3.8b, v3.8h
; DAG-PLUGIN: sqxtun2 v3.16b, v5.8h
; DAG-PLUGIN: str q3, [x0, x8]
; DAG-PLUGIN: add x8, x8, #16
; DAG-PLUGIN: cmp x8, x2
; DAG-PLUGIN: b.lo .LBB0_1
; DAG-PLUGIN: ret
; GI-STOCK-LABEL: {{^}}sharpen_pairs:
; GI-STOCK: mov w9, #0
; GI-STOCK: movi v16.4s, #40
; GI-STOCK: movi v17.2d, #0000000000000000
; GI-STOCK: fmov s2, w9
; GI-STOCK: adrp x9, .LCPI0_4
; GI-STOCK: movi v18.2d, #0x0000ff000000ff
; GI-STOCK: ldr q3, [x9, :lo12:.LCPI0_4]
; GI-STOCK: adrp x9, .LCPI0_3
; GI-STOCK: ldr q4, [x9, :lo12:.LCPI0_3]
; GI-STOCK: adrp x9, .LCPI0_2
; GI-STOCK: ldr q5, [x9, :lo12:.LCPI0_2]
; GI-STOCK: adrp x9, .LCPI0_1
; GI-STOCK: ldr q6, [x9, :lo12:.LCPI0_1]
; GI-STOCK: adrp x9, .LCPI0_0
; GI-STOCK: ldr q7, [x9, :lo12:.LCPI0_0]
; GI-STOCK: movi v19.4h, #6
; GI-STOCK: mov x8, xzr
; GI-STOCK: .LBB0_1:
; GI-STOCK: ld2 { v0.16b, v1.16b }, [x1]
; GI-STOCK: add x1, x1, #32
; GI-STOCK: ushll v20.8h, v0.8b, #0
; GI-STOCK: ushll2 v22.8h, v0.16b, #0
; GI-STOCK: tbl v24.16b, { v1.16b, v2.16b }, v4.16b
; GI-STOCK: tbl v25.16b, { v1.16b, v2.16b }, v5.16b
; GI-STOCK: tbl v26.16b, { v1.16b, v2.16b }, v6.16b
; GI-STOCK: tbl v27.16b, { v1.16b, v2.16b }, v7.16b
; GI-STOCK: mov d21, v20.d[1]
; GI-STOCK: mov d23, v22.d[1]
; GI-STOCK: umull v20.4s, v20.4h, v19.4h
; GI-STOCK: umull v22.4s, v22.4h, v19.4h
; GI-STOCK: umull v21.4s, v21.4h, v19.4h
; GI-STOCK: umull v23.4s, v23.4h, v19.4h
; GI-STOCK: sub v20.4s, v20.4s, v24.4s
; GI-STOCK: sub v22.4s, v22.4s, v26.4s
; GI-STOCK: sub v21.4s, v21.4s, v25.4s
; GI-STOCK: sub v23.4s, v23.4s, v27.4s
; GI-STOCK: sshr v28.4s, v20.4s, #2
; GI-STOCK: sshr v30.4s, v22.4s, #2
; GI-STOCK: cmgt v20.4s, v16.4s, v20.4s
; GI-STOCK: cmgt v22.4s, v16.4s, v22.4s
; GI-STOCK: sshr v29.4s, v21.4s, #2
; GI-STOCK: sshr v31.4s, v23.4s, #2
; GI-STOCK: cmgt v21.4s, v16.4s, v21.4s
; GI-STOCK: cmgt v23.4s, v16.4s, v23.4s
; GI-STOCK: bsl v20.16b, v24.16b, v28.16b
; GI-STOCK: bsl v22.16b, v26.16b, v30.16b
; GI-STOCK: bsl v21.16b, v25.16b, v29.16b
; GI-STOCK: bsl v23.16b, v27.16b, v31.16b
; GI-STOCK: smax v20.4s, v20.4s, v17.4s
; GI-STOCK: smax v22.4s, v22.4s, v17.4s
; GI-STOCK: smax v21.4s, v21.4s, v17.4s
; GI-STOCK: smax v23.4s, v23.4s, v17.4s
; GI-STOCK: umin v24.4s, v20.4s, v18.4s
; GI-STOCK: umin v25.4s, v21.4s, v18.4s
; GI-STOCK: umin v26.4s, v22.4s, v18.4s
; GI-STOCK: umin v27.4s, v23.4s, v18.4s
; GI-STOCK: tbl v20.16b, { v24.16b, v25.16b, v26.16b, v27.16b }, v3.16b
; GI-STOCK: str q20, [x0, x8]
; GI-STOCK: add x8, x8, #16
; GI-STOCK: cmp x8, x2
; GI-STOCK: b.lo .LBB0_1
; GI-STOCK: ret
; GI-PLUGIN-LABEL: {{^}}sharpen_pairs:
; GI-PLUGIN: movi v0.8h, #40
; GI-PLUGIN: movi v1.8b, #6
; GI-PLUGIN: mov x8, xzr
; GI-PLUGIN: .LBB0_1:
; GI-PLUGIN: ld2 { v2.16b, v3.16b }, [x1]
; GI-PLUGIN: add x1, x1, #32
; GI-PLUGIN: mov d4, v2.d[1]
; GI-PLUGIN: umull v5.8h, v2.8b, v1.8b
; GI-PLUGIN: ushll v6.8h, v3.8b, #0
; GI-PLUGIN: ushll2 v7.8h, v3.16b, #0
; GI-PLUGIN: umull v4.8h, v4.8b, v1.8b
; GI-PLUGIN: usubw v5.8h, v5.8h, v3.8b
; GI-PLUGIN: usubw2 v2.8h, v4.8h, v3.16b
; GI-PLUGIN: cmgt v3.8h, v0.8h, v5.8h
; GI-PLUGIN: sshr v5.8h, v5.8h, #2
; GI-PLUGIN: bsl v3.16b, v6.16b, v5.16b
; GI-PLUGIN: cmgt v4.8h, v0.8h, v2.8h
; GI-PLUGIN: sshr v2.8h, v2.8h, #2
; GI-PLUGIN: sqxtun v3.8b, v3.8h
; GI-PLUGIN: bit v2.16b, v7.16b, v4.16b
; GI-PLUGIN: sqxtun2 v3.16b, v2.8h
; GI-PLUGIN: str q3, [x0, x8]
; GI-PLUGIN: add x8, x8, #16
; GI-PLUGIN: cmp x8, x2
; GI-PLUGIN: b.lo .LBB0_1
; GI-PLUGIN: ret
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %from = getelementptr i16, ptr %in, i64 %i
  %v = load <32 x i8>, ptr %from, align 1
  %f0 = shufflevector <32 x i8> %v, <32 x i8> poison, <16 x i32> <i32 0, i32 2, i32 4, i32 6, i32 8, i32 10, i32 12, i32 14, i32 16, i32 18, i32 20, i32 22, i32 24, i32 26, i32 28, i32 30>
  %f1 = shufflevector <32 x i8> %v, <32 x i8> poison, <16 x i32> <i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15, i32 17, i32 19, i32 21, i32 23, i32 25, i32 27, i32 29, i32 31>
  %a = zext <16 x i8> %f0 to <16 x i32>
  %b = zext <16 x i8> %f1 to <16 x i32>
  %scaled = mul nuw nsw <16 x i32> %a, splat (i32 6)
  %difference = sub nsw <16 x i32> %scaled, %b
  %quarter = ashr <16 x i32> %difference, splat (i32 2)
  %isDark = icmp slt <16 x i32> %difference, splat (i32 40)
  %chosen = select <16 x i1> %isDark, <16 x i32> %b, <16 x i32> %quarter
  %light = call <16 x i32> @llvm.smax(<16 x i32> %chosen, <16 x i32> zeroinitializer)
  %clamped = call <16 x i32> @llvm.umin(<16 x i32> %light, <16 x i32> splat (i32 255))
  %r = trunc <16 x i32> %clamped to <16 x i8>
  %to = getelementptr i8, ptr %out, i64 %i
  store <16 x i8> %r, ptr %to, align 1
  %next = add i64 %i, 16
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}
