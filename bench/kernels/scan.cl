// Inclusive prefix sums of 1,024 numbers for each group, four for each thread.
kernel void scan(global uint *restrict out, global const uint *restrict in) {
  local uint totals[256];
  uint t = __builtin_amdgcn_workitem_id_x(), i = (__builtin_amdgcn_workgroup_id_x() * 256 + t) * 4;
  uint a = in[i], b = a + in[i + 1], c = b + in[i + 2], d = c + in[i + 3];
  totals[t] = d;
  for (uint step = 1; step < 256; step *= 2) {
    __builtin_amdgcn_s_barrier();
    uint earlier = t >= step ? totals[t - step] : 0;
    __builtin_amdgcn_s_barrier();
    totals[t] += earlier;
  }
  uint before = totals[t] - d;
  out[i] = before + a;
  out[i + 1] = before + b;
  out[i + 2] = before + c;
  out[i + 3] = before + d;
}
