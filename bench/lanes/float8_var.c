/* -march=x86-64-v3 */
#define CASE "../../test/Cases/lanes/x86-float8-var.c"
#define VECTOR V
#define STEP f(x, lane)
#include "chain.inc"
