// Captures a launch that is appended to a Level Zero list. On an immediate list, the host waits before and after the
// launch, and reads the memory. A regular list runs later, so it gets commands that copy the memory around the launch.
#pragma once

#include "collector/inject/apis/level_zero/capture/capture_resources.h"
#include "collector/inject/apis/level_zero/capture/kernel_states.h"
#include "collector/inject/capture/capture.h"

namespace queuescope::inject::ze {

/// The parameters of an append, and what is known of its list.
struct AppendedLaunch {
    ze_kernel_handle_t kernel = nullptr;
    const ze_group_count_t* groups = nullptr;
    std::optional<Triple> groupSize; ///< If it is set, the call brings its own arguments too.
    void** arguments = nullptr;
    const char* problem = nullptr; ///< If it is set, it says as a clause why the launch cannot be captured.
    ze_command_list_handle_t list = nullptr;
    bool isImmediate = false;
    ze_context_handle_t context = nullptr;
    ze_device_handle_t device = nullptr;
    std::uint32_t ordinal = 0;
    ze_event_handle_t* signal = nullptr;
    bool signalsWithTimes = false; ///< The program may read the launch's times from its signal.
    std::span<const ze_event_handle_t> waitList;
};

/// It has to be kept until its list is reset or destroyed.
class AppendCapture : public Capture {
public:
    AppendCapture(wire::WantedLaunch wanted, const AppendedLaunch& append);

    /// Call these two around the append. The first may take the append's signal, which the second then gives.
    void beforeAppend(const AppendedLaunch& append) noexcept;
    void afterAppend(bool succeeded) noexcept;
    /// Call this when a regular list has been submitted. The first time, it waits for the launch.
    void afterExecution() noexcept;
    /// Call this before the end, to say why a regular list's launch was not captured.
    void giveUp() noexcept;
    void keepForever() { m_resources.keepForever(); }

private:
    void describeKernel(const AppendedLaunch& append);
    void describeRange(const ze_group_count_t& groups, const Triple& groupSize, const Triple& offset);
    /// Returns an argument of a call that gives no sizes.
    [[nodiscard]] wire::CapturedArgument unsizedArgument(std::size_t usedBytes, const void* value);
    void addArgument(const wire::CapturedArgument& given);
    void appendBarrier(ze_event_handle_t signal, std::span<const ze_event_handle_t> waitList = {}) const;
    void appendCopies(const std::vector<char*>& targets);
    void stageCopies();
    void read(std::uint32_t memory, std::uint64_t offset, std::span<char> target, const AllocationHold& hold) override;

    ze_command_list_handle_t m_list;
    bool m_isImmediate;
    CaptureResources m_resources;
    ze_event_handle_t m_done = nullptr;
    ze_event_handle_t m_takenSignal = nullptr;
    bool m_awaitsExecution = false;
    /// A regular list copies each memory to these places.
    std::vector<char*> m_stagedInputs;
    std::vector<char*> m_stagedOutputs;
    bool m_hasSavedInputs = false;
};

} // namespace queuescope::inject::ze
