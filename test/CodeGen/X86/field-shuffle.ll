; Byte maps that LLVM's own lowering takes many steps for.
; The check lines are generated: ./dev regenerate
; RUN: llc -mtriple=x86_64 < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-STOCK
; RUN: %llc -mtriple=x86_64 -verify-machineinstrs < %s | FileCheck %s --check-prefixes=ALL,DAG,DAG-PLUGIN

define <16 x i8> @pairs_of_two_sources(<16 x i8>  %a0, <16 x i8>  %a1)  {
; DAG-STOCK-LABEL: {{^}}pairs_of_two_sources:
; DAG-STOCK: pxor %xmm2, %xmm2
; DAG-STOCK: movdqa %xmm0, %xmm3
; DAG-STOCK: punpckhbw %xmm2, %xmm3
; DAG-STOCK: pshufd $0, %xmm3, %xmm4
; DAG-STOCK: movdqa .LCPI0_0(%rip), %xmm1
; DAG-STOCK: punpcklbw %xmm2, %xmm0
; DAG-STOCK: pshufhw $231, %xmm0, %xmm0
; DAG-STOCK: pshufd $96, %xmm0, %xmm0
; DAG-STOCK: pshufhw $199, %xmm0, %xmm0
; DAG-STOCK: pand %xmm1, %xmm0
; DAG-STOCK: pandn %xmm4, %xmm1
; DAG-STOCK: por %xmm0, %xmm1
; DAG-STOCK: pshufhw $231, %xmm3, %xmm0
; DAG-STOCK: pshufd $230, %xmm0, %xmm0
; DAG-STOCK: pshuflw $199, %xmm0, %xmm0
; DAG-STOCK: packuswb %xmm0, %xmm1
; DAG-STOCK: pand .LCPI0_1(%rip), %xmm1
; DAG-STOCK: movdqa %xmm1, %xmm0
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}pairs_of_two_sources:
; DAG-PLUGIN: movdqa %xmm0, %xmm1
; DAG-PLUGIN: psrldq $11, %xmm1
; DAG-PLUGIN: #ARITH_FENCE
; DAG-PLUGIN: movdqa .LCPI0_0(%rip), %xmm2
; DAG-PLUGIN: pand %xmm2, %xmm1
; DAG-PLUGIN: pslldq $5, %xmm0
; DAG-PLUGIN: #ARITH_FENCE
; DAG-PLUGIN: pand %xmm2, %xmm0
; DAG-PLUGIN: packuswb %xmm1, %xmm0
; DAG-PLUGIN: retq
  %v1 = shufflevector <16 x i8> %a0, <16 x i8> splat (i8 0), <16 x i32> <i32 27, i32 29, i32 31, i32 1, i32 3, i32 5, i32 7, i32 9, i32 11, i32 13, i32 15, i32 17, i32 19, i32 21, i32 23, i32 25>
  ret <16 x i8> %v1
}

define <16 x i8> @scattered(<16 x i8>  %a0, <16 x i8>  %a1)  {
; DAG-STOCK-LABEL: {{^}}scattered:
; DAG-STOCK: movdqa .LCPI1_0(%rip), %xmm2
; DAG-STOCK: pand %xmm2, %xmm0
; DAG-STOCK: pandn %xmm1, %xmm2
; DAG-STOCK: por %xmm0, %xmm2
; DAG-STOCK: pxor %xmm1, %xmm1
; DAG-STOCK: movdqa %xmm2, %xmm3
; DAG-STOCK: punpcklbw %xmm1, %xmm3
; DAG-STOCK: pshufd $167, %xmm3, %xmm4
; DAG-STOCK: movdqa .LCPI1_1(%rip), %xmm0
; DAG-STOCK: pand %xmm0, %xmm4
; DAG-STOCK: punpckhbw %xmm1, %xmm2
; DAG-STOCK: pshuflw $117, %xmm2, %xmm1
; DAG-STOCK: pshufd $212, %xmm1, %xmm1
; DAG-STOCK: pandn %xmm1, %xmm0
; DAG-STOCK: por %xmm4, %xmm0
; DAG-STOCK: pshufhw $231, %xmm2, %xmm1
; DAG-STOCK: pshufd $38, %xmm1, %xmm2
; DAG-STOCK: pshuflw $237, %xmm2, %xmm2
; DAG-STOCK: shufps $199, %xmm2, %xmm3
; DAG-STOCK: shufps $34, %xmm1, %xmm3
; DAG-STOCK: packuswb %xmm3, %xmm0
; DAG-STOCK: retq
; DAG-PLUGIN-LABEL: {{^}}scattered:
; DAG-PLUGIN: pslldq $6, %xmm1
; DAG-PLUGIN: #ARITH_FENCE
; DAG-PLUGIN: movaps .LCPI1_0(%rip), %xmm2
; DAG-PLUGIN: movdqa %xmm0, %xmm3
; DAG-PLUGIN: pslldq $6, %xmm3
; DAG-PLUGIN: #ARITH_FENCE
; DAG-PLUGIN: andps %xmm2, %xmm3
; DAG-PLUGIN: andnps %xmm1, %xmm2
; DAG-PLUGIN: orps %xmm3, %xmm2
; DAG-PLUGIN: #ARITH_FENCE
; DAG-PLUGIN: movdqa %xmm0, %xmm1
; DAG-PLUGIN: psrlw $8, %xmm1
; DAG-PLUGIN: pslldq $1, %xmm0
; DAG-PLUGIN: #ARITH_FENCE
; DAG-PLUGIN: psllw $8, %xmm0
; DAG-PLUGIN: por %xmm1, %xmm0
; DAG-PLUGIN: punpckhwd %xmm2, %xmm0
; DAG-PLUGIN: #ARITH_FENCE
; DAG-PLUGIN: retq
  %v1 = shufflevector <16 x i8> %a0, <16 x i8> %a1, <16 x i32> <i32 9, i32 7, i32 18, i32 3, i32 11, i32 9, i32 20, i32 5, i32 13, i32 11, i32 22, i32 7, i32 15, i32 13, i32 24, i32 9>
  ret <16 x i8> %v1
}
