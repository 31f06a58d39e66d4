// The execution graph with the charges of each node. A node's own time runs from when it was ready to when it came.
#pragma once

#include "model/diagnosis/causes.h"
#include "model/graph/execution_graph.h"

namespace queuescope {

class Schedule {
public:
    using NodeIndex = ExecutionGraph::NodeIndex;

    /// The context must outlive it.
    explicit Schedule(const DiagnosisContext& diagnosed);

    const DiagnosisContext& context;
    const ExecutionGraph graph;
    const std::vector<NodeTiming> timings;

    /// Charges the node's own time, as far as that lies in the filter's time and outside the pauses.
    void chargeNode(NodeIndex index, const ChargeSink& sink) const;
    /// Does the same for the time after the last node, which is all of it if the graph is empty.
    void chargeShutDown(const ChargeSink& sink) const;
    /// Charges each moment of the run once, along the critical path.
    void chargeCriticalPath(const ChargeSink& sink) const;

private:
    /// Passes on what lies in the collected time, and gives the profiler its part.
    void chargeCollected(const Charge& charge, const TimeRange& span, const ChargeSink& sink) const;

    std::set<QueueId> m_slowedByTiming;
};

} // namespace queuescope
