// The calls that allocate, map and free memory.
#include "collector/inject/apis/level_zero/callbacks.h"
#include "collector/inject/apis/level_zero/devices.h"
#include "collector/inject/apis/level_zero/images.h"
#include "collector/inject/core/common_records.h"
#include "collector/inject/core/device_allocations.h"

#include <set>
#include <unordered_map>

namespace queuescope::inject::ze {

using namespace wire;

namespace {

struct VirtualMemory {
    std::mutex mutex;
    /// The device is null for the host's memory.
    std::unordered_map<ze_physical_mem_handle_t, ze_device_handle_t> homes;
    std::set<const std::byte*> mappings;
};

void withVirtualMemory(auto work)
{
    auto& memory = processWide<VirtualMemory>();
    const std::lock_guard lock(memory.mutex);
    work(memory);
}

/// Physical memory counts as an allocation for as long as it is mapped.
void addVirtualMemory(Hooks& hooks)
{
    hooks.onSuccess<ze_physical_mem_create_params_t>(Z::zePhysicalMemCreate, [](auto& p) {
        const bool isOnHost = ((*p.pdesc)->flags & hostPhysicalMemoryFlag) != 0;
        withVirtualMemory(
            [&](VirtualMemory& memory) { memory.homes[**p.pphPhysicalMemory] = isOnHost ? nullptr : *p.phDevice; });
    });
    hooks.before<ze_physical_mem_destroy_params_t>(Z::zePhysicalMemDestroy, [](auto& p) {
        withVirtualMemory([&](VirtualMemory& memory) { memory.homes.erase(*p.phPhysicalMemory); });
    });
    hooks.onSuccess<ze_virtual_mem_map_params_t>(Z::zeVirtualMemMap, [](auto& p) {
        withVirtualMemory([&](VirtualMemory& memory) {
            const auto home = memory.homes.find(*p.phPhysicalMemory);
            ze_device_handle_t device = home == memory.homes.end() ? nullptr : home->second;
            const bool isOnHost = home != memory.homes.end() && !device;
            recordAllocation(*p.pptr, *p.psize, isOnHost ? MemoryKind::HostUsm : MemoryKind::DeviceUsm, device);
            memory.mappings.insert(static_cast<const std::byte*>(*p.pptr));
        });
    });
    // One call may end several mappings.
    hooks.before<ze_virtual_mem_unmap_params_t>(Z::zeVirtualMemUnmap, [](auto& p) {
        withVirtualMemory([&](VirtualMemory& memory) {
            const auto* start = static_cast<const std::byte*>(*p.pptr);
            for (auto next = memory.mappings.lower_bound(start);
                 next != memory.mappings.end() && *next < start + *p.psize; next = memory.mappings.erase(next))
                recordObject(ObjectEvent::MemoryFreed, *next);
        });
    });
}

template <typename Parameters>
void addFree(Hooks& hooks, Z function)
{
    hooks.before<Parameters>(function, [](Parameters& p, ActiveCall& call) {
        recordObject(ObjectEvent::MemoryFreed, *p.pptr);
        call.allocations = deviceAllocationCount();
    });
    hooks.onSuccess<Parameters>(
        function, [](Parameters& p, ActiveCall& call) { forgetDeviceAllocation(*p.pptr, call.allocations); });
}

} // namespace

void addMemoryHooks(Hooks& hooks)
{
    hooks.onSuccess<ze_mem_alloc_host_params_t>(
        Z::zeMemAllocHost, [](auto& p) { recordAllocation(**p.ppptr, *p.psize, MemoryKind::HostUsm); });
    hooks.onSuccess<ze_mem_alloc_device_params_t>(Z::zeMemAllocDevice, [](auto& p) {
        recordAllocation(**p.ppptr, *p.psize, MemoryKind::DeviceUsm, *p.phDevice);
    });
    hooks.onSuccess<ze_mem_alloc_shared_params_t>(Z::zeMemAllocShared, [](auto& p) {
        recordAllocation(**p.ppptr, *p.psize, MemoryKind::SharedUsm, *p.phDevice);
    });
    addFree<ze_mem_free_params_t>(hooks, Z::zeMemFree);
    addFree<ze_mem_free_ext_params_t>(hooks, Z::zeMemFreeExt);
    hooks.onSuccess<ze_mem_open_ipc_handle_params_t>(Z::zeMemOpenIpcHandle, [](auto& p) {
        if (const std::optional<Allocation> allocation = allocationAt(*p.phContext, **p.ppptr)) {
            recordAllocation(allocation->base, allocation->bytes, allocation->kind, allocation->device);
            recordObject(ObjectEvent::ImportedMemory, allocation->base);
        }
    });
    addFree<ze_mem_close_ipc_handle_params_t>(hooks, Z::zeMemCloseIpcHandle);
    addVirtualMemory(hooks);
    hooks.onSuccess<ze_image_create_params_t>(Z::zeImageCreate,
                                              [](auto& p) { recordImage(**p.pphImage, **p.pdesc, *p.phDevice); });
    hooks.before<ze_image_destroy_params_t>(Z::zeImageDestroy, [](auto& p) { recordImageEnd(*p.phImage); });
}

} // namespace queuescope::inject::ze
