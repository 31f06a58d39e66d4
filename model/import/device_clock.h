// Puts a device's timestamps on the host's clock, from the bounds that every command gives: it was queued during its
// enqueue call, and it had ended when a wait saw it finished. docs/architecture.md explains the method.
#pragma once

#include "model/store/events.h"

#include <span>

namespace queuescope {

/// What the runtime reported for one command, on the device's clock; 0 where it gave nothing.
struct DeviceTimes {
    std::uint64_t queued = 0;
    std::uint64_t submitted = 0;
    std::uint64_t start = 0;
    std::uint64_t end = 0;
};

struct ObservedCommand {
    Command* command; ///< Its `call` is read; its times and `timing` are set.
    DeviceTimes device;
    Nanoseconds seenFinished;
};

/// Places the commands of one device clock, given in the order of their enqueues. `hostOriginNs` is the start of the
/// collection on the kernel's raw clock, which some devices share. Returns how far a placed time may be off, or
/// nothing if no command had usable times.
std::optional<Nanoseconds> placeOnHostClock(std::span<const ObservedCommand> observed, std::uint64_t hostOriginNs);

} // namespace queuescope
