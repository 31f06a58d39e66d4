// Gives the calls of one ring their stacks, from the numbered sites that the ring has described.
#pragma once

#include "model/import/replay/handles.h"
#include "model/import/replay/stack_resolver.h"
#include "model/import/stream/record_merge.h"

namespace queuescope {

/// Returns the SiteFrames that follow the record's header.
[[nodiscard]] std::vector<Location> locationsIn(const RawRecord& record, const Handles& handles);

class SiteReplay {
public:
    void describe(const RawRecord& record, const Handles& handles);
    void beginCall(const wire::RecordHeader& site);
    /// Returns the stack of the call that began at `start`, or null if it has none.
    [[nodiscard]] StackId endCall(wire::Ticks start, StackResolver& stacks)
    {
        return m_open.empty() || m_open.back().start < start ? StackId() : takeStack(start, stacks);
    }

private:
    struct Site {
        std::vector<Location> frames; ///< They are resolved, and dropped, when the site's first call ends.
        StackId stack;
    };

    struct OpenCall {
        wire::Ticks start;
        std::shared_ptr<Site> site; ///< A callback inside the call may give the site's number to another site.
    };

    StackId takeStack(wire::Ticks start, StackResolver& stacks);

    std::unordered_map<std::int32_t, std::shared_ptr<Site>> m_sites;
    std::vector<OpenCall> m_open;
};

} // namespace queuescope
