// What each command, and each wait of the host, had to wait for.
#pragma once

#include "model/diagnosis/trace.h"

#include <unordered_map>

namespace queuescope {

enum class Tie {
    QueueOrder, ///< With barriers and markers.
    WaitList,
    HostWait,
    /// These two are not stated by the program. The command was ready, and started only as the other ended.
    SharedBuffer,
    BusyDevice,
};

/// What let a command go last, seen through markers and barriers.
struct Hold {
    Nanoseconds until = 0;
    const Command* by = nullptr;
    UserEventId userEvent;
    Tie tie = Tie::QueueOrder;
};

struct HostWait {
    ThreadId thread;
    const Call* call;
    std::vector<const Command*> awaited; ///< Of a queue, the last, and those that no earlier wait covered.
    const Command* last = nullptr;       ///< The latest of them to end before the call did.
};

struct Dependencies {
    explicit Dependencies(const Trace& trace);

    struct Edge {
        const Command* earlier;
        const Command* later;
    };
    std::vector<Edge> edges;
    std::vector<Hold> holds;     ///< By the index of the command.
    std::vector<HostWait> waits; ///< By their start.
    std::unordered_map<const Call*, const HostWait*> waitOfCall;
};

} // namespace queuescope
