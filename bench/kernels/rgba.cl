// RGBA8 to premultiplied RGBA16, four pixels for each thread.
kernel void rgba(global ushort4 *restrict out, global const uint *restrict in, uint pixels) {
  uint i = (__builtin_amdgcn_workgroup_id_x() * 256 + __builtin_amdgcn_workitem_id_x()) * 4;
  if (i >= pixels || i >= 1 << 26)
    return;
  for (uint k = 0; k < 4; k++) {
    uchar4 p = as_uchar4(in[i + k]);
    ushort2 rb = __builtin_convertvector(p.even, ushort2), ga = __builtin_convertvector(p.odd, ushort2);
    rb *= ga.y;
    ga *= (ushort2)(ga.y, 257);
    out[i + k] = (ushort4)(rb.x, ga.x, rb.y, ga.y);
  }
}
