// Holds the functions of Level Zero's loader, which the agent and the injected library both find at run time.
#pragma once

#include "collector/format/hex.h"

#include <cstdint>
#include <level_zero/zet_api.h>
#include <vector>

// clang-format off
#define QUEUESCOPE_LEVEL_ZERO_USED(X) \
    X(zeInit) X(zeDriverGet) X(zeDriverGetProperties) X(zeDriverGetApiVersion) X(zeDeviceGet) X(zeDeviceGetProperties) \
    X(zeDeviceGetComputeProperties) X(zeDeviceGetMemoryProperties) X(zeDeviceGetCommandQueueGroupProperties) \
    X(zeDevicePciGetPropertiesExt) X(zeDeviceGetGlobalTimestamps) X(zeContextCreate) X(zeContextDestroy) \
    X(zeDriverGetExtensionFunctionAddress) X(zeEventHostSynchronize) \
    X(zeCommandListCreate) X(zeCommandListCreateImmediate) X(zeCommandListClose) X(zeCommandListReset) \
    X(zeCommandListDestroy) \
    X(zeCommandListAppendBarrier) X(zeCommandListAppendSignalEvent) X(zeCommandListAppendEventReset) \
    X(zeCommandListAppendMemoryCopy) X(zeCommandListAppendQueryKernelTimestamps) X(zeEventPoolCreate) \
    X(zeEventPoolDestroy) X(zeEventCreate) X(zeEventDestroy) X(zeEventHostReset) X(zeEventQueryStatus) \
    X(zeEventQueryKernelTimestamp) X(zeMemAllocHost) X(zeMemFree) X(zeModuleBuildLogGetString) \
    X(zeKernelGetName) X(zeMemGetAllocProperties) X(zeMemGetAddressRange) X(zeMemAllocShared) X(zeModuleCreate) \
    X(zeModuleDestroy) X(zeKernelCreate) X(zeKernelDestroy) X(zeKernelSetArgumentValue) X(zeKernelSetGroupSize) \
    X(zeKernelSetIndirectAccess) X(zeKernelSetCacheConfig) X(zeKernelSetGlobalOffsetExp) \
    X(zeKernelGetProperties) X(zetModuleGetDebugInfo) X(zetMetricGroupGet) X(zetMetricGroupGetProperties) \
    X(zetMetricGet) X(zetMetricGetProperties) X(zetContextActivateMetricGroups) X(zetMetricStreamerOpen) \
    X(zetMetricStreamerReadData) X(zetMetricStreamerClose) X(zetMetricGroupCalculateMetricValues)
// clang-format on

namespace queuescope::wire {

template <typename... Args>
ze_result_t unsupportedFunction(Args...)
{
    return ZE_RESULT_ERROR_UNSUPPORTED_FEATURE;
}

/// A function that the loader lacks answers "unsupported".
struct LevelZeroLoader {
#define MEMBER(name) decltype(&::name) name = unsupportedFunction;
    QUEUESCOPE_LEVEL_ZERO_USED(MEMBER)
#undef MEMBER

    /// Finds every function. `find` returns the address for a name, or null.
    void bind(auto find)
    {
#define BIND(name)                                                                                                     \
    if (void* address = find(#name))                                                                                   \
        name = reinterpret_cast<decltype(name)>(address);
        QUEUESCOPE_LEVEL_ZERO_USED(BIND)
#undef BIND
    }

    /// Returns the device's properties, with timerResolution in ticks a second.
    [[nodiscard]] ze_device_properties_t propertiesOf(ze_device_handle_t device) const
    {
        ze_device_properties_t properties{ZE_STRUCTURE_TYPE_DEVICE_PROPERTIES_1_2};
        zeDeviceGetProperties(device, &properties);
        return properties;
    }

    /// Returns the device's PCI address, or an empty text if the driver does not say.
    [[nodiscard]] std::string pciAddressOf(ze_device_handle_t device) const
    {
        ze_pci_ext_properties_t pci{ZE_STRUCTURE_TYPE_PCI_EXT_PROPERTIES};
        if (zeDevicePciGetPropertiesExt(device, &pci) != ZE_RESULT_SUCCESS)
            return {};
        return pciAddress(pci.address.domain, pci.address.bus, pci.address.device, pci.address.function);
    }
};

/// Returns the items of a function that gives a count and then the items. Each item starts as `blank`.
template <typename Item>
std::vector<Item> listOf(Item blank, auto function, auto... owner)
{
    std::uint32_t count = 0;
    if (function(owner..., &count, nullptr) != ZE_RESULT_SUCCESS)
        return {};
    std::vector<Item> items(count, blank);
    items.resize(count != 0 && function(owner..., &count, items.data()) == ZE_RESULT_SUCCESS ? count : 0, blank);
    return items;
}

} // namespace queuescope::wire
