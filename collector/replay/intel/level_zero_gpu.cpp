#include "collector/replay/intel/level_zero_gpu.h"

#include <dlfcn.h>
#include <sstream>

namespace queuescope::replay {

namespace {

ReplayLoader openLoader()
{
    void* library = dlopen("libze_loader.so.1", RTLD_LAZY);
    if (!library)
        throw std::runtime_error("Level Zero's loader is missing. Install it; Debian and Ubuntu call it libze1");
    ReplayLoader loader;
    loader.bind([library](const char* name) { return dlsym(library, name); });
#define BIND(name)                                                                                                     \
    if (void* address = dlsym(library, #name))                                                                         \
        loader.name = reinterpret_cast<decltype(loader.name)>(address);
    QUEUESCOPE_LEVEL_ZERO_REPLAYED(BIND)
    BIND(zelLoaderTranslateHandle)
#undef BIND
    // With this variable, Intel's driver does not start at all if any one GPU of the machine has no metrics.
    unsetenv("ZET_ENABLE_METRICS");
    if (loader.zeInit(0) != ZE_RESULT_SUCCESS)
        throw std::runtime_error("no Level Zero driver offers a device. Install Intel's, which is libze-intel-gpu1");
    return loader;
}

} // namespace

const ReplayLoader& levelZero()
{
    static const ReplayLoader loader = openLoader();
    return loader;
}

void checkLevelZero(ze_result_t result, const char* step)
{
    if (result == ZE_RESULT_SUCCESS)
        return;
    std::ostringstream text;
    text << "its replay failed with error 0x" << std::hex << result << " in " << step;
    throw std::runtime_error(text.str());
}

GpuDesign LevelZeroGpu::design() const
{
    // This is ze_device_ip_version_ext_t.
    NumberExtension version{0x1000F};
    ze_device_properties_t properties{ZE_STRUCTURE_TYPE_DEVICE_PROPERTIES, &version};
    levelZero().zeDeviceGetProperties(device, &properties);
    return {version.number >> 22, version.number >> 14 & 0xFF};
}

OwnedByLevelZero<ze_context_handle_t> LevelZeroGpu::makeContext() const
{
    const ze_context_desc_t description{ZE_STRUCTURE_TYPE_CONTEXT_DESC};
    return makeInLevelZero("zeContextCreate", levelZero().zeContextDestroy, levelZero().zeContextCreate, driver,
                           &description);
}

std::vector<LevelZeroGpu> levelZeroGpus()
{
    std::vector<LevelZeroGpu> gpus;
    for (ze_driver_handle_t driver : wire::listOf(ze_driver_handle_t{}, levelZero().zeDriverGet)) {
        for (ze_device_handle_t device : wire::listOf(ze_device_handle_t{}, levelZero().zeDeviceGet, driver))
            gpus.push_back({driver, device});
    }
    return gpus;
}

} // namespace queuescope::replay
