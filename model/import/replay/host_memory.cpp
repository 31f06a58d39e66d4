#include "model/import/replay/host_memory.h"

#include <bit>

namespace queuescope {
namespace {

unsigned widthOf(const AddressRange& range)
{
    return static_cast<unsigned>(std::bit_width(range.bytes));
}

} // namespace

void AddressRanges::add(const AddressRange& range)
{
    if (range.bytes != 0)
        ++m_byWidth[widthOf(range)][range];
}

void AddressRanges::remove(const AddressRange& range)
{
    std::map<AddressRange, std::size_t>& ranges = m_byWidth[widthOf(range)];
    const auto found = ranges.find(range);
    if (found == ranges.end())
        return;
    --found->second;
    if (found->second == 0)
        ranges.erase(found);
}

void AddressRanges::removeAt(wire::Handle start)
{
    for (const auto& [width, ranges] : m_byWidth) {
        const auto found = ranges.lower_bound({start, 0});
        if (found != ranges.end() && found->first.start == start)
            return remove(AddressRange(found->first));
    }
}

bool AddressRanges::overlap(const AddressRange& range) const
{
    for (const auto& [width, ranges] : m_byWidth) {
        const std::uint64_t reach = width < 64 ? std::min(range.start, std::uint64_t{1} << width) : range.start;
        for (auto next = ranges.lower_bound({range.start - reach, 0}); next != ranges.end(); ++next) {
            const AddressRange& other = next->first;
            if (other.start >= range.start && other.start - range.start >= range.bytes)
                break;
            if (other.start >= range.start || range.start - other.start < other.bytes)
                return true;
        }
    }
    return false;
}

void HostMemory::addBuffer(BufferId buffer, const AddressRange& range)
{
    removeBuffer(buffer);
    m_buffers[buffer] = range;
    m_pinned.add(range);
}

void HostMemory::removeBuffer(BufferId buffer)
{
    if (const auto entry = m_buffers.extract(buffer))
        m_pinned.remove(entry.mapped());
}

AddressRange HostMemory::rangeUnder(BufferId buffer) const
{
    const auto found = m_buffers.find(buffer);
    return found == m_buffers.end() ? AddressRange{} : found->second;
}

void HostMemory::begin(CommandId command, QueueId queue, HostWrites writes)
{
    if (writes.awaitsHost)
        m_gates[queue] = command;
    if (writes.reachesAllocations)
        m_kernels.insert(m_kernels.end(), command);
    if (writes.ranges.empty())
        return;
    for (const AddressRange& range : writes.ranges)
        m_written.add(range);
    m_writers.emplace_hint(m_writers.end(), command, std::move(writes.ranges));
}

void HostMemory::finish(CommandId command, QueueId queue)
{
    if (const auto gate = m_gates.find(queue); gate != m_gates.end() && gate->second <= command)
        m_gates.erase(gate);
    m_kernels.erase(command);
    if (const auto writer = m_writers.extract(command)) {
        for (const AddressRange& range : writer.mapped())
            m_written.remove(range);
    }
}

bool HostMemory::mayChange(const AddressRange& source, bool isInAllocation, QueueId queue, bool hasWaits) const
{
    const bool mayAwaitHost = hasWaits ? !m_gates.empty() : m_gates.contains(queue);
    return mayAwaitHost || (isInAllocation && !m_kernels.empty()) || m_written.overlap(source);
}

} // namespace queuescope
