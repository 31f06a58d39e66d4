// Answers what the buffer tables show of one buffer, or of several together.
#pragma once

#include "model/query/call_sites.h"
#include "model/query/query.h"
#include "model/table/table.h"

namespace queuescope {

/// It is never empty. What its buffers have in common is read from the first.
using BufferGroup = std::span<const BufferId>;

class BufferFacts {
public:
    explicit BufferFacts(const Query& query);

    [[nodiscard]] const Catalogue& catalogue() const { return m_result->catalogue(); }
    [[nodiscard]] const Buffer& firstOf(BufferGroup group) const { return catalogue().buffers[group.front()]; }
    /// Returns the buffers of the chosen processes that were alive in the chosen time, and that a chosen kernel used.
    [[nodiscard]] std::vector<BufferId> admitted() const;
    /// Returns the frame of the program's own code that made the buffer, or null.
    [[nodiscard]] const Frame* siteOf(const Buffer& buffer) const { return m_sites.ownFrame(buffer.stack); }

    /// Returns why the call that made the buffer is not known.
    [[nodiscard]] Blank whyNoCreation(const Buffer& buffer) const;
    /// Returns why the buffer has no source line.
    [[nodiscard]] Blank whyNoLine(const Buffer& buffer) const;
    [[nodiscard]] Value createdAt(BufferGroup group) const;
    /// Returns the program's line that led to that of its creation. It tells apart the buffers of a wrapper.
    [[nodiscard]] Value calledFrom(BufferGroup group) const;
    [[nodiscard]] Value size(BufferGroup group) const;
    [[nodiscard]] Value peakSize(BufferGroup group) const;
    [[nodiscard]] Value traffic(BufferGroup group, std::optional<std::int64_t> Buffer::*sum) const;
    [[nodiscard]] Value averageLifetime(BufferGroup group) const;
    [[nodiscard]] Value wasReleased(const Buffer& buffer) const;
    [[nodiscard]] Value unreleasedCount(BufferGroup group) const;
    [[nodiscard]] Value kernels(BufferGroup group) const;
    [[nodiscard]] Value launches(BufferGroup group) const;
    /// Links to the line that made them, and to the time from the first one's creation to the last one's release.
    [[nodiscard]] Link link(BufferGroup group) const;

private:
    [[nodiscard]] std::span<const BufferUse> usesOf(BufferId buffer) const;
    [[nodiscard]] std::map<TaskId, std::int64_t> launchesByTask(BufferGroup group) const;
    /// Returns the reason why kernels may have used a buffer of the group although no launch names it, if any.
    [[nodiscard]] std::optional<Blank> whyUsesMayBeUnseen(BufferGroup group) const;

    ResultPointer m_result;
    Filter m_filter;
    CallSites m_sites;
    bool m_isOldFormat;
    bool m_wasAttached;
    bool m_wasPaused;
    std::set<BufferId> m_parents;
};

} // namespace queuescope
