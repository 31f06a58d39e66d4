#include "collector/replay/opencl/replay_device.h"

#include "collector/devices/device_search.h"
#include "collector/format/require.h"

#include <dlfcn.h>

namespace queuescope::replay {

OpenClError::OpenClError(cl_int result, const std::string& step)
    : std::runtime_error("its replay failed with error " + std::to_string(result) + " in " + step), code(result)
{
}

void checkOpenCl(cl_int result, const char* step)
{
    if (result != CL_SUCCESS)
        throw OpenClError(result, step);
}

ReplayDevice::ReplayDevice(const std::string& identity) : m_id(wire::deviceWithIdentity(identity))
{
    require(m_id, "its device was not found again. A sub-device cannot be");
    clGetDeviceInfo(m_id, CL_DEVICE_PLATFORM, sizeof(cl_platform_id), static_cast<void*>(&m_platform), nullptr);
    cl_int result = CL_SUCCESS;
    m_context.reset(clCreateContext(nullptr, 1, &m_id, nullptr, nullptr, &result));
    checkOpenCl(result, "clCreateContext");
    m_queue.reset(clCreateCommandQueue(m_context.get(), m_id, CL_QUEUE_PROFILING_ENABLE, &result));
    checkOpenCl(result, "clCreateCommandQueue");
}

bool ReplayDevice::hasVersion(const std::string& version) const
{
    return wire::shortTextOf(clGetDeviceInfo, m_id, CL_DEVICE_VERSION) >= "OpenCL " + version;
}

void* ReplayDevice::addressOf(const std::string& name) const
{
    const bool isExtension = name.ends_with("KHR") || name.ends_with("INTEL");
    void* address = isExtension ? clGetExtensionFunctionAddressForPlatform(m_platform, name.c_str())
                                : dlsym(RTLD_DEFAULT, name.c_str());
    require(address, "its replay needs " + name + ", which the runtime lacks");
    return address;
}

} // namespace queuescope::replay
