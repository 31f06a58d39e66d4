#pragma once

#include "model/import/replay/handles.h"

namespace queuescope {

/// Collects the records that the target wrote before and during an enqueue call.
struct PendingCommand {
    wire::LaunchRecord record{};
    std::vector<CommandId> waitsFor;
    std::vector<UserEventId> waitsForUserEvents;
    std::vector<wire::Handle> buffers;
    wire::Handle mappedAddress = 0;
    StackId stack;
    /// Holds the wait list of a command in a command list. Its events are resolved only when the list is executed.
    std::vector<wire::Handle> laterWaits;
    wire::Handle signalled = 0;
    std::vector<wire::Handle> semaphores; ///< The command signals these.
    wire::TransferRecord transfer{};      ///< It is all zeros unless the command reads or writes at an address.
    /// It waits for an event that no known command signals, and that is not known to be set.
    bool awaitsHost = false;
};

} // namespace queuescope
