#include "model/import/tracks/allocation_lifetimes.h"

namespace queuescope {

void AllocationLifetimes::add(BufferId buffer, Nanoseconds time)
{
    m_lifetimes.push_back({time});
    retain(m_catalogue.buffers[buffer].parent);
}

void AllocationLifetimes::retain(BufferId buffer)
{
    if (buffer)
        ++m_lifetimes[buffer.number - 1].references;
}

void AllocationLifetimes::release(BufferId buffer, Nanoseconds time)
{
    for (; buffer; buffer = m_catalogue.buffers[buffer].parent) {
        Lifetime& lifetime = m_lifetimes[buffer.number - 1];
        --lifetime.references;
        if (lifetime.references != 0)
            return;
        m_catalogue.buffers[buffer].releasedAt = time;
    }
}

void AllocationLifetimes::setHome(BufferId buffer, DeviceId device)
{
    if (!buffer || !device)
        return;
    m_lifetimes[buffer.number - 1].hasHome = true;
    m_lifetimes[buffer.number - 1].devices = {device};
}

void AllocationLifetimes::use(BufferId buffer, DeviceId device)
{
    for (; buffer; buffer = m_catalogue.buffers[buffer].parent) {
        Lifetime& lifetime = m_lifetimes[buffer.number - 1];
        if (!lifetime.hasHome &&
            std::find(lifetime.devices.begin(), lifetime.devices.end(), device) == lifetime.devices.end())
            lifetime.devices.push_back(device);
    }
}

DeviceId AllocationLifetimes::deviceOf(BufferId buffer) const
{
    const std::vector<DeviceId>& devices = m_lifetimes[buffer.number - 1].devices;
    return devices.empty() ? DeviceId() : devices.front();
}

std::map<DeviceId, std::vector<Step>> AllocationLifetimes::steps() const
{
    // This cap is far above any real buffer, and low enough that the sizes in a damaged stream cannot overflow their
    // sum.
    constexpr std::uint64_t largestBytes = std::uint64_t{1} << 44;
    std::map<DeviceId, std::vector<Step>> steps;
    for (const Buffer& buffer : m_catalogue.buffers) {
        const Lifetime& lifetime = m_lifetimes[m_catalogue.buffers.idOf(buffer).number - 1];
        if (buffer.parent || lifetime.isAlias || buffer.kind == wire::MemoryKind::HostUsm)
            continue;
        const auto bytes = static_cast<std::int64_t>(std::min(buffer.bytes, largestBytes));
        for (const DeviceId device : lifetime.devices) {
            steps[device].push_back({lifetime.start, bytes});
            steps[device].push_back({buffer.releasedAt.value_or(m_processEnds.at(buffer.process)), -bytes});
        }
    }
    return steps;
}

} // namespace queuescope
