void three(unsigned char *restrict gray, const unsigned char *restrict s, int *restrict counts,
           float *restrict slots, const float *w, long n) {
  for (long i = 0; i < n; i++) gray[i] = (77 * s[4 * i] + 150 * s[4 * i + 1] + 29 * s[4 * i + 2]) >> 8;
  for (long i = 0; i < n; i++) counts[i] = i;
  // LLVM does this one best.
  for (long i = 0; i < n; i++) slots[2 * i] = w[i] * w[i + 7];
}
