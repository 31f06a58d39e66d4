// 320 running sums. Held all at once, they need more registers than a GPU gives a work item.
#define SUMS 320
#define PART 40

__kernel void moments_at_once(__global const float* a, __global const float* b, __global float* out, int n)
{
    float sums[SUMS];
#pragma unroll
    for (int i = 0; i < SUMS; ++i)
        sums[i] = i;
#pragma unroll 1
    for (int k = 0; k < 32; ++k) {
        const float x = a[k * get_global_size(0) + get_global_id(0)];
#pragma unroll
        for (int i = 0; i < SUMS; ++i)
            sums[i] = sums[i] * x + x;
    }
    float total = 0.0f;
#pragma unroll
    for (int i = 0; i < SUMS; ++i)
        total += sums[i] * sums[i];
    out[get_global_id(0)] = total;
}

__kernel void moments_in_parts(__global const float* a, __global const float* b, __global float* out, int n)
{
    float total = 0.0f;
#pragma unroll 1
    for (int first = 0; first < SUMS; first += PART) {
        float sums[PART];
#pragma unroll
        for (int i = 0; i < PART; ++i)
            sums[i] = first + i;
#pragma unroll 1
        for (int k = 0; k < 32; ++k) {
            const float x = a[k * get_global_size(0) + get_global_id(0)];
#pragma unroll
            for (int i = 0; i < PART; ++i)
                sums[i] = sums[i] * x + x;
        }
#pragma unroll
        for (int i = 0; i < PART; ++i)
            total += sums[i] * sums[i];
    }
    out[get_global_id(0)] = total;
}
