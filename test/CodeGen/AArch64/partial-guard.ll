; The guard tests every eighth lane only, so it must survive: LLVM would merge it with a lastb.
; RUN: %llc -mtriple=aarch64 -mcpu=neoverse-v2 -recombine-force < %s | grep ptest

define i8 @guard_tests_some_lanes(<vscale x 16 x i8> %a0, <vscale x 16 x i1> %a1, i8 %a2) {
entry:
  %v1 = call <vscale x 2 x i1> @llvm.aarch64.sve.ptrue.nxv2i1(i32 31)
  %v2 = call <vscale x 16 x i1> @llvm.aarch64.sve.convert.to.svbool.nxv2i1(<vscale x 2 x i1> %v1)
  %v3 = call i1 @llvm.aarch64.sve.ptest.any.nxv16i1(<vscale x 16 x i1> %v2, <vscale x 16 x i1> %a1)
  br i1 %v3, label %b4, label %skip

b4:                                               ; preds = %entry
  %v6 = call i8 @llvm.aarch64.sve.clastb.n.nxv16i8(<vscale x 16 x i1> %a1, i8 %a2, <vscale x 16 x i8> %a0)
  ret i8 %v6

skip:                                             ; preds = %entry
  ret i8 0
}
