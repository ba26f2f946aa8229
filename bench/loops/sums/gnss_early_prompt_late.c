/* Correlate int8 baseband samples against early, prompt and late code replicas. */
/* No rule was tuned to this loop. */
#include <stddef.h>
#include <stdint.h>

__attribute__((noinline)) void row(int32_t *corr, const int8_t *sig, const int8_t *code, int len)
{
    uint32_t early = 0, prompt = 0, late = 0;

    for (int i = 0; i < len; i++) {
        early += (uint32_t)(sig[i] * code[i]);
        prompt += (uint32_t)(sig[i] * code[i + 2]);
        late += (uint32_t)(sig[i] * code[i + 4]);
    }
    corr[0] = (int32_t)early;
    corr[1] = (int32_t)prompt;
    corr[2] = (int32_t)late;
}

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n)
{
    row(dst, a, b, (int)n);
}
