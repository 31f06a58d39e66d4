#include "collector/inject/apis/opencl/counting/device_clock.h"

#include "collector/devices/device_identity.h"
#include "collector/inject/apis/opencl/runtime/devices.h"

namespace queuescope::inject {

namespace {

/// On Arm, Clang's built-in may read a register that only the operating system may read.
#if defined(__x86_64__)
constexpr bool hostHasCycleCounter = true;
#else
constexpr bool hostHasCycleCounter = false;
#endif

} // namespace

bool takesPtx(cl_device_id device)
{
    // Other platforms serve NVIDIA's cards too, and older drivers lack the instruction activemask.
    constexpr int oldestDriver = 410;
    return platformNameOf(device) == "NVIDIA CUDA" &&
           std::atoi(queryText(runtime().clGetDeviceInfo, device, CL_DRIVER_VERSION).c_str()) >= oldestDriver;
}

wire::DeviceClock clockOf(cl_device_id device, bool isForSpirv)
{
    using enum wire::DeviceClock;
    if (!isForSpirv && takesPtx(device))
        return Ptx;
    if (isCpu(device)) {
        // PoCL interleaves the work items of some loops, which only the clocks for OpenCL C allow for.
        const bool isKnown = isIntelsCpuRuntime(device) || (!isForSpirv && platformNameOf(device) == poclsName);
        return hostHasCycleCounter && isKnown ? CycleCounter : None;
    }
    if (wire::hasIntelsGpuDriver(runtime().clGetDeviceInfo, device))
        return IntelGpu;
    const std::string extensions = queryText(runtime().clGetDeviceInfo, device, CL_DEVICE_EXTENSIONS);
    return extensions.find("cl_khr_kernel_clock") == std::string::npos ? None : KernelClock;
}

} // namespace queuescope::inject
