// A histogram, straight into global memory and by way of one for each work-group.
#define BINS 16

__kernel void histogram_global(__global const float* a, __global const float* b, __global int* bins, int n)
{
    for (int i = get_global_id(0); i < n * n; i += get_global_size(0))
        atomic_inc(&bins[(int)(a[i] * BINS) % BINS]);
}

__kernel void histogram_local(__global const float* a, __global const float* b, __global int* bins, int n)
{
    __local int own[BINS];
    const int id = get_local_id(0);
    if (id < BINS)
        own[id] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int i = get_global_id(0); i < n * n; i += get_global_size(0))
        atomic_inc(&own[(int)(a[i] * BINS) % BINS]);
    barrier(CLK_LOCAL_MEM_FENCE);
    if (id < BINS)
        atomic_add(&bins[id], own[id]);
}

#include "counters.cl"

void countIfSmall(float value, __global int* total)
{
    if (value < 2.0f)
        increase(&total[1]);
}

__kernel void count_small(__global const float* a, __global const float* b, __global int* smallCount, int n)
{
    countIfSmall(a[get_global_id(0)], (__global int*)smallCount + n * 0);
}

// Each work item has an address of its own.
__kernel void mark_small(__global const float* a, __global const float* b, __global int* marks, int n)
{
    increase(marks + get_global_id(0));
}
