// The block that the agent shares with every process of a collection. It lives, with the rings, in a folder that only
// the collection's owner can enter. The agent holds an exclusive flock on its file for as long as it lives.
#pragma once

#include "collector/ipc/ring.h"
#include "collector/ipc/used_cards.h"
#include "collector/os/clock.h"
#include "collector/os/process.h"
#include "collector/os/threads.h"

#include <string>

namespace queuescope::wire {

constexpr const char* sessionVariable = "QUEUESCOPE_SESSION";
constexpr std::uint32_t controlVersion = 5;

/// A thread that an OpenCL runtime started. On a CPU device, these run the kernels.
struct RuntimeThread {
    std::int32_t pid;
    std::atomic<std::int32_t> tid; ///< This is 0 while the rest is being written.
    std::uint64_t startFunction;   ///< This is 0 for a thread of the program's own, which helps only while it waits.
    std::uint64_t earlierNs;       ///< This is its CPU time before it was announced.
    std::atomic<std::uint64_t> helpedNs;
    std::atomic<std::uint64_t> helpingSinceNs; ///< This is on the thread's CPU clock, and is 0 outside a wait.
};

enum class Ending : std::uint32_t { None, Stop, Detach };

/// The agent shares this with the processes that steer it.
struct Steering {
    std::atomic<bool> wantsPause;
    std::atomic<bool> isAttaching;
    std::atomic<Ending> ending;
    std::atomic<std::uint32_t> marks;
    std::atomic<std::uint32_t> asked;
    std::atomic<std::uint32_t> answered; ///< All that was asked up to this number has been done.

    std::atomic<std::uint64_t> startedNs; ///< This is on the host's clock, and is 0 before the start.
    std::atomic<std::uint64_t> bytes;
    std::atomic<std::int64_t> gpuLoad{-1}; ///< This is the latest load in parts per million, or -1 if none was read.
    std::atomic<std::int64_t> workerLoad{-1};

    /// Takes a command as users give it. Others, such as "status", ask for nothing.
    void request(std::string_view command)
    {
        if (command == "pause" || command == "resume")
            wantsPause = command == "pause";
        else if (command == "mark")
            ++marks;
        else if (command == "stop" || command == "detach")
            ending = command == "stop" ? Ending::Stop : Ending::Detach;
    }
};

struct Control {
    std::uint32_t version;
    TickSource tickSource;
    std::atomic<std::int32_t> onlyPid; ///< If this is 0, every process is traced.
    std::atomic<bool> recording;
    std::atomic<bool> paused; ///< Calls and commands are skipped. Objects are still described.
    bool wantsKernelLines;
    bool wantsHostStacks;
    bool wantsCalls;
    bool skipsCacheFlush; ///< Our Level Zero events get no scope.
    std::atomic<bool> wantsCounts;
    std::atomic<bool> wantsClocks; ///< The counters that `wantsCounts` asks for should sum the device's clock.
    std::atomic<bool> wantsCaptures;
    /// These are patterns with commas between them. An empty text means all kernels.
    std::array<char, 4096> tasksOfInterest;
    bool isAttached; ///< The processes ran before the collection, and each has a control thread.
    std::int32_t agentPid;
    os::PidNamespace agentPidNamespace;
    /// The programs that attached processes start become a dormant launch with this library and folder, if they are
    /// set.
    std::array<char, 1024> childLibrary;
    std::array<char, 1024> childFolder;
    std::atomic<bool> wantsLeave;
    std::atomic<std::uint32_t> controlThreads;
    /// This counts the control threads that have ever had their hooks in.
    std::atomic<std::uint32_t> readyControlThreads;

    alignas(cacheLineBytes) std::atomic<std::uint32_t> doorbell;
    std::atomic<std::uint32_t> injectedPrograms;
    std::atomic<std::uint32_t> images;
    std::atomic<std::uint32_t> ringNumbers;
    std::atomic<std::uint32_t> publishedRings;
    std::atomic<std::int32_t> ringError; ///< This is errno of the last ring that could not be made.
    std::atomic<std::uint64_t> lostRecords;
    Steering steering;
    UsedCards usedCards;
    std::atomic<std::uint32_t> runtimeThreadCount;
    std::array<RuntimeThread, 4096> runtimeThreads; ///< Threads are stored by their number, modulo the size.

    void wakeAgent()
    {
        doorbell.fetch_add(1);
        os::wakeSleeper(doorbell);
    }
    /// Returns at once if the doorbell has rung since it read `seen`, and early on a signal.
    void sleepUntilWoken(std::uint32_t seen, std::uint64_t limitNs)
    {
        os::sleepWhileUnchanged(doorbell, seen, limitNs);
    }
};

inline std::string controlPath(const std::string& sessionFolder)
{
    return sessionFolder + "/control";
}

/// A ring is set up under another name and renamed to this when it is ready.
constexpr const char* ringPrefix = "ring-";

} // namespace queuescope::wire
