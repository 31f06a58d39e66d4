// Tells OpenCL devices apart as far as their speed may differ: the same in the target and in the roofs' helper.
#pragma once

#include <CL/cl.h>
#include <array>
#include <string>

namespace queuescope::wire {

/// Its name, its driver and its compute units, with tabs between.
inline std::string identityOf(decltype(&clGetDeviceInfo) getInfo, cl_device_id device)
{
    std::string identity;
    for (const cl_device_info which : {CL_DEVICE_NAME, CL_DRIVER_VERSION}) {
        std::array<char, 1024> text{};
        getInfo(device, which, text.size() - 1, text.data(), nullptr);
        identity += std::string(text.data()) + '\t';
    }
    cl_uint units = 0;
    getInfo(device, CL_DEVICE_MAX_COMPUTE_UNITS, sizeof units, &units, nullptr);
    return identity + std::to_string(units);
}

} // namespace queuescope::wire
