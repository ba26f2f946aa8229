/* -march=x86-64-v3 */
#define CASE "../../test/Cases/lanes/x86-absdiff-byte-var.c"
#define VECTOR V
#define STEP f(x, y, lane)
#include "chain.inc"
