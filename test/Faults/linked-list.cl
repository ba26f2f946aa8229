// A pointer that a walk loads gets no thread's offset.
// RUN: %clang -O2 --target=amdgcn-amd-amdhsa -mcpu=gfx90a -nogpulib -mllvm -recombine-force -S %s -o - | FileCheck %s
// CHECK:      Inner Loop Header
// CHECK-NEXT: global_load_dword
// CHECK-NOT:  v_add_co_u32
// CHECK:      s_cbranch_execnz
struct node { __global struct node *next; int value; };
__kernel void sum_lists(__global struct node *heads, __global int *out) {
  unsigned t = __builtin_amdgcn_workitem_id_x();
  __global struct node *p = heads + t;
  int s = 0;
  do { s += p->value; p = p->next; } while (p);
  out[t] = s;
}
