// The few parts of Level Zero after 1.4, where Debian's headers end, from the specification.
#pragma once

#include <cstdint>
#include <level_zero/ze_api.h>

namespace queuescope::inject::ze {

constexpr std::uint32_t inOrderQueueFlag = 1 << 1;
constexpr std::uint32_t inOrderListFlag = 1 << 3;
constexpr std::uint32_t mappedTimestampPoolFlag = 1 << 3;
/// Device and host timestamps of a counter-based event.
constexpr std::uint32_t counterTimestampFlags = 1 << 4 | 1 << 5;
constexpr std::uint32_t counterBasedPoolType = 0x00020014;
constexpr std::uint32_t mutableListType = 0x00020016;

using InitDrivers = ze_result_t (*)(std::uint32_t* count, ze_driver_handle_t* drivers, void* description);
template <typename Object, typename Value>
using Getter = ze_result_t (*)(Object object, Value* value);

// clang-format off
#define QUEUESCOPE_LEVEL_ZERO_GETTERS(X) \
    X(zeEventGetCounterBasedFlags, event, std::uint32_t) X(zeEventGetEventPool, event, ze_event_pool_handle_t) \
    X(zeEventPoolGetFlags, event_pool, std::uint32_t) X(zeCommandListGetContextHandle, command_list, ze_context_handle_t) \
    X(zeCommandListGetDeviceHandle, command_list, ze_device_handle_t) \
    X(zeCommandListGetOrdinal, command_list, std::uint32_t) X(zeCommandListIsImmediate, command_list, ze_bool_t) \
    X(zeCommandListGetFlags, command_list, std::uint32_t) X(zeCommandListIsMutableExp, command_list, ze_bool_t) \
    X(zeCommandListImmediateGetFlags, command_list, std::uint32_t) \
    X(zeCommandListImmediateGetMode, command_list, ze_command_queue_mode_t)
// clang-format on

/// The structure of that type in a pNext chain, or null.
inline const ze_base_desc_t* findExtension(const void* next, std::uint32_t type)
{
    const auto* link = static_cast<const ze_base_desc_t*>(next);
    while (link && static_cast<std::uint32_t>(link->stype) != type)
        link = static_cast<const ze_base_desc_t*>(link->pNext);
    return link;
}

// The tracing layer's parameter blocks. Members have the specification's names, as one template serves old and new.

struct LaunchWithParameters {
    ze_command_list_handle_t* phCommandList;
    ze_kernel_handle_t* phKernel;
    const ze_group_count_t** ppLaunchFuncArgs;
    const void** ppNext;
    ze_event_handle_t* phSignalEvent;
    std::uint32_t* pnumWaitEvents;
    ze_event_handle_t** pphWaitEvents;
};

struct LaunchWithArguments {
    ze_command_list_handle_t* phCommandList;
    ze_kernel_handle_t* phKernel;
    const ze_group_count_t* pgroupCounts;
    const std::uint32_t (*pgroupSizes)[3];
    void*** ppArguments;
    const void** ppNext;
    ze_event_handle_t* phSignalEvent;
    std::uint32_t* pnumWaitEvents;
    ze_event_handle_t** pphWaitEvents;
};

struct CopyWithParameters {
    ze_command_list_handle_t* phCommandList;
    void** pdstptr;
    const void** psrcptr;
    std::size_t* psize;
    const void** ppNext;
    ze_event_handle_t* phSignalEvent;
    std::uint32_t* pnumWaitEvents;
    ze_event_handle_t** pphWaitEvents;
};

struct FillWithParameters {
    ze_command_list_handle_t* phCommandList;
    void** pptr;
    const void** ppattern;
    std::size_t* ppattern_size;
    std::size_t* psize;
    const void** ppNext;
    ze_event_handle_t* phSignalEvent;
    std::uint32_t* pnumWaitEvents;
    ze_event_handle_t** pphWaitEvents;
};

struct AppendGraph {
    ze_command_list_handle_t* phCommandList;
    void** phGraph;
    const void** ppNext;
    ze_event_handle_t* phSignalEvent;
    std::uint32_t* pnumWaitEvents;
    ze_event_handle_t** pphWaitEvents;
};

struct AppendLists {
    ze_command_list_handle_t* phCommandListImmediate;
    std::uint32_t* pnumCommandLists;
    ze_command_list_handle_t** pphCommandLists;
    ze_event_handle_t* phSignalEvent;
};

struct AppendListsWithParameters {
    ze_command_list_handle_t* phCommandListImmediate;
    std::uint32_t* pnumCommandLists;
    ze_command_list_handle_t** pphCommandLists;
    const void** ppNext;
    ze_event_handle_t* phSignalEvent;
};

/// Of a host function, and of both operations on external semaphores.
struct UntimedAppend {
    ze_command_list_handle_t* phCommandList;
    void* ownParameters[3];
    ze_event_handle_t* phSignalEvent;
};

/// The start of any call on a list.
struct OnList {
    ze_command_list_handle_t* phCommandList;
};

struct CloneList {
    ze_command_list_handle_t* phCommandList;
    ze_command_list_handle_t** pphClonedCommandList;
};

struct GetPoolFlags {
    ze_event_pool_handle_t* phEventPool;
    ze_event_pool_flags_t** ppFlags;
};

} // namespace queuescope::inject::ze
