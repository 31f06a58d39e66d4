// Tells apart OpenCL devices whose speed may differ. The target and the roofs helper get the same identity for a
// device.
#pragma once

#include <CL/cl.h>
#include <string>

namespace queuescope::wire {

inline std::string shortTextOf(decltype(&clGetDeviceInfo) getInfo, cl_device_id device, cl_device_info which)
{
    constexpr std::size_t longest = 1023;
    std::string text(longest, '\0');
    getInfo(device, which, text.size(), text.data(), nullptr);
    return text.substr(0, text.find('\0'));
}

/// Mesa's CPU device states 8 compute units at 300 MHz on every machine.
inline bool isLlvmpipe(decltype(&clGetDeviceInfo) getInfo, cl_device_id device)
{
    return shortTextOf(getInfo, device, CL_DEVICE_NAME).starts_with("llvmpipe");
}

/// Returns true for a GPU under Intel's own OpenCL driver, which calls itself NEO.
inline bool hasIntelsGpuDriver(decltype(&clGetDeviceInfo) getInfo, cl_device_id device)
{
    return shortTextOf(getInfo, device, CL_DEVICE_VERSION).find(" NEO") != std::string::npos;
}

/// Returns the device's name, its driver and, if known, its compute units, with tabs between them.
inline std::string identityOf(decltype(&clGetDeviceInfo) getInfo, cl_device_id device)
{
    cl_uint units = 0;
    getInfo(device, CL_DEVICE_MAX_COMPUTE_UNITS, sizeof units, &units, nullptr);
    return shortTextOf(getInfo, device, CL_DEVICE_NAME) + '\t' + shortTextOf(getInfo, device, CL_DRIVER_VERSION) +
           '\t' + (isLlvmpipe(getInfo, device) ? std::string() : std::to_string(units));
}

} // namespace queuescope::wire
