#include "model/diagnosis/machine_activity.h"

#include <QRegularExpression>

namespace queuescope {

namespace {

template <typename Entry>
void removeOverlaps(std::vector<Entry>& entries)
{
    std::ranges::stable_sort(entries, {}, [](const Entry& entry) { return entry.span.start; });
    Nanoseconds reached = TimeRange::all().start;
    for (Entry& entry : entries) {
        entry.span.start = std::max(entry.span.start, reached);
        reached = std::max(reached, entry.span.end);
    }
    std::erase_if(entries, [](const Entry& entry) { return entry.span.length() <= 0; });
}

Nanoseconds coveredTime(const std::vector<MachineActivity::RunningThread>& entries, const TimeRange& span)
{
    Nanoseconds time = 0;
    for (const MachineActivity::RunningThread& entry : eventsIn(entries, span))
        time += entry.span.clippedTo(span).length();
    return time;
}

/// Returns true if an OpenCL runtime has called the program's own host code.
bool isInCallback(const Catalogue& catalogue, const CallSites& sites, StackId stack)
{
    static const QRegularExpression runtime("^lib(pocl|intelocl|igdrcl|amdocl|nvidia-opencl|MesaOpenCL|RusticlOpenCL)");
    bool isInOwnCode = false;
    for (const Frame* frame : sites.framesOf(stack)) {
        if (catalogue.symbols[frame->symbol].isKernel)
            return false;
        if (isInOwnCode && sites.moduleOf(*frame).contains(runtime))
            return true;
        isInOwnCode |= sites.isOwn(*frame);
    }
    return false;
}

/// Returns the spans in which the thread ran the program's callbacks. Each sample stands for the time before it.
std::vector<TimeRange> callbackSpansOf(const Trace& trace, const CallSites& sites, const ThreadTrace& thread)
{
    std::vector<TimeRange> spans;
    std::map<StackId, bool> known;
    std::optional<Nanoseconds> previous;
    for (const Sample& sample : thread.samples) {
        const auto [entry, isNew] = known.try_emplace(sample.stack);
        if (isNew)
            entry->second = !sample.task && isInCallback(trace.catalogue, sites, sample.stack);
        const Nanoseconds end = sample.span.start + 1;
        const TimeRange stoodFor{previous.value_or(end - sample.cpuTime), end};
        previous = entry->second ? std::optional(end) : std::nullopt;
        for (const Bar& bar : entry->second ? eventsIn(thread.states, stoodFor) : std::span<const Bar>()) {
            if (static_cast<wire::ThreadState>(bar.key) == wire::ThreadState::Running)
                spans.push_back(bar.span.clippedTo(stoodFor));
        }
    }
    return spans;
}

} // namespace

bool isWorker(const Catalogue& catalogue, const CallSites& sites, const ThreadTrace& thread)
{
    if (std::ranges::any_of(thread.calls, [](const Call& call) { return static_cast<bool>(call.enqueued); }))
        return false;
    const auto isOfRuntime = [&](const Frame& frame) {
        return catalogue.symbols[frame.symbol].isKernel || sites.moduleOf(frame).startsWith("libpocl-devices");
    };
    std::set<StackId> seen;
    for (const Sample& sample : thread.samples) {
        if (sample.task)
            return true;
        const bool isNewStack = seen.insert(sample.stack).second;
        if (isNewStack && sites.findFrame(sample.stack, isOfRuntime))
            return true;
    }
    return false;
}

MachineActivity::MachineActivity(const Trace& trace, const CallSites& sites)
{
    for (const Command& command : trace.commands) {
        if (trace.isWork(command))
            m_commands[trace.catalogue.queues[command.queue].process].push_back({command.span, &command});
    }
    for (auto& entry : m_commands)
        removeOverlaps(entry.second);
    for (const auto& [id, thread] : trace.threads) {
        const bool isOfHost = !isWorker(trace.catalogue, sites, thread);
        for (const Bar& bar : thread.states) {
            m_lifetime = m_lifetime.value_or(bar.span).united(bar.span);
            const auto state = static_cast<wire::ThreadState>(bar.key);
            if (state == wire::ThreadState::Preempted)
                m_preempted.push_back({bar.span, id});
            if (state == wire::ThreadState::Running)
                m_running.push_back({bar.span, id});
            if (state == wire::ThreadState::Running && isOfHost)
                m_hostThreads.push_back({bar.span, id});
        }
        for (const TimeRange& span : callbackSpansOf(trace, sites, thread)) {
            m_callbacks.push_back({span, id});
            m_hostThreads.push_back({span, id});
        }
    }
    for (std::vector<RunningThread>* entries : {&m_hostThreads, &m_callbacks, &m_running, &m_preempted})
        removeOverlaps(*entries);
}

std::span<const MachineActivity::RunningCommand> MachineActivity::commandsIn(ProcessId process,
                                                                             const TimeRange& span) const
{
    const auto found = m_commands.find(process);
    return found == m_commands.end() ? std::span<const RunningCommand>() : eventsIn(found->second, span);
}

std::span<const MachineActivity::RunningThread> MachineActivity::hostThreadsIn(const TimeRange& span) const
{
    return eventsIn(m_hostThreads, span);
}

std::span<const MachineActivity::RunningThread> MachineActivity::callbacksIn(const TimeRange& span) const
{
    return eventsIn(m_callbacks, span);
}

Nanoseconds MachineActivity::hostRunningTimeIn(const TimeRange& span) const
{
    return coveredTime(m_hostThreads, span);
}

Nanoseconds MachineActivity::runningTimeIn(const TimeRange& span) const
{
    return coveredTime(m_running, span);
}

Nanoseconds MachineActivity::preemptedTimeIn(const TimeRange& span) const
{
    return coveredTime(m_preempted, span);
}

} // namespace queuescope
