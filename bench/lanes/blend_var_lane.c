/* -march=x86-64-v4 */
#define CASE "../../test/Cases/lanes/x86-blend-var-lane.c"
#define VECTOR u32x4
#define STEP blend_lane(x, y, z, lane)
#include "chain.inc"
