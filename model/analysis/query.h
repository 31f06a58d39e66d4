// The events of a result that pass a filter.
#pragma once

#include "model/analysis/filter.h"
#include "model/job.h"
#include "model/store/result.h"

namespace queuescope {

struct Query {
    ResultPointer result;
    Filter filter;
    Job job;
    QString function; ///< For reports about one function.
    QStringList sourceFolders;

    [[nodiscard]] const Catalogue& catalogue() const { return result->catalogue(); }

    /// Track by track, each in time order.
    void forEachCommand(const std::function<void(const Command&)>& visit) const;
    void forEachCall(const std::function<void(ThreadId, const Call&)>& visit) const;
    /// Adds up to the same as forEachCall, but reads whole chunks from their stored totals.
    void forEachCallTotals(const std::function<void(ThreadId, const CallTotals&)>& visit) const;
    /// A filter on queues or tasks keeps the samples inside those kernels.
    void forEachSample(const std::function<void(ThreadId, const Sample&)>& visit) const;
    void forEachState(const std::function<void(ThreadId, const Bar&)>& visit) const;
};

} // namespace queuescope
