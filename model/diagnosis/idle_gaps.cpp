#include "model/diagnosis/idle_gaps.h"

namespace queuescope {

namespace {

class GapFinder {
public:
    explicit GapFinder(const DiagnosisContext& context) : m_context(context), m_trace(context.trace) {}

    void addGaps(DeviceId device, std::vector<const Command*> commands, const TimeRange& whole)
    {
        std::stable_sort(commands.begin(), commands.end(),
                         [](const Command* one, const Command* other) { return one->span.start < other->span.start; });
        const Command* last = nullptr;
        for (const Command* next : commands) {
            m_trace.query.job.throwIfCancelled();
            addGap(device, {last ? last->span.end : whole.start, next->span.start}, last, next);
            if (!last || next->span.end > last->span.end)
                last = next;
        }
        addGap(device, {last->span.end, whole.end}, last, nullptr);
    }

    std::vector<IdleGap> gaps;

private:
    void addGap(DeviceId device, const TimeRange& whole, const Command* last, const Command* next)
    {
        const Command& beside = next ? *next : *last;
        const Filter& filter = m_trace.query.filter;
        if (!filter.admitsQueue(m_trace.catalogue, beside.queue) || !filter.tasks.admits(beside.task) ||
            !filter.threads.admits(beside.thread))
            return;
        m_trace.pauses.forEachCollected(whole.clippedTo(m_trace.range), [&](const TimeRange& span) {
            CauseTally tally(m_context, span);
            if (m_trace.pauses.collectedTime(whole) != whole.length())
                tally.add({.reason = label("A command that was enqueued in a pause may have run")}, span);
            else if (hasUntimed(device, {last ? last->call.start : 0, next ? next->call.start : whole.end}))
                tally.add({.reason = label("A command without times may have run")}, span);
            else if (next)
                explainStart(tally, *next);
            else
                tally.addHost(last->thread, span);
            gaps.push_back({span, device, next ? CommandRef::of(*next) : CommandRef(), tally.leading(), tally.others(),
                            next ? preemptedTimeOf(next->thread, {span.start, next->call.end}, span) : 0});
        });
    }

    [[nodiscard]] Nanoseconds preemptedTimeOf(ThreadId thread, const TimeRange& untilEnqueue,
                                              const TimeRange& gap) const
    {
        const TimeRange span = untilEnqueue.clippedTo(gap);
        Nanoseconds time = 0;
        for (const Bar& bar : eventsIn(m_trace.of(thread).states, {span.start, std::max(span.start, span.end)})) {
            if (static_cast<wire::ThreadState>(bar.key) == wire::ThreadState::Preempted && span.length() > 0)
                time += bar.span.clippedTo(span).length();
        }
        return time;
    }

    [[nodiscard]] bool hasUntimed(DeviceId device, const TimeRange& span) const
    {
        const auto times = m_trace.untimedEnqueues.find(device);
        if (times == m_trace.untimedEnqueues.end())
            return false;
        const auto first = std::lower_bound(times->second.begin(), times->second.end(), span.start);
        return first != times->second.end() && *first < span.end;
    }

    /// Divides the time before the command's start into phases: the host had not enqueued it yet, then a blocker or a
    /// missing flush delayed it, and then it was being launched.
    void explainStart(CauseTally& tally, const Command& command)
    {
        const Nanoseconds start = command.span.start;
        const Nanoseconds enqueued = std::min(start, command.isBlocking ? command.call.start : command.call.end);
        tally.addHost(command.thread, {0, enqueued});

        const Blocker& blocker = m_context.dependencies.blockers[m_trace.indexOf(command)];
        const Nanoseconds ready = std::clamp(blocker.until, enqueued, start);
        if (blocker.by)
            tally.add({.cause = Cause::Dependency, .blocker = CommandRef::of(*blocker.by), .edge = blocker.edge},
                      {enqueued, ready});
        else if (blocker.userEvent)
            tally.add({.cause = Cause::UserEvent,
                       .thread = m_trace.catalogue.userEvents[blocker.userEvent].setBy,
                       .userEvent = blocker.userEvent},
                      {enqueued, ready});

        Nanoseconds sent = ready;
        const bool compiles = m_context.attribution.compilers().within({ready, start}).length() > 0;
        if (const std::optional<Flush> flush = m_context.attribution.lateFlushOf(command, {ready, start});
            flush && !compiles) {
            sent = flush->time;
            tally.add({.cause = Cause::NotFlushed, .function = flush->function, .blocker = CommandRef::of(command)},
                      {ready, sent});
        }
        m_context.attribution.chargeDelay(command, {sent, start}, tally.sink());
    }

    const DiagnosisContext& m_context;
    const Trace& m_trace;
};

} // namespace

std::vector<IdleGap> idleGapsOf(const DiagnosisContext& context)
{
    const Trace& trace = context.trace;
    std::map<DeviceId, std::vector<const Command*>> devices;
    std::optional<TimeRange> whole;
    for (const Command& command : trace.commands) {
        if (trace.isWork(command)) {
            devices[trace.deviceOf(command)].push_back(&command);
            whole = whole.value_or(command.span).united(command.span);
        }
    }
    GapFinder finder(context);
    for (auto& entry : devices)
        finder.addGaps(entry.first, std::move(entry.second), *whole);
    return std::move(finder.gaps);
}

} // namespace queuescope
