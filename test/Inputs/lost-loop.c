// LLVM needs no more instructions for this than the plan does.
void sums_of_bytes(unsigned char *restrict d, const unsigned char *s, int n) {
  for (int i = 0; i < n; i++)
    d[i] = s[i] + 7;
}
