// When pmaddubsw is exact.

#ifndef RECOMBINE_X86_SATURATION_H
#define RECOMBINE_X86_SATURATION_H

namespace recombine {

/// Whether W0 * a + W1 * b fits 16 signed bits for all bytes a and b from Least
/// to Least + 255. A template, so that the proofs can run it on symbols.
template <typename Int>
auto pairSumFits(const Int &W0, const Int &W1, int Least) {
  auto Fits = [&](int A, int B) {
    Int Sum = W0 * A + W1 * B;
    return Sum >= -32768 && Sum <= 32767;
  };
  int Most = Least + 255;
  return Fits(Least, Least) && Fits(Least, Most) && Fits(Most, Least) &&
         Fits(Most, Most);
}

} // namespace recombine

#endif // RECOMBINE_X86_SATURATION_H
