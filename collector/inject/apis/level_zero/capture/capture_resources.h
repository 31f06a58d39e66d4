// The events, the host memory and the list that one capture makes in the program's context.
#pragma once

#include "collector/inject/apis/level_zero/driver/loader.h"

#include <span>

namespace queuescope::inject::ze {

/// Throws a std::runtime_error that names the step, unless the result is a success.
void checkCaptureStep(ze_result_t result, const char* step);

/// It must outlive the commands that use them. Each function throws a std::runtime_error with a clause.
class CaptureResources {
public:
    CaptureResources(ze_context_handle_t context, ze_device_handle_t device, std::uint32_t ordinal);
    CaptureResources(const CaptureResources&) = delete;
    CaptureResources& operator=(const CaptureResources&) = delete;
    ~CaptureResources();

    [[nodiscard]] ze_event_handle_t createEvent();
    [[nodiscard]] char* allocate(std::size_t bytes);
    /// Waits for one of the events. If the time runs out, the device may use everything later, so nothing is freed.
    void await(ze_event_handle_t event, std::uint64_t timeoutNs, const char* otherwise);
    /// Copies the program's memory with a list of our own. No target may be larger than `mostBytes`.
    void copy(std::span<char> target, const void* source, std::size_t mostBytes, std::uint64_t timeoutNs);
    /// Frees what only copy() needs.
    void endCopies();
    /// Call this if a list that we do not follow has got commands that use them.
    void keepForever() { m_isKept = true; }

private:
    ze_context_handle_t m_context;
    ze_device_handle_t m_device;
    std::uint32_t m_ordinal;
    bool m_isKept = false;
    ze_event_pool_handle_t m_pool = nullptr;
    std::vector<ze_event_handle_t> m_events;
    std::vector<void*> m_allocations;
    ze_command_list_handle_t m_copyList = nullptr;
    ze_event_handle_t m_copied = nullptr;
    char* m_piece = nullptr;
};

} // namespace queuescope::inject::ze
