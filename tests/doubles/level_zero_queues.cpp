// The test driver's events, lists and queues.
#include "collector/format/kernel_trace.h"
#include "tests/doubles/level_zero_driver.h"

#include <condition_variable>
#include <cstring>
#include <deque>
#include <functional>
#include <mutex>
#include <span>
#include <thread>
#include <utility>
#include <vector>

using namespace queuescope::driver;
using queuescope::os::hostNanoseconds;

namespace {

using Work = std::function<void()>;

/// Guards every event, fence and queue. It is never destroyed, because a queue may be stuck at exit.
std::mutex& mutex = *new std::mutex;
std::condition_variable& changed = *new std::condition_variable;

void change(const Work& work)
{
    const std::lock_guard lock(mutex);
    work();
    changed.notify_all();
}

ze_result_t waitUntil(std::uint64_t timeoutNs, const std::function<bool()>& isDone)
{
    std::unique_lock lock(mutex);
    const std::chrono::nanoseconds limit(std::min<std::uint64_t>(timeoutNs, 600'000'000'000));
    return changed.wait_for(lock, limit, isDone) ? success : ZE_RESULT_NOT_READY;
}

ze_result_t hostWait(std::uint64_t timeoutNs, const std::function<bool()>& isDone)
{
    if (timeoutNs != 0)
        log("wait");
    return waitUntil(timeoutNs, isDone);
}

ze_result_t misuse(const std::string& what)
{
    log("misuse " + what);
    return ZE_RESULT_ERROR_INVALID_ARGUMENT;
}

} // namespace

struct _ze_event_pool_handle_t {
    ze_event_pool_flags_t flags;
};

struct _ze_event_handle_t {
    bool hasTimes;
    bool isSignalled = false;
    ze_kernel_timestamp_data_t times{1, 1};
    bool isDestroyed = false; ///< Its memory stays, so that a later use can be logged.
    bool hasOutput = false;   ///< Intel's driver prints a kernel's output in a wait for the kernel's own event.
};

struct _ze_fence_handle_t {
    bool isSignalled = false;
};

struct _ze_command_queue_handle_t {
    explicit _ze_command_queue_handle_t(const ze_command_queue_desc_t& description)
        : ordinal(description.ordinal), isSynchronous(description.mode == ZE_COMMAND_QUEUE_MODE_SYNCHRONOUS)
    {
    }

    ~_ze_command_queue_handle_t()
    {
        change([this] { backlog.emplace_back(); });
        engine.join();
    }

    void submit(const std::vector<Work>& commands)
    {
        change([&] { backlog.insert(backlog.end(), commands.begin(), commands.end()); });
        if (isSynchronous)
            waitUntil(UINT64_MAX, [this] { return backlog.empty(); });
    }

    void run()
    {
        for (Work next;; change([this] { backlog.pop_front(); })) {
            waitUntil(UINT64_MAX, [&] { return !backlog.empty() && (next = backlog.front(), true); });
            if (!next)
                return;
            next();
        }
    }

    std::uint32_t ordinal;
    bool isSynchronous;
    std::deque<Work> backlog;
    std::thread engine{[this] { run(); }};
};

struct _ze_command_list_handle_t {
    std::uint32_t ordinal;
    std::unique_ptr<_ze_command_queue_handle_t> immediate;
    std::vector<Work> commands;
    bool isClosed = false;
    int executions = 0; ///< Counts the executions of the list that have yet to end.
    ze_context_handle_t context = nullptr;
    ze_device_handle_t device = nullptr;
};

namespace {

/// A command with a name is logged, with its start and end on the host's clock and its length in ticks.
ze_result_t append(ze_command_list_handle_t list, const std::string& name, ze_event_handle_t signal,
                   std::uint32_t waitCount, const ze_event_handle_t* waits, const Work& work)
{
    if (list->isClosed)
        return misuse("appending to a closed list");
    const Work command = [=, awaited = std::vector(waits, waits + waitCount)] {
        for (ze_event_handle_t event : awaited)
            waitUntil(UINT64_MAX, [event] { return event->isSignalled; });
        const std::uint64_t startNs = hostNanoseconds();
        work();
        const std::uint64_t endNs = hostNanoseconds();
        if (!name.empty()) {
            log("ran " + name + ' ' + std::to_string(startNs) + ' ' + std::to_string(endNs) + ' ' +
                std::to_string(ticksAt(endNs) - ticksAt(startNs)));
        }
        if (signal)
            change([&] {
                *signal = {signal->hasTimes,
                           true,
                           {wrapped(ticksAt(startNs)), wrapped(ticksAt(endNs))},
                           false,
                           signal->hasOutput};
            });
    };
    list->immediate ? list->immediate->submit({command}) : list->commands.push_back(command);
    return success;
}

ze_result_t reset(ze_event_handle_t event)
{
    change([event] { *event = {event->hasTimes}; });
    return success;
}

ze_result_t launch(ze_command_list_handle_t list, ze_kernel_handle_t kernel, const ze_group_count_t*,
                   ze_event_handle_t signal, std::uint32_t waitCount, ze_event_handle_t* waits)
{
    if (list->ordinal != 0)
        return misuse("a kernel on a copy engine");
    if (signal && kernel->name == "prints")
        signal->hasOutput = true;
    return append(list, kernel->name, signal, waitCount, waits, [arguments = *kernel] {
        log("busy " + std::to_string(hostNanoseconds()) + ' ' + std::to_string(arguments.microseconds));
        std::this_thread::sleep_for(std::chrono::microseconds(arguments.microseconds));
        ++*arguments.data;
        if (arguments.isCounted)
            *arguments.sums += 1000;
        auto* header = reinterpret_cast<queuescope::wire::TraceHeader*>(arguments.sums);
        if (arguments.isTraced && header->groups > 0 && header->capacity > 0)
            ++*reinterpret_cast<std::uint64_t*>(header + 1);
    });
}

ze_result_t queryTimes(ze_command_list_handle_t list, std::uint32_t count, ze_event_handle_t* events, void* target,
                       const std::size_t*, ze_event_handle_t signal, std::uint32_t waitCount, ze_event_handle_t* waits)
{
    if (list->ordinal != 0)
        return misuse("a timestamp query on a copy engine");
    return append(list, {}, signal, waitCount, waits, [target, sources = std::vector(events, events + count)] {
        auto* results = static_cast<ze_kernel_timestamp_result_t*>(target);
        for (ze_event_handle_t event : sources)
            change([&] { *results++ = {event->times, event->times}; });
    });
}

ze_result_t synchronizeList(ze_command_list_handle_t list, std::uint64_t timeoutNs)
{
    return hostWait(timeoutNs, [list] { return list->immediate->backlog.empty(); });
}

ze_result_t execute(ze_command_queue_handle_t queue, std::uint32_t count, ze_command_list_handle_t* lists,
                    ze_fence_handle_t fence)
{
    std::vector<Work> commands;
    for (ze_command_list_handle_t list : std::span(lists, count)) {
        if (!list->isClosed || list->ordinal != queue->ordinal)
            return misuse("executing a list that is open, or for another engine");
    }
    for (ze_command_list_handle_t list : std::span(lists, count)) {
        change([list] { ++list->executions; });
        commands.insert(commands.end(), list->commands.begin(), list->commands.end());
        commands.emplace_back([list] { change([list] { --list->executions; }); });
    }
    if (fence)
        commands.emplace_back([fence] { change([fence] { fence->isSignalled = true; }); });
    queue->submit(commands);
    return success;
}

/// Adds a function that is newer than our headers, by its index in the table.
template <typename Object, typename Value, auto get>
void addGetter(void* table, std::size_t place)
{
    static_cast<ze_result_t (**)(Object, Value*)>(table)[place] = [](Object object, Value* value) {
        *value = get(object);
        return success;
    };
}

/// Returns whether the list is idle. It waits a moment, because a list ends only shortly after its last signal.
bool isIdle(ze_command_list_handle_t list)
{
    return waitUntil(100'000'000, [list] { return list->executions == 0; }) == success;
}

} // namespace

ze_result_t zeGetEventPoolProcAddrTable(ze_api_version_t, ze_event_pool_dditable_t* table)
{
    table->pfnCreate = [](auto, const ze_event_pool_desc_t* description, auto, auto, ze_event_pool_handle_t* pool) {
        if ((description->flags & ZE_EVENT_POOL_FLAG_IPC) != 0 &&
            (description->flags & ZE_EVENT_POOL_FLAG_KERNEL_TIMESTAMP) != 0)
            return ZE_RESULT_ERROR_UNSUPPORTED_FEATURE; // Intel's older drivers refuse this too.
        *pool = new _ze_event_pool_handle_t{description->flags};
        log("made pool");
        return success;
    };
    table->pfnDestroy = [](ze_event_pool_handle_t pool) {
        delete pool;
        log("freed pool");
        return success;
    };
    return success;
}

ze_result_t zeGetEventProcAddrTable(ze_api_version_t, ze_event_dditable_t* table)
{
    table->pfnCreate = [](ze_event_pool_handle_t pool, auto, ze_event_handle_t* event) {
        *event = new _ze_event_handle_t{(pool->flags & ZE_EVENT_POOL_FLAG_KERNEL_TIMESTAMP) != 0};
        log("made event");
        return success;
    };
    table->pfnDestroy = [](ze_event_handle_t event) {
        change([event] { event->isDestroyed = true; });
        log("freed event");
        return success;
    };
    table->pfnHostReset = reset;
    table->pfnHostSignal = [](ze_event_handle_t event) {
        change([event] { event->isSignalled = true; });
        return success;
    };
    table->pfnHostSynchronize = [](ze_event_handle_t event, std::uint64_t timeoutNs) {
        const ze_result_t result = hostWait(timeoutNs, [event] { return event->isSignalled; });
        const bool prints = result == success && std::exchange(event->hasOutput, false);
        if (prints)
            std::puts("The kernel's output");
        return result;
    };
    table->pfnQueryStatus = [](ze_event_handle_t event) {
        const std::lock_guard lock(mutex);
        return event->isSignalled ? success : ZE_RESULT_NOT_READY;
    };
    table->pfnQueryKernelTimestamp = [](ze_event_handle_t event, ze_kernel_timestamp_result_t* result) {
        const std::lock_guard lock(mutex);
        if (!event->hasTimes || event->isDestroyed)
            return misuse("asking a plain or destroyed event for times");
        *result = {event->times, event->times};
        return event->isSignalled ? success : ZE_RESULT_NOT_READY;
    };
    return success;
}

ze_result_t zeGetFenceProcAddrTable(ze_api_version_t, ze_fence_dditable_t* table)
{
    table->pfnCreate = [](auto, auto, ze_fence_handle_t* fence) {
        *fence = new _ze_fence_handle_t;
        return success;
    };
    table->pfnQueryStatus = [](ze_fence_handle_t fence) {
        return waitUntil(0, [fence] { return fence->isSignalled; });
    };
    table->pfnReset = [](ze_fence_handle_t fence) {
        change([fence] { fence->isSignalled = false; });
        return success;
    };
    table->pfnDestroy = [](ze_fence_handle_t fence) {
        change([fence] { delete fence; });
        return success;
    };
    table->pfnHostSynchronize = [](ze_fence_handle_t fence, std::uint64_t timeoutNs) {
        return hostWait(timeoutNs, [fence] { return fence->isSignalled; });
    };
    return success;
}

ze_result_t zeGetCommandQueueProcAddrTable(ze_api_version_t, ze_command_queue_dditable_t* table)
{
    table->pfnCreate = [](auto, auto, const ze_command_queue_desc_t* description, ze_command_queue_handle_t* queue) {
        *queue = new _ze_command_queue_handle_t(*description);
        return success;
    };
    table->pfnDestroy = [](ze_command_queue_handle_t queue) {
        delete queue;
        return success;
    };
    table->pfnExecuteCommandLists = execute;
    table->pfnSynchronize = [](ze_command_queue_handle_t queue, std::uint64_t timeoutNs) {
        return hostWait(timeoutNs, [queue] { return queue->backlog.empty(); });
    };
    return success;
}

ze_result_t zeGetCommandListProcAddrTable(ze_api_version_t version, ze_command_list_dditable_t* table)
{
    using List = ze_command_list_handle_t;
    using Event = ze_event_handle_t;
    table->pfnCreate = [](auto context, auto device, const ze_command_list_desc_t* description, List* list) {
        *list = new _ze_command_list_handle_t{
            .ordinal = description->commandQueueGroupOrdinal, .context = context, .device = device};
        log("made list");
        return success;
    };
    table->pfnCreateImmediate = [](auto context, auto device, const ze_command_queue_desc_t* description, List* list) {
        *list = new _ze_command_list_handle_t{.ordinal = description->ordinal,
                                              .immediate = std::make_unique<_ze_command_queue_handle_t>(*description),
                                              .context = context,
                                              .device = device};
        log("made list");
        return success;
    };
    table->pfnDestroy = [](List list) {
        if (!isIdle(list))
            return misuse("destroying a list that runs");
        delete list;
        log("freed list");
        return success;
    };
    table->pfnClose = [](List list) {
        list->isClosed = true;
        return success;
    };
    table->pfnReset = [](List list) {
        if (!isIdle(list))
            return misuse("resetting a list that runs");
        list->commands.clear();
        list->isClosed = false;
        return success;
    };
    table->pfnAppendLaunchKernel = launch;
    table->pfnAppendQueryKernelTimestamps = queryTimes;
    table->pfnAppendBarrier = [](List list, auto... events) { return append(list, {}, events..., [] {}); };
    table->pfnAppendSignalEvent = [](List list, Event event) { return append(list, {}, event, 0, nullptr, [] {}); };
    table->pfnAppendWaitOnEvents = [](List list, auto... waits) { return append(list, {}, nullptr, waits..., [] {}); };
    table->pfnAppendEventReset = [](List list, Event event) {
        return append(list, {}, nullptr, 0, nullptr, [event] { reset(event); });
    };
    table->pfnAppendMemoryCopy = [](List list, void* target, const void* source, std::size_t bytes, auto... events) {
        return append(list, "copy", events..., [=] { std::memcpy(target, source, bytes); });
    };
    table->pfnAppendMemoryFill = [](List list, void* target, const void* pattern, auto, std::size_t bytes,
                                    auto... events) {
        return append(list, "fill", events...,
                      [=, byte = *static_cast<const char*>(pattern)] { std::memset(target, byte, bytes); });
    };
    table->pfnAppendImageCopyFromMemory = [](List list, auto, auto, auto, auto... events) {
        return append(list, "image", events..., [] {});
    };
    constexpr std::size_t placeOfHostSynchronize = 28;
    if (version >= ZE_MAKE_VERSION(1, 6))
        reinterpret_cast<decltype(&synchronizeList)*>(table)[placeOfHostSynchronize] = synchronizeList;
    if (version >= ZE_MAKE_VERSION(1, 9)) {
        addGetter<List, ze_device_handle_t, [](List list) { return list->device; }>(table, 29);
        addGetter<List, ze_context_handle_t, [](List list) { return list->context; }>(table, 30);
        addGetter<List, std::uint32_t, [](List list) { return list->ordinal; }>(table, 31);
        addGetter<List, ze_bool_t, [](List list) { return list->immediate != nullptr; }>(table, 33);
    }
    return success;
}
