// Twice LLVM's width would leave up to 32 iterations to the scalar loop.
void odd_bytes(unsigned char *d, const unsigned char *s, int n) {
  for (; n > 1; n -= 2, s += 4, d += 2) {
    d[0] = s[1];
    d[1] = s[3];
  }
}
