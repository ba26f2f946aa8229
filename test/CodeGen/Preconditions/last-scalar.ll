; Each function breaks one precondition of last-scalar, so even -recombine-force must leave it.
; RUN: %unchanged %s last-scalar sve

define i32 @predicate_may_be_empty(<vscale x 4 x i1> %p, <vscale x 4 x i32> %v, i32 %k) {
  %all.first = insertelement <vscale x 4 x i32> poison, i32 %k, i64 0
  %all = shufflevector <vscale x 4 x i32> %all.first, <vscale x 4 x i32> poison, <vscale x 4 x i32> zeroinitializer
  %w = call <vscale x 4 x i32> @llvm.aarch64.sve.add(<vscale x 4 x i1> %p, <vscale x 4 x i32> %v, <vscale x 4 x i32> %all)
  %r = call i32 @llvm.aarch64.sve.lastb(<vscale x 4 x i1> %p, <vscale x 4 x i32> %w)
  ret i32 %r
}

define i32 @lasta_reads_an_inactive_lane(<vscale x 4 x i1> %p, <vscale x 4 x i32> %v, i32 %k) {
  %all.first = insertelement <vscale x 4 x i32> poison, i32 %k, i64 0
  %all = shufflevector <vscale x 4 x i32> %all.first, <vscale x 4 x i32> poison, <vscale x 4 x i32> zeroinitializer
  %w = call <vscale x 4 x i32> @llvm.aarch64.sve.add(<vscale x 4 x i1> %p, <vscale x 4 x i32> %v, <vscale x 4 x i32> %all)
  %r = call i32 @llvm.aarch64.sve.lasta(<vscale x 4 x i1> %p, <vscale x 4 x i32> %w)
  ret i32 %r
}

define i32 @another_predicate(<vscale x 4 x i1> %p, <vscale x 4 x i1> %q, <vscale x 4 x i32> %v, i32 %k) {
  %all.first = insertelement <vscale x 4 x i32> poison, i32 %k, i64 0
  %all = shufflevector <vscale x 4 x i32> %all.first, <vscale x 4 x i32> poison, <vscale x 4 x i32> zeroinitializer
  %w = call <vscale x 4 x i32> @llvm.aarch64.sve.add(<vscale x 4 x i1> %q, <vscale x 4 x i32> %v, <vscale x 4 x i32> %all)
  %r = call i32 @llvm.aarch64.sve.clastb.n(<vscale x 4 x i1> %p, i32 %k, <vscale x 4 x i32> %w)
  ret i32 %r
}

define i32 @all_true_for_wider_lanes(<vscale x 4 x i1> %p, <vscale x 4 x i32> %v, i32 %k) {
  %all.first = insertelement <vscale x 4 x i32> poison, i32 %k, i64 0
  %all = shufflevector <vscale x 4 x i32> %all.first, <vscale x 4 x i32> poison, <vscale x 4 x i32> zeroinitializer
  %wide = call <vscale x 2 x i1> @llvm.aarch64.sve.ptrue(i32 31)
  %bits = call <vscale x 16 x i1> @llvm.aarch64.sve.convert.to.svbool(<vscale x 2 x i1> %wide)
  %q = call <vscale x 4 x i1> @llvm.aarch64.sve.convert.from.svbool(<vscale x 16 x i1> %bits)
  %w = call <vscale x 4 x i32> @llvm.aarch64.sve.add(<vscale x 4 x i1> %q, <vscale x 4 x i32> %v, <vscale x 4 x i32> %all)
  %r = call i32 @llvm.aarch64.sve.lastb(<vscale x 4 x i1> %p, <vscale x 4 x i32> %w)
  ret i32 %r
}

define i32 @conversion_while_streaming(<vscale x 4 x i1> %p, <vscale x 4 x float> %v, i32 %k) "aarch64_pstate_sm_compatible" {
  %all.first = insertelement <vscale x 4 x i32> poison, i32 %k, i64 0
  %all = shufflevector <vscale x 4 x i32> %all.first, <vscale x 4 x i32> poison, <vscale x 4 x i32> zeroinitializer
  %w = call <vscale x 4 x i32> @llvm.aarch64.sve.fcvtzu(<vscale x 4 x i32> undef, <vscale x 4 x i1> splat (i1 true), <vscale x 4 x float> %v)
  %r = call i32 @llvm.aarch64.sve.lastb(<vscale x 4 x i1> %p, <vscale x 4 x i32> %w)
  ret i32 %r
}

define i32 @shift_of_any_amount(<vscale x 4 x i1> %p, <vscale x 4 x i32> %v, i32 %k) {
  %all.first = insertelement <vscale x 4 x i32> poison, i32 %k, i64 0
  %all = shufflevector <vscale x 4 x i32> %all.first, <vscale x 4 x i32> poison, <vscale x 4 x i32> zeroinitializer
  %w = call <vscale x 4 x i32> @llvm.aarch64.sve.lsl(<vscale x 4 x i1> splat (i1 true), <vscale x 4 x i32> %v, <vscale x 4 x i32> %all)
  %r = call i32 @llvm.aarch64.sve.lastb(<vscale x 4 x i1> %p, <vscale x 4 x i32> %w)
  ret i32 %r
}

define i32 @vector_has_another_use(<vscale x 4 x i1> %p, <vscale x 4 x i32> %v, i32 %k, ptr %out) {
  %all.first = insertelement <vscale x 4 x i32> poison, i32 %k, i64 0
  %all = shufflevector <vscale x 4 x i32> %all.first, <vscale x 4 x i32> poison, <vscale x 4 x i32> zeroinitializer
  %w = add <vscale x 4 x i32> %v, %all
  store <vscale x 4 x i32> %w, ptr %out
  %r = call i32 @llvm.aarch64.sve.lastb(<vscale x 4 x i1> %p, <vscale x 4 x i32> %w)
  ret i32 %r
}

define i32 @conversion_changes_the_width(<vscale x 4 x i1> %p, <vscale x 2 x double> %v) {
  %w = call <vscale x 4 x i32> @llvm.aarch64.sve.fcvtzs.i32f64(<vscale x 4 x i32> zeroinitializer, <vscale x 2 x i1> splat (i1 true), <vscale x 2 x double> %v)
  %r = call i32 @llvm.aarch64.sve.lastb(<vscale x 4 x i1> %p, <vscale x 4 x i32> %w)
  ret i32 %r
}
