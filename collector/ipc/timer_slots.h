// Where the timer sampler's signal handlers leave their snapshots: a shared file of slots, which any thread of any
// process claims without a lock. A writer that is killed costs one slot and blocks nobody.
#pragma once

#include "collector/os/process.h"
#include "collector/python/snapshot.h"

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <span>

namespace queuescope::wire {

constexpr const char* timerSlotsVariable = "QUEUESCOPE_TIMER_SLOTS";
constexpr const char* timerSlotsName = "timer-slots"; ///< This file lies in the session's folder.
/// The file has this name beside perf events. Then only a process that has Python opens it.
constexpr const char* pythonSlotsName = "python-slots";
constexpr std::size_t maxStackBytes = 32 << 10;

/// Registers are indexed by their x86-64 DWARF numbers.
using Registers = std::array<std::uint64_t, 17>;
constexpr std::size_t framePointer = 6;
constexpr std::size_t stackPointer = 7;
constexpr std::size_t programCounter = 16;

struct TimerSlot {
    enum class State : std::uint32_t { Free, Filling, Full };

    std::atomic<State> state;
    std::int32_t pid;
    std::int32_t tid;
    std::uint32_t stackBytes;
    std::uint64_t hostNs;
    std::uint64_t cpuNs;           ///< This is the CPU time since the thread's last snapshot.
    std::uint64_t imageId;         ///< This changes with each exec.
    os::PidNamespace pidNamespace; ///< `pid` and `tid` belong to this namespace.
    std::array<char, 16> threadName;
    Registers registers;
    std::array<std::byte, maxStackBytes> stack;
    python::Snapshot python;
    python::CheckedMemory pythonMemory; ///< The writer works in here, as its own stack may be small.
};

struct TimerSlots {
    std::uint64_t intervalNs;
    std::uint32_t count;
    bool wantsStacks;
    bool wantsOnlyPython; ///< Perf events sample the threads that have never run Python.
    std::atomic<std::int32_t> onlyPid;
    std::atomic<std::uint32_t> next;
    std::atomic<std::uint64_t> lost;
    std::atomic<std::uint32_t> threadsLeftOut; ///< These threads could get no timer, or no stack for its signal.
    std::atomic<bool> isOver;                  ///< The collection has ended, and each timer should stop itself.
    /// The agent notes here which Python frames it has a description of. A key that is pushed out is described again.
    std::array<std::atomic<std::uint64_t>, 8192> pythonKeys;

    [[nodiscard]] std::atomic<std::uint64_t>& placeOfPythonKey(std::uint64_t key)
    {
        return pythonKeys[key % pythonKeys.size()];
    }
    [[nodiscard]] std::span<TimerSlot> all() { return {reinterpret_cast<TimerSlot*>(this + 1), count}; }
};

} // namespace queuescope::wire
