// Finds the program's device again in a helper, which links the OpenCL loader.
#pragma once

#include "collector/devices/device_identity.h"
#include "collector/format/count_plan.h"

#include <algorithm>
#include <array>
#include <vector>

namespace queuescope::wire {

inline std::vector<cl_device_id> allDevices()
{
    std::vector<cl_device_id> all;
    std::array<cl_platform_id, 32> platforms{};
    clGetPlatformIDs(platforms.size(), platforms.data(), nullptr);
    for (cl_platform_id platform : platforms) {
        std::array<cl_device_id, 64> devices{};
        if (platform)
            clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, devices.size(), devices.data(), nullptr);
        all.insert(all.end(), devices.begin(), std::ranges::find(devices, nullptr));
    }
    return all;
}

/// Returns null if no whole device has that identity.
inline cl_device_id deviceWithIdentity(const std::string& identity)
{
    const std::size_t nameEnd = identity.find('\t') + 1;
    const std::string wanted =
        identity.substr(nameEnd).starts_with(anyDriver) ? identity.substr(0, nameEnd) : identity + '\n';
    for (cl_device_id device : allDevices()) {
        if ((identityOf(clGetDeviceInfo, device) + '\n').starts_with(wanted))
            return device;
    }
    return nullptr;
}

} // namespace queuescope::wire
