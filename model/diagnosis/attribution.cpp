#include "model/diagnosis/attribution.h"

namespace queuescope {

namespace {

constexpr Label rebuildingForLines = label("rebuilding kernels with line information");
/// A call this short cannot hide a wait, so it is not looked into.
constexpr Nanoseconds longestPlainCall = 20'000;
/// A transfer this large takes longer to copy than to launch.
constexpr std::int64_t leastStagedBytes = 256 << 10;

void charge(const ChargeSink& sink, Charge where, Category category, const TimeRange& part, Label reason = {})
{
    where.category = category;
    where.reason = reason;
    if (part.length() > 0)
        sink(where, part);
}

wire::ThreadState stateOf(const Bar& bar)
{
    return static_cast<wire::ThreadState>(bar.key);
}

/// Returns the longest that a runtime may plausibly spend copying the command's data to or from its staging memory. It
/// allows for a gigabyte a second.
Nanoseconds stagingTimeOf(const Trace& trace, const Command* command)
{
    if (!command || command->bytes.value_or(0) < leastStagedBytes)
        return 0;
    const Activity activity = trace.activityOf(*command);
    return activity == Activity::Upload || activity == Activity::Download ? *command->bytes : 0;
}

/// Returns the thread that the others wait for in a time when all are blocked. It is null if that time is brief.
ThreadId lastToBlockBefore(const Trace& trace, const TimeRange& idle)
{
    if (idle.length() <= longestLatency)
        return {};
    const Nanoseconds middle = idle.start + idle.length() / 2;
    std::pair<Nanoseconds, ThreadId> last;
    for (const auto& [id, thread] : trace.threads) {
        for (const Bar& bar : eventsIn(thread.states, {middle, middle + 1}))
            last = std::max(last, {bar.span.start, id});
    }
    return last.second;
}

} // namespace

Attribution::Attribution(const Trace& trace, const Dependencies& dependencies, const CallSites& sites)
    : m_trace(trace), m_dependencies(dependencies), m_sites(sites), m_compilers(trace, sites), m_activity(trace, sites),
      m_hasSamples(trace.query.result->eventCount(TrackKind::Samples) > 0)
{
    findFirstUses();
    findFlushes();
}

void Attribution::findFirstUses()
{
    std::set<std::pair<TaskId, QueueId>> tasks;
    std::set<std::pair<BufferId, DeviceId>> buffers;
    for (const Command& command : m_trace.commands) {
        bool isFirst = tasks.emplace(command.task, command.queue).second;
        for (const BufferId buffer : command.buffers)
            isFirst |= !m_trace.isInitialCopy(command) && buffers.emplace(buffer, m_trace.deviceOf(command)).second;
        if (isFirst)
            m_firstUses.insert(&command);
    }
}

void Attribution::findFlushes()
{
    for (const auto& entry : m_trace.threads) {
        for (const Call& call : entry.second.calls) {
            if (m_trace.roleOf(call) == FunctionRole::Flush)
                m_flushes[call.queue].emplace(call.span.start, call.function);
        }
    }
    for (const HostWait& wait : m_dependencies.waits) {
        for (const Command* command : wait.awaited)
            m_flushes[command->queue].emplace(wait.call->span.start, wait.call->function);
    }
}

std::optional<Flush> Attribution::lateFlushOf(const Command& command, const TimeRange& delay) const
{
    const auto flushes = m_flushes.find(command.queue);
    if (flushes == m_flushes.end())
        return std::nullopt;
    const auto flush = flushes->second.lower_bound(command.call.start);
    if (flush == flushes->second.end() || !explainsDelay(flush->first, delay))
        return std::nullopt;
    return Flush{flush->first, flush->second};
}

StackId Attribution::blockedStackIn(ThreadId thread, const TimeRange& span) const
{
    const ThreadTrace& own = m_trace.of(thread);
    const std::span<const Bar> states = eventsIn(own.states, span);
    const std::span<const Sample> stacks = eventsIn(own.blockedStacks, states.empty() ? span : states.front().span);
    return stacks.empty() ? StackId() : stacks.front().stack;
}

bool Attribution::endsWithACommand(ThreadId thread, const TimeRange& span) const
{
    const TimeRange lastQuarter{span.end - span.length() / 4, span.end};
    return std::ranges::any_of(m_activity.commandsIn(processOf(thread), lastQuarter),
                               [&](const auto& running) { return explainsDelay(running.span.end, span); });
}

Category Attribution::categoryOf(const Call& call) const
{
    using enum FunctionRole;
    const ApiFunction& function = m_trace.functionOf(call);
    switch (function.role) {
    case Build: return Category::Compiling;
    case FindPlatform:
    case FindDevice:
    case Create:
    case Allocate: return Category::RuntimeSetUp;
    case Query:
    case Retain:
    case Release:
    case Other: {
        // Quick calls between launches look after their events.
        const bool isAmongLaunches = !m_trace.commands.empty() && call.span.start > m_trace.commands.front().call.start;
        const bool isOfLaunch = isAmongLaunches && function.object == wire::ObjectKind::None &&
                                call.span.length() < shortestSignificantDelay;
        return isOfLaunch ? Category::LaunchOverhead : Category::RuntimeSetUp;
    }
    default: return Category::LaunchOverhead;
    }
}

void Attribution::chargeHost(ThreadId thread, const TimeRange& span, const ChargeSink& sink) const
{
    const std::vector<Call>& all = m_trace.of(thread).calls;
    const std::span<const Call> calls = eventsIn(all, span);
    std::size_t next =
        calls.empty()
            ? std::ranges::partition_point(all, [&](const Call& call) { return call.span.end <= span.start; }) -
                  all.begin()
            : calls.data() - all.data();
    const auto isPoll = [&](const Call& call) { return m_trace.roleOf(call) == FunctionRole::Poll; };
    divide(
        calls, span,
        [&](const Call& call, const TimeRange& part) {
            next = &call - all.data() + 1;
            chargeCall(thread, call, part, sink);
        },
        [&](const TimeRange& part) {
            const bool isBetweenTwo = next > 0 && next < all.size();
            const TimeRange gap = isBetweenTwo ? TimeRange{all[next - 1].span.end, all[next].span.start} : part;
            chargeBetweenCalls(thread, gap, isBetweenTwo && isPoll(all[next - 1]) && isPoll(all[next]), part, sink);
        });
}

void Attribution::chargeCall(ThreadId thread, const Call& call, const TimeRange& part, const ChargeSink& sink) const
{
    const Command* enqueued = call.enqueued ? m_trace.find(call.enqueued) : nullptr;
    const Charge where{.thread = thread, .call = &call, .command = enqueued};
    const FunctionRole role = m_trace.roleOf(call);
    Category category = categoryOf(call);
    if (role == FunctionRole::Build) {
        const Nanoseconds linesStart = std::clamp(call.span.end - m_compilers.linesTimeOf(call), part.start, part.end);
        charge(sink, where, category, {part.start, linesStart});
        charge(sink, where, Category::Profiler, {linesStart, part.end}, rebuildingForLines);
        return;
    }
    if (role == FunctionRole::Poll || (m_trace.waitsIn(call) && call.span.length() > longestPlainCall)) {
        chargeCommands(where, part, sink, [&](const TimeRange& rest) { charge(sink, where, category, rest); });
        return;
    }
    if (call.span.length() <= longestPlainCall) {
        charge(sink, where, category, part);
        return;
    }
    if (call.span.length() <= stagingTimeOf(m_trace, enqueued))
        category = Category::Transfers;
    else if (call.span.length() > longestLatency && m_firstUses.contains(enqueued))
        category = Category::RuntimeSetUp;
    const PartCharger chargeRuntimesWork = [&](const TimeRange& own) {
        divide(
            eventsIn(m_trace.of(thread).states, own), own,
            [&](const Bar& bar, const TimeRange& inside) {
                if (stateOf(bar) == wire::ThreadState::Preempted)
                    chargePreempted(where, inside, sink);
                else
                    charge(sink, where, category, inside);
            },
            [&](const TimeRange& rest) { charge(sink, where, category, rest); });
    };
    const PartCharger chargeOwnWork = [&](const TimeRange& own) {
        divide(
            m_activity.callbacksIn(own), own,
            [&](const MachineActivity::RunningThread& callback, const TimeRange& inside) {
                if (callback.thread == thread)
                    charge(sink, {.thread = thread}, Category::HostComputing, inside);
                else
                    chargeRuntimesWork(inside);
            },
            chargeRuntimesWork);
    };
    // Loading a driver runs its compiler's constructors, which compile nothing.
    const bool loadsDriver = role == FunctionRole::FindPlatform || role == FunctionRole::FindDevice;
    const bool mayCompile = !loadsDriver && role != FunctionRole::Release && call.span.length() > longestLatency;
    // Some runtimes run commands inside an enqueue or a flush, and others wait there for room in the queue.
    const bool hidesWait = role != FunctionRole::Allocate && endsWithACommand(thread, call.span);
    chargeCompiling(where, mayCompile ? m_compilers.within(call.span) : TimeRange(), part, sink,
                    [&](const TimeRange& rest) {
                        if (hidesWait)
                            chargeCommands(where, rest, sink, chargeOwnWork);
                        else
                            chargeOwnWork(rest);
                    });
}

void Attribution::chargeBetweenCalls(ThreadId thread, const TimeRange& gap, bool isPolling, const TimeRange& part,
                                     const ChargeSink& sink) const
{
    const Charge where{.thread = thread};
    const PartCharger chargeStates = [&](const TimeRange& own) {
        divide(
            eventsIn(m_trace.of(thread).states, own), own,
            [&](const Bar& bar, const TimeRange& inside) {
                const PartCharger blocked = [&](const TimeRange& rest) { chargeBlocked(thread, bar.span, rest, sink); };
                if (stateOf(bar) == wire::ThreadState::Running)
                    charge(sink, where, Category::HostComputing, inside);
                else if (stateOf(bar) == wire::ThreadState::Preempted)
                    chargePreempted(where, inside, sink);
                else if (endsWithACommand(thread, gap)) // It waited for a callback, or watched mapped memory.
                    chargeCommands(where, inside, sink, blocked);
                else
                    blocked(inside);
            },
            [&](const TimeRange& rest) { chargeAbsence(thread, rest, sink); });
    };
    if (isPolling)
        chargeCommands(where, part, sink, chargeStates);
    else
        chargeStates(part);
}

void Attribution::chargeBlocked(ThreadId thread, const TimeRange& stretch, const TimeRange& part,
                                const ChargeSink& sink) const
{
    const PartCharger blocked = [&](const TimeRange& rest) {
        charge(sink, {.thread = thread}, Category::HostBlocked, rest);
    };
    const auto isSleep = [&](const Frame& frame) {
        return m_trace.catalogue.symbols[frame.symbol].name.contains(QLatin1StringView("sleep"));
    };
    // A thread that is blocked while others work is waiting for them, unless it only sleeps.
    const StackId stack = blockedStackIn(thread, stretch);
    const bool waitsForOthers = stretch.length() >= shortestSignificantDelay &&
                                2 * m_activity.hostRunningTimeIn(stretch) >= stretch.length() &&
                                !m_sites.findFrame(stack, isSleep);
    const ChargeSink awaited = [&](Charge work, const TimeRange& inside) {
        work.waiter = stack;
        sink(work, inside);
    };
    if (waitsForOthers)
        chargeOtherThreads(part, awaited, blocked);
    else
        blocked(part);
}

void Attribution::chargePreempted(const Charge& where, const TimeRange& part, const ChargeSink& sink) const
{
    const PartCharger preempted = [&](const TimeRange& rest) { charge(sink, where, Category::HostPreempted, rest); };
    // The kernels of a CPU device take the cores from the thread that launches them.
    chargeCommands(
        where, part,
        [&](const Charge& running, const TimeRange& inside) {
            if (m_trace.catalogue.devices[m_trace.deviceOf(*running.command)].kind == wire::DeviceKind::Cpu)
                sink(running, inside);
            else
                preempted(inside);
        },
        preempted);
}

void Attribution::chargeAbsence(ThreadId thread, const TimeRange& part, const ChargeSink& sink) const
{
    const Charge where{.thread = thread};
    const std::optional<TimeRange>& lifetime = m_activity.lifetime();
    if (!lifetime) {
        charge(sink, where, Category::Unknown, part,
               label("the host's own code, whose thread states were not collected; gpu-hotspots has them"));
        return;
    }
    constexpr Label atTheEdges = label("starting the program, and noticing its end");
    const TimeRange alive = lifetime->clippedTo(part);
    charge(sink, where, Category::Profiler, {part.start, alive.start}, atTheEdges);
    chargeOtherThreads(alive, sink, [&](const TimeRange& idle) {
        const bool lacksCore = 2 * m_activity.preemptedTimeIn(idle) > idle.length();
        if (lacksCore)
            charge(sink, {}, Category::HostPreempted, idle);
        else
            charge(sink, {.thread = lastToBlockBefore(m_trace, idle)}, Category::HostBlocked, idle);
    });
    // The agent looks this often. Any more goes into freeing the process, which takes a GPU's driver 0.1 s.
    constexpr Nanoseconds slowestNotice = 10'000'000;
    const Nanoseconds gone = std::clamp(m_trace.catalogue.span().end - slowestNotice, alive.end, part.end);
    charge(sink, where, Category::RuntimeSetUp, {alive.end, gone}, label("the system's freeing of the ended process"));
    charge(sink, where, Category::Profiler, {gone, part.end}, atTheEdges);
}

void Attribution::chargeOtherThreads(const TimeRange& part, const ChargeSink& sink, const PartCharger& chargeRest) const
{
    divide(
        m_activity.hostThreadsIn(part), part,
        [&](const MachineActivity::RunningThread& running, const TimeRange& inside) {
            chargeHost(running.thread, inside, sink); // That thread ran throughout, so this goes no deeper.
        },
        chargeRest);
}

void Attribution::chargeCommands(const Charge& where, const TimeRange& part, const ChargeSink& sink,
                                 const PartCharger& chargeRest) const
{
    divide(
        m_activity.commandsIn(processOf(where.thread), part), part,
        [&](const MachineActivity::RunningCommand& running, const TimeRange& inside) {
            chargeRun(*running.command, inside, [&](Charge run, const TimeRange& piece) {
                run.thread = where.thread;
                run.call = where.call;
                sink(run, piece);
            });
        },
        chargeRest);
}

void Attribution::chargeCompiling(Charge where, const TimeRange& compiling, const TimeRange& span,
                                  const ChargeSink& sink, const PartCharger& chargeRest) const
{
    const TimeRange inside = compiling.length() > 0 ? compiling.clippedTo(span) : TimeRange{span.end, span.end};
    if (inside.start > span.start)
        chargeRest({span.start, inside.start});
    if (where.command && m_compilers.missedCacheForLines(m_trace.catalogue.tasks[where.command->task].program))
        charge(sink, where, Category::Profiler, inside, rebuildingForLines);
    else
        charge(sink, where, Category::Compiling, inside);
    if (span.end > inside.end)
        chargeRest({inside.end, span.end});
}

void Attribution::chargeRun(const Command& command, const TimeRange& span, const ChargeSink& sink) const
{
    const Charge where{.thread = command.thread, .command = &command};
    if (!m_trace.isKernel(command)) {
        charge(sink, where, m_trace.isWork(command) ? Category::Transfers : Category::LaunchOverhead, span);
        return;
    }
    // PoCL may say that a kernel has started, and only then compile it.
    const bool mayCompile = command.span.length() > longestLatency && m_firstUses.contains(&command) &&
                            m_trace.catalogue.devices[m_trace.deviceOf(command)].kind == wire::DeviceKind::Cpu;
    chargeCompiling(where, mayCompile ? m_compilers.inBackgroundWithin(command.span) : TimeRange(), span, sink,
                    [&](const TimeRange& rest) { charge(sink, where, Category::Kernels, rest); });
}

void Attribution::chargeDelay(const Command& command, const TimeRange& span, const ChargeSink& sink) const
{
    const Charge where{.thread = command.thread, .command = &command};
    const TimeRange whole{span.start, std::max(span.end, command.span.start)};
    const TimeRange compiling = whole.length() > longestLatency ? m_compilers.within(whole) : TimeRange();
    const std::optional<Flush> flush = compiling.length() > 0 ? std::nullopt : lateFlushOf(command, whole);
    const Nanoseconds sent = flush ? std::clamp(flush->time, span.start, span.end) : span.start;
    if (flush)
        chargeHost(command.thread, {span.start, sent}, sink);
    chargeCompiling(where, compiling, {sent, span.end}, sink,
                    [&](const TimeRange& rest) { chargeRuntime(where, m_firstUses.contains(&command), rest, sink); });
}

void Attribution::chargeReturn(const HostWait& wait, const TimeRange& span, const ChargeSink& sink) const
{
    const Charge where{.thread = wait.thread, .call = wait.call, .command = wait.last};
    if (span.length() <= longestLatency) {
        chargeRuntime(where, false, span, sink);
        return;
    }
    const bool awaitsUntimed = std::ranges::any_of(wait.awaited, [&](const Command* command) {
        return !command->isTimed() && m_trace.activityOf(*command) != Activity::Synchronization;
    });
    chargeCompiling(where, m_compilers.within(span), span, sink, [&](const TimeRange& notCompiling) {
        chargeCommands(where, notCompiling, sink, [&](const TimeRange& rest) {
            if (awaitsUntimed)
                charge(sink, where, Category::Unknown, rest, label("waits for commands that have no times"));
            else
                chargeRuntime(where, false, rest, sink);
        });
    });
}

void Attribution::chargeRuntime(Charge where, bool isFirstUse, const TimeRange& span, const ChargeSink& sink) const
{
    const Nanoseconds staged = std::min(span.end, span.start + stagingTimeOf(m_trace, where.command));
    charge(sink, where, Category::Transfers, {span.start, staged});
    const TimeRange held{staged, span.end};
    divide(
        m_activity.callbacksIn(held.length() > longestLatency ? held : TimeRange()), held,
        [&](const MachineActivity::RunningThread& callback, const TimeRange& inside) {
            charge(sink, {.thread = callback.thread}, Category::HostComputing, inside);
        },
        [&](const TimeRange& rest) { chargeRuntimeItself(where, isFirstUse, rest, sink); });
}

void Attribution::chargeRuntimeItself(const Charge& where, bool isFirstUse, const TimeRange& rest,
                                      const ChargeSink& sink) const
{
    if (rest.length() <= longestLatency) {
        charge(sink, where, Category::LaunchOverhead, rest);
    } else if (isFirstUse && !m_hasSamples && m_trace.isKernel(*where.command)) {
        charge(sink, where, Category::Unknown, rest,
               label("first launches, which may have compiled; the CPU samples of gpu-hotspots would show that"));
    } else if (2 * m_activity.preemptedTimeIn(rest) > rest.length()) {
        chargePreempted(where, rest, sink);
    } else if (isFirstUse) { // Runtimes load kernels and allocate buffers only when they are first used.
        charge(sink, where, Category::RuntimeSetUp, rest);
    } else if (2 * m_activity.runningTimeIn(rest) > rest.length()) {
        charge(sink, where, Category::LaunchOverhead, rest);
    } else {
        charge(sink, where, Category::Unknown, rest,
               label("delays in which the runtime was idle, as when another program has the device"));
    }
}

} // namespace queuescope
