// A transpose, in the three stages through which the advice leads.

__kernel void transpose_naive(__global const float* a, __global const float* b, __global float* out, int n)
{
    const int x = get_global_id(0);
    const int y = get_global_id(1);
    out[x * n + y] = a[y * n + x];
}

__kernel void transpose_tiled(__global const float* a, __global const float* b, __global float* out, int n)
{
    __local float tile[32][32];
    const int x = get_local_id(0);
    const int y = get_local_id(1);
    tile[y][x] = a[get_global_id(1) * n + get_global_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    out[(get_group_id(0) * 32 + y) * n + get_group_id(1) * 32 + x] = tile[x][y];
}

__kernel void transpose_padded(__global const float* a, __global const float* b, __global float* out, int n)
{
    __local float tile[32][33];
    const int x = get_local_id(0);
    const int y = get_local_id(1);
    tile[y][x] = a[get_global_id(1) * n + get_global_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    out[(get_group_id(0) * 32 + y) * n + get_group_id(1) * 32 + x] = tile[x][y];
}

__kernel void transpose_flat(__global const float* a, __global const float* b, __global float* out, int n)
{
    const int id = get_global_id(0);
    out[id % n * n + id / n] = a[id];
}
