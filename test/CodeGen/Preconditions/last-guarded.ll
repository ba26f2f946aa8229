; Each function breaks one precondition of last-guarded, so even -recombine-force must leave it.
; RUN: %unchanged %s last-guarded sve

define i32 @test_is_bytewise(<vscale x 16 x i1> %bits, <vscale x 4 x i32> %v, i32 %k) {
  %all.first = insertelement <vscale x 4 x i32> poison, i32 %k, i64 0
  %all = shufflevector <vscale x 4 x i32> %all.first, <vscale x 4 x i32> poison, <vscale x 4 x i32> zeroinitializer
  %everything = call <vscale x 16 x i1> @llvm.aarch64.sve.ptrue(i32 31)
  %any = call i1 @llvm.aarch64.sve.ptest.any(<vscale x 16 x i1> %everything, <vscale x 16 x i1> %bits)
  br i1 %any, label %some, label %none
none:
  ret i32 0
some:
  %p = call <vscale x 4 x i1> @llvm.aarch64.sve.convert.from.svbool(<vscale x 16 x i1> %bits)
  %zeroed = select <vscale x 4 x i1> %p, <vscale x 4 x i32> %v, <vscale x 4 x i32> zeroinitializer
  %w = call <vscale x 4 x i32> @llvm.aarch64.sve.mul(<vscale x 4 x i1> %p, <vscale x 4 x i32> %zeroed, <vscale x 4 x i32> %all)
  %r = call i32 @llvm.aarch64.sve.lastb(<vscale x 4 x i1> %p, <vscale x 4 x i32> %w)
  ret i32 %r
}

define i32 @test_found_nothing(<vscale x 16 x i1> %bits, <vscale x 4 x i32> %v, i32 %k) {
  %all.first = insertelement <vscale x 4 x i32> poison, i32 %k, i64 0
  %all = shufflevector <vscale x 4 x i32> %all.first, <vscale x 4 x i32> poison, <vscale x 4 x i32> zeroinitializer
  %lanes = call <vscale x 4 x i1> @llvm.aarch64.sve.ptrue(i32 31)
  %everything = call <vscale x 16 x i1> @llvm.aarch64.sve.convert.to.svbool(<vscale x 4 x i1> %lanes)
  %any = call i1 @llvm.aarch64.sve.ptest.any(<vscale x 16 x i1> %everything, <vscale x 16 x i1> %bits)
  br i1 %any, label %none, label %some
none:
  ret i32 0
some:
  %p = call <vscale x 4 x i1> @llvm.aarch64.sve.convert.from.svbool(<vscale x 16 x i1> %bits)
  %zeroed = select <vscale x 4 x i1> %p, <vscale x 4 x i32> %v, <vscale x 4 x i32> zeroinitializer
  %w = call <vscale x 4 x i32> @llvm.aarch64.sve.mul(<vscale x 4 x i1> %p, <vscale x 4 x i32> %zeroed, <vscale x 4 x i32> %all)
  %r = call i32 @llvm.aarch64.sve.lastb(<vscale x 4 x i1> %p, <vscale x 4 x i32> %w)
  ret i32 %r
}
