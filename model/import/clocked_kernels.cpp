#include "model/import/clocked_kernels.h"

#include "model/import/replay_times.h"
#include "model/store/catalogue/build_key.h"
#include "model/table/names.h"

#include <cmath>

namespace queuescope {

namespace {

/// Holds how often each task was launched on each device.
using LaunchNumbers = std::map<std::pair<TaskId, DeviceId>, std::int64_t>;

LaunchNumbers launchesOf(SharedReplay& run, const LaunchChoice& isChosen)
{
    const Catalogue& catalogue = run.writer.catalogue();
    LaunchNumbers launches;
    run.commands.all().forEach({}, [&](const ReplayedCommand& command) {
        if (!catalogue.tasks[command.task].globalSize.isEmpty() && isChosen(command.task, command.queue))
            ++launches[{command.task, catalogue.queues[command.queue].device}];
    });
    return launches;
}

LaunchChoice launchesOfProcess(SharedReplay& run, std::int32_t pid)
{
    return [pid, &own = run.writer.catalogue()](TaskId, QueueId queue) {
        return own.processes[own.queues[queue].process].pid == pid;
    };
}

QString whyUninstrumented(SharedReplay& run, const LaunchNumbers& launches)
{
    for (const auto& entry : launches) {
        if (const auto reason = run.commands.whyUncounted().find(entry.first.first);
            reason != run.commands.whyUncounted().end())
            return reason->second;
    }
    return wire::countsNeverCame;
}

/// Clocks cannot tell a first block that waits for memory from one in which new warps starve.
void warnOfSlowStart(double firstBlockShare, const AnalysedKernel& kernel, Catalogue& catalogue)
{
    if (!ranOnGpu(kernel, catalogue) || firstBlockShare < 0.2 || firstBlockShare > 0.9)
        return;
    catalogue.addFact(Fact::Warning,
                      Text::tr("By clocks, the first lines of %1 have %2 of its time. If they do little, new "
                               "work-groups were waiting there for older ones, and its early lines are overstated.")
                          .arg(shortened(nameOf(catalogue, kernel.task)),
                               readable(asShare(std::llround(1000 * firstBlockShare), 1000))));
}

void addTicks(const InstrumentedLines& lines, Id<AnalysedKernel> kernel, Catalogue& catalogue)
{
    warnOfSlowStart(lines.firstBlockShare, catalogue.analysedKernels[kernel], catalogue);
    catalogue.analysedKernels[kernel].method = wire::LineMethod::Clocks;
    for (const auto& [line, ticks] : lines.values) {
        if (ticks > 0)
            catalogue.lineSamples.add({kernel, std::get<0>(line), std::get<1>(line), wire::StallReason::Other,
                                       static_cast<std::int64_t>(std::min<std::uint64_t>(ticks, INT64_MAX))});
    }
}

InstrumentedLines linesIn(SharedReplay& timed, const LaunchNumbers& launches)
{
    const auto isAmongThem = [&](TaskId task, QueueId queue) {
        return launches.contains({task, timed.writer.catalogue().queues[queue].device});
    };
    return timed.counts.linesOf(isAmongThem, timed.stacks.sourceFiles());
}

/// Takes the launches of one build on one kind of device.
void addClockedBuild(const LaunchNumbers& launches, SharedReplay& timed)
{
    Catalogue& catalogue = timed.writer.catalogue();
    const InstrumentedLines lines = linesIn(timed, launches);
    AnalysedKernel kernel{.task = launches.begin()->first.first, .device = launches.begin()->first.second};
    for (const auto& entry : launches)
        kernel.launches += entry.second;
    if (lines.hasTicks())
        return addTicks(lines, catalogue.analysedKernels.add(kernel), catalogue);
    kernel.problem = whyUninstrumented(timed, launches);
    if (kernel.problem != wire::notOfInterest)
        catalogue.analysedKernels.add(kernel);
    for (const auto& entry : launches) {
        const InstrumentedLines counts = linesIn(timed, {entry});
        const std::int64_t uncounted = entry.second - counts.launches;
        if (counts.launches > 0) {
            counts.addCounts({entry.first.first, entry.first.second, counts.launches, uncounted,
                              uncounted > 0 ? wire::countsNeverCame : ""},
                             catalogue);
        }
    }
}

/// A block's time is shared among its lines by a guess, which does not know the branches that were taken.
void removeLinesThatNeverRan(InstrumentedLines& clocked, const InstrumentedLines& counted)
{
    for (const auto& [key, count] : counted.values) {
        const auto& [file, line, kind] = key;
        if (kind == wire::CountKind::Executions && count == 0)
            clocked.values.erase({file, line, wire::CountKind::ClockTicks});
    }
}

/// Returns false if the readings took so much of the kernel's time that its figures would be theirs.
bool checkSlowdown(AnalysedKernel& kernel, Catalogue& catalogue)
{
    if (!kernel.replayTime || !kernel.instrumentedTime)
        return true;
    // A CPU's clock counts a wait for a core too, so there such a wait excuses nothing.
    const std::int64_t factor = ranOnGpu(kernel, catalogue)
                                    ? factorBetween(*kernel.instrumentedTime, *kernel.replayTime, true)
                                    : *kernel.instrumentedTime / *kernel.replayTime;
    if (factor >= 10) {
        kernel.problem +=
            QString(", and clocks made it %1 times slower, as its loops or work items are too short for them")
                .arg(factor);
        return false;
    }
    if (factor >= 3) {
        catalogue.addFact(Fact::Warning, Text::tr("Timing each line made the replay of %1 about %2 times slower, so "
                                                  "the shares of its quickest lines are rough.")
                                             .arg(shortened(nameOf(catalogue, kernel.task)), QString::number(factor)));
    }
    return true;
}

} // namespace

void addClockedLaunches(SharedReplay& timed)
{
    const Catalogue& catalogue = timed.writer.catalogue();
    std::map<std::pair<BuildKey, QString>, LaunchNumbers> builds;
    for (const auto& entry : launchesOf(timed, [](TaskId, QueueId) { return true; }))
        builds[{buildKeyOf(catalogue, entry.first.first), catalogue.deviceFact(entry.first.second, "Name")}].insert(
            entry);
    for (const auto& build : builds)
        addClockedBuild(build.second, timed);
}

void addClockedReplay(Id<AnalysedKernel> id, const wire::KernelAnalysis& analysis, SharedReplay& replays,
                      SharedReplay& timed)
{
    using enum wire::ReplayOutput;
    Catalogue& catalogue = timed.writer.catalogue();
    AnalysedKernel& kernel = catalogue.analysedKernels[id];
    const LaunchChoice isOfHelper = launchesOfProcess(replays, analysis.instrumentedPid);
    if (analysis.instrumentedOutput == Failed) {
        kernel.problem += ", and its replay with clocks failed or was stopped";
        return;
    }
    if (analysis.instrumentedOutput == Different && kernel.output <= Close) {
        kernel.problem += ", and with clocks it gave other results";
        return;
    }
    InstrumentedLines lines = replays.counts.linesOf(isOfHelper, timed.stacks.sourceFiles());
    if (lines.hasTicks()) {
        removeLinesThatNeverRan(
            lines, replays.counts.linesOf(launchesOfProcess(replays, analysis.countedPid), timed.stacks.sourceFiles()));
        if (std::ranges::all_of(lines.values, [](const auto& entry) { return entry.second == 0; }))
            kernel.problem += ", and its work items do too little for a clock to see";
        else if (checkSlowdown(kernel, catalogue))
            addTicks(lines, id, catalogue);
        return;
    }
    kernel.problem += ", and " + whyUninstrumented(replays, launchesOf(replays, isOfHelper));
    kernel.instrumentedTime.reset();
}

void addCountedReplay(const AnalysedKernel& kernel, const wire::KernelAnalysis& analysis, SharedReplay& replays,
                      SharedReplay& timed)
{
    using enum wire::ReplayOutput;
    Catalogue& catalogue = timed.writer.catalogue();
    if (!kernel.device)
        return;
    const LaunchChoice isOfHelper = launchesOfProcess(replays, analysis.countedPid);
    InstrumentedLines lines = replays.counts.linesOf(isOfHelper, timed.stacks.sourceFiles());
    QString problem;
    if (analysis.countedOutput == Failed)
        problem = "its replay with counters failed or was stopped";
    else if (analysis.countedOutput == Different && kernel.output <= Close)
        problem = "with counters it gave other results";
    else if (lines.launches == 0)
        problem = whyUninstrumented(replays, launchesOf(replays, isOfHelper));
    if (!problem.isEmpty()) {
        catalogue.countedKernels.add({kernel.task, kernel.device, 0, kernel.launches, problem});
        return;
    }
    // The helper repeats the launch, to check it.
    for (auto& entry : lines.values)
        entry.second /= static_cast<std::uint64_t>(lines.launches);
    lines.addCounts({kernel.task, kernel.device, 1, kernel.launches - 1}, catalogue);
}

} // namespace queuescope
