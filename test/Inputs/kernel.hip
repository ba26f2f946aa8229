extern "C" int hipLaunchKernel(...);
extern "C" __attribute__((global)) void swizzled(int *p) {
  unsigned lane = __builtin_amdgcn_workitem_id_x() & 63;
  p[0] = p[lane ^ 8] + p[lane ^ 72];
}
