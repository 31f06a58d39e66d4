// Opens Level Zero in the replay helper, and finds a GPU of the program again.
#pragma once

#include "collector/devices/level_zero_loader.h"

#include <functional>
#include <memory>

// clang-format off
#define QUEUESCOPE_LEVEL_ZERO_REPLAYED(X) \
    X(zeCommandListCreateImmediate) X(zeCommandListAppendLaunchKernel) X(zeMemAllocDevice) \
    X(zetMetricGroupCalculateMultipleMetricValuesExp)
// clang-format on

namespace queuescope::replay {

struct ReplayLoader : wire::LevelZeroLoader {
#define MEMBER(name) decltype(&::name) name = wire::unsupportedFunction;
    QUEUESCOPE_LEVEL_ZERO_REPLAYED(MEMBER)
#undef MEMBER
    ze_result_t (*zelLoaderTranslateHandle)(int, void*, void**) = wire::unsupportedFunction;
};

/// Returns the initialised loader. Throws a std::runtime_error that says, as a clause, why there is none.
[[nodiscard]] const ReplayLoader& levelZero();

/// Throws a std::runtime_error that names the step, unless the result is a success.
void checkLevelZero(ze_result_t result, const char* step);

template <typename Handle>
using OwnedByLevelZero = std::unique_ptr<std::remove_pointer_t<Handle>, std::function<void(Handle)>>;

/// Makes an object with a function whose last parameter receives the handle.
template <typename Handle>
[[nodiscard]] OwnedByLevelZero<Handle> makeInLevelZero(const char* step, ze_result_t (*destroy)(Handle), auto create,
                                                       auto... arguments)
{
    Handle handle = nullptr;
    checkLevelZero(create(arguments..., &handle), step);
    return {handle, destroy};
}

/// Has the layout of each extension of properties that adds one number. Debian 12's headers lack those.
struct NumberExtension {
    std::uint32_t type = 0;
    const void* next = nullptr;
    std::uint32_t number = 0;
};

/// Intel numbers its designs so: Ponte Vecchio is 12.60, and Xe2 starts at 20.
struct GpuDesign {
    std::uint32_t architecture = 0;
    std::uint32_t release = 0;
};

struct LevelZeroGpu {
    ze_driver_handle_t driver = nullptr;
    ze_device_handle_t device = nullptr;

    /// Returns the GPU's architecture and release, which are 0 if the driver does not report them.
    [[nodiscard]] GpuDesign design() const;
    [[nodiscard]] OwnedByLevelZero<ze_context_handle_t> makeContext() const;
};

/// Returns the devices of all drivers.
[[nodiscard]] std::vector<LevelZeroGpu> levelZeroGpus();

} // namespace queuescope::replay
