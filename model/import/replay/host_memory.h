// Follows the host memory of one process image: which of it a runtime may have pinned, and which an unfinished command
// may still write.
#pragma once

#include "collector/format/records.h"
#include "model/store/catalogue/ids.h"

#include <map>
#include <set>

namespace queuescope {

struct AddressRange {
    wire::Handle start = 0;
    std::uint64_t bytes = 0;

    /// Returns the range of a command that may write anywhere.
    static constexpr AddressRange everything() { return {1, std::numeric_limits<std::uint64_t>::max() / 2}; }
    auto operator<=>(const AddressRange&) const = default;
};

/// Holds ranges that may overlap, each as often as it was added.
class AddressRanges {
public:
    void add(const AddressRange& range);
    /// Removes the range once.
    void remove(const AddressRange& range);
    /// Removes one range that starts there, if there is any.
    void removeAt(wire::Handle start);
    [[nodiscard]] bool overlap(const AddressRange& range) const;

private:
    /// Ranges are kept apart by the bit width of their length, which bounds how far back a search has to look.
    std::map<unsigned, std::map<AddressRange, std::size_t>> m_byWidth;
};

/// Says what a command may do to host memory until it has finished.
struct HostWrites {
    std::vector<AddressRange> ranges;
    bool reachesAllocations = false; ///< A kernel may write any host USM, also through pointers that we do not see.
    /// It waits for something that the host will signal, so the host may write first what later commands upload.
    bool awaitsHost = false;
};

class HostMemory {
public:
    void addMapping(const AddressRange& range) { m_pinned.add(range); }
    void removeMapping(wire::Handle start) { m_pinned.removeAt(start); }
    /// Notes a buffer that was made over the program's memory.
    void addBuffer(BufferId buffer, const AddressRange& range);
    void removeBuffer(BufferId buffer);
    /// Returns the program's memory under the buffer. It is empty for most buffers.
    [[nodiscard]] AddressRange rangeUnder(BufferId buffer) const;
    /// Returns true if the address is in a mapped buffer, or under a buffer.
    [[nodiscard]] bool mayBePinned(wire::Handle address) const { return m_pinned.overlap({address, 1}); }

    void begin(CommandId command, QueueId queue, HostWrites writes);
    void finish(CommandId command, QueueId queue);
    /// Returns true if the source of a new upload may change before the upload runs.
    [[nodiscard]] bool mayChange(const AddressRange& source, bool isInAllocation, QueueId queue, bool hasWaits) const;

private:
    AddressRanges m_pinned;
    std::map<BufferId, AddressRange> m_buffers;
    std::map<CommandId, std::vector<AddressRange>> m_writers;
    AddressRanges m_written;
    std::set<CommandId> m_kernels;
    /// Holds each queue's last command that awaits the host, until it or a later one of the queue has finished.
    std::map<QueueId, CommandId> m_gates;
};

} // namespace queuescope
