/* -march=znver4 */
#define CASE "../../test/Cases/lanes/x86-update-var.c"
#define VECTOR V
#define STEP f(x, y, lane)
#define RETURNS_VECTOR
#include "chain.inc"
