void three(unsigned char *restrict gray, const unsigned char *restrict s, int *restrict counts,
           short *restrict sums, const signed char *w, long n) {
  for (long i = 0; i < n; i++) gray[i] = (77 * s[4 * i] + 150 * s[4 * i + 1] + 29 * s[4 * i + 2]) >> 8;
  for (long i = 0; i < n; i++) counts[i] = i;
  // LLVM does this one best.
  for (long i = 0; i < n; i++) {
    int sum = s[2 * i] * w[2 * i] + s[2 * i + 1] * w[2 * i + 1];
    sums[i] = sum < -32768 ? -32768 : sum > 32767 ? 32767 : sum;
  }
}
