// Reads the events of a result that pass a filter.
#pragma once

#include "model/job.h"
#include "model/query/filter.h"
#include "model/store/result.h"

namespace queuescope {

constexpr Label stillToCome = label("It is still being worked out.");

/// Supposes that a kernel, an API function or a category of the time budget took `factor` times as long.
struct Scale {
    QString name;
    double factor = 1;
};

struct Query {
    ResultPointer result;
    Filter filter;
    Job job;
    QString function; ///< Names the function, for reports that are about a single function.
    QStringList sourceFolders;
    /// If set, columns that require reading every event stay blank, so that the rest can be shown at once.
    bool isPreview = false;
    /// The window leaves this false to stay within a few hundred megabytes, which limits how much it can diagnose at
    /// once.
    bool mayUseMuchMemory = false;
    SymbolId symbol;           ///< If set, it selects one symbol among those that share the name `function`.
    std::vector<Scale> scales; ///< These are the changes that a what-if asks about.

    [[nodiscard]] const Catalogue& catalogue() const { return result->catalogue(); }

    /// Returns a copy for one stage of the work, whose progress maps to [from, to]. It must not outlive this query.
    [[nodiscard]] Query part(double from, double to) const;
    /// Returns a copy with another time range. The copy has no job, so it may outlive this query.
    [[nodiscard]] Query during(const TimeRange& range) const;

    [[nodiscard]] bool admits(const Command& command) const;
    [[nodiscard]] bool admits(const Call& call) const;
    [[nodiscard]] bool isAbout(SymbolId one) const
    {
        return symbol ? one == symbol : catalogue().symbols[one].name == function;
    }
    /// Returns the chunks that may hold commands which pass the filter.
    [[nodiscard]] std::vector<ChunkId> commandChunks() const;
    [[nodiscard]] std::vector<ChunkId> threadChunks(TrackKind kind) const;

    /// Visits the commands queue by queue and track by track, each track in time order.
    void forEachCommand(const std::function<void(const Command&)>& visit) const;
    /// Returns the totals for each task and device. They equal the sums over forEachCommand, but periods that lie
    /// wholly in the range are read from their stored totals.
    [[nodiscard]] std::vector<TaskTotals> taskTotals() const;
    void forEachCall(const std::function<void(ThreadId, const Call&)>& visit) const;
    /// Visits totals that add up to the same as forEachCall. Chunks that lie wholly in the range are read from their
    /// stored totals.
    void forEachCallTotals(const std::function<void(ThreadId, const CallTotals&)>& visit) const;
    /// Visits the CPU samples. A filter on queues or tasks keeps only the samples taken inside those kernels.
    void forEachSample(const std::function<void(ThreadId, const Sample&)>& visit) const;
    void forEachState(const std::function<void(ThreadId, const Bar&)>& visit) const;
    /// Visits the readings of the series. Only the filter's time range applies.
    void forEachReading(const Series& series, const std::function<void(const Reading&)>& visit) const;
};

} // namespace queuescope
