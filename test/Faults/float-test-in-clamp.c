// field-clamp took a comparison of floats for one of integers, and crashed.
// RUN: %clang -O2 --target=aarch64 -mcpu=neoverse-v2 -fglobal-isel -w -S %s -o - | FileCheck %s
// CHECK: fcm
void best_class(unsigned char *labels, const float *scores, long n) {
  for (long i = 0; i < n; i++, scores += 4) {
    float best = scores[0];
    unsigned char label = 0;
    for (int c = 1; c < 4; c++)
      if (scores[c] > best)
        best = scores[c], label = c;
    labels[i] = best >= 0.25f ? label : 255;
  }
}
