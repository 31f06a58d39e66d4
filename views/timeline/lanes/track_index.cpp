#include "views/timeline/lanes/track_index.h"

namespace queuescope {

void LaneTracks::add(TrackId track, TrackLook look)
{
    switch (look) {
    case TrackLook::Bars:
    case TrackLook::Load: rows.push_back(track); break;
    case TrackLook::Marks: marks = track; break;
    case TrackLook::States: states = track; break;
    case TrackLook::Levels: counters.push_back(track); break;
    case TrackLook::Hidden: break;
    }
}

TrackIndex::TrackIndex(const Catalogue& catalogue)
{
    // A program's own ranges lie above the calls that it made in them.
    std::multimap<std::pair<bool, std::int32_t>, TrackId> inOrder;
    for (const Track& track : catalogue.tracks)
        inOrder.emplace(std::pair(typeOf(track).annotation == nullptr, track.row), catalogue.tracks.idOf(track));
    for (const auto& [place, id] : inOrder) {
        const Track& track = catalogue.tracks[id];
        kinds.insert(track.kind);
        if (typeOf(track).look != TrackLook::Hidden)
            ofOwner(track).add(id, typeOf(track).look);
    }
    if (!catalogue.knobs()[wire::knob::deviceUsage])
        devices.clear();
}

LaneTracks& TrackIndex::ofOwner(const Track& track)
{
    switch (typeOf(track).owner) {
    case TrackOwner::Process: return processes[track.process];
    case TrackOwner::Thread: return threads[track.thread];
    case TrackOwner::Queue: return queues[track.queue];
    case TrackOwner::Device: return devices[track.device];
    case TrackOwner::Run: break;
    }
    return run;
}

} // namespace queuescope
