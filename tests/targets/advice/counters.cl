// A helper that kernels include from another file.
void increase(volatile __global int* counter)
{
    atomic_inc(counter);
}
