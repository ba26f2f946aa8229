// RUN: bash %S/Inputs/same-output.sh %s %t
// SIMDe's portable forms are lanes and fields in plain C.
#define SIMDE_NO_NATIVE
#include <simde/x86/avx2.h>
#include <stdio.h>

#define OPERATIONS(X)                                                                              \
  X(madd_epi16) X(maddubs_epi16) X(hadd_epi16) X(hsub_epi32) X(hadds_epi16) X(packus_epi16)        \
  X(packs_epi32) X(unpacklo_epi8) X(unpackhi_epi16) X(mul_epu32) X(mul_epi32) X(mulhi_epi16)       \
  X(mulhrs_epi16) X(sad_epu8) X(avg_epu8) X(shuffle_epi8) X(sign_epi16) X(permutevar8x32_epi32)

#define DEFINE(name)                                                                               \
  __attribute__((noinline)) void name(simde__m256i *v) { v[2] = simde_mm256_##name(v[0], v[1]); }
OPERATIONS(DEFINE)

int main(void) {
  static union {
    simde__m256i vectors[3];
    unsigned char bytes[96];
  } data;
  for (unsigned round = 0; round < 200; round++) {
    for (unsigned i = 0; i < 64; i++)
      data.bytes[i] = (round * 64 + i) * (round * 64 + i) * 2654435761u >> 24;
#define RUN(name) name(data.vectors), fwrite(data.bytes + 64, 1, 32, stdout);
    OPERATIONS(RUN)
  }
}
