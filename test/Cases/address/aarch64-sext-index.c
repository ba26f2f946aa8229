// FLAGS: -O2 -ffreestanding --target=aarch64-linux-gnu
// BEST: 4
//   add x9, x0, w1, sxtw #2
//   add w8, w1, #3
//   stp w2, w2, [x9, #12]
//   str w8, [x9, #92]
typedef int s32;
void ripple(s32 *cell, s32 small, s32 v) {
  s32 k = small + 3;
  cell[k] = v;
  cell[k + 1] = v;
  cell[k + 20] = k;
}
