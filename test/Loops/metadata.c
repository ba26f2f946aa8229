// The vector loop, of 128 iterations at a time, keeps the source's line and its share of a profile.
// It is not vectorized again.
// RUN: %clang -O2 -gline-tables-only --target=x86_64 -march=x86-64-v3 -S -emit-llvm -fno-discard-value-names %s -o - | FileCheck %s
// CHECK: vector.loop
// CHECK: call {{.*}}pmadd{{.*}} !dbg ![[LINE:[0-9]+]]
// CHECK: br {{.*}} !prof ![[WEIGHTS:[0-9]+]], !llvm.loop ![[LOOP:[0-9]+]]
// CHECK-DAG: ![[WEIGHTS]] = !{!"branch_weights", i32 1, i32 77}
// CHECK-DAG: ![[LOOP]] = distinct !{![[LOOP]], {{.*}}![[DONE:[0-9]+]], !{{[0-9]+}}, !{{[0-9]+}}}
// CHECK-DAG: ![[DONE]] = !{!"llvm.loop.isvectorized", i32 1}
void pairs(short *restrict out, const unsigned char *in, long n) {
  // CHECK-DAG: ![[LINE]] = !DILocation(line: [[@LINE+1]],
  for (long i = 0; __builtin_expect_with_probability(i < n, 1, 0.9999); i++)
    out[i] = in[2 * i] * 3 + in[2 * i + 1] * 5;
}
