// Declares the advice rules, each of which looks for one anti-pattern, with their input and their output.
#pragma once

#include "model/diagnosis/idle_gaps.h"
#include "model/diagnosis/places.h"
#include "model/diagnosis/time_budget.h"
#include "model/diagnosis/what_if.h"
#include "model/table/names.h"
#include "model/table/table.h"

namespace queuescope::advice {

struct Site {
    QString text;
    Link link;
};

struct Advice {
    Label rule;
    std::optional<Nanoseconds> saving; ///< The saving is unset if there is no estimate.
    Site site;
    QString evidence;
    QString change;
    Link link; ///< The link leads to the evidence.
    /// This is the part of the time budget that the advice is about. A fault that need not cost time has none.
    std::optional<Category> category;
    /// Advice without a saving is ranked by this, which is the time that it is about.
    Nanoseconds stake = 0;
    TaskId kernel; ///< It is set if the advice is to change that kernel's code.
};

using Commands = std::vector<const Command*>;

struct Findings {
    const Schedule& schedule;
    const TimeBudget& budget;
    const DiagnosisContext& context = schedule.context;
    const Trace& trace = context.trace;
    const Catalogue& catalogue = trace.catalogue;
    std::vector<IdleGap> gaps = idleGapsOf(context);
    std::vector<Advice> advice;

    /// Returns the least saving that is worth advice.
    [[nodiscard]] Nanoseconds leastSaving() const;
    /// Returns what the run would save if the charges that `matches` accepts took `factor` times as long.
    [[nodiscard]] Nanoseconds savingIfScaled(double factor, std::function<bool(const Charge&)> matches) const
    {
        return savingOf(schedule, scaling(factor, std::move(matches)));
    }
    /// Does the same for the charges of these commands that have the category, or for all of them if there is none.
    [[nodiscard]] Nanoseconds savingIfScaled(double factor, const Commands& commands,
                                             std::optional<Category> category) const;
    /// Returns what the scenario would save in a run without compiling and without the profiler. A host that waits less
    /// could hide its work behind those, but a later run has neither.
    [[nodiscard]] Nanoseconds savingOnceWarm(const Scenario& scenario) const;
    [[nodiscard]] bool isOnCpu(const Command& command) const
    {
        return catalogue.devices[trace.deviceOf(command)].kind == wire::DeviceKind::Cpu;
    }

    /// Groups the chosen commands, in order, by the key that `keyOf` returns. A command without a key is skipped.
    template <typename Key>
    [[nodiscard]] std::map<Key, Commands> commandsBy(auto keyOf) const
    {
        std::map<Key, Commands> groups;
        for (const Command* command : trace.chosen) {
            if (const std::optional<Key> key = keyOf(*command))
                groups[*key].push_back(command);
        }
        return groups;
    }

    [[nodiscard]] std::map<DeviceId, Commands> kernelsByDevice() const;
    /// Visits the calls that pass the filter, thread by thread.
    void forEachCall(const std::function<void(ThreadId, const Call&)>& visit) const;

    /// Returns the spans in which at least one of the commands ran.
    [[nodiscard]] std::vector<TimeRange> busySpans(const Commands& commands) const;
    [[nodiscard]] QString taskName(const Command& command) const { return shortened(nameOf(catalogue, command.task)); }

    /// Returns the source line that made the call, if a stack has it, or else the call's function, thread and time.
    [[nodiscard]] Site locate(ThreadId thread, FunctionId function, const TimeRange& call, StackId stack = {}) const;
    [[nodiscard]] Site locate(ThreadId thread, const Call& call) const
    {
        return locate(thread, call.function, call.span, call.stack);
    }
    [[nodiscard]] Site locate(const Place& place) const;
    [[nodiscard]] Site locate(const Command& command) const
    {
        return locate(command.thread, command.function, command.call, command.stack);
    }
};

inline QString timeText(Nanoseconds time)
{
    return readable(asDuration(time));
}
inline QString countText(std::size_t count)
{
    return readable(asCount(static_cast<std::int64_t>(count)));
}
inline Link linkTo(const Command& command)
{
    return {.filter = {.time = command.span}, .command = command.id};
}
[[nodiscard]] Nanoseconds durationOf(const Commands& commands);

void blockingTransfers(Findings& found);
void buffersInALoop(Findings& found);
void busyPolling(Findings& found);
void cpuDeviceBesideGpu(Findings& found);
void failedCalls(Findings& found);
void finishAfterLaunch(Findings& found);
void fusibleKernels(Findings& found);
void hostWork(Findings& found);
void leakedObjects(Findings& found);
void longCompiling(Findings& found);
void pageableTransfers(Findings& found);
void rebuiltPrograms(Findings& found);
void repeatedUploads(Findings& found);
void serialisedDevices(Findings& found);
void shortKernels(Findings& found);
void slowKernels(Findings& found);
void smallReadBacks(Findings& found);
void starvedFeeder(Findings& found);
void underfilledDevice(Findings& found);
void unevenSplit(Findings& found);
void unhiddenTransfers(Findings& found);

/// Adds the next thing to look at for each large part of the budget that the advice so far leaves alone.
void addNextSteps(Findings& found, const TimeBudget& budget);

} // namespace queuescope::advice
