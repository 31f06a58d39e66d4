#include "model/graph/wake_ups.h"

#include "model/store/runtime_threads.h"

namespace queuescope {

namespace {

/// Returns a wake-up for each process that began its calls only after an earlier one had made its last, as in a script.
std::vector<WakeUp> successionsOf(const Trace& trace)
{
    using Moment = std::pair<Nanoseconds, ThreadId>;
    std::map<ProcessId, std::pair<Moment, Moment>> firstAndLast;
    for (const auto& [id, own] : trace.threads) {
        const ProcessId process = trace.catalogue.threads[id].process;
        if (own.calls.empty() || trace.catalogue.processes[process].rank)
            continue;
        const Moment first{own.calls.front().span.start, id};
        const Moment last{own.calls.back().span.end, id};
        auto& known = firstAndLast.try_emplace(process, first, last).first->second;
        known = {std::min(known.first, first), std::max(known.second, last)};
    }
    std::map<Nanoseconds, ThreadId> endings;
    for (const auto& entry : firstAndLast)
        endings.insert(entry.second.second);
    std::vector<WakeUp> wakeUps;
    for (const auto& entry : firstAndLast) {
        const auto [start, thread] = entry.second.first;
        const auto before = std::make_reverse_iterator(endings.lower_bound(start - 1));
        if (before == endings.rend())
            continue;
        const std::vector<Bar>& states = trace.of(thread).states;
        const Nanoseconds started =
            std::clamp(states.empty() ? 0 : states.front().span.start, before->first + 1, start);
        wakeUps.push_back({before->second, before->first, thread, {started, started}});
    }
    return wakeUps;
}

} // namespace

std::vector<WakeUp> wakeUpsOf(const Trace& trace, const Dependencies& dependencies)
{
    constexpr Nanoseconds slowestWakeUp = 5'000'000; // The timer sampler sees states this late.
    const Catalogue& catalogue = trace.catalogue;
    std::map<ProcessId, std::map<Nanoseconds, ThreadId>> endings;
    std::map<ProcessId, ThreadId> mainThreads;
    for (const HostWait& wait : dependencies.waits)
        endings[catalogue.threads[wait.thread].process][wait.call->span.end] = wait.thread;
    for (const Command& command : trace.commands)
        endings[catalogue.threads[command.thread].process][command.isBlocking ? command.call.start : command.call.end] =
            command.thread;
    for (const auto& [id, own] : trace.threads) {
        const Thread& thread = catalogue.threads[id];
        if (isMainThread(catalogue, thread))
            mainThreads[thread.process] = id;
        if (!own.calls.empty() && !own.states.empty())
            endings[thread.process][own.states.back().span.end] = id;
    }

    std::vector<WakeUp> wakeUps = successionsOf(trace);
    for (const auto& [id, own] : trace.threads) {
        if (own.calls.empty() || own.states.empty())
            continue;
        const ProcessId process = catalogue.threads[id].process;
        const Nanoseconds started = std::min(own.states.front().span.start, own.calls.front().span.start);
        const ThreadId mainThread = mainThreads[process];
        if (mainThread && mainThread != id)
            wakeUps.push_back({mainThread, started - 1, id, {started, started}});
        const std::map<Nanoseconds, ThreadId>& ended = endings[process];
        for (const Bar& state : own.states) {
            const Nanoseconds middle = state.span.start + state.span.length() / 2;
            if (static_cast<wire::ThreadState>(state.key) != wire::ThreadState::Blocked ||
                !eventsIn(own.calls, {middle, middle + 1}).empty())
                continue;
            auto last = std::make_reverse_iterator(ended.lower_bound(state.span.end));
            if (last != ended.rend() && last->second != id && state.span.end - last->first <= slowestWakeUp &&
                explainsDelay(last->first, state.span))
                wakeUps.push_back({last->second, last->first, id, state.span});
        }
    }
    return wakeUps;
}

} // namespace queuescope
