// A matrix product, in the three stages through which the advice leads.
#define TILE 16

__kernel void product_naive(__global const float* a, __global const float* b, __global float* out, int n)
{
    const int row = get_global_id(0);
    const int column = get_global_id(1);
    float sum = 0.0f;
    for (int k = 0; k < n; ++k)
        sum += a[row * n + k] * b[k * n + column];
    out[row * n + column] = sum;
}

__kernel void product_coalesced(__global const float* a, __global const float* b, __global float* out, int n)
{
    const int row = get_global_id(1);
    const int column = get_global_id(0);
    float sum = 0.0f;
    for (int k = 0; k < n; ++k)
        sum += a[row * n + k] * b[k * n + column];
    out[row * n + column] = sum;
}

__kernel void product_tiled(__global const float* a, __global const float* b, __global float* out, int n)
{
    __local float tileOfA[TILE][TILE];
    __local float tileOfB[TILE][TILE];
    const int row = get_global_id(1);
    const int column = get_global_id(0);
    const int y = get_local_id(1);
    const int x = get_local_id(0);
    float sum = 0.0f;
    for (int start = 0; start < n; start += TILE) {
        tileOfA[y][x] = a[row * n + start + x];
        tileOfB[y][x] = b[(start + y) * n + column];
        barrier(CLK_LOCAL_MEM_FENCE);
        for (int k = 0; k < TILE; ++k)
            sum += tileOfA[y][k] * tileOfB[k][x];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
    out[row * n + column] = sum;
}

__kernel void product_summed_in_place(__global const float* a, __global const float* b, __global float* out, int n)
{
    const int row = get_global_id(1);
    const int column = get_global_id(0);
    for (int k = 0; k < n; ++k)
        out[row * n + column] += a[row * n + k] * b[k * n + column];
}
