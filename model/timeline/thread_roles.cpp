#include "model/timeline/thread_roles.h"

#include "model/store/runtime_threads.h"

namespace queuescope {
namespace {

constexpr Nanoseconds longestHelper = 200'000'000;

struct Usage {
    Nanoseconds cpuTime = 0; ///< This is estimated from the number of samples.
    bool isTraced = false;
};

Nanoseconds cpuTimeOfASample(const Catalogue& catalogue)
{
    constexpr Nanoseconds usualTick = 4'000'000;
    const auto interval = static_cast<Nanoseconds>(catalogue.knobs()[wire::knob::samplingIntervalMs] * 1e6);
    return catalogue.fact(Fact::Sampler) == "timers" ? std::max(interval, usualTick) : interval;
}

std::map<ThreadId, Usage> usageOfThreads(const Catalogue& catalogue)
{
    const Nanoseconds perSample = cpuTimeOfASample(catalogue);
    std::map<ThreadId, Usage> usage;
    for (const Chunk& chunk : catalogue.chunks) {
        const Track& track = catalogue.tracks[chunk.track];
        if (track.kind == TrackKind::Samples)
            usage[track.thread].cpuTime += chunk.eventCount * perSample;
        else if (track.thread && (track.kind == TrackKind::Calls || typeOf(track).annotation))
            usage[track.thread].isTraced = true;
    }
    return usage;
}

std::set<ProcessId> helperProcesses(const Catalogue& catalogue, std::map<ThreadId, Usage>& threads)
{
    std::map<ProcessId, Usage> usage;
    for (const Thread& thread : catalogue.threads) {
        const Usage& own = threads[catalogue.threads.idOf(thread)];
        usage[thread.process].cpuTime += own.cpuTime;
        usage[thread.process].isTraced |= own.isTraced;
    }
    for (const Queue& queue : catalogue.queues)
        usage[queue.process].isTraced = true;
    for (const Track& track : catalogue.tracks) {
        if (track.kind == TrackKind::Counter)
            usage[track.process].isTraced = true;
    }
    const Nanoseconds limit = std::min(longestHelper, catalogue.span().length() / 10);
    std::set<RankId> started;
    std::set<ProcessId> helpers;
    for (const auto& [process, own] : usage) {
        const bool isFirstOfItsRank = started.insert(catalogue.processes[process].rank).second;
        if (!isFirstOfItsRank && !own.isTraced && own.cpuTime < limit)
            helpers.insert(process);
    }
    return helpers;
}

} // namespace

std::map<ThreadId, ThreadRole> threadRolesOf(const Catalogue& catalogue)
{
    std::map<ThreadId, Usage> usage = usageOfThreads(catalogue);
    const std::set<ProcessId> helpers = helperProcesses(catalogue, usage);
    const Nanoseconds idleLimit = catalogue.span().length() / 1000;
    const auto roleOf = [&](const Thread& thread, const Usage& own) {
        if (helpers.contains(thread.process))
            return ThreadRole::HelperProcess;
        if (own.isTraced || isMainThread(catalogue, thread))
            return ThreadRole::Program;
        if (isRuntimeThread(thread))
            return ThreadRole::RuntimeWorker;
        return own.cpuTime <= idleLimit ? ThreadRole::Idle : ThreadRole::Program;
    };
    std::map<ThreadId, ThreadRole> roles;
    for (const auto& [thread, own] : usage)
        roles[thread] = roleOf(catalogue.threads[thread], own);
    return roles;
}

} // namespace queuescope
