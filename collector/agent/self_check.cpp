#include "collector/agent/self_check.h"

#include "collector/agent/level_zero_devices.h"
#include "collector/agent/metrics/metric_sampler.h"
#include "collector/agent/process_tree.h"
#include "collector/agent/sampler/sampler.h"

#include <CL/cl.h>
#include <algorithm>
#include <dlfcn.h>

namespace queuescope::agent {
namespace {

std::string line(const std::string& subject, bool works, std::string details)
{
    std::replace_if(
        details.begin(), details.end(), [](char letter) { return letter == '\t' || letter == '\n'; }, ' ');
    return subject + (works ? "\tyes\t" : "\tno\t") + details + '\n';
}

void addName(std::string& names, const char* name)
{
    names += (names.empty() ? "" : ", ") + std::string(name);
}

std::string checkSampling()
{
#if defined(__x86_64__)
    const std::string obstacle = whyNoPerfEvents();
    return line("CPU sampling", true, obstacle.empty() ? "With perf events." : "With timers. " + obstacle);
#else
    return line("CPU sampling", false, "It is built only for x86-64 so far.");
#endif
}

std::string checkOpenCl()
{
    const std::string subject = "OpenCL tracing";
    void* loader = dlopen("libOpenCL.so.1", RTLD_LAZY);
    if (!loader)
        return line(subject, false, "There is no OpenCL loader. On Debian: apt-get install ocl-icd-libopencl1");
#define FIND(name) reinterpret_cast<decltype(&name)>(dlsym(loader, #name))
    std::array<cl_platform_id, 16> platforms{};
    FIND(clGetPlatformIDs)(platforms.size(), platforms.data(), nullptr);
    std::string names;
    for (cl_platform_id platform : platforms) {
        std::array<cl_device_id, 64> devices{};
        if (platform)
            FIND(clGetDeviceIDs)(platform, CL_DEVICE_TYPE_ALL, devices.size(), devices.data(), nullptr);
        for (cl_device_id device : devices) {
            std::array<char, 1024> name{};
            if (device &&
                FIND(clGetDeviceInfo)(device, CL_DEVICE_NAME, name.size() - 1, name.data(), nullptr) == CL_SUCCESS)
                addName(names, name.data());
        }
    }
#undef FIND
    return line(subject, !names.empty(),
                names.empty() ? "No driver offers a device. For the CPU, on Debian: apt-get install pocl-opencl-icd"
                              : names);
}

std::string checkLevelZero()
{
    const std::string subject = "Level Zero tracing";
    const std::optional<wire::LevelZeroLoader> loader = openLevelZeroLoader();
    if (!loader)
        return line(subject, false, noLevelZeroLoader);
    std::string names;
    if (loader->zeInit(0) == ZE_RESULT_SUCCESS) {
        for (const LevelZeroDevice& device : devicesOf(*loader))
            addName(names, loader->propertiesOf(device.handle).name);
    }
    if (names.empty())
        return line(subject, false, "No Level Zero driver offers a device.");
    const bool hasLayer = dlopen("libze_tracing_layer.so.1", RTLD_LAZY | RTLD_NOLOAD) != nullptr;
    return line(subject, hasLayer,
                hasLayer ? names : "The loader lacks libze_tracing_layer.so.1. On Debian: apt-get install libze1");
}

} // namespace

std::string selfCheck()
{
    setenv("ZE_ENABLE_TRACING_LAYER", "1", 1);
    // Level Zero is initialised once in a process, and with metrics only if they were asked for by then.
    MetricSink sink;
    const auto control = std::make_unique<wire::Control>();
    const auto sources = openMetricSources({true, Preset::Overview}, *control, sink, descendants);
    std::string report = checkOpenCl() + checkLevelZero() + checkSampling();
    for (const auto& entry : sink.take().channels) {
        const wire::ChannelInfo& channel = entry.second;
        report += line(channel.deviceName.empty() ? channel.source : channel.source + ": " + channel.deviceName,
                       channel.problem.empty(), channel.problem.empty() ? channel.note : channel.problem);
    }
    return report;
}

} // namespace queuescope::agent
