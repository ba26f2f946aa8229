// C = A * B in 32 x 32 tiles, four rows for each thread. B's tile is swizzled against bank conflicts.
kernel void gemm(global float *restrict c, global const float *restrict a,
                 global const float *restrict b, ushort size) {
  local float tile_a[32 * 32], tile_b[32 * 32];
  uint x = __builtin_amdgcn_workitem_id_x() & 31, y = __builtin_amdgcn_workitem_id_y() & 7;
  uint row = __builtin_amdgcn_workgroup_id_y() * 32, column = __builtin_amdgcn_workgroup_id_x() * 32;
  float sum[4] = {0};
  for (uint k = 0; k < size; k += 32) {
    for (uint r = 0; r < 32; r += 8) {
      tile_a[(y + r) * 32 + x] = a[(size_t)(row + r) * size + k + (y * size + x)];
      tile_b[((y + r) * 32 + x) ^ y] = b[(size_t)(k + r) * size + column + (y * size + x)];
    }
    __builtin_amdgcn_s_barrier();
#pragma unroll
    for (uint i = 0; i < 32; i++)
      for (uint r = 0; r < 4; r++)
        sum[r] += tile_a[(y + 8 * r) * 32 + i] * tile_b[(i * 32 + x) ^ (i & 7)];
    __builtin_amdgcn_s_barrier();
  }
  for (uint r = 0; r < 4; r++)
    c[(size_t)(row + 8 * r) * size + column + (y * size + x)] = sum[r];
}
