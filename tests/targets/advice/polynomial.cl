// The same arithmetic in single precision, in double precision by accident, and in double precision on purpose.
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#define DAMPING 0.125
typedef double real;

__kernel void polynomial(__global const float* a, __global const float* b, __global float* out, int n)
{
    float x = a[get_global_id(0)];
    for (int i = 0; i < 64; ++i) {
        x = x * 0.3f + 0.5f;
        x = x * x * 0.125f + x;
    }
    out[get_global_id(0)] = x;
}

__kernel void polynomial_with_literals(__global const float* a, __global const float* b, __global float* out, int n)
{
    float x = a[get_global_id(0)];
    for (int i = 0; i < 64; ++i) {
        x = x * 0.3 + 0.5f;
        x = x * x * DAMPING + x;
    }
    out[get_global_id(0)] = x;
}

__kernel void polynomial_in_double(__global const float* a, __global const float* b, __global float* out, int n)
{
    real x = a[get_global_id(0)];
    for (int i = 0; i < 64; ++i) {
        x = x * 0.3 + 0.5;
        x = x * x * DAMPING + x;
    }
    out[get_global_id(0)] = x;
}
