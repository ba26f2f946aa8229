// Five-point Jacobi step on a grid 512 wide, with unsigned indices.
kernel void stencil(global float *restrict out, global const float *restrict in, uint rows) {
  uint x = __builtin_amdgcn_workgroup_id_x() * 64 + __builtin_amdgcn_workitem_id_x();
  uint y = __builtin_amdgcn_workgroup_id_y() * 4 + __builtin_amdgcn_workitem_id_y();
  if (x < 1 || x > 510 || y < 1 || y > 4094 || y + 1 >= rows)
    return;
  uint i = y * 512 + x;
  out[i] = 0.2f * (in[i] + in[i - 1] + in[i + 1] + in[i - 512] + in[i + 512]);
}
