// Tracks when each buffer was allocated, and on which devices.
#pragma once

#include "model/store/catalogue/catalogue.h"

#include <map>

namespace queuescope {

/// At `time`, a level such as the allocated bytes rises or falls by `amount`.
struct Step {
    Nanoseconds time;
    std::int64_t amount;

    bool operator<(const Step& other) const { return time < other.time; }
};

class AllocationLifetimes {
public:
    explicit AllocationLifetimes(Catalogue& catalogue) : m_catalogue(catalogue) {}

    /// Call this for every buffer when it is created. retain(), release(), setHome() and use() ignore a null buffer.
    void add(BufferId buffer, Nanoseconds time);
    void retain(BufferId buffer);
    /// The last reference sets the buffer's `releasedAt`. A sub-buffer holds one to its parent.
    void release(BufferId buffer, Nanoseconds time);
    [[nodiscard]] bool hasEnded(BufferId buffer) const { return m_catalogue.buffers[buffer].releasedAt.has_value(); }
    /// Makes `device` the buffer's home: the only device on which its bytes count.
    void setHome(BufferId buffer, DeviceId device);
    /// Records that the device used the buffer. A buffer without a home counts on each device that uses it.
    void use(BufferId buffer, DeviceId device);
    /// Returns the buffer's home device, or else the first device that used it, or else a null id.
    [[nodiscard]] DeviceId deviceOf(BufferId buffer) const;
    /// Marks a buffer that lies inside another allocation, which already counts its bytes.
    void markAsAlias(BufferId buffer) { m_lifetimes[buffer.number - 1].isAlias = true; }
    void endProcess(ProcessId process, Nanoseconds time) { m_processEnds[process] = time; }

    /// Returns the changes in allocated bytes for each device, unsorted.
    [[nodiscard]] std::map<DeviceId, std::vector<Step>> steps() const;

private:
    struct Lifetime {
        Nanoseconds start;
        std::int64_t references = 1;
        bool hasHome = false;
        std::vector<DeviceId> devices;
        bool isAlias = false;
    };

    Catalogue& m_catalogue;
    std::vector<Lifetime> m_lifetimes;
    std::map<ProcessId, Nanoseconds> m_processEnds;
};

} // namespace queuescope
