// A sum for each work-group. The last form is the usual one, whose idle tail cannot be avoided.

__kernel void reduction_modulo(__global const float* a, __global const float* b, __global float* out, int n)
{
    __local float sums[256];
    const int id = get_local_id(0);
    sums[id] = a[get_global_id(0)];
    for (int step = 1; step < 256; step *= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (id % (2 * step) == 0)
            sums[id] += sums[id + step];
    }
    if (id == 0)
        out[get_group_id(0)] = sums[0];
}

__kernel void reduction_strided(__global const float* a, __global const float* b, __global float* out, int n)
{
    __local float sums[256];
    const int id = get_local_id(0);
    sums[id] = a[get_global_id(0)];
    for (int step = 1; step < 256; step *= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (2 * step * id < 256)
            sums[2 * step * id] += sums[2 * step * id + step];
    }
    if (id == 0)
        out[get_group_id(0)] = sums[0];
}

__kernel void reduction_tree(__global const float* a, __global const float* b, __global float* out, int n)
{
    __local float sums[256];
    const int id = get_local_id(0);
    sums[id] = a[get_global_id(0)];
    for (int step = 128; step > 0; step /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (id < step)
            sums[id] += sums[id + step];
    }
    if (id == 0)
        out[get_group_id(0)] = sums[0];
}

__kernel void reduction_serial(__global const float* a, __global const float* b, __global float* out, int n)
{
    __local float sums[256];
    const int id = get_local_id(0);
    sums[id] = a[get_global_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    if (id == 0) {
        float sum = 0.0f;
        for (int k = 0; k < 256; ++k)
            sum += sums[k];
        out[get_group_id(0)] = sum;
    }
}
