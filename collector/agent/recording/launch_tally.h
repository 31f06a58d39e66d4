// Follows the kernel launches of the timed run in its records, to choose those that a second run captures.
#pragma once

#include "collector/agent/recording/kernel_builds.h"
#include "collector/format/capture.h"
#include "collector/format/records.h"

#include <functional>
#include <map>
#include <span>

namespace queuescope::agent {

class LaunchTally {
public:
    void add(std::uint32_t image, std::uint32_t ring, std::span<const std::byte> records);

    /// Returns a typical launch of each build of each kernel that `isChosen` accepts, with the most time first. Without
    /// that function they are the fewest that make up 90% of the time of all.
    [[nodiscard]] std::vector<wire::WantedLaunch>
    typicalLaunches(const std::function<bool(const std::string&)>& isChosen) const;

private:
    using Object = KernelBuilds::Object;

    struct Launch {
        Object kernel;
        wire::Ticks time = 0;
        std::uint64_t items = 0; ///< This is the number of its work items.
        std::uint64_t durationNs = 0;
        /// A launch in a regular Level Zero list runs at each execution. Only the first can be captured.
        std::uint64_t repeats = 0;
        std::uint64_t repeatsNs = 0;
    };

    struct Enqueue {
        Object queue;
        std::optional<Launch> launch;
    };

    /// An event begins to stand for a command, or reports its time. A runtime uses an event's handle again.
    struct EventUse {
        Object event;
        wire::Ticks time = 0;
        std::optional<std::uint32_t> launch; ///< It is empty for a completion, and for any other command.
        std::uint64_t durationNs = 0;        ///< It is 0 unless this is a completion.
    };

    /// Returns the launches with their times. Rings are read in any order, so this can be done only at the end.
    [[nodiscard]] std::vector<Launch> timedLaunches() const;
    void addRecord(std::uint32_t image, std::uint32_t ring, std::span<const std::byte> record);
    void endEnqueue(std::uint32_t ring, EventUse use, bool succeeded);
    void addListEvent(std::uint32_t image, const wire::ObjectRecord& record);

    std::vector<Launch> m_launches;
    KernelBuilds m_builds;
    std::map<std::uint32_t, Enqueue> m_enqueueing; ///< The key is the ring.
    std::vector<EventUse> m_eventUses;
    /// It has an entry for each command of each regular list, with the launch if that is one.
    std::map<Object, std::vector<std::optional<std::uint32_t>>> m_lists;
};

} // namespace queuescope::agent
