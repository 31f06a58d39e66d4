#pragma once
// The metrics of one machine, from all the agents that ran on it.
//
// Each agent reads the whole of each card, so the one that read most speaks for all. What counts only an agent's own
// target is added up.

#include "model/import/placed_stream.h"
#include "model/job.h"

namespace queuescope {

struct PlacedReading {
    std::uint32_t channel;
    wire::Metric metric;
    TimeRange span;
    std::int64_t value;
};

class HostReadings {
public:
    HostReadings(const std::vector<const PlacedStream*>& streams, const Job& job);

    [[nodiscard]] HostId host() const { return m_lead.host; }
    [[nodiscard]] const std::map<std::uint32_t, wire::ChannelInfo>& channels() const { return m_lead.raw->channels(); }
    /// Those of one series come in time order.
    void forEach(const std::function<void(const PlacedReading&)>& visit) const;

private:
    void addUp(std::uint32_t channel, const std::vector<const PlacedStream*>& streams);

    const PlacedStream& m_lead;
    const Job& m_job;
    std::map<std::uint32_t, std::vector<PlacedReading>> m_sums; ///< By channel.
};

} // namespace queuescope
