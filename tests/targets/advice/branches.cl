// Branches and loops that split SIMD groups, and the same work without that.

float grown(float x, int rounds)
{
    for (int i = 0; i < rounds; ++i)
        x = (x * 0.25f + 0.5f) * x + 0.125f;
    return x;
}

float shrunk(float x, int rounds)
{
    for (int i = 0; i < rounds; ++i)
        x = (0.75f - x * 0.5f) * x - 0.0625f;
    return x;
}

__kernel void branch_by_item(__global const float* a, __global const float* b, __global float* out, int n)
{
    const int id = get_global_id(0);
    if (id % 2 == 0)
        out[id] = grown(a[id], 100);
    else
        out[id] = shrunk(a[id], 100);
}

__kernel void branch_by_group(__global const float* a, __global const float* b, __global float* out, int n)
{
    const int id = get_global_id(0);
    if (get_group_id(0) % 2 == 0)
        out[id] = grown(a[id], 100);
    else
        out[id] = shrunk(a[id], 100);
}

__kernel void loop_uneven(__global const float* a, __global const float* b, __global float* out, int n)
{
    const int id = get_global_id(0);
    out[id] = grown(a[id], b[id] < 0.125f ? 400 : 20);
}

__kernel void loop_sorted(__global const float* a, __global const float* b, __global float* out, int n)
{
    const int id = get_global_id(0);
    out[id] = grown(a[id], id % 256 < 32 ? 400 : 20);
}

// The guard splits every SIMD group, but nothing can be done about it.
__kernel void guarded(__global const float* a, __global const float* b, __global float* out, int n)
{
    const int lane = get_local_id(0);
    if (lane < 20)
        out[get_global_id(0)] = grown(a[get_global_id(0)], 100);
}

// Each branch idles half of the lanes, for half of the work.
__kernel void two_branches(__global const float* a, __global const float* b, __global float* out, int n)
{
    const int id = get_global_id(0);
    float x = a[id];
    if (a[id] < 0.5f)
        x = grown(x, 200);
    if (b[id] >= 0.5f)
        x = shrunk(x, 200);
    out[id] = x;
}
