// What the samples of the two walk-throughs share.
#pragma once

#include <CL/cl.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <vector>

namespace queuescope::sample {

inline void require(bool holds, const char* problem)
{
    if (holds)
        return;
    std::fprintf(stderr, "%s: %s\n", program_invocation_short_name, problem);
    std::exit(EXIT_FAILURE);
}

/// Gives the first device of that type on any platform, or null.
inline cl_device_id firstDevice(cl_device_type type)
{
    constexpr cl_uint mostPlatforms = 16;
    std::vector<cl_platform_id> platforms(mostPlatforms);
    cl_uint count = 0;
    clGetPlatformIDs(mostPlatforms, platforms.data(), &count);
    cl_device_id device = nullptr;
    for (cl_uint index = 0; index < count && index < mostPlatforms && !device; ++index)
        clGetDeviceIDs(platforms[index], type, 1, &device, nullptr);
    return device;
}

} // namespace queuescope::sample
