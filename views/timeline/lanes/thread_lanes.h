// Makes the lanes of threads, and folds away those that are not the program's own or did nothing.
#pragma once

#include "model/timeline/thread_roles.h"
#include "views/timeline/lanes/lane.h"
#include "views/timeline/lanes/track_index.h"

namespace queuescope {

class ThreadLanes {
public:
    /// Without `withStacks`, only the lanes that fold threads away show stacks, which makes them no taller.
    ThreadLanes(const Catalogue& catalogue, const TrackIndex& tracks, bool withStacks);

    /// Adds the lanes of processes that share a group: the program's threads, the folds of the others, and counters.
    void addMembers(std::vector<Lane>& lanes, const std::set<ProcessId>& processes) const;
    /// Adds a group for each process that belongs to no rank, and one for all the helpers among them.
    void addProcesses(std::vector<Lane>& lanes) const;

private:
    [[nodiscard]] std::vector<ThreadId> threadsOf(const std::set<ProcessId>& processes, ThreadRole role) const;
    [[nodiscard]] Lane laneOf(ThreadId id) const;
    /// Adds a collapsed lane of that kind, and the threads under it.
    void addFolded(std::vector<Lane>& lanes, Lane::Kind kind, const std::vector<ThreadId>& threads) const;

    const Catalogue& m_catalogue;
    const TrackIndex& m_tracks;
    bool m_withStacks;
    std::map<ThreadId, ThreadRole> m_roles;
    std::map<ThreadId, StackTracks> m_stacks;
    /// Holds the threads that have something to show, with the main thread first.
    std::map<ProcessId, std::vector<ThreadId>> m_threads;
};

} // namespace queuescope
