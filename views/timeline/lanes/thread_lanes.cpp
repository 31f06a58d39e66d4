#include "views/timeline/lanes/thread_lanes.h"

#include "model/store/runtime_threads.h"
#include "model/table/names.h"

namespace queuescope {

namespace {

QString titleOfFold(ThreadRole role, const Filter& members)
{
    if (role == ThreadRole::RuntimeWorker)
        return Text::tr("%1 runtime workers").arg(members.threads.members->size());
    if (role == ThreadRole::Idle)
        return Text::tr("%1 idle threads").arg(members.threads.members->size());
    const std::size_t count = members.processes.members->size();
    return count == 1 ? Text::tr("1 helper process") : Text::tr("%1 helper processes").arg(count);
}

} // namespace

ThreadLanes::ThreadLanes(const Catalogue& catalogue, const TrackIndex& tracks, bool withStacks)
    : m_catalogue(catalogue), m_tracks(tracks), m_withStacks(withStacks), m_roles(threadRolesOf(catalogue)),
      m_stacks(stackTracksOf(catalogue))
{
    for (const Thread& thread : catalogue.threads) {
        const ThreadId id = catalogue.threads.idOf(thread);
        if (!tracks.threads.contains(id) && !m_stacks.contains(id))
            continue;
        std::vector<ThreadId>& own = m_threads[thread.process];
        own.insert(isMainThread(catalogue, thread) ? own.begin() : own.end(), id);
    }
    for (const auto& entry : tracks.processes)
        m_threads.try_emplace(entry.first);
}

void ThreadLanes::addMembers(std::vector<Lane>& lanes, const std::set<ProcessId>& processes) const
{
    for (const ThreadRole role :
         {ThreadRole::Program, ThreadRole::RuntimeWorker, ThreadRole::Idle, ThreadRole::HelperProcess}) {
        const std::vector<ThreadId> threads = threadsOf(processes, role);
        if (role != ThreadRole::Program && threads.size() > 1) {
            addFolded(lanes, Lane::Kind::Fold, threads);
        } else {
            for (const ThreadId thread : threads)
                lanes.push_back(laneOf(thread));
        }
    }
    for (const ProcessId process : processes) {
        const auto own = m_tracks.processes.find(process);
        if (own == m_tracks.processes.end())
            continue;
        for (const TrackId counter : own->second.counters) {
            lanes.push_back({.kind = Lane::Kind::Counter,
                             .title = m_catalogue.names[m_catalogue.tracks[counter].name].text,
                             .filter = {.processes = Choice<ProcessId>::of(process)},
                             .counter = counter});
        }
    }
}

void ThreadLanes::addProcesses(std::vector<Lane>& lanes) const
{
    std::vector<ThreadId> helpers;
    for (const auto& [id, threads] : m_threads) {
        const Process& process = m_catalogue.processes[id];
        if (process.rank)
            continue;
        if (!threads.empty() && m_roles.at(threads.front()) == ThreadRole::HelperProcess) {
            helpers.insert(helpers.end(), threads.begin(), threads.end());
            continue;
        }
        lanes.push_back({Lane::Kind::Process,
                         process.name,
                         QString::number(process.pid),
                         {.processes = Choice<ProcessId>::of(id)}});
        addMembers(lanes, {id});
    }
    if (!helpers.empty())
        addFolded(lanes, Lane::Kind::Process, helpers);
}

std::vector<ThreadId> ThreadLanes::threadsOf(const std::set<ProcessId>& processes, ThreadRole role) const
{
    std::vector<ThreadId> threads;
    for (const ProcessId process : processes) {
        if (const auto own = m_threads.find(process); own != m_threads.end())
            std::ranges::copy_if(own->second, std::back_inserter(threads),
                                 [&](ThreadId thread) { return m_roles.at(thread) == role; });
    }
    return threads;
}

Lane ThreadLanes::laneOf(ThreadId id) const
{
    const Thread& thread = m_catalogue.threads[id];
    const bool isOfHelper = m_roles.at(id) == ThreadRole::HelperProcess;
    Lane lane{Lane::Kind::Thread,
              isOfHelper ? m_catalogue.processes[thread.process].name : shortNameOf(m_catalogue, id),
              QString::number(thread.tid),
              {.threads = Choice<ThreadId>::of(id)}};
    if (const auto own = m_tracks.threads.find(id); own != m_tracks.threads.end()) {
        lane.rows = own->second.rows;
        lane.marks = own->second.marks;
        lane.states = own->second.states;
    }
    if (const auto own = m_stacks.find(id); m_withStacks && own != m_stacks.end() && own->second.hasStacks())
        lane.stacks = {own->second};
    return lane;
}

void ThreadLanes::addFolded(std::vector<Lane>& lanes, Lane::Kind kind, const std::vector<ThreadId>& threads) const
{
    Lane fold{.kind = kind, .isCollapsed = true};
    std::vector<Lane> members;
    std::set<ProcessId> processes;
    QStringList names;
    for (const ThreadId thread : threads) {
        members.push_back(laneOf(thread));
        members.back().isInFold = kind == Lane::Kind::Fold;
        names << members.back().title;
        processes.insert(m_catalogue.threads[thread].process);
        if (const auto own = m_stacks.find(thread); own != m_stacks.end())
            fold.stacks.push_back(own->second);
    }
    names.removeDuplicates();
    const ThreadRole role = m_roles.at(threads.front());
    if (role == ThreadRole::HelperProcess)
        fold.filter.processes = {processes};
    else
        fold.filter.threads = {std::set(threads.begin(), threads.end())};
    fold.title = titleOfFold(role, fold.filter);
    fold.note = names.join(", ");
    lanes.push_back(std::move(fold));
    lanes.insert(lanes.end(), members.begin(), members.end());
}

} // namespace queuescope
