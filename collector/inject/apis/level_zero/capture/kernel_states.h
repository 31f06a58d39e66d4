// Remembers how the program makes its modules and what it gives its kernels, while launches are captured.
#pragma once

#include "collector/format/capture.h"
#include "collector/inject/apis/level_zero/driver/loader.h"

#include <array>
#include <map>
#include <memory>
#include <mutex>
#include <set>

namespace queuescope::inject::ze {

using Triple = std::array<std::uint32_t, 3>;

struct ModuleRecipe {
    std::vector<wire::CapturedUnit> units;
    bool isLinked = false;
    bool hasVariables = false;
};

[[nodiscard]] ModuleRecipe recipeOf(const ze_module_desc_t& description);

struct ModuleState {
    std::shared_ptr<const ModuleRecipe> recipe;
    const char* problem = nullptr; ///< If it is set, it says as a clause why its kernels cannot be captured.
};

struct KernelState {
    ze_module_handle_t module = nullptr;
    std::string name;
    std::map<std::uint32_t, wire::CapturedArgument> arguments; ///< Each is a Value or is Local.
    Triple groupSize{};
    Triple offset{};
};

struct KernelStates {
    std::map<ze_device_handle_t, ze_driver_handle_t> drivers; ///< It has no sub-devices.
    std::map<ze_module_handle_t, ModuleState> modules;
    std::map<ze_kernel_handle_t, KernelState> kernels;
    std::set<std::uint64_t> imagesAndSamplers;
};

struct LockedKernelStates {
    std::unique_lock<std::mutex> lock;
    KernelStates* states;

    KernelStates* operator->() const { return states; }
};

[[nodiscard]] LockedKernelStates lockKernelStates();

/// Takes what zeKernelSetArgumentValue does.
[[nodiscard]] wire::CapturedArgument argumentFrom(std::size_t bytes, const void* value);

} // namespace queuescope::inject::ze
