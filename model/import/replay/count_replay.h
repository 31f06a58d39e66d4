// Sums the counters of instrumented kernel launches, and uses their count plans to turn them into counts for each
// source line.
#pragma once

#include "model/import/replay/handles.h"
#include "model/import/replay/source_files.h"
#include "model/import/tracks/command_store.h"

namespace queuescope {

/// Unpacks and validates a count plan. Returns null if it is damaged.
[[nodiscard]] std::shared_ptr<const wire::CountPlan> readCountPlan(const QByteArray& packed);

/// Pairs a run's commands with the catalogue that their ids refer to.
struct Launches {
    const Catalogue& catalogue;
    const CommandStore& commands;
};

/// Holds what the instrumented launches of a kernel counted on each line, or their clocks' ticks.
struct InstrumentedLines {
    using Key = std::tuple<SourceFileId, std::int32_t, wire::CountKind>;

    std::int64_t launches = 0;
    std::map<Key, std::uint64_t> values;
    double firstBlockShare = 0; ///< This share of the ticks fell into the block with which the kernel starts.

    [[nodiscard]] bool hasTicks() const;
    /// Adds the counts to the catalogue, as those of `kernel`.
    void addCounts(const CountedKernel& kernel, Catalogue& catalogue) const;
};

using LaunchChoice = std::function<bool(TaskId, QueueId)>;

class CountReplay {
public:
    /// Adds the packed counters of a launch. Returns false if they do not match a known count plan.
    bool add(const ReplayedCommand& command, const QByteArray& packed, const Handles& handles);

    /// Attaches the counts to the matching kernels of the `timed` run, whose catalogue is `result`. That may be the
    /// counted run itself. Adds a warning if the two runs differ in their launches.
    void write(const Launches& counted, const std::map<TaskId, QString>& whyUncounted, const CommandStore& timed,
               Catalogue& result, SourceFiles& files) const;

    /// Sums the launches that `isChosen` accepts.
    [[nodiscard]] InstrumentedLines linesOf(const LaunchChoice& isChosen, SourceFiles& files) const;

private:
    struct Sums {
        std::int64_t launches = 0;
        std::vector<std::uint64_t> counters;
    };

    std::map<std::tuple<TaskId, QueueId, std::shared_ptr<const wire::CountPlan>, std::uint32_t>, Sums> m_sums;
};

/// Adds each device's roofline ceilings to the catalogue, from the facts that the agent recorded.
void addRoofs(Catalogue& catalogue);

} // namespace queuescope
