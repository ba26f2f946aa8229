struct dim3 {
  unsigned x, y, z;
};
extern "C" int hipLaunchKernel(const void *, dim3, dim3, void **, unsigned long, void *);
extern "C" __attribute__((global)) void swizzled(int *p) {
  unsigned lane = __builtin_amdgcn_workitem_id_x() & 63;
  p[0] = p[lane ^ 8] + p[lane ^ 72];
}
