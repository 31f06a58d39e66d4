// Saves one launch of a kernel, with its memory before and after, so that a helper can replay it. Each API derives a
// class that describes the launch and reads the memory.
#pragma once

#include "collector/inject/capture/known_allocations.h"

#include <functional>
#include <span>

namespace queuescope::inject {

/// This is the omission of a launch whose program has such variables.
constexpr const char* lacksProgramVariables = "its program has program-scope variables, which cannot be captured";

/// Counts a launch of the kernel, and returns it if it is wanted and no other process has taken it.
[[nodiscard]] std::optional<wire::WantedLaunch> claimIfWanted(const std::string& kernel);

class Capture {
public:
    Capture(const Capture&) = delete;
    Capture& operator=(const Capture&) = delete;
    virtual ~Capture() = default;

protected:
    /// These two are clauses for a wait that has outlasted the patience.
    static constexpr const char* earlierCommandsLate =
        "the commands before it did not end in time. They may wait for something that the program does later";
    static constexpr const char* launchLate = "the launch failed, or did not end in time";
    /// No read is larger.
    static constexpr std::size_t pieceBytes = 16 << 20;

    /// Pointers are followed only into the allocations of that context.
    Capture(wire::WantedLaunch wanted, wire::CapturedApi api, const void* context);

    /// Runs a step, in which all other functions have to be called. If it throws, the capture ends with that as its
    /// problem. Returns false if the capture has ended so, now or before.
    bool attempt(const std::function<void()>& step) noexcept;

    /// Returns the memory's number. Throws if the launch's memory then passes the limit.
    std::uint32_t addMemory(const wire::CapturedMemory& memory);
    /// Returns nothing if the address is in no allocation.
    [[nodiscard]] std::optional<wire::CapturedArgument> pointerArgument(std::uint64_t address);
    /// Adds the allocations that the bytes point into.
    void followPointers(std::string_view contents);

    /// Saves each memory, along with all allocations that pointers in them lead to.
    void saveInputs();
    /// Saves what the launch has changed, and completes the capture.
    void saveOutputs();

    [[nodiscard]] wire::CapturedLaunch& launch() { return m_launch; }
    [[nodiscard]] std::uint64_t patienceNs() const { return m_wanted.patienceNs; }

private:
    enum class Moment { Before, After };

    /// Fills the target with a part of a memory. A memory is read in order, from its start. It must not wait for longer
    /// than the patience.
    virtual void read(std::uint32_t memory, std::uint64_t offset, std::span<char> target,
                      const AllocationHold& hold) = 0;

    std::uint32_t addAllocation(const KnownAllocation& allocation);
    /// Returns a hash of the contents, or nothing if the memory has been freed.
    [[nodiscard]] std::optional<std::size_t> save(std::uint32_t memory, Moment moment);
    void publish() const;

    wire::WantedLaunch m_wanted;
    wire::CapturedLaunch m_launch;
    const void* m_context;
    bool m_hasFailed = false;
    std::uint64_t m_bytes = 0;
    std::map<std::uint64_t, std::uint32_t> m_memoryAt;
    std::vector<std::size_t> m_inputHashes;
};

} // namespace queuescope::inject
