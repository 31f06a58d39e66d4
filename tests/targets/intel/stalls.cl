// The tests find these lines by the words in their comments.
__kernel void other(__global float* values)
{
    values[get_global_id(0)] += 1;
}

#ifdef RECURSIVE
int fibonacci(int n)
{
    return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); // recursion
}
#endif

__kernel void work(__global float* values)
{
    __local float tile[16];
    const size_t index = get_global_id(0);
    const float value = values[index + 16]; // global load
    tile[index] = value * value;            // square
    barrier(CLK_LOCAL_MEM_FENCE);           // barrier
    const float other = tile[index ^ 5];    // local load
    const float result = native_sin(other); // sine
    values[index] = result;
#ifdef RECURSIVE
    values[index] += fibonacci(index);
#endif
}
