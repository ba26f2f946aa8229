/* -march=znver4 */
#define CASE "../../test/Cases/lanes/x86-ternlog-var.c"
#define VECTOR V
#define STEP f(x, y, z, lane)
#include "chain.inc"
