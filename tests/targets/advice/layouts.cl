// Layouts that keep neighbouring work items apart in memory, and those that do not.
#define LENGTH 32

__kernel void rows_apart(__global const float* a, __global const float* b, __global float* out, int n)
{
    const int id = get_global_id(0);
    for (int k = 0; k < LENGTH; ++k)
        out[id * LENGTH + k] = a[id * LENGTH + k] + b[id * LENGTH + k];
}

__kernel void rows_interleaved(__global const float* a, __global const float* b, __global float* out, int n)
{
    const int id = get_global_id(0);
    const int items = get_global_size(0);
    for (int k = 0; k < LENGTH; ++k)
        out[k * items + id] = a[k * items + id] + b[k * items + id];
}

typedef struct {
    float x, y, z, mass, vx, vy, vz, charge;
} Particle;

__kernel void particles_in_structures(__global const Particle* particles, __global const float* field,
                                      __global float* out, int n)
{
    const int id = get_global_id(0);
    const float force = particles[id].charge * field[id];
    out[id] = force / particles[id].mass;
}

__kernel void particles_in_arrays(__global const float* particles, __global const float* field, __global float* out,
                                  int n)
{
    const int id = get_global_id(0);
    const int items = get_global_size(0);
    const float force = particles[7 * items + id] * field[id];
    out[id] = force / particles[3 * items + id];
}

__kernel void copy(__global const float* a, __global const float* b, __global float* out, int n)
{
    const int index = get_global_id(1) * n + get_global_id(0);
    out[index] = a[index];
}

__kernel void quads(__global const float* a, __global const float* b, __global float* out, int n)
{
    const int id = get_global_id(0);
    out[4 * id] = a[id];
    out[4 * id + 1] = a[id];
    out[4 * id + 2] = b[id];
    out[4 * id + 3] = b[id];
}
