#pragma once

#include "views/timeline/lanes/lane.h"
#include "views/timeline/lanes/track_index.h"

namespace queuescope {

[[nodiscard]] Lane laneOfQueue(const Catalogue& catalogue, TrackIndex& tracks, QueueId id);
/// Adds each device of a host, with its graphs and those of its queues that belong to no rank.
void addDevices(std::vector<Lane>& lanes, const Catalogue& catalogue, TrackIndex& tracks, HostId host,
                bool withAllGraphs);

} // namespace queuescope
