kernel void exchanges(global float* values, local float* shared)
{
    shared[get_local_id(0) % 4] = values[get_global_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);
    values[get_global_id(0)] = shared[1];
}

kernel void keeps(global float* values)
{
    values[get_global_id(0)] += 1;
}
