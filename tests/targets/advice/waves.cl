// A sum of waves, with precise built-ins and with their native forms.

__kernel void waves_precise(__global const float* a, __global const float* b, __global float* out, int n)
{
    const float x = a[get_global_id(0)];
    float sum = 0.0f;
    for (int k = 1; k <= 16; ++k) {
        sum += sin(k * x);
        sum += log(k + x);
    }
    out[get_global_id(0)] = sum;
}

__kernel void waves_native(__global const float* a, __global const float* b, __global float* out, int n)
{
    const float x = a[get_global_id(0)];
    float sum = 0.0f;
    for (int k = 1; k <= 16; ++k) {
        sum += native_sin(k * x);
        sum += native_log(k + x);
    }
    out[get_global_id(0)] = sum;
}

// Neither needs a native form: the power is a product, and the compiler multiplies in place of these divisions.
__kernel void squares(__global const float* a, __global const float* b, __global float* out, int n)
{
    float x = a[get_global_id(0)];
    for (int k = 0; k < 16; ++k)
        x = pow(x - 0.3f, 2.0f) / 2.0f + x / 4.0f;
    out[get_global_id(0)] = x;
}
