/* Mix a mono voice into the centre of ducked stereo music, with clamping */
#include <stddef.h>
#include <stdint.h>

typedef struct { int16_t left, right; } voice_over_music_frame;

#define VOICE_OVER_MUSIC_SAT(x) ((int16_t)((x) > 32767 ? 32767 : (x) < -32768 ? -32768 : (x)))

void kernel(void *restrict dst, const void *restrict a, const void *restrict b, size_t n) {
  voice_over_music_frame *mix = dst;
  const voice_over_music_frame *music = a;
  const int16_t *voice = b;
  for (int i = 0, frames = (int)n; i < frames; i++) {
    int l = voice[i] + music[i].left * 90 / 256;
    int r = voice[i] + music[i].right * 90 / 256;
    mix[i].left = VOICE_OVER_MUSIC_SAT(l);
    mix[i].right = VOICE_OVER_MUSIC_SAT(r);
  }
}
