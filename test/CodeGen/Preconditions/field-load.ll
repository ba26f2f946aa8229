; Each function breaks one precondition of field-load, so even -recombine-force must leave it.
; RUN: %unchanged %s field-load aarch64 x86 amdgpu

define <4 x i16> @volatile_load(ptr %p) {
  %p1 = getelementptr i16, ptr %p, i64 2
  %p2 = getelementptr i16, ptr %p, i64 4
  %p3 = getelementptr i16, ptr %p, i64 6
  %a = load i16, ptr %p
  %b = load i16, ptr %p1
  %c = load volatile i16, ptr %p2
  %d = load i16, ptr %p3
  %with.a = insertelement <4 x i16> poison, i16 %a, i64 0
  %with.b = insertelement <4 x i16> %with.a, i16 %b, i64 1
  %with.c = insertelement <4 x i16> %with.b, i16 %c, i64 2
  %r = insertelement <4 x i16> %with.c, i16 %d, i64 3
  ret <4 x i16> %r
}

define <4 x i16> @atomic_load(ptr %p) {
  %p1 = getelementptr i16, ptr %p, i64 2
  %p2 = getelementptr i16, ptr %p, i64 4
  %p3 = getelementptr i16, ptr %p, i64 6
  %a = load i16, ptr %p
  %b = load i16, ptr %p1
  %c = load atomic i16, ptr %p2 monotonic, align 2
  %d = load i16, ptr %p3
  %with.a = insertelement <4 x i16> poison, i16 %a, i64 0
  %with.b = insertelement <4 x i16> %with.a, i16 %b, i64 1
  %with.c = insertelement <4 x i16> %with.b, i16 %c, i64 2
  %r = insertelement <4 x i16> %with.c, i16 %d, i64 3
  ret <4 x i16> %r
}

define <4 x i16> @uneven_stride(ptr %p) {
  %p1 = getelementptr i16, ptr %p, i64 2
  %p2 = getelementptr i16, ptr %p, i64 5
  %p3 = getelementptr i16, ptr %p, i64 6
  %a = load i16, ptr %p
  %b = load i16, ptr %p1
  %c = load i16, ptr %p2
  %d = load i16, ptr %p3
  %with.a = insertelement <4 x i16> poison, i16 %a, i64 0
  %with.b = insertelement <4 x i16> %with.a, i16 %b, i64 1
  %with.c = insertelement <4 x i16> %with.b, i16 %c, i64 2
  %r = insertelement <4 x i16> %with.c, i16 %d, i64 3
  ret <4 x i16> %r
}

define <4 x i16> @another_base(ptr %p, ptr %q) {
  %p1 = getelementptr i16, ptr %p, i64 2
  %p2 = getelementptr i16, ptr %q, i64 4
  %p3 = getelementptr i16, ptr %p, i64 6
  %a = load i16, ptr %p
  %b = load i16, ptr %p1
  %c = load i16, ptr %p2
  %d = load i16, ptr %p3
  %with.a = insertelement <4 x i16> poison, i16 %a, i64 0
  %with.b = insertelement <4 x i16> %with.a, i16 %b, i64 1
  %with.c = insertelement <4 x i16> %with.b, i16 %c, i64 2
  %r = insertelement <4 x i16> %with.c, i16 %d, i64 3
  ret <4 x i16> %r
}

define <4 x i16> @store_between(ptr %p) {
  %p1 = getelementptr i16, ptr %p, i64 2
  %p2 = getelementptr i16, ptr %p, i64 4
  %p3 = getelementptr i16, ptr %p, i64 6
  %a = load i16, ptr %p
  %b = load i16, ptr %p1
  store i16 7, ptr %p1
  %c = load i16, ptr %p2
  %d = load i16, ptr %p3
  %with.a = insertelement <4 x i16> poison, i16 %a, i64 0
  %with.b = insertelement <4 x i16> %with.a, i16 %b, i64 1
  %with.c = insertelement <4 x i16> %with.b, i16 %c, i64 2
  %r = insertelement <4 x i16> %with.c, i16 %d, i64 3
  ret <4 x i16> %r
}
