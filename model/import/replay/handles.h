// Tracks what the API's handles refer to in one process image, at the current point of the replay. A reused handle
// replaces its entry.
#pragma once

#include "collector/format/count_plan.h"
#include "collector/format/records.h"
#include "model/import/replay/function_tables.h"
#include "model/import/replay/host_memory.h"
#include "model/import/tracks/buffer_history.h"
#include "model/store/catalogue/catalogue.h"
#include "model/store/catalogue/events.h"

#include <QHash>
#include <QStringList>
#include <map>
#include <memory>
#include <unordered_map>
#include <variant>

namespace queuescope {

template <typename T>
using ByHandle = std::unordered_map<wire::Handle, T>;

/// Returns the entry for the handle, or a default-constructed one if there is none.
template <typename T>
T lookUp(const ByHandle<T>& entries, wire::Handle handle)
{
    const auto found = entries.find(handle);
    return found == entries.end() ? T{} : found->second;
}

/// Holds the resources that a kernel uses on one device. A number is -1 if the runtime did not report it.
struct KernelResources {
    std::int64_t simdWidth = -1;
    std::int64_t localBytes = -1;
    std::int64_t privateBytes = -1;
    std::int64_t registers = -1;
    std::int64_t spillBytes = -1;

    auto operator<=>(const KernelResources&) const = default;
};

struct KernelState {
    QString name;
    ProgramId program;
    std::map<std::uint64_t, BufferId> arguments;
    std::map<std::int32_t, std::uint64_t> localArguments;
    std::map<DeviceId, KernelResources> resources;
    QString file; ///< The kernel is defined in this file, at `line`.
    std::int32_t line = 0;
    /// The kernel was created before tracing began, so its local arguments may have been set unseen.
    bool isOlderThanRun = false;
    QString whyUncounted;
};

struct MemoryState {
    BufferId buffer;
    std::uint64_t bytes = 0;
    std::uint64_t pixelBytes = 0;
    bool isOnHost = true;
    /// If the buffer was created over the program's own memory, this is that memory's address.
    wire::Handle hostAddress = 0;
};

/// Returns the entry of `ranges`, which is keyed by start address, that the address points into. Any other address is
/// plain host memory.
inline MemoryState memoryAt(const std::map<wire::Handle, MemoryState>& ranges, wire::Handle address)
{
    auto found = ranges.upper_bound(address);
    if (found == ranges.begin())
        return {};
    --found;
    return address - found->first < found->second.bytes ? found->second : MemoryState{};
}

struct MappingState {
    std::optional<std::int64_t> bytes;
    bool writesBack = false;
};

struct CommandBufferState {
    wire::Handle queue = 0;
    std::map<QString, int> contents;
    RecordedUses uses;
};

/// A command of a Level Zero list, which every execution repeats.
struct ListedCommand {
    Command command;
    std::vector<wire::Handle> waitList;
    wire::Handle signalled = 0;
    std::vector<wire::Handle> semaphores;
    HostWrites writes;
};

struct Handles {
    ProcessId process;
    Nanoseconds lastSeen = 0;
    FunctionTable functions;
    ByHandle<NameId> names;
    ByHandle<ModuleId> modules;
    ByHandle<Location> pythonLines;
    ByHandle<std::shared_ptr<const wire::CountPlan>> countPlans;
    ByHandle<DeviceId> devices;
    ByHandle<QueueId> queues;
    ByHandle<ProgramId> programs;
    ByHandle<KernelState> kernels;
    ByHandle<MemoryState> memoryObjects;
    std::map<wire::Handle, MemoryState> allocations;
    /// Holds, by device address, the buffers that may be passed to kernels by address.
    std::map<wire::Handle, MemoryState> deviceAddresses;
    std::multimap<wire::Handle, MappingState> mappings;
    HostMemory hostMemory;
    ByHandle<CommandBufferState> commandBuffers;
    ByHandle<std::vector<ListedCommand>> commandLists;
    /// This is a QHash because there may be millions of events, which it finds with fewer cache misses.
    QHash<wire::Handle, std::variant<std::monostate, CommandId, UserEventId>> events;

    /// Returns the allocation that the address points into. Any other address is plain host memory.
    [[nodiscard]] MemoryState allocationAt(wire::Handle address) const { return memoryAt(allocations, address); }

    /// Returns the first queue of the device, or none.
    [[nodiscard]] QueueId firstQueueOn(wire::Handle device, const Catalogue& catalogue) const
    {
        QueueId first;
        for (const auto& [handle, queue] : queues) {
            if (catalogue.queues[queue].device == lookUp(devices, device) && (!first || queue < first))
                first = queue;
        }
        return first;
    }

    /// Returns the buffer or allocation that a pointer-sized kernel argument stands for, if any.
    [[nodiscard]] BufferId bufferOfArgument(wire::Handle value) const
    {
        if (const BufferId object = lookUp(memoryObjects, value).buffer)
            return object;
        const BufferId allocation = allocationAt(value).buffer;
        return allocation ? allocation : memoryAt(deviceAddresses, value).buffer;
    }

    /// Records a buffer's device address. Earlier buffers that start within its range must be gone, so they are
    /// dropped.
    void addDeviceAddress(wire::Handle address, wire::Handle buffer)
    {
        const MemoryState memory = lookUp(memoryObjects, buffer);
        auto next = deviceAddresses.lower_bound(address);
        while (next != deviceAddresses.end() && next->first - address < memory.bytes)
            next = deviceAddresses.erase(next);
        deviceAddresses[address] = memory;
    }
};

} // namespace queuescope
