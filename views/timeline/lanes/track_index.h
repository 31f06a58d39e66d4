// Sorts the tracks of a result by the lane that draws them.
#pragma once

#include "model/store/catalogue/catalogue.h"

#include <map>

namespace queuescope {

/// Holds the tracks of one owner, sorted by where they are drawn in its lane.
struct LaneTracks {
    std::vector<TrackId> rows;
    TrackId marks;
    TrackId states;
    std::vector<TrackId> counters;

    void add(TrackId track, TrackLook look);
};

struct TrackIndex {
    explicit TrackIndex(const Catalogue& catalogue);

    LaneTracks run;
    std::map<ProcessId, LaneTracks> processes;
    std::map<ThreadId, LaneTracks> threads;
    std::map<QueueId, LaneTracks> queues;
    std::map<DeviceId, LaneTracks> devices;
    std::set<TrackKind> kinds;

private:
    LaneTracks& ofOwner(const Track& track);
};

} // namespace queuescope
